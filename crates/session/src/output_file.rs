//! Writing a file whole or not at all, and telling one that must not be written.

use std::io::Write;
use std::path::Path;
use std::{fs, io};

use kit::text;
use render::escaped_path;
use same_file::Handle;

use crate::failure::Failure;

/// Whether `output` is the file `input`, by whatever link. For `-`, that is the file which the shell
/// has opened as standard input.
pub fn is_same(output: &Path, input: &Path) -> bool {
    // Opening a pipe would wait for its writer.
    let open = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok())?;
    open(output).is_some_and(|output| {
        Some(output) == if input == "-" { Handle::stdin().ok() } else { open(input) }
    })
}

/// Whether writing to `path` would replace a source, as it does through a link.
pub fn is_source(path: &Path) -> bool {
    path.canonicalize().is_ok_and(|real| languages::is_source(&real))
}

/// Makes `path` hold `contents`. If that fails, a file that was there stays as it was.
pub fn write_atomically(path: &Path, contents: &[u8]) -> Result<(), Failure> {
    replace(path, contents).map_err(|cause| {
        let name = escaped_path(path);
        Failure::of_write(
            &text!("cannot write {name}", "{name} 파일을 저장할 수 없습니다"),
            &cause,
            text!(
                "choose a file in a folder that exists and that you may write to",
                "폴더가 있는지, 쓰기 권한이 있는지 확인하세요"
            ),
        )
    })
}

fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    // Renaming onto a link would replace the link, not the file that it names.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let old = fs::metadata(&path).ok();
    match &old {
        Some(old) if old.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
        Some(old) if !old.is_file() => return fs::write(path, contents),
        Some(old) if old.permissions().readonly() => {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        _ => {}
    }
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    // Made like any new file, since a temporary one would be private to its owner.
    let mut draft = tempfile::Builder::new()
        .prefix(".gridjudge-")
        .make_in(folder, |path| fs::File::create_new(path))?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file_mut().write_all(contents)?;
    draft.as_file().sync_all()?;
    draft.persist(&path).map(drop).map_err(|failure| failure.error)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_write_leaves_the_old_file_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("replay.html");
        write_atomically(&path, b"first").unwrap();
        write_atomically(&path, b"second").unwrap();
        let mut permissions = fs::metadata(&path).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&path, permissions).unwrap();

        assert!(write_atomically(&path, b"third").is_err());
        assert!(write_atomically(&path.join("below"), b"").is_err());
        assert_eq!(fs::read(&path).unwrap(), b"second");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
