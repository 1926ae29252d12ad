//! What a process tree is held to, and what it has used.

use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::base::{Text, text};

/// What the system itself enforces on a process tree.
pub struct HardLimits<'a> {
    /// A backstop, for when the judge is not there to end the tree.
    pub cpu: Duration,
    /// A backstop as well: the judge ends the tree as soon as it sees it pass its memory limit.
    #[cfg_attr(unix, expect(dead_code, reason = "runtimes reserve far more than they use"))]
    pub memory: u64,
    #[cfg_attr(windows, expect(dead_code, reason = "a job object has no such limit"))]
    pub file_size: u64,
    #[cfg_attr(windows, expect(dead_code, reason = "the linker sets it"))]
    pub stack: Option<u64>,
    /// The only files the tree may touch, or `None` for the user's own tools.
    #[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only Landlock confines"))]
    pub files: Option<FileAccess<'a>>,
}

/// What a confined tree may touch besides the system's own programs and libraries.
#[derive(Clone, Copy)]
#[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only Landlock confines"))]
pub struct FileAccess<'a> {
    pub read: &'a [PathBuf],
    pub write: &'a Path,
}

/// How much of its file access this system can hold a tree to.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only Landlock confines"))]
pub enum Confinement {
    FilesAndNetwork,
    Files,
    Absent,
}

impl Confinement {
    /// What it cannot keep a solution from doing.
    pub fn gap(self) -> Option<Text> {
        match self {
            Self::FilesAndNetwork => None,
            Self::Files => Some(text!(
                "this kernel's Landlock cannot keep a solution off the network; check only code that you trust",
                "이 커널의 Landlock은 풀이의 네트워크 접속을 막지 못합니다. 믿을 수 있는 코드만 채점하세요"
            )),
            Self::Absent => Some(text!(
                "without Linux's Landlock, a solution can reach your files and the network; check only code that you trust",
                "Linux의 Landlock이 없어 풀이가 내 파일과 네트워크에 접근할 수 있습니다. 믿을 수 있는 코드만 채점하세요"
            )),
        }
    }
}

/// What a tree has used so far.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    pub cpu: Duration,
    /// Peak resident bytes; 0 when the run was too brief to measure.
    pub memory: u64,
    pub processes: usize,
    /// Whether one of them is known to be running or in line for a core.
    pub is_runnable: bool,
}
