//! The languages, and which of them a file is in.

use std::path::Path;

use judge::Error;
use kit::puzzle::Site;
use kit::text;

use super::definition::Language;
use super::{c, javascript, jvm, python, rust};
use crate::source::{SourceCopy, pattern};

pub const LANGUAGES: &[Language] =
    &[c::C, c::CPP, jvm::JAVA, python::PYTHON, rust::RUST, javascript::JAVASCRIPT, jvm::KOTLIN];

impl Language {
    pub fn of(path: &Path) -> Option<&'static Language> {
        let extension = path.extension()?.to_str()?.to_lowercase();
        LANGUAGES.iter().find(|language| language.extensions.contains(&extension.as_str()))
    }

    /// Whether the name says nothing of a language, as `solution` and `17143. 낚시왕` do not.
    pub fn is_unnamed(path: &Path) -> bool {
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        !extension.starts_with(|first: char| first.is_ascii_alphabetic())
    }

    /// By the file's extension; or by its `code`, if it has none and only one language fits.
    pub fn of_source(path: &Path, code: &str) -> Option<&'static Language> {
        if !Self::is_unnamed(path) {
            return Self::of(path);
        }
        let fits = |language: &&Language| {
            SourceCopy::new(code, language.syntax, &Site::PLAIN).has(language.signature)
        };
        // Nearly all C that is written for a judge is C++ too, and cannot be told from it.
        let mut fitting =
            LANGUAGES.iter().filter(|one| one.extensions != c::C.extensions).filter(fits);
        fitting.next().filter(|_| fitting.next().is_none())
    }

    pub fn unknown(path: &Path) -> Error {
        let (name, known) = (path.display(), source_endings());
        Error::new(
            text!(
                "cannot tell the language of {name} from its name",
                "파일 이름으로 언어를 알 수 없습니다: {name}"
            ),
            text!(
                "end the name in one of {known}, or say how to run it, as in --cmd \"ruby {{}}\"",
                "확장자를 {known} 중 하나로 바꾸거나, --cmd \"ruby {{}}\"처럼 실행 방법을 알려 주세요"
            ),
        )
    }
}

/// Whether the file's name is that of a source in one of our languages.
pub fn is_source(path: &Path) -> bool {
    Language::of(path).is_some()
}

/// What the mender of each language makes of `code`, for the fuzzer.
pub fn mended(code: &str, site: &'static Site) -> impl Iterator<Item = String> {
    LANGUAGES.iter().map(move |language| {
        let copy = language.mended(code, site);
        // These read the source too, and must not panic either.
        drop(((language.needs)(&copy), language.offered(&copy), copy.pasted_input()));
        copy.code().into()
    })
}

/// Each language's usual extension, for people.
pub fn source_endings() -> String {
    let endings = LANGUAGES.iter().map(|language| format!(".{}", language.extensions[0]));
    endings.collect::<Vec<_>>().join(" ")
}

/// A compiler's or a traceback's words, with the user's file named in place of our copy.
pub fn naming(said: &str, path: &Path) -> String {
    let copy =
        pattern(r#"(?:[^\s"(]*[/\\]build[/\\])?\b[mM]ain\.(?:cpp|c|java|kt|py|rs|[cm]js)\b"#);
    copy.replace_all(said, regex_lite::NoExpand(&path.display().to_string())).into()
}
