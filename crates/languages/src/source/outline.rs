//! A first look at a source file, for sorting the files of a folder.

use std::path::{Path, PathBuf};

use kit::puzzle::Site;

use super::copy::SourceCopy;
use super::file::read;
use crate::language::Language;

/// What a source file is, as far as can be told without building it.
pub struct Outline {
    /// It could be run by itself.
    pub is_whole: bool,
    /// It declares the class that it is named after, and that is not one which a judge would run.
    pub is_helper_class: bool,
    /// The files beside it that it may need.
    pub siblings: Vec<PathBuf>,
    /// The comments at its top, where people say which problem it solves.
    pub opening: String,
}

impl Outline {
    /// `None` for a file that is in none of our languages, or cannot be read.
    pub fn of(path: &Path) -> Option<Self> {
        let may_be_source = Language::of(path).is_some() || Language::is_unnamed(path);
        // Opening a pipe would wait for its writer.
        let code = (may_be_source && path.is_file()).then(|| read(path).ok())??;
        let language = Language::of_source(path, &code)?;
        let copy = SourceCopy::new(&code, language.lexicon, &Site::PLAIN);
        let siblings = language.siblings(path, &copy);
        let siblings = siblings.iter().map(|sibling| path.with_file_name(&sibling.name)).collect();
        let entry_points = language.offers.map_or(&[][..], |offers| offers.entry_points);
        let is_helper_class = language.offered(&copy).iter().any(|name| {
            path.file_stem().is_some_and(|stem| stem == name.as_str())
                && !entry_points.iter().any(|judges| name.starts_with(judges))
                && !copy.has(r"\bmain\b")
        });
        let (is_whole, opening) =
            (copy.has(language.signature), copy.opening_comments(language.preamble));
        Some(Self { is_whole, is_helper_class, siblings, opening })
    }
}
