//! Programs that no single edit mends.

use super::{line_of, locate, read};
use crate::check::programs::FISHING_PYTHON;
use crate::harness::{Desk, PYTHON, lacks, slip};

/// A fault that no edit undoes, for the end of a solution.
const BEYOND_EDITS: &str = "assert str(R) != '3'\nprint(total)";

#[test]
fn three_faults_are_mended_one_after_the_other() {
    if lacks(PYTHON) {
        return;
    }
    let code = slip(FISHING_PYTHON, "z > moved[cell][0]", "z < moved[cell][0]");
    let code = slip(&code, "onward = p < last", "onward = p > last");
    let checked =
        locate("fishing", "my.py", slip(&code, "print(total)", "print('total', t)\nprint(total)"));
    let added = checked.added().join("\n");
    assert!(added.contains("z > moved") && added.contains("p < last"), "{checked:?}");
    assert!(checked.0["edit"]["diff"].as_str().unwrap().contains("\n-print('total', t)"));
    assert_eq!(checked.findings("edit")[0]["lines"].as_array().unwrap().len(), 3);
}

#[test]
fn an_edit_for_one_fault_is_shown_and_applies() {
    if lacks(PYTHON) || lacks(&["patch"]) {
        return;
    }
    let rest = slip(FISHING_PYTHON, "print(total)", BEYOND_EDITS);
    let code = slip(&rest, "onward = p < last", "onward = p > last");
    let desk = Desk::locating();
    let checked = desk.write("my.py", &code).check(&["fishing", "my.py", "--budget", "40"]);
    let first = &checked.0["findings"][0];
    assert_eq!(
        (&first["kind"], &checked.0["edit"]),
        (&"partial_edit".into(), &().into()),
        "{checked:?}"
    );
    assert_eq!(first["lines"][0], line_of(&code, "p > last"));
    assert!(first["message"].as_str().unwrap().ends_with("Another fault remains."));
    desk.write("fix.diff", first["diff"].as_str().unwrap());
    let mut patch = std::process::Command::new("patch");
    assert!(
        patch
            .args(["--quiet", "-i", "fix.diff", "my.py"])
            .current_dir(desk.path(""))
            .status()
            .unwrap()
            .success()
    );
    assert_eq!(desk.read("my.py"), rest);
}

#[test]
fn a_modelled_cause_is_named_behind_other_faults() {
    if lacks(PYTHON) {
        return;
    }
    let desk = Desk::locating();
    let code = read("tests/slips/turrets-three-faults.py.txt");
    // No edit mends all of it, however quick the machine is.
    let code = slip(
        &code,
        "print(max(map(max, board)))",
        "assert str(N) != '10'\nprint(max(map(max, board)))",
    );
    let checked = desk.write("my.py", code).check(&["turrets", "my.py"]);
    let causes: Vec<_> =
        checked.findings("cause").iter().map(|it| it["message"].to_string()).collect();
    assert!(causes.iter().any(|message| message.contains("attacker")), "{checked:?}");
}

#[test]
fn a_bad_index_is_traced_to_where_it_got_its_value() {
    if lacks(PYTHON) {
        return;
    }
    let tail =
        "spot = 9\nfor r in range(R - 2):\n    spot = 0\ntotals = [total]\nprint(totals[spot])";
    let code = slip(FISHING_PYTHON, "print(total)", tail);
    let checked = locate("fishing", "my.py", &code);
    let (crashes, origin) = (checked.findings("crash"), line_of(&code, "spot = 9"));
    assert_eq!(
        (&crashes[0]["lines"][0], &crashes[1]["lines"][0]),
        (&(origin + 4).into(), &origin.into())
    );
    assert!(crashes[1]["message"].as_str().unwrap().contains("`spot` is 9"));
}
