//! Baby shark (아기 상어, acmicpc.net 16236): how long a growing shark can go on eating.

mod case;
mod mistakes;
mod replay;
mod rules;
mod shapes;
mod timeline;

use case::{LARGEST_FISH, MARKER, SIDE, Sea};
use kit::puzzle::shrink::square_cuts;
use kit::puzzle::{
    AnyPuzzle, Fact, Info, Mistake, Puzzle, Request, Shape, Site, Statement, in_symbols,
};
use kit::scene::{Replay, Timeline};
use kit::{Outcome, Text, text};
use rules::{AsStated, Rules};

pub(super) const PUZZLE: AnyPuzzle = AnyPuzzle::of::<Sea>();

impl Puzzle for Sea {
    type Rules = dyn Rules;

    const INFO: &'static Info = &Info {
        id: "shark",
        number: Some(16236),
        title: Text::new("Baby shark", "아기 상어"),
        site: &Site::ACMICPC,
        link: "https://www.acmicpc.net/problem/16236",
        seconds: 2,
        megabytes: 512,
        limits_confirmed: true,
        exam_sizes: SIDE.exam_sizes(),
        sizes: SIDE.sizes(),
        warns_of_harsh_shapes: false,
        example: EXAMPLE,
        statement,
        accepted_cpp: include_str!("accepted.cpp"),
        validator_py: include_str!("validator.py"),
    };
    const RULES: &'static Self::Rules = &AsStated;
    const SHAPES: &'static [Shape<Self>] = shapes::SHAPES;
    const MISTAKES: &'static [Mistake<Self::Rules>] = mistakes::MISTAKES;
    const REPLAY: fn(&Self, &Request<'_, Self>) -> Result<Replay, Text> = replay::replay;
    const TIMELINE: Option<fn(&Self) -> Timeline> = Some(timeline::timeline);

    fn play(&self, rules: &Self::Rules, _: &[&Self]) -> Outcome {
        Outcome::prints(rules.play(self, &mut |_, _| ()).seconds)
    }

    /// A smaller sea, fewer fish, smaller fish, and a start at the first meal.
    fn shrink(&self) -> impl Iterator<Item = Self> + '_ {
        let &Self { ref fish, shark } = self;
        let cuts = square_cuts(fish.rows(), *SIDE.sizes().start());
        let smaller = cuts.filter_map(move |cut| {
            Some(Self { shark: cut.moved(shark)?, fish: fish.without(&cut) })
        });
        let plainer = fish.blanked(0).chain(fish.lowered(1)).map(move |fish| Self { fish, shark });
        let first_meal =
            AsStated.next_meal(&AsStated.start(self)).into_iter().flat_map(|meal| meal.nearest);
        let later = first_meal.map(|shark| Self { fish: fish.with([shark], 0), shark });
        smaller.chain(plainer).chain(later)
    }

    fn facts(&self) -> Vec<Fact> {
        let [mut tie, mut row_tie, mut detour, mut crossing, mut return_to_start] = [false; 5];
        let end = AsStated.play(self, &mut |hunt, meal| {
            let prey = meal.route[meal.route.len() - 1];
            tie |= meal.nearest.len() > 1;
            row_tie |= meal.nearest.iter().any(|&other| other != prey && other.row == prey.row);
            detour |= meal.route.len() - 1 > hunt.shark.distance(prey);
            crossing |= meal.route.iter().any(|&at| hunt.fish[at] == hunt.size);
            return_to_start |= meal.route[1..].contains(&self.shark);
        });
        Fact::holding([
            (end.seconds == 0, "the shark eats nothing", "상어가 아무것도 먹지 못할 때"),
            (end.seconds > 0, "the shark eats a fish", "상어가 물고기를 먹을 때"),
            (tie, "several fish that it can eat are equally near", "거리가 같은 먹이가 여럿일 때"),
            (
                row_tie,
                "two equally near fish are in one row",
                "거리가 같은 먹이 둘이 같은 행에 있을 때",
            ),
            (
                detour,
                "the shark has to swim round a bigger fish",
                "큰 물고기를 피해 돌아가야 할 때",
            ),
            (
                crossing,
                "the shark crosses a fish of its own size",
                "자기와 크기가 같은 물고기를 지나갈 때",
            ),
            (
                return_to_start,
                "the shark crosses the cell where it started",
                "상어가 처음 위치를 다시 지날 때",
            ),
            (
                end.fish.spots().any(|at| end.can_eat(at)),
                "a smaller fish is out of reach",
                "갈 수 없는 곳에 먹이가 남을 때",
            ),
            (end.size > 2, "the shark grows", "상어가 커질 때"),
            (end.size > LARGEST_FISH, "the shark grows past 6", "상어가 6보다 커질 때"),
            (end.size > MARKER, "the shark grows past 9", "상어가 9보다 커질 때"),
        ])
    }
}

fn statement() -> Statement {
    Statement {
        rules: vec![
            text!(
                "The sea has N × N cells. A cell is empty (0), holds a fish of size 1 to 6, or is where the shark starts (9). That cell is empty, and the shark starts with size 2.",
                "바다는 N × N칸입니다. 0은 빈칸, 1~6은 그 크기의 물고기, 9는 아기 상어의 처음 위치입니다. 그 칸도 빈칸이고, 상어의 처음 크기는 2입니다."
            ),
            text!(
                "The shark swims one cell a second, up, down, left or right. It cannot enter the cell of a bigger fish, and eats only smaller ones.",
                "상어는 1초에 상하좌우로 한 칸 움직입니다. 자기보다 큰 물고기가 있는 칸에는 들어갈 수 없고, 자기보다 작은 물고기만 먹습니다."
            ),
            text!(
                "It swims to the fish that it can eat by the shortest route. Among several it takes the topmost, and then the leftmost. Eating takes no time, and empties the cell.",
                "먹을 수 있는 물고기 중 가는 길이 가장 짧은 것을 먹으러 갑니다. 여럿이면 가장 위, 그다음 가장 왼쪽 것을 고릅니다. 먹는 데는 시간이 들지 않고, 그 칸은 빈칸이 됩니다."
            ),
            text!(
                "When it has eaten as many fish as its size since it last grew, it grows by 1.",
                "먹은 물고기 수가 자기 크기와 같아지면 크기가 1 커지고, 먹은 수는 0부터 다시 셉니다."
            ),
            text!(
                "The answer is the time that has passed when no fish that it can eat is within reach.",
                "더는 먹으러 갈 물고기가 없을 때까지 걸린 시간이 답입니다."
            ),
        ],
        input: text!("`N`, then N rows of N cells.", "첫 줄에 `N`, 이어서 칸 N개씩 N줄."),
        output: Sea::INFO.site.one_line_output(),
        limits: vec![
            in_symbols([SIDE.exam_limit("N")]),
            text!("exactly one cell holds a 9", "9는 정확히 한 칸"),
        ],
        reach: None,
        explanation: text!(
            "Both 1s are two steps away, and the upper one is eaten first. The other then takes four steps, and the shark grows to 3. The 2 takes three more, which makes 9 seconds.",
            "크기 1인 두 물고기가 모두 두 칸 거리여서 위쪽 것을 먼저 먹습니다. 네 칸을 가서 나머지 하나를 먹으면 크기가 3이 되고, 세 칸을 더 가서 2를 먹습니다. 모두 9초입니다."
        ),
    }
}

const EXAMPLE: &str = "\
4
0 0 0 1
0 4 9 0
0 1 0 5
0 0 0 2
";
