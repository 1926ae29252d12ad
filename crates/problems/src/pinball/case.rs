//! A legal board, and how it is read and written.

use kit::input::{Error, ErrorKind, Format, Reader, SavedPlace, write_line};
use kit::puzzle::{Layout, Part, Word};
use kit::{Spot, Text};

use super::declared::{CELL, SIDE, WORMHOLE, say};

pub(super) const EXAM_BLACK_HOLES: usize = 5;
pub(super) const WORMHOLES: [u8; 5] = [6, 7, 8, 9, 10];

/// What stands in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    /// Ends the game; -1 in the input.
    BlackHole,
    /// A game may start here; 0 in the input.
    Empty,
    /// Turns the ball at its slope and sends it back at its flat sides; 1 to 4 in the input.
    Triangle(Corner),
    /// Sends the ball back; 5 in the input.
    Square,
    /// Moves the ball to the other cell with the same number, which is 6 to 10.
    Wormhole(u8),
}

/// The corner of its cell that a triangle fills.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Corner {
    /// ◣, block 1.
    BottomLeft,
    /// ◤, block 2.
    TopLeft,
    /// ◥, block 3.
    TopRight,
    /// ◢, block 4.
    BottomRight,
}

impl Cell {
    /// The cell's number in the input.
    pub(super) const fn code(self) -> i8 {
        match self {
            Self::BlackHole => -1,
            Self::Empty => 0,
            Self::Triangle(corner) => corner as i8 + 1,
            Self::Square => 5,
            Self::Wormhole(number) => number as i8,
        }
    }

    pub(super) const fn from_code(code: i8) -> Self {
        match code {
            ..0 => Self::BlackHole,
            0 => Self::Empty,
            1 => Self::Triangle(Corner::BottomLeft),
            2 => Self::Triangle(Corner::TopLeft),
            3 => Self::Triangle(Corner::TopRight),
            4 => Self::Triangle(Corner::BottomRight),
            5 => Self::Square,
            6.. => Self::Wormhole(code as u8),
        }
    }
}

/// A square board on which every wormhole has exactly one twin.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    side: usize,
    codes: Vec<i8>,
    wormholes: Wormholes,
}

impl Board {
    /// A board of `side` × `side` cells, given row by row.
    ///
    /// # Errors
    /// If `side` is not from 1 to 10,000, the number of cells is not its square, or a wormhole is
    /// not numbered 6 to 10 or does not appear exactly twice.
    ///
    /// ```
    /// use gridjudge::ErrorKind;
    /// use gridjudge::pinball::{Board, Cell};
    ///
    /// let lone = Board::new(2, [Cell::Wormhole(6), Cell::Empty, Cell::Empty, Cell::Empty]);
    /// assert_eq!(lone.unwrap_err().kind(), ErrorKind::Inconsistent);
    /// ```
    pub fn new(side: usize, cells: impl IntoIterator<Item = Cell>) -> Result<Self, Error> {
        SIDE.check(side)?;
        let count = side * side;
        let (mut codes, mut wormholes) = (Vec::new(), Wormholes::default());
        for cell in cells.into_iter().take(count + 1) {
            if let Cell::Wormhole(number) = cell {
                WORMHOLE.check(number)?;
                wormholes.add(number, Spot::at(codes.len() / side, codes.len() % side))?;
            }
            codes.push(cell.code());
        }
        if codes.len() != count {
            let message = say::wrong_cell_count(side, count);
            return Err(Error::new(ErrorKind::WrongLength, message));
        }
        wormholes.lone().map_or(Ok(Self { side, codes, wormholes }), |number| Err(no_twin(number)))
    }

    /// The number of rows, and of columns.
    pub fn side(&self) -> usize {
        self.side
    }

    /// What stands at `row` and `col`, or `None` outside the board.
    pub fn cell(&self, row: usize, col: usize) -> Option<Cell> {
        (row < self.side && col < self.side)
            .then(|| Cell::from_code(self.codes[row * self.side + col]))
    }

