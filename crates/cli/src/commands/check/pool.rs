//! Judging several solutions at once, and handing them back in order.
//!
//! Every run of every solution takes one of the machine's cores, and a run whose time
//! could decide a verdict takes them all. So more threads here fill idle cores and crowd nobody.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use judge::{Error, NoEdit, Observer, Report};
use kit::text;
use render::report::{Entry, Obstacle};
use session::Checker;

use super::bar::Bar;
use super::checkers::Checkers;
use super::roster::Solution;

/// One more than can run, so that a core has work while the judge plays its models.
const THREADS_PER_CORE: usize = 2;

/// Gives each solution's entry to `take`, until that breaks or the judge is interrupted.
pub fn judge_all(
    checkers: &Checkers,
    solutions: &[&Solution],
    command: Option<&str>,
    mut take: impl FnMut(&Solution, Entry, &Bar) -> ControlFlow<()>,
) {
    let (bar, next) = (Bar::new(), AtomicUsize::new(0));
    let (sender, finished) = mpsc::channel();
    let work = |sender: mpsc::Sender<_>| {
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(solution) = solutions.get(index) else { return };
            let observer = |activity| match solutions {
                [_] => bar.show(activity),
                _ => bar.name(&solution.name),
            };
            let Some(entry) = judge_one(checkers, solution, command, &observer) else { return };
            if sender.send((index, entry)).is_err() {
                return;
            }
        }
    };
    thread::scope(|scope| {
        for sender in vec![sender; (THREADS_PER_CORE * sandbox::core_count()).min(solutions.len())]
        {
            scope.spawn(|| work(sender));
        }
        let (mut early, mut due) = (BTreeMap::new(), 0);
        bar.count(0, solutions.len());
        for (index, entry) in finished {
            early.insert(index, entry);
            bar.count(due + early.len(), solutions.len());
            while let Some(entry) = early.remove(&due) {
                if take(solutions[due], entry, &bar).is_break() {
                    return;
                }
                due += 1;
            }
        }
    });
}

/// `None` if the judge was interrupted.
fn judge_one(
    checkers: &Checkers,
    solution: &Solution,
    command: Option<&str>,
    observer: Observer,
) -> Option<Entry> {
    let check = |checker: &Checker| {
        catch_unwind(AssertUnwindSafe(|| {
            checker.check(solution.submission(command), &crate::running::round(), observer)
        }))
    };
    // A panic has been printed by then. It is no reason to lose everyone else's verdict.
    let our_fault = |_| {
        Err(Error::new(
            text!("gridjudge itself failed on it", "gridjudge 내부 오류가 났습니다"),
            text!("please report this, with the file", "이 파일과 함께 제보해 주세요"),
        ))
    };
    let outcome = match solution.obstacle.as_ref().map_or(checkers.get(solution.problem), Err) {
        Err(obstacle) => Err(obstacle.clone()),
        Ok(checker) => match check(checker).unwrap_or_else(our_fault) {
            Ok(report) => Ok(report),
            Err(Error::Interrupted | Error::Cancelled) => return None,
            Err(Error::Failed { message, advice }) => Err(Obstacle { message, advice }),
        },
    };
    let source = solution.path.as_ref().map(|path| path.display().to_string());
    let source = source.or(command.map(Into::into)).unwrap_or_default();
    let (name, member) = (solution.name.clone(), solution.member.clone());
    Some(Entry {
        source,
        name,
        member,
        problem: checkers.subject(solution.problem).clone(),
        outcome,
    })
}

/// Searches the source behind `report`. Whatever goes wrong there, the verdict stands.
pub fn locate(
    checkers: &Checkers,
    solution: &Solution,
    command: Option<&str>,
    report: &mut Report,
    bar: &Bar,
) {
    let Ok(checker) = checkers.get(solution.problem) else { return };
    let locate = || {
        checker.locate(
            solution.submission(command),
            report,
            &crate::running::round(),
            &|activity| bar.show(activity),
        )
    };
    let reason = match catch_unwind(AssertUnwindSafe(locate)) {
        Ok(Ok(()) | Err(Error::Interrupted | Error::Cancelled)) => return,
        Ok(Err(Error::Failed { message, .. })) => message,
        Err(_) => text!("gridjudge itself failed on it", "gridjudge 내부 오류가 났습니다"),
    };
    report.pointers.no_edit = Some(NoEdit::NotSearched(reason));
}
