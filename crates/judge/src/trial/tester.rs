//! Runs one solution on inputs: in a warm process to find suspects, and in a fresh one to be sure.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use kit::puzzle::Case;

use super::budget::{TimeBudget, start_up_allowance};
use super::fault::Fault;
use super::history::{History, Pass, Tally};
use super::input::Input;
use super::parallel::lock;
use super::result::Trial;
use crate::interface::{
    Cancel, Caps, Ending, Error, Host, Limits, NEVER, Problem, Result, Run, Runner, Solution,
    Variant,
};
use crate::tuning::{
    EXPERIMENT_MEMORY_FACTOR, EXPERIMENT_TIME, NEAR_LIMIT, OVERTIME, SLOW_INPUT_FACTOR, TIERS,
    WARM_FALSE_ALARMS,
};

pub struct Tester<'a> {
    pub problem: &'a dyn Problem,
    pub solution: Solution<'a>,
    pub host: &'a dyn Host,
    pub limits: Limits,
    warm: Vec<Box<dyn Runner + 'a>>,
    /// The first of them that has not been seen to differ from a fresh process.
    harness: AtomicUsize,
    opened: Duration,
    history: Mutex<History>,
}

impl<'a> Tester<'a> {
    pub fn new(problem: &'a dyn Problem, solution: Solution<'a>, host: &'a dyn Host) -> Self {
        let warm = (0..).map_while(|it| solution.rebuilder.rebuild(Variant::Warm(it))).collect();
        Self {
            problem,
            solution,
            host,
            limits: solution.environment.limits,
            harness: AtomicUsize::new(0),
            warm,
            opened: host.now(),
            history: Mutex::default(),
        }
    }

    /// A clock that stands still while others have the cores, so that a solution in a group gets as
    /// much of `--budget` as one alone.
    pub fn clock(&self) -> Duration {
        let queued = lock(&self.history).queued / self.host.workers() as u32;
        (self.host.now() - self.opened).saturating_sub(queued)
    }

    /// What its runs have taken so far. Unlike a clock, this does not depend on other load.
    pub fn spent(&self) -> Duration {
        lock(&self.history).spent
    }

    pub fn spent_by_tier(&self) -> [Duration; TIERS.len()] {
        lock(&self.history).spent_by_tier
    }

    /// [`Input::fair`], with what the problem's own programs take for it counted as spent.
    pub fn fair(&self, cases: Vec<Case>) -> Result<Option<Input>> {
        let (first, input) = (cases.first().cloned(), Input::fair(self.problem, cases)?);
        let effort = first.map(|case| self.problem.provenance(&case).effort);
        lock(&self.history).spent += effort.unwrap_or_default();
        Ok(input)
    }

    /// A run in a fresh process.
    pub fn attempt(&self, input: Input, budget: TimeBudget, cancel: Cancel) -> Result<Trial> {
        self.attempt_with(self.solution.runner, None, input, budget, cancel)
    }

    /// The quickest run to be had: a warm one, as long as those behave like fresh ones.
    pub fn screen(&self, input: Input, budget: TimeBudget, cancel: Cancel) -> Result<Trial> {
        for (harness, warm) in self.warm.iter().enumerate().skip(self.harness()) {
            match self.attempt_with(&**warm, Some(harness), input.clone(), budget, cancel) {
                Err(Error::Failed { .. }) => self.distrust(harness),
                result => return result,
            }
        }
        self.attempt(input, budget, cancel)
    }

    pub fn is_warm(&self) -> bool {
        self.harness() < self.warm.len()
    }

    /// How many harnesses have been given up.
    pub fn harness(&self) -> usize {
        self.harness.load(Ordering::Relaxed)
    }

    /// From now on the next one is used, or fresh processes. What this one showed counts for nothing.
    pub fn distrust(&self, harness: usize) {
        self.harness.fetch_max(harness + 1, Ordering::Relaxed);
        let mut history = lock(&self.history);
        history.warm_false_alarms = 0;
        history.forget_warm_runs(self.harness());
    }

    /// `trial` as a fresh process has it. If that differs, its harness is given up.
    pub fn refresh(&self, trial: Trial) -> Result<Trial> {
        if !trial.is_warm {
            return Ok(trial);
        }
        let fresh = self.measure(trial.input.clone())?;
        if !fresh.is_like(&trial, self.problem.profile().site) {
            self.distrust(trial.harness);
        }
        Ok(Trial { may_shrink_further: trial.may_shrink_further, ..fresh })
    }

    /// A brief [`screen`](Self::screen), unless there has been a run on this very input.
    pub fn recall(&self, input: Input, cancel: Cancel) -> Result<Trial> {
        let is_same = |trial: &&Trial| trial.input.text == input.text;
        let earlier = lock(&self.history).small.iter().rfind(is_same).cloned();
        earlier.map_or_else(|| self.screen(input, TimeBudget::Brief, cancel), Ok)
    }

