//! Sources that build on their author's machine or on the real judge, and so must build here.

use crate::check::programs::*;
use crate::check::{check, check_on};
use crate::harness::{Checked, Desk, PYTHON, lacks, slip};

#[test]
fn the_judges_own_flags_are_passed() {
    for (tools, name, code) in [
        (
            &["gcc"][..],
            "a.c",
            "int puts(const char *);\nint main() {\n#if defined BOJ && defined ONLINE_JUDGE\nputs(\"0\");\n#endif\n}\n",
        ),
        (
            &["javac"],
            "Main.java",
            "class Main { public static void main(String[] a) { System.out.println(Integer.getInteger(\"BOJ\") - Integer.getInteger(\"ONLINE_JUDGE\")); } }",
        ),
        (
            &["node"],
            "a.js",
            // Node.js has 2 MB of stack on Windows, and by its own default under 1 MB.
            "const depth = n => n && 0 * depth(n - 1);\n\
             console.log(depth(require('os').type() === 'Windows_NT' ? 15000 : 100000));\n",
        ),
    ] {
        if !lacks(tools) {
            check_on("fishing", name, code, "2 2 0", &[]).expect("accepted", None);
        }
    }
}

#[test]
fn headers_that_visual_studio_implies_are_added() {
    if lacks(&["g++"]) {
        return;
    }
    let code = slip(FISHING_C, "#include <string.h>", "");
    let code = slip(&code, "total = 0", "total = INT_MAX - INT_MAX");
    let checked = check_on("fishing", "a.cpp", &code, "2 2 0", &[]);
    let message = checked.expect("accepted", None).warning("visual_studio_only");
    assert!(message.contains("`#include <cstring>`, `#include <climits>`"), "{message}");

    let checked = check("fishing", "a.cpp", slip(&code, "total +=", "totl +="), &[]);
    checked.expect("compile_error", None).blames(&code, "total +=");
}

#[test]
fn a_file_with_no_extension_is_known_by_its_text() {
    for (tools, name, code, tool) in [
        (PYTHON, "풀이", FISHING_PYTHON, "Py"),
        (&["g++"], "17143. 낚시왕", FISHING_C, "++"),
        (&["node"], "solution", FISHING_JAVASCRIPT, "Node"),
    ] {
        if !lacks(tools) {
            let checked = check_on("fishing", name, code, "2 2 0", &[]);
            assert!(checked.expect("accepted", None).0["tool"].as_str().unwrap().contains(tool));
        }
    }
    let desk = Desk::new();
    let run = desk.write("notes", "Fish at every column.\n").run(&["fishing", "notes"]);
    assert!(run.code == 2 && run.err.contains("cannot tell the language"), "{}", run.err);
}

#[test]
fn a_source_that_is_too_large_is_told_so() {
    let desk = Desk::new();
    let run = desk.write("a.py", "# table\n".repeat(600_000)).run(&["fishing", "a.py"]);
    assert!(run.code == 2 && run.err.contains("larger than 4 MB"), "{}", run.err);
}

#[test]
fn a_solution_in_several_files_is_built_with_them_and_they_are_no_solutions() {
    if lacks(&["javac"]) || lacks(&["g++"]) || lacks(PYTHON) {
        return;
    }
    let desk = Desk::new();
    let java = |answer| {
        format!(
            "package day1;\nimport java.util.*;\npublic class Main {{ public static void main(String[] a) {{ System.out.println({answer}); }} }}"
        )
    };
    desk.write(
        "a.cpp",
        "#include <cstdio>\n#include \"point.h\"\nint main() { printf(\"%d\", zero()); }",
    )
    .write("point.h", "int zero();")
    .write("point.cpp", "#include \"point.h\"\nint zero() { return 0; }")
    .write("b.java", java("new Place().row"))
    .write("Place.java", "package day1;\npublic class Place { int row = Origin.ROW; }")
    .write("Origin.java", "package day1;\npublic class Origin { static final int ROW = 0; }")
    .write("c.py", "import queue, helpers\ninput()\nprint(helpers.ZERO + queue.Queue().qsize())\n")
    .write("helpers.py", "ZERO = 0\n")
    .write("d.java", java("new Stack<Integer>().size()"))
    .write("Stack.java", "an exercise that was never finished")
    .write("pond.in", "2 2 0");
    let run = desk.run(&["fishing", ".", "--input", "pond.in", "--json"]);
    let said: Vec<_> =
        run.out.lines().map(|line| Checked(serde_json::from_str(line).unwrap())).collect();
    assert_eq!((run.code, said.len()), (0, 4), "{}{}", run.out, run.err);
    for (checked, names) in
        said.iter().zip(["point.cpp, point.h", "Origin.java, Place.java", "helpers.py"])
    {
        assert!(checked.warning("several_files").contains(&format!("with {names} from")));
    }
    assert_eq!(said[3].warnings(), ["package_line"]);
}

