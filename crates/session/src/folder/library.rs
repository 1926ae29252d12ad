//! A folder above many problems, such as a checkout of testcase.ac.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use judge::Result;
use unicode_normalization::UnicodeNormalization;

use super::files::{ProblemFiles, is_problem_folder, number_on_acmicpc};
use super::metadata::Metadata;

/// `testcase/koi/2019/2/high/3` is the deepest that the format has.
const DEEPEST: usize = 6;

pub struct Library {
    pub problems: Vec<Listed>,
}

/// One problem of a library. Its files are read only when they are asked for, since there may be
/// thousands like it.
#[derive(Debug)]
pub struct Listed {
    /// Its folder's name; or its path in the library, if another has that name too.
    pub name: String,
    /// Its number, if it is from acmicpc.net.
    pub number: Option<u32>,
    pub folder: PathBuf,
    title: OnceLock<Option<String>>,
}

impl Library {
    pub fn open(root: &Path) -> Self {
        // The rest of a checkout holds a web site.
        let inner = root.join("testcase");
        let root = if inner.is_dir() && !is_problem_folder(&inner) { &inner } else { root };
        let mut problems = Vec::new();
        collect(
            root,
            root.canonicalize().is_ok_and(|root| root.ends_with("boj")),
            0,
            &mut problems,
        );
        problems.sort_by(|one, other| (&one.name, &one.folder).cmp(&(&other.name, &other.folder)));
        for namesakes in problems.chunk_by_mut(|one, other| one.name == other.name) {
            let is_shared = namesakes.len() > 1;
            for problem in namesakes.iter_mut().filter(|it| is_shared && it.number.is_none()) {
                let path = problem.folder.strip_prefix(root).unwrap_or(&problem.folder);
                problem.name = path.to_string_lossy().replace('\\', "/").nfc().collect();
            }
        }
        Self { problems }
    }
}

impl Listed {
    pub fn title(&self) -> Option<&str> {
        self.title.get_or_init(|| Metadata::of(&self.folder).ok()?.title).as_deref()
    }

    /// Where its statement is, or nothing.
    pub fn link(&self) -> String {
        Metadata::of(&self.folder).map(|metadata| metadata.link).unwrap_or_default()
    }

    pub fn files(&self) -> Result<ProblemFiles> {
        ProblemFiles::in_folder(&self.folder, self.name.clone())
    }
}

/// Every numbered folder in `boj` is a problem, so those need not be opened.
fn collect(above: &Path, is_boj: bool, depth: usize, problems: &mut Vec<Listed>) {
    for entry in fs::read_dir(above).into_iter().flatten().flatten() {
        let (folder, name) =
            (entry.path(), entry.file_name().to_string_lossy().nfc().collect::<String>());
        let number = name.parse().ok().filter(|_| is_boj);
        // A zip from macOS repeats every folder under `__MACOSX`.
        if name.starts_with('.') || name == "__MACOSX" || (number.is_none() && !folder.is_dir()) {
            continue;
        }
        if number.is_some() || is_problem_folder(&folder) {
            let number =
                number.or_else(|| number_on_acmicpc(&folder, &Metadata::of(&folder).ok()?));
            problems.push(Listed { name, number, folder, title: OnceLock::new() });
        } else if depth < DEEPEST && entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            collect(&folder, name == "boj", depth + 1, problems);
        }
    }
}
