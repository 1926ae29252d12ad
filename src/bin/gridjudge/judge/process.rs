//! One run of one command: started in a folder, watched against its caps, measured, and ended.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

use super::cores::{self, Company, Seat, Unwanted};
use super::error::{Error, Result};
use super::system::{self, Crash, Exit, Fence, Reach, Tree, Usage};

pub const MB: u64 = 1 << 20;
pub const OUTPUT_LIMIT: u64 = 16 * MB;
pub const PROCESS_LIMIT: usize = 64;

/// A run's standard input and output are these files in its folder. A source that opens a local
/// file is pointed at them.
pub const INPUT_FILE: &str = "gridjudge.in";
pub const OUTPUT_FILE: &str = "gridjudge.out";
const ERROR_FILE: &str = "gridjudge.err";
pub const RUN_FILES: [&str; 3] = [INPUT_FILE, OUTPUT_FILE, ERROR_FILE];

/// How much is kept of each end of the standard error.
const ERROR_KEPT: u64 = 32 * 1024;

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

#[derive(Clone, Copy, Debug)]
pub struct Caps {
    pub cpu: Duration,
    /// The cap on computing and waiting together. Standing in line for a core counts as neither,
    /// so a busy machine does not fail anyone.
    pub wall: Duration,
    pub memory: u64,
    pub stack: Option<u64>,
    pub file_size: u64,
    pub company: Company,
}

impl Caps {
    /// For compilers: roomy enough for any honest source.
    pub const TOOL: Caps = Caps {
        cpu: Duration::from_secs(120),
        wall: Duration::from_secs(150),
        memory: 2048 * MB,
        stack: None,
        file_size: 512 * MB,
        company: Company::Compiler,
    };
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Exited(Exit),
    OutOfTime,
    /// It slept or blocked until the wall-clock cap.
    Waited,
    OutOfMemory,
    TooMuchOutput,
    TooManyProcesses,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Cost {
    pub cpu: Duration,
    pub wall: Duration,
    /// Peak resident bytes; 0 when the run was too brief to measure.
    pub memory: u64,
}

#[derive(Clone, Debug)]
pub struct Run {
    pub ending: Ending,
    pub cost: Cost,
    /// How long it waited for a core.
    pub queued: Duration,
    pub output: String,
    pub errors: String,
}

impl Run {
    pub fn succeeded(&self) -> bool {
        self.ending == Ending::Exited(Exit::Code(0))
    }
}

/// Runs `invocation` in `folder`, the only place where it may write.
pub fn run(
    invocation: &Invocation,
    folder: &Path,
    input: &str,
    caps: Caps,
    unwanted: Unwanted,
) -> Result<Run> {
    let scratch_error = |error| Error::scratch(folder, &error);
    let (command, mut output, mut errors) =
        command(invocation, folder, input).map_err(scratch_error)?;
    let reach = Reach { read: &invocation.readable, write: folder };
    let fence = Fence {
        cpu: caps.cpu * 2 + Duration::from_secs(1),
        memory: caps.memory * 4,
        file_size: caps.file_size,
        stack: caps.stack,
        reach: (!invocation.trusted).then_some(reach),
    };

    // What a tool says about itself is remembered for good, so that question is never set aside.
    let unwanted: Unwanted = &|| unwanted() || (!invocation.trusted && cores::is_set_aside());
    let arrived = Instant::now();
    let seat = Seat::take(caps.company);
    proceed(unwanted)?;
    let cannot_run = |error| Error::cannot_run(&invocation.program, &error);
    let started = Instant::now();
    let mut tree = Tree::spawn(command, &fence).map_err(cannot_run)?;
    let stopped = watch(&mut tree, &output, caps, unwanted)?;
    let wall = started.elapsed();
    let (exit, usage) = tree.end().map_err(cannot_run)?;
    drop(seat);

    let ending = match stopped.or_else(|| overrun(usage, &output, caps)) {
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

fn proceed(unwanted: Unwanted) -> Result<()> {
    if cores::is_interrupted() || unwanted() { Err(Error::Interrupted) } else { Ok(()) }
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
fn watch(tree: &mut Tree, output: &File, caps: Caps, unwanted: Unwanted) -> Result<Option<Ending>> {
    /// Long enough that even a starved process gets a clock tick of CPU in it.
    const WINDOW: Duration = Duration::from_millis(100);
    const SAMPLE: Duration = Duration::from_millis(10);
    let started = Instant::now();
    let (mut window_start, mut window_cpu) = (Duration::ZERO, Duration::ZERO);
    let (mut waited, mut next_sample) = (Duration::ZERO, SAMPLE / 2);
    while !tree.has_ended() {
        proceed(unwanted)?;
        let now = started.elapsed();
        if now >= next_sample {
            next_sample = now + SAMPLE;
            let usage = tree.usage();
            if let Some(ending) = overrun(usage, output, caps) {
                return Ok(Some(ending));
            }
            if now >= window_start + WINDOW {
                if usage.cpu - window_cpu < WINDOW / 50 && !usage.is_runnable {
                    waited += now - window_start;
                }
                (window_start, window_cpu) = (now, usage.cpu);
            }
            if usage.cpu + waited >= caps.wall || now >= caps.wall * 8 {
                return Ok(Some(Ending::Waited));
            }
        }
        // Most runs last a millisecond or two, so look often at first.
        thread::sleep((now / 8).clamp(Duration::from_micros(200), SAMPLE / 2));
    }
    Ok(None)
}

fn overrun(usage: Usage, output: &File, caps: Caps) -> Option<Ending> {
    if usage.processes > PROCESS_LIMIT {
        Some(Ending::TooManyProcesses)
    } else if output.metadata().is_ok_and(|file| file.len() > OUTPUT_LIMIT) {
        Some(Ending::TooMuchOutput)
    } else if usage.memory > caps.memory {
        Some(Ending::OutOfMemory)
    } else {
        (usage.cpu > caps.cpu).then_some(Ending::OutOfTime)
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
