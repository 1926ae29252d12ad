//! Mistakes about who meets whom, and who is left.

use kit::Text;
use kit::puzzle::Mistake;

use super::super::rules::{AsStated, Rules, Swimmer, Water};

const LARGEST_STAYS: Text = Text::new(
    "When a shark lands in a cell that is taken, keep whichever is larger.",
    "도착한 칸에 이미 상어가 있으면 크기를 비교해서 큰 쪽만 남기세요.",
);

pub const NOBODY_EATEN: Mistake<dyn Rules> = Mistake::new(
    "nobody_is_eaten",
    &NobodyEaten(|cell| cell.first().copied().into_iter().collect()),
    Text::new(
        "Sharks that end in one cell all live on.",
        "상어가 한 칸에 모여도 서로 잡아먹지 않습니다.",
    ),
    LARGEST_STAYS,
);

pub const NOBODY_EATEN_LAST_CAUGHT: Mistake<dyn Rules> =
    NOBODY_EATEN.or(&NobodyEaten(|cell| cell.last().copied().into_iter().collect()));
pub const NOBODY_EATEN_LARGEST_CAUGHT: Mistake<dyn Rules> = NOBODY_EATEN
    .or(&NobodyEaten(|cell| cell.into_iter().max_by_key(|shark| shark.size).into_iter().collect()));
pub const NOBODY_EATEN_ALL_CAUGHT: Mistake<dyn Rules> = NOBODY_EATEN.or(&NobodyEaten(|cell| cell));

/// Holds which of the sharks in the nearest cell the angler then takes.
struct NobodyEaten(fn(Vec<Swimmer>) -> Vec<Swimmer>);

impl Rules for NobodyEaten {
    fn catch(&self, water: &mut Water) {
        let nearest =
            water.sharks.iter().map(|shark| shark.at).filter(|at| at.col == water.angler).min();
        let caught = self.0(
            water.sharks.iter().copied().filter(|shark| Some(shark.at) == nearest).collect(),
        );
        water.total += caught.iter().map(|shark| i64::from(shark.size)).sum::<i64>();
        water.sharks.retain(|shark| !caught.contains(shark));
    }

    fn eat(&self, _water: &mut Water) {}
}

pub const SMALLER_SURVIVES: Mistake<dyn Rules> = Mistake::new(
    "smaller_shark_survives",
    &SmallerSurvives,
    Text::new(
        "Where sharks meet, the smallest survives.",
        "상어가 만나면 가장 작은 상어가 살아남습니다.",
    ),
    LARGEST_STAYS,
);

struct SmallerSurvives;

impl Rules for SmallerSurvives {
    fn eats(&self, later: Swimmer, earlier: Swimmer) -> bool {
        later.size < earlier.size
    }
}

pub const LAST_ARRIVAL_WINS: Mistake<dyn Rules> = Mistake::new(
    "last_arrival_wins",
    &LastArrivalWins { in_row_order: false },
    Text::new(
        "Where sharks meet, the one that is moved last survives, whatever its size.",
        "상어가 만나면 크기와 상관없이 나중에 움직인 상어가 살아남습니다.",
    ),
    LARGEST_STAYS,
);

pub const LAST_IN_ROWS_WINS: Mistake<dyn Rules> =
    LAST_ARRIVAL_WINS.or(&LastArrivalWins { in_row_order: true });

struct LastArrivalWins {
    /// A program with a board moves its sharks row by row, one with a list in the input's order.
    in_row_order: bool,
}

impl Rules for LastArrivalWins {
    fn swim(&self, water: &mut Water) {
        if self.in_row_order {
            water.sharks.sort_by_key(|shark| shark.at);
        }
        AsStated.swim(water);
    }

    fn eats(&self, _later: Swimmer, _earlier: Swimmer) -> bool {
        true
    }
}
