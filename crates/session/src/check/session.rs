//! One round of judging: whoever has no verdict yet gets one, and wrong sources are searched.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use judge::{CancelToken, Error, Finding};
use render::report::{Entry, Results};

use super::checkers::Checkers;
use super::inputs;
use super::inputs::Unjudged;
use super::pool::Pool;
use crate::event::{Event, Listener};
use crate::failure::Failure;
use crate::fix::Fixer;
use crate::request::Locating;
use crate::roster::{Job, Roster, Solution};
use crate::run::runs_on;

/// What one round keeps for the next.
pub struct Session<'a> {
    job: &'a Job<'a>,
    listener: Listener<'a>,
    checkers: Checkers,
    judged: HashMap<Option<PathBuf>, Entry>,
    /// Those whose sources have not been searched to the end.
    unsearched: HashSet<Option<PathBuf>>,
}

impl<'a> Session<'a> {
    /// The problems' own programs outlast a round, and end with `cancel`.
    pub fn new(job: &'a Job, cancel: &CancelToken, listener: Listener<'a>) -> Self {
        let checkers = Checkers::new(cancel.clone());
        Self { job, listener, checkers, judged: HashMap::new(), unsearched: HashSet::new() }
    }

    /// Has the next round judge this file again, and any solution that is built with it.
    pub fn forget(&mut self, path: &Path, roster: &Roster) {
        self.judged.remove(&Some(path.into()));
        let is_built_with_it = |one: &&Solution| one.siblings.iter().any(|own| own == path);
        for solution in roster.solutions.iter().filter(is_built_with_it) {
            self.judged.remove(&solution.path);
        }
    }

    pub fn round(&mut self, roster: &Roster, cancel: &CancelToken) -> Result<(), Failure> {
        cancel.check()?;
        let request = self.job.request;
        let is_deferred = request.locating == Locating::AfterFolder && roster.has_folder;
        if !is_deferred {
            // A search that a save cut short is told again from its verdict on.
            self.unsearched.drain().for_each(|path| drop(self.judged.remove(&path)));
        }
        self.catch_up(roster)?;
        let fixer = Fixer::of(self.job, roster, cancel, self.listener)?;
        (self.listener)(Event::Running);
        self.run_unjudged(roster, cancel)?;
        let inputs = &self.checkers.inputs;
        if let Some(first) = roster.solutions.first()
            && inputs.fair.is_empty()
            && !request.inputs.is_empty()
        {
            return Err(inputs::none_left(
                self.checkers.subject(first.problem),
                inputs,
                self.listener,
            ));
        }

        self.judge_the_rest(roster, fixer.as_ref(), is_deferred, cancel);
        (self.listener)(Event::AllJudged(&self.results(roster).ok_or(Failure::Interrupted)?));
        if is_deferred {
            self.search_sources(roster, cancel);
        }
        self.results(roster).inspect(|results| (self.listener)(Event::Results(results)));
        Ok(cancel.check()?)
    }

    /// A file that has come or gone may bring another problem, or change what the paths say of members.
    fn catch_up(&mut self, roster: &Roster) -> Result<(), Failure> {
        for solution in &roster.solutions {
            if let Some(entry) = self.judged.get_mut(&solution.path) {
                entry.member.clone_from(&solution.member);
            }
        }
        self.checkers.open(self.job, roster, self.listener)
    }

    /// `None` until everyone has been judged.
    fn results<'b>(&'b self, roster: &'b Roster) -> Option<Results<'b>> {
        let entries = roster.solutions.iter().map(|solution| self.judged.get(&solution.path));
        Some(Results {
            entries: entries.collect::<Option<_>>()?,
            unsupported: &roster.unsupported,
            passed_over: roster.passed_over.sentences(),
            inputs: self.checkers.inputs.fair.iter().map(|given| &*given.name).collect(),
        })
    }

    /// Runs a lone solution on the inputs that are outside the limits.
    fn run_unjudged(&self, roster: &Roster, cancel: &CancelToken) -> Result<(), Failure> {
        let inputs = &self.checkers.inputs;
        let ([solution], [_, ..]) = (&roster.solutions[..], &inputs.beyond_limits[..]) else {
            return Ok(());
        };
        let Ok(checker) = self.checkers.get(solution.problem) else { return Ok(()) };
        let texts: Vec<_> = inputs.beyond_limits.iter().map(|input| &*input.text).collect();
        let submission = solution.submission(self.job.request.command.as_deref());
        let runs = match runs_on(checker.judge(), submission, &texts, cancel) {
            // The judging reports it, if there is any to do.
            Err(Error::Failed { .. }) if !inputs.fair.is_empty() => return Ok(()),
            runs => runs?.0,
        };
        for (Unjudged { name, expected, .. }, single) in
            inputs.beyond_limits.iter().zip(runs.iter().flatten())
        {
            (self.listener)(Event::Unjudged { name, expected, run: &single.run });
        }
        Ok(())
    }

    fn judge_the_rest(
        &mut self,
        roster: &Roster,
        fixer: Option<&Fixer>,
        is_deferred: bool,
        cancel: &CancelToken,
    ) {
        let Self { job, listener, checkers, judged, unsearched } = self;
        let pool = Pool { checkers, request: job.request, fixer, cancel, listener: *listener };
        let due: Vec<_> =
            roster.solutions.iter().filter(|it| !judged.contains_key(&it.path)).collect();
        pool.judge_all(&due, |solution, mut entry| {
            tell_outcome(&entry, *listener);
            if job.request.locating != Locating::Never || fixer.is_some() {
                unsearched.insert(solution.path.clone());
            }
            if !is_deferred {
                finish(&pool, solution, &mut entry, unsearched);
            }
            judged.insert(solution.path.clone(), entry);
        });
    }

    fn search_sources(&mut self, roster: &Roster, cancel: &CancelToken) {
        let Self { job, listener, checkers, judged, unsearched } = self;
        let pool =
            Pool { checkers, request: job.request, fixer: None, cancel, listener: *listener };
        for solution in roster.solutions.iter().take_while(|_| !cancel.is_cancelled()) {
            if let Some(entry) = judged.get_mut(&solution.path) {
                finish(&pool, solution, entry, unsearched);
            }
        }
    }
}

fn tell_outcome(entry: &Entry, listener: Listener) {
    match &entry.outcome {
        Ok(report) => {
            listener(Event::Verdict { entry, report });
            report.findings.iter().for_each(|finding| listener(Event::Finding { entry, finding }));
        }
        Err(obstacle) => listener(Event::Error { entry, obstacle }),
    }
}

/// Searches the source if that is still to be done, and tells of all that is then known.
fn finish(
    pool: &Pool,
    solution: &Solution,
    entry: &mut Entry,
    unsearched: &mut HashSet<Option<PathBuf>>,
) {
    let is_due = unsearched.remove(&solution.path);
    if let (true, Ok(report)) = (is_due, &mut entry.outcome) {
        // A search that was cut short may have left some.
        report.findings.retain(|finding| !finding.is_located());
        let is_cut_short = pool.find_edit(solution, report).is_err() || pool.cancel.is_cancelled();
        unsearched.extend(is_cut_short.then(|| solution.path.clone()));
    }
    let Ok(report) = &entry.outcome else { return };
    let is_new = |finding: &&Finding| is_due && finding.is_located();
    for finding in report.findings.iter().filter(is_new) {
        (pool.listener)(Event::Finding { entry, finding });
    }
    (pool.listener)(Event::Finished { entry, report });
    pool.fixer.filter(|_| !pool.cancel.is_cancelled()).inspect(|fixer| fixer.conclude(report));
}
