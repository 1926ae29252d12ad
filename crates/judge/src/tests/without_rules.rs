//! A problem that is only text, a generator and a correct solution, as a folder of programs gives.
//!
//! A case is a row of numbers. Its answer is two lines: their sum, and then the least and the greatest.

use kit::puzzle::shrink::without_runs;
use kit::puzzle::{AnyCase, Case, Load, Site};
use kit::{Answer, Lang, Outcome, Rng, Text};

use super::fakes::{Fake, cause_id, ms, warning_ids};
use crate::tuning::SHRINK_TIME;
use crate::*;

#[derive(Debug)]
struct Row(Vec<usize>);

impl AnyCase for Row {
    fn write(&self, out: &mut String) {
        *out += &format!("{}\n", Answer::of_line(&self.0));
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Case> + '_> {
        Box::new(without_runs(self.0.clone()).map(|fewer| Case::new(Row(fewer))))
    }
}

fn numbers(case: &Case) -> &[usize] {
    &case.downcast::<Row>().0
}

fn answer(numbers: &[usize]) -> Answer {
    let ends = [numbers.iter().min(), numbers.iter().max()];
    Answer::of_lines([
        vec![numbers.iter().sum()],
        ends.into_iter().flatten().copied().collect::<Vec<usize>>(),
    ])
}

struct Sums {
    profile: Profile,
    /// The generator fails from this size on.
    broken_from: usize,
    /// The least and the greatest may come in either order.
    has_checker: bool,
}

impl Sums {
    /// Rows of `least` numbers and more.
    fn new(least: usize) -> Self {
        let generator =
            Generator { name: "random".into(), about: Text::default(), load: Load::Ordinary };
        let profile = Profile {
            legality: crate::Legality::Certain,
            is_short_input_light: true,
            id: "sums".into(),
            title: Text::default(),
            site: &Site::PLAIN,
            time: ms(1000),
            megabytes: 256,
            sizes: least..=least + 1000,
            generators: vec![generator],
            samples: Vec::new(),
            least_tokens: least,
        };
        Self { profile, broken_from: usize::MAX, has_checker: false }
    }

    fn judge(self) -> Judge {
        Judge::new(Box::new(self), Options::default())
    }
}

impl Problem for Sums {
    fn profile(&self) -> &Profile {
        &self.profile
    }

    fn generate(&self, _: usize, size: usize, rng: &mut Rng) -> Result<Option<Case>> {
        if size >= self.broken_from {
            return Err(Error::new(Text::new("the generator crashed", ""), Text::default()));
        }
        Ok(Some(Case::new(Row((0..size).map(|_| rng.within(1..=9)).collect()))))
    }

    fn read(&self, file: &[u8]) -> Option<Vec<Case>> {
        let row = str::from_utf8(file).ok()?.split_whitespace().map(|word| word.parse().ok());
        Some(vec![Case::new(Row(row.collect::<Option<_>>()?))])
    }

    fn answers(&self, cases: &[Case]) -> Result<Option<Vec<Answer>>> {
        let row = numbers(&cases[0]);
        Ok(self.profile.sizes.contains(&row.len()).then(|| vec![answer(row)]))
    }

    fn compare(&self, _: &[Case], answers: &[Answer], output: &str) -> Result<Comparison> {
        let is_swapped = self.has_checker && Answer::parse(output) == swapped(&answers[0]);
        Ok(if is_swapped {
            Comparison::Right
        } else {
            interface::compare(self.profile.site, answers, output)
        })
    }
}

fn swapped(answer: &Answer) -> Answer {
    Answer::of_lines(answer.lines().map(|line| line.split(' ').rev()))
}

/// Leaves out a 7 that follows a 3.
fn skips_a_seven(case: &Case, _: Answer) -> Outcome {
    let row = numbers(case);
    let kept = (0..row.len()).filter(|&index| row[index] != 7 || !row[..index].contains(&3));
    Outcome::Answer(answer(&kept.map(|index| row[index]).collect::<Vec<_>>()))
}

#[test]
fn a_right_solution_is_accepted_and_a_wrong_one_is_shrunk() {
    let judge = Sums::new(1).judge();
    let report = Fake::right(&judge).report();
    assert_eq!((report.verdict, warning_ids(&report)), (Verdict::Accepted, vec![]));

    let report = Fake::new(&judge, skips_a_seven).report();
    assert_eq!(
        (report.verdict, cause_id(&report), warning_ids(&report)),
        (Verdict::WrongAnswer, None, vec![])
    );
    let found = report.counterexample.unwrap();
    assert_eq!(
        [found.input.text, found.expected, found.actual],
        ["3 7\n", "10\n3 7\n", "3\n3 3\n"]
    );
    assert_eq!(
        (&*found.mismatch.expected, found.mismatch.printed.as_deref()),
        ("10 | 3 7", Some("3 | 3 3"))
    );
}

#[test]
fn debug_output_is_told_from_an_answer_of_several_lines() {
    let judge = Sums::new(1).judge();
    let said = [Fake::right(&judge), Fake::new(&judge, skips_a_seven)].map(|mut solution| {
        solution.preamble = "dbg 1\n";
        let report = solution.report();
        (cause_id(&report), warning_ids(&report))
    });
    assert_eq!(said, [(Some("debug_output"), vec![]), (None, vec!["debug_output"])]);
}

#[test]
fn the_problems_own_comparison_decides() {
    let verdicts = [false, true].map(|has_checker| {
        let judge = Sums { has_checker, ..Sums::new(1) }.judge();
        Fake::new(&judge, |_, right| Outcome::Answer(swapped(&right))).report().verdict
    });
    assert_eq!(verdicts, [Verdict::WrongAnswer, Verdict::Accepted]);
}

#[test]
fn a_broken_generator_is_no_verdict() {
    let judge = Sums { broken_from: 10, ..Sums::new(1) }.judge();
    let Err(Error::Failed { message, .. }) = Fake::right(&judge).check() else {
        panic!("it was judged")
    };
    assert_eq!(message.get(Lang::English), "the generator crashed");
}

#[test]
fn tiny_is_measured_from_the_problems_smallest_input() {
    let causes = [1, 900].map(|least| {
        let judge = Sums::new(least).judge();
        let hangs = |case: &Case, right| {
            if numbers(case).len() >= 900 { Outcome::Endless } else { Outcome::Answer(right) }
        };
        let report = Fake::new(&judge, hangs).report();
        (report.verdict, cause_id(&report))
    });
    assert_eq!(causes, [(Verdict::TimeLimit, None), (Verdict::TimeLimit, Some("endless_loop"))]);
}

#[test]
fn shrinking_stops_when_its_time_is_up_and_says_so() {
    let judge = Sums::new(1).judge();
    let is_long = |case: &Case| numbers(case).len() >= 600;
    let [quick, slow] = [0, 900].map(|time| {
        let wrong = |case: &Case, right| {
            if is_long(case) { Outcome::prints(0_i64) } else { Outcome::Answer(right) }
        };
        let solution = Fake::new(&judge, wrong)
            .taking(move |cases| ms(if numbers(&cases[0]).len() > 100 { time } else { 0 }));
        let report = solution.report();
        let length = numbers(&report.counterexample.as_ref().unwrap().input.cases[0]).len();
        (length, warning_ids(&report), solution.now())
    });
    assert_eq!((quick.0, quick.1), (600, vec![]));
    assert!(slow.0 > 600 && slow.2 < 2 * SHRINK_TIME, "{slow:?}");
    assert_eq!(slow.1, ["search_cut_short"]);
}
