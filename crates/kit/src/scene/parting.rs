//! The first step at which two plays differ, and what differs there.

use std::collections::BTreeSet;

use super::look::{Assets, Line, Tile};
use super::play::{CellState, Change, Play, Pose, Scene, Step};
use super::stage::Stage;
use crate::base::{Answer, Direction, Lang, Outcome, Spot, Text, text};

/// Where a mistaken play leaves the right one.
#[derive(Debug)]
pub struct Parting {
    /// The first step that differs.
    pub step: usize,
    /// What differs.
    pub sentence: Text,
    /// The cells that the sentence is about, on the right board and on the mistaken one.
    pub spots: [Option<Spot>; 2],
}

/// A sentence, and the cell that it is about on each board.
type Difference = (Text, [Option<Spot>; 2]);

pub(super) fn find(stage: &Stage, assets: &Assets, plays: [&Play; 2]) -> Option<Parting> {
    let [right, wrong] = plays;
    let mut scenes = plays.map(|_| Scene::new(stage, assets));
    (0..=right.last_step().max(wrong.last_step())).find_map(|step| {
        let steps = [0, 1].map(|side| scenes[side].seek(plays[side], step));
        if let Some(sentence) = failure(wrong).filter(|_| step == wrong.last_step()) {
            return Some(Parting { step, sentence, spots: [None; 2] });
        }
        let is_right_over = step > right.last_step();
        let (sentence, spots) = match on_the_board(stage, assets, &scenes, steps) {
            Some((_, spots)) if is_right_over => (goes_on(), spots),
            Some(difference) => difference,
            None => (off_the_board(stage, plays, steps, step)?, [None; 2]),
        };
        Some(Parting { step, sentence, spots })
    })
}

/// The boards agreed before `steps`, so only what those touch can differ.
fn on_the_board(
    stage: &Stage,
    assets: &Assets,
    scenes: &[Scene; 2],
    steps: [&Step; 2],
) -> Option<Difference> {
    let [right, wrong] = scenes;
    let (mut pieces, mut cells) = (BTreeSet::new(), BTreeSet::new());
    for change in steps.iter().flat_map(|step| &step.changes) {
        match *change {
            Change::Piece { id, .. } => pieces.insert(id as usize),
            Change::Cell { index, .. } => cells.insert(index as usize),
        };
    }
    pieces.retain(|&id| right.pieces[id] != wrong.pieces[id]);
    cells.retain(|&index| right.cells[index] != wrong.cells[index]);

    // A piece that looks different in the two plays has two ids, and is still one difference.
    let identities = if pieces.is_empty() { Vec::new() } else { assets.identities() };
    let pieces: BTreeSet<_> = pieces.into_iter().map(|id| identities[id]).collect();
    let of_pieces = pieces.iter().filter_map(|&who| {
        let found =
            scenes.each_ref().map(|scene| scene.present().find(|&(id, _)| identities[id] == who));
        of_a_piece(stage, assets, found)
    });
    let of_cells = cells.iter().filter_map(|&index| {
        let at = Spot::at(index / stage.cols, index % stage.cols);
        let states = scenes.each_ref().map(|scene| scene.cells[index]);
        Some((of_a_cell(&stage.place(at), assets, states)?, [Some(at); 2]))
    });
    let (sentence, spots) = of_pieces.chain(of_cells).next()?;
    let sentence = match pieces.len() + cells.len() - 1 {
        0 => sentence,
        1 => {
            sentence.then(&text!("There is one more difference.", "다른 곳이 한 군데 더 있습니다."))
        }
        more => sentence.then(&text!(
            "There are {more} more differences.",
            "다른 곳이 {more}군데 더 있습니다."
        )),
    };
    Some((sentence, spots))
}

/// `found` has the piece's id and pose on each board that it is on.
fn of_a_piece(
    stage: &Stage,
    assets: &Assets,
    found: [Option<(usize, Pose)>; 2],
) -> Option<Difference> {
    let either = [found[0].or(found[1])?, found[1].or(found[0])?];
    let [name, other] = either.map(|(id, _)| assets.pieces[id].name.as_subject());
    let [is, was] = found.map(|piece| whereabouts(stage, piece.map(|(_, pose)| pose)));
    let sentence = if name == other {
        text!(
            "By the rules {name} is {is}; with the mistake {name} is {was}.",
            "규칙대로면 {name} {is}어야 하는데, 실수하면 {was}습니다.";
            name, is, was
        )
    } else {
        text!(
            "By the rules {name} is {is}; with the mistake {other} is {was}.",
            "규칙대로면 {name} {is}어야 하는데, 실수하면 {other} {was}습니다.";
            name, other, is, was
        )
    };
    Some((sentence, either.map(|(_, pose)| Some(pose.at))))
}

/// `None` where the cells differ only in how they are drawn.
fn of_a_cell(place: &Text, assets: &Assets, states: [CellState; 2]) -> Option<Text> {
    let [is, was] = states.map(|state| contents(&assets.tiles[state.tile as usize]));
    if is != was {
        return Some(text!(
            "By the rules {place} holds {is}; with the mistake it holds {was}.",
            "규칙대로면 {place}에 {is}어야 하는데, 실수하면 {was}습니다.";
            place, is, was
        ));
    }
    let [right, wrong] = states.map(|state| BTreeSet::from_iter(state.zone_indices()));
    let index = right.symmetric_difference(&wrong).next()?;
    let zone = &assets.zones[*index].name;
    Some(if right.contains(index) {
        text!(
            "By the rules {place} is {zone}; with the mistake it is not.",
            "규칙대로면 {place}은 {zone}인데, 실수하면 그렇지 않습니다.";
            place, zone
        )
    } else {
        let zone = zone.as_subject();
        text!(
            "By the rules {place} is not {zone}; with the mistake it is.",
            "규칙대로면 {place}은 {zone} 아닌데, 실수하면 {zone} 됩니다.";
            place, zone
        )
    })
}

