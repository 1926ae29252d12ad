//! What is said of programs that are neither right nor plainly wrong.

use crate::check::programs::*;
use crate::check::{check, check_on};
use crate::harness::{Desk, PYTHON, lacks, slip};

#[test]
fn a_loop_that_repeats_itself_is_pointed_at_long_before_the_limit() {
    if lacks(PYTHON) {
        return;
    }
    for code in [
        "n = int(input())\nat = score = 0\nwhile at != 5:\n    at = (at + 2) % 4\n    if score >= 0:\n        score += 1\n",
        "from collections import deque\ndef go():\n    queue = deque([(0, 0)])\n    while queue:\n        at, count = queue.popleft()\n        queue.append((1 - at, count + 1))\ngo()\n",
    ] {
        let checked = check("dessert", "a.py", code, &[]);
        checked.expect("time_limit", Some("endless_loop")).blames(code, "while");
        assert!(checked.0["detail"] == "Endless loop", "{checked:?}");
    }
}

#[test]
fn a_long_loop_that_ends_is_not_said_to_repeat_itself() {
    if lacks(PYTHON) {
        return;
    }
    let work = "sum(range(20000))";
    for turns in [
        format!("turns = 0\nwhile turns < 20000:\n    turns += 1\n    {work}"),
        "end = time.process_time() + 0.5\nwhile time.process_time() < end:\n    pass".into(),
        format!("ticks = iter([0] * 20000)\nwhile next(ticks, None) is not None:\n    {work}"),
    ] {
        let code = format!("import time\n{turns}\nprint(0)\n");
        check_on("fishing", "a.py", &code, "2 2 0", &["--time-factor", "20"])
            .expect("accepted", None);
    }
}

#[test]
fn a_deep_recursion_that_ends_is_not_called_endless() {
    if lacks(PYTHON) {
        return;
    }
    let code = "def depth(n):\n    return n and 0 * depth(n - 1)\ninput()\nprint(depth(50000))\n";
    check("fishing", "a.py", code, &[]).expect("runtime_error", Some("stack_overflow"));
}

#[test]
fn a_flood_that_ends_is_told_by_its_stream() {
    if lacks(&["gcc"]) {
        return;
    }
    for (stream, words) in [("stderr", "standard error"), ("stdout", "far more")] {
        let flood = format!(
            "static char line[1 << 20]; memset(line, 'x', sizeof line);\n\
             for (int i = 0; i < 20; i++) fwrite(line, 1, sizeof line, {stream});\nprintf("
        );
        let checked = check("fishing", "a.c", slip(FISHING_C, "printf(", &flood), &[]);
        let mistake = &checked.expect("output_limit", Some("debug_output")).0["mistake"];
        assert!(mistake["message"].as_str().unwrap().contains(words), "{mistake}");
        let actual = checked.0["counterexample"]["actual"].as_str().unwrap();
        assert_eq!(actual.trim_end() == "0", stream == "stderr");
    }
}

#[test]
fn millions_of_lines_get_their_verdict() {
    if lacks(&["gcc"]) {
        return;
    }
    // With the CR that Windows adds to each line, it is still under the limit on output.
    let flood = "static char h[10000001]; for (int i = 0; i < 10000000; i++) h[i] = \"7\\n\"[i % 2];\nfputs(h, stdout); return 0; printf(";
    let checked = check("fishing", "a.c", slip(FISHING_C, "printf(", flood), &[]);
    assert_eq!(checked.expect("wrong_answer", None).input(), "2 2 0\n");
}

#[test]
#[cfg(unix)]
fn a_result_that_varies_is_told_so() {
    if lacks(&["gcc"]) {
        return;
    }
    // The brackets keep the call from being taken for one that opens a sample.
    let dice = "int dice = fgetc((fopen)(\"/dev/urandom\", \"r\")); printf(";
    let code = slip(&slip(FISHING_C, "printf(", dice), "\", total)", "\", total + (dice < 8))");
    let checked = check("fishing", "a.c", code, &[]);
    assert_eq!(checked.expect("wrong_answer", None).warnings(), ["not_repeatable"]);
    assert_eq!(checked.0["counterexample"]["needs"].as_array().unwrap().len(), 0);
}

#[test]
fn a_pasted_sample_is_pointed_at() {
    let pond = r#""2 2 1\n" + "1 1 0 1 7\n""#;
    let python = format!("import io, sys\nsys.stdin = io.StringIO({pond})\n{FISHING_PYTHON}");
    let block =
        format!("\ninput = iter('''2 2 1\n1 1 0 1 7'''.split('\\n')).__next__\n{FISHING_PYTHON}");
    let c = slip(
        FISHING_C,
        "int main() {",
        "char pasted[] = \"2 2 1 \" \"1 1 0 1 7\";\nint main() { stdin = fmemopen(pasted, 15, \"r\");",
    );
    for (tools, name, code) in
        [(PYTHON, "a.py", python), (PYTHON, "a.py", block), (&["gcc"], "a.c", c)]
    {
        if !lacks(tools) && (name == "a.py" || cfg!(target_os = "linux")) {
            let checked = check("fishing", name, &code, &[]);
            assert_eq!(checked.expect("wrong_answer", None).warnings(), ["input_not_read"]);
            checked.blames(&code, "2 2 1");
        }
    }
}

#[test]
fn a_missing_module_is_named() {
    for (tools, name, code) in [
        (PYTHON, "a.py", "import no_such_module as np\n"),
        (&["node"], "a.js", "require('no_such_module');\n"),
    ] {
        if !lacks(tools) {
            let checked = check("dessert", name, code, &[]);
            assert_eq!(checked.expect("runtime_error", None).warnings(), ["missing_module"]);
            assert!(checked.warning("missing_module").contains("`no_such_module`"));
        }
    }
}

#[test]
fn debug_lines_and_missing_labels_are_both_named() {
    if lacks(&["g++"]) {
        return;
    }
    let code = slip(PINBALL_CPP, "\"#%d %d\\n\", t,", "\"side: %d\\n%d\\n\", n,");
    let checked = check("pinball", "a.cpp", code, &[]);
    assert_eq!(checked.expect("wrong_answer", Some("debug_output")).warnings(), ["output_format"]);
}

#[test]
fn an_input_without_its_case_count_is_judged_and_a_tiny_one_shows_both_outputs() {
    if lacks(&["g++"]) {
        return;
    }
    let board = format!("5\n{}", "0 0 0 0 0\n".repeat(5));
    let checked = check_on("pinball", "a.cpp", PINBALL_CPP, &board, &[]);
    assert_eq!(checked.expect("accepted", None).warnings(), [""; 0]);

    let desk = Desk::new();
    desk.write("a.cpp", slip(PINBALL_CPP, "t, best)", "t, best + 40)"))
        .write("tiny.in", "1\n2\n0 0\n0 0\n");
    let run = desk.run(&["pinball", "a.cpp", "--input", "tiny.in"]);
    let expected = "No verdict  tiny.in\n\nExpected   #1 1\nActual     #1 41\n\n";
    assert_eq!((run.code, &*run.out), (2, expected), "{}", run.err);
}

#[test]
fn a_fault_that_needs_the_last_row_is_found() {
    if lacks(&["g++"]) {
        return;
    }
    let checked =
        check("snake", "a.cpp", include_str!("../../slips/snake-last-row-apples.cpp.txt"), &[]);
    assert!(checked.verdict() == "wrong_answer" && checked.input().starts_with("100\n"));
}
