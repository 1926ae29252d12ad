//! The short suite for Windows, which CI runs under Wine. As in every test of `check`, the folder
//! and the temporary folder have Hangul and spaces in their names.

use std::fs;
use std::io::ErrorKind::WouldBlock;
use std::net::TcpListener;
use std::process::Stdio;
use std::time::Duration;

use crate::check::programs::*;
use crate::check::{check, check_on};
use crate::harness::{Checked, Desk, PYTHON, lacks, slip};

const PINBALL_PYTHON: &str = include_str!("../../../benches/solutions/pinball/solution.py");
const BOARD: &str = "1\n5\n0 0 3 0 0\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n";
const POND: &str = "2 2 1\n1 1 0 1 7\n";

/// The tools, the file's name, a right solution, and a place in it before the output is written.
const SOLUTIONS: [(&[&str], &str, &str, &str); 3] = [
    (PYTHON, "내 핀볼.py", PINBALL_PYTHON, "print("),
    (&["javac"], "내 핀볼.java", PINBALL_JAVA, "System.out.println("),
    (&["g++"], "내 핀볼.cpp", PINBALL_CPP, "printf("),
];

/// Judges each solution with one of `statements` put in, and gives its code too.
fn with(statements: [&str; 3], flags: &[&str]) -> impl Iterator<Item = (Checked, String)> {
    let usable = SOLUTIONS.into_iter().zip(statements).filter(|((tools, ..), _)| !lacks(tools));
    usable.map(move |((_, name, code, place), statement)| {
        let code = slip(code, place, &format!("{statement}{place}"));
        let code = code.replace("<cstdio>", "<bits/stdc++.h>");
        (check_on("pinball", name, &code, BOARD, flags), code)
    })
}

/// The start of each solution's search for the best score, and a slip in it.
const RIGHT: &str = "best = 0";
const WRONG: &str = "best = 1";

#[test]
fn a_folder_of_right_and_wrong_solutions_is_judged() {
    let desk = Desk::new();
    let mut expected = Vec::new();
    for (_, name, code, _) in SOLUTIONS.into_iter().filter(|(tools, ..)| !lacks(tools)) {
        let wrong = slip(code, RIGHT, "best = 99");
        for (member, code, verdict) in
            [("김 철수", code, "accepted"), ("이 영희", &wrong, "wrong_answer")]
        {
            fs::create_dir_all(desk.path(&format!("3 주차/{member}"))).unwrap();
            desk.write(&format!("3 주차/{member}/5650 {name}"), code);
            expected.push(format!(r"3 주차\{member}\5650 {name} {verdict}"));
        }
    }
    desk.write("내 판.in", BOARD);
    let run = desk.run(&["3 주차", "--input", "내 판.in", "--json", "--report", "결과 표.html"]);
    let said = run.out.lines().map(|line| Checked(serde_json::from_str(line).unwrap()));
    let mut said: Vec<_> = said
        .map(|one| format!("{} {}", one.0["source"].as_str().unwrap(), one.verdict()))
        .collect();
    said.sort();
    expected.sort();
    assert_eq!((said, run.code), (expected, 1), "{}", run.err);
    assert!(fs::read_to_string(desk.path("결과 표.html")).unwrap().contains("이 영희"));
}

#[test]
fn a_crash_is_put_on_its_line_and_its_hangul_is_kept() {
    for (checked, code) in with(
        ["assert 0, '깨짐'; ", "if (t > 0) throw new Error(\"깨짐\"); ", "assert(!\"깨짐\"); "],
        &[],
    ) {
        checked.expect("runtime_error", None).blames(&code, "깨짐");
        let detail = checked.0["detail"].as_str().unwrap();
        assert!(detail.contains("깨짐") || detail.contains("does not hold"), "{detail}");
    }
}

#[test]
fn each_way_that_cpp_dies_is_named() {
    if lacks(&["g++"]) {
        return;
    }
    for (body, words) in [
        ("*(volatile int *)0 = 1;", "bad memory access"),
        ("volatile int zero = 0; return 5 / zero;", "by zero"),
        ("abort();", "aborted"),
        ("std::vector<int>().at(1);", "std::out_of_range"),
        ("return 4;", "exit code 4"),
    ] {
        let code = format!("#include <cstdlib>\n#include <vector>\nint main() {{ {body} }}");
        let run = Desk::new();
        let run = run.write("a.cpp", code).finish(run.gridjudge(&[
            "run",
            "fishing",
            "a.cpp",
            "--example",
        ]));
        assert!(run.out.contains(words), "{body}: {}{}", run.out, run.err);
    }
}

#[test]
fn an_endless_loop_is_stopped() {
    for (checked, _) in with(
        ["exec('while 1: pass'); ", "while (t > 0) { } ", "for (volatile int on = 1; on;); "],
        &["--time-factor", "0.4"],
    ) {
        assert_eq!(checked.verdict(), "time_limit");
    }
}

#[test]
fn a_hang_is_put_on_its_line() {
    let hangs = [
        "\n    while best >= 0: pass\n    ",
        "while (t > 0) { } ",
        "for (volatile int on = 1; on;); ",
    ];
    for ((tools, name, code, place), hang) in SOLUTIONS.into_iter().zip(hangs) {
        if !lacks(tools) {
            let (desk, code) = (Desk::locating(), slip(code, place, &format!("{hang}{place}")));
            let checked = desk.write(name, &code).check(&["pinball", name, "--time-factor", "0.4"]);
            let mut findings = checked.0["findings"].as_array().unwrap().iter();
            let hot = findings.find(|it| it["kind"] == "hot_lines").expect(name);
            assert_eq!(hot["lines"][0], crate::check::locating::line_of(&code, hang.trim()));
        }
    }
}

