//! The ids that only a solution can bring out, and that no other test of the binary asserts.
//!
//! `tests/check` has the verdicts, the other causes and the other warnings about a source;
//! `tests/group` has the other warnings about inputs. Ids that need real timing are left out.

use super::{FUGITIVE, MAP};
use crate::harness::{Desk, PYTHON, lacks, slip};

#[track_caller]
fn warns(id: &str, files: &[(&str, &str)], args: &str, code: i32) {
    let line = Desk::with(files).json(args, code);
    let warnings = line["warnings"].as_array().unwrap();
    assert!(warnings.iter().any(|warning| warning["id"] == id), "{line}");
}

#[test]
fn invisible_character() {
    if lacks(&["gcc"]) {
        return;
    }
    let code = slip(FUGITIVE, "int main", "int\u{a0}main");
    warns("invisible_character", &[("a.c", &code), ("map", MAP)], "fugitive a.c --input map", 0);
}

#[test]
fn forbidden_word() {
    if lacks(PYTHON) {
        return;
    }
    let code = "import sys\nprint('#1 3')\n";
    warns("forbidden_word", &[("a.py", code), ("map", MAP)], "fugitive a.py --input map", 0);
}

#[test]
fn language_version() {
    if lacks(&["g++"]) {
        return;
    }
    // SWEA has C++14.
    let code = format!("static_assert(__cplusplus >= 201703L, \"\");\n{FUGITIVE}");
    warns("language_version", &[("a.cpp", &code), ("map", MAP)], "fugitive a.cpp --input map", 0);
}

#[test]
fn not_saved() {
    if lacks(&["gcc"]) {
        return;
    }
    let code = slip(FUGITIVE, "h < L", "h <= L");
    // No folder can be made where a file is.
    let args = "fugitive a.c --input map --save-dir map";
    warns("not_saved", &[("a.c", &code), ("map", MAP)], args, 1);
}

#[test]
fn input_disputed() {
    if lacks(&["gcc"]) {
        return;
    }
    let [full, empty] =
        ["5 5 5 5 5\n", "0 0 0 0 0\n"].map(|row| format!("1\n5\n{}", row.repeat(5)));
    let code = "#include <stdio.h>\nint main() { puts(\"#1 1\"); }\n";
    let files = [("a.c", code), ("full", &full), ("empty", &empty)];
    warns("input_disputed", &files, "pinball a.c --input full --input empty", 0);
}

#[test]
fn state_left_over() {
    if lacks(&["gcc"]) {
        return;
    }
    let code = slip(FUGITIVE, "t, count)", "t, count + 1000 * (t - 1))");
    let maps = format!("2\n{}", MAP[2..].repeat(2));
    let line = Desk::with(&[("a.c", &code), ("maps", &maps)]).json("fugitive a.c --input maps", 1);
    assert_eq!(line["mistake"]["id"], "state_left_over", "{line}");
}
