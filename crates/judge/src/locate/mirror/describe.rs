//! The first difference on one game, in words and as two boards.

use std::collections::BTreeSet;

use kit::scene::{Content, Layer, Stage};
use kit::{Grid, Spot, Text, listed, text};

use super::learn::{Mirror, Sighting, Watched};
use super::reading::is_number_right;
use crate::interface::Source;
use crate::report::{Difference, Frame};

/// More would not fit a sentence.
const MOST_FUNCTIONS: usize = 4;

pub fn first(mirrors: &[Mirror], game: &Watched, source: &dyn Source) -> Option<Difference> {
    let all: Vec<_> = mirrors.iter().map(|mirror| (mirror, mirror.sightings(game))).collect();
    let missing = all
        .iter()
        .filter_map(|(mirror, own)| Some((*mirror, own.last().filter(|it| !it.is_right)?)));
    let (mirror, miss) =
        missing.min_by_key(|(mirror, miss)| (miss.moment, !mirror.is_clean(), mirror.layer))?;
    let (variables, timeline) = (mirror.reading.variables(), &game.timeline);

    let same = all
        .iter()
        .filter(|(other, _)| other.reading.variables() == variables && other.layer == mirror.layer);
    let mut history: Vec<_> = same.flat_map(|(_, own)| own).collect();
    history.retain(|it| it.is_right && it.moment < miss.moment && it.snapshot < miss.snapshot);
    history.sort_by_key(|it| it.moment);
    let start = mirror.start(game, miss.snapshot).filter(|_| mirror.is_lasting);
    let history: Vec<_> = start.iter().chain(history).chain([miss]).collect();
    // A total can stay right long after the state behind it has gone wrong.
    let is_total = |mirror: &Mirror| matches!(game.truth(0, mirror.layer), Content::Number(_));
    let is_state_right = all.iter().filter(|(other, _)| !is_total(other)).any(|(_, own)| {
        own.iter().any(|it| it.is_right && (it.moment..=it.moment + 1).contains(&miss.moment))
    });
    let agreed = history.iter().rev().nth(1).map(|it| it.snapshot);
    let agreed = agreed.filter(|_| !is_total(mirror) || is_state_right);
    let since = &game.snapshots[agreed.map_or(0, |snapshot| snapshot + 1)..=miss.snapshot];
    let lines = Vec::from_iter(
        since.iter().flat_map(|it| it.lines.iter().copied()).collect::<BTreeSet<_>>(),
    );

    let (moment, name) = (
        &timeline.moments[miss.moment],
        listed(variables.iter().map(|it| format!("`{it}`")), ", "),
    );
    let (when, layer) = (timeline.when(moment), &moment.layers[mirror.layer]);
    let what = sentence(&timeline.stage, &name, layer, &miss.seen)?;
    let mut message = text!("{when}: {what}", "{when}: {what}"; when, what);
    let stated = i64::from(timeline.stage.first.row + timeline.origin.row);
    if let Some(own) = mirror.reading.first().filter(|&own| own != stated) {
        message = message.then(&text!(
            "(This counts from {stated}, and your code from {own}.)",
            "(코드의 {own}행 {own}열이 여기서는 {stated}행 {stated}열입니다.)"
        ));
    }
    if let Some(ran) = functions(&lines, source) {
        message = message.then(&match agreed {
            Some(_) => text!("Since it last agreed, {ran} ran.", "값이 마지막으로 맞았던 뒤에 실행된 곳: {ran}."; ran),
            None => text!("Until then, {ran} ran.", "그때까지 실행된 곳: {ran}."; ran),
        });
    }
    let frame = |it: &&Sighting| {
        let (truth, when) =
            (game.truth(it.moment, mirror.layer), timeline.when(&timeline.moments[it.moment]));
        let boards =
            [drawn(&timeline.stage, truth, truth)?, drawn(&timeline.stage, &it.seen, truth)?];
        Some(Frame { when, differing: differing(truth, &it.seen, &boards), boards })
    };
    Some(Difference {
        step: moment.round,
        variable: variables.join(", "),
        lines,
        message,
        layer: layer.name.clone(),
        stage: timeline.stage.clone(),
        frames: history.iter().filter_map(frame).collect(),
    })
}

