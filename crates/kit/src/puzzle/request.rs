//! What a user asks to see of a case.

use super::definition::{Puzzle, Story};
use super::events::follow;
use super::mistake::Mistake;
use crate::base::{Answer, Outcome, Text, text};
use crate::scene::{Recorder, Replay, Stage};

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

impl<P: Story> Request<'_, P> {
    /// The replay in which [`Story::draw`] shows each event of `case`.
    pub fn draw_events(&self, case: &P, stage: Stage) -> Result<Replay, Text> {
        self.record(stage, |rules, recorder| {
            follow(case, rules, self.earlier, |happening| {
                recorder.give_reason(P::reason(happening.event));
                case.draw(happening, recorder);
            })
        })
    }
}