#[test]
fn a_compile_error_is_the_sources_even_with_an_old_gcc() {
    for (checked, code) in with(["틀림 틀림; ", "틀림 틀림; ", "틀림 틀림; "], &[]) {
        checked.expect("compile_error", None).blames(&code, "틀림");
        assert!(checked.0["detail"].as_str().unwrap().contains("틀림"), "{checked:?}");
    }
}

#[test]
fn the_warm_search_meets_the_whole_list() {
    for (tools, name, code) in [
        (
            PYTHON,
            "deep.py",
            &*format!("import sys\nsys.setrecursionlimit(9999)\n{FISHING_PYTHON}exit()"),
        ),
        (&["javac"], "Main.java", include_str!("../../../benches/solutions/fishing/Main.java")),
        (
            &["g++"],
            "a.cpp",
            &slip(
                include_str!("../../../benches/solutions/fishing/solution.cpp"),
                "return 0;",
                "exit(0);",
            ),
        ),
    ] {
        if !lacks(tools) {
            let checked = check("fishing", name, code, &[]);
            assert_eq!(checked.expect("accepted", None).warnings(), [""; 0]);
            assert!(checked.0["inputs"].as_u64().unwrap() > 2000, "{name}");
        }
    }
}

/// The edited program has passed the whole search, so this shows a right solution too.
#[track_caller]
fn mends(problem: &str, name: &str, code: &str, meant: &str) -> Checked {
    let desk = Desk::locating();
    let checked = desk.write(name, code).check(&[problem, name, "--budget", "900"]);
    let diff = checked.0["edit"]["diff"].as_str().unwrap_or_else(|| panic!("{checked:?}"));
    assert!(diff.lines().any(|line| line.starts_with('+') && line.contains(meant)), "{diff}");
    checked
}

#[test]
fn java_gets_its_edit() {
    if !lacks(&["javac"]) {
        mends("pinball", "내 핀볼.java", &slip(PINBALL_JAVA, RIGHT, WRONG), RIGHT);
    }
}

#[test]
fn cpp_gets_its_edit() {
    if !lacks(&["g++"]) {
        mends("pinball", "내 핀볼.cpp", &slip(PINBALL_CPP, RIGHT, WRONG), RIGHT);
    }
}

#[test]
fn python_gets_its_edit_and_its_first_difference() {
    if !lacks(PYTHON) {
        let checked =
            mends("fishing", "낚시 왕.py", include_str!("../../../examples/wrong.py"), "facing");
        checked.expect("wrong_answer", Some("heading_not_stored"));
        assert_eq!(checked.0["first_difference"]["variable"], "pond", "{checked:?}");
    }
}

#[test]
fn javascript_reads_dev_stdin() {
    if !lacks(&["node"]) {
        check_on("fishing", "a.js", FISHING_JAVASCRIPT, POND, &[]).expect("accepted", None);
    }
}

#[test]
fn a_pattern_names_files_though_no_shell_expands_it() {
    if lacks(PYTHON) {
        return;
    }
    let desk = Desk::new();
    desk.write("가.py", FISHING_PYTHON).write("나.py", FISHING_PYTHON).write("a.in", POND);
    let run = desk.run(&["fishing", "*.py", "--input", "a.in", "--json"]);
    assert_eq!((run.code, run.out.lines().count()), (0, 2), "{}", run.err);
}

#[test]
fn no_process_outlives_its_run_or_the_judge() {
    if lacks(PYTHON) {
        return;
    }
    for is_killed in [false, true] {
        let desk = Desk::new();
        // The child's connection closes when it dies. Wine does not always protect an open file.
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let port = listener.local_addr().unwrap().port();
        let child = format!(
            "import socket, time; line = socket.socket(); line.connect(('127.0.0.1', {port})); \
             print(flush=True); time.sleep(600)"
        );
        let code = format!(
            "import subprocess, sys, time\n\
             child = subprocess.Popen([sys.executable, '-c', {child:?}], stdout=-1, creationflags=8)\n\
             child.stdout.readline()\ntime.sleep({})\nprint(7)",
            if is_killed { 600 } else { 0 }
        );
        let mut command =
            desk.write("a.py", code).write("a.in", POND).command(&["fishing", "a.py"]);
        command
            .args(["--input", "a.in", "--time-factor", "20"])
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        let mut judge = command.spawn().unwrap();
        listener.set_nonblocking(true).unwrap();
        let (line, _) = soon(|| listener.accept().ok()).expect("the child should connect");
        line.set_nonblocking(true).unwrap();
        let is_alive = || line.peek(&mut [0]).is_err_and(|error| error.kind() == WouldBlock);
        if is_killed {
            assert!(is_alive(), "the child should live as long as its run");
            judge.kill().unwrap();
        }
        assert_eq!(judge.wait().unwrap().success(), !is_killed);
        soon(|| (!is_alive()).then_some(())).expect("no process should be left");
    }
}

fn soon<T>(find: impl Fn() -> Option<T>) -> Option<T> {
    (0..1200).find_map(|_| {
        std::thread::sleep(Duration::from_millis(50));
        find()
    })
}
