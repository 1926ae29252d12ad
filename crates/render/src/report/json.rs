//! A report as one line of JSON. Every key here is promised for good.

use judge::{Author, NoEdit, ProvedEdit, Report, Ruling};
use kit::{Lang, Text};
use serde::Serialize;

use super::findings::{diff, message_with_place, no_edit, patch, percents};
use super::proposals;

/// More of a solution's output than this helps nobody.
const LONGEST_OUTPUT: usize = 64 * 1024;

#[derive(Serialize)]
struct Line<'a> {
    problem: &'a str,
    source: &'a str,
    verdict: &'static str,
    counterexample: Option<Counterexample<'a>>,
    mistake: Option<Mistake>,
    warnings: Vec<Warning>,
    /// The compiler's complaint, how the run ended, or why it is undecided.
    detail: Option<String>,
    /// The line of the source that the compiler, a crash or a sanitizer points at.
    line: Option<usize>,
    tool: Option<&'a str>,
    cpu_ms: Option<u128>,
    wall_ms: Option<u128>,
    memory_kb: Option<u64>,
    inputs: usize,
    edit: Option<Edit>,
    suspect_lines: &'a [usize],
    first_difference: Option<FirstDifference<'a>>,
    no_edit: Option<Warning>,
    findings: Vec<Finding>,
    proposals: Vec<Proposal<'a>>,
}

#[derive(Serialize)]
struct Proposal<'a> {
    from: &'static str,
    outcome: &'static str,
    message: String,
    /// What is wrong with one that is not right.
    #[serde(flatten)]
    failure: Failure<'a>,
    changes: Vec<Change<'a>>,
    explanation: Option<String>,
}

#[derive(Serialize)]
struct Change<'a> {
    line: usize,
    diff: Option<String>,
    without: Failure<'a>,
}

#[derive(Serialize, Default)]
struct Failure<'a> {
    verdict: Option<&'static str>,
    counterexample: Option<Counterexample<'a>>,
    mistake: Option<Mistake>,
    detail: Option<String>,
}

#[derive(Serialize)]
struct Finding {
    kind: &'static str,
    message: String,
    lines: Vec<usize>,
    percents: Vec<u8>,
    diff: Option<String>,
}

#[derive(Serialize)]
struct Edit {
    line: usize,
    diff: Option<String>,
    inputs: usize,
}

#[derive(Serialize)]
struct FirstDifference<'a> {
    step: usize,
    variable: &'a str,
    lines: &'a [usize],
    message: String,
    sooner: Option<Sooner<'a>>,
}

#[derive(Serialize)]
struct Sooner<'a> {
    input: &'a str,
    message: String,
}

#[derive(Serialize)]
struct Counterexample<'a> {
    input: &'a str,
    expected: &'a str,
    actual: &'a str,
    stderr: &'a str,
    file: Option<String>,
    origin: Option<&'a str>,
    needs: Vec<String>,
}

#[derive(Serialize)]
struct Mistake {
    id: &'static str,
    message: String,
    fix: String,
    evidence: String,
}

#[derive(Serialize)]
struct Warning {
    id: &'static str,
    message: String,
}

fn failure(report: &Report, lang: Lang) -> Failure<'_> {
    let say = |text: &Text| text.get(lang).to_owned();
    let (found, findings) = (report.counterexample.as_ref(), &report.findings);
    let trace = found.and_then(|found| found.trace.as_ref());
    let ending = trace
        .map(|trace| trace.headline.clone())
        .or_else(|| found?.symptom.as_ref().or(found?.remark.as_ref()).map(say));
    let doubt = report.undecided.as_ref().map(|doubt| say(&doubt.in_full()));
    Failure {
        verdict: Some(report.verdict.id()),
        counterexample: found.map(|found| Counterexample {
            input: &found.input.text,
            expected: &found.expected,
            actual: &found.actual[..found.actual.floor_char_boundary(LONGEST_OUTPUT)],
            stderr: &found.errors[..found.errors.floor_char_boundary(LONGEST_OUTPUT)],
            file: found.saved.as_ref().map(|path| path.display().to_string()),
            origin: found.origin.as_deref(),
            needs: findings.clue().iter().flat_map(|clue| &clue.facts).map(say).collect(),
        }),
        mistake: findings.cause().map(|cause| Mistake {
            id: cause.lesson.id,
            message: say(&cause.lesson.message),
            fix: say(&cause.lesson.fix),
            evidence: say(&cause.evidence),
        }),
        detail: report.complaint.clone().or(ending).or(doubt),
    }
}

