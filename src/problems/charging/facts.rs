//! What happens on a walk that a solution could get wrong.

use super::case::{CHARGERS, SECONDS, Walk};
use super::rules::{AsStated, Moment, Rules};
use crate::puzzle::Fact;

pub(super) fn of(walk: &Walk) -> Vec<Fact> {
    let moments = AsStated.moments(walk);
    let ever = |holds: &dyn Fn(&[usize], &[usize]) -> bool| {
        moments.iter().any(|Moment { options: [a, b], .. }| holds(a, b))
    };
    let overlap = |a: &[usize], b: &[usize]| a.iter().any(|index| b.contains(index));
    let power = |index: usize| walk.chargers[index].power;
    let twins = |a: &[usize], b: &[usize]| {
        a.iter().any(|&a| b.iter().any(|&b| a != b && power(a) == power(b)))
    };
    let is_covered = |moment: &Moment| moment.options.iter().any(|own| !own.is_empty());
    Fact::holding([
        (is_covered(&moments[0]), "a walker starts in range", "출발점이 충전 범위 안일 때"),
        (
            moments.last().is_some_and(is_covered),
            "a walker ends in range",
            "도착점이 충전 범위 안일 때",
        ),
        (
            ever(&|a, b| !a.is_empty() && b.is_empty()),
            "A is in range while B is not",
            "A만 충전 범위 안에 있는 순간이 있을 때",
        ),
        (
            ever(&|a, b| a.is_empty() && !b.is_empty()),
            "B is in range while A is not",
            "B만 충전 범위 안에 있는 순간이 있을 때",
        ),
        (
            ever(&|a, b| a.len().max(b.len()) > 1),
            "several chargers cover one walker",
            "한 사용자에게 충전기가 여러 개 닿을 때",
        ),
        (
            ever(&overlap),
            "one charger covers both walkers",
            "한 충전기가 두 사용자에게 모두 닿을 때",
        ),
        (
            ever(&|a, b| overlap(a, b) && a.len().max(b.len()) > 1),
            "one charger covers both walkers, and one of them has another",
            "한 충전기가 두 사용자에게 모두 닿고 한쪽에는 다른 충전기도 닿을 때",
        ),
        (
            ever(&twins),
            "the walkers can use two chargers of equal power",
            "두 사용자가 성능이 같은 서로 다른 충전기를 쓸 수 있을 때",
        ),
        (
            moments.iter().any(|moment| moment.spots[0] == moment.spots[1]),
            "the walkers meet on one square",
            "두 사용자가 같은 칸에서 만날 때",
        ),
        (
            walk.chargers.len() == *CHARGERS.exam_sizes().end(),
            "there are eight chargers",
            "충전기가 여덟 개일 때",
        ),
        (
            walk.moves().len() == *SECONDS.exam_sizes().end(),
            "M is the largest allowed",
            "M이 최댓값일 때",
        ),
    ])
}
