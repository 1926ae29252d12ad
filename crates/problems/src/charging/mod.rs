//! Wireless charging (무선 충전, SWEA 5644): the most charge that two walkers can collect together.
//!
//! ```
//! use gridjudge::Heading;
//! use gridjudge::charging::{self, Charger, Walk};
//!
//! // A starts in range and steps out of it, while B stands still far away.
//! let charger = Charger { row: 1, col: 0, range: 1, power: 40 };
//! let walk = Walk::new([[Some(Heading::Right), None]], [charger])?;
//! assert_eq!(charging::solve(&walk), 40);
//! # Ok::<(), gridjudge::Error>(())
//! ```

mod api;
mod case;
mod mistakes;
mod replay;
mod rules;
mod shapes;
mod shrink;
mod solve;
mod timeline;

pub use api::{parse, solve};
use case::{CHARGERS, POWER, RANGE, SECONDS, SIDE};
pub use case::{Charger, Walk};
use kit::puzzle::{
    AnyPuzzle, Fact, Info, Mistake, Progress, Puzzle, Request, Shape, Site, Statement, in_symbols,
};
use kit::scene::{Replay, Timeline};
use kit::{Answer, Outcome, Spot, Text, text};
use rules::{AsStated, Moment, Rules, total};
use solve::total_charge;

pub(super) const PUZZLE: AnyPuzzle = AnyPuzzle::of::<Walk>();

impl Puzzle for Walk {
    type Rules = dyn Rules;

    const INFO: &'static Info = &Info {
        id: "charging",
        number: Some(5644),
        title: Text::new("Wireless charging", "무선 충전"),
        site: &Site::SWEA,
        link: "https://swexpertacademy.com/main/code/problem/problemDetail.do?contestProbId=AWXRDL1aeugDFAUo",
        seconds: 3,
        megabytes: 256,
        limits_confirmed: false,
        exam_sizes: SECONDS.exam_sizes(),
        sizes: SECONDS.sizes(),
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

    fn solve(&self, _: Progress<'_>) -> Answer {
        Answer::from(total_charge(self) as i64)
    }

    fn play(&self, rules: &Self::Rules, _: &[&Self]) -> Outcome {
        total(&rules.moments(self)).printed()
    }

    fn shrink(&self) -> impl Iterator<Item = Self> + '_ {
        shrink::simpler(self)
    }

    fn facts(&self) -> Vec<Fact> {
        let moments = AsStated.moments(self);
        let ever = |holds: &dyn Fn(&[usize], &[usize]) -> bool| {
            moments.iter().any(|Moment { options: [a, b], .. }| holds(a, b))
        };
        let overlap = |a: &[usize], b: &[usize]| a.iter().any(|index| b.contains(index));
        let power = |index: usize| self.chargers[index].power;
        let twins = |a: &[usize], b: &[usize]| {
            a.iter().any(|&a| b.iter().any(|&b| a != b && power(a) == power(b)))
        };
        let is_covered = |moment: &Moment| moment.options.iter().any(|own| !own.is_empty());
        let charges_at = |is_there: fn(Spot) -> bool| {
            let mut walkers = moments.iter().flat_map(|one| one.spots.iter().zip(&one.options));
            walkers.any(|(&spot, options)| is_there(spot) && !options.is_empty())
        };
        const LAST: i32 = SIDE as i32 - 1;
        Fact::holding([
            (
                charges_at(|spot| spot.col == 0),
                "a walker is in range in column 1, at the left edge",
                "사용자가 왼쪽 끝(X = 1)에서 충전 범위 안에 있을 때",
            ),
            (
                charges_at(|spot| spot.col == LAST),
                "a walker is in range in column 10, at the right edge",
                "사용자가 오른쪽 끝(X = 10)에서 충전 범위 안에 있을 때",
            ),
            (
                charges_at(|spot| spot.row == 0),
                "a walker is in range in row 1, at the top",
                "사용자가 위쪽 끝(Y = 1)에서 충전 범위 안에 있을 때",
            ),
            (
                charges_at(|spot| spot.row == LAST),
                "a walker is in range in row 10, at the bottom",
                "사용자가 아래쪽 끝(Y = 10)에서 충전 범위 안에 있을 때",
            ),
            (is_covered(&moments[0]), "a walker starts in range", "출발점이 충전 범위 안일 때"),
            (
                moments.last().is_some_and(is_covered),
                "a walker ends in range",
                "도착점이 충전 범위 안일 때",
            ),
            (
                ever(&|a, b| !a.is_empty() && b.is_empty()),
                "A is in range while B is not",
                "A만 충전 범위 안에 있는 순간이 있을 때",
            ),
            (
                ever(&|a, b| a.is_empty() && !b.is_empty()),
                "B is in range while A is not",
                "B만 충전 범위 안에 있는 순간이 있을 때",
            ),
            (
                ever(&|a, b| a.len().max(b.len()) > 1),
                "several chargers cover one walker",
                "한 사용자가 여러 충전기의 범위 안에 있을 때",
            ),
            (
                ever(&overlap),
                "one charger covers both walkers",
                "두 사용자가 같은 충전기의 범위 안에 있을 때",
            ),
            (
                ever(&|a, b| overlap(a, b) && a.len().max(b.len()) > 1),
                "one charger covers both walkers, and one of them has another",
                "두 사용자가 같은 충전기의 범위 안에 있고, 한 명은 다른 충전기도 쓸 수 있을 때",
            ),
            (
                ever(&twins),
                "the walkers can use two chargers of equal power",
                "두 사용자가 성능이 같은 충전기 두 개를 하나씩 쓸 수 있을 때",
            ),
            (
                moments.iter().any(|moment| moment.spots[0] == moment.spots[1]),
                "the walkers meet on one square",
                "두 사용자가 같은 칸에서 만날 때",
            ),
            (
                self.chargers.len() == *CHARGERS.exam_sizes().end(),
                "there are eight chargers",
                "충전기가 여덟 개일 때",
            ),
            (
                self.seconds() == *SECONDS.exam_sizes().end(),
                "M is the largest allowed",
                "M이 최댓값일 때",
            ),
        ])
    }
}

