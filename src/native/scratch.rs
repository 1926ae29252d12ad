//! The private folders in which everything is built and run.

use std::io;
use std::path::Path;

use tempfile::TempDir;

use super::system;
use crate::base::text;
use crate::judge::{Error, Result};

/// A new folder that is removed when dropped.
pub fn folder() -> Result<TempDir> {
    let parent = system::real_path(&std::env::temp_dir());
    let made = tempfile::Builder::new().prefix("gridjudge-").tempdir_in(&parent);
    made.map_err(|cause| error(&parent, &cause))
}

pub fn error(folder: &Path, cause: &io::Error) -> Error {
    let folder = folder.display();
    Error::new(
        text!(
            "cannot use the scratch folder {folder}: {cause}",
            "임시 폴더를 쓸 수 없습니다({folder}): {cause}"
        ),
        text!(
            "free some disk space, or point TMPDIR (TEMP on Windows) at a folder that you can write to",
            "디스크 공간을 비우거나, TMPDIR(Windows에서는 TEMP)을 쓰기 가능한 폴더로 지정하세요"
        ),
    )
}
