//! Trying a solution with some changes made: briefly, or with the whole search.

use std::sync::Mutex;
use std::time::Duration;

use crate::explain::explain_briefly;
use crate::interface::{Cancel, Host, NEVER, Observer, Problem, Result, Revision};
use crate::report::{Report, Ruling};
use crate::search::{Options, search};
use crate::suite::Suite;
use crate::trial::{Input, Tally, Tester, TimeBudget, Verdict, lock};
use crate::tuning::{BRIEF_FACTOR, SCREENED_FILES, SCREENING_TIME};

pub struct Variants<'a> {
    pub problem: &'a dyn Problem,
    pub suite: &'a Suite,
    pub options: &'a Options,
    pub host: &'a dyn Host,
    pub observer: Observer<'a>,
    pub revision: &'a dyn Revision,
    /// Inputs that some version has failed on. The last to reject one comes first.
    pub known: Mutex<Vec<Input>>,
}

impl Variants<'_> {
    /// The counterexamples of a solution, and of the proposals for it so far.
    pub fn shown(failed: &Report) -> impl Iterator<Item = &Input> {
        let refuted = failed.proposals.iter().filter_map(|proposal| match &proposal.ruling {
            Ruling::Refuted { report, .. } => report.counterexample.as_ref(),
            _ => None,
        });
        // A true fix need not pass an illegal input.
        failed
            .counterexample
            .iter()
            .chain(refuted)
            .map(|it| it.unshrunk.as_ref().unwrap_or(&it.input))
    }

    /// The whole search, and what has passed it; or the report of what has not.
    pub fn judge(&self, changes: &[usize]) -> Result<std::result::Result<Tally, Box<Report>>> {
        let options = Options { budget: None, given: Vec::new(), ..self.options.clone() };
        let (mut tally, mut report) = (Tally::default(), None);
        let complaint = self.revision.build(changes, &mut |solution| {
            let (tester, first) = (Tester::new(self.problem, solution, self.host), self.known());
            let outcome = search(&tester, self.suite, &options, first, &|_| ())?;
            tally = tester.tally();
            report = match (outcome.failure.or(outcome.flawed), outcome.undecided) {
                (Some(failure), _) => Some(explain_briefly(&tester, &failure)?),
                (None, None) => None,
                (None, undecided) => Some(Report { undecided, ..Report::of(Verdict::Undecided) }),
            };
            Ok(())
        })?;
        let Some(report) = complaint.map(|said| Report::of_compile_error(said, None)).or(report)
        else {
            return Ok(Ok(tally));
        };
        Self::shown(&report).for_each(|input| self.learn(input));
        Ok(Err(Box::new(report)))
    }

    /// Whether it builds, and passes the known inputs and the first small ones of the list.
    pub fn screen(&self, changes: &[usize], cancel: Cancel) -> Result<bool> {
        let inputs = || self.known().into_iter().map(Ok);
        let mut passes = false;
        self.revision.build(changes, &mut |solution| {
            let tester = Tester::new(self.problem, solution, self.host);
            let mut failing = first_failing(&tester, inputs(), cancel)?;
            if failing.is_none() {
                let end = tester.spent() + SCREENING_TIME;
                let small = self.small_inputs().take(SCREENED_FILES);
                failing =
                    first_failing(&tester, small.take_while(|_| tester.spent() < end), cancel)?;
            }
            passes = failing.inspect(|input| self.learn(input)).is_none();
            Ok(())
        })?;
        Ok(passes)
    }

    /// Whether the solution as it is passes every small input but those that were shown.
    pub fn fails_only_where_shown(&self, failed: &Report) -> Result<bool> {
        let Some(found) = failed.counterexample.as_ref().filter(|it| it.input.is_small()) else {
            return Ok(false);
        };
        let is_new = |input: &Input| Self::shown(failed).all(|shown| shown.text != input.text);
        let mut has_other = found.others.iter().any(is_new);
        if !has_other {
            self.revision.build(&[], &mut |solution| {
                let tester = Tester::new(self.problem, solution, self.host);
                let others = self.small_inputs().filter(|it| it.as_ref().map_or(true, is_new));
                has_other = first_failing(&tester, others, NEVER)?.is_some();
                Ok(())
            })?;
        }
        Ok(!has_other)
    }

    /// How long the changes may be cut down.
    pub fn time(&self, usual: Duration) -> Duration {
        usual
            .mul_f64(self.options.time_factor.max(1.0))
            .max(self.options.budget.unwrap_or_default())
    }

    fn known(&self) -> Vec<Input> {
        lock(&self.known).clone()
    }

    fn learn(&self, input: &Input) {
        let mut known = lock(&self.known);
        known.retain(|other| other.text != input.text);
        known.insert(0, input.clone());
    }

    fn small_inputs(&self) -> impl Iterator<Item = Result<Input>> {
        let list = &self.suite.list;
        let listed = (0..list.len()).filter_map(|index| list.file(self.problem, index).transpose());
        let all = self.suite.aimed.iter().cloned().map(Ok).chain(listed);
        all.filter(|input| input.as_ref().map_or(true, |it| it.tier == Some(0) || it.is_small()))
    }
}

fn first_failing(
    tester: &Tester,
    inputs: impl Iterator<Item = Result<Input>>,
    cancel: Cancel,
) -> Result<Option<Input>> {
    for input in inputs {
        let input = input?;
        let is_light = input.is_small() && tester.problem.profile().is_short_input_light;
        let mut trial = match input.is_small() || input.tier.is_some() {
            true if is_light => tester.screen(input, TimeBudget::Brief, cancel)?,
            true => tester.screen(input, TimeBudget::Limit, cancel)?,
            false => tester.attempt(input, TimeBudget::Limit, cancel)?,
        };
        if trial.was_cut_short {
            let longer = BRIEF_FACTOR * trial.run.cost.cpu.max(tester.start_up_allowance());
            trial = tester.attempt(trial.input, TimeBudget::UpTo(longer), cancel)?;
        }
        if trial.fault.is_some() {
            return Ok(Some(trial.input));
        }
    }
    Ok(None)
}
