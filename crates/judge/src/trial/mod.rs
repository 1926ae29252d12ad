//! Trying a solution on an input: the run, its time budget, and what was wrong with it.

mod budget;
mod fault;
mod history;
mod input;
mod parallel;
mod result;
mod tester;

pub use budget::{TimeBudget, start_up_allowance};
pub use fault::{Fault, Verdict};
pub use history::{Pass, Tally};
pub use input::Input;
pub use parallel::{filter_map, find_first, lock, map_all};
pub use result::Trial;
pub use tester::Tester;
