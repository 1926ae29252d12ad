//! Goodbye, fine dust (미세먼지 안녕!, acmicpc.net 17144): how much dust a purifier leaves.

mod case;
mod mistakes;
mod replay;
mod rules;
mod shapes;
mod solve;
mod timeline;

use case::{MOST_DUST, ROWS, Room, SECONDS, upper_rows};
use kit::puzzle::shrink::lower;
use kit::puzzle::{
    AnyPuzzle, Fact, Info, Mistake, Progress, Puzzle, Request, Shape, Site, Statement, in_symbols,
};
use kit::scene::{Replay, Timeline};
use kit::{Answer, Outcome, Spot, Text, Vectors, text};
use rules::{AsStated, Phase, Rules, total};

pub(super) const PUZZLE: AnyPuzzle = AnyPuzzle::of::<Room>();

impl Puzzle for Room {
    type Rules = dyn Rules;

    const INFO: &'static Info = &Info {
        id: "dust",
        number: Some(17144),
        title: Text::new("Goodbye, fine dust", "미세먼지 안녕!"),
        site: &Site::ACMICPC,
        link: "https://www.acmicpc.net/problem/17144",
        seconds: 1,
        megabytes: 512,
        limits_confirmed: true,
        exam_sizes: ROWS.exam_sizes(),
        sizes: ROWS.sizes(),
        warns_of_harsh_shapes: true,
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
        solve::dust_left(self, Vectors::detect()).into()
    }

    fn play(&self, rules: &Self::Rules, _: &[&Self]) -> Outcome {
        Outcome::prints(total(&rules.play(self, &mut |_, _, _| ())))
    }

    /// Fewer seconds, a later start, fewer rows and columns, less dust.
    fn shrink(&self) -> impl Iterator<Item = Self> + '_ {
        let (&Self { ref dust, upper_row, seconds }, least) = (self, *ROWS.sizes().start());
        let sooner = lower(seconds, 1).map(|seconds| Self { seconds, ..self.clone() });
        let later = lower(seconds, 1).filter_map(move |left| {
            let dust =
                AsStated.play(&Self { seconds: seconds - left, ..self.clone() }, &mut |_, _, _| ());
            (dust.count(|&amount| amount > MOST_DUST) == 0).then_some(Self {
                dust,
                upper_row,
                seconds: left,
            })
        });
        let smaller = dust.cuts(least, least).filter_map(move |cut| {
            let [upper, lower] = self.purifier().map(|at| cut.moved(at));
            let room = Self {
                dust: dust.without(&cut),
                upper_row: lower.and(upper)?.row as usize,
                seconds,
            };
            upper_rows(room.dust.rows()).contains(&room.upper_row).then_some(room)
        });
        let cleaner = dust.blanked(0).chain(dust.lowered(1)).map(move |dust| Self {
            dust,
            upper_row,
            seconds,
        });
        sooner.chain(later).chain(smaller).chain(cleaner)
    }

    fn facts(&self) -> Vec<Fact> {
        let (rows, cols, [upper, lower]) = (self.dust.rows(), self.dust.cols(), self.purifier());
        // Whether dust has lain in a cell when the wind came, and whether it has spread from one.
        let (mut is_blown, mut spreads) =
            (self.dust.map(|_| false), self.dust.map(|amount| amount >= 5));
        AsStated.play(self, &mut |second, phase, dust| match phase {
            Phase::Spread => {
                dust.find(|&amount| amount > 0).into_iter().for_each(|at| is_blown[at] = true)
            }
            Phase::Wind if second < self.seconds => {
                dust.find(|&amount| amount >= 5).into_iter().for_each(|at| spreads[at] = true)
            }
            Phase::Wind => {}
        });
        let [above, below] = AsStated.loops(self).map(|cells| cells.iter().any(|&at| is_blown[at]));
        let (blown, spreading) = (is_blown.find(|&is| is), spreads.find(|&is| is));
        let is_beside_purifier = |at: &Spot| at.distance(upper).min(at.distance(lower)) == 1;
        Fact::holding([
            (self.seconds > 1, "T is more than 1", "T가 2 이상일 때"),
            (rows != cols, "R and C differ", "R과 C가 다를 때"),
            (rows > cols, "R is larger than C", "R이 C보다 클 때"),
            (rows < cols, "C is larger than R", "C가 R보다 클 때"),
            (
                2 * lower.row as usize != rows,
                "the purifier is not halfway down",
                "공기청정기가 한가운데 높이에 있지 않을 때",
            ),
            (!spreading.is_empty(), "dust spreads", "먼지가 확산될 때"),
            (
                spreading.iter().any(is_beside_purifier),
                "dust spreads from a cell beside the purifier",
                "공기청정기 옆 칸의 먼지가 확산될 때",
            ),
            (above, "the upper wind carries dust", "위쪽 바람이 먼지를 옮길 때"),
            (below, "the lower wind carries dust", "아래쪽 바람이 먼지를 옮길 때"),
            (
                blown.iter().any(|at| at.col == 0),
                "the wind carries dust along the first column",
                "바람이 첫 열의 먼지를 옮길 때",
            ),
            (
                blown.iter().any(|at| at.col as usize == cols - 1),
                "the wind carries dust along the last column",
                "바람이 마지막 열의 먼지를 옮길 때",
            ),
        ])
    }
}

