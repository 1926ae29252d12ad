//! Mistakes in how the power of a charger is shared.

use std::collections::HashMap;

use kit::puzzle::Mistake;
use kit::{Spot, Text};

use super::super::case::{Charger, Walk};
use super::super::rules::{AsStated, Charge, Choice, Moment, Rules};

pub const CHARGERS_KNOWN_BY_POWER: Mistake<dyn Rules> = Mistake::new(
    "chargers_known_by_power",
    &KnownByPower,
    Text::new(
        "Two chargers of equal power are taken for one, and shared.",
        "성능이 같은 두 충전기를 하나로 보고 나눠 씁니다.",
    ),
    Text::new(
        "Tell chargers apart by their index, not by their power.",
        "충전기는 성능이 아니라 번호로 구별하세요.",
    ),
);

struct KnownByPower;

impl Rules for KnownByPower {
    fn is_shared(&self, chargers: &[Charger], _: [Spot; 2], choice: Choice) -> bool {
        let [a, b] = choice.map(|index| index.map(|index| chargers[index].power));
        a == b
    }
}

pub const SHARED_CHARGER_PAYS_TWICE: Mistake<dyn Rules> = Mistake::new(
    "shared_charger_pays_twice",
    &NeverShared,
    Text::new(
        "A charger that both walkers use gives each its full power.",
        "두 사용자가 같은 충전기를 써도 각자 성능만큼 다 받습니다.",
    ),
    Text::new(
        "When both choose the same charger, add its power once.",
        "둘이 같은 충전기를 고르면 성능을 한 번만 더하세요.",
    ),
);

struct NeverShared;

impl Rules for NeverShared {
    fn is_shared(&self, _: &[Charger], _: [Spot; 2], _: Choice) -> bool {
        false
    }
}

pub const SHARED_ON_ONE_SQUARE_ONLY: Mistake<dyn Rules> = Mistake::new(
    "shared_on_one_square_only",
    &SharedOnOneSquareOnly,
    Text::new(
        "A charger is shared only when the walkers stand on the same square.",
        "두 사용자가 같은 칸에 있을 때만 충전기를 나눠 씁니다.",
    ),
    Text::new(
        "Compare the chargers that they choose, not their positions.",
        "위치가 아니라 두 사람이 고른 충전기가 같은지 비교하세요.",
    ),
);

struct SharedOnOneSquareOnly;

impl Rules for SharedOnOneSquareOnly {
    fn is_shared(&self, _: &[Charger], spots: [Spot; 2], [a, b]: Choice) -> bool {
        a == b && spots[0] == spots[1]
    }
}

pub const USERS_NEVER_RESET: Mistake<dyn Rules> = Mistake::new(
    "users_never_reset",
    &UsersNeverReset,
    Text::new(
        "A charger's count of users keeps growing from one second to the next.",
        "충전기의 사용자 수가 초기화되지 않고 매초 쌓입니다.",
    ),
    Text::new(
        "Moments are independent: count a charger's users afresh each second.",
        "이전 시각의 충전은 다음 시각에 영향을 주지 않습니다. 충전기의 사용자 수를 매초 새로 세세요.",
    ),
);

/// From the first move on, a power is divided among all who have stood under it so far.
struct UsersNeverReset;

impl Rules for UsersNeverReset {
    fn moments(&self, walk: &Walk) -> Vec<Moment> {
        let power = |index: usize| i64::from(walk.chargers[index].power);
        let (mut moments, mut users) = (AsStated.moments(walk), HashMap::new());
        for Moment { options, charge, .. } in moments.iter_mut().skip(1) {
            for own in options.iter() {
                let mut powers: Vec<_> = own.iter().map(|&index| power(index)).collect();
                powers.sort_unstable();
                powers.dedup();
                powers.into_iter().for_each(|power| *users.entry(power).or_insert(0) += 1);
            }
            let share = |index: usize| power(index) / users[&power(index)];
            let choice =
                options.each_ref().map(|own| own.iter().copied().max_by_key(|&index| share(index)));
            *charge = Some(Charge { choice, amounts: choice.map(|index| index.map_or(0, share)) });
        }
        moments
    }
}
