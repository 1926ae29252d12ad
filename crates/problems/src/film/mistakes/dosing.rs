//! Mistakes in overwriting a row, and in restoring it.

use kit::Text;
use kit::puzzle::Mistake;

use super::super::case::Film;
use super::super::rules::{Attempt, Rules};

pub const MEMSET_WRITES_NO_ONES: Mistake<dyn Rules> = Mistake::new(
    "memset_writes_no_ones",
    &MemsetOne,
    Text::new(
        "A row dosed with 1 does not equal the film's own 1s, as happens when `memset` fills an `int` row.",
        "1을 넣은 행이 필름에 원래 있던 1과 다른 값이 됩니다. `int` 배열을 `memset`으로 채우면 이렇게 됩니다.",
    ),
    Text::new(
        "`memset(row, 1, ...)` stores 0x01010101 in each `int`. Use `std::fill` or a loop.",
        "`memset(row, 1, ...)`은 `int`마다 0x01010101을 넣습니다. `std::fill`이나 반복문을 쓰세요.",
    ),
);

/// 2 stands for 0x01010101, which equals neither bit.
struct MemsetOne;

impl Rules for MemsetOne {
    fn fills(&self, row: &[u8]) -> Vec<Vec<u8>> {
        vec![vec![0; row.len()], vec![2; row.len()]]
    }
}

pub const DOSE_STOPS_PARTWAY: Mistake<dyn Rules> = Mistake::new(
    "dose_stops_partway",
    &DoseStopsPartway,
    Text::new(
        "The search goes on while a row is only partly overwritten.",
        "한 행을 일부만 바꾼 상태에서 탐색을 이어 갑니다.",
    ),
    Text::new(
        "Move the recursive call out of the loop that fills the row.",
        "재귀 호출을 행을 채우는 반복문 밖으로 빼세요.",
    ),
);

/// The search goes on from inside the loop that writes the 0s, and then from the one for the 1s.
struct DoseStopsPartway;

impl Rules for DoseStopsPartway {
    fn fills(&self, row: &[u8]) -> Vec<Vec<u8>> {
        let (mut bits, mut fills) = (row.to_vec(), Vec::new());
        for (value, col) in
            [0, 1].into_iter().flat_map(|value| (0..row.len()).map(move |col| (value, col)))
        {
            bits[col] = value;
            fills.push(bits.clone());
        }
        fills.dedup();
        fills
    }
}

pub const DOSES_LEFT_BEHIND: Mistake<dyn Rules> = Mistake::new(
    "doses_left_behind",
    &DosesLeftBehind,
    Text::new(
        "After a success the search returns without restoring the film, so later tries get doses for free.",
        "통과한 뒤 필름을 되돌리지 않고 반환해서, 횟수에 세지 않은 약품이 다음 시도에도 남아 있습니다.",
    ),
    Text::new(
        "Restore the row on every way out of the function, early returns included.",
        "중간에 `return`하는 경우를 포함해, 함수에서 나가기 전에는 항상 행을 원래대로 되돌리세요.",
    ),
);

/// A depth-first search on one shared film, which returns on a success before it restores the film.
struct DosesLeftBehind;

impl Rules for DosesLeftBehind {
    fn cure(&self, film: &Film) -> Option<Attempt> {
        let mut shared = Attempt::untouched(film);
        if self.passes(&shared.bits, film.run) {
            return Some(shared);
        }
        let mut best = None;
        self.visit(film, 0, 1, &mut shared, &mut best);
        best
    }
}

impl DosesLeftBehind {
    /// Leaves `row` alone, and then makes it dose number `doses`.
    fn visit(
        &self,
        film: &Film,
        row: usize,
        doses: usize,
        shared: &mut Attempt,
        best: &mut Option<Attempt>,
    ) {
        let is_beaten =
            |best: &Option<Attempt>| best.as_ref().is_some_and(|best| best.doses <= doses);
        if row == film.bits.rows() || doses > film.run || is_beaten(best) {
            return;
        }
        let saved = shared.clone();
        self.visit(film, row + 1, doses, shared, best);
        for value in [0, 1] {
            shared.bits.row_mut(row).fill(value);
            if !shared.dosed_rows.contains(&row) {
                shared.dosed_rows.push(row);
            }
            if !is_beaten(best) && self.passes(&shared.bits, film.run) {
                *best = Some(Attempt { doses, ..shared.clone() });
            }
            if is_beaten(best) {
                return;
            }
            self.visit(film, row + 1, doses + 1, shared, best);
        }
        *shared = saved;
    }
}
