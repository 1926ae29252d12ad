//! Snake (뱀, acmicpc.net 3190): the second in which a steered snake crashes.

mod case;
mod mistakes;
mod replay;
mod rules;
mod shapes;
mod shrink;
mod timeline;

use case::{APPLES, Game, SECOND, SIDE, START, TURNS};
use kit::puzzle::{
    AnyPuzzle, Dispute, Fact, Info, Mistake, Puzzle, Request, Shape, Site, Statement, in_symbols,
};
use kit::scene::{Replay, Timeline};
use kit::{Outcome, Text, text};
use rules::{AsStated, Rules};

pub(super) const PUZZLE: AnyPuzzle = AnyPuzzle::of::<Game>();

impl Puzzle for Game {
    type Rules = dyn Rules;

    const INFO: &'static Info = &Info {
        id: "snake",
        number: Some(3190),
        title: Text::new("Snake", "뱀"),
        site: &Site::ACMICPC,
        link: "https://www.acmicpc.net/problem/3190",
        seconds: 1,
        megabytes: 128,
        limits_confirmed: true,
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
            when: Text::new(
                "the head runs into row 1, column 1 before the tail has ever left it",
                "꼬리가 한 번도 움직이지 않은 채 머리가 1행 1열로 돌아올 때",
            ),
            holds: |game| {
                let end = AsStated.play(game, &mut |_, _| ());
                end.ahead() == START && end.body.len() == end.second
            },
            example: Some("3\n3\n1 2\n2 2\n2 1\n3\n1 D\n2 D\n3 D\n"),
        },
        Dispute {
            when: Text::new("a turn is listed for second 10000", "10000초에 방향 전환이 있을 때"),
            holds: |game| game.turns.iter().any(|turn| turn.second == *SECOND.sizes().end()),
            example: Some("2\n0\n1\n10000 L\n"),
        },
    ];
    const REPLAY: fn(&Self, &Request<'_, Self>) -> Result<Replay, Text> = replay::replay;
    const TIMELINE: Option<fn(&Self) -> Timeline> = Some(timeline::timeline);

    fn play(&self, rules: &Self::Rules, _: &[&Self]) -> Outcome {
        Outcome::prints(rules.play(self, &mut |_, _| ()).second)
    }

    fn shrink(&self) -> impl Iterator<Item = Self> + '_ {
        shrink::simpler(self)
    }

    fn facts(&self) -> Vec<Fact> {
        let [mut left, mut right, mut turns_long, mut revisit] = [false; 4];
        let end = AsStated.play(self, &mut |snake, second| {
            left |= second.turn.is_some_and(|turn| !turn.is_right);
            right |= second.turn.is_some_and(|turn| turn.is_right);
            turns_long |= second.turn.is_some() && snake.body.len() > 1;
            revisit |= !second.has_eaten && self.apples.contains(&snake.body[0]);
        });
        let (hits_itself, last_turn) =
            (end.is_body.contains(end.ahead()), self.turns[self.turns.len() - 1].second);
        Fact::holding([
            (end.body.len() > 1, "the snake eats an apple", "뱀이 사과를 먹을 때"),
            (self.apples.is_empty(), "there is no apple", "사과가 없을 때"),
            (left, "the snake turns left", "뱀이 왼쪽으로 돌 때"),
            (right, "the snake turns right", "뱀이 오른쪽으로 돌 때"),
            (turns_long, "the snake turns after it has grown", "뱀이 길어진 뒤에 방향을 바꿀 때"),
            (
                revisit,
                "the snake comes back to the cell of an eaten apple",
                "사과를 먹은 칸을 다시 지날 때",
            ),
            (!hits_itself, "the snake hits a wall", "뱀이 벽에 부딪힐 때"),
            (hits_itself, "the snake hits itself", "뱀이 자기 몸에 부딪힐 때"),
            (end.ahead() == end.tail(), "the head runs into the tail", "머리가 꼬리에 부딪힐 때"),
            (
                end.second > last_turn,
                "the game goes on after the last turn",
                "마지막 방향 전환 뒤에도 게임이 이어질 때",
            ),
            (
                end.second <= last_turn,
                "the game ends before the last turn",
                "마지막 방향 전환 전에 게임이 끝날 때",
            ),
            (
                end.second >= self.side * self.side,
                "the game lasts N × N seconds or more",
                "게임이 N × N초 이상 이어질 때",
            ),
        ])
    }
}

fn statement() -> Statement {
    Statement {
        rules: vec![
            text!(
                "The board has N × N cells, counted from 1, with walls round it. Some cells hold an apple. The snake starts in row 1, column 1, is one cell long, and heads right.",
                "판은 N × N칸이고 행과 열은 1부터 세며, 둘레는 벽입니다. 몇몇 칸에는 사과가 있습니다. 뱀은 1행 1열에서 길이 1로, 오른쪽을 보고 시작합니다."
            ),
            text!(
                "Each second the head moves one cell first. If that cell is a wall or any part of the snake, the tail included, the game ends.",
                "매초 머리가 먼저 한 칸 나아갑니다. 그 칸이 벽이거나 꼬리를 포함한 자기 몸이면 게임이 끝납니다."
            ),
            text!(
                "If the cell has an apple, the apple is gone and the tail stays. Otherwise the tail follows by one cell.",
                "그 칸에 사과가 있으면 사과가 없어지고 꼬리는 그대로 있습니다. 사과가 없으면 꼬리가 한 칸 따라옵니다."
            ),
            text!(
                "A turn `X C` comes at the end of second X: a quarter to the snake's left for `L`, or to its right for `D`.",
                "방향 전환 `X C`는 X초의 이동이 끝난 뒤에 일어납니다. `L`이면 왼쪽으로, `D`이면 오른쪽으로 90도 돕니다."
            ),
            text!(
                "The answer is the second in which the game ends, counted from 1.",
                "게임이 끝나는 시각(초)이 답입니다."
            ),
        ],
        input: text!(
            "`N`; `K`; K lines `row column` for the apples; `L`; and L lines `X C` for the turns.",
            "`N` 한 줄, `K` 한 줄, 사과의 `행 열` K줄, `L` 한 줄, 방향 전환 `X C` L줄."
        ),
        output: Game::INFO.site.one_line_output(),
        limits: vec![
            in_symbols([
                SIDE.exam_limit("N"),
                APPLES.exam_limit("K"),
                TURNS.exam_limit("L"),
                SECOND.exam_limit("X"),
            ]),
            text!(
                "the apples are on different cells, and none is where the snake starts",
                "사과의 위치는 모두 다르고 1행 1열에는 없음"
            ),
            text!("X rises from turn to turn", "X는 오름차순이고 중복 없음"),
        ],
        reach: None,
        explanation: text!(
            "The snake eats three apples and is four cells long. Three turns to the right then bring its head to its tail, in second 6.",
            "뱀은 사과 세 개를 먹어 길이가 4가 됩니다. 오른쪽으로 세 번 돌면 머리가 꼬리 쪽을 향하고, 6초에 꼬리에 부딪힙니다."
        ),
    }
}

const EXAMPLE: &str = "\
5
3
1 2
1 4
2 4
3
3 D
4 D
5 D
";