fn proposal<'a>(own: &'a judge::Proposal, report: &'a Report, lang: Lang) -> Proposal<'a> {
    let reduction = report.findings.edit().and_then(|edit| edit.reduction.as_ref());
    let reduction = reduction.filter(|reduction| reduction.author == own.author);
    let (outcome, refutation) = match &own.ruling {
        Ruling::Proved => ("proved", None),
        Ruling::Refuted { report, .. } if report.undecided.is_some() => ("undecided", Some(report)),
        Ruling::Refuted { report, .. } => ("not_right", Some(report)),
        Ruling::DifferentProgram => ("different_program", None),
        Ruling::NotJudged(_) => ("not_judged", None),
    };
    let changes = reduction.iter().flat_map(|it| &it.changes).map(|change| Change {
        line: change.patch.line,
        diff: diff(&change.patch, &report.source),
        without: failure(&change.without, lang),
    });
    Proposal {
        from: if own.author == Author::File { "fixed" } else { "assistant" },
        outcome,
        message: proposals::message(own).get(lang).into(),
        failure: refutation.map(|report| failure(report, lang)).unwrap_or_default(),
        changes: changes.collect(),
        explanation: reduction.and_then(proposals::explanation),
    }
}

pub fn line(problem: &str, report: &Report, lang: Lang) -> String {
    let say = |text: &Text| text.get(lang).to_owned();
    let Failure { counterexample, mistake, detail, .. } = failure(report, lang);
    let (cost, findings) = (report.cost(), &report.findings);
    let line = Line {
        problem,
        source: &report.source,
        verdict: report.verdict.id(),
        counterexample,
        mistake,
        warnings: report
            .all_warnings()
            .map(|warning| Warning { id: warning.id.as_str(), message: say(&warning.message) })
            .collect(),
        detail,
        line: report.line(),
        tool: report.runs.as_ref().map(|runs| runs.tool.as_str()),
        cpu_ms: cost.map(|cost| cost.cpu.as_millis()),
        wall_ms: cost.map(|cost| cost.wall.as_millis()),
        memory_kb: cost.map(|cost| cost.memory / 1024).filter(|&memory| memory > 0),
        inputs: report.inputs(),
        edit: findings.edit().map(|ProvedEdit { patch, tally, .. }| Edit {
            line: patch.line,
            diff: diff(patch, &report.source),
            inputs: tally.files,
        }),
        suspect_lines: findings.suspect_lines().map_or(&[], |suspects| &suspects.lines),
        first_difference: findings.first_difference().map(|difference| FirstDifference {
            step: difference.step,
            variable: &difference.variable,
            lines: &difference.lines,
            message: say(&difference.message),
            sooner: difference
                .sooner
                .as_ref()
                .map(|it| Sooner { input: &it.input, message: say(&it.message) }),
        }),
        no_edit: report.no_edit.as_ref().map(|why| Warning {
            id: match why {
                NoEdit::OutOfEdits { .. } => "out_of_edits",
                NoEdit::OutOfTime { .. } => "out_of_time",
                NoEdit::TooSlowWhenEdited => "too_slow_when_edited",
                NoEdit::NotSearched(_) => "not_searched",
            },
            message: say(&no_edit(why)),
        }),
        findings: findings
            .iter()
            .map(|finding| Finding {
                kind: finding.kind(),
                message: say(&message_with_place(finding)),
                lines: finding.lines(),
                percents: percents(finding).into(),
                diff: patch(finding).and_then(|patch| diff(patch, &report.source)),
            })
            .collect(),
        proposals: report.proposals.iter().map(|own| proposal(own, report, lang)).collect(),
    };
    // JSON may leave the controls above 0x1f as they are, but this line can land on a terminal.
    let escaped = |letter: char| {
        if letter.is_control() { format!("\\u{:04x}", letter as u32) } else { letter.into() }
    };
    serde_json::to_string(&line)
        .expect("strings and numbers serialize")
        .chars()
        .map(escaped)
        .collect::<String>()
        + "\n"
}
