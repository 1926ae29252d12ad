//! What `check` writes never replaces what the user has written, and is whole or absent.

use std::fs;
use std::fs::File;
use std::os::unix::fs::symlink;

use crate::group::{desk_with, right, wrong};
use crate::harness::Run;

const POND: &str = "2 2 1\n1 1 0 1 7\n";

#[test]
fn no_link_or_redirection_lets_a_report_replace_an_input_or_a_source() {
    let code = right();
    let Some(desk) = desk_with(&[("my.c", &code), ("other.c", &code), ("pond.md", POND)]) else {
        return;
    };
    fs::hard_link(desk.path("my.c"), desk.path("hard.md")).unwrap();
    symlink("other.c", desk.path("soft.md")).unwrap();
    for report in ["pond.md", "hard.md", "soft.md"] {
        let mut command = desk.command(&format!("fishing my.c --input - --report {report}"));
        let run = Run::of(command.stdin(File::open(desk.path("pond.md")).unwrap()));
        assert!(run.code == 2 && run.err.contains("would overwrite"), "{report}: {}", run.err);
    }
    assert_eq!(["pond.md", "hard.md", "other.c"].map(|name| desk.read(name)), [POND, &code, &code]);
}

#[test]
fn a_counterexample_takes_no_name_that_is_in_use() {
    let Some(desk) = desk_with(&[("my.c", &wrong()), ("counterexamples/fishing-my-1.out", "mine")])
    else {
        return;
    };
    symlink("../gone", desk.path("counterexamples/fishing-my-2.in")).unwrap();
    assert!(desk.run("fishing my.c").out.contains("counterexamples/fishing-my-3.in"));
    assert_eq!(desk.read("counterexamples/fishing-my-1.out"), "mine");
    assert_eq!(fs::read_dir(desk.path("counterexamples")).unwrap().count(), 4);
    assert!(!desk.path("gone").exists());
}
