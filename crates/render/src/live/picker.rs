//! A folder's sources and subfolders, to choose from.

use std::path::{Path, PathBuf};

use askama::Template;

use crate::escape::escaped_name;
use crate::markup::words;

#[derive(Template)]
#[template(path = "live/picker.html")]
pub struct Picker {
    pub folder: PathBuf,
    /// Where people keep their projects.
    pub shortcuts: Vec<PathBuf>,
    pub subfolders: Vec<PathBuf>,
    pub sources: Vec<PathBuf>,
    /// How many more there are of either.
    pub left_out: usize,
}

/// A drive has no last part.
fn name(path: &Path) -> String {
    escaped_name(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy())
}
