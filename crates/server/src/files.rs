//! What a page may list and open: folders, and in them only sources.

use std::path::{Path, PathBuf};

use kit::text;
use render::escaped_path;
use render::live::picker::Picker;
use session::{Failure, Request};
use walkdir::WalkDir;

/// A longer list is of no use to choose from.
const MOST_LISTED: usize = 500;
/// An opened folder is looked through at each save, and a whole disk would take minutes.
const MOST_WATCHED: usize = 20_000;
/// Where the usual IDEs put a project, under the home folder.
const PROJECT_FOLDERS: [&str; 4] =
    ["IdeaProjects", "PycharmProjects", "eclipse-workspace", "source/repos"];

#[derive(Clone)]
pub enum Target {
    /// A source, or a project of which the source that was saved last counts.
    Solution(PathBuf),
    Group(PathBuf),
}

impl Target {
    /// The command line is the user's own word, so a file needs no known extension there.
    pub fn named_at_launch(path: &Path, request: &Request) -> Result<Self, Failure> {
        if !path.is_dir() {
            languages::Submission::Source(path).vet()?;
            return Ok(Self::Solution(whole(path)?));
        }
        let folder = watchable(path)?;
        Ok(if session::is_group_folder(&folder, request) {
            Self::Group(folder)
        } else {
            Self::Solution(folder)
        })
    }
}

/// Explorer's "Copy as path" puts quotes round it.
pub fn whole(typed: &Path) -> Result<PathBuf, Failure> {
    let path = typed.to_str().map_or(typed, |text| Path::new(text.trim().trim_matches('"')));
    path.metadata()
        .and_then(|_| std::path::absolute(path))
        .map_err(|cause| cannot_open(path, &cause))
}

/// Fails unless `path` has a source's name, and leads to a file that has one too.
pub fn source(path: &Path) -> Result<PathBuf, Failure> {
    if is_source(path) {
        return Ok(path.into());
    }
    let (name, endings) = (escaped_path(path), languages::source_endings());
    Err(Failure::new(text!("{name} is not a source file", "소스 파일이 아닙니다: {name}")).hint(
        text!(
            "choose one whose name ends in one of {endings}",
            "확장자가 {endings} 중 하나인 파일을 고르세요"
        ),
    ))
}

fn is_source(path: &Path) -> bool {
    languages::is_source(path)
        && path.canonicalize().is_ok_and(|real| real.is_file() && languages::is_source(&real))
}

pub fn watchable(typed: &Path) -> Result<PathBuf, Failure> {
    let folder = whole(typed)?;
    folder.read_dir().map_err(|cause| cannot_open(&folder, &cause))?;
    let mut entries = WalkDir::new(&folder)
        .into_iter()
        .filter_entry(|it| it.depth() == 0 || !session::is_passed_over(it));
    if entries.nth(MOST_WATCHED).is_none() {
        return Ok(folder);
    }
    let name = escaped_path(&folder);
    Err(Failure::new(text!(
        "{name} holds more than {MOST_WATCHED} files",
        "파일이 {MOST_WATCHED}개가 넘는 폴더입니다: {name}"
    ))
    .hint(text!(
        "choose the folder inside it that has the solutions",
        "그 안에서 풀이가 든 폴더를 고르세요"
    )))
}

/// Only names are read.
pub fn list(folder: &Path) -> Result<Picker, Failure> {
    let entries = folder.read_dir().map_err(|cause| cannot_open(folder, &cause))?.flatten();
    let mut paths: Vec<_> = entries
        .filter(|it| !it.file_name().as_encoded_bytes().starts_with(b"."))
        .map(|it| it.path())
        .collect();
    paths.retain(|path| path.is_dir() || is_source(path));
    paths.sort_by_cached_key(|path| path.to_string_lossy().to_lowercase());
    let left_out = paths.drain(paths.len().min(MOST_LISTED)..).count();
    let (subfolders, sources) = paths.into_iter().partition(|path| path.is_dir());
    Ok(Picker { folder: folder.into(), shortcuts: shortcuts(), subfolders, sources, left_out })
}

fn shortcuts() -> Vec<PathBuf> {
    let home = dirs::home_dir();
    let projects = home.iter().flat_map(|home| PROJECT_FOLDERS.map(|name| home.join(name)));
    let drives = ('C'..='Z').filter(|_| cfg!(windows)).map(|letter| format!("{letter}:\\").into());
    let usual = [home.clone(), dirs::desktop_dir(), dirs::document_dir()].into_iter().flatten();
    let mut all: Vec<_> =
        usual.chain(projects).chain(drives).filter(|path| path.is_dir()).collect();
    all.dedup();
    all
}

fn cannot_open(path: &Path, cause: &std::io::Error) -> Failure {
    let name = escaped_path(path);
    Failure::io(&text!("cannot open {name}", "열 수 없습니다({name})"), cause)
}
