//! A built program as the judge's runner.

use std::path::Path;

use judge::{
    Cancel, CancelToken, Caps, Crash, Ending, Exit, OUTPUT_LIMIT, Result, Run, Runner, Trace,
};
use kit::MB;
use sandbox::cores::Sharing;
use sandbox::process::{Cancellation, Invocation};
use sandbox::scratch::Scratch;
use sandbox::watchdog::Quota;
use sandbox::{process, scratch, system};

use crate::limits::Runtime;
use crate::trace;

/// How `abort` ends under MinGW. So does `return 3`.
const MINGW_ABORT: Ending = Ending::Exited(Exit::Code(3));

/// Each run is a new, confined process in a new folder.
#[derive(Clone, Copy)]
pub struct ProcessRunner<'a> {
    pub invocation: &'a Invocation,
    pub runtime: Runtime,
    /// The folder above the runs' own.
    pub scratch: &'a Path,
    /// The source as the user wrote it, to quote from; empty where there is none.
    pub code: &'a str,
    pub token: &'a CancelToken,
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
        let (folder, mut invocation) = (Scratch::inside(self.scratch)?, self.invocation.clone());
        if invocation.fixed_stack.is_some_and(|stack| stack != caps.stack) {
            let copy = folder.path().join(invocation.program.file_name().unwrap_or_default());
            system::copy_with_stack(&invocation.program, &copy, caps.stack)
                .map_err(|cause| scratch::error(folder.path(), &cause))?;
            invocation.program = copy;
        }
        let (mut run, record) = process::exchange(
            &invocation,
            folder.path(),
            (input, setting),
            self.quota(caps),
            Cancellation { token: self.token, run: cancel },
        )?;
        if cfg!(windows) && self.runtime == Runtime::Native && run.ending == MINGW_ABORT {
            run.ending = Ending::Exited(Exit::Crash(Crash::LikelyAbort));
        }
        Ok((run, record))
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
