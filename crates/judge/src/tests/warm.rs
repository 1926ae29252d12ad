//! A warm process only finds suspects. What is reported is what a fresh one does.

use kit::puzzle::Case;
use kit::{Answer, Outcome};

use super::fakes::{Fake, cause_id, changed, judge_of, ms, puzzle, warning_ids};
use crate::{Variant, Verdict};

type Play = fn(&Case, Answer) -> Outcome;

const RIGHT: Play = |_, right| Outcome::Answer(right);
/// Wrong on about one input in a hundred.
const SELDOM_WRONG: Play = |_, right| changed(&right, |total| total + i64::from(total % 100 == 77));

#[test]
fn a_right_solution_starts_few_processes_and_their_times_are_reported() {
    let judge = judge_of(puzzle("fishing"));
    let warm = Fake::right(&judge).taking(|_| ms(20));
    let mut fresh = Fake::right(&judge).taking(|_| ms(7));
    fresh.variants.push((Variant::Warm(0), &warm));
    let report = fresh.report();
    assert_eq!((report.verdict, report.cost().unwrap().cpu), (Verdict::Accepted, ms(7)));
    assert!(fresh.run_count() < 20 && warm.run_count() > 2000);
}

#[test]
fn a_mistake_is_shrunk_and_named_warm_and_its_counterexample_is_run_fresh() {
    let judge = judge_of(puzzle("fishing"));
    let mistake = puzzle("fishing").variants("smaller_shark_survives")[0];
    let warm = Fake::of_files(&judge, |cases| mistake.predict(cases)).taking(|_| ms(20));
    let mut fresh = Fake::of_files(&judge, |cases| mistake.predict(cases)).taking(|_| ms(7));
    fresh.variants.push((Variant::Warm(0), &warm));
    let report = fresh.report();
    assert_eq!(cause_id(&report), Some("smaller_shark_survives"));
    assert_eq!(*fresh.runs.lock().unwrap(), [(report.counterexample.unwrap().input.text, ms(7))]);
}

#[test]
fn what_only_a_warm_process_does_wrong_is_held_against_nobody() {
    let judge = judge_of(puzzle("fishing"));
    let faults: [Play; 4] = [
        SELDOM_WRONG,
        |_, _| Outcome::Crash,
        |_, _| Outcome::Endless,
        |_, _| Outcome::prints(-1_i64),
    ];
    for (index, fault) in faults.into_iter().enumerate() {
        let warm = Fake::new(&judge, fault);
        let mut fresh = Fake::right(&judge);
        fresh.variants.push((Variant::Warm(0), &warm));
        let report = fresh.report();
        assert_eq!((report.verdict, warning_ids(&report)), (Verdict::Accepted, vec![]), "{index}");
        assert!(fresh.run_count() >= report.inputs() && report.inputs() > 2000, "{index}");
    }
}

#[test]
fn what_a_warm_process_hides_is_found_and_shrunk_in_fresh_ones() {
    let judge = judge_of(puzzle("fishing"));
    let pairs: [[Play; 2]; 2] = [
        [RIGHT, |_, right| changed(&right, |total| total + i64::from(total > 0))],
        // The inputs that it passed before it was seen to differ are tried again.
        [|_, right| changed(&right, |total| total + i64::from(total % 400 == 3)), SELDOM_WRONG],
    ];
    for [when_warm, when_fresh] in pairs {
        let warm = Fake::new(&judge, when_warm);
        let mut fresh = Fake::new(&judge, when_fresh);
        fresh.variants.push((Variant::Warm(0), &warm));
        let found = fresh.report().counterexample.unwrap();
        assert!(found.input.is_tiny(), "{}", found.input.text);
        let played = when_fresh(&found.input.cases[0], found.input.answers[0].clone());
        assert_eq!(played, Outcome::Answer(Answer::parse(&found.actual)));
    }
}

#[test]
fn the_next_harness_takes_over_from_one_that_differs_and_tries_its_inputs_again() {
    let judge = judge_of(puzzle("fishing"));
    let (first, second) = (Fake::new(&judge, SELDOM_WRONG), Fake::right(&judge));
    let mut fresh = Fake::right(&judge);
    fresh.variants.push((Variant::Warm(0), &first));
    fresh.variants.push((Variant::Warm(1), &second));
    let report = fresh.report();
    assert_eq!(report.verdict, Verdict::Accepted);
    assert!(fresh.run_count() < 20 && second.run_count() + 20 >= report.inputs());
    assert!(report.inputs() > 2000);
}
