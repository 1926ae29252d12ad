//! Known mistakes: what people are told about each, and below that the misread rule.

use kit::Text;
use kit::puzzle::Mistake;

use super::case::Knight;
use super::rules::Rules;

pub(super) const MISTAKES: &[Mistake<dyn Rules>] = &[
    DEAD_KNIGHT_OBEYS,
    DEAD_KNIGHT_STAYS,
    DEAD_KNIGHT_STAYS_AND_OBEYS,
    ORDERED_KNIGHT_DOES_NOT_MOVE,
];

const DEAD_KNIGHT_OBEYS: Mistake<dyn Rules> = Mistake::new(
    "dead_knight_obeys",
    &DeadObeys,
    Text::new(
        "An order to a dead knight is carried out, and he pushes the living.",
        "이미 사라진 기사에게 내린 명령도 수행해서, 살아 있는 기사를 밉니다.",
    ),
    Text::new(
        "Skip the order if that knight's health is 0 or less.",
        "명령받은 기사의 체력이 0 이하이면 그 명령은 건너뛰세요.",
    ),
);

struct DeadObeys;

impl Rules for DeadObeys {
    fn obeys(&self, _: Knight) -> bool {
        true
    }
}

const DEAD_KNIGHT_STAYS: Mistake<dyn Rules> = Mistake::new(
    "dead_knight_stays",
    &DeadStays { obeys: false },
    Text::new(
        "A dead knight stays on the board, where he is pushed and passes the push on.",
        "체력이 다한 기사가 판에 남아, 밀리기도 하고 다른 기사를 밀기도 합니다.",
    ),
    Text::new(
        "Take a knight off the board when his health reaches 0, and do not draw him again.",
        "체력이 0 이하가 된 기사는 판에서 지우고, 다시 그리지 마세요.",
    ),
);

const DEAD_KNIGHT_STAYS_AND_OBEYS: Mistake<dyn Rules> =
    DEAD_KNIGHT_STAYS.or(&DeadStays { obeys: true });

struct DeadStays {
    obeys: bool,
}

impl Rules for DeadStays {
    fn obeys(&self, knight: Knight) -> bool {
        self.obeys || knight.health > 0
    }

    fn is_on_board(&self, _: Knight) -> bool {
        true
    }
}

const ORDERED_KNIGHT_DOES_NOT_MOVE: Mistake<dyn Rules> = Mistake::new(
    "ordered_knight_does_not_move",
    &OnlyPushedMove,
    Text::new(
        "The knights who are pushed move, but the one who was ordered keeps his place.",
        "밀린 기사만 옮기고, 명령받은 기사의 위치는 바꾸지 않습니다.",
    ),
    Text::new(
        "Move the ordered knight too. He is spared only the damage.",
        "명령받은 기사도 옮기세요. 피해를 입지 않을 뿐, 이동은 똑같이 합니다.",
    ),
);

struct OnlyPushedMove;

impl Rules for OnlyPushedMove {
    fn movers<'a>(&self, group: &'a [usize]) -> &'a [usize] {
        &group[1..]
    }
}