    /// An attempt with the whole limit, whose time may decide the verdict.
    pub fn measure(&self, input: Input) -> Result<Trial> {
        self.remeasure(self.attempt(input, TimeBudget::NearLimit, NEVER)?)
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
        if first.run.ending != Ending::OutOfTime || first.run.cost.cpu >= overtime {
            return Ok(first);
        }
        let second = self.attempt(first.input.clone(), TimeBudget::Alone(overtime), NEVER)?;
        Ok(if second.run.cost.cpu < first.run.cost.cpu { second } else { first })
    }

    /// Roomy caps for a run that is no part of the verdict.
    pub fn experiment_caps(&self) -> Caps {
        let Limits { time, memory, stack } = self.limits;
        Limits { time: time.max(EXPERIMENT_TIME), memory: EXPERIMENT_MEMORY_FACTOR * memory, stack }
            .caps()
    }

    /// A run that is no part of the verdict: another build, or other caps.
    pub fn experiment(&self, runner: &dyn Runner, input: &Input, caps: Caps) -> Result<Trial> {
        self.assess(runner, input.clone(), runner.run(&input.text, caps, NEVER)?)
    }

    pub fn is_near_limit(&self, cpu: Duration) -> bool {
        cpu >= self.limits.time.mul_f64(NEAR_LIMIT)
    }

    /// Enough CPU time to start, warm up and read an input.
    pub fn start_up_allowance(&self) -> Duration {
        start_up_allowance(self.solution.environment)
    }

    /// The `suspect` of a hang has `ended` in another run. So the earlier suspicions are void,
    /// and brief runs get longer.
    pub fn note_false_alarm(&self, suspect: &Trial, ended: &Trial) {
        let mut history = lock(&self.history);
        let usual = SLOW_INPUT_FACTOR * history.quickest().unwrap_or_default();
        let is_slow = ended.run.cost.cpu > usual.max(self.start_up_allowance());
        history.false_alarms += 1;
        history.has_slow_inputs |= is_slow;
        history.warm_false_alarms += u32::from(suspect.is_warm && !ended.is_warm && !is_slow);
        history.small.retain(|trial| !trial.was_cut_short);
        let is_warm_to_blame = history.warm_false_alarms >= WARM_FALSE_ALARMS;
        drop(history);
        if is_warm_to_blame {
            self.distrust(suspect.harness);
        }
    }

    /// Whether it has been seen to take long on a small input, and to end all the same.
    pub fn has_slow_inputs(&self) -> bool {
        lock(&self.history).has_slow_inputs
    }

    /// Whether a run that was taken for a hang has turned out to end.
    pub fn has_false_alarms(&self) -> bool {
        lock(&self.history).false_alarms > 0
    }

    /// Adds to the [`tally`](Self::tally).
    pub fn count(&self, passes: impl IntoIterator<Item = Pass>) {
        let mut history = lock(&self.history);
        passes.into_iter().for_each(|pass| history.count(pass));
        if self.harness() > 0 {
            history.forget_warm_runs(self.harness());
        }
    }

    pub fn has_passed(&self, input: &Input) -> bool {
        lock(&self.history).has_passed(input)
    }

    pub fn tally(&self) -> Tally {
        lock(&self.history).tally()
    }

    /// The earlier trials on small files of one case.
    pub fn small_trials(&self) -> Vec<Trial> {
        lock(&self.history).small.clone()
    }

    /// Whether it has passed nothing, and has crashed on each small input that it was given time for.
    pub fn only_crashes(&self) -> bool {
        lock(&self.history).only_crashes()
    }

    fn attempt_with(
        &self,
        runner: &dyn Runner,
        harness: Option<usize>,
        input: Input,
        budget: TimeBudget,
        cancel: Cancel,
    ) -> Result<Trial> {
        let (limit, is_warm, harness) = (self.limits.time, harness.is_some(), harness.unwrap_or(0));
        let caps = budget.caps(&input, self.solution.environment, &lock(&self.history), is_warm);
        let mut run = runner.run(&input.text, caps, cancel)?;
        let is_over = run.cost.cpu > limit && !matches!(budget, TimeBudget::Untimed(_));
        if is_over && matches!(run.ending, Ending::Exited(_)) {
            run.ending = Ending::OutOfTime;
        }
        let was_cut_short = match run.ending {
            Ending::OutOfTime => caps.cpu < limit,
            Ending::Waited => caps.wall < self.limits.wall(),
            _ => false,
        };
        let is_timed = !is_warm && (caps.is_alone || !self.is_near_limit(run.cost.cpu));
        let trial = Trial { was_cut_short, is_warm, harness, ..self.assess(runner, input, run)? };
        lock(&self.history).record(&trial, is_timed);
        Ok(trial)
    }

    fn assess(&self, runner: &dyn Runner, input: Input, run: Run) -> Result<Trial> {
        let comparison = self.problem.compare(&input.cases, &input.answers, &run.output)?;
        Ok(Trial {
            fault: Fault::of(&run, comparison, runner),
            input,
            run,
            comparison,
            was_cut_short: false,
            is_warm: false,
            harness: 0,
            endless_loop: None,
            may_shrink_further: false,
        })
    }
}
