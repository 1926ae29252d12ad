//! What a process tree is held to, and what it has used.

use std::path::{Path, PathBuf};
use std::time::Duration;

/// What the system itself enforces on a process tree.
pub struct HardLimits<'a> {
    /// A backstop, for when the judge is not there to end the tree.
    pub cpu: Duration,
    /// A backstop as well: the judge ends the tree as soon as it sees it pass its memory limit.
    #[cfg_attr(unix, expect(dead_code, reason = "runtimes reserve far more than they use"))]
    pub memory: u64,
    #[cfg_attr(windows, expect(dead_code, reason = "a job object has no such limit"))]
    pub file_size: u64,
    #[cfg_attr(windows, expect(dead_code, reason = "the executable sets it"))]
    pub stack: Option<u64>,
    /// Whether it is a compiler, a launcher or the like, which starts other programs.
    #[cfg_attr(unix, expect(dead_code, reason = "a process there needs no console"))]
    pub starts_others: bool,
    /// The only files the tree may touch, or `None` if it is not confined.
    #[cfg_attr(target_os = "macos", expect(dead_code, reason = "its command confines it"))]
    pub files: Option<FileAccess<'a>>,
}

/// What a confined tree may touch besides the system's own programs and libraries.
#[derive(Clone, Copy)]
pub struct FileAccess<'a> {
    pub read: &'a [PathBuf],
    pub write: &'a Path,
    pub is_compiler: bool,
}

/// What a tree has used so far.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    pub cpu: Duration,
    /// Peak resident bytes; 0 when the run was too brief to measure.
    pub memory: u64,
    pub processes: usize,
    /// Whether one of them is running or in line for a core, as far as the system tells.
    pub is_runnable: bool,
}
