//! The best order of shots, wave by wave and fall by fall, and how the other orders compare.

use kit::puzzle::{Happening, Story};
use kit::scene::{Figure, Recorder, Stage, Tile, Tone};
use kit::{Text, listed};

use super::declared::{Wall, say};
use super::rules::{Event, Search, count};

impl Story for Wall {
    fn stage(&self) -> Stage {
        Stage::new(self.bricks.rows(), self.bricks.cols(), say::score())
    }

    fn draw(&self, Happening { event, before, now, .. }: Happening<Self>, recorder: &mut Recorder) {
        let standing = count(&now.bricks);
        let caption = match event {
            Event::Started if standing == 0 => say::no_brick(),
            Event::Started => say::start(standing, self.shots),
            Event::Missed { shot } => say::miss(shot + 1, now.cols[shot] + 1),
            Event::Broke { shot, wave } => {
                let mut broken = before.bricks.find(|&brick| brick > 0);
                broken.retain(|&at| now.bricks[at] == 0);
                broken.iter().for_each(|&at| recorder.mark(at, Tone::Red, before.bricks[at]));
                match wave {
                    0 => say::hit(shot + 1, before.bricks[broken[0]], now.cols[shot] + 1),
                    _ => say::blast(broken.len()),
                }
            }
            Event::Fell => say::fall(),
            Event::Ended if now.cols.is_empty() => return,
            Event::Ended => {
                let order = listed(now.cols.iter().map(|col| col + 1), " → ");
                let result = match standing {
                    0 => say::none_left(order),
                    _ => say::some_left(order, standing),
                };
                return recorder.step(now.left, result.then(&comparison(now)));
            }
        };
        recorder.paint_all(&now.bricks, |brick| tile(brick).called(say::a_brick()));
        recorder.step(standing as i64, caption);
    }
}

fn tile(brick: u8) -> Tile {
    match brick {
        0 | 1 => Tile::numbered(Figure::Wash, Tone::Blue, brick, say::plain()),
        _ => Tile::numbered(Figure::Block, Tone::Orange, brick, say::explosive()),
    }
}

fn comparison(&Search { ref bricks, left, ref results, .. }: &Search) -> Text {
    let tried: usize = results.values().sum();
    match results.keys().find(|&&result| result > left) {
        _ if left != count(bricks) as i64 => say::miscounted(left),
        _ if left == 0 => say::unbeatable(),
        _ if tried == 1 => say::only_order(),
        None => say::all_alike(tried),
        Some(next) => say::others_leave_more(results[&left], tried, next),
    }
}
