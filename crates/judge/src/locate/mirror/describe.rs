//! The first difference on one game, in words and as two boards.

use std::collections::BTreeSet;

use kit::scene::{Content, Layer, Stage};
use kit::{Grid, Spot, Text, listed, text};

use super::learn::{Mirror, Watched};
use super::reading::{Scale, is_number_right};
use crate::interface::Source;
use crate::report::{Difference, Frame};

/// More would not fit a sentence.
const MOST_FUNCTIONS: usize = 3;
/// Of the rules that decided a step, the last are told.
const MOST_REASONS: usize = 2;

/// `is_by_rules` says that the true state is theirs, and not a correct solution's.
pub fn first(
    mirrors: &[Mirror],
    game: &Watched,
    source: &dyn Source,
    is_by_rules: bool,
) -> Option<Difference> {
    // The record of a piece that has left may stay where it was.
    let is_stale = |mirror: &Mirror| {
        let has_places = |other: &Mirror| {
            matches!(game.truth(0, other.layer), Content::Places(_))
                && other.reading.variables() == mirror.reading.variables()
        };
        mirror.reading.counts_all() && mirrors.iter().any(has_places)
    };
    let first_miss = |mirror: &Mirror| {
        mirror
            .sightings_that_matter(game, usize::MAX)
            .pop()
            .filter(|it| !it.is_right && !is_stale(mirror))
    };
    // What is still wrong when something goes wrong for good may have led to that.
    let until = mirrors.iter().filter_map(first_miss).map(|it| it.moment).min().unwrap_or(0);
    let all: Vec<_> =
        mirrors.iter().map(|it| (it, it.sightings_that_matter(game, until))).collect();
    let missing = all
        .iter()
        .filter(|(mirror, _)| !is_stale(mirror))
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
    let what = sentence(&timeline.stage, &name, layer, &miss.seen, is_by_rules)?;
    let mut message = text!("{when}: {what}", "{when}: {what}"; when, what);
    let stated = i64::from(timeline.stage.first.row + timeline.origin.row);
    let col = i64::from(timeline.stage.first.col + timeline.origin.col);
    if let Some(own) = mirror.reading.first().filter(|&own| [own; 2] != [stated, col]) {
        message = message.then(&if stated == col {
            text!(
                "(This counts from {stated}, and your code from {own}.)",
                "(코드의 {own}행 {own}열이 여기서는 {stated}행 {stated}열입니다.)"
            )
        } else {
            text!(
                "(Your code's row {own}, column {own} is row {stated}, column {col} here.)",
                "(코드의 {own}행 {own}열이 여기서는 {stated}행 {col}열입니다.)"
            )
        });
    }
    if !is_by_rules && mirror.reading.first() == Some(stated) {
        message =
            message.then(&text!("(Both count from {stated}.)", "(행과 열은 {stated}부터 셉니다.)"));
    }
    message = message.then_any(match mirror.reading.scale {
        Scale::PLAIN => None,
        Scale::Plus(step) => Some(text!(
            "(Your numbers are shown with {step:+}.)",
            "(코드의 값에 {step:+}을 해서 비교했습니다.)"
        )),
        Scale::Negated => Some(text!(
            "(Your numbers are shown with the other sign.)",
            "(코드의 값은 부호를 바꿔 비교했습니다.)"
        )),
    });
    // Two boards that are mostly empty can agree by chance.
    if !is_by_rules {
        message = message.then(&text!(
            "That the two stand for the same thing is a guess.",
            "두 변수의 뜻이 같다는 것은 추정입니다."
        ));
    }
    let unseen = history.iter().rev().nth(1).map_or(0, |it| it.moment + 1);
    let this_round =
        timeline.moments[unseen..=miss.moment].iter().filter(|it| it.round == moment.round);
    let reasons: Vec<_> = this_round.flat_map(|it| &it.reasons).collect();
    let reasons =
        reasons[reasons.len().saturating_sub(MOST_REASONS)..].iter().map(|&it| it.clone());
    if let Some(why) = reasons.reduce(|one, other| one.then(&other)) {
        message =
            message.then(&text!("By the rules: {why}", "규칙대로면 이렇게 정해집니다. {why}"; why));
    }
    if let Some(ran) = functions(&lines, source) {
        message = message.then(&match agreed {
            Some(_) => text!(
                "Since it last agreed, {ran} ran.",
                "값이 마지막으로 맞았던 뒤에 실행된 곳: {ran}."; ran
            ),
            None => text!("Until then, {ran} ran.", "그때까지 실행된 곳: {ran}."; ran),
        });
    }
    let [right, own] =
        [&layer.content, &miss.seen].map(|it| drawn(&timeline.stage, it, &layer.content));
    let differing = wrong_parts(&layer.content, &miss.seen).0;
    Some(Difference {
        step: moment.round,
        variable: variables.join(", "),
        lines,
        suspects: Vec::new(),
        message,
        truth: truth_title(is_by_rules),
        sooner: None,
        stage: timeline.stage.clone(),
        frame: right.zip(own).map(|(right, own)| Frame { boards: [right, own], differing }),
        moment: miss.moment,
        layer: mirror.layer,
    })
}

