//! The parts of a statement, in any format.

use kit::puzzle::Info;
use kit::{Text, text};

pub struct Section {
    pub heading: Text,
    pub body: Body,
}

pub enum Body {
    Paragraph(Text),
    List(Vec<Text>),
    /// Where the sample stands.
    Sample,
}

/// Time and memory are left out: the judge that shows the statement sets them.
pub fn sections(info: &Info) -> [Section; 6] {
    let statement = (info.statement)();
    let mut limits = statement.limits;
    if info.site.numbers_cases() {
        let cases = info.site.cases_per_file;
        limits.insert(0, text!("1 ≤ T ≤ {cases}", "1 ≤ T ≤ {cases}"));
    }
    [
        (Text::new("Rules", "규칙"), Body::List(statement.rules)),
        (Text::new("Input", "입력"), Body::Paragraph(statement.input)),
        (Text::new("Output", "출력"), Body::Paragraph(statement.output)),
        (Text::new("Limits", "제한"), Body::List(limits)),
        (Text::new("Sample", "예제"), Body::Sample),
        (Text::new("About the sample", "예제 설명"), Body::Paragraph(statement.explanation)),
    ]
    .map(|(heading, body)| Section { heading, body })
}

/// `words` escaped, with what stands in backquotes between `open` and `close`.
pub fn marked_up(words: &str, escape: fn(&str) -> String, [open, close]: [&str; 2]) -> String {
    let pieces = words.split('`').map(escape).enumerate();
    pieces
        .map(|(index, piece)| if index % 2 == 1 { format!("{open}{piece}{close}") } else { piece })
        .collect()
}
