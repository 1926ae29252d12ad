//! Known mistakes: what people are told about each, and below that the misread rule.

use kit::puzzle::{Mistake, Slowdown};
use kit::{Direction, Lesson, Outcome, Spot, Text, Vectors};

use super::case::{KINDS, Town};
use super::rules::{AsStated, CLOCKWISE, Finding, Rules, outline};
use super::shapes::{drawn_from, varied};
use super::solve::longest_tour;

pub(super) const MISTAKES: &[Mistake<dyn Rules>] = &[
    ZERO_WITHOUT_A_TOUR,
    BACK_BEFORE_FIRST_STEP,
    LINE_COUNTS_AS_TOUR,
    ANY_LOOP_COUNTS_AS_TOUR,
    SQUARES_ONLY,
    FIRST_TOUR_PER_CORNER,
    START_DESSERT_NOT_MARKED,
    LAST_SIDE_NOT_MARKED,
    KINDS_SUMMED,
    TABLE_TOO_SHORT_FOR_100,
    BEST_NOT_RESET,
];

const ZERO_WITHOUT_A_TOUR: Mistake<dyn Rules> = Mistake::new(
    "zero_without_a_tour",
    &WithoutATour(0),
    Text::new("With no tour, the output is 0.", "가능한 투어가 없을 때 0을 출력합니다."),
    Text::new(
        "Start the best at -1, and let only a tour of at least four cafes raise it.",
        "최댓값을 -1로 두고 시작해서, 카페가 네 곳 이상인 투어를 완성했을 때만 갱신하세요.",
    ),
);

const BACK_BEFORE_FIRST_STEP: Mistake<dyn Rules> = Mistake::new(
    "back_before_first_step",
    &WithoutATour(1),
    Text::new(
        "A tour counts as back at its start before it has made a step, so one cafe alone is a tour.",
        "한 칸도 가기 전에 출발점으로 돌아왔다고 판단해서, 카페 한 곳도 투어로 셉니다.",
    ),
    Text::new(
        "Close a tour only when a step on its fourth side enters the start.",
        "네 번째 변을 따라 움직여 출발점에 들어올 때만 투어를 끝내세요.",
    ),
);

/// What the solution prints when no rectangle will do.
struct WithoutATour(i64);

impl Rules for WithoutATour {
    fn without_a_tour(&self) -> i64 {
        self.0
    }
}

const LINE_COUNTS_AS_TOUR: Mistake<dyn Rules> = Mistake::new(
    "line_counts_as_tour",
    &LineIsATour,
    Text::new(
        "A step out and straight back counts as a tour.",
        "한 칸 갔다가 그대로 되돌아오는 것도 투어로 셉니다.",
    ),
    Text::new(
        "Make at least one step in each of the four directions.",
        "네 방향 모두 한 칸 이상 가야 합니다.",
    ),
);

/// A longer line than one step would eat its own desserts again on the way back.
struct LineIsATour;

impl Rules for LineIsATour {
    fn sides(&self, town: &Town, top: Spot) -> Vec<(i32, i32)> {
        let fits = town.kinds.contains(top.step(Direction::DownRight));
        AsStated.sides(town, top).into_iter().chain(fits.then_some((1, 0))).collect()
    }
}

const ANY_LOOP_COUNTS_AS_TOUR: Mistake<dyn Rules> = Mistake::new(
    "any_loop_counts_as_tour",
    &AnyLoopIsATour,
    Text::new(
        "Any closed diagonal path counts as a tour, not only a rectangle.",
        "직사각형이 아니어도 대각선으로 돌아오기만 하면 투어로 셉니다.",
    ),
    Text::new(
        "Fix one order of the four directions. At each step go straight on or turn to the next, three turns in all.",
        "네 방향의 순서를 정해 두고, 매번 직진하거나 다음 방향으로만 꺾으세요. 꺾는 것은 모두 세 번입니다.",
    ),
);

struct AnyLoopIsATour;

