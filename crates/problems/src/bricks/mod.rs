//! Breaking bricks (벽돌 깨기, SWEA 5656): the fewest bricks that a few shots can leave.

mod case;
mod mistakes;
mod replay;
mod rules;
mod shapes;
mod solve;

use case::{COLS, ROWS, SHOTS, Wall};
use kit::puzzle::shrink::lower;
use kit::puzzle::{
    AnyPuzzle, Dispute, Fact, Info, Mistake, Progress, Puzzle, Request, Shape, Site, Statement,
    in_symbols,
};
use kit::scene::Replay;
use kit::{Answer, Outcome, Text, text};
use rules::{AsStated, Rules, blast, count, fallen};

pub(super) const PUZZLE: AnyPuzzle = AnyPuzzle::of::<Wall>();

impl Puzzle for Wall {
    type Rules = dyn Rules;

    const INFO: &'static Info = &Info {
        id: "bricks",
        number: Some(5656),
        title: Text::new("Breaking bricks", "벽돌 깨기"),
        site: &Site::SWEA,
        link: "https://swexpertacademy.com/main/code/problem/problemDetail.do?contestProbId=AWXRQm6qfL0DFAUo",
        seconds: 3,
        megabytes: 256,
        limits_confirmed: false,
        exam_sizes: ROWS.exam_sizes(),
        sizes: ROWS.sizes(),
        warns_of_harsh_shapes: false,
        example: EXAMPLE,
        statement,
        accepted_cpp: include_str!("accepted.cpp"),
        validator_py: include_str!("validator.py"),
    };
    const RULES: &'static Self::Rules = &AsStated;
    const SHAPES: &'static [Shape<Self>] = shapes::SHAPES;
    const MISTAKES: &'static [Mistake<Self::Rules>] = mistakes::MISTAKES;
    const DISPUTES: &'static [Dispute<Self>] = &[Dispute {
        when: Text::new("the wall has no brick", "벽돌이 하나도 없을 때"),
        holds: |wall| count(&wall.bricks) == 0,
        example: Some("1\n1 2 2\n0 0\n0 0\n"),
    }];
    const REPLAY: fn(&Self, &Request<'_, Self>) -> Result<Replay, Text> = replay::replay;

    fn solve(&self, _: Progress<'_>) -> Answer {
        i64::from(solve::fewest_left(self)).into()
    }

    fn play(&self, rules: &Self::Rules, _: &[&Self]) -> Outcome {
        Outcome::prints(rules.best(self, &mut |_| ()).left)
    }

    /// Fewer shots, a start after one of them, fewer rows and columns, fewer and lower bricks.
    fn shrink(&self) -> impl Iterator<Item = Self> + '_ {
        let &Self { ref bricks, shots } = self;
        let sooner = lower(shots, 1).map(|shots| Self { shots, bricks: bricks.clone() });
        let later = (0..bricks.cols()).filter(move |_| shots > 1).map(move |col| Self {
            bricks: fallen(bricks.with(blast(bricks, col).concat(), 0)),
            shots: shots - 1,
        });
        let smaller = bricks
            .cuts(*ROWS.sizes().start(), *COLS.sizes().start())
            .map(|cut| bricks.without(&cut));
        let plainer = smaller.chain(bricks.blanked(0).map(fallen)).chain(bricks.lowered(1));
        sooner.chain(later).chain(plainer.map(move |bricks| Self { bricks, shots }))
    }

    fn facts(&self) -> Vec<Fact> {
        let (best, mut bricks) = (AsStated.best(self, &mut |_| ()), self.bricks.clone());
        let (mut longest, mut falls) = (0, false);
        for &col in &best.cols {
            let waves = blast(&bricks, col);
            let broken = bricks.with(waves.concat(), 0);
            bricks = fallen(broken.clone());
            (longest, falls) = (longest.max(waves.len()), falls || bricks != broken);
        }
        let (rows, cols) = (bricks.rows(), bricks.cols());
        Fact::holding([
            (self.shots > 1, "there is more than one shot", "구슬을 두 번 이상 쏠 때"),
            (cols > rows, "W is larger than H", "W가 H보다 클 때"),
            (cols < rows, "H is larger than W", "H가 W보다 클 때"),
            (
                self.bricks.row(rows - 1).contains(&0),
                "a column is empty from the start",
                "처음부터 빈 열이 있을 때",
            ),
            (
                self.bricks.row(0).iter().any(|&brick| brick > 0),
                "a column is full to the top",
                "맨 윗줄까지 찬 열이 있을 때",
            ),
            (best.left == 0, "every brick can be broken", "벽돌을 모두 깰 수 있을 때"),
            (best.left > 0, "some bricks are always left", "어떻게 쏘아도 벽돌이 남을 때"),
            (longest > 1, "a brick breaks others", "벽돌이 다른 벽돌을 깰 때"),
            (longest > 2, "a blast sets off another", "폭발이 연쇄로 이어질 때"),
            (falls, "bricks fall", "벽돌이 떨어질 때"),
        ])
    }
}

fn statement() -> Statement {
    Statement {
        rules: vec![
            text!(
                "The wall is W columns wide and H rows high. A cell is empty (0) or holds a brick numbered 1 to 9.",
                "벽돌은 가로 W칸, 세로 H칸인 격자에 쌓여 있습니다. 0은 빈칸이고 1~9는 그 수가 적힌 벽돌입니다."
            ),
            text!(
                "You have N shots. For each you choose any column, and its top brick breaks.",
                "구슬을 N번 쏩니다. 쏠 때마다 열을 하나 고르면 그 열의 맨 위 벽돌이 깨집니다. 같은 열을 다시 골라도 됩니다."
            ),
            text!(
                "When a brick numbered v breaks, so does every brick up to v - 1 cells away in its row or its column, across empty cells too. Those go on to break others in the same way.",
                "v가 적힌 벽돌이 깨지면 상하좌우로 v - 1칸 이내의 벽돌도 깨집니다. 사이에 빈칸이 있어도 됩니다. 그렇게 깨진 벽돌도 같은 방식으로 주변을 깹니다."
            ),
            text!(
                "When that chain is over, the bricks of each column fall to the floor, and the next shot follows.",
                "연쇄가 모두 끝나면 열마다 벽돌이 바닥으로 떨어지고, 그다음 구슬을 쏩니다."
            ),
            text!(
                "The answer is the fewest bricks that can be left.",
                "남는 벽돌 개수의 최솟값이 답입니다."
            ),
        ],
        input: text!(
            "The case count T. Then, for each case, `N W H` and H rows of W cells, the top row first.",
            "첫 줄에 테스트 케이스 수 T, 이어서 케이스마다 `N W H` 한 줄과 맨 윗줄부터 칸 W개씩 H줄."
        ),
        output: Wall::INFO.site.one_line_output(),
        limits: vec![
            in_symbols([SHOTS.exam_limit("N"), COLS.exam_limit("W"), ROWS.exam_limit("H")]),
            text!("no brick is above an empty cell", "빈칸 위에 떠 있는 벽돌은 없음"),
        ],
        reach: None,
        explanation: text!(
            "The first shot clears the 1 above the 3, and the second hits the 3. Its blast crosses the gap and sets off the 2, which leaves 2 bricks.",
            "첫 구슬로 3 위의 1을 치우고 둘째 구슬로 3을 맞힙니다. 폭발이 빈칸을 건너 2까지 터뜨려 벽돌 2개가 남습니다."
        ),
    }
}

const EXAMPLE: &str = "\
1
2 5 4
0 0 0 0 0
0 1 0 1 0
1 3 0 2 1
1 1 0 1 1
";
