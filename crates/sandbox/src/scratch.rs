//! The private folders in which everything is built and run.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io, thread};

use judge::{Error, Result};
use kit::text;

use crate::system;
use crate::system::TEMPORARY_VARIABLE;

/// The milliseconds before each try at removing a folder. Windows keeps a file for as long as a
/// process that has just ended, or a virus scanner, still has it open.
const REMOVAL_WAITS: &[u64] = if cfg!(windows) { &[0, 10, 50, 200, 800] } else { &[0, 0] };

/// A folder that is removed when dropped.
pub struct Scratch(PathBuf);

impl Scratch {
    /// In the system's temporary folder.
    pub fn new() -> Result<Self> {
        Self::inside(&system::temporary_folder())
    }

    pub fn inside(parent: &Path) -> Result<Self> {
        let made = tempfile::Builder::new().prefix("gridjudge-").tempdir_in(parent);
        Ok(Self(made.map_err(|cause| error(parent, &cause))?.keep()))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        for wait in REMOVAL_WAITS {
            thread::sleep(Duration::from_millis(*wait));
            if fs::remove_dir_all(&self.0).is_ok() || !self.0.exists() {
                return;
            }
            unlock(&self.0);
        }
    }
}

/// Undoes what a solution has made read-only or unreadable. No link is followed.
fn unlock(root: &Path) {
    let mut unvisited = vec![root.to_owned()];
    while let Some(path) = unvisited.pop() {
        let Ok(entry) = path.symlink_metadata() else { continue };
        // On Unix a file's own permissions do not keep it, and it may be a hard link to the user's.
        if entry.is_dir() || (cfg!(windows) && entry.is_file()) {
            let _ = fs::set_permissions(&path, system::writable(entry.permissions()));
        }
        if entry.is_dir() {
            let inside = fs::read_dir(&path).into_iter().flatten().flatten();
            unvisited.extend(inside.map(|entry| entry.path()));
        }
    }
}

pub fn error(folder: &Path, cause: &io::Error) -> Error {
    let folder = folder.display();
    Error::new(
        text!(
            "cannot use the scratch folder {folder}: {cause}",
            "임시 폴더를 쓸 수 없습니다({folder}): {cause}"
        ),
        text!(
            "free some disk space, or point {TEMPORARY_VARIABLE} at a folder that you can write to",
            "디스크 공간을 비우거나, {TEMPORARY_VARIABLE} 환경 변수를 쓰기 가능한 폴더로 지정하세요"
        ),
    )
}
