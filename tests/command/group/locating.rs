//! The search of a source comes after a folder's table, and gives way to a save.

use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};

use crate::group::{desk_with, right, wrong};
use crate::harness::{Desk, Run};

/// Wrong in a way that no edit mends, and with so many edits to try that the search goes on and on.
fn hopeless() -> String {
    let idle: String = (0..300)
        .map(|index| format!("    if (rows < cols + {index}) count = rows - cols;\n"))
        .collect();
    right().replace(
        "    printf(",
        &format!("{idle}    total = total * total * total % 7919 % 31;\n    printf("),
    )
}

/// `check`, whose lines can be awaited.
struct Running(Child, Box<dyn Iterator<Item = String>>);

impl Running {
    fn start(desk: &Desk, args: &str) -> Self {
        let mut command = desk.gridjudge(&format!("check fishing {args} --budget 3600"));
        // It is killed in the end, and so cannot remove its scratch folders.
        command.env("TMPDIR", desk.root.path()).env("TMP", desk.root.path());
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        Self(child, Box::new(lines))
    }

    /// The lines before the one that holds `words`.
    fn until(&mut self, words: &str) -> String {
        let before: Vec<_> = self.1.by_ref().take_while(|line| !line.contains(words)).collect();
        assert!(self.0.try_wait().unwrap().is_none(), "{before:?}");
        before.join("\n")
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

#[test]
fn a_folders_table_is_printed_while_the_search_goes_on() {
    let Some(desk) = desk_with(&[("study/a.c", &hopeless()), ("study/b.c", &hopeless())]) else {
        return;
    };
    let table = Running::start(&desk, "study").until("0 of 2 accepted");
    assert_eq!(table.matches("Wrong answer").count(), 2, "{table}");
}

#[test]
fn a_save_abandons_the_search_of_the_old_source() {
    let Some(desk) = desk_with(&[("my.c", &hopeless())]) else { return };
    let mut watcher = Running::start(&desk, "my.c --watch");
    watcher.until("Actual");
    desk.write("my.c", "broken");
    let between = watcher.until("Compile error");
    assert!(!between.contains("small edits"), "{between}");
}

#[test]
fn each_edit_follows_the_table_and_is_in_the_report() {
    let Some(desk) = desk_with(&[
        ("study/a.c", &wrong().replace("int rows,", "/* <b> */ int rows,")),
        ("study/b.c", "broken"),
    ]) else {
        return;
    };
    let run = Run::of(&mut desk.gridjudge("check fishing study --budget 600 --report out.html"));
    let (table, findings) = run.out.split_once("\nEdit").expect(&run.out);
    assert!(table.contains("0 of 2 accepted") && table.ends_with("a.c"), "{}", run.out);
    assert!(findings.contains("With this change it passes all"), "{}", run.out);
    let page = desk.read("out.html");
    assert!(page.contains(r#"named" data-line="22""#) && page.contains("<mark>&#62;</mark>"));
    assert!(!page.contains("/* <b>"));
}
