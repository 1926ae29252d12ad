use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{fs, thread};

use serde_json::Value;

use crate::{Room, right, wrong};

struct Watcher {
    child: Child,
    lines: Receiver<Value>,
}

impl Watcher {
    fn start(room: &Room, args: &str) -> Self {
        let mut command = room.command(&format!("fishing {args} --watch --json"));
        // It is killed in the end, and so cannot remove its scratch folders.
        command.env("TMPDIR", room.0.path()).env("TMP", room.0.path());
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
    let Some(room) = Room::with(&[("my.c", &wrong())]) else { return };
    let watcher = Watcher::start(&room, "my.c");
    assert_eq!(watcher.next()["verdict"], "wrong_answer");

    room.write("my.c", "broken");
    assert_eq!(watcher.next()["verdict"], "compile_error");

    room.write("my.c.tmp", wrong());
    fs::rename(room.path("my.c.tmp"), room.path("my.c")).unwrap();
    assert_eq!(watcher.next()["verdict"], "wrong_answer");

    fs::rename(room.path("my.c"), room.path("my.c~")).unwrap();
    thread::sleep(Duration::from_millis(300));
    room.write("my.c", right());
    assert_eq!(watcher.next()["verdict"], "accepted");
}

#[test]
fn the_last_counterexample_is_tried_first() {
    // Each fails on one total alone, which no search is likely to meet.
    let fails_on = |totals: &str| {
        right().replace(", total);", &format!(", rows == 97 && ({totals}) ? 0 : total);"))
    };
    let Some(room) = Room::with(&[
        ("my.c", &fails_on("total == 7771 || total == 7772")),
        ("a.txt", "97 2 1\n1 1 0 1 7771\n"),
        ("b.txt", "97 2 1\n1 1 0 1 7772\n"),
    ]) else {
        return;
    };
    for input in ["a.txt", "b.txt", "a.txt"] {
        assert_eq!(room.check(&format!("fishing my.c --input {input}")).code, 1);
    }
    let watcher = Watcher::start(&room, "my.c");
    assert_eq!(watcher.next()["counterexample"]["expected"], "7771\n");
    room.write("my.c", fails_on("total == 7772"));
    assert_eq!(watcher.next()["counterexample"]["expected"], "7772\n");
}

#[test]
fn a_save_abandons_the_judging_of_the_old_file() {
    let Some(room) = Room::with(&[("my.c", &right())]) else { return };
    let watcher = Watcher::start(&room, "my.c --budget 3600");
    while !room.cache().exists() {
        assert_eq!(
            watcher.lines.recv_timeout(Duration::from_millis(20)),
            Err(mpsc::RecvTimeoutError::Timeout)
        );
    }
    room.write("my.c", wrong());
    assert_eq!(watcher.next()["verdict"], "wrong_answer");
}

#[test]
fn in_a_folder_only_what_changed_is_judged_and_a_changed_input_judges_all() {
    let Some(room) = Room::with(&[("study/a.c", &right()), ("in.txt", "2 2 0")]) else { return };
    let watcher = Watcher::start(&room, "study --input in.txt");
    let next = || watcher.next()["source"].as_str().unwrap().replace('\\', "/");
    assert_eq!(next(), "study/a.c");
    room.write("study/b.c", right());
    assert_eq!(next(), "study/b.c");
    room.write("in.txt", "3 3 0\n");
    assert_eq!([next(), next()], ["study/a.c", "study/b.c"]);
}

#[test]
fn what_cannot_be_watched_is_refused() {
    let Some(room) = Room::with(&[("my.c", "")]) else { return };
    for (args, said) in [
        ("typo.c", "no typo.c to watch"),
        ("my.c --input -", "standard input cannot"),
        ("--cmd ./a.out", "<SOURCE>... is missing"),
    ] {
        let run = room.check(&format!("fishing {args} --watch"));
        assert!(run.code == 2 && run.err.contains(said), "{}", run.err);
    }
}
