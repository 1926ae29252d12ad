//! The built-in problems: each is a folder, and a line here. The public ones are in the library.

pub mod catalogue;
#[cfg(test)]
mod reading_tests;
#[cfg(test)]
mod testing;

mod bricks;
pub mod cells;
pub mod charging;
mod cores;
pub mod dessert;
mod dust;
pub mod film;
pub mod fishing;
pub mod fugitive;
mod knights;
mod lab;
mod maze;
mod microbes;
mod migration;
pub mod pinball;
mod rudolph;
mod shark;
mod snake;
mod trail;
mod turrets;
