//! What every front end calls: a [`Request`] in, [`Event`]s out. Nothing here prints.
//!
//! ```text
//! folder   a problem that is a folder of programs and tests
//! problem  choosing a problem, and one interface for those and the built-in ones
//! naming   which problem a word or a path names, and whose a file is
//! roster   the solutions that a request names
//! saved    counterexamples on disk
//! fix      what others propose for one solution, and asking an assistant
//! check    judging a roster, once or at each save
//! run      one run on one input
//! followup more about a solution that has been judged: chats, other inputs, its steps
//! export   a problem's tests, in the formats that other tools read
//! ```
//!
//! Calls share only the machine's cores and the build cache. Several may run at once, and each
//! ends when its own [`CancelToken`] is cancelled.

mod check;
mod event;
pub mod export;
mod failure;
mod fix;
mod folder;
mod followup;
mod input_file;
mod naming;
pub mod output_file;
mod problem;
mod request;
mod roster;
mod run;
mod saved;
pub mod usage;

pub use check::{Checker, check, watch};
pub use event::{Event, Listener, Round, Severity};
pub use failure::Failure;
pub use fix::{ASSISTANT_VARIABLE, Assistant, LONGEST_REPLY};
pub use folder::is_problem_folder;
pub use followup::Followup;
pub use input_file::InputFile;
pub use judge::CancelToken;
pub use naming::{may_name_problem, take_built_in};
pub use problem::{OpenProblem, PROBLEMS_VARIABLE, ProblemPaths, Problems, SolveProgress, Wanted};
pub use request::{Locating, Request};
pub use roster::{is_group_folder, is_passed_over, read_code};
pub use run::{RunOutcome, run};