impl Rules for AnyLoopIsATour {
    fn best(&self, town: &Town, _: &[&Town]) -> Finding {
        let mut search =
            Loops { town, path: Vec::new(), longest: Vec::new(), steps_left: Loops::MOST_STEPS };
        town.kinds.spots().for_each(|start| search.visit(start, 0));
        let outcome = match search.longest.len() {
            _ if search.steps_left == 0 => Outcome::Endless,
            0 => Outcome::Answer(-1),
            cafes => Outcome::Answer(cafes as i64),
        };
        Finding { outcome, tour: search.longest }
    }
}

/// A search of all closed paths, each from its first cafe in reading order.
struct Loops<'a> {
    town: &'a Town,
    path: Vec<Spot>,
    longest: Vec<Spot>,
    steps_left: usize,
}

impl Loops<'_> {
    /// The search is exponential. One that takes more steps is taken to run out of time.
    const MOST_STEPS: usize = 1_000_000;

    fn visit(&mut self, cafe: Spot, eaten: u128) {
        let start = self.path.first().copied().unwrap_or(cafe);
        if cafe == start && self.path.len() >= 4 && self.path.len() > self.longest.len() {
            self.longest.clone_from(&self.path);
        }
        let Some(kind) = self.town.kinds.at(cafe) else { return };
        if cafe < start || eaten >> kind & 1 == 1 || self.steps_left == 0 {
            return;
        }
        self.steps_left -= 1;
        self.path.push(cafe);
        for direction in CLOCKWISE {
            self.visit(cafe.step(direction), eaten | 1 << kind);
        }
        self.path.pop();
    }
}

const SQUARES_ONLY: Mistake<dyn Rules> = Mistake::new(
    "squares_only",
    &SquaresOnly,
    Text::new(
        "Only tours with four equal sides are tried.",
        "네 변의 길이가 같은 투어만 시도합니다.",
    ),
    Text::new("Choose the two side lengths separately.", "두 변의 길이를 따로 정하세요."),
);

struct SquaresOnly;

impl Rules for SquaresOnly {
    fn sides(&self, town: &Town, top: Spot) -> Vec<(i32, i32)> {
        AsStated.sides(town, top).into_iter().filter(|(right, left)| right == left).collect()
    }
}

const FIRST_TOUR_PER_CORNER: Mistake<dyn Rules> = Mistake::new(
    "first_tour_per_corner",
    &FirstTourPerCorner,
    Text::new(
        "From each start only the first tour that closes is found.",
        "출발점마다 처음 완성한 투어 하나만 찾습니다.",
    ),
    Text::new(
        "Unmark the last cafe before you return from a closed tour: every other tour from that start needs it.",
        "투어를 완성하고 반환하기 전에 마지막 카페의 방문 표시를 지우세요. 같은 출발점의 다른 투어도 모두 그 카페를 지납니다.",
    ),
);

/// The search goes straight before it turns, and the tour that it closes first blocks the rest.
struct FirstTourPerCorner;

impl Rules for FirstTourPerCorner {
    fn sides(&self, town: &Town, top: Spot) -> Vec<(i32, i32)> {
        let is_valid =
            |&(right, left): &(i32, i32)| self.is_valid(town, &outline(top, right, left));
        AsStated.sides(town, top).into_iter().rfind(is_valid).into_iter().collect()
    }
}

const START_DESSERT_NOT_MARKED: Mistake<dyn Rules> = Mistake::new(
    "start_dessert_not_marked",
    &StartNotEaten,
    Text::new(
        "The start's dessert is not marked as eaten, so it can come again.",
        "출발한 카페의 디저트를 먹은 것으로 표시하지 않아서 같은 종류를 또 먹습니다.",
    ),
    Text::new(
        "Mark the start's kind before the first step.",
        "탐색을 시작하기 전에 출발 카페의 디저트부터 먹은 것으로 표시하세요.",
    ),
);

struct StartNotEaten;

impl Rules for StartNotEaten {
    fn is_valid(&self, town: &Town, cafes: &[Spot]) -> bool {
        AsStated.is_valid(town, &cafes[1..])
    }
}

