//! A play's changes as a short string. `web/src/timeline.js` reads it back.
//!
//! The string is a list of numbers in base 45, lowest digit first; a digit with 45 added has more
//! after it. A calm 100 × 100 pond makes a million moves, so the commonest change, the next piece
//! moving along a row or a column, is one number of at most two characters.

use kit::Direction;
use kit::scene::{Change, Play, Pose, Stage, Travel};

const BASE: u64 = 45;
/// Followed by the distance from the last cell's index, the tile and the zones.
const CELL: u64 = 0;
/// Followed by how far the next piece's id is from the one after the last.
const SKIP: u64 = 1;
const REMOVE: u64 = 2;
/// Followed by the row + 1, the column + 1, the direction and the way of travel.
const PUT: u64 = 3;
/// Has added to it (distance × 2 + whether the piece turns round) × 3 + the number of bounces.
const SLIDE: u64 = 4;
/// Follows the numbers of the eight directions.
const NO_DIRECTION: u64 = 8;

pub fn encode(stage: &Stage, play: &Play) -> String {
    let (mut stream, mut last_cell, mut next_piece) = (String::new(), 0, 0);
    let in_sight = |pose: Pose| Pose { at: stage.in_sight(pose.at), ..pose };
    for change in play.steps.iter().flat_map(|step| &step.changes) {
        let mut write =
            |numbers: &[u64]| numbers.iter().for_each(|&number| push(&mut stream, number));
        match *change {
            Change::Cell { index, after, .. } => {
                write(&[
                    CELL,
                    zigzag(index as i32 - last_cell),
                    after.tile.into(),
                    after.zones.into(),
                ]);
                last_cell = index as i32;
            }
            Change::Piece { id, before, after, travel } => {
                if id as i32 != next_piece {
                    write(&[SKIP, zigzag(id as i32 - next_piece)]);
                }
                next_piece = id as i32 + 1;
                let Some(after) = after.map(in_sight) else {
                    write(&[REMOVE]);
                    continue;
                };
                match before.and_then(|before| slide(in_sight(before), after, travel)) {
                    Some(slide) => write(&[SLIDE + slide]),
                    None => {
                        let [row, col] =
                            [after.at.row, after.at.col].map(|place| (place + 1) as u64);
                        write(&[
                            PUT,
                            row,
                            col,
                            after.direction.map_or(NO_DIRECTION, |way| way as u64),
                            travel as u64,
                        ]);
                    }
                }
            }
        }
    }
    stream
}

fn slide(before: Pose, after: Pose, travel: Travel) -> Option<u64> {
    let (direction, (down, right)) =
        (before.direction?, (after.at.row - before.at.row, after.at.col - before.at.col));
    let (along, across) = match direction {
        Direction::Up | Direction::Down => (down, right),
        Direction::Left | Direction::Right => (right, down),
        _ => return None,
    };
    let turns =
        [direction, direction.reversed()].iter().position(|&way| Some(way) == after.direction)?;
    (across == 0 && travel != Travel::Jump)
        .then(|| (zigzag(along) * 2 + turns as u64) * 3 + travel as u64)
}

fn zigzag(number: i32) -> u64 {
    u64::from(number.unsigned_abs()) * 2 - u64::from(number < 0)
}

fn push(stream: &mut String, mut number: u64) {
    // From `#` on, passing over the two that a script or a JSON string would need escaped.
    let letter =
        |digit: u64| (35 + digit + u64::from(digit >= 25) + u64::from(digit >= 56)) as u8 as char;
    while number >= BASE {
        stream.push(letter(BASE + number % BASE));
        number /= BASE;
    }
    stream.push(letter(number));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::replay::tests::toy;

    /// The page's own tests unpack the same string.
    #[test]
    fn eight_directions_are_packed_as_the_script_expects() {
        let replay = toy::compass(false).replay;
        let expected = include_str!("../../../web/test/compass.txt").trim_end();
        assert_eq!(encode(&replay.stage, &replay.right), expected);
    }
}
