//! The plain rules as scenes: one game, with a step for each thing that the ball meets.

mod start;
mod tally;

use std::collections::HashSet;

use kit::puzzle::{Request, Story};
use kit::scene::{Figure, Piece, Recorder, Replay, Stage, Stroke, Tile, Tone, Travel};
use kit::{Heading, Outcome, Spot, Text, Vectors};
use tally::Tally;

use super::case::{Board, Cell, Corner, WORMHOLES};
use super::declared::say;
use super::rules::{Ball, Event};
use super::solve::best_game;

const BALL: usize = 0;
const PATH: Tone = Tone::Orange;

impl Story for Board {
    fn stage(&self) -> Stage {
        let stage = Stage::new(self.side(), self.side(), say::score());
        Stage { walled: true, takes_start: true, ..stage }
    }

    fn replay(&self, request: &Request<Self>) -> Result<Replay, Text> {
        replay_one_game(self, request)
    }
}

fn replay_one_game(board: &Board, request: &Request<Board>) -> Result<Replay, Text> {
    let stage = board.stage();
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
                let mut watch = |&ball: &Ball, event| onlooker.see(event, ball, recorder);
                let outcome = rules.game(board, request.earlier, start, &mut watch);
                onlooker.catch_up(recorder);
                outcome
            }
            None => {
                recorder.step(0, say::no_start());
                Outcome::Answer(0)
            }
        };
        let outcome = printed.unwrap_or(played);
        if let (Outcome::Answer(score), Outcome::Answer(result)) = (played, outcome) {
            let why = match (start, recorder.is_mistaken()) {
                (None, _) if result == 0 => say::no_score(),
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
    if score == answer { say::best_game(answer) } else { say::not_the_best_game(score, answer) }
}

/// There is nothing `printed` where only one game was asked for.
fn among_those_tried(score: i64, printed: Option<i64>) -> Text {
    match printed {
        None => say::scored(score),
        Some(printed) if printed == score => say::scored_highest(score),
        Some(printed) => say::score_from_another_game(printed),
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
    let triangle =
        |row, col| plain(Figure::Triangle(row, col), say::triangle()).called(say::a_triangle());
    match cell {
        Cell::Empty => plain(Figure::Blank, Text::default()),
        Cell::BlackHole => plain(Figure::Hole, say::black_hole()).called(say::a_black_hole()),
        Cell::Square => plain(Figure::Block, say::square()).called(say::a_square()),
        Cell::Triangle(Corner::BottomLeft) => triangle(Down, Left),
        Cell::Triangle(Corner::TopLeft) => triangle(Up, Left),
        Cell::Triangle(Corner::TopRight) => triangle(Up, Right),
        Cell::Triangle(Corner::BottomRight) => triangle(Down, Right),
        Cell::Wormhole(number) => {
            let tones = [Tone::Purple, Tone::Teal, Tone::Pink, Tone::Blue, Tone::Yellow];
            let tone = tones[usize::from(number - WORMHOLES[0])];
            Tile::new(Figure::Ring, tone, number, say::wormhole())
                .labelled(number)
                .called(say::numbered_wormhole())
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
        let zone = recorder.zone(Tone::Green, 's', say::the_start());
        recorder.cover(zone, [start.at]);
        let ball = Piece::new(Figure::Ball, PATH, say::the_ball());
        recorder.enter(BALL, ball, (start.at, start.heading));
        let (place, way) = (recorder.place(start.at), start.heading.name());
        let caption = say::launch(place, way);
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
                    say::sent_back(count, what)
                } else {
                    say::deflected(count, what, way)
                }
            }
            Event::Warps(entrance) => {
                self.warp(entrance, ball, recorder);
                say::comes_out(place, way)
            }
            Event::Sinks => say::sinks(place),
            Event::Rolls if ball.at == self.start => say::rolls_over_start(),
            Event::Rolls => say::ball_turns(way, place),
            Event::Returns if ball.at != self.start => say::ends_elsewhere(place),
            Event::Returns => say::returns(),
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
        let caption = say::ball_enters_wormhole(place);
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
            recorder.step(self.score, say::ball_rolls(place));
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
            None => say::the_wall(),
            Some(Cell::Triangle(_)) => say::the_triangle_at(place),
            Some(Cell::Square) => say::the_square_at(place),
            Some(_) => say::the_cell_at(place),
        }
    }
}
