//! Pinball (핀볼 게임, SWEA 5650): the most hits that one ball can make on a board.
//!
//! ```
//! use gridjudge::pinball::{self, Board, Cell, Corner};
//!
//! // A triangle that turns the ball into the wall is hit again on the way back.
//! let mut cells = [Cell::Empty; 25];
//! cells[6] = Cell::Triangle(Corner::BottomRight);
//! let board = Board::new(5, cells)?;
//!
//! let game = pinball::solve(&board).expect("the board has an empty cell");
//! assert_eq!(game.score, 3);
//! println!("start at row {}, column {}, heading {:?}", game.row, game.col, game.heading);
//! # Ok::<(), gridjudge::Error>(())
//! ```

mod api;
mod case;
mod mistakes;
mod replay;
mod rules;
mod shapes;
mod shrink;
mod solve;

pub use api::{parse, solve};
pub use case::{Board, Cell, Corner};
use case::{EXAM_BLACK_HOLES, SIDE};
use kit::puzzle::{
    AnyPuzzle, Dispute, Fact, Info, Mistake, Progress, Puzzle, Request, Shape, Site, Statement,
    in_symbols,
};
use kit::scene::Replay;
use kit::{Answer, Heading, Outcome, Spot, Text, Vectors, text};
use rules::{AsStated, Ball, Event, Rules};
pub use solve::Game;
use solve::best_game;

pub(super) const PUZZLE: AnyPuzzle = AnyPuzzle::of::<Board>();

impl Puzzle for Board {
    type Rules = dyn Rules;

    const INFO: &'static Info = &Info {
        id: "pinball",
        number: Some(5650),
        title: Text::new("Pinball", "핀볼 게임"),
        site: &Site::SWEA,
        link: "https://swexpertacademy.com/main/code/problem/problemDetail.do?contestProbId=AWXRF8s6ezEDFAUo",
        seconds: 3,
        megabytes: 256,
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
    const DISPUTES: &'static [Dispute<Self>] = &[Dispute {
        when: Text::new("the board has no empty cell", "빈칸이 하나도 없을 때"),
        holds: |board| !board.codes().contains(&Cell::Empty.code()),
        example: None,
    }];
    const REPLAY: fn(&Self, &Request<'_, Self>) -> Result<Replay, Text> = replay::replay;

    fn solve(&self, progress: Progress<'_>) -> Answer {
        Answer::from(
            best_game(self, Vectors::detect(), progress).map_or(0, |game| game.score as i64),
        )
    }

    fn play(&self, rules: &Self::Rules, earlier: &[&Self]) -> Outcome {
        rules.best_score(self, earlier).printed()
    }

    fn shrink(&self) -> impl Iterator<Item = Self> + '_ {
        shrink::simpler(self)
    }

    fn facts(&self) -> Vec<Fact> {
        let best = best_game(self, Vectors::detect(), &mut |_, _| ());
        let score = best.map_or(0, |game| game.score);
        let is_on_edge =
            |spot: Spot| Heading::ALL.iter().any(|&heading| self.at(spot.step(heading)).is_none());
        let has =
            |wanted: fn(Cell) -> bool| self.spots().any(|spot| self.at(spot).is_some_and(wanted));
        let edge_has = |wanted: fn(Cell) -> bool| {
            self.spots().any(|spot| is_on_edge(spot) && self.at(spot).is_some_and(wanted))
        };
        let twins = |wanted: fn(Spot, Spot) -> bool| {
            self.twins().any(|[first, second]| wanted(first, second))
        };
        let is_triangle = |cell| matches!(cell, Cell::Triangle(_));
        let is_wormhole = |cell| matches!(cell, Cell::Wormhole(_));
        let is_black_hole = |cell| cell == Cell::BlackHole;

        let general = [
            (has(is_triangle), "the board has a triangle", "삼각형 블록이 있을 때"),
            (
                edge_has(is_triangle),
                "a triangle touches the wall",
                "삼각형 블록이 벽에 붙어 있을 때",
            ),
            (has(is_black_hole), "the board has a black hole", "블랙홀이 있을 때"),
            (
                edge_has(is_black_hole),
                "a black hole touches the wall",
                "블랙홀이 벽에 붙어 있을 때",
            ),
            (has(is_wormhole), "the board has wormholes", "웜홀이 있을 때"),
            (edge_has(is_wormhole), "a wormhole touches the wall", "웜홀이 벽에 붙어 있을 때"),
            (
                self.twins().count() > 1,
                "there are several pairs of wormholes",
                "웜홀이 두 쌍 이상일 때",
            ),
            (
                has(|cell| cell == Cell::Wormhole(10)),
                "a wormhole has the number 10",
                "10번 웜홀이 있을 때",
            ),
            (
                twins(|a, b| a.row == b.row),
                "twin wormholes share a row",
                "짝인 웜홀이 같은 행에 있을 때",
            ),
            (
                twins(|a, b| a.col == b.col),
                "twin wormholes share a column",
                "짝인 웜홀이 같은 열에 있을 때",
            ),
            (
                twins(|a, b| a.row.abs_diff(b.row) + a.col.abs_diff(b.col) == 1),
                "twin wormholes touch",
                "짝인 웜홀이 서로 붙어 있을 때",
            ),
            (score == 0, "no game scores at all", "어떤 게임도 점수를 얻지 못할 때"),
            (score > 127, "the best score is above 127", "최고 점수가 127을 넘을 때"),
            (
                self.side() == *SIDE.exam_sizes().end(),
                "the board has the largest size allowed",
                "보드가 최대 크기일 때",
            ),
        ];
        let blocks = (1..=5).filter(|code| self.codes().contains(code));
        let blocks =
            blocks.map(|code| text!("the board has a block {code}", "{code}번 블록이 있을 때"));
        let played = best.into_iter().flat_map(|game| facts_of_game(self, game));
        played.chain(Fact::holding(general)).chain(blocks.map(Fact)).collect()
    }
}

