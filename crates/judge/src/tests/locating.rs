//! The search for an edit, on a source that is only a set of faults.

use std::collections::BTreeSet;
use std::time::Duration;

use kit::Outcome;
use kit::puzzle::Case;

use super::fakes::{Fake, changed, judge_of, ms, puzzle};
use crate::*;

/// Each bit is a fault, which shows on some cases.
type Faults = u8;
const ODD: Faults = 1;
const THIRDS: Faults = 2;
/// It shows on no input of the survey.
const LARGE: Faults = 4;
/// It shows only in an ordinary build.
const UNSWITCHED: Faults = 8;

fn solution(judge: &Judge, faults: Faults) -> Fake<'_> {
    Fake::new(judge, move |case: &Case, right| {
        let sharks = case.text().lines().count() - 1;
        let rows: usize = case.text().split(' ').next().unwrap().parse().unwrap();
        let shows =
            [(ODD | UNSWITCHED, sharks % 2 == 1), (THIRDS, sharks % 3 == 2), (LARGE, rows == 100)];
        let is_wrong = shows.iter().any(|&(fault, shows)| shows && faults & fault != 0);
        if is_wrong { changed(&right, |answer| answer + 77_777) } else { Outcome::Answer(right) }
    })
}

/// An edit has a rarity, and the faults that it turns on or off.
struct Faulty<'a> {
    judge: &'a Judge,
    /// Its clock moves with each run of an edit.
    host: &'a Fake<'a>,
    pace: Duration,
    faults: Faults,
    edits: &'a [(f32, Faults)],
    made: Vec<usize>,
}

impl Source for Faulty<'_> {
    fn edits(&self) -> Vec<Edit> {
        self.edits
            .iter()
            .map(|&(rarity, _)| Edit {
                rarity,
                reach: Vec::new(),
                line: 1,
                needs_own_build: false,
                removals: Vec::new(),
            })
            .collect()
    }

    fn prices(&self) -> Prices {
        Prices { build: ms(0), edit: ms(0), run: ms(1), step: ms(0), builds: 2 }
    }

    fn batch(&self, edits: &[usize]) -> Vec<usize> {
        edits.into()
    }

    fn switched(&self, _: &[usize], _: bool) -> Result<Option<Box<dyn Switched + '_>>> {
        Ok(Some(Box::new(self)))
    }

    fn probed(&self, _: Option<usize>, _: bool) -> Result<Option<Box<dyn Probed + '_>>> {
        Ok(Some(Box::new(self)))
    }

    fn metered(&self) -> Result<Option<Box<dyn Metered + '_>>> {
        Ok(None)
    }

    fn edited(&self, edit: usize) -> Option<Box<dyn Source + '_>> {
        let made = [&self.made[..], &[edit]].concat();
        Some(Box::new(Faulty { faults: self.faults ^ self.edits[edit].1, made, ..*self }))
    }

    fn build_as_usual(&self, work: &mut dyn FnMut(Solution) -> Result<()>) -> Result<()> {
        work(solution(self.judge, self.faults).solution())
    }

    fn patch(&self) -> Patch {
        Patch {
            line: 1,
            places: vec![1],
            hunks: format!("{:?}", self.made),
            exact_hunks: None,
            lines: Vec::new(),
        }
    }

    fn quote(&self, line: usize) -> Quote {
        Quote { line, code: String::new(), function: None }
    }

    fn bad_value(&self, _: &Trace, _: &Recording, _: usize) -> Option<BadValue> {
        None
    }
}

impl Switched for &Faulty<'_> {
    fn run(&self, edit: Option<usize>, input: &str, _: u32, caps: Caps) -> Result<Option<Attempt>> {
        let faults =
            edit.map_or(self.faults, |edit| self.faults ^ self.edits[edit].1) & !UNSWITCHED;
        self.host.wait(self.pace);
        Ok(Some(Attempt {
            run: solution(self.judge, faults).run(input, caps, NEVER)?,
            steps: Some(1),
        }))
    }
}

impl Probed for &Faulty<'_> {
    fn record(&self, input: &str, _: &Watch, caps: Caps) -> Result<Recording> {
        let run = solution(self.judge, self.faults & !UNSWITCHED).run(input, caps, NEVER)?;
        Ok(Recording {
            run,
            steps: Some(1),
            lines: self.lines(),
            looks: [].into(),
            snapshots: Vec::new(),
            rest: Default::default(),
        })
    }

    fn lines(&self) -> BTreeSet<usize> {
        [1].into()
    }

    fn looks(&self) -> &[Look] {
        &[]
    }
}

/// What is found, and how long that took.
fn locate(judge: &Judge, faults: Faults, edits: &[(f32, Faults)]) -> (Report, Duration) {
    locate_at(ms(1), judge, faults, edits)
}

