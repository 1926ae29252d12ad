//! Known mistakes, by the step that they get wrong.

mod dosing;
mod runs;
mod search;

use kit::puzzle::{Mistake, Slowdown};
use kit::{Lesson, Text};

use super::case::{Film, MOST_COLS, MOST_ROWS};
use super::rules::Rules;
use super::shapes::noise;

pub(super) const MISTAKES: &[Mistake<dyn Rules>] = &[
    runs::RUN_TESTED_FROM_SECOND_ROW,
    runs::RUN_OF_ONE_NEVER_FOUND,
    runs::BOTTOM_RUN_MISSED,
    search::UNTOUCHED_FILM_NOT_TESTED,
    search::ALL_BUT_ONE_ROW_NEVER_TRIED,
    search::ONE_VALUE_FOR_ALL_DOSES,
    search::DOSED_ROWS_MUST_TOUCH,
    search::BOTTOM_ROW_NEVER_DOSED,
    dosing::MEMSET_WRITES_NO_ONES,
    dosing::DOSE_STOPS_PARTWAY,
    dosing::DOSES_LEFT_BEHIND,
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
            "최솟값을 K로 두고 시작해서, 투입 횟수가 최솟값 이상이 되면 가지치기하세요.",
        ),
    },
    pair: |rng| [6, MOST_ROWS].map(|rows| noise(rng, rows, MOST_COLS, 3)),
    contrast: [
        Text::new("with 6 rows and K = 3", "행이 6개이고 K = 3일 때"),
        Text::new("with 13 rows and K = 3", "행이 13개이고 K = 3일 때"),
    ],
}];
