//! Replays as plain text: frames to diff against a solution's debug prints.

use std::collections::{BTreeSet, HashMap};

use kit::puzzle::{AnyPuzzle, Case};
use kit::scene::{CellState, Change, Figure, Replay, Scene, Step, Tile};
use kit::{Lang, Outcome, Spot, text};
use unicode_width::UnicodeWidthStr;

use super::glyph::Alphabet;
use super::titled::TitledReplay;
use super::{glyph, words};
use crate::layout;

/// Past this many cells in all frames together, a frame holds only the rows that changed.
const MAX_FULL_CELLS: usize = 5_000_000;
/// The largest [`sketch`]: it should fit a terminal of 80 × 24, after an indent.
const MAX_SKETCH_ROWS: usize = 24;
const MAX_SKETCH_WIDTH: usize = 76;

/// The opening scene of `cases[index]` as a small board with a legend, each line ending in a
/// newline. The legend wraps at `width`. `None` if the board would not fit a terminal.
pub fn sketch(
    problem: &AnyPuzzle,
    cases: &[Case],
    index: usize,
    lang: Lang,
    width: usize,
) -> Option<String> {
    opening(&problem.replay(cases, index, None).ok()?, lang, width)
}

pub(super) fn opening(replay: &Replay, lang: Lang, width: usize) -> Option<String> {
    if replay.stage.rows > MAX_SKETCH_ROWS {
        return None;
    }
    let (printer, mut scene) = (Printer::new(replay, Alphabet::Shapes), scene(replay));
    scene.seek(&replay.right, 0);
    let board = printer.rows(&scene, printer.all_rows());
    let fits = board.iter().all(|line| line.width() <= MAX_SKETCH_WIDTH);
    let legend = legend_of(replay, Alphabet::Shapes, lang, Some(&scene));
    let legend = legend.iter().flat_map(|line| layout::wrap(line, width));
    fits.then(|| board.iter().cloned().chain(legend).map(|line| line + "\n").collect())
}

/// Hands `write` every frame, or the one of step `only`. The answer comes last.
pub fn frames<E>(
    titled: &TitledReplay,
    only: Option<usize>,
    lang: Lang,
    mut write: impl FnMut(&str) -> Result<(), E>,
) -> Result<(), E> {
    let replay = &titled.replay;
    let (printer, last) = (Printer::new(replay, Alphabet::Codes), replay.last_step());
    let is_abridged =
        only.is_none() && last * replay.stage.rows * replay.stage.cols > MAX_FULL_CELLS;
    let mut head = vec![titled.full_title().get(lang).to_owned()];
    head.extend(legend(replay, Alphabet::Codes, lang));
    if is_abridged {
        head.push(lang.pick(
            "The replay is long, so after step 0 only rows that change are printed, each after its number. --step N prints a whole frame.",
            "리플레이가 길어서 0단계 뒤로는 바뀐 행만 행 번호와 함께 출력합니다. 한 단계 전체는 --step N으로 볼 수 있습니다."
        ).into());
    }
    let sentences = [words::mistake(replay), words::difference(titled)];
    head.extend(sentences.iter().flatten().map(|sentence| sentence.get(lang).to_owned()));
    write(&(head.join("\n") + "\n"))?;

    let mut scenes: Vec<_> = replay.plays().map(|play| (play, scene(replay))).collect();
    for number in only.map_or(0..=last, |step| step..=step) {
        let steps: Vec<_> =
            scenes.iter_mut().map(|(play, scene)| scene.seek(play, number)).collect();
        let mut frame = captions(replay, number, &steps, lang);
        let changed = (is_abridged && number > 0).then(|| changed_rows(replay, &steps));
        let rows = changed.clone().unwrap_or_else(|| printer.all_rows().collect());
        let boards = scenes.iter().map(|(_, scene)| printer.rows(scene, rows.iter().copied()));
        for (row, line) in rows.iter().zip(side_by_side(boards.collect())) {
            if changed.is_some() {
                frame += &format!("{:>3}: ", row + replay.stage.first.row);
            }
            frame += &line;
            frame.push('\n');
        }
        write(&frame)?;
    }

    let mut ending = String::from("\n");
    if let Some(wrong) = &replay.wrong {
        ending += &outcome(&words::SIDES[1].get(lang).to_lowercase(), &wrong.play.outcome, lang);
    }
    let (name, result) = match titled.answer.clone() {
        Some(answer) => (text!("answer", "답"), Outcome::Answer(answer)),
        None => (replay.stage.score_name.clone(), replay.right.outcome.clone()),
    };
    write(&(ending + &outcome(name.get(lang), &result, lang)))
}

