//! One run of one command: started in a folder, watched against its caps, measured, and ended.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

use super::cores::{CorePermit, Sharing};
use super::interrupt::{is_interrupted, is_outdated};
use super::scratch;
use super::system::{self, FileAccess, HardLimits, ProcessTree, Usage};
use crate::base::{MB, text};
use crate::judge::{
    Cancel, Cost, Crash, Ending, Error, Exit, OUTPUT_LIMIT, PROCESS_LIMIT, Result, Run,
};

/// A run's standard input and output are these files in its folder. A source that opens a local
/// file is pointed at them.
pub const INPUT_FILE: &str = "gridjudge.in";
pub const OUTPUT_FILE: &str = "gridjudge.out";
const ERROR_FILE: &str = "gridjudge.err";
pub const RUN_FILES: [&str; 3] = [INPUT_FILE, OUTPUT_FILE, ERROR_FILE];

/// How much is kept of each end of the standard error.
const ERROR_KEPT: u64 = 32 * 1024;

/// The system's own limits lie well beyond the quota, so that it is always we who end a run, and
/// know why. They matter only if we are not there to do it.
const HARD_CPU_FACTOR: u32 = 2;
const HARD_CPU_MARGIN: Duration = Duration::from_secs(1);
const HARD_MEMORY_FACTOR: u64 = 4;

/// How often a run is measured: one tick of the system's CPU clock.
const SAMPLE: Duration = Duration::from_millis(10);
/// Long enough that even a starved process gets a tick of CPU in it.
const WINDOW: Duration = Duration::from_millis(100);
/// A process that computes for less than this in a window, and wants no core, is asleep.
const AWAKE: Duration = Duration::from_millis(2);
/// However busy the machine, a run ends at this multiple of its wall quota.
const STARVED_FACTOR: u32 = 8;
/// Most runs last a millisecond or two, so the pause between looks starts this short, and grows as
/// this part of the time gone by.
const SHORTEST_PAUSE: Duration = Duration::from_micros(200);
const PAUSE_SHARE: u32 = 8;

/// A command with all that it needs to run confined.
#[derive(Clone, Debug, Default)]
pub struct Invocation {
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
    pub variables: Vec<(OsString, OsString)>,
    /// What it may read besides the system and its own folder.
    pub readable: Vec<PathBuf>,
    /// One of the user's own tools, asked about itself: it keeps their environment and folder.
    pub trusted: bool,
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
}

/// What one run may use. See [`judge::Caps`](crate::judge::Caps) for the times.
#[derive(Clone, Copy, Debug)]
pub struct Quota {
    pub cpu: Duration,
    pub wall: Duration,
    pub memory: u64,
    /// `None` leaves the stack as the system has it.
    pub stack: Option<u64>,
    pub file_size: u64,
    pub sharing: Sharing,
}

impl Quota {
    /// For compilers: roomy enough for any honest source.
    pub const TOOL: Self = Self {
        cpu: Duration::from_secs(120),
        wall: Duration::from_secs(150),
        memory: 2048 * MB,
        stack: None,
        file_size: 512 * MB,
        sharing: Sharing::Compiler,
    };
}

/// Runs `invocation` in `folder`, the only place where it may write.
pub fn run(
    invocation: &Invocation,
    folder: &Path,
    input: &str,
    quota: Quota,
    cancel: Cancel,
) -> Result<Run> {
    let scratch_error = |error| scratch::error(folder, &error);
    let (command, mut output, mut errors) =
        command(invocation, folder, input).map_err(scratch_error)?;
    let files = FileAccess { read: &invocation.readable, write: folder };
    let hard = HardLimits {
        cpu: quota.cpu * HARD_CPU_FACTOR + HARD_CPU_MARGIN,
        memory: quota.memory * HARD_MEMORY_FACTOR,
        file_size: quota.file_size,
        stack: quota.stack,
        files: (!invocation.trusted).then_some(files),
    };

    let proceed = || {
        // What a tool says about itself is remembered for good, so a new save does not outdate it.
        if is_interrupted() || (is_outdated() && !invocation.trusted) {
            Err(Error::Interrupted)
        } else if cancel() {
            Err(Error::Cancelled)
        } else {
            Ok(())
        }
    };
    let arrived = Instant::now();
    let permit = CorePermit::acquire(quota.sharing);
    proceed()?;
    let run_error = |error| cannot_run(&invocation.program, &error);
    let started = Instant::now();
    let mut tree = ProcessTree::spawn(command, &hard).map_err(run_error)?;
    let stopped = watch(&mut tree, &output, quota, &proceed)?;
    let wall = started.elapsed();
    let (exit, usage) = tree.end().map_err(run_error)?;
    drop(permit);

    let ending = match stopped.or_else(|| overrun(usage, &output, quota)) {
        Some(ending) => ending,
        None if exit == Exit::Crash(Crash::FileTooLarge) => Ending::TooMuchOutput,
        None => Ending::Exited(exit),
    };
    let kept = if matches!(ending, Ending::Exited(_)) { OUTPUT_LIMIT } else { ERROR_KEPT };
    Ok(Run {
        ending,
        cost: Cost { cpu: usage.cpu, wall, memory: usage.memory },
        queued: started - arrived,
        output: read_part(&mut output, 0, kept).map_err(scratch_error)?,
        errors: read_both_ends(&mut errors).map_err(scratch_error)?,
    })
}