fn facts_of_game(board: &Board, game: Game) -> Vec<Fact> {
    let start = Ball { at: Spot::at(game.row, game.col), heading: game.heading };
    let (mut warps, mut last) = (false, (Event::Rolls, start));
    AsStated.game(board, &[], start, &mut |event, ball| {
        warps |= matches!(event, Event::Warps(_));
        last = (event, ball);
    });
    let (returns, heading) = (last.0 == Event::Returns, last.1.heading);
    Fact::holding([
        (warps, "the best game goes through a wormhole", "최고 점수 게임이 웜홀을 지날 때"),
        (!returns, "the best game ends in a black hole", "최고 점수 게임이 블랙홀에서 끝날 때"),
        (
            returns && heading == start.heading,
            "the best game is one lap of a loop",
            "최고 점수 게임이 순환 경로를 한 바퀴 돌고 끝날 때",
        ),
        (
            returns && heading.is_vertical() != start.heading.is_vertical(),
            "the best game ends by crossing its start from the side",
            "최고 점수 게임에서 공이 출발 칸에 옆으로 들어오며 끝날 때",
        ),
    ])
}

fn statement() -> Statement {
    let side = SIDE.limit("N");
    Statement {
        rules: vec![
            text!(
                "The board has N × N cells: -1 is a black hole, 0 is empty, 1 ◣, 2 ◤, 3 ◥ and 4 ◢ are triangles, 5 ■ is a square, and 6 to 10 are wormholes.",
                "보드는 N × N칸입니다. -1은 블랙홀, 0은 빈칸, 1 ◣, 2 ◤, 3 ◥, 4 ◢는 삼각형, 5 ■는 사각형, 6~10은 웜홀입니다."
            ),
            text!(
                "A game starts on any empty cell, heading up, down, left or right. The ball moves one cell at a time.",
                "아무 빈칸에서나 상하좌우 중 한 방향으로 공을 굴려 시작합니다. 공은 한 칸씩 움직입니다."
            ),
            text!(
                "A triangle's slope turns the ball by a right angle. A flat side, or the wall round the board, sends it back. Each such hit scores 1.",
                "공은 삼각형의 빗면에 닿으면 직각으로 꺾이고, 평평한 면이나 보드를 둘러싼 벽에 닿으면 되돌아갑니다. 한 번 부딪힐 때마다 1점입니다."
            ),
            text!(
                "A wormhole number appears twice or not at all. A ball that enters one leaves its twin with the same heading, and scores nothing.",
                "웜홀은 같은 번호끼리 둘씩 짝을 이룹니다. 한쪽에 들어간 공은 방향을 유지한 채 다른 쪽에서 나오며, 점수는 없습니다."
            ),
            text!(
                "The game ends, keeping its score, when the ball enters a black hole or its start cell, from any side.",
                "공이 블랙홀에 빠지거나, 어느 방향에서든 출발한 칸에 들어오면 그때까지의 점수로 게임이 끝납니다."
            ),
            text!(
                "The answer is the best score of any game, or 0 if no cell is empty.",
                "가능한 모든 게임 중 가장 높은 점수가 답입니다. 빈칸이 없으면 0입니다."
            ),
        ],
        input: text!(
            "The case count T. Then, for each case, N and N rows of N cells.",
            "첫 줄에 테스트 케이스 수 T, 이어서 케이스마다 N 한 줄과 칸 N개씩 N줄."
        ),
        output: Board::INFO.site.one_line_output(),
        limits: vec![
            in_symbols([SIDE.exam_limit("N")]),
            text!(
                "at most {EXAM_BLACK_HOLES} black holes on a board",
                "블랙홀은 한 보드에 {EXAM_BLACK_HOLES}개 이하"
            ),
        ],
        reach: Some(text!("{side}, with any number of black holes", "{side}, 블랙홀 수 제한 없음")),
        explanation: text!(
            "Start at row 3, column 1, heading right. The ball hits ◢, ◥ and the left wall, then ◥ and ◢ again on its way back to the start: 5 points.",
            "3행 1열에서 오른쪽으로 굴리면 ◢, ◥, 왼쪽 벽에 부딪힌 뒤, 돌아오는 길에 ◥, ◢에 다시 부딪히고 출발한 칸에 들어옵니다. 모두 5점입니다."
        ),
    }
}

const EXAMPLE: &str = "\
1
5
0 0 0 3 0
0 6 0 0 0
0 0 0 4 0
-1 0 0 0 6
0 0 5 0 0
";
