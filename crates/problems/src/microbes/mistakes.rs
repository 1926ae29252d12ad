//! Known mistakes: what people are told about each, and below that the misread rule.

use kit::Text;
use kit::puzzle::Mistake;

use super::case::Colony;
use super::rules::{Numbered, Rules};

pub(super) const MISTAKES: &[Mistake<dyn Rules>] = &[
    MERGED_TWO_AT_A_TIME,
    MERGED_TWO_AT_A_TIME_BY_CELL,
    MERGED_TWO_AT_A_TIME_LOSING_TIES,
    LARGEST_SIZE_OVERWRITTEN,
    LARGEST_SIZE_OVERWRITTEN_BY_CELL,
    MERGED_BEFORE_ALL_HAVE_MOVED,
];

const MERGED_TWO_AT_A_TIME: Mistake<dyn Rules> = Mistake::new(
    "merged_two_at_a_time",
    &InTurn(Order::Input, |sum, _| sum),
    Text::new(
        "Colonies merge two at a time, so a third is compared with the sum of the first two.",
        "군집을 둘씩 차례로 합쳐서, 셋째 군집을 앞의 둘을 합친 크기와 비교합니다.",
    ),
    Text::new(
        "Keep the size of the largest single colony apart from the sum, and take its heading.",
        "합과는 별도로 그 칸에 들어온 가장 큰 군집의 크기를 기억하고, 그 군집의 방향을 쓰세요.",
    ),
);

const MERGED_TWO_AT_A_TIME_BY_CELL: Mistake<dyn Rules> =
    MERGED_TWO_AT_A_TIME.or(&InTurn(Order::Board, |sum, _| sum));

/// A newcomer as large as the sum so far gives the heading.
const MERGED_TWO_AT_A_TIME_LOSING_TIES: Mistake<dyn Rules> =
    MERGED_TWO_AT_A_TIME.or(&InTurn(Order::Input, |sum, _| sum.saturating_sub(1)));

const LARGEST_SIZE_OVERWRITTEN: Mistake<dyn Rules> = Mistake::new(
    "largest_size_overwritten",
    &InTurn(Order::Input, |_, previous| previous),
    Text::new(
        "A colony is compared only with the one that arrived just before it, so a smaller one can give the heading.",
        "바로 앞에 들어온 군집하고만 크기를 비교해서, 가장 크지 않은 군집의 방향이 남을 수 있습니다.",
    ),
    Text::new(
        "Replace the largest size so far only when a larger colony arrives.",
        "더 큰 군집이 들어왔을 때만 최대 크기를 바꾸세요.",
    ),
);

const LARGEST_SIZE_OVERWRITTEN_BY_CELL: Mistake<dyn Rules> =
    LARGEST_SIZE_OVERWRITTEN.or(&InTurn(Order::Board, |_, previous| previous));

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

const MERGED_BEFORE_ALL_HAVE_MOVED: Mistake<dyn Rules> = Mistake::new(
    "merged_before_all_have_moved",
    &OneByOne,
    Text::new(
        "A colony merges with one that is in its new cell but has not moved yet.",
        "도착한 칸에 아직 움직이지 않은 군집이 있으면 그 군집과 합쳐 버립니다.",
    ),
    Text::new(
        "Move all colonies first, onto a new board, and only then merge.",
        "모든 군집을 새 배열로 옮긴 다음에 합치세요.",
    ),
);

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
