//! Runs one solution on inputs, giving each run the time that its purpose calls for.

use std::sync::Mutex;
use std::time::Duration;

use super::fault::Fault;
use super::history::{History, Tally};
use super::input::Input;
use super::parallel::lock;
use super::result::Trial;
use crate::judge::interface::{
    Cancel, Caps, Ending, Environment, Host, Limits, NEVER, Problem, Result, Run, Runner, Solution,
    StartUp,
};
use crate::judge::tuning::{
    BRIEF_CPU_MARGIN, BRIEF_FACTOR, BRIEF_WALL_MARGIN, EXPERIMENT_MEMORY_FACTOR, EXPERIMENT_TIME,
    Effort, INSTANT_START, MOST_WARM_UPS, NEAR_LIMIT, OVERTIME, QUICK_START, SLOW_START,
    TOKENS_PER_WARM_UP, WALL_FACTOR, WARM_UP_STARTS,
};

/// How long a run is given.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TimeBudget {
    /// A few times what inputs of that size have taken, so that a hang costs little.
    Brief,
    /// This much CPU time, but never more than the limit.
    UpTo(Duration),
    Limit,
    /// With nothing else running, and this much CPU time even if that is past the limit.
    Alone(Duration),
}

pub struct Tester<'a> {
    pub problem: &'a dyn Problem,
    pub solution: Solution<'a>,
    pub host: &'a dyn Host,
    pub limits: Limits,
    pub effort: &'static Effort,
    opened: Duration,
    history: Mutex<History>,
}

impl<'a> Tester<'a> {
    pub fn new(problem: &'a dyn Problem, solution: Solution<'a>, host: &'a dyn Host) -> Self {
        let Environment { limits, start_up, .. } = *solution.environment;
        let effort = match start_up {
            StartUp::Instant => &INSTANT_START,
            StartUp::Quick => &QUICK_START,
            StartUp::Slow => &SLOW_START,
        };
        Self {
            problem,
            solution,
            host,
            limits,
            effort,
            opened: host.now(),
            history: Mutex::default(),
        }
    }

    /// A clock that stands still while others have the cores. Effort is measured by it, so that a
    /// solution in a group is searched and shrunk as thoroughly as one alone.
    pub fn clock(&self) -> Duration {
        let queued = lock(&self.history).queued / self.host.workers() as u32;
        (self.host.now() - self.opened).saturating_sub(queued)
    }

    pub fn attempt(&self, input: Input, budget: TimeBudget, cancel: Cancel) -> Result<Trial> {
        let caps = self.caps(&input, budget);
        let mut run = self.solution.runner.run(&input.text, caps, cancel)?;
        if run.cost.cpu > self.limits.time && matches!(run.ending, Ending::Exited(_)) {
            run.ending = Ending::OutOfTime;
        }
        let mut trial = self.assess(self.solution.runner, input, run)?;
        let was_hurried = caps.cpu < self.limits.time || caps.wall < WALL_FACTOR * self.limits.time;
        trial.was_cut_short = was_hurried && trial.fault == Some(Fault::Time);
        lock(&self.history)
            .record(&trial, caps.is_alone || !self.is_near_limit(trial.run.cost.cpu));
        Ok(trial)
    }

    /// A brief attempt, unless there has been one on this very input.
    pub fn recall(&self, input: Input, cancel: Cancel) -> Result<Trial> {
        let is_same = |trial: &&Trial| trial.input.text == input.text;
        let earlier = lock(&self.history).small.iter().rfind(is_same).cloned();
        earlier.map_or_else(|| self.attempt(input, TimeBudget::Brief, cancel), Ok)
    }

    /// An attempt with the whole limit, whose time may decide the verdict.
    pub fn measure(&self, input: Input) -> Result<Trial> {
        self.remeasure(self.attempt(input, TimeBudget::Limit, NEVER)?)
    }

    /// Runs that share the machine slow each other down, so one near or over the limit is made again.
    pub fn remeasure(&self, trial: Trial) -> Result<Trial> {
        if self.is_near_limit(trial.run.cost.cpu) {
            self.measure_alone(trial.input)
        } else {
            Ok(trial)
        }
    }

