//! What judging several solutions comes to, in the words that every kind of report shares.

use std::cmp::Reverse;
use std::sync::Arc;
use std::time::Duration;

use judge::{Counterexample, Ending, Mismatch, Report, Run, Trace, TraceKind, Verdict};
use kit::{Lesson, Text, text};
use syntax::Lexicon;

use super::subject::Subject;
use crate::escape::{clipped, escaped, escaped_name, escaped_text, untranslated};

/// What is said of an accepted solution that has a slowdown.
pub const NARROW_PASS: Text = Text::new(
    "That did not fail it here, but it may on the real judge.",
    "여기서는 시간 초과로 판정하지 않았지만 실제 채점 서버에서는 시간 초과가 날 수 있습니다.",
);

pub const NOT_SUPPORTED: Text = Text::new("not supported", "미지원");

/// In letters: what a table has room for beside its other columns.
const BRIEF_DETAIL: usize = 70;
/// And where it has lines of its own.
const WORDY_DETAIL: usize = 240;

/// One solution, and what became of it.
#[derive(Clone)]
pub struct Entry {
    /// Its path as the user would type it, or its command.
    pub source: String,
    /// What tells it from the others: its path inside the folder. It is [escaped](crate::escaped_name).
    pub name: String,
    /// Whose it is, by its path; empty if that does not say. It is escaped too.
    pub member: String,
    pub problem: Subject,
    /// As it was when it was judged.
    pub code: Option<Code>,
    pub outcome: Result<Report, Obstacle>,
}

/// A source, and how it is coloured.
#[derive(Clone)]
pub struct Code {
    pub text: Arc<str>,
    pub lexicon: &'static Lexicon,
    /// Empty for a language that gridjudge does not know.
    pub keywords: &'static str,
}

/// A solution of a problem that gridjudge does not have, or in a language that it does not run.
#[derive(Clone)]
pub struct Unsupported {
    pub source: String,
    pub name: String,
    pub member: String,
    pub problem: Subject,
}

/// Why a solution has no verdict. None of it is yet safe for a terminal.
#[derive(Clone, PartialEq)]
pub struct Obstacle {
    pub message: Text,
    pub advice: Text,
}

pub struct Results<'a> {
    pub entries: Vec<&'a Entry>,
    pub unsupported: &'a [Unsupported],
    /// Sentences on what else the folders held.
    pub passed_over: Vec<Text>,
    /// The user's own inputs, if nothing else was tried.
    pub inputs: Vec<&'a str>,
}

/// The solutions of one problem that have one mistake, or one verdict and no known mistake.
pub struct Group<'a> {
    pub lesson: Option<&'a Lesson>,
    pub entries: Vec<&'a Entry>,
}

/// What gives a verdict its colour and its sign.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tone {
    Rejected,
    /// Undecided, or not judged.
    Open,
    Accepted,
}

impl Tone {
    pub fn of(verdict: Option<Verdict>) -> Self {
        match verdict {
            Some(Verdict::Accepted) => Self::Accepted,
            Some(Verdict::Undecided) | None => Self::Open,
            Some(_) => Self::Rejected,
        }
    }
}

impl Entry {
    pub fn tone(&self) -> Tone {
        Tone::of(self.verdict())
    }

    /// What would get it a verdict, if it has none or is undecided.
    pub fn advice(&self) -> Option<&Text> {
        match &self.outcome {
            Ok(report) => report.undecided.as_ref().map(|doubt| &doubt.advice),
            Err(obstacle) => Some(&obstacle.advice),
        }
    }

    pub fn report(&self) -> Option<&Report> {
        self.outcome.as_ref().ok()
    }

    pub fn verdict(&self) -> Option<Verdict> {
        Some(self.report()?.verdict)
    }

    pub fn is_accepted(&self) -> bool {
        self.verdict() == Some(Verdict::Accepted)
    }

    pub fn verdict_name(&self) -> Text {
        self.verdict().map_or(Text::new("Not judged", "채점 불가"), Verdict::name)
    }

    pub fn lesson(&self) -> Option<&Lesson> {
        Some(&self.report()?.findings.cause()?.lesson)
    }

    pub fn counterexample(&self) -> Option<&Counterexample> {
        self.report()?.counterexample.as_ref()
    }

