//! An export before it is written: its files, and what to tell the user.

use std::path::PathBuf;

use kit::{Text, text};
use render::escaped_path;

/// A file to write.
pub struct File {
    /// Within the export's folder.
    pub path: PathBuf,
    pub contents: String,
}

impl File {
    /// `path` has `/` between its parts on every system.
    pub(super) fn new(path: &str, contents: impl Into<String>) -> Self {
        Self { path: path.split('/').collect(), contents: contents.into() }
    }
}

/// An export that has not been written yet.
pub struct Plan {
    pub files: Vec<File>,
    /// How many tests they hold, the sample included.
    pub tests: usize,
    /// What would keep the other tool from working as expected.
    pub cautions: Vec<Caution>,
    /// How to use the files.
    pub next_steps: Vec<Text>,
}

/// A warning, and what to do about it.
pub struct Caution {
    pub message: Text,
    pub hint: Text,
}

impl Caution {
    /// For tests that are in the folder already, if there are any. They may be the user's own, or
    /// be left from an export of another problem.
    pub(super) fn other_tests(paths: &[PathBuf]) -> Option<Self> {
        let names = some_of(paths);
        (!paths.is_empty()).then(|| Self {
            message: text!(
                "the folder holds other tests, which will be run too: {names}",
                "폴더에 있던 다른 테스트도 함께 실행됩니다: {names}"
            ),
            hint: text!(
                "delete any that are not for this problem",
                "이 문제의 테스트가 아니라면 지우세요"
            ),
        })
    }
}

/// The first few of `paths`, for a message.
pub(super) fn some_of(paths: &[PathBuf]) -> String {
    const SHOWN: usize = 3;
    let names = paths.iter().take(SHOWN).map(|path| escaped_path(path));
    names.chain((paths.len() > SHOWN).then(|| "…".into())).collect::<Vec<_>>().join(", ")
}

pub(super) fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}
