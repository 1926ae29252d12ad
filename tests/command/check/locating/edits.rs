use std::process::Command;

use super::{PATIENT, lacks_tools_for, line_of, locate, read};
use crate::check::programs::{FISHING_C, FISHING_JAVASCRIPT, FISHING_PYTHON, PINBALL_JAVA};
use crate::harness::{Checked, Desk, PYTHON, lacks, slip};

/// Asserts that the file in `tests/slips` is mended by lines that hold `meant`, the first at `line`.
#[track_caller]
fn mends(name: &str, line: usize, meant: &[&str]) -> Option<Checked> {
    if lacks_tools_for(name) {
        return None;
    }
    let checked =
        locate(name.split('-').next().unwrap(), name, read(&format!("tests/slips/{name}.txt")));
    let added = checked.added();
    assert!(
        added.len() == meant.len()
            && added.iter().zip(meant).all(|(own, meant)| own.contains(meant)),
        "{added:?}"
    );
    assert_eq!(checked.0["edit"]["line"], line);
    assert!(checked.0["edit"]["inputs"].as_u64().unwrap() >= 60);
    Some(checked)
}

#[test]
fn an_entry_of_a_table() {
    mends("cells-direction.py", 14, &["(0,-1),(-1,0))"]);
    mends("fugitive-pipe-table.java", 12, &["{1,2}, {0,2}}"]);
}

#[test]
fn two_entries_in_each_others_place() {
    mends("fishing-left-right.cpp", 7, &["dc[5] = {0,0,0,1,-1}"]);
}

#[test]
fn a_comparison() {
    mends("charging-left-column.py", 11, &["x >= 1"]);
}

#[test]
fn rows_that_are_shared() {
    mends("film-shallow-copy.py", 24, &["[row[:] for row in film]"]);
    mends("fugitive-shared-rows.py", 14, &["[[99]*M for _ in range(N)]"]);
}

#[test]
fn a_guard_too_many() {
    mends("pinball-skipped-starts.py", 16, &[]);
}

#[test]
fn an_edit_that_only_switches_a_test_off_is_shown_as_its_deletion() {
    mends("pinball-bound-short-twice.py", 10, &[]);
}

#[test]
fn a_macro_for_a_loop_stays_as_it_is() {
    mends("fishing-for-macro.cpp", 32, &["shark.size > moved"]);
}

#[test]
fn a_value_that_is_read_after_it_has_changed() {
    mends("maze-stale-exit.cpp", 67, &["int old = er;", "(old - sr)"]);
}

#[test]
fn two_faults() {
    mends("fishing-two-faults.cpp", 23, &["r <= R", "b[y][x].d = k.d"]);
}

#[test]
fn an_edit_wins_over_a_mistake_that_only_looks_the_same() {
    if let Some(checked) = mends("fishing-last-column-lost.cpp", 16, &["c <= C"]) {
        checked.expect("wrong_answer", None);
    }
}

#[test]
fn a_modelled_cause_gets_its_line() {
    if lacks(&["g++"]) {
        return;
    }
    let code = slip(FISHING_C, "k.z > next[r][c].z", "!next[r][c].z || k.z < next[r][c].z");
    let checked = locate("fishing", "my.c", &code);
    checked.expect("wrong_answer", Some("smaller_shark_survives"));
    assert_eq!(checked.0["edit"]["line"], line_of(&code, "k.z < next"));
}

#[test]
fn a_crash_and_a_hang_are_mended_too() {
    if lacks(PYTHON) || lacks(&["g++"]) {
        return;
    }
    let checked =
        locate("fishing", "my.py", slip(FISHING_PYTHON, "pop((r, t))[0]", "pop((t, r))[0]"));
    assert_eq!(
        (checked.verdict(), checked.added()),
        ("runtime_error", vec!["total += pond.pop((r, t))[0]"])
    );
    let code = slip(
        FISHING_C,
        "for (int n = 0; n < k.s; n++) {",
        "for (volatile long n = 0; n < k.s; n--) {",
    );
    let checked = locate("fishing", "my.cpp", code);
    assert_eq!(
        (checked.verdict(), checked.added()),
        ("time_limit", vec!["for (volatile long n = 0; n < k.s; n++) {"])
    );
}

