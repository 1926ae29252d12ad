//! The built-in problems: each is a folder here, and a line in [`PUZZLES`].

pub mod catalogue;
pub mod cells;
pub mod charging;
pub mod dessert;
pub mod film;
pub mod fishing;
pub mod fugitive;
pub mod pinball;

use crate::puzzle::AnyPuzzle;

/// Every problem, in the order that `list` shows them.
const PUZZLES: &[AnyPuzzle] = &[
    AnyPuzzle::of::<pinball::Board>(),
    AnyPuzzle::of::<fishing::Pond>(),
    AnyPuzzle::of::<film::Film>(),
    AnyPuzzle::of::<cells::Dish>(),
    AnyPuzzle::of::<dessert::Town>(),
    AnyPuzzle::of::<charging::Walk>(),
    AnyPuzzle::of::<fugitive::Tunnels>(),
];
