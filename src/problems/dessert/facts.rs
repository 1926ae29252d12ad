//! What holds of a town that a solution could get wrong.

use super::case::{KINDS, SIDE, Town};
use crate::puzzle::Fact;

pub(super) fn of(town: &Town) -> Vec<Fact> {
    let (cafes, side) = (super::solve(town).map(|tour| tour.cafes()), town.side());
    Fact::holding([
        (cafes.is_none(), "there is no tour", "가능한 투어가 없을 때"),
        (cafes.is_some(), "there is a tour", "가능한 투어가 있을 때"),
        (cafes == Some(4), "the best tour has four cafes", "가장 긴 투어의 카페가 네 곳일 때"),
        (
            cafes > Some(4),
            "the best tour has more than four cafes",
            "가장 긴 투어의 카페가 네 곳보다 많을 때",
        ),
        (
            cafes == Some(2 * (side - 1)),
            "the best tour touches all four edges",
            "가장 긴 투어가 네 가장자리에 모두 닿을 때",
        ),
        (
            town.kinds.cells().contains(&(KINDS as i8)),
            "a cafe sells kind 100",
            "100번 디저트가 있을 때",
        ),
        (side == *SIDE.exam_sizes().end(), "N is the largest allowed", "N이 최댓값일 때"),
    ])
}