fn off_the_board(stage: &Stage, plays: [&Play; 2], steps: [&Step; 2], step: usize) -> Option<Text> {
    let [is, was] = steps.map(|step| step.score);
    let [right_over, wrong_over] = plays.map(|play| step > play.last_step());
    if is != was {
        let name = stage.score_name.as_subject();
        Some(text!(
            "By the rules the {name} is {is}; with the mistake it is {was}.",
            "규칙대로면 {name} {is}인데, 실수하면 {was}입니다.";
            name
        ))
    } else if right_over {
        Some(goes_on())
    } else if wrong_over {
        Some(text!(
            "By the rules play goes on; with the mistake it is over.",
            "규칙대로면 더 진행해야 하는데, 실수하면 그 전에 끝납니다."
        ))
    } else if let Some(sentence) = of_a_line(stage, plays, step) {
        Some(sentence)
    } else if plays.iter().all(|play| step == play.last_step()) {
        // An answer of several tokens may hold what neither the board nor the score shows.
        in_the_output([plays[0].outcome.answer()?, plays[1].outcome.answer()?])
    } else {
        None
    }
}

/// The first line that only one of the plays draws in `step`, which both have.
fn of_a_line(stage: &Stage, plays: [&Play; 2], step: usize) -> Option<Text> {
    let [right, wrong] = plays.map(|Play { steps, lines, .. }| {
        let drawn_before = step.checked_sub(1).map_or(0, |step| steps[step].lines.end);
        let new = lines[drawn_before..steps[step].lines.end].iter().chain(&steps[step].links);
        Vec::from_iter(new.map(|&Line { from, to, .. }| [from, to]).filter(|[from, to]| from != to))
    });
    let only_in = |own: &[[Spot; 2]], other: &[[Spot; 2]]| {
        let other = BTreeSet::from_iter(other);
        own.iter().find(|ends| !other.contains(ends)).map(|ends| ends.map(|at| stage.place(at)))
    };
    let line = stage.line_name.as_subject();
    if let Some([from, to]) = only_in(&right, &wrong) {
        return Some(text!(
            "By the rules {line} runs from {from} to {to}; with the mistake none does.",
            "규칙대로면 {from}에서 {to}로 이어지는 {line} 있어야 하는데, 실수하면 없습니다.";
            line, from, to
        ));
    }
    let [from, to] = only_in(&wrong, &right)?;
    Some(text!(
        "With the mistake {line} runs from {from} to {to}; by the rules none does.",
        "규칙대로면 {from}에서 {to}로 이어지는 {line} 없어야 하는데, 실수하면 생깁니다.";
        line, from, to
    ))
}

/// Names only the first line that differs, since an answer may be a whole board.
fn in_the_output(answers: [&Answer; 2]) -> Option<Text> {
    let lines = answers.map(|answer| Vec::from_iter(answer.lines()));
    let count = lines[0].len().max(lines[1].len());
    let index = (0..count).find(|&index| lines[0].get(index) != lines[1].get(index))?;
    let [is, was] = lines.map(|lines| match lines.get(index) {
        Some(line) => text!("{line}", "{line}"),
        None => text!("missing", "빈 줄"),
    });
    let what = match (count, index + 1) {
        (1, _) => text!("the output", "출력"),
        (_, number) => text!("line {number} of the output", "출력의 {number}번째 줄"),
    };
    Some(text!(
        "By the rules {what} is {is}; with the mistake it is {was}.",
        "규칙대로면 {what}이 {is}인데, 실수하면 {was}입니다.";
        what, is, was
    ))
}

fn failure(wrong: &Play) -> Option<Text> {
    match wrong.outcome {
        Outcome::Answer(_) => None,
        Outcome::Endless => Some(text!(
            "With the mistake play goes on for ever.",
            "실수하면 끝나지 않고 무한히 반복됩니다."
        )),
        Outcome::Crash => Some(text!(
            "With the mistake the solution crashes here.",
            "실수하면 여기서 런타임 에러가 납니다."
        )),
    }
}

fn goes_on() -> Text {
    text!(
        "By the rules play is over; with the mistake it goes on.",
        "규칙대로면 이미 끝났어야 하는데, 실수하면 계속 진행됩니다."
    )
}

/// The Korean ends in the stem 있 or 없, to which the sentence adds its ending.
fn whereabouts(stage: &Stage, pose: Option<Pose>) -> Text {
    let Some(Pose { at, direction }) = pose else { return text!("gone", "사라지고 없") };
    let place = stage.place(at);
    match direction.map(Direction::name).as_ref().map(Text::as_object) {
        Some(way) => text!("at {place}, heading {way}", "{place}에서 {way} 향하고 있"; place, way),
        None => text!("at {place}", "{place}에 있"; place),
    }
}

/// The Korean ends as that of [`whereabouts`] does.
fn contents(tile: &Tile) -> Text {
    if tile.is_empty() {
        return text!("nothing", "아무것도 없");
    }
    let noun = if tile.noun.get(Lang::English).is_empty() { &tile.name } else { &tile.noun };
    let noun = Text::each(|lang| noun.get(lang).replace("{}", &tile.label)).as_subject();
    text!("{noun}", "{noun} 있"; noun)
}
