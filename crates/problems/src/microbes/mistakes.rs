//! Known mistakes: each is the rules with a step misread.

use kit::puzzle::Mistake;

use super::declared::{Colony, lessons};
use super::rules::{Numbered, Rules};

pub(super) const MISTAKES: &[Mistake<dyn Rules>] = &[
    lessons::MERGED_TWO_AT_A_TIME.made_by(&InTurn(Order::Input, |sum, _| sum)),
    lessons::MERGED_TWO_AT_A_TIME.made_by(&InTurn(Order::Board, |sum, _| sum)),
    // A newcomer as large as the sum so far gives the heading.
    lessons::MERGED_TWO_AT_A_TIME.made_by(&InTurn(Order::Input, |sum, _| sum.saturating_sub(1))),
    lessons::LARGEST_SIZE_OVERWRITTEN.made_by(&InTurn(Order::Input, |_, previous| previous)),
    lessons::LARGEST_SIZE_OVERWRITTEN.made_by(&InTurn(Order::Board, |_, previous| previous)),
    lessons::MERGED_BEFORE_ALL_HAVE_MOVED.made_by(&OneByOne),
];

/// How a solution goes through the colonies: as the input lists them, or row by row.
enum Order {
    Input,
    Board,
}

/// The function gives the size to beat, from the sum so far and the size of the last to arrive.
struct InTurn(Order, fn(usize, usize) -> usize);

impl Rules for InTurn {
    fn leader(&self, mut colonies: Vec<Colony>) -> Colony {
        if let Order::Board = self.0 {
            colonies.sort_by_key(|colony| colony.at.step(colony.heading.reversed()));
        }
        let (mut leader, mut sum, mut previous) = (colonies[0], 0, 0);
        for colony in colonies {
            if colony.size > self.1(sum, previous) {
                leader = colony;
            }
            (sum, previous) = (sum + colony.size, colony.size);
        }
        leader
    }
}

struct OneByOne;

impl Rules for OneByOne {
    fn advance(&self, colonies: &mut Vec<Numbered>) {
        let mut index = 0;
        while let Some((_, colony)) = colonies.get_mut(index) {
            colony.at = colony.at.step(colony.heading);
            let at = colony.at;
            if let Some(other) =
                (index + 1..colonies.len()).find(|&other| colonies[other].1.at == at)
            {
                let unmoved = colonies.remove(other);
                colonies[index] = self.merged(&[colonies[index], unmoved]);
            }
            index += 1;
        }
    }
}
