//! The best three walls, the spread wave by wave, and how the other choices compare.

use kit::Text;
use kit::puzzle::{Happening, Story};
use kit::scene::{Figure, Recorder, Stage, Tile, Tone};

use super::case::{EMPTY, VIRUS, WALL};
use super::declared::{Lab, say};
use super::rules::Event;

impl Story for Lab {
    fn stage(&self) -> Stage {
        Stage::new(self.cells.rows(), self.cells.cols(), say::score())
    }

    fn draw(&self, Happening { event, now, .. }: Happening<Self>, recorder: &mut Recorder) {
        let mut left = self.count(EMPTY);
        let Some(best) = &now.best else {
            recorder.paint_all(&self.cells, tile);
            return match event {
                Event::Started => recorder.step(left as i64, say::start(left)),
                _ => recorder.step(0, say::no_sites()),
            };
        };
        let wall = Tile::new(Figure::Block, Tone::Blue, 'W', say::new_wall()).labelled('W');
        for at in best.walls {
            recorder.paint(at, &wall.clone().called(say::a_new_wall()));
            recorder.mark(at, Tone::Blue, "");
        }
        left -= best.walls.len();
        recorder.step(left as i64, say::best_walls(recorder.places(&best.walls)));

        let virus =
            Tile::new(Figure::Ring, Tone::Red, 'v', say::infected()).called(say::a_new_virus());
        for wave in best.waves.iter().filter(|wave| !wave.is_empty()) {
            wave.iter().for_each(|&at| recorder.paint(at, &virus));
            left -= wave.len();
            recorder.step(left as i64, say::wave(wave.len()));
        }

        let zone = recorder.zone(Tone::Green, '+', say::safe());
        let after = self.cells.with(best.walls, WALL).with(best.waves.concat(), VIRUS);
        recorder.cover(zone, after.find(|&cell| cell == EMPTY));
        let end = if left == 0 { say::none_safe() } else { say::some_safe(left) };
        recorder.step(best.safe as i64, end.then(&comparison(best.safe, left, &now.results)));
    }
}

fn tile(cell: u8) -> Tile {
    match cell {
        WALL => Tile::new(Figure::Block, Tone::Grey, cell, say::wall()).called(say::a_wall()),
        VIRUS => Tile::new(Figure::Disc, Tone::Red, cell, say::virus()).called(say::a_virus()),
        _ => Tile::zero(),
    }
}

/// `safe` is what the rules make of the cells that are `left`.
fn comparison(safe: usize, left: usize, results: &[usize]) -> Text {
    let (ways, ties) = (results.len(), results.iter().filter(|&&result| result == safe).count());
    match results.iter().filter(|&&result| result < safe).max() {
        _ if safe != left => say::miscounted(safe),
        _ if ways == 1 => say::only_choice(),
        None => say::all_alike(ways),
        Some(0) => say::others_leave_none(ties, ways),
        Some(next) => say::others_leave_less(ties, ways, next),
    }
}
