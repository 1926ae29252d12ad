//! Erasing from a list while walking it. What goes wrong depends on how the loop is written.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::ops::Range;

use kit::puzzle::Mistake;
use kit::{Outcome, Text};

use super::super::case::Pond;
use super::super::rules::{Rules, Step, Swimmer, Watch, Water};

const DO_NOT_ERASE: Text = Text::new(
    "Do not erase from a list that you are walking: keep each cell's largest shark on a new board, or mark the eaten and drop them afterwards.",
    "순회 중인 리스트에서 지우지 마세요. 칸마다 가장 큰 상어만 새 격자에 남기거나, 먹힌 상어는 표시만 해 두고 나중에 지우세요.",
);

pub const HALF_SURVIVE: Mistake<dyn Rules> = Mistake::new(
    "two_survive_where_three_meet",
    &HalfSurvive,
    Text::new(
        "A cell's sharks are erased in a loop that rereads the shrinking size, so two survive where three meet.",
        "한 칸의 상어를 지우는 반복문이 줄어드는 리스트 길이를 매번 다시 읽어서, 세 마리가 만나면 두 마리가 살아남습니다.",
    ),
    DO_NOT_ERASE,
);

/// `for (i = 1; i < cell.size(); i++) cell.pop_back();` on a sorted cell. The rest of such a program
/// expects one shark to a cell, so only the largest is moved or caught, and the others lie still.
struct HalfSurvive;

impl Rules for HalfSurvive {
    fn fish(&self, pond: &Pond, watch: Watch<'_>) -> Outcome<i64> {
        let (mut water, mut still) = (Water::new(pond), HashSet::new());
        for col in 0..pond.cols() {
            water.angler = col as i32;
            self.catch(&mut water);
            watch(Step::Catch, &water);
            let moved = |&shark: &Swimmer| {
                if still.contains(&shark.id) { shark } else { self.moved(&water, shark) }
            };
            water.sharks = water.sharks.iter().map(moved).collect();
            watch(Step::Swim, &water);
            water.sharks.sort_by_key(|shark| (shark.at, Reverse(shark.size)));
            let cells = || {
                water
                    .sharks
                    .chunk_by(|a, b| a.at == b.at)
                    .map(|cell| &cell[..cell.len().div_ceil(2)])
            };
            still = cells().flat_map(|cell| &cell[1..]).map(|shark| shark.id).collect();
            water.sharks = cells().flatten().copied().collect();
            watch(Step::Eat, &water);
        }
        Outcome::Answer(water.total)
    }
}

pub const NEXT_SKIPPED: Mistake<dyn Rules> = Mistake::new(
    "shark_after_erased_one_skipped",
    &NextSkipped,
    Text::new(
        "Sharks are erased from the list while it is walked, so the one after an erased shark is never looked at.",
        "리스트를 순회하면서 상어를 지워서, 지운 상어 바로 다음 상어를 검사하지 않고 건너뜁니다.",
    ),
    DO_NOT_ERASE,
);

/// `for (i = 0; i < sharks.size(); i++) if (...) sharks.erase(...);`, in the catch and the fight alike.
struct NextSkipped;

impl Rules for NextSkipped {
    fn catch(&self, water: &mut Water) {
        let nearest =
            water.sharks.iter().map(|shark| shark.at).filter(|at| at.col == water.angler).min();
        let mut index = 0;
        while index < water.sharks.len() {
            if Some(water.sharks[index].at) == nearest {
                water.total += i64::from(water.sharks.remove(index).size);
            }
            index += 1;
        }
    }

    fn eat(&self, water: &mut Water) {
        let (sharks, mut taken, mut index) = (&mut water.sharks, HashSet::new(), 0);
        while let Some(&shark) = sharks.get(index) {
            if !taken.insert(shark.at)
                && let Some(rival) = sharks[..index].iter().rposition(|rival| rival.at == shark.at)
            {
                sharks.remove(if sharks[rival].size < shark.size { rival } else { index });
            }
            index += 1;
        }
    }
}

pub const BYSTANDERS_ERASED: Mistake<dyn Rules> = Mistake::new(
    "bystander_erased",
    &BystandersErased,
    Text::new(
        "Sharks are erased from the list while it is walked, so a bystander slides into the loser's index and goes too.",
        "리스트를 순회하면서 상어를 지워서, 지운 자리로 밀려온 상관없는 상어까지 지워집니다.",
    ),
    DO_NOT_ERASE,
);

/// Whatever stands at the loser's index is erased, until the winner slides into it.
struct BystandersErased;