const LAST_SIDE_NOT_MARKED: Mistake<dyn Rules> = Mistake::new(
    "last_side_not_marked",
    &LastSideNotEaten,
    Text::new(
        "The desserts on the last side are not compared with each other.",
        "마지막 변에 있는 디저트끼리는 겹치는지 확인하지 않습니다.",
    ),
    Text::new(
        "Mark each dessert as eaten on all four sides.",
        "네 변 모두에서 먹은 디저트를 표시하세요.",
    ),
);

/// The tour starts at the left corner, and the way back from the bottom one is never marked.
struct LastSideNotEaten;

impl Rules for LastSideNotEaten {
    fn is_valid(&self, town: &Town, cafes: &[Spot]) -> bool {
        let bottom = cafes.len() / 2;
        let right = cafes.windows(2).take_while(|pair| pair[1].col > pair[0].col).count();
        let marked = [&cafes[..=bottom], &cafes[bottom + right..]].concat();
        let is_new =
            |&cafe: &Spot| marked.iter().all(|&other| town.kinds[other] != town.kinds[cafe]);
        AsStated.is_valid(town, &marked) && cafes[bottom + 1..bottom + right].iter().all(is_new)
    }
}

const KINDS_SUMMED: Mistake<dyn Rules> = Mistake::new(
    "kinds_summed",
    &KindsSummed,
    Text::new("The kinds' numbers are added up.", "디저트 번호를 모두 더합니다."),
    Text::new(
        "The answer is the number of cafes on the tour.",
        "답은 투어에서 들른 카페의 수입니다.",
    ),
);

struct KindsSummed;

impl Rules for KindsSummed {
    fn score(&self, town: &Town, cafes: &[Spot]) -> i64 {
        cafes.iter().map(|&cafe| i64::from(town.kinds[cafe])).sum()
    }
}

const TABLE_TOO_SHORT_FOR_100: Mistake<dyn Rules> = Mistake::new(
    "table_too_short_for_100",
    &TableTooShort,
    Text::new(
        "The table of eaten desserts has no place for kind 100.",
        "먹은 디저트를 표시하는 배열에 100번 자리가 없습니다.",
    ),
    Text::new(
        "Kinds are 1 to 100, so the table needs 101 places.",
        "종류가 1부터 100까지이므로 배열 크기는 101이어야 합니다.",
    ),
);

struct TableTooShort;

impl Rules for TableTooShort {
    fn best(&self, town: &Town, earlier: &[&Town]) -> Finding {
        match town.kinds.entries().find(|&(_, kind)| kind as usize == KINDS) {
            Some((cafe, _)) => Finding { outcome: Outcome::Crash, tour: vec![cafe] },
            None => AsStated.best(town, earlier),
        }
    }
}

const BEST_NOT_RESET: Mistake<dyn Rules> = Mistake::new(
    "best_not_reset",
    &BestNotReset,
    Text::new(
        "The best tour of an earlier case is kept.",
        "앞 케이스의 최댓값이 그대로 남아 있습니다.",
    ),
    Text::new(
        "Set the best to -1 at the start of each case.",
        "케이스마다 최댓값을 -1로 초기화하세요.",
    ),
);

struct BestNotReset;

impl Rules for BestNotReset {
    fn best(&self, town: &Town, earlier: &[&Town]) -> Finding {
        let own = AsStated.best(town, &[]);
        let before = earlier
            .iter()
            .filter_map(|town| longest_tour(town, Vectors::detect()))
            .map(|tour| tour.cafes());
        match before.max().filter(|&cafes| cafes > own.tour.len()) {
            Some(cafes) => Finding { outcome: Outcome::Answer(cafes as i64), ..own },
            None => own,
        }
    }
}

pub(super) const SLOWDOWNS: &[Slowdown<Town>] = &[Slowdown {
    lesson: Lesson {
        id: "turns_in_any_order",
        message: Text::new(
            "The search branches in every direction at each step, and so follows paths that can never be rectangles.",
            "칸마다 모든 방향으로 뻗어 나가서, 직사각형이 될 수 없는 길까지 탐색합니다.",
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
