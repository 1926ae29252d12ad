//! Mistakes in finding the run of a column.

use std::ops::Range;

use kit::Text;
use kit::puzzle::Mistake;

use super::super::case::Film;
use super::super::rules::{AsStated, Rules};

pub const RUN_TESTED_FROM_SECOND_ROW: Mistake<dyn Rules> = Mistake::new(
    "run_tested_from_second_row",
    &RunTestedFromSecondRow,
    Text::new(
        "A run's length is compared with K only from the second row on, so with K = 1 a column of one value fails.",
        "연속 길이를 둘째 행부터만 K와 비교해서, K = 1일 때 값이 모두 같은 열을 불합격으로 봅니다.",
    ),
    Text::new(
        "Test `length >= K`, from the first row on. With K = 1 the answer is always 0.",
        "첫 행부터 `길이 >= K`로 검사하세요. K = 1이면 답은 항상 0입니다.",
    ),
);

/// The length is compared with K from the second row on, so a run of one is seen only at a change.
struct RunTestedFromSecondRow;

impl Rules for RunTestedFromSecondRow {
    fn dose_counts(&self, film: &Film) -> Vec<usize> {
        (0..film.run).collect()
    }

    fn find_run(&self, column: &[u8], run: usize) -> Option<Range<usize>> {
        if run > 1 {
            return AsStated.find_run(column, run);
        }
        let row = (1..column.len()).find(|&row| column[row] != column[row - 1])?;
        Some(row..row + 1)
    }
}

pub const RUN_OF_ONE_NEVER_FOUND: Mistake<dyn Rules> = Mistake::new(
    "run_of_one_never_found",
    &RunOfOneNeverFound,
    Text::new(
        "With K = 1 the untouched film is never seen to pass.",
        "K = 1이면 약품 없이도 통과인데, 이 경우를 놓칩니다.",
    ),
    Text::new(
        "A single cell is already a run of 1: test the length before comparing neighbours, or answer 0 when K = 1.",
        "한 칸만 있어도 연속 길이는 1입니다. 이웃과 비교하기 전에 길이를 검사하거나, K = 1이면 바로 0을 출력하세요.",
    ),
);

struct RunOfOneNeverFound;

impl Rules for RunOfOneNeverFound {
    fn dose_counts(&self, film: &Film) -> Vec<usize> {
        (0..=film.run).collect()
    }

    fn find_run(&self, column: &[u8], run: usize) -> Option<Range<usize>> {
        AsStated.find_run(column, run).filter(|_| run > 1)
    }
}

pub const BOTTOM_RUN_MISSED: Mistake<dyn Rules> = Mistake::new(
    "bottom_run_missed",
    &BottomRunMissed,
    Text::new(
        "A run that needs the bottom row is not seen.",
        "맨 아래 행까지 가야 K개가 되는 연속 구간을 놓칩니다.",
    ),
    Text::new(
        "Test the length after counting each row, the last one too. A run can start as low as row D - K, counted from 0.",
        "마지막 행까지, 한 행을 센 직후에 길이를 검사하세요. 연속 구간은 0부터 세어 D - K행에서도 시작할 수 있습니다.",
    ),
);

struct BottomRunMissed;

impl Rules for BottomRunMissed {
    fn dose_counts(&self, film: &Film) -> Vec<usize> {
        (0..=film.run).collect()
    }

    fn find_run(&self, column: &[u8], run: usize) -> Option<Range<usize>> {
        AsStated.find_run(&column[..column.len() - 1], run)
    }
}
