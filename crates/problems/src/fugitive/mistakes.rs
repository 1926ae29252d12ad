//! Known mistakes: what people are told about each, and below that the misread rule.

use std::collections::{HashSet, VecDeque};

use kit::Heading::{Down, Left, Right, Up};
use kit::puzzle::{Mistake, Slowdown};
use kit::{Grid, Heading, Lesson, Spot, Text};

use super::case::{EXAM_SIDE, HOURS, Tunnels};
use super::rules::{AsStated, Rules, Visit, openings};
use super::shapes::CROSSING;

pub(super) const MISTAKES: &[Mistake<dyn Rules>] = &[
    NEIGHBOUR_OPENING_UNCHECKED,
    OWN_OPENING_UNCHECKED,
    LAST_HOUR_DROPPED,
    LAST_HOUR_DROPPED_MANHOLE_KEPT,
    ONE_HOUR_TOO_MANY,
    NEVER_STOPS_AT_HOUR_1,
    LAST_HOUR_ONLY,
    MANHOLE_NOT_COUNTED,
    RIGHT_EDGE_UNCHECKED,
    TOP_LEFT_SQUARES_SKIPPED,
    FIRST_PATH_KEPT,
    FIRST_PATH_KEPT_CLOCKWISE,
    FIRST_PATH_KEPT_RIGHT_FIRST,
    QUEUE_NOT_CLEARED,
];

const NEIGHBOUR_OPENING_UNCHECKED: Mistake<dyn Rules> = Mistake::new(
    "neighbour_opening_unchecked",
    &NeighbourUnchecked,
    Text::new(
        "The fugitive enters a pipe through a closed side.",
        "다음 칸의 터널이 막혀 있는 쪽으로도 들어갑니다.",
    ),
    Text::new(
        "Also test that the next square is open in the opposite direction.",
        "다음 칸이 반대 방향으로 뚫려 있는지도 검사하세요.",
    ),
);

struct NeighbourUnchecked;

impl Rules for NeighbourUnchecked {
    fn is_linked(&self, tunnels: &Tunnels, from: Spot, heading: Heading, to: Spot) -> bool {
        openings(tunnels, from).contains(&heading) && !openings(tunnels, to).is_empty()
    }
}

const OWN_OPENING_UNCHECKED: Mistake<dyn Rules> = Mistake::new(
    "own_opening_unchecked",
    &OwnPipeUnchecked,
    Text::new(
        "The fugitive leaves a pipe through a closed side.",
        "지금 있는 터널이 막혀 있는 쪽으로도 나갑니다.",
    ),
    Text::new(
        "Also test that the current square is open in the direction of the step.",
        "지금 칸이 가려는 방향으로 뚫려 있는지도 검사하세요.",
    ),
);

struct OwnPipeUnchecked;

impl Rules for OwnPipeUnchecked {
    fn is_linked(&self, tunnels: &Tunnels, _: Spot, heading: Heading, to: Spot) -> bool {
        openings(tunnels, to).contains(&heading.reversed())
    }
}

const LAST_HOUR_DROPPED: Mistake<dyn Rules> = Mistake::new(
    "last_hour_dropped",
    &StopsAt(|hours| hours - 1),
    Text::new(
        "The squares first reached at hour L are not counted.",
        "L시간째에 처음 도착하는 칸을 세지 않습니다.",
    ),
    Text::new(
        "Count a square when it enters the queue, or count it on leaving before you stop at hour L.",
        "칸을 큐에 넣을 때 세세요. 꺼낼 때 센다면 L시간째의 칸까지 센 다음에 멈춰야 합니다.",
    ),
);

const LAST_HOUR_DROPPED_MANHOLE_KEPT: Mistake<dyn Rules> =
    LAST_HOUR_DROPPED.or(&StopsAt(|hours| (hours - 1).max(1)));

const ONE_HOUR_TOO_MANY: Mistake<dyn Rules> = Mistake::new(
    "one_hour_too_many",
    &StopsAt(|hours| hours + 1),
    Text::new(
        "The fugitive crosses L links, one too many.",
        "탈주범이 L - 1번이 아니라 L번 움직입니다.",
    ),
    Text::new(
        "Getting to the manhole takes hour 1, so he crosses at most L - 1 links.",
        "맨홀에 들어가는 데 첫 한 시간을 쓰므로, 움직이는 것은 L - 1번까지입니다.",
    ),
);

