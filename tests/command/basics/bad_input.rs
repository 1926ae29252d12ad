use crate::basics::{gridjudge, run};

#[track_caller]
fn assert_refused(problem: &str, input: &str, message: &str) {
    for command in ["solve", "validate"] {
        let (code, output, errors) = run(&format!("{command} {problem}"), input);
        assert_eq!((code, &*output), (2, ""), "{errors}");
        assert_eq!(errors.lines().next(), Some(&*format!("error: <stdin>{message}")));
    }
}

#[test]
fn an_error_shows_the_line_and_what_to_do() {
    gridjudge("solve pinball").stdin("1\n3\n0 0 0\n  0 6 0\n0 0 0\n").assert().code(2).stderr_eq(
        "\
error: <stdin>:4:5: wormhole 6 has no twin
  |
4 |   0 6 0
  |     ^
  |
  = help: each number from 6 to 10 appears twice on a board, or not at all
",
    );
}

#[test]
fn a_bad_board_is_refused_at_its_fault() {
    for (input, message) in [
        ("1\n2\n7 7\n0 7\n", ":4:3: wormhole 7 appears a third time"),
        ("1 2 0 10 0 0", ":1:7: wormhole 10 has no twin"),
        ("1\n2\n0 11\n0 0\n", ":3:3: a cell must be from -1 to 10, but is 11"),
        ("1\n2\n0 0\n-2 0\n", ":4:1: a cell must be from -1 to 10, but is -2"),
        ("1\n2\n0 256\n0 0\n", ":3:3: a cell must be from -1 to 10, but is 256"),
        ("1\n2\n0 O\n0 0\n", ":3:3: expected a whole number in row 1 of 2, but found `O`"),
        ("1\n2\n0 1.0\n0 0\n", ":3:3: expected a whole number in row 1 of 2, but found `1.0`"),
        // The totals add up, but the rows do not.
        ("1\n3\n0 0 0\n0 0\n0 0 0 0\n", ":4:4: expected 3 numbers in row 2 of 3, but found 2"),
        ("1\n3\n0 0 0 0\n0 0\n0 0 0\n", ":3:7: expected 3 numbers in row 1 of 3, but found 4"),
        ("3\n0 0\n0 0 0 0\n0 0 0\n", ":2:4: expected 3 numbers in row 1 of 3, but found 2"),
        ("1\n0\n0\n", ":2:1: the side N must be from 1 to 10000, but is 0"),
        ("1\n10001\n", ":2:1: the side N must be from 1 to 10000, but is 10001"),
        ("1\n10000\n", ":3:1: the input ends where row 1 of 10000 should be"),
        ("2\n1\n0\n", ":4:1: case 2 of 2: the input ends where the line for the side N should be"),
        ("1\n2\n0 0\n0 0\n0 1\n", ":5:1: expected the end of the input, but found `0 1`"),
        ("1 2 0 0 0 0 3", ":1:13: expected the end of the input, but found `3`"),
        ("1\n1\n0\n\n#1 1\n", ":5:1: expected the end of the input, but found `#1 1`"),
        ("#1 9\n#2 0\n", ":1:1: expected lines of numbers, but found `#1 9`"),
        (
            "1번 예제\n1\n1\n0\n",
            ":1:1: expected a whole number in the line for the case count, but found `1번`",
        ),
        (" \n", ": the input is empty"),
        ("PK\u{3}\u{4}\0\0\0\0\0\0\0\0", ": this is not a text file"),
    ] {
        assert_refused("pinball", input, message);
    }
}

#[test]
fn a_bad_pond_is_refused_at_its_fault() {
    for (input, message) in [
        ("2 2 2\n1 2 0 1 1\n1 2 0 1 2\n", ":3:1: sharks 1 and 2 are both in row 1, column 2"),
        ("2 3 1\n3 1 0 1 1\n", ":2:1: the row r must be from 1 to 2, but is 3"),
        ("2 2 1\n1 1 0 0 1\n", ":2:7: the heading d must be from 1 to 4, but is 0"),
        ("2 2 1\n1 1 -1 1 1\n", ":2:5: the speed s must be from 0 to 1000000000, but is -1"),
        (
            "2 2 1\n1 1 0 1 4294967297\n",
            ":2:9: the size z must be from 1 to 1000000000, but is 4294967297",
        ),
        (
            "2 2 1\n1 1 0 1 18446744073709551617\n",
            ":2:9: the size z must be from 1 to 1000000000, but is 18446744073709551617",
        ),
        ("2001 2 0\n", ":1:1: the row count R must be from 1 to 2000, but is 2001"),
        ("2 2 5\n1 1 0 1 1\n", ":1:5: the shark count M must be from 0 to 4, but is 5"),
        (
            "2 2 2\n1 1 0 1\n2 1 1 0 1 2\n",
            ":2:8: expected 5 numbers in shark 1 of 2 (`r c s d z`), but found 4",
        ),
        (
            "2000 2000 4000000\n1 1 0 1 1\n",
            ":3:1: the input ends where shark 2 of 4000000 (`r c s d z`) should be",
        ),
        (
            "2 2 1\n1 1 0 1 1\n2 2 0 1 2\n",
            ":3:1: expected the end of the input, but found `2 2 0 1 2`",
        ),
    ] {
        assert_refused("fishing", input, message);
    }
}

#[test]
fn a_pasted_answer_is_called_that() {
    let (code, _, errors) = run("solve fishing", "2 2 1\n1 1 0 1 7\n7\n");
    assert!(code == 2 && errors.contains("the expected output was pasted"), "{errors}");
}

#[test]
fn a_fault_far_along_a_line_keeps_its_true_column_in_a_short_message() {
    let input = format!("1\n5000\n{}x{}\n", "0 ".repeat(4000), " 0".repeat(999));
    let (_, _, errors) = run("solve pinball", input);
    assert!(errors.starts_with("error: <stdin>:3:8001: ") && errors.len() < 400, "{errors}");
}

#[test]
fn control_characters_in_an_input_or_a_name_never_reach_the_terminal() {
    let hostile = "\u{1b}]0;owned\u{7}\u{9b}2J\u{202e}";
    for (args, input) in [
        ("solve fishing".into(), format!("{hostile}\n2 2 0\n")),
        ("solve fishing".into(), format!("2 2 1\n1 {hostile}\n")),
        (format!("solve fishing {hostile}"), String::new()),
        (format!("solve {hostile}"), String::new()),
        (format!("gen fishing --shape {hostile}"), String::new()),
    ] {
        let (_, _, errors) = run(&args, input);
        assert!(errors.contains("owned"), "{errors}");
        assert!(!errors.contains(['\u{1b}', '\u{7}', '\u{9b}', '\u{202e}']), "{errors:?}");
    }
}

#[test]
fn a_file_that_cannot_be_read_is_named_with_the_reason() {
    for (path, reason) in
        [("no-such.in", "there is no such file or folder"), ("src", "it is a folder")]
    {
        let (code, _, errors) = run(&format!("solve pinball {path}"), "");
        assert!(
            code == 2 && errors.starts_with(&format!("error: cannot open {path}: {reason}")),
            "{errors}"
        );
    }
}
