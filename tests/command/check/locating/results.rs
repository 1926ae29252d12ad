//! What the terminal shows.

use super::{PATIENT, read};
use crate::check::programs::FISHING_PYTHON;
use crate::harness::{Desk, PYTHON, lacks, slip};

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
fn stale_indices_get_their_cause_and_not_the_sanitizers_line() {
    if lacks(&["g++"]) {
        return;
    }
    let checked = crate::check::check(
        "fishing",
        "my.cpp",
        read("tests/slips/fishing-stale-index.cpp.txt"),
        &[],
    );
    checked.expect("wrong_answer", Some("index_stale_after_erase"));
    assert!(checked.0["line"].is_null());
}

#[test]
fn with_nothing_found_it_says_what_to_do_next() {
    if lacks(PYTHON) {
        return;
    }
    let out = shown("fishing", "my.py", "print(len(input()) ** 3)\n", &PATIENT);
    assert!(
        out.contains("small edits, and has no more")
            && !out.contains("--budget")
            && out.contains("Print your state after each step"),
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
        if cfg!(windows) { "\x1b[2Jcaught 0\r\n" } else { "\x1b[2Jcaught 0\n" }
    );
    let out = desk.run(&["fishing", "my.py"]).out;
    let line = out.lines().find(|line| line.starts_with("Stderr")).expect(&out);
    assert!(line.ends_with("[2Jcaught 0") && !out.contains('\x1b'), "{out}");
}

#[test]
fn a_source_that_is_not_searched_is_told_why() {
    if lacks(&["g++"]) {
        return;
    }
    let wrong = "#include <cstdio>\n#define FOR(i, a, n) \\\n for (int i = a; i < n; i++)\nint main() {\n  int r, sum = 1; scanf(\"%d\", &r);\n  // more\n  printf(\"%d\", sum);\n}\n";
    let with_macro = slip(wrong, "// more", "FOR(i, 0, r) {\n    sum++;\n    sum++;\n  }");
    let long = "sum += 1;\n".repeat(5000);
    for (code, why) in [(with_macro, "near line 6"), (slip(wrong, "// more", &long), "too long")] {
        let no_edit = &super::locate("fishing", "my.cpp", code).0["no_edit"];
        assert_eq!(no_edit["id"], "not_searched");
        assert!(no_edit["message"].as_str().unwrap().contains(why), "{no_edit}");
    }
}

#[test]
fn no_edit_is_shown_on_a_handful_of_inputs() {
    if lacks(PYTHON) {
        return;
    }
    let desk = Desk::locating();
    std::fs::create_dir(desk.path("few")).unwrap();
    desk.write("few/correct.py", "print(sum(x != '1' for x in input().split()))\n");
    desk.write("few/sample_1.in", "1 3 5 7\n").write("few/sample_1.out", "3\n");
    desk.write("my.py", "count = 0\nfor x in input().split():\n    count += 1\nprint(count)\n");
    let checked = desk.check(&["my.py", "--problems", "few"]);
    assert!(checked.expect("wrong_answer", None).0["edit"].is_null());
    assert!(checked.0["no_edit"]["message"].as_str().unwrap().contains("by chance"));
}

#[test]
fn a_read_that_every_input_makes_is_not_blamed_behind_debug_output() {
    if lacks(&["g++"]) || cfg!(windows) {
        return;
    }
    let code = read("tests/slips/migration-harmless-read.cpp.txt");
    let checked = crate::check::check("migration", "my.cpp", code, &[]);
    assert!(checked.0["line"].is_null(), "{checked:?}");
    assert!(checked.warning("undefined_behaviour").contains("line 16"));
}