    /// Its slowest run, if it was accepted. A failure's time is that of a shrunk input, and tells nothing.
    pub fn time(&self) -> Option<Duration> {
        Some(self.report()?.cost().filter(|_| self.is_accepted())?.cpu)
    }

    pub fn warning_ids(&self) -> Vec<&'static str> {
        let mut ids: Vec<_> = self
            .report()
            .iter()
            .flat_map(|report| report.all_warnings())
            .map(|warning| warning.id.as_str())
            .collect();
        ids.dedup();
        ids
    }

    /// What is wrong with it, in a sentence or two; `None` if nothing is.
    pub fn cause_in_words(&self) -> Option<Text> {
        if let Some(doubt) = self.report().and_then(|report| report.undecided.as_ref()) {
            return Some(doubt.in_full());
        }
        let misbehaviour = || Some(&self.report()?.findings.misbehaviour()?.warning.message);
        let named = self.lesson().map(|lesson| &lesson.message).or_else(misbehaviour);
        named.map(escaped_text).or_else(|| self.clipped_detail(WORDY_DETAIL))
    }

    /// As much of [`detail`](Self::detail) as a table has room for.
    pub fn brief_detail(&self) -> Option<Text> {
        self.clipped_detail(BRIEF_DETAIL)
    }

    fn clipped_detail(&self, most: usize) -> Option<Text> {
        let detail = self.detail()?;
        Some(Text::each(|lang| clipped(detail.get(lang), most)))
    }

    /// One line on what went wrong, apart from any known mistake.
    pub fn detail(&self) -> Option<Text> {
        let report = match &self.outcome {
            Ok(report) => report,
            Err(obstacle) => return Some(escaped_text(&obstacle.message)),
        };
        if let Some(said) = &report.complaint {
            return first_error(said, &self.source).as_deref().map(untranslated);
        }
        let Some(found) = &report.counterexample else {
            return report.undecided.as_ref().map(|doubt| doubt.reason.clone());
        };
        Some(match (&found.trace, found.symptom.as_ref().or(found.remark.as_ref())) {
            // No runtime said this, so it is in the reader's language.
            (Some(Trace { kind: TraceKind::EndlessLoop, line: Some(line), .. }), _) => {
                text!("line {line}: Endless loop", "{line}번째 줄: 무한 루프")
            }
            (Some(trace), _) => {
                let what = escaped(&trace.headline);
                match trace.line {
                    Some(line) => text!("line {line}: {what}", "{line}번째 줄: {what}"),
                    None => untranslated(&what),
                }
            }
            (None, Some(symptom)) => escaped_text(symptom),
            (None, None) => mismatch(&found.mismatch),
        })
    }
}

impl Results<'_> {
    /// The problem of every solution, unless there are several.
    pub fn problem(&self) -> Option<&Subject> {
        let first = &self.entries.first()?.problem;
        let is_only = self.entries.iter().all(|entry| entry.problem == *first);
        (is_only && self.unsupported.is_empty()).then_some(first)
    }

    /// Mistakes, the commonest first; then compile errors, the accepted, and those not judged.
    pub fn groups(&self) -> Vec<Group<'_>> {
        // By its words, since a mistake that is only guessed at has the same id.
        let key = |entry: &Entry| {
            entry.lesson().map(|lesson| lesson.message.clone()).ok_or(entry.verdict())
        };
        let mut groups: Vec<Group> = Vec::new();
        for &entry in &self.entries {
            let is_alike =
                |other: &Entry| other.problem == entry.problem && key(other) == key(entry);
            match groups.iter_mut().find(|group| is_alike(group.entries[0])) {
                Some(group) => group.entries.push(entry),
                None => groups.push(Group { lesson: entry.lesson(), entries: vec![entry] }),
            }
        }
        for group in &mut groups {
            group.entries.sort_by_key(|entry| entry.tone());
        }
        groups.sort_by_key(|group| {
            let is_open = group.entries[0].tone() == Tone::Open;
            (
                !group.is_mistake(),
                !group.is_fault(),
                is_open,
                Reverse(group.entries.len()),
                group.lesson.is_none(),
            )
        });
        groups
    }

    pub fn headline(&self) -> Text {
        let all = self.entries.len();
        let accepted = self.entries.iter().filter(|entry| entry.is_accepted()).count();
        let mut headline =
            text!("{accepted} of {all} accepted", "풀이 {all}개 중 {accepted}개 통과");
        let open =
            self.entries.iter().filter(|it| it.verdict() == Some(Verdict::Undecided)).count();
        if open > 0 {
            headline =
                text!("{headline}, {open} undecided", "{headline}, {open}개 판정 보류"; headline);
        }
        let left = self.entries.iter().filter(|entry| entry.verdict().is_none()).count();
        if left > 0 {
            headline =
                text!("{headline}, {left} not judged", "{headline}, {left}개 채점 불가"; headline);
        }
        match self.unsupported.len() {
            0 if all == 0 => text!("no solution to judge", "채점할 풀이 없음"),
            0 => headline,
            more if all == 0 => text!("{more} not supported", "미지원 {more}개"),
            more => {
                text!("{headline}; {more} more not supported", "{headline} (그 밖에 미지원 {more}개)"; headline)
            }
        }
    }

    /// What the verdicts rest on, if that is not the usual search.
    pub fn scope(&self) -> Option<Text> {
        let names = escaped_name(&self.inputs.join(", "));
        let scope = text!(
            "Judged only on {names}. Leave out --input to search for a counterexample.",
            "직접 준 입력({names})으로만 채점했습니다. 반례를 찾아보려면 --input을 빼세요."
        );
        (!self.inputs.is_empty()).then_some(scope)
    }
}

