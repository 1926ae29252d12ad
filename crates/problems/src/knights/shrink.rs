//! Simpler duels in which knights get new numbers, or are cut down from any side.

use kit::Heading::{Down, Right};
use kit::puzzle::shrink::{Cut, lower, square_cuts, with_one_simpler, without_runs};

use super::declared::{AsStated, Duel, Knight, Order, SIDE};
use super::rules::Rules;

pub fn simpler(duel: &Duel) -> impl Iterator<Item = Duel> + '_ {
    let Duel { board, knights, orders } = duel;
    let fewer_orders = without_runs(orders.clone()).map(|orders| Duel { orders, ..duel.clone() });
    let later = lower(orders.len(), 1).map(|left| {
        let (done, rest) = orders.split_at(orders.len() - left);
        let then = AsStated.play(&Duel { orders: done.to_vec(), ..duel.clone() }, &mut |_, _| ());
        let alive = then.knights.into_iter().enumerate().filter(|it| it.1.health > 0).collect();
        with_only(&Duel { orders: rest.to_vec(), ..duel.clone() }, alive)
    });
    let fewer_knights = without_runs(knights.iter().copied().enumerate().collect())
        .map(|kept| with_only(duel, kept));
    let smaller = square_cuts(board.rows(), *SIDE.sizes().start()).map(|cut| {
        let kept = knights
            .iter()
            .enumerate()
            .filter_map(|(index, &knight)| Some((index, trimmed(knight, &cut)?)));
        Duel { board: board.without(&cut), ..with_only(duel, kept.collect()) }
    });
    // The usual moves take cells off a knight's bottom and right.
    let lesser = with_one_simpler(knights, |&knight| {
        let down = move |rows| knight.at.steps(Down, knight.rows - rows);
        let right = move |cols| knight.at.steps(Right, knight.cols - cols);
        let shorter =
            lower(knight.rows, 1).map(move |rows| Knight { at: down(rows), rows, ..knight });
        shorter.chain(lower(knight.cols, 1).map(move |cols| Knight {
            at: right(cols),
            cols,
            ..knight
        }))
    });
    let lesser = lesser.map(|knights| Duel { knights, ..duel.clone() });
    fewer_orders.chain(later).chain(fewer_knights).chain(smaller).chain(lesser)
}

/// The duel of the `kept` knights, each given with his old index, and of the orders to them.
fn with_only(duel: &Duel, kept: Vec<(usize, Knight)>) -> Duel {
    let renumbered = |order: &Order| {
        Some(Order { knight: kept.iter().position(|&(index, _)| index == order.knight)?, ..*order })
    };
    let orders = duel.orders.iter().filter_map(renumbered).collect();
    Duel {
        board: duel.board.clone(),
        knights: kept.into_iter().map(|(_, knight)| knight).collect(),
        orders,
    }
}

/// What is left of a knight after a cut.
fn trimmed(knight: Knight, cut: &Cut) -> Option<Knight> {
    let cells: Vec<_> = knight.cells().filter_map(|at| cut.moved(at)).collect();
    let (at, last) = (*cells.first()?, *cells.last()?);
    Some(Knight {
        at,
        rows: (last.row - at.row + 1) as usize,
        cols: (last.col - at.col + 1) as usize,
        ..knight
    })
}
