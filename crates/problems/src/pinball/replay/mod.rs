//! The plain rules as scenes: one game, with a step for each thing that the ball meets.

mod start;
mod tally;

use std::collections::HashSet;

use kit::puzzle::Request;
use kit::scene::{Figure, Piece, Recorder, Replay, Stage, Stroke, Tile, Tone, Travel};
use kit::{Heading, Outcome, Spot, Text, Vectors, text};
use tally::Tally;

use super::case::{Board, Cell, Corner, WORMHOLES};
use super::rules::{Ball, Event};
use super::solve::best_game;

const BALL: usize = 0;
const PATH: Tone = Tone::Orange;

pub(super) fn replay(board: &Board, request: &Request<'_, Board>) -> Result<Replay, Text> {
    let side = board.side();
    let stage =
        Stage {
            walled: true, takes_start: true, ..Stage::new(side, side, text!("score", "점수"))
        };
    stage.admit(0)?;
    let best = best_game(board, Vectors::detect(), &mut |_, _| ());
    let answer = best.map_or(0, |game| game.score as i64);
    let best = best.map(|game| Ball { at: Spot::at(game.row, game.col), heading: game.heading });
    let choice = start::choose(board, request, &stage, best, answer)?;
    let mut replay = request.record(stage, |rules, recorder| {
        lay_out(board, recorder);
        let (start, printed) = match recorder.is_mistaken() {
            true => (choice.mistaken, choice.printed),
            false => (choice.right, None),
        };
        let played = match start {
            Some(start) => {
                let tally = Tally::of(board, request.earlier, rules, start);
                let mut onlooker = Onlooker::new(board, start, tally, recorder);
                let mut watch = |event, ball| onlooker.see(event, ball, recorder);
                let outcome = rules.game(board, request.earlier, start, &mut watch);
                onlooker.catch_up(recorder);
                outcome
            }
            None => {
                recorder
                    .step(0, text!("There is no start to try.", "출발할 수 있는 칸이 없습니다."));
                Outcome::Answer(0)
            }
        };
        let outcome = printed.unwrap_or(played);
        if let (Outcome::Answer(score), Outcome::Answer(result)) = (played, outcome) {
            let why = match (start, recorder.is_mistaken()) {
                (None, _) if result == 0 => text!("So the output is 0.", "따라서 출력은 0입니다."),
                (_, false) => among_all_starts(score, answer),
                (_, true) => among_those_tried(score, printed.map(|_| result)),
            };
            recorder.conclude(result, why);
        }
        outcome
    })?;
    if let Some(sentence) = choice.why {
        replay.explain_parting(sentence);
    }
    Ok(replay)
}

fn among_all_starts(score: i64, answer: i64) -> Text {
    if score == answer {
        text!(
            "No other start and heading scores more, so the answer is {answer}.",
            "어느 칸에서 어느 방향으로 출발해도 이보다 높은 점수는 없으므로 답은 {answer}입니다."
        )
    } else {
        text!(
            "This game scores {score}, but the answer is the best start's {answer}.",
            "이 게임은 {score}점이고, 답은 모든 게임 중 최고 점수인 {answer}점입니다."
        )
    }
}

/// There is nothing `printed` where only one game was asked for.
fn among_those_tried(score: i64, printed: Option<i64>) -> Text {
    match printed {
        None => text!(
            "The solution scores this game {score}.",
            "이 풀이는 이 게임을 {score}점으로 계산합니다."
        ),
        Some(printed) if printed == score => text!(
            "The solution scores this game {score} and no other higher, so it prints {score}.",
            "이 풀이가 찾은 최고 점수는 이 게임의 {score}점이므로 출력은 {score}입니다."
        ),
        Some(printed) => text!(
            "The solution prints {printed}, the best score that it has kept from another game.",
            "이 풀이는 다른 게임에서 저장해 둔 최고 점수인 {printed}점을 출력합니다."
        ),
    }
}

