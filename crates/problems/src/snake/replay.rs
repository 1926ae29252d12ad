//! The plain rules as scenes: a step for each second, and at last what the snake ran into.

use kit::puzzle::Request;
use kit::scene::{Figure, Piece, Recorder, Replay, Stage, Tile, Tone, Travel};
use kit::{Heading, Outcome, Spot, Text, text};

use super::case::{Game, START};
use super::rules::{Second, Snake};

pub(super) fn replay(game: &Game, request: &Request<'_, Game>) -> Result<Replay, Text> {
    let stage = Stage { walled: true, ..Stage::new(game.side, game.side, text!("time", "시간")) };
    request.record(stage, |rules, recorder| {
        let start = Snake::new(game);
        game.apples.iter().for_each(|&at| draw_cell(&start, at, recorder));
        let head = Piece::new(Figure::Ball, Tone::Green, text!("the head", "머리"));
        recorder.enter(0, head, (START, Heading::Right));
        recorder.step(
            0,
            text!(
                "The snake is one cell long, and heads right.",
                "길이가 1인 뱀이 오른쪽을 보고 있습니다."
            ),
        );
        let mut tail = START;
        let end = rules.play(game, &mut |snake, second| {
            let freed = std::mem::replace(&mut tail, snake.tail());
            for at in snake.body.iter().copied().take(2).chain([tail, freed]) {
                draw_cell(snake, at, recorder);
            }
            recorder.travel(0, (snake.body[0], snake.heading), Travel::Straight);
            recorder.step(snake.second as i64, caption(snake, second));
        });

        let (second, ahead) = (end.second, end.ahead());
        let obstacle = match end.is_body.at(ahead) {
            None => text!("the wall", "벽"),
            Some(_) if ahead == end.tail() => {
                text!("the tail, which has not moved yet", "아직 움직이지 않은 꼬리")
            }
            Some(_) => text!("its own body", "자기 몸"),
        };
        draw_body(&end, 0, recorder);
        recorder.travel(0, (ahead, end.heading), Travel::Straight);
        recorder.mark(ahead, Tone::Red, 'x');
        recorder.step(
            second as i64,
            text!(
                "Second {second}: the head runs into {obstacle}. The game ends, and this second is the answer.",
                "{second}초: 머리가 {obstacle}에 부딪힙니다. 게임이 끝난 이 시각이 답입니다."; obstacle
            ),
        );
        Outcome::Answer(second as i64)
    })
}

fn caption(snake: &Snake, Second { has_eaten, turn }: Second) -> Text {
    let (second, length) = (snake.second, snake.body.len());
    let moved = if has_eaten {
        text!(
            "Second {second}: it eats an apple, and is {length} long.",
            "{second}초: 사과를 먹어 길이가 {length}칸이 됩니다."
        )
    } else {
        text!("Second {second}: it moves on.", "{second}초: 한 칸 나아갑니다.")
    };
    match turn.map(|turn| turn.is_right) {
        None => moved,
        Some(true) => {
            moved.then(&text!("Then it turns to its right (D).", "그리고 오른쪽으로 돕니다(D)."))
        }
        Some(false) => {
            moved.then(&text!("Then it turns to its left (L).", "그리고 왼쪽으로 돕니다(L)."))
        }
    }
}

fn draw_cell(snake: &Snake, at: Spot, recorder: &mut Recorder<'_>) {
    match snake.body.iter().position(|&part| part == at) {
        Some(index) if index > 0 => draw_body(snake, index, recorder),
        None if snake.is_apple[at] => recorder.paint(
            at,
            &Tile::new(Figure::Disc, Tone::Red, 'A', text!("apple", "사과"))
                .called(Text::new("an apple", "사과")),
        ),
        _ => recorder.paint(at, &Tile::default()),
    }
}

/// A part of the body, joined to those before and behind it.
fn draw_body(snake: &Snake, index: usize, recorder: &mut Recorder<'_>) {
    let at = snake.body[index];
    let before = index.checked_sub(1).map_or(snake.ahead(), |index| snake.body[index]);
    let joins = at.neighbours().map(|to| to == before || snake.body.get(index + 1) == Some(&to));
    recorder.paint(
        at,
        &Tile::new(Figure::Pipe(joins), Tone::Green, 's', text!("body", "몸"))
            .called(Text::new("part of the snake", "뱀의 몸")),
    );
}
