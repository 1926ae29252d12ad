//! One warm process.

use std::io::{BufRead, BufReader, PipeReader, PipeWriter, Read, Write};
use std::path::Path;
use std::sync::mpsc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};
use std::{io, thread};

use judge::{CancelToken, Cost, Ending, Error, Exit, Result, Run};
use kit::Text;

use crate::process::{Cancellation, Invocation, cannot_run};
use crate::run_files::RunFiles;
use crate::scratch::{
    Scratch, {self},
};
use crate::system::{ProcessTree, Usage};
use crate::watchdog::{Quota, Watchdog};

/// The CPU time after which a process is replaced. The system's own limit needs some end to go by.
const LIFETIME: Duration = Duration::from_secs(30);
/// A harness that is not ready by then never will be.
const START_TIME: Duration = Duration::from_secs(10);
/// A run is cancelled only after this long, since that costs a new process.
const CANCEL_AFTER: Duration = Duration::from_millis(100);
/// Most runs are over by the first look, and a reply ends the wait at once.
const PAUSE: Duration = Duration::from_millis(5);
/// What a process can use in less time than this is not worth measuring again.
const IDLE: Duration = Duration::from_micros(500);
const LONGEST_REPLY: u64 = 32;

/// The fields are dropped in this order, so the process is gone before its folder is removed.
pub struct Harness {
    /// `None` once it has ended.
    tree: Option<ProcessTree>,
    requests: PipeWriter,
    /// The status of each run, or `None` for something that is no reply.
    replies: Receiver<Option<i32>>,
    files: RunFiles,
    folder: Scratch,
    /// The CPU time that it has used, and that it may use in all.
    used: Duration,
    allowed: Duration,
    /// When `used` was measured.
    measured: Instant,
    /// How many processes it is by itself. A launcher makes that two.
    processes: usize,
}

impl Harness {
    /// A process that is ready for at least one run under `quota`.
    pub fn start(
        invocation: &Invocation,
        parent: &Path,
        quota: Quota,
        token: &CancelToken,
    ) -> Result<Self> {
        let folder = Scratch::inside(parent)?;
        let path = folder.path().to_owned();
        let scratch_error = |cause| scratch::error(parent, &cause);
        let files = invocation.run_files(&path).map_err(scratch_error)?;
        let (from_judge, requests) = io::pipe().map_err(scratch_error)?;
        let (from_harness, to_judge) = io::pipe().map_err(scratch_error)?;
        let mut command = invocation.command(&path, quota);
        let errors = files.appending_errors().map_err(scratch_error)?;
        command.stdin(from_judge).stdout(to_judge).stderr(errors);

        let allowed = START_TIME + quota.cpu + LIFETIME;
        let ((spawned, tree), (sender, replies)) = (mpsc::channel(), mpsc::channel());
        let own = invocation.clone();
        // On Linux a process dies with the thread that started it, and workers come and go.
        thread::spawn(move || {
            let _ = spawned.send(own.spawn(command, &path, Quota { cpu: allowed, ..quota }));
            pass_on_replies(from_harness, &sender);
        });
        let tree = Some(tree.recv().map_err(|_| misbehaved())??);
        let (used, measured) = (Duration::ZERO, Instant::now());
        let mut harness = Self {
            tree,
            requests,
            replies,
            files,
            folder,
            used,
            allowed,
            measured,
            processes: usize::MAX,
        };
        harness.await_reply(
            invocation,
            Quota { cpu: START_TIME, wall: START_TIME, ..quota },
            Cancellation::by(token),
        )?;
        harness.processes = harness.tree.as_mut().ok_or_else(misbehaved)?.usage().processes;
        Ok(harness)
    }

    pub fn used(&self) -> Duration {
        self.used
    }

    pub fn can_run(&self, quota: Quota) -> bool {
        self.tree.is_some() && self.used + quota.cpu <= self.allowed
    }

