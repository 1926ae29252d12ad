//! Replays as SVG, animated or of one step. There is no script, so it plays inside `<img>`.

mod board;
mod reel;

use std::collections::HashMap;

use crate::console::say;
use crate::failure::Failure;
use crate::layout;
use askama::Template;
use askama::filters::{Html, escape};
use gridjudge::internal::scene::{Figure, Replay, Tone};
use gridjudge::internal::text;
use unicode_width::UnicodeWidthStr;

use super::drawing::{Outline, PALETTE, PAPER, colour};
use super::{Show, words};
use board::Board;
use reel::Reel;

/// The most steps, and the most steps times cells, of an animation.
const MAX_STEPS: usize = 1000;
const MAX_CELL_STEPS: usize = 200_000;
/// In pixels.
const MARGIN: f32 = 20.0;
const LINE_HEIGHT: f32 = 20.0;
/// The width of a column of text at 14 px, in the widest of the usual fonts.
const LETTER: f32 = 7.4;

#[derive(Template)]
#[template(path = "replay/picture.svg", escape = "html")]
struct Picture {
    width: f32,
    height: f32,
    title: String,
    definitions: String,
    body: String,
}

/// The picture of step `only`, or an animation of them all.
pub fn picture(show: &Show, only: Option<usize>) -> Result<String, Failure> {
    let replay = &show.replay;
    if only.is_none() {
        admit(replay)?;
    }
    let mut stencils = Stencils::default();
    let reel =
        Reel::new(only.map_or(0..=replay.last_step(), |step| step..=step), show.opening_step());
    let boards: Vec<_> =
        replay.plays().enumerate().map(|(side, play)| Board::new(replay, play, side)).collect();
    let column = boards[0].width().max(380.0);
    let width = MARGIN + (column + MARGIN) * boards.len() as f32;

    let (mut body, mut y) = (String::new(), MARGIN);
    let mut paragraph = |words: &str, class, y: &mut f32| {
        let lines = layout::wrap(words, ((width - 2.0 * MARGIN) / LETTER) as usize);
        body += &text_lines(&lines, MARGIN, *y, class);
        *y += LINE_HEIGHT * lines.len() as f32;
    };
    paragraph(&say(&show.heading()), "muted", &mut y);
    for (words, class) in [(words::mistake(replay), "muted"), (words::difference(show), "ink")] {
        paragraph(&words.as_ref().map(say).unwrap_or_default(), class, &mut y);
    }
    let mut bottom = y;
    for (side, board) in boards.iter().enumerate() {
        let left = MARGIN + (column + MARGIN) * side as f32;
        let (markup, height) = board.draw(column, &reel, &mut stencils);
        body += &format!("<g transform=\"translate({left} {})\">\n{markup}</g>\n", y + 8.0);
        bottom = bottom.max(y + 8.0 + height);
    }
    body += &legend(replay, width, &mut bottom, &mut stencils);
    let (title, definitions) = (say(&show.heading()), stencils.definitions);
    Ok(Picture {
        width: width.ceil(),
        height: (bottom + MARGIN * 0.75).ceil(),
        title,
        definitions,
        body,
    }
    .to_string())
}

fn admit(replay: &Replay) -> Result<(), Failure> {
    let (steps, cells) = (replay.last_step(), replay.stage.rows * replay.stage.cols);
    if steps <= MAX_STEPS && steps * cells <= MAX_CELL_STEPS {
        return Ok(());
    }
    Err(Failure::new(text!(
        "an animated SVG holds at most {MAX_STEPS} steps and {MAX_CELL_STEPS} steps × cells, and this replay has {steps} steps of {cells} cells",
        "움직이는 SVG는 {MAX_STEPS}단계, 단계 수 × 칸 수 {MAX_CELL_STEPS}까지 담는데 이 리플레이는 {cells}칸, {steps}단계입니다"
    ))
    .hint(text!(
        "draw one step with --step N or --step last, or write an .html page",
        "--step N이나 --step last로 한 단계만 그리거나 .html로 저장하세요"
    )))
}

