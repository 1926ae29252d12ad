//! Lines with a label in their margin.

use judge::{Trace, TraceKind};
use kit::{Lang, Text, text};
use unicode_width::UnicodeWidthStr;

use crate::escape::{clipped, escaped};
use crate::layout::paragraph;
pub use crate::report::style::{BOLD, FAINT};

/// The widest label, and the gap after it.
pub const MARGIN: usize = 11;
/// An input or a compiler's complaint is shown up to a terminal's height.
pub const SCREEN_LINES: usize = 24;
/// Nobody reads a longer input on screen, so only its start is shown.
pub const START_LINES: usize = 4;
/// The lines shown of an output, beyond those that one case's answer takes.
pub const SPARE_OUTPUT_LINES: usize = 5;
const LONGEST_LINE: usize = 100;
/// Between two things side by side.
const GUTTER: usize = 4;

pub struct Page {
    pub out: String,
    pub lang: Lang,
    pub width: usize,
}

impl Page {
    pub fn new(lang: Lang, width: usize) -> Self {
        Self { out: String::new(), lang, width }
    }

    pub fn gap(&mut self) {
        self.out.push('\n');
    }

    /// `lines` in a column, with `label` in the margin of the first.
    pub fn block(&mut self, label: &str, lines: impl IntoIterator<Item = String>) {
        let mut lead =
            format!("{BOLD}{label}{BOLD:#}{}", " ".repeat(MARGIN.saturating_sub(label.width())));
        for line in lines {
            self.out += format!("{lead}{line}").trim_end();
            self.gap();
            lead = " ".repeat(MARGIN);
        }
    }

    pub fn prose(&mut self, label: &str, words: &Text) {
        let wrapped = paragraph(&" ".repeat(MARGIN), &escaped(words.get(self.lang)), self.width);
        self.block(label, wrapped.lines().map(|line| line[MARGIN..].to_owned()));
    }

    pub fn trace(&mut self, trace: &Trace) {
        let label =
            if trace.is_from_sanitizer { "Sanitizer" } else { self.lang.pick("Error", "오류") };
        // No runtime said this, and the cause says it in the reader's language.
        if trace.kind != TraceKind::EndlessLoop {
            self.prose(label, &Text::each(|_| trace.headline.clone()));
        }
        if let Some(line) = trace.line {
            let code = self.excerpt(trace.code.as_deref().unwrap_or_default(), 1).concat();
            self.block(text!("Line {line}", "{line}번째 줄").get(self.lang), [code]);
        }
    }

    /// The lines of `left` with those of `right` beside them, if there is room. Neither has colours.
    pub fn side_by_side(&self, left: &[String], right: &[String]) -> Option<Vec<String>> {
        let [before, after] =
            [left, right].map(|lines| lines.iter().map(|line| line.width()).max().unwrap_or(0));
        let line = |index: usize| {
            let [left, right] =
                [left, right].map(|lines| lines.get(index).map_or("", String::as_str));
            format!("{left}{}{right}", " ".repeat(before + GUTTER - left.width()))
        };
        (MARGIN + before + GUTTER + after <= self.width)
            .then(|| (0..left.len().max(right.len())).map(line).collect())
    }

    /// The first `most` lines of someone else's text, safe for a terminal, and how many more there are.
    pub fn excerpt(&self, text: &str, most: usize) -> Vec<String> {
        let shown = |line| escaped(&clipped(line, LONGEST_LINE).replace('\t', "    "));
        let mut lines: Vec<_> = text.lines().take(most).map(shown).collect();
        let more = text.lines().count() - lines.len();
        if more > 0 {
            let more = text!("... and {more} more lines", "... 외 {more}줄");
            lines.push(format!("{FAINT}{}{FAINT:#}", more.get(self.lang)));
        }
        lines
    }

    /// About `most` lines of a solution's output. Debug lines mostly come first, and the answer last.
    pub fn both_ends(&self, output: &str, most: usize) -> Vec<String> {
        let output = output.trim_end();
        if output.is_empty() {
            return vec![format!("{FAINT}{}{FAINT:#}", self.lang.pick("(nothing)", "(없음)"))];
        }
        let tail = most.saturating_sub(SPARE_OUTPUT_LINES).max(1);
        match output.rmatch_indices('\n').nth(tail - 1).filter(|_| output.lines().count() > most) {
            Some((end, _)) => {
                [self.excerpt(&output[..end], START_LINES), self.excerpt(&output[end + 1..], tail)]
                    .concat()
            }
            None => self.excerpt(output, most),
        }
    }
}
