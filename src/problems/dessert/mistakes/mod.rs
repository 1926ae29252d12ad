//! Known misreadings: what people are told about each. [`misread`] has the rules that they follow.

mod misread;

use super::case::Town;
use super::generate::{drawn_from, varied};
use super::rules::Rules;
use crate::base::{Lesson, Text};
use crate::puzzle::{Mistake, Slowdown};

pub(super) const MISTAKES: &[Mistake<dyn Rules>] = &[
    Mistake::new(
        "zero_without_a_tour",
        &misread::WithoutATour(0),
        Text::new("With no tour, the output is 0.", "가능한 투어가 없을 때 0을 출력합니다."),
        Text::new(
            "Start the best at -1, and let only a tour of at least four cafes raise it.",
            "최댓값을 -1로 두고 시작해서, 카페가 네 곳 이상인 투어를 완성했을 때만 갱신하세요.",
        ),
    ),
    Mistake::new(
        "back_before_first_step",
        &misread::WithoutATour(1),
        Text::new(
            "A tour counts as back at its start before it has made a step, so one cafe alone is a tour.",
            "한 걸음도 가기 전에 출발점으로 돌아왔다고 판단해서, 카페 한 곳도 투어로 셉니다.",
        ),
        Text::new(
            "Close a tour only when a step on its fourth side enters the start.",
            "네 번째 변을 따라 움직여 출발점에 들어올 때만 투어를 끝내세요.",
        ),
    ),
    Mistake::new(
        "line_counts_as_tour",
        &misread::LineIsATour,
        Text::new(
            "A step out and straight back counts as a tour.",
            "한 칸 갔다가 그대로 되돌아오는 것도 투어로 셉니다.",
        ),
        Text::new(
            "Make at least one step in each of the four directions.",
            "네 방향 모두 한 걸음 이상 가야 합니다.",
        ),
    ),
    Mistake::new(
        "any_loop_counts_as_tour",
        &misread::AnyLoopIsATour,
        Text::new(
            "Any closed diagonal path counts as a tour, not only a rectangle.",
            "직사각형이 아니어도 대각선으로 돌아오기만 하면 투어로 셉니다.",
        ),
        Text::new(
            "Fix one order of the four directions. At each step go straight on or turn to the next, three turns in all.",
            "네 방향의 순서를 정해 두고, 매번 직진하거나 다음 방향으로만 꺾으세요. 꺾는 것은 모두 세 번입니다.",
        ),
    ),
    Mistake::new(
        "squares_only",
        &misread::SquaresOnly,
        Text::new(
            "Only tours with four equal sides are tried.",
            "네 변의 길이가 같은 투어만 시도합니다.",
        ),
        Text::new("Choose the two side lengths separately.", "두 변의 길이를 따로 정하세요."),
    ),
    Mistake::new(
        "first_tour_per_corner",
        &misread::FirstTourPerCorner,
        Text::new(
            "From each start only the first tour that closes is found.",
            "출발점마다 처음 완성한 투어 하나만 찾습니다.",
        ),
        Text::new(
            "Unmark the last cafe before you return from a closed tour: every other tour from that start needs it.",
            "투어를 완성하고 반환하기 전에 마지막 카페의 방문 표시를 지우세요. 같은 출발점의 다른 투어도 모두 그 카페를 지납니다.",
        ),
    ),
    Mistake::new(
        "start_dessert_not_marked",
        &misread::StartNotEaten,
        Text::new(
            "The start's dessert is not marked as eaten, so it can come again.",
            "출발한 카페의 디저트를 먹은 것으로 표시하지 않아서 같은 종류를 또 먹습니다.",
        ),
        Text::new(
            "Mark the start's kind before the first step.",
            "첫걸음을 떼기 전에 출발한 카페의 디저트를 표시하세요.",
        ),
    ),
    Mistake::new(
        "last_side_not_marked",
        &misread::LastSideNotEaten,
        Text::new(
            "The desserts on the last side are not compared with each other.",
            "마지막 변에 있는 디저트끼리는 겹치는지 확인하지 않습니다.",
        ),
        Text::new(
            "Mark each dessert as eaten on all four sides.",
            "네 변 모두에서 먹은 디저트를 표시하세요.",
        ),
    ),
    Mistake::new(
        "kinds_summed",
        &misread::KindsSummed,
        Text::new("The kinds' numbers are added up.", "디저트 번호를 모두 더합니다."),
        Text::new(
            "The answer is the number of cafes on the tour.",
            "답은 투어에서 들른 카페의 수입니다.",
        ),
    ),
    Mistake::new(
        "table_too_short_for_100",
        &misread::TableTooShort,
        Text::new(
            "The table of eaten desserts has no place for kind 100.",
            "먹은 디저트를 표시하는 배열에 100번 자리가 없습니다.",
        ),
        Text::new(
            "Kinds are 1 to 100, so the table needs 101 places.",
            "종류가 1부터 100까지이므로 배열 크기는 101이어야 합니다.",
        ),
    ),
    Mistake::new(
        "best_not_reset",
        &misread::BestNotReset,
        Text::new(
            "The best tour of an earlier case is kept.",
            "앞 케이스의 최댓값이 그대로 남아 있습니다.",
        ),
        Text::new(
            "Set the best to -1 at the start of each case.",
            "케이스마다 최댓값을 -1로 초기화하세요.",
        ),
    ),
];

pub(super) const SLOWDOWNS: &[Slowdown<Town>] = &[Slowdown {
    lesson: Lesson {
        id: "turns_in_any_order",
        message: Text::new(
            "The search branches in every direction at each step, and so follows paths that can never be rectangles.",
            "매 걸음 모든 방향으로 뻗어 나가서, 직사각형이 될 수 없는 길까지 탐색합니다.",
        ),
        fix: Text::new(
            "Start at the top corner and go round one way: at each step, only straight on or the next turn.",
            "맨 위 꼭짓점에서 출발해 한쪽으로만 도세요. 매번 직진과 다음 방향, 두 가지만 보면 됩니다.",
        ),
    },
    pair: |rng| [drawn_from(rng, 10, 4), varied(rng, 10)],
    contrast: [
        Text::new("on 10 × 10 cafes with four kinds", "10 × 10에 디저트가 네 종류일 때"),
        Text::new("on 10 × 10 cafes with hardly a repeat", "10 × 10에 겹치는 종류가 거의 없을 때"),
    ],
}];
