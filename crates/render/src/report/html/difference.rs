//! A first difference as a replay: the true state beside what a variable of the solution held.

use judge::Difference;
use kit::puzzle::AnyPuzzle;
use kit::scene::{Figure, Replay, Stage, Tile, Tone};
use kit::{Outcome, Text, text};

use crate::escape::escaped_text;
use crate::replay::{TitledReplay, html};
use crate::report::findings;

pub fn player(problem: AnyPuzzle, difference: &Difference) -> Option<String> {
    let Difference { frames, layer, message, .. } = difference;
    let last = frames.len().checked_sub(1)?;
    let stage = Stage {
        score_name: text!("cells that differ", "값이 다른 칸"),
        ..difference.stage.clone()
    };
    let [_, name] = findings::sides(difference);
    let replay =
        Replay::observed(stage, escaped_text(&name), last, escaped_text(message), |recorder| {
            let side = usize::from(recorder.is_mistaken());
            for frame in frames {
                recorder.paint_all(&frame.boards[side], |code| match code.as_str() {
                    "" | "0" => Tile::default(),
                    "#" => Tile::new(Figure::Block, Tone::Blue, &code, layer.clone()),
                    _ => Tile::new(Figure::Wash, Tone::Blue, &code, layer.clone()).labelled(&code),
                });
                frame.differing.iter().for_each(|&at| recorder.mark(at, Tone::Red, ""));
                recorder.step((side * frame.differing.len()) as i64, frame.when.clone());
            }
            Outcome::prints((side * frames[last].differing.len()) as i64)
        });
    let titled = TitledReplay {
        replay: replay.ok()?,
        title: problem.info.title.clone(),
        source: Text::default(),
        answer: None,
    };
    Some(html::player(&titled, None))
}
