//! What happens in a dish that a solution could get wrong.

use super::case::{Dish, HOURS, MOST_VITALITY, ROWS};
use super::rules::{AsStated, Cell, Rules};
use crate::puzzle::Fact;

pub(super) fn of(dish: &Dish) -> Vec<Fact> {
    let cells = AsStated.history(dish, &[]);
    let any = |holds: &dyn Fn(&Cell) -> bool| cells.iter().any(holds);
    let (last_row, last_col) = (dish.rows() as i32 - 1, dish.cols() as i32 - 1);
    let beyond = |Cell { at, .. }: &Cell| {
        (-at.row).max(-at.col).max(at.row - last_row).max(at.col - last_col)
    };
    let reach = cells.iter().map(beyond).max().unwrap_or(0);
    Fact::holding([
        (any(&|cell| cell.born > 0), "a cell spreads", "세포가 번식할 때"),
        (any(&|cell| cell.vitality == 1), "a cell has vitality 1", "생명력이 1인 세포가 있을 때"),
        (
            any(&|cell| cell.vitality > 1),
            "a cell has a vitality above 1",
            "생명력이 2 이상인 세포가 있을 때",
        ),
        (
            any(&|cell| cell.vitality == MOST_VITALITY),
            "a cell has vitality 10",
            "생명력이 10인 세포가 있을 때",
        ),
        (
            any(&|cell| cell.was_contested),
            "different vitalities claim one square in the same hour",
            "생명력이 다른 세포들이 같은 시간에 한 칸으로 번식하려 할 때",
        ),
        (any(&|cell| AsStated.dies_at(cell) <= dish.hours), "a cell dies", "죽는 세포가 있을 때"),
        (
            any(&|cell| AsStated.dies_at(cell) == dish.hours),
            "a cell dies in the last hour",
            "마지막 시간에 죽는 세포가 있을 때",
        ),
        (
            any(&|cell| cell.born == dish.hours),
            "a cell is born in the last hour",
            "마지막 시간에 태어나는 세포가 있을 때",
        ),
        (reach > 0, "the cells grow out of the window", "세포가 처음 영역 밖으로 퍼질 때"),
        (
            reach > 50,
            "the cells grow over 50 squares beyond the window",
            "세포가 처음 영역에서 50칸 넘게 퍼질 때",
        ),
        (
            reach > 100,
            "the cells grow over 100 squares beyond the window",
            "세포가 처음 영역에서 100칸 넘게 퍼질 때",
        ),
        (dish.rows() != dish.cols(), "N and M differ", "N과 M이 다를 때"),
        (
            dish.rows().max(dish.cols()) == *ROWS.exam_sizes().end(),
            "N or M is the largest allowed",
            "N이나 M이 최댓값일 때",
        ),
        (dish.hours == 1, "K is 1", "K가 1일 때"),
        (dish.hours == *HOURS.exam_sizes().end(), "K is the largest allowed", "K가 최댓값일 때"),
    ])
}
