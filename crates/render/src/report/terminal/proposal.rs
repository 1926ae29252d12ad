//! A fix that somebody has proposed: why it is not shown, or the changes of it that are needed.

use judge::{Author, Proposal, Reduction, Report, Ruling};
use kit::{Lang, Text, text};

use super::page::{Page, SCREEN_LINES, SPARE_OUTPUT_LINES, START_LINES};
use crate::report::{Subject, proposals};

/// Each change has an input of its own, and several must fit on a screen or two.
const INPUT_LINES: usize = 16;

/// Empty if it was proved, since the findings show it. An assistant is sent its own counterexample.
pub fn proposal(problem: &Subject, proposal: &Proposal, lang: Lang, width: usize) -> String {
    let mut page = Page::new(lang, width);
    if matches!(proposal.ruling, Ruling::Proved) {
        return page.out;
    }
    page.gap();
    page.prose(proposals::label(proposal).get(lang), &proposals::message(proposal));
    if let (Ruling::Refuted { report, .. }, Author::File) = (&proposal.ruling, proposal.author) {
        page.block("", page.excerpt(report.complaint.as_deref().unwrap_or_default(), SCREEN_LINES));
        report.counterexample.as_ref().inspect(|found| page.counterexample(problem.puzzle, found));
        page.modelled_cause(report);
    }
    page.out
}

impl Page {
    /// `summary` says what has been proved of them together.
    pub(super) fn needed_changes(&mut self, reduction: &Reduction, summary: &Text) {
        let lang = self.lang;
        if let [only] = &reduction.changes[..] {
            // Without it the program is as it was, and its counterexample stands above.
            self.patch(lang.pick("Edit", "고칠 곳"), &only.patch);
            self.prose("", summary);
        } else {
            for (number, change) in (1..).zip(&reduction.changes) {
                self.patch(text!("Edit {number}", "고칠 곳 {number}").get(lang), &change.patch);
                self.prose("", &proposals::without(&change.without));
                self.failure(&change.without);
                self.gap();
            }
            self.prose(lang.pick("Proved", "검증"), summary);
        }
        if let Some(words) = proposals::explanation(reduction) {
            let note = proposals::UNCHECKED;
            let quoted = text!("{note}: \"{words}\"", "{note}: \"{words}\""; note);
            self.prose(lang.pick("Assistant", "설명"), &quoted);
        }
    }

    fn failure(&mut self, report: &Report) {
        let (lang, Some(found)) = (self.lang, &report.counterexample) else { return };
        let is_whole = found.input.text.lines().count() <= INPUT_LINES;
        let input =
            self.excerpt(&found.input.text, if is_whole { INPUT_LINES } else { START_LINES });
        self.block(lang.pick("  Input", "  입력"), input);
        self.block(
            lang.pick("  Expected", "  정답"),
            self.excerpt(&found.expected, SPARE_OUTPUT_LINES),
        );
        self.block(
            lang.pick("  Actual", "  내 출력"),
            self.both_ends(&found.actual, SPARE_OUTPUT_LINES),
        );
        let headline = found.trace.as_ref().map(|trace| Text::each(|_| trace.headline.clone()));
        if let Some(ending) = found.symptom.clone().or(headline) {
            self.prose(lang.pick("  Ending", "  결과"), &ending);
        }
        self.modelled_cause(report);
    }

    fn modelled_cause(&mut self, report: &Report) {
        for cause in report.findings.iter() {
            self.prose(
                self.lang.pick("  Cause", "  원인"),
                &crate::report::findings::message_with_id(cause),
            );
        }
    }
}
