//! Mistakes in which charger each walker uses.

use std::cmp::Reverse;

use kit::puzzle::Mistake;
use kit::{Spot, Text};

use super::super::case::Charger;
use super::super::rules::{AsStated, Charge, Choice, Rules};

pub const NOBODY_GIVES_WAY: Mistake<dyn Rules> = Mistake::new(
    "nobody_gives_way",
    &Insists([true, true]),
    Text::new(
        "Both walkers take their strongest charger, even when one would gain by moving to another.",
        "한 사람이 다른 충전기로 옮기는 편이 나을 때도 둘 다 성능이 가장 좋은 충전기를 고릅니다.",
    ),
    Text::new(
        "Try every pair of chargers, one for A and one for B, and keep the best sum.",
        "A와 B가 고를 수 있는 충전기의 모든 쌍을 시도해 합이 가장 큰 것을 고르세요.",
    ),
);

pub const A_NEVER_GIVES_WAY: Mistake<dyn Rules> = Mistake::new(
    "a_never_gives_way",
    &Insists([true, false]),
    Text::new(
        "A always takes its strongest charger, and only B looks for another.",
        "A는 언제나 성능이 가장 좋은 충전기를 쓰고 B만 다른 충전기를 찾습니다.",
    ),
    Text::new(
        "A may be the one to give way. Try every pair of chargers instead of listing cases.",
        "A가 양보해야 할 때도 있습니다. 경우를 나누지 말고 충전기의 모든 쌍을 시도하세요.",
    ),
);

pub const B_NEVER_GIVES_WAY: Mistake<dyn Rules> = Mistake::new(
    "b_never_gives_way",
    &Insists([false, true]),
    Text::new(
        "B always takes its strongest charger, and only A looks for another.",
        "B는 언제나 성능이 가장 좋은 충전기를 쓰고 A만 다른 충전기를 찾습니다.",
    ),
    Text::new(
        "B may be the one to give way. Try every pair of chargers instead of listing cases.",
        "B가 양보해야 할 때도 있습니다. 경우를 나누지 말고 충전기의 모든 쌍을 시도하세요.",
    ),
);

/// Each walker marked here takes its strongest charger, whatever the other does.
struct Insists([bool; 2]);

impl Rules for Insists {
    fn choices(&self, chargers: &[Charger], options: &[Vec<usize>; 2]) -> Vec<Choice> {
        let mut options = options.clone();
        for (own, _) in options.iter_mut().zip(self.0).filter(|&(_, insists)| insists) {
            own.sort_by_key(|&index| Reverse(chargers[index].power));
            own.truncate(1);
        }
        AsStated.choices(chargers, &options)
    }
}

pub const FIRST_CHARGER_TAKEN: Mistake<dyn Rules> = Mistake::new(
    "first_charger_taken",
    &FirstChargerTaken,
    Text::new(
        "A walker takes the first charger of the input that covers it.",
        "쓸 수 있는 충전기 중 입력에서 가장 먼저 나온 것을 씁니다.",
    ),
    Text::new(
        "Try every charger that covers a walker: the input is not sorted by power.",
        "쓸 수 있는 충전기를 모두 시도하세요. 입력은 성능순으로 정렬돼 있지 않습니다.",
    ),
);

struct FirstChargerTaken;

impl Rules for FirstChargerTaken {
    fn choices(&self, _: &[Charger], options: &[Vec<usize>; 2]) -> Vec<Choice> {
        vec![options.each_ref().map(|own| own.first().copied())]
    }
}

pub const LONE_WALKER_IGNORED: Mistake<dyn Rules> = Mistake::new(
    "lone_walker_ignored",
    &LoneWalkerIgnored,
    Text::new(
        "While one walker is out of range, the other gets nothing either.",
        "한 사용자가 범위 밖에 있으면 다른 사용자도 충전하지 못합니다.",
    ),
    Text::new(
        "A loop over pairs does not run when one list is empty. Give each walker a dummy charger of power 0.",
        "한쪽 리스트가 비면 이중 반복문이 돌지 않습니다. 사용자마다 성능이 0인 더미 충전기를 하나 넣어 두세요.",
    ),
);

struct LoneWalkerIgnored;

impl Rules for LoneWalkerIgnored {
    fn choices(&self, chargers: &[Charger], options: &[Vec<usize>; 2]) -> Vec<Choice> {
        AsStated
            .choices(chargers, options)
            .into_iter()
            .filter(|choice| !choice.contains(&None))
            .collect()
    }
}

pub const ONLY_B_IN_RANGE_CRASHES: Mistake<dyn Rules> = Mistake::new(
    "only_b_in_range_crashes",
    &OnlyBCoveredCrashes,
    Text::new(
        "The solution crashes when B is in range and A is not.",
        "B만 충전 범위 안에 있을 때 런타임 에러가 납니다.",
    ),
    Text::new(
        "That branch uses something that exists only when A has a charger. Give each walker a dummy charger of power 0.",
        "A가 쓸 충전기가 있을 때만 정해지는 값을 그 분기에서 읽고 있습니다. 사용자마다 성능이 0인 더미 충전기를 하나 넣어 두세요.",
    ),
);

struct OnlyBCoveredCrashes;

impl Rules for OnlyBCoveredCrashes {
    fn charge(
        &self,
        chargers: &[Charger],
        spots: [Spot; 2],
        options: &[Vec<usize>; 2],
    ) -> Option<Charge> {
        AsStated
            .charge(chargers, spots, options)
            .filter(|charge| !matches!(charge.choice, [None, Some(_)]))
    }
}
