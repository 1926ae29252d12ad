//! Smaller legal boards: fewer rows and columns, fewer pieces, plainer pieces.

use std::ops::Range;

use kit::Spot;
use kit::puzzle::shrink::without_runs;

use super::case::{Board, Cell, WORMHOLES};
use super::declared::SIDE;

pub(super) fn simpler(board: &Board) -> impl Iterator<Item = Board> + '_ {
    let (side, least) = (board.side(), *SIDE.exam_sizes().start());
    let spare = side.saturating_sub(least);
    let halving =
        std::iter::successors(Some(spare), |&cut| Some(cut / 2)).take_while(|&cut| cut > 1);
    let bold = halving.flat_map(move |cut| narrower(board, cut));

    let pieces: Vec<Spot> = board.spots().filter(|&spot| is_piece(board, spot)).collect();
    let bare = (pieces.len() > 1).then(|| keeping(board, &[]));
    let fewer = bare.into_iter().chain(without_runs(pieces).map(|kept| keeping(board, &kept)));

    let by_one =
        (spare > 0).then(|| without_blank_lines(board).into_iter().chain(narrower(board, 1)));
    bold.chain(fewer).chain(by_one.into_iter().flatten()).chain(plainer(board))
}

/// A pair of wormholes is one piece, which stands where the first of them does.
fn is_piece(board: &Board, spot: Spot) -> bool {
    board.at(spot) != Some(Cell::Empty) && board.twins().all(|[_, second]| second != spot)
}

/// The board with only the pieces at `kept`, which is in order.
fn keeping(board: &Board, kept: &[Spot]) -> Board {
    let is_kept = |spot| kept.binary_search(&spot).is_ok() || !is_piece(board, spot);
    build(
        board.side(),
        board.spots().map(|spot| board.at(spot).filter(|_| is_kept(spot)).unwrap_or(Cell::Empty)),
    )
}

/// `cut` rows and columns fewer: from each corner, or from the middle, which keeps a winding track whole.
fn narrower(board: &Board, cut: usize) -> impl Iterator<Item = Board> + '_ {
    let side = board.side();
    let (first, last) = (0..cut, side - cut..side);
    let even = if cut > 1 { cut & !1 } else { cut };
    let middle = (side - even) / 2..(side - even) / 2 + even;
    let cuts = [
        (last.clone(), last.clone()),
        (first.clone(), first.clone()),
        (first.clone(), last.clone()),
        (last, first),
        (middle.clone(), middle),
    ];
    cuts.into_iter().map(|(rows, cols)| without(board, rows, cols))
}

fn without_blank_lines(board: &Board) -> Option<Board> {
    let lines = || 0..board.side();
    let is_empty = |row, col| board.cell(row, col) == Some(Cell::Empty);
    let row = lines().rfind(|&row| lines().all(|col| is_empty(row, col)))?;
    let col = lines().rfind(|&col| lines().all(|row| is_empty(row, col)))?;
    Some(without(board, row..row + 1, col..col + 1))
}

fn without(board: &Board, rows: Range<usize>, cols: Range<usize>) -> Board {
    let kept = board.spots().filter(|spot| {
        !rows.contains(&(spot.row as usize)) && !cols.contains(&(spot.col as usize))
    });
    build(board.side() - rows.len(), kept.filter_map(|spot| board.at(spot)))
}

/// All triangles as squares, and a wormhole under the lowest free number.
fn plainer(board: &Board) -> impl Iterator<Item = Board> + '_ {
    let cells = || board.spots().filter_map(|spot| board.at(spot));
    let squared =
        cells().map(|cell| if matches!(cell, Cell::Triangle(_)) { Cell::Square } else { cell });
    let is_used = |number| cells().any(|cell| cell == Cell::Wormhole(number));
    let free = WORMHOLES.into_iter().find(|&number| !is_used(number));
    let highest = WORMHOLES.into_iter().rfind(|&number| is_used(number));
    let renumbered =
        free.zip(highest).filter(|(free, highest)| free < highest).map(|(free, highest)| {
            build(
                board.side(),
                cells().map(|cell| {
                    if cell == Cell::Wormhole(highest) { Cell::Wormhole(free) } else { cell }
                }),
            )
        });
    [build(board.side(), squared)]
        .into_iter()
        .chain(renumbered)
        .filter(move |plainer| plainer != board)
}

/// A wormhole that has lost its twin goes too.
fn build(side: usize, cells: impl Iterator<Item = Cell>) -> Board {
    let mut cells: Vec<Cell> = cells.collect();
    for wormhole in WORMHOLES.map(Cell::Wormhole) {
        if cells.iter().filter(|&&cell| cell == wormhole).count() == 1 {
            cells.iter_mut().filter(|cell| **cell == wormhole).for_each(|cell| *cell = Cell::Empty);
        }
    }
    Board::new(side, cells).expect("the cells fill the square, and wormholes are in pairs")
}
