//! The first step at which two plays differ, and what differs there.

use std::collections::BTreeSet;

use super::look::Assets;
use super::play::{CellState, Change, Play, Pose, Scene, Step};
use super::stage::Stage;
use crate::base::{Answer, Direction, Outcome, Spot, Text, text};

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

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Thing {
    Piece(usize),
    Cell(usize),
}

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
    [right, wrong]: &[Scene; 2],
    steps: [&Step; 2],
) -> Option<(Text, [Option<Spot>; 2])> {
    let touched = steps.iter().flat_map(|step| &step.changes).map(|change| match *change {
        Change::Piece { id, .. } => Thing::Piece(id as usize),
        Change::Cell { index, .. } => Thing::Cell(index as usize),
    });
    let differing: BTreeSet<Thing> = touched
        .filter(|thing| match *thing {
            Thing::Piece(id) => right.pieces[id] != wrong.pieces[id],
            Thing::Cell(index) => right.cells[index] != wrong.cells[index],
        })
        .collect();
    let (sentence, spots) = match *differing.first()? {
        Thing::Piece(id) => {
            let (name, poses) = (&assets.pieces[id].name, [right.pieces[id], wrong.pieces[id]]);
            let [is, was] = poses.map(|pose| whereabouts(stage, pose));
            let sentence = text!(
                "By the rules {name} is {is}; with the mistake it is {was}.",
                "{name}의 상태가 다릅니다. 규칙대로면 ‘{is}’, 실수하면 ‘{was}’입니다.";
                name, is, was
            );
            let spots = poses.map(|pose| pose.map(|pose| pose.at));
            (sentence, [spots[0].or(spots[1]), spots[1].or(spots[0])])
        }
        Thing::Cell(index) => {
            let at = Spot::at(index / stage.cols, index % stage.cols);
            let place = stage.place(at);
            let [is, was] = [right, wrong].map(|scene| contents(assets, scene.cells[index]));
            let sentence = text!(
                "By the rules {place} shows “{is}”; with the mistake it shows “{was}”.",
                "{place}의 상태가 다릅니다. 규칙대로면 ‘{is}’, 실수하면 ‘{was}’입니다.";
                place, is, was
            );
            (sentence, [Some(at); 2])
        }
    };
    let sentence = match differing.len() - 1 {
        0 => sentence,
        1 => {
            text!("{sentence} One more thing differs.", "{sentence} 달라진 곳이 하나 더 있습니다."; sentence)
        }
        more => {
            text!("{sentence} {more} more things differ.", "{sentence} 달라진 곳이 {more}군데 더 있습니다."; sentence)
        }
    };
    Some((sentence, spots))
}

fn off_the_board(stage: &Stage, plays: [&Play; 2], steps: [&Step; 2], step: usize) -> Option<Text> {
    let (name, [is, was]) = (&stage.score_name, steps.map(|step| step.score));
    let [right_over, wrong_over] = plays.map(|play| step > play.last_step());
    let lines = |side: usize| {
        let play: &Play = plays[side];
        let drawn_before = step.checked_sub(1).map_or(0, |step| play.steps[step].lines.end);
        (&play.lines[drawn_before..steps[side].lines.end], &steps[side].links)
    };
    if is != was {
        Some(text!(
            "By the rules the {name} is {is}; with the mistake it is {was}.",
            "{name} 값이 다릅니다. 규칙대로면 {is}, 실수하면 {was}입니다.";
            name
        ))
    } else if right_over {
        Some(goes_on())
    } else if wrong_over {
        Some(text!(
            "By the rules play goes on; with the mistake it is over.",
            "규칙대로면 계속되는데, 실수하면 이미 끝났습니다."
        ))
    } else if lines(0) != lines(1) {
        let [is, was] = steps.map(|step| &step.caption);
        Some(
            text!("By the rules: {is} With the mistake: {was}", "규칙대로면: {is} 실수하면: {was}"; is, was),
        )
    } else if plays.iter().all(|play| step == play.last_step()) {
        // An answer of several tokens may hold what neither the board nor the score shows.
        in_the_output([plays[0].outcome.answer()?, plays[1].outcome.answer()?])
    } else {
        None
    }
}

/// Names only the first line that differs, since an answer may be a whole board.
fn in_the_output(answers: [&Answer; 2]) -> Option<Text> {
    let lines = answers.map(|answer| Vec::from_iter(answer.lines()));
    let count = lines[0].len().max(lines[1].len());
    let index = (0..count).find(|&index| lines[0].get(index) != lines[1].get(index))?;
    let [is, was] = lines.map(|lines| match lines.get(index) {
        Some(line) => text!("{line}", "{line}"),
        None => text!("missing", "없음"),
    });
    let what = match (count, index + 1) {
        (1, _) => text!("the output", "출력"),
        (_, number) => text!("line {number} of the output", "출력의 {number}번째 줄"),
    };
    Some(text!(
        "By the rules {what} is {is}; with the mistake it is {was}.",
        "{what}이 다릅니다. 규칙대로면 {is}, 실수하면 {was}입니다.";
        what, is, was
    ))
}

fn failure(wrong: &Play) -> Option<Text> {
    match wrong.outcome {
        Outcome::Answer(_) => None,
        Outcome::Endless => {
            Some(text!("With the mistake play goes on for ever.", "실수하면 끝없이 되풀이됩니다."))
        }
        Outcome::Crash => Some(text!(
            "With the mistake the solution crashes here.",
            "실수하면 여기서 런타임 에러가 납니다."
        )),
    }
}

fn goes_on() -> Text {
    text!(
        "By the rules play is over; with the mistake it goes on.",
        "규칙대로면 이미 끝났는데, 실수하면 계속됩니다."
    )
}

fn whereabouts(stage: &Stage, pose: Option<Pose>) -> Text {
    let Some(Pose { at, direction }) = pose else { return text!("gone", "없음") };
    let place = stage.place(at);
    match direction.map(Direction::name) {
        Some(way) => text!("at {place}, heading {way}", "{place}, {way} 방향"; place, way),
        None => text!("at {place}", "{place}"; place),
    }
}

fn contents(assets: &Assets, state: CellState) -> Text {
    let tile = &assets.tiles[state.tile as usize];
    Text::each(|lang| {
        let tile = format!("{} {}", tile.name.get(lang), tile.label);
        let zones = state.zone_indices().map(|index| assets.zones[index].name.get(lang));
        let parts = [tile.trim()].into_iter().chain(zones).filter(|part| !part.is_empty());
        let all = parts.collect::<Vec<_>>().join(", ");
        if all.is_empty() { Text::new("empty", "빈칸").get(lang).into() } else { all }
    })
}
