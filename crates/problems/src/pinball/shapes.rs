//! Boards of named shapes.

use kit::{Heading, Rng, Spot, Vectors};

use super::case::{Board, Cell, Corner, EXAM_BLACK_HOLES, WORMHOLES};
use super::solve::best_game;

const TRIANGLES: [Cell; 4] = [BOTTOM_LEFT, TOP_LEFT, TOP_RIGHT, BOTTOM_RIGHT];
const BOTTOM_LEFT: Cell = Cell::Triangle(Corner::BottomLeft);
const TOP_LEFT: Cell = Cell::Triangle(Corner::TopLeft);
const TOP_RIGHT: Cell = Cell::Triangle(Corner::TopRight);
const BOTTOM_RIGHT: Cell = Cell::Triangle(Corner::BottomRight);

pub fn empty(_: &mut Rng, side: usize) -> Board {
    Draft::new(side).finish()
}

/// A board being filled in.
struct Draft {
    side: usize,
    cells: Vec<Cell>,
}

impl Draft {
    fn new(side: usize) -> Self {
        Self { side, cells: vec![Cell::Empty; side * side] }
    }

    fn put(&mut self, row: usize, col: usize, cell: Cell) {
        self.cells[row * self.side + col] = cell;
    }

    /// Puts `pieces` in different cells at random, as far as there is room.
    fn sprinkle(&mut self, rng: &mut Rng, pieces: &[Cell]) {
        let mut taken = Vec::new();
        for &piece in pieces.iter().take(self.cells.len()) {
            let index = loop {
                let index = rng.below(self.cells.len());
                if !taken.contains(&index) {
                    break index;
                }
            };
            taken.push(index);
            self.cells[index] = piece;
        }
    }

    fn finish(self) -> Board {
        Board::new(self.side, self.cells).expect("a shape places wormholes in pairs")
    }
}

pub fn scattered(rng: &mut Rng, side: usize) -> Board {
    let mut draft = Draft::new(side);
    let blocks = rng.within(2..=40);
    for cell in &mut draft.cells {
        if rng.percent(blocks) {
            *cell = any_block(rng);
        }
    }
    let room = side * side / 4;
    let mut numbers = WORMHOLES;
    rng.shuffle(&mut numbers);
    let pairs = numbers.iter().take(rng.within(0..=numbers.len().min(room)));
    let mut pieces = vec![Cell::Empty];
    pieces.extend(pairs.flat_map(|&number| [Cell::Wormhole(number); 2]));
    pieces.extend(vec![Cell::BlackHole; rng.within(0..=EXAM_BLACK_HOLES.min(room))]);
    draft.sprinkle(rng, &pieces);
    draft.finish()
}

pub fn slopes(rng: &mut Rng, side: usize) -> Board {
    let mut draft = Draft::new(side);
    draft.cells.fill_with(|| rng.pick(&TRIANGLES));
    let empty = vec![Cell::Empty; rng.within(1..=side.min(8))];
    draft.sprinkle(rng, &empty);
    draft.finish()
}

pub fn snake(rng: &mut Rng, side: usize) -> Board {
    let mut draft = Draft::new(side);
    for row in 1..side {
        let (col, above, below) = if row % 2 == 1 {
            (side - 1, TOP_RIGHT, BOTTOM_RIGHT)
        } else {
            (0, TOP_LEFT, BOTTOM_LEFT)
        };
        draft.put(row - 1, col, above);
        draft.put(row, col, below);
    }
    if side > 2 {
        draft.put(rng.pick(&[0, side - 1]), rng.within(1..=side - 2), Cell::Square);
    }
    draft.finish()
}

/// Bands of two rows. The track zigzags along one, goes down at its end, and back along the next.
pub fn staircase(rng: &mut Rng, side: usize) -> Board {
    let mut draft = Draft::new(side);
    for top in (0..side - 1).step_by(2) {
        let is_rightward = top % 4 == 0;
        let [down, out_of_down, up, out_of_up] = if is_rightward {
            [TOP_RIGHT, BOTTOM_LEFT, BOTTOM_RIGHT, TOP_LEFT]
        } else {
            [TOP_LEFT, BOTTOM_RIGHT, BOTTOM_LEFT, TOP_RIGHT]
        };
        let col = |along: usize| if is_rightward { along } else { side - 1 - along };
        if top > 0 {
            draft.put(top, col(0), out_of_down);
        }
        let mut is_on_top = true;
        for along in (1..side - 1).filter(|_| rng.percent(90)) {
            let (upper, lower) = if is_on_top { (down, out_of_down) } else { (out_of_up, up) };
            draft.put(top, col(along), upper);
            draft.put(top + 1, col(along), lower);
            is_on_top = !is_on_top;
        }
        draft.put(top + usize::from(!is_on_top), col(side - 1), down);
    }
    draft.put(0, 0, Cell::Empty);
    draft.finish()
}

/// A snake through the inner rows, and then one through the inner columns.
pub fn weave(rng: &mut Rng, side: usize) -> Board {
    let mut draft = Draft::new(side);
    let last = side - 1;
    for line in 2..last {
        if line % 2 == 0 {
            draft.put(line - 1, last, TOP_RIGHT);
            draft.put(line, last, BOTTOM_RIGHT);
            draft.put(last, line - 1, BOTTOM_LEFT);
            draft.put(last, line, BOTTOM_RIGHT);
        } else {
            draft.put(line - 1, 0, TOP_LEFT);
            draft.put(line, 0, BOTTOM_LEFT);
            draft.put(0, line - 1, TOP_LEFT);
            draft.put(0, line, TOP_RIGHT);
        }
    }
    if side > 2 {
        // The two snakes meet in the top left corner.
        draft.put(1, 0, BOTTOM_LEFT);
        draft.put(0, 0, TOP_LEFT);
        draft.put(0, 1, TOP_RIGHT);
        draft.put(last - 1, rng.within(1..=last - 1), rng.pick(&[Cell::Empty, Cell::Square]));
        draft.put(last, last, Cell::Empty);
    }
    draft.finish()
}

