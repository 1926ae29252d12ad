//! Fishing king (낚시왕, problem 17143): what an angler catches while sharks swim and eat.
//!
//! ```
//! use gridjudge::Heading;
//! use gridjudge::fishing::{self, Pond, Shark};
//!
//! // The shark swims from the last column to the middle one just as the angler gets there.
//! let shark = Shark { row: 1, col: 2, speed: 1, heading: Heading::Left, size: 7 };
//! let haul = fishing::solve(&Pond::new(2, 3, [shark])?);
//!
//! assert_eq!(haul.total, 7);
//! assert_eq!((haul.catches[0].shark, haul.catches[0].col), (0, 1));
//! # Ok::<(), gridjudge::Error>(())
//! ```

mod api;
mod case;
mod facts;
mod mistakes;
mod rules;
mod shapes;
mod shrink;
mod solve;
mod story;

pub use api::{parse, solve};
pub use case::{Pond, Shark};
use declared::Facts;
use kit::puzzle::{Happening, Progress, Puzzle, Watch};
use kit::{Answer, Outcome, Vectors};
use rules::{Event, Water};
use solve::haul;
pub use solve::{Catch, Haul};

declared!("fishing");

impl Puzzle for Pond {
    type State = Water;
    type Event = Event;

    fn run(&self, rules: &Self::Rules, _: &[&Self], watch: Watch<Water, Event>) -> Outcome {
        let mut water = Water::new(self);
        watch(&water, Event::Started);
        let outcome = rules.fish(&mut water, &mut |water, step| watch(water, Event::Took(step)));
        if let Outcome::Answer(_) = outcome {
            watch(&water, Event::Ended);
        }
        outcome.printed()
    }

    fn fast_answer(&self, progress: Progress<'_>) -> Option<Answer> {
        Some(Answer::from(haul(self, Vectors::detect(), progress).total as i64))
    }

    fn own_shrinks(&self) -> impl Iterator<Item = Self> + '_ {
        shrink::simpler(self)
    }

    fn note_facts(&self, happening: Happening<Self>, facts: &mut Facts) {
        facts::note(happening, facts);
    }
}
