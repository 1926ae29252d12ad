//! What runs a solution: its allowance on each judge, and what the judge needs to know of it.

use judge::{Environment, Limits, Profile, ROOMY_STACK, SlowTool, StartUp};
use kit::MB;
use kit::puzzle::{Allowance, Site};

/// The stack of an interpreter or a virtual machine. It is enough for any recursion that ends, and
/// quick to fill for one that does not.
const MANAGED_STACK: u64 = 64 * MB;

pub struct Runtime {
    /// `None` gives it the limits that a problem states.
    pub allowance: Option<fn(&Site) -> &Allowance>,
    pub stack: Stack,
    /// The stack of the process, where the solution may use this much. `None` leaves the system's.
    pub process_stack: fn(u64) -> Option<u64>,
    /// Memory that is not the solution's.
    pub overhead: u64,
    pub start_up: StartUp,
    /// See [`Environment::is_unchecked`].
    pub is_unchecked: bool,
    /// What it is on a site whose own tool is much faster.
    pub slow_tool: Option<fn(&Site) -> Option<SlowTool>>,
    /// The exit code with which it may have aborted.
    pub abort_code: Option<i32>,
}

/// How much stack a solution gets.
#[derive(Clone, Copy)]
pub enum Stack {
    /// The site's, or else a roomy one.
    Native,
    /// The site's, or else one that is quick to fill.
    VirtualMachine,
    /// Its frames are not the solution's, so a site's small stack is not held against it.
    Interpreter,
}

impl Runtime {
    pub fn limits(&self, problem: &Profile) -> Limits {
        let (time, megabytes) = match self.allowance.map(|of| of(problem.site)) {
            Some(allowance) => {
                (allowance.time(problem.time), allowance.megabytes(problem.megabytes))
            }
            None => (problem.time, problem.megabytes),
        };
        let of_site = problem.site.stack_megabytes.map(|stack| u64::from(stack) * MB);
        let stack = match self.stack {
            Stack::Native => of_site.unwrap_or(ROOMY_STACK),
            Stack::VirtualMachine => of_site.unwrap_or(MANAGED_STACK),
            Stack::Interpreter => MANAGED_STACK,
        };
        Limits { time, memory: u64::from(megabytes) * MB, stack }
    }

    pub fn environment(&self, tool: &str, problem: &Profile, time_factor: f64) -> Environment {
        let limits = self.limits(problem);
        Environment {
            tool: tool.into(),
            limits: Limits { time: limits.time.mul_f64(time_factor), ..limits },
            start_up: self.start_up,
            is_unchecked: self.is_unchecked,
            slow_tool: self.slow_tool.and_then(|on| on(problem.site)),
        }
    }
}
