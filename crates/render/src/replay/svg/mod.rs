//! Replays as SVG, animated or of one step. There is no script, so it plays inside `<img>`.

mod animation;
mod board;
mod defs;
mod text;

use animation::Animation;
use askama::Template;
use board::Board;
use defs::Defs;
use kit::scene::Replay;
use kit::{Lang, Text, text};
use unicode_width::UnicodeWidthStr;

use self::text::{COLUMN_WIDTH, LINE_HEIGHT, escaped, text_lines};
use super::drawing::{PALETTE, PAPER};
use super::titled::TitledReplay;
use super::words;
use crate::layout;

/// The most steps, and the most steps times cells, of an animation.
const MAX_STEPS: usize = 1000;
const MAX_CELL_STEPS: usize = 200_000;
/// A picture cannot scroll, so a longer answer is cut short.
const MAX_ANSWER_LINES: usize = 20;
/// In pixels.
const MARGIN: f32 = 20.0;
/// Captions need this much, however small the board is.
const MIN_PLAY_WIDTH: f32 = 380.0;

#[derive(Template)]
#[template(path = "replay/picture.svg", escape = "html")]
struct Picture {
    width: f32,
    height: f32,
    title: String,
    definitions: String,
    body: String,
}

/// The picture of step `only`, or an animation of them all. Only an animation can be too large.
pub fn picture(titled: &TitledReplay, only: Option<usize>, lang: Lang) -> Result<String, Text> {
    let replay = &titled.replay;
    if only.is_none() {
        check_size(replay)?;
    }
    let mut defs = Defs::default();
    let animation = Animation::new(
        only.map_or(0..=replay.last_step(), |step| step..=step),
        titled.opening_step(),
    );
    let boards: Vec<_> = replay
        .plays()
        .enumerate()
        .map(|(side, play)| Board::new(replay, play, side, lang))
        .collect();
    let column = boards[0].width().max(MIN_PLAY_WIDTH);
    let width = MARGIN + (column + MARGIN) * boards.len() as f32;

    let (mut body, mut y) = (String::new(), MARGIN);
    let mut paragraph = |words: &str, class, y: &mut f32| {
        let lines = layout::wrap(words, ((width - 2.0 * MARGIN) / COLUMN_WIDTH) as usize);
        body += &text_lines(&lines, MARGIN, *y, class);
        *y += LINE_HEIGHT * lines.len() as f32;
    };
    paragraph(titled.full_title().get(lang), "muted", &mut y);
    for (words, class) in [(words::mistake(replay), "muted"), (words::difference(titled), "ink")] {
        paragraph(words.unwrap_or_default().get(lang), class, &mut y);
    }
    let mut bottom = y;
    for (side, board) in boards.iter().enumerate() {
        let left = MARGIN + (column + MARGIN) * side as f32;
        let (mut markup, mut height) = board.draw(column, &animation, &mut defs);
        let answer = answer_lines(titled, side, lang, (column / COLUMN_WIDTH) as usize);
        markup += &text_lines(&answer, 0.0, height, "ink");
        height += LINE_HEIGHT * answer.len() as f32;
        body += &format!("<g transform=\"translate({left} {})\">\n{markup}</g>\n", y + 8.0);
        bottom = bottom.max(y + 8.0 + height);
    }
    body += &legend(replay, lang, width, &mut bottom, &mut defs);
    let (title, definitions) = (escaped(titled.full_title().get(lang)), defs.markup);
    Ok(Picture {
        width: width.ceil(),
        height: (bottom + MARGIN * 0.75).ceil(),
        title,
        definitions,
        body,
    }
    .to_string())
}

fn check_size(replay: &Replay) -> Result<(), Text> {
    let (steps, cells) = (replay.last_step(), replay.stage.rows * replay.stage.cols);
    if steps <= MAX_STEPS && steps * cells <= MAX_CELL_STEPS {
        return Ok(());
    }
    Err(text!(
        "an animated SVG holds at most {MAX_STEPS} steps and {MAX_CELL_STEPS} steps × cells, and this replay has {steps} steps of {cells} cells",
        "SVG 애니메이션은 단계 수가 {MAX_STEPS} 이하, 단계 수 × 칸 수가 {MAX_CELL_STEPS} 이하여야 하는데 이 리플레이는 {steps}단계, {cells}칸입니다"
    ))
}

/// What stands under a board whose answer is more than its last score.
fn answer_lines(titled: &TitledReplay, side: usize, lang: Lang, width: usize) -> Vec<String> {
    let Some(answer) = titled.replay.plays().nth(side).and_then(words::long_answer) else {
        return Vec::new();
    };
    let label = format!("{}:", words::outcome_label(titled, side).get(lang));
    let mut wrapped = answer.lines().flat_map(|line| layout::wrap(line, width));
    let mut lines = vec![label];
    lines.extend(wrapped.by_ref().take(MAX_ANSWER_LINES));
    lines.extend(wrapped.next().map(|_| "...".into()));
    lines
}

/// Draws the legend from `y` down, and moves `y` below it.
fn legend(replay: &Replay, lang: Lang, width: f32, y: &mut f32, defs: &mut Defs) -> String {
    let tiles = words::legend(replay).into_iter().map(|tiles| {
        let (samples, has_labels) = words::samples(&tiles);
        let samples = samples.iter().map(|tile| {
            defs.labelled(tile.figure, tile.tone, if has_labels { &tile.label } else { "" })
        });
        (samples.collect(), tiles[0].name.get(lang))
    });
    let zones = replay.assets.zones.iter().enumerate().map(|(index, zone)| {
        let square = "M-40-40h80v80h-80z";
        (vec![board::zone_markup(index, zone.tone, square, square)], zone.name.get(lang))
    });
    let (mut markup, mut x) = (String::new(), MARGIN);
    for (samples, name) in tiles.chain(zones).collect::<Vec<(Vec<String>, _)>>() {
        let name_width = COLUMN_WIDTH * name.width() as f32;
        if x > MARGIN && x + 22.0 * samples.len() as f32 + name_width > width - MARGIN {
            (x, *y) = (MARGIN, *y + 26.0);
        }
        for sample in samples {
            markup += &format!(
                "<g transform=\"translate({} {}) scale(.2)\">{sample}</g>\n",
                x + 10.0,
                *y + 10.0
            );
            x += 22.0;
        }
        markup += &text_lines(&[name.into()], x + 2.0, *y, "muted small");
        x += name_width + 12.0;
    }
    *y += if x > MARGIN { 24.0 } else { 0.0 };
    let key = layout::wrap(
        replay.stage.key.get(lang),
        ((width - 2.0 * MARGIN) / (COLUMN_WIDTH * 0.9)) as usize,
    );
    markup += &text_lines(&key, MARGIN, *y, "muted small");
    *y += LINE_HEIGHT * key.len() as f32;
    markup
}
