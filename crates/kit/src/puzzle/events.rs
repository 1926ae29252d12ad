//! What the kit makes of a problem's events: the answer, the states on either side of each, and the
//! true state.

use super::definition::{Happening, Progress, Puzzle, Story};
use crate::base::{Answer, Outcome};
use crate::scene::Timeline;

/// The most cells and things in all of a timeline: about 64 MB. A legal game can have ten times as many.
const MOST_HELD: usize = 4_000_000;

/// By the fast solver if there is one, and otherwise by the stated rules.
pub(super) fn answer<P: Puzzle>(case: &P, progress: Progress<'_>) -> Answer {
    case.fast_answer(progress).unwrap_or_else(|| match case.run(P::RULES, &[], &mut |_, _| ()) {
        Outcome::Answer(answer) => answer,
        failure => unreachable!("the stated rules end on a legal case, but gave {failure:?}"),
    })
}

/// Plays a case, and keeps the state before each event for `see`.
pub(super) fn follow<P: Puzzle>(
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

pub(super) fn timeline<P: Story>(case: &P) -> Option<Timeline> {
    let (round, stage) = (P::ROUND?, case.stage());
    let (mut timeline, mut reasons, mut held) = (None::<Timeline>, Vec::new(), 0);
    case.run(P::RULES, &[], &mut |state, event| {
        let Some(timeline) = &mut timeline else {
            timeline = Some(Timeline::new([stage.rows, stage.cols], round, case.layers(state)));
            return;
        };
        reasons.extend(P::reason(event));
        if let Some(phase) = P::phase(event).filter(|_| held <= MOST_HELD) {
            let layers = case.layers(state);
            held += layers.iter().map(|layer| layer.content.size()).sum::<usize>();
            timeline.note(phase, layers);
            timeline.moments.last_mut().expect("one was just noted").reasons.append(&mut reasons);
        }
    });
    let mut timeline = timeline.expect("a game has a start");
    (timeline.stage.first, timeline.origin) = (stage.first, case.origin());
    (held <= MOST_HELD).then_some(timeline)
}