fn statement() -> Statement {
    Statement {
        rules: vec![
            text!(
                "The room has R rows and C columns. A purifier fills two cells of column 1, one above the other. Every other cell holds an amount of dust.",
                "방은 R행 C열입니다. 공기청정기가 1열의 위아래 두 칸을 차지하고, 나머지 칸에는 먼지가 있을 수 있습니다."
            ),
            text!(
                "Each second, first the dust spreads, in all cells at once. A cell gives a fifth of its dust, rounded down, to each of its four neighbours that is in the room and is not the purifier. It keeps the rest.",
                "매초 먼저 모든 칸에서 동시에 먼지가 확산됩니다. 각 칸은 먼지의 5분의 1(버림)씩을 상하좌우 칸에 나눠 주고, 나머지는 그 칸에 남습니다. 방 밖과 공기청정기로는 확산되지 않습니다."
            ),
            text!(
                "Then two winds move dust on by one cell. One goes right from the purifier's upper cell, up the last column, left along the top row and down into the purifier. The other goes right from the lower cell, down, left along the bottom row and up.",
                "이어서 두 바람이 먼지를 한 칸씩 밉니다. 위쪽 바람은 공기청정기 위 칸에서 오른쪽으로 나가 마지막 열, 첫 행, 1열을 따라 돌아옵니다. 아래쪽 바람은 아래 칸에서 오른쪽으로 나가 마지막 열, 마지막 행, 1열을 따라 돌아옵니다."
            ),
            text!(
                "Dust that is blown into the purifier is gone, and the air that leaves it is clean.",
                "공기청정기로 들어간 먼지는 없어지고, 나오는 바람에는 먼지가 없습니다."
            ),
            text!(
                "The answer is the total of the dust after T seconds.",
                "T초 뒤에 남은 먼지의 합이 답입니다."
            ),
        ],
        input: text!(
            "`R C T`, then R rows of C amounts, with -1 for the purifier.",
            "첫 줄에 `R C T`, 이어서 먼지의 양 C개씩 R줄. 공기청정기는 -1."
        ),
        output: Room::INFO.site.one_line_output(),
        limits: vec![
            in_symbols([ROWS.exam_limit("R, C"), SECONDS.exam_limit("T")]),
            text!("each amount is from 0 to {MOST_DUST}", "먼지의 양은 0 이상 {MOST_DUST} 이하"),
            text!(
                "at least two rows lie above the purifier, and two below it",
                "공기청정기의 위와 아래에 각각 두 행 이상 있음"
            ),
        ],
        reach: None,
        explanation: text!(
            "In the first second the 20 gives 4 to the cell above the purifier, which takes it in. In the next second it takes in 3 more. Of 37, that leaves 30.",
            "첫 1초에 먼지가 20인 칸에서 공기청정기 바로 위의 칸으로 4가 확산되고, 이 먼지가 빨려 들어갑니다. 다음 1초에 3이 더 빨려 들어가, 37 중 30이 남습니다."
        ),
    }
}

const EXAMPLE: &str = "\
6 6 2
0 0 0 0 0 0
0 20 0 0 0 0
-1 0 0 0 0 0
-1 0 0 0 0 14
0 0 0 0 0 0
3 0 0 0 0 0
";
