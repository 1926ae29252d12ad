//! The judge: from a solution that runs to a verdict, its smallest counterexample, and the cause.
//!
//! ```text
//! interface  what it is handed: a problem, a runner, a rebuilder, a source and a host
//! trial      one run on one input, and what was wrong with it
//! report     what judging comes to, as plain values
//! shrink     a failing input -> a smallest one
//! suite      the inputs to try
//! search     inputs, until one really fails
//! explain    the smallest failure -> its cause
//! locate     the smallest failure -> an edit, whole or partial, or where to look
//! prove      a proposed fix -> the fewest of its changes that pass
//! check      those steps in order
//! recognise  which of many problems a solution answers
//! ```
//!
//! Each part uses only those above it, and all use the constants in `tuning`. The judge touches no
//! process, file, clock or global, and knows no problem or programming language by name.

mod check;
mod explain;
mod interface;
mod locate;
mod prove;
mod recognise;
mod report;
mod search;
mod shrink;
mod single_run;
mod suite;
#[cfg(test)]
mod tests;
mod trial;
mod tuning;

pub use check::Judge;
pub use explain::symptom::of_run as symptom;
pub use interface::{
    Activity, Attempt, BadValue, BuiltIn, Cancel, CancelToken, Caps, Comparison, Cost, Crash, Edit,
    Ending, Environment, Error, Exit, Expense, Flaw, Generator, Held, Host, Lazy, Legality, Limits,
    Look, LookRole, Metered, Mismatch, NEVER, OUTPUT_LIMIT, Observer, PROCESS_LIMIT, Patch,
    PatchLine, Place, PlaceRole, Prices, Probed, Problem, Profile, Provenance, Quote, Reading,
    Rebuilder, Recording, Result, Revision, Run, Runner, SlowTool, Snapshot, Solution, Source,
    StartUp, Stock, StockInput, Stream, Switched, Trace, TraceKind, Value, Variant, Warning,
    WarningId, Watch, compare, compare_verbatim,
};
pub use locate::Stepper;
pub use recognise::recognise;
pub use report::{
    Author, Cause, Clue, Compared, Counterexample, Difference, Doubt, Finding, Findings, Frame,
    Ground, Guess, HotLines, Lockstep, Misbehaviour, NeededChange, NoEdit, OtherFailure, OwnValue,
    PartialEdit, Parting, Proposal, ProvedEdit, Reduction, Report, Ruling, Runs, Sooner, Step,
    SuspectLines,
};
pub use search::{Given, Options};
pub use single_run::SingleRun;
pub use suite::{Witness, witnesses};
pub use trial::{Input, Tally, Verdict, lock, map_all};
pub use tuning::{NEAR_LIMIT, ROOMY_STACK};
