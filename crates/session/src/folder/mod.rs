//! A problem that is a folder of programs and tests, in testcase.ac's format.
//!
//! ```text
//! size      how large a problem's files may be
//! yaml      loading YAML within bounds
//! metadata  what `metadata.yaml` says
//! role      what a file is, by its name
//! files     which file of a folder is what
//! library   a folder above many problems
//! program   one of the problem's programs: built once, and run confined
//! shrink    simpler inputs, with no knowledge of their format
//! spacing   the ways in which the lines of an input may end
//! case      an input that is only text
//! decoys    wrong outputs to try a checker on
//! checker   what the checker says, and whether it can be believed
//! oracle    what the validator and the correct solution say
//! maker     inputs from the generators, checked and answered
//! stock     the inputs that every solution meets, and their answers
//! problem   all that as the judge's problem
//! ```

mod case;
mod checker;
mod decoys;
mod files;
mod library;
mod maker;
mod metadata;
mod oracle;
mod problem;
mod program;
mod role;
mod shrink;
mod size;
mod spacing;
mod stock;
mod yaml;

pub use files::{ProblemFiles, is_problem_folder};
use judge::Error;
use kit::{Text, text};
pub use library::{Library, Listed};
pub use oracle::Validity;
pub use problem::FolderProblem;

/// The error for a fault in the problem's own files.
fn broken(message: Text) -> Error {
    let advice = text!(
        "the fault is in the problem's own files, and says nothing of any solution: mend them, or tell whoever keeps them",
        "풀이가 아니라 문제 쪽 파일의 오류입니다. 그 파일을 고치거나 관리하는 사람에게 알려 주세요"
    );
    Error::new(message, advice)
}
