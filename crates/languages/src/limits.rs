//! What each judge allows each language, and what the judge needs to know of how that runs.

use std::time::Duration;

use judge::{Environment, Limits, Profile, ROOMY_STACK, SlowTool, StartUp};
use kit::MB;
use kit::puzzle::Site;

/// The stack of an interpreter or a JVM. It is enough for any recursion that ends, and quick to fill
/// for one that does not. An interpreter's frames are not the solution's, so a site's small stack is
/// not held against it.
const MANAGED_STACK: u64 = 64 * MB;
/// What a JVM or Node.js takes beside its heap: code, threads and that stack.
const RUNTIME_MEMORY: u64 = 160 * MB;
const NODE_OWN_STACK: u64 = 8 * MB;
const WITHOUT_PYPY: SlowTool =
    SlowTool { id: "slow_without_pypy", name: "CPython", faster: "PyPy", website: "pypy.org" };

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
    /// The stack of the process, where the solution may use `stack`. A JVM runs it on a thread
    /// that it makes itself. Node.js keeps count itself, and needs room to report an overflow.
    pub fn process_stack(self, stack: u64) -> Option<u64> {
        match self {
            Self::Jvm => None,
            Self::Node => Some(stack + NODE_OWN_STACK),
            _ => Some(stack),
        }
    }

    /// Memory that is not the solution's.
    pub fn overhead(self) -> u64 {
        if matches!(self, Self::Jvm | Self::Node) { RUNTIME_MEMORY } else { 0 }
    }

    pub fn limits(self, problem: &Profile) -> Limits {
        let (time, megabytes) = allowance(problem.site, self, problem.time, problem.megabytes);
        let stack = match (problem.site.stack_megabytes, self) {
            (Some(stack), Self::Native | Self::Jvm) => u64::from(stack) * MB,
            (None, Self::Native) => ROOMY_STACK,
            _ => MANAGED_STACK,
        };
        Limits { time, memory: u64::from(megabytes) * MB, stack }
    }

    pub fn environment(self, tool: &str, problem: &Profile, time_factor: f64) -> Environment {
        let limits = self.limits(problem);
        let stands_in_for_pypy = self == Self::CPython && problem.site.has_only_pypy;
        Environment {
            tool: tool.into(),
            limits: Limits { time: limits.time.mul_f64(time_factor), ..limits },
            start_up: match self {
                Self::Native => StartUp::Instant,
                Self::CPython | Self::PyPy | Self::Node | Self::Unknown => StartUp::Quick,
                Self::Jvm => StartUp::Slow,
            },
            is_unchecked: self == Self::Native,
            slow_tool: stands_in_for_pypy.then_some(WITHOUT_PYPY),
        }
    }
}

fn allowance(site: &Site, runtime: Runtime, time: Duration, megabytes: u32) -> (Duration, u32) {
    let allowance = match runtime {
        Runtime::Native | Runtime::Unknown => return (time, megabytes),
        Runtime::Jvm => &site.jvm,
        Runtime::CPython => &site.cpython,
        Runtime::PyPy => &site.pypy,
        Runtime::Node => &site.node,
    };
    (allowance.time(time), allowance.megabytes(megabytes))
}

#[cfg(test)]
mod tests {
    use judge::{BuiltIn, Problem};
    use problems::catalogue;

    use super::*;

    #[test]
    fn each_judge_has_its_own_allowances() {
        let allowance = |site, runtime, seconds, megabytes| {
            let (time, memory) = allowance(site, runtime, Duration::from_secs(seconds), megabytes);
            (time.as_secs(), memory)
        };
        assert_eq!(allowance(&Site::ACMICPC, Runtime::Native, 1, 512), (1, 512));
        assert_eq!(allowance(&Site::ACMICPC, Runtime::Jvm, 1, 512), (3, 1040));
        assert_eq!(allowance(&Site::ACMICPC, Runtime::CPython, 1, 512), (5, 1056));
        assert_eq!(allowance(&Site::ACMICPC, Runtime::PyPy, 1, 512), (5, 1152));
        assert_eq!(allowance(&Site::SWEA, Runtime::Jvm, 3, 256), (3, 256));
        assert_eq!(allowance(&Site::SWEA, Runtime::PyPy, 3, 256), (15, 256));
    }

    #[test]
    fn only_cpython_on_a_site_with_pypy_is_excused_its_slowness() {
        let excuse = |id, runtime: Runtime| {
            let problem = BuiltIn::new(catalogue::find(id).unwrap());
            Some(runtime.environment("", problem.profile(), 1.0).slow_tool?.id)
        };
        assert_eq!(excuse("film", Runtime::CPython), Some("slow_without_pypy"));
        assert_eq!([excuse("film", Runtime::PyPy), excuse("fishing", Runtime::CPython)], [None; 2]);
    }
}
