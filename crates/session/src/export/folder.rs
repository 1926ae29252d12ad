//! Writing an export's files: all of them, or none.

use std::path::{Path, PathBuf};
use std::{fs, io};

use kit::text;
use render::escaped_path;

use super::plan::{File, some_of};
use crate::failure::Failure;

/// Writes `files` under `folder`, which is made if need be. Files that are there already are
/// replaced only with `force`, and nothing else in the folder is touched.
pub fn write(folder: &Path, files: &[File], force: bool) -> Result<(), Failure> {
    check_the_way(folder, files, force)?;
    let mut journal = Journal::default();
    let Err((path, cause)) = journal.write(folder, files) else { return Ok(()) };
    let name = escaped_path(&path);
    let failure = Failure::io(&text!("cannot write {name}", "{name}에 저장할 수 없습니다"), &cause);
    Err(failure.hint(match journal.undo() {
        Ok(()) => text!(
            "nothing was changed; choose another folder with -o",
            "바뀐 것은 없습니다. -o로 다른 폴더를 고르세요"
        ),
        Err(shelf) => {
            let shelf = escaped_path(&shelf);
            text!(
                "some replaced files could not be put back; take them from {shelf}",
                "덮어쓰던 파일 일부를 되돌리지 못했습니다. {shelf}에서 꺼내세요"
            )
        }
    }))
}

/// The files in the folder `within` of `folder` that are not among `files`, in order.
pub fn strangers(folder: &Path, within: &str, files: &[File]) -> Vec<PathBuf> {
    let within: PathBuf = within.split('/').collect();
    // A folder that cannot be read is reported when it is written to.
    let entries = fs::read_dir(folder.join(&within)).into_iter().flatten().flatten();
    let mut paths: Vec<_> = entries.map(|entry| within.join(entry.file_name())).collect();
    paths.retain(|path| files.iter().all(|file| file.path != *path));
    paths.sort();
    paths
}

fn check_the_way(folder: &Path, files: &[File], force: bool) -> Result<(), Failure> {
    let mut taken = Vec::new();
    for path in files.iter().map(|file| folder.join(&file.path)) {
        // Even --force replaces only a file with a file.
        let mut parents = path.ancestors().skip(1);
        let not_a_folder = parents.find(|parent| is_taken(parent) && !parent.is_dir());
        let message = match not_a_folder.map(escaped_path) {
            Some(name) => text!("{name} is not a folder", "폴더가 아닙니다: {name}"),
            None if path.is_dir() => {
                let name = escaped_path(&path);
                text!(
                    "{name} is a folder, where a file must go",
                    "파일을 쓸 자리에 폴더가 있습니다: {name}"
                )
            }
            None => {
                taken.extend(is_taken(&path).then_some(path));
                continue;
            }
        };
        return Err(Failure::new(message).hint(text!(
            "move it away, or choose another folder with -o",
            "다른 곳으로 옮기거나 -o로 다른 폴더를 고르세요"
        )));
    }
    if force || taken.is_empty() {
        return Ok(());
    }
    let (count, names) = (taken.len(), some_of(&taken));
    let message = if count == 1 {
        text!("{names} is there already", "같은 이름의 파일이 이미 있습니다: {names}")
    } else {
        text!(
            "{count} files are there already: {names}",
            "같은 이름의 파일 {count}개가 이미 있습니다: {names}"
        )
    };
    Err(Failure::new(message).hint(text!(
        "nothing was written; add --force to overwrite, or choose another folder with -o",
        "아무것도 쓰지 않았습니다. 덮어쓰려면 --force를 붙이고, 아니면 -o로 다른 폴더를 고르세요"
    )))
}

/// Unlike `exists`, true of a link that leads nowhere.
pub fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// What has been done to the disk, so that it can be undone.
#[derive(Default)]
struct Journal {
    made_folders: Vec<PathBuf>,
    /// Holds the new files until all are whole, and the old ones until all are replaced.
    shelf: Option<tempfile::TempDir>,
    moves: Vec<(PathBuf, PathBuf)>,
}

type Step = Result<(), (PathBuf, io::Error)>;

impl Journal {
    fn write(&mut self, folder: &Path, files: &[File]) -> Step {
        self.make_folder(folder)?;
        let shelf = tempfile::Builder::new().prefix(".gridjudge-").tempdir_in(folder);
        let shelf = shelf.map_err(|cause| (folder.to_owned(), cause.kind().into()))?;
        let shelf = self.shelf.insert(shelf).path().to_owned();
        let draft = |index: usize| shelf.join(format!("new-{index}"));
        for (index, File { path, contents }) in files.iter().enumerate() {
            fs::write(draft(index), contents).map_err(|cause| (folder.join(path), cause))?;
        }
        for (index, file) in files.iter().enumerate() {
            let path = folder.join(&file.path);
            self.make_folder(path.parent().unwrap_or(folder))?;
            let blame = |cause| (path.clone(), cause);
            if is_taken(&path) {
                // A link is moved, not followed: what it names is not ours to change.
                let name = path.file_name().unwrap_or_default().to_string_lossy();
                self.rename(&path, &shelf.join(format!("old-{index}-{name}"))).map_err(blame)?;
            }
            self.rename(&draft(index), &path).map_err(blame)?;
        }
        Ok(())
    }

    fn make_folder(&mut self, folder: &Path) -> Step {
        let ancestors: Vec<_> = folder.ancestors().collect();
        for path in ancestors.into_iter().rev().filter(|path| !path.as_os_str().is_empty()) {
            if !path.is_dir() {
                fs::create_dir(path).map_err(|cause| (path.to_owned(), cause))?;
                self.made_folders.push(path.to_owned());
            }
        }
        Ok(())
    }

    fn rename(&mut self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)?;
        self.moves.push((from.to_owned(), to.to_owned()));
        Ok(())
    }

    /// On failure, gives the folder that still holds the user's files.
    fn undo(self) -> Result<(), PathBuf> {
        let stuck = self.moves.iter().rev().filter(|(from, to)| fs::rename(to, from).is_err());
        match (stuck.count(), self.shelf) {
            (1.., Some(shelf)) => return Err(shelf.keep()),
            (_, shelf) => drop(shelf),
        }
        for folder in self.made_folders.iter().rev() {
            // It stays if someone else has put a file in it meanwhile.
            let _ = fs::remove_dir(folder);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The last name is longer than any file system takes, so that its turn fails.
    fn doomed_files() -> [File; 3] {
        ["old", "deep/er/new", &"x".repeat(300)].map(|path| File::new(path, "ours"))
    }

    #[test]
    fn a_failure_midway_puts_back_what_was_replaced() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("old"), "theirs").unwrap();
        assert!(write(folder.path(), &doomed_files(), true).is_err());
        assert_eq!(strangers(folder.path(), "", &[]), [PathBuf::from("old")]);
        assert_eq!(fs::read_to_string(folder.path().join("old")).unwrap(), "theirs");
    }

    #[test]
    fn a_failure_midway_removes_the_folders_that_were_made() {
        let parent = tempfile::tempdir().unwrap();
        assert!(write(&parent.path().join("a/b"), &doomed_files(), false).is_err());
        assert!(strangers(parent.path(), "", &[]).is_empty());
    }
}
