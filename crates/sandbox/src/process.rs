//! One run of one command: started in a folder, watched against its caps, measured, and ended.

use std::borrow::Cow;
use std::ffi::OsString;
use std::io::Seek;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{io, thread};

use judge::{Cancel, CancelToken, Cost, Ending, Error, NEVER, Result, Run};
use kit::text;

use crate::cores::{CorePermit, Sharing};
use crate::run_files::RunFiles;
use crate::system::{FileAccess, HardLimits, ProcessTree, TEMPORARY_VARIABLE};
use crate::watchdog::{Quota, Watchdog};
use crate::{scratch, system};

/// The system's own limits lie well beyond the quota, so that it is always we who end a run, and
/// know why. They matter only if we are not there to do it.
const HARD_CPU_FACTOR: u32 = 2;
const HARD_CPU_MARGIN: Duration = Duration::from_secs(1);
const HARD_MEMORY_FACTOR: u64 = 4;
/// Just under the watchdog's longest pause.
const GLIMPSE_PAUSE: Duration = Duration::from_millis(4);

static IS_CONFINING: AtomicBool = AtomicBool::new(true);

/// For a system on which nothing starts confined.
pub fn give_up_confinement() {
    IS_CONFINING.store(false, Ordering::Relaxed);
}

/// A command with all that it needs to run confined.
#[derive(Clone, Debug, Default)]
pub struct Invocation {
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
    pub variables: Vec<(OsString, OsString)>,
    /// What it may read besides the system and its own folder.
    pub readable: Vec<PathBuf>,
    /// One of the user's own tools, which runs no solution: it keeps their environment and folder.
    pub trusted: bool,
    /// Where a trusted one runs, if not in the user's folder.
    pub working_folder: Option<PathBuf>,
    /// Its tool does not start confined, so it may touch any file. Its other limits stay.
    pub is_exempt: bool,
    /// It may be a script or a launcher, which starts the real program.
    pub is_launcher: bool,
    /// The stack that it was linked with, on Windows. No run of this very file gets another.
    pub fixed_stack: Option<u64>,
}

impl Invocation {
    pub fn with(mut self, arguments: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        self.arguments.extend(arguments.into_iter().map(Into::into));
        self
    }

    pub fn setting(mut self, name: &str, value: impl Into<OsString>) -> Self {
        self.variables.push((name.into(), value.into()));
        self
    }

    fn is_confined(&self) -> bool {
        !self.trusted && !self.is_exempt && IS_CONFINING.load(Ordering::Relaxed)
    }

    fn access<'a>(&'a self, folder: &'a Path, quota: Quota) -> Option<FileAccess<'a>> {
        let is_compiler = quota.sharing == Sharing::Compiler;
        self.is_confined().then_some(FileAccess {
            read: &self.readable,
            write: folder,
            is_compiler,
        })
    }

    /// Itself, or a copy in `folder` if it was linked with another stack.
    fn with_stack(&self, stack: Option<u64>, folder: &Path) -> io::Result<Cow<'_, Self>> {
        let Some(stack) = stack.filter(|&stack| self.fixed_stack.is_some_and(|own| own != stack))
        else {
            return Ok(Cow::Borrowed(self));
        };
        let program = folder.join(self.program.file_name().unwrap_or_default());
        system::copy_with_stack(&self.program, &program, stack)?;
        Ok(Cow::Owned(Self { program, ..self.clone() }))
    }

    /// Lets it write in `folder`, and makes the files of its run there.
    pub(crate) fn run_files(&self, folder: &Path) -> io::Result<RunFiles> {
        if self.is_confined() {
            system::set_open(folder, true)?;
        }
        RunFiles::new(folder)
    }

    /// The command, still without its standard streams.
    pub(crate) fn command(&self, folder: &Path, quota: Quota) -> Command {
        let mut command = system::command(&self.program, quota.stack, self.access(folder, quota));
        command.args(&self.arguments);
        if !self.trusted {
            command.current_dir(folder).env_clear().envs(system::minimal_environment(folder));
        }
        if let Some(folder) = &self.working_folder {
            command.current_dir(folder).env("PWD", folder).env_remove("OLDPWD");
        }
        command.envs(self.variables.iter().cloned());
        command
    }

    /// Starts its `command`, which may write only in `folder`.
    pub(crate) fn spawn(
        &self,
        command: Command,
        folder: &Path,
        quota: Quota,
    ) -> Result<ProcessTree> {
        let hard = HardLimits {
            cpu: quota.cpu * HARD_CPU_FACTOR + HARD_CPU_MARGIN,
            memory: quota.memory * HARD_MEMORY_FACTOR,
            file_size: quota.file_size,
            stack: quota.stack,
            starts_others: self.is_launcher || quota.sharing == Sharing::Compiler,
            files: self.access(folder, quota),
        };
        ProcessTree::spawn(command, &hard).map_err(|cause| cannot_run(&self.program, &cause))
    }
}

