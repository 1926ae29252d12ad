//! Known misreadings: what people are told about each. [`misread`] has the rules that they follow.

mod misread;

use super::rules::Rules;
use crate::base::Heading::{Down, Left, Right, Up};
use crate::base::{Outcome, Text};
use crate::puzzle::Mistake;

const EVERY_GAME: Text = Text::new(
    "Play every empty cell and heading in full: where a game ends depends on its start, so none can stand in for another.",
    "모든 빈칸과 방향에서 끝까지 굴려 보세요. 게임이 끝나는 곳은 출발점에 따라 달라서 다른 게임의 결과를 빌려 쓸 수 없습니다.",
);
const STOP_AT_START: Text = Text::new(
    "End the game whenever the ball enters its start cell, from any side.",
    "어느 방향에서든 공이 출발 칸에 들어오면 게임을 끝내세요.",
);

const TWIN_IN_LINE: Mistake<dyn Rules> = Mistake::new(
    "twin_in_other_row_and_column",
    &misread::TwinInOtherRowAndColumn,
    Text::new(
        "A wormhole's twin is looked for in another row and another column, so twins in one line are missed.",
        "웜홀의 짝을 행도 다르고 열도 다른 칸에서만 찾아서, 같은 줄에 있는 짝을 놓칩니다.",
    ),
    Text::new(
        "The twin is any other cell with that number: test `r != row || c != col`, not `&&`.",
        "짝은 번호가 같은 다른 칸입니다. 조건을 `&&`가 아니라 `r != row || c != col`로 쓰세요.",
    ),
);

const ROW_OVERWRITTEN: Mistake<dyn Rules> = Mistake::new(
    "row_overwritten_before_twin_column",
    &misread::RowOverwritten { unset: 0 },
    Text::new(
        "At a wormhole the row is overwritten first, so the twin's column is looked up in the wrong cell.",
        "웜홀에서 행을 먼저 바꿔 버려서, 짝의 열을 엉뚱한 칸에서 찾습니다.",
    ),
    Text::new(
        "Read both of the twin's coordinates before you assign either.",
        "짝의 행과 열을 둘 다 읽어 둔 다음에 대입하세요.",
    ),
);

const EDGE_CELL: Mistake<dyn Rules> = Mistake::new(
    "edge_cell_not_met_again",
    &misread::EdgeCellNotMetAgain { misses_start: false },
    Text::new(
        "After a bounce off the wall, a block or wormhole beside it is not met again.",
        "벽에 튕긴 뒤, 벽에 붙은 블록이나 웜홀을 다시 만나지 않고 지나칩니다.",
    ),
    Text::new(
        "Surround the board with block 5, so that the ball steps into the wall and then enters the edge cell again.",
        "보드 둘레를 5번 블록으로 감싸세요. 그러면 공이 벽 칸에 들어갔다가 가장자리 칸을 다시 밟습니다.",
    ),
);

const VISITED_STARTS: Mistake<dyn Rules> = Mistake::new(
    "visited_starts_skipped",
    &misread::VisitedStartsSkipped([Up, Down, Left, Right]),
    Text::new(
        "A start is skipped if an earlier game has passed through it with that heading.",
        "앞선 게임이 같은 방향으로 지나간 칸에서는 출발하지 않습니다.",
    ),
    EVERY_GAME,
);

const ONE_HEADING: Mistake<dyn Rules> = Mistake::new(
    "only_one_heading",
    &misread::OnlyHeading(Up),
    Text::new(
        "Only one of the four headings counts towards the answer.",
        "네 방향 중 한 방향으로 출발한 게임만 답에 반영합니다.",
    ),
    Text::new(
        "Update the best score inside the loop over the four headings, not after it.",
        "최댓값 갱신을 네 방향 반복문 밖이 아니라 안에서 하세요.",
    ),
);

