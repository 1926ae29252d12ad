//! `gridjudge run`.

use std::fs::File;

use crate::check::programs::{FISHING_C, FISHING_PYTHON};
use crate::harness::{Desk, PYTHON, Run, lacks, slip};

/// Its answer is 7.
const POND: &str = "2 2 1\r\n1 1 0 1 7";

fn run(name: &str, code: &str, input: &str, args: &[&str]) -> Run {
    let desk = Desk::new();
    let mut command = desk
        .write(name, code)
        .write("pond.txt", input)
        .gridjudge(&[&["run", "fishing", name], args].concat());
    command.stdin(File::open(desk.path("pond.txt")).unwrap());
    let run = desk.finish(command);
    assert!(!desk.path("counterexamples").exists());
    run
}

#[test]
fn all_that_it_prints_is_shown_beside_the_answer() {
    if lacks(PYTHON) {
        return;
    }
    let prints = "import sys\nfor step in range(5000):\n    print('step', step, file=sys.stderr)\nprint(total + 1)";
    let done = run("my.py", &slip(FISHING_PYTHON, "print(total)", prints), POND, &["pond.txt"]);
    assert_eq!((done.code, done.out.matches("step ").count()), (1, 5000));
    assert!(done.out.contains("step 4999\nActual     8\nExpected   7\n\nWrong on this input"));
}

#[test]
fn it_is_built_as_check_builds_it_and_reads_standard_input() {
    if lacks(&["gcc"]) {
        return;
    }
    let done = run(
        "my.c",
        &slip(FISHING_C, "total = 0;", "total = 0; freopen(\"in.txt\", \"r\", stdin);"),
        POND,
        &[],
    );
    assert!(done.code == 0 && done.out.contains("Right on this input"), "{}", done.out);
    assert!(done.err.contains("line 7 uses a local file"), "{}", done.err);
    assert_eq!(run("my.c", FISHING_C, "", &["--example"]).code, 0);
}

#[test]
fn a_crash_a_hang_and_a_compile_error_are_told() {
    if lacks(PYTHON) || lacks(&["gcc"]) {
        return;
    }
    for (name, code, said) in [
        ("my.py", "print('so far')\n[][0]\n", ["so far", "IndexError", "Line 2"]),
        (
            "my.c",
            "int main() { for (volatile int i;; i++); }",
            ["(nothing)", "too slow", "Out of time"],
        ),
        ("my.c", "int main() { oops; }", ["Compile error", "my.c:1", "oops"]),
    ] {
        let done = run(name, code, POND, &[]);
        assert!(
            done.code == 1 && said.iter().all(|words| done.out.contains(words)),
            "{}",
            done.out
        );
    }
}

#[test]
fn a_bad_input_or_a_missing_source_is_an_error() {
    let done = run("my.c", FISHING_C, "2 2 1\n1 x", &["pond.txt"]);
    assert!(done.code == 2 && done.err.contains("pond.txt"), "{}", done.err);
    let desk = Desk::new();
    let done = desk.finish(desk.gridjudge(&["run", "fishing", "typo.c"]));
    assert!(done.code == 2 && done.err.contains("typo.c"), "{}", done.err);
    let done = desk.finish(desk.gridjudge(&["run", "fishing", "."]));
    assert!(done.code == 2 && done.err.contains("is a folder"), "{}", done.err);
}
