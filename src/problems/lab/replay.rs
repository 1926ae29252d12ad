//! The plain rules as scenes: the best three walls, the spread wave by wave, and how the other
//! choices compare.

use super::case::{EMPTY, Lab, VIRUS, WALL};
use crate::base::{Outcome, Text, counted, listed, text};
use crate::puzzle::Request;
use crate::scene::{Figure, Replay, Stage, Tile, Tone};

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
            text!("The best walls stand at {places}.", "찾은 방법 중에서는 {places}에 벽을 세우는 것이 가장 좋습니다."; places),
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
        recorder.step(best.safe as i64, comparison(best.safe, &results));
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

fn comparison(safe: usize, results: &[usize]) -> Text {
    let (ways, cells) = (results.len(), counted(safe, "safe cell"));
    let ties = results.iter().filter(|&&result| result == safe).count();
    let others = match results.iter().filter(|&&result| result < safe).max() {
        _ if ways == 1 => {
            text!("There is no other place for the walls.", "벽을 다르게 세울 방법은 없습니다.")
        }
        None => text!(
            "All {ways} choices of walls leave as many.",
            "벽을 세우는 {ways}가지 방법 모두 결과가 같습니다."
        ),
        Some(next) => text!(
            "That is reached by {ties} of the {ways} choices of walls, and the others leave at most {next}.",
            "벽을 세우는 {ways}가지 방법 중 {ties}가지가 이만큼 남기고, 나머지 방법은 최대 {next}칸을 남깁니다."
        ),
    };
    text!("The spread ends with {cells}.", "바이러스가 다 퍼지고 {safe}칸이 안전하게 남습니다.")
        .then(&others)
}
