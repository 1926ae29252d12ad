//! Each language runs as people save it, and its crashes are put on the right line.

use crate::check::check;
use crate::check::programs::*;
use crate::harness::{Desk, PYTHON, lacks, slip};

fn cp949_with_crlf(code: &str) -> Vec<u8> {
    encoding_rs::EUC_KR.encode(&code.replace('\n', "\r\n")).0.into_owned()
}

#[test]
fn c_is_accepted() {
    if lacks(&["gcc"]) {
        return;
    }
    assert_eq!(
        check("fishing", "a.c", FISHING_C, &[]).expect("accepted", None).warnings(),
        [""; 0]
    );
}

#[test]
fn cpp_from_visual_studio_runs_with_warnings() {
    if lacks(&["g++"]) {
        return;
    }
    let code = slip(
        FISHING_C,
        "int main() {",
        "void main() { // 낚시왕\n    freopen(\"C:\\\\입력.txt\", \"r\", stdin);",
    );
    let code = slip(&code, "return 0;", "system(\"pause\");").replace("scanf(", "scanf_s(");
    let checked = check("fishing", "낚시 왕.cpp", cp949_with_crlf(&code), &[]);
    assert_eq!(
        checked.expect("accepted", None).warnings(),
        ["visual_studio_only", "system_call", "local_file"]
    );
}

#[test]
fn java_runs_in_any_package_under_any_name() {
    if lacks(&["javac"]) {
        return;
    }
    let checked = check("pinball", "핀볼 게임.java", cp949_with_crlf(PINBALL_JAVA), &[]);
    assert_eq!(
        checked.expect("accepted", None).warnings(),
        ["package_line", "class_name", "local_file"]
    );
}

#[test]
fn python_runs_with_a_mark_and_a_redirect_and_says_which_ran() {
    if lacks(PYTHON) {
        return;
    }
    let code = format!("\u{feff}import sys\nsys.stdin = open('입력.txt')\n{FISHING_PYTHON}");
    let checked = check("fishing", "queue.py", code, &[]);
    assert_eq!(checked.expect("accepted", None).warnings(), ["local_file"]);
    let expected = if which::which("pypy3").is_ok() { "PyPy 3" } else { "CPython 3" };
    assert!(checked.0["tool"].as_str().unwrap().starts_with(expected));
}

#[test]
fn rust_is_accepted() {
    if lacks(&["rustc"]) {
        return;
    }
    check("fishing", "a.rs", FISHING_RUST, &[]).expect("accepted", None);
}

#[test]
fn javascript_is_accepted() {
    if lacks(&["node"]) {
        return;
    }
    assert_eq!(
        check("fishing", "a.js", FISHING_JAVASCRIPT, &[]).expect("accepted", None).warnings(),
        [""; 0]
    );
}

#[test]
fn kotlin_runs_in_any_package() {
    if lacks(&["kotlinc"]) {
        return;
    }
    let code = slip(FISHING_KOTLIN, "sortedBy", "sortedByDescending");
    let checked = check("fishing", "낚시왕.kt", code, &[]);
    assert_eq!(
        checked.expect("wrong_answer", Some("farthest_shark_caught")).warnings(),
        ["package_line"]
    );
}

#[test]
fn any_command_can_be_judged() {
    if lacks(&["python3"]) {
        return;
    }
    let desk = Desk::new();
    desk.write("풀이 1.txt", slip(FISHING_PYTHON, "z > moved", "z < moved"));
    for args in [
        &["풀이 1.txt", "--cmd", "python3 {}"][..],
        &["풀이 1.txt", "--cmd", "python3"],
        &["--cmd", "python3 '풀이 1.txt'"],
    ] {
        desk.check(&[&["fishing"], args].concat())
            .expect("wrong_answer", Some("smaller_shark_survives"));
    }
}

#[test]
fn a_crash_is_put_on_its_line() {
    for (tools, problem, name, code, right, wrong) in [
        (
            &["g++"][..],
            "fishing",
            "a.cpp",
            FISHING_C,
            "total += pond[r][t].z;",
            "total += pond[r][t].z; if (t == C) *(volatile int *)0 = 1;",
        ),
        (PYTHON, "fishing", "a.py", FISHING_PYTHON, "cell not in moved or z", "z"),
        (&["javac"], "pinball", "A.java", PINBALL_JAVA, "r >= n ||", "r > n ||"),
        (&["node"], "fishing", "a.js", FISHING_JAVASCRIPT, "if (caught) total", "if (t) total"),
        (&["rustc"], "fishing", "a.rs", FISHING_RUST, "|k| k[4]);", "|k| k[5]);"),
    ] {
        let lacks_sanitizers = cfg!(windows) && name == "a.cpp";
        if !lacks_sanitizers && !lacks(tools) {
            let line = code.lines().find(|line| line.contains(right)).unwrap();
            check(problem, name, slip(code, right, wrong), &[])
                .expect("runtime_error", None)
                .blames(code, line);
        }
    }
}

#[test]
fn a_compile_error_names_the_users_file_and_line() {
    for (tools, name, code, place) in [
        (&["g++"][..], "내 풀이.cpp", "int main() {\n  oops;\n}\n", "내 풀이.cpp:2"),
        (&["javac"], "A.java", "package a;\npublic class A { oops }\n", "A.java:2"),
        (PYTHON, "a.py", "x = 1\nif x\n", "a.py\", line 2"),
        (&["node"], "a.js", "let x;\nlet = = 2;\n", "a.js:2"),
    ] {
        if !lacks(tools) {
            let checked = check("fishing", name, code, &[]);
            let detail = checked.expect("compile_error", None).0["detail"].as_str().unwrap();
            assert!(detail.contains(place), "{detail}");
            assert_eq!(checked.0["line"], 2, "{detail}");
        }
    }
}

