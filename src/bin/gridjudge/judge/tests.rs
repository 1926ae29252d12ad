//! The judge's reasoning, with functions in place of programs: no compiler, and no clock.

use std::sync::atomic::AtomicUsize;

use gridjudge::internal::{Case, Outcome, catalogue};

use super::cores::Unwanted;
use super::limits::Runtime;
use super::process::{Caps, Cost, Ending, Run};
use super::system::Exit;
use super::*;

/// The CPU time for an input's text.
type Timing = fn(&str) -> Duration;

/// A solution that does what `play` says on each case of a file, in the time that `cost` says.
struct Pretend<F> {
    problem: AnyPuzzle,
    play: F,
    cost: Timing,
    /// The runs that were given the whole time limit and used it.
    long_waits: AtomicUsize,
}

impl<F: Fn(&[Case]) -> Vec<Outcome> + Sync> Runner for Pretend<F> {
    fn run(&self, input: &str, caps: Caps, _: Unwanted) -> Result<Run> {
        let cases = self.problem.parse(input.as_bytes()).unwrap().value;
        assert!(self.problem.is_fair(&cases), "judged on an illegal input:\n{input}");
        let (mut answers, mut ending, mut cost) = (
            Vec::new(),
            Ending::Exited(Exit::Code(0)),
            Cost { cpu: (self.cost)(input), ..Cost::default() },
        );
        let outcomes =
            if cost.cpu > caps.cpu { vec![Outcome::Endless] } else { (self.play)(&cases) };
        for outcome in outcomes {
            match outcome {
                Outcome::Answer(answer) => {
                    answers.push(answer);
                    continue;
                }
                Outcome::Crash => ending = Ending::Exited(Exit::Code(1)),
                Outcome::Endless => (ending, cost.cpu) = (Ending::OutOfTime, caps.cpu),
            }
            break;
        }
        self.long_waits
            .fetch_add(usize::from(cost.cpu >= Duration::from_secs(1)), Ordering::Relaxed);
        Ok(Run {
            ending,
            cost,
            queued: Duration::ZERO,
            output: self.problem.info.site.output(&answers),
            errors: String::new(),
        })
    }
}

fn judge(problem: AnyPuzzle) -> Judge {
    Judge::new(
        problem,
        Options {
            strict: false,
            budget: None,
            time_factor: 1.0,
            save_dir: PathBuf::new(),
            given: Vec::new(),
            is_group: false,
        },
    )
}

/// The report, and how many runs took long.
fn examine(judge: &Judge, play: impl Fn(&[Case]) -> Vec<Outcome> + Sync) -> (Report, usize) {
    examine_at(|_| Duration::ZERO, judge, play)
}

fn examine_at(
    cost: Timing,
    judge: &Judge,
    play: impl Fn(&[Case]) -> Vec<Outcome> + Sync,
) -> (Report, usize) {
    let (problem, runtime) = (judge.problem, Runtime::CPython);
    let solution = Pretend { problem, play, cost, long_waits: AtomicUsize::new(0) };
    let bench = Bench::new(problem, &solution, runtime, Limits::new(problem.info, runtime, 1.0));
    let report = judge.examine(&bench, None, &|| None, &|_| ()).unwrap();
    (report, solution.long_waits.load(Ordering::Relaxed))
}

fn each(play: impl Fn(&Case) -> Outcome + Sync) -> impl Fn(&[Case]) -> Vec<Outcome> + Sync {
    move |cases| cases.iter().map(&play).collect()
}

fn right(problem: AnyPuzzle, case: &Case) -> i64 {
    problem.answer(case).number().unwrap()
}

fn named(report: &Report) -> Option<&'static str> {
    report.cause.as_ref().map(|cause| cause.lesson.id)
}

#[test]
fn every_modelled_mistake_is_caught_shrunk_and_named() {
    let mut missed = Vec::new();
    for &problem in catalogue::ALL {
        let judge = judge(problem);
        for (index, mistake) in problem.mistakes().into_iter().enumerate() {
            let (report, _) = examine(&judge, |cases| mistake.predict(cases));
            let input = report.counterexample.as_ref().map(|found| &found.input);
            let is_shrunk =
                input.is_some_and(|input| input.cases.len() <= 2 && input.text.len() <= 1000);
            if !is_shrunk || named(&report) != Some(mistake.lesson.id) {
                let (id, text) = (mistake.lesson.id, input.map(|input| &input.text));
                missed.push(format!(
                    "{problem:?} {index} {id}: named {:?} on {text:?}",
                    named(&report)
                ));
            }
        }
    }
    assert!(missed.is_empty(), "{}", missed.join("\n"));
}

