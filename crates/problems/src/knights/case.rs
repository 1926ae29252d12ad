//! A legal duel, and how it is read and written.

use kit::input::{Error, Field, Format, Reader, write_counts, write_grid};
use kit::{Grid, Heading, Spot, text};

pub const SIDE: Field = Field::new("the side L", "한 변의 길이 L", 3..=40);
pub const KNIGHTS: Field = Field::new("the knight count N", "기사의 수 N", 1..=30);
pub const ORDERS: Field = Field::new("the order count Q", "명령의 수 Q", 1..=100);
pub const HEALTH: Field = Field::new("the health k", "체력 k", 1..=100);
const CELL: Field = Field::new("a cell", "칸", 0..=2);
const HEIGHT: Field = Field::new("the height h", "세로 길이 h", 1..=40);
const WIDTH: Field = Field::new("the width w", "가로 길이 w", 1..=40);
/// Numbered from 0 in the order of [`Heading::CLOCKWISE`].
const HEADING: Field = Field::new("the heading d", "방향 d", 0..=3);

pub const TRAP: u8 = 1;
pub const WALL: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Knight {
    /// His top left cell.
    pub at: Spot,
    pub rows: usize,
    pub cols: usize,
    /// At 0 he is dead.
    pub health: usize,
}

impl Knight {
    pub fn cells(self) -> impl Iterator<Item = Spot> {
        Spot::all(self.rows, self.cols)
            .map(move |by| Spot { row: self.at.row + by.row, col: self.at.col + by.col })
    }

    pub fn overlaps(self, other: Self) -> bool {
        let begins_before_end = |one: Self, other: Self| {
            one.at.row < other.at.row + other.rows as i32
                && one.at.col < other.at.col + other.cols as i32
        };
        begins_before_end(self, other) && begins_before_end(other, self)
    }

    /// Whether he is on the board and on no wall.
    pub fn fits(self, board: &Grid<u8>) -> bool {
        self.cells().all(|at| board.at(at).is_some_and(|cell| cell != WALL))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    /// Counted from 0.
    pub knight: usize,
    pub heading: Heading,
}

/// Every knight fits the board, and overlaps no other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Duel {
    pub board: Grid<u8>,
    pub knights: Vec<Knight>,
    pub orders: Vec<Order>,
}

impl Format for Duel {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Error> {
        let [side, count, order_count] = reader.header(&[SIDE, KNIGHTS, ORDERS], "L N Q")?;
        let board = reader.grid(side, side, &CELL)?;
        let ([row, col], mut knights) = (Field::spot(side), Vec::new());
        for number in 1..=count {
            let what = || text!("knight {number} of {count}", "기사 {count}명 중 {number}번");
            let [row, col, sizes @ ..] = reader.line(&[row, col, HEIGHT, WIDTH, HEALTH], what)?;
            let [rows, cols, health] = sizes.map(|size| size as usize);
            let knight = Knight { at: Spot::from_numbers(row, col), rows, cols, health };
            check_place(knight, &board, &knights).map_err(|error| reader.reject(0, error))?;
            knights.push(knight);
        }
        let (knight, mut orders) =
            (Field::new("the knight i", "기사 번호 i", 1..=count as i64), Vec::new());
        for number in 1..=order_count {
            let what =
                || text!("order {number} of {order_count}", "명령 {order_count}개 중 {number}번");
            let [knight, heading] = reader.line(&[knight, HEADING], what)?;
            orders.push(Order {
                knight: knight as usize - 1,
                heading: Heading::CLOCKWISE[heading as usize],
            });
        }
        Ok(Self { board, knights, orders })
    }

    fn write(&self, out: &mut String) {
        write_counts(out, [self.board.rows(), self.knights.len(), self.orders.len()]);
        write_grid(out, &self.board);
        for &Knight { at, rows, cols, health } in &self.knights {
            write_counts(out, [at.row as usize + 1, at.col as usize + 1, rows, cols, health]);
        }
        for order in &self.orders {
            let heading =
                Heading::CLOCKWISE.iter().take_while(|&&other| other != order.heading).count();
            write_counts(out, [order.knight + 1, heading]);
        }
    }
}

fn check_place(knight: Knight, board: &Grid<u8>, earlier: &[Knight]) -> Result<(), Error> {
    let message = match earlier.iter().zip(1..).find(|(other, _)| other.overlaps(knight)) {
        Some((_, number)) => {
            text!("this knight overlaps knight {number}", "{number}번 기사와 겹칩니다")
        }
        None if knight.fits(board) => return Ok(()),
        None => text!(
            "this knight reaches onto a wall or off the board",
            "기사가 벽과 겹치거나 판 밖으로 나갑니다"
        ),
    };
    let hint = text!(
        "he covers h rows and w columns, down and to the right of row r, column c",
        "기사는 r행 c열에서 아래로 h칸, 오른쪽으로 w칸을 차지합니다"
    );
    Err(Error::inconsistent(message, hint))
}