fn lay_out(board: &Board, recorder: &mut Recorder<'_>) {
    for (at, cell) in board.spots().filter_map(|at| Some((at, board.at(at)?))) {
        recorder.paint(at, &tile(cell));
    }
    for [first, second] in board.twins() {
        let tone = board.at(first).map_or(Tone::Grey, |cell| tile(cell).tone);
        recorder.line(first, second, tone, Stroke::Dotted);
    }
}

fn tile(cell: Cell) -> Tile {
    use Heading::{Down, Left, Right, Up};
    let plain = |figure, name| Tile::new(figure, Tone::Grey, cell.code(), name);
    let triangle = |row, col| {
        plain(Figure::Triangle(row, col), Text::new("triangle", "삼각형"))
            .called(Text::new("a triangle", "삼각형 블록"))
    };
    match cell {
        Cell::Empty => plain(Figure::Blank, Text::default()),
        Cell::BlackHole => plain(Figure::Hole, Text::new("black hole", "블랙홀"))
            .called(Text::new("a black hole", "블랙홀")),
        Cell::Square => plain(Figure::Block, Text::new("square", "사각형"))
            .called(Text::new("a square", "사각형 블록")),
        Cell::Triangle(Corner::BottomLeft) => triangle(Down, Left),
        Cell::Triangle(Corner::TopLeft) => triangle(Up, Left),
        Cell::Triangle(Corner::TopRight) => triangle(Up, Right),
        Cell::Triangle(Corner::BottomRight) => triangle(Down, Right),
        Cell::Wormhole(number) => {
            let tones = [Tone::Purple, Tone::Teal, Tone::Pink, Tone::Blue, Tone::Yellow];
            let tone = tones[usize::from(number - WORMHOLES[0])];
            Tile::new(Figure::Ring, tone, number, Text::new("wormhole", "웜홀"))
                .labelled(number)
                .called(Text::new("wormhole {}", "{}번 웜홀"))
        }
    }
}

/// Turns a game's events into steps. Cells that the ball only rolls over are part of the next step.
struct Onlooker<'a> {
    board: &'a Board,
    start: Spot,
    tally: Tally,
    hits: usize,
    /// The ball as the last step left it, and as the last event did.
    drawn: Ball,
    latest: Ball,
    score: i64,
    seen: HashSet<Ball>,
    /// A ball that repeats itself is shown going round once.
    is_looping: bool,
}

impl<'a> Onlooker<'a> {
    fn new(board: &'a Board, start: Ball, tally: Tally, recorder: &mut Recorder<'_>) -> Self {
        let zone = recorder.zone(Tone::Green, 's', text!("the start", "출발 칸"));
        recorder.cover(zone, [start.at]);
        let ball = Piece::new(Figure::Ball, PATH, text!("the ball", "공"));
        recorder.enter(BALL, ball, (start.at, start.heading));
        let (place, way) = (recorder.place(start.at), start.heading.name());
        let caption = text!(
            "The ball starts at {place}, heading {way}.",
            "공이 {place}에서 {way}으로 출발합니다.";
            place, way
        );
        recorder.step(0, caption);
        Self {
            board,
            start: start.at,
            tally,
            hits: 0,
            drawn: start,
            latest: start,
            score: 0,
            seen: HashSet::new(),
            is_looping: false,
        }
    }