    /// An attempt with nothing else running. A narrow miss gets a second chance.
    pub fn measure_alone(&self, input: Input) -> Result<Trial> {
        let overtime = self.limits.time.mul_f64(OVERTIME);
        let first = self.attempt(input, TimeBudget::Alone(overtime), NEVER)?;
        if first.run.ending != Ending::OutOfTime || first.run.cost.cpu > overtime {
            return Ok(first);
        }
        let second = self.attempt(first.input.clone(), TimeBudget::Alone(overtime), NEVER)?;
        Ok(if second.run.cost.cpu < first.run.cost.cpu { second } else { first })
    }

    /// A run that is no part of the verdict: another build, or another stack.
    pub fn experiment(&self, runner: &dyn Runner, input: &Input, stack: u64) -> Result<Trial> {
        let caps = self.caps(input, TimeBudget::Limit);
        let (cpu, memory) = (caps.cpu.max(EXPERIMENT_TIME), EXPERIMENT_MEMORY_FACTOR * caps.memory);
        let run = runner.run(&input.text, Caps { cpu, memory, stack, ..caps }, NEVER)?;
        self.assess(runner, input.clone(), run)
    }

    pub fn is_near_limit(&self, cpu: Duration) -> bool {
        cpu > self.limits.time.mul_f64(NEAR_LIMIT)
    }

    /// Enough CPU time to start, warm up and read an input.
    pub fn start_up_allowance(&self) -> Duration {
        WARM_UP_STARTS * self.effort.start_up + BRIEF_FACTOR * BRIEF_CPU_MARGIN
    }

    /// A suspected hang turned out to end, so the earlier suspicions are void and brief runs get longer.
    pub fn note_false_alarm(&self) {
        let mut history = lock(&self.history);
        history.false_alarms += 1;
        history.small.retain(|trial| !trial.was_cut_short);
    }

    pub fn tally(&self) -> Tally {
        lock(&self.history).tally
    }

    /// The earlier trials on small files of one case.
    pub fn small_trials(&self) -> Vec<Trial> {
        lock(&self.history).small.clone()
    }

    /// Whether it has passed nothing, and has crashed on each of several small inputs that it was
    /// given time for.
    pub fn only_crashes(&self) -> bool {
        lock(&self.history).only_crashes()
    }

    /// The least CPU time in which the solution has got through any input.
    pub fn quickest(&self) -> Option<Duration> {
        lock(&self.history).quickest()
    }

    fn assess(&self, runner: &dyn Runner, input: Input, run: Run) -> Result<Trial> {
        let comparison = self.problem.compare(&input.cases, &input.answers, &run.output)?;
        let fault = Fault::of(&run, comparison, runner);
        Ok(Trial { input, run, comparison, fault, was_cut_short: false })
    }

    fn caps(&self, input: &Input, budget: TimeBudget) -> Caps {
        let Limits { time: limit, memory, stack } = self.limits;
        let (cpu, wall) = match budget {
            TimeBudget::Brief => self.brief(input),
            TimeBudget::UpTo(cpu) => (cpu.min(limit), WALL_FACTOR * limit),
            TimeBudget::Limit => (limit, WALL_FACTOR * limit),
            TimeBudget::Alone(cpu) => (cpu, WALL_FACTOR * cpu.max(limit)),
        };
        Caps { cpu, wall, memory, stack, is_alone: matches!(budget, TimeBudget::Alone(_)) }
    }

    /// The CPU and wall caps of a brief run.
    fn brief(&self, input: &Input) -> (Duration, Duration) {
        let (history, start_up) = (lock(&self.history), self.effort.start_up);
        let (cpu, wall) = history
            .worst_like(input)
            .map_or((start_up, Duration::ZERO), |cost| (cost.cpu, cost.wall));
        let warm_ups = (input.tokens as f64 / TOKENS_PER_WARM_UP).min(MOST_WARM_UPS);
        let cpu =
            BRIEF_FACTOR * cpu + (WARM_UP_STARTS * start_up).mul_f64(warm_ups) + BRIEF_CPU_MARGIN;
        let cpu = cpu
            .saturating_mul(BRIEF_FACTOR.saturating_pow(history.false_alarms))
            .min(self.limits.time);
        let wall = WALL_FACTOR * (cpu + wall) + BRIEF_WALL_MARGIN;
        (cpu, wall.min(WALL_FACTOR * self.limits.time))
    }
}
