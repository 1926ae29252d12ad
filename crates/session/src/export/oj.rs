//! The test folder of online-judge-tools: `NAME.in` and `NAME.out` side by side.

use std::path::Path;

use kit::puzzle::AnyPuzzle;
use kit::text;
use render::pasteable;

use super::plan::{Caution, File, Plan, some_of};
use super::selection::Kind;
use super::{folder, selection};

pub fn plan(problem: AnyPuzzle, folder: &Path) -> Plan {
    let tests = selection::tests(problem, Kind::Large);
    let files = tests.iter().flat_map(|test| {
        [("in", &test.input), ("out", &test.output)]
            .map(|(ending, contents)| File::new(&format!("{}.{ending}", test.name), contents))
    });
    let files: Vec<File> = files.collect();

    let (path, seconds) = (pasteable(folder), problem.info.seconds);
    let program = if cfg!(windows) { "a.exe" } else { "./a.out" };
    let command = format!("oj test -d {path} -t {seconds} -c {program}");
    Plan {
        tests: tests.len(),
        cautions: caution(folder, &files).into_iter().collect(),
        next_steps: vec![text!("Test your program: {command}", "내 프로그램 채점: {command}")],
        files,
    }
}

/// `oj test` takes every `*.*` in the folder for a test, and stops at one that is not.
fn caution(folder: &Path, files: &[File]) -> Option<Caution> {
    let mut others = folder::strangers(folder, "", files);
    others.retain(|path| {
        let name = path.to_string_lossy();
        name.contains('.') && !name.starts_with('.') && !name.ends_with('~')
    });
    let is_test = |path: &Path| path.extension().is_some_and(|end| end == "in" || end == "out");
    let (tests, rest): (Vec<_>, Vec<_>) = others.into_iter().partition(|path| is_test(path));
    if !rest.is_empty() {
        let names = some_of(&rest);
        return Some(Caution {
            message: text!(
                "`oj test` stops at files in the folder that are not tests: {names}",
                "폴더에 테스트가 아닌 파일이 있으면 `oj test`가 멈춥니다: {names}"
            ),
            hint: text!(
                "give the tests a folder of their own, such as `-o test`",
                "`-o test`처럼 테스트만 담을 폴더를 따로 주세요"
            ),
        });
    }
    Caution::other_tests(&tests)
}