fn locate_at(
    pace: Duration,
    judge: &Judge,
    faults: Faults,
    edits: &[(f32, Faults)],
) -> (Report, Duration) {
    let host = solution(judge, faults);
    let mut report = host.report();
    let source = Faulty { judge, host: &host, pace, faults, edits, made: Vec::new() };
    judge.locate(host.solution(), &source, &mut report, &host, (&|_| (), &|_| ())).unwrap();
    (report, host.now())
}

fn made(faults: Faults, edits: &[(f32, Faults)]) -> Option<String> {
    Some(locate(&judge_of(puzzle("fishing")), faults, edits).0.findings.edit()?.patch.hunks.clone())
}

#[test]
fn of_the_edits_that_mend_it_the_likeliest_is_shown() {
    assert_eq!(made(ODD, &[(1.0, 0), (3.0, ODD), (2.0, ODD), (1.0, THIRDS)]).unwrap(), "[2]");
}

#[test]
fn an_edit_must_pass_the_whole_search_in_an_ordinary_build() {
    let tempting = [(1.0, ODD | LARGE), (1.0, ODD | UNSWITCHED)];
    assert_eq!(made(ODD, &tempting), None);
    assert_eq!(made(ODD, &[tempting[0], tempting[1], (5.0, ODD)]).unwrap(), "[2]");
}

#[test]
fn a_second_edit_follows_one_that_mends_most_inputs() {
    assert_eq!(made(ODD | THIRDS, &[(1.0, 0), (1.0, THIRDS), (1.0, ODD)]).unwrap(), "[2, 1]");
}

#[test]
fn an_edit_that_mends_one_of_two_faults_is_shown_as_partial() {
    let (report, _) = locate(&judge_of(puzzle("fishing")), ODD | THIRDS, &[(1.0, 0), (1.0, ODD)]);
    let partial = report.findings.partial_edit().unwrap();
    assert!(report.findings.edit().is_none() && report.no_edit.is_some());
    assert_eq!((&*partial.patch.hunks, partial.mends_counterexample), ("[1]", true));
    assert!(partial.passing > 0 && (1..partial.failing).contains(&partial.mended), "{partial:?}");
}

#[test]
fn a_partial_edit_may_break_no_input_that_passed() {
    let judge = judge_of(puzzle("fishing"));
    for edit in [THIRDS | UNSWITCHED, THIRDS | ODD] {
        let (report, _) = locate(&judge, THIRDS, &[(1.0, edit)]);
        assert!(report.findings.edit().is_none() && report.findings.partial_edit().is_none());
    }
}

#[test]
fn a_first_edit_is_kept_though_all_that_shrinking_met_shows_the_second_fault() {
    let (judge, faults) = (judge_of(puzzle("fishing")), ODD | THIRDS);
    let host = solution(&judge, faults);
    let pond = |sharks: &str| {
        let case = judge.problem().read(sharks.as_bytes()).unwrap();
        trial::Input::fair(judge.problem(), case).unwrap().unwrap()
    };
    let mut report = host.report();
    let found = report.counterexample.as_mut().unwrap();
    found.input = pond("2 2 1\n1 1 0 1 1\n");
    found.others =
        (2..10).map(|size| pond(&format!("2 2 2\n1 1 0 1 1\n2 2 0 1 {size}\n"))).collect();
    let edits = &[(1.0, THIRDS), (1.0, ODD)];
    let source =
        Faulty { judge: &judge, host: &host, pace: ms(1), faults, edits, made: Vec::new() };
    judge.locate(host.solution(), &source, &mut report, &host, (&|_| (), &|_| ())).unwrap();
    assert_eq!(report.findings.edit().unwrap().patch.hunks, "[1, 0]");
}

#[test]
fn the_search_gets_as_far_on_a_busy_machine_and_a_budget_lengthens_it() {
    let mut edits = vec![(1.0, 0); 15_000];
    edits.push((2.0, ODD));
    let [(quick, _), (busy, _), (stalled, time)] =
        [1, 4, 40].map(|pace| locate_at(ms(pace), &judge_of(puzzle("fishing")), ODD, &edits));
    assert!(matches!(quick.no_edit, Some(NoEdit::OutOfTime { tried: 6000..9000, .. })));
    assert_eq!(quick.no_edit, busy.no_edit);
    assert!(matches!(stalled.no_edit, Some(NoEdit::OutOfTime { tried: ..1000, .. })));
    assert!(time < ms(65_000), "{time:?}");

    let options = Options { budget: Some(ms(20_000)), ..Options::default() };
    let judge = Judge::new(Box::new(BuiltIn::new(puzzle("fishing"))), options);
    assert_eq!(locate(&judge, ODD, &edits).0.findings.edit().unwrap().patch.hunks, "[15000]");
}

#[test]
fn a_search_that_has_tried_every_edit_says_so() {
    let (report, _) = locate(&judge_of(puzzle("fishing")), ODD, &[(1.0, 0), (2.0, 0), (3.0, 0)]);
    assert_eq!(report.no_edit, Some(NoEdit::OutOfEdits { tried: 3 }));
}
