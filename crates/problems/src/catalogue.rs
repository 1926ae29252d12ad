//! Finding a built-in problem: by its name, or by an input that is meant for it.

use std::io::Read;

use kit::input::{Error, ErrorKind, Reader};
use kit::puzzle::{AnyPuzzle, Info};
use kit::{Lang, text};

/// Every problem, by id. The build writes the list.
// As a constant it would have each crate that names it compile all the problems again.
pub static ALL: &[AnyPuzzle] = include!(concat!(env!("OUT_DIR"), "/puzzles.rs"));

/// The problem with this id, number or title. Case, spaces and punctuation do not matter.
pub fn find(name: &str) -> Option<AnyPuzzle> {
    let letters = |name: &str| name.replace([' ', ',', '!', '\''], "").to_lowercase();
    let by_id = ALL.iter().find(|puzzle| puzzle.info.id == name);
    by_id.copied().or_else(|| {
        let name = letters(name);
        ALL.iter().copied().find(|puzzle| names(puzzle).iter().any(|own| letters(own) == name))
    })
}

/// Everything that [`find`] knows a problem by.
pub fn names(puzzle: &AnyPuzzle) -> Vec<String> {
    let Info { id, number, title, .. } = puzzle.info;
    let titles = [Lang::English, Lang::Korean].map(|lang| title.get(lang).into());
    [id.to_string()]
        .into_iter()
        .chain(number.map(|number| number.to_string()))
        .chain(titles)
        .collect()
}

/// Has `read` read a user's `input`. If it fails, and the file is plainly input for another
/// problem, the error's hint says which.
pub fn read_with_hint<T>(
    mut input: impl Read,
    read: impl FnOnce(&mut Reader<'_>) -> Result<T, Error>,
) -> Result<T, Error> {
    let mut reader = Reader::new(&mut input);
    read(&mut reader).map_err(|error| match owners(&reader, &error)[..] {
        [id] => error.with_hint(text!(
            "this looks like input for `{id}`; name that problem instead",
            "`{id}` 문제의 입력으로 보입니다. 문제 이름을 바꿔 보세요"
        )),
        [one, other] => error.with_hint(text!(
            "this looks like input for `{one}` or `{other}`; name that problem instead",
            "`{one}` 또는 `{other}` 문제의 입력으로 보입니다. 문제 이름을 바꿔 보세요"
        )),
        _ => error,
    })
}

/// The ids of the problems that take the file which `error` is about.
///
/// Many formats are a size and a grid, so a file with a typo is often legal for some other problem.
/// Only a file that is wrong from its first lines is taken to be another's.
fn owners(reader: &Reader<'_>, error: &Error) -> Vec<&'static str> {
    let Some((head, is_whole)) = reader.head().filter(|_| reader.is_wrong_from_the_start(error))
    else {
        return Vec::new();
    };
    // Each problem that takes as much of the file as was read, and whether its exam would too.
    let mut owners: Vec<(&str, bool)> = Vec::new();
    for puzzle in ALL {
        match puzzle.validate(&mut Reader::new(&mut &*head)) {
            Ok(parsed) => owners.push((puzzle.info.id, parsed.is_within_exam_limits())),
            Err(error) if !is_whole && error.kind() == ErrorKind::EndsEarly => {
                owners.push((puzzle.info.id, false));
            }
            Err(_) => {}
        }
    }
    if owners.len() > 1 {
        owners.retain(|&(_, is_within_limits)| is_within_limits);
    }
    owners.into_iter().map(|(id, _)| id).collect()
}
