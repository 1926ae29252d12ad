//! Maze runner (메이즈 러너, Codetree): the steps of runners in a maze that keeps turning.

mod mistakes;
mod rules;
mod shapes;
mod story;

declared!("maze");

use declared::{AsStated, Facts, Maze};
use kit::Outcome;
use kit::puzzle::shrink::lower;
use kit::puzzle::{Happening, Puzzle, Watch};
use rules::{Event, Game, Rules, nearer};

impl Puzzle for Maze {
    type State = Game;
    type Event = Event;

    fn run(&self, rules: &Self::Rules, _: &[&Self], watch: Watch<Game, Event>) -> Outcome {
        Outcome::prints(rules.play(self, watch).answer())
    }

    /// A later start.
    fn own_shrinks(&self) -> impl Iterator<Item = Self> + '_ {
        lower(self.seconds, 1).map(|seconds| {
            let opening = Self { seconds: self.seconds - seconds, ..self.clone() };
            let then = AsStated.play(&opening, &mut |_, _| ());
            Self { runners: then.inside().collect(), walls: then.walls, exit: then.exit, seconds }
        })
    }

    fn note_facts(&self, Happening { event, before, now, .. }: Happening<Self>, facts: &mut Facts) {
        match event {
            Event::Started => {
                facts.several_seconds = self.seconds > 1;
                facts.several_runners = self.runners.len() > 1;
            }
            Event::Stepped => {
                for at in before.inside() {
                    let to = AsStated.step(before, at);
                    facts.waiting |= to.is_none();
                    facts.sidestep |= to.is_some() && to != nearer(before, at).next();
                    facts.shared_cell |= before.inside().filter(|&other| other == at).count() > 1;
                }
            }
            Event::Turned(square, _) => {
                let last = self.walls.rows() as i32 - 1;
                facts.turn = true;
                facts.large_turn |= square.side > 2;
                facts.turn_at_edge |= square.cells().any(|at| at.row.max(at.col) == last);
                facts.strong_wall_turns |= square.cells().any(|at| now.walls[at] > 0);
                facts.runners_turn_together |=
                    now.inside().filter(|&at| square.contains(at)).count() > 1;
            }
            Event::Ended => {
                facts.one_out = now.runners.contains(&None);
                facts.all_out = now.inside().count() == 0;
            }
        }
    }
}

fn whole_maze_turns(maze: &Maze) -> bool {
    let side = maze.walls.rows();
    maze.ever(|_, event| matches!(event, Event::Turned(square, _) if square.side == side))
}
