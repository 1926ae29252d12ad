//! What comes out of a build.

use sandbox::Invocation;

use crate::runtime::Runtime;

pub enum Build {
    Built(Box<Program>),
    /// What the compiler said.
    Rejected(String),
}

/// `Err` has the lines at which the compiler found errors.
pub type ProgramOrLines = Result<Program, Vec<usize>>;

/// A solution that is ready to run.
pub struct Program {
    pub invocation: Invocation,
    pub runtime: &'static Runtime,
    /// What built or runs it, for people: "PyPy 3.9".
    pub tool: String,
    /// What starts it as [`Variant::Warm`](judge::Variant), where its language has a harness.
    pub warm: Option<Invocation>,
    /// The same for [`Variant::LoopChecked`](judge::Variant).
    pub loop_checked: Option<Invocation>,
    /// The options that its source turned out to need, which an instrumented build repeats.
    pub options: Vec<String>,
}

/// What runs a source, still without one.
#[derive(Clone)]
pub struct Interpreter {
    pub invocation: Invocation,
    pub runtime: &'static Runtime,
    /// See [`Program::tool`].
    pub tool: String,
}
