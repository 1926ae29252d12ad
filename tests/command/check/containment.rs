//! Runaway code stays in its scratch folder. Everything it is aimed at is the test's own.

use std::fs;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use crate::check::confinement::lacks_confinement;
use crate::harness::{Checked, Desk, lacks};

/// What a shell script prints when judged, with a secret in the judge's environment.
fn said(desk: &Desk, script: &str) -> Checked {
    let mut command =
        desk.write("a.sh", script).command(&["fishing", "a.sh", "--cmd", "sh", "--json"]);
    command.env("A_SECRET", "hunter2").env("HOME", desk.path(""));
    Checked(serde_json::from_str(&desk.finish(command).out).unwrap())
}

fn actual(checked: &Checked) -> &str {
    checked.0["counterexample"]["actual"].as_str().unwrap()
}

/// How many processes have `marker` in their command line.
fn running(marker: &str) -> usize {
    let listing = Command::new("ps").args(["-A", "-ww", "-o", "args="]).output().unwrap().stdout;
    String::from_utf8_lossy(&listing).lines().filter(|line| line.contains(marker)).count()
}

/// A time for `sleep` that no other process has among its arguments.
fn marker(test: u32) -> String {
    format!("60.{test}{}", std::process::id())
}

#[test]
fn the_environment_is_minimal() {
    assert_eq!(actual(&said(&Desk::new(), "echo \"[$A_SECRET]\"")), "[]\n");
}

#[test]
fn files_outside_the_scratch_folder_are_out_of_reach() {
    if lacks_confinement() || lacks(&["cat"]) {
        return;
    }
    let desk = Desk::new();
    desk.write("diary.txt", "dear diary");
    let [diary, new] = ["diary.txt", "new.txt"].map(|name| desk.path(name).display().to_string());
    let script =
        format!("cat '{diary}'; echo x > '{new}'; rm '{diary}'; echo mine > own.txt; cat own.txt");
    assert_eq!(actual(&said(&desk, &script)), "mine\n");
    assert_eq!(fs::read_to_string(diary).unwrap(), "dear diary");
    assert!(!desk.path("new.txt").exists());
}

#[test]
fn a_build_cannot_read_the_users_files_either() {
    if lacks_confinement() || lacks(&["gcc"]) {
        return;
    }
    let desk = Desk::new();
    desk.write("diary.txt", "dear diary")
        .write("a.c", format!("#include \"{}\"\n", desk.path("diary.txt").display()));
    let mut command = desk.command(&["fishing", "a.c", "--json"]);
    command.env("HOME", desk.path(""));
    let checked = Checked(serde_json::from_str(&desk.finish(command).out).unwrap());
    let complaint = checked.expect("compile_error", None).0["detail"].as_str().unwrap();
    let refusal = if cfg!(target_os = "macos") { "not permitted" } else { "Permission denied" };
    assert!(complaint.contains(refusal) && !complaint.contains("dear"), "{complaint}");
}

#[test]
fn no_connection_is_opened() {
    if lacks_confinement() || lacks(crate::harness::PYTHON) {
        return;
    }
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    let code = format!("import socket\nsocket.socket().connect(('127.0.0.1', {port}))\n");
    let checked = crate::check::check("fishing", "a.py", code, &[]);
    assert!(checked.0["detail"].as_str().unwrap().starts_with("PermissionError"), "{checked:?}");
    listener.set_nonblocking(true).unwrap();
    assert!(listener.accept().is_err());
}

#[test]
#[cfg(target_os = "linux")]
fn children_end_with_the_run_even_in_a_session_of_their_own() {
    if lacks(&["ps"]) || lacks(&["setsid"]) {
        return;
    }
    let marker = marker(1);
    let checked = said(
        &Desk::new(),
        &format!("sleep {marker} & setsid sleep {marker} & sleep 0.02; echo started"),
    );
    assert_eq!((actual(&checked), running(&marker)), ("started\n", 0));
}

#[test]
#[cfg(target_os = "linux")]
fn a_crowd_of_processes_is_stopped() {
    if lacks(&["ps"]) {
        return;
    }
    let marker = marker(2);
    let checked =
        said(&Desk::new(), &format!("for n in $(seq 100); do sleep {marker} & done; wait"));
    assert!(
        checked.0["detail"].as_str().unwrap().contains("more than 64 processes"),
        "{checked:?}"
    );
    assert_eq!(running(&marker), 0);
}

