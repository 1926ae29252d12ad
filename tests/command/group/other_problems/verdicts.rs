use super::{CHECKER, CORRECT, FOLDER, GENERATOR, checkout, wrong};
use crate::group::right;
use crate::harness::Run;

#[test]
fn a_wrong_solution_is_shrunk_to_what_the_validator_allows_and_mended() {
    let Some(desk) = checkout(&[]) else { return };
    let run = Run::of(&mut desk.gridjudge("check 99001 right.c wrong.c --problems clone --json"));
    assert_eq!(
        (run.code, run.each("/verdict")),
        (1, vec!["accepted".into(), "wrong_answer".into()]),
        "{}",
        run.err
    );
    assert_eq!(run.lines()[0]["inputs"], 201);
    assert_eq!(
        [&run.each("/problem")[1], &run.each("/counterexample/input")[1]],
        ["99001", "2\n1 2\n"]
    );
    assert_eq!(run.lines()[1]["edit"]["line"], 5);
    assert_eq!(desk.read("counterexamples/99001-wrong-1.out"), "2\n");

    let shown = desk.run(&format!("wrong.c --problems {FOLDER} --report r.html"));
    assert!(
        shown.out.contains(&format!("gridjudge run --problems {FOLDER} wrong.c counter")),
        "{}",
        shown.out
    );
    assert!(!shown.out.contains("replay") && desk.read("r.html").contains("가장 큰 수"));
}

#[test]
fn among_many_a_file_names_its_problem_and_a_built_in_one_wins() {
    let Some(desk) = checkout(&[]) else { return };
    desk.write("clone/testcase/boj/17143/correct.c", "broken");
    desk.write("clone/testcase/boj/99002/metadata.yaml", "");
    for (name, code) in [
        ("kim/99001.c", CORRECT),
        ("kim/17143.c", &right()),
        ("kim/99002.c", ""),
        ("lee/가장큰수.c", &wrong()),
    ] {
        desk.write(&format!("week/{name}"), code);
    }
    let run = Run::of(desk.command("week").env("GRIDJUDGE_PROBLEMS", "clone"));
    assert_eq!(
        [run.row("kim"), run.row("lee")],
        ["kim Accepted Accepted Not judged", "lee not submitted Wrong answer not submitted"]
    );
    assert!(run.code == 2 && run.err.contains("99002 has no correct solution"), "{}", run.err);

    // Among thousands of titles, one may be a member's name.
    desk.write("17143/가장큰수.c", "broken");
    assert_eq!(desk.run("17143/가장큰수.c --problems clone --json").each("/problem"), ["fishing"]);
}

#[test]
fn without_a_validator_the_generated_input_is_kept_and_no_shrunk_one_decides() {
    let Some(desk) = checkout(&[]) else { return };
    let programs =
        format!("--reference {FOLDER}/correct_1.c --generator {FOLDER}/generator_1.c --json");
    let run = desk.run(&format!("wrong.c {programs}"));
    assert_eq!(
        [run.each("/problem"), run.each("/warnings/0/id")],
        [["correct_1"], ["shrunk_input_unchecked"]]
    );
    assert_eq!(run.each("/counterexample/input"), ["5\n1 1 1 1 2\n"]);
    let generated = "counterexamples/correct_1-wrong-1.in";
    assert!(run.each("/warnings/0/message")[0].replace('\\', "/").contains(generated));
    assert!(desk.read(generated).starts_with("5\n"));

    // It relies on a promise that the shrunk input breaks: the first four are never all 1.
    let relies = "place = index; else if (index == 4 && best == 1) return 1;";
    desk.write("wrong.c", CORRECT.replace("place = index;", relies));
    assert_eq!(desk.run(&format!("wrong.c {programs}")).each("/verdict"), ["accepted"]);
}

#[test]
fn a_checker_takes_any_right_answer_and_says_what_is_wrong() {
    let first = CORRECT.replace("\", best)", "\", place)");
    let Some(desk) = checkout(&[
        ("correct_1.c", &first),
        ("checker.cpp", CHECKER),
        ("sample_1.in", "2\n7 7\n"),
        ("sample_1.out", "2\n"),
    ]) else {
        return;
    };
    desk.write("last.c", first.replace("number > best", "number >= best"));
    let run = desk.run(&format!("last.c right.c --problems {FOLDER} --json"));
    assert_eq!(run.each("/verdict"), ["accepted", "wrong_answer"], "{}", run.err);
    assert!(run.each("/detail")[1].ends_with("The checker says: not the largest"));
}

#[test]
fn spaces_count_only_inside_a_line_and_a_longer_list_is_no_debug_output() {
    let stairs = |line: &str| {
        CORRECT.replace(r#"printf("%d\n", best);"#, &format!("while (count--) printf({line});"))
    };
    let Some(desk) =
        checkout(&[("correct_1.c", &stairs(r#""%*s\n", count + 1, "*""#)), ("sample_1.out", "")])
    else {
        return;
    };
    desk.write("padded.c", stairs(r#""%*s  \r\n", count + 1, "*""#));
    desk.write("flat.c", stairs(r#""*\n""#));
    desk.write("longer.c", stairs(r#""%*s\n%s", count + 1, "*", count ? "" : "*""#));
    let run = desk.run(&format!("padded.c flat.c longer.c --problems {FOLDER} --json"));
    assert_eq!(run.each("/verdict"), ["accepted", "wrong_answer", "wrong_answer"]);
    assert_eq!(
        [run.each("/mistake/id"), run.each("/warnings/0/id")],
        [["", "output_format", ""], [""; 3]]
    );
}

#[test]
fn the_folders_limits_hold_on_its_single_large_input() {
    let large = "#include <stdio.h>\nint main() { puts(\"9000\"); for (int i = 0; i < 9000; i++) printf(\"1 \"); }";
    let Some(desk) = checkout(&[("singlegen_1.c", large), ("singlegen_1.c.out", "1\n")]) else {
        return;
    };
    let when_large = |work: &str| {
        CORRECT.replace("    printf", &format!("    if (count == 9000) {{ {work} }}\n    printf"))
    };
    desk.write("slow.c", when_large("for (volatile int i = 0;; i = 0);"));
    desk.write("fat.c", when_large("static volatile char all[99 << 20]; for (int i = 0; i < 99 << 20; i += 99) all[i] = 1;"));
    let run = desk.run(&format!("slow.c fat.c --problems {FOLDER} --json"));
    assert_eq!(run.each("/verdict"), ["time_limit", "memory_limit"], "{}", run.err);
}

#[test]
fn inputs_are_made_once_and_again_when_a_file_changes() {
    // Past the seeds that are tried twice, it is unsteady. So only the cache can give the same inputs.
    let unsteady = "#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>\n\
        int main(int count, char **seed) { printf(\"2\\n1 %d\\n\", atoi(seed[1]) < 9 ? 1 : getpid() + 1); }";
    let Some(desk) =
        checkout(&[("generator_1.c", unsteady), ("validator.cpp", ""), ("sample_1.in", "")])
    else {
        return;
    };
    let generated = || {
        let _ = std::fs::remove_dir_all(desk.path("counterexamples"));
        desk.run(&format!("wrong.c --problems {FOLDER}"));
        desk.read("counterexamples/99001-wrong-1.in")
    };
    assert_eq!(generated(), generated());
    desk.write(&format!("{FOLDER}/generator_1.c"), GENERATOR);
    assert!(generated().starts_with("5\n"));
}
