//! Maze runner (메이즈 러너, Codetree): the steps of runners in a maze that keeps turning.

mod case;
mod mistakes;
mod replay;
mod rules;
mod shapes;
mod timeline;

use case::{Maze, RUNNERS, SECONDS, SIDE};
use kit::puzzle::shrink::{lower, square_cuts, without_runs};
use kit::puzzle::{
    AnyPuzzle, Dispute, Fact, Info, Mistake, Puzzle, Request, Shape, Site, Statement, in_symbols,
};
use kit::scene::{Replay, Timeline};
use kit::{Outcome, Text, text};
use rules::{AsStated, Event, Game, Rules, nearer};

pub(super) const PUZZLE: AnyPuzzle = AnyPuzzle::of::<Maze>();

impl Puzzle for Maze {
    type Rules = dyn Rules;

    const INFO: &'static Info = &Info {
        id: "maze",
        number: None,
        title: Text::new("Maze runner", "메이즈 러너"),
        site: &Site::CODETREE,
        link: "https://www.codetree.ai/ko/frequent-problems/samsung-sw/problems/maze-runner/description",
        seconds: 1,
        megabytes: 80,
        limits_confirmed: false,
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
    const DISPUTES: &'static [Dispute<Self>] = &[Dispute {
        when: Text::new("the square that turns is the whole maze", "미로 전체가 회전할 때"),
        holds: |maze| {
            let mut is_whole = false;
            AsStated.play(maze, &mut |_, event| {
                is_whole |=
                    matches!(event, Event::Turned(square) if square.side == maze.walls.rows());
            });
            is_whole
        },
        example: Some("4 1 1\n0 1 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n1 1\n1 4\n"),
    }];
    const REPLAY: fn(&Self, &Request<'_, Self>) -> Result<Replay, Text> = replay::replay;
    const TIMELINE: Option<fn(&Self) -> Timeline> = Some(timeline::timeline);

    fn play(&self, rules: &Self::Rules, _: &[&Self]) -> Outcome {
        Outcome::prints(rules.play(self, &mut |_, _| ()).answer())
    }

    /// Fewer seconds, a later start, fewer runners, a smaller maze, fewer and weaker walls.
    fn shrink(&self) -> impl Iterator<Item = Self> + '_ {
        let sooner = lower(self.seconds, 1).map(|seconds| Self { seconds, ..self.clone() });
        let later = lower(self.seconds, 1).map(|seconds| {
            let then = AsStated
                .play(&Self { seconds: self.seconds - seconds, ..self.clone() }, &mut |_, _| ());
            Self { runners: then.inside().collect(), walls: then.walls, exit: then.exit, seconds }
        });
        let fewer =
            without_runs(self.runners.clone()).map(|runners| Self { runners, ..self.clone() });
        let smaller = square_cuts(self.walls.rows(), *SIDE.sizes().start()).filter_map(|cut| {
            let runners = self.runners.iter().filter_map(|&at| cut.moved(at)).collect();
            Some(Self {
                exit: cut.moved(self.exit)?,
                walls: self.walls.without(&cut),
                runners,
                ..*self
            })
        });
        let weaker = self
            .walls
            .blanked(0)
            .chain(self.walls.lowered(1))
            .map(|walls| Self { walls, ..self.clone() });
        sooner
            .chain(later)
            .chain(fewer)
            .chain(smaller)
            .chain(weaker)
            .filter(|maze| !maze.runners.is_empty())
    }

    fn facts(&self) -> Vec<Fact> {
        let [mut sidestep, mut waits, mut share, mut at_the_edge, mut weakens, mut several] =
            [false; 6];
        let (mut before, mut largest, last) = (Game::new(self), 0, self.walls.rows() as i32 - 1);
        let end = AsStated.play(self, &mut |game, event| {
            for at in before.inside().filter(|_| matches!(event, Event::Stepped)) {
                let to = AsStated.step(&before, at);
                (waits, sidestep) = (
                    waits || to.is_none(),
                    sidestep || to.is_some() && to != nearer(&before, at).next(),
                );
                share |= before.inside().filter(|&other| other == at).count() > 1;
            }
            if let Event::Turned(square) = event {
                largest = largest.max(square.side);
                at_the_edge |= square.cells().any(|at| at.row.max(at.col) == last);
                weakens |= square.cells().any(|at| game.walls[at] > 0);
                several |= game.inside().filter(|&at| square.contains(at)).count() > 1;
            }
            before = game.clone();
        });
        Fact::holding([
            (self.seconds > 1, "K is more than 1", "K가 2 이상일 때"),
            (self.runners.len() > 1, "there are several runners", "참가자가 여럿일 때"),
            (share, "runners share a cell", "참가자가 한 칸에 겹칠 때"),
            (waits, "walls make a runner wait", "벽에 막혀 움직이지 못하는 참가자가 있을 때"),
            (
                sidestep,
                "a runner steps sideways because of a wall",
                "상하 이동이 벽에 막혀 좌우로 움직일 때",
            ),
            (end.runners.contains(&None), "a runner gets out", "탈출하는 참가자가 있을 때"),
            (end.inside().count() == 0, "everybody gets out", "모두 탈출할 때"),
            (largest > 0, "a square turns", "정사각형이 회전할 때"),
            (
                largest > 2,
                "a square of side 3 or more turns",
                "한 변이 3 이상인 정사각형이 회전할 때",
            ),
            (
                at_the_edge,
                "a square that turns touches the last row or column",
                "회전하는 정사각형이 마지막 행이나 열에 닿을 때",
            ),
            (weakens, "a wall stronger than 1 turns", "내구도가 2 이상인 벽이 회전할 때"),
            (several, "several runners turn together", "참가자 여럿이 함께 회전할 때"),
        ])
    }
}