impl Group<'_> {
    /// Whether its solutions have anything to mend.
    pub fn is_fault(&self) -> bool {
        self.lesson.is_some() || self.entries[0].tone() == Tone::Rejected
    }

    /// Whether they got as far as to run, and have anything to mend.
    pub fn is_mistake(&self) -> bool {
        self.is_fault() && self.entries[0].verdict() != Some(Verdict::CompileError)
    }

    /// What its solutions have in common.
    pub fn title(&self) -> Text {
        let (first, verdict) = (self.entries[0], self.entries[0].verdict_name());
        match self.lesson {
            Some(lesson) => lesson.message.clone(),
            None if first.counterexample().is_none() || first.problem.puzzle.is_none() => verdict,
            None => {
                text!("{verdict}, with no known mistake", "{verdict} (원인 미확인)"; verdict)
            }
        }
    }
}

/// The line of a compiler's complaint that has its first error, without the name of the `source`.
pub fn first_error(complaint: &str, source: &str) -> Option<String> {
    let is_error = |line: &&str| line.contains("error") || line.contains("Error");
    let line = complaint.lines().find(is_error).or(complaint.lines().next())?;
    Some(line.strip_prefix(source).map_or(line, |rest| rest.trim_matches(':')).trim().into())
}

fn mismatch(Mismatch { expected, printed, extra_lines }: &Mismatch) -> Text {
    let expected = escaped(expected);
    let printed = printed.as_deref().map_or(Text::new("nothing", "없음"), untranslated);
    let both =
        text!("expected {expected}, got {printed}", "정답 {expected}, 출력 {printed}"; printed);
    match extra_lines {
        0 => both,
        1 => text!("{both} and 1 more line", "{both}(불필요한 출력 1줄)"; both),
        more => text!("{both} and {more} more lines", "{both}(불필요한 출력 {more}줄)"; both),
    }
}

/// What one run came to. That is no verdict.
pub fn of_one_run(run: &Run, is_right: bool) -> Text {
    match run.ending {
        _ if is_right => Text::new("Right on this input", "이 입력에서는 맞습니다"),
        _ if run.succeeded() => Text::new("Wrong on this input", "이 입력에서 틀립니다"),
        Ending::OutOfTime | Ending::Waited => {
            Text::new("Out of time on this input", "이 입력에서 시간 초과입니다")
        }
        Ending::OutOfMemory => {
            Text::new("Out of memory on this input", "이 입력에서 메모리 초과입니다")
        }
        Ending::TooMuchOutput(_) => {
            Text::new("Too much output on this input", "이 입력에서 출력 초과입니다")
        }
        _ => Text::new("Crashes on this input", "이 입력에서 런타임 에러입니다"),
    }
}
