//! How large a problem's files may be. They are held in memory, and a folder may come from anyone.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use judge::{Error, Result};
use kit::{MB, Text, text};

const KB: u64 = 1024;
/// A fixed input or an answer. It is as much as a program may print.
pub const LARGEST_TEST: u64 = 16 * MB;
const ALL_TESTS: u64 = 128 * MB;
/// `metadata.yaml` and `description.md`.
pub const LARGEST_NOTE: u64 = 256 * KB;

/// The text of a file of at most `most` bytes, with `\n` ending its lines.
pub fn read(path: &Path, most: u64) -> Result<String> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(most + 1).read_to_end(&mut bytes))
        .map_err(|cause| languages::unreadable(path, &cause))?;
    if bytes.len() as u64 > most {
        return Err(too_large(path, most));
    }
    Ok(languages::normalized(&sandbox::decode(&bytes)))
}

/// Refuses the fixed inputs and answers of `folder` by their lengths, before any is read.
pub fn vet_tests<'a>(folder: &Path, paths: impl Iterator<Item = &'a PathBuf>) -> Result<()> {
    let mut total = 0;
    for path in paths {
        let length = path.metadata().map_or(0, |about| about.len());
        if length > LARGEST_TEST {
            return Err(too_large(path, LARGEST_TEST));
        }
        total += length;
    }
    if total <= ALL_TESTS {
        return Ok(());
    }
    let (folder, most) = (folder.display(), amount(ALL_TESTS));
    let message = text!(
        "the fixed inputs and answers in {folder} come to more than {most}, the most that gridjudge reads",
        "폴더의 입력 파일과 답 파일이 모두 합쳐 {most}를 넘어 읽지 않습니다: {folder}"
    );
    let advice =
        text!("move some of the largest out of the folder", "큰 파일 몇 개를 폴더 밖으로 옮기세요");
    Err(Error::new(message, advice))
}

fn too_large(path: &Path, most: u64) -> Error {
    const ADVICE: Text = Text::new(
        "make it smaller, or move it out of the problem's folder",
        "파일 크기를 줄이거나 문제 폴더 밖으로 옮기세요",
    );
    let (name, most) = (path.display(), amount(most));
    let message = text!(
        "{name} is larger than {most}, the most that gridjudge reads of such a file",
        "파일이 {most}를 넘어 읽지 않습니다: {name}"
    );
    Error::new(message, ADVICE)
}

fn amount(bytes: u64) -> String {
    if bytes < MB { format!("{} KB", bytes / KB) } else { format!("{} MB", bytes / MB) }
}
