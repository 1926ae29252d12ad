//! Mistakes in where a wormhole leads.

use kit::puzzle::Mistake;
use kit::{Outcome, Spot, Text};

use super::super::case::{Board, Cell};
use super::super::rules::{AsStated, Ball, Event, Rules, Watch};

pub const TWIN_IN_LINE: Mistake<dyn Rules> = Mistake::new(
    "twin_in_other_row_and_column",
    &TwinInOtherRowAndColumn,
    Text::new(
        "A wormhole's twin is looked for in another row and another column, so twins in one line are missed.",
        "웜홀의 짝을 행도 다르고 열도 다른 칸에서만 찾아서, 같은 줄에 있는 짝을 놓칩니다.",
    ),
    Text::new(
        "The twin is any other cell with that number: test `r != row || c != col`, not `&&`.",
        "짝은 번호가 같은 다른 칸입니다. 조건을 `&&`가 아니라 `r != row || c != col`로 쓰세요.",
    ),
);

pub const FIRST_TWIN_STUCK: Mistake<dyn Rules> = TWIN_IN_LINE.or(&TwinInLineOneWay { stuck: 0 });
pub const SECOND_TWIN_STUCK: Mistake<dyn Rules> = TWIN_IN_LINE.or(&TwinInLineOneWay { stuck: 1 });
pub const FIRST_TWIN_STUCK_DOUBLED: Mistake<dyn Rules> =
    TWIN_IN_LINE.or(&Doubling { rules: &TwinInLineOneWay { stuck: 0 }, at_triangles: true });
pub const FIRST_TWIN_STUCK_DOUBLED_AT_SQUARES: Mistake<dyn Rules> =
    TWIN_IN_LINE.or(&Doubling { rules: &TwinInLineOneWay { stuck: 0 }, at_triangles: false });
pub const SECOND_TWIN_STUCK_DOUBLED: Mistake<dyn Rules> =
    TWIN_IN_LINE.or(&Doubling { rules: &TwinInLineOneWay { stuck: 1 }, at_triangles: true });
pub const SECOND_TWIN_STUCK_DOUBLED_AT_SQUARES: Mistake<dyn Rules> =
    TWIN_IN_LINE.or(&Doubling { rules: &TwinInLineOneWay { stuck: 1 }, at_triangles: false });
pub const TWIN_IN_LINE_ENDLESS: Mistake<dyn Rules> =
    TWIN_IN_LINE.or(&Fatal { outcome: Outcome::Endless, at: shares_a_line });
pub const TWIN_IN_LINE_CRASHES: Mistake<dyn Rules> =
    TWIN_IN_LINE.or(&Fatal { outcome: Outcome::Crash, at: shares_a_line });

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
        watch: Watch<'_>,
    ) -> Outcome<i64> {
        let (mut heading, mut hits, mut doubled) = (start.heading, 0, None);
        let outcome = self.rules.game(board, earlier, start, &mut |event, ball| {
            if doubled.is_none() {
                watch(event, ball);
                let ends_here =
                    self.at_triangles || self.cell(board, earlier, ball.at) == Cell::Square;
                doubled = (ball.heading == heading.reversed() && ends_here).then_some(2 * hits + 1);
                (heading, hits) = (ball.heading, hits + i64::from(event == Event::Hits));
            }
        });
        doubled.map_or(outcome, Outcome::Answer)
    }
}

pub const STUCK_AT_WORMHOLE: Mistake<dyn Rules> = Mistake::new(
    "stuck_at_wormhole",
    &Fatal { outcome: Outcome::Endless, at: |_, _| true },
    Text::new(
        "The ball gets stuck at a wormhole, and the game never ends.",
        "공이 웜홀에서 빠져나오지 못해 게임이 끝나지 않습니다.",
    ),
    Text::new(
        "After a jump, step out of the twin before looking at a cell again, and let a pair be used any number of times.",
        "순간 이동한 뒤에는 칸을 다시 검사하기 전에 한 칸 나아가세요. 같은 웜홀은 몇 번이든 다시 지날 수 있어야 합니다.",
    ),
);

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
        watch: Watch<'_>,
    ) -> Outcome<i64> {
        let mut is_over = false;
        let outcome = AsStated.game(board, earlier, start, &mut |event, ball| match event {
            _ if is_over => {}
            Event::Warps(entrance) if (self.at)(entrance, ball.at) => {
                is_over = true;
                watch(Event::Rolls, Ball { at: entrance, ..ball });
            }
            _ => watch(event, ball),
        });
        if is_over { self.outcome } else { outcome }
    }
}

pub const ROW_OVERWRITTEN: Mistake<dyn Rules> = Mistake::new(
    "row_overwritten_before_twin_column",
    &RowOverwritten { unset: 0 },
    Text::new(
        "At a wormhole the row is overwritten first, so the twin's column is looked up in the wrong cell.",
        "웜홀에서 행을 먼저 바꿔 버려서, 짝의 열을 엉뚱한 칸에서 찾습니다.",
    ),
    Text::new(
        "Read both of the twin's coordinates before you assign either.",
        "짝의 행과 열을 둘 다 읽어 둔 다음에 대입하세요.",
    ),
);

pub const ROW_OVERWRITTEN_COUNTING_FROM_1: Mistake<dyn Rules> =
    ROW_OVERWRITTEN.or(&RowOverwritten { unset: -1 });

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

pub const WORMHOLE_10_IGNORED: Mistake<dyn Rules> = Mistake::new(
    "wormhole_10_ignored",
    &Wormhole10Ignored,
    Text::new("The ball rolls through wormhole 10.", "10번 웜홀을 그냥 지나칩니다."),
    Text::new(
        "Wormholes are 6 to 10, both included: check the bound and the table's size.",
        "웜홀은 6번부터 10번까지입니다. 범위 조건과 배열 크기를 확인하세요.",
    ),
);

struct Wormhole10Ignored;

impl Rules for Wormhole10Ignored {
    fn cell(&self, board: &Board, earlier: &[&Board], spot: Spot) -> Cell {
        match AsStated.cell(board, earlier, spot) {
            Cell::Wormhole(10) => Cell::Empty,
            cell => cell,
        }
    }
}