#[test]
fn a_class_is_found_in_any_file_beside_it_and_one_left_over_is_no_solution() {
    if lacks(&["javac"]) || lacks(&["kotlinc"]) {
        return;
    }
    let java = |name, rest| {
        format!(
            "class {name} {{ public static void main(String[] a) {{ System.out.println(Place.ROW); }} }}\n{rest}"
        )
    };
    let desk = Desk::new();
    desk.write("A.java", java("B", "class Place { static int ROW = 1; }"))
        .write("B.java", java("B", ""))
        .write("C.java", java("C", "class Place { static int ROW = 0; }"))
        .write("Unused.java", "public class Unused { int row; }")
        .write("d.kt", "fun main() { println(Shark(0).size) }")
        .write("things.kt", "data class Shark(val size: Int)")
        .write("pond.in", "2 2 0");
    let run = desk.run(&["fishing", ".", "--input", "pond.in", "--json"]);
    let said: Vec<_> =
        run.out.lines().map(|line| Checked(serde_json::from_str(line).unwrap())).collect();
    assert_eq!(said.len(), 4, "{}{}", run.out, run.err);
    for (index, name) in [(1, "C.java"), (3, "things.kt")] {
        let message = said[index].expect("accepted", None).warning("several_files");
        assert!(message.contains(&format!("with {name} from")), "{message}");
    }
}

// Elsewhere a compiler that fails its trial gives way to the next.
#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_no_compile_error() {
    let desk = Desk::new();
    let compiler =
        "echo 'main.c:9:1: fatal error: error writing to a.s: No space left on device' >&2; exit 1";
    let mut command = desk.write("a.c", FISHING_C).command(&["fishing", "a.c"]);
    desk.stand_in(&mut command, "gcc", compiler);
    let run = desk.finish(command);
    assert!(run.code == 2 && run.err.contains("free some disk space"), "{}{}", run.out, run.err);
}

#[test]
#[cfg(unix)]
fn a_char_is_signed_as_on_the_judges_though_the_compilers_is_not() {
    if lacks(&["gcc"]) {
        return;
    }
    let desk = Desk::new();
    let code = "#include <stdio.h>\nint main() { char up = -1; printf(\"%d\", up + 1); }";
    desk.write("a.c", code).write("a.in", "2 2 0");
    let mut command = desk.command(&["fishing", "a.c", "--input", "a.in"]);
    let as_on_arm = format!("exec {:?} -funsigned-char \"$@\"", which::which("gcc").unwrap());
    desk.stand_in(&mut command, "gcc", &as_on_arm);
    let run = desk.finish(command);
    assert_eq!(run.code, 0, "{}{}", run.out, run.err);
}

#[test]
fn testlib_is_told_that_lines_end_as_on_linux() {
    if lacks(&["g++"]) {
        return;
    }
    let desk = Desk::new();
    desk.write("testlib.h", "#ifndef FOR_LINUX\n#error it would demand CRLF on Windows\n#endif\n")
        .write(
            "right.cpp",
            "#include \"testlib.h\"\n#include <cstdio>\nint main() { puts(\"1\"); }",
        )
        .write("a.cpp", "#include <cstdio>\nint main() { puts(\"1\"); }")
        .write("a.in", "1\n");
    let run = desk.run(&["a.cpp", "--reference", "right.cpp", "--input", "a.in"]);
    assert_eq!(run.code, 0, "{}{}", run.out, run.err);
}

#[test]
fn python_may_recurse_as_deep_as_on_the_judge() {
    if lacks(PYTHON) {
        return;
    }
    let deep =
        "import sys\nsys.setrecursionlimit(10 ** 6)\ndef down(n): return n and down(n - 1)\n";
    let code = format!("{deep}down(100000)\n{FISHING_PYTHON}");
    check_on("fishing", "a.py", &code, "2 2 0", &[]).expect("accepted", None);
    let code = format!("{deep}down('oops')");
    let checked = check_on("fishing", "a.py", &code, "2 2 0", &[]);
    checked.expect("runtime_error", None).blames(&code, "def down");
    assert!(!checked.0.to_string().contains("gridjudge-stack"), "{checked:?}");
}

#[test]
fn python_that_is_nested_too_deep_is_a_compile_error() {
    if lacks(PYTHON) {
        return;
    }
    let blocks: String = (0..2500).map(|depth| " ".repeat(depth) + "if 1:\n").collect();
    for code in [
        format!("x = {}1{}", "(".repeat(20_000), ")".repeat(20_000)),
        format!("x = {}1", "-".repeat(200_000)),
        format!("x = 1\nx = x{}", " + x".repeat(500_000)),
        format!("x = 1\nif x: pass\n{}", "elif x: pass\n".repeat(50_000)),
        format!("{blocks}{}pass", " ".repeat(2500)),
    ] {
        // This one overflows the stack of an old CPython, which under Wine then ends with 0.
        if code.contains(" + x") && crate::check::confinement::is_wine() {
            continue;
        }
        let checked = check("fishing", "a.py", &code, &[]);
        let detail = checked.expect("compile_error", None).0["detail"].as_str().unwrap();
        assert!(detail.contains("a.py") && !detail.contains("<string>"), "{detail}");
        assert_eq!(checked.warnings(), ["nested_too_deep"], "{}", &code[..20]);
    }
}

#[test]
#[cfg(unix)]
fn so_is_python_that_crashes_its_compiler_but_not_one_that_never_reaches_it() {
    for (before, code) in [("echo main.py;", 1), ("", 2)] {
        let desk = Desk::new();
        let mut command = desk.write("a.py", "print(0)").command(&["fishing", "a.py"]);
        let script = format!(
            "case $* in\n*compile*) {before} kill -SEGV $$ ;;\n*) printf 'pypy\\n3.9\\n%s\\n/usr\\n%s\\n' \"$0\" \"$0\" ;;\nesac"
        );
        desk.stand_in(&mut command, "pypy3", &script);
        command.env("PATH", desk.path("tools/bin")).env("HOME", desk.path(""));
        let run = desk.finish(command);
        assert_eq!((run.code, run.err.contains("reinstall")), (code, code == 2), "{}", run.err);
    }
}
