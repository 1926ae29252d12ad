//! A built solution under its limits: runs it on inputs, and remembers how it usually does.

use std::path::Path;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use gridjudge::internal::AnyPuzzle;

use super::cores::{self, Company, Unwanted, WANTED, lock};
use super::error::{Error, Result};
use super::input::Input;
use super::limits::{Limits, Runtime};
use super::process::{self, Caps, Cost, Ending, Invocation, MB, OUTPUT_LIMIT, Run};
use super::report::Tally;
use super::trial::{Fault, Trial};

/// Runs a solution on an input's text. Tests put a function in a real program's place.
pub trait Runner: Sync {
    fn run(&self, input: &str, caps: Caps, unwanted: Unwanted) -> Result<Run>;
}

/// A program that gets a new folder under `scratch` for each run.
pub struct Confined<'a> {
    pub invocation: &'a Invocation,
    pub scratch: &'a Path,
}

impl Runner for Confined<'_> {
    fn run(&self, input: &str, caps: Caps, unwanted: Unwanted) -> Result<Run> {
        let folder = tempfile::tempdir_in(self.scratch)
            .map_err(|cause| Error::scratch(self.scratch, &cause))?;
        process::run(self.invocation, folder.path(), input, caps, unwanted)
    }
}

/// How long a run is given.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Patience {
    /// A few times what inputs of that size have taken, so that a hang costs little.
    Brief,
    /// This much CPU time, but never more than the limit.
    Until(Duration),
    Limit,
    /// With nothing else running, and a little past the limit, to tell how near a miss is.
    Alone,
    /// With nothing else running, and this much CPU time even if that is past the limit.
    Beyond(Duration),
}

pub struct Bench<'a> {
    pub problem: AnyPuzzle,
    pub runtime: Runtime,
    pub limits: Limits,
    runner: &'a dyn Runner,
    opened: Instant,
    history: Mutex<History>,
}

/// A long search would otherwise keep every run.
const REMEMBERED: usize = 2000;

#[derive(Default)]
struct History {
    tally: Tally,
    /// The length and cost of each input on which the solution ended.
    costs: Vec<(usize, Cost)>,
    /// The trials on small lone cases, up to [`REMEMBERED`].
    small: Vec<Trial>,
    false_alarms: u32,
    /// How long its runs have stood in line, all told.
    queued: Duration,
}

impl<'a> Bench<'a> {
    pub fn new(
        problem: AnyPuzzle,
        runner: &'a dyn Runner,
        runtime: Runtime,
        limits: Limits,
    ) -> Self {
        Self { problem, runtime, limits, runner, opened: Instant::now(), history: Mutex::default() }
    }

    /// A clock that stands still while others have the cores. Effort is measured by it, so that a
    /// solution in a group is searched and shrunk as thoroughly as one alone.
    pub fn clock(&self) -> Duration {
        self.opened.elapsed().saturating_sub(lock(&self.history).queued / cores::count() as u32)
    }

    pub fn attempt(&self, input: Input, patience: Patience, unwanted: Unwanted) -> Result<Trial> {
        let caps = self.caps(&input, patience);
        let mut run = self.runner.run(&input.text, caps, unwanted)?;
        lock(&self.history).queued += run.queued;
        if run.cost.cpu > self.limits.time && matches!(run.ending, Ending::Exited(_)) {
            run.ending = Ending::OutOfTime;
        }
        let was_hurried = caps.cpu < self.limits.time || caps.wall < 2 * self.limits.time;
        let trial = Trial::new(self.problem.info.site, input, run, was_hurried);
        self.record(&trial, caps);
        Ok(trial)
    }

    /// An attempt whose time may decide the verdict. Runs that share the machine slow each other
    /// down, so one near or over the limit is measured again.
    pub fn measure(&self, trial: Trial) -> Result<Trial> {
        if self.is_near_limit(trial.run.cost.cpu) {
            self.measure_alone(trial.input)
        } else {
            Ok(trial)
        }
    }

    /// A narrow miss gets a second chance.
    pub fn measure_alone(&self, input: Input) -> Result<Trial> {
        let first = self.attempt(input, Patience::Alone, WANTED)?;
        if first.run.ending != Ending::OutOfTime || first.run.cost.cpu > self.overtime() {
            return Ok(first);
        }
        let second = self.attempt(first.input.clone(), Patience::Alone, WANTED)?;
        Ok(if second.run.cost.cpu < first.run.cost.cpu { second } else { first })
    }

    /// A run outside the judging: another build, or another stack.
    pub fn experiment(
        &self,
        runner: Option<&dyn Runner>,
        input: &Input,
        stack: u64,
    ) -> Result<Trial> {
        let caps = self.caps(input, Patience::Limit);
        let caps = Caps {
            stack: Some(stack),
            memory: 3 * caps.memory,
            cpu: caps.cpu.max(Duration::from_secs(2)),
            ..caps
        };
        let run = runner.unwrap_or(self.runner).run(&input.text, caps, WANTED)?;
        Ok(Trial::new(self.problem.info.site, input.clone(), run, false))
    }

