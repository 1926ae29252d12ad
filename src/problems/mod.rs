//! The registry: each problem is a folder here and an entry in [`PROBLEMS`].

pub mod cells;
pub mod charging;
pub mod dessert;
pub mod film;
pub mod fishing;
pub mod fugitive;
mod matrix;
pub mod pinball;
mod tables;

use crate::registry::Problem;

/// Every problem, in the order that `list` shows them.
pub(crate) const PROBLEMS: &[Problem] = &[
    Problem::of::<pinball::Board>(),
    Problem::of::<fishing::Pond>(),
    Problem::of::<film::Film>(),
    Problem::of::<cells::Dish>(),
    Problem::of::<dessert::Town>(),
    Problem::of::<charging::Walk>(),
    Problem::of::<fugitive::Tunnels>(),
];
