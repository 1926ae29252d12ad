//! Tests for Competitive Programming Helper, the VS Code extension.
//!
//! CPH keeps a solution's tests as JSON in `.cph/.NAME_HASH.prob` beside it, where the hash is
//! the MD5 of the solution's whole path (`getProbSaveLocation` in its `src/parser.ts`).

mod editor_path;
mod solution;

use std::fs;
use std::path::Path;

use kit::puzzle::AnyPuzzle;
use kit::{Lang, text};
use md5::{Digest, Md5};
use render::escaped_path;
use serde_json::{Map, Value, json};

use super::plan::{File, Plan, hex};
use super::selection::{Kind, Test};
use super::{folder, selection};
use crate::failure::Failure;

/// We number our tests from 1. CPH numbers those that the user adds by the clock.
const LAST_OWN_ID: u64 = 1000;

/// `source` is the solution that the user named, if any.
pub fn plan(
    problem: AnyPuzzle,
    folder: &Path,
    source: Option<&Path>,
    lang: Lang,
) -> Result<Plan, Failure> {
    let names = solution::names(problem, folder, source)?;
    // CPH shows each test whole in a side panel, and saves them all at every edit.
    let tests = selection::tests(problem, Kind::Small);
    let (mut files, mut next_steps) = (Vec::new(), Vec::new());
    for name in &names {
        let source = folder.join(name);
        for path in editor_path::spellings(folder, name)? {
            let mut file =
                File::new(&format!(".cph/.{name}_{}.prob", hex(&Md5::digest(&path))), "");
            let old = fs::read(folder.join(&file.path)).unwrap_or_default();
            file.contents = prob(problem, &path, &tests, &old, lang);
            files.push(file);
        }
        let path = escaped_path(&source);
        next_steps.push(if folder::is_taken(&source) {
            text!(
                "Open {path} in VS Code, and press Ctrl+Alt+B.",
                "VS Code에서 {path} 파일을 열고 Ctrl+Alt+B를 누르세요."
            )
        } else {
            files.push(File::new(name, ""));
            text!(
                "Write your solution in the new file {path} in VS Code, and press Ctrl+Alt+B.",
                "새로 만든 {path} 파일을 VS Code에서 열어 풀이를 쓰고 Ctrl+Alt+B를 누르세요."
            )
        });
    }
    next_steps.push(text!(
        "CPH finds the tests by the file's path: export again if you move or rename it.",
        "CPH는 파일 경로로 테스트를 찾습니다. 파일을 옮기거나 이름을 바꾸면 다시 내보내세요."
    ));
    Ok(Plan { files, tests: tests.len(), cautions: Vec::new(), next_steps })
}

/// The `.prob` file for the solution at `path`. What the user added to the `old` one is kept.
fn prob(problem: AnyPuzzle, path: &str, tests: &[Test], old: &[u8], lang: Lang) -> String {
    let info = problem.info;
    let mut prob: Map<String, Value> = serde_json::from_slice(old).unwrap_or_default();
    let old_tests = prob.get("tests").and_then(Value::as_array).into_iter().flatten();
    let theirs = old_tests.filter(|test| {
        let is_blank = test["input"] == "" && test["output"] == "";
        !is_blank && !matches!(test["id"].as_u64(), Some(1..=LAST_OWN_ID))
    });
    let ours = (1..)
        .zip(tests)
        .map(|(id, test)| json!({ "id": id, "input": test.input, "output": test.output }));
    let tests = ours.chain(theirs.cloned()).collect();
    let fields: [(&str, Value); 9] = [
        ("name", info.title.get(lang).into()),
        ("group", info.origin().into()),
        ("url", info.link.into()),
        ("local", false.into()),
        ("interactive", false.into()),
        ("memoryLimit", info.megabytes.into()),
        ("timeLimit", (info.seconds * 1000).into()),
        ("srcPath", path.into()),
        ("tests", tests),
    ];
    prob.extend(fields.map(|(key, value)| (key.to_owned(), value)));
    Value::Object(prob).to_string()
}
