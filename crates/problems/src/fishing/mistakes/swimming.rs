//! Mistakes about how one shark moves.

use kit::puzzle::Mistake;
use kit::{Spot, Text};

use super::super::rules::{AsStated, Rules, Swimmer, Water};

const THE_PERIOD: Text = Text::new(
    "Use s % (2 * (R - 1)) for up and down, and s % (2 * (C - 1)) for left and right.",
    "위아래는 s % (2 * (R - 1)), 좌우는 s % (2 * (C - 1))로 줄이세요.",
);
const TURN_AT_EACH_EDGE: Text = Text::new(
    "Turn round at every edge, as often as the speed requires, and store the new heading.",
    "끝에 닿을 때마다 몇 번이든 방향을 바꾸고, 바뀐 방향을 저장하세요.",
);

pub const PERIOD_ONE_WAY: Mistake<dyn Rules> = Mistake::new(
    "period_n_minus_1",
    &Period(|speed, along, _, _| speed % (along - 1)),
    Text::new(
        "Speeds are reduced modulo n-1, which is only the way there and not the way back.",
        "속력을 n-1로 나눈 나머지로 줄입니다. n-1은 왕복이 아니라 편도 거리입니다.",
    ),
    THE_PERIOD,
);

pub const PERIOD_TWO_N: Mistake<dyn Rules> = Mistake::new(
    "period_2n",
    &Period(|speed, along, _, _| speed % (2 * along)),
    Text::new(
        "Speeds are reduced modulo 2n, but a round trip is 2(n-1) cells.",
        "속력을 2n으로 나눈 나머지로 줄입니다. 왕복 거리는 2(n-1)칸입니다.",
    ),
    THE_PERIOD,
);

pub const PERIOD_DOUBLED_LATE: Mistake<dyn Rules> = Mistake::new(
    "period_without_brackets",
    &Period(|speed, along, _, _| speed % (along - 1) * 2),
    Text::new(
        "Speeds are reduced as `s % (n-1) * 2`, which doubles the remainder instead of the divisor.",
        "속력을 `s % (n-1) * 2`로 줄입니다. 괄호가 없어서 나누는 수가 아니라 나머지가 두 배가 됩니다.",
    ),
    THE_PERIOD,
);

pub const PERIOD_SWAPPED: Mistake<dyn Rules> = Mistake::new(
    "period_rows_and_columns_swapped",
    &Period(|speed, along, rows, cols| speed % (2 * (rows + cols - along - 1))),
    Text::new(
        "Rows and columns are mixed up in the period that speeds are reduced by.",
        "속력을 왕복 주기로 나눌 때 행 수와 열 수를 바꿔 씁니다.",
    ),
    THE_PERIOD,
);

pub const PERIOD_OF_ROWS: Mistake<dyn Rules> =
    PERIOD_SWAPPED.or(&Period(|speed, _, rows, _| speed % (2 * (rows - 1))));
pub const PERIOD_OF_COLUMNS: Mistake<dyn Rules> =
    PERIOD_SWAPPED.or(&Period(|speed, _, _, cols| speed % (2 * (cols - 1))));

pub const PERIOD_N: Mistake<dyn Rules> = Mistake::new(
    "period_n",
    &Period(|speed, along, _, _| speed % along),
    Text::new(
        "Speeds are reduced modulo n, but a round trip is 2(n-1) cells.",
        "속력을 n으로 나눈 나머지로 줄입니다. 왕복 거리는 2(n-1)칸입니다.",
    ),
    THE_PERIOD,
);

/// The cells swum, from the speed, the pond's length along the heading, its rows and its columns.
struct Period(fn(u32, u32, u32, u32) -> u32);

impl Rules for Period {
    fn strokes(&self, water: &Water, shark: Swimmer) -> u32 {
        // The exam has no side of 1, so nobody's formula allows for one.
        if water.rows.min(water.cols) == 1 {
            return AsStated.strokes(water, shark);
        }
        self.0(
            shark.speed,
            water.length(shark.heading) as u32,
            water.rows as u32,
            water.cols as u32,
        )
    }
}

pub const HEADING_NOT_STORED: Mistake<dyn Rules> = Mistake::new(
    "heading_not_stored",
    &HeadingNotStored,
    Text::new(
        "The heading after a bounce is not stored, so each second a shark sets off as it first did.",
        "벽에 튕긴 뒤의 방향을 저장하지 않아서, 상어가 매초 처음 방향으로 출발합니다.",
    ),
    Text::new(
        "Store the new heading along with the new cell.",
        "새 위치와 함께 바뀐 방향도 저장하세요.",
    ),
);

struct HeadingNotStored;

impl Rules for HeadingNotStored {
    fn moved(&self, water: &Water, shark: Swimmer) -> Swimmer {
        Swimmer { heading: shark.heading, ..AsStated.moved(water, shark) }
    }
}

pub const ONE_BOUNCE: Mistake<dyn Rules> = Mistake::new(
    "one_bounce_only",
    &OneBounce { reduces: true, keeps_strays: false },
    Text::new(
        "Only one bounce a second is handled, so a fast shark leaves the pond at the other edge.",
        "1초에 한 번 튕기는 경우만 처리해서, 빠른 상어가 반대쪽 끝으로 빠져나갑니다.",
    ),
    TURN_AT_EACH_EDGE,
);

pub const ONE_BOUNCE_UNREDUCED: Mistake<dyn Rules> =
    ONE_BOUNCE.or(&OneBounce { reduces: false, keeps_strays: false });
pub const ONE_BOUNCE_AND_ON: Mistake<dyn Rules> =
    ONE_BOUNCE.or(&OneBounce { reduces: true, keeps_strays: true });

