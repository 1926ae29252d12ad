//! Laboratory (연구소, acmicpc.net 14502): where three walls keep the most cells from a virus.

mod case;
mod mistakes;
mod replay;
mod rules;
mod shapes;
mod solve;

use case::{EMPTY, Lab, NEW_WALLS, ROWS, VIRUS, VIRUSES, WALL};
use kit::puzzle::{
    AnyPuzzle, Fact, Info, Mistake, Progress, Puzzle, Request, Shape, Site, Statement, in_symbols,
};
use kit::scene::Replay;
use kit::{Answer, Outcome, Spot, Text, text};
use rules::{AsStated, Rules};

pub(super) const PUZZLE: AnyPuzzle = AnyPuzzle::of::<Lab>();

impl Puzzle for Lab {
    type Rules = dyn Rules;

    const INFO: &'static Info = &Info {
        id: "lab",
        number: Some(14502),
        title: Text::new("Laboratory", "연구소"),
        site: &Site::ACMICPC,
        link: "https://www.acmicpc.net/problem/14502",
        seconds: 2,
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

    fn solve(&self, _: Progress<'_>) -> Answer {
        solve::most_safe(self).into()
    }

    fn play(&self, rules: &Self::Rules, _: &[&Self]) -> Outcome {
        rules.best(self, &mut |_| ()).map_or(Outcome::Crash, |best| Outcome::prints(best.safe))
    }

    /// Fewer rows and columns, fewer viruses, then fewer empty cells, which leave fewer choices.
    fn shrink(&self) -> impl Iterator<Item = Self> + '_ {
        let (cells, least) = (&self.cells, *ROWS.sizes().start());
        let smaller = cells.cuts(least, least).map(|cut| cells.without(&cut));
        let cured = cells.find(|&cell| cell == VIRUS).into_iter().map(|at| cells.with([at], EMPTY));
        let all = smaller.chain(cured).chain(cells.blanked(WALL)).map(|cells| Self { cells });
        all.filter(|lab| lab.count(EMPTY) >= NEW_WALLS)
    }

    fn facts(&self) -> Vec<Fact> {
        let (rows, cols) = (self.cells.rows(), self.cells.cols());
        let (mut always, mut most) = (self.cells.find(|&cell| cell == EMPTY), 0);
        let best = AsStated.best(self, &mut |attempt| {
            if attempt.safe > most {
                (always, most) = (attempt.walls.to_vec(), attempt.safe);
            } else if attempt.safe == most {
                always.retain(|at| attempt.walls.contains(at));
            }
        });
        let waves = best.map_or(0, |best| best.waves.len());
        let needs = |test: &dyn Fn(&Spot) -> bool| always.iter().any(test);
        Fact::holding([
            (rows > cols, "N is larger than M", "N이 M보다 클 때"),
            (rows < cols, "M is larger than N", "M이 N보다 클 때"),
            (rows != cols, "N and M differ", "N과 M이 다를 때"),
            (most == 0, "no cell can be saved", "어떻게 세워도 안전한 칸이 없을 때"),
            (most > 0, "some cell can be saved", "안전한 칸을 남길 수 있을 때"),
            (
                waves > 0,
                "the virus spreads despite the best walls",
                "벽을 가장 잘 세워도 바이러스가 퍼질 때",
            ),
            (
                needs(&|at| at.row == 0),
                "a wall is needed in the first row",
                "첫 행에 벽을 세워야 할 때",
            ),
            (
                needs(&|at| at.col == 0),
                "a wall is needed in the first column",
                "첫 열에 벽을 세워야 할 때",
            ),
            (
                needs(&|at| at.row as usize == rows - 1),
                "a wall is needed in the last row",
                "마지막 행에 벽을 세워야 할 때",
            ),
            (
                needs(&|at| at.col as usize == cols - 1),
                "a wall is needed in the last column",
                "마지막 열에 벽을 세워야 할 때",
            ),
            (self.count(VIRUS) == *VIRUSES.end(), "there are ten viruses", "바이러스가 10개일 때"),
        ])
    }
}

fn statement() -> Statement {
    Statement {
        rules: vec![
            text!(
                "The laboratory has N rows and M columns. A cell is empty (0), a wall (1) or a virus (2).",
                "연구소는 N행 M열입니다. 0은 빈칸, 1은 벽, 2는 바이러스입니다."
            ),
            text!(
                "You build a wall on exactly three empty cells.",
                "빈칸 가운데 정확히 세 곳에 벽을 새로 세웁니다."
            ),
            text!(
                "Then each virus spreads to every empty cell that it can reach by steps up, down, left and right.",
                "그 뒤 바이러스는 상하좌우로 이어진 빈칸으로 끝까지 퍼집니다."
            ),
            text!(
                "The answer is the most cells that can stay empty. The new walls do not count.",
                "끝까지 빈칸으로 남는 칸이 안전 영역이고, 그 크기의 최댓값이 답입니다. 새로 세운 벽은 세지 않습니다."
            ),
        ],
        input: text!("`N M`, then N rows of M cells.", "첫 줄에 `N M`, 이어서 칸 M개씩 N줄."),
        output: Lab::INFO.site.one_line_output(),
        limits: vec![
            in_symbols([ROWS.exam_limit("N, M")]),
            text!(
                "2 to 10 viruses, and at least 3 empty cells",
                "바이러스는 2개 이상 10개 이하, 빈칸은 3개 이상"
            ),
        ],
        reach: Some(text!(
            "The same, with any number of viruses.",
            "시험과 같되 바이러스 수에는 제한이 없습니다."
        )),
        explanation: text!(
            "Three walls cannot shut both viruses in. Walls at row 1, column 3, at row 3, column 2 and at row 4, column 3 keep them to the left, and 8 cells stay empty.",
            "벽 세 개로는 두 바이러스를 제자리에 가둘 수 없습니다. 1행 3열, 3행 2열, 4행 3열에 벽을 세워 왼쪽에 묶어 두면 빈칸 8개가 남습니다."
        ),
    }
}

const EXAMPLE: &str = "\
4 5
0 2 0 0 0
0 0 1 0 0
0 0 0 0 1
0 2 0 0 0
";
