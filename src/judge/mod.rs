//! The judge: from a solution that runs to a verdict, its smallest counterexample, and the cause.
//!
//! ```text
//! interface  what it is handed: a problem, a runner, a rebuilder and a host
//! trial      one run on one input, and what was wrong with it
//! report     what judging comes to, as plain values
//! shrink     a failing input -> a smallest one
//! suite      the inputs to try
//! search     inputs, until one really fails
//! explain    the smallest failure -> its cause
//! check      those steps in order
//! ```
//!
//! Each part uses only those above it, and all use the constants in `tuning`. The judge touches no
//! process, file, clock or global, and knows no problem or programming language by name.

mod check;
mod explain;
mod interface;
mod report;
mod search;
mod shrink;
mod suite;
#[cfg(test)]
mod tests;
mod trial;
mod tuning;

pub use check::Judge;
pub use interface::{
    Activity, BuiltIn, Cancel, Caps, Comparison, Cost, Crash, Ending, Environment, Error, Exit,
    Flaw, Generator, Host, Limits, Mismatch, NEVER, OUTPUT_LIMIT, Observer, PROCESS_LIMIT, Problem,
    Profile, Rebuilder, Result, Run, Runner, Solution, StartUp, Stream, Trace, TraceKind, Variant,
    Warning,
};
pub use report::{Cause, Clue, Counterexample, OtherFailure, Report, Runs};
pub use search::{Given, Options};
pub use suite::{Witness, witnesses};
pub use trial::{Input, Tally, Verdict};
pub(crate) use tuning::ROOMY_STACK;
