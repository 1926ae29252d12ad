//! A file's path as VS Code spells it. CPH hashes that, so it must match to the letter.

use std::path;
use std::path::{Component, Path, PathBuf};

use kit::text;
use render::escaped_path;
use unicode_normalization::UnicodeNormalization;

use crate::failure::Failure;

/// The whole path of `name` in `folder`: with links resolved, and as typed if that differs. VS
/// Code keeps whichever the user opened.
pub fn spellings(folder: &Path, name: &str) -> Result<Vec<String>, Failure> {
    let typed = path::absolute(folder).ok();
    let typed = typed.filter(|path| path.components().all(|part| part != Component::ParentDir));
    let mut spellings = Vec::new();
    for folder in [resolved(folder)].into_iter().chain(typed) {
        let path = unicode(&folder.join(name).components().collect::<PathBuf>())?;
        spellings.push(if cfg!(windows) {
            windows_spelling(&path)
        } else if cfg!(target_os = "macos") {
            composed(&path)
        } else {
            path
        });
    }
    spellings.dedup();
    Ok(spellings)
}

/// The whole path of `folder` with no links in it. Its last parts need not exist yet.
pub fn resolved(folder: &Path) -> PathBuf {
    let whole = path::absolute(folder).unwrap_or_else(|_| folder.to_owned());
    whole.components().fold(PathBuf::new(), |mut path, part| {
        match part {
            Component::ParentDir => drop(path.pop()),
            _ => path.push(part),
        }
        // A bare `C:` would resolve to that drive's working folder.
        if path.has_root() { path.canonicalize().unwrap_or(path) } else { path }
    })
}

/// `path` as text, which is all that VS Code can open.
pub fn unicode(path: &Path) -> Result<String, Failure> {
    path.to_str().map(Into::into).ok_or_else(|| {
        let path = escaped_path(path);
        let message = text!("the path {path} is not valid text", "글자가 깨진 경로입니다: {path}");
        Failure::new(message).hint(text!(
            "rename it, since VS Code cannot open it either",
            "VS Code도 열 수 없으니 이름을 바꾸세요"
        ))
    })
}

/// With Hangul in whole syllables. macOS stores it letter by letter, and VS Code joins it again.
pub fn composed(name: &str) -> String {
    name.nfc().collect()
}

/// Without the `\\?\` of a resolved path, and with the drive in lower case.
fn windows_spelling(path: &str) -> String {
    let mut path = match path.strip_prefix(r"\\?\UNC\") {
        Some(share) => format!(r"\\{share}"),
        None => path.strip_prefix(r"\\?\").unwrap_or(path).to_owned(),
    };
    if path.get(1..2) == Some(":") {
        path[..1].make_ascii_lowercase();
    }
    path
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_windows_path_is_spelled_as_vs_code_does() {
        assert_eq!(windows_spelling(r"C:\Users\민수\A.cpp"), r"c:\Users\민수\A.cpp");
        assert_eq!(windows_spelling(r"\\?\D:\Study\a.py"), r"d:\Study\a.py");
        assert_eq!(windows_spelling(r"\\?\UNC\lab\Share\a.py"), r"\\lab\Share\a.py");
    }

    #[test]
    fn hangul_from_a_mac_is_joined_into_syllables() {
        assert_eq!(composed("\u{1111}\u{1175}\u{11ab}\u{1107}\u{1169}\u{11af}.py"), "핀볼.py");
    }
}
