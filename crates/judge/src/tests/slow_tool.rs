//! A tool that is slower than the real judge's excuses slowness, and nothing else.

use std::time::Duration;

use kit::Outcome;
use kit::puzzle::Case;

use super::fakes::{Fake, cause_id, changed, judge_of, ms, puzzle, warning_ids};
use crate::{Report, SlowTool, Verdict};

/// A case of `fugitive` of about the largest size.
fn is_large(case: &Case) -> bool {
    case.token_count() >= 2500
}

fn each_large(time: u64) -> impl Fn(&[Case]) -> Duration {
    move |cases| ms(time) * cases.iter().filter(|case| is_large(case)).count() as u32
}

fn report(solution: &mut Fake) -> Report {
    solution.environment.slow_tool =
        Some(SlowTool { id: crate::WarningId::SlowWithoutPypy, name: "", faster: "", website: "" });
    solution.report()
}

#[test]
fn a_right_solution_is_accepted_if_it_answers_the_large_cases_one_at_a_time() {
    let judge = judge_of(puzzle("fugitive"));
    // The limit is 5 s.
    for time in [500, 12_000] {
        let report = report(&mut Fake::right(&judge).taking(each_large(time)));
        assert_eq!(report.verdict, Verdict::Accepted, "{time}");
        assert!(warning_ids(&report).contains(&"slow_without_pypy"), "{time}");
    }
}

#[test]
fn a_wrong_answer_is_not_hidden_by_the_slowness() {
    let judge = judge_of(puzzle("fugitive"));
    let slip = |case: &Case, right| changed(&right, |count| count + i64::from(is_large(case)));
    let report = report(&mut Fake::new(&judge, slip).taking(each_large(7000)));
    assert_eq!(report.verdict, Verdict::WrongAnswer);
}

#[test]
fn a_large_case_that_is_never_answered_leaves_it_undecided_after_one_long_wait() {
    let judge = judge_of(puzzle("fugitive"));
    let hangs =
        |case: &Case, right| if is_large(case) { Outcome::Endless } else { Outcome::Answer(right) };
    let mut solution = Fake::new(&judge, hangs);
    let report = report(&mut solution);
    assert_eq!((report.verdict, report.undecided.is_some()), (Verdict::Undecided, true));
    assert_eq!(solution.runs.lock().unwrap().iter().filter(|run| run.1 > ms(10_000)).count(), 1);
}

#[test]
fn a_hang_on_a_trivial_input_is_not_excused() {
    let judge = judge_of(puzzle("fugitive"));
    let report = report(&mut Fake::new(&judge, |_, _| Outcome::Endless));
    assert_eq!((report.verdict, cause_id(&report)), (Verdict::TimeLimit, Some("endless_loop")));
}

#[test]
fn a_hang_that_needs_two_large_cases_in_one_file_is_not_taken_for_slowness() {
    let judge = judge_of(puzzle("fugitive"));
    let play = |cases: &[Case]| match cases.iter().filter(|case| is_large(case)).count() {
        0 | 1 => puzzle("fugitive").answers(cases).into_iter().map(Outcome::Answer).collect(),
        _ => vec![Outcome::Endless],
    };
    assert_eq!(report(&mut Fake::of_files(&judge, play)).verdict, Verdict::Undecided);
}
