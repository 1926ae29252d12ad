//! The plain rules as scenes: Rudolph's step, the Santas' steps, each crash, and the points of each
//! turn.

use kit::puzzle::Request;
use kit::scene::{Figure, Piece, Recorder, Replay, Stage, Stroke, Tone};
use kit::{Outcome, Text, counted, listed, text};

use super::case::Game;
use super::rules::{Board, Crash, Event, Santa};

pub(super) fn replay(game: &Game, request: &Request<'_, Game>) -> Result<Replay, Text> {
    let key = text!(
        "R is Rudolph, a number is a Santa, and z marks one who is stunned.",
        "R은 루돌프, 숫자는 산타, z는 기절한 산타입니다."
    );
    let line_name = text!("a line to Rudolph's target", "루돌프의 조준선");
    let stage = Stage {
        key,
        line_name,
        ..Stage::new(game.side, game.side, text!("total of points", "점수 합"))
    };
    request.record(stage, |rules, recorder| {
        let (charge, bounce) = (game.charge, game.bounce);
        let caption = text!("A Santa whom Rudolph hits flies {charge}, and one who walks into him flies {bounce}.", "루돌프가 들이받은 산타는 {charge}칸, 스스로 부딪힌 산타는 {bounce}칸 밀려납니다.");
        show(&Board::new(game), caption, recorder);
        // Steps that hit nobody are shown together.
        let (mut walkers, mut crash_points) = (Vec::new(), vec![0; game.santas.len()]);
        let mut walked = Board::new(game);
        let end = rules.play(game, &mut |board, event| {
            if !matches!(event, Event::Walked { .. }) && !walkers.is_empty() {
                show(&walked, tell_walk(&std::mem::take(&mut walkers)), recorder);
            }
            let turn = board.turn;
            match event {
                Event::Walked { santa } => {
                    walkers.push(santa + 1);
                    walked.clone_from(board);
                }
                Event::Charged { target, distance } => {
                    let number = target + 1;
                    recorder.link(board.rudolph, board.santas[target].at, Tone::Orange, Stroke::Dotted);
                    show(board, text!("Turn {turn}: Rudolph steps towards Santa {number}, at distance {distance}.", "{turn}번째 턴: 루돌프가 {number}번 산타(거리 {distance})를 향해 돌진합니다."), recorder);
                }
                Event::Crashed { crash, shoved } => {
                    crash_points[crash.santa] += crash.strength;
                    recorder.mark(board.rudolph, Tone::Red, format!("+{}", crash.strength));
                    show(board, tell_crash(board, crash, shoved), recorder);
                }
                Event::TurnEnded => {
                    let points = board.points();
                    show(board, text!("Each Santa still in play gains 1. The points are {points}.", "탈락하지 않은 산타가 1점씩 얻습니다. 점수는 번호순으로 {points}입니다."), recorder);
                }
            }
        });
        show(&end, tell_end(&end, &crash_points), recorder);
        Outcome::Answer(end.points())
    })
}

fn show(board: &Board, caption: Text, recorder: &mut Recorder<'_>) {
    let rudolph = Piece::new(Figure::Disc, Tone::Orange, text!("Rudolph", "루돌프")).labelled('R');
    recorder.put(0, rudolph, board.rudolph);
    for (santa, number) in board.santas.iter().zip(1..) {
        let look = if board.turn < santa.awake_from {
            let name = text!("the stunned Santa {number}", "기절한 {number}번 산타");
            Piece { note: "z".into(), ..Piece::new(Figure::Disc, Tone::Grey, name) }
        } else {
            Piece::new(Figure::Disc, Tone::Red, text!("Santa {number}", "{number}번 산타"))
        };
        if santa.is_out {
            recorder.take(number)
        } else {
            recorder.put(number, look.labelled(number), santa.at)
        }
    }
    recorder.step(board.santas.iter().map(|santa| santa.points as i64).sum(), caption);
}

fn tell_walk(walkers: &[usize]) -> Text {
    let numbers = listed(walkers, ", ");
    match walkers {
        [_] => text!(
            "Santa {numbers} steps towards Rudolph.",
            "{numbers}번 산타가 루돌프에게 한 칸 다가갑니다."
        ),
        _ => text!(
            "Santas {numbers} step towards Rudolph, one after another.",
            "{numbers}번 산타가 차례로 루돌프에게 한 칸씩 다가갑니다."
        ),
    }
}

fn tell_crash(board: &Board, Crash { santa, way, strength, .. }: Crash, shoved: &[usize]) -> Text {
    let (number, way, cells) = (santa + 1, way.name(), counted(strength, "cell"));
    let mut caption = text!("A crash: Santa {number} gains {strength}, is stunned, and flies {cells} {way}.", "충돌: {number}번 산타가 {strength}점을 얻고, {way} 방향으로 {strength}칸 밀려나 기절합니다."; way);
    if !shoved.is_empty() {
        let numbers = listed(shoved.iter().map(|santa| santa + 1), ", ");
        caption = caption.then(&text!(
            "That shoves Santa {numbers} on by one cell.",
            "뒤이어 {numbers}번 산타도 한 칸 밀립니다."
        ));
    }
    let last = *shoved.last().unwrap_or(&santa);
    if board.santas[last].is_out {
        let number = last + 1;
        caption = caption.then(&text!(
            "Santa {number} is off the board, and out.",
            "{number}번 산타는 판 밖으로 나가 탈락합니다."
        ));
    }
    caption
}

fn tell_end(board: &Board, crash_points: &[usize]) -> Text {
    let turn = board.turn;
    let why = if board.santas.iter().all(|santa| santa.is_out) {
        text!("Everybody is out in turn {turn}.", "{turn}번째 턴에 모두 탈락했습니다.")
    } else {
        text!("Turn {turn} was the last.", "{turn}번째 턴이 마지막입니다.")
    };
    let sum = |(santa, crashes): (&Santa, &usize)| {
        format!("{crashes} + {} = {}", santa.points - crashes, santa.points)
    };
    let sums = listed(board.santas.iter().zip(crash_points).map(sum), ", ");
    why.then(&text!(
        "Each Santa's points, from crashes and from turns survived: {sums}.",
        "산타별 점수(충돌 + 살아남은 턴): {sums}."
    ))
}
