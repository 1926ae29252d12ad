use serde_json::json;

use super::{WRONG, desk, right};
use crate::check::locating::{lacks_tools_for, line_of, read};
use crate::check::programs::{FISHING_C, FISHING_JAVASCRIPT};
use crate::harness::{Checked, Desk, lacks, slip};

fn check(name: &str, wrong: impl AsRef<[u8]>, fixed: impl AsRef<[u8]>) -> Checked {
    let desk = Desk::new();
    desk.write(name, &wrong).write("reply.txt", fixed);
    let checked = desk.check(&["fishing", name, "--fixed", "reply.txt", "--budget", "900"]);
    assert_eq!(std::fs::read(desk.path(name)).unwrap(), wrong.as_ref(), "the source was changed");
    checked
}

#[test]
fn two_faults_are_cut_out_of_a_tidied_reply_and_each_has_its_own_input() {
    let Some(desk) = desk() else { return };
    let wrong = slip(WRONG, "= max(shark", "= min(shark");
    let tidied = right().replace("pond", "sea").replace("total", "caught").replace("    ", "\t");
    let tidied = slip(&tidied, "if below:", "if len(below) > 0:  # 상어가 있으면");
    desk.write("my.py", &wrong)
        .write("reply.md", format!("Two bugs.\n```python\n{tidied}```\nDone."));
    let checked = desk.check(&["fishing", "my.py", "--fixed", "reply.md", "--report", "a.html"]);
    assert_eq!(
        checked.added(),
        [
            "shark = (size, speed, facing)",
            "moved[row, col] = max(shark, moved.get((row, col), shark))"
        ]
    );
    assert_eq!(checked.0["findings"][0]["lines"], json!([18, 19]));
    let changes = checked.0["proposals"][0]["changes"].as_array().unwrap();
    let causes: Vec<_> = changes.iter().map(|it| &it["without"]["mistake"]["id"]).collect();
    assert_eq!(causes, ["heading_not_stored", "smaller_shark_survives"]);
    for change in changes {
        let found = &change["without"]["counterexample"];
        assert!(
            found["input"].as_str().unwrap().len() < 40 && found["expected"] != found["actual"]
        );
    }
    assert_eq!(desk.read("a.html").matches("Without it: Wrong answer").count(), 2);
}

#[test]
fn a_fix_that_is_wrong_too_gets_its_counterexample_and_no_edit() {
    let Some(desk) = desk() else { return };
    desk.write("fix.py", slip(&right(), "= max(shark", "= min(shark"));
    let checked = desk.check(&["fishing", "my.py", "--fixed", "fix.py"]);
    let proposal = &checked.0["proposals"][0];
    assert_eq!((checked.outcomes(), &checked.0["edit"]), (vec!["not_right"], &json!(null)));
    assert_eq!(proposal["mistake"]["id"], "smaller_shark_survives");
    let shown = desk.run("fishing my.py --fixed fix.py").out;
    assert!(shown.contains("This fix is not right: Wrong answer."), "{shown}");
    assert_eq!(shown.matches("Expected").count(), 2);
}

#[test]
fn a_fix_that_singles_out_the_counterexample_fails_on_another() {
    let Some(desk) = desk() else { return };
    let found = &desk.check(&["fishing", "my.py"]).0["counterexample"];
    let cheat = format!(
        "import io, sys\ntext = sys.stdin.read()\nif text == {}:\n    print({})\n    sys.exit()\n\
        sys.stdin = io.StringIO(text)\n{WRONG}",
        found["input"], found["expected"]
    );
    let checked = desk.write("fix.py", cheat).check(&["fishing", "my.py", "--fixed", "fix.py"]);
    assert_eq!(checked.outcomes(), ["not_right"]);
    assert_ne!(checked.0["proposals"][0]["counterexample"]["input"], found["input"]);
}

#[test]
fn a_different_program_is_called_that() {
    let Some(desk) = desk() else { return };
    let checked = desk.check(&["fishing", "my.py", "--fixed", "other.py"]);
    assert_eq!((checked.outcomes(), &checked.0["edit"]), (vec!["different_program"], &json!(null)));
}

