//! `gridjudge doctor`, and finding the tools that are off the PATH.

use crate::harness::{Desk, Run, lacks};

/// With only the desk's own tools on the PATH, and the desk as the home folder.
pub fn doctor_alone(desk: &Desk) -> Run {
    let mut command = desk.gridjudge(&["doctor"]);
    command.env("PATH", desk.path("tools/bin")).env("HOME", desk.path("")).env_remove("JAVA_HOME");
    desk.finish(command)
}

/// What it says of `language`, with single spaces.
#[track_caller]
fn entry(run: &Run, language: &str) -> String {
    let mut lines = run.out.lines().skip_while(|line| !line.starts_with(&format!("{language} ")));
    let first = lines.next().unwrap_or_else(|| panic!("{}{}", run.out, run.err));
    let all = [first].into_iter().chain(lines.take_while(|line| line.starts_with(' ')));
    all.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
}

#[test]
fn every_language_that_is_installed_works() {
    let desk = Desk::new();
    let run = desk.finish(desk.gridjudge(&["doctor"]));
    for (language, tools) in [
        ("C", &["gcc"][..]),
        ("C++", &["g++"]),
        ("Java", &["javac"]),
        ("Python", crate::harness::PYTHON),
        ("Rust", &["rustc"]),
        ("JavaScript", &["node"]),
        ("Kotlin", &["kotlinc"]),
    ] {
        assert!(lacks(tools) || entry(&run, language).contains(" works "), "{}", run.out);
    }
    assert!(run.out.contains("yes      It is stopped at its limits"), "{}", run.out);
    // A note would say that one of them, or all, could not be run confined.
    assert_eq!((run.code, &*run.err), (0, ""));
}

#[test]
fn a_missing_tool_gets_its_command_and_is_no_failure() {
    let run = doctor_alone(&Desk::new());
    assert!(entry(&run, "Rust").starts_with("Rust missing To install: "), "{}", run.out);
    assert!(entry(&run, "Rust").contains(" install "));
    assert_eq!(run.code, 0, "{}", run.out);
}

#[cfg(target_os = "linux")]
#[test]
fn a_tool_that_has_stopped_working_is_not_vouched_for_by_the_cache() {
    if lacks(&["gcc"]) {
        return;
    }
    let desk = Desk::new();
    let script = format!(
        "[ $1 != --version ] && [ -e \"${{0%/*}}/off\" ] && echo 'cc1 is gone' && exit 1\n\
         PATH=/usr/bin:/bin exec '{}' \"$@\"",
        which::which("gcc").unwrap().display()
    );
    desk.stand_in(&mut desk.gridjudge(&[]), "gcc", &script);
    assert!(entry(&doctor_alone(&desk), "C").starts_with("C works gcc "));
    let run = doctor_alone(desk.write("tools/bin/off", ""));
    let said = entry(&run, "C");
    assert!(said.starts_with("C broken gcc ") && said.contains("cc1 is gone"), "{said}");
    assert_eq!(run.code, 1);
}

#[cfg(target_os = "linux")]
#[test]
fn the_jdk_of_an_ide_is_found() {
    if lacks(&["javac"]) {
        return;
    }
    let javac = which::which("javac").unwrap().canonicalize().unwrap();
    for place in [".jdks/corretto-17", ".p2/pool/plugins/org.eclipse.justj.openjdk_17.0.2/jre"] {
        let desk = Desk::new();
        // One that was removed by half.
        std::fs::create_dir_all(desk.path(".jdks/openjdk-99/bin")).unwrap();
        std::fs::create_dir_all(desk.path(place).with_file_name("")).unwrap();
        std::os::unix::fs::symlink(javac.ancestors().nth(2).unwrap(), desk.path(place)).unwrap();
        let said = entry(&doctor_alone(&desk), "Java");
        assert!(said.starts_with("Java works JDK ") && said.ends_with(place), "{said}");
    }
}
