//! The statement, step by step: the shark eats the nearest smaller fish until none is in reach.

use kit::puzzle::Watch;
use kit::{BreadthFirst, Grid, Reason, Spot};

use super::declared::{Sea, rankings};

pub const LARGEST_FISH: u8 = 6;
/// Stands for the shark in the input.
pub const MARKER: u8 = 9;

/// The state of the game.
#[derive(Clone, Debug)]
pub struct Hunt {
    pub fish: Grid<u8>,
    pub shark: Spot,
    pub size: u8,
    /// Since it last grew.
    pub eaten: u8,
    pub seconds: usize,
    /// The one chosen last.
    pub meal: Meal,
}

/// The way to a fish, and all the prey that was as near.
#[derive(Clone, Debug, Default)]
pub struct Meal {
    pub route: Vec<Spot>,
    pub nearest: Vec<Spot>,
}

impl Meal {
    pub fn prey(&self) -> Spot {
        self.route[self.route.len() - 1]
    }
}

#[derive(Clone, Copy)]
pub enum Event {
    Started,
    Chose(Reason),
    Ate,
    Ended,
}

pub trait Rules: Sync {
    fn play(&self, sea: &Sea, watch: Watch<Hunt, Event>) -> Hunt {
        let mut hunt = self.start(sea);
        watch(&hunt, Event::Started);
        while let Some((meal, reason)) = self.next_meal(&hunt) {
            hunt.meal = meal;
            watch(&hunt, Event::Chose(reason));
            hunt.eat();
            watch(&hunt, Event::Ate);
        }
        watch(&hunt, Event::Ended);
        hunt
    }

    /// The cell where the shark starts is empty.
    fn start(&self, sea: &Sea) -> Hunt {
        let (fish, meal) = (sea.fish.clone(), Meal::default());
        Hunt { fish, shark: sea.shark, size: 2, eaten: 0, seconds: 0, meal }
    }

    fn next_meal(&self, hunt: &Hunt) -> Option<(Meal, Reason)> {
        let mut search = BreadthFirst::new(&hunt.fish, [hunt.shark]);
        while search
            .advance(|at| self.onward(at).into_iter().filter(|&to| self.can_cross(hunt, to)))
        {
            let nearest: Vec<_> =
                search.layer().iter().copied().filter(|&at| hunt.can_eat(at)).collect();
            if let Some((prey, reason)) = self.choose(&nearest) {
                return Some((Meal { route: search.route(prey), nearest }, reason));
            }
        }
        None
    }

    fn onward(&self, at: Spot) -> [Spot; 4] {
        at.neighbours()
    }

    fn can_cross(&self, hunt: &Hunt, at: Spot) -> bool {
        hunt.fish.at(at).is_some_and(|fish| fish <= hunt.size)
    }

    /// All are equally near. The topmost wins, and of those the leftmost.
    fn choose(&self, nearest: &[Spot]) -> Option<(Spot, Reason)> {
        rankings::PREY.best(nearest.iter().copied(), |at| [0, at.row, at.col])
    }
}

impl Hunt {
    pub fn can_eat(&self, at: Spot) -> bool {
        (1..self.size).contains(&self.fish[at])
    }

    /// Swims to the fish, eats it, and grows after as many fish as its size.
    fn eat(&mut self) {
        self.seconds += self.meal.route.len() - 1;
        self.shark = self.meal.prey();
        self.fish[self.shark] = 0;
        self.eaten += 1;
        if self.eaten == self.size {
            (self.size, self.eaten) = (self.size + 1, 0);
        }
    }
}
