//! Mistakes in which doses the search tries.

use kit::Text;
use kit::puzzle::Mistake;

use super::super::case::Film;
use super::super::rules::{Choice, Rules};

pub const UNTOUCHED_FILM_NOT_TESTED: Mistake<dyn Rules> = Mistake::new(
    "untouched_film_not_tested",
    &UntouchedNotTested,
    Text::new(
        "The film is never tested before the first dose.",
        "약품을 넣기 전의 필름을 검사하지 않습니다.",
    ),
    Text::new(
        "Test the film as it is first, and answer 0 if it passes.",
        "먼저 그대로 검사해서 통과하면 0을 출력하세요.",
    ),
);

struct UntouchedNotTested;

impl Rules for UntouchedNotTested {
    fn dose_counts(&self, film: &Film) -> Vec<usize> {
        (1..=film.bits.rows()).collect()
    }
}

pub const ALL_BUT_ONE_ROW_NEVER_TRIED: Mistake<dyn Rules> = Mistake::new(
    "all_but_one_row_never_tried",
    &AllButOneRowSkipped,
    Text::new(
        "Exactly D - 1 doses are never tried.",
        "정확히 D - 1번 넣는 경우를 시도하지 않습니다.",
    ),
    Text::new(
        "Check the bound of the loop over dose counts: every count from 0 to K can be the answer.",
        "투입 횟수 반복문의 범위를 확인하세요. 0부터 K까지 모두 답이 될 수 있습니다.",
    ),
);

struct AllButOneRowSkipped;

impl Rules for AllButOneRowSkipped {
    fn dose_counts(&self, film: &Film) -> Vec<usize> {
        (0..=film.bits.rows()).filter(|doses| doses + 1 != film.bits.rows()).collect()
    }
}

pub const ONE_VALUE_FOR_ALL_DOSES: Mistake<dyn Rules> = Mistake::new(
    "one_value_for_all_doses",
    &OneValueForAll,
    Text::new(
        "All the doses of one try have the same value.",
        "한 번의 시도에서 모든 행에 같은 약품만 넣습니다.",
    ),
    Text::new(
        "Choose 0 or 1 for each dosed row separately: some films need both.",
        "약품은 행마다 따로 고르세요. A와 B를 섞어야 최소가 되는 필름이 있습니다.",
    ),
);

struct OneValueForAll;

impl Rules for OneValueForAll {
    fn allows(&self, _: &Film, above: Option<Choice>, choice: Choice) -> bool {
        above.is_none_or(|above| above.fill == choice.fill)
    }
}

pub const DOSED_ROWS_MUST_TOUCH: Mistake<dyn Rules> = Mistake::new(
    "dosed_rows_must_touch",
    &DosedRowsTouch,
    Text::new(
        "Only rows that touch each other are dosed together.",
        "서로 붙어 있는 행에만 약품을 넣어 봅니다.",
    ),
    Text::new(
        "Try every set of rows, with gaps too.",
        "떨어져 있는 행을 포함해 모든 행 조합을 시도하세요.",
    ),
);

struct DosedRowsTouch;

impl Rules for DosedRowsTouch {
    fn allows(&self, _: &Film, above: Option<Choice>, choice: Choice) -> bool {
        above.is_none_or(|above| above.row + 1 == choice.row)
    }
}

pub const BOTTOM_ROW_NEVER_DOSED: Mistake<dyn Rules> = Mistake::new(
    "bottom_row_never_dosed",
    &BottomRowNeverDosed,
    Text::new(
        "A dose on the bottom row is never tested.",
        "맨 아래 행에 약품을 넣은 경우를 검사하지 않습니다.",
    ),
    Text::new(
        "In the recursion, test the film before returning at row D.",
        "재귀에서 D행에 도달해 돌아가기 전에 필름을 먼저 검사하세요.",
    ),
);

struct BottomRowNeverDosed;

impl Rules for BottomRowNeverDosed {
    fn allows(&self, film: &Film, _: Option<Choice>, choice: Choice) -> bool {
        choice.row + 1 < film.bits.rows()
    }
}
