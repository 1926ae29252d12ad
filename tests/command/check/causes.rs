//! Real programs with one slip each: shrunk, and named or honestly left unnamed.

use crate::check::check;
use crate::check::programs::*;
use crate::harness::{Desk, lacks, slip};

#[test]
fn slips_in_fishing_are_named_on_at_most_three_sharks() {
    if lacks(&["gcc"]) {
        return;
    }
    for (right, wrong, mistake) in [
        (
            "k.s %= 2 * ((k.d < 3 ? R : C) - 1);",
            "k.s = k.s % ((k.d < 3 ? R : C) - 1) * 2;",
            "period_without_brackets",
        ),
        ("(k.d < 3 ? R : C)", "(k.d < 3 ? C : R)", "period_rows_and_columns_swapped"),
        ("next[r][c] = k;", "next[r][c] = pond[i][j];", "heading_not_stored"),
        ("if (k.z > next[r][c].z) ", "", "last_arrival_wins"),
        (" break; }", " }", "whole_column_caught"),
        ("printf(", "puts(\"done\"); printf(", "debug_output"),
    ] {
        let checked = check("fishing", "a.c", slip(FISHING_C, right, wrong), &[]);
        let input = checked.expect("wrong_answer", Some(mistake)).input();
        assert!(input.lines().count() <= 4, "{input}");
    }
}

#[test]
fn slips_with_a_list_of_sharks_are_named() {
    if lacks(&["python3"]) {
        return;
    }
    for (right, wrong, mistake) in [
        ("min(column)", "column[0]", "first_listed_shark_caught"),
        ("(r, R), (c, C)", "(r, C), (c, R)", "edge_rows_and_columns_swapped"),
        ("(c, C)", "(c, R)", "edge_rows_and_columns_swapped"),
    ] {
        let checked = check("fishing", "a.py", slip(FISHING_LIST_PYTHON, right, wrong), &[]);
        checked.expect("wrong_answer", Some(mistake));
    }
}

#[test]
fn slips_in_pinball_are_named_on_one_smallest_board() {
    if lacks(&["g++"]) {
        return;
    }
    for (right, wrong, verdict, mistake) in [
        // One twin then leads to itself, and some ball goes round for ever.
        ("twin[0] != r ||", "twin[0] != r &&", "time_limit", "twin_in_other_row_and_column"),
        ("d < 4; d++", "d < 1; d++", "wrong_answer", "only_one_heading"),
        (", t, best", ", t - 1, best", "wrong_answer", "numbered_from_zero"),
        ("#%d %d", "Case %d: %d", "wrong_answer", "output_format"),
        (
            "        } else if (cell) {",
            "r -= dr[d]; c -= dc[d]; } else if (cell) {",
            "time_limit",
            "stuck_at_wormhole",
        ),
    ] {
        // The loop counter is volatile, or the optimiser may take an endless loop for dead code.
        let code =
            slip(PINBALL_CPP, "for (;;)", "for (volatile unsigned step = 0;; step = step + 1)");
        let checked = check("pinball", "a.cpp", slip(&code, right, wrong), &[]);
        let input = checked.expect(verdict, Some(mistake)).input();
        assert!(input.starts_with("1\n5\n"), "{input}");
    }
}

#[test]
fn left_over_state_takes_two_boards() {
    if lacks(&["g++"]) {
        return;
    }
    let checked =
        check("pinball", "a.cpp", slip(PINBALL_CPP, "int best = 0;", "static int best = 0;"), &[]);
    assert!(
        checked.expect("wrong_answer", Some("best_score_left_over")).input().starts_with("2\n5\n")
    );
}

#[test]
fn an_unknown_fault_is_described_and_not_named() {
    if lacks(&["gcc"]) {
        return;
    }
    let code = slip(
        FISHING_C,
        "if (k.z > next[r][c].z) next[r][c] = k;",
        "if (k.z > next[r][c].z) next[r][c] = k;\nif (++met[t][r][c] == 3) total++;",
    );
    let checked =
        check("fishing", "a.c", slip(&code, "int main", "char met[101][101][101];\nint main"), &[]);
    assert_eq!(
        checked.expect("wrong_answer", None).0["counterexample"]["needs"][0],
        "three sharks meet"
    );
    assert_eq!(checked.input().lines().count(), 4);
}

#[test]
fn faults_at_the_edge_of_a_limit_are_found() {
    if lacks(&["g++"]) {
        return;
    }
    for (problem, code, right, wrong) in [
        ("fishing", FISHING_C, "int R, C, M, total = 0;", "int R, C, M; unsigned short total = 0;"),
        ("fishing", FISHING_C, "k.s %= 2", "k.s %= 1000; k.s %= 2"),
        ("fishing", FISHING_C, "r <= R; r++", "r <= R && r < 100; r++"),
        ("pinball", PINBALL_CPP, "int best = 0;", "unsigned char best = 0;"),
    ] {
        check(problem, "a.cpp", slip(code, right, wrong), &[]).expect("wrong_answer", None);
    }
}

#[test]
fn the_sanitizers_explain_a_wrong_answer() {
    if lacks(&["g++"]) || cfg!(windows) {
        return;
    }
    let code = slip(
        FISHING_C,
        "printf(",
        "int bonus[2] = {1, 1}; volatile int *past = bonus + 2; if (total > 9) total += 1 + 0 * *past;\nprintf(",
    );
    check("fishing", "a.cpp", &code, &[]).expect("wrong_answer", None).blames(&code, "past");
}

#[test]
fn debug_lines_are_pointed_out_even_if_no_answer_is_right_and_do_not_hide_the_last() {
    if lacks(&["gcc"]) {
        return;
    }
    let code = "#include <stdio.h>\nint main() { for (int i = 0; i < 20; i++) puts(\"here\"); puts(\"-77\"); }";
    let desk = Desk::new();
    let run = desk.write("a.c", code).run(&["fishing", "a.c"]);
    assert!(run.err.contains("debug prints") && run.out.contains("-77"), "{}{}", run.err, run.out);
}

#[test]
fn debug_lines_do_not_hide_a_deeper_fault() {
    if lacks(&["gcc"]) {
        return;
    }
    let code = slip(
        &slip(FISHING_C, "k.z > next[r][c].z", "1"),
        "memset(",
        "printf(\"t=%d\\n\", t); memset(",
    );
    let checked = check("fishing", "a.c", code, &[]);
    assert_eq!(
        checked.expect("wrong_answer", Some("last_arrival_wins")).warnings(),
        ["debug_output"]
    );
}
