//! Rudolph's rebellion (루돌프의 반란, Codetree): the points of Santas whom a reindeer throws about.

mod case;
mod mistakes;
mod replay;
mod rules;
mod shapes;
mod shrink;
mod timeline;

use case::{Game, SANTAS, SIDE, TURNS};
use kit::puzzle::{
    AnyPuzzle, Dispute, Fact, Info, Mistake, Puzzle, Request, Shape, Site, Statement, in_symbols,
};
use kit::scene::{Replay, Timeline};
use kit::{Outcome, Text, text};
use rules::{AsStated, Event, Rules, distance};

pub(super) const PUZZLE: AnyPuzzle = AnyPuzzle::of::<Game>();

impl Puzzle for Game {
    type Rules = dyn Rules;

    const INFO: &'static Info = &Info {
        id: "rudolph",
        number: None,
        title: Text::new("Rudolph's rebellion", "루돌프의 반란"),
        site: &Site::CODETREE,
        link: "https://www.codetree.ai/ko/frequent-problems/samsung-sw/problems/rudolph-rebellion/description",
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
    const DISPUTES: &'static [Dispute<Self>] = &[
        Dispute {
            when: Text::new("a Santa finishes on 0 points", "0점으로 끝나는 산타가 있을 때"),
            holds: |game| {
                // Whoever is still in play after one turn has a point.
                let first_turn = Game { turns: 1, ..game.clone() };
                AsStated
                    .play(&first_turn, &mut |_, _| ())
                    .santas
                    .iter()
                    .any(|santa| santa.points == 0)
            },
            example: Some("3 1 2 1 1\n2 1\n1 2 2\n2 2 3\n"),
        },
        Dispute {
            when: Text::new(
                "Rudolph's nearest Santa is at a distance above N × N",
                "가장 가까운 산타까지의 거리가 N × N보다 클 때",
            ),
            holds: |game| {
                let mut is_far = false;
                AsStated.play(game, &mut |_, event| {
                is_far |= matches!(event, Event::Charged { distance, .. } if distance as usize > game.side.pow(2));
            });
                is_far
            },
            example: Some("4 3 1 2 1\n1 4\n1 4 1\n"),
        },
    ];
    const REPLAY: fn(&Self, &Request<'_, Self>) -> Result<Replay, Text> = replay::replay;
    const TIMELINE: Option<fn(&Self) -> Timeline> = Some(timeline::timeline);

    fn play(&self, rules: &Self::Rules, _: &[&Self]) -> Outcome {
        Outcome::prints(rules.play(self, &mut |_, _| ()).points())
    }

    fn shrink(&self) -> impl Iterator<Item = Self> + '_ {
        shrink::simpler(self)
    }

    fn facts(&self) -> Vec<Fact> {
        let [mut tie, mut hit, mut bounced, mut shoved_out, mut plays_on] = [false; 5];
        let (mut chain, mut farthest, mut from) = (0, 0, self.rudolph);
        let end = AsStated.play(self, &mut |board, event| match event {
            Event::Charged { distance: least, .. } => {
                tie |= board
                    .santas
                    .iter()
                    .filter(|santa| !santa.is_out && distance(from, santa.at) == least)
                    .count()
                    > 1;
                plays_on |= board.santas.iter().any(|santa| santa.is_out);
                (farthest, from) = (farthest.max(least), board.rudolph);
            }
            Event::Crashed { crash, shoved } => {
                (hit, bounced, chain) =
                    (hit || crash.is_hit, bounced || !crash.is_hit, chain.max(shoved.len()));
                shoved_out |= shoved.last().is_some_and(|&last| board.santas[last].is_out);
            }
            Event::Walked { .. } | Event::TurnEnded => {}
        });
        Fact::holding([
            (
                !self.santas.is_sorted(),
                "the Santas are not listed in order",
                "산타가 번호순으로 주어지지 않을 때",
            ),
            (tie, "two Santas are equally near Rudolph", "루돌프와 거리가 같은 산타가 여럿일 때"),
            (hit, "Rudolph runs into a Santa", "루돌프가 산타를 들이받을 때"),
            (bounced, "a Santa walks into Rudolph", "산타가 루돌프에게 부딪힐 때"),
            (
                bounced && self.bounce == 1,
                "a Santa walks into Rudolph with D = 1",
                "D = 1이고 산타가 루돌프에게 부딪힐 때",
            ),
            (chain > 0, "a Santa lands on another", "밀려난 산타가 다른 산타 위에 떨어질 때"),
            (chain > 1, "a shove is passed on", "산타가 연쇄로 밀릴 때"),
            (
                shoved_out,
                "a Santa is shoved off the board by another",
                "다른 산타에게 밀려 탈락하는 산타가 있을 때",
            ),
            (
                plays_on,
                "the game goes on after a Santa is out",
                "탈락한 산타가 생긴 뒤에도 게임이 이어질 때",
            ),
            (
                end.turn < self.turns,
                "everybody is out before the last turn",
                "마지막 턴 전에 모두 탈락할 때",
            ),
            (
                farthest >= 100,
                "the nearest Santa is at a distance of 100 or more",
                "가장 가까운 산타까지의 거리가 100 이상일 때",
            ),
            (self.santas.len() == *SANTAS.sizes().end(), "there are 30 Santas", "산타가 30명일 때"),
        ])
    }
}

