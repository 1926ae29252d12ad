//! Known misreadings: what people are told about each. [`misread`] has the rules that they follow.

mod misread;

use super::rules::Rules;
use crate::base::{Heading, Text};
use crate::puzzle::Mistake;

const STAY_IS_A_STEP: Mistake<dyn Rules> = Mistake::new(
    "stay_is_a_step",
    &misread::StayMoves(Heading::Left),
    Text::new(
        "Move 0 makes a step instead of staying, as when a table of four directions is read at -1.",
        "이동 0에서 제자리에 있지 않고 한 칸 움직입니다. 네 방향짜리 배열을 -1번으로 읽으면 이렇게 됩니다.",
    ),
    Text::new(
        "Give the table five entries, with (0, 0) first, and index it by the move itself.",
        "방향 배열을 (0, 0)으로 시작하는 다섯 칸으로 만들고, 이동 번호를 그대로 인덱스로 쓰세요.",
    ),
);

pub(super) const MISTAKES: &[Mistake<dyn Rules>] = &[
    Mistake::new(
        "x_read_as_row",
        &misread::XIsTheRow,
        Text::new(
            "A charger's `X Y` is read as row, then column.",
            "충전기의 `X Y`를 행, 열 순서로 읽습니다.",
        ),
        Text::new(
            "X is the column and Y the row: the charger stands at `map[Y][X]`.",
            "X가 열, Y가 행입니다. 충전기의 위치는 `map[Y][X]`입니다.",
        ),
    ),
    Mistake::new(
        "first_moment_skipped",
        &misread::Skips(<[_]>::first_mut),
        Text::new("Nobody charges before the first move.", "움직이기 전, 0초의 충전을 빠뜨립니다."),
        Text::new(
            "There are M + 1 moments: charge once at the start squares too.",
            "충전은 모두 M + 1번입니다. 출발 위치에서도 한 번 충전하세요.",
        ),
    ),
    Mistake::new(
        "last_moment_skipped",
        &misread::Skips(<[_]>::last_mut),
        Text::new(
            "Nobody charges after the last move.",
            "마지막으로 움직인 뒤의 충전을 빠뜨립니다.",
        ),
        Text::new(
            "There are M + 1 moments: charge once more after move M.",
            "충전은 모두 M + 1번입니다. M번째 이동 뒤에도 충전하세요.",
        ),
    ),
    STAY_IS_A_STEP,
    STAY_IS_A_STEP.or(&misread::StayMoves(Heading::Up)),
    Mistake::new(
        "range_edge_left_out",
        &misread::Reach(|rows, cols, range| rows + cols < range),
        Text::new(
            "A square exactly C steps from a charger is not covered.",
            "충전기와의 거리가 정확히 C인 칸을 범위 밖으로 봅니다.",
        ),
        Text::new("Test `distance <= C`.", "`거리 <= C`로 검사하세요."),
    ),
    Mistake::new(
        "range_is_a_square",
        &misread::Reach(|rows, cols, range| rows.max(cols) <= range),
        Text::new(
            "A charger covers a whole square, corners included.",
            "충전 범위를 귀퉁이까지 포함한 정사각형으로 봅니다.",
        ),
        Text::new(
            "The range is a diamond: test `abs(x - X) + abs(y - Y) <= C`.",
            "범위는 마름모입니다. `abs(x - X) + abs(y - Y) <= C`로 검사하세요.",
        ),
    ),
    Mistake::new(
        "range_is_a_plus",
        &misread::Reach(|rows, cols, range| rows.min(cols) == 0 && rows + cols <= range),
        Text::new(
            "A charger covers only its own row and column.",
            "충전기와 같은 행이나 열에 있는 칸만 범위로 봅니다.",
        ),
        Text::new(
            "The range is a diamond: test `abs(x - X) + abs(y - Y) <= C`.",
            "범위는 마름모입니다. `abs(x - X) + abs(y - Y) <= C`로 검사하세요.",
        ),
    ),
    Mistake::new(
        "chargers_known_by_power",
        &misread::KnownByPower,
        Text::new(
            "Two chargers of equal power are taken for one, and shared.",
            "성능이 같은 두 충전기를 하나로 보고 나눠 씁니다.",
        ),
        Text::new(
            "Tell chargers apart by their index, not by their power.",
            "충전기는 성능이 아니라 번호로 구별하세요.",
        ),
    ),
    Mistake::new(
        "shared_charger_pays_twice",
        &misread::NeverShared,
        Text::new(
            "A charger that both walkers use gives each its full power.",
            "두 사용자가 같은 충전기를 써도 각자 성능만큼 다 받습니다.",
        ),
        Text::new(
            "When both choose the same charger, add its power once.",
            "둘이 같은 충전기를 고르면 성능을 한 번만 더하세요.",
        ),
    ),
    Mistake::new(
        "shared_on_one_square_only",
        &misread::SharedOnOneSquareOnly,
        Text::new(
            "A charger is shared only when the walkers stand on the same square.",
            "두 사용자가 같은 칸에 있을 때만 충전기를 나눠 씁니다.",
        ),
        Text::new(
            "Compare the chargers that they choose, not their positions.",
            "위치가 아니라 두 사람이 고른 충전기가 같은지 비교하세요.",
        ),
    ),
    Mistake::new(
        "nobody_gives_way",
        &misread::Insists([true, true]),
        Text::new(
            "Both walkers take their strongest charger, even when one would gain by moving to another.",
            "한 사람이 다른 충전기로 옮기는 편이 나을 때도 둘 다 가장 센 충전기를 고릅니다.",
        ),
        Text::new(
            "Try every pair of chargers, one for A and one for B, and keep the best sum.",
            "A와 B가 고를 수 있는 충전기의 모든 쌍을 시도해 합이 가장 큰 것을 고르세요.",
        ),
    ),
    Mistake::new(
        "a_never_gives_way",
        &misread::Insists([true, false]),
        Text::new(
            "A always takes its strongest charger, and only B looks for another.",
            "A는 언제나 가장 센 충전기를 쓰고 B만 다른 충전기를 찾습니다.",
        ),
        Text::new(
            "A may be the one to give way. Try every pair of chargers instead of listing cases.",
            "A가 양보해야 할 때도 있습니다. 경우를 나누지 말고 충전기의 모든 쌍을 시도하세요.",
        ),
    ),
    Mistake::new(
        "b_never_gives_way",
        &misread::Insists([false, true]),
        Text::new(
            "B always takes its strongest charger, and only A looks for another.",
            "B는 언제나 가장 센 충전기를 쓰고 A만 다른 충전기를 찾습니다.",
        ),
        Text::new(
            "B may be the one to give way. Try every pair of chargers instead of listing cases.",
            "B가 양보해야 할 때도 있습니다. 경우를 나누지 말고 충전기의 모든 쌍을 시도하세요.",
        ),
    ),
    Mistake::new(
        "first_charger_taken",
        &misread::FirstChargerTaken,
        Text::new(
            "A walker takes the first charger of the input that covers it.",
            "닿는 충전기 중 입력에서 가장 먼저 나온 것을 씁니다.",
        ),
        Text::new(
            "Try every charger that covers a walker: the input is not sorted by power.",
            "닿는 충전기를 모두 시도하세요. 입력은 성능 순서가 아닙니다.",
        ),
    ),
    Mistake::new(
        "lone_walker_ignored",
        &misread::LoneWalkerIgnored,
        Text::new(
            "While one walker is out of range, the other gets nothing either.",
            "한 사용자가 범위 밖에 있으면 다른 사용자도 충전하지 못합니다.",
        ),
        Text::new(
            "A loop over pairs does not run when one list is empty. Give each walker a dummy charger of power 0.",
            "한쪽 목록이 비면 이중 반복문이 돌지 않습니다. 사용자마다 성능이 0인 가짜 충전기를 하나 넣어 두세요.",
        ),
    ),
    Mistake::new(
        "only_b_in_range_crashes",
        &misread::OnlyBCoveredCrashes,
        Text::new(
            "The solution crashes when B is in range and A is not.",
            "B만 충전 범위 안에 있을 때 런타임 에러가 납니다.",
        ),
        Text::new(
            "That branch uses something that exists only when A has a charger. Give each walker a dummy charger of power 0.",
            "그 분기에서 A에게 충전기가 있을 때만 생기는 값을 씁니다. 사용자마다 성능이 0인 가짜 충전기를 하나 넣어 두세요.",
        ),
    ),
    Mistake::new(
        "users_never_reset",
        &misread::UsersNeverReset,
        Text::new(
            "A charger's count of users keeps growing from one second to the next.",
            "충전기의 사용자 수가 초기화되지 않고 매초 쌓입니다.",
        ),
        Text::new(
            "Moments are independent: count a charger's users afresh each second.",
            "매 순간은 서로 독립입니다. 충전기의 사용자 수를 매초 새로 세세요.",
        ),
    ),
];
