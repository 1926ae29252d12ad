//! Dessert cafe (디저트 카페, SWEA 2105): the longest tour round a tilted rectangle on which no
//! dessert comes twice.
//!
//! ```
//! use gridjudge::dessert::{self, Town};
//!
//! let town = Town::new(3, [9, 1, 9, /**/ 2, 9, 3, /**/ 9, 4, 9])?;
//! let tour = dessert::solve(&town).expect("1, 3, 4 and 2 all differ");
//! assert_eq!((tour.row, tour.col, tour.cafes()), (0, 1, 4));
//! # Ok::<(), gridjudge::Error>(())
//! ```

mod api;
mod case;
mod mistakes;
mod replay;
mod rules;
mod shapes;
mod solve;

pub use api::{parse, solve};
pub use case::Town;
use case::{KINDS, SIDE};
use kit::puzzle::shrink::{Cut, spans};
use kit::puzzle::{
    AnyPuzzle, Fact, Info, Mistake, Progress, Puzzle, Request, Shape, Site, Slowdown, Statement,
    in_symbols,
};
use kit::scene::Replay;
use kit::{Answer, Grid, Outcome, Text, Vectors, text};
use rules::{AsStated, Rules};
pub use solve::Tour;
use solve::longest_tour;

pub(super) const PUZZLE: AnyPuzzle = AnyPuzzle::of::<Town>();

impl Puzzle for Town {
    type Rules = dyn Rules;

    const INFO: &'static Info = &Info {
        id: "dessert",
        number: Some(2105),
        title: Text::new("Dessert cafe", "디저트 카페"),
        site: &Site::SWEA,
        link: "https://swexpertacademy.com/main/code/problem/problemDetail.do?contestProbId=AV5VwAr6APYDFAWu",
        seconds: 3,
        megabytes: 256,
        limits_confirmed: true,
        exam_sizes: SIDE.exam_sizes(),
        sizes: SIDE.sizes(),
        warns_of_harsh_shapes: true,
        example: EXAMPLE,
        statement,
        accepted_cpp: include_str!("accepted.cpp"),
        validator_py: include_str!("validator.py"),
    };
    const RULES: &'static Self::Rules = &AsStated;
    const SHAPES: &'static [Shape<Self>] = shapes::SHAPES;
    const MISTAKES: &'static [Mistake<Self::Rules>] = mistakes::MISTAKES;
    const SLOWDOWNS: &'static [Slowdown<Self>] = mistakes::SLOWDOWNS;
    const REPLAY: fn(&Self, &Request<'_, Self>) -> Result<Replay, Text> = replay::replay;

    fn solve(&self, _: Progress<'_>) -> Answer {
        Answer::from(longest_tour(self, Vectors::detect()).map_or(-1, |tour| tour.cafes() as i64))
    }

    fn play(&self, rules: &Self::Rules, earlier: &[&Self]) -> Outcome {
        rules.best(self, earlier).outcome.printed()
    }

    /// A shorter side, more cafes of kind 1, lower kinds.
    fn shrink(&self) -> impl Iterator<Item = Self> + '_ {
        let (kinds, side) = (&self.kinds, self.kinds.rows());
        // Cutting rows and columns at the edges keeps diagonals whole. Cutting through the middle
        // shortens a tour that spans the town.
        let cuts = spans(side, *SIDE.exam_sizes().start()).flat_map(move |rows| {
            let mut choices = vec![rows.clone(), side - rows.end..side - rows.start];
            choices.dedup();
            choices.into_iter().map(move |cols| Cut { rows: rows.clone(), cols })
        });
        let smaller = cuts.map(|cut| kinds.without(&cut));
        smaller.chain(kinds.blanked(1)).chain(renumbered(kinds)).map(|kinds| Town { kinds })
    }

    fn facts(&self) -> Vec<Fact> {
        let cafes = longest_tour(self, Vectors::detect()).map(|tour| tour.cafes());
        let side = self.kinds.rows();
        Fact::holding([
            (cafes.is_none(), "there is no tour", "가능한 투어가 없을 때"),
            (cafes.is_some(), "there is a tour", "가능한 투어가 있을 때"),
            (cafes == Some(4), "the best tour has four cafes", "가장 긴 투어의 카페가 네 곳일 때"),
            (
                cafes > Some(4),
                "the best tour has more than four cafes",
                "가장 긴 투어의 카페가 네 곳보다 많을 때",
            ),
            (
                cafes == Some(2 * (side - 1)),
                "the best tour touches all four edges",
                "가장 긴 투어가 네 가장자리에 모두 닿을 때",
            ),
            (
                self.kinds.cells().contains(&(KINDS as u8)),
                "a cafe sells kind 100",
                "100번 디저트가 있을 때",
            ),
            (side == *SIDE.exam_sizes().end(), "N is the largest allowed", "N이 최댓값일 때"),
        ])
    }
}

