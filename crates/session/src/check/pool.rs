//! Judging several solutions at once, and handing them back in order.
//!
//! Every run of every solution takes one of the machine's cores, and a run whose time
//! could decide a verdict takes them all. So more threads here fill idle cores and crowd nobody.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use judge::{CancelToken, Error, NoEdit, Observer, Report, Verdict};
use render::report::{Entry, Obstacle};

use super::checkers::Checkers;
use crate::event::{Event, Listener};
use crate::failure::without_panic;
use crate::fix::Fixer;
use crate::request::{Locating, Request};
use crate::roster::{Solution, read_code};

/// One more than can run, so that a core has work while the judge plays its models.
const THREADS_PER_CORE: usize = 2;

pub struct Pool<'a> {
    pub checkers: &'a Checkers,
    pub request: &'a Request,
    pub fixer: Option<&'a Fixer<'a>>,
    pub cancel: &'a CancelToken,
    pub listener: Listener<'a>,
}

impl Pool<'_> {
    /// Gives each solution's entry to `take`, until the round is cancelled.
    pub fn judge_all(&self, solutions: &[&Solution], mut take: impl FnMut(&Solution, Entry)) {
        let (next, judged, due) = (AtomicUsize::new(0), AtomicUsize::new(0), solutions.len());
        let (sender, finished) = mpsc::channel();
        let work = |sender: mpsc::Sender<_>| {
            loop {
                let index = next.fetch_add(1, Ordering::Relaxed);
                let Some(solution) = solutions.get(index) else { return };
                let observer = |activity| {
                    let (name, judged) = (&solution.name, judged.load(Ordering::Relaxed));
                    (self.listener)(Event::Progress { name, activity, judged, due });
                };
                let Some(entry) = self.judge_one(solution, &observer) else { return };
                judged.fetch_add(1, Ordering::Relaxed);
                let _ = sender.send((index, entry));
            }
        };
        thread::scope(|scope| {
            for sender in vec![sender; (THREADS_PER_CORE * sandbox::core_count()).min(due)] {
                scope.spawn(|| work(sender));
            }
            let (mut early, mut taken) = (BTreeMap::new(), 0);
            for (index, entry) in finished {
                early.insert(index, entry);
                while let Some(entry) = early.remove(&taken) {
                    take(solutions[taken], entry);
                    taken += 1;
                }
            }
        });
    }

    /// `None` if the round was cancelled.
    fn judge_one(&self, solution: &Solution, observer: Observer) -> Option<Entry> {
        let (submission, checkers) =
            (solution.submission(self.request.command.as_deref()), self.checkers);
        let code = solution.path.as_deref().and_then(read_code);
        let outcome = match solution.obstacle.as_ref().map_or(checkers.get(solution.problem), Err) {
            Err(obstacle) => Err(obstacle.clone()),
            Ok(checker) => match without_panic(|| checker.check(submission, self.cancel, observer))
            {
                Ok(mut report) => {
                    let warnings = checkers.inputs.left_out.iter().chain(&solution.warning);
                    report.warnings.extend(warnings.cloned());
                    Ok(report)
                }
                Err(Error::Interrupted | Error::Cancelled) => return None,
                Err(Error::Failed { message, advice }) => Err(Obstacle { message, advice }),
            },
        };
        Some(Entry {
            source: submission.name(),
            name: solution.name.clone(),
            member: solution.member.clone(),
            problem: checkers.subject(solution.problem).clone(),
            code,
            outcome,
        })
    }

    /// Looks for an edit: in a proposed fix, by our own search, and from the assistant, until one
    /// has it. Whatever goes wrong there, the verdict stands.
    pub fn find_edit(&self, solution: &Solution, report: &mut Report) -> judge::Result<()> {
        let Ok(checker) = self.checkers.get(solution.problem) else { return Ok(()) };
        let (name, submission) =
            (&solution.name, solution.submission(self.request.command.as_deref()));
        let observer =
            &|activity| (self.listener)(Event::Progress { name, activity, judged: 1, due: 1 });
        let fixer = self.fixer.filter(|_| report.verdict != Verdict::Accepted);
        let judging = (checker.judge(), self.cancel);
        fixer.map(|fixer| fixer.prove_file(report, judging, observer)).transpose()?;
        if report.findings.edit().is_none() && self.request.locating != Locating::Never {
            let on_found = &|report: &Report| (self.listener)(Event::Searching(report));
            match without_panic(|| {
                checker.locate(submission, report, self.cancel, (observer, on_found))
            }) {
                Err(Error::Failed { message, .. }) => {
                    report.no_edit = Some(NoEdit::NotSearched(message))
                }
                located => located?,
            }
        }
        let fixer = fixer.filter(|_| report.findings.edit().is_none());
        fixer.map_or(Ok(()), |fixer| fixer.consult(report, judging, observer))
    }
}
