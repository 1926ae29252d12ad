//! A counterexample played by the rules, as lines of text.

use judge::Counterexample;
use kit::puzzle::AnyPuzzle;
use kit::scene::{Content, Layer};
use kit::{Lang, Spot, listed};

/// The rounds that are given, up to the one in which the solution first differs.
const ROUNDS: usize = 4;

/// What the replay says at each step.
pub fn captions(puzzle: AnyPuzzle, found: &Counterexample, lang: Lang) -> Vec<String> {
    let replay = puzzle.replay(&found.input.cases, found.case, None).ok();
    let steps = replay.iter().flat_map(|replay| &replay.right.steps);
    steps.map(|step| step.caption.get(lang).into()).collect()
}

/// All the state at the first moment that is given, and then what has changed at each.
pub fn states(
    puzzle: AnyPuzzle,
    found: &Counterexample,
    differing_round: Option<usize>,
    lang: Lang,
) -> Vec<String> {
    let Some(timeline) = puzzle.timeline(&found.input.cases[found.case]) else { return Vec::new() };
    let last = differing_round.unwrap_or(ROUNDS).max(ROUNDS);
    let rounds = last - ROUNDS..=last;
    let (mut lines, mut before) = (Vec::new(), &[][..]);
    for moment in timeline.moments.iter().filter(|moment| rounds.contains(&moment.round)) {
        lines.push(timeline.when(moment).get(lang).into());
        for (index, layer) in moment.layers.iter().enumerate() {
            if before.get(index).is_none_or(|old: &Layer| old.content != layer.content) {
                let content = content(&layer.content, timeline.stage.first);
                lines.push(format!("  {}: {content}", layer.name.get(lang)));
            }
        }
        before = &moment.layers;
    }
    lines
}

/// `first` is what the problem calls its top left cell.
fn content(content: &Content, first: Spot) -> String {
    let place = |at: &Spot| format!("({}, {})", at.row + first.row, at.col + first.col);
    let number = |number: &Option<i64>| number.map_or("?".into(), |number| number.to_string());
    let numbered = |values: Vec<String>| {
        listed((1..).zip(values).map(|(number, value)| format!("#{number} {value}")), ", ")
    };
    let text = match content {
        Content::Board(board) => listed(
            (0..board.rows()).map(|row| listed(board.row(row).iter().map(number), " ")),
            " / ",
        ),
        Content::Cells(cells) => listed(cells.iter().map(place), " "),
        Content::Places(places) => {
            numbered(places.iter().map(|at| at.as_ref().map_or("-".into(), place)).collect())
        }
        Content::Numbers(numbers) => numbered(numbers.iter().map(number).collect()),
        Content::Flags(flags) => listed(
            (1..)
                .zip(flags)
                .filter(|it| *it.1 == Some(true))
                .map(|(number, _)| format!("#{number}")),
            ", ",
        ),
        Content::Place(at) => place(at),
        Content::Number(number) => number.to_string(),
    };
    if text.is_empty() { "-".into() } else { text }
}