/// The kinds in use as 1, 2, 3 and so on; then the same but for the highest, which may matter.
fn renumbered(kinds: &Grid<u8>) -> impl Iterator<Item = Grid<u8>> {
    let used: Vec<u8> = (1..=KINDS as u8).filter(|kind| kinds.cells().contains(kind)).collect();
    let rank = |kind| used.partition_point(|&other| other <= kind) as u8;
    let all = kinds.map(rank);
    let but_highest = kinds.map(|kind| if used.last() == Some(&kind) { kind } else { rank(kind) });
    [all, but_highest].into_iter().filter(move |lower| lower != kinds)
}

fn statement() -> Statement {
    Statement {
        rules: vec![
            text!(
                "A town has N × N cafes. Each number is the kind of dessert that a cafe sells.",
                "카페가 N × N으로 모여 있습니다. 각 칸의 수는 그 카페에서 파는 디저트의 종류입니다."
            ),
            text!(
                "A tour moves diagonally round a rectangle, inside the town, and ends where it began. Each side is at least one step, so one cafe alone, or a line out and back, is no tour.",
                "투어는 대각선으로 움직여 직사각형을 그리고 출발한 카페로 돌아옵니다. 지역을 벗어날 수 없고 변마다 한 칸 이상 가야 하므로, 제자리에 있거나 갔던 길을 되돌아오는 것은 투어가 아닙니다."
            ),
            text!(
                "No kind may come twice on a tour. Cafes inside the rectangle play no part.",
                "한 투어에서 같은 종류를 두 번 먹을 수 없습니다. 직사각형 안쪽의 카페는 상관없습니다."
            ),
            text!(
                "The answer is the most cafes on any tour, with the start counted once, or -1 if there is no tour.",
                "한 투어에서 들를 수 있는 카페 수의 최댓값이 답입니다. 출발한 카페는 한 번만 세고, 가능한 투어가 없으면 -1입니다."
            ),
        ],
        input: text!(
            "The case count T. Then, for each case, N and N rows of N kinds.",
            "첫 줄에 테스트 케이스 수 T, 이어서 케이스마다 N 한 줄과 디저트 종류 N개씩 N줄."
        ),
        output: Town::INFO.site.one_line_output(),
        limits: vec![
            in_symbols([SIDE.exam_limit("N")]),
            text!("kinds are from 1 to {KINDS}", "디저트 종류는 1 이상 {KINDS} 이하"),
        ],
        reach: Some(in_symbols([SIDE.limit("N")])),
        explanation: text!(
            "The tour 2, 5, 8, 9, 6, 4 from row 1, column 2 has 6 cafes. Each of the three tours of 8 has a kind twice.",
            "1행 2열에서 출발해 2, 5, 8, 9, 6, 4를 먹는 투어는 카페가 6곳입니다. 8곳을 도는 투어 세 가지는 모두 같은 종류가 두 번 나옵니다."
        ),
    }
}

const EXAMPLE: &str = "\
1
5
7 2 3 1 6
4 1 5 7 2
3 6 2 8 3
5 9 9 4 1
8 1 7 2 6
";
