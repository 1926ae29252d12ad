//! All that depends on time: limits, slowdowns, and how long the judge itself goes on.

use std::time::Duration;

use kit::puzzle::{Case, Load};
use problems::catalogue;

use super::fakes::{Fake, cause_id, judge_of, ms, puzzle, warning_ids};
use crate::suite::largest;
use crate::tuning::Seed;
use crate::{BuiltIn, Host, Judge, Options, Verdict};

/// A right solution that takes these times on the two inputs of the problem's slowdown with this index.
fn slowed(judge: &Judge, index: usize, times: [u64; 2]) -> Fake<'_> {
    let pair = judge.problem().puzzle().unwrap().slowdowns()[index].pair(&mut Seed::Slowdown.rng());
    let pair = pair.map(|case| case.text());
    Fake::right(judge).taking(move |cases| {
        let text = cases[0].text();
        pair.iter().position(|own| *own == text).map_or(Duration::ZERO, |side| ms(times[side]))
    })
}

fn is_large(cases: &[Case]) -> bool {
    cases.iter().map(Case::token_count).sum::<usize>() > 40_000
}

#[test]
fn every_slowdown_is_named_inside_the_limit_and_past_it() {
    let mut ids = Vec::new();
    for &puzzle in catalogue::ALL {
        let judge = judge_of(puzzle);
        for (index, slowdown) in puzzle.slowdowns().into_iter().enumerate() {
            let id = Some(slowdown.lesson().id);
            let said = [[100, 200], [100, 2000], [100, 9000]].map(|times| {
                let report = slowed(&judge, index, times).report();
                (report.verdict, cause_id(&report))
            });
            assert_eq!(
                said[..2],
                [(Verdict::Accepted, None), (Verdict::Accepted, id)],
                "{puzzle:?}"
            );
            assert_eq!(said[2].0, Verdict::TimeLimit, "{puzzle:?}");
            ids.extend(id.map(|id| (puzzle.info.id, id)));
        }
    }
    for released in [
        ("fishing", "missing_modulo"),
        ("film", "search_not_pruned"),
        ("cells", "whole_dish_scanned"),
        ("dessert", "turns_in_any_order"),
        ("fugitive", "square_visited_once_per_path"),
    ] {
        assert!(ids.contains(&released), "{released:?}");
    }
}

#[test]
fn a_slowdown_that_only_tips_the_time_over_is_named_if_the_gap_is_clear() {
    let judge = judge_of(puzzle("fishing"));
    let said = [[100, 9000], [4000, 6400], [4800, 6000]].map(|times| {
        let report = slowed(&judge, 0, times).report();
        assert_eq!(report.verdict, Verdict::TimeLimit);
        cause_id(&report)
    });
    assert_eq!(said, [Some("missing_modulo"), Some("missing_modulo"), None]);
}

#[test]
fn a_pass_near_the_limit_earns_a_warning() {
    let judge = judge_of(puzzle("fishing"));
    let warnings = [3900, 4100].map(|time| {
        let report = Fake::right(&judge)
            .taking(move |cases| ms(if is_large(cases) { time } else { 0 }))
            .report();
        assert_eq!(report.verdict, Verdict::Accepted);
        warning_ids(&report)
    });
    assert_eq!(warnings, [vec![], vec!["near_time_limit"]]);
}

#[test]
fn slowness_on_a_harsh_input_counts_only_when_strict() {
    let said = [false, true].map(|strict| {
        let judge = Judge::new(
            Box::new(BuiltIn::new(puzzle("cells"))),
            Options { strict, ..Options::default() },
        );
        let generator = judge.problem().profile().generators_with(Load::Harsh)[0];
        let harsh = largest(judge.problem(), generator, 1).unwrap().unwrap().cases;
        let report = Fake::right(&judge)
            .taking(|cases| ms(if cases[0] == harsh[0] { 6000 } else { 0 }))
            .report();
        (report.verdict, warning_ids(&report))
    });
    assert_eq!(
        said,
        [(Verdict::Accepted, vec!["slow_on_harsh_input"]), (Verdict::TimeLimit, vec![])]
    );
}

#[test]
fn a_merely_slow_solution_is_waited_for_at_most_twice_its_limit() {
    for id in ["fishing", "pinball"] {
        let judge = judge_of(puzzle(id));
        let solution =
            Fake::right(&judge).taking(|cases| ms(if is_large(cases) { 9000 } else { 0 }));
        let report = solution.report();
        assert_eq!((report.verdict, warning_ids(&report)), (Verdict::TimeLimit, vec![]));
        let runs = solution.runs.lock().unwrap();
        let waited: Duration = runs.iter().map(|&(_, cpu)| cpu).filter(|&cpu| cpu > ms(3000)).sum();
        assert!((ms(5000)..=ms(10_000)).contains(&waited), "{id}: {waited:?}");
    }
}

#[test]
fn a_budget_keeps_the_search_going_for_that_long() {
    let options = Options { budget: Some(ms(30_000)), ..Options::default() };
    let judge = Judge::new(Box::new(BuiltIn::new(puzzle("fishing"))), options);
    let solution = Fake::right(&judge).taking(|_| ms(10));
    assert_eq!(solution.report().verdict, Verdict::Accepted);
    assert_eq!((solution.now(), solution.run_count()), (ms(30_000), 3000));
}
