//! Fishing king (낚시왕, problem 17143): what an angler catches while sharks swim and eat.
//!
//! ```
//! use gridjudge::Heading;
//! use gridjudge::fishing::{self, Pond, Shark};
//!
//! // The shark swims from the last column to the middle one just as the angler gets there.
//! let shark = Shark { row: 1, col: 2, speed: 1, heading: Heading::Left, size: 7 };
//! let haul = fishing::solve(&Pond::new(2, 3, [shark])?);
//!
//! assert_eq!(haul.total, 7);
//! assert_eq!((haul.catches[0].shark, haul.catches[0].col), (0, 1));
//! # Ok::<(), gridjudge::Error>(())
//! ```

mod api;
mod case;
mod facts;
mod mistakes;
mod replay;
mod rules;
mod shapes;
mod shrink;
mod solve;
mod timeline;

pub use api::{parse, solve};
pub use case::{Pond, Shark};
use case::{ROWS, SIZE, SPEED};
use kit::puzzle::{
    AnyPuzzle, Fact, Info, Mistake, Progress, Puzzle, Request, Shape, Site, Slowdown, Statement,
    in_symbols,
};
use kit::scene::{Replay, Timeline};
use kit::{Answer, Outcome, Text, Vectors, text};
use rules::{AsStated, Rules};
use solve::haul;
pub use solve::{Catch, Haul};

pub(super) const PUZZLE: AnyPuzzle = AnyPuzzle::of::<Pond>();

impl Puzzle for Pond {
    type Rules = dyn Rules;

    const INFO: &'static Info = &Info {
        id: "fishing",
        number: Some(17143),
        title: Text::new("Fishing king", "낚시왕"),
        site: &Site::ACMICPC,
        link: "https://www.acmicpc.net/problem/17143",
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
    const SLOWDOWNS: &'static [Slowdown<Self>] = mistakes::SLOWDOWNS;
    const REPLAY: fn(&Self, &Request<'_, Self>) -> Result<Replay, Text> = replay::replay;
    const TIMELINE: Option<fn(&Self) -> Timeline> = Some(timeline::timeline);

    fn solve(&self, progress: Progress<'_>) -> Answer {
        Answer::from(haul(self, Vectors::detect(), progress).total as i64)
    }

    fn play(&self, rules: &Self::Rules, _earlier: &[&Self]) -> Outcome {
        rules.fish(self, &mut |_, _| ()).printed()
    }

    fn shrink(&self) -> impl Iterator<Item = Self> + '_ {
        shrink::simpler(self)
    }

    fn facts(&self) -> Vec<Fact> {
        facts::of(self)
    }
}

fn statement() -> Statement {
    let reach = [ROWS.limit("R, C"), SPEED.limit("s"), SIZE.limit("z")].join(", ");
    Statement {
        rules: vec![
            text!(
                "A pond has R rows and C columns, and row 1 is next to the bank. Each shark has a cell (r, c), a speed s, a heading d (1 up, 2 down, 3 right, 4 left) and a size z.",
                "연못은 R행 C열이고 1행이 땅에 가장 가깝습니다. 상어마다 위치 (r, c), 속력 s, 방향 d(1 위, 2 아래, 3 오른쪽, 4 왼쪽), 크기 z가 있습니다."
            ),
            text!(
                "The angler stands at each column in turn, from 1 to C, for one second. Every second has the three steps below.",
                "낚시왕은 1열부터 C열까지 한 열에 1초씩 머뭅니다. 매초 아래 세 단계가 차례로 일어납니다."
            ),
            text!(
                "Catch: the angler takes the shark nearest the bank in that column, if there is one.",
                "낚시: 그 열에 상어가 있으면 땅에 가장 가까운 한 마리를 잡습니다."
            ),
            text!(
                "Swim: all sharks move s cells at once. One that would leave the pond turns round and swims on.",
                "이동: 모든 상어가 동시에 s칸 움직입니다. 연못 밖으로 나가게 되면 뒤로 돌아 남은 만큼 더 갑니다."
            ),
            text!(
                "Eat: where several sharks end in one cell, the largest eats the others. Passing on the way does nothing.",
                "포식: 여러 마리가 한 칸에서 멈추면 가장 큰 상어만 남습니다. 이동 중에 스치는 것은 상관없습니다."
            ),
            text!(
                "The answer is the total size caught.",
                "잡은 상어의 크기를 모두 더한 값이 답입니다."
            ),
        ],
        input: text!(
            "A line `R C M`, then M lines `r c s d z`.",
            "첫 줄에 `R C M`, 이어서 `r c s d z`가 M줄."
        ),
        output: Pond::INFO.site.one_line_output(),
        limits: vec![
            in_symbols([ROWS.exam_limit("R, C"), "0 ≤ M ≤ R × C".into()]),
            in_symbols([SPEED.exam_limit("s"), SIZE.exam_limit("z")]),
            text!("no two sharks share a cell or a size", "상어의 처음 위치와 크기는 모두 다름"),
        ],
        reach: Some(text!(
            "{reach}; along a side of 1 a shark stays put, and of two with one size the earlier line wins",
            "{reach}. 길이가 1인 방향으로는 상어가 움직이지 않고, 크기가 같으면 먼저 입력된 상어가 이깁니다"
        )),
        explanation: text!(
            "The angler catches size 4 in column 1, size 7 in column 3 (it ate size 2 in the first second) and size 3 in column 5: 14 in all.",
            "1열에서 크기 4, 3열에서 크기 7(첫 1초에 크기 2를 잡아먹은 상어), 5열에서 크기 3인 상어를 잡아 모두 14입니다."
        ),
    }
}

const EXAMPLE: &str = "\
4 5 5
1 1 1 3 4
3 1 2 3 6
2 4 1 4 2
4 3 2 1 7
1 5 3 2 3
";
