//! The slots that are about an input of the user's.

use judge::SingleRun;
use kit::input::{Diagnostic, Field};
use kit::puzzle::{Part, Word};
use kit::{Heading, Lang, Text, text};
use serde_json::{Value, json};

use crate::escape::untranslated;
use crate::markup::{both, plain, script_json, words};
use crate::replay::glyph::{self, Alphabet};
use crate::report::Subject;
use crate::report::html::pane;
use crate::report::html::result::{block, paragraph, quotation};
use crate::report::results::of_one_run;

/// What the editor starts from. `web/src/types.d.ts` describes it as `Inputs`.
pub fn choices(problem: &Subject, example: &str, failing: Option<&str>) -> String {
    let layout = problem.puzzle.map(|puzzle| {
        let (layout, site) = (&puzzle.info.layout, puzzle.info.site);
        let parts: Vec<_> = layout.parts.iter().map(part).collect();
        json!({ "countsCases": site.numbers_cases(), "board": layout.board, "parts": parts })
    });
    let data =
        json!({ "problem": problem.id, "layout": layout, "example": example, "failing": failing });
    format!(r#"<script type="application/json">{}</script>"#, script_json(&data))
}

fn part(part: &Part) -> Value {
    let all = |words: &[Word]| words.iter().map(word).collect::<Vec<_>>();
    match part {
        Part::Line(words) => json!({ "words": all(words) }),
        Part::List { count, is_one_line, words } => {
            json!({ "count": count, "isOneLine": is_one_line, "words": all(words) })
        }
        Part::Grid(sides, cell) => json!({ "sides": sides, "words": [word(cell)] }),
    }
}

fn word(word: &Word) -> Value {
    let pair = |text: &Text| [Lang::English, Lang::Korean].map(|lang| text.get(lang).to_owned());
    let chosen = |field: &Field, choices: Vec<[String; 2]>| json!({ "name": pair(&field.name()), "choices": choices });
    match word {
        Word::Number(_, field) if !field.letters().is_empty() => chosen(
            field,
            field.letters().chars().map(|letter| [letter; 2].map(String::from)).collect(),
        ),
        Word::Number(key, field) => {
            json!({ "name": pair(&field.name()), "key": key, "range": <[i64; 2]>::from(field.exam_range().into_inner()) })
        }
        Word::Heading(field, order) => {
            let arrow = |heading: Heading| glyph::arrow(heading.into(), Alphabet::Shapes);
            chosen(
                field,
                field
                    .exam_range()
                    .zip(*order)
                    .map(|(number, it)| [number.to_string(), arrow(it).into()])
                    .collect(),
            )
        }
        Word::Row(thing, first) => json!({ "name": pair(thing), "axis": 0, "first": first }),
        Word::Column(first) => json!({ "name": ["", ""], "axis": 1, "first": first }),
    }
}

/// What is wrong with an input, or only odd, with the words at fault marked.
pub fn remark(Diagnostic { message, hint, place }: &Diagnostic, is_error: bool) -> String {
    let label =
        if is_error { Text::new("Error", "오류") } else { Text::new("Warning", "경고") };
    let place = place.as_ref().map(|place| {
        let (line, column, excerpt) = (place.position.line, place.position.column, &place.excerpt);
        let [before, marked, after] = [0..place.span.start, place.span.clone(), place.span.end..excerpt.len()].map(|part| plain(&excerpt[part]));
        format!(
            r#"<p class="quote"><button type="button" data-at="{line} {column}">{}</button><code>{before}<mark>{marked}</mark>{after}</code></p>"#,
            both(&text!("Line {line}", "{line}번째 줄"))
        )
    });
    let parts = [paragraph(message)].into_iter().chain(place).chain(hint.iter().map(paragraph));
    block(if is_error { "crash" } else { "open" }, &label, parts)
}

pub fn outputs(
    SingleRun { run, symptom, trace, .. }: &SingleRun,
    expected: &str,
    is_right: bool,
) -> String {
    let ending = trace
        .as_ref()
        .map(|trace| untranslated(&pane::shown_line(&trace.headline)))
        .or(symptom.clone());
    let button = format!(
        r#"<p><button type="button" class="primary" data-tab="steps">{}</button></p>"#,
        words("Step through this run", "이 실행을 단계별로 보기")
    );
    let parts = [pane::row(pane::outputs(expected, &run.output, &run.errors))]
        .into_iter()
        .chain(ending.iter().map(quotation));
    block(
        if is_right { "edit" } else { "crash" },
        &of_one_run(run, is_right),
        parts.chain([button]),
    )
}

pub use pane::complaint;