const NEVER_STOPS_AT_HOUR_1: Mistake<dyn Rules> = Mistake::new(
    "never_stops_at_hour_1",
    &StopsAt(never_at_hour_1),
    Text::new(
        "With L = 1 the search never stops, and counts every linked square.",
        "L = 1이면 탐색이 멈추지 않아 이어진 칸을 모두 셉니다.",
    ),
    Text::new(
        "Test `hour >= L` before each round, not `==` after it.",
        "한 단계를 마친 뒤에 `==`로 비교하지 말고, 시작하기 전에 `시간 >= L`인지 검사하세요.",
    ),
);

/// Turns L into the last hour that the solution counts.
struct StopsAt(fn(usize) -> usize);

impl Rules for StopsAt {
    fn last_hour(&self, tunnels: &Tunnels) -> usize {
        self.0(tunnels.hours)
    }
}

/// The hour moves on before it is compared with L, so it is never 1.
fn never_at_hour_1(hours: usize) -> usize {
    if hours == 1 { *HOURS.sizes().end() } else { hours }
}

const LAST_HOUR_ONLY: Mistake<dyn Rules> = Mistake::new(
    "last_hour_only",
    &LastHourOnly,
    Text::new(
        "Only the squares first reached at hour L are counted.",
        "L시간째에 처음 도착하는 칸만 셉니다.",
    ),
    Text::new(
        "He can stay where he is, so count every square reached by hour L.",
        "제자리에 머물 수도 있으므로 L시간째까지 도착한 칸을 모두 세세요.",
    ),
);

struct LastHourOnly;

impl Rules for LastHourOnly {
    fn visits(&self, tunnels: &Tunnels, _: &[&Tunnels]) -> Vec<Visit> {
        AsStated
            .visits(tunnels, &[])
            .into_iter()
            .filter(|visit| visit.hour == tunnels.hours)
            .collect()
    }
}

const MANHOLE_NOT_COUNTED: Mistake<dyn Rules> = Mistake::new(
    "manhole_not_counted",
    &ManholeNotCounted,
    Text::new(
        "The manhole is counted only if the search comes back to it.",
        "탐색이 맨홀로 되돌아올 때만 맨홀을 셉니다.",
    ),
    Text::new(
        "Mark and count the manhole before the search starts.",
        "탐색을 시작하기 전에 맨홀에 방문 표시를 하고 개수에도 넣으세요.",
    ),
);

/// The manhole is not marked, so it is counted only when a neighbour leads back to it at hour 3.
struct ManholeNotCounted;

impl Rules for ManholeNotCounted {
    fn visits(&self, tunnels: &Tunnels, _: &[&Tunnels]) -> Vec<Visit> {
        let mut visits = AsStated.visits(tunnels, &[]).split_off(1);
        let back = visits.first().map(|first| first.then(tunnels.manhole));
        visits.extend(back.filter(|back| back.hour <= tunnels.hours));
        visits
    }
}

const RIGHT_EDGE_UNCHECKED: Mistake<dyn Rules> = Mistake::new(
    "right_edge_unchecked",
    &RightEdgeUnchecked,
    Text::new(
        "A step off the right edge is not stopped, and with M = 50 it lands in the next row.",
        "오른쪽 경계를 검사하지 않아서, M = 50이면 다음 행의 첫 칸으로 넘어갑니다.",
    ),
    Text::new(
        "Check the bounds test: it needs `row < N` and `col < M`, each once.",
        "범위 검사에 `행 < N`과 `열 < M`이 모두 있는지 확인하세요.",
    ),
);

/// The array has 50 columns, so one past the last of those is the first of the next row.
struct RightEdgeUnchecked;

impl Rules for RightEdgeUnchecked {
    fn neighbour(&self, tunnels: &Tunnels, from: Spot, heading: Heading) -> Spot {
        let to = from.step(heading);
        let wraps = tunnels.pipes.cols() == EXAM_SIDE && to.col == EXAM_SIDE as i32;
        if wraps { Spot { row: to.row + 1, col: 0 } } else { to }
    }
}

const TOP_LEFT_SQUARES_SKIPPED: Mistake<dyn Rules> = Mistake::new(
    "top_left_squares_skipped",
    &TopLeftSkipped,
    Text::new(
        "Squares near the top left corner stop spreading as the hours pass.",
        "시간이 지날수록 왼쪽 위에 가까운 칸에서는 더 퍼져 나가지 않습니다.",
    ),
    Text::new(
        "Remove the condition on row + column: the fugitive can go on from any square that he has reached.",
        "행 + 열 값을 검사하는 조건을 없애세요. 도착한 칸이라면 어디서든 더 갈 수 있습니다.",
    ),
);

