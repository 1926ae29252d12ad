//! What the kit makes of a problem's events: the answer, the facts, the replay and the true state.

use super::definition::{Progress, Puzzle, Request};
use super::dispute::Dispute;
use super::info::Info;
use super::mistake::{Fact, Mistake, Slowdown};
use super::problem::{Declared, Happening, Problem, Story};
use super::shape::Shape;
use crate::base::{Answer, Outcome, Text};
use crate::scene::{Replay, Stage, Timeline};

impl<P: Story> Puzzle for P {
    type Rules = <P as Problem>::Rules;

    const INFO: &'static Info = <P as Declared>::INFO;
    const RULES: &'static Self::Rules = <P as Problem>::RULES;
    const SHAPES: &'static [Shape<Self>] = <P as Declared>::SHAPES;
    const MISTAKES: &'static [Mistake<Self::Rules>] = <P as Problem>::MISTAKES;
    const SLOWDOWNS: &'static [Slowdown<Self>] = <P as Declared>::SLOWDOWNS;
    const DISPUTES: &'static [Dispute<Self>] = <P as Declared>::DISPUTES;
    const REPLAY: fn(&Self, &Request<'_, Self>) -> Result<Replay, Text> = P::replay;
    const TIMELINE: Option<fn(&Self) -> Timeline> =
        if P::ROUND.is_some() { Some(timeline) } else { None };

    fn play(&self, rules: &Self::Rules, earlier: &[&Self]) -> Outcome {
        self.run(rules, earlier, &mut |_, _| ())
    }

    fn shrink(&self) -> impl Iterator<Item = Self> + '_ {
        let all = self.with_lower_numbers().chain(self.own_shrinks());
        all.chain(self.with_simpler_parts())
            .filter_map(P::if_legal)
            .filter(move |case| case != self)
    }

    fn facts(&self) -> Vec<Fact> {
        Problem::facts(self).into()
    }

    fn solve(&self, progress: Progress<'_>) -> Answer {
        self.fast_answer(progress).unwrap_or_else(|| match self.play(<P as Problem>::RULES, &[]) {
            Outcome::Answer(answer) => answer,
            failure => unreachable!("the stated rules end on a legal case, but gave {failure:?}"),
        })
    }
}

/// Plays a case, and keeps the state before each event for `see`.
pub(super) fn follow<P: Problem>(
    case: &P,
    rules: &P::Rules,
    earlier: &[&P],
    mut see: impl FnMut(Happening<'_, P>),
) -> Outcome {
    let mut last: Option<P::State> = None;
    case.run(rules, earlier, &mut |now, event| {
        see(Happening { event, before: last.as_ref().unwrap_or(now), now, rules });
        last = Some(now.clone());
    })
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

fn timeline<P: Story>(case: &P) -> Timeline {
    let (stage, round) = (case.stage(), P::ROUND.expect("only a game with rounds has a timeline"));
    let (mut timeline, mut reasons) = (None::<Timeline>, Vec::new());
    case.run(<P as Problem>::RULES, &[], &mut |state, event| {
        let Some(timeline) = &mut timeline else {
            timeline = Some(Timeline::new([stage.rows, stage.cols], round, case.layers(state)));
            return;
        };
        reasons.extend(P::reason(event));
        if let Some(phase) = P::phase(event) {
            timeline.note(phase, case.layers(state));
            timeline.moments.last_mut().expect("one was just noted").reasons.append(&mut reasons);
        }
    });
    let mut timeline = timeline.expect("a game has a start");
    (timeline.stage.first, timeline.origin) = (stage.first, case.origin());
    timeline
}
