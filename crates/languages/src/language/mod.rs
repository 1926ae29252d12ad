//! How each language is found, mended, built and started.

mod build_dir;
mod c;
mod c_compiler;
mod c_library;
mod c_source;
mod cache;
pub mod command;
mod definition;
mod interpreter;
mod javascript;
mod jdk;
mod jvm;
mod places;
mod python;
mod rust;
mod siblings;
mod table;
#[cfg(test)]
mod tests;
mod toolchain;

pub use build_dir::{Build, BuildDir, Caching, Program};
pub use cache::{Cache, Key};
pub use definition::{Instrument, Language};
pub use siblings::Outline;
pub use table::{LANGUAGES, is_source, mended, naming, source_endings};
