//! Looking for an input on which a solution fails: small ones first, then the exam's limits.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use gridjudge::internal::{Text, text};

use super::bench::{Bench, Patience};
use super::cores::{self, WANTED, lock};
use super::error::Result;
use super::input::Input;
use super::limits::Runtime;
use super::process::Ending;
use super::report::{Cause, Warning, seconds};
use super::suite::Suite;
use super::trial::{Fault, Trial};
use super::{Options, Progress, Stage, given, shrink, timing};

const LONG_LIMIT: Duration = Duration::from_secs(10);

/// What a search comes to.
#[derive(Default)]
pub struct Findings {
    /// The smallest failure, other than in the look of the output.
    pub failure: Option<Trial>,
    /// The user's input that it was shrunk from.
    pub origin: Option<String>,
    /// The user's later inputs that fail too, by name and shrunk.
    pub others: Vec<(String, Trial)>,
    /// A run whose answers were right but badly printed.
    pub flawed: Option<Trial>,
    pub slowdown: Option<Cause>,
    pub warnings: Vec<Warning>,
}

pub struct Search<'a> {
    pub bench: &'a Bench<'a>,
    pub suite: &'a Suite,
    pub options: &'a Options,
    progress: Progress<'a>,
    done: AtomicUsize,
    planned: usize,
    findings: Mutex<Findings>,
}

/// How many random files are tried without `--budget`, and after how long the last three quarters
/// of them are given up. A run's start-up decides both.
fn usual_effort(bench: &Bench) -> (usize, Duration) {
    let (lone, batched, seconds) = match bench.runtime {
        Runtime::Native => (400, 100, 1.2),
        Runtime::Jvm => (32, 10, 5.0),
        _ => (60, 12, 3.0),
    };
    (
        if bench.problem.info.site.numbers_cases() { batched } else { lone },
        Duration::from_secs_f64(seconds),
    )
}

/// Searches, trying `first` before anything else; or tries the user's inputs and nothing else.
pub fn search(
    bench: &Bench,
    suite: &Suite,
    options: &Options,
    first: Vec<Input>,
    progress: Progress,
) -> Result<Findings> {
    let (random, _) = usual_effort(bench);
    let usual =
        first.len() + suite.aimed.len() + random + suite.large.len() + suite.harsh_shapes().len();
    let planned = if options.given.is_empty() { usual } else { options.given.len() };
    let search = Search {
        bench,
        suite,
        options,
        progress,
        done: AtomicUsize::new(0),
        planned,
        findings: Mutex::default(),
    };
    let mut own = given::failures(&search)?.into_iter();
    let (origin, failure) =
        if options.given.is_empty() { (None, search.run(first)?) } else { own.next().unzip() };
    let mut findings = std::mem::take(&mut *lock(&search.findings));
    if failure.is_none() {
        findings.flawed = findings.flawed.map(|trial| search.shrink(trial)).transpose()?;
    }
    Ok(Findings { failure, origin, others: own.collect(), ..findings })
}

