//! The languages, and which of them a file is in.

use std::path::Path;

use judge::Error;
use kit::puzzle::Site;
use kit::{Text, text};
use syntax::{Lexicon, PLAIN};

use crate::language::Language;
use crate::source::SourceCopy;

pub static LANGUAGES: &[&Language] = &[
    &crate::c::C,
    &crate::c::CPP,
    &crate::java::JAVA,
    &crate::python::PYTHON,
    &crate::rust::RUST,
    &crate::javascript::JAVASCRIPT,
    &crate::kotlin::KOTLIN,
];

/// Why a source with no [`instrument`](Language::instrument) is not searched.
pub const NOT_EDITABLE: Text = Text::new(
    "only Python, Java, C and C++ can be edited",
    "Python, Java, C, C++ 소스만 고쳐 볼 수 있습니다",
);

impl Language {
    pub fn of(path: &Path) -> Option<&'static Language> {
        let extension = path.extension()?.to_str()?.to_lowercase();
        LANGUAGES.iter().copied().find(|language| language.extensions.contains(&extension.as_str()))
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
            SourceCopy::new(code, language.lexicon, &Site::PLAIN).has(language.signature)
        };
        let mut fitting = LANGUAGES.iter().copied().filter(|one| one.is_guessed).filter(fits);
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

/// How `code`, which is the text of the file at `path`, is coloured: its lexicon and its keywords.
pub fn spelling(path: &Path, code: &str) -> (&'static Lexicon, &'static str) {
    Language::of_source(path, code).map_or((&PLAIN, ""), |it| (it.lexicon, it.keywords))
}

/// That of the only language which `code` can be a whole solution in.
pub fn guess_extension(code: &str) -> Option<&'static str> {
    Some(Language::of_source(Path::new(""), code)?.extensions[0])
}

/// The name and the usual extension of each language.
pub fn names() -> impl Iterator<Item = [&'static str; 2]> {
    LANGUAGES.iter().map(|language| [language.toolchain.language, language.extensions[0]])
}

/// `code` as each language adapts it, for the fuzzer.
pub fn adapted(code: &str, site: &'static Site) -> impl Iterator<Item = String> {
    LANGUAGES.iter().map(move |language| {
        let copy = language.adapted(code, site);
        // These read the source too, and must not panic either.
        drop((language.needed(&copy), language.offered(&copy), copy.pasted_input()));
        copy.code().into()
    })
}

/// Each language's usual extension, for people.
pub fn source_endings() -> String {
    let endings = LANGUAGES.iter().map(|language| format!(".{}", language.extensions[0]));
    endings.collect::<Vec<_>>().join(" ")
}