    pub fn is_near_limit(&self, cpu: Duration) -> bool {
        cpu > self.limits.time.mul_f64(0.8)
    }

    /// A suspected hang turned out to end, so the earlier suspicions are void and the next takes
    /// twice as long.
    pub fn be_more_patient(&self) {
        let mut history = lock(&self.history);
        history.false_alarms += 1;
        history.small.retain(|trial| !trial.was_cut_short);
    }

    pub fn tally(&self) -> Tally {
        lock(&self.history).tally
    }

    /// The earlier trials on small lone cases.
    pub fn small_trials(&self) -> Vec<Trial> {
        lock(&self.history).small.clone()
    }

    /// Whether it has passed nothing, and has crashed on each of several small inputs that it was
    /// given time for.
    pub fn only_crashes(&self) -> bool {
        let History { tally, small, .. } = &*lock(&self.history);
        let mut finished = small.iter().filter(|trial| !trial.was_cut_short);
        tally.files == 0
            && finished.clone().count() >= 5
            && finished.all(|trial| matches!(trial.fault, Some(Fault::Crash(_))))
    }

    /// A brief attempt, unless there has been one on this very input.
    pub fn recall(&self, input: Input, unwanted: Unwanted) -> Result<Trial> {
        let earlier =
            lock(&self.history).small.iter().rfind(|trial| trial.input.text == input.text).cloned();
        earlier.map_or_else(|| self.attempt(input, Patience::Brief, unwanted), Ok)
    }

    /// The least CPU time in which the solution has got through any input.
    pub fn quickest(&self) -> Option<Duration> {
        lock(&self.history).costs.iter().map(|(_, cost)| cost.cpu).min()
    }

    fn overtime(&self) -> Duration {
        self.limits.time.mul_f64(1.15)
    }

    fn caps(&self, input: &Input, patience: Patience) -> Caps {
        let limit = self.limits.time;
        let (cpu, wall) = match patience {
            Patience::Brief => self.brief(input.text.len()),
            Patience::Until(cpu) => (cpu.min(limit), 2 * limit),
            Patience::Limit => (limit, 2 * limit),
            Patience::Alone => (self.overtime(), 2 * limit),
            Patience::Beyond(cpu) => (cpu, 2 * cpu.max(limit)),
        };
        Caps {
            cpu,
            wall,
            memory: self.limits.memory + self.runtime.overhead(),
            // The other runtimes are told their stack, or keep one of their own.
            stack: (!matches!(self.runtime, Runtime::Jvm | Runtime::Node))
                .then_some(self.limits.stack),
            file_size: OUTPUT_LIMIT + MB,
            company: match patience {
                Patience::Alone | Patience::Beyond(_) => Company::Alone,
                _ => Company::Shared,
            },
        }
    }

    /// The CPU and wall caps for an input of `length` bytes.
    fn brief(&self, length: usize) -> (Duration, Duration) {
        let history = lock(&self.history);
        let similar = || {
            history
                .costs
                .iter()
                .filter(|&&(other, _)| other <= 2 * length + 200)
                .map(|(_, cost)| cost)
        };
        let cpu = similar().map(|cost| cost.cpu).max().unwrap_or(self.runtime.start_up());
        let wall = similar().map(|cost| cost.wall).max().unwrap_or_default();
        // A JIT that wakes up for a file of many cases costs a few start-ups.
        let work = (self.runtime.start_up() * 4).mul_f64((length as f64 / 2000.0).min(4.0));
        let cpu =
            (2 * cpu + work + Duration::from_millis(30)) * 2_u32.pow(history.false_alarms.min(10));
        (
            cpu.min(self.limits.time),
            (2 * (cpu + wall) + Duration::from_millis(100)).min(2 * self.limits.time),
        )
    }

    fn record(&self, trial: &Trial, caps: Caps) {
        let mut history = lock(&self.history);
        let (input, cost) = (&trial.input, trial.run.cost);
        if !trial.never_ended() {
            history.costs.push((input.text.len(), cost));
        }
        let is_brief =
            input.cases.len() == 1 && input.is_small() && trial.run.output.len() < 100_000;
        if is_brief && history.small.len() < REMEMBERED {
            history.small.push(trial.clone());
        }
        if matches!(trial.fault, None | Some(Fault::Flawed(_))) {
            let tally = &mut history.tally;
            (tally.files, tally.cases) = (tally.files + 1, tally.cases + input.cases.len());
            if !input.is_harsh && (caps.company == Company::Alone || !self.is_near_limit(cost.cpu))
            {
                let worst = tally.worst;
                tally.worst = Cost {
                    cpu: worst.cpu.max(cost.cpu),
                    wall: worst.wall.max(cost.wall),
                    memory: worst.memory.max(cost.memory),
                };
            }
        }
    }
}
