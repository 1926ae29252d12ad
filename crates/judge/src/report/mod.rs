//! What judging a solution comes to: plain values, for a front end to show.

mod cause;
mod counterexample;
mod finding;
mod located;
mod lockstep;
mod proposal;
mod summary;

pub use cause::{Cause, Clue, Doubt, Misbehaviour};
pub use counterexample::{Counterexample, OtherFailure};
pub use finding::{Finding, Findings};
pub use located::{
    Difference, Frame, Ground, Guess, HotLines, NoEdit, PartialEdit, ProvedEdit, Sooner,
    SuspectLines,
};
pub use lockstep::{Compared, Lockstep, OwnValue, Parting, Step};
pub use proposal::{Author, NeededChange, Proposal, Reduction, Ruling};
pub use summary::{Report, Runs};
