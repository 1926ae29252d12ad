//! A replay as the JSON that the page's script reads; `web/src/types.d.ts` describes it.

use std::collections::{BTreeMap, HashMap};
use std::fmt::Write;

use kit::scene::{Figure, Line, Play, Replay, Stage};
use kit::{Lang, Spot, Text};
use serde::Serialize;
use serde_json::{Value, json};

use super::stream;
use crate::markup::script_json;
use crate::replay::drawing::{ARROW, Outline, PALETTE, colour};
use crate::replay::glyph;

/// Safe inside a `<script>` element.
pub fn json(replay: &Replay) -> String {
    let Replay { stage, assets, .. } = replay;
    let (mut phrases, mut figures) = (PhraseTable::default(), Vec::<Figure>::new());
    let mut figure = |figure| {
        figures.iter().position(|&known| known == figure).unwrap_or_else(|| {
            figures.push(figure);
            figures.len() - 1
        })
    };
    let tiles: Vec<_> = (assets.tiles.iter())
        .map(|tile| {
            let name = phrases.phrase(&tile.name);
            json!([figure(tile.figure), colour(tile.tone), tile.label, name, tile.note])
        })
        .collect();
    let pieces: Vec<_> = (assets.pieces.iter())
        .map(|piece| {
            let [name, about] = [&piece.name, &piece.about].map(|text| phrases.phrase(text));
            json!([
                figure(piece.figure),
                colour(piece.tone),
                piece.label,
                name,
                about,
                piece.note,
                piece.scale
            ])
        })
        .collect();
    let zones: Vec<_> = assets
        .zones
        .iter()
        .map(|zone| json!([colour(zone.tone), phrases.phrase(&zone.name)]))
        .collect();
    let plays = replay.plays().map(|own| play(stage, own, &mut phrases)).collect();
    let spot = |spot| place(stage, spot);
    let scenery = json!({
        "rows": stage.rows,
        "cols": stage.cols,
        "first": [stage.first.row, stage.first.col],
        "extent": glyph::extent(replay).map(spot),
        "walled": stage.walled,
        "floor": stage.floor.map(colour),
        "palette": BTreeMap::from(PALETTE),
        "outlines": figures.into_iter().map(Outline::of).collect::<Vec<_>>(),
        "arrow": ARROW,
        "zones": zones,
        "parting": replay.parting().map(|parting| json!({
            "step": parting.step,
            "spots": parting.spots.map(|at| at.map(spot)),
        })),
    });
    let data = Data { scenery, tiles, pieces, plays, phrases: phrases.patterns };
    script_json(&data)
}

#[derive(Serialize)]
struct Data<'a> {
    #[serde(flatten)]
    scenery: Value,
    tiles: Vec<Value>,
    pieces: Vec<Value>,
    plays: Vec<PlayData<'a>>,
    phrases: Vec<[String; 2]>,
}

type LineData = ([i32; 2], [i32; 2], &'static str, u8);
type MarkData<'a> = ([i32; 2], &'static str, &'a str);
type StepData<'a> = (i64, String, usize, usize, usize, Vec<LineData>, Vec<MarkData<'a>>, String);

#[derive(Serialize)]
struct PlayData<'a> {
    steps: Vec<StepData<'a>>,
    lines: Vec<LineData>,
    changes: String,
}

fn play<'a>(stage: &Stage, play: &'a Play, phrases: &mut PhraseTable) -> PlayData<'a> {
    let line = |line: &Line| {
        (place(stage, line.from), place(stage, line.to), colour(line.tone), line.stroke as u8)
    };
    let steps = play.steps.iter().map(|step| {
        let marks =
            step.marks.iter().map(|mark| (place(stage, mark.at), colour(mark.tone), &*mark.label));
        let (caption, links) =
            (phrases.phrase(&step.caption), step.links.iter().map(line).collect());
        (
            step.score,
            caption,
            step.changes.len(),
            step.lines.start,
            step.lines.end,
            links,
            marks.collect(),
            step.fate.as_ref().map(|fate| phrases.phrase(fate)).unwrap_or_default(),
        )
    });
    PlayData {
        steps: steps.collect(),
        lines: play.lines.iter().map(line).collect(),
        changes: stream::encode(stage, play),
    }
}

fn place(stage: &Stage, spot: Spot) -> [i32; 2] {
    let Spot { row, col } = stage.in_sight(spot);
    [row, col]
}

/// Thousands of captions differ only in their numbers, so each wording is stored once.
#[derive(Default)]
struct PhraseTable {
    /// English and Korean, with each number replaced by its position in a phrase.
    patterns: Vec<[String; 2]>,
    indices: HashMap<[String; 2], usize>,
}

impl PhraseTable {
    /// The index of the pattern of `text`, then its numbers, with commas between.
    fn phrase(&mut self, text: &Text) -> String {
        let mut numbers: Vec<&str> = Vec::new();
        let pattern = [Lang::English, Lang::Korean].map(|lang| {
            let mut rest = text.get(lang);
            let mut pattern = String::with_capacity(rest.len());
            while let Some(start) = rest.bytes().position(|byte| byte.is_ascii_digit()) {
                let end = start + rest[start..].bytes().take_while(u8::is_ascii_digit).count();
                let number = &rest[start..end];
                let index =
                    numbers.iter().position(|&known| known == number).unwrap_or_else(|| {
                        numbers.push(number);
                        numbers.len() - 1
                    });
                // Writing to a string cannot fail.
                let _ = write!(pattern, "{}{}", &rest[..start], index + 1);
                rest = &rest[end..];
            }
            pattern + rest
        });
        let index = *self.indices.entry(pattern).or_insert_with_key(|pattern| {
            self.patterns.push(pattern.clone());
            self.patterns.len() - 1
        });
        numbers.iter().fold(index.to_string(), |phrase, number| phrase + "," + number)
    }
}
