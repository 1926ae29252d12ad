//! Breaking bricks (벽돌 깨기, SWEA 5656): the fewest bricks that a few shots can leave.

mod case;
mod mistakes;
mod rules;
mod shapes;
mod solve;
mod story;

declared!("bricks");

use declared::{Facts, Wall};
use kit::puzzle::{Happening, Progress, Puzzle, Watch};
use kit::{Answer, Outcome};
use rules::{Event, Search, blast, count, fallen};

impl Puzzle for Wall {
    type State = Search;
    type Event = Event;

    fn run(&self, rules: &Self::Rules, _: &[&Self], watch: Watch<Search, Event>) -> Outcome {
        Outcome::prints(rules.play(self, watch))
    }

    fn fast_answer(&self, _: Progress) -> Option<Answer> {
        Some(i64::from(solve::fewest_left(self)).into())
    }

    /// A start after one shot, and fewer bricks, with the others fallen into the gaps.
    fn own_shrinks(&self) -> impl Iterator<Item = Self> + '_ {
        let &Self { ref bricks, shots } = self;
        let after_shot = |col| fallen(bricks.with(blast(bricks, col).concat(), 0));
        let later =
            (0..bricks.cols()).map(after_shot).map(move |bricks| Self { bricks, shots: shots - 1 });
        later.chain(bricks.blanked(0).map(move |bricks| Self { bricks: fallen(bricks), shots }))
    }

    fn note_facts(&self, Happening { event, now, .. }: Happening<Self>, facts: &mut Facts) {
        let (rows, cols) = (self.bricks.rows(), self.bricks.cols());
        match event {
            Event::Started => {
                (facts.several_shots, facts.wide, facts.tall) =
                    (self.shots > 1, cols > rows, cols < rows);
                facts.empty_column = self.bricks.row(rows - 1).contains(&0);
                facts.full_column = self.bricks.row(0).iter().any(|&brick| brick > 0);
            }
            Event::Broke { wave, .. } => {
                facts.blast |= wave > 0;
                facts.chain |= wave > 1;
            }
            Event::Missed { .. } => {}
            Event::Fell => facts.fall = true,
            Event::Ended => (facts.all_broken, facts.some_left) = (now.left == 0, now.left > 0),
        }
    }
}

fn has_no_brick(wall: &Wall) -> bool {
    count(&wall.bricks) == 0
}