fn statement() -> Statement {
    Statement {
        rules: vec![
            text!(
                "Each of N × N cells is open (0) or a wall of strength 1 to 9. One open cell is the exit, and M runners stand on others, any number to a cell. Rows and columns count from 1.",
                "N × N칸의 각 칸은 빈칸(0)이거나 내구도가 1~9인 벽입니다. 빈칸 하나가 출구이고, 참가자 M명이 다른 빈칸에 있습니다. 한 칸에 여럿이 있어도 됩니다. 행과 열은 1부터 셉니다."
            ),
            text!(
                "Each second all runners step at once to an open neighbouring cell that is nearer the exit, by rows plus columns. Up or down comes before sideways. One who has no such cell waits, and one who reaches the exit leaves.",
                "매초 모든 참가자가 동시에, 출구까지의 거리(행 차이 + 열 차이)가 줄어드는 이웃한 빈칸으로 움직입니다. 상하가 좌우보다 먼저입니다. 그런 칸이 없으면 가만히 있고, 출구에 닿으면 바로 탈출합니다."
            ),
            text!(
                "Then take the smallest square that holds the exit and a runner, with ties to the smaller top row and then left column. It turns a quarter clockwise with all that is in it, and each wall in it loses 1.",
                "이어서 출구와 참가자 한 명 이상을 포함하는 가장 작은 정사각형을 찾습니다. 여럿이면 왼쪽 위 칸의 행이 작은 것, 그다음 열이 작은 것입니다. 이 정사각형이 출구, 참가자와 함께 시계 방향으로 90도 회전하고, 그 안의 벽은 내구도가 1 줄어듭니다."
            ),
            text!(
                "The game ends after K seconds, or as soon as the last runner has left.",
                "K초가 지나거나 모든 참가자가 탈출하면 게임이 끝납니다."
            ),
        ],
        input: text!(
            "`N M K`, then N rows of N cells, M lines `row column` for the runners, and one for the exit.",
            "첫 줄에 `N M K`, 이어서 칸 N개씩 N줄, 참가자의 `행 열` M줄, 출구의 `행 열` 한 줄."
        ),
        output: text!(
            "The steps of all runners together. Then, on a second line, the exit's `row column` at the end.",
            "첫 줄에 모든 참가자의 이동 거리 합, 둘째 줄에 게임이 끝났을 때 출구의 `행 열`."
        ),
        limits: vec![
            in_symbols([SIDE.exam_limit("N"), RUNNERS.exam_limit("M"), SECONDS.exam_limit("K")]),
            text!(
                "the runners and the exit start on open cells, and no runner on the exit",
                "참가자와 출구는 빈칸에서 시작하고, 출구에서 시작하는 참가자는 없음"
            ),
        ],
        reach: None,
        explanation: text!(
            "In the first second a wall is above or below each runner, so both step sideways. In the next both step again, which makes 4 steps. The two squares that turn carry the exit one cell right, and then back.",
            "첫 1초에는 두 참가자 모두 출구 쪽 상하 이동이 벽에 막혀 옆으로 움직입니다. 다음 1초에도 둘 다 움직여 이동 거리의 합은 4입니다. 출구는 첫 회전에 오른쪽으로 한 칸 갔다가 다음 회전에 돌아옵니다."
        ),
    }
}

const EXAMPLE: &str = "\
4 2 2
0 0 0 0
2 0 0 0
0 0 0 1
0 0 0 0
1 1
4 4
3 2
";
