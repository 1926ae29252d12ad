use super::{CORRECT, FOLDER, checkout};
use crate::harness::Run;

/// A checker in C that reads the first number of each output, and then does `decide`.
fn checker(decide: &str) -> String {
    format!(
        r#"#include <stdio.h>
int main(int count, char **files) {{
    long long given, right;
    FILE *output = fopen(files[2], "r"), *answer = fopen(files[3], "r");
    int is_read = fscanf(output, "%lld", &given) == 1;
    fscanf(answer, "%lld", &right);
    {decide}
}}"#
    )
}

fn with_checker(decide: &str) -> Option<crate::harness::Desk> {
    checkout(&[("checker.c", &checker(decide)), ("validator.cpp", "")])
}

#[test]
fn one_that_passes_any_output_is_broken_in_every_command() {
    for (decide, said) in [
        ("return 0;", "checker.c passes any output"),
        ("return !is_read;", "checker.c passes any output"),
        (r#"puts(given == right ? "ok" : "Wrong answer");"#, "it says `Wrong answer`, but ends"),
    ] {
        let Some(desk) = with_checker(decide) else { return };
        desk.write("mine.txt", "2\n1 2\n");
        let mut commands = vec!["check wrong.c", "check right.c", "check wrong.c --input mine.txt"];
        commands.push("run wrong.c mine.txt");
        for command in commands {
            let run = Run::of(&mut desk.gridjudge(&format!("{command} --problems {FOLDER}")));
            assert!(run.code == 2 && run.err.contains(said), "{decide} {command}: {}", run.err);
        }
    }
}

#[test]
fn a_lenient_one_is_sound() {
    // Any number that is not above the largest, and any but the first of the input.
    let unlike = r#"fscanf(fopen(files[1], "r"), "%lld", &right); return given == right;"#;
    for (decide, solution) in [("return !is_read || given > right;", "wrong.c"), (unlike, "big.c")]
    {
        let big = CORRECT.replace("best);", "best + 100);");
        let Some(desk) = with_checker(decide) else { return };
        if solution == "big.c" {
            desk.write(&format!("{FOLDER}/correct_1.c"), big.replace("100", "200"));
            desk.write(&format!("{FOLDER}/sample_1.out"), "209");
        }
        desk.write("big.c", big);
        let run = desk.run(&format!("{solution} --problems {FOLDER}"));
        assert_eq!(run.code, 0, "{decide}: {}{}", run.out, run.err);
    }
}

#[test]
fn its_files_have_no_last_line_break() {
    let strict = "return given < right || fgetc(output) != EOF || fgetc(answer) != EOF;";
    let Some(desk) = with_checker(strict) else { return };
    desk.write("more.c", CORRECT.replace(r#""%d\n", best"#, r#""%d \n\n", best + 1"#));
    let run = desk.run(&format!("more.c wrong.c --problems {FOLDER} --json"));
    assert_eq!(run.each("/verdict"), ["accepted", "wrong_answer"], "{}", run.err);
}

#[test]
fn where_one_is_needed_and_missing_another_output_gets_no_verdict() {
    let Some(desk) = checkout(&[
        ("metadata.yaml", "isSpecialJudge: true\n"),
        ("validator.cpp", ""),
        ("sample_1.out", "another right answer"),
    ]) else {
        return;
    };
    desk.write("mine.txt", "2\n1 2\n");
    desk.write("crash.c", CORRECT.replace("best);", "best + 1); return 1;"));
    for command in ["check wrong.c --json", "run wrong.c mine.txt"] {
        let run = Run::of(&mut desk.gridjudge(&format!("{command} --problems {FOLDER}")));
        assert!(
            run.code == 2 && run.out.is_empty() && run.err.contains("no checker"),
            "{}",
            run.err
        );
    }
    assert!(!desk.path("counterexamples").exists());
    let run = desk.run(&format!("right.c crash.c --problems {FOLDER} --json"));
    assert_eq!(run.each("/verdict"), ["accepted", "runtime_error"], "{}", run.err);
}
