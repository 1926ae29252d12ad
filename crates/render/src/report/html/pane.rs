//! Someone else's text, line for line.

use askama::Template;
use judge::Counterexample;
use kit::{Text, text};

use crate::escape::{clipped, escaped};
use crate::markup::{both, words};

/// The most lines shown of an input, and of an output or a compiler's complaint.
const INPUT_LINES: usize = 400;
const OUTPUT_LINES: usize = 60;
pub const LONGEST_LINE: usize = 400;

#[derive(Template)]
#[template(path = "report/pane.html")]
pub struct Pane {
    class: &'static str,
    label: Text,
    text: String,
    /// What is missing from `text`.
    remark: Option<Text>,
    /// All of it for a Copy button, as a JSON string: an HTML parser would change its line ends.
    to_copy: Option<String>,
}

impl Pane {
    pub fn output(class: &'static str, label: Text, whole: &str) -> Self {
        Self::new(class, label, whole, OUTPUT_LINES)
    }

    /// It has a Copy button.
    pub fn input(label: Text, whole: &str) -> Self {
        let to_copy = Some(serde_json::Value::from(whole).to_string());
        Self { to_copy, ..Self::new("input", label, whole, INPUT_LINES) }
    }

    fn new(class: &'static str, label: Text, whole: &str, most: usize) -> Self {
        let lines: Vec<_> = whole.lines().take(most).map(shown_line).collect();
        let remark = match whole.lines().count() - lines.len() {
            _ if whole.trim().is_empty() => Some(text!("nothing", "없음")),
            0 => None,
            // What a run prints is itself cut short, so the count would be too low.
            _ if class == "errors" => Some(text!("and more lines", "이하 생략")),
            more => Some(text!("and {more} more lines", "외 {more}줄")),
        };
        Self { class, label, text: lines.join("\n"), remark, to_copy: None }
    }
}

pub fn shown_line(line: &str) -> String {
    escaped(&clipped(line, LONGEST_LINE).replace('\t', "    "))
}

/// Markup that sets `panes` side by side.
pub fn row(panes: impl IntoIterator<Item = Pane>) -> String {
    format!(r#"<div class="panes">{}</div>"#, kit::listed(panes, ""))
}

/// The right output and the solution's, and what it wrote to standard error if anything.
pub fn outputs(expected: &str, actual: &str, errors: &str) -> Vec<Pane> {
    let mut panes = vec![
        Pane::output("expected", Text::new("Expected", "정답"), expected),
        Pane::output("actual", Text::new("Actual", "내 출력"), actual),
    ];
    let label = Text::new("Standard error", "표준 에러");
    panes.extend((!errors.trim().is_empty()).then(|| Pane::output("errors", label, errors)));
    panes
}

pub fn counterexample(found: &Counterexample) -> String {
    let input = Pane::input(Text::new("Input", "입력"), &found.input.text);
    row([input].into_iter().chain(outputs(&found.expected, &found.actual, &found.prints)))
}

pub fn complaint(said: &str) -> String {
    row([Pane::output("complaint", Text::new("The compiler said", "컴파일러 메시지"), said)])
}
