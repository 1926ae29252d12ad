//! Which solution the tests are for.

use std::path::{Path, PathBuf};

use kit::puzzle::AnyPuzzle;
use kit::text;
use problems::catalogue;
use render::{escaped_path, pasteable};

use super::editor_path;
use crate::export::folder;
use crate::export::plan::some_of;
use crate::failure::Failure;

/// `supportedExtensions` in CPH's `src/config.ts`.
const ENDINGS: [&str; 13] =
    ["c", "cc", "cj", "cpp", "cs", "cxx", "go", "hs", "java", "js", "py", "rb", "rs"];

/// The names, in `folder`, of the solutions to give the tests to. They need not exist yet.
pub fn names(
    problem: AnyPuzzle,
    folder: &Path,
    source: Option<&Path>,
) -> Result<Vec<String>, Failure> {
    if let Some(name) = folder.file_name().map(Path::new)
        && is_source(name)
        && !folder.is_dir()
    {
        let parent = folder.parent().filter(|parent| !parent.as_os_str().is_empty());
        let (parent, name) = (pasteable(parent.unwrap_or(Path::new("."))), pasteable(name));
        let message =
            text!("-o takes a folder, not a solution", "-o에는 풀이 파일이 아니라 폴더를 적습니다");
        return Err(Failure::new(message).hint(text!(
            "use `-o {parent} --source {name}`",
            "`-o {parent} --source {name}`처럼 적으세요"
        )));
    }
    let paths = match source {
        Some(source) => vec![named(folder, source)?],
        None => found(problem, folder)?,
    };
    paths.iter().map(|path| editor_path::unicode(path)).collect()
}

/// `source` is a bare name in `folder`, or a path that leads there.
fn named(folder: &Path, source: &Path) -> Result<PathBuf, Failure> {
    let path = escaped_path(source);
    let name = source.file_name().map(PathBuf::from);
    let Some(name) = name.filter(|name| is_source(name) && !folder.join(name).is_dir()) else {
        let endings = ENDINGS.join(", .");
        let message = text!("CPH cannot run {path}", "CPH가 실행할 수 없는 파일입니다: {path}");
        return Err(Failure::new(message).hint(text!(
            "name a file that ends in one of .{endings}",
            "확장자가 .{endings} 중 하나인 파일을 적으세요"
        )));
    };
    let parent = source.parent().filter(|parent| !parent.as_os_str().is_empty());
    // Making an empty namesake of a file in the working folder would be a poor guess.
    let is_meant_here = source.exists() && !folder.join(&name).exists();
    match parent.or(is_meant_here.then_some(Path::new("."))) {
        Some(parent) if editor_path::resolved(parent) != editor_path::resolved(folder) => {
            let (folder, parent) = (escaped_path(folder), pasteable(parent));
            let message =
                text!("{path} is not in {folder}", "{path} 파일은 {folder} 폴더에 없습니다");
            Err(Failure::new(message).hint(text!(
                "CPH looks for tests beside the solution; use `-o {parent}`",
                "CPH는 풀이가 있는 폴더에서 테스트를 찾습니다. `-o {parent}`처럼 적으세요"
            )))
        }
        _ => Ok(name),
    }
}

/// Those named after the problem; or else the only one that could be for it; or else a new one.
fn found(problem: AnyPuzzle, folder: &Path) -> Result<Vec<PathBuf>, Failure> {
    let mut sources = folder::strangers(folder, "", &[]);
    sources.retain(|name| is_source(name) && folder.join(name).is_file());
    let (named, mut rest): (Vec<_>, Vec<_>) =
        sources.into_iter().partition(|name| is_named_after(name, &problem));
    rest.retain(|name| !catalogue::ALL.iter().any(|other| is_named_after(name, other)));
    match (named.len(), rest.len()) {
        (1.., _) => Ok(named),
        (0, 0) => Ok(vec![format!("{}.cpp", problem.info.id).into()]),
        (0, 1) => Ok(rest),
        (0, _) => {
            let (id, names, first) = (problem.info.id, some_of(&rest), pasteable(&rest[0]));
            let message = text!(
                "cannot tell which is your solution to `{id}`: {names}",
                "어느 것이 `{id}` 문제의 풀이인지 알 수 없습니다: {names}"
            );
            Err(Failure::new(message).hint(text!(
                "name it, as in `--source {first}`",
                "`--source {first}`처럼 파일을 지정하세요"
            )))
        }
    }
}

fn is_source(name: &Path) -> bool {
    let is_hidden = name.to_string_lossy().starts_with('.');
    !is_hidden
        && name
            .extension()
            .is_some_and(|end| ENDINGS.iter().any(|own| end.eq_ignore_ascii_case(own)))
}

/// Whether `name` holds the problem's id, a title, or its number and not just a longer one.
fn is_named_after(name: &Path, problem: &AnyPuzzle) -> bool {
    let name = editor_path::composed(&name.file_stem().unwrap_or_default().to_string_lossy());
    let letters =
        |words: &str| words.to_lowercase().replace(|letter: char| !letter.is_alphabetic(), "");
    let number = problem.info.number.map(|number| number.to_string());
    let words = catalogue::names(problem).into_iter().map(|own| letters(&own)).collect::<Vec<_>>();
    name.split(|letter: char| !letter.is_ascii_digit())
        .any(|digits| Some(digits) == number.as_deref())
        || words.iter().any(|own| !own.is_empty() && letters(&name).contains(own))
}
