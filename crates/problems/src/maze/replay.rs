//! The plain rules as scenes: for each second the steps, the square and its turn, and at last the
//! sum of the steps.

use kit::puzzle::Request;
use kit::scene::{Figure, Piece, Recorder, Replay, Stage, Tile, Tone};
use kit::{Outcome, Text, counted, listed, text};

use super::case::Maze;
use super::rules::{Event, Game};

pub(super) fn replay(maze: &Maze, request: &Request<'_, Maze>) -> Result<Replay, Text> {
    let key = text!(
        "E is the exit, and the small letters are runners.",
        "E는 출구, 소문자는 참가자입니다."
    );
    let stage = Stage {
        key,
        ..Stage::new(maze.walls.rows(), maze.walls.cols(), text!("step count", "이동 거리"))
    };
    request.record(stage, |rules, recorder| {
        let zone = recorder.zone(Tone::Blue, '*', text!("in the square that turns", "회전하는 칸"));
        let (mut before, mut steps) = (Game::new(maze), vec![0; maze.runners.len()]);
        let place = recorder.place(maze.exit);
        show(&before, text!("The exit is at {place}.", "출구는 {place}에 있습니다."; place), recorder);
        let end = rules.play(maze, &mut |game, event| {
            match event {
                Event::Stepped => {
                    let moved = (0..steps.len()).filter(|&runner| game.runners[runner] != before.runners[runner]);
                    moved.collect::<Vec<_>>().into_iter().for_each(|runner| steps[runner] += 1);
                    recorder.cover_only(zone, []);
                    show(game, tell_steps(&before, game), recorder);
                }
                Event::Turned(square) => {
                    let (side, place) = (square.side, recorder.place(square.top_left));
                    recorder.cover_only(zone, square.cells());
                    show(&before, text!("The smallest square with the exit and a runner has side {side}, from {place}.", "출구와 참가자를 포함하는 가장 작은 정사각형은 {place}에서 시작하는 {side} × {side}입니다."; place), recorder);
                    show(game, text!("It turns clockwise, and each wall in it loses 1.", "정사각형이 시계 방향으로 90도 회전하고, 그 안의 벽은 내구도가 1씩 줄어듭니다."), recorder);
                }
            }
            before = game.clone();
        });

        let (second, total, place) = (end.second, end.steps, recorder.place(end.exit));
        let why = match end.inside().count() {
            0 => text!("Everybody is out in second {second}, so nothing turns any more.", "{second}초에 모두 탈출해 더는 회전하지 않습니다."),
            _ => text!("Second {second} was the last.", "{second}초가 지나 끝납니다."),
        };
        let each = listed(steps.iter().enumerate().filter(|&(_, &count)| count > 0).map(|(runner, count)| format!("{}: {count}", letter(runner))), ", ");
        let all = counted(total, "step");
        let sum = match total {
            0 => text!("No runner took a step, and the exit ends at {place}.", "아무도 움직이지 못해 이동 거리의 합은 0이고, 출구는 {place}에 있습니다."; place),
            _ => text!("The runners took {all} ({each}), and the exit ends at {place}.", "이동 거리({each})의 합은 {total}이고, 출구는 {place}에 있습니다."; place),
        };
        recorder.cover_only(zone, []);
        show(&end, why.then(&sum), recorder);
        Outcome::Answer(end.answer())
    })
}

fn letter(runner: usize) -> char {
    (b'a' + runner as u8).into()
}

fn show(game: &Game, caption: Text, recorder: &mut Recorder<'_>) {
    recorder.paint_all(&game.walls, |strength| {
        Tile::numbered(Figure::Block, Tone::Grey, strength, text!("wall", "벽"))
            .called(Text::new("a wall of strength {}", "내구도 {}인 벽"))
    });
    recorder.put(
        0,
        Piece::new(Figure::Ring, Tone::Green, text!("the exit", "출구")).labelled('E'),
        game.exit,
    );
    for (runner, at) in game.runners.iter().enumerate() {
        let name = letter(runner);
        let look = Piece::new(Figure::Disc, Tone::Orange, text!("runner {name}", "참가자 {name}"))
            .labelled(name);
        match *at {
            Some(at) => recorder.put(runner + 1, look, at),
            None => recorder.take(runner + 1),
        }
    }
    recorder.step(game.steps as i64, caption);
}

fn tell_steps(before: &Game, game: &Game) -> Text {
    let (second, moved) = (game.second, game.steps - before.steps);
    let steps = counted(moved, "step");
    let mut caption = text!(
        "Second {second}: the runners take {steps} towards the exit.",
        "{second}초: 참가자 {moved}명이 출구 쪽으로 한 칸 움직입니다."
    );
    let those = |test: &dyn Fn(usize) -> bool| {
        listed(
            (0..game.runners.len())
                .filter(|&runner| before.runners[runner].is_some() && test(runner))
                .map(letter),
            ", ",
        )
    };
    let (waiting, gone) = (
        those(&|runner| game.runners[runner] == before.runners[runner]),
        those(&|runner| game.runners[runner].is_none()),
    );
    if moved == 0 {
        caption = text!("Second {second}: nobody moves.", "{second}초: 아무도 움직이지 못합니다.");
    }
    if !waiting.is_empty() {
        caption =
            caption.then(&text!("Stopped by a wall: {waiting}.", "벽에 막힌 참가자: {waiting}."));
    }
    if gone.is_empty() {
        caption
    } else {
        caption.then(&text!("Out: {gone}.", "탈출한 참가자: {gone}."))
    }
}
