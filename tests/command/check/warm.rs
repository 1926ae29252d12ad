//! Programs that end or read in odd ways meet the whole list in a warm process.
//!
//! Fresh processes would be cut short of the list, so more than 2,000 inputs show that the search
//! never fell back to them.

use crate::check::check;
use crate::check::programs::*;
use crate::harness::{Checked, PYTHON, lacks, slip};

/// With this much of the usual time, 2,000 runs must take under 15 ms each. PyPy, Node.js and the
/// JVM do not start that quickly, and a warm run takes a tenth of it.
const HURRIED: &[&str] = &["--time-factor", "0.5"];

const FISHING_JAVA: &str = include_str!("../../../benches/solutions/fishing/Main.java");

#[track_caller]
fn meets_the_list(checked: &Checked, code: &str) {
    assert_eq!((checked.verdict(), checked.warnings()), ("accepted", vec![]), "{code}");
    assert!(checked.0["inputs"].as_u64().unwrap() > 2000, "{code}");
}

/// `FISHING_PYTHON` as the function `solve`, which returns the answer, followed by `rest`.
fn python(rest: &str) -> String {
    let body = slip(FISHING_PYTHON, "print(total)", "return total").replace('\n', "\n    ");
    format!("import atexit, os, sys, threading\ndef solve(input=input):\n    {body}\n{rest}\n")
}

const PYTHON_ENDINGS: [&str; 4] = [
    "os.write(1, b'%d' % solve(open(0).readline))\nsys.exit()\nprint(1)",
    "atexit.register(print, solve())\nimport builtins\n\
     assert not hasattr(builtins, 'seen')\nbuiltins.seen = 1\nexit(0)",
    "sys.setrecursionlimit(10 ** 6)\nthreading.Thread(target=lambda: print(solve())).start()",
    "with open(1, 'w') as out: out.write(str(solve(sys.stdin.buffer.readline)))\n\
     sys.stdin.close()\nos.close(0)\nsys.stderr.close()",
];

#[test]
fn python_may_exit_close_and_start_threads() {
    if lacks(PYTHON) {
        return;
    }
    for code in PYTHON_ENDINGS.map(python) {
        meets_the_list(&check("fishing", "a.py", &code, HURRIED), &code);
    }
}

#[test]
#[cfg(unix)]
fn cpython_does_as_pypy_does() {
    if lacks(&["python3"]) {
        return;
    }
    let question = ["-c", "import sys; print(sys.executable)"];
    let asked = std::process::Command::new("python3").args(question).output();
    let cpython = String::from_utf8(asked.unwrap().stdout).unwrap();
    let desk = crate::harness::Desk::new();
    let launcher = format!("#!/bin/sh\nexec '{}' \"$@\"\n", cpython.trim());
    let runnable = std::os::unix::fs::PermissionsExt::from_mode(0o755);
    std::fs::set_permissions(desk.write("python3", launcher).path("python3"), runnable).unwrap();
    let judge = |code: &str| {
        let mut command = desk.write("a.py", code).command(&["fishing", "a.py", "--json"]);
        command.env("PATH", desk.path(""));
        Checked(serde_json::from_str(&desk.finish(command).out).unwrap())
    };
    let code = python(PYTHON_ENDINGS[1]);
    let checked = judge(&code);
    assert!(checked.0["tool"].as_str().unwrap().starts_with("CPython"));
    meets_the_list(&checked, &code);
    let endless = "R, C, M = map(int, input().split())\nturns = 0\nwhile R:\n    turns += 1\n";
    judge(endless).expect("time_limit", Some("endless_loop")).blames(endless, "while");
}

/// `FISHING_JAVA` with its `main` called from the body of a new one.
fn java(body: &str) -> String {
    let main = format!(
        "static int runs;\n\
         static void run() {{ try {{ solve(null); }} catch (Exception e) {{ throw new Error(e); }} }}\n\
         public static void main(String[] a) throws Exception {{ if (runs++ > 0) return; {body} }}\n\
         static void solve("
    );
    slip(FISHING_JAVA, "public static void main(", &main)
}

#[test]
fn java_may_exit_close_and_start_threads() {
    if lacks(&["javac"]) {
        return;
    }
    for body in [
        "try { run(); System.in.close(); System.exit(0); } finally { System.out.println(1L << 40); }",
        "if (System.setProperty(\"seen\", \"1\") != null) return;\
         new Thread(null, () -> { run(); System.out.close(); }, \"deep\", 1 << 26).start();",
        "System.setIn(new java.io.FileInputStream(java.io.FileDescriptor.in));\
         System.setOut(new java.io.PrintStream(new java.io.FileOutputStream(java.io.FileDescriptor.out)));\
         run(); System.out.close();",
    ] {
        meets_the_list(&check("fishing", "Main.java", java(body), HURRIED), body);
    }
}

