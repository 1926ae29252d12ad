//! One report as people read it in a terminal. Prose is wrapped at `width`.
//!
//! It comes in two parts, since the verdict is known seconds before the source has been searched.

mod findings;
mod page;
mod patch;
mod proposal;
mod run;
mod verdict;

pub use findings::{brief_findings, findings};
pub use proposal::proposal;
pub use run::{shown_run, unjudged};
pub use verdict::{complaint, verdict};
