//! A solution's run to step through, and the game as the rules play it.

use askama::Template;
use judge::{Compared, Counterexample, Lockstep, Report, Step};
use kit::puzzle::{AnyPuzzle, Case};
use kit::scene::{Content, Replay};
use kit::{Text, listed, text};
use serde_json::{Value, json};

use super::pane::shown_line;
use super::{Place, boards};
use crate::escape::escaped_text;
use crate::markup::{both, prose, script_json, words};
use crate::replay::{TitledReplay, html};
use crate::report::Subject;
use crate::report::findings::capitalised;

/// The most lines shown of what one step has printed.
const PRINTED_LINES: usize = 100;

#[derive(Template)]
#[template(path = "report/stepper.html")]
struct Stepper {
    is_matched: bool,
    /// Each with its title.
    players: Vec<(Text, String)>,
    truth: Text,
    /// The layers that no board shows: the name of each, and the variable that holds it.
    figures: Vec<(Text, String)>,
    data: String,
}

impl Place {
    /// In bytes. A saved page has replays for each solution, and should still fit in an e-mail.
    fn room(self) -> usize {
        match self {
            Self::Saved => 1 << 20,
            Self::Live => 1 << 23,
        }
    }
}

/// On the counterexample, as far as there is one.
pub fn of_report(problem: &Subject, report: &Report, place: Place) -> String {
    let own = report.lockstep.as_ref().map(|lockstep| stepper(problem, lockstep, place));
    let game = problem.puzzle.zip(report.counterexample.as_ref());
    own.into_iter()
        .chain(game.map(|(puzzle, found)| failing_game(puzzle, report, found, place)))
        .collect()
}

pub fn stepper(problem: &Subject, lockstep: &Lockstep, place: Place) -> String {
    let mut room = place.room();
    let players = boards::views(problem.puzzle, lockstep).map_while(
        |boards::View { title, replay, opening }| {
            let titled = TitledReplay {
                replay,
                title: Text::default(),
                source: Text::default(),
                answer: None,
            };
            let player = html::player(&titled, opening);
            room = room.checked_sub(player.len())?;
            Some((title, player))
        },
    );
    let layers = &lockstep.steps[0].layers;
    let is_figure = |&at: &usize| {
        matches!(
            layers[at].truth.content,
            Content::Number(_) | Content::Numbers(_) | Content::Flags(_)
        )
    };
    let figures: Vec<_> = (0..layers.len())
        .filter(is_figure)
        .filter_map(|at| Some((at, boards::variable(lockstep, at)?)))
        .collect();
    let step = |step: &Step| {
        let mut prints: Vec<_> =
            step.prints.lines().take(PRINTED_LINES + 1).map(shown_line).collect();
        prints.get_mut(PRINTED_LINES).into_iter().for_each(|last| *last = "...".into());
        let values: Vec<_> = figures.iter().map(|&(at, _)| values(&step.layers[at])).collect();
        json!({ "lines": step.lines, "prints": prints.join("\n"), "figures": values })
    };
    Stepper {
        is_matched: lockstep.stage.is_some(),
        players: players.collect(),
        truth: capitalised(&lockstep.truth),
        data: script_json(&lockstep.steps.iter().map(step).collect::<Vec<_>>()),
        figures: figures
            .into_iter()
            .map(|(at, variable)| (escaped_text(&layers[at].truth.name), variable))
            .collect(),
    }
    .to_string()
}

/// The true figures and the solution's, each as its text and whether it is wrong.
fn values(Compared { truth, own }: &Compared) -> Value {
    let is_wrong = |at: usize| own.as_ref().is_some_and(|own| own.wrong_things.contains(&at));
    let shown = |content: &Content| -> Vec<(String, bool)> {
        match (content, &truth.content) {
            (Content::Number(number), _) => vec![(number.to_string(), is_wrong(0))],
            (Content::Numbers(numbers), Content::Numbers(truth)) => {
                let settled = (0..numbers.len()).filter(|&at| truth[at].is_some());
                settled
                    .map(|at| (format!("{}: {}", at + 1, listed(numbers[at], "")), is_wrong(at)))
                    .collect()
            }
            (Content::Flags(flags), Content::Flags(truth)) => {
                let among = (0..flags.len()).filter(|&at| truth[at].and(flags[at]) == Some(true));
                among.map(|at| ((at + 1).to_string(), is_wrong(at))).collect()
            }
            _ => Vec::new(),
        }
    };
    json!([shown(&truth.content), own.as_ref().map(|own| shown(&own.content))])
}

/// The failing case played by the rules, beside the mistake's play if the problem models it.
fn failing_game(
    puzzle: AnyPuzzle,
    report: &Report,
    found: &Counterexample,
    place: Place,
) -> String {
    let cases = &found.input.cases;
    let named = report.findings.cause().filter(|cause| cause.is_modelled);
    let variants = named.map(|cause| puzzle.variants(cause.lesson.id)).unwrap_or_default();
    // After a crash the judge cannot tell which case it was in, but the model can.
    let mistaken = variants.into_iter().find_map(|mistake| {
        let mut suspects = [found.case].into_iter().chain(0..cases.len());
        Some((mistake, suspects.find(|&index| mistake.fails(cases, index))?))
    });
    let (index, replay) = match mistaken {
        Some((mistake, index)) => (index, mistake.replay(cases, index, None).ok()),
        None => (
            found.case,
            found.input.is_small().then(|| puzzle.replay(cases, found.case, None).ok()).flatten(),
        ),
    };
    let is_folded = report.lockstep.as_ref().is_some_and(|it| it.stage.is_some());
    game(puzzle, cases, index, replay, (place, is_folded))
}

/// `cases[index]` as `replay` plays it, under a heading that says what that is.
pub fn game(
    puzzle: AnyPuzzle,
    cases: &[Case],
    index: usize,
    replay: Option<Replay>,
    (place, is_folded): (Place, bool),
) -> String {
    let heading = match replay.as_ref().and_then(Replay::lesson) {
        Some(_) => words(
            "The game by the rules, beside a model of the mistake",
            "규칙대로 한 진행과, 그 실수를 흉내 낸 진행",
        ),
        None => words("The game by the rules", "규칙대로 한 진행"),
    };
    let (number, count) = (index + 1, cases.len());
    let about = match count {
        1 => text!(
            "It is played on this input, and is not your program's run.",
            "이 입력으로 진행한 것이며, 내 프로그램의 실행이 아닙니다."
        ),
        _ => text!(
            "It is played on case {number} of this input's {count}, and is not your program's run.",
            "이 입력의 케이스 {count}개 중 {number}번으로 진행한 것이며, 내 프로그램의 실행이 아닙니다."
        ),
    };
    let player = replay.map(|replay| {
        html::player(&TitledReplay::new(&puzzle, &cases[index], Text::default(), replay), None)
    });
    let (about, player) = match player.filter(|player| player.len() <= place.room()) {
        Some(player) => (about, player),
        None => {
            let why = text!(
                "This input is too large to replay here. `gridjudge replay` takes larger ones.",
                "입력이 커서 여기서는 보여 주지 않습니다. 큰 입력은 `gridjudge replay`로 볼 수 있습니다."
            );
            (why, String::new())
        }
    };
    let (open, about) = (if is_folded { "" } else { " open" }, prose(&about));
    format!(
        r#"<details class="game"{open}><summary>{heading}</summary><p class="aside">{about}</p>{player}</details>"#
    )
}
