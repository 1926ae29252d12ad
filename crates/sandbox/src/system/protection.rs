//! What confinement keeps a solution from, and how to say so.

use kit::{Text, text};

use super::for_this_system;

/// Each field is something that a confined program cannot do outside its folder.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Protection {
    pub reading: bool,
    pub writing: bool,
    /// Emptying a file without opening it.
    pub truncation: bool,
    pub network: bool,
    pub signals: bool,
}

pub struct Guarantee {
    pub words: Text,
    pub holds: bool,
}

impl Protection {
    #[cfg(any(test, windows))]
    pub(super) const OF_LOW_INTEGRITY: Self =
        Self { reading: false, writing: true, truncation: true, network: false, signals: false };

    #[cfg(any(test, target_os = "macos"))]
    pub(super) const OF_SANDBOX_EXEC: Self =
        Self { reading: true, writing: true, truncation: true, network: true, signals: false };

    /// A kernel without Landlock has version 0.
    #[cfg(any(test, target_os = "linux"))]
    pub(super) fn of_landlock(version: u32) -> Self {
        Self {
            reading: version >= 1,
            writing: version >= 1,
            truncation: version >= 3,
            network: version >= 4,
            signals: version >= 6,
        }
    }

    /// What it cannot keep a solution from doing.
    pub fn gap(self) -> Option<Text> {
        Some(match self {
            Self { writing: false, .. } => text!(
                "on this system a solution can reach your files and the network; check only code that you trust",
                "이 시스템에서는 풀이가 내 파일과 네트워크에 접근할 수 있습니다. 믿을 수 있는 코드만 채점하세요"
            ),
            Self { reading: false, network: false, .. } => text!(
                "on this system a solution can read your files and use the network; check only code that you trust",
                "이 시스템에서는 풀이가 내 파일을 읽고 네트워크에 접속할 수 있습니다. 믿을 수 있는 코드만 채점하세요"
            ),
            Self { reading: false, .. } => text!(
                "on this system a solution can read your files; check only code that you trust",
                "이 시스템에서는 풀이가 내 파일을 읽을 수 있습니다. 믿을 수 있는 코드만 채점하세요"
            ),
            Self { truncation: false, .. } => text!(
                "this kernel's Landlock cannot keep a solution off the network, or from emptying your files; check only code that you trust",
                "이 커널의 Landlock은 풀이가 네트워크에 접속하거나 내 파일의 내용을 비우는 것을 막지 못합니다. 믿을 수 있는 코드만 채점하세요"
            ),
            Self { network: false, .. } => text!(
                "this kernel's Landlock cannot keep a solution off the network; check only code that you trust",
                "이 커널의 Landlock은 풀이의 네트워크 접속을 막지 못합니다. 믿을 수 있는 코드만 채점하세요"
            ),
            _ => return None,
        })
    }

    /// Each thing that containment may promise, and whether it holds.
    pub fn guarantees(self) -> Vec<Guarantee> {
        let any_file = text!("It cannot read your files", "내 파일 읽기 차단");
        let home =
            text!("It cannot read the files in your home folder", "홈 폴더의 파일 읽기 차단");
        let any_drive = text!(
            "It cannot write over, empty or delete your files",
            "내 파일 덮어쓰기, 비우기, 삭제 차단"
        );
        // Only these keep the labels that Windows goes by.
        let own_drives = text!(
            "It cannot write over, empty or delete your files on a local NTFS drive",
            "로컬 NTFS 드라이브의 내 파일 덮어쓰기, 비우기, 삭제 차단"
        );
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
            (self.reading, for_this_system(&any_file, &home, &any_file).clone()),
            (
                self.writing && self.truncation,
                for_this_system(&any_drive, &any_drive, &own_drives).clone(),
            ),
            (self.network, text!("It cannot open a TCP connection", "TCP 연결 차단")),
            (self.signals, text!("It cannot end other programs", "다른 프로그램 종료 차단")),
        ];
        all.map(|(holds, words)| Guarantee { words, holds }).into()
    }
}

#[cfg(test)]
mod tests {
    use kit::Lang;

    use super::*;

    #[test]
    fn each_means_promises_only_what_it_covers() {
        for (protection, kept, gap) in [
            (Protection::of_landlock(0), 0, "reach your files"),
            (Protection::of_landlock(2), 1, "emptying your files"),
            (Protection::of_landlock(3), 2, "off the network;"),
            (Protection::of_landlock(5), 3, ""),
            (Protection::of_landlock(6), 4, ""),
            (Protection::OF_LOW_INTEGRITY, 1, "read your files and use the network"),
            (Protection::OF_SANDBOX_EXEC, 3, ""),
            (Protection { reading: false, ..Protection::OF_SANDBOX_EXEC }, 2, "read your files;"),
        ] {
            let promises = &protection.guarantees()[2..];
            assert_eq!(promises.iter().filter(|promise| promise.holds).count(), kept);
            let said = protection.gap().unwrap_or_default();
            let said = said.get(Lang::English);
            assert!(said.contains(gap) && said.is_empty() == gap.is_empty(), "{protection:?}");
        }
    }
}