#[test]
fn ctrl_c_ends_the_tree_and_leaves_nothing() {
    ends_cleanly_on("-INT", 3);
}

#[test]
fn so_does_ctrl_backslash() {
    ends_cleanly_on("-QUIT", 4);
}

fn ends_cleanly_on(signal: &str, test: u32) {
    if lacks(&["ps"]) {
        return;
    }
    let (desk, marker) = (Desk::new(), marker(test));
    desk.write("a.sh", format!("sleep {marker} & wait"));
    let mut command = desk.command(&["fishing", "a.sh", "--cmd", "sh", "--time-factor", "20"]);
    let mut judge = command.stderr(Stdio::null()).spawn().unwrap();
    let has_started = (0..600).any(|_| {
        sleep(Duration::from_millis(50));
        running(&marker) > 0
    });
    Command::new("kill").args([signal, &judge.id().to_string()]).status().unwrap();
    assert_eq!((has_started, judge.wait().unwrap().code()), (true, Some(130)));
    assert_eq!((running(&marker), fs::read_dir(desk.scratch()).unwrap().count()), (0, 0));
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let desk = Desk::new();
    desk.write(
        "a\x1b[2J.sh",
        r"printf '\033[2J\007\302\233x\n'; printf 'IndexError: \033[2J\n' >&2; exit 1",
    );
    for flags in [&[][..], &["--json"]] {
        let mut command =
            desk.command(&[&["fishing", "a\x1b[2J.sh", "--cmd", "sh"], flags].concat());
        command.env("CLICOLOR_FORCE", "1");
        let run = desk.finish(command);
        let printed = run.out + &run.err;
        assert!(
            printed.contains("[2J")
                && !printed.contains("\x1b[2J")
                && !printed.contains(['\x07', '\u{9b}']),
            "{printed:?}"
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn an_orphan_is_held_to_the_caps() {
    if lacks(&["gcc"]) {
        return;
    }
    for (work, verdict) in [
        (
            "static volatile char room[600 << 20]; for (int i = 0; i < 600 << 20; i += 4096) room[i] = 1; sleep(9);",
            "memory_limit",
        ),
        ("for (volatile int turns = 0;; turns = 1) {}", "time_limit"),
        ("for (int i = 0; i < 100; i++) if (!fork()) break; sleep(9);", "runtime_error"),
    ] {
        let code = format!(
            "#include <unistd.h>\nint main() {{ int ends[2]; char byte; pipe(ends);\n\
             if (!fork()) {{ if (fork()) _exit(0); setsid(); {work} _exit(0); }}\n\
             close(ends[1]); read(ends[0], &byte, 1); write(1, \"0\", 1); }}"
        );
        let factor = if verdict == "time_limit" { "0.3" } else { "20" };
        let checked =
            crate::check::check_on("fishing", "a.c", &code, "2 2 0", &["--time-factor", factor]);
        assert_eq!(checked.verdict(), verdict);
        assert!(!checked.0["detail"].as_str().unwrap().contains("waits"), "{checked:?}");
    }
}

#[test]
fn a_folder_that_a_solution_locks_is_removed() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;

    let desk = Desk::new();
    desk.write("a.sh", "mkdir -p d/e; : > d/e/f; chmod 0 d/e; chmod 500 d .; echo locked");
    let usual = desk.command(&["fishing", "a.sh", "--cmd", "sh", "--json"]);
    // Root can remove anything, so then another user judges, with a copy that is within reach.
    Command::new("cp").arg(usual.get_program()).arg(desk.path("judge")).status().unwrap();
    let mut command = Command::new(desk.path("judge"));
    command.args(usual.get_args()).current_dir(desk.path(""));
    command.env("TMPDIR", desk.scratch()).env("PATH", "/usr/bin:/bin");
    if desk.scratch().metadata().unwrap().uid() == 0 {
        for folder in [desk.root.path(), &desk.path(""), &desk.scratch()] {
            fs::set_permissions(folder, fs::Permissions::from_mode(0o777)).unwrap();
        }
        command.uid(65534);
    }
    let run = desk.finish(command);
    assert!(run.out.contains("locked"), "{}", run.err);
}
