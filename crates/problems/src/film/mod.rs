//! Protective film (보호 필름, SWEA 2112): the fewest rows to overwrite so that every column has
//! a run of equal bits.
//!
//! ```
//! use gridjudge::film::{self, Film};
//!
//! // Each column needs two equal bits, one above the other.
//! let bits = [0, 1, /**/ 1, 0, /**/ 0, 0].map(|bit| bit == 1);
//! let film = Film::new(3, 2, 2, bits)?;
//! assert_eq!(film::solve(&film).len(), 1);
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
pub use case::Film;
use case::{COLS, MOST_COLS, MOST_ROWS, ROWS};
use kit::puzzle::shrink::lower;
use kit::puzzle::{
    AnyPuzzle, Fact, Info, Mistake, Progress, Puzzle, Request, Shape, Site, Slowdown, Statement,
    in_symbols,
};
use kit::scene::Replay;
use kit::{Answer, Outcome, Text, text};
use rules::{AsStated, Rules};
pub use solve::Dose;
use solve::fewest_doses;

pub(super) const PUZZLE: AnyPuzzle = AnyPuzzle::of::<Film>();

impl Puzzle for Film {
    type Rules = dyn Rules;

    const INFO: &'static Info = &Info {
        id: "film",
        number: Some(2112),
        title: Text::new("Protective film", "보호 필름"),
        site: &Site::SWEA,
        link: "https://swexpertacademy.com/main/code/problem/problemDetail.do?contestProbId=AV5V1SYKAaUDFAWu",
        seconds: 5,
        megabytes: 256,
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

    fn solve(&self, _: Progress<'_>) -> Answer {
        Answer::from(fewest_doses(self).len())
    }

    fn play(&self, rules: &Self::Rules, _: &[&Self]) -> Outcome {
        rules.cure(self).map_or(Outcome::Endless, |cure| Outcome::prints(cure.doses))
    }

    /// Fewer rows and columns, a shorter run, fewer 1s.
    fn shrink(&self) -> impl Iterator<Item = Self> + '_ {
        let smaller = self.bits.cuts(*ROWS.exam_sizes().start(), 1).flat_map(|cut| {
            let bits = self.bits.without(&cut);
            // The rows that go may have been part of the runs, or not.
            let mut runs =
                vec![self.run.min(bits.rows()), self.run.saturating_sub(cut.rows.len()).max(1)];
            runs.dedup();
            runs.into_iter().map(move |run| Film { bits: bits.clone(), run })
        });
        let shorter = lower(self.run, 1).map(|run| Film { run, ..self.clone() });
        smaller.chain(shorter).chain(self.bits.blanked(0).map(|bits| Film { bits, run: self.run }))
    }

    fn facts(&self) -> Vec<Fact> {
        let (doses, rows) = (fewest_doses(self).len(), self.bits.rows());
        Fact::holding([
            (self.run == 1, "K is 1", "K가 1일 때"),
            (self.run == rows, "K equals D", "K와 D가 같을 때"),
            (doses == 0, "the film passes untouched", "약품 없이도 통과할 때"),
            (doses > 0, "a dose is needed", "약품을 넣어야 할 때"),
            (doses > 1, "several doses are needed", "약품을 두 번 이상 넣어야 할 때"),
            (doses == self.run, "the answer is K", "답이 K일 때"),
            (
                doses + 1 == rows,
                "all rows but one need a dose",
                "한 행만 빼고 모두 약품을 넣어야 할 때",
            ),
            (self.bits.cols() == 1, "there is one column", "열이 하나뿐일 때"),
            (self.bits.cols() > rows, "there are more columns than rows", "열이 행보다 많을 때"),
            (rows == MOST_ROWS, "D is the largest allowed", "D가 최댓값일 때"),
            (self.bits.cols() == MOST_COLS, "W is the largest allowed", "W가 최댓값일 때"),
        ])
    }
}

fn statement() -> Statement {
    let rows = ROWS.limit("D");
    Statement {
        rules: vec![
            text!(
                "A film has D rows and W columns of bits: 0 is type A, and 1 is type B.",
                "필름은 D행 W열입니다. 각 칸은 0(특성 A) 또는 1(특성 B)입니다."
            ),
            text!(
                "A column is good if it has K or more equal bits in a row, of either value and anywhere. The film passes if every column is good.",
                "한 열에서 같은 값이 세로로 K개 이상 이어지면 그 열은 합격입니다. 값과 위치는 열마다 달라도 됩니다. 모든 열이 합격해야 필름이 검사를 통과합니다."
            ),
            text!(
                "A dose turns one whole row into 0s or into 1s. Each dose has its own value, and dosed rows need not touch.",
                "약품을 한 번 넣으면 한 행 전체가 0 또는 1로 바뀝니다. 값은 넣을 때마다 고를 수 있고, 넣는 행끼리 붙어 있지 않아도 됩니다."
            ),
            text!(
                "The answer is the fewest doses after which the film passes: 0 if it passes as it is, and never more than K.",
                "검사를 통과하는 데 필요한 최소 투입 횟수가 답입니다. 그대로 통과하면 0이고, K를 넘는 일은 없습니다."
            ),
        ],
        input: text!(
            "The case count T. Then, for each case, `D W K` and D rows of W bits.",
            "첫 줄에 테스트 케이스 수 T, 이어서 케이스마다 `D W K` 한 줄과 칸 W개씩 D줄."
        ),
        output: Film::INFO.site.one_line_output(),
        limits: vec![in_symbols([ROWS.exam_limit("D"), COLS.exam_limit("W"), "1 ≤ K ≤ D".into()])],
        reach: Some(text!(
            "{rows}, and no larger than the exam, because the search is exponential",
            "{rows}. 탐색 시간이 지수적으로 늘어나 시험보다 큰 입력은 받지 않습니다"
        )),
        explanation: text!(
            "Columns 2, 3 and 5 have no three equal bits in a row, and no single dose mends them all. Turning rows 1 and 3 into 0s does, so the answer is 2.",
            "2, 3, 5열에는 같은 값이 세 개 이어진 곳이 없고, 한 번 넣어서는 모든 열을 합격시킬 수 없습니다. 1행과 3행을 0으로 바꾸면 통과하므로 답은 2입니다."
        ),
    }
}

const EXAMPLE: &str = "\
1
5 5 3
0 1 0 1 1
0 0 1 1 0
0 1 1 1 0
1 0 0 0 1
1 0 0 0 1
";
