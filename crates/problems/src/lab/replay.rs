//! The plain rules as scenes: the best three walls, the spread wave by wave, and how the other
//! choices compare.

use kit::puzzle::Request;
use kit::scene::{Figure, Replay, Stage, Tile, Tone};
use kit::{Outcome, Text, counted, listed, text};

use super::case::{EMPTY, Lab, VIRUS, WALL};

pub(super) fn replay(lab: &Lab, request: &Request<'_, Lab>) -> Result<Replay, Text> {
    let stage =
        Stage::new(lab.cells.rows(), lab.cells.cols(), text!("safe area", "안전 영역 크기"));
    request.record(stage, |rules, recorder| {
        recorder.paint_all(&lab.cells, tile);
        let mut left = lab.count(EMPTY);
        recorder.step(
            left as i64,
            text!(
                "{left} cells are empty. Three of them get a wall.",
                "빈칸 {left}개 중 세 곳에 벽을 세웁니다."
            ),
        );
        let mut results = Vec::new();
        let Some(best) = rules.best(lab, &mut |attempt| results.push(attempt.safe)) else {
            return Outcome::Crash;
        };
        if results.is_empty() {
            let why = text!("The solution finds no three cells to try, and prints the 0 that it began with.", "이 풀이는 벽을 세울 세 칸을 찾지 못해 초깃값 0을 그대로 출력합니다.");
            recorder.step(0, why);
            return Outcome::Answer(0);
        }

        for at in best.walls {
            recorder.paint(
                at,
                &Tile::new(Figure::Block, Tone::Blue, 'W', text!("new wall", "새로 세운 벽"))
                    .labelled('W').called(Text::new("a new wall", "새로 세운 벽")),
            );
            recorder.mark(at, Tone::Blue, "");
        }
        left -= best.walls.len();
        let places = Text::each(|lang| {
            listed(
                best.walls.map(|at| recorder.place(at).get(lang).to_owned()),
                lang.pick("; ", ", "),
            )
        });
        recorder.step(
            left as i64,
            text!("The best walls found stand at {places}.", "찾은 방법 중에서는 {places}에 벽을 세우는 것이 가장 좋습니다."; places),
        );
        for wave in best.waves.iter().filter(|wave| !wave.is_empty()) {
            wave.iter().for_each(|&at| {
                recorder.paint(
                    at,
                    &Tile::new(Figure::Ring, Tone::Red, 'v', text!("infected", "감염된 칸")).called(Text::new("a virus that has spread there", "퍼져 온 바이러스")),
                )
            });
            left -= wave.len();
            let (count, cells) = (wave.len(), counted(wave.len(), "more cell"));
            recorder.step(
                left as i64,
                text!("The virus spreads to {cells}.", "바이러스가 {count}칸 더 퍼집니다."),
            );
        }

        let zone = recorder.zone(Tone::Green, '+', text!("safe", "안전한 칸"));
        let after = lab.cells.with(best.walls, WALL).with(best.waves.concat(), VIRUS);
        recorder.cover(zone, after.find(|&cell| cell == EMPTY));
        recorder.step(best.safe as i64, tell_end(left).then(&comparison(best.safe, left, &results)));
        Outcome::Answer(best.safe as i64)
    })
}

fn tile(cell: u8) -> Tile {
    match cell {
        WALL => Tile::new(Figure::Block, Tone::Grey, cell, text!("wall", "벽"))
            .called(Text::new("a wall", "벽")),
        VIRUS => Tile::new(Figure::Disc, Tone::Red, cell, text!("virus", "바이러스"))
            .called(Text::new("a virus", "바이러스")),
        _ => Tile::zero(),
    }
}

fn tell_end(left: usize) -> Text {
    let cells = counted(left, "safe cell");
    match left {
        0 => text!(
            "The spread ends with no safe cell.",
            "바이러스가 다 퍼지면 안전한 칸이 남지 않습니다."
        ),
        _ => text!(
            "The spread ends with {cells}.",
            "바이러스가 다 퍼지고 나면 안전한 칸이 {left}개 남습니다."
        ),
    }
}

/// `safe` is what the rules make of the cells that are `left`.
fn comparison(safe: usize, left: usize, results: &[usize]) -> Text {
    let (ways, ties) = (results.len(), results.iter().filter(|&&result| result == safe).count());
    match results.iter().filter(|&&result| result < safe).max() {
        _ if safe != left => text!(
            "The solution counts {safe}, its highest figure for any choice of walls.",
            "이 풀이가 센 값은 {safe}이고, 이것이 시도한 방법 중 최댓값입니다."
        ),
        _ if ways == 1 => {
            text!("There is no other choice of walls to try.", "시도할 다른 방법은 없습니다.")
        }
        None => text!(
            "All {ways} choices of walls tried end the same.",
            "시도한 방법 {ways}가지 모두 결과가 같습니다."
        ),
        Some(0) => text!(
            "That is reached by {ties} of the {ways} choices of walls tried, and the others leave none.",
            "시도한 방법 {ways}가지 중 {ties}가지가 이렇게 되고, 나머지는 한 칸도 남지 않습니다."
        ),
        Some(next) => text!(
            "That is reached by {ties} of the {ways} choices of walls tried, and the others leave at most {next}.",
            "시도한 방법 {ways}가지 중 {ties}가지가 이렇게 되고, 나머지는 많아야 {next}개 남습니다."
        ),
    }
}
