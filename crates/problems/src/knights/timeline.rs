//! The true state, for finding where a solution first leaves it.

use kit::scene::{Layer, Round, Timeline};
use kit::{Text, text};

use super::case::{Duel, Knight};
use super::rules::{AsStated, Rules};

pub(super) fn timeline(duel: &Duel) -> Timeline {
    let layers = |knights: &[Knight]| {
        let living = || knights.iter().map(|knight| Some(knight).filter(|it| it.health > 0));
        let mut numbers = duel.board.map(|_| 0);
        for (number, knight) in (1..).zip(living()) {
            knight.iter().flat_map(|knight| knight.cells()).for_each(|at| numbers[at] = number);
        }
        let each = || text!("knight", "기사");
        vec![
            Layer::places(
                text!("the knights' top left cells", "기사의 왼쪽 위 칸"),
                each(),
                living().map(|it| Some(it?.at)),
            ),
            Layer::numbers(
                text!("the health", "체력"),
                each(),
                knights.iter().map(|it| Some(it.health)),
            ),
            Layer::flags(
                text!("those who are gone", "사라진 기사"),
                each(),
                living().map(|it| it.is_none()),
            ),
            Layer::board::<i64>(text!("who stands in each cell", "각 칸의 기사"), &numbers, []),
        ]
    };
    let mut knights = duel.knights.clone();
    let mut timeline = Timeline::new([duel.board.rows(); 2], Round::Order, layers(&knights));
    for &order in &duel.orders {
        AsStated.carry_out(&duel.board, &mut knights, order, &mut |_, _| ());
        timeline.note(Text::default(), layers(&knights));
    }
    timeline
}
