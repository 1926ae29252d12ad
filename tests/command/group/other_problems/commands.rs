use super::{FOLDER, checkout};
use crate::harness::Run;

#[test]
fn solve_validate_gen_and_run_take_a_folder() {
    let Some(desk) = checkout(&[]) else { return };
    let notepad: Vec<u8> =
        "\u{feff}2\r\n 3  8 \r\n\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    desk.write("mine.txt", notepad);
    desk.write("illegal.txt", "1\n5\n");
    let (among, own) = ("99001 --problems clone", format!("--problems {FOLDER}"));
    for (args, code, said) in [
        (format!("solve {among} mine.txt"), 0, "8\n"),
        (format!("solve {own} mine.txt"), 0, "8\n"),
        ("solve 가장 큰 수 --example --problems clone".into(), 0, "9\n"),
        (format!("solve {own} illegal.txt"), 0, "the answer may mean nothing: N is too small"),
        (format!("validate {among} mine.txt"), 0, "mine.txt: the validator accepts it"),
        (format!("validate {own} illegal.txt"), 1, "the validator rejects it: N is too small"),
        ("validate --reference right.c mine.txt".into(), 2, "this problem has no validator"),
        (format!("gen {among} --seed 2 --shape generator_1"), 0, "7\n"),
        (format!("gen {own} --size 3"), 2, "take only a seed"),
        (format!("run {own} right.c mine.txt"), 0, "Right on this input"),
        (format!("run {among} wrong.c mine.txt"), 1, "Actual     3\nExpected   8\n"),
        (format!("run {own}"), 2, "<SOURCE> is missing"),
    ] {
        let run = Run::of(&mut desk.gridjudge(&args));
        assert!(
            run.code == code && (run.out.clone() + &run.err).contains(said),
            "{args}: {}{}",
            run.out,
            run.err
        );
    }
}

#[test]
fn the_users_own_inputs_go_through_the_validator() {
    let Some(desk) = checkout(&[]) else { return };
    desk.write("mine.txt", "4\n3 1 2 8\n");
    desk.write("illegal.txt", "1\n5\n");
    let run =
        desk.run("99001 wrong.c --problems clone --input illegal.txt --input mine.txt --json");
    let said = ["/counterexample/origin", "/counterexample/input", "/warnings/0/id"]
        .map(|key| run.each(key).concat());
    assert_eq!(said, ["mine.txt", "2\n1 2\n", "input_outside_limits"], "{}", run.err);

    let none = desk.run("99001 wrong.c --problems clone --input illegal.txt");
    assert!(none.code == 2 && none.out.starts_with("No verdict"), "{}", none.out);
}
