//! A step for each second, and at last what the snake ran into.

use kit::puzzle::{Happening, Story};
use kit::scene::{Figure, Layer, Piece, Recorder, Round, Stage, Tile, Tone, Travel};
use kit::{Spot, Text};

use super::declared::{Game, say};
use super::rules::{Event, START, Snake};

impl Story for Game {
    const ROUND: Option<Round> = Some(Round::Second);

    fn stage(&self) -> Stage {
        Stage { walled: true, ..Stage::new(self.side, self.side, say::score()) }
    }

    fn draw(&self, Happening { event, before, now, .. }: Happening<Self>, recorder: &mut Recorder) {
        let caption = match event {
            Event::Started => {
                self.apples.iter().for_each(|&at| draw_cell(now, at, recorder));
                recorder.enter(
                    0,
                    Piece::new(Figure::Head, Tone::Green, say::head()),
                    (START, now.heading),
                );
                say::start()
            }
            Event::Crawled { has_eaten, turn } => {
                for at in now.body.iter().copied().take(2).chain([now.tail(), before.tail()]) {
                    draw_cell(now, at, recorder);
                }
                recorder.travel(0, (now.body[0], now.heading), Travel::Straight);
                let moved = if has_eaten {
                    say::eats(now.second, now.body.len())
                } else {
                    say::moves(now.second)
                };
                moved.then_any(turn.map(|it| if it.is_right { say::right() } else { say::left() }))
            }
            Event::Crashed => {
                let obstacle = match now.is_body.at(now.ahead()) {
                    None => say::wall(),
                    Some(_) if now.ahead() == now.tail() => say::unmoved_tail(),
                    Some(_) => say::own_body(),
                };
                draw_body(now, 0, recorder);
                recorder.travel(0, (now.ahead(), now.heading), Travel::Straight);
                recorder.mark(now.ahead(), Tone::Red, 'x');
                say::crash(now.second, obstacle)
            }
        };
        recorder.step(now.second as i64, caption);
    }

    fn phase(event: Event) -> Option<Text> {
        matches!(event, Event::Crawled { .. }).then(Text::default)
    }

    fn layers(&self, snake: &Snake) -> Vec<Layer> {
        vec![
            Layer::place(say::snakes_head(), snake.body[0]),
            Layer::cells(say::snake(), snake.body.iter().copied()),
            Layer::place(say::tail(), snake.tail()),
            Layer::cells(say::apples(), snake.is_apple.find(|&is_apple| is_apple)),
        ]
    }
}

fn draw_cell(snake: &Snake, at: Spot, recorder: &mut Recorder) {
    let apple = || Tile::new(Figure::Disc, Tone::Red, 'A', say::apple()).called(say::an_apple());
    match snake.body.iter().position(|&part| part == at) {
        Some(0) if snake.body.len() > 1 => {
            let neck = Figure::Pipe(at.neighbours().map(|to| to == snake.body[1]));
            paint_body(at, neck, recorder);
        }
        Some(index @ 1..) => draw_body(snake, index, recorder),
        None if snake.is_apple[at] => recorder.paint(at, &apple()),
        _ => recorder.paint(at, &Tile::default()),
    }
}

/// A part of the body, joined to those before and behind it.
fn draw_body(snake: &Snake, index: usize, recorder: &mut Recorder) {
    let at = snake.body[index];
    let before = index.checked_sub(1).map_or(snake.ahead(), |index| snake.body[index]);
    let joins = at.neighbours().map(|to| to == before || snake.body.get(index + 1) == Some(&to));
    paint_body(at, Figure::Pipe(joins), recorder);
}

fn paint_body(at: Spot, figure: Figure, recorder: &mut Recorder) {
    let tile = Tile::new(figure, Tone::Green, 's', say::body());
    recorder.paint(at, &tile.called(say::part_of_body()));
}
