//! What the judge is handed, and the values that pass between them and it.

mod built_in;
mod cancel;
mod compare;
mod error;
mod host;
mod lazy;
mod meter;
mod problem;
mod revision;
mod run;
mod solution;
mod source;
mod stock;
mod warning;

pub use built_in::BuiltIn;
pub use cancel::CancelToken;
pub use compare::{Comparison, Flaw, Mismatch, compare, compare_verbatim, has_extra_output};
pub use error::{Error, Result};
pub use host::{Activity, Host, Observer};
pub use lazy::Lazy;
pub use meter::{Expense, Held, Metered, Place, PlaceRole, Reading};
pub use problem::{Generator, Legality, Problem, Profile, Provenance};
pub use revision::Revision;
pub use run::{
    Caps, Cost, Crash, Ending, Exit, OUTPUT_LIMIT, PROCESS_LIMIT, Run, Stream, Trace, TraceKind,
};
pub use solution::{
    Cancel, Environment, Limits, NEVER, Rebuilder, Runner, SlowTool, Solution, StartUp, Variant,
};
pub use source::{
    Attempt, BadValue, Edit, Look, LookRole, Patch, PatchLine, Prices, Probed, Quote, Recording,
    Snapshot, Source, Switched, Value, Watch,
};
pub use stock::{Stock, StockInput};
pub use warning::{Warning, WarningId};