fn sentence(
    stage: &Stage,
    name: &str,
    Layer { name: layer, each, content }: &Layer,
    seen: &Content,
    is_by_rules: bool,
) -> Option<Text> {
    let but = |value: Text| match is_by_rules {
        true => text!("where the rules give {value}.", "규칙대로면 {value}입니다."; value),
        false => {
            text!("where the correct solution's {layer} has {value}.", "정답 코드의 {layer}에서는 {value}입니다."; layer, value)
        }
    };
    let place = |at: Option<Spot>| at.map_or(text!("no cell", "없음"), |at| stage.place(at));
    let number =
        |number: Option<i64>| number.map_or(text!("nothing", "없음"), |it| text!("{it}", "{it}"));
    let (subject, yours, rules) = match (content, seen) {
        (Content::Board(truth), Content::Board(seen)) => {
            let at = truth.spots().find(|&at| !is_number_right(truth[at], seen[at]))?;
            let (place, yours, but) = (stage.place(at), seen[at]?, but(number(truth[at])));
            return Some(text!(
                "your {name} has {yours} at {place}, {but}",
                "{name}의 {place} 값이 {yours}인데, {but}"; place, but
            ));
        }
        (Content::Cells(truth), Content::Cells(seen)) => {
            let at = *truth.symmetric_difference(seen).next()?;
            let words = if is_by_rules { membership } else { mark };
            return Some(words(name, &stage.place(at), layer, seen.contains(&at)));
        }
        (Content::Flags(truth), Content::Flags(seen)) => {
            let (id, (_, &is_among)) =
                (1..).zip(truth.iter().zip(seen)).find(|(_, (a, b))| a.is_some() && a != b)?;
            return Some(membership(
                name,
                &text!("{each} {id}", "{id}번 {each}"; each),
                layer,
                is_among?,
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
            let subject = match is_by_rules {
                true => text!("{layer} of {each} {id}", "{id}번 {each}의 {layer}"; each, layer),
                false => text!("item {id} (from 1)", "{id}번째 항목"),
            };
            (subject, number(seen), number(truth))
        }
        (&Content::Place(truth), &Content::Place(seen)) => {
            (layer.clone(), place(Some(seen)), place(Some(truth)))
        }
        (&Content::Number(truth), &Content::Number(seen)) if !is_by_rules => {
            let but = but(number(Some(truth)));
            return Some(
                text!("your {name} has {seen}, {but}", "{name} 값이 {seen}인데, {but}"; but),
            );
        }
        (&Content::Number(truth), &Content::Number(seen)) => {
            (layer.clone(), number(Some(seen)), number(Some(truth)))
        }
        _ => return None,
    };
    let is_place = matches!(content, Content::Place(_) | Content::Places(_));
    let what =
        if is_place { text!("", "{subject}의 위치가"; subject) } else { subject.as_subject() };
    let but = but(rules);
    Some(text!(
        "your {name} has {yours} for {subject}, {but}",
        "{name}에 저장된 {what} {yours}인데, {but}"; subject, what, yours, but
    ))
}

/// `is_marked` says what the variable has.
fn mark(name: &str, place: &Text, other: &Text, is_marked: bool) -> Text {
    if is_marked {
        text!(
            "{place} is marked in your {name}, but not in the correct solution's {other}.",
            "{name}에는 {place}이 표시돼 있는데, 정답 코드의 {other}에는 아닙니다."; place, other
        )
    } else {
        text!(
            "{place} is marked in the correct solution's {other}, but not in your {name}.",
            "정답 코드의 {other}에는 {place}이 표시돼 있는데, {name}에는 아닙니다."; place, other
        )
    }
}

/// `is_among` says what the variable has.
fn membership(name: &str, thing: &Text, layer: &Text, is_among: bool) -> Text {
    let subject = layer.as_subject();
    if is_among {
        text!(
            "{thing} should not be among {layer}, but is in your {name}.",
            "{thing}: 규칙대로면 {subject} 아닌데, {name}에서는 그렇게 되어 있습니다."; thing, layer, subject
        )
    } else {
        text!(
            "{thing} should be among {layer}, but is not in your {name}.",
            "{thing}: 규칙대로면 {layer}인데, {name}에서는 그렇지 않습니다."; thing, layer
        )
    }
}

/// The functions that hold `lines`. One with only a line or two among longer ones has just called them.
fn functions(lines: &[usize], source: &dyn Source) -> Option<Text> {
    let names: Vec<_> = lines.iter().map(|&line| source.quote(line).function).collect();
    let mut groups: Vec<_> = names.chunk_by(|one, other| one == other).collect();
    if groups.iter().any(|group| group.len() > 2) {
        groups.retain(|group| group.len() > 2);
    }
    let names = groups.iter().map(|group| Some(format!("`{}`", group[0].as_ref()?)));
    let names = names.collect::<Option<Vec<_>>>()?;
    let (last, others) = names.split_last().filter(|_| names.len() <= MOST_FUNCTIONS)?;
    Some(match listed(others, ", ") {
        others if others.is_empty() => text!("{last}", "{last}"),
        others => text!("{others} and {last}", "{others}, {last}"),
    })
}

/// `content` cell by cell. Only what `truth` settles is drawn.
fn drawn(stage: &Stage, content: &Content, truth: &Content) -> Option<Grid<String>> {
    let mut board = Grid::filled(stage.rows, stage.cols, String::new());
    match (content, truth) {
        (Content::Board(numbers), Content::Board(truth)) => {
            let settled = truth.spots().filter_map(|at| Some((at, truth[at].and(numbers[at])?)));
            settled.for_each(|(at, number)| board[at] = number.to_string());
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

/// The cells, and the indices of the numbered things, in which `seen` is not the `truth`.
pub fn wrong_parts(truth: &Content, seen: &Content) -> (Vec<Spot>, Vec<usize>) {
    fn things<T>(truth: &[T], seen: &[T], is_right: impl Fn(&T, &T) -> bool) -> Vec<usize> {
        (0..truth.len().min(seen.len())).filter(|&at| !is_right(&truth[at], &seen[at])).collect()
    }
    match (truth, seen) {
        (Content::Board(truth), Content::Board(seen)) => (
            truth.spots().filter(|&at| !is_number_right(truth[at], seen[at])).collect(),
            Vec::new(),
        ),
        (Content::Cells(truth), Content::Cells(seen)) => {
            (truth.symmetric_difference(seen).copied().collect(), Vec::new())
        }
        (Content::Places(truth), Content::Places(seen)) => {
            let wrong = things(truth, seen, |truth, seen| truth.is_none() || truth == seen);
            (wrong.iter().flat_map(|&at| [truth[at], seen[at]]).flatten().collect(), wrong)
        }
        (Content::Numbers(truth), Content::Numbers(seen)) => {
            (Vec::new(), things(truth, seen, |&truth, &seen| is_number_right(truth, seen)))
        }
        (Content::Flags(truth), Content::Flags(seen)) => {
            (Vec::new(), things(truth, seen, |truth, seen| truth.is_none() || truth == seen))
        }
        _ if truth == seen => Default::default(),
        (&Content::Place(truth), &Content::Place(seen)) => (vec![truth, seen], vec![0]),
        _ => (Vec::new(), vec![0]),
    }
}

/// What stands over the true state.
pub fn truth_title(is_by_rules: bool) -> Text {
    match is_by_rules {
        true => text!("by the rules", "규칙대로"),
        false => text!("the correct solution", "정답 코드"),
    }
}