pub(super) const MISTAKES: &[Mistake<dyn Rules>] = &[
    TWIN_IN_LINE,
    TWIN_IN_LINE.or(&misread::TwinInLineOneWay { stuck: 0 }),
    TWIN_IN_LINE.or(&misread::TwinInLineOneWay { stuck: 1 }),
    TWIN_IN_LINE.or(&misread::Doubling {
        rules: &misread::TwinInLineOneWay { stuck: 0 },
        at_triangles: true,
    }),
    TWIN_IN_LINE.or(&misread::Doubling {
        rules: &misread::TwinInLineOneWay { stuck: 0 },
        at_triangles: false,
    }),
    TWIN_IN_LINE.or(&misread::Doubling {
        rules: &misread::TwinInLineOneWay { stuck: 1 },
        at_triangles: true,
    }),
    TWIN_IN_LINE.or(&misread::Doubling {
        rules: &misread::TwinInLineOneWay { stuck: 1 },
        at_triangles: false,
    }),
    TWIN_IN_LINE.or(&misread::Fatal { outcome: Outcome::Endless, at: misread::shares_a_line }),
    TWIN_IN_LINE.or(&misread::Fatal { outcome: Outcome::Crash, at: misread::shares_a_line }),
    ROW_OVERWRITTEN,
    ROW_OVERWRITTEN.or(&misread::RowOverwritten { unset: -1 }),
    Mistake::new(
        "stuck_at_wormhole",
        &misread::Fatal { outcome: Outcome::Endless, at: |_, _| true },
        Text::new(
            "The ball gets stuck at a wormhole, and the game never ends.",
            "공이 웜홀에서 빠져나오지 못해 게임이 끝나지 않습니다.",
        ),
        Text::new(
            "After a jump, step out of the twin before looking at a cell again, and let a pair be used any number of times.",
            "순간 이동한 뒤에는 칸을 다시 검사하기 전에 한 칸 나아가세요. 같은 웜홀은 몇 번이든 다시 지날 수 있어야 합니다.",
        ),
    ),
    Mistake::new(
        "wormhole_10_ignored",
        &misread::Wormhole10Ignored,
        Text::new("The ball rolls through wormhole 10.", "10번 웜홀을 그냥 지나칩니다."),
        Text::new(
            "Wormholes are 6 to 10, both included: check the bound and the table's size.",
            "웜홀은 6번부터 10번까지입니다. 범위 조건과 배열 크기를 확인하세요.",
        ),
    ),
    Mistake::new(
        "wormhole_scores",
        &misread::WormholeScores,
        Text::new(
            "Passing through a wormhole scores a point.",
            "웜홀을 지날 때도 점수를 올립니다.",
        ),
        Text::new(
            "Score only hits on blocks and on the wall.",
            "블록과 벽에 부딪힐 때만 점수를 올리세요.",
        ),
    ),
    Mistake::new(
        "wall_scores_nothing",
        &misread::WallScoresNothing,
        Text::new("A hit on the wall scores nothing.", "벽에 부딪힐 때 점수를 올리지 않습니다."),
        Text::new("The wall scores 1, like a block.", "벽도 블록처럼 1점입니다."),
    ),
    EDGE_CELL,
    EDGE_CELL.or(&misread::EdgeCellNotMetAgain { misses_start: true }),
    Mistake::new(
        "never_stops_at_start",
        &misread::NeverStopsAtStart,
        Text::new(
            "The game does not end when the ball returns to its start.",
            "공이 출발 칸으로 돌아와도 게임이 끝나지 않습니다.",
        ),
        STOP_AT_START,
    ),
    Mistake::new(
        "start_needs_first_heading",
        &misread::StartNeedsFirstHeading,
        Text::new(
            "The game ends at the start only when the ball has its first heading again.",
            "출발 칸에 처음과 같은 방향으로 들어올 때만 게임을 끝냅니다.",
        ),
        STOP_AT_START,
    ),
    Mistake::new(
        "wall_facing_starts_skipped",
        &misread::WallFacingStartsSkipped,
        Text::new(
            "Starts that face an adjacent wall are skipped.",
            "바로 앞이 벽인 방향으로는 출발하지 않습니다.",
        ),
        Text::new(
            "Play them too: the ball hits the wall, comes back and scores 1.",
            "그 방향으로도 출발하세요. 벽에 맞고 돌아와서 1점입니다.",
        ),
    ),
    VISITED_STARTS,
    VISITED_STARTS.or(&misread::VisitedStartsSkipped([Up, Right, Down, Left])),
    VISITED_STARTS.or(&misread::VisitedStartsSkipped([Right, Down, Left, Up])),
    VISITED_STARTS.or(&misread::VisitedStartsSkipped([Right, Left, Down, Up])),
    Mistake::new(
        "scores_cached_across_games",
        &misread::ScoresCached,
        Text::new(
            "A game that reaches an earlier game's start adds that game's score instead of going on.",
            "앞선 게임의 출발점에 닿으면 계속 굴리지 않고 저장해 둔 그 게임의 점수를 더합니다.",
        ),
        EVERY_GAME,
    ),
    ONE_HEADING,
    ONE_HEADING.or(&misread::OnlyHeading(Down)),
    ONE_HEADING.or(&misread::OnlyHeading(Left)),
    ONE_HEADING.or(&misread::OnlyHeading(Right)),
    Mistake::new(
        "black_hole_left_over",
        &misread::BlackHoleLeftOver,
        Text::new(
            "State is left over between cases: a -1 of an earlier, larger board is read where the wall should be.",
            "앞 케이스의 상태가 남아 있습니다. 벽이어야 할 자리에서 이전의 더 큰 보드에 있던 -1을 읽습니다.",
        ),
        Text::new(
            "Test the bounds before you read the cell, or clear the whole array for each case.",
            "칸을 읽기 전에 범위부터 검사하거나, 케이스마다 배열 전체를 초기화하세요.",
        ),
    ),
    Mistake::new(
        "wormholes_left_over",
        &misread::WormholesLeftOver,
        Text::new(
            "State is left over between cases: the wormhole table still holds an earlier board's cells.",
            "앞 케이스의 상태가 남아 있습니다. 웜홀 표에 이전 보드의 좌표가 그대로 있습니다.",
        ),
        Text::new(
            "Clear the wormhole table at the start of each case.",
            "케이스를 시작할 때마다 웜홀 표를 비우세요.",
        ),
    ),
    Mistake::new(
        "best_score_left_over",
        &misread::BestScoreLeftOver,
        Text::new(
            "State is left over between cases: the best score of an earlier board is kept.",
            "앞 케이스의 상태가 남아 있습니다. 이전 보드의 최고 점수가 그대로 이어집니다.",
        ),
        Text::new(
            "Set the best score to 0 at the start of each case.",
            "케이스를 시작할 때마다 최고 점수를 0으로 되돌리세요.",
        ),
    ),
];
