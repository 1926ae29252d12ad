//! A built program as the judge's runner.

use std::path::Path;

use super::cores::Sharing;
use super::language::Program;
use super::process::{self, Quota};
use super::{scratch, trace};
use crate::base::MB;
use crate::judge::{Cancel, Caps, OUTPUT_LIMIT, Result, Run, Runner, Trace};

/// Each run is a new, confined process in a new folder.
#[derive(Clone, Copy)]
pub struct ProcessRunner<'a> {
    pub program: &'a Program,
    /// The folder above the runs' own.
    pub scratch: &'a Path,
    /// The source as the user wrote it, to quote from; empty where there is none.
    pub code: &'a str,
}

impl Runner for ProcessRunner<'_> {
    fn run(&self, input: &str, caps: Caps, cancel: Cancel) -> Result<Run> {
        let runtime = self.program.runtime;
        let quota = Quota {
            cpu: caps.cpu,
            wall: caps.wall,
            memory: caps.memory + runtime.overhead(),
            stack: (!runtime.limits_itself()).then_some(caps.stack),
            // Past the limit, so that too much output can be seen to be too much.
            file_size: OUTPUT_LIMIT + MB,
            sharing: if caps.is_alone { Sharing::Alone } else { Sharing::Shared },
        };
        let folder = tempfile::tempdir_in(self.scratch)
            .map_err(|cause| scratch::error(self.scratch, &cause))?;
        process::run(&self.program.invocation, folder.path(), input, quota, cancel)
    }

    fn trace(&self, run: &Run) -> Option<Trace> {
        let trace = trace::read(&run.errors)?;
        let code = trace.line.and_then(|line| self.code.lines().nth(line.checked_sub(1)?));
        Some(Trace { code: code.map(|code| code.trim().into()), ..trace })
    }
}
