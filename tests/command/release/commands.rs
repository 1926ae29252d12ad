//! Commands, flags, their values and exit codes. Each is used rather than looked for in the help,
//! so one that lives on as a hidden alias still passes.

use super::{FUGITIVE, MAP};
use crate::harness::{Desk, lacks, slip};

#[test]
fn every_command_takes_help_and_a_language() {
    let folder = Desk::with(&[]);
    let commands =
        ["list", "show", "solve", "validate", "gen", "check", "replay", "export", "completions"];
    for command in [""].into_iter().chain(commands) {
        folder.output(&format!("{command} -h"), 0);
        let [en, ko] =
            ["en", "ko"].map(|lang| folder.output(&format!("{command} --lang {lang} --help"), 0));
        assert_ne!(en, ko, "{command}");
    }
    assert_eq!(folder.output("--lang ko list", 0), folder.output("list --lang ko", 0));
    assert_eq!(folder.output("-V", 0), folder.output("--version", 0));
}

#[test]
fn solve_and_validate() {
    let folder = Desk::with(&[("map", MAP), ("wide", "2 101 0\n"), ("cut", "2 2 1\n")]);
    for input in ["map", "< map", "- < map"] {
        assert_eq!(folder.output(&format!("solve fugitive {input}"), 0), "#1 3\n");
        folder.output(&format!("validate fugitive {input}"), 0);
    }
    assert_eq!(folder.output("solve pinball --example", 0), "#1 5\n");
    assert_eq!(folder.output("solve fishing wide", 0), "0\n");
    folder.output("validate pinball --example", 0);
    folder.output("validate fishing wide", 1);
    for command in ["solve", "validate", "replay"] {
        folder.output(&format!("{command} fishing cut"), 2);
        folder.output(&format!("{command} fishing missing"), 2);
    }
}

#[test]
fn generate() {
    let folder = Desk::with(&[]);
    let made =
        |seed| folder.output(&format!("gen pinball --shape slopes --size 7 --cases 3 {seed}"), 0);
    assert!(made("").starts_with("3\n7\n"));
    assert_eq!(made(""), made("--seed 1"));
    assert_ne!(made(""), made("--seed 2"));
}

#[test]
fn replay() {
    let folder = Desk::with(&[("map", MAP)]);
    for args in [
        "fugitive map --case 1 --step 0",
        "fugitive --step last < map",
        "fugitive - < map",
        "pinball --example --start 1,1,up",
        "pinball --example --start 1,1,down",
        "pinball --example --start 1,1,left",
        "pinball --example --start 1,1,right",
    ] {
        assert_ne!(folder.output(&format!("replay {args}"), 0), "");
    }
    for (flag, name, mark) in [
        ("-o", "a.html", "<html"),
        ("-o", "a.htm", "<html"),
        ("--output", "a.svg", "<svg"),
        ("--output", "a.txt", "\n"),
    ] {
        folder.output(&format!("replay fugitive map {flag} {name}"), 0);
        assert!(folder.read(name).contains(mark), "{name}");
    }
}

#[test]
fn export() {
    let folder = Desk::with(&[("cph/my.cpp", "")]);
    folder.output("export film --format icpc -o film", 0);
    folder.output("export film --format oj --output oj", 0);
    folder.output("export film --format oj --output oj --force", 0);
    folder.output("export film --format cph -o cph --source my.cpp", 0);
    for path in ["film/problem.yaml", "oj", "cph/.cph"] {
        assert!(folder.path(path).exists(), "{path}");
    }
}

#[test]
fn completions() {
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        assert!(Desk::with(&[]).output(&format!("completions {shell}"), 0).contains("gridjudge"));
    }
}

#[test]
fn check() {
    if lacks(&["gcc"]) {
        return;
    }
    let wrong = slip(FUGITIVE, "h < L", "h <= L");
    let folder = Desk::with(&[("right.c", FUGITIVE), ("wrong.c", &wrong), ("map", MAP)]);
    folder
        .output("check fugitive right.c --input map --input - --strict --time-factor 2.5 < map", 0);
    folder.output("check fugitive right.c wrong.c --input map --report a.html --report a.csv", 1);
    folder.output("check fugitive wrong.c --budget 0.5 --save-dir kept", 1);
    folder.output("check fugitive missing.c", 2);
    for path in ["a.html", "a.csv", "counterexamples", "kept"] {
        assert!(folder.path(path).exists(), "{path}");
    }
}

#[cfg(unix)]
#[test]
fn check_with_a_command() {
    let folder = Desk::with(&[("my.sh", "echo '#1 3'\n"), ("map", MAP)]);
    for args in
        [&["my.sh", "--cmd", "sh {}"][..], &["my.sh", "--cmd", "sh"], &["--cmd", "sh my.sh"]]
    {
        let done = folder.gridjudge("check fugitive --input map").args(args).output().unwrap();
        assert_eq!(done.status.code(), Some(0), "{args:?}: {done:?}");
    }
}

#[cfg(unix)]
#[test]
fn watching_ends_with_130() {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};

    if lacks(&["gcc"]) {
        return;
    }
    let folder = Desk::with(&[("my.c", FUGITIVE), ("map", MAP)]);
    let mut command = folder.gridjudge("check fugitive my.c --input map --json --watch");
    let mut watcher = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut out = BufReader::new(watcher.stdout.take().unwrap());
    out.read_line(&mut String::new()).unwrap();
    Command::new("kill").args(["-INT", &watcher.id().to_string()]).status().unwrap();
    assert_eq!(watcher.wait().unwrap().code(), Some(130));
}

/// This also shows that the other tests would notice a name that is gone.
#[test]
fn what_is_unknown_ends_with_2() {
    for line in [
        "no_such",
        "list --no-such",
        "list --lang no_such",
        "show no_such",
        "gen pinball --shape no_such",
        "replay pinball --example --mistake no_such",
        "export pinball --format no_such -o out",
        "completions no_such",
    ] {
        assert_eq!(Desk::with(&[]).output(line, 2), "");
    }
}

#[test]
fn run_doctor_and_a_bare_source() {
    if lacks(&["gcc"]) {
        return;
    }
    let wrong = slip(FUGITIVE, "h < L", "h <= L");
    let folder = Desk::with(&[("right_1953.c", FUGITIVE), ("wrong.c", &wrong), ("map", MAP)]);
    folder.output("run fugitive right_1953.c map", 0);
    folder.output("run fugitive wrong.c < map", 1);
    folder.output("check right_1953.c --input map --report a.md", 0);
    folder.output("right_1953.c --input map --quick", 0);
    folder.output("doctor --help", 0);
    assert!(folder.path("a.md").exists());
}
