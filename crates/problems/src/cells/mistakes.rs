//! Known mistakes: what people are told about each, and below that the misread rule.

use std::collections::HashSet;

use kit::puzzle::{Mistake, Slowdown};
use kit::{Grid, Lesson, Spot, Text};

use super::case::{Dish, MOST_VITALITY};
use super::rules::{AsStated, Cell, Rules, State, first_cells};

pub(super) const MISTAKES: &[Mistake<dyn Rules>] = &[
    SPREADS_ON_ACTIVATION,
    SPREADS_ON_ACTIVATION_DEAD_COUNTED,
    DIES_BEFORE_SPREADING,
    SPREADING_DELAYS_DEATH,
    DIES_AN_HOUR_LATE,
    DIES_ON_SPREADING,
    DEAD_CELLS_COUNTED,
    ONE_HOUR_TOO_MANY,
    ONE_HOUR_TOO_FEW,
    FIRST_CLAIM_WINS,
    WEAKEST_CLAIM_WINS,
    VITALITY_BEFORE_TIME,
    GROWTH_STOPS_AT_WINDOW,
    DISH_NOT_CLEARED,
];

const SPREADS_ON_ACTIVATION: Mistake<dyn Rules> = Mistake::new(
    "spreads_on_activation",
    &SpreadsOnActivation { counts_dead: false },
    Text::new(
        "A cell spreads in the hour that it turns active, one hour early.",
        "세포가 활성 상태가 되자마자 번식합니다. 규칙보다 한 시간 빠릅니다.",
    ),
    Text::new(
        "A cell born at hour b has its children at hour b + X + 1.",
        "b시간째에 생긴 세포는 b + X + 1시간째에 번식해야 합니다.",
    ),
);

const SPREADS_ON_ACTIVATION_DEAD_COUNTED: Mistake<dyn Rules> =
    SPREADS_ON_ACTIVATION.or(&SpreadsOnActivation { counts_dead: true });

/// A solution that takes spreading for the only event may not keep track of death either.
struct SpreadsOnActivation {
    counts_dead: bool,
}

impl Rules for SpreadsOnActivation {
    fn spreads_at(&self, cell: &Cell) -> Option<usize> {
        Some(cell.born + cell.vitality)
    }

    fn is_counted(&self, state: State) -> bool {
        self.counts_dead || AsStated.is_counted(state)
    }
}

const DIES_BEFORE_SPREADING: Mistake<dyn Rules> = Mistake::new(
    "dies_before_spreading",
    &DiesBeforeSpreading,
    Text::new(
        "A cell of vitality 1 dies without spreading.",
        "생명력이 1인 세포가 번식하지 못하고 죽습니다.",
    ),
    Text::new(
        "With X = 1 both happen in one hour. Spread first, then test for death with an `if` of its own, not an `else`.",
        "X = 1이면 번식과 죽음이 같은 시간에 일어납니다. 먼저 번식시키고, 죽음은 `else`가 아닌 별도의 `if`로 검사하세요.",
    ),
);

struct DiesBeforeSpreading;

impl Rules for DiesBeforeSpreading {
    fn spreads_at(&self, cell: &Cell) -> Option<usize> {
        AsStated.spreads_at(cell).filter(|&hour| hour < self.dies_at(cell))
    }
}

const SPREADING_DELAYS_DEATH: Mistake<dyn Rules> = Mistake::new(
    "spreading_delays_death",
    &SpreadingDelaysDeath,
    Text::new(
        "A cell of vitality 1 is still alive after the hour in which it spreads.",
        "생명력이 1인 세포가 번식한 뒤에도 죽지 않고 남아 있습니다.",
    ),
    Text::new(
        "With X = 1 both happen in one hour. Test for death after spreading too.",
        "X = 1이면 번식과 죽음이 같은 시간에 일어납니다. 번식한 직후에도 죽는지 검사하세요.",
    ),
);

struct SpreadingDelaysDeath;

impl Rules for SpreadingDelaysDeath {
    fn dies_at(&self, cell: &Cell) -> usize {
        AsStated.dies_at(cell) + usize::from(cell.vitality == 1)
    }
}

