use super::{CORRECT, FOLDER, checkout};

#[test]
fn a_fix_is_cut_down_and_asked_for_as_for_a_built_in_problem() {
    let Some(desk) = checkout(&[]) else { return };
    desk.write("fix.c", CORRECT.replace("best", "most").replace("return 1", "return 2"));
    let said = desk.json(&format!("wrong.c --problems {FOLDER} --fixed fix.c --prompt q.txt"), 1);
    let diff = said["edit"]["diff"].as_str().unwrap();
    assert_eq!((diff.matches("\n+ ").count(), &said["edit"]["line"]), (1, &5.into()), "{diff}");
    let message = desk.read("q.txt");
    assert!(
        message.contains("index < count")
            && message.contains("4 9 2")
            && !message.contains("clone")
    );
}
