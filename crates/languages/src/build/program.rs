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
    /// What starts it as each [`Variant::Warm`](judge::Variant).
    pub warm: Vec<Invocation>,
    /// The first of those is quicker than the second only on brief runs.
    pub starts_briefly: bool,
    /// What starts it as [`Variant::LoopChecked`](judge::Variant).
    pub loop_checked: Option<Invocation>,
    /// The options that its source turned out to need, which an instrumented build repeats.
    pub options: Vec<String>,
}

impl Program {
    /// One that has no other variant yet.
    pub fn new(invocation: Invocation, runtime: &'static Runtime, tool: String) -> Self {
        let (warm, options) = (Vec::new(), Vec::new());
        Self { invocation, runtime, tool, warm, starts_briefly: false, loop_checked: None, options }
    }
}

/// What runs a source, still without one.
#[derive(Clone)]
pub struct Interpreter {
    pub invocation: Invocation,
    pub runtime: &'static Runtime,
    /// See [`Program::tool`].
    pub tool: String,
}