impl Rules for BystandersErased {
    fn eat(&self, water: &mut Water) {
        let (sharks, mut index) = (&mut water.sharks, 0);
        while let Some(&shark) = sharks.get(index) {
            let rivals = (index..sharks.len()).filter(|&other| sharks[other].at == shark.at);
            let winner = rivals.max_by_key(|&other| sharks[other].size).unwrap_or(index);
            sharks.drain(index..winner);
            let id = sharks[index].id;
            sharks.retain(|other| other.at != shark.at || other.id == id);
            index += 1;
        }
    }
}

pub const STALE_INDEX: Mistake<dyn Rules> = Mistake::new(
    "index_stale_after_erase",
    &StaleIndex::InLoops { inner: |_| 0..usize::MAX, keeps_cell: true },
    Text::new(
        "Sharks are erased from the list while indices into it are kept, which then point at other sharks or past the end.",
        "리스트에서 상어를 지운 뒤에도 예전 인덱스를 그대로 써서, 다른 상어나 리스트 밖을 가리킵니다.",
    ),
    DO_NOT_ERASE,
);

pub const STALE_INDEX_OF_EARLIER: Mistake<dyn Rules> =
    STALE_INDEX.or(&StaleIndex::InLoops { inner: |index| 0..index, keeps_cell: false });
pub const STALE_INDEX_OF_LATER: Mistake<dyn Rules> = STALE_INDEX
    .or(&StaleIndex::InLoops { inner: |index| index + 1..usize::MAX, keeps_cell: false });
pub const STALE_INDEX_ON_BOARD: Mistake<dyn Rules> =
    STALE_INDEX.or(&StaleIndex::OnBoard { is_sorted: false });
pub const STALE_INDEX_ON_BOARD_SORTED: Mistake<dyn Rules> =
    STALE_INDEX.or(&StaleIndex::OnBoard { is_sorted: true });

enum StaleIndex {
    /// Each shark is set against others, and neither index allows for an erase.
    InLoops {
        /// The inner loop's range, for an index of the outer one.
        inner: fn(usize) -> Range<usize>,
        /// Whether the outer shark's cell is read once, before the inner loop.
        keeps_cell: bool,
    },
    /// Each cell holds the index of its shark. The list may be sorted by column for the catch.
    OnBoard { is_sorted: bool },
}

impl Rules for StaleIndex {
    fn fish(&self, pond: &Pond, watch: Watch<'_>) -> Outcome<i64> {
        let mut water = Water::new(pond);
        for col in 0..pond.cols() {
            water.angler = col as i32;
            if matches!(self, Self::OnBoard { is_sorted: true }) {
                water.sharks.sort_by_key(|shark| (shark.at.col, shark.at.row));
            }
            self.catch(&mut water);
            watch(Step::Catch, &water);
            self.swim(&mut water);
            watch(Step::Swim, &water);
            let fought = match *self {
                Self::InLoops { inner, keeps_cell } => {
                    fight_in_loops(&mut water.sharks, inner, keeps_cell)
                }
                Self::OnBoard { .. } => fight_on_board(&mut water.sharks),
            };
            if fought.is_none() {
                return Outcome::Crash;
            }
            watch(Step::Eat, &water);
        }
        Outcome::Answer(water.total)
    }
}

/// `None` if it indexes past the end of the list.
fn fight_in_loops(
    sharks: &mut Vec<Swimmer>,
    inner: fn(usize) -> Range<usize>,
    keeps_cell: bool,
) -> Option<()> {
    let mut index = 0;
    while let Some(cell) = sharks.get(index).map(|shark| shark.at) {
        for other in inner(index).filter(|&other| other != index) {
            let Some(&rival) = sharks.get(other) else { break };
            if rival.at == if keeps_cell { cell } else { sharks.get(index)?.at } {
                sharks.remove(if sharks.get(index)?.size > rival.size { other } else { index });
            }
        }
        index += 1;
    }
    Some(())
}

/// `None` if it indexes past the end of the list.
fn fight_on_board(sharks: &mut Vec<Swimmer>) -> Option<()> {
    let (mut board, mut index) = (HashMap::new(), 0);
    while let Some(&shark) = sharks.get(index) {
        match board.get_mut(&shark.at) {
            None => {
                board.insert(shark.at, index);
                index += 1;
            }
            Some(held) => {
                let loses = sharks.get(*held)?.size > shark.size;
                sharks.remove(if loses { index } else { std::mem::replace(held, index) });
            }
        }
    }
    Some(())
}
