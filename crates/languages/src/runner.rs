//! A built program as the judge's runner.

use std::path::Path;

use judge::{
    Cancel, CancelToken, Caps, Crash, Ending, Exit, OUTPUT_LIMIT, Result, Run, Runner, Trace,
};
use kit::MB;
use sandbox::{Cancellation, Invocation, Quota, Scratch, Sharing, WarmPool};

use crate::build::Program;
use crate::language::Language;
use crate::messages::Reader;
use crate::runtime::Runtime;

/// Each run is a new, confined process in a new folder.
#[derive(Clone, Copy)]
pub struct ProcessRunner<'a> {
    pub invocation: &'a Invocation,
    pub runtime: &'static Runtime,
    /// The folder above the runs' own.
    pub scratch: &'a Path,
    /// The language, and the source as the user wrote it, to quote from.
    pub source: Option<(&'static Language, &'a str)>,
    pub token: &'a CancelToken,
}

impl<'a> ProcessRunner<'a> {
    pub fn new(program: &'a Program, scratch: &'a Path, token: &'a CancelToken) -> Self {
        let (invocation, runtime) = (&program.invocation, program.runtime);
        Self { invocation, runtime, scratch, source: None, token }
    }

    pub fn quota(&self, caps: Caps) -> Quota {
        Quota {
            cpu: caps.cpu,
            wall: caps.wall,
            memory: caps.memory + self.runtime.overhead,
            stack: (self.runtime.process_stack)(caps.stack),
            // Past the limit, so that too much output can be seen to be too much.
            file_size: OUTPUT_LIMIT + MB,
            sharing: if caps.is_alone { Sharing::Alone } else { Sharing::Shared },
            discarded: caps.discarded,
            keeps_errors: caps.keeps_errors,
        }
    }

    /// See [`sandbox::exchange`].
    pub fn exchange(
        &self,
        given: (&str, Option<&str>),
        caps: Caps,
        cancel: Cancel,
    ) -> Result<(Run, String)> {
        let (folder, cancel) =
            (Scratch::inside(self.scratch)?, Cancellation { token: self.token, run: cancel });
        let (mut run, record) =
            sandbox::exchange(self.invocation, folder.path(), given, self.quota(caps), cancel)?;
        if self
            .runtime
            .abort_code
            .is_some_and(|code| run.ending == Ending::Exited(Exit::Code(code)))
        {
            run.ending = Ending::Exited(Exit::Crash(Crash::LikelyAbort));
        }
        Ok((run, record))
    }

    /// The same in one of the processes of `pool`, where it starts a harness.
    pub fn exchange_warm(
        &self,
        pool: &WarmPool,
        given: (&str, Option<&str>),
        caps: Caps,
        cancel: Cancel,
    ) -> Result<(Run, String)> {
        let cancel = Cancellation { token: self.token, run: cancel };
        pool.exchange(self.invocation, self.scratch, given, self.quota(caps), cancel)
    }
}

impl Runner for ProcessRunner<'_> {
    fn run(&self, input: &str, caps: Caps, cancel: Cancel) -> Result<Run> {
        Ok(self.exchange((input, None), caps, cancel)?.0)
    }

    fn trace(&self, run: &Run) -> Option<Trace> {
        let (language, code) = self.source.unzip();
        let trace = Reader::of(language).trace(&run.errors)?;
        let code = trace.line.and_then(|line| code?.lines().nth(line.checked_sub(1)?));
        Some(Trace { code: code.map(|code| code.trim().into()), ..trace })
    }
}

/// Its runs share a few warm processes.
pub struct WarmRunner<'a> {
    pub harness: ProcessRunner<'a>,
    pub pool: WarmPool,
}

impl Runner for WarmRunner<'_> {
    fn run(&self, input: &str, caps: Caps, cancel: Cancel) -> Result<Run> {
        Ok(self.harness.exchange_warm(&self.pool, (input, None), caps, cancel)?.0)
    }

    fn trace(&self, run: &Run) -> Option<Trace> {
        self.harness.trace(run)
    }
}
