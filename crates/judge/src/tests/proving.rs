//! Cutting a proposal down, where a change is only a number.

use std::sync::atomic::{AtomicUsize, Ordering};

use kit::Outcome;
use kit::puzzle::Case;

use super::fakes::{Fake, changed, judge_of, ms, puzzle};
use crate::*;

/// Whether a fault shows on a case with so many rows and sharks.
type Fault = fn(usize, usize) -> bool;
const ODD: Fault = |_, sharks| sharks % 2 == 1;
const PAIR: Fault = |_, sharks| sharks == 2;
/// No screening meets it.
const LARGE: Fault = |rows, _| rows == 100;

struct Numbered<'a> {
    judge: &'a Judge,
    host: &'a Fake<'a>,
    count: usize,
    /// Each fault, after the change that mends it.
    mends: &'a [(usize, Fault)],
    /// The first does not compile without the second.
    needs: &'a [[usize; 2]],
    build_time: u64,
    builds: AtomicUsize,
}

impl Numbered<'_> {
    fn solution(&self, changes: &[usize]) -> Fake<'_> {
        let faults: Vec<_> = self.mends.iter().filter(|it| !changes.contains(&it.0)).collect();
        Fake::new(self.judge, move |case: &Case, right| {
            let text = case.text();
            let rows = text.split(' ').next().unwrap().parse().unwrap();
            let is_wrong = faults.iter().any(|(_, shows)| shows(rows, text.lines().count() - 1));
            if is_wrong {
                changed(&right, |answer| answer + 77_777)
            } else {
                Outcome::Answer(right)
            }
        })
    }

    fn prove(&self) -> std::result::Result<Reduction, Ruling> {
        let failed = self.solution(&[]).report();
        let edit = self.judge.prove(self, Author::File, &failed, self.host, &|_| ()).unwrap();
        edit.map(|edit| edit.reduction.unwrap())
    }
}

impl Revision for Numbered<'_> {
    fn count(&self) -> usize {
        self.count
    }

    fn groups(&self) -> Vec<Vec<usize>> {
        Vec::new()
    }

    fn places(&self, changes: &[usize]) -> Vec<Vec<usize>> {
        changes.iter().map(|&change| vec![change]).collect()
    }

    fn likeness(&self, _: &[usize]) -> f32 {
        1.0
    }

    fn patch(&self, changes: &[usize]) -> Patch {
        Patch {
            line: changes[0],
            places: Vec::new(),
            hunks: String::new(),
            exact_hunks: None,
            lines: Vec::new(),
        }
    }

    fn build(
        &self,
        changes: &[usize],
        work: &mut dyn FnMut(Solution) -> Result<()>,
    ) -> Result<Option<String>> {
        self.builds.fetch_add(1, Ordering::Relaxed);
        self.host.wait(ms(self.build_time));
        if self.needs.iter().any(|[one, other]| changes.contains(one) && !changes.contains(other)) {
            return Ok(Some("undeclared".into()));
        }
        work(self.solution(changes).solution()).map(|()| None)
    }
}

fn numbered<'a>(judge: &'a Judge, host: &'a Fake, mends: &'a [(usize, Fault)]) -> Numbered<'a> {
    Numbered { judge, host, count: 64, mends, needs: &[], build_time: 0, builds: 0.into() }
}

#[test]
fn only_what_is_needed_is_left_in_far_fewer_builds_than_changes() {
    let judge = &judge_of(puzzle("fishing"));
    let (host, mends) = (&Fake::right(judge), &[(9, ODD), (40, PAIR)]);
    let revision = Numbered { needs: &[[40, 3], [50, 51]], ..numbered(judge, host, mends) };
    let Reduction { lines, changes, is_cut_short, may_single_out, .. } = revision.prove().unwrap();
    assert_eq!((lines, is_cut_short, may_single_out), (vec![3, 9, 40], false, false));
    let sharks = |change: &NeededChange| {
        Some(change.without.counterexample.as_ref()?.input.text.lines().count() - 1)
    };
    assert_eq!(changes.iter().map(sharks).collect::<Vec<_>>(), [None, Some(1), Some(2)]);
    assert!(revision.builds.into_inner() < 48);
}

#[test]
fn a_change_that_only_a_large_input_needs_is_put_back() {
    let judge = &judge_of(puzzle("fishing"));
    let host = &Fake::right(judge);
    assert_eq!(numbered(judge, host, &[(9, ODD), (40, LARGE)]).prove().unwrap().lines, [9, 40]);
}

#[test]
fn a_proposal_that_leaves_a_fault_is_refuted() {
    let judge = &judge_of(puzzle("fishing"));
    let ruling = numbered(judge, &Fake::right(judge), &[(9, ODD), (99, PAIR)]).prove().unwrap_err();
    let Ruling::Refuted { report, .. } = ruling else { panic!("{ruling:?}") };
    assert_eq!(report.counterexample.unwrap().input.text.lines().count(), 3);
}

#[test]
fn when_time_runs_out_that_is_said_and_what_is_shown_is_still_proved() {
    let judge = &judge_of(puzzle("fishing"));
    let (host, mends) = (&Fake::right(judge), &[(0, ODD), (3, PAIR)]);
    let slow = Numbered { count: 4, build_time: 61_000, ..numbered(judge, host, mends) };
    let Reduction { lines, is_cut_short, .. } = slow.prove().unwrap();
    assert_eq!((lines, is_cut_short), (vec![0, 3], true));
}