/// The two ways in which a run may stop being wanted.
#[derive(Clone, Copy)]
pub struct Cancellation<'a> {
    /// With its whole request.
    pub token: &'a CancelToken,
    /// Alone, because the judge has no more use for it.
    pub run: Cancel<'a>,
}

impl<'a> Cancellation<'a> {
    pub fn by(token: &'a CancelToken) -> Self {
        Self { token, run: NEVER }
    }

    pub(crate) fn check(self) -> Result<()> {
        self.token.check()?;
        if (self.run)() { Err(Error::Cancelled) } else { Ok(()) }
    }
}

/// Runs `invocation` in `folder`, the only place where it may write.
pub fn run(
    invocation: &Invocation,
    folder: &Path,
    input: &str,
    quota: Quota,
    token: &CancelToken,
) -> Result<Run> {
    Ok(exchange(invocation, folder, (input, None), quota, Cancellation::by(token))?.0)
}

/// The same, perhaps with a setting for the probes. Gives what they have recorded too.
pub fn exchange(
    invocation: &Invocation,
    folder: &Path,
    given: (&str, Option<&str>),
    quota: Quota,
    cancel: Cancellation,
) -> Result<(Run, String)> {
    let (run, mut files) = supervise(invocation, folder, given, quota, cancel, &mut |_, _| Ok(()))?;
    Ok((run, files.record().map_err(|error| scratch::error(folder, &error))?))
}

/// A run's exchange file and its memory, at one moment.
pub struct Glimpse {
    pub bytes: Vec<u8>,
    pub memory: u64,
}

/// A run whose exchange file starts as `size` zeros, and is read at even intervals and at the end.
pub fn run_watched(
    invocation: &Invocation,
    folder: &Path,
    (input, size): (&str, usize),
    quota: Quota,
    token: &CancelToken,
) -> Result<(Run, Vec<Glimpse>)> {
    let (zeros, mut glimpses, mut last) = ("\0".repeat(size), Vec::new(), Instant::now());
    let (given, cancel) = ((input, Some(&*zeros)), Cancellation::by(token));
    let (run, mut files) =
        supervise(invocation, folder, given, quota, cancel, &mut |tree, files| {
            if last.elapsed() >= GLIMPSE_PAUSE {
                last = Instant::now();
                glimpses.push(Glimpse { bytes: files.glimpse(size)?, memory: tree.usage().memory });
            }
            Ok(())
        })?;
    let bytes = files.glimpse(size).map_err(|error| scratch::error(folder, &error))?;
    glimpses.push(Glimpse { bytes, memory: run.cost.memory });
    Ok((run, glimpses))
}

