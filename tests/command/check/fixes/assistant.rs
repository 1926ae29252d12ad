//! The assistants here are shell scripts.

use std::fs;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use super::{WRONG, desk, right};
use crate::harness::{Checked, Desk, slip};

const ASSISTANT: &str = "sh ask.sh --key SECRET";

/// The script keeps each message as `asked-N`, and finds its own folder in `$here`.
fn script(desk: &Desk, answer: &str) {
    let start = "here=$(dirname \"$0\"); round=$(($(ls \"$here\" | grep -c asked-) + 1))\n\
        cat >\"$here/asked-$round\"; ls -A >\"$here/folder\"\n";
    desk.write("ask.sh", format!("{start}{answer}\n"));
}

#[test]
fn a_refuted_answer_is_sent_back_and_only_a_proved_one_is_shown() {
    let Some(desk) = desk() else { return };
    let words = "The <b>heading</b> is lost.\x1b[2J";
    desk.write("reply-1", slip(&right(), "= max(shark", "= min(shark"));
    desk.write("reply-2", format!("{words}\n```python\n{}```", right().replace("total", "sum")));
    script(&desk, "cat \"$here/reply-$round\"");
    let reports = ["--report", "a.html", "--report", "a.md"];
    let run = desk.run(&[&["fishing", "my.py", "--assistant", ASSISTANT], &reports[..]].concat());
    assert_eq!(
        (run.code, run.err.matches("sending my.py to the assistant `sh ask.sh`").count()),
        (1, 1)
    );
    for part in
        ["Round 1    This fix is not right", "+ shark = (size, speed, facing)", "not checked"]
    {
        assert!(run.out.contains(part), "{}", run.out);
    }
    let all = run.out + &run.err;
    assert!(["min(", "sum", "\x1b", "SECRET"].iter().all(|part| !all.contains(part)), "{all}");
    assert!(!desk.read("a.html").contains("<b>heading") && desk.read("a.md").contains("`The <b>"));
    assert!(
        !desk.read("asked-1").contains("min(shark") && desk.read("asked-2").contains("min(shark")
    );
    assert_eq!((desk.read("folder"), desk.path("asked-3").exists()), (String::new(), false));
}

#[test]
fn one_that_fails_in_any_way_costs_a_warning_and_nothing_else() {
    let Some(desk) = desk() else { return };
    for (command, answer, words) in [
        ("no-such-assistant", "", "is not a program"),
        ("sh ask.sh | cat", "", "not one complete command"),
        (ASSISTANT, "echo 'bad key' >&2; exit 3", "exit code 3: bad key"),
        (ASSISTANT, "kill -SEGV $$", "crashed"),
        (ASSISTANT, "yes", "more than 256 KB"),
        (ASSISTANT, "echo Sorry.", "no edit that passes in 3 rounds"),
        (ASSISTANT, "sleep 600", "no answer in"),
    ] {
        script(&desk, answer);
        let time = if answer.starts_with("sleep") { "0.2" } else { "600" };
        let checked =
            desk.check(&["fishing", "my.py", "--assistant", command, "--assistant-time", time]);
        checked.expect("wrong_answer", Some("heading_not_stored"));
        assert!(checked.warning("assistant_failed").contains(words), "{checked:?}");
        assert!(checked.0["edit"].is_null());
    }
}

#[test]
fn nothing_is_sent_unless_one_named_source_needs_it() {
    let Some(desk) = desk() else { return };
    script(&desk, "echo Sorry.");
    desk.write("group/a.py", WRONG).write("group/.env", "GRIDJUDGE_ASSISTANT=sh");
    let run = |args: &str| {
        let mut command = desk.gridjudge(&format!("check fishing {args}"));
        command.env("GRIDJUDGE_ASSISTANT", ASSISTANT);
        desk.finish(command)
    };
    for args in
        ["group --quick", "my.py group/a.py --quick", "other.py", "my.py --quick --assistant="]
    {
        assert!(run(args).code < 2 && !desk.path("asked-1").exists(), "{args}");
    }
    let named = desk.run(&["fishing", "group", "--assistant", ASSISTANT]);
    assert!(named.code == 1 && named.err.contains("nothing is sent"), "{}", named.err);
    let own = Checked(run("my.py --json --budget 900").lines().remove(0));
    assert!(
        own.0["edit"].is_object() && own.outcomes().is_empty() && !desk.path("asked-1").exists()
    );
    assert!(run("my.py --quick").err.contains("sending") && desk.path("asked-3").exists());
}

#[test]
fn ctrl_c_ends_it() {
    let Some(desk) = desk() else { return };
    script(&desk, "sleep 600 & echo $! >\"$here/new\"; mv \"$here/new\" \"$here/pid\"; wait");
    let mut command = desk.command(&["fishing", "my.py", "--assistant", ASSISTANT]);
    let mut judge = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    while !desk.path("pid").exists() && judge.try_wait().unwrap().is_none() {
        sleep(Duration::from_millis(20));
    }
    Command::new("kill").args(["-INT", &judge.id().to_string()]).status().unwrap();
    assert_eq!(judge.wait().unwrap().code(), Some(130));
    let state = Command::new("ps").args(["-o", "stat=", "-p", desk.read("pid").trim()]).output();
    assert!(matches!(state.unwrap().stdout.trim_ascii(), [] | [b'Z', ..]));
    assert_eq!(fs::read_dir(desk.scratch()).unwrap().count(), 0);
}
