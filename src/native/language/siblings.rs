//! A solution in several files, as an IDE makes them.

use std::path::{Path, PathBuf};

use super::definition::Language;
use crate::native::source::{self, Sibling, SourceCopy};
use crate::puzzle::Site;

/// More files than this are a project, and not a solution with a few helpers.
const MOST_SIBLINGS: usize = 32;

impl Language {
    /// The files beside `path` that `copy` names, and those that they name in turn.
    pub fn siblings(&self, path: &Path, copy: &SourceCopy) -> Vec<Sibling> {
        let (mut wanted, mut found) = ((self.needs)(copy), Vec::<Sibling>::new());
        while let Some(name) = wanted.pop().filter(|_| found.len() < MOST_SIBLINGS) {
            let file = path.with_file_name(&name);
            // The solution's copy is called `main`. A link could bring any file into a report.
            let is_taken = file == path
                || file.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case("main"))
                || found.iter().any(|sibling| sibling.name == name);
            if is_taken || !file.symlink_metadata().is_ok_and(|file| file.is_file()) {
                continue;
            }
            let Ok(code) = source::read(&file) else { continue };
            let own = self.mended(&code, copy.site);
            wanted.extend((self.needs)(&own));
            found.push(Sibling { name, code: own.code().into() });
        }
        found.sort_by(|one, other| one.name.cmp(&other.name));
        found
    }
}

/// What a source file is, as far as can be told without building it.
pub struct Outline {
    /// It could be run by itself.
    pub is_whole: bool,
    /// The files beside it that it may need.
    pub siblings: Vec<PathBuf>,
}

impl Outline {
    /// `None` for a file that is in none of our languages, or cannot be read.
    pub fn of(path: &Path) -> Option<Self> {
        let may_be_source = Language::of(path).is_some() || Language::is_unnamed(path);
        // Opening a pipe would wait for its writer.
        let code = (may_be_source && path.is_file()).then(|| source::read(path).ok())??;
        let language = Language::of_source(path, &code)?;
        let copy = SourceCopy::new(&code, language.syntax, &Site::PLAIN);
        let siblings = language.siblings(path, &copy);
        let siblings = siblings.iter().map(|sibling| path.with_file_name(&sibling.name)).collect();
        Some(Self { is_whole: copy.has(language.signature), siblings })
    }
}
