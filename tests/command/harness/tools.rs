//! Skipping a test whose compiler or runtime is not installed.

use std::io::Write;

pub const PYTHON: &[&str] = &["pypy3", "python3", "py", "python"];

/// Whether a test that needs one of `tools` has to be skipped, which it then says.
pub fn lacks(tools: &[&str]) -> bool {
    skips(tools.iter().all(|tool| which::which(tool).is_err()), tools[0])
}

pub fn skips(is_missing: bool, what: &str) -> bool {
    if is_missing {
        assert!(std::env::var_os("GRIDJUDGE_NO_SKIP").is_none(), "{what} is missing");
        // Not `eprintln!`, which the test runner hides for a test that passes.
        let note = format!("skipped a test: {what} is missing\n");
        std::io::stderr().write_all(note.as_bytes()).unwrap();
    }
    is_missing
}
