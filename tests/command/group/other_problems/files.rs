//! Which files of a folder are read, how large they may be, and how they reach the programs.

use std::fs::File;

use super::{FOLDER, checkout};
use crate::harness::Run;

#[test]
fn what_systems_and_editors_leave_in_a_folder_is_not_read() {
    let names = "desktop.ini Thumbs.db .DS_Store ._sample_1.in sample_1.in.bak sample_1.in~ \
        testcases.zip generator_1.c.orig singlegen_1.exe correct.bak";
    let junk: Vec<_> = names.split(' ').map(|name| (name, "[.ShellClassInfo]")).collect();
    let Some(desk) = checkout(&junk) else { return };
    desk.write("clone/testcase/__MACOSX/boj/99001/._correct_1.c", "");
    let run = desk.run("99001 right.c --problems clone --json");
    assert_eq!((run.code, &run.lines()[0]["inputs"]), (0, &201.into()), "{}", run.err);
}

#[test]
fn a_file_past_its_limit_is_refused_unread() {
    for (name, said) in [
        ("sample_1.in", "sample_1.in is larger than 16 MB"),
        ("sample_1.out", "sample_1.out is larger than 16 MB"),
        ("metadata.yaml", "metadata.yaml is larger than 256 KB"),
        ("description.md", "description.md is larger than 256 KB"),
    ] {
        let Some(desk) = checkout(&[]) else { return };
        File::create(desk.path(&format!("{FOLDER}/{name}"))).unwrap().set_len(17 << 20).unwrap();
        let run = Run::of(&mut desk.gridjudge("show 99001 --problems clone"));
        assert!(run.code == 2 && run.err.contains(said), "{}", run.err);
    }
    let Some(desk) = checkout(&[]) else { return };
    for number in 0..9 {
        let path = desk.path(&format!("{FOLDER}/large_{number}.in"));
        File::create(path).unwrap().set_len(15 << 20).unwrap();
    }
    assert!(desk.run("99001 right.c --problems clone").err.contains("more than 128 MB"));
}

#[test]
fn yaml_that_would_swell_or_nest_without_end_is_refused() {
    let chain = |count, each: fn(&str) -> String| -> String {
        let link = |level| format!("a{level}: &a{level} {}\n", each(&format!("*a{}", level - 1)));
        ["a0: &a0 x\n".into()].into_iter().chain((1..count).map(link)).collect()
    };
    for (yaml, code, said) in [
        (chain(12, |it| format!("[{}]", [it; 9].join(","))), 2, "with its aliases"),
        (chain(500, |it| format!("[{it}]")), 2, "more than 16 levels"),
        (format!("{}x", "- ".repeat(100_000)), 2, "more than 16 levels"),
        (format!("a: {}", "[".repeat(100_000)), 2, "metadata.yaml"),
        ("name: &name 합\ntitle: *name\n".into(), 0, "합"),
    ] {
        let Some(desk) = checkout(&[("metadata.yaml", &yaml)]) else { return };
        let run = Run::of(&mut desk.gridjudge("show 99001 --problems clone"));
        assert!(run.code == code && (run.out + &run.err).contains(said), "{said}: {}", run.err);
    }
}

#[test]
fn a_blank_line_and_spaces_that_the_format_has_reach_the_programs() {
    let counts = "#include <stdio.h>\nint main() { int n = 0; while (getchar() != EOF) n++; printf(\"%d\", n); }";
    let needs_blank = r#"#include <stdio.h>
int main() { int last = 0, before = 0, next; while ((next = getchar()) != EOF) before = last, last = next; return before != '\n'; }"#;
    let generator = "#include <stdio.h>\nint main(int count, char **seed) { printf(\"%c \\n\\n\", 'a' + *seed[1] % 4); }";
    for validator in [needs_blank, ""] {
        let Some(desk) = checkout(&[
            ("correct_1.c", counts),
            ("generator_1.c", generator),
            ("validator.cpp", ""),
            ("validator.c", validator),
            ("sample_1.in", "z \r\n\r\n"),
            ("sample_1.out", "4"),
        ]) else {
            return;
        };
        desk.write("four.c", "#include <stdio.h>\nint main() { puts(\"4\"); }");
        let run = desk.run("99001 four.c --problems clone --json");
        assert_eq!((run.code, &run.lines()[0]["inputs"]), (0, &5.into()), "{}", run.err);
        // With a validator to ask, a blank line that an editor has dropped is put back.
        desk.write("mine.txt", if validator.is_empty() { "z \n\n" } else { "zz" });
        assert_eq!(
            Run::of(&mut desk.gridjudge("solve 99001 mine.txt --problems clone")).out,
            "4\n"
        );
    }
}

#[test]
fn a_fixed_test_that_fails_is_named() {
    let Some(desk) = checkout(&[("generator_1.c", ""), ("validator.cpp", "")]) else { return };
    desk.write(
        "none.c",
        "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); puts(\"-7\"); }",
    );
    let run = desk.run("99001 none.c --problems clone --json");
    assert!(run.each("/counterexample/origin")[0].ends_with("99001/sample_1.in"), "{}", run.out);
}

#[test]
fn show_prints_what_the_folder_says_as_text() {
    let statement = "Print the \u{1b}[2Jlargest.";
    let Some(desk) = checkout(&[("description.md", statement)]) else {
        return;
    };
    for args in
        ["99001 --problems clone", "큰 수 --problems clone", &format!("--problems {FOLDER}")]
    {
        let page = Run::of(&mut desk.gridjudge(&format!("show {args}"))).out;
        let parts = [
            "가장 큰 수 (acmicpc.net 99001)",
            "[2Jlargest",
            "0.5 s and 64 MB",
            "4 9 2",
            "generator_1",
        ];
        assert!(parts.iter().all(|part| page.contains(part)) && !page.contains('\u{1b}'), "{page}");
    }
}

#[test]
fn passing_a_handful_of_fixed_inputs_decides_nothing() {
    let Some(desk) = checkout(&[("generator_1.c", ""), ("validator.cpp", "")]) else { return };
    let verdict = || {
        let run = desk.run("99001 right.c --problems clone --json");
        (run.code, run.each("/verdict").concat())
    };
    assert_eq!(verdict(), (2, "undecided".into()));
    for number in 1..10 {
        desk.write(&format!("{FOLDER}/testcase_{number}.txt"), format!("2\n1 {number}\n"));
    }
    assert_eq!(verdict(), (0, "accepted".into()));
}
