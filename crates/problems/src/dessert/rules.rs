//! The statement, step by step: walk round every rectangle, and keep the longest with no repeat.

use kit::Direction::{DownLeft, DownRight, UpLeft, UpRight};
use kit::{Direction, Outcome, Spot};

use super::case::KINDS;
use super::declared::Town;

/// The sides of a tour, from its top corner.
pub const CLOCKWISE: [Direction; 4] = [DownRight, DownLeft, UpLeft, UpRight];

/// How a search ends, and the cafes of the tour that it ends on, if any.
#[derive(Clone, Debug)]
pub struct Finding {
    pub outcome: Outcome<i64>,
    pub tour: Vec<Spot>,
}

#[derive(Clone, Copy)]
pub enum Event {
    Started,
    Searched(Outcome<i64>),
}

pub trait Rules: Sync {
    /// The answer, with the first tour that gives it.
    fn best(&self, town: &Town, _earlier: &[&Town]) -> Finding {
        let (mut best, mut tour) = (self.without_a_tour(), Vec::new());
        for top in town.kinds.spots() {
            for (right, left) in self.sides(town, top) {
                let cafes = outline(top, right, left);
                if self.is_valid(town, &cafes) && self.score(town, &cafes) > best {
                    (best, tour) = (self.score(town, &cafes), cafes);
                }
            }
        }
        Finding { outcome: Outcome::Answer(best), tour }
    }

    fn without_a_tour(&self) -> i64 {
        -1
    }

    /// The steps down to the right and down to the left of each rectangle that fits below `top`.
    fn sides(&self, town: &Town, top: Spot) -> Vec<(i32, i32)> {
        let side = town.kinds.rows() as i32;
        let all =
            (1..side - top.col).flat_map(|right| (1..=top.col).map(move |left| (right, left)));
        all.filter(|(right, left)| top.row + right + left < side).collect()
    }

    /// No kind comes twice.
    fn is_valid(&self, town: &Town, cafes: &[Spot]) -> bool {
        first_repeat(town, cafes).is_none()
    }

    fn score(&self, _town: &Town, cafes: &[Spot]) -> i64 {
        cafes.len() as i64
    }
}

/// The cafes round a rectangle, clockwise from its top corner.
pub fn outline(top: Spot, right: i32, left: i32) -> Vec<Spot> {
    let (mut at, mut cafes) = (top, Vec::with_capacity(2 * (right + left) as usize));
    for (direction, steps) in CLOCKWISE.into_iter().zip([right, left, right, left]) {
        for _ in 0..steps {
            cafes.push(at);
            at = at.step(direction);
        }
    }
    cafes
}

/// Where in `cafes` a kind is first eaten again: the earlier place, and the later.
pub fn first_repeat(town: &Town, cafes: &[Spot]) -> Option<[usize; 2]> {
    let mut eaten_at = [None; KINDS + 1];
    cafes.iter().enumerate().find_map(|(place, &cafe)| {
        let earlier = eaten_at[town.kinds.at(cafe)? as usize].replace(place as u16)?;
        Some([earlier.into(), place])
    })
}
