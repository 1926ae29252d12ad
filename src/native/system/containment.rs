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
    #[cfg_attr(windows, expect(dead_code, reason = "the executable sets it"))]
    pub stack: Option<u64>,
    /// Whether it is a compiler, a launcher or the like, which starts other programs.
    #[cfg_attr(unix, expect(dead_code, reason = "a process there needs no console"))]
    pub starts_others: bool,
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

/// The first versions of Landlock that cover files, their truncation, TCP and signals.
const FILES: u32 = 1;
const TRUNCATION: u32 = 3;
const NETWORK: u32 = 4;
const SIGNALS: u32 = 6;

/// How much this system can keep a tree from: the version of its Landlock, or 0.
#[derive(Clone, Copy, Debug)]
pub struct Confinement(pub u32);

pub struct Guarantee {
    pub words: Text,
    pub holds: bool,
}

impl Confinement {
    /// What it cannot keep a solution from doing.
    pub fn gap(self) -> Option<Text> {
        Some(match self.0 {
            NETWORK.. => return None,
            TRUNCATION => text!(
                "this kernel's Landlock cannot keep a solution off the network; check only code that you trust",
                "이 커널의 Landlock은 풀이의 네트워크 접속을 막지 못합니다. 믿을 수 있는 코드만 채점하세요"
            ),
            FILES.. => text!(
                "this kernel's Landlock cannot keep a solution off the network, or from emptying your files; check only code that you trust",
                "이 커널의 Landlock은 풀이가 네트워크에 접속하거나 내 파일의 내용을 비우는 것을 막지 못합니다. 믿을 수 있는 코드만 채점하세요"
            ),
            _ => text!(
                "on this system a solution can reach your files and the network; check only code that you trust",
                "이 시스템에서는 풀이가 내 파일과 네트워크에 접근할 수 있습니다. 믿을 수 있는 코드만 채점하세요"
            ),
        })
    }

    pub fn guarantees(self) -> Vec<Guarantee> {
        let all = [
            (
                true,
                text!(
                    "It is stopped at its limits on time, memory and output",
                    "시간, 메모리, 출력 제한"
                ),
            ),
            (
                !cfg!(target_os = "macos"),
                text!(
                    "Every process that it starts is counted, and ends with it",
                    "풀이가 만든 모든 프로세스의 측정과 종료"
                ),
            ),
            (self.0 >= FILES, text!("It cannot read your files", "내 파일 읽기 차단")),
            (
                self.0 >= TRUNCATION,
                text!(
                    "It cannot write over, empty or delete your files",
                    "내 파일 덮어쓰기, 비우기, 삭제 차단"
                ),
            ),
            (self.0 >= NETWORK, text!("It cannot open a TCP connection", "TCP 연결 차단")),
            (self.0 >= SIGNALS, text!("It cannot end other programs", "다른 프로그램 종료 차단")),
        ];
        all.map(|(holds, words)| Guarantee { words, holds }).into()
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Lang;

    #[test]
    fn each_version_of_landlock_promises_only_what_it_covers() {
        for (version, kept, gap) in [
            (0, 0, "reach your files"),
            (2, 1, "emptying your files"),
            (3, 2, "off the network;"),
            (5, 3, ""),
            (6, 4, ""),
        ] {
            let confinement = Confinement(version);
            let promises = &confinement.guarantees()[2..];
            assert_eq!(promises.iter().filter(|promise| promise.holds).count(), kept);
            let said = confinement.gap().unwrap_or_default();
            let said = said.get(Lang::English);
            assert!(said.contains(gap) && said.is_empty() == gap.is_empty(), "{version}");
        }
    }
}
