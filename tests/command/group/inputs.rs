use crate::group::{MISTAKE, desk_with, right, wrong};

const CALM: &str = "2 2 1\n1 1 0 1 7\n";
/// Two sharks meet in the third column, among three that do not matter.
const MEETING: &str = "5 6 5\n5 1 0 1 11\n1 3 1 2 30\n3 3 1 1 20\n5 5 0 1 12\n4 6 0 2 13\n";
const TOO_FAST: &str = "2 2 1\n1 1 1001 1 7\n";

#[test]
fn only_the_users_inputs_are_tried_however_they_were_saved() {
    let Some(desk) = desk_with(&[("my.c", &wrong())]) else { return };
    let saved = format!("\u{feff}{}", CALM.replace('\n', " \r\n"));
    desk.write("calm.txt", saved.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    let run = desk.run("fishing my.c --input calm.txt");
    assert_eq!((run.code, run.row("Passed")), (0, "Passed 1 input".into()));
    assert!(run.err.contains("Judged only on calm.txt"), "{}", run.err);
}

#[test]
fn each_input_that_fails_is_shrunk_and_the_first_is_explained() {
    let files =
        [("my.c", &*wrong()), ("calm.txt", CALM), ("one.txt", MEETING), ("two.txt", MEETING)];
    let Some(desk) = desk_with(&files) else { return };
    let run = desk.run("fishing my.c --input calm.txt --input one.txt --input two.txt --json");
    assert_eq!((run.code, run.each("/mistake/id")), (1, vec![MISTAKE.into()]));
    assert_eq!(run.each("/counterexample/origin"), ["one.txt"]);
    assert_eq!(run.each("/counterexample/input")[0].lines().count(), 3);
    assert_eq!(run.each("/warnings/0/id"), ["input_fails_too"]);
    let message = &run.each("/warnings/0/message")[0];
    assert!(message.starts_with("two.txt") && message.contains("fishing-my-"), "{message}");
}

#[test]
fn nobody_is_judged_on_an_input_outside_the_limits() {
    let frail = right().replace("int way =", "if (now[at].speed > 1000) return 1; int way =");
    let Some(desk) = desk_with(&[("my.c", &frail), ("calm.txt", CALM), ("fast.txt", TOO_FAST)])
    else {
        return;
    };
    let run = desk.run("fishing my.c --input fast.txt --input calm.txt --json");
    assert_eq!((run.code, run.each("/warnings/0/id")), (0, vec!["input_outside_limits".into()]));
    assert!(run.err.contains("fast.txt:2:5"), "{}", run.err);

    let run = desk.run("fishing my.c --input fast.txt --json");
    assert_eq!((run.code, &*run.out), (2, ""));
    assert!(run.err.contains("outside the exam's limits"), "{}", run.err);
}

#[test]
fn an_input_that_cannot_be_used_says_why() {
    let full = format!("1\n5\n{}", "5 5 5 5 5\n".repeat(5));
    let Some(desk) = desk_with(&[("my.c", ""), ("cut.txt", "2 2 1\n1 x"), ("full.txt", &full)])
    else {
        return;
    };
    for (args, said) in [
        ("fishing my.c --input cut.txt", "cut.txt:2:3"),
        ("fishing my.c --input none.txt", "cannot open none.txt"),
        ("pinball my.c --input full.txt", "nobody is judged when the board has no empty cell"),
    ] {
        let run = desk.run(args);
        assert!(run.code == 2 && run.out.is_empty() && run.err.contains(said), "{}", run.err);
    }
}

#[test]
fn a_file_with_more_cases_than_its_count_is_judged_on_those_counted() {
    let board = format!("5\n{}", "0 0 0 0 0\n".repeat(5));
    let code = "#include <stdio.h>\nint main() { puts(\"#1 1\"); }";
    let Some(desk) = desk_with(&[("my.c", code), ("two.txt", &format!("1\n{board}{board}"))])
    else {
        return;
    };
    for args in ["check pinball my.c --input two.txt", "run pinball my.c two.txt"] {
        let run = crate::harness::Run::of(&mut desk.gridjudge(args));
        assert_eq!((run.code, run.err.matches("more cases follow").count()), (0, 1), "{}", run.err);
    }
}
