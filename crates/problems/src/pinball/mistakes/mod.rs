//! Known mistakes, by the part of a game that they get wrong.

mod left_over;
mod rolling;
mod scoring;
mod starts;
mod wormholes;

use kit::puzzle::Mistake;

use super::rules::Rules;

pub(super) const MISTAKES: &[Mistake<dyn Rules>] = &[
    wormholes::TWIN_IN_LINE,
    wormholes::FIRST_TWIN_STUCK,
    wormholes::SECOND_TWIN_STUCK,
    wormholes::FIRST_TWIN_STUCK_DOUBLED,
    wormholes::FIRST_TWIN_STUCK_DOUBLED_AT_SQUARES,
    wormholes::SECOND_TWIN_STUCK_DOUBLED,
    wormholes::SECOND_TWIN_STUCK_DOUBLED_AT_SQUARES,
    wormholes::TWIN_IN_LINE_ENDLESS,
    wormholes::TWIN_IN_LINE_CRASHES,
    wormholes::ROW_OVERWRITTEN,
    wormholes::ROW_OVERWRITTEN_COUNTING_FROM_1,
    wormholes::STUCK_AT_WORMHOLE,
    wormholes::WORMHOLE_10_IGNORED,
    scoring::WORMHOLE_SCORES,
    scoring::WALL_SCORES_NOTHING,
    rolling::EDGE_CELL_MISSED,
    rolling::EDGE_CELL_AND_START_MISSED,
    rolling::NEVER_STOPS_AT_START,
    rolling::START_NEEDS_FIRST_HEADING,
    starts::WALL_FACING_STARTS_SKIPPED,
    starts::VISITED,
    starts::VISITED_CLOCKWISE,
    starts::VISITED_CLOCKWISE_FROM_RIGHT,
    starts::VISITED_SIDEWAYS_FIRST,
    starts::SCORES_CACHED,
    starts::ONLY_UP,
    starts::ONLY_DOWN,
    starts::ONLY_LEFT,
    starts::ONLY_RIGHT,
    left_over::BLACK_HOLE_LEFT_OVER,
    left_over::WORMHOLES_LEFT_OVER,
    left_over::BEST_SCORE_LEFT_OVER,
];
