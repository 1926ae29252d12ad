//! Known misreadings: what people are told about each. [`misread`] has the rules that they follow.

mod misread;

use super::case::{Film, MOST_COLS, MOST_ROWS};
use super::generate::noise;
use super::rules::Rules;
use crate::base::{Lesson, Text};
use crate::puzzle::{Mistake, Slowdown};

pub(super) const MISTAKES: &[Mistake<dyn Rules>] = &[
    Mistake::new(
        "run_tested_from_second_row",
        &misread::RunTestedFromSecondRow,
        Text::new(
            "A run's length is compared with K only from the second row on, so with K = 1 a column of one value fails.",
            "연속 길이를 둘째 행부터만 K와 비교해서, K = 1일 때 값이 모두 같은 열을 불합격으로 봅니다.",
        ),
        Text::new(
            "Test `length >= K`, from the first row on. With K = 1 the answer is always 0.",
            "첫 행부터 `길이 >= K`로 검사하세요. K = 1이면 답은 항상 0입니다.",
        ),
    ),
    Mistake::new(
        "run_of_one_never_found",
        &misread::RunOfOneNeverFound,
        Text::new(
            "With K = 1 the untouched film is never seen to pass.",
            "K = 1일 때 약품 없이 통과한다는 것을 알아채지 못합니다.",
        ),
        Text::new(
            "A single cell is already a run of 1: test the length before comparing neighbours, or answer 0 when K = 1.",
            "칸 하나도 길이 1인 연속입니다. 이웃과 비교하기 전에 길이를 검사하거나, K = 1이면 바로 0을 출력하세요.",
        ),
    ),
    Mistake::new(
        "bottom_run_missed",
        &misread::BottomRunMissed,
        Text::new(
            "A run that needs the bottom row is not seen.",
            "맨 아래 행까지 가야 K개가 되는 연속을 놓칩니다.",
        ),
        Text::new(
            "Test the length after counting each row, the last one too. A run can start as low as row D - K, counted from 0.",
            "마지막 행까지, 한 행을 센 직후에 길이를 검사하세요. 연속은 0부터 세어 D - K행에서도 시작할 수 있습니다.",
        ),
    ),
    Mistake::new(
        "untouched_film_not_tested",
        &misread::UntouchedNotTested,
        Text::new(
            "The film is never tested before the first dose.",
            "약품을 넣기 전의 필름을 검사하지 않습니다.",
        ),
        Text::new(
            "Test the film as it is first, and answer 0 if it passes.",
            "먼저 그대로 검사해서 통과하면 0을 출력하세요.",
        ),
    ),
    Mistake::new(
        "all_but_one_row_never_tried",
        &misread::AllButOneRowSkipped,
        Text::new(
            "Exactly D - 1 doses are never tried.",
            "정확히 D - 1번 넣는 경우를 시도하지 않습니다.",
        ),
        Text::new(
            "Check the bound of the loop over dose counts: every count from 0 to K can be the answer.",
            "투입 횟수 반복문의 범위를 확인하세요. 0부터 K까지 모두 답이 될 수 있습니다.",
        ),
    ),
    Mistake::new(
        "one_value_for_all_doses",
        &misread::OneValueForAll,
        Text::new(
            "All the doses of one try have the same value.",
            "한 번의 시도에서 모든 행에 같은 약품만 넣습니다.",
        ),
        Text::new(
            "Choose 0 or 1 for each dosed row separately: some films need both.",
            "약품은 행마다 따로 고르세요. A와 B를 섞어야 최소가 되는 필름이 있습니다.",
        ),
    ),
    Mistake::new(
        "dosed_rows_must_touch",
        &misread::DosedRowsTouch,
        Text::new(
            "Only rows that touch each other are dosed together.",
            "서로 붙어 있는 행에만 약품을 넣어 봅니다.",
        ),
        Text::new(
            "Try every set of rows, with gaps too.",
            "떨어져 있는 행을 포함해 모든 행 조합을 시도하세요.",
        ),
    ),
    Mistake::new(
        "bottom_row_never_dosed",
        &misread::BottomRowNeverDosed,
        Text::new(
            "A dose on the bottom row is never tested.",
            "맨 아래 행에 약품을 넣은 경우를 검사하지 않습니다.",
        ),
        Text::new(
            "In the recursion, test the film before returning at row D.",
            "재귀에서 D행에 도달해 돌아가기 전에 필름을 먼저 검사하세요.",
        ),
    ),
    Mistake::new(
        "memset_writes_no_ones",
        &misread::MemsetOne,
        Text::new(
            "A row dosed with 1 does not equal the film's own 1s, as happens when `memset` fills an `int` row.",
            "1을 넣은 행이 필름에 원래 있던 1과 다른 값이 됩니다. `int` 배열을 `memset`으로 채우면 이렇게 됩니다.",
        ),
        Text::new(
            "`memset(row, 1, ...)` stores 0x01010101 in each `int`. Use `std::fill` or a loop.",
            "`memset(row, 1, ...)`은 `int`마다 0x01010101을 넣습니다. `std::fill`이나 반복문을 쓰세요.",
        ),
    ),
    Mistake::new(
        "dose_stops_partway",
        &misread::DoseStopsPartway,
        Text::new(
            "The search goes on while a row is only partly overwritten.",
            "한 행을 일부만 바꾼 상태에서 탐색을 이어 갑니다.",
        ),
        Text::new(
            "Move the recursive call out of the loop that fills the row.",
            "재귀 호출을 행을 채우는 반복문 밖으로 빼세요.",
        ),
    ),
    Mistake::new(
        "doses_left_behind",
        &misread::DosesLeftBehind,
        Text::new(
            "After a success the search returns without restoring the film, so later tries get doses for free.",
            "통과한 뒤 필름을 되돌리지 않고 반환해서, 이후의 시도에 세지 않은 약품이 남습니다.",
        ),
        Text::new(
            "Restore the row on every way out of the function, early returns included.",
            "중간에 `return`하는 경우를 포함해, 함수를 나가는 모든 길에서 행을 복원하세요.",
        ),
    ),
];

pub(super) const SLOWDOWNS: &[Slowdown<Film>] = &[Slowdown {
    lesson: Lesson {
        id: "search_not_pruned",
        message: Text::new(
            "All 3^D ways to dose the rows are tried, even after a small answer is known.",
            "작은 답을 이미 찾은 뒤에도 3^D가지 경우를 모두 시도합니다.",
        ),
        fix: Text::new(
            "Start with K as the best, and leave a branch once it has as many doses as the best.",
            "최솟값을 K로 두고 시작해서, 투입 횟수가 최솟값에 이르면 그 가지를 버리세요.",
        ),
    },
    pair: |rng| [6, MOST_ROWS].map(|rows| noise(rng, rows, MOST_COLS, 3)),
    contrast: [
        Text::new("with 6 rows and K = 3", "행이 6개이고 K = 3일 때"),
        Text::new("with 13 rows and K = 3", "행이 13개이고 K = 3일 때"),
    ],
}];
