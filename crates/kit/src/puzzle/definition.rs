//! All that the judge asks of a problem. `events.rs` derives it from the problem's rules.

use std::fmt::Debug;
use std::io::Read;

use super::dispute::Dispute;
use super::info::Info;
use super::mistake::{Fact, Mistake, Slowdown};
use super::shape::Shape;
use crate::base::{Answer, Outcome, Text, text};
use crate::input::{Error, Format, Parsed, Reader, read_cases};
use crate::scene::{Recorder, Replay, Stage, Timeline};

/// Told how many steps of how many a long solve has done.
pub type Progress<'a> = &'a mut dyn FnMut(usize, usize);

/// A problem, implemented by the type of its cases. A value of the type is a legal case.
pub trait Puzzle: Format + Clone + Debug + PartialEq + Send + Sync + 'static {
    /// The statement's steps, as a `dyn` trait: a mistake replaces one of them.
    type Rules: ?Sized + Sync + 'static;

    /// Names, limits and the statement.
    const INFO: &'static Info;
    /// The steps as the statement has them.
    const RULES: &'static Self::Rules;
    /// Kinds of input. The first is `gen`'s default.
    const SHAPES: &'static [Shape<Self>];
    /// Misreadings that change the output.
    const MISTAKES: &'static [Mistake<Self::Rules>];
    /// Mistakes that change only the running time.
    const SLOWDOWNS: &'static [Slowdown<Self>] = &[];
    /// Legal cases that nobody may be judged on.
    const DISPUTES: &'static [Dispute<Self>] = &[];
    /// Plays a case by the plain rules, as scenes; or says why it cannot be shown.
    const REPLAY: fn(&Self, &Request<'_, Self>) -> Result<Replay, Text>;
    /// The true state after each phase. A problem that is a search has none.
    const TIMELINE: Option<fn(&Self) -> Timeline> = None;

    /// What a program that follows `rules` gives, having met the `earlier` cases of its file.
    fn play(&self, rules: &Self::Rules, earlier: &[&Self]) -> Outcome;

    /// Strictly simpler cases, the largest cuts first. Those outside the exam's limits are dropped.
    fn shrink(&self) -> impl Iterator<Item = Self> + '_;

    /// What happens in this case that a solution could get wrong.
    fn facts(&self) -> Vec<Fact>;

    /// The answer. A problem overrides this only where the plain rules are too slow.
    fn solve(&self, _progress: Progress<'_>) -> Answer {
        match self.play(Self::RULES, &[]) {
            Outcome::Answer(answer) => answer,
            failure => unreachable!("the stated rules end on a legal case, but gave {failure:?}"),
        }
    }
}

/// The cases of a file: the body of a problem's public `parse`, where it has one.
pub fn parse<P: Puzzle>(mut input: impl Read) -> Result<Parsed<Vec<P>>, Error> {
    read_cases(&mut Reader::new(&mut input), P::INFO.site.cases_per_file, |case| case)
}

/// What to show of a case.
pub struct Request<'a, P: Puzzle> {
    /// The cases before it in its file, for mistakes that carry something over.
    pub earlier: &'a [&'a P],
    /// The user's choice of where play begins, as typed.
    pub start: Option<&'a str>,
    /// A misreading to show beside the right play.
    pub mistake: Option<&'a Mistake<P::Rules>>,
}

impl<P: Puzzle> Request<'_, P> {
    /// Runs `play` with the stated rules and, if a mistake was asked for, again with those.
    pub fn record<A: Into<Answer>>(
        &self,
        stage: Stage,
        mut play: impl FnMut(&P::Rules, &mut Recorder<'_>) -> Outcome<A>,
    ) -> Result<Replay, Text> {
        if self.start.is_some() && !stage.takes_start {
            return Err(text!(
                "this problem has no start to choose; leave out --start",
                "이 문제에는 고를 수 있는 출발점이 없습니다. --start를 빼세요"
            ));
        }
        Replay::record(stage, self.mistake.map(|mistake| &mistake.lesson), |recorder| {
            let mistake = self.mistake.filter(|_| recorder.is_mistaken());
            play(mistake.map_or(P::RULES, |mistake| mistake.rules), recorder).printed()
        })
    }
}
