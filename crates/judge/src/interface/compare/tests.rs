use kit::Answer;
use kit::puzzle::Site;

use super::Comparison::{Flawed, Right, Wrong};
use super::*;

fn answers(texts: &[&str]) -> Vec<Answer> {
    texts.iter().copied().map(Answer::parse).collect()
}

#[test]
fn numbered_output_is_told_apart() {
    for (output, expected) in [
        ("#1 9\n#2 -1", Right),
        ("#1  9 \r\n\r\n#2 -1\r\n\r\n", Right),
        ("#0 9\n#1 -1\n", Flawed(Flaw::NumberedFromZero)),
        ("[3, 4]\n#1 9\nhere #2 -1\n", Flawed(Flaw::DebugLines)),
        ("#1 3\n#1 9\n#2 -1\n", Flawed(Flaw::DebugLines)),
        ("9\n-1\n", Flawed(Flaw::Format)),
        ("used: 4\n9\nused: 7\n-1\n", Flawed(Flaw::DebugLinesAndFormat)),
        ("4\n9\n7\n-1\n", Flawed(Flaw::DebugLinesAndFormat)),
        ("9\n4\n7\n-1\n", Wrong { case: 1, is_answered: true }),
        ("#1 9#2 -1", Flawed(Flaw::Format)),
        ("#1 \n9\n#2 \n-1\n", Flawed(Flaw::Format)),
        ("#1:\n9\n#2:\n-1\n", Flawed(Flaw::Format)),
        ("#1 \n9\n#2 \n4\n", Wrong { case: 1, is_answered: true }),
        ("#1\n#1 9\n#2\n#2 -1\n", Flawed(Flaw::DebugLines)),
        ("#1: 9\n#2: -1", Flawed(Flaw::Format)),
        ("#1 9\n#1 -1", Flawed(Flaw::Format)),
        ("#1 9\n#2 1\n", Wrong { case: 1, is_answered: true }),
        ("#1 9\n", Wrong { case: 1, is_answered: false }),
        ("9\n-1\n#1 8\n#2 -1\n", Wrong { case: 0, is_answered: true }),
        ("", Wrong { case: 0, is_answered: false }),
    ] {
        assert_eq!(compare(&Site::SWEA, &answers(&["9", "-1"]), output), expected, "{output:?}");
    }
}

#[test]
fn a_bare_answer_is_told_apart() {
    for (output, expected) in [
        ("22", Right),
        ("1 2\n22\n", Flawed(Flaw::DebugLines)),
        ("1 2 22\n", Flawed(Flaw::DebugLines)),
        ("22\ndone\n", Flawed(Flaw::DebugLines)),
        ("answer: 22", Flawed(Flaw::Format)),
        ("22.0", Flawed(Flaw::Format)),
        ("122", Wrong { case: 0, is_answered: true }),
        ("-22", Wrong { case: 0, is_answered: true }),
        ("1\n22\n3\n", Wrong { case: 0, is_answered: true }),
    ] {
        assert_eq!(compare(&Site::ACMICPC, &answers(&["22"]), output), expected, "{output:?}");
    }
}

#[test]
fn an_answer_of_several_lines_is_told_apart() {
    let wrong = Wrong { case: 0, is_answered: true };
    for (output, expected) in [
        ("7\r\n2  3 \r\n", Right),
        ("7 2 3\n", Flawed(Flaw::Format)),
        ("7\n2\n3\n", Flawed(Flaw::Format)),
        ("moves: 7\n[2, 3]\n", Flawed(Flaw::Format)),
        ("0 1 0\n7\n2 3\n", Flawed(Flaw::DebugLines)),
        ("7\n2 3\ndone\n", Flawed(Flaw::DebugLines)),
        ("7\n3 2\n", wrong),
        ("7\n0 2 3\n", wrong),
        ("7\n", wrong),
        ("2 3\n", wrong),
        ("", Wrong { case: 0, is_answered: false }),
    ] {
        assert_eq!(compare(&Site::ACMICPC, &answers(&["7\n2 3"]), output), expected, "{output:?}");
    }
}

#[test]
fn numbered_answers_may_be_lists_and_words() {
    for (output, expected) in [
        ("#1 1 2\n3 4\n#2 NO\n", Right),
        ("#0 1 2\n3 4\n#1 NO\n", Flawed(Flaw::NumberedFromZero)),
        ("dbg\n#1 1 2\n3 4\n#2 NO\n", Flawed(Flaw::DebugLines)),
        ("1 2\n3 4\nNO\n", Flawed(Flaw::Format)),
        ("#1 [1, 2]\n[3, 4]\n#2 NO\n", Flawed(Flaw::Format)),
        ("#1 1 2 0\n3 4\n#2 NO\n", Wrong { case: 0, is_answered: true }),
        ("#1 1 2\n3 4\n#2 YES\n", Wrong { case: 1, is_answered: true }),
        ("#1 1 2\n3 4\n", Wrong { case: 1, is_answered: false }),
    ] {
        let answers = answers(&["1 2\n3 4", "NO"]);
        assert_eq!(compare(&Site::SWEA, &answers, output), expected, "{output:?}");
    }
}

