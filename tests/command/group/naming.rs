use crate::group::{desk_with, right, wrong};

#[test]
fn the_path_or_the_opening_comments_name_the_problem() {
    let commented = format!("#include <stdio.h>\n/* 백준 17143번 */\n{}", wrong());
    let late = "int main() {}\n// 17143\n";
    let Some(desk) = desk_with(&[
        ("17143.c", &wrong()),
        ("낚시왕/kim.c", &wrong()),
        ("a.c", &commented),
        ("b.c", late),
    ]) else {
        return;
    };
    let run = desk.run("17143.c 낚시왕/kim.c a.c b.c --json");
    assert_eq!((run.code, run.each("/problem")), (1, vec!["fishing".to_owned(); 3]));
    assert!(
        run.err.contains("Did not judge 1 file whose problem is unclear")
            && run.err.contains("b.c"),
        "{}",
        run.err
    );

    let inside = crate::harness::Run::of(desk.command("kim.c").current_dir(desk.path("낚시왕")));
    assert!(inside.err.contains("judged as Fishing king (acmicpc.net 17143)"), "{}", inside.err);
    assert!(inside.out.starts_with("Wrong answer"), "{}", inside.out);
}

#[test]
fn a_source_that_names_nothing_is_recognised_by_its_answers_and_not_by_luck() {
    let lab = include_str!("../../../crates/problems/src/lab/accepted.cpp");
    let prints = |answer: &str| format!("#include <stdio.h>\nint main() {{ puts({answer:?}); }}");
    let Some(desk) = desk_with(&[
        ("src/main.c", &wrong()),
        ("src/other.cpp", lab),
        ("zero.c", &prints("0")),
        ("broken.c", "#include <stdio.h>\nint main() { oops }"),
    ]) else {
        return;
    };
    desk.write("copied.c", prints(desk.output("solve fishing --example", 0).trim()));
    let run = desk.run("src --json");
    assert_eq!(run.each("/problem"), ["fishing", "lab"], "{}", run.err);
    assert_eq!(run.each("/verdict"), ["wrong_answer", "accepted"]);
    for (name, said) in [
        ("zero.c", "cannot tell which problem"),
        ("copied.c", "cannot tell which problem"),
        ("broken.c", "it does not compile at line 2"),
    ] {
        let run = desk.run(name);
        assert!(run.code == 2 && run.err.contains(said), "{name}: {}", run.err);
    }
}

#[test]
fn a_lone_file_that_is_unclear_or_unsupported_is_an_error() {
    let names = ["main.c", "5650_17143.c", "BOJ_1953.c", "17143.go", "study/main.c"];
    let Some(desk) = desk_with(&names.map(|name| (name, "int main() {}"))) else { return };
    for (args, said) in [
        ("main.c", "cannot tell which problem main.c solves"),
        ("study", "cannot tell which problem main.c solves"),
        ("5650_17143.c", "It could be Pinball (SWEA 5650), Fishing king"),
        ("BOJ_1953.c", "seems to be for acmicpc.net 1953, which is not supported"),
        ("17143.go", "the language of 17143.go is not supported"),
        ("5650.c", "there is no file 5650.c"),
        ("fishing", "<SOURCE>... is missing"),
    ] {
        let run = desk.run(args);
        assert!(
            run.code == 2 && run.out.is_empty() && run.err.contains(said),
            "{args}: {}",
            run.err
        );
    }
}

#[test]
fn with_a_problem_named_a_folders_other_problems_are_passed_over() {
    let others = ["study/SWEA_5650.c", "study/핀볼 게임/kim.c", "study/BOJ_1953.c"]
        .map(|name| (name, "broken"));
    let Some(desk) = desk_with(&others) else { return };
    // Until a file is named after the problem, a number may be a student's.
    desk.write("study/30412.c", right());
    let run = desk.run("fishing study");
    assert!(
        run.code == 0
            && run.out.contains("1 of 1 accepted\nPassed over 3 solutions of other problems"),
        "{}",
        run.out
    );

    desk.write("study/17143.c", right());
    assert_eq!(desk.run("fishing study --json").each("/source"), ["study/17143.c"]);

    let named = desk.run("fishing study/SWEA_5650.c --json");
    assert_eq!(named.each("/verdict"), ["compile_error"]);
    // An old compiler puts a warning of its own first.
    let first = usize::from(named.each("/warnings/0/id") == ["compiler_differs"]);
    assert_eq!(named.each(&format!("/warnings/{first}/id")), ["names_another_problem"]);
}

#[test]
fn a_list_of_changed_files_may_hold_others_than_solutions() {
    let readme = format!("```c\n{}```", right());
    let Some(desk) = desk_with(&[
        ("17143/kim.c", &right()),
        ("17143/README.md", &readme),
        ("logo.png", "\0"),
        (".gitignore", ""),
        ("BOJ_1000.c", ""),
    ]) else {
        return;
    };
    for problem in ["", "fishing "] {
        let run =
            desk.run(&format!("{problem}17143/README.md 17143/kim.c logo.png .gitignore --json"));
        assert_eq!((run.code, run.each("/verdict")), (0, vec!["accepted".into()]), "{}", run.err);
    }
    for args in ["17143/README.md", "logo.png --report r.md", "BOJ_1000.c --report r.md"] {
        assert_eq!(desk.run(args).code, 0, "{args}");
    }
    assert!(desk.read("r.md").contains("| not supported |"));
    assert_eq!(desk.run("17143/kim.c 17143/README.md --report 17143/README.md").code, 2);
    assert_eq!(desk.read("17143/README.md"), readme);
}

#[test]
fn a_part_of_a_title_names_the_problem_wherever_it_stands() {
    let pond = "2 2 1\n1 1 0 1 7\n";
    let Some(desk) = desk_with(&[("Main.c", &right()), ("루돌프/kim.c", &right()), ("in", pond)])
    else {
        return;
    };
    for args in [
        "check 낚시 Main.c",
        "check Main.c 낚시",
        "낚시 Main.c",
        "Main.c 낚시",
        "낚시 루돌프",
        "check 루돌프 낚시",
    ] {
        let run = crate::harness::Run::of(&mut desk.gridjudge(&format!("{args} --input in")));
        assert!(run.code == 0 && run.err.contains("judged as Fishing king"), "{args}: {}", run.err);
    }
    for args in ["run Main.c 낚시 in", "run Main.c in 낚시왕", "Main.c 17143 --input in"] {
        assert_eq!(crate::harness::Run::of(&mut desk.gridjudge(args)).code, 0, "{args}");
    }
    let several = crate::harness::Run::of(&mut desk.gridjudge("왕 Main.c"));
    assert!(several.code == 2 && several.err.contains("`knights` for"), "{}", several.err);
}

#[test]
fn a_sequels_title_is_not_judged_as_the_first_problem() {
    let Some(desk) = crate::group::desk_with(&[("my.c", &crate::group::right())]) else { return };
    let run = desk.run("낚시왕 2 my.c");
    assert_eq!((run.code, &*run.out), (2, ""), "{}", run.err);
}