/// An answer is given whole, in the lines that a solution prints.
fn outcome(label: &str, outcome: &Outcome, lang: Lang) -> String {
    match outcome.answer() {
        Some(answer) if answer.lines().count() > 1 => format!("{label}:\n{answer}\n"),
        Some(answer) => format!("{label}: {answer}\n"),
        None => format!("{label}: {}\n", words::outcome(outcome).get(lang)),
    }
}

fn scene(replay: &Replay) -> Scene {
    Scene::new(&replay.stage, &replay.assets)
}

fn captions(replay: &Replay, number: usize, steps: &[&Step], lang: Lang) -> String {
    let title = text!("step {number}", "{number}단계");
    let (title, name) = (title.get(lang), replay.stage.score_name.get(lang));
    let tell = |step: &Step| format!("{name} {} | {}", step.score, step.caption.get(lang));
    if let [step] = steps {
        return format!("\n{title} | {}\n", tell(step));
    }
    let is_parting = replay.parting().is_some_and(|parting| parting.step == number);
    let flag = if is_parting {
        lang.pick(" | first difference", " | 처음 달라지는 곳")
    } else {
        ""
    };
    let sides = words::SIDES
        .iter()
        .zip(steps)
        .map(|(side, step)| format!("{} | {}\n", side.get(lang), tell(step)));
    format!("\n{title}{flag}\n{}", sides.collect::<String>())
}

fn changed_rows(replay: &Replay, steps: &[&Step]) -> BTreeSet<i32> {
    let rows = steps.iter().flat_map(|step| &step.changes).flat_map(|change| match *change {
        Change::Cell { index, .. } => [Some(index as i32 / replay.stage.cols as i32), None],
        Change::Piece { before, after, .. } => {
            [before, after].map(|pose| Some(replay.stage.in_sight(pose?.at).row))
        }
    });
    rows.flatten().collect()
}

/// One board as it is, or two with `!` between the rows that differ.
fn side_by_side(mut boards: Vec<Vec<String>>) -> Vec<String> {
    let [right, wrong] = &boards[..] else { return boards.swap_remove(0) };
    let width = right.iter().map(|line| line.len()).max().unwrap_or(0);
    let pair = |(right, wrong): (&String, &String)| {
        let sign = if right.split_whitespace().eq(wrong.split_whitespace()) { '|' } else { '!' };
        format!("{right:width$}  {sign}  {wrong}").trim_end().to_owned()
    };
    right.iter().zip(wrong).map(pair).collect()
}

struct Printer<'a> {
    replay: &'a Replay,
    alphabet: Alphabet,
    extent: [Spot; 2],
    tiles: Vec<String>,
    /// Of a column, unless a crowded cell needs more. It keeps the frames alike.
    width: usize,
}

impl<'a> Printer<'a> {
    fn new(replay: &'a Replay, alphabet: Alphabet) -> Self {
        let tiles: Vec<_> =
            replay.assets.tiles.iter().map(|tile| glyph::tile(tile, alphabet)).collect();
        let mut opening = scene(replay);
        opening.seek(&replay.right, 0);
        let pieces = opening.present().map(|(id, pose)| {
            glyph::piece(&replay.assets.pieces[id], pose.direction, alphabet).width()
        });
        let width = tiles.iter().map(|tile| tile.width()).chain(pieces).max().unwrap_or(1);
        Self { replay, alphabet, extent: glyph::extent(replay), tiles, width }
    }

    fn all_rows(&self) -> impl Iterator<Item = i32> + use<> {
        self.extent[0].row..=self.extent[1].row
    }