#[test]
fn patch_applies_the_diff_to_the_file_as_it_was_saved() {
    if lacks(PYTHON) || lacks(&["patch"]) {
        return;
    }
    let right = format!("import sys\nsys.stdin = open('입력.txt')  # 주석\n{FISHING_PYTHON}");
    let windows: fn(&str) -> Vec<u8> = |code| {
        format!("\u{feff}{}", code.trim_end().replace('\n', "\r\n").replace("    ", "\t")).into()
    };
    let old_mac = |code: &str| code.replace('\n', "\r").into();
    let cp949 = |code: &str| {
        encoding_rs::EUC_KR.encode(&code.replace("\nprint(", "\n# 출력\nprint(")).0.into()
    };
    for saved in [windows, old_mac, cp949] {
        let desk = Desk::locating();
        desk.write("내 풀이.py", saved(&slip(&right, "print(total)", "print(total + 1)")));
        let checked = desk.check(&[&["fishing", "내 풀이.py"], &PATIENT[..]].concat());
        desk.write("fix.diff", checked.0["edit"]["diff"].as_str().unwrap());
        let mut patch = Command::new("patch");
        patch.args(["--quiet", "-i", "fix.diff", "내 풀이.py"]).current_dir(desk.path(""));
        assert!(patch.status().unwrap().success());
        assert_eq!(std::fs::read(desk.path("내 풀이.py")).unwrap(), saved(&right));
    }
}

#[test]
fn an_edit_changes_nothing_but_the_fault() {
    if lacks(&["g++"]) {
        return;
    }
    let code = slip(&FISHING_C.replace("scanf(", "scanf_s("), "&R, &C", "&C, &R");
    let checked = locate("fishing", "my.cpp", code);
    let added = checked.added();
    assert!(added.len() == 1 && added[0].contains(r#"scanf_s("%d %d %d", &R, &C"#), "{added:?}");
}

#[test]
fn java_is_edited_in_any_package_and_encoding() {
    if lacks(&["javac"]) {
        return;
    }
    let code = slip(PINBALL_JAVA, "Math.max(", "Math.min(");
    let checked = locate("pinball", "핀볼.java", encoding_rs::EUC_KR.encode(&code).0);
    assert_eq!(checked.0["edit"]["line"], line_of(&code, "Math.min("));
    assert!(checked.added()[0].contains("Math.max("));
}

#[test]
fn another_language_gets_its_counterexample_alone() {
    if lacks(&["node"]) {
        return;
    }
    let checked = locate("fishing", "my.js", slip(FISHING_JAVASCRIPT, "t <= C", "t < C"));
    assert_eq!(checked.verdict(), "wrong_answer");
    assert!(checked.0["edit"].is_null() && checked.0["first_difference"].is_null());
    assert_eq!(checked.0["suspect_lines"], serde_json::json!([]));
    assert_eq!(checked.0["no_edit"]["id"], "not_searched");
}

#[test]
fn an_edited_program_is_contained_like_any_other() {
    if lacks(PYTHON) || crate::check::confinement::lacks_confinement() {
        return;
    }
    // Only an edit of the condition gets as far as writing.
    let desk = Desk::locating();
    let outside = desk.path("written.txt");
    let writes = format!(
        "if R < 0:\n    import pathlib\n    pathlib.Path({outside:?}).touch()\nprint(total + 1)"
    );
    desk.write("my.py", slip(FISHING_PYTHON, "print(total)", &writes));
    let checked = desk.check(&[&["fishing", "my.py"], &PATIENT[..]].concat());
    assert_eq!(checked.added(), ["print(total)"]);
    assert!(!outside.exists());
}