#[test]
fn an_answer_that_is_broken_over_more_lines_is_no_extra_output() {
    for (site, right, output, is_extra) in [
        (&Site::ACMICPC, "7\n2 3", "8\n\n1 1\n", false),
        (&Site::ACMICPC, "7\n2 3", "dbg\n8\n1 1\n", true),
        (&Site::ACMICPC, "7 2 3", "18\n10\n11\n", false),
        (&Site::ACMICPC, "abc", "a\nb\nd\n", false),
        (&Site::SWEA, "5", "#1 \n17\n", false),
        (&Site::SWEA, "5", "0\n#1 7\n", true),
    ] {
        assert_eq!(has_extra_output(site, &answers(&[right]), output), is_extra, "{output:?}");
    }
}

#[test]
fn a_debug_line_is_not_taken_for_the_answer() {
    for (site, right, output, printed, extra) in [
        (&Site::ACMICPC, "5", "dbg\n7\n", Some("7"), 1),
        (&Site::ACMICPC, "7", "dbg\n7\n", Some("7"), 1),
        (&Site::ACMICPC, "7", "7\n5\n", Some("7"), 1),
        (&Site::ACMICPC, "5", "1 2\n7\ntook 3\ndone\n", Some("7"), 3),
        (&Site::ACMICPC, "5", "dbg\nsum = 7\ndone\n", Some("sum = 7"), 2),
        (&Site::ACMICPC, "5", "None\n", Some("None"), 0),
        (&Site::ACMICPC, "5", "\n", None, 0),
        (&Site::ACMICPC, "7\n2 3", "dbg\n8\n1 1\n", Some("8 | 1 1"), 1),
        (&Site::SWEA, "5", "dbg\n#1 7\n", Some("#1 7"), 1),
        (&Site::SWEA, "5", "dbg\n7\n", Some("7"), 1),
        (&Site::SWEA, "5", "#0 5\n", Some("#0 5"), 0),
    ] {
        let found = Mismatch::of(site, &answers(&[right]), output, 0);
        assert_eq!((found.printed.as_deref(), found.extra_lines), (printed, extra), "{output:?}");
    }
    let second = Mismatch::of(&Site::SWEA, &answers(&["5", "6"]), "a\n#1 5\nb\n#2 7\n", 1);
    assert_eq!((&*second.expected, second.printed.as_deref()), ("#2 6", Some("#2 7")));
}

#[test]
fn a_flood_is_read_at_its_ends_and_its_labels() {
    let [lines, line, blank] = ["7\n", "7 ", " \n"].map(|part| part.repeat(1 << 20));
    let wrong = Wrong { case: 0, is_answered: true };
    for (output, expected) in [
        (format!("{lines}22\n"), Flawed(Flaw::DebugLines)),
        (format!("{line}22\n"), Flawed(Flaw::DebugLines)),
        (format!("22\n{lines}"), Flawed(Flaw::DebugLines)),
        (format!("{blank}22\n{blank}"), Right),
        (lines.clone(), wrong),
        (line, wrong),
    ] {
        assert_eq!(compare(&Site::ACMICPC, &answers(&["22"]), &output), expected);
        assert!(lines::lines_of(&output, &answers(&["22"])).len() < 100_000);
    }
    for (first, expected) in [(9, Flawed(Flaw::DebugLines)), (8, wrong)] {
        let output = format!("{lines}#1 {first}\n{lines}#2 -1\n{lines}");
        assert_eq!(compare(&Site::SWEA, &answers(&["9", "-1"]), &output), expected);
    }
}

#[test]
fn an_unknown_problems_output_is_compared_as_on_acmicpc() {
    let wrong = Comparison::Wrong { case: 0, is_answered: true };
    for (answer, output, is_height_fixed, right) in [
        (" *\n**", " * \r\n**\n\n", false, Comparison::Right),
        ("1 2\n3", "1\n2 3", false, Comparison::Right),
        ("", "\n", false, Comparison::Right),
        (" *\n**", "*\n**", false, Comparison::Flawed(Flaw::Spacing)),
        ("1\n\n2", "1\n2", false, Comparison::Flawed(Flaw::Spacing)),
        ("abc", "a\nb\nc\n", true, Comparison::Flawed(Flaw::Spacing)),
        ("3", "1\n3", false, wrong),
        ("3", "dbg\n3", true, Comparison::Flawed(Flaw::DebugLines)),
        ("OK", "NOT OK", true, wrong),
    ] {
        let found = super::compare_verbatim(&Answer::verbatim(answer), output, is_height_fixed);
        assert_eq!(found, right, "{answer:?} {output:?}");
    }
}
