//! A solution as the judge sees it: something that runs, and can be built again another way.

use std::time::Duration;

use super::error::Result;
use super::run::{Caps, Run, Trace};
use super::warning::WarningId;
use crate::tuning::{WALL_MARGIN, WALL_SHARE};

#[derive(Clone, Copy)]
pub struct Solution<'a> {
    pub runner: &'a dyn Runner,
    pub rebuilder: &'a dyn Rebuilder,
    pub environment: &'a Environment,
}

pub trait Runner: Sync {
    /// One run on `input`. It ends early, with [`Error::Cancelled`](super::Error::Cancelled), once
    /// `cancel` says so.
    fn run(&self, input: &str, caps: Caps, cancel: Cancel) -> Result<Run>;

    /// What one of its runs said about its own failure.
    fn trace(&self, run: &Run) -> Option<Trace>;
}

/// Whether a run's result is no longer needed. A runner asks every few milliseconds.
pub type Cancel<'a> = &'a (dyn Fn() -> bool + Sync);

/// For a run that is needed whatever happens.
pub const NEVER: Cancel = &|| false;

pub trait Rebuilder: Sync {
    /// A runner for that build of the source, or `None` if there is no such build. It may have to
    /// wait for a compiler.
    fn rebuild(&self, variant: Variant) -> Option<Box<dyn Runner + '_>>;

    /// The line of the source where a string holds what looks like an input.
    fn pasted_input(&self) -> Option<usize> {
        None
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Variant {
    /// It reports undefined behaviour.
    Sanitized,
    /// One process takes input after input. It is quick, but need not behave as a fresh one does,
    /// and its costs are only good for telling a hang. There may be several harnesses, numbered from
    /// 0: each is slower than the one before, and more like a fresh process.
    Warm(usize),
    /// It ends, with a trace that says so, if a loop is shown to repeat itself.
    LoopChecked,
}

/// All that the judge knows of a solution's language.
#[derive(Clone, Debug)]
pub struct Environment {
    /// What built or runs it, for people: "PyPy 3.9".
    pub tool: String,
    pub limits: Limits,
    pub start_up: StartUp,
    /// It runs on the bare machine: an index out of bounds may go unnoticed, and a stack overflow
    /// looks like any other bad access.
    pub is_unchecked: bool,
    pub slow_tool: Option<SlowTool>,
}

/// A tool that stands in for the real judge's, which is much faster.
#[derive(Clone, Copy, Debug)]
pub struct SlowTool {
    /// Of the warning that running out of time earns.
    pub id: WarningId,
    pub name: &'static str,
    /// The real judge's, and where to get it.
    pub faster: &'static str,
    pub website: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    /// CPU time for one input file.
    pub time: Duration,
    pub memory: u64,
    pub stack: u64,
}

impl Limits {
    /// See [`Caps::wall`].
    pub fn wall(self) -> Duration {
        self.time.mul_f64(WALL_SHARE) + WALL_MARGIN
    }

    /// The caps of a run that has all of them.
    pub fn caps(self) -> Caps {
        let Self { time, memory, stack } = self;
        Caps {
            cpu: time,
            wall: self.wall(),
            memory,
            stack,
            is_alone: false,
            discarded: None,
            keeps_errors: false,
        }
    }
}

/// What it costs to start a program that does nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StartUp {
    /// A compiled program.
    Instant,
    /// An interpreter.
    Quick,
    /// A virtual machine.
    Slow,
}
