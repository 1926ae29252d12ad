//! What is printed and saved, and what bad usage gets.

use std::fs;

use crate::check::check;
use crate::check::programs::FISHING_C;
use crate::harness::{Desk, lacks, slip};

fn desk_with_a_wrong_solution() -> Desk {
    let desk = Desk::new();
    desk.write("my.c", slip(FISHING_C, " break; }", " }"));
    desk
}

#[test]
fn the_page_ends_in_commands_that_work() {
    if lacks(&["gcc"]) {
        return;
    }
    let desk = desk_with_a_wrong_solution();
    for (lang, words) in [
        ("en", ["Wrong answer", "Expected", "Cause", "Evidence"]),
        ("ko", ["틀렸습니다", "정답", "원인", "근거"]),
    ] {
        let run = desk.run(&["낚시왕", "my.c", "--lang", lang]);
        assert_eq!(run.code, 1);
        assert!(words.iter().all(|word| run.out.contains(word)), "{}", run.out);

        let commands: Vec<_> = run.out.split(" gridjudge ").skip(1).collect();
        let [replay, rerun] = commands[..] else { panic!("{}", run.out) };
        assert!(replay.contains("--mistake whole_column_caught") && rerun.starts_with("run "));
        // `run` exits with 1 when the output is wrong.
        for (command, code) in [(replay, 0), (rerun, 1)] {
            let words: Vec<_> = command.split_whitespace().collect();
            assert_eq!(desk.finish(desk.gridjudge(&words)).code, code, "{command}");
        }
    }
}

#[test]
fn an_unsaved_file_and_another_problems_solution_are_pointed_out() {
    if lacks(&["python3"]) {
        return;
    }
    assert_eq!(check("fishing", "new.py", "\n", &[]).warnings(), ["empty_source"]);
    let reads_a_pond = "rows, cols, count = map(int, input().split())\n";
    assert_eq!(check("fugitive", "pond.py", reads_a_pond, &[]).warnings(), ["always_crashes"]);
    let keeps_the_console_open =
        format!("{}\ninput()\ninput()\n", crate::check::programs::FISHING_PYTHON);
    assert_eq!(check("fishing", "a.py", keeps_the_console_open, &[]).warnings(), [""; 0]);
    assert_eq!(check("fishing", "a.py", "input()\n", &[]).warnings(), ["no_output"]);
    let never_called = check("fishing", "a.py", "def main():\n    print(input())\n", &[]);
    assert!(never_called.warning("input_not_read").contains("is called"));
}

#[test]
fn the_readme_shows_what_is_printed_for_its_example() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = Desk::locating();
    fs::create_dir(desk.path("examples")).unwrap();
    desk.write("examples/wrong.py", include_str!("../../../examples/wrong.py"));
    for (lang, readme) in
        [("en", include_str!("../../../README.md")), ("ko", include_str!("../../../README.ko.md"))]
    {
        let printed = desk
            .run(&["fishing", "examples/wrong.py", "--lang", lang, "--budget", "900"])
            .out
            .replace('\\', "/");
        let (_, shown) = readme.split_once("```console").unwrap();
        // The command, and the verdict's line with its interpreter, come first.
        let shown = shown.lines().skip(3).take_while(|line| *line != "```");
        for line in shown.filter(|line| *line != "...") {
            assert!(printed.contains(line), "{line}\n{printed}");
        }
    }
}

#[test]
fn a_counterexample_is_saved_once_and_overwrites_nothing() {
    if lacks(&["gcc"]) {
        return;
    }
    let desk = desk_with_a_wrong_solution();
    desk.write("fishing-my-1.in", "my notes").write("fishing-my-2.out", "more notes");
    let args = ["fishing", "my.c", "--save-dir", "."];
    let (first, second) = (desk.check(&args), desk.check(&args));
    assert_eq!(first.0["counterexample"], second.0["counterexample"]);

    let read = |name| fs::read_to_string(desk.path(name)).unwrap();
    assert_eq!([read("fishing-my-1.in"), read("fishing-my-2.out")], ["my notes", "more notes"]);
    assert_eq!(read("fishing-my-3.in"), first.input());
    assert_eq!(first.0["counterexample"]["expected"], read("fishing-my-3.out"));
    assert_eq!(fs::read_dir(desk.path("")).unwrap().count(), 5);
}

#[test]
fn saved_inputs_are_tried_first_unless_they_are_illegal() {
    if lacks(&["gcc"]) {
        return;
    }
    let desk = Desk::new();
    let args = ["fishing", "my.c", "--save-dir", "."];
    desk.write(
        "my.c",
        slip(
            FISHING_C,
            "printf(",
            "if (R > 100 || (R == 77 && C == 33 && total == 4242)) total++;\nprintf(",
        ),
    );
    desk.write("fishing-my-1.in", "101 2 0\n").check(&args).expect("accepted", None);
    desk.write("fishing-my-1.in", "77 33 1\n1 1 0 1 4242\n")
        .check(&args)
        .expect("wrong_answer", None);
}

#[test]
fn one_unreadable_file_does_not_stop_the_rest() {
    if lacks(&["gcc"]) {
        return;
    }
    let run = desk_with_a_wrong_solution().run(&["fishing", "typo.c", "my.c", "--json"]);
    assert_eq!((run.code, run.out.lines().count()), (2, 1));
    assert!(run.err.contains("there is no file typo.c"), "{}", run.err);
}

#[test]
fn bad_usage_names_its_cause() {
    let desk = Desk::new();
    desk.write("a.rb", "puts 0").write("a.cpp", b"\x7fELF\0\0\0");
    for (args, cause) in [
        (&["a.rb"][..], "--cmd"),
        (&["a.cpp"], "not source code"),
        (&["--cmd", "no-such-program-anywhere"], "no-such-program-anywhere"),
        (&["--cmd", "a | b"], "not one complete command"),
        (&["a.rb", "--time-factor", "0"], "0.01"),
        (&["a.rb", "--budget", "NaN"], "86400"),
        (&[], "SOURCE"),
    ] {
        let run = desk.run(&[&["fishing"], args].concat());
        assert_eq!((run.code, &*run.out), (2, ""), "{args:?}");
        assert!(run.err.contains(cause), "{args:?}: {}", run.err);
    }
}

#[test]
fn a_source_in_place_of_the_command_is_checked() {
    if lacks(&["gcc"]) {
        return;
    }
    let desk = desk_with_a_wrong_solution();
    std::fs::copy(desk.path("my.c"), desk.path("my_17143.c")).unwrap();
    for args in [
        &["my_17143.c", "--quick"][..],
        &["--lang", "en", "my_17143.c", "--quick"],
        &["낚시왕", "my.c", "--quick"],
    ] {
        let run = desk.finish(desk.gridjudge(args));
        assert!(run.code == 1 && run.out.starts_with("Wrong answer"), "{}{}", run.out, run.err);
    }
    for (word, cause) in [("typo_5650.py", "there is no file"), ("chek", "did you mean `check`")] {
        let run = desk.finish(desk.gridjudge(&[word]));
        assert!(run.code == 2 && run.err.contains(cause), "{}", run.err);
    }
}
