//! One board serves for the pond before the move and after it.

use std::collections::BTreeMap;

use kit::puzzle::Mistake;
use kit::{Spot, Text};

use super::super::rules::{AsStated, Rules, Swimmer, Water};

const SECOND_BOARD: Text = Text::new(
    "Write the moved sharks to a new, empty board, and swap the boards once all have moved.",
    "움직인 상어는 비어 있는 새 격자에 적고, 모두 움직인 뒤에 격자를 바꾸세요.",
);

pub const FIGHTS_UNMOVED: Mistake<dyn Rules> = Mistake::new(
    "moved_meets_unmoved",
    &FightsUnmoved { in_row_order: false },
    Text::new(
        "One board serves before and after the move, so a shark that has moved meets one that has not, and one of them is lost.",
        "이동 전후에 같은 격자를 써서, 이미 움직인 상어가 아직 안 움직인 상어와 부딪혀 한쪽이 사라집니다.",
    ),
    SECOND_BOARD,
);

pub const FIGHTS_UNMOVED_IN_ROWS: Mistake<dyn Rules> =
    FIGHTS_UNMOVED.or(&FightsUnmoved { in_row_order: true });
pub const WIPES_NEWCOMER: Mistake<dyn Rules> = FIGHTS_UNMOVED.or(&WipesNewcomer);

/// A board that sharks are moved on in place.
struct OneBoard(BTreeMap<Spot, Swimmer>);

impl OneBoard {
    fn of(water: &Water) -> Self {
        Self(water.sharks.iter().map(|&shark| (shark.at, shark)).collect())
    }

    /// Moves whoever is at `spot`, who at once fights whoever is where it lands.
    fn move_from(&mut self, water: &Water, spot: Spot) {
        let Some(moved) = self.0.remove(&spot).map(|shark| AsStated.moved(water, shark)) else {
            return;
        };
        let there = self.0.entry(moved.at).or_insert(moved);
        if moved.size > there.size {
            *there = moved;
        }
    }

    fn into_sharks(self) -> Vec<Swimmer> {
        let mut sharks: Vec<_> = self.0.into_values().collect();
        sharks.sort_by_key(|shark| shark.id);
        sharks
    }
}

struct FightsUnmoved {
    in_row_order: bool,
}

impl Rules for FightsUnmoved {
    fn swim(&self, water: &mut Water) {
        if self.in_row_order {
            water.sharks.sort_by_key(|shark| shark.at);
        }
        let mut board = OneBoard::of(water);
        for shark in &water.sharks {
            if board.0.get(&shark.at) == Some(shark) {
                board.move_from(water, shark.at);
            }
        }
        water.sharks = board.into_sharks();
    }
}

/// The sharks are a list, and each clears its old cell without asking who is there by now.
struct WipesNewcomer;

impl Rules for WipesNewcomer {
    fn swim(&self, water: &mut Water) {
        let mut board = OneBoard(BTreeMap::new());
        for &shark in &water.sharks {
            board.0.insert(shark.at, shark);
            board.move_from(water, shark.at);
        }
        water.sharks = board.into_sharks();
    }
}

pub const MOVES_TWICE: Mistake<dyn Rules> = Mistake::new(
    "shark_moves_twice",
    &MovesTwice,
    Text::new(
        "One board serves before and after the move, so a shark that lands further on in the scan is moved again.",
        "이동 전후에 같은 격자를 써서, 아직 훑지 않은 칸에 도착한 상어가 한 번 더 움직입니다.",
    ),
    SECOND_BOARD,
);

struct MovesTwice;

impl Rules for MovesTwice {
    fn swim(&self, water: &mut Water) {
        let mut board = OneBoard::of(water);
        Spot::all(water.rows, water.cols).for_each(|spot| board.move_from(water, spot));
        water.sharks = board.into_sharks();
    }
}

pub const MOVES_TWICE_WITHOUT_FIGHTS: Mistake<dyn Rules> = MOVES_TWICE.or(&MovesTwiceWithoutFights);

/// Each cell is a list, and the fights wait until the scan is over.
struct MovesTwiceWithoutFights;

impl Rules for MovesTwiceWithoutFights {
    fn moved(&self, water: &Water, mut shark: Swimmer) -> Swimmer {
        loop {
            let moved = AsStated.moved(water, shark);
            if moved.at <= shark.at {
                return moved;
            }
            shark = moved;
        }
    }
}
