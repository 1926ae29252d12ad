//! Starting the program, and reading what it says.

mod checked;
mod desk;
mod run;
mod tools;

pub use checked::Checked;
pub use desk::{Desk, ascii_folder};
pub use run::{Args, GRIDJUDGE, Run, program};
pub use tools::{PYTHON, lacks, skips};

/// `code` with `right`, which it must hold, written as `wrong`.
#[track_caller]
pub fn slip(code: &str, right: &str, wrong: &str) -> String {
    assert!(code.contains(right), "{right}");
    code.replacen(right, wrong, 1)
}