const DIES_AN_HOUR_LATE: Mistake<dyn Rules> = Mistake::new(
    "dies_an_hour_late",
    &DiesLate,
    Text::new("Every cell lives one hour too long.", "모든 세포가 한 시간 더 삽니다."),
    Text::new(
        "A cell born at hour b is dead at hour b + 2X: count it only while `K < b + 2X`.",
        "b시간째에 생긴 세포는 b + 2X시간째에는 이미 죽어 있습니다. `K < b + 2X`일 때만 세세요.",
    ),
);

struct DiesLate;

impl Rules for DiesLate {
    fn dies_at(&self, cell: &Cell) -> usize {
        AsStated.dies_at(cell) + 1
    }
}

const DIES_ON_SPREADING: Mistake<dyn Rules> = Mistake::new(
    "dies_on_spreading",
    &DiesOnSpreading,
    Text::new(
        "A cell is dropped as soon as it has spread.",
        "번식을 마친 세포를 바로 죽은 것으로 봅니다.",
    ),
    Text::new(
        "A cell stays active for X hours, though it spreads only in the first.",
        "번식은 첫 한 시간에만 하지만, 활성 상태는 X시간 동안 이어집니다.",
    ),
);

struct DiesOnSpreading;

impl Rules for DiesOnSpreading {
    fn dies_at(&self, cell: &Cell) -> usize {
        cell.born + cell.vitality + 1
    }
}

const DEAD_CELLS_COUNTED: Mistake<dyn Rules> = Mistake::new(
    "dead_cells_counted",
    &DeadCounted,
    Text::new("Dead cells are counted too.", "죽은 세포까지 셉니다."),
    Text::new(
        "Count only dormant and active cells. A dead one just blocks its square.",
        "비활성 세포와 활성 세포만 세세요. 죽은 세포는 칸만 차지합니다.",
    ),
);

struct DeadCounted;

impl Rules for DeadCounted {
    fn is_counted(&self, _: State) -> bool {
        true
    }
}

const ONE_HOUR_TOO_MANY: Mistake<dyn Rules> = Mistake::new(
    "one_hour_too_many",
    &HoursOffBy(1),
    Text::new("The cells grow for K + 1 hours.", "K + 1시간 동안 배양합니다."),
    Text::new(
        "The input is hour 0. Run hours 1 to K, and then count.",
        "입력은 0시간째의 상태입니다. 1시간째부터 K시간째까지 진행한 뒤에 세세요.",
    ),
);

const ONE_HOUR_TOO_FEW: Mistake<dyn Rules> = Mistake::new(
    "one_hour_too_few",
    &HoursOffBy(-1),
    Text::new("The cells grow for only K - 1 hours.", "K - 1시간 동안만 배양합니다."),
    Text::new(
        "Run hour K too: its births count, and its deaths do not.",
        "K시간째도 진행하세요. 그때 생긴 세포는 세고, 그때 죽은 세포는 뺍니다.",
    ),
);

/// Runs for this many hours more than K.
struct HoursOffBy(isize);

impl Rules for HoursOffBy {
    fn last_hour(&self, dish: &Dish) -> usize {
        dish.hours.saturating_add_signed(self.0)
    }
}

const FIRST_CLAIM_WINS: Mistake<dyn Rules> = Mistake::new(
    "first_claim_wins",
    &TieGoesTo(|first, _| first),
    Text::new(
        "When cells claim one square in the same hour, the one handled first takes it.",
        "같은 시간에 여러 세포가 한 칸으로 번식하면 먼저 처리한 세포가 차지합니다.",
    ),
    Text::new(
        "Let the highest vitality spread first in each hour, or let it replace a cell born in that same hour.",
        "시간마다 생명력이 큰 세포부터 번식시키거나, 같은 시간에 생긴 세포끼리는 생명력이 큰 쪽으로 덮어쓰세요.",
    ),
);

const WEAKEST_CLAIM_WINS: Mistake<dyn Rules> = Mistake::new(
    "weakest_claim_wins",
    &TieGoesTo(usize::min),
    Text::new(
        "When cells claim one square in the same hour, the lowest vitality takes it.",
        "같은 시간에 여러 세포가 한 칸으로 번식하면 생명력이 가장 작은 세포가 차지합니다.",
    ),
    Text::new(
        "The highest takes it: check the direction of the sort or of the priority queue.",
        "생명력이 가장 큰 세포가 차지해야 합니다. 정렬이나 우선순위 큐가 내림차순인지 확인하세요.",
    ),
);

/// Of two claims on a square, keeps this one.
struct TieGoesTo(fn(usize, usize) -> usize);

