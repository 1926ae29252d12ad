//! A built program as the judge's runner.

use std::path::Path;

use super::cores::Sharing;
use super::limits::Runtime;
use super::process::{self, Invocation};
use super::scratch::Scratch;
use super::trace;
use super::watchdog::Quota;
use crate::base::MB;
use crate::judge::{Cancel, Caps, OUTPUT_LIMIT, Result, Run, Runner, Trace};

/// Each run is a new, confined process in a new folder.
#[derive(Clone, Copy)]
pub struct ProcessRunner<'a> {
    pub invocation: &'a Invocation,
    pub runtime: Runtime,
    /// The folder above the runs' own.
    pub scratch: &'a Path,
    /// The source as the user wrote it, to quote from; empty where there is none.
    pub code: &'a str,
}

impl ProcessRunner<'_> {
    pub fn quota(&self, caps: Caps) -> Quota {
        Quota {
            cpu: caps.cpu,
            wall: caps.wall,
            memory: caps.memory + self.runtime.overhead(),
            stack: self.runtime.process_stack(caps.stack),
            // Past the limit, so that too much output can be seen to be too much.
            file_size: OUTPUT_LIMIT + MB,
            sharing: if caps.is_alone { Sharing::Alone } else { Sharing::Shared },
            discarded: caps.discarded,
            keeps_errors: caps.keeps_errors,
        }
    }

    /// See [`process::exchange`].
    pub fn exchange(
        &self,
        input: &str,
        setting: Option<&str>,
        caps: Caps,
        cancel: Cancel,
    ) -> Result<(Run, String)> {
        let folder = Scratch::inside(self.scratch)?;
        process::exchange(
            self.invocation,
            folder.path(),
            (input, setting),
            self.quota(caps),
            cancel,
        )
    }
}

impl Runner for ProcessRunner<'_> {
    fn run(&self, input: &str, caps: Caps, cancel: Cancel) -> Result<Run> {
        Ok(self.exchange(input, None, caps, cancel)?.0)
    }

    fn trace(&self, run: &Run) -> Option<Trace> {
        let trace = trace::read(&run.errors)?;
        let code = trace.line.and_then(|line| self.code.lines().nth(line.checked_sub(1)?));
        Some(Trace { code: code.map(|code| code.trim().into()), ..trace })
    }
}