    pub(super) fn at(&self, spot: Spot) -> Option<Cell> {
        spot.index(self.side, self.side).map(|index| Cell::from_code(self.codes[index]))
    }

    pub(super) fn spots(&self) -> impl Iterator<Item = Spot> + Clone + use<> {
        Spot::all(self.side, self.side)
    }

    /// The cells as the input numbers them, row by row.
    pub(super) fn codes(&self) -> &[i8] {
        &self.codes
    }

    /// Each pair of twins, the earlier cell first.
    pub(super) fn twins(&self) -> impl Iterator<Item = [Spot; 2]> {
        self.wormholes.0.into_iter().filter_map(|[first, second]| Some([first?, second?]))
    }
}

/// Where each wormhole number has been seen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Wormholes([[Option<Spot>; 2]; WORMHOLES.len()]);

impl Wormholes {
    fn slot(number: u8) -> usize {
        usize::from(number - WORMHOLES[0])
    }

    fn add(&mut self, number: u8, spot: Spot) -> Result<(), Error> {
        let free = self.0[Self::slot(number)].iter_mut().find(|seen| seen.is_none());
        *free.ok_or_else(|| unpaired(say::third_wormhole(number)))? = Some(spot);
        Ok(())
    }

    fn lone(&self) -> Option<u8> {
        WORMHOLES.into_iter().find(|&number| matches!(self.0[Self::slot(number)], [Some(_), None]))
    }
}

fn no_twin(number: u8) -> Error {
    unpaired(say::lone_wormhole(number))
}

fn unpaired(message: Text) -> Error {
    Error::new(ErrorKind::Inconsistent, message).with_hint(say::wormhole_hint())
}

pub(super) const LAYOUT: Layout = Layout {
    board: Some(["side", "side"]),
    parts: &[
        Part::Line(&[Word::Number("side", SIDE)]),
        Part::Grid(["side", "side"], Word::Number("cell", CELL)),
    ],
};

impl Format for Board {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Error> {
        let [side] = reader.line(&[SIDE], say::header)?;
        let side = side as usize;
        let mut board =
            Board { side, codes: Reader::room_for(side * side), wormholes: Wormholes::default() };
        let mut first_seen: [Option<SavedPlace>; WORMHOLES.len()] = Default::default();
        let mut black_holes = 0;
        for row in 0..side {
            reader.row(side, &CELL, &mut board.codes, || Reader::row_name(row + 1, side))?;
            let codes = &board.codes[row * side..];
            // As a byte, a black hole's -1 is above a square's 5, like a wormhole.
            let is_hole = |code: i8| code as u8 > Cell::Square.code() as u8;
            if !is_hole(codes.iter().fold(0, |most, &code| most.max(code as u8)) as i8) {
                continue;
            }
            for (col, &code) in codes.iter().enumerate().filter(|&(_, &code)| is_hole(code)) {
                if let Cell::Wormhole(number) = Cell::from_code(code) {
                    let added = board.wormholes.add(number, Spot::at(row, col));
                    added.map_err(|error| reader.reject(col, error))?;
                    first_seen[Wormholes::slot(number)]
                        .get_or_insert_with(|| reader.save_place(col));
                } else {
                    black_holes += 1;
                    if black_holes == EXAM_BLACK_HOLES + 1 {
                        reader.breach(col, too_many_black_holes);
                    }
                }
            }
        }
        match board.wormholes.lone().map(|number| (number, &first_seen[Wormholes::slot(number)])) {
            Some((number, Some(mark))) => Err(reader.reject_at(mark, no_twin(number))),
            _ => Ok(board),
        }
    }

    fn write(&self, out: &mut String) {
        write_line(out, [self.side as i64]);
        self.codes.chunks(self.side).for_each(|row| write_line(out, row.iter().copied()));
    }
}

fn too_many_black_holes() -> Text {
    say::too_many_black_holes(EXAM_BLACK_HOLES)
}