impl Search<'_> {
    fn run(&self, first: Vec<Input>) -> Result<Option<Trial>> {
        let (started, (random, usual_time)) = (self.bench.clock(), usual_effort(self.bench));
        let elapsed = || self.bench.clock().saturating_sub(started);
        let mut failure =
            self.through(first.into_iter().chain(self.suite.aimed.iter().cloned()))?;
        // On large inputs, debug lines would only earn a second verdict for the same fault.
        let is_flawed = || lock(&self.findings).flawed.is_some();
        let mut glimpses = Vec::new();
        if failure.is_none() && !is_flawed() {
            glimpses = timing::glimpse_harsh(self)?;
            // Any other fault is likely to show on a tiny input too, which is quicker to shrink.
            failure = timing::first_fault(self, &glimpses, |fault| *fault == Fault::StackOverflow)?;
        }
        let mut tried = 0;
        if failure.is_none() {
            failure = self.through(self.suite.random().take(random).take_while(|_| {
                let has_time =
                    elapsed() < if tried < random / 4 { 4 * usual_time } else { usual_time };
                tried += usize::from(has_time);
                has_time
            }))?;
        }
        if failure.is_some() || is_flawed() {
            return Ok(failure);
        }
        failure = self.slowdowns()?;
        if failure.is_none() {
            failure = timing::first_fault(self, &glimpses, |fault| *fault != Fault::Time)?;
        }
        if failure.is_none() {
            failure = self.largest()?;
        }
        if failure.is_none() {
            failure = timing::harsh(self, glimpses)?;
        }
        if let (None, Some(budget)) = (&failure, self.options.budget) {
            failure = self.through(self.suite.random().skip(tried).take_while(|_| {
                let (done, of) = (elapsed().as_millis() as usize, budget.as_millis() as usize);
                (self.progress)(Stage::Searching { done, of });
                done < of
            }))?;
        }
        Ok(failure)
    }

    /// Tries each ordinary shape at the limits.
    fn largest(&self) -> Result<Option<Trial>> {
        let most = self.suite.problem.info.site.cases_per_file;
        // A time-out in company has to be measured again, which is too long a wait at this limit.
        let goes_alone = |input: &Input| {
            self.bench.limits.time >= LONG_LIMIT
                && !self.options.is_group
                && most > 1
                && input.cases.len() == most
        };
        let (alone, together): (Vec<_>, Vec<_>) =
            self.suite.large.iter().cloned().partition(goes_alone);
        let mut failure = self.through(together.into_iter())?;
        for input in alone {
            if failure.is_none() {
                (self.progress)(Stage::Timing);
                failure = self.settle(self.bench.measure_alone(input)?)?;
            }
        }
        Ok(failure)
    }

    pub fn slowdowns(&self) -> Result<Option<Trial>> {
        (self.progress)(Stage::Timing);
        for slowdown in self.suite.problem.slowdowns() {
            let Some((trial, cause)) =
                timing::slowdown(self.bench, slowdown, self.options.is_group)?
            else {
                continue;
            };
            let is_explained = cause.is_some() && trial.fault == Some(Fault::Time);
            if cause.is_some() {
                lock(&self.findings).slowdown = cause;
            }
            let failure = if is_explained { Some(trial) } else { self.settle(trial)? };
            if failure.is_some() {
                return Ok(failure);
            }
        }
        Ok(None)
    }

    /// The first of `inputs` that really fails, shrunk.
    pub fn through(&self, inputs: impl Iterator<Item = Input> + Send) -> Result<Option<Trial>> {
        let mut inputs = inputs.enumerate();
        // Those that another core had begun when a suspect came up, and that go on if it is cleared.
        let mut unfinished = Vec::new();
        loop {
            let begun = Mutex::new(Vec::new());
            let queue = unfinished.into_iter().chain(inputs.by_ref());
            let suspect = cores::first(queue, |(number, input), unwanted| {
                lock(&begun).push((number, input.clone()));
                let trial = self.bench.attempt(input.clone(), self.patience(&input), unwanted);
                let is_suspect = trial.as_ref().map_or(true, |trial| self.is_suspect(trial));
                if !is_suspect {
                    lock(&begun).retain(|&(other, _)| other != number);
                    self.step();
                }
                is_suspect.then_some((number, trial))
            });
            let Some((_, (number, trial))) = suspect else { return Ok(None) };
            let trial = trial?;
            let trial = if trial.was_cut_short { trial } else { self.bench.measure(trial)? };
            if let Some(failure) = self.settle(trial)? {
                return Ok(Some(failure));
            }
            unfinished = std::mem::take(&mut *lock(&begun));
            unfinished.retain(|&(other, _)| other != number);
            unfinished.sort_by_key(|&(number, _)| number);
        }
    }

    fn patience(&self, input: &Input) -> Patience {
        match input {
            _ if input.is_small() => Patience::Brief,
            _ if self.is_excused(input) => Patience::Until(self.bench.limits.time / 3),
            _ => Patience::Limit,
        }
    }

    fn is_suspect(&self, trial: &Trial) -> bool {
        match trial.fault {
            Some(Fault::Flawed(_)) => lock(&self.findings).flawed.is_none(),
            Some(Fault::Time) if !trial.input.is_small() => !self.is_excused(&trial.input),
            Some(_) => true,
            None => {
                self.bench.is_near_limit(trial.run.cost.cpu)
                    && trial.run.cost.cpu > self.bench.tally().worst.cpu.mul_f64(1.1)
            }
        }
    }

    /// Whether mere slowness on `input` leaves the verdict alone.
    fn is_excused(&self, input: &Input) -> bool {
        input.is_harsh && !self.options.strict
    }

    /// The smallest real failure that `trial` leads to, if it is one.
    pub fn settle(&self, trial: Trial) -> Result<Option<Trial>> {
        match trial.fault {
            None => Ok(None),
            Some(Fault::Flawed(_)) => {
                lock(&self.findings).flawed.get_or_insert(trial);
                Ok(None)
            }
            _ if trial.ran_away() => self.settle_runaway(trial),
            _ => self.shrink(trial).map(Some),
        }
    }

    /// An endless loop survives shrinking; slowness does not.
    fn settle_runaway(&self, trial: Trial) -> Result<Option<Trial>> {
        let smallest = self.shrink(trial.clone())?;
        let is_smaller = smallest.input.text != trial.input.text;
        // A time-out that is sure already is bettered only by a tiny input, or by another fault.
        let is_better = smallest.input.is_tiny() || smallest.fault != Some(Fault::Time);
        if (is_smaller && is_better) || trial.was_cut_short {
            let confirmed = self.confirm(smallest)?;
            if confirmed.ran_away()
                && (confirmed.input.is_tiny() || confirmed.fault != Some(Fault::Time))
            {
                return Ok(Some(confirmed));
            }
            self.bench.be_more_patient();
            if !confirmed.ran_away()
                && let Some(failure) = self.settle(confirmed)?
            {
                return Ok(Some(failure));
            }
        }
        let trial = if trial.was_cut_short {
            self.bench.measure(self.bench.attempt(trial.input, Patience::Limit, WANTED)?)?
        } else {
            trial
        };
        if !trial.ran_away() {
            return self.settle(trial);
        }
        let is_debugging = lock(&self.findings).flawed.is_some();
        let is_excused = trial.run.ending == Ending::OutOfTime
            && (self.is_excused(&trial.input) || self.lacks_pypy(&trial));
        Ok((!is_debugging && !is_excused).then_some(trial))
    }

    /// Runs a suspected hang for long enough to be sure.
    fn confirm(&self, suspect: Trial) -> Result<Trial> {
        if !suspect.was_cut_short {
            return Ok(suspect);
        }
        (self.progress)(Stage::Timing);
        let scaled = |seconds: f64| Duration::from_secs_f64(seconds * self.options.time_factor);
        let patience = match self.bench.quickest() {
            _ if self.options.strict || !suspect.input.is_tiny() => Patience::Limit,
            // It has no long preparation to get through, since it has finished other inputs.
            Some(quickest) => Patience::Until(scaled(1.5).max(20 * quickest)),
            // Where the limit is for dozens of large cases, this is plenty for a tiny one.
            None if self.suite.problem.info.site.numbers_cases() => Patience::Until(scaled(3.0)),
            None => Patience::Limit,
        };
        self.bench.attempt(suspect.input, patience, WANTED)
    }

    /// SWEA runs Python with PyPy, so CPython's time says little about it. Warns if so.
    fn lacks_pypy(&self, trial: &Trial) -> bool {
        let is_swea = self.suite.problem.info.site.has_only_pypy;
        let lacks = is_swea && self.bench.runtime == Runtime::CPython && !self.options.strict;
        if lacks {
            let time = seconds(trial.run.cost.cpu);
            self.warn("slow_without_pypy", text!(
                "a large input was stopped after {time} under CPython. SWEA uses the much faster PyPy, so that was not counted: install pypy3 to have the time judged.",
                "큰 입력 하나가 CPython에서 {time} 안에 끝나지 않았습니다. SWEA는 훨씬 빠른 PyPy를 쓰므로 판정에는 넣지 않았습니다. 시간까지 채점하려면 pypy3를 설치하세요."; time
            ));
        }
        lacks
    }

    fn shrink(&self, trial: Trial) -> Result<Trial> {
        shrink::by_trial(self.bench, self.suite, trial, &|bytes| {
            (self.progress)(Stage::Shrinking { bytes })
        })
    }

    pub fn step(&self) {
        let done = self.done.fetch_add(1, Ordering::Relaxed) + 1;
        if done <= self.planned {
            (self.progress)(Stage::Searching { done, of: self.planned });
        }
    }

    pub fn warn(&self, id: &'static str, message: Text) {
        let warnings = &mut lock(&self.findings).warnings;
        if warnings.iter().all(|warning| warning.id != id) {
            warnings.push(Warning { id, message });
        }
    }

    pub fn knows_slowdown(&self) -> bool {
        lock(&self.findings).slowdown.is_some()
    }
}
