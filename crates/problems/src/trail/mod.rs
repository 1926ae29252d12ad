//! Building a trail (등산로 조성, SWEA 1949): the longest way downhill, with one cut allowed.

mod case;
mod mistakes;
mod rules;
mod shapes;
mod solve;
mod story;

declared!("trail");

use case::MOST_PEAKS;
use declared::{AsStated, Facts, Mountain};
use kit::puzzle::{Happening, Progress, Puzzle, Watch};
use kit::{Answer, Outcome};
use rules::{Event, Rules, Step};

impl Puzzle for Mountain {
    type State = Vec<Step>;
    type Event = Event;

    fn run(&self, rules: &Self::Rules, _: &[&Self], watch: Watch<Vec<Step>, Event>) -> Outcome {
        watch(&Vec::new(), Event::Started);
        let trail = rules.longest(self);
        watch(&trail, Event::Found);
        Outcome::prints(trail.len())
    }

    fn fast_answer(&self, _: Progress) -> Option<Answer> {
        Some(usize::from(solve::longest(self)).into())
    }

    fn note_facts(&self, Happening { event, now: trail, .. }: Happening<Self>, facts: &mut Facts) {
        let Event::Found = event else { return };
        let (peaks, needs_cut) = (self.peaks(), AsStated.longest_uncut(self) < trail.len());
        let cut = trail.iter().find(|step| step.is_cut).filter(|_| needs_cut);
        let cut_by = cut.map(|step| i32::from(self.heights[step.at]) - step.height);
        *facts = Facts {
            several_peaks: peaks.len() > 1,
            most_peaks: peaks.len() == MOST_PEAKS,
            later_peak: trail[0].at != peaks[0],
            deep: self.depth > 1,
            needs_cut,
            needs_no_cut: !needs_cut,
            full_cut: cut_by == Some(self.depth.into()),
            cut_below_one: cut.is_some_and(|step| step.height < 1),
            peak_cut: cut.is_some_and(|step| peaks.contains(&step.at)),
        };
    }
}

/// The statement does not say whether cutting a lone peak makes the next highest cells peaks.
fn gains_by_new_peaks(mountain: &Mountain) -> bool {
    let [peak] = mountain.peaks()[..] else { return false };
    let (highest, longest) = (mountain.heights[peak], solve::longest(mountain));
    // All heights are raised, so that a cut can go below the lowest.
    let raised = mountain.heights.map(|height| height + mountain.depth);
    (highest..highest + mountain.depth).any(|cut_to| {
        solve::longest(&Mountain { heights: raised.with([peak], cut_to), depth: 0 }) > longest
    })
}
