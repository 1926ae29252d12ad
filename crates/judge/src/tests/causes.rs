//! What is caught and named, for every built-in problem.

use std::cell::RefCell;
use std::collections::HashSet;

use kit::puzzle::{Case, Site};
use kit::{Answer, Lang, Outcome};
use problems::catalogue;

use super::fakes::{Fake, cause_id, changed, judge_of, ms, warning_ids};
use crate::explain::lessons;
use crate::shrink::shrink_by_model;
use crate::suite::low_files;
use crate::tuning::Seed;
use crate::{BuiltIn, Flaw, Problem, Verdict};

#[test]
fn every_modelled_mistake_is_caught_shrunk_and_named() {
    let mut missed = Vec::new();
    for &puzzle in catalogue::ALL {
        let judge = judge_of(puzzle);
        for (index, mistake) in puzzle.mistakes().into_iter().enumerate() {
            let report = Fake::of_files(&judge, |cases| mistake.predict(cases)).report();
            let input = report.counterexample.as_ref().map(|found| &found.input);
            let is_shrunk =
                input.is_some_and(|input| input.cases.len() <= 2 && input.text.len() <= 1000);
            let (id, named) = (mistake.lesson.id, cause_id(&report));
            if !is_shrunk || named != Some(id) {
                let text = input.map(|input| &input.text);
                missed.push(format!("{puzzle:?} {index} {id}: named {named:?} on {text:?}"));
            }
        }
    }
    assert!(missed.is_empty(), "{}", missed.join("\n"));
}

#[test]
fn a_right_solution_is_accepted() {
    for &puzzle in catalogue::ALL {
        let report = Fake::right(&judge_of(puzzle)).report();
        let said = (report.verdict, cause_id(&report), warning_ids(&report));
        assert_eq!(said, (Verdict::Accepted, None, vec![]), "{puzzle:?}");
    }
}

#[test]
fn a_fault_that_is_not_modelled_gets_no_name() {
    let faults: [fn(i64) -> i64; 4] = [
        |_| 0,
        |right| right + 1,
        |right| right / 2,
        |right| if right % 3 == 1 { right + 7 } else { right },
    ];
    for &puzzle in catalogue::ALL {
        let judge = judge_of(puzzle);
        for (index, fault) in faults.iter().enumerate() {
            let report = Fake::new(&judge, |_, right| changed(&right, fault)).report();
            assert_eq!(
                (report.verdict, cause_id(&report)),
                (Verdict::WrongAnswer, None),
                "{puzzle:?} {index}"
            );
        }
    }
}

/// Its first runs are cut short as suspected hangs, and must leave no trace.
#[test]
fn a_slow_start_changes_nothing_that_is_said() {
    let faults: [fn(Answer) -> Outcome; 2] =
        [|_| Outcome::Crash, |right| changed(&right, |number| number + i64::from(number > 2))];
    for &puzzle in catalogue::ALL {
        let judge = judge_of(puzzle);
        for (index, fault) in faults.iter().enumerate() {
            let [quick, slow] = [0, 400].map(|start| {
                let mut solution =
                    Fake::new(&judge, |_, right| fault(right)).taking(move |_| ms(start));
                solution.takes_time = false;
                let report = solution.report();
                let warnings =
                    warning_ids(&report).into_iter().filter(|&id| id != "search_cut_short");
                (report.verdict, cause_id(&report), warnings.collect::<Vec<_>>())
            });
            assert_eq!(quick, slow, "{puzzle:?} {index}");
        }
    }
}

#[test]
fn a_fault_that_needs_an_earlier_case_shrinks_to_two_and_says_so() {
    for &puzzle in catalogue::ALL.iter().filter(|puzzle| puzzle.info.site.numbers_cases()) {
        let drifts = |cases: &[Case]| {
            let answers = puzzle.answers(cases).into_iter().zip(0..);
            answers.map(|(right, index)| changed(&right, |number| number + 1000 * index)).collect()
        };
        let report = Fake::of_files(&judge_of(puzzle), drifts).report();
        assert_eq!(cause_id(&report), Some("state_left_over"), "{puzzle:?}");
        assert_eq!(report.counterexample.unwrap().input.cases.len(), 2);
    }
}

#[test]
fn shrinking_always_gets_simpler_and_so_ends() {
    for &puzzle in catalogue::ALL {
        for cases in low_files(&BuiltIn::new(puzzle), Seed::Clues, 1).take(40) {
            let seen = RefCell::new(HashSet::new());
            shrink_by_model(cases, |_, next| {
                let is_odd =
                    || puzzle.answer(&next[0]).to_string().ends_with(['1', '3', '5', '7', '9']);
                let keeps_going = puzzle.is_fair(next) && is_odd();
                assert!(
                    !keeps_going || seen.borrow_mut().insert(puzzle.input(next)),
                    "{puzzle:?} goes round"
                );
                keeps_going
            });
        }
    }
}

#[test]
fn no_generated_case_is_smaller_than_the_problems_smallest() {
    for &puzzle in catalogue::ALL {
        let problem = BuiltIn::new(puzzle);
        let least = low_files(&problem, Seed::Clues, 1)
            .take(2000)
            .map(|cases| cases[0].token_count())
            .min();
        assert!(Some(problem.profile().least_tokens) <= least, "{puzzle:?}: {least:?}");
    }
}

#[test]
fn the_manual_words_each_cause_of_any_problem_as_the_judge_does() {
    let manual = include_str!("../../../../docs/mistakes.md");
    let flaws = [Flaw::DebugLines, Flaw::NumberedFromZero, Flaw::Format];
    let flaws = flaws.map(|flaw| lessons::of_flaw(flaw, &Site::SWEA, &1_i64.into()));
    let others = [lessons::STATE_LEFT_OVER, lessons::ENDLESS_LOOP, lessons::STACK_OVERFLOW];
    for lesson in flaws.iter().flatten().chain(&others) {
        let row = format!("| `{}` | {} |", lesson.id, lesson.message.get(Lang::English));
        assert!(manual.contains(&row), "docs/mistakes.md lacks: {row}");
    }
}
