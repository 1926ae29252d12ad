//! A solution's own run as replays: each grid beside the true one.

use std::collections::BTreeSet;

use judge::{Compared, Lockstep, Step};
use kit::puzzle::AnyPuzzle;
use kit::scene::{Change, Content, Figure, Parting, Piece, Recorder, Replay, Stage, Tile, Tone};
use kit::{Grid, Lang, Outcome, Spot, Text, listed, text};

use super::array;
use crate::escape::{escaped, escaped_text};
use crate::report::findings::capitalised;

/// Pieces of one layer have the keys from a multiple of this on.
const PIECES_PER_LAYER: usize = 1 << 16;

pub struct View {
    pub title: Text,
    pub replay: Replay,
    /// The step to open at, if not the usual one.
    pub opening: Option<usize>,
}

/// The one that shows the first difference comes first. They are drawn when they are asked for.
pub fn views(puzzle: Option<AnyPuzzle>, lockstep: &Lockstep) -> impl Iterator<Item = View> {
    let grids = lockstep.stage.iter().flat_map(move |stage| {
        let first = &lockstep.steps[0].layers;
        let is_grid =
            |&at: &usize| matches!(first[at].truth.content, Content::Board(_) | Content::Cells(_));
        let grids = (0..first.len()).filter(is_grid);
        let mut shown: Vec<_> =
            grids.clone().filter(|&at| variable(lockstep, at).is_some()).map(Some).collect();
        shown.sort_by_key(|&layer| layer != lockstep.parting.as_ref().map(|it| it.layer));
        if shown.is_empty() {
            shown.push(grids.min_by_key(|&at| !is_board(&first[at])));
        }
        let scenery = puzzle.and_then(|it| scenery(it, lockstep, stage));
        shown
            .into_iter()
            .filter_map(move |grid| beside_the_truth(lockstep, stage, grid, scenery.as_ref()))
    });
    grids.chain((0..lockstep.arrays.len()).filter_map(|index| array::view(lockstep, index)))
}

/// The name of the variable that holds this layer, if one does at any step.
pub fn variable(lockstep: &Lockstep, layer: usize) -> Option<String> {
    lockstep
        .steps
        .iter()
        .rev()
        .find_map(|step| Some(escaped(&step.layers[layer].own.as_ref()?.variable)))
}

fn is_board(layer: &Compared) -> bool {
    matches!(layer.truth.content, Content::Board(_))
}

/// The tiles that stay all through the right game, such as walls. No layer has them, as no variable need.
fn scenery(puzzle: AnyPuzzle, lockstep: &Lockstep, stage: &Stage) -> Option<Grid<Tile>> {
    let Replay { stage: own, assets, right, .. } =
        puzzle.replay(&lockstep.input.cases, 0, None).ok()?;
    let mut tiles = vec![Tile::default(); own.rows * own.cols];
    for (number, step) in right.steps.iter().enumerate() {
        for change in &step.changes {
            if let Change::Cell { index, before, after } = *change
                && before.tile != after.tile
            {
                tiles[index as usize] = if number == 0 {
                    assets.tiles[after.tile as usize].clone()
                } else {
                    Tile::default()
                };
            }
        }
    }
    Grid::from_cells(own.rows, own.cols, tiles)
        .filter(|_| [own.rows, own.cols] == [stage.rows, stage.cols])
}

