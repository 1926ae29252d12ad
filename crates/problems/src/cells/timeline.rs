//! The true state, for finding where a solution first leaves it.

use kit::scene::{Layer, Round, Timeline};
use kit::{Spot, Text, text};

use super::case::Dish;
use super::rules::{AsStated, Cell, Rules, State};

pub(super) fn timeline(dish: &Dish) -> Timeline {
    let cells = AsStated.history(dish, &[]);
    // Cells spread by one square in two hours at most.
    let margin = dish.hours / 2;
    let on_board =
        |cell: &Cell| Spot { row: cell.at.row + margin as i32, col: cell.at.col + margin as i32 };
    let layers = |hour: usize| {
        let born = || cells.iter().filter(move |cell| cell.born <= hour);
        let living = || born().filter(move |cell| AsStated.state(cell, hour) != State::Dead);
        vec![
            Layer::cells(
                text!("the squares that are taken", "세포가 차지한 칸"),
                born().map(on_board),
            ),
            Layer::cells(text!("the living cells", "살아 있는 세포"), living().map(on_board)),
            Layer::number(
                text!("the count of living cells", "살아 있는 세포의 수"),
                living().count(),
            ),
        ]
    };
    let size = [dish.window.rows(), dish.window.cols()].map(|side| side + 2 * margin);
    let mut timeline = Timeline::new(size, Round::Hour, layers(0));
    timeline.origin = Spot::at(margin, margin);
    timeline.stage.first = Spot { row: 1 - margin as i32, col: 1 - margin as i32 };
    (1..=dish.hours).for_each(|hour| timeline.note(Text::default(), layers(hour)));
    timeline
}
