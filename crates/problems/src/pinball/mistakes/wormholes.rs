//! Mistakes in where a wormhole leads.

use kit::puzzle::{Mistake, Watch};
use kit::{Outcome, Spot};

use super::super::case::{Board, Cell};
use super::super::declared::{AsStated, lessons};
use super::super::rules::{Ball, Event, Rules};

pub(super) const TWIN_IN_LINE: Mistake<dyn Rules> =
    lessons::TWIN_IN_OTHER_ROW_AND_COLUMN.made_by(&TwinInOtherRowAndColumn);

pub(super) const FIRST_TWIN_STUCK: Mistake<dyn Rules> =
    lessons::TWIN_IN_OTHER_ROW_AND_COLUMN.made_by(&TwinInLineOneWay { stuck: 0 });

pub(super) const SECOND_TWIN_STUCK: Mistake<dyn Rules> =
    lessons::TWIN_IN_OTHER_ROW_AND_COLUMN.made_by(&TwinInLineOneWay { stuck: 1 });

pub(super) const FIRST_TWIN_STUCK_DOUBLED: Mistake<dyn Rules> =
    lessons::TWIN_IN_OTHER_ROW_AND_COLUMN
        .made_by(&Doubling { rules: &TwinInLineOneWay { stuck: 0 }, at_triangles: true });

pub(super) const FIRST_TWIN_STUCK_DOUBLED_AT_SQUARES: Mistake<dyn Rules> =
    lessons::TWIN_IN_OTHER_ROW_AND_COLUMN
        .made_by(&Doubling { rules: &TwinInLineOneWay { stuck: 0 }, at_triangles: false });

pub(super) const SECOND_TWIN_STUCK_DOUBLED: Mistake<dyn Rules> =
    lessons::TWIN_IN_OTHER_ROW_AND_COLUMN
        .made_by(&Doubling { rules: &TwinInLineOneWay { stuck: 1 }, at_triangles: true });

pub(super) const SECOND_TWIN_STUCK_DOUBLED_AT_SQUARES: Mistake<dyn Rules> =
    lessons::TWIN_IN_OTHER_ROW_AND_COLUMN
        .made_by(&Doubling { rules: &TwinInLineOneWay { stuck: 1 }, at_triangles: false });

pub(super) const TWIN_IN_LINE_ENDLESS: Mistake<dyn Rules> = lessons::TWIN_IN_OTHER_ROW_AND_COLUMN
    .made_by(&Fatal { outcome: Outcome::Endless, at: shares_a_line });

pub(super) const TWIN_IN_LINE_CRASHES: Mistake<dyn Rules> = lessons::TWIN_IN_OTHER_ROW_AND_COLUMN
    .made_by(&Fatal { outcome: Outcome::Crash, at: shares_a_line });

struct TwinInOtherRowAndColumn;

impl Rules for TwinInOtherRowAndColumn {
    fn twin(&self, board: &Board, earlier: &[&Board], wormhole: Spot) -> Spot {
        let twin = AsStated.twin(board, earlier, wormhole);
        if shares_a_line(wormhole, twin) { wormhole } else { twin }
    }
}

fn shares_a_line(one: Spot, other: Spot) -> bool {
    one.row == other.row || one.col == other.col
}

/// The same test, used to choose between a pair's two stored cells: one of them leads to itself.
struct TwinInLineOneWay {
    stuck: usize,
}

impl Rules for TwinInLineOneWay {
    fn twin(&self, board: &Board, earlier: &[&Board], wormhole: Spot) -> Spot {
        let is_stuck = board
            .twins()
            .any(|pair| pair[self.stuck] == wormhole && shares_a_line(pair[0], pair[1]));
        if is_stuck { wormhole } else { AsStated.twin(board, earlier, wormhole) }
    }
}

/// A ball that is sent back retraces its path, so many programs end the game there, at twice the
/// score and 1. That is right for the real rules, but not for `rules` that lead only one way.
struct Doubling {
    rules: &'static dyn Rules,
    /// Whether a triangle's flat side ends the game too, or only a square and the wall.
    at_triangles: bool,
}

impl Rules for Doubling {
    fn game(
        &self,
        board: &Board,
        earlier: &[&Board],
        start: Ball,
        watch: Watch<Ball, Event>,
    ) -> Outcome<i64> {
        let (mut heading, mut hits, mut doubled) = (start.heading, 0, None);
        let outcome = self.rules.game(board, earlier, start, &mut |&ball, event| {
            if doubled.is_none() {
                watch(&ball, event);
                let ends_here =
                    self.at_triangles || self.cell(board, earlier, ball.at) == Cell::Square;
                doubled = (ball.heading == heading.reversed() && ends_here).then_some(2 * hits + 1);
                (heading, hits) = (ball.heading, hits + i64::from(event == Event::Hits));
            }
        });
        doubled.map_or(outcome, Outcome::Answer)
    }
}

pub(super) const STUCK_AT_WORMHOLE: Mistake<dyn Rules> =
    lessons::STUCK_AT_WORMHOLE.made_by(&Fatal { outcome: Outcome::Endless, at: |_, _| true });

/// The program gets no further than a jump for which `at(entrance, exit)` holds.
struct Fatal {
    outcome: Outcome<i64>,
    at: fn(Spot, Spot) -> bool,
}

impl Rules for Fatal {
    fn game(
        &self,
        board: &Board,
        earlier: &[&Board],
        start: Ball,
        watch: Watch<Ball, Event>,
    ) -> Outcome<i64> {
        let mut is_over = false;
        let outcome = AsStated.game(board, earlier, start, &mut |&ball, event| match event {
            _ if is_over => {}
            Event::Warps(entrance) if (self.at)(entrance, ball.at) => {
                is_over = true;
                watch(&Ball { at: entrance, ..ball }, Event::Rolls);
            }
            _ => watch(&ball, event),
        });
        if is_over { self.outcome } else { outcome }
    }
}

pub(super) const ROW_OVERWRITTEN: Mistake<dyn Rules> =
    lessons::ROW_OVERWRITTEN_BEFORE_TWIN_COLUMN.made_by(&RowOverwritten { unset: 0 });

pub(super) const ROW_OVERWRITTEN_COUNTING_FROM_1: Mistake<dyn Rules> =
    lessons::ROW_OVERWRITTEN_BEFORE_TWIN_COLUMN.made_by(&RowOverwritten { unset: -1 });

/// `r = twin[r][c].r; c = twin[r][c].c;`, in a table that holds 0 wherever there is no wormhole.
struct RowOverwritten {
    /// The column that such a 0 stands for: the wall, in a program that counts from 1.
    unset: i32,
}

impl Rules for RowOverwritten {
    fn twin(&self, board: &Board, earlier: &[&Board], wormhole: Spot) -> Spot {
        let halfway = Spot { row: AsStated.twin(board, earlier, wormhole).row, ..wormhole };
        let is_listed = matches!(board.at(halfway), Some(Cell::Wormhole(_)));
        Spot {
            col: if is_listed { AsStated.twin(board, earlier, halfway).col } else { self.unset },
            ..halfway
        }
    }
}

pub(super) const WORMHOLE_10_IGNORED: Mistake<dyn Rules> =
    lessons::WORMHOLE_10_IGNORED.made_by(&Wormhole10Ignored);

struct Wormhole10Ignored;

impl Rules for Wormhole10Ignored {
    fn cell(&self, board: &Board, earlier: &[&Board], spot: Spot) -> Cell {
        match AsStated.cell(board, earlier, spot) {
            Cell::Wormhole(10) => Cell::Empty,
            cell => cell,
        }
    }
}