/// Calls `meanwhile` after each of the watchdog's pauses.
fn supervise(
    invocation: &Invocation,
    folder: &Path,
    (input, setting): (&str, Option<&str>),
    quota: Quota,
    cancel: Cancellation,
    meanwhile: &mut dyn FnMut(&mut ProcessTree, &mut RunFiles) -> io::Result<()>,
) -> Result<(Run, RunFiles)> {
    let scratch_error = |error| scratch::error(folder, &error);
    let invocation = &*invocation.with_stack(quota.stack, folder).map_err(scratch_error)?;
    let mut files = invocation.run_files(folder).map_err(scratch_error)?;
    files.fill(input, setting).map_err(scratch_error)?;
    let mut command = invocation.command(folder, quota);
    let mut standard_input = files.attach(&mut command, quota.discarded).map_err(scratch_error)?;

    let arrived = Instant::now();
    let permit = CorePermit::acquire(quota.sharing, cancel.token)?;
    cancel.check()?;
    let queued = arrived.elapsed();
    let mut tree = invocation.spawn(command, folder, quota)?;
    // Only now, since a virus scanner may hold up the start of a program that it has not seen.
    let mut watchdog = Watchdog::start(quota, Duration::ZERO);
    let mut stopped = None;
    while stopped.is_none() && !tree.has_ended() {
        cancel.check()?;
        thread::sleep(watchdog.pause());
        meanwhile(&mut tree, &mut files).map_err(scratch_error)?;
        stopped = watchdog.look(&mut tree, &files);
    }
    let wall = watchdog.elapsed();
    let (exit, usage) = tree.end().map_err(|cause| cannot_run(&invocation.program, &cause))?;
    drop(permit);
    // What a compiler has made outlives this run, and no solution may change it.
    if quota.sharing == Sharing::Compiler && invocation.is_confined() {
        system::set_open(folder, false).map_err(scratch_error)?;
    }

    let ending = stopped.or(watchdog.overrun(usage, &files)).unwrap_or(Ending::Exited(exit));
    let (output, errors) = files.read(ending, quota.keeps_errors).map_err(scratch_error)?;
    let run = Run {
        ending,
        cost: Cost { cpu: usage.cpu, wall, memory: usage.memory },
        queued,
        overhead: watchdog.asleep(),
        may_have_read: standard_input.stream_position().map_or(true, |position| position > 0),
        output,
        errors,
    };
    Ok((run, files))
}

pub fn cannot_run(program: &Path, cause: &io::Error) -> Error {
    let program = program.display();
    Error::new(
        text!("cannot run {program}: {cause}", "프로그램을 실행할 수 없습니다({program}): {cause}"),
        text!(
            "check that it is a program, and that its folder allows running programs ({TEMPORARY_VARIABLE} moves the scratch folder)",
            "실행 파일이 맞는지, 그 폴더에서 실행이 허용되는지 확인하세요(임시 폴더는 {TEMPORARY_VARIABLE} 환경 변수로 바꿀 수 있습니다)"
        ),
    )
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use crate::scratch::Scratch;

    #[test]
    fn cancelling_ends_a_run_of_its_own_request_only() {
        let parent = CancelToken::new();
        let (cancelled, other) = (parent.child(), parent.child());
        let folders = [(); 2].map(|()| Scratch::new().unwrap());
        let shell = |script: &str, folder: &Scratch, token| {
            let shell = Invocation { program: "/bin/sh".into(), ..Invocation::default() };
            run(&shell.with(["-c", script]), folder.path(), "", Quota::TOOL, token)
        };
        thread::scope(|scope| {
            let endless =
                scope.spawn(|| shell("echo >started; exec sleep 600", &folders[0], &cancelled));
            while !folders[0].path().join("started").exists() && !endless.is_finished() {
                thread::sleep(Duration::from_millis(1));
            }
            let brief = scope.spawn(|| shell("echo done", &folders[1], &other));
            cancelled.cancel();
            assert!(matches!(endless.join().unwrap(), Err(Error::Interrupted)));
            assert_eq!(brief.join().unwrap().unwrap().output, "done\n");
        });
    }
}
