//! Time in an SVG. Each step has two phases, moving and resting; a board says what is there in
//! each, and whatever lasts through several is written once.

use std::collections::{BTreeMap, HashMap};
use std::ops::RangeInclusive;

const STEP_SECONDS: f32 = 1.0;
/// The part of a step in which things move.
const MOVING: f32 = 0.6;
/// The pause before the animation starts again, in steps.
const END_PAUSE: f32 = 2.0;

/// One half of a step.
#[derive(Clone, Copy)]
pub struct Phase {
    pub step: usize,
    pub is_moving: bool,
}

/// Markup, after the number of its layer. Higher layers are drawn later.
pub type Items = Vec<(u8, String)>;

pub struct Animation {
    phases: Vec<Phase>,
    /// The step that a viewer with no animation shows.
    poster: usize,
}

impl Animation {
    pub fn new(steps: RangeInclusive<usize>, poster: usize) -> Self {
        let first = *steps.start();
        let both = steps.flat_map(|step| [true, false].map(|is_moving| Phase { step, is_moving }));
        // The first step is already at rest.
        let phases: Vec<_> = both.skip(1).collect();
        let poster = phases.iter().rposition(|phase| phase.step == poster.max(first)).unwrap_or(0);
        Self { phases, poster }
    }

    /// The markup for all phases, given what is there in each.
    pub fn markup(&self, mut items: impl FnMut(Phase) -> Items) -> String {
        // Each item, with the phase in which it came and its place among all that ever came.
        let mut showing: HashMap<(u8, String), (usize, usize)> = HashMap::new();
        let mut spans: BTreeMap<(u8, usize, usize), BTreeMap<usize, String>> = BTreeMap::new();
        let mut arrivals = 0;
        for index in 0..=self.phases.len() {
            let mut next = HashMap::new();
            for item in self.phases.get(index).map(|&phase| items(phase)).unwrap_or_default() {
                arrivals += 1;
                let since = showing.remove(&item).unwrap_or((index, arrivals));
                next.entry(item).or_insert(since);
            }
            for ((layer, markup), (from, order)) in std::mem::replace(&mut showing, next) {
                spans.entry((layer, from, index)).or_default().insert(order, markup + "\n");
            }
        }
        let group = |((_, from, to), items): (_, BTreeMap<_, String>)| {
            self.during(from, to, items.into_values().collect())
        };
        spans.into_iter().map(group).collect()
    }

    /// An animation of `attribute` through `values`, each reached at a share of a step's movement.
    pub fn motion(&self, step: usize, element: &str, values: &[(f32, String)]) -> String {
        let (Some((_, first)), Some((_, last))) = (values.first(), values.last()) else {
            return String::new();
        };
        let inner = values
            .iter()
            .map(|(share, value)| (self.key_time(step as f32 + share * MOVING), value));
        let keys = [("0".into(), first)].into_iter().chain(inner).chain([("1".into(), last)]);
        let (times, values): (Vec<String>, Vec<&str>) =
            keys.map(|(time, value)| (time, &**value)).unzip();
        self.tag(element, &values.join(";"), &times.join(";"))
    }

    fn during(&self, from: usize, to: usize, markup: String) -> String {
        if (from, to) == (0, self.phases.len()) {
            return markup;
        }
        let start = |index: usize| {
            self.phases.get(index).map_or("1".into(), |&Phase { step, is_moving }| {
                self.key_time(step as f32 + if is_moving || index == 0 { 0.0 } else { MOVING })
            })
        };
        let last = if to == self.phases.len() { "visible" } else { "hidden" };
        let switch = self.tag(
            r#"animate attributeName="visibility" calcMode="discrete""#,
            &format!("hidden;visible;{last}"),
            &format!("0;{};{}", start(from), start(to)),
        );
        let at_rest = if (from..to).contains(&self.poster) { "visible" } else { "hidden" };
        format!("<g visibility=\"{at_rest}\">{switch}\n{markup}</g>\n")
    }

    fn tag(&self, element: &str, values: &str, times: &str) -> String {
        let seconds = self.length() * STEP_SECONDS;
        format!(
            r#"<{element} values="{values}" keyTimes="{times}" dur="{seconds}s" repeatCount="indefinite"/>"#
        )
    }

    fn length(&self) -> f32 {
        self.phases.len().div_ceil(2) as f32 + END_PAUSE
    }

    fn key_time(&self, steps: f32) -> String {
        format!("{:.5}", steps / self.length())
    }
}