fn cannot_run(program: &Path, cause: &io::Error) -> Error {
    let program = program.display();
    Error::new(
        text!("cannot run {program}: {cause}", "프로그램을 실행할 수 없습니다({program}): {cause}"),
        text!(
            "check that it is a program, and that its folder allows running programs (TMPDIR moves the scratch folder)",
            "실행 파일이 맞는지, 그 폴더에서 실행이 허용되는지 확인하세요(임시 폴더는 TMPDIR로 바꿀 수 있습니다)"
        ),
    )
}

/// The command, and our own handles on its output and errors: whatever it does to the names in its
/// folder, we read the files that we made.
fn command(
    invocation: &Invocation,
    folder: &Path,
    input: &str,
) -> io::Result<(Command, File, File)> {
    let fresh = |name| {
        let path = folder.join(name);
        let _ = fs::remove_file(&path);
        File::create_new(&path).map(|file| (file, path))
    };
    let (mut input_file, input_path) = fresh(INPUT_FILE)?;
    io::Write::write_all(&mut input_file, input.as_bytes())?;
    let (output, output_path) = fresh(OUTPUT_FILE)?;
    let (errors, errors_path) = fresh(ERROR_FILE)?;

    let mut command = Command::new(&invocation.program);
    command
        .args(&invocation.arguments)
        .stdin(File::open(input_path)?)
        .stdout(output)
        .stderr(errors);
    if !invocation.trusted {
        command.current_dir(folder).env_clear().envs(system::minimal_environment(folder));
    }
    command.envs(invocation.variables.iter().cloned());
    Ok((command, File::open(output_path)?, File::open(errors_path)?))
}

/// Waits for the tree to end by itself (`None`) or to pass a cap.
fn watch(
    tree: &mut ProcessTree,
    output: &File,
    quota: Quota,
    proceed: &dyn Fn() -> Result<()>,
) -> Result<Option<Ending>> {
    let started = Instant::now();
    let (mut window_start, mut window_cpu) = (Duration::ZERO, Duration::ZERO);
    let (mut waited, mut next_sample) = (Duration::ZERO, SAMPLE / 2);
    while !tree.has_ended() {
        proceed()?;
        let now = started.elapsed();
        if now >= next_sample {
            next_sample = now + SAMPLE;
            let usage = tree.usage();
            if let Some(ending) = overrun(usage, output, quota) {
                return Ok(Some(ending));
            }
            if now >= window_start + WINDOW {
                if usage.cpu - window_cpu < AWAKE && !usage.is_runnable {
                    waited += now - window_start;
                }
                (window_start, window_cpu) = (now, usage.cpu);
            }
            if usage.cpu + waited >= quota.wall || now >= quota.wall * STARVED_FACTOR {
                return Ok(Some(Ending::Waited));
            }
        }
        thread::sleep((now / PAUSE_SHARE).clamp(SHORTEST_PAUSE, SAMPLE / 2));
    }
    Ok(None)
}

fn overrun(usage: Usage, output: &File, quota: Quota) -> Option<Ending> {
    if usage.processes > PROCESS_LIMIT {
        Some(Ending::TooManyProcesses)
    } else if output.metadata().is_ok_and(|file| file.len() > OUTPUT_LIMIT) {
        Some(Ending::TooMuchOutput)
    } else if usage.memory > quota.memory {
        Some(Ending::OutOfMemory)
    } else {
        (usage.cpu > quota.cpu).then_some(Ending::OutOfTime)
    }
}

fn read_part(file: &mut File, start: u64, length: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(start))?;
    file.take(length).read_to_end(&mut bytes)?;
    Ok(String::from_utf8(bytes)
        .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned()))
}

/// Compilers and the JVM say what matters first, Python last.
fn read_both_ends(file: &mut File) -> io::Result<String> {
    let length = file.metadata()?.len();
    if length <= 2 * ERROR_KEPT {
        return read_part(file, 0, length);
    }
    Ok(read_part(file, 0, ERROR_KEPT)?
        + "\n...\n"
        + &read_part(file, length - ERROR_KEPT, ERROR_KEPT)?)
}
