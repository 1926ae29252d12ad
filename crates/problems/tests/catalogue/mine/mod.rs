//! A whole problem, made with the kit alone. Its input has what no built-in problem's does: a board
//! of letters, lists on one line, a list of fixed length, and negative numbers.
//!
//! A miner walks down one diagonal of a square mine, and takes the gold in each cell.

mod mistakes;
mod rules;
mod shapes;

use declared::{Facts, Mine, PUZZLE as MINE, say};
use kit::puzzle::{Happening, Puzzle, Story, Watch};
use kit::scene::{Recorder, Stage};
use kit::{Answer, Lang, Outcome, Rng, Spot};

#[allow(unused_imports, unused_mut, unused_parens, unused_variables, clippy::all)]
mod declared {
    include!(concat!(env!("OUT_DIR"), "/mine.rs"));
}

#[derive(Clone, Copy)]
pub enum Event {
    Started,
    Found(i64),
}

impl Puzzle for Mine {
    /// The finds so far.
    type State = Vec<i64>;
    type Event = Event;

    fn run(&self, rules: &Self::Rules, _: &[&Self], watch: Watch<Vec<i64>, Event>) -> Outcome {
        let (side, mut finds) = (self.gold.rows(), Vec::new());
        watch(&finds, Event::Started);
        for row in 0..side {
            let col = if self.way == 'L' { side - 1 - row } else { row };
            let gold = rules.taken(self.gold[Spot::at(row, col)]);
            finds.push(gold);
            watch(&finds, Event::Found(gold));
        }
        Outcome::prints(Answer::of_lines([vec![finds.iter().sum::<i64>()], finds]))
    }

    fn note_facts(&self, happening: Happening<Self>, facts: &mut Facts) {
        facts.rich_find |= matches!(happening.event, Event::Found(128..));
    }
}

impl Story for Mine {
    fn stage(&self) -> Stage {
        Stage::new(self.gold.rows(), self.gold.cols(), say::total())
    }

    fn draw(&self, Happening { event, now, .. }: Happening<Self>, recorder: &mut Recorder) {
        let caption = match event {
            Event::Started => say::start(),
            Event::Found(gold) => say::find(gold),
        };
        recorder.step(now.iter().sum(), caption);
    }
}

fn error_with(old: &str, new: &str) -> String {
    MINE.parse(MINE.info.example.replacen(old, new, 1).as_bytes()).unwrap_err().to_string()
}

#[test]
fn the_statement_has_the_declared_limits() {
    let statement = (MINE.info.statement)();
    assert_eq!(statement.limits[0].get(Lang::English), "2 ≤ N ≤ 10, 0 ≤ P ≤ 4");
    assert!(statement.rules[0].get(Lang::Korean).contains("1000까지"));
}

#[test]
fn an_error_points_at_its_word_in_any_layout() {
    assert_eq!(error_with("L", "U"), "1:3: the way W must be one of `L R`, but is `U`");
    assert_eq!(error_with("...", ".."), "6:1: expected 3 letters in row 2 of 3, but found 2");
    assert_eq!(error_with("1 1 3 3", "1 1 1 1"), "8:5: an earlier prop has this cell");
    assert_eq!(error_with("1 1 3 3", "1 1 3 4"), "8:7: the column must be from 1 to 3, but is 4");
    assert_eq!(error_with("5 1", "5"), "9:2: expected 2 numbers in the line of tolls, but found 1");
}

#[test]
fn a_case_is_written_as_it_was_read() {
    assert_eq!(MINE.input(&MINE.example()), MINE.info.example);
    for size in MINE.info.exam_sizes.clone() {
        let cases = [MINE.shapes()[0].build(&mut Rng::new(size as u64), size)];
        assert!(MINE.is_fair(&cases));
        assert_eq!(MINE.parse(MINE.input(&cases).as_bytes()).unwrap().value, cases);
    }
}

#[test]
fn the_plain_rules_give_an_answer_of_two_lines() {
    assert_eq!(MINE.expected(&MINE.example()), "407\n100 300 7\n");
}

#[test]
fn the_mistake_predicts_both_lines_and_shrinks_to_the_richest_cell() {
    let (cases, mistake) = (MINE.example(), MINE.mistakes()[0]);
    assert_eq!(mistake.predict(&cases), [Outcome::prints(Answer::parse("151\n100 44 7"))]);

    let fails = |case: &_| mistake.shows_on(std::slice::from_ref(case));
    let simpler = std::iter::successors(Some(cases[0].clone()), |case| case.shrink().find(fails));
    let simplest = simpler.last().unwrap();
    assert_eq!(simplest.text(), "2 L 0\n0 0\n300 0\n.#\n..\n\n-5 -5\n");
    assert_eq!(MINE.facts(&simplest)[0].0.get(Lang::English), "a find is above 127");
}

#[test]
fn the_replay_parts_at_the_first_cell_above_127() {
    let replay = MINE.mistakes()[0].replay(&MINE.example(), 0, None).unwrap();
    let parting = replay.parting().unwrap();
    assert_eq!(
        (parting.step, parting.sentence.get(Lang::English)),
        (2, "By the rules the total is 400; with the mistake it is 144.")
    );
}

#[test]
fn a_count_in_a_text_takes_its_plural() {
    let english = [1, 2].map(|gold| say::find(gold).get(Lang::English).to_owned());
    assert_eq!(english, ["The miner takes 1 nugget.", "The miner takes 2 nuggets."]);
}