    fn rows(&self, scene: &Scene, rows: impl Iterator<Item = i32>) -> Vec<String> {
        let Replay { stage, assets, .. } = self.replay;
        let mut pieces: HashMap<Spot, String> = HashMap::new();
        for (id, pose) in scene.present() {
            let cell = pieces.entry(stage.in_sight(pose.at)).or_default();
            *cell += if cell.is_empty() { "" } else { "+" };
            *cell += &glyph::piece(&assets.pieces[id], pose.direction, self.alphabet);
        }
        // A sketch is all that its reader sees of the board, so no piece hides what it stands on.
        for (at, cell) in pieces.iter_mut().filter(|_| self.alphabet == Alphabet::Shapes) {
            let tile =
                at.index(stage.rows, stage.cols).map(|index| scene.cells[index].tile as usize);
            if let Some(tile) = tile.filter(|&tile| assets.tiles[tile].figure != Figure::Blank) {
                *cell += &self.tiles[tile];
            }
        }
        let cols = self.extent[0].col..=self.extent[1].col;
        let mut cell = |at: Spot| {
            pieces.remove(&at).unwrap_or_else(|| match at.index(stage.rows, stage.cols) {
                Some(index) => {
                    let mut code = self.tiles[scene.cells[index].tile as usize].clone();
                    code.extend(
                        scene.cells[index].zone_indices().map(|zone| assets.zones[zone].sign),
                    );
                    code
                }
                None => if stage.walled { "#" } else { "" }.into(),
            })
        };
        let grid: Vec<Vec<_>> =
            rows.map(|row| cols.clone().map(|col| cell(Spot { row, col })).collect()).collect();
        let width =
            |col: usize| grid.iter().map(|row| row[col].width()).fold(self.width, usize::max);
        let widths: Vec<_> = (0..cols.count()).map(width).collect();
        let line = |row: &Vec<String>| {
            let mut line = String::new();
            for (cell, width) in row.iter().zip(&widths) {
                line.extend(std::iter::repeat_n(' ', width - cell.width()));
                line.extend([cell, " "]);
            }
            line.trim_end().to_owned()
        };
        grid.iter().map(line).collect()
    }
}

/// What the characters mean, in up to two lines.
pub fn legend(replay: &Replay, alphabet: Alphabet, lang: Lang) -> Vec<String> {
    legend_of(replay, alphabet, lang, None)
}

/// The same; for a `scene`, with only the tiles and zones that are in it.
fn legend_of(
    replay: &Replay,
    alphabet: Alphabet,
    lang: Lang,
    scene: Option<&Scene>,
) -> Vec<String> {
    let Replay { stage, assets, .. } = replay;
    let has_cell =
        |test: &dyn Fn(&CellState) -> bool| scene.is_none_or(|scene| scene.cells.iter().any(test));
    let mut groups = words::legend(replay);
    for tiles in &mut groups {
        tiles.retain(|&tile| has_cell(&|cell| assets.tiles[cell.tile as usize] == *tile));
    }
    let codes = |tiles: &[&Tile]| {
        tiles.iter().map(|tile| glyph::tile(tile, alphabet)).collect::<BTreeSet<_>>()
    };
    let all_codes: Vec<_> = groups.iter().flat_map(|tiles| codes(tiles)).collect();
    // Where only a colour tells two meanings of a number apart, text cannot.
    let is_ambiguous = BTreeSet::from_iter(&all_codes).len() < all_codes.len()
        && all_codes.iter().all(|code| code.parse::<i64>().is_ok());
    let tiles = groups.iter().filter(|tiles| !tiles.is_empty() && !is_ambiguous).map(|tiles| {
        let mut codes = Vec::from_iter(codes(tiles));
        codes.sort_by_key(String::len);
        let is_amount = matches!(tiles[0].figure, Figure::Shade(_));
        let shown = match &codes[..] {
            [first, .., last] if codes.len() > words::LEGEND_SAMPLES || is_amount => {
                format!("{first} ... {last}")
            }
            _ => codes.join(" "),
        };
        format!("{shown} = {}", tiles[0].name.get(lang))
    });
    let zones = assets.zones.iter().enumerate();
    let zones =
        zones.filter(|&(index, _)| has_cell(&|cell| cell.zone_indices().any(|own| own == index)));
    let zones = zones.map(|(_, zone)| format!("{} = {}", zone.sign, zone.name.get(lang)));
    let unlabelled = assets.pieces.iter().filter(|piece| piece.label.is_empty());
    let pieces = unlabelled
        .map(|piece| format!("{} = {}", glyph::piece(piece, None, alphabet), piece.name.get(lang)));
    let names = tiles.chain(zones).chain(pieces).collect::<Vec<_>>().join(", ");
    [names, stage.key.get(lang).to_owned()].into_iter().filter(|line| !line.is_empty()).collect()
}