/// A square spreads only while its row plus its column is above the hour.
struct TopLeftSkipped;

impl Rules for TopLeftSkipped {
    fn onward(&self, tunnels: &Tunnels, visit: Visit) -> Vec<Visit> {
        let spreads = (visit.at.row + visit.at.col) as usize > visit.hour;
        if spreads { AsStated.onward(tunnels, visit) } else { Vec::new() }
    }
}

const FIRST_PATH_KEPT: Mistake<dyn Rules> = Mistake::new(
    "first_path_kept",
    &FirstPathKept([Up, Down, Left, Right]),
    Text::new(
        "A depth-first search marks a square reached by a long way, and then refuses the short one.",
        "DFS가 먼 길로 돌아 먼저 도착한 칸에 방문 표시를 해서, 더 빠른 길로는 들어가지 못합니다.",
    ),
    Text::new(
        "Search breadth first, so that each square is first reached by a shortest way.",
        "BFS를 쓰세요. 그러면 어느 칸이든 최단 경로로 먼저 도착합니다.",
    ),
);

const FIRST_PATH_KEPT_CLOCKWISE: Mistake<dyn Rules> =
    FIRST_PATH_KEPT.or(&FirstPathKept([Up, Right, Down, Left]));
const FIRST_PATH_KEPT_RIGHT_FIRST: Mistake<dyn Rules> =
    FIRST_PATH_KEPT.or(&FirstPathKept([Right, Down, Left, Up]));

/// Depth first, in this order, and a square is never entered twice, even by a shorter way.
struct FirstPathKept([Heading; 4]);

impl Rules for FirstPathKept {
    fn visits(&self, tunnels: &Tunnels, _: &[&Tunnels]) -> Vec<Visit> {
        let (mut visits, mut seen, mut stack) =
            (Vec::new(), HashSet::new(), vec![Visit::first(tunnels)]);
        while let Some(visit) = stack.pop() {
            if visit.hour <= tunnels.hours && seen.insert(visit.at) {
                visits.push(visit);
                let onward = self.onward(tunnels, visit);
                let towards =
                    |heading| onward.iter().find(|next| next.at == visit.at.step(heading));
                stack.extend(self.0.into_iter().rev().filter_map(towards));
            }
        }
        visits
    }
}

const QUEUE_NOT_CLEARED: Mistake<dyn Rules> = Mistake::new(
    "queue_not_cleared",
    &QueueNotCleared,
    Text::new(
        "Entries left in the queue by an earlier case spoil this one.",
        "앞 케이스에서 큐에 남은 항목이 이번 케이스에 섞입니다.",
    ),
    Text::new(
        "Stopping at hour L leaves the queue unfinished: make a new one for each case.",
        "L시간째에 멈추면 큐에 항목이 남습니다. 케이스마다 큐를 새로 만드세요.",
    ),
);

/// One queue serves every case, and the search breaks off at the first entry of hour L.
struct QueueNotCleared;

impl Rules for QueueNotCleared {
    fn visits(&self, tunnels: &Tunnels, earlier: &[&Tunnels]) -> Vec<Visit> {
        let (mut queue, mut visits) = (VecDeque::new(), Vec::new());
        for tunnels in earlier.iter().chain([&tunnels]) {
            let mut seen = HashSet::from([tunnels.manhole]);
            visits = vec![Visit::first(tunnels)];
            queue.push_back(visits[0]);
            while let Some(visit) = queue.pop_front().filter(|visit| visit.hour < tunnels.hours) {
                for next in
                    self.onward(tunnels, visit).into_iter().filter(|next| seen.insert(next.at))
                {
                    visits.push(next);
                    queue.push_back(next);
                }
            }
        }
        visits
    }
}

pub(super) const SLOWDOWNS: &[Slowdown<Tunnels>] = &[Slowdown {
    lesson: Lesson {
        id: "square_visited_once_per_path",
        message: Text::new(
            "A square is handled once for every path that leads to it.",
            "같은 칸을 그 칸까지 가는 경로의 수만큼 중복해서 방문합니다.",
        ),
        fix: Text::new(
            "Search breadth first, and mark a square when it enters the queue, not when it leaves.",
            "BFS를 쓰고, 방문 표시는 큐에서 꺼낼 때가 아니라 넣을 때 하세요.",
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
        Text::new(
            "to reach 545 squares by one path each",
            "545칸까지 가는 경로가 칸마다 하나뿐일 때",
        ),
        Text::new(
            "to reach the same squares by many paths",
            "같은 칸들까지 가는 경로가 여러 가지일 때",
        ),
    ],
}];
