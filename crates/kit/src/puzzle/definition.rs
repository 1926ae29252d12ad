//! What a problem implements: its rules, and the story that their events tell.

use std::fmt::Debug;
use std::io::Read;
use std::iter;

use super::dispute::Dispute;
use super::events::follow;
use super::info::Info;
use super::mistake::{Fact, Mistake, Slowdown};
use super::request::Request;
use super::shape::Shape;
use crate::base::{Answer, Outcome, Spot, Text};
use crate::input::{Error, Format, Parsed, Reader, read_cases};
use crate::scene::{Layer, Recorder, Replay, Round, Stage};

/// What a `problem.toml` says. The build implements it for the type of the problem's cases.
pub trait Declared: Format + Clone + Debug + PartialEq + Send + Sync + 'static {
    /// The statement's steps, as a `dyn` trait: a mistake replaces one of them.
    type Rules: ?Sized + Sync + 'static;
    /// A flag for each thing that can happen in a case.
    type Facts: Default + Into<Vec<Fact>>;

    /// Names, limits and the statement.
    const INFO: &'static Info;
    /// The steps as the statement has them.
    const RULES: &'static Self::Rules;
    /// Misreadings that change the output.
    const MISTAKES: &'static [Mistake<Self::Rules>];
    /// Kinds of input. The first is `gen`'s default.
    const SHAPES: &'static [Shape<Self>];
    /// Legal cases that nobody may be judged on.
    const DISPUTES: &'static [Dispute<Self>];
    /// Mistakes that change only the running time.
    const SLOWDOWNS: &'static [Slowdown<Self>];

    /// The case with a lower number in one of its single lines, such as fewer rounds.
    fn with_lower_numbers(&self) -> impl Iterator<Item = Self> + '_ {
        iter::empty()
    }

    /// The case with fewer records, a smaller board, or plainer cells and records.
    fn with_simpler_parts(&self) -> impl Iterator<Item = Self> + '_ {
        iter::empty()
    }

    /// The case, unless shrinking has made it illegal. A format that is written by hand has no
    /// usual moves, and its problem's own must keep a case legal.
    fn if_legal(self) -> Option<Self> {
        Some(self)
    }
}

/// Told how many steps of how many a long solve has done.
pub type Progress<'a> = &'a mut dyn FnMut(usize, usize);

/// Told of each event, with the state just after it.
pub type Watch<'a, State, Event> = &'a mut dyn FnMut(&State, Event);

/// An event, between the states before and after it. The first event has the same state twice.
pub struct Happening<'a, P: Puzzle> {
    /// What happened.
    pub event: P::Event,
    /// The state at the event before.
    pub before: &'a P::State,
    /// The state now.
    pub now: &'a P::State,
    /// The rules in play, which may be mistaken.
    pub rules: &'a P::Rules,
}

/// The rules of a problem, implemented by the type of its cases.
pub trait Puzzle: Declared {
    /// All that changes in a game.
    type State: Clone;
    /// What can happen. It holds no text, since most games are played with nobody watching.
    type Event: Copy;

    /// What a program that follows `rules` gives, having met the `earlier` cases of its file. The
    /// first event is the start.
    fn run(
        &self,
        rules: &Self::Rules,
        earlier: &[&Self],
        watch: Watch<'_, Self::State, Self::Event>,
    ) -> Outcome;

    /// The answer by a fast solver, where the plain rules are too slow.
    fn fast_answer(&self, _progress: Progress<'_>) -> Option<Answer> {
        None
    }

    /// Strictly simpler cases that the format alone does not suggest, such as a later start. See
    /// [`Declared::if_legal`].
    fn own_shrinks(&self) -> impl Iterator<Item = Self> + '_ {
        iter::empty()
    }

    /// Raises the flags of what an event shows to happen in this case.
    fn note_facts(&self, _happening: Happening<'_, Self>, _facts: &mut Self::Facts) {}

    /// What happens in this case. Override it where the events do not show that, or come too slowly.
    fn facts(&self) -> Self::Facts {
        let mut facts = Self::Facts::default();
        follow(self, Self::RULES, &[], |happening| self.note_facts(happening, &mut facts));
        facts
    }

    /// Whether `test` holds for some event of the game by the stated rules.
    fn ever(&self, test: impl Fn(&Self::State, Self::Event) -> bool) -> bool {
        let mut holds = false;
        self.run(Self::RULES, &[], &mut |state, event| holds = holds || test(state, event));
        holds
    }
}

/// What the events look like: as a replay, and as the true state.
pub trait Story: Puzzle {
    /// What rounds are counted in. A search has none, and no true state.
    const ROUND: Option<Round> = None;

    /// The board.
    fn stage(&self) -> Stage;

    /// Records the steps, if any, that show an event.
    fn draw(&self, _happening: Happening<'_, Self>, _recorder: &mut Recorder<'_>) {}

    /// Why the event's choice fell as it did. It follows the event's first caption, and is kept
    /// with the next moment of the true state.
    fn reason(_event: Self::Event) -> Option<Text> {
        None
    }

    /// The phase that the event ends, if it ends one. See [`Moment`](crate::scene::Moment).
    fn phase(_event: Self::Event) -> Option<Text> {
        None
    }

    /// The true state: the same layers at the start and after every phase.
    fn layers(&self, _state: &Self::State) -> Vec<Layer> {
        Vec::new()
    }

    /// See [`Timeline::origin`](crate::scene::Timeline::origin).
    fn origin(&self) -> Spot {
        Spot::at(0, 0)
    }

    /// The replay. Override it to refuse a case, to choose another stage, or to let the user choose
    /// which of many games to show.
    fn replay(&self, request: &Request<'_, Self>) -> Result<Replay, Text> {
        request.draw_events(self, self.stage())
    }
}

/// The cases of a file: the body of a problem's public `parse`, where it has one.
pub fn parse<P: Puzzle>(mut input: impl Read) -> Result<Parsed<Vec<P>>, Error> {
    read_cases(&mut Reader::new(&mut input), P::INFO.site.cases_per_file, |case| case)
}
