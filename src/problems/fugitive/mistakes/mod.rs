//! Known misreadings: what people are told about each. [`misread`] has the rules that they follow.

mod misread;

use super::case::Tunnels;
use super::generate::CROSSING;
use super::rules::Rules;
use crate::base::Heading::{Down, Left, Right, Up};
use crate::base::{Grid, Lesson, Spot, Text};
use crate::puzzle::{Mistake, Slowdown};

const LAST_HOUR_DROPPED: Mistake<dyn Rules> = Mistake::new(
    "last_hour_dropped",
    &misread::StopsAt(|hours| hours - 1),
    Text::new(
        "The squares first reached at hour L are not counted.",
        "L시간째에 처음 닿는 칸을 세지 않습니다.",
    ),
    Text::new(
        "Count a square when it enters the queue, or count it on leaving before you stop at hour L.",
        "칸을 큐에 넣을 때 세세요. 꺼낼 때 센다면 L시간째의 칸까지 센 다음에 멈춰야 합니다.",
    ),
);

const FIRST_PATH_KEPT: Mistake<dyn Rules> = Mistake::new(
    "first_path_kept",
    &misread::FirstPathKept([Up, Down, Left, Right]),
    Text::new(
        "A depth-first search marks a square reached by a long way, and then refuses the short one.",
        "깊이 우선 탐색이 먼 길로 먼저 닿은 칸을 방문 처리해서, 더 빠른 길로는 들어가지 못합니다.",
    ),
    Text::new(
        "Search breadth first, so that each square is first reached by a shortest way.",
        "너비 우선 탐색을 쓰세요. 그러면 어느 칸이든 가장 빠른 길로 먼저 닿습니다.",
    ),
);

