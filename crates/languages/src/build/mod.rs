//! Finding a language's tools, and building with them.

mod cache;
mod dir;
pub mod places;
mod program;
mod toolchain;

pub use cache::{Cache, Compiled, Key};
pub use dir::{BuildDir, Caching, SupportFile, WarmCompiler};
pub use program::{Build, Interpreter, Program, ProgramOrLines};
pub use toolchain::{
    Tool, Toolchain, answer, ask, installation, installed, path_with, question, tried_with,
    version_in,
};
