use crate::group::{MISTAKE, desk_with, right, wrong};
use crate::harness::Run;

#[test]
fn broken_and_runaway_files_get_their_rows_and_the_rest_are_judged() {
    let Some(desk) = desk_with(&[
        ("study/a_hangs.c", "int main() { for (volatile int i = 0;; i = 0); }"),
        ("study/b_floods.c", "#include <stdio.h>\nint main() { for (;;) puts(\"flood\"); }"),
        ("study/c_broken.c", "int main() { return nothing; }"),
        ("study/d_binary.c", "\x7fELF\0\0"),
        ("study/김/main.c", &wrong()),
        ("study/박/main.c", &right()),
        ("study/이/main.c", &wrong()),
        ("study/최/main.c", &wrong()),
    ]) else {
        return;
    };
    let run = desk.run("fishing study");
    assert_eq!(run.row("a_hangs"), "Time limit exceeded a_hangs.c endless_loop?");
    assert!(run.row("b_floods").starts_with("Output limit exceeded"), "{}", run.out);
    assert!(
        run.row("c_broken").starts_with("Compile error c_broken.c 1:21: error:"),
        "{}",
        run.out
    );
    assert!(run.row("d_binary").starts_with("Not judged"), "{}", run.out);
    assert_eq!(run.row("김"), format!("Wrong answer 김/main.c {MISTAKE}"));
    assert!(run.row("박").starts_with("Accepted"), "{}", run.out);
    assert!(run.out.contains("1 of 8 accepted, 1 not judged"), "{}", run.out);
    assert!(run.out.contains(&format!("commonest first\n   3  {MISTAKE}\n")), "{}", run.out);
    assert_eq!(run.code, 2);
    assert!(run.err.contains("d_binary.c is not source code"), "{}", run.err);
}

#[test]
fn json_has_a_line_for_each_solution_in_order_and_namesakes_keep_their_own_counterexamples() {
    let Some(desk) = desk_with(&[
        ("study/kim/main.c", &wrong()),
        ("study/lee/main.c", &wrong()),
        ("study/park/main.c", "broken"),
        ("study/notes.md", ""),
    ]) else {
        return;
    };
    let run = desk.run("fishing study --json");
    assert_eq!(run.code, 1);
    assert_eq!(run.each("/source"), ["study/kim/main.c", "study/lee/main.c", "study/park/main.c"]);
    assert_eq!(run.each("/verdict"), ["wrong_answer", "wrong_answer", "compile_error"]);
    let [kim, lee] =
        ["kim", "lee"].map(|who| format!("counterexamples/fishing-study_{who}_main-1.in"));
    assert_eq!(run.each("/counterexample/file"), [&kim, &lee, ""]);
    // Alone, and however its path is spelt, it finds the same files.
    let alone = desk.run("fishing ./study/../study/lee/main.c --json");
    assert_eq!(alone.each("/counterexample/file"), [lee]);
}

#[test]
fn other_files_are_passed_over_and_counted_the_same_on_every_run() {
    let Some(desk) = desk_with(&[
        ("my.c", &wrong()),
        ("._my.c", "\0\u{5}"),
        ("input.txt", "2 2 0"),
        ("a.out", "\0"),
        ("__init__.py", ""),
        (".git/hook.py", "x"),
        ("env/pyvenv.cfg", ""),
        ("env/lib/six.py", "x"),
    ]) else {
        return;
    };
    let first = desk.run("fishing . --report all.csv");
    let passed_over = "Passed over 4 other files (.c .out .py .txt) and 2 hidden,";
    assert!(first.out.contains(&format!("0 of 1 accepted\n{passed_over}")), "{}", first.out);
    assert_eq!(desk.run("fishing . --report all.csv").out, first.out);
}

#[cfg(unix)]
#[test]
fn only_links_to_sources_are_followed() {
    let Some(desk) =
        desk_with(&[("elsewhere/my.c", &wrong()), ("diary", "dear"), ("study/.keep", "")])
    else {
        return;
    };
    let links = [
        ("round", "."),
        ("self.c", "self.c"),
        ("diary.c", "../diary"),
        ("my.c", "../elsewhere/my.c"),
    ];
    for (link, target) in links {
        std::os::unix::fs::symlink(target, desk.path("study").join(link)).unwrap();
    }
    let run = desk.run("fishing study --json");
    assert_eq!((run.code, run.each("/source")), (1, vec!["study/my.c".into()]));
    assert!(run.err.contains("3 other files (.c) and 1 hidden"), "{}", run.err);
}

#[cfg(unix)]
#[test]
fn a_missing_compiler_costs_only_its_own_files() {
    let Some(desk) = desk_with(&[("study/a.kt", ""), ("study/b.kt", ""), ("study/c.c", &wrong())])
    else {
        return;
    };
    let tools = tempfile::tempdir().unwrap();
    for tool in ["gcc", "as", "ld"] {
        std::os::unix::fs::symlink(which::which(tool).unwrap(), tools.path().join(tool)).unwrap();
    }
    let run = Run::of(desk.command("fishing study").env("PATH", tools.path()));
    assert!(run.row("b.kt").starts_with("Not judged b.kt Kotlin needs kotlinc"), "{}", run.out);
    assert_eq!(run.row("c.c"), format!("Wrong answer c.c {MISTAKE}"));
    assert_eq!((run.code, run.err.matches("install it").count()), (2, 1), "{}", run.err);
}

#[test]
fn a_folder_with_nothing_to_judge_is_an_error() {
    let Some(desk) = desk_with(&[("study/my.go", "")]) else { return };
    for (args, said) in [
        ("fishing study", "no solution under study. Passed over 1 other file (.go)."),
        ("fishing study --cmd go", "which files of a folder"),
    ] {
        let run = Run::of(&mut desk.command(args));
        assert!(run.code == 2 && run.out.is_empty() && run.err.contains(said), "{}", run.err);
    }
}

#[test]
fn sources_that_differ_only_in_extension_keep_their_own_counterexamples() {
    let only_on_its_own_pond =
        right().replace("printf(", "if (rows == 77 && cols == 33) total++;\nprintf(");
    let Some(desk) =
        desk_with(&[("study/kim.c", &wrong()), ("study/kim.cpp", &only_on_its_own_pond)])
    else {
        return;
    };
    let saved = "counterexamples/fishing-study.kim.c-1.in";
    assert_eq!(desk.run("fishing study --json").each("/counterexample/file"), [saved, ""]);

    let (pond, verdicts) = ("77 33 0\n", || desk.run("fishing study --json").each("/verdict"));
    desk.write(saved, pond);
    assert_eq!(verdicts(), ["wrong_answer", "accepted"]);
    // The name that both shared in the first release.
    desk.write("counterexamples/fishing-study_kim-1.in", pond);
    assert_eq!(verdicts(), ["wrong_answer", "wrong_answer"]);
}