/// Adds the speed to the position, and mirrors the result once if it is outside.
struct OneBounce {
    /// Whether the speed is first reduced by the period, which still leaves room for two bounces.
    reduces: bool,
    /// A board loses a shark that is outside it; a list does not.
    keeps_strays: bool,
}

impl Rules for OneBounce {
    fn moved(&self, water: &Water, mut shark: Swimmer) -> Swimmer {
        let cells = if self.reduces { self.strokes(water, shark) } else { shark.speed };
        let (last, unit) =
            (water.length(shark.heading) as i64 - 1, Spot::at(0, 0).step(shark.heading));
        let place = if shark.heading.is_vertical() { &mut shark.at.row } else { &mut shark.at.col };
        let straight = i64::from(*place) + i64::from(cells) * i64::from(unit.row + unit.col);
        *place = (2 * straight.clamp(0, last) - straight) as i32;
        if !(0..=last).contains(&straight) {
            shark.heading = shark.heading.reversed();
        }
        shark
    }

    fn swim(&self, water: &mut Water) {
        let moved = water.sharks.iter().map(|&shark| self.moved(water, shark));
        water.sharks = moved.filter(|shark| self.keeps_strays || water.holds(shark.at)).collect();
    }
}

pub const EDGES_SWAPPED: Mistake<dyn Rules> = Mistake::new(
    "edge_rows_and_columns_swapped",
    &Edges { taken: SWAPPED, reduces: true },
    Text::new(
        "R and C are mixed up in the test for an edge, so sharks turn in the wrong place unless the pond is square.",
        "끝에 닿았는지 검사할 때 R과 C를 바꿔 써서, 격자가 정사각형이 아니면 상어가 엉뚱한 곳에서 방향을 바꿉니다.",
    ),
    Text::new(
        "Compare a row with R, and a column with C.",
        "행 번호는 R과, 열 번호는 C와 비교하세요.",
    ),
);

pub const EDGES_AT_ROWS: Mistake<dyn Rules> =
    EDGES_SWAPPED.or(&Edges { taken: BOTH_ROWS, reduces: true });
pub const EDGES_AT_COLUMNS: Mistake<dyn Rules> =
    EDGES_SWAPPED.or(&Edges { taken: BOTH_COLUMNS, reduces: true });
pub const EDGES_SWAPPED_UNREDUCED: Mistake<dyn Rules> =
    EDGES_SWAPPED.or(&Edges { taken: SWAPPED, reduces: false });
pub const EDGES_AT_ROWS_UNREDUCED: Mistake<dyn Rules> =
    EDGES_SWAPPED.or(&Edges { taken: BOTH_ROWS, reduces: false });
pub const EDGES_AT_COLUMNS_UNREDUCED: Mistake<dyn Rules> =
    EDGES_SWAPPED.or(&Edges { taken: BOTH_COLUMNS, reduces: false });

/// The rows and columns that sharks take the pond to have, from those that it has.
type Taken = fn(usize, usize) -> (usize, usize);

const SWAPPED: Taken = |rows, cols| (cols, rows);
const BOTH_ROWS: Taken = |rows, _| (rows, rows);
const BOTH_COLUMNS: Taken = |_, cols| (cols, cols);

/// The test is for equality, so a shark that starts beyond an edge and heads away never turns.
/// The swim is worked out, not stepped, since an unreduced speed may be 10⁹.
struct Edges {
    taken: Taken,
    /// Whether speeds are first reduced by the right period.
    reduces: bool,
}

impl Rules for Edges {
    fn moved(&self, water: &Water, mut shark: Swimmer) -> Swimmer {
        let (rows, cols) = (self.taken)(water.rows, water.cols);
        let taken = Water { rows, cols, angler: 0, sharks: Vec::new(), total: 0 };
        let (last, unit) =
            (taken.length(shark.heading) as i32 - 1, Spot::at(0, 0).step(shark.heading));
        let speed = if self.reduces { AsStated.strokes(water, shark) } else { shark.speed } as i32;
        let is_vertical = shark.heading.is_vertical();
        let (along, across) =
            if is_vertical { (shark.at.row, shark.at.col) } else { (shark.at.col, shark.at.row) };
        let spot = |along, across| {
            if is_vertical {
                Spot { row: along, col: across }
            } else {
                Spot { row: across, col: along }
            }
        };
        let outside = (along - last).max(0);
        if outside > 0 && (unit.row + unit.col > 0 || speed <= outside) {
            shark.at = spot(along.saturating_add(speed * (unit.row + unit.col)), across);
            return shark;
        }
        // Only the edges ahead and behind are tested, so the swim is the same in the first line.
        let inside =
            Swimmer { at: spot(along - outside, 0), speed: (speed - outside) as u32, ..shark };
        let Swimmer { at, heading, .. } = AsStated.moved(&taken, inside);
        Swimmer { at: spot(at.row + at.col, across), heading, ..shark }
    }
}

pub const WRAPS: Mistake<dyn Rules> = Mistake::new(
    "shark_wraps_round",
    &Wraps,
    Text::new(
        "A shark that leaves the pond comes in at the opposite edge.",
        "끝에 닿은 상어가 되돌아오지 않고 반대쪽 끝에서 나타납니다.",
    ),
    TURN_AT_EACH_EDGE,
);

struct Wraps;

impl Rules for Wraps {
    fn strokes(&self, water: &Water, shark: Swimmer) -> u32 {
        shark.speed % water.length(shark.heading) as u32
    }

    fn stroke(&self, water: &Water, shark: Swimmer) -> Swimmer {
        let Spot { row, col } = shark.at.step(shark.heading);
        Swimmer {
            at: Spot {
                row: row.rem_euclid(water.rows as i32),
                col: col.rem_euclid(water.cols as i32),
            },
            ..shark
        }
    }
}
