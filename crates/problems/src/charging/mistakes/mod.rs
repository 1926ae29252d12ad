//! Known mistakes, by the step that they get wrong.

mod choosing;
mod covering;
mod sharing;
mod walking;

use kit::puzzle::Mistake;

use super::rules::Rules;

pub(super) const MISTAKES: &[Mistake<dyn Rules>] = &[
    covering::X_READ_AS_ROW,
    walking::FIRST_MOMENT_SKIPPED,
    walking::LAST_MOMENT_SKIPPED,
    walking::STAY_IS_A_STEP,
    walking::STAY_IS_A_STEP_UP,
    covering::RANGE_EDGE_LEFT_OUT,
    covering::RANGE_IS_A_SQUARE,
    covering::RANGE_IS_A_PLUS,
    sharing::CHARGERS_KNOWN_BY_POWER,
    sharing::SHARED_CHARGER_PAYS_TWICE,
    sharing::SHARED_ON_ONE_SQUARE_ONLY,
    choosing::NOBODY_GIVES_WAY,
    choosing::A_NEVER_GIVES_WAY,
    choosing::B_NEVER_GIVES_WAY,
    choosing::FIRST_CHARGER_TAKEN,
    choosing::LONE_WALKER_IGNORED,
    choosing::ONLY_B_IN_RANGE_CRASHES,
    sharing::USERS_NEVER_RESET,
];
