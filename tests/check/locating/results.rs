//! What the terminal shows.

use super::{PATIENT, read};
use crate::programs::FISHING_PYTHON;
use crate::{Desk, PYTHON, lacks, slip};

/// Asserts that it fits a terminal of 24 lines, with the prompt after it.
fn shown(problem: &str, name: &str, code: &str, flags: &[&str]) -> String {
    let run = Desk::locating().write(name, code).run(&[&[problem, name], flags].concat());
    assert!(run.code == 1 && run.out.lines().count() < 24, "{}", run.out);
    run.out
}

fn labels(out: &str) -> Vec<&str> {
    out.lines()
        .skip(1)
        .filter(|line| !line.starts_with(' '))
        .filter_map(|line| line.split(' ').next())
        .filter(|it| !it.is_empty())
        .collect()
}

#[test]
fn an_edit_leads_and_weaker_findings_are_left_out() {
    if lacks(PYTHON) {
        return;
    }
    let code = slip(FISHING_PYTHON, "onward = p < last", "onward = p > last");
    let out = shown("fishing", "my.py", &code, &PATIENT);
    assert_eq!(labels(&out), ["Input", "Expected", "Actual", "Edit", "Saved", "Next"], "{out}");
    assert!(
        out.contains("17 - onward = p > last\n") && out.contains("   + onward = p < last\n"),
        "{out}"
    );
    assert!(out.contains("gridjudge run fishing my.py counterexamples"), "{out}");

    let quick = Desk::new().write("my.py", &code).check(&["fishing", "my.py"]);
    assert!(quick.0["edit"].is_null() && quick.0["first_difference"].is_null());
}

#[test]
fn with_no_edit_the_two_boards_are_drawn() {
    if lacks(PYTHON) {
        return;
    }
    // The loser's size is lost, and no small edit brings it back.
    let fight = "        if cell not in moved or z > moved[cell][0]:\n            moved[cell] = (z, s, d)\n";
    let code =
        slip(FISHING_PYTHON, fight, "        moved[cell] = (z + 1000 * (cell in moved), s, d)\n");
    let out = shown("fishing", "my.py", &code, &["--budget", "20"]);
    assert_eq!(labels(&out), ["Input", "Expected", "Actual", "Differs", "Saved", "Next"], "{out}");
    assert!(out.contains("Second 1, after the sharks move"), "{out}");
    assert!(out.contains("by the rules") && out.contains("[100"), "{out}");
}

#[test]
fn stale_indices_get_their_cause_and_not_the_sanitizers_line() {
    if lacks(&["g++"]) {
        return;
    }
    let checked =
        crate::check("fishing", "my.cpp", read("tests/slips/fishing-stale-index.cpp.txt"), &[]);
    checked.expect("wrong_answer", Some("index_stale_after_erase"));
    assert!(checked.0["line"].is_null());
}

#[test]
fn with_nothing_found_it_says_what_to_do_next() {
    if lacks(PYTHON) {
        return;
    }
    let out = shown("fishing", "my.py", "print(len(input()) ** 3)\n", &[]);
    assert!(
        out.contains("small edits") && out.contains("Print your state after each step"),
        "{out}"
    );
}

#[test]
fn its_own_prints_come_with_the_counterexample_and_stay_text() {
    if lacks(PYTHON) {
        return;
    }
    let prints = "import sys\nprint('\\x1b[2Jcaught', total, file=sys.stderr)\nprint(total + 1)";
    let desk = Desk::new();
    desk.write("my.py", slip(FISHING_PYTHON, "print(total)", prints));
    assert_eq!(
        desk.check(&["fishing", "my.py"]).0["counterexample"]["stderr"],
        "\x1b[2Jcaught 0\n"
    );
    let out = desk.run(&["fishing", "my.py"]).out;
    let line = out.lines().find(|line| line.starts_with("Stderr")).expect(&out);
    assert!(line.ends_with("[2Jcaught 0") && !out.contains('\x1b'), "{out}");
}
