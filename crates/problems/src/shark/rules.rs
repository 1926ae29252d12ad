//! The statement, step by step: the shark eats the nearest smaller fish until none is in reach.

use kit::{BreadthFirst, Grid, Spot};

use super::case::Sea;

/// The state of the game.
#[derive(Clone, Debug)]
pub struct Hunt {
    pub fish: Grid<u8>,
    pub shark: Spot,
    pub size: u8,
    /// Since it last grew.
    pub eaten: u8,
    pub seconds: usize,
}

/// The way to a fish, and all the prey that was as near.
pub struct Meal {
    pub route: Vec<Spot>,
    pub nearest: Vec<Spot>,
}

/// The rules with no step replaced.
pub struct AsStated;

impl Rules for AsStated {}

pub trait Rules: Sync {
    /// How the game ends. `watch` sees each meal, with the state before it.
    fn play(&self, sea: &Sea, watch: &mut dyn FnMut(&Hunt, &Meal)) -> Hunt {
        let mut hunt = self.start(sea);
        while let Some(meal) = self.next_meal(&hunt) {
            watch(&hunt, &meal);
            hunt.eat(&meal);
        }
        hunt
    }

    /// The cell where the shark starts is empty.
    fn start(&self, sea: &Sea) -> Hunt {
        Hunt { fish: sea.fish.clone(), shark: sea.shark, size: 2, eaten: 0, seconds: 0 }
    }

    fn next_meal(&self, hunt: &Hunt) -> Option<Meal> {
        let mut search = BreadthFirst::new(&hunt.fish, [hunt.shark]);
        while search
            .advance(|at| self.onward(at).into_iter().filter(|&to| self.can_cross(hunt, to)))
        {
            let nearest: Vec<_> =
                search.layer().iter().copied().filter(|&at| hunt.can_eat(at)).collect();
            if let Some(prey) = self.choose(&nearest) {
                return Some(Meal { route: search.route(prey), nearest });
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

    /// The topmost, and of those the leftmost.
    fn choose(&self, nearest: &[Spot]) -> Option<Spot> {
        nearest.iter().copied().min_by_key(|at| (at.row, at.col))
    }
}

impl Hunt {
    pub fn can_eat(&self, at: Spot) -> bool {
        (1..self.size).contains(&self.fish[at])
    }

    /// Swims to the fish, eats it, and grows after as many fish as its size.
    pub fn eat(&mut self, meal: &Meal) {
        self.seconds += meal.route.len() - 1;
        self.shark = meal.route[meal.route.len() - 1];
        self.fish[self.shark] = 0;
        self.eaten += 1;
        if self.eaten == self.size {
            (self.size, self.eaten) = (self.size + 1, 0);
        }
    }
}