fn statement() -> Statement {
    let fields = [(SECONDS, "M"), (CHARGERS, "A"), (RANGE, "C"), (POWER, "P")];
    let reach = fields.map(|(field, symbol)| field.limit(symbol)).join(", ");
    Statement {
        rules: vec![
            text!(
                "The map has 10 × 10 squares. In a position (X, Y), X is the column and Y the row, both from 1 at the top left.",
                "지도는 10 × 10칸입니다. 좌표 (X, Y)에서 X는 열, Y는 행이고 왼쪽 위가 (1, 1)입니다."
            ),
            text!(
                "Walker A starts at (1, 1) and walker B at (10, 10). Each second both move: 0 stays, 1 is up, 2 right, 3 down and 4 left.",
                "사용자 A는 (1, 1), B는 (10, 10)에서 출발해 1초마다 함께 움직입니다. 0은 제자리, 1은 위, 2는 오른쪽, 3은 아래, 4는 왼쪽입니다."
            ),
            text!(
                "A charger of range C covers the squares at most C steps away, counting rows plus columns.",
                "충전 범위가 C인 충전기는 맨해튼 거리(행 차이 + 열 차이)가 C 이하인 칸에서 쓸 수 있습니다."
            ),
            text!(
                "Before the first move and after each move, each walker may use one charger that covers it. A charger gives its power P to one user, or half of it to each of two.",
                "출발 전과 매번 움직인 뒤에, 사용자마다 그 칸에서 쓸 수 있는 충전기 중 하나를 고를 수 있습니다. 혼자 쓰면 성능 P만큼, 둘이 함께 쓰면 절반씩 충전됩니다."
            ),
            text!(
                "The answer is the most that both can collect together over those M + 1 moments.",
                "이렇게 M + 1번 충전할 때, 두 사용자의 충전량을 합한 최댓값이 답입니다."
            ),
        ],
        input: text!(
            "The case count T. Then, for each case, `M A`, a line of walker A's M moves, a line of walker B's, and A chargers as `X Y C P`, one to a line.",
            "첫 줄에 테스트 케이스 수 T, 이어서 케이스마다 `M A` 한 줄, 사용자 A의 이동 M개 한 줄, 사용자 B의 이동 M개 한 줄, 충전기마다 `X Y C P` 한 줄씩 A줄."
        ),
        output: Walk::INFO.site.one_line_output(),
        limits: vec![
            in_symbols(fields.map(|(field, symbol)| field.exam_limit(symbol))),
            text!(
                "P is even, no two chargers share a square, and no move leaves the map",
                "P는 짝수이고, 충전기의 위치는 서로 다르며, 지도 밖으로 나가는 이동은 없음"
            ),
        ],
        reach: Some(text!(
            "{reach}, with odd powers and chargers on one square",
            "{reach}, 홀수 성능과 같은 칸에 놓인 충전기도 허용"
        )),
        explanation: text!(
            "At second 6 only B is covered, by the 40. At seconds 8 and 9 the 100 covers both, so B takes the 40 and leaves the 100 to A. Then they part: 40 + 140 + 140 = 320.",
            "6초에는 B만 성능 40인 충전기의 범위 안에 있습니다. 8초와 9초에는 둘 다 성능 100인 충전기를 쓸 수 있으므로, B가 A에게 양보하고 성능 40인 충전기를 씁니다. 그 뒤로는 둘 다 범위를 벗어나 40 + 140 + 140 = 320입니다."
        ),
    }
}

const EXAMPLE: &str = "\
1
20 2
2 3 2 3 2 3 2 3 0 1 1 1 1 0 0 0 0 0 0 0
4 1 4 1 4 1 4 1 0 3 3 3 3 0 0 0 0 0 0 0
5 6 1 100
7 6 1 40
";
