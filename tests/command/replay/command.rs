//! The command's flags, files and refusals.

use std::fs;

use tempfile::TempDir;

use crate::replay::replay;

fn folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let empty = |side| format!("{side}\n{}", format!("{}\n", "0 ".repeat(side)).repeat(side));
    let pond: String = (1..=100).map(|row| format!("{row} 100 1 4 {row}\n")).collect();
    for (name, contents) in [
        ("two.txt", format!("2\n{}3\n0 0 3\n0 0 0\n0 0 0\n", empty(5))),
        ("wide.txt", format!("1\n{}", empty(401))),
        ("pond.txt", format!("100 100 100\n{pond}")),
        ("old.svg", "precious".into()),
    ] {
        fs::write(folder.path().join(name), contents).unwrap();
    }
    folder
}

#[test]
fn a_case_a_start_and_a_step_can_be_chosen() {
    let folder = folder();
    let output = |args: &[&str]| replay(folder.path(), &[&["pinball", "two.txt"], args].concat()).1;
    assert!(output(&[]).ends_with("\nanswer: 1\n"));
    assert!(output(&["--case", "2"]).ends_with("\nanswer: 3\n"));
    assert!(output(&["--case", "2", "--start", "3,1,down"]).ends_with("\nscore: 1\n"));
    let last = output(&["--step", "last"]);
    assert_eq!((last.matches("\nstep ").count(), last.contains("\nstep 2 ")), (1, true));
}

#[test]
fn a_text_file_holds_what_a_pipe_gets() {
    let folder = folder();
    assert_eq!(replay(folder.path(), &["pinball", "two.txt", "-o", "OUT.TXT"]).0, 0);
    let written = fs::read_to_string(folder.path().join("OUT.TXT")).unwrap();
    assert_eq!(written, replay(folder.path(), &["pinball", "two.txt"]).1);
}

#[test]
fn a_long_replay_prints_only_the_rows_that_change() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("in"), "200 200 1\n7 200 0 1 5\n").unwrap();
    let frames = replay(folder.path(), &["fishing", "in"]).1;
    assert!(
        frames.len() < 1_000_000 && frames.contains("\n  7: ") && frames.ends_with("\nanswer: 5\n")
    );
}

#[test]
fn what_cannot_be_done_is_refused_with_the_cause_and_no_file_is_touched() {
    let folder = folder();
    let input = fs::read(folder.path().join("two.txt")).unwrap();
    for (args, cause) in [
        ("pinball two.txt --case 3", "from 1 to 2"),
        ("pinball two.txt --step 3", "from 0 to 2"),
        ("pinball two.txt --step x", "`last`"),
        ("pinball two.txt --mistake wormhole_score", "did you mean `wormhole_scores`"),
        ("pinball two.txt --start 1,1", "2,3,up"),
        ("pinball two.txt --start 0,1,up", "from 1 to 5"),
        ("pinball two.txt --case 2 --start 1,3,up", "holds 3"),
        ("fishing pond.txt --start 1,1,up", "leave out --start"),
        ("pinball two.txt -o out.gif", ".html, .svg or .txt"),
        ("pinball two.txt -o ./two.txt", "is the input"),
        ("pinball two.txt -o nowhere/out.html", "no such file or folder"),
        ("pinball wide.txt -o old.svg", "at most 400 × 400"),
        ("fishing pond.txt -o old.svg", "--step"),
    ] {
        let (code, output, messages) = replay(folder.path(), &args.split(' ').collect::<Vec<_>>());
        assert_eq!((code, &*output), (2, ""), "{args}");
        assert!(messages.contains(cause), "{args}: {messages}");
    }
    assert_eq!(fs::read(folder.path().join("old.svg")).unwrap(), b"precious");
    assert_eq!(fs::read(folder.path().join("two.txt")).unwrap(), input);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 4);
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_half_way_leaves_the_old_file() {
    let folder = folder();
    let script = r#"trap '' XFSZ; ulimit -f 1; exec "$0" replay pinball two.txt -o old.svg"#;
    let mut shell = std::process::Command::new("sh");
    let run = shell
        .current_dir(&folder)
        .args(["-c", script, crate::harness::GRIDJUDGE])
        .output()
        .unwrap();
    assert_eq!(run.status.code(), Some(2));
    assert_eq!(fs::read(folder.path().join("old.svg")).unwrap(), b"precious");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 4);
}

#[cfg(unix)]
#[test]
fn a_file_name_stays_text_in_every_format() {
    let (folder, name) = (folder(), "\u{1b}[2J<b>&.txt");
    fs::rename(folder.path().join("two.txt"), folder.path().join(name)).unwrap();
    for (file, shown) in [
        ("a.txt", "[2J<b>&.txt"),
        ("a.svg", "[2J&#60;b&#62;&#38;.txt"),
        ("a.html", "[2J&#60;b&#62;&#38;.txt"),
    ] {
        replay(folder.path(), &["pinball", name, "-o", file]);
        let written = fs::read_to_string(folder.path().join(file)).unwrap();
        assert!(written.contains(shown) && !written.contains('\u{1b}'), "{file}");
    }
}

#[cfg(unix)]
#[test]
fn no_route_leads_to_writing_over_an_input_or_a_source() {
    let folder = folder();
    let at = |name: &str| folder.path().join(name);
    let input = fs::read(at("two.txt")).unwrap();
    fs::write(at("my.py"), "precious").unwrap();
    fs::hard_link(at("two.txt"), at("hard.html")).unwrap();
    std::os::unix::fs::symlink("two.txt", at("soft.html")).unwrap();
    std::os::unix::fs::symlink("my.py", at("source.html")).unwrap();
    for (script, cause) in [
        ("replay -o two.txt < two.txt", "is the input"),
        ("replay - -o soft.html < two.txt", "is the input"),
        ("replay two.txt -o hard.html", "is the input"),
        ("cat two.txt | replay -o two.txt", "holds an input"),
        ("replay two.txt -o source.html", "is a source"),
    ] {
        let script = format!(r#"replay() {{ "$0" replay pinball --lang en "$@"; }}; {script}"#);
        let mut shell = std::process::Command::new("sh");
        let run =
            shell.current_dir(&folder).args(["-c", &script, crate::harness::GRIDJUDGE]).output();
        let (code, messages) = run.map(|run| (run.status.code(), run.stderr)).unwrap();
        assert!(
            code == Some(2) && String::from_utf8(messages).unwrap().contains(cause),
            "{script}"
        );
    }
    assert_eq!(["two.txt", "hard.html"].map(|name| fs::read(at(name)).unwrap()), [&*input; 2]);
    assert_eq!(fs::read(at("my.py")).unwrap(), b"precious");
    // An earlier replay is neither.
    for _ in 0..2 {
        assert_eq!(replay(folder.path(), &["pinball", "two.txt", "-o", "out.txt"]).0, 0);
    }
}