/// Whether Clang can build with these options. Its libraries are packages of their own.
#[cfg(target_os = "linux")]
fn clang_builds_with(options: &[&str]) -> bool {
    let desk = Desk::new();
    desk.write("a.cpp", "#include <vector>\nint main() { std::vector<int>(1); }");
    let mut clang = std::process::Command::new("clang++");
    let built = clang.args(options).arg("a.cpp").current_dir(desk.path("")).output();
    built.is_ok_and(|built| built.status.success())
}

#[test]
fn a_compiler_without_gccs_header_of_everything_or_its_gcd_is_given_them() {
    if lacks(&["g++"]) {
        return;
    }
    let desk = Desk::new();
    let code = "#include <bits/stdc++.h>\nusing namespace std;\nmap<int, deque<int>> unused;\n\
        int main() { cout << __gcd(12, 18) + std::__gcd(7LL, 0LL) + __lg(9) - 16; }";
    desk.write("a.cpp", code).write("a.in", "2 2 0");
    #[cfg_attr(windows, expect(unused_mut))]
    let mut command = desk.command(&["fishing", "a.cpp", "--input", "a.in"]);
    // With LLVM's library, as Apple has it. On macOS, Homebrew's GCC is not on this PATH.
    #[cfg(target_os = "macos")]
    command.env("PATH", "/usr/bin:/bin");
    #[cfg(target_os = "linux")]
    {
        if crate::harness::skips(!clang_builds_with(&["-stdlib=libc++"]), "Clang with libc++") {
            return;
        }
        desk.stand_in(&mut command, "g++", "exec clang++ -stdlib=libc++ \"$@\"");
    }
    let run = desk.finish(command);
    assert!(run.out.starts_with("Accepted"), "{}{}", run.out, run.err);
}

#[cfg(target_os = "linux")]
#[test]
fn clangs_sanitizers_stand_in_for_those_that_a_gcc_lacks() {
    if lacks(&["g++"])
        || crate::harness::skips(!clang_builds_with(&["-fsanitize=address"]), "Clang's ASan")
    {
        return;
    }
    let desk = Desk::new();
    let code = "int main() {\n    *(volatile int *)0 = 1;\n}\n";
    let mut command = desk.write("a.cpp", code).command(&["fishing", "a.cpp", "--json"]);
    let script = format!(
        "case $* in *-fsanitize*) echo \"ld: library 'asan' not found\" >&2; exit 1 ;; esac\nexec {:?} \"$@\"",
        which::which("g++").unwrap()
    );
    desk.stand_in(&mut command, "g++", &script);
    let checked = crate::harness::Checked(serde_json::from_str(&desk.finish(command).out).unwrap());
    checked.expect("runtime_error", None).blames(code, "volatile");
}

#[test]
fn a_missing_library_is_named() {
    if lacks(&["g++"]) {
        return;
    }
    let desk = Desk::new();
    desk.write("a.cpp", "#include <boost/absent.hpp>\nint main() {}").write("a.in", "1\n");
    let words = "<boost/absent.hpp> from Boost";
    let checked = desk.check(&["fishing", "a.cpp"]);
    assert!(checked.expect("compile_error", None).warning("missing_module").contains(words));
    let run = desk.write("b.cpp", "int main() {}").run(&[
        "b.cpp",
        "--reference",
        "a.cpp",
        "--input",
        "a.in",
    ]);
    assert!(run.code == 2 && run.err.contains(words) && run.err.contains("install"), "{}", run.err);
}

// On macOS, Homebrew's GCC would come first.
#[cfg(target_os = "linux")]
#[test]
fn an_old_gcc_is_given_the_standards_that_it_knows_and_its_errors_are_doubted() {
    if lacks(&["g++"]) {
        return;
    }
    let script = format!(
        "case $* in\n--version) echo 'g++ (tdm64-1) 4.9.2' ;;\n\
         *gnu++17* | *gnu++2*) echo 'g++: error: unrecognized command line option' >&2; exit 1 ;;\n\
         *) exec '{}' \"$@\" ;;\nesac",
        which::which("g++").unwrap().display()
    );
    let desk = Desk::new();
    let judge = |code| {
        let mut command = desk.write("a.cpp", code).command(&["fishing", "a.cpp", "--json"]);
        desk.stand_in(&mut command, "g++", &script);
        crate::harness::Checked(serde_json::from_str(&desk.finish(command).out).unwrap())
    };
    let right = judge(FISHING_C);
    assert_eq!(right.expect("accepted", None).warnings(), [""; 0]);
    assert_eq!(right.0["tool"], "g++ -std=gnu++14 -O2");
    let wrong = judge("int main() { oops; }");
    assert!(wrong.expect("compile_error", None).warning("compiler_differs").contains("g++ 4.9.2"));
    let unended = judge("int main() { return 0 }");
    assert_eq!(unended.expect("compile_error", None).warnings(), [""; 0]);
}

#[test]
fn a_renamed_main_is_pointed_out() {
    if lacks(&["gcc"]) {
        return;
    }
    let checked = check("fishing", "a.c", "int main_17143() { return 0; }\n", &[]);
    assert_eq!(checked.expect("compile_error", None).warnings(), ["no_main"]);
}

// Windows would find the compilers that are off the PATH.
#[cfg(unix)]
#[test]
fn a_missing_compiler_is_an_error_that_says_what_to_install() {
    let desk = Desk::new();
    let mut command = desk.write("a.cpp", FISHING_C).command(&["fishing", "a.cpp"]);
    command.env("PATH", desk.path(""));
    let run = desk.finish(command);
    assert_eq!((run.code, &*run.out), (2, ""));
    assert!(run.err.contains("needs g++") && run.err.contains("install"), "{}", run.err);
}
