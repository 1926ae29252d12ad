//! One run of a program: what it is allowed, and how it went.

use std::time::Duration;

use kit::MB;

/// No answer comes near this, so more output means a loop that prints.
pub const OUTPUT_LIMIT: u64 = 16 * MB;
/// Room for a runtime's helpers, and none for a program that forks without end.
pub const PROCESS_LIMIT: usize = 64;

#[derive(Clone, Copy, Debug)]
pub struct Caps {
    pub cpu: Duration,
    /// The cap on computing and waiting together. Standing in line for a core counts as neither,
    /// so a busy machine does not fail anyone.
    pub wall: Duration,
    pub memory: u64,
    pub stack: u64,
    /// Nothing else may run meanwhile, because its time could decide the verdict.
    pub is_alone: bool,
    /// What it writes here is thrown away, and has no limit.
    pub discarded: Option<Stream>,
    /// All of its standard error is wanted, and not just both ends.
    pub keeps_errors: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stream {
    Output,
    Errors,
}

#[derive(Clone, Debug)]
pub struct Run {
    pub ending: Ending,
    pub cost: Cost,
    /// How long it waited for a core.
    pub queued: Duration,
    /// What it took besides its CPU time that other load has no part in: sleep, and starting a
    /// warm process.
    pub overhead: Duration,
    /// False if its standard input is known to be untouched.
    pub may_have_read: bool,
    pub output: String,
    pub errors: String,
}

impl Run {
    pub fn succeeded(&self) -> bool {
        self.ending == Ending::Exited(Exit::Code(0))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Exited(Exit),
    OutOfTime,
    /// It slept or blocked until the wall-clock cap.
    Waited,
    OutOfMemory,
    TooMuchOutput(Stream),
    TooManyProcesses,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Cost {
    pub cpu: Duration,
    pub wall: Duration,
    /// Peak resident bytes; 0 when the run was too brief to measure.
    pub memory: u64,
}

/// How a process ended by itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Exit {
    Code(i32),
    Crash(Crash),
}

/// A fatal signal, or on Windows an unhandled exception.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Crash {
    BadAccess,
    Arithmetic,
    Abort,
    /// Exit code 3 of a compiled program on Windows.
    LikelyAbort,
    IllegalInstruction,
    StackOverflow,
    FileTooLarge,
    Other(i32),
}

/// What a traceback or a sanitizer's report says went wrong, and where.
#[derive(Clone, Debug, PartialEq)]
pub struct Trace {
    /// The runtime's own words: "IndexError: list index out of range".
    pub headline: String,
    pub kind: TraceKind,
    /// The innermost line of the solution's own, from 1.
    pub line: Option<usize>,
    /// That line as the user wrote it.
    pub code: Option<String>,
    pub is_from_sanitizer: bool,
    /// Where in the standard error it begins. What comes before is the solution's own.
    pub start: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum TraceKind {
    StackOverflow,
    OutOfMemory,
    /// The loop at this line came back to a state that it had been in.
    EndlessLoop,
    MissingModule(String),
    /// The headline without its particulars, which change as an input shrinks.
    Other(String),
}
