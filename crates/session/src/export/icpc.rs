//! A problem package in the `legacy` format, which Kattis and DOMjudge both import.
//!
//! <https://www.kattis.com/problem-package-format/spec/legacy.html>

use std::path::Path;

use kit::puzzle::{AnyPuzzle, Info};
use kit::{Lang, text};
use md5::{Digest, Md5};
use render::{escaped_path, pasteable};

use super::plan::{Caution, File, Plan, hex};
use super::selection::{Kind, Test};
use super::{folder, selection, statement};

/// The format tells Python 3 from Python 2 by this line.
const PYTHON_3: &str = "#!/usr/bin/env python3\n";

pub fn plan(problem: AnyPuzzle, folder: &Path) -> Plan {
    let info = problem.info;
    let tests = selection::tests(problem, Kind::Large);
    let python = |source: &str| format!("{PYTHON_3}{source}");
    let mut files = vec![
        File::new("problem.yaml", metadata(info)),
        // The format has no place for a time limit, and DOMjudge's default is 10 seconds.
        File::new("domjudge-problem.ini", format!("timelimit = {}\n", info.seconds)),
        File::new("problem_statement/problem.en.tex", statement::latex(info, Lang::English)),
        File::new("problem_statement/problem.ko.tex", statement::latex(info, Lang::Korean)),
        // DOMjudge does not read LaTeX.
        File::new("problem_statement/problem.html", statement::html(problem)),
        File::new("input_validators/limits/main.py", python(info.validator_py)),
        File::new("input_validators/limits/strict.py", python(include_str!("strict.py"))),
        File::new("submissions/accepted/solution.cpp", info.accepted_cpp),
    ];
    files.extend(tests.iter().flat_map(data_files));

    let groups = ["data/sample", "data/secret"].into_iter();
    let mut others: Vec<_> =
        groups.flat_map(|group| folder::strangers(folder, group, &files)).collect();
    others.retain(|path| path.extension().is_some_and(|ending| ending == "in"));
    let path = pasteable(folder);
    Plan {
        files,
        tests: tests.len(),
        cautions: misnamed(folder, info.id)
            .into_iter()
            .chain(Caution::other_tests(&others))
            .collect(),
        next_steps: vec![
            text!(
                "Check it with problemtools: verifyproblem {path}",
                "problemtools로 검사: verifyproblem {path}"
            ),
            text!(
                "For DOMjudge, zip what is inside the folder, and import that.",
                "DOMjudge에는 폴더 안의 내용을 zip으로 묶어 올리세요."
            ),
        ],
    }
}

fn data_files(Test { kind, name, purpose, input, output }: &Test) -> Vec<File> {
    let is_sample = *kind == Kind::Sample;
    // A problem set's LaTeX class finds samples by the names 1 to 9.
    let stem = if is_sample { "data/sample/1".into() } else { format!("data/secret/{name}") };
    let file = |ending: &str, contents: &str| File::new(&format!("{stem}.{ending}"), contents);
    let description = (!is_sample).then(|| file("desc", &format!("{purpose}\n")));
    [file("in", input), file("ans", output)].into_iter().chain(description).collect()
}

fn metadata(info: &Info) -> String {
    // A JSON string is a YAML string too.
    let quoted = |words: &str| serde_json::Value::from(words).to_string();
    let source = format!("gridjudge, after {}", info.origin());
    let lines = [
        format!("name: {}", quoted(info.title.get(Lang::English))),
        format!("uuid: {}", uuid(info.id)),
        format!("source: {}", quoted(&source)),
        format!("source_url: {}", quoted(info.link)),
        // The format's list has neither of gridjudge's licences; both allow this much.
        "license: educational".into(),
        "rights_owner: The gridjudge authors".into(),
        "limits:".into(),
        format!("  memory: {}", info.megabytes),
    ];
    lines.join("\n") + "\n"
}

/// A name-based UUID, so that an archive knows a later export for the same problem.
fn uuid(id: &str) -> String {
    let mut bytes =
        Md5::new().chain_update([0; 16]).chain_update(format!("gridjudge/{id}")).finalize();
    // The version, 3, and the variant.
    bytes[6] = bytes[6] & 0x0f | 0x30;
    bytes[8] = bytes[8] & 0x3f | 0x80;
    [0..4, 4..6, 6..8, 8..10, 10..16].map(|group| hex(&bytes[group])).join("-")
}

/// The folder's name is the package's short name, which the format restricts.
fn misnamed(folder: &Path, id: &str) -> Option<Caution> {
    let whole = folder.canonicalize().unwrap_or_else(|_| folder.to_owned());
    let name = escaped_path(Path::new(whole.file_name()?));
    let is_allowed = |letter: char| letter.is_ascii_lowercase() || letter.is_ascii_digit();
    (!name.chars().all(is_allowed)).then(|| Caution {
        message: text!(
            "a package's folder may have only a-z and 0-9 in its name, so `verifyproblem` will refuse `{name}`",
            "패키지 폴더의 이름에는 a-z와 0-9만 쓸 수 있어 `verifyproblem`이 받지 않습니다: `{name}`"
        ),
        hint: text!("rename the folder, for instance to `{id}`", "폴더 이름을 `{id}`처럼 바꾸세요"),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_uuid_is_the_one_that_python_makes() {
        // uuid.uuid3(uuid.UUID(int=0), "gridjudge/toy")
        assert_eq!(uuid("toy"), "3ec47f73-0878-3edc-bcdf-359f26fe0fd9");
    }
}
