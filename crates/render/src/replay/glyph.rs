//! Tiles and pieces as characters.

use kit::Heading::{Down, Left, Right, Up};
use kit::scene::{Change, Figure, Piece, Pose, Replay, Tile};
use kit::{Direction, Spot};

/// Which characters a board is written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alphabet {
    /// ASCII and the input's own numbers, as in a debug print.
    Codes,
    /// Triangles, arrows and pipes.
    Shapes,
}

/// What stands for a tile.
pub fn tile(tile: &Tile, alphabet: Alphabet) -> String {
    match alphabet {
        Alphabet::Codes if tile.code.is_empty() => ".".into(),
        Alphabet::Codes => tile.code.clone(),
        Alphabet::Shapes if tile.label.is_empty() => shape(tile.figure).into(),
        Alphabet::Shapes => match tile.figure {
            Figure::Blank | Figure::Wash | Figure::Shade(_) => tile.label.clone(),
            Figure::Ring => format!("({})", tile.label),
            figure => format!("{}{}", shape(figure), tile.label),
        },
    }
}

/// What stands for a piece: its label, direction and note, such as `7^2`.
pub fn piece(piece: &Piece, direction: Option<Direction>, alphabet: Alphabet) -> String {
    let body = match (piece.label.as_str(), piece.figure, alphabet) {
        ("", Figure::Person, _) => "@",
        ("", _, Alphabet::Codes) => "o",
        ("", figure, Alphabet::Shapes) => shape(figure),
        (label, ..) => label,
    };
    let between = if piece.note.is_empty() { "" } else { ":" };
    [body, direction.map_or(between, |direction| arrow(direction, alphabet)), &piece.note].concat()
}

/// ASCII has no diagonal arrows, so there a diagonal is its two straight ones.
pub fn arrow(direction: Direction, alphabet: Alphabet) -> &'static str {
    let (code, shape) = match direction {
        Direction::Up => ("^", "↑"),
        Direction::Down => ("v", "↓"),
        Direction::Left => ("<", "←"),
        Direction::Right => (">", "→"),
        Direction::UpLeft => ("^<", "↖"),
        Direction::DownRight => ("v>", "↘"),
        Direction::UpRight => ("^>", "↗"),
        Direction::DownLeft => ("v<", "↙"),
    };
    if alphabet == Alphabet::Codes { code } else { shape }
}

/// Whether a piece ever faces a diagonal, which takes one more column in ASCII.
pub fn has_diagonals(replay: &Replay) -> bool {
    let mut directions = poses(replay).filter_map(|pose| pose.direction);
    directions.any(|direction| arrow(direction, Alphabet::Codes).len() > 1)
}

fn shape(figure: Figure) -> &'static str {
    match figure {
        Figure::Blank => "·",
        Figure::Wash | Figure::Shade(_) => "░",
        Figure::Block => "■",
        Figure::Triangle(Down, Left) | Figure::Triangle(Left, Down) => "◣",
        Figure::Triangle(Up, Left) | Figure::Triangle(Left, Up) => "◤",
        Figure::Triangle(Up, Right) | Figure::Triangle(Right, Up) => "◥",
        Figure::Triangle(..) => "◢",
        Figure::Disc | Figure::Ball | Figure::Fish | Figure::Slab(_) => "●",
        Figure::Ring => "○",
        Figure::Hole => "◎",
        Figure::Cross => "×",
        Figure::Person | Figure::Head => "@",
        Figure::Pipe(open) => junction(open),
    }
}

/// The box-drawing character that is open on these sides, in the order of `Heading::ALL`.
pub fn junction(open: [bool; 4]) -> &'static str {
    const JUNCTIONS: [&str; 16] =
        ["·", "╵", "╷", "│", "╴", "┘", "┐", "┤", "╶", "└", "┌", "├", "─", "┴", "┬", "┼"];
    JUNCTIONS[open.iter().rev().fold(0, |index, &is_open| index * 2 + usize::from(is_open))]
}

/// The top left and bottom right of the cells that ever hold anything: the board, and those sides
/// of the ring round it where a wall stands or a piece goes.
pub fn extent(replay: &Replay) -> [Spot; 2] {
    let stage = &replay.stage;
    let rim = i32::from(stage.walled);
    let mut least = Spot { row: -rim, col: -rim };
    let mut most = Spot { row: stage.rows as i32 - 1 + rim, col: stage.cols as i32 - 1 + rim };
    for pose in poses(replay) {
        let Spot { row, col } = stage.in_sight(pose.at);
        least = Spot { row: least.row.min(row), col: least.col.min(col) };
        most = Spot { row: most.row.max(row), col: most.col.max(col) };
    }
    [least, most]
}

/// Every pose that a piece takes, in either play.
fn poses(replay: &Replay) -> impl Iterator<Item = Pose> {
    let changes = replay.plays().flat_map(|play| &play.steps).flat_map(|step| &step.changes);
    changes.filter_map(|change| match *change {
        Change::Piece { after, .. } => after,
        Change::Cell { .. } => None,
    })
}