fn sentence(
    stage: &Stage,
    name: &str,
    Layer { name: layer, each, content }: &Layer,
    seen: &Content,
) -> Option<Text> {
    let place = |at: Option<Spot>| at.map_or(text!("no cell", "없음"), |at| stage.place(at));
    let number =
        |number: Option<i64>| number.map_or(text!("nothing", "없음"), |it| text!("{it}", "{it}"));
    let (subject, yours, rules) = match (content, seen) {
        (Content::Board(truth), Content::Board(seen)) => {
            let at = truth.spots().find(|&at| !is_number_right(truth[at], seen[at]))?;
            let (place, yours, rules) = (stage.place(at), seen[at]?, truth[at]?);
            return Some(text!(
                "your {name} has {yours} at {place}, where the rules give {rules}.",
                "{name}의 {place} 값이 {yours}인데, 규칙대로면 {rules}입니다."; place
            ));
        }
        (Content::Cells(truth), Content::Cells(seen)) => {
            let at = *truth.symmetric_difference(seen).next()?;
            return Some(membership(name, &stage.place(at), layer, seen.contains(&at)));
        }
        (Content::Flags(truth), Content::Flags(seen)) => {
            let (id, (_, &is_among)) =
                (1..).zip(truth.iter().zip(seen)).find(|(_, (a, b))| a != b)?;
            return Some(membership(
                name,
                &text!("{each} {id}", "{id}번 {each}"; each),
                layer,
                is_among,
            ));
        }
        (Content::Places(truth), Content::Places(seen)) => {
            let (id, (&truth, &seen)) =
                (1..).zip(truth.iter().zip(seen)).find(|(_, (a, b))| a.is_some() && a != b)?;
            (text!("{each} {id}", "{id}번 {each}"; each), place(seen), place(truth))
        }
        (Content::Numbers(truth), Content::Numbers(seen)) => {
            let (id, (&truth, &seen)) =
                (1..).zip(truth.iter().zip(seen)).find(|&(_, (&a, &b))| !is_number_right(a, b))?;
            (
                text!("{layer} of {each} {id}", "{id}번 {each}의 {layer}"; each, layer),
                number(seen),
                number(truth),
            )
        }
        (&Content::Place(truth), &Content::Place(seen)) => {
            (layer.clone(), place(Some(seen)), place(Some(truth)))
        }
        (&Content::Number(truth), &Content::Number(seen)) => {
            (layer.clone(), number(Some(seen)), number(Some(truth)))
        }
        _ => return None,
    };
    let what = if matches!(content, Content::Place(_) | Content::Places(_)) {
        "위치가"
    } else {
        "값이"
    };
    Some(text!(
        "your {name} has {yours} for {subject}, where the rules give {rules}.",
        "{name}에 저장된 {subject} {what} {yours}인데, 규칙대로면 {rules}입니다."; subject, yours, rules
    ))
}

/// `is_among` says what the variable has.
fn membership(name: &str, thing: &Text, layer: &Text, is_among: bool) -> Text {
    if is_among {
        text!(
            "{thing} belongs to {layer} in your {name}, but not by the rules.",
            "{name}에는 {layer} 중에 {thing}도 있는데, 규칙대로면 없어야 합니다."; thing, layer
        )
    } else {
        text!(
            "{thing} belongs to {layer} by the rules, but not in your {name}.",
            "규칙대로면 {layer} 중에 {thing}도 있어야 하는데, {name}에는 빠져 있습니다."; thing, layer
        )
    }
}

/// "`blow` (lines 15-20)". A function with only a line or two among longer ones has just called them.
fn functions(lines: &[usize], source: &dyn Source) -> Option<Text> {
    let named: Vec<_> = lines.iter().map(|&line| (source.function_at(line), line)).collect();
    let mut groups: Vec<_> = named.chunk_by(|one, other| one.0 == other.0).collect();
    if groups.iter().any(|group| group.len() > 2) {
        groups.retain(|group| group.len() > 2);
    }
    let describe = |group: &[(Option<String>, usize)]| {
        let (first, last) = (group[0].1, group[group.len() - 1].1);
        let lines = if first == last {
            text!("line {first}", "{first}번째 줄")
        } else {
            text!("lines {first}-{last}", "{first}~{last}번째 줄")
        };
        match &group[0].0 {
            Some(name) => text!("`{name}` ({lines})", "`{name}`({lines})"; lines),
            None => lines,
        }
    };
    let parts: Vec<_> = groups.into_iter().map(describe).collect();
    (1..=MOST_FUNCTIONS)
        .contains(&parts.len())
        .then(|| Text::each(|lang| listed(parts.iter().map(|it| it.get(lang)), ", ")))
}

/// `content` cell by cell. Of numbered things, only those are drawn that `truth` places.
fn drawn(stage: &Stage, content: &Content, truth: &Content) -> Option<Grid<String>> {
    let mut board = Grid::filled(stage.rows, stage.cols, String::new());
    match (content, truth) {
        (Content::Board(numbers), _) => {
            board = numbers.map(|it| it.map(|it| it.to_string()).unwrap_or_default())
        }
        (Content::Cells(cells), _) => cells.iter().for_each(|&at| board.set(at, "#".into())),
        (Content::Place(at), _) => board.set(*at, "#".into()),
        (Content::Places(places), Content::Places(truth)) => {
            let placed = (1..)
                .zip(places.iter().zip(truth))
                .filter_map(|(id, (at, truth))| Some((id, truth.and(*at)?)));
            for (id, at) in placed {
                let before = board.at(at).filter(|it| !it.is_empty()).map(|it| it + "+");
                board.set(at, format!("{}{id}", before.unwrap_or_default()));
            }
        }
        _ => return None,
    }
    Some(board)
}

fn differing(truth: &Content, seen: &Content, [rules, yours]: &[Grid<String>; 2]) -> Vec<Spot> {
    let differs = |&at: &Spot| match (truth, seen) {
        (Content::Board(truth), Content::Board(seen)) => !is_number_right(truth[at], seen[at]),
        _ => rules[at] != yours[at],
    };
    rules.spots().filter(differs).collect()
}