fn statement() -> Statement {
    Statement {
        rules: vec![
            text!(
                "Rudolph and Santas 1 to P stand on N × N cells, counted from 1. The distance of two cells is the square of the row difference plus the square of the column difference.",
                "N × N칸에 루돌프와 1번부터 P번까지의 산타가 있습니다. 행과 열은 1부터 셉니다. 두 칸의 거리는 행 차이의 제곱과 열 차이의 제곱을 더한 값입니다."
            ),
            text!(
                "In each of M turns, Rudolph first picks the nearest Santa in play, with ties to the larger row and then column. He steps to that one of his 8 neighbouring cells which is nearest this Santa.",
                "M번의 턴마다 먼저 루돌프가 탈락하지 않은 가장 가까운 산타를 고릅니다. 여럿이면 행이 큰 쪽, 그다음 열이 큰 쪽입니다. 그리고 주변 8칸 중 그 산타와 가장 가까운 칸으로 움직입니다."
            ),
            text!(
                "Then each Santa who is in play and not stunned steps, by number, to that one of his 4 neighbouring cells without a Santa which is nearest Rudolph, but only if it is nearer than his own. Ties go up, right, down, left.",
                "이어서 기절하거나 탈락하지 않은 산타가 번호순으로, 다른 산타가 없는 상하좌우 칸 중 루돌프와 가장 가까운 칸으로 움직입니다. 가까워질 수 없으면 가만히 있습니다. 여럿이면 상, 우, 하, 좌 순서입니다."
            ),
            text!(
                "If Rudolph steps onto a Santa, that Santa gains C points and flies C cells on. If a Santa steps onto Rudolph, he gains D points and flies D cells back. Either way he is stunned for this turn and the next.",
                "루돌프가 산타의 칸에 들어가면 그 산타는 C점을 얻고 루돌프가 움직인 방향으로 C칸 밀려납니다. 산타가 루돌프의 칸에 들어가면 D점을 얻고 자신이 움직인 방향의 반대로 D칸 밀려납니다. 충돌한 산타는 다음 턴까지 기절합니다."
            ),
            text!(
                "A Santa on whom another lands is shoved one cell further the same way, and may shove the next. Whoever leaves the board is out.",
                "밀려난 산타가 떨어진 칸에 있던 산타는 같은 방향으로 한 칸 밀리고, 이것이 연쇄로 이어집니다. 판 밖으로 나간 산타는 탈락합니다."
            ),
            text!(
                "At the end of a turn each Santa in play gains 1 point. The game stops early if all are out.",
                "턴이 끝날 때마다 탈락하지 않은 산타는 1점을 얻습니다. 모두 탈락하면 게임이 바로 끝납니다."
            ),
        ],
        input: text!(
            "`N M P C D`, then Rudolph's `row column`, then P lines `number row column`, in any order.",
            "첫 줄에 `N M P C D`, 둘째 줄에 루돌프의 `행 열`, 이어서 산타의 `번호 행 열` P줄. 번호순이 아닐 수 있습니다."
        ),
        output: text!(
            "The points of Santas 1 to P, on one line.",
            "1번부터 P번까지 산타의 점수를 한 줄에 차례로 출력."
        ),
        limits: vec![
            in_symbols([
                SIDE.exam_limit("N"),
                TURNS.exam_limit("M"),
                SANTAS.exam_limit("P"),
                "1 ≤ C, D ≤ N".into(),
            ]),
            text!("no two start in one cell", "처음 위치는 모두 다름"),
        ],
        reach: None,
        explanation: text!(
            "In turn 1 Rudolph hits Santa 1, who gains 2, and Santa 3 walks into him and gains 1. In turn 2 Rudolph hits Santa 3 off the board, for 2 more. With a point for each turn survived, they have 4, 2 and 4.",
            "첫 턴에 루돌프가 1번 산타를 들이받고(2점), 3번 산타가 루돌프에게 부딪힙니다(1점). 둘째 턴에는 루돌프가 3번 산타를 판 밖으로 밀어냅니다(2점). 살아남은 턴마다 1점을 더하면 차례로 4, 2, 4점입니다."
        ),
    }
}

const EXAMPLE: &str = "\
5 2 3 2 1
3 1
2 5 4
1 3 2
3 2 2
";
