//! A legal walk, and how it is read and written.

use kit::input::{Error, ErrorKind, Field, Format, Reader, write_line};
use kit::{Heading, Spot, Text, text};

pub(super) const SIDE: usize = 10;
pub(super) const STARTS: [Spot; 2] = [Spot::at(0, 0), Spot::at(SIDE - 1, SIDE - 1)];
pub(super) const WALKERS: [char; 2] = ['A', 'B'];
/// By their numbers in the input.
pub(super) const MOVES: [Option<Heading>; 5] =
    [None, Some(Heading::Up), Some(Heading::Right), Some(Heading::Down), Some(Heading::Left)];

pub(super) const SECONDS: Field =
    Field::new("the time M", "이동 시간 M", 1..=100_000).exam(20..=100);
pub(super) const CHARGERS: Field =
    Field::new("the charger count A", "충전기 수 A", 0..=100).exam(1..=8);
pub(super) const RANGE: Field = Field::new("the range C", "충전 범위 C", 0..=18).exam(1..=4);
pub(super) const POWER: Field = Field::new("the power P", "성능 P", 1..=1_000_000).exam(10..=500);
const MOVE: Field = Field::new("a move", "이동 방향", 0..=4);
const X: Field = Field::new("the column X", "열 좌표 X", 1..=SIDE as i64);
const Y: Field = Field::new("the row Y", "행 좌표 Y", 1..=SIDE as i64);

/// A charger. The input gives its column first, and counts from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Charger {
    /// From 0 to 9.
    pub row: usize,
    /// From 0 to 9.
    pub col: usize,
    /// How many steps away it still covers a walker, from 0 to 18.
    pub range: usize,
    /// What it gives in one moment, from 1 to 1,000,000.
    pub power: u32,
}

/// The moves of two walkers, who start in opposite corners of a 10 × 10 map and stay on it, and the
/// chargers on the map.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Walk {
    /// Each walker's moves, as indices into [`MOVES`].
    pub(super) codes: [Vec<i8>; 2],
    pub(super) chargers: Vec<Charger>,
}

impl Walk {
    pub(super) fn seconds(&self) -> usize {
        self.codes[0].len()
    }

    /// The moves of A and of B in one second, counted from 0.
    pub(super) fn moves_in(&self, second: usize) -> [Option<Heading>; 2] {
        self.codes.each_ref().map(|codes| MOVES[codes[second] as usize])
    }
}

pub(super) fn code(step: Option<Heading>) -> i8 {
    MOVES.iter().take_while(|&&other| other != step).count() as i8
}

/// The index of the first of a walker's moves that leaves the map.
pub(super) fn first_stray(walker: usize, codes: &[i8]) -> Option<usize> {
    let Spot { mut row, mut col } = STARTS[walker];
    // By table, since a branch on a random move is mispredicted.
    codes.iter().position(|&code| {
        row += [0, -1, 0, 1, 0][code as usize];
        col += [0, 0, 1, 0, -1][code as usize];
        (row as u32).max(col as u32) >= SIDE as u32
    })
}

pub(super) fn leaves_map(walker: usize, index: usize) -> Error {
    let (name, second) = (WALKERS[walker], index + 1);
    let message = text!(
        "move {second} takes walker {name} off the map",
        "사용자 {name}가 {second}번째 이동에서 지도 밖으로 나갑니다"
    );
    Error::new(ErrorKind::Inconsistent, message).with_hint(text!(
        "A starts at the top left and B at the bottom right; check that 1 is up, 2 right, 3 down and 4 left",
        "A는 왼쪽 위, B는 오른쪽 아래에서 출발합니다. 1은 위, 2는 오른쪽, 3은 아래, 4는 왼쪽이 맞는지 확인하세요"
    ))
}

fn shared_square(x: i64, y: i64) -> Text {
    text!(
        "in the exam no two chargers share a square, but ({x}, {y}) has one already",
        "시험에서는 충전기의 위치가 서로 다른데 ({x}, {y})에 이미 충전기가 있습니다"
    )
}

impl Format for Walk {
    fn read(reader: &mut Reader<'_>) -> Result<Self, Error> {
        let [seconds, count] =
            reader.line(&[SECONDS, CHARGERS], || Text::new("the line `M A`", "`M A`를 적는 줄"))?;
        let mut walk = Walk { codes: Default::default(), chargers: Vec::new() };
        for (walker, (codes, name)) in walk.codes.iter_mut().zip(WALKERS).enumerate() {
            reader.row(seconds as usize, &MOVE, codes, || {
                text!("the moves of walker {name}", "사용자 {name}의 이동 정보")
            })?;
            if let Some(index) = first_stray(walker, codes) {
                return Err(reader.reject(index, leaves_map(walker, index)));
            }
        }
        for number in 1..=count {
            let what = || text!("charger {number} of {count}", "충전기 {count}개 중 {number}번째");
            let [x, y, range, power] = reader.line(&[X, Y, RANGE, POWER], what)?;
            let (row, col) = (y as usize - 1, x as usize - 1);
            if walk.chargers.iter().any(|other| (other.row, other.col) == (row, col)) {
                reader.breach(0, || shared_square(x, y));
            }
            if power % 2 == 1 {
                reader.breach(3, || {
                    text!(
                        "in the exam the power P is even, but here it is {power}",
                        "시험에서 성능 P는 짝수인데 여기서는 {power}입니다"
                    )
                });
            }
            walk.chargers.push(Charger { row, col, range: range as usize, power: power as u32 });
        }
        Ok(walk)
    }

    fn write(&self, out: &mut String) {
        write_line(out, [self.seconds() as i64, self.chargers.len() as i64]);
        self.codes.iter().for_each(|codes| write_line(out, codes.iter().copied()));
        for &Charger { row, col, range, power } in &self.chargers {
            write_line(out, [col as i64 + 1, row as i64 + 1, range as i64, power.into()]);
        }
    }
}