#[test]
fn a_right_solution_is_accepted() {
    for &problem in catalogue::ALL {
        let (report, _) =
            examine(&judge(problem), each(|case| Outcome::Answer(problem.answer(case))));
        assert_eq!(
            (report.verdict, named(&report), report.warnings.len()),
            (Verdict::Accepted, None, 0),
            "{problem:?}"
        );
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
    for &problem in catalogue::ALL {
        let judge = judge(problem);
        for (index, fault) in faults.iter().enumerate() {
            let (report, _) =
                examine(&judge, each(|case| Outcome::prints(fault(right(problem, case)))));
            assert_eq!(
                (report.verdict, named(&report)),
                (Verdict::WrongAnswer, None),
                "{problem:?} {index}"
            );
        }
    }
}

#[test]
fn a_hang_costs_one_long_wait_and_is_called_an_endless_loop() {
    for &problem in catalogue::ALL {
        let (report, long_waits) = examine(&judge(problem), each(|_| Outcome::Endless));
        assert_eq!(
            (report.verdict, named(&report), long_waits),
            (Verdict::TimeLimit, Some("endless_loop"), 1),
            "{problem:?}"
        );
    }
}

/// Its first runs are cut short as suspected hangs, and must leave no trace.
#[test]
fn a_slow_start_changes_nothing_that_is_said() {
    let faults: [fn(i64) -> Outcome; 2] =
        [|_| Outcome::Crash, |right| Outcome::prints(right + i64::from(right > 2))];
    for &problem in catalogue::ALL {
        let judge = judge(problem);
        for (index, fault) in faults.iter().enumerate() {
            let costs: [Timing; 2] = [|_| Duration::ZERO, |_| Duration::from_millis(400)];
            let [quick, slow] = costs.map(|cost| {
                let (report, _) =
                    examine_at(cost, &judge, each(|case| fault(right(problem, case))));
                let warnings: Vec<_> = report.warnings.iter().map(|warning| warning.id).collect();
                let (verdict, mistake) = (report.verdict, named(&report));
                let needs = report.counterexample.unwrap().needs.map(|needs| needs.facts);
                (verdict, mistake, warnings, needs)
            });
            assert_eq!(quick, slow, "{problem:?} {index}");
        }
    }
}

#[test]
fn a_slowdown_that_only_tips_the_time_over_is_named_if_the_gap_is_clear() {
    fn by_speed(input: &str, [reduced, full]: [u64; 2]) -> Duration {
        let is_full = input.matches(" 993 ").count() > 1000;
        Duration::from_millis(if input.len() < 50_000 {
            0
        } else if is_full {
            full
        } else {
            reduced
        })
    }
    let problem = catalogue::find("fishing").unwrap();
    let judge = judge(problem);
    let costs: [Timing; 2] =
        [|input| by_speed(input, [4000, 6400]), |input| by_speed(input, [4800, 6000])];
    let reports = costs.map(|cost| {
        let (report, _) =
            examine_at(cost, &judge, each(|case| Outcome::Answer(problem.answer(case))));
        (report.verdict, named(&report))
    });
    assert_eq!(reports, [(Verdict::TimeLimit, Some("missing_modulo")), (Verdict::TimeLimit, None)]);
}

#[test]
fn a_fault_that_needs_an_earlier_case_shrinks_to_two_and_says_so() {
    for &problem in catalogue::ALL.iter().filter(|problem| problem.info.site.numbers_cases()) {
        let drifts = |cases: &[Case]| {
            cases
                .iter()
                .zip(0..)
                .map(|(case, index)| Outcome::prints(right(problem, case) + 1000 * index))
                .collect()
        };
        let (report, _) = examine(&judge(problem), drifts);
        assert_eq!(named(&report), Some("state_left_over"), "{problem:?}");
        assert_eq!(report.counterexample.unwrap().input.cases.len(), 2);
    }
}

#[test]
fn shrinking_always_gets_simpler_and_so_ends() {
    for &problem in catalogue::ALL {
        for cases in suite::tiny_files(problem, 9, 1).take(40) {
            let seen = std::cell::RefCell::new(std::collections::HashSet::new());
            shrink::by_thought(cases, |_, next| {
                let keeps_going = problem.is_fair(next) && right(problem, &next[0]) % 2 == 1;
                assert!(
                    !keeps_going || seen.borrow_mut().insert(problem.input(next)),
                    "{problem:?} goes round"
                );
                keeps_going
            });
        }
    }
}
