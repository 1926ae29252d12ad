//! Mistakes about what the angler catches, and when.

use std::cmp::Reverse;

use kit::Text;
use kit::puzzle::Mistake;

use super::super::rules::{AsStated, Rules, Step, Water};

const NEAREST_ONLY: Text = Text::new(
    "Go down the column from row 1, take the first shark out of the pond, and stop.",
    "그 열을 1행부터 내려가며 처음 만난 상어 한 마리만 격자에서 지우고 멈추세요.",
);

pub const WHOLE_COLUMN: Mistake<dyn Rules> = Mistake::new(
    "whole_column_caught",
    &WholeColumn,
    Text::new("The angler catches every shark in the column.", "그 열의 상어를 전부 잡습니다."),
    NEAREST_ONLY,
);

struct WholeColumn;

impl Rules for WholeColumn {
    fn catch(&self, water: &mut Water) {
        while water.sharks.iter().any(|shark| shark.at.col == water.angler) {
            AsStated.catch(water);
        }
    }
}

pub const FARTHEST: Mistake<dyn Rules> = Mistake::new(
    "farthest_shark_caught",
    &Farthest,
    Text::new(
        "The angler catches the shark farthest from the bank.",
        "땅에서 가장 먼 상어를 잡습니다.",
    ),
    NEAREST_ONLY,
);

struct Farthest;

impl Rules for Farthest {
    fn catch(&self, water: &mut Water) {
        let mirror = |water: &mut Water| {
            water.sharks.iter_mut().for_each(|shark| shark.at.row = -shark.at.row)
        };
        mirror(water);
        AsStated.catch(water);
        mirror(water);
    }
}

pub const FIRST_LISTED: Mistake<dyn Rules> = Mistake::new(
    "first_listed_shark_caught",
    &FirstListed { sorts_by_size: false },
    Text::new(
        "The angler catches the column's first shark in the list, which need not be the nearest.",
        "땅에 가장 가까운 상어가 아니라, 그 열의 상어 중 리스트에서 먼저 나오는 상어를 잡습니다.",
    ),
    Text::new(
        "Look at every shark in the column, and take the one with the smallest row.",
        "그 열의 상어를 모두 살펴보고 행 번호가 가장 작은 상어를 잡으세요.",
    ),
);

pub const FIRST_LISTED_BY_SIZE: Mistake<dyn Rules> =
    FIRST_LISTED.or(&FirstListed { sorts_by_size: true });

struct FirstListed {
    /// Whether the list is sorted, largest first, to find who eats whom.
    sorts_by_size: bool,
}

impl Rules for FirstListed {
    fn catch(&self, water: &mut Water) {
        if let Some(first) = water.sharks.iter().position(|shark| shark.at.col == water.angler) {
            water.total += i64::from(water.sharks.remove(first).size);
        }
    }

    fn eat(&self, water: &mut Water) {
        AsStated.eat(water);
        if self.sorts_by_size {
            water.sharks.sort_by_key(|shark| Reverse(shark.size));
        }
    }
}

pub const STAYS: Mistake<dyn Rules> = Mistake::new(
    "caught_shark_stays",
    &Stays,
    Text::new(
        "A caught shark stays in the pond and swims on.",
        "잡힌 상어가 사라지지 않고 계속 헤엄칩니다.",
    ),
    Text::new(
        "Remove it from the list of sharks as well as from the board.",
        "격자뿐 아니라 상어 리스트에서도 지우세요.",
    ),
);

struct Stays;

impl Rules for Stays {
    fn catch(&self, water: &mut Water) {
        let sharks = water.sharks.clone();
        AsStated.catch(water);
        water.sharks = sharks;
    }
}

pub const LAST_COLUMN_SKIPPED: Mistake<dyn Rules> = Mistake::new(
    "last_column_skipped",
    &LastColumnSkipped,
    Text::new(
        "The angler never fishes in the last column.",
        "마지막 열에서는 낚시를 하지 않습니다.",
    ),
    Text::new(
        "Fish at every column from 1 to C, both included.",
        "1열부터 C열까지 빠짐없이 낚시하세요.",
    ),
);

struct LastColumnSkipped;

impl Rules for LastColumnSkipped {
    fn catch(&self, water: &mut Water) {
        if water.angler as usize + 1 < water.cols {
            AsStated.catch(water);
        }
    }
}

pub const MOVE_FIRST: Mistake<dyn Rules> = Mistake::new(
    "sharks_move_before_catch",
    &MoveFirst,
    Text::new(
        "The sharks move before the angler catches.",
        "낚시를 하기 전에 상어부터 움직입니다.",
    ),
    Text::new(
        "In each second catch first, and then move the sharks.",
        "매초 먼저 잡고, 그다음에 상어를 움직이세요.",
    ),
);

struct MoveFirst;

impl Rules for MoveFirst {
    fn order(&self) -> [Step; 3] {
        [Step::Swim, Step::Eat, Step::Catch]
    }
}