#[test]
fn java_25_may_have_no_class_and_read_with_io() {
    // An older JDK rejects it, so this is no skip that CI could avoid.
    let said = std::process::Command::new("javac").arg("-version").output();
    let said = said.map(|said| String::from_utf8(said.stdout).unwrap()).unwrap_or_default();
    let version = said.split([' ', '.', '-', '\r', '\n']).nth(1).and_then(|it| it.parse().ok());
    if version.unwrap_or(0) < 25 {
        return;
    }
    let solver = slip(FISHING_JAVA, "public class Main", "static class Solver");
    let code = solver.replace("in.readLine()", "IO.readln()")
        + "void main() throws Exception { Solver.main(null); }";
    let checked = check("fishing", "Main.java", code, HURRIED);
    assert!(checked.expect("accepted", None).0["inputs"].as_u64().unwrap() > 2000);
}

#[test]
fn javascript_may_read_by_lines_exit_and_be_a_module() {
    if lacks(&["node"]) {
        return;
    }
    let read = "require('fs').readFileSync('/dev/stdin', 'utf8')";
    let by_lines = format!(
        "const lines = [];\nif (globalThis.seen) throw 1;\nseen = 1;\n\
         require('readline').createInterface({{ input: process.stdin, output: process.stdout }})\n\
         .on('line', line => lines.push(line)).on('close', () => {{\n{}\nprocess.exit(); console.log(1); }});",
        slip(FISHING_JAVASCRIPT, read, "lines.join(' ')")
    );
    let module = slip(FISHING_JAVASCRIPT, read, "readFileSync(0, 'utf8')");
    let module = slip(&module, "console.log(total)", "process.stdout.write(`${total}`)");
    for code in
        [FISHING_JAVASCRIPT, &by_lines, &format!("import {{ readFileSync }} from 'fs';\n{module}")]
    {
        meets_the_list(&check("fishing", "a.js", code, HURRIED), code);
    }
}

#[test]
fn a_rare_fault_is_found_in_each_language() {
    for (tools, name, code, right, wrong) in [
        (
            &["gcc"][..],
            "a.c",
            FISHING_C,
            "\", total)",
            "\", total + (total % 900 == 8 && total > 500))",
        ),
        (PYTHON, "a.py", FISHING_PYTHON, "(total)", "(total + (total % 900 == 8 and total > 500))"),
        (
            &["node"],
            "a.js",
            FISHING_JAVASCRIPT,
            "(total)",
            "(total + (total % 900 == 8 && total > 500))",
        ),
        (
            &["kotlinc"],
            "a.kt",
            FISHING_KOTLIN,
            "println(total)",
            "println(if (total % 900 == 8 && total > 500) 0 else total); kotlin.system.exitProcess(0)",
        ),
    ] {
        if !lacks(tools) {
            let checked = check("fishing", name, slip(code, right, wrong), HURRIED);
            assert_eq!(checked.verdict(), "wrong_answer", "{name}");
            assert!(!checked.warnings().contains(&"search_cut_short"), "{name}");
        }
    }
}

#[test]
fn a_program_that_differs_when_warm_is_judged_as_a_fresh_process_has_it() {
    if lacks(PYTHON) {
        return;
    }
    // A module's attribute outlives a warm run.
    let code = python("import math\nprint(solve() + hasattr(math, 'seen'))\nmath.seen = 1");
    check("fishing", "a.py", &code, &["--time-factor", "0.3"]).expect("accepted", None);
    let code = python("import math\nprint(solve() + (not hasattr(math, 'seen')))\nmath.seen = 1");
    let checked = check("fishing", "a.py", code, &[]);
    assert_eq!(checked.expect("wrong_answer", None).input(), "2 2 0\n");
}

#[test]
fn java_whose_state_outlives_a_reset_has_its_classes_loaded_anew() {
    if lacks(&["javac"]) {
        return;
    }
    let code = java("if (Seen.ONCE.times++ == 0) run();") + "enum Seen { ONCE; int times; }";
    meets_the_list(&check("fishing", "Main.java", &code, HURRIED), &code);
}

#[test]
fn a_fault_that_only_pypy_shows_is_found_on_a_small_input() {
    if lacks(&["pypy3"]) {
        return;
    }
    // A set keeps its order in PyPy, and starts with 1 in CPython.
    let code = python(
        "total = solve()\nprint(total + (total % 400 == 7 and list({2 * total, 1})[0] != 1))",
    );
    assert_eq!(check("fishing", "a.py", code, &[]).verdict(), "wrong_answer");
}
