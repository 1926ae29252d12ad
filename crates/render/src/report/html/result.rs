//! A verdict's evidence, the findings, and what to do next.

use judge::{Counterexample, Finding, NoEdit, Proposal, Reduction, Report, Ruling, Runs};
use kit::{MB, Text, seconds, text};

use super::listing::change;
use super::pane::{Pane, shown_line};
use super::{Place, pane};
use crate::escape::{escaped_text, untranslated};
use crate::markup::{both, plain, prose, words};
use crate::report::results::{Entry, NARROW_PASS, Obstacle};
use crate::report::{findings, next, proposals};

pub fn result(entry: &Entry, place: Place) -> String {
    let report = match &entry.outcome {
        Ok(report) => report,
        Err(obstacle) => return not_judged(obstacle),
    };
    let mut out = String::from_iter(report.complaint.as_deref().map(pane::complaint));
    match (&report.counterexample, &report.runs, &report.undecided) {
        (Some(found), ..) => out += &counterexample(found),
        (None, Some(runs), Some(doubt)) => {
            let passed = runs.tally.passed();
            let passed = text!("It has passed {passed}.", "{passed}를 통과했습니다."; passed);
            out += &block(
                "open",
                &report.verdict.name(),
                [passed, doubt.in_full()].iter().map(paragraph),
            );
        }
        (None, Some(runs), None) => out += &accepted(runs),
        (None, None, _) => {}
    }
    let leading = report.findings.leading();
    out.extend(leading.iter().map(|it| finding(entry, report, it)));
    out.extend(report.no_edit.iter().map(|why| no_edit(report, why, place)));
    out.extend(
        report.proposals.iter().filter(|it| !matches!(it.ruling, Ruling::Proved)).map(proposal),
    );
    for warning in &report.warnings {
        let (id, message) = (warning.id.as_str(), findings::sentence(warning));
        out += &block(
            "open",
            &Text::new("Warning", "경고"),
            [paragraph(&message), format!(r#"<p class="id">{id}</p>"#)],
        );
    }
    out.extend(report.counterexample.iter().map(|found| what_next(entry, report, found, place)));
    let weaker =
        report.findings.iter().filter(|it| !leading.iter().any(|lead| std::ptr::eq(*lead, *it)));
    match weaker.map(|it| finding(entry, report, it)).collect::<String>() {
        none if none.is_empty() => out,
        weaker => format!(
            r#"{out}<details class="weaker"><summary>{}</summary>{weaker}</details>"#,
            words("Weaker findings", "그 밖에 찾은 것")
        ),
    }
}

pub fn not_judged(reason: &Obstacle) -> String {
    obstacle(&Text::new("Not judged", "채점 불가"), reason)
}

pub fn obstacle(label: &Text, Obstacle { message, advice }: &Obstacle) -> String {
    let parts = [message, advice].into_iter().filter(|it| **it != Text::default());
    block("open", label, parts.map(|it| paragraph(&findings::capitalised(it))))
}

/// `kind` gives it its colour. `parts` are markup.
pub fn block(kind: &str, label: &Text, parts: impl IntoIterator<Item = String>) -> String {
    format!(
        r#"<section class="finding {}"><h3>{}</h3>{}</section>"#,
        kind.replace('_', "-"),
        both(label),
        String::from_iter(parts)
    )
}

pub fn paragraph(words: &Text) -> String {
    format!("<p>{}</p>", prose(&escaped_text(words)))
}

/// For someone else's words, in which a backquote is only a backquote.
pub fn quotation(words: &Text) -> String {
    format!("<p>{}</p>", both(&escaped_text(words)))
}

fn labelled(en: &str, ko: &str, value: &Text) -> String {
    format!("<p><b>{}</b> {}</p>", words(en, ko), prose(&escaped_text(value)))
}

fn accepted(Runs { limits, tally, .. }: &Runs) -> String {
    let (cpu, limit) = (seconds(tally.worst.cpu), seconds(limits.time));
    let time = text!("at most {cpu} of {limit}", "최대 {cpu} (제한 {limit})"; cpu, limit);
    let (memory, limit) = (tally.worst.memory.div_ceil(MB), limits.memory / MB);
    let memory = (memory > 0)
        .then(|| text!("at most {memory} MB of {limit} MB", "최대 {memory} MB (제한 {limit} MB)"));
    let caveat = text!(
        "These are gridjudge's own tests: good evidence, but not the real judge's verdict.",
        "gridjudge가 만든 테스트이므로 실제 채점 통과가 보장되지는 않습니다."
    );
    let parts = [paragraph(&tally.passed()), labelled("Time", "시간", &time)];
    let parts = parts.into_iter().chain(memory.map(|it| labelled("Memory", "메모리", &it)));
    block(
        "edit",
        &Text::new("Passed", "통과"),
        parts.chain([format!(r#"<p class="id">{}</p>"#, both(&caveat))]),
    )
}

fn counterexample(found: &Counterexample) -> String {
    let origin = found.origin.as_deref().map(untranslated);
    let facts = [
        (Text::new("Fails on", "틀린 입력"), &origin),
        (Text::new("Ending", "실행 결과"), &found.symptom),
        (Text::new("Note", "참고"), &found.remark),
    ];
    // They come first, since the two outputs may be the same.
    let facts = facts
        .iter()
        .filter_map(|(label, fact)| Some(block("", label, [quotation(fact.as_ref()?)])));
    facts.chain([pane::counterexample(found)]).collect()
}

pub fn finding(entry: &Entry, report: &Report, finding: &Finding) -> String {
    let (code, message) = (entry.code.as_ref(), findings::message(finding));
    let mut parts = match (finding, findings::reduction(finding)) {
        (_, Some(reduction)) => needed_changes(entry, reduction, &message),
        (Finding::Crash(trace), _) => vec![quotation(&untranslated(&shown_line(&trace.headline)))],
        _ => {
            let changes = findings::patch(finding).map(|patch| change(code, patch));
            changes.into_iter().chain([paragraph(&message)]).collect()
        }
    };
    parts.extend(findings::before_suspects(finding).as_ref().map(paragraph));
    let quoted =
        finding.lines().into_iter().enumerate().filter(|_| findings::patch(finding).is_none());
    for (index, line) in quoted.take(findings::MOST_QUOTED) {
        let share = findings::percents(finding)
            .get(index)
            .map(|it| format!(" · {it}%"))
            .unwrap_or_default();
        let text =
            code.and_then(|code| code.text.lines().nth(line.checked_sub(1)?)).unwrap_or_default();
        parts.push(format!(
            r#"<p class="quote"><button type="button" data-goto="{line}">{}{share}</button><code>{}</code></p>"#,
            both(&text!("Line {line}", "{line}번째 줄")),
            plain(&shown_line(text.trim()))
        ));
    }
    parts.extend(findings::advice(finding).map(|advice| labelled("Try", "해 볼 것", &advice)));
    match finding {
        Finding::Cause(cause) | Finding::OtherCause(cause) => {
            parts.extend([
                labelled("Fix", "해결", &cause.lesson.fix),
                labelled("Evidence", "근거", &cause.evidence),
            ]);
            parts.extend(report.counterexample.is_none().then(|| paragraph(&NARROW_PASS)));
            parts.push(format!(r#"<p class="id">{}</p>"#, cause.lesson.id));
        }
        Finding::FirstDifference(difference) if let Some(sooner) = &difference.sooner => {
            let label = text!("An input on which it differs sooner", "차이가 더 일찍 나는 입력");
            parts.extend([
                pane::row([Pane::input(label, &sooner.input)]),
                paragraph(&sooner.message),
            ]);
        }
        _ => {}
    }
    block(finding.kind(), &findings::label(finding), parts)
}

fn needed_changes(entry: &Entry, reduction: &Reduction, summary: &Text) -> Vec<String> {
    let mut parts = Vec::new();
    for needed in &reduction.changes {
        parts.push(change(entry.code.as_ref(), &needed.patch));
        if reduction.changes.len() > 1 {
            parts.extend([
                paragraph(&proposals::without(&needed.without)),
                other_failure(&needed.without),
            ]);
        }
    }
    parts.push(paragraph(summary));
    let explanation = proposals::explanation(reduction);
    parts.extend(explanation.map(|it| {
        format!("<h4>{}</h4>{}", both(&proposals::UNCHECKED), quotation(&untranslated(&it)))
    }));
    parts
}

pub fn proposal(proposal: &Proposal) -> String {
    let mut parts = vec![quotation(&proposals::message(proposal))];
    if let Ruling::Refuted { report, .. } = &proposal.ruling {
        parts.push(other_failure(report));
    }
    let kind = if matches!(proposal.ruling, Ruling::Proved) { "edit" } else { "crash" };
    block(kind, &proposals::label(proposal), parts)
}

/// That of a changed program.
fn other_failure(report: &Report) -> String {
    let evidence = report.counterexample.as_ref().map(pane::counterexample);
    let evidence = evidence.or(report.complaint.as_deref().map(pane::complaint));
    evidence
        .into_iter()
        .chain(report.findings.iter().map(|it| labelled("Cause", "원인", &findings::message(it))))
        .collect()
}

fn no_edit(report: &Report, why: &NoEdit, place: Place) -> String {
    let parts = match (place, findings::longer_budget(why)) {
        (Place::Live, Some(seconds)) => {
            let label = text!("Search for {seconds} s", "{seconds}초 동안 더 찾기");
            let button = format!(
                r#"<p><button type="button" data-send="search">{}</button></p>"#,
                both(&label)
            );
            vec![paragraph(&findings::no_edit_reason(why)), button]
        }
        _ => vec![paragraph(&findings::no_edit(why))],
    };
    block("", &findings::no_edit_label(&report.findings), parts)
}

fn what_next(entry: &Entry, report: &Report, found: &Counterexample, place: Place) -> String {
    let parts = match place {
        Place::Live => {
            let button = |tab, en, ko| {
                format!(r#"<button type="button" data-tab="{tab}">{}</button> "#, words(en, ko))
            };
            let mut buttons = button("steps", "Step through it", "단계별로 보기");
            buttons.extend(
                report
                    .findings
                    .edit()
                    .is_none()
                    .then(|| button("chat", "Ask a chat", "AI에게 묻기")),
            );
            let advice = text!(
                "Mend your code. The next check tries this input first.",
                "코드를 고치세요. 다음 채점은 이 입력부터 합니다."
            );
            vec![paragraph(&advice), format!("<p>{buttons}</p>")]
        }
        Place::Saved => {
            let Some(path) = &found.saved else { return String::new() };
            let can_run = entry.code.as_ref().is_some_and(|code| !code.keywords.is_empty());
            let (advice, commands) = next::steps(&entry.problem, report, can_run);
            let code = |text: &str| format!("<code>{}</code>", plain(&shown_line(text)));
            let saved = format!(
                "<p><b>{}</b> {}</p>",
                words("Saved", "저장"),
                code(&path.display().to_string())
            );
            let commands = commands.iter().map(|command| format!("<p>{}</p>", code(command)));
            advice.iter().map(paragraph).chain(commands).chain([saved]).collect()
        }
    };
    block("", &Text::new("Next", "다음"), parts)
}