/// The layer `grid` and all the pieces. A set of cells is drawn over the first board.
fn beside_the_truth(
    lockstep: &Lockstep,
    stage: &Stage,
    grid: Option<usize>,
    scenery: Option<&Grid<Tile>>,
) -> Option<View> {
    let first = &lockstep.steps[0].layers;
    let board = grid.filter(|&at| is_board(&first[at])).or(first.iter().position(is_board));
    // Scenery must not stand in for something that the solution has lost.
    let scenery = scenery.map(|tiles| {
        let boards =
            lockstep.steps.iter().filter_map(|step| match &step.layers[board?].truth.content {
                Content::Board(numbers) => Some(numbers),
                _ => None,
            });
        tiles.with(
            boards.flat_map(|numbers| numbers.find(|it| it.unwrap_or(0) != 0)),
            Tile::default(),
        )
    });
    let is_matched = |at: usize| variable(lockstep, at).is_some();
    let is_drawn = |&at: &usize| match first[at].truth.content {
        Content::Place(_) => true,
        // The solution's own grid mostly has these already, and true ones on it would mislead.
        Content::Places(_) => is_matched(at) || !grid.is_some_and(is_matched),
        _ => [grid, board].contains(&Some(at)),
    };
    let drawn: Vec<_> = (0..first.len()).filter(is_drawn).collect();
    let parting = lockstep.parting.as_ref().map(|parting| {
        let own = lockstep.steps[parting.step].layers[parting.layer]
            .own
            .as_ref()
            .filter(|_| drawn.contains(&parting.layer));
        let spot = own.and_then(|own| own.wrong_cells.first().copied());
        Parting { step: parting.step, sentence: escaped_text(&parting.message), spots: [spot; 2] }
    });
    let key = key(lockstep, &drawn);
    let titles = [capitalised(&lockstep.truth), text!("Your run", "내 실행")];
    let framed = parting.as_ref().and_then(|it| Some((it.step, it.spots[0]?)));
    let replay = Replay::observed(Stage { key, ..stage.clone() }, titles, parting, |recorder| {
        for (number, step) in lockstep.steps.iter().enumerate() {
            if let Some(tiles) = scenery.as_ref().filter(|_| board.is_none()) {
                recorder.paint_all(tiles, |tile| tile);
            }
            let is_own = recorder.is_mistaken();
            let covered = drawn.iter().flat_map(|&at| places(shown(&step.layers[at], is_own)));
            let covered = BTreeSet::from_iter(covered);
            for &index in &drawn {
                draw(recorder, index, &step.layers[index], scenery.as_ref(), &covered);
            }
            let wrong = drawn
                .iter()
                .filter_map(|&at| step.layers[at].own.as_ref())
                .flat_map(|own| &own.wrong_cells);
            let wrong = wrong.filter(|&&at| framed != Some((number, at)));
            for at in BTreeSet::from_iter(wrong.map(|&at| stage.in_sight(at))) {
                recorder.mark(at, Tone::Red, "≠");
            }
            let caption = match is_own {
                true => comparison(step),
                false => step.reasons.iter().fold(
                    step.when.clone(),
                    |when, reason| text!("{when} — {reason}", "{when} — {reason}"; when, reason),
                ),
            };
            recorder.step(0, caption);
        }
        Outcome::prints(0_i64)
    });
    let name =
        grid.map_or(text!("the pieces", "말의 위치"), |at| escaped_text(&first[at].truth.name));
    let title = match grid.and_then(|at| variable(lockstep, at)) {
        Some(variable) => {
            text!("{name}, beside your {variable}", "{name} (내 {variable} 변수와 비교)"; name)
        }
        None => name,
    };
    Some(View { title: capitalised(&title), replay: replay.ok()?, opening: None })
}

/// How to read boards on which these layers are `drawn`.
fn key(lockstep: &Lockstep, drawn: &[usize]) -> Text {
    let truths = drawn.iter().map(|&at| &lockstep.steps[0].layers[at].truth);
    let letters = truths.filter(|it| matches!(it.content, Content::Place(_))).map(|layer| {
        let (letter, name) = (initial(&layer.name), escaped_text(&layer.name));
        text!("{letter}: {name}.", "{letter}: {name}."; name)
    });
    let is_grey = |step: &Step| drawn.iter().any(|&at| step.layers[at].own.is_none());
    let grey = lockstep.steps.iter().any(is_grey).then(|| text!(
        "What is grey in a step was not seen in your variables, so both sides have the true state of it.",
        "회색은 그 단계의 내 변수에서 확인하지 못한 것이라 양쪽 모두 올바른 상태를 그렸습니다."
    ));
    let first = text!("≠ marks a difference.", "≠는 값이 다른 곳입니다.");
    letters.chain(grey).fold(first, |all, next| all.then(&next))
}