    fn see(&mut self, event: Event, ball: Ball, recorder: &mut Recorder<'_>) {
        if self.is_looping {
            return;
        }
        let before = std::mem::replace(&mut self.latest, ball);
        // Only a mistake turns the ball with no hit, or rolls it over its start.
        if event == Event::Rolls && ball.heading == before.heading && ball.at != self.start {
            return;
        }
        let points = self.tally.points(self.board, event, ball);
        let (place, way) = (recorder.place(ball.at), ball.heading.name());
        let caption = match event {
            Event::Hits => {
                self.hits += 1;
                recorder.mark(ball.at, PATH, self.hits);
                let (count, what) = (self.hits, self.obstacle(ball.at, recorder));
                if ball.heading == before.heading.reversed() {
                    text!("Hit {count}: {what} sends the ball back.", "{count}번째 충돌: {what}에 맞고 되돌아갑니다."; what)
                } else {
                    text!("Hit {count}: {what} turns the ball {way}.", "{count}번째 충돌: {what}에 맞고 {way}으로 꺾입니다."; what, way)
                }
            }
            Event::Warps(entrance) => {
                self.warp(entrance, ball, recorder);
                text!("It comes out at {place}, heading {way}.", "{place}에서 나와 {way}으로 갑니다."; place, way)
            }
            Event::Sinks => text!(
                "Game over: the ball falls into a black hole at {place}.",
                "게임 끝: 공이 {place}에서 블랙홀에 빠졌습니다.";
                place
            ),
            Event::Rolls if ball.at == self.start => text!(
                "The ball is back at its start, but rolls on.",
                "공이 출발한 칸에 돌아왔지만 멈추지 않습니다."
            ),
            Event::Rolls => {
                text!("The ball turns {way} at {place}.", "공이 {place}에서 {way}으로 꺾입니다."; way, place)
            }
            Event::Returns if ball.at != self.start => text!(
                "Game over at {place}, where another game would end.",
                "게임 끝: 다른 게임이 끝나는 {place}에서 멈췄습니다.";
                place
            ),
            Event::Returns => text!(
                "Game over: the ball is back at its start.",
                "게임 끝: 공이 출발한 칸으로 돌아왔습니다."
            ),
        };
        self.roll_to(ball, recorder);
        self.score += points;
        recorder.step(self.score, caption);
        self.is_looping = self.tally.is_endless && !self.seen.insert(ball);
    }

    /// A step for the way into a wormhole, and the jump that opens the next.
    fn warp(&mut self, entrance: Spot, out: Ball, recorder: &mut Recorder<'_>) {
        let tone = self.board.at(entrance).map_or(Tone::Grey, |cell| tile(cell).tone);
        let place = recorder.place(entrance);
        self.roll_to(Ball { at: entrance, ..self.drawn }, recorder);
        let caption = text!("The ball enters the wormhole at {place}.", "공이 {place}의 웜홀에 들어갑니다."; place);
        recorder.step(self.score, caption);
        recorder.travel(BALL, (out.at, out.heading), Travel::Jump);
        recorder.mark(entrance, tone, "");
        recorder.mark(out.at, tone, "");
        self.drawn = out;
    }

    /// A step for any rolling that is not drawn yet.
    fn catch_up(&mut self, recorder: &mut Recorder<'_>) {
        if self.latest != self.drawn {
            let place = recorder.place(self.latest.at);
            self.roll_to(self.latest, recorder);
            recorder.step(
                self.score,
                text!("The ball rolls to {place}.", "공이 {place}까지 굴러갑니다."; place),
            );
        }
    }

    fn roll_to(&mut self, ball: Ball, recorder: &mut Recorder<'_>) {
        if ball.at != self.drawn.at {
            recorder.line(self.drawn.at, ball.at, PATH, Stroke::Solid);
        }
        recorder.travel(BALL, (ball.at, ball.heading), Travel::Straight);
        self.drawn = ball;
    }

    fn obstacle(&self, at: Spot, recorder: &Recorder<'_>) -> Text {
        let place = recorder.place(at);
        match self.board.at(at) {
            None => text!("the wall", "벽"),
            Some(Cell::Triangle(_)) => text!("the triangle at {place}", "{place}의 삼각형"; place),
            Some(Cell::Square) => text!("the square at {place}", "{place}의 사각형"; place),
            Some(_) => text!("the cell at {place}", "{place}"; place),
        }
    }
}
