use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::sync::mpsc;
use std::sync::mpsc::Receiver;
use std::time::Duration;
use std::{fs, thread};

use serde_json::Value;

use crate::group::{desk_with, right, wrong};
use crate::harness::Desk;

struct Watcher {
    child: Child,
    lines: Receiver<Value>,
}

impl Watcher {
    fn start(desk: &Desk, args: &str) -> Self {
        let mut command = desk.command(&format!("fishing {args} --watch --json"));
        // It is killed in the end, and so cannot remove its scratch folders.
        command.env("TMPDIR", desk.root.path()).env("TMP", desk.root.path());
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let (out, (sender, lines)) =
            (BufReader::new(child.stdout.take().unwrap()), mpsc::channel());
        thread::spawn(move || {
            out.lines()
                .try_for_each(|line| sender.send(serde_json::from_str(&line.unwrap()).unwrap()))
        });
        Self { child, lines }
    }

    #[track_caller]
    fn next(&self) -> Value {
        self.lines.recv_timeout(Duration::from_secs(900)).unwrap()
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[test]
fn every_way_of_saving_brings_a_new_verdict() {
    let Some(desk) = desk_with(&[("my.c", &wrong())]) else { return };
    let watcher = Watcher::start(&desk, "my.c");
    assert_eq!(watcher.next()["verdict"], "wrong_answer");

    desk.write("my.c", "broken");
    assert_eq!(watcher.next()["verdict"], "compile_error");

    desk.write("my.c.tmp", wrong());
    fs::rename(desk.path("my.c.tmp"), desk.path("my.c")).unwrap();
    assert_eq!(watcher.next()["verdict"], "wrong_answer");

    fs::rename(desk.path("my.c"), desk.path("my.c~")).unwrap();
    thread::sleep(Duration::from_millis(300));
    desk.write("my.c", right());
    assert_eq!(watcher.next()["verdict"], "accepted");
}

#[test]
fn the_last_counterexample_is_tried_first() {
    // Each fails on one total alone, which no search is likely to meet.
    let fails_on = |totals: &str| {
        right().replace(", total);", &format!(", rows == 97 && ({totals}) ? 0 : total);"))
    };
    let Some(desk) = desk_with(&[
        ("my.c", &fails_on("total == 7771 || total == 7772")),
        ("a.txt", "97 2 1\n1 1 0 1 7771\n"),
        ("b.txt", "97 2 1\n1 1 0 1 7772\n"),
    ]) else {
        return;
    };
    for input in ["a.txt", "b.txt", "a.txt"] {
        assert_eq!(desk.run(&format!("fishing my.c --input {input}")).code, 1);
    }
    let watcher = Watcher::start(&desk, "my.c");
    assert_eq!(watcher.next()["counterexample"]["expected"], "7771\n");
    desk.write("my.c", fails_on("total == 7772"));
    assert_eq!(watcher.next()["counterexample"]["expected"], "7772\n");
}

#[test]
fn a_save_abandons_the_judging_of_the_old_file() {
    let Some(desk) = desk_with(&[("my.c", &right())]) else { return };
    let watcher = Watcher::start(&desk, "my.c --budget 3600");
    while !desk.cache().exists() {
        assert_eq!(
            watcher.lines.recv_timeout(Duration::from_millis(20)),
            Err(mpsc::RecvTimeoutError::Timeout)
        );
    }
    desk.write("my.c", wrong());
    assert_eq!(watcher.next()["verdict"], "wrong_answer");
}

#[test]
fn in_a_folder_only_what_changed_is_judged_and_a_changed_input_judges_all() {
    let Some(desk) = desk_with(&[("study/a.c", &right()), ("in.txt", "2 2 0")]) else { return };
    let watcher = Watcher::start(&desk, "study --input in.txt");
    let next = || watcher.next()["source"].as_str().unwrap().replace('\\', "/");
    assert_eq!(next(), "study/a.c");
    desk.write("study/b.c", right());
    assert_eq!(next(), "study/b.c");
    desk.write("in.txt", "3 3 0\n");
    assert_eq!([next(), next()], ["study/a.c", "study/b.c"]);
}

#[test]
fn what_cannot_be_watched_is_refused() {
    let Some(desk) = desk_with(&[("my.c", "")]) else { return };
    for (args, said) in [
        ("typo.c", "no typo.c to watch"),
        ("my.c --input -", "standard input cannot"),
        ("--cmd ./a.out", "<SOURCE>... is missing"),
    ] {
        let run = desk.run(&format!("fishing {args} --watch"));
        assert!(run.code == 2 && run.err.contains(said), "{}", run.err);
    }
}
