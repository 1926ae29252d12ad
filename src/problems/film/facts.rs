//! What holds of a film that a solution could get wrong.

use super::case::{Film, MOST_COLS, MOST_ROWS};
use crate::puzzle::Fact;

pub(super) fn of(film: &Film) -> Vec<Fact> {
    let (doses, rows) = (super::solve(film).len(), film.rows());
    Fact::holding([
        (film.run == 1, "K is 1", "K가 1일 때"),
        (film.run == rows, "K equals D", "K와 D가 같을 때"),
        (doses == 0, "the film passes untouched", "약품 없이도 통과할 때"),
        (doses > 0, "a dose is needed", "약품을 넣어야 할 때"),
        (doses > 1, "several doses are needed", "약품을 두 번 이상 넣어야 할 때"),
        (doses == film.run, "the answer is K", "답이 K일 때"),
        (
            doses + 1 == rows,
            "all rows but one need a dose",
            "한 행만 빼고 모두 약품을 넣어야 할 때",
        ),
        (film.cols() == 1, "there is one column", "열이 하나뿐일 때"),
        (film.cols() > rows, "there are more columns than rows", "열이 행보다 많을 때"),
        (rows == MOST_ROWS, "D is the largest allowed", "D가 최댓값일 때"),
        (film.cols() == MOST_COLS, "W is the largest allowed", "W가 최댓값일 때"),
    ])
}
