//! Simpler duels: fewer orders, a later start, fewer and smaller knights, a smaller and barer board.

use kit::Heading::{Down, Right};
use kit::puzzle::shrink::{Cut, lower, square_cuts, with_one_simpler, without_runs};

use super::case::{Duel, Knight, Order, SIDE};
use super::rules::{AsStated, Rules};

pub fn simpler(duel: &Duel) -> impl Iterator<Item = Duel> + '_ {
    let Duel { board, knights, orders } = duel;
    let fewer_orders = without_runs(orders.clone()).map(|orders| Duel { orders, ..duel.clone() });
    let later = lower(orders.len(), 1).map(|left| {
        let (done, rest) = orders.split_at(orders.len() - left);
        let then = AsStated.play(&Duel { orders: done.to_vec(), ..duel.clone() }, &mut |_, _| ());
        let alive = then.into_iter().enumerate().filter(|(_, knight)| knight.health > 0).collect();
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
    let barer = board.blanked(0).map(|board| Duel { board, ..duel.clone() });
    let lesser = with_one_simpler(knights, |&knight| {
        let shorter = lower(knight.rows, 1).flat_map(move |rows| {
            [knight.at, knight.at.steps(Down, knight.rows - rows)].map(|at| Knight {
                at,
                rows,
                ..knight
            })
        });
        let narrower = lower(knight.cols, 1).flat_map(move |cols| {
            [knight.at, knight.at.steps(Right, knight.cols - cols)].map(|at| Knight {
                at,
                cols,
                ..knight
            })
        });
        shorter
            .chain(narrower)
            .chain(lower(knight.health, 1).map(move |health| Knight { health, ..knight }))
    });
    let all = fewer_orders.chain(later).chain(fewer_knights).chain(smaller).chain(barer);
    all.chain(lesser.map(|knights| Duel { knights, ..duel.clone() }))
        .filter(|duel| !duel.orders.is_empty())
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