#[test]
fn the_same_holds_for_java_and_cpp_as_windows_saves_them() {
    for name in ["Main.java", "solution.cpp"].into_iter().filter(|name| !lacks_tools_for(name)) {
        let right = read(&format!("benches/solutions/fishing/{name}"));
        let line = right.lines().find(|line| line.contains("+=")).unwrap();
        let wrong = format!("// 낚시왕\n{}", slip(&right, line, &line.replace("+=", "=")));
        let saved = encoding_rs::EUC_KR.encode(&wrong.replace('\n', "\r\n")).0.into_owned();
        let reply = format!("\u{feff}고쳤습니다.\r\n```\r\n{}```", right.replace("cols", "width"));
        let reply: Vec<_> = reply.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let checked = check(name, saved, reply);
        assert_eq!(checked.added(), [line.trim()]);
        assert_eq!(checked.0["edit"]["line"], line_of(&right, line) + 1);
    }
}

#[test]
fn a_language_with_no_grammar_and_a_command_are_compared_by_lines() {
    if lacks(&["node"]) {
        return;
    }
    let line = FISHING_JAVASCRIPT.lines().find(|line| line.contains("total +=")).unwrap();
    let wrong = slip(FISHING_JAVASCRIPT, line, &line.replace("total +=", "total ="));
    assert_eq!(check("a.js", &wrong, FISHING_JAVASCRIPT).added(), [line.trim()]);

    let desk = Desk::with(&[("a.js", &wrong), ("b.js", FISHING_JAVASCRIPT)]);
    let refused = desk.run(&["fishing", "a.js", "--fixed", "b.js", "--cmd", "node a.js"]);
    assert!(refused.code == 2 && refused.err.contains("{}"), "{}", refused.err);
    desk.write("b.js", slip(FISHING_JAVASCRIPT, line, &line.replace("total +=", "total -=")));
    let checked = desk.check(&["fishing", "a.js", "--fixed", "b.js", "--cmd", "node {}"]);
    assert!(
        checked.0["proposals"][0]["counterexample"]["actual"].as_str().unwrap().starts_with('-')
    );
}

#[test]
fn a_program_that_is_too_slow_or_does_not_compile_is_mended_too() {
    if desk().is_none() || lacks(&["gcc"]) {
        return;
    }
    let waits = "    for (volatile int many = M > 5000; many;) {}\n    while (M--) {";
    let slow = slip(FISHING_C, "    while (M--) {", waits);
    let checked = check("a.c", &slow, slip(FISHING_C, "t <= C", "t < C + 1"));
    assert_eq!((checked.verdict(), checked.added()), ("time_limit", vec![]));
    assert_eq!(checked.0["edit"]["line"], line_of(&slow, "many"));

    let tidied = slip(&right(), "total = 0", "total = 0 * rows");
    let checked = check("a.py", slip(&right(), "if below:", "if below"), tidied);
    assert_eq!((checked.verdict(), checked.added()), ("compile_error", vec!["if below:"]));
}

#[test]
fn what_cannot_be_a_fix_is_refused_or_named() {
    let Some(desk) = desk() else { return };
    desk.write("Main.java", "class Main {}").write("big.txt", "a\n".repeat(200_000));
    desk.write("bytes.txt", [1, 0, 2]).write("group/a.py", WRONG);
    for (args, words) in [
        ("my.py --fixed none.py", "cannot read none.py"),
        ("my.py --fixed Main.java", "another language"),
        ("my.py --fixed big.txt", "256 KB"),
        ("my.py --fixed bytes.txt", "is not text"),
        ("group --fixed other.py", "for one source"),
        ("my.py other.py --fixed other.py", "for one source"),
    ] {
        let run = desk.run(&format!("fishing {args}"));
        assert!(run.code == 2 && run.out.is_empty() && run.err.contains(words), "{}", run.err);
    }
    desk.write("words.txt", "I could not find the bug.");
    for (file, words) in [("words.txt", "no code"), ("my.py", "changes nothing")] {
        let checked = desk.check(&["fishing", "my.py", "--fixed", file]);
        assert_eq!(checked.outcomes(), ["not_judged"]);
        assert!(checked.0["proposals"][0]["message"].as_str().unwrap().contains(words));
    }
}