fn initial(name: &Text) -> char {
    let last_word = name.get(Lang::English).rsplit(' ').next().unwrap_or_default();
    last_word.chars().next().unwrap_or(' ').to_ascii_uppercase()
}

/// What stands on the solution's side, or on the true one.
fn shown(Compared { truth, own }: &Compared, is_own: bool) -> &Content {
    own.as_ref().filter(|_| is_own).map_or(&truth.content, |own| &own.content)
}

fn places(content: &Content) -> Vec<Spot> {
    match content {
        &Content::Place(at) => vec![at],
        Content::Places(places) => places.iter().flatten().copied().collect(),
        _ => Vec::new(),
    }
}

/// A number moves to its cell's corner where the cell is `covered` by a piece.
fn draw(
    recorder: &mut Recorder,
    index: usize,
    layer @ Compared { truth, own }: &Compared,
    scenery: Option<&Grid<Tile>>,
    covered: &BTreeSet<Spot>,
) {
    let content = shown(layer, recorder.is_mistaken());
    let tone = |tone| if own.is_some() { tone } else { Tone::Grey };
    let (name, each) = (escaped_text(&truth.name), &truth.each);
    let mut put = |id: usize, look: Piece, at: Option<Spot>| match at
        .map(|at| recorder.stage().in_sight(at))
    {
        Some(at) => recorder.put(index * PIECES_PER_LAYER + id, Piece { scale: 72, ..look }, at),
        None => recorder.take(index * PIECES_PER_LAYER + id),
    };
    match (content, &truth.content) {
        (Content::Board(numbers), Content::Board(truth)) => {
            for (at, number) in numbers.entries() {
                let is_wrong = own.as_ref().is_some_and(|own| own.wrong_cells.contains(&at));
                let mut tile = match (truth[at].and(number).unwrap_or(0), scenery) {
                    (0, _) if is_wrong => Tile::zero().labelled(0),
                    (0, Some(tiles)) => tiles[at].clone(),
                    (number, _) => {
                        Tile::numbered(Figure::Wash, tone(Tone::Blue), number, name.clone())
                    }
                };
                if covered.contains(&at) {
                    tile.note = std::mem::take(&mut tile.label);
                }
                recorder.paint(at, &tile);
            }
        }
        (Content::Cells(cells), _) => {
            let unseen = text!("{name} (not compared)", "{name} (비교 못 함)"; name);
            let zones = [(Tone::Grey, unseen), (Tone::Purple, name)]
                .map(|(tone, name)| recorder.zone(tone, '#', name));
            recorder.cover_only(zones[usize::from(own.is_none())], []);
            recorder.cover_only(zones[usize::from(own.is_some())], cells.iter().copied());
        }
        (Content::Places(places), Content::Places(truth)) => {
            for (id, (&at, truth)) in (1..).zip(places.iter().zip(truth)) {
                let look = Piece::new(
                    Figure::Disc,
                    tone(Tone::Orange),
                    text!("{each} {id}", "{id}번 {each}"; each),
                );
                put(id, look.labelled(id), truth.and(at));
            }
        }
        (&Content::Place(at), _) => {
            put(
                0,
                Piece::new(Figure::Ring, tone(Tone::Green), name.clone()).labelled(initial(&name)),
                Some(at),
            );
        }
        _ => {}
    }
}

/// Which variables agree at this step, and which do not.
fn comparison(step: &Step) -> Text {
    let names = |is_wrong: bool| {
        let own = step.layers.iter().filter_map(|layer| layer.own.as_ref());
        let mut names: Vec<_> = own
            .filter(|own| own.is_wrong() == is_wrong)
            .map(|own| escaped(&own.variable))
            .collect();
        names.sort();
        names.dedup();
        listed(names, ", ")
    };
    match (names(true), names(false)) {
        (wrong, _) if !wrong.is_empty() => text!("Differs: {wrong}", "값이 다른 변수: {wrong}"),
        (_, right) if !right.is_empty() => text!("Agrees: {right}", "값이 같은 변수: {right}"),
        _ => {
            text!("Your variables were not seen here.", "이 단계의 내 변수는 확인하지 못했습니다.")
        }
    }
}
