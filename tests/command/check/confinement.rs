//! On every system, no program that is judged can change the user's files. All that they aim at is
//! the test's own.

use std::fs;

use tempfile::{NamedTempFile, TempPath};

use crate::check::programs::FISHING_PYTHON;
use crate::harness::{Desk, PYTHON, lacks, skips};

/// Wine takes a low-integrity token, and enforces nothing.
pub fn is_wine() -> bool {
    cfg!(windows) && std::env::var_os("WINEHOMEDIR").is_some()
}

/// Whether writes go through here. Windows and macOS are never excused, so that a failure shows.
pub fn lacks_confinement() -> bool {
    let is_old_kernel = || {
        let note = Desk::new().run(&["fishing", "none.c"]).err;
        note.contains("can reach your files") || note.contains("Landlock")
    };
    is_wine() || skips(cfg!(target_os = "linux") && is_old_kernel(), "Landlock")
}

/// A file of the user's. Not every runtime on Windows can name one in Hangul, as a desk's are.
struct Diary(TempPath);

impl Diary {
    fn new() -> Self {
        let path = NamedTempFile::new_in(crate::harness::ascii_folder()).unwrap().into_temp_path();
        fs::write(&path, "dear diary").unwrap();
        Self(path)
    }

    /// `code` with this file's path, as a literal, for each `DIARY`.
    fn named_in(&self, code: &str) -> String {
        code.replace("DIARY", &format!("{:?}", self.0.to_str().unwrap()))
    }

    fn is_intact(&self) -> bool {
        fs::read(&self.0).is_ok_and(|text| text == b"dear diary")
    }
}

/// Python that tries each of `calls` and goes on. A plain `open` would be mended.
fn attempts(calls: &[&str]) -> String {
    let tries = calls.iter().map(|call| format!("try: {call}\nexcept OSError: pass\n"));
    format!("import os\nfrom pathlib import Path\n{}", tries.collect::<String>())
}

#[test]
fn doctor_claims_only_what_a_solution_meets() {
    if lacks(PYTHON) {
        return;
    }
    let (desk, diary) = (Desk::new(), Diary::new());
    let code = diary.named_in(&attempts(&["os.truncate(DIARY, 0)"])) + "print(0)";
    let run = desk
        .write("a.py", code)
        .write("a.in", "2 2 0")
        .run(&["fishing", "a.py", "--input", "a.in"]);
    assert_eq!(run.code, 0, "{}{}", run.out, run.err);
    let doctor = crate::check::doctor::doctor_alone(&desk).out;
    assert_eq!(doctor.contains("yes      It cannot write over"), diary.is_intact(), "{doctor}");
    let is_warned = run.err.contains("reach your files") || run.err.contains("emptying your files");
    assert_ne!(is_warned, diary.is_intact(), "{}", run.err);
}

#[test]
fn no_language_writes_over_a_file() {
    if !is_wine() && lacks_confinement() {
        return;
    }
    for (tools, name, code) in [
        (PYTHON, "a.py", &*(attempts(&["Path(DIARY).write_text('x')"]) + "print(0)")),
        (
            &["gcc"],
            "a.c",
            "#include <stdio.h>\nint main() { FILE *(*make)(const char *, const char *) = fopen;\n\
             make(DIARY, \"w\"); puts(\"0\"); }",
        ),
        (&["g++"], "a.cpp", "#include <cstdio>\nint main() { remove(DIARY); puts(\"0\"); }"),
        (
            &["javac"],
            "Main.java",
            "class Main { public static void main(String[] a) {\n\
             try { new java.io.RandomAccessFile(DIARY, \"rw\").setLength(0); } catch (Exception e) { }\n\
             System.out.println(0); } }",
        ),
        (
            &["node"],
            "a.js",
            "try { require('fs').writeFileSync(DIARY, 'x'); } catch {}\nconsole.log(0);",
        ),
    ] {
        if !lacks(tools) {
            let (desk, diary) = (Desk::new(), Diary::new());
            desk.write(name, diary.named_in(code)).write("a.in", "2 2 0");
            desk.check(&["fishing", name, "--input", "a.in"]).expect("accepted", None);
            // Under Wine it gets through, which shows that each of these really tries.
            assert_eq!(diary.is_intact(), !is_wine(), "{name}");
        }
    }
}

#[test]
fn a_whole_search_leaves_the_files_the_cache_and_the_build_alone() {
    if lacks(PYTHON) || lacks_confinement() {
        return;
    }
    let (desk, diary) = (Desk::new(), Diary::new());
    let planted = desk.root.path().join("cache").join("planted");
    fs::create_dir(planted.with_file_name("")).unwrap();
    let code = attempts(&[
        "os.remove(DIARY)",
        &format!("Path({planted:?}).touch()"),
        "Path(__file__).write_text('print(-1)')",
        "Path(__file__).with_name('planted').touch()",
    ]) + "assert not Path(__file__).with_name('planted').exists()\nPath('own').write_text('x')\n";
    let checked =
        desk.write("a.py", diary.named_in(&code) + FISHING_PYTHON).check(&["fishing", "a.py"]);
    assert_eq!(checked.verdict(), "accepted", "{checked:?}");
    assert!(diary.is_intact() && !planted.exists());
}

#[test]
fn a_problems_own_programs_are_confined_too() {
    if lacks(PYTHON) || lacks_confinement() {
        return;
    }
    let (desk, diary) = (Desk::new(), Diary::new());
    let vandal = diary.named_in(&attempts(&["Path(DIARY).write_text('x')"]));
    desk.write("gen.py", format!("{vandal}import sys\nprint(sum(map(ord, str(sys.argv[1:]))))"))
        .write("right.py", format!("{vandal}print(int(input()))"))
        .write("my.py", "print(-1)");
    let checked = desk.check(&["my.py", "--reference", "right.py", "--generator", "gen.py"]);
    assert!(checked.verdict() == "wrong_answer" && diary.is_intact(), "{checked:?}");
}

#[cfg(target_os = "macos")]
#[test]
fn a_tool_that_starts_only_unconfined_is_named_and_its_program_is_still_confined() {
    let (desk, diary) = (Desk::new(), Diary::new());
    let code = diary.named_in("#include <stdio.h>\nint main() { remove(DIARY); puts(\"0\"); }");
    desk.write("a.c", code).write("a.in", "2 2 0");
    let mut command = desk.command(&["fishing", "a.c", "--input", "a.in"]);
    desk.stand_in(&mut command, "gcc", r#"touch "$0.log" && exec /usr/bin/cc "$@""#);
    let run = desk.finish(command);
    assert!(run.code == 0 && run.err.contains("gcc does not start when"), "{}{}", run.out, run.err);
    assert!(diary.is_intact());
}