    pub fn run(
        &mut self,
        invocation: &Invocation,
        (input, setting): (&str, Option<&str>),
        quota: Quota,
        cancel: Cancellation,
    ) -> Result<(Run, String)> {
        self.files
            .fill(input, setting)
            .map_err(|cause| scratch::error(self.folder.path(), &cause))?;
        // If it has died, the wait finds that out.
        let _ = self.requests.write_all(b"\n");
        let (ending, cost, asleep) = self.await_reply(invocation, quota, cancel)?;
        let read = self
            .files
            .read(ending, quota.keeps_errors)
            .and_then(|both| Ok((both, self.files.record()?)));
        let ((output, errors), record) =
            read.map_err(|cause| scratch::error(self.folder.path(), &cause))?;
        let queued = Duration::ZERO;
        Ok((
            Run { ending, cost, queued, overhead: asleep, may_have_read: true, output, errors },
            record,
        ))
    }

    /// How the run ends, what it cost, and how long it slept. Unless the harness replies and is as
    /// it was, its process is ended.
    fn await_reply(
        &mut self,
        invocation: &Invocation,
        quota: Quota,
        cancel: Cancellation,
    ) -> Result<(Ending, Cost, Duration)> {
        let mut tree = self.tree.take().ok_or_else(misbehaved)?;
        // A JIT compiler goes on between runs, and that is not this run's doing.
        let before = if self.measured.elapsed() < IDLE { self.used } else { tree.leader_cpu() };
        let mut watchdog = Watchdog::start(quota, before);
        let (mut status, mut stopped) = (None, None);
        while status.is_none() && stopped.is_none() {
            match self.replies.recv_timeout(PAUSE) {
                Ok(reply) => status = Some(reply.ok_or_else(misbehaved)?),
                Err(_) if tree.has_ended() => break,
                Err(RecvTimeoutError::Disconnected) => thread::sleep(watchdog.pause()),
                Err(RecvTimeoutError::Timeout) => {}
            }
            if status.is_none() {
                let is_worth_it = watchdog.elapsed() > CANCEL_AFTER;
                if is_worth_it { cancel.check() } else { cancel.token.check() }?;
                stopped = watchdog.look(&mut tree, &self.files);
            }
        }

        let wall = watchdog.elapsed();
        let (exit, usage) = if let Some(status) = status {
            let usage = Usage { cpu: tree.leader_cpu(), ..Usage::default() };
            // Starting another process takes longer than one pause.
            let is_alone = wall < PAUSE || tree.usage().processes <= self.processes;
            self.tree = is_alone.then_some(tree);
            (Exit::Code(status), usage)
        } else {
            tree.end().map_err(|cause| cannot_run(&invocation.program, &cause))?
        };
        (self.used, self.measured) = (usage.cpu, Instant::now());
        let flood = || self.files.flooded().map(Ending::TooMuchOutput);
        let ending = stopped.or_else(flood).unwrap_or(Ending::Exited(exit));
        Ok((ending, Cost { cpu: watchdog.cpu(usage), wall, memory: 0 }, watchdog.asleep()))
    }
}

/// Returns when the process has ended, or has written something that is no reply.
fn pass_on_replies(pipe: PipeReader, sender: &Sender<Option<i32>>) {
    let mut pipe = BufReader::new(pipe);
    loop {
        let mut line = Vec::new();
        if !matches!(pipe.by_ref().take(LONGEST_REPLY).read_until(b'\n', &mut line), Ok(1..)) {
            return;
        }
        let line = String::from_utf8_lossy(&line);
        let status = line.trim_end().strip_prefix("gridjudge ").and_then(|rest| rest.parse().ok());
        if sender.send(status).is_err() || status.is_none() {
            return;
        }
    }
}

/// Nobody reads this: the judge goes on with fresh processes.
fn misbehaved() -> Error {
    let message =
        Text::new("the warm process does not work", "재사용 프로세스가 동작하지 않습니다");
    Error::new(message, Text::default())
}
