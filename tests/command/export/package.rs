//! What an export holds, for every problem.

use std::fs;
use std::process::Command;

use kit::puzzle::{AnyPuzzle, Case};
use problems::catalogue;

use crate::export::{Files, contents, gridjudge, package_of, tool};

/// The name, input and answer of each test whose path starts with `prefix`.
fn tests<'a>(package: &'a Files, prefix: &str) -> Vec<(&'a str, &'a str, &'a str)> {
    let inputs = package.iter().filter(|(path, _)| path.starts_with(prefix));
    let inputs = inputs.filter_map(|(path, input)| Some((path.strip_suffix(".in")?, input)));
    inputs.map(|(name, input)| (name, &**input, &*package[&format!("{name}.ans")])).collect()
}

fn cases(problem: &AnyPuzzle, input: &str) -> Vec<Case> {
    problem.parse(input.as_bytes()).unwrap().value
}

#[test]
fn every_test_is_fair_distinct_and_rightly_answered() {
    for problem in catalogue::ALL {
        let tests = tests(package_of(problem), "data/");
        for (index, (name, input, answer)) in tests.iter().enumerate() {
            let cases = cases(problem, input);
            assert!(problem.is_fair(&cases), "{problem:?} {name}");
            assert_eq!(*answer, problem.expected(&cases), "{problem:?} {name}");
            assert!(tests[..index].iter().all(|other| other.1 != *input), "{problem:?} {name}");
        }
    }
}

#[test]
fn there_are_ten_small_tests_and_a_file_as_full_as_the_exams() {
    for problem in catalogue::ALL {
        let package = package_of(problem);
        assert_eq!(tests(package, "data/sample/").len(), 1, "{problem:?}");
        let small = tests(package, "data/secret/1-small");
        assert!(small.iter().filter(|test| test.1.len() < 4000).count() >= 10, "{problem:?}");
        let is_full = |input| cases(problem, input).len() == problem.info.site.cases_per_file;
        assert!(
            tests(package, "data/secret/3-large").iter().any(|test| is_full(test.1)),
            "{problem:?}"
        );
    }
}

#[test]
fn the_small_tests_catch_every_modelled_mistake() {
    let mut missed = Vec::new();
    for problem in catalogue::ALL {
        let small = tests(package_of(problem), "data/secret/1-small");
        let files: Vec<_> = small.iter().map(|test| cases(problem, test.1)).collect();
        for mistake in problem.mistakes() {
            let is_caught = files.iter().any(|cases| mistake.shows_on(cases));
            missed.extend((!is_caught).then_some((problem, mistake.lesson.id)));
        }
    }
    assert!(missed.is_empty(), "{missed:?}");
}

#[test]
fn the_accepted_submission_gives_every_answer() {
    let Some(compiler) = tool(&["g++", "clang++"]) else { return };
    for problem in catalogue::ALL {
        let (package, folder) = (package_of(problem), tempfile::tempdir().unwrap());
        let [source, program, file] = ["a.cpp", "a.exe", "in"].map(|name| folder.path().join(name));
        fs::write(&source, &package["submissions/accepted/solution.cpp"]).unwrap();
        let mut build = Command::new(compiler);
        build.args(["-std=c++14", "-O2", "-o"]).args([&program, &source]);
        assert!(build.status().unwrap().success(), "{problem:?}");
        for (name, input, answer) in tests(package, "data/") {
            fs::write(&file, input).unwrap();
            let run =
                Command::new(&program).stdin(fs::File::open(&file).unwrap()).output().unwrap();
            let printed = String::from_utf8(run.stdout).unwrap().replace('\r', "");
            assert_eq!((run.status.success(), &*printed), (true, answer), "{problem:?} {name}");
        }
    }
}

#[test]
fn files_follow_the_formats_general_rules() {
    let is_allowed = |letter: char| letter.is_ascii_alphanumeric() || "_.-/".contains(letter);
    for problem in catalogue::ALL {
        for (path, text) in package_of(problem) {
            assert!(path.chars().all(is_allowed) && !path.starts_with('.'), "{path}");
            assert!(
                text.ends_with('\n') && !text.contains(['\r', '\u{feff}']),
                "{problem:?} {path}"
            );
        }
    }
}

#[test]
fn the_limits_are_the_exams() {
    for problem @ AnyPuzzle { info, .. } in catalogue::ALL {
        let package = package_of(problem);
        assert_eq!(package["domjudge-problem.ini"], format!("timelimit = {}\n", info.seconds));
        assert!(
            package["problem.yaml"].ends_with(&format!("limits:\n  memory: {}\n", info.megabytes))
        );
    }
}

#[test]
fn each_statement_is_in_its_own_language() {
    let has_hangul = |text: &str| text.contains(|letter| ('가'..='힣').contains(&letter));
    for problem in catalogue::ALL {
        let statement =
            |ending| &package_of(problem)[&format!("problem_statement/problem.{ending}")];
        assert!(has_hangul(statement("ko.tex")) && !has_hangul(statement("en.tex")), "{problem:?}");
        assert!(has_hangul(statement("html")) && statement("html").contains("<h2>Input</h2>"));
        assert!(statement("html").contains(&problem.input(&problem.example())), "{problem:?}");
    }
}

#[test]
fn oj_gets_the_packages_tests_whatever_the_language() {
    let (problem, folder) = (&catalogue::find("pinball").unwrap(), tempfile::tempdir().unwrap());
    let args = ["export", problem.info.id, "--format", "oj", "-o", "내 테스트", "--lang", "ko"];
    let run = gridjudge(folder.path(), &args);
    assert_eq!((run.code, &*run.err), (0, ""));
    let quote = if cfg!(windows) { '"' } else { '\'' };
    assert!(run.out.contains(&format!("채점: oj test -d {quote}내 테스트{quote} ")), "{}", run.out);

    let mut expected = Files::new();
    for (name, input, answer) in tests(package_of(problem), "data/") {
        let name = name.strip_prefix("data/secret/").unwrap_or("0-sample");
        expected.insert(format!("{name}.in"), input.into());
        expected.insert(format!("{name}.out"), answer.into());
    }
    assert!(contents(&folder.path().join("내 테스트")) == expected);
}