pub(super) const MISTAKES: &[Mistake<dyn Rules>] = &[
    Mistake::new(
        "neighbour_opening_unchecked",
        &misread::NeighbourUnchecked,
        Text::new(
            "The fugitive enters a pipe through a closed side.",
            "다음 칸의 터널이 막혀 있는 쪽으로도 들어갑니다.",
        ),
        Text::new(
            "Also test that the next square is open in the opposite direction.",
            "다음 칸이 반대 방향으로 뚫려 있는지도 검사하세요.",
        ),
    ),
    Mistake::new(
        "own_opening_unchecked",
        &misread::OwnPipeUnchecked,
        Text::new(
            "The fugitive leaves a pipe through a closed side.",
            "지금 있는 터널이 막혀 있는 쪽으로도 나갑니다.",
        ),
        Text::new(
            "Also test that the current square is open in the direction of the step.",
            "지금 칸이 가려는 방향으로 뚫려 있는지도 검사하세요.",
        ),
    ),
    LAST_HOUR_DROPPED,
    LAST_HOUR_DROPPED.or(&misread::StopsAt(|hours| (hours - 1).max(1))),
    Mistake::new(
        "one_hour_too_many",
        &misread::StopsAt(|hours| hours + 1),
        Text::new(
            "The fugitive crosses L links, one too many.",
            "탈주범이 L-1번이 아니라 L번 움직입니다.",
        ),
        Text::new(
            "Getting to the manhole takes hour 1, so he crosses at most L - 1 links.",
            "맨홀에 들어가는 데 첫 한 시간을 쓰므로, 움직이는 것은 L - 1번까지입니다.",
        ),
    ),
    Mistake::new(
        "never_stops_at_hour_1",
        &misread::StopsAt(misread::never_at_hour_1),
        Text::new(
            "With L = 1 the search never stops, and counts every linked square.",
            "L = 1이면 탐색이 멈추지 않아 이어진 칸을 모두 셉니다.",
        ),
        Text::new(
            "Test `hour >= L` before each round, not `==` after it.",
            "한 단계를 마친 뒤에 `==`로 비교하지 말고, 시작하기 전에 `시간 >= L`인지 검사하세요.",
        ),
    ),
    Mistake::new(
        "last_hour_only",
        &misread::LastHourOnly,
        Text::new(
            "Only the squares first reached at hour L are counted.",
            "L시간째에 처음 닿는 칸만 셉니다.",
        ),
        Text::new(
            "He can stay where he is, so count every square reached by hour L.",
            "제자리에 머물 수도 있으므로 L시간째까지 닿은 칸을 모두 세세요.",
        ),
    ),
    Mistake::new(
        "manhole_not_counted",
        &misread::ManholeNotCounted,
        Text::new(
            "The manhole is counted only if the search comes back to it.",
            "탐색이 맨홀로 되돌아올 때만 맨홀을 셉니다.",
        ),
        Text::new(
            "Mark and count the manhole before the search starts.",
            "탐색을 시작하기 전에 맨홀을 방문 처리하고 세세요.",
        ),
    ),
    Mistake::new(
        "right_edge_unchecked",
        &misread::RightEdgeUnchecked,
        Text::new(
            "A step off the right edge is not stopped, and with M = 50 it lands in the next row.",
            "오른쪽 경계를 검사하지 않아서, M = 50이면 다음 행의 첫 칸으로 넘어갑니다.",
        ),
        Text::new(
            "Check the bounds test: it needs `row < N` and `col < M`, each once.",
            "범위 검사에 `행 < N`과 `열 < M`이 모두 있는지 확인하세요.",
        ),
    ),
    Mistake::new(
        "top_left_squares_skipped",
        &misread::TopLeftSkipped,
        Text::new(
            "Squares near the top left corner stop spreading as the hours pass.",
            "시간이 지날수록 왼쪽 위에 가까운 칸에서는 더 퍼져 나가지 않습니다.",
        ),
        Text::new(
            "Remove the condition on row + column: the fugitive can go on from any square that he has reached.",
            "행 + 열에 건 조건을 없애세요. 닿은 칸이라면 어디서든 더 갈 수 있습니다.",
        ),
    ),
    FIRST_PATH_KEPT,
    FIRST_PATH_KEPT.or(&misread::FirstPathKept([Up, Right, Down, Left])),
    FIRST_PATH_KEPT.or(&misread::FirstPathKept([Right, Down, Left, Up])),
    Mistake::new(
        "queue_not_cleared",
        &misread::QueueNotCleared,
        Text::new(
            "Entries left in the queue by an earlier case spoil this one.",
            "앞 케이스에서 큐에 남은 항목이 이번 케이스에 섞입니다.",
        ),
        Text::new(
            "Stopping at hour L leaves the queue unfinished: make a new one for each case.",
            "L시간째에 멈추면 큐에 항목이 남습니다. 케이스마다 큐를 새로 만드세요.",
        ),
    ),
];

pub(super) const SLOWDOWNS: &[Slowdown<Tunnels>] = &[Slowdown {
    lesson: Lesson {
        id: "square_visited_once_per_path",
        message: Text::new(
            "A square is handled once for every path that leads to it.",
            "한 칸을 그 칸에 이르는 경로의 수만큼 되풀이해 처리합니다.",
        ),
        fix: Text::new(
            "Search breadth first, and mark a square when it enters the queue, not when it leaves.",
            "너비 우선 탐색을 쓰고, 방문 표시는 큐에서 꺼낼 때가 아니라 넣을 때 하세요.",
        ),
    },
    // Upright pipes off one row of crossings reach the same diamond as crossings everywhere.
    // With all 20 hours this would be far harsher than the real tests, and cost a verdict.
    pair: |_| {
        [2, CROSSING].map(|pipe| {
            let pipes = Grid::from_fn(33, 33, |at| if at.row == 16 { CROSSING } else { pipe });
            Tunnels { pipes, manhole: Spot::at(16, 16), hours: 17 }
        })
    },
    contrast: [
        Text::new("to reach 545 squares by one path each", "545칸에 닿는 길이 하나씩뿐일 때"),
        Text::new(
            "to reach the same squares by many paths",
            "같은 칸들에 닿는 길이 여러 가지일 때",
        ),
    ],
}];