fn any_block(rng: &mut Rng) -> Cell {
    Cell::from_code(rng.within(1..=5) as i8)
}

/// With few pieces, the best game is likely to be the one that a fault changes.
pub fn sparse(rng: &mut Rng, side: usize) -> Board {
    let mut draft = Draft::new(side);
    let mut pieces = vec![Cell::Empty];
    if side > 1 && rng.percent(50) {
        pieces.extend([Cell::Wormhole(rng.pick(&WORMHOLES)); 2]);
    }
    pieces.extend((0..rng.within(1..=4)).map(|_| any_block(rng)));
    pieces.extend(vec![Cell::BlackHole; rng.below(3)]);
    draft.sprinkle(rng, &pieces);
    draft.finish()
}

/// The first or last line two times in three.
fn edge_line(rng: &mut Rng, side: usize) -> usize {
    let any = rng.below(side);
    rng.pick(&[0, side - 1, any])
}

pub fn rim(rng: &mut Rng, side: usize) -> Board {
    let mut draft = Draft::new(side);
    let blocks = rng.within(10..=30);
    draft.cells.fill_with(|| if rng.percent(blocks) { any_block(rng) } else { Cell::Empty });
    let start = rng.below(side * side);
    draft.cells[start] = Cell::Empty;
    let on_rim = |rng: &mut Rng| {
        let (line, along) = (edge_line(rng, side), rng.below(side));
        if rng.percent(50) { line * side + along } else { along * side + line }
    };
    for _ in 0..rng.within(0..=EXAM_BLACK_HOLES) {
        let index = on_rim(rng);
        if index != start {
            draft.cells[index] = Cell::BlackHole;
        }
    }
    for number in WORMHOLES {
        let (first, along, anywhere) = (on_rim(rng), edge_line(rng, side), on_rim(rng));
        let second = rng.pick(&[
            first / side * side + along,
            along * side + first % side,
            first + 1,
            anywhere,
        ]);
        let is_free = |index| {
            index != start && !matches!(draft.cells.get(index), None | Some(Cell::Wormhole(_)))
        };
        if rng.percent(50) && first != second && is_free(first) && is_free(second) {
            (draft.cells[first], draft.cells[second]) =
                (Cell::Wormhole(number), Cell::Wormhole(number));
        }
    }
    draft.finish()
}

/// So few games that each one decides the answer, which may be 0.
pub fn pocket(rng: &mut Rng, side: usize) -> Board {
    let mut draft = Draft::new(side);
    draft.cells.fill_with(|| any_block(rng));
    let (row, col) = (edge_line(rng, side), edge_line(rng, side));
    draft.put(row, col, Cell::Empty);
    for heading in Heading::ALL {
        if let Some(index) = Spot::at(row, col).step(heading).index(side, side)
            && rng.percent(75)
        {
            draft.cells[index] = Cell::BlackHole;
        }
    }
    draft.finish()
}

/// Of several draws, the one with the most corners whose piece changes the answer.
pub fn limits(rng: &mut Rng, side: usize) -> Board {
    let small = side.min(4);
    let draw = |_| {
        let mut rooms = Draft::new(small);
        rooms.cells.fill_with(|| if rng.percent(30) { Cell::Empty } else { rng.pick(&TRIANGLES) });
        let pairs = WORMHOLES.iter().rev().take(rng.below(small * small / 3 + 1));
        let mut pieces = vec![Cell::Empty];
        pieces.extend(pairs.flat_map(|&number| [Cell::Wormhole(number); 2]));
        pieces.extend(vec![Cell::BlackHole; rng.mostly_low(0..=EXAM_BLACK_HOLES)]);
        rooms.sprinkle(rng, &pieces);
        rooms.cells
    };
    // The small board's quarters go to the corners of one that is full of squares.
    let apart = |cells: &[Cell], side: usize| {
        let mut draft = Draft { side, cells: vec![Cell::Square; side * side] };
        let line = |line: usize| if line < small / 2 { line } else { line + side - small };
        for (index, &cell) in cells.iter().enumerate() {
            draft.put(line(index / small), line(index % small), cell);
        }
        draft.finish()
    };
    let score = |cells: &[Cell]| {
        let board = apart(cells, side.min(small + 1));
        best_game(&board, Vectors::detect(), &mut |_, _| ()).map(|game| game.score)
    };
    let telling = |cells: &Vec<Cell>| {
        let corners = [0, small - 1, small * small - small, small * small - 1].map(|corner| {
            let is_gone = |index: usize| match cells[corner] {
                Cell::Wormhole(_) => cells[index] == cells[corner],
                _ => index == corner,
            };
            let cell = |index| if is_gone(index) { Cell::Square } else { cells[index] };
            score(&(0..cells.len()).map(cell).collect::<Vec<_>>())
        });
        corners.iter().filter(|&&without| without != score(cells)).count()
    };
    apart(&(0..20).map(draw).max_by_key(telling).expect("there are draws"), side)
}
