//! Nothing is said of a failure that its runs do not bear out.

use std::sync::atomic::{AtomicUsize, Ordering};

use kit::puzzle::Case;
use kit::{Answer, Lang, Outcome};
use problems::catalogue;

use super::fakes::{Fake, cause_id, changed, judge_of, puzzle, trace, warning_ids};
use crate::{Report, TraceKind, Variant, Verdict};

fn has(id: &str, case: &Case, fact: &str) -> bool {
    puzzle(id).facts(case).iter().any(|own| own.0.get(Lang::English) == fact)
}

fn clues(report: &Report) -> Vec<&str> {
    let clue = report.findings.clue().into_iter();
    clue.flat_map(|clue| &clue.facts).map(|fact| fact.get(Lang::English)).collect()
}

#[test]
fn a_result_that_varies_is_told_so_and_gets_no_clues() {
    let judge = judge_of(puzzle("fishing"));
    for period in [2, 150] {
        let runs = AtomicUsize::new(1);
        let slips = || runs.fetch_add(1, Ordering::Relaxed).is_multiple_of(period);
        let report =
            Fake::new(&judge, |_, right| changed(&right, |total| total + i64::from(slips())))
                .report();
        let said = (report.verdict, cause_id(&report), warning_ids(&report), clues(&report));
        assert_eq!(said, (Verdict::WrongAnswer, None, vec!["not_repeatable"], vec![]));
    }
}

#[test]
fn a_solution_ignores_its_input_only_if_that_is_untouched_and_changes_nothing() {
    let judge = judge_of(puzzle("fishing"));
    let said = [(true, 0), (false, 0), (true, 1)].map(|(skips_input, weight)| {
        let play = move |cases: &[Case]| {
            let tokens: usize = cases.iter().map(Case::token_count).sum();
            vec![Outcome::prints(-1 - weight * tokens as i64)]
        };
        let mut solution = Fake::of_files(&judge, play);
        solution.skips_input = skips_input;
        warning_ids(&solution.report())
    });
    assert_eq!(said, [vec!["input_not_read"], vec![], vec![]]);
}

#[test]
fn a_clue_is_what_failing_needs_and_nothing_that_this_implies() {
    for (id, fact) in [
        ("fishing", "three sharks meet"),
        ("cells", "a cell spreads"),
        ("charging", "a walker is in range in column 1, at the left edge"),
    ] {
        let judge = judge_of(puzzle(id));
        let slip =
            |case: &Case, right| changed(&right, |number| number + i64::from(has(id, case, fact)));
        assert_eq!(clues(&Fake::new(&judge, slip).report()), [fact]);
    }
}

#[test]
fn a_fault_that_needs_no_fact_gets_no_clue() {
    for &puzzle in catalogue::ALL {
        let judge = judge_of(puzzle);
        let hash = |case: &Case| {
            case.text().bytes().fold(7, |hash, byte| (hash * 31 + u32::from(byte)) % 1009)
        };
        for failing in [200, 5] {
            let slip = |case: &Case, right| {
                changed(&right, |number| number + 1000 * i64::from(hash(case) < failing))
            };
            assert_eq!(clues(&Fake::new(&judge, slip).report()), [""; 0], "{puzzle:?} {failing}");
        }
    }
}

#[test]
fn a_model_that_fits_only_small_inputs_is_a_guess_at_best() {
    let judge = judge_of(puzzle("fishing"));
    let mistake = puzzle("fishing").variants("last_column_skipped")[0];
    // On larger ponds the first has a second fault, and the second has none at all.
    let said = [1, 0].map(|error| {
        let play = |case: &Case, right: Answer| match case.token_count() {
            ..=13 => mistake.play(std::slice::from_ref(case), 0),
            _ => changed(&right, |total| total + error),
        };
        let cause = Fake::new(&judge, play).report().findings.cause()?.clone();
        assert!(cause.lesson.message.get(Lang::English).starts_with("It behaves much like"));
        Some((cause.lesson.id, cause.is_guess))
    });
    assert_eq!(said, [Some(("last_column_skipped", true)), None]);
}

