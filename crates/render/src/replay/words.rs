//! The sentences that every viewer says in the same way.

use std::collections::HashSet;

use kit::scene::{Figure, Play, Replay, Tile};
use kit::{Answer, Lang, Lesson, Outcome, Text, text};

use super::titled::TitledReplay;

/// What stands over the right board and over the mistaken one.
pub static SIDES: [Text; 2] =
    [Text::new("By the rules", "규칙대로"), Text::new("With the mistake", "실수하면")];

/// The most tiles that a legend shows for one name.
pub(super) const LEGEND_SAMPLES: usize = 5;

/// The most characters of an answer that share a line with other things.
const MAX_BRIEF: usize = 20;

/// How a play ends, in a word or two. A long answer is cut short.
pub fn outcome(outcome: &Outcome) -> Text {
    match outcome {
        Outcome::Answer(answer) => Text::each(|_| brief(answer)),
        Outcome::Endless => text!("never ends", "끝나지 않음"),
        Outcome::Crash => text!("crashes", "런타임 에러"),
    }
}

/// What stands before the outcome of the right play (`side` 0) or of the mistaken one.
pub(super) fn outcome_label(titled: &TitledReplay, side: usize) -> Text {
    match side {
        _ if !titled.ends_in_answer() => Text::new("in the end", "최종"),
        0 => Text::new("answer", "답"),
        _ => Text::new("result", "결과"),
    }
}

/// A play's answer where it needs room of its own. A lone number does not: it is the last score.
pub(super) fn long_answer(play: &Play) -> Option<&Answer> {
    play.outcome.answer().filter(|answer| answer.number().is_none())
}

/// The first tokens of `answer`, on one line.
fn brief(answer: &Answer) -> String {
    let whole = answer.inline();
    let spaces = whole.match_indices(' ').map(|(at, _)| at).take_while(|&at| at <= MAX_BRIEF);
    match spaces.last().filter(|_| whole.len() > MAX_BRIEF) {
        Some(end) => format!("{} ...", whole[..end].trim_end_matches(" |")),
        None => whole,
    }
}

/// Where and how the plays differ; `None` without a mistake.
pub fn difference(titled: &TitledReplay) -> Option<Text> {
    let difference = match &titled.replay.wrong.as_ref()?.parting {
        Some(parting) => {
            let (step, sentence) = (parting.step, &parting.sentence);
            text!("First difference, at step {step}. {sentence}", "{step}단계에서 처음 달라집니다. {sentence}"; sentence)
        }
        None if titled.replay.lesson().is_none() => text!(
            "No difference was seen in the variables that were matched.",
            "대응을 찾은 변수에서는 차이가 보이지 않았습니다."
        ),
        None => text!(
            "The mistake changes nothing in this replay.",
            "이 리플레이에서는 실수해도 결과가 같습니다."
        ),
    };
    Some(match titled.answer.as_ref().filter(|_| !titled.ends_in_answer()).map(brief) {
        Some(answer) => text!(
            "{difference} (The answer, {answer}, comes from another game.)",
            "{difference} (정답은 {answer}이고, 다른 게임에서 나옵니다.)";
            difference
        ),
        None => difference,
    })
}

/// The named tiles, grouped by name in order of appearance.
pub(super) fn legend(replay: &Replay) -> Vec<Vec<&Tile>> {
    let mut groups: Vec<Vec<&Tile>> = Vec::new();
    for tile in replay.assets.tiles.iter().filter(|tile| !tile.name.get(Lang::English).is_empty()) {
        match groups.iter_mut().find(|group| group[0].name == tile.name) {
            Some(group) => group.push(tile),
            None => groups.push(vec![tile]),
        }
    }
    groups
}

/// What a picture's legend shows of a group of tiles, and whether with their labels. A few of many
/// numbers would be taken for data, so those are left off.
pub(super) fn samples<'a>(tiles: &[&'a Tile]) -> (Vec<&'a Tile>, bool) {
    let is_number = |label: &str| label.chars().all(|it| it.is_ascii_digit() || it == '-');
    let has_labels = tiles.iter().any(|it| it.figure == Figure::Blank || !is_number(&it.label));
    let (mut samples, mut seen) = (tiles.to_vec(), HashSet::new());
    if !has_labels {
        samples.sort_by_key(|tile| (tile.label.len(), &tile.label));
    }
    samples.retain(|tile| {
        // The parts of one large thing are one sample.
        let figure = Some(tile.figure).filter(|it| !matches!(it, Figure::Slab(_)));
        seen.insert((figure, tile.tone, has_labels.then_some(&tile.label)))
    });
    samples.truncate(LEGEND_SAMPLES);
    (samples, has_labels)
}

/// The mistake and what it does; `None` without one.
pub fn mistake(replay: &Replay) -> Option<Text> {
    let Lesson { id, message, .. } = replay.lesson()?;
    Some(text!("Mistake {id}: {message}", "실수 {id}: {message}"; message))
}
