use super::{CHECKER, CORRECT, FOLDER, GENERATOR, checkout, wrong};

#[test]
fn a_broken_folder_is_an_error_and_never_a_verdict() {
    let on_seed_seven = |act: &str| {
        GENERATOR.replace(
            "    printf(\"%u\\n\"",
            &format!("    if (seed == 7) {act};\n    printf(\"%u\\n\""),
        )
    };
    let (crashes, illegal) = (on_seed_seven("abort()"), on_seed_seven("length = 1"));
    let fragile = CORRECT.replace("!= 1) return 1", "!= 1 || count == 11) return 4");
    let rejects_all = CHECKER.replace("places[0] < 1", "true");
    for (changes, said) in [
        (&[("correct_1.c", "")][..], "has no correct solution"),
        (&[("correct_1.c", "int main() { oops }")], "correct_1.c does not compile"),
        (
            &[("correct_1.c", ""), ("correct.go", "package main")],
            "a language that gridjudge does not run",
        ),
        (&[("correct_1.c", &wrong()), ("sample_1.in", "2\n1 9\n")], "does not give the answer in"),
        (&[("correct_1.c", &fragile)], "for the seed 6: It ended with exit code 4"),
        // Under MinGW an abort is exit code 3.
        (&[("generator_1.c", &crashes)], "generator_1.c failed with the seed 7: It "),
        (&[("generator_1.c", &illegal)], "for the seed 7: N is too small"),
        (
            &[("generator_1.c", "int main() {}"), ("validator.cpp", "")],
            "prints nothing with the seed 0",
        ),
        (&[("generator_1.c", ""), ("sample_1.in", "")], "no generator and no test"),
        (
            &[("checker.cpp", &rejects_all)],
            "checker.cpp failed on the correct solution's own output",
        ),
        (
            &[("correct_1.c", "#include <boost/no_such.hpp>")],
            "it needs <boost/no_such.hpp> from Boost",
        ),
        (&[("metadata.yaml", "title: [")], "metadata.yaml is not YAML"),
        (&[("metadata.yaml", "timeLimitMs: 2s")], "`timeLimitMs` in"),
    ] {
        let Some(desk) = checkout(changes) else { return };
        let run = desk.run(&format!("wrong.c --problems {FOLDER} --json"));
        assert!(
            run.code == 2 && run.out.is_empty() && run.err.contains(said),
            "{said}: {}{}",
            run.out,
            run.err
        );
    }
}

#[test]
fn a_generator_must_follow_its_seed_but_need_not_have_many_inputs() {
    let printing = |number: &str| {
        format!(
            "#include <stdio.h>\n#include <stdlib.h>\n#include <time.h>\n#include <unistd.h>\n\
            int main(int count, char **seed) {{ printf(\"2\\n1 %d\\n\", (int)({number})); }}"
        )
    };
    for (name, number, code, said) in [
        ("generator_1.c", "7", 2, "generator_1.c ignores its seed"),
        ("generator_2.c", "7", 2, "generator_2.c ignores its seed"),
        ("generator_1.c", "time(0) % 9999 + 1", 2, "its seed"),
        ("generator_1.c", "getpid()", 2, "two different inputs for the seed"),
        ("generator_1.c", "atoi(seed[1]) == 60 ? 2 : 3", 1, ""),
        ("singlegen_1.c", "7", 1, ""),
    ] {
        let Some(desk) = checkout(&[(name, &printing(number)), ("validator.cpp", "")]) else {
            return;
        };
        let run = desk.run(&format!("wrong.c --problems {FOLDER}"));
        assert!(run.code == code && run.err.contains(said), "{name}, {number}: {}", run.err);
    }
}

#[test]
fn a_missing_header_or_folder_and_two_problems_at_once_are_named() {
    let Some(desk) = checkout(&[]) else { return };
    std::fs::remove_dir_all(desk.path("clone/third_party")).unwrap();
    for (args, said) in [
        ("99001 right.c --problems clone".into(), "validator.cpp needs testlib.h"),
        ("99001 right.c --problems nowhere".into(), "--problems names nowhere, which is no folder"),
        ("99003 right.c --problems clone".into(), "`99003` is not supported"),
        (
            format!("fishing right.c --problems {FOLDER}"),
            "`fishing` is one problem, and --problems names another",
        ),
    ] {
        let run = desk.run(&args);
        assert!(run.code == 2 && run.err.contains(said), "{args}: {}", run.err);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_problems_programs_are_contained() {
    let Some(desk) = checkout(&[]) else { return };
    let writes = format!("    creat({:?}, 0600);\n    printf(\"%u\\n\"", desk.path("written"));
    desk.write(
        &format!("{FOLDER}/generator_1.c"),
        GENERATOR
            .replace("    printf(\"%u\\n\"", &writes)
            .replace("stdlib.h>", "stdlib.h>\n#include <fcntl.h>"),
    );
    let run = crate::harness::Run::of(&mut desk.gridjudge("gen 99001 --problems clone"));
    assert_eq!(run.code, 0, "{}", run.err);
    // A kernel that cannot confine anything is announced.
    assert_eq!(desk.path("written").exists(), !run.err.is_empty());
}
