//! What the search tries depends on the problem alone.

use std::collections::HashSet;

use super::fakes::{Fake, changed, judge_of, ms, puzzle, warning_ids};
use crate::base::Outcome;
use crate::judge::suite::Suite;
use crate::judge::{BuiltIn, Problem, Verdict};
use crate::problems::catalogue;
use crate::puzzle::Case;

#[test]
fn every_list_has_two_thousand_different_cases_up_to_large_ones() {
    for &puzzle in catalogue::ALL {
        let problem = BuiltIn::new(puzzle);
        let suite = Suite::new(&problem).unwrap();
        let files =
            (0..suite.list.len()).filter_map(|index| suite.list.file(&problem, index).unwrap());
        let cases: HashSet<_> = files.flat_map(|file| file.cases).map(|case| case.text()).collect();
        assert!(cases.len() >= 2000, "{puzzle:?}: {}", cases.len());

        let longest = cases.iter().map(|text| text.split_whitespace().count()).max().unwrap();
        assert!(longest > 2 * problem.profile().least_tokens, "{puzzle:?}: {longest}");
    }
}

#[test]
fn neither_load_nor_speed_changes_the_result() {
    let judge = judge_of(puzzle("fishing"));
    for rare in [0, 1] {
        let said = [(0, 0), (10, 0), (10, 5000)].map(|(cpu, queued)| {
            let slip = |total| total + rare * i64::from(total > 500 && total % 600 == 8);
            let mut solution =
                Fake::new(&judge, |_, right| changed(&right, slip)).taking(move |_| ms(cpu));
            solution.queued = ms(queued);
            let report = solution.report();
            (report.verdict, report.inputs(), report.counterexample.map(|found| found.input.text))
        });
        assert!(said.iter().all(|one| *one == said[0]), "{said:?}");
        let (verdict, inputs, _) = said[0];
        assert_eq!((verdict == Verdict::Accepted, inputs > 2000), (rare == 0, rare == 0));
    }
}

#[test]
fn a_list_that_takes_too_long_is_given_up_and_the_large_inputs_are_still_tried() {
    let judge = judge_of(puzzle("fishing"));
    let report = Fake::right(&judge).taking(|_| ms(100)).report();
    assert_eq!(
        (report.verdict, warning_ids(&report)),
        (Verdict::Accepted, vec!["search_cut_short"])
    );
    assert!((550..700).contains(&report.inputs()), "{}", report.inputs());

    let crashes_when_full = |case: &Case, right| {
        if case.token_count() > 50_000 { Outcome::Crash } else { Outcome::Answer(right) }
    };
    let report = Fake::new(&judge, crashes_when_full).taking(|_| ms(100)).report();
    assert_eq!(report.verdict, Verdict::RuntimeError);
}
