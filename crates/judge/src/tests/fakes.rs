//! A solution and a host that start no process and read no real clock.

use std::sync::Mutex;
use std::time::Duration;

use kit::puzzle::{AnyPuzzle, Case};
use kit::{Answer, MB, Outcome};
use problems::catalogue;

use crate::*;

pub const fn ms(milliseconds: u64) -> Duration {
    Duration::from_millis(milliseconds)
}

/// An interpreter with five seconds.
pub fn environment() -> Environment {
    Environment {
        tool: "fake".into(),
        limits: Limits { time: ms(5000), memory: 256 * MB, stack: 64 * MB },
        start_up: StartUp::Quick,
        is_unchecked: false,
        slow_tool: None,
    }
}

pub fn judge_of(puzzle: AnyPuzzle) -> Judge {
    Judge::new(Box::new(BuiltIn::new(puzzle)), Options::default())
}

pub fn puzzle(id: &str) -> AnyPuzzle {
    catalogue::find(id).unwrap()
}

pub fn cause_id(report: &Report) -> Option<&'static str> {
    report.findings.cause().map(|cause| cause.lesson.id)
}

pub fn warning_ids(report: &Report) -> Vec<&'static str> {
    report.all_warnings().map(|warning| warning.id.as_str()).collect()
}

/// The `right` answer with `change` applied to each of its numbers.
pub fn changed(right: &Answer, change: impl Fn(i64) -> i64) -> Outcome {
    let change = |token: &str| change(token.parse().unwrap());
    Outcome::Answer(Answer::of_lines(right.lines().map(|line| line.split(' ').map(change))))
}

pub fn trace(kind: TraceKind, line: usize) -> Trace {
    Trace {
        headline: "fake".into(),
        kind,
        line: Some(line),
        code: None,
        is_from_sanitizer: false,
        start: 0,
    }
}

type Function<'a, T> = Box<dyn Fn(&[Case]) -> T + Sync + 'a>;

/// A solution, and the machine with one worker that it runs on.
pub struct Fake<'a> {
    judge: &'a Judge,
    /// What it does on each case of a file.
    play: Function<'a, Vec<Outcome>>,
    cpu: Function<'a, Duration>,
    /// What it prints before its answers.
    pub preamble: &'static str,
    pub environment: Environment,
    /// How long each run waits for a core.
    pub queued: Duration,
    /// Whether runs move the clock. If not, no step of the judge ever runs out of time.
    pub takes_time: bool,
    /// Whether it leaves its standard input untouched.
    pub skips_input: bool,
    /// The other builds of it.
    pub variants: Vec<(Variant, &'a dyn Runner)>,
    /// What a run on these cases says of itself.
    pub trace: Function<'a, Option<Trace>>,
    clock: Mutex<Duration>,
    /// The input and CPU time of every run so far.
    pub runs: Mutex<Vec<(String, Duration)>>,
}

impl<'a> Fake<'a> {
    pub fn of_files(judge: &'a Judge, play: impl Fn(&[Case]) -> Vec<Outcome> + Sync + 'a) -> Self {
        Self {
            judge,
            play: Box::new(play),
            cpu: Box::new(|_| Duration::ZERO),
            preamble: "",
            environment: environment(),
            queued: Duration::ZERO,
            takes_time: true,
            skips_input: false,
            variants: Vec::new(),
            trace: Box::new(|_| None),
            clock: Mutex::default(),
            runs: Mutex::default(),
        }
    }

    /// `play` is given each case and its right answer.
    pub fn new(judge: &'a Judge, play: impl Fn(&Case, Answer) -> Outcome + Sync + 'a) -> Self {
        Self::of_files(judge, move |cases| {
            let answers = match judge.problem().puzzle() {
                Some(puzzle) => puzzle.answers(cases),
                None => judge.problem().answers(cases).unwrap().expect("the input is fair"),
            };
            cases.iter().zip(answers).map(|(case, right)| play(case, right)).collect()
        })
    }

    pub fn right(judge: &'a Judge) -> Self {
        Self::new(judge, |_, right| Outcome::Answer(right))
    }

    /// The same solution, taking this much CPU time on a file.
    pub fn taking(mut self, cpu: impl Fn(&[Case]) -> Duration + Sync + 'a) -> Self {
        self.cpu = Box::new(cpu);
        self
    }

    pub fn solution(&self) -> Solution<'_> {
        Solution { runner: self, rebuilder: self, environment: &self.environment }
    }

    pub fn check(&self) -> Result<Report> {
        self.judge.check(self.solution(), Vec::new(), self, &|_| ())
    }

    pub fn wait(&self, time: Duration) {
        *self.clock.lock().unwrap() += time;
    }

    pub fn report(&self) -> Report {
        self.check().unwrap()
    }

    pub fn run_count(&self) -> usize {
        self.runs.lock().unwrap().len()
    }
}

impl Runner for Fake<'_> {
    fn run(&self, input: &str, caps: Caps, cancel: Cancel) -> Result<Run> {
        if cancel() {
            return Err(Error::Cancelled);
        }
        let problem = self.judge.problem();
        let cases = problem.read(input.as_bytes()).unwrap_or_default();
        let shows_dispute =
            |puzzle: AnyPuzzle| puzzle.disputes().iter().any(|one| one.example() == Some(input));
        let is_fair =
            problem.puzzle().is_none_or(|puzzle| puzzle.is_fair(&cases) || shows_dispute(puzzle))
                || (self.skips_input && input.is_empty());
        assert!(is_fair, "judged on an illegal input:\n{input}");

        let mut cpu = (self.cpu)(&cases);
        let outcomes = if cpu > caps.cpu { vec![Outcome::Endless] } else { (self.play)(&cases) };
        let answers: Vec<_> = outcomes.iter().map_while(|one| one.answer().cloned()).collect();
        let ending = match outcomes.get(answers.len()) {
            None => Ending::Exited(Exit::Code(0)),
            Some(Outcome::Crash) => Ending::Exited(Exit::Code(1)),
            Some(_) => {
                cpu = caps.cpu;
                Ending::OutOfTime
            }
        };
        self.runs.lock().unwrap().push((input.into(), cpu));
        if self.takes_time {
            self.wait(self.queued + cpu);
        }
        let output = self.preamble.to_owned() + &problem.profile().site.output(&answers);
        let cost = Cost { cpu, ..Cost::default() };
        Ok(Run {
            ending,
            cost,
            queued: self.queued,
            overhead: Duration::ZERO,
            may_have_read: !self.skips_input,
            output,
            // So that `trace` can tell which run it is asked about.
            errors: input.into(),
        })
    }

    fn trace(&self, run: &Run) -> Option<Trace> {
        (self.trace)(&self.judge.problem().read(run.errors.as_bytes())?)
    }
}

impl Runner for &dyn Runner {
    fn run(&self, input: &str, caps: Caps, cancel: Cancel) -> Result<Run> {
        (**self).run(input, caps, cancel)
    }

    fn trace(&self, run: &Run) -> Option<Trace> {
        (**self).trace(run)
    }
}

impl Rebuilder for Fake<'_> {
    fn rebuild(&self, variant: Variant) -> Option<Box<dyn Runner + '_>> {
        let &(_, other) = self.variants.iter().find(|(own, _)| *own == variant)?;
        Some(Box::new(other))
    }
}

impl Host for Fake<'_> {
    fn now(&self) -> Duration {
        *self.clock.lock().unwrap()
    }

    fn workers(&self) -> usize {
        1
    }

    fn on_every_worker(&self, work: &(dyn Fn() + Sync)) {
        work();
    }
}