impl Rules for TieGoesTo {
    fn winner(&self, first: usize, second: usize) -> usize {
        self.0(first, second)
    }
}

const VITALITY_BEFORE_TIME: Mistake<dyn Rules> = Mistake::new(
    "vitality_before_time",
    &VitalityBeforeTime,
    Text::new(
        "A high vitality takes squares that a lower one reaches in an earlier hour.",
        "생명력이 작은 세포가 먼저 번식해야 할 칸을 생명력이 큰 세포가 가로챕니다.",
    ),
    Text::new(
        "Order by hour first and by vitality second. Do not push cells back into the priority queue that you are draining.",
        "시간을 먼저, 생명력을 그다음으로 비교하세요. 지금 꺼내고 있는 우선순위 큐에 세포를 다시 넣으면 안 됩니다.",
    ),
);

/// Each vitality grows to the last hour before a lower one starts.
struct VitalityBeforeTime;

impl Rules for VitalityBeforeTime {
    fn grow(&self, dish: &Dish, taken: &mut HashSet<Spot>, cells: Vec<Cell>) -> Vec<Cell> {
        let kin =
            |vitality| cells.iter().copied().filter(|cell| cell.vitality == vitality).collect();
        (1..=MOST_VITALITY)
            .rev()
            .flat_map(|vitality| AsStated.grow(dish, taken, kin(vitality)))
            .collect()
    }
}

const GROWTH_STOPS_AT_WINDOW: Mistake<dyn Rules> = Mistake::new(
    "growth_stops_at_window",
    &WindowIsTheEdge,
    Text::new(
        "The cells never grow out of the N × M window.",
        "세포가 처음의 N × M 영역 밖으로 퍼지지 못합니다.",
    ),
    Text::new(
        "The dish has no edge. Leave K / 2 squares on every side: with the window at (150, 150), 350 × 350 holds any case.",
        "배양 용기에는 끝이 없습니다. 사방에 K / 2칸씩 여유를 두세요. 입력을 (150, 150)에 놓으면 350 × 350으로 충분합니다.",
    ),
);

struct WindowIsTheEdge;

impl Rules for WindowIsTheEdge {
    fn exists(&self, dish: &Dish, at: Spot) -> bool {
        dish.window.contains(at)
    }
}

const DISH_NOT_CLEARED: Mistake<dyn Rules> = Mistake::new(
    "dish_not_cleared",
    &DishNotCleared,
    Text::new(
        "Squares that were taken in an earlier case stay blocked.",
        "앞 케이스에서 세포가 차지했던 칸이 그대로 막혀 있습니다.",
    ),
    Text::new(
        "Clear the whole array before each case, not only the N × M window.",
        "케이스마다 N × M 영역만이 아니라 배열 전체를 초기화하세요.",
    ),
);

/// Each window is read into the same place of one array, and the rest of the array stays as it was.
struct DishNotCleared;

impl Rules for DishNotCleared {
    fn history(&self, dish: &Dish, earlier: &[&Dish]) -> Vec<Cell> {
        let (mut taken, mut cells) = (HashSet::new(), Vec::new());
        for dish in earlier.iter().chain([&dish]) {
            for (at, vitality) in dish.window.entries() {
                if vitality > 0 {
                    taken.insert(at)
                } else {
                    taken.remove(&at)
                };
            }
            cells = self.grow(dish, &mut taken, first_cells(dish));
        }
        cells
    }
}

pub(super) const SLOWDOWNS: &[Slowdown<Dish>] = &[Slowdown {
    lesson: Lesson {
        id: "whole_dish_scanned",
        message: Text::new(
            "Every square of the enlarged dish is visited every hour.",
            "크게 잡은 배열 전체를 매시간 훑습니다.",
        ),
        fix: Text::new(
            "Keep the living cells in a list or a queue, and visit only those.",
            "살아 있는 세포를 리스트나 큐에 담아 그것만 처리하세요.",
        ),
    },
    pair: |_| {
        [(39, 10), (1, 300)]
            .map(|(side, hours)| Dish { window: Grid::filled(side, side, 10), hours })
    },
    contrast: [
        Text::new("for 1,500 cells over 10 hours", "세포 1,500개를 10시간 배양할 때"),
        Text::new("for as many cells over 300 hours", "같은 수의 세포가 300시간에 걸쳐 생길 때"),
    ],
}];
