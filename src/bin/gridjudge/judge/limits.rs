//! What each judge allows each language.

use std::time::Duration;

use gridjudge::internal::{Info, Site};

use super::process::MB;

/// The stack where only the memory limit bounds it.
pub const ROOMY_STACK: u64 = 200 * MB;

/// What runs a solution. Allowances and start-up costs follow from it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Runtime {
    Native,
    Jvm,
    CPython,
    PyPy,
    Node,
    /// A command in a language that we do not know.
    Unknown,
}

impl Runtime {
    /// About the CPU time of a program that does nothing. Only a first guess: runs are measured.
    pub fn start_up(self) -> Duration {
        Duration::from_millis(match self {
            Self::Native => 5,
            Self::CPython | Self::PyPy | Self::Node | Self::Unknown => 40,
            Self::Jvm => 150,
        })
    }

    /// Memory that is not the solution's, in a runtime that caps its own heap at the limit.
    pub fn overhead(self) -> u64 {
        if matches!(self, Self::Jvm | Self::Node) { 160 * MB } else { 0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    /// CPU time for one input file.
    pub time: Duration,
    pub memory: u64,
    pub stack: u64,
}

impl Limits {
    pub fn new(info: &Info, runtime: Runtime, time_factor: f64) -> Self {
        let (seconds, megabytes) = allowance(info.site, runtime, info.seconds, info.megabytes);
        let stack = match (info.site.stack_megabytes, runtime) {
            (Some(stack), Runtime::Native | Runtime::Jvm) => u64::from(stack) * MB,
            (_, Runtime::Native) => ROOMY_STACK,
            // Enough for any recursion that ends, and quick to fill for one that does not. An
            // interpreter's frames are not the solution's, so SWEA's 1 MB is not held against it.
            _ => 64 * MB,
        };
        let time = Duration::from_secs(seconds.into()).mul_f64(time_factor);
        Self { time, memory: u64::from(megabytes) * MB, stack }
    }
}

fn allowance(site: &Site, runtime: Runtime, seconds: u32, megabytes: u32) -> (u32, u32) {
    let allowance = match runtime {
        Runtime::Native | Runtime::Unknown => return (seconds, megabytes),
        Runtime::Jvm => &site.jvm,
        Runtime::CPython => &site.cpython,
        Runtime::PyPy => &site.pypy,
        Runtime::Node => &site.node,
    };
    (allowance.seconds(seconds), allowance.megabytes(megabytes))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_judge_has_its_own_allowances() {
        assert_eq!(allowance(&Site::ACMICPC, Runtime::Native, 1, 512), (1, 512));
        assert_eq!(allowance(&Site::ACMICPC, Runtime::Jvm, 1, 512), (3, 1040));
        assert_eq!(allowance(&Site::ACMICPC, Runtime::CPython, 1, 512), (5, 1056));
        assert_eq!(allowance(&Site::ACMICPC, Runtime::PyPy, 1, 512), (5, 1152));
        assert_eq!(allowance(&Site::SWEA, Runtime::Jvm, 3, 256), (3, 256));
        assert_eq!(allowance(&Site::SWEA, Runtime::PyPy, 3, 256), (15, 256));
    }
}
