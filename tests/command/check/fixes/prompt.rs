use super::{WRONG, desk, right};
use crate::harness::slip;

#[test]
fn the_message_stands_alone_and_names_nobody() {
    let Some(desk) = desk() else { return };
    let head = "# @author Kim Minsu\n# minsu77's\nimport sys\nsys.stdin = open('C:/Users/minsu77/in.txt')\n";
    let path = desk.write("minsu77/낚시.py", format!("{head}{WRONG}")).path("minsu77/낚시.py");
    let mut command = desk.command(&["fishing", path.to_str().unwrap(), "--prompt", "-"]);
    command.env("USER", "minsu77").env("USERNAME", "minsu77");
    let run = desk.finish(command);
    assert!(run.code == 1 && run.err.contains("Wrong answer"), "{}", run.err);
    assert!(run.out.starts_with("My solution to the problem below"));
    for part in ["### Rules", " 22 |         shark = (size", "2 4 1", "by the rules", "Cause: "] {
        assert!(run.out.contains(part), "{part}: {}", run.out);
    }
    for part in ["insu", "낚시.py", "내 풀이", "Users"] {
        assert!(!run.out.contains(part), "{part}: {}", run.out);
    }

    desk.write("minsu77/낚시.py", "print(");
    let run = desk.run(&["fishing", path.to_str().unwrap(), "--prompt", "-", "--lang", "ko"]);
    assert!(run.out.contains("컴파일러 메시지") && !run.out.contains("minsu77"), "{}", run.out);
}

#[test]
fn it_tells_of_a_reply_that_was_refuted() {
    let Some(desk) = desk() else { return };
    desk.write("reply.txt", slip(&right(), "= max(shark", "= min(shark"));
    assert_eq!(desk.run("fishing my.py --fixed reply.txt --prompt next.txt").code, 1);
    let message = desk.read("next.txt");
    let earlier = message.split_once("An earlier answer").unwrap().1;
    assert!(earlier.contains("min(shark") && earlier.contains("The right output"), "{earlier}");
}

#[test]
fn it_overwrites_nothing_that_is_in_use_and_is_not_written_for_a_right_program() {
    let Some(desk) = desk() else { return };
    desk.write("reply.txt", "mine");
    for args in [
        "--prompt my.py",
        "--prompt other.py",
        "--fixed reply.txt --prompt ./reply.txt",
        "--prompt a.md --report a.md",
        "--prompt reply.txt",
        "--prompt - --json",
        "--prompt no/such/folder.txt",
    ] {
        let run = desk.run(&format!("fishing my.py {args}"));
        assert!(run.code == 2 && run.out.is_empty(), "{args}: {}", run.err);
    }
    assert_eq!([desk.read("my.py"), desk.read("reply.txt")], [WRONG, "mine"]);
    let run = desk.run("fishing other.py --prompt q.txt");
    assert!(run.code == 0 && run.err.contains("passes as it is") && !desk.path("q.txt").exists());
}