#[test]
fn a_sanitizers_finding_is_the_cause_only_if_it_comes_and_goes_with_the_failures() {
    let judge = judge_of(puzzle("fishing"));
    let meet = |case: &Case| has("fishing", case, "three sharks meet");
    let findings: [&(dyn Fn(&Case) -> bool + Sync); 3] =
        [&meet, &|_| true, &|case| case.token_count() < 25];
    let said = findings.map(|is_found| {
        let mut sanitized = Fake::new(&judge, |_, _| Outcome::Crash);
        sanitized.trace = Box::new(|cases| {
            is_found(&cases[0]).then(|| trace(TraceKind::Other("index".into()), 7))
        });
        let mut solution =
            Fake::new(&judge, |case, right| changed(&right, |total| total + i64::from(meet(case))));
        solution.variants.push((Variant::Sanitized, &sanitized));
        let report = solution.report();
        assert_eq!(clues(&report), ["three sharks meet"]);
        (report.line(), warning_ids(&report))
    });
    let aside = (None, vec!["undefined_behaviour"]);
    assert_eq!(said, [(Some(7), vec![]), aside.clone(), aside]);
}

#[test]
fn failing_only_on_disputed_inputs_earns_a_warning_and_no_verdict() {
    let maze = puzzle("maze");
    let judge = judge_of(maze);
    let said = [0, 1].map(|slip| {
        let play = |cases: &[Case]| {
            let slip = slip * i64::from(maze.dispute_in(cases).is_some());
            vec![changed(&maze.answer(&cases[0]), |number| number + slip)]
        };
        let report = Fake::of_files(&judge, play).report();
        (report.verdict, warning_ids(&report))
    });
    let warned = vec!["fails_on_disputed_input"];
    assert_eq!(said, [(Verdict::Accepted, vec![]), (Verdict::Accepted, warned)]);
}

#[test]
fn a_finding_that_every_input_has_explains_nothing() {
    let judge = judge_of(puzzle("fishing"));
    let mut sanitized = Fake::new(&judge, |_, _| Outcome::Crash);
    sanitized.trace = Box::new(|_| Some(trace(TraceKind::Other("index".into()), 7)));
    let meet = |case: &Case| has("fishing", case, "three sharks meet");
    let mut with_debug_lines =
        Fake::new(&judge, |case, right| changed(&right, |total| total + i64::from(meet(case))));
    with_debug_lines.preamble = "here\n";
    let never_right = Fake::new(&judge, |_, right| changed(&right, |total| total + 1));
    let crashing =
        Fake::new(
            &judge,
            |case, right| {
                if meet(case) { Outcome::Crash } else { Outcome::Answer(right) }
            },
        );
    for mut solution in [with_debug_lines, never_right, crashing] {
        solution.variants.push((Variant::Sanitized, &sanitized));
        let report = solution.report();
        assert!(report.line().is_none() && warning_ids(&report).contains(&"undefined_behaviour"));
    }
}

#[test]
fn it_always_crashes_only_if_square_boards_and_oblong_ones_both_do() {
    for id in ["fishing", "lab", "dust", "turrets", "cells", "fugitive"] {
        let judge = judge_of(puzzle(id));
        let said = [[true, true], [true, false], [false, true]].map(|crashes| {
            let play = move |case: &Case, right: Answer| {
                let text = case.text();
                let mut sides = text.split_whitespace();
                match crashes[usize::from(sides.next() == sides.next())] {
                    true => Outcome::Crash,
                    false => Outcome::Answer(right),
                }
            };
            warning_ids(&Fake::new(&judge, play).report()).contains(&"always_crashes")
        });
        assert_eq!(said, [true, false, false], "{id}");
    }
}