/// Draws the legend from `y` down, and moves `y` below it.
fn legend(replay: &Replay, width: f32, y: &mut f32, stencils: &mut Stencils) -> String {
    let tiles = words::legend(replay).into_iter().map(|tiles| {
        let samples =
            tiles.iter().take(5).map(|tile| stencils.labelled(tile.figure, tile.tone, &tile.label));
        (samples.collect(), say(&tiles[0].name))
    });
    let zones = replay.cast.zones.iter().enumerate().map(|(index, zone)| {
        let square = "M-40-40h80v80h-80z";
        (vec![board::zone_markup(index, zone.tone, square, square)], say(&zone.name))
    });
    let (mut markup, mut x) = (String::new(), MARGIN);
    for (samples, name) in tiles.chain(zones).collect::<Vec<(Vec<String>, _)>>() {
        let name_width = LETTER * name.width() as f32;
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
        markup += &text_lines(&[name], x + 2.0, *y, "muted small");
        x += name_width + 12.0;
    }
    *y += if x > MARGIN { 24.0 } else { 0.0 };
    let key =
        layout::wrap(&say(&replay.stage.key), ((width - 2.0 * MARGIN) / (LETTER * 0.9)) as usize);
    markup += &text_lines(&key, MARGIN, *y, "muted small");
    *y += LINE_HEIGHT * key.len() as f32;
    markup
}

fn text_lines(lines: &[String], x: f32, top: f32, class: &str) -> String {
    let line = |(index, line): (usize, &String)| {
        let y = top + 15.0 + LINE_HEIGHT * index as f32;
        format!("<text x=\"{x}\" y=\"{y}\" class=\"{class}\">{}</text>\n", escaped(line))
    };
    lines.iter().enumerate().map(line).collect()
}

fn escaped(words: &str) -> String {
    // XML has no way to write these two, though a file's name can hold them.
    let Ok(words) = escape(words.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}"), Html);
    words.to_string()
}

/// Each figure is defined once for each tone that it appears in.
#[derive(Default)]
struct Stencils {
    ids: HashMap<(Figure, Tone, bool), usize>,
    definitions: String,
}

impl Stencils {
    fn figure(&mut self, figure: Figure, tone: Tone, has_heading: bool) -> String {
        if figure == Figure::Blank {
            return String::new();
        }
        let next = self.ids.len();
        let id = *self.ids.entry((figure, tone, has_heading)).or_insert(next);
        if id == next {
            self.definitions += &format!("<g id=\"f{id}\">");
            for layer in
                Outline::of(figure).layers.iter().filter(|layer| has_heading || !layer.points)
            {
                let (name, path, opacity) =
                    (layer.colour.unwrap_or(colour(tone)), &layer.path, layer.opacity);
                let paint = match layer.pen {
                    0 => format!("class=\"{name}\""),
                    pen => format!("class=\"{name}-pen\" stroke-width=\"{pen}\""),
                };
                self.definitions += &format!("<path d=\"{path}\" {paint} opacity=\"{opacity}\"/>");
            }
            self.definitions += "</g>\n";
        }
        format!("<use href=\"#f{id}\"/>")
    }

    fn labelled(&mut self, figure: Figure, tone: Tone, label: &str) -> String {
        self.figure(figure, tone, false) + &label_on(figure, label)
    }
}

fn label_on(figure: Figure, label: &str) -> String {
    if label.is_empty() {
        return String::new();
    }
    let outline = Outline::of(figure);
    let (size, ink) = (outline.font_size(label), outline.ink);
    let y = f32::from(outline.drop) + size * 0.36;
    format!(
        "<text y=\"{y:.0}\" font-size=\"{size:.0}\" class=\"{ink} label\">{}</text>",
        escaped(label)
    )
}
