//! Royal knights' duel (왕실의 기사 대결, Codetree): the damage to knights who push each other
//! onto traps.

mod case;
mod mistakes;
mod replay;
mod rules;
mod shapes;
mod shrink;
mod timeline;

use case::{Duel, HEALTH, KNIGHTS, ORDERS, SIDE};
use kit::puzzle::{
    AnyPuzzle, Fact, Info, Mistake, Puzzle, Request, Shape, Site, Statement, in_symbols,
};
use kit::scene::{Replay, Timeline};
use kit::{Outcome, Text, text};
use rules::{AsStated, Event, Rules, losses};

pub(super) const PUZZLE: AnyPuzzle = AnyPuzzle::of::<Duel>();

impl Puzzle for Duel {
    type Rules = dyn Rules;

    const INFO: &'static Info = &Info {
        id: "knights",
        number: None,
        title: Text::new("Royal knights' duel", "왕실의 기사 대결"),
        site: &Site::CODETREE,
        link: "https://www.codetree.ai/ko/frequent-problems/samsung-sw/problems/royal-knight-duel/description",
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
    const REPLAY: fn(&Self, &Request<'_, Self>) -> Result<Replay, Text> = replay::replay;
    const TIMELINE: Option<fn(&Self) -> Timeline> = Some(timeline::timeline);

    fn play(&self, rules: &Self::Rules, _: &[&Self]) -> Outcome {
        Outcome::prints(losses(self, &rules.play(self, &mut |_, _| ())).iter().sum::<usize>())
    }

    fn shrink(&self) -> impl Iterator<Item = Self> + '_ {
        shrink::simpler(self)
    }

    fn facts(&self) -> Vec<Fact> {
        let [mut ignored, mut blocked, mut blocked_behind, mut reaches_end, mut is_large] =
            [false; 5];
        let (mut longest, last) = (0, self.board.rows() as i32 - 1);
        let end = AsStated.play(self, &mut |knights, event| match event {
            Event::Ignored => ignored = true,
            Event::Blocked { group, stopped } => {
                (blocked, blocked_behind) = (true, blocked_behind || stopped != group[0])
            }
            Event::Moved { group } => {
                longest = longest.max(group.len());
                reaches_end |= group
                    .iter()
                    .flat_map(|&one| knights[one].cells())
                    .any(|at| at.row.max(at.col) == last);
                is_large |= group[1..].iter().any(|&one| knights[one].rows * knights[one].cols > 1);
            }
            Event::Hurt { .. } => {}
        });
        Fact::holding([
            (self.orders.len() > 1, "there is more than one order", "명령이 둘 이상일 때"),
            (longest > 1, "a knight pushes another", "기사가 다른 기사를 밀 때"),
            (
                longest > 2,
                "one order moves three or more knights",
                "명령 하나에 기사가 셋 이상 움직일 때",
            ),
            (is_large, "a knight of several cells is pushed", "여러 칸짜리 기사가 밀릴 때"),
            (
                self.knights.iter().any(|knight| knight.rows != knight.cols),
                "a knight's h and w differ",
                "h와 w가 다른 기사가 있을 때",
            ),
            (blocked, "a wall stops an order", "벽에 막히는 명령이 있을 때"),
            (
                blocked_behind,
                "a wall stops a knight who would be pushed",
                "밀릴 기사가 벽에 막힐 때",
            ),
            (
                reaches_end,
                "a knight moves in or into the last row or column",
                "기사가 마지막 행이나 열에서 움직일 때",
            ),
            (
                end.iter().any(|knight| knight.health == 0),
                "a knight dies",
                "사라지는 기사가 있을 때",
            ),
            (ignored, "a dead knight gets an order", "사라진 기사에게 명령이 내려질 때"),
            (
                self.knights.len() == *KNIGHTS.sizes().end(),
                "there are 30 knights",
                "기사가 30명일 때",
            ),
            (
                self.board.rows() == *SIDE.sizes().end(),
                "L is the largest allowed",
                "L이 최댓값일 때",
            ),
        ])
    }
}

fn statement() -> Statement {
    Statement {
        rules: vec![
            text!(
                "Each of L × L cells is plain (0), a trap (1) or a wall (2), and all beyond the edge is wall. Rows and columns count from 1.",
                "L × L칸의 각 칸은 빈칸(0), 함정(1), 벽(2) 중 하나이고, 판 밖은 모두 벽입니다. 행과 열은 1부터 셉니다."
            ),
            text!(
                "A knight covers h rows and w columns from his top left cell (r, c), and has health k.",
                "기사는 왼쪽 위 칸이 (r, c)인 세로 h, 가로 w의 직사각형을 차지하고, 체력은 k입니다."
            ),
            text!(
                "An order tells a knight to move one cell: 0 up, 1 right, 2 down or 3 left. He pushes every knight in his way by one cell, and they push others. If a wall stops any of them, nobody moves.",
                "명령을 받은 기사는 한 칸 움직입니다(0 상, 1 우, 2 하, 3 좌). 가는 길에 있는 기사는 연쇄로 한 칸씩 밀립니다. 그중 하나라도 벽에 막히면 아무도 움직이지 않습니다."
            ),
            text!(
                "Each knight who was pushed loses 1 health for each trap under his new rectangle. The one who was ordered loses none.",
                "밀린 기사는 옮겨 간 직사각형 안의 함정 수만큼 체력을 잃습니다. 명령을 받은 기사는 피해를 입지 않습니다."
            ),
            text!(
                "A knight whose health is 0 or less leaves the board, and orders to him are ignored.",
                "체력이 0 이하가 된 기사는 판에서 사라지고, 그 기사에게 내린 명령은 무시됩니다."
            ),
            text!(
                "The answer is the total health lost by the knights who are alive at the end.",
                "끝까지 살아남은 기사들이 입은 피해의 합이 답입니다."
            ),
        ],
        input: text!(
            "`L N Q`, then L rows of L cells, N lines `r c h w k` for knights 1 to N, and Q orders `i d`: a knight and a heading.",
            "첫 줄에 `L N Q`, 이어서 칸 L개씩 L줄, 1번부터 N번 기사의 `r c h w k` N줄, 기사 번호와 방향 `i d` Q줄."
        ),
        output: Duel::INFO.site.one_line_output(),
        limits: vec![
            in_symbols([
                SIDE.exam_limit("L"),
                KNIGHTS.exam_limit("N"),
                ORDERS.exam_limit("Q"),
                HEALTH.exam_limit("k"),
            ]),
            text!(
                "at the start every knight is on the board, and overlaps no wall or other knight",
                "처음에 기사는 판 안에 있고 벽이나 다른 기사와 겹치지 않음"
            ),
        ],
        reach: None,
        explanation: text!(
            "The first order pushes knight 2 onto two traps, and knight 3 onto one, where he dies. The second is to the dead knight, and a wall stops the third. Only knight 2's loss counts, which is 2.",
            "첫 명령에 2번 기사는 함정 두 개 위로, 3번 기사는 함정 하나 위로 밀려 3번이 사라집니다. 둘째 명령은 무시되고 셋째는 벽에 막힙니다. 살아남은 2번 기사의 피해 2만 셉니다."
        ),
    }
}

const EXAMPLE: &str = "\
4 3 3
0 0 0 0
0 0 1 1
0 0 1 2
0 0 0 0
2 1 1 1 3
2 2 2 1 5
2 3 1 1 1
1 1
3 3
1 1
";
