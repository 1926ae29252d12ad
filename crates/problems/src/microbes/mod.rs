//! Quarantined microbes (미생물 격리, SWEA 2382): how many are left after colonies move and merge.

mod case;
mod mistakes;
mod rules;
mod shapes;
mod solve;
mod story;

declared!("microbes");

use declared::{AsStated, Colony, Facts, Quarantine};
use kit::puzzle::shrink::lower;
use kit::puzzle::{Happening, Progress, Puzzle, Watch};
use kit::{Answer, Outcome};
use rules::{Event, Numbered, Rules, meetings, total};

impl Puzzle for Quarantine {
    type State = Vec<Numbered>;
    type Event = Event;

    fn run(&self, rules: &Self::Rules, _: &[&Self], watch: Watch<Self::State, Event>) -> Outcome {
        Outcome::prints(total(&rules.play(self, watch)))
    }

    fn fast_answer(&self, _: Progress) -> Option<Answer> {
        Some(self.left.into())
    }

    /// A later start.
    fn own_shrinks(&self) -> impl Iterator<Item = Self> + '_ {
        lower(self.hours, 1).map(|hours| {
            let opening = Self { hours: self.hours - hours, ..self.clone() };
            let then = AsStated.play(&opening, &mut |_, _| ());
            Self { hours, colonies: then.into_iter().map(|(_, colony)| colony).collect(), ..*self }
        })
    }

    fn note_facts(&self, Happening { event, now, .. }: Happening<Self>, facts: &mut Facts) {
        let Event::Moved { hour } = event else { return };
        facts.several_hours = self.hours > 1;
        facts.few_colonies = self.colonies.len() < self.side - 1;
        for meeting in meetings(now) {
            let (Colony { at, size, .. }, sum) = (meeting[0].1, total(&meeting));
            if at.is_on_rim(self.side) {
                facts.bounce = true;
                facts.odd_halved |= size % 2 == 1;
                facts.death |= size == 1;
                facts.bounce_in_last_hour |= hour == self.hours;
            }
            facts.meeting |= meeting.len() > 1;
            facts.crowded_meeting |= meeting.len() > 2;
            facts.leader_outweighed |= meeting.iter().all(|(_, colony)| 2 * colony.size <= sum);
        }
    }
}
