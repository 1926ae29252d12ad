//! A folder's results as people read them in a terminal: a row each, then the mistakes by frequency.
//! Those of several problems are a table of members by problems.

use judge::{Verdict, Warning};
use kit::{Lang, seconds};
use unicode_width::UnicodeWidthStr;

use super::results::{Entry, Group, Results};
use super::style::{BOLD, FAINT, colour};
use super::week::Week;
use super::week_table;
use crate::escape::escaped_text;
use crate::layout;
use crate::shell::pasteable;

/// `has_report` says whether a report is being written too, so that none need be suggested.
pub fn summary(results: &Results, has_report: bool, lang: Lang, width: usize) -> String {
    let week = results.problem().is_none().then(|| Week::of(results));
    let mut out = match &week {
        Some(week) => week_table::grid(week, lang, width),
        None => rows(results, lang),
    };
    out +=
        &format!("\n{BOLD}{}{BOLD:#}", layout::indented("", results.headline().get(lang), width));
    for remark in results.passed_over.iter().chain(&results.scope()) {
        out += &layout::indented("", remark.get(lang), width);
    }
    let faults: Vec<_> = results.groups().into_iter().filter(Group::is_fault).collect();
    if let Some(week) = &week {
        out += &week_table::causes(week, lang, width);
    } else if faults.iter().any(Group::is_mistake) {
        out += &format!(
            "\n{BOLD}{}{BOLD:#}\n",
            lang.pick("Mistakes, the commonest first", "많이 한 실수")
        );
        out.extend(
            faults.iter().filter(|it| it.is_mistake()).map(|group| mistake(group, lang, width)),
        );
    }
    let warnings = warnings(results);
    if !warnings.is_empty() {
        out += &format!("\n{BOLD}{}{BOLD:#}\n", lang.pick("Warnings", "경고"));
        out.extend(warnings.iter().map(|warned| warning(warned, lang, width)));
    }
    let warned = results.entries.iter().filter(|entry| {
        !entry.warning_ids().is_empty() || entry.verdict() == Some(Verdict::Undecided)
    });
    let telling = faults.iter().flat_map(|group| &group.entries).chain(warned);
    if let Some(entry) = telling.min_by_key(|entry| entry.is_accepted()) {
        out += &next(entry, has_report, lang, width);
    }
    out
}

fn rows(results: &Results, lang: Lang) -> String {
    let header = [("Verdict", "결과"), ("Solution", "풀이"), ("Time", "시간"), ("Cause", "원인")];
    let header = header.map(|(en, ko)| lang.pick(en, ko).to_owned()).into();
    let row = |entry: &&Entry| {
        let cause = entry
            .report()
            .and_then(|report| report.findings.cause())
            .map(|cause| format!("{}{}", cause.lesson.id, if cause.is_guess { "?" } else { "" }));
        vec![
            entry.verdict_name().get(lang).into(),
            entry.name.clone(),
            entry.time().map(|time| seconds(time).get(lang).into()).unwrap_or_default(),
            cause
                .or(entry.brief_detail().map(|detail| detail.get(lang).into()))
                .unwrap_or_default(),
        ]
    };
    // Colour goes on after the columns are laid out, since its codes take no room.
    let table = layout::table([header].into_iter().chain(results.entries.iter().map(row)), "");
    let mut lines = table.lines();
    let mut out = format!("{FAINT}{}{FAINT:#}\n", lines.next().unwrap_or_default());
    for (line, entry) in lines.zip(&results.entries) {
        let style = colour(entry.tone());
        let (verdict, rest) = line.split_at(entry.verdict_name().get(lang).len());
        out += &format!("{style}{verdict}{style:#}{rest}\n");
    }
    out
}

fn mistake(group: &Group, lang: Lang, width: usize) -> String {
    let (count, title) = (group.entries.len(), group.title());
    let title = title.get(lang);
    match group.lesson {
        Some(lesson) => {
            let meaning = layout::paragraph("      ", title, width);
            format!("{count:>4}  {BOLD}{}{BOLD:#}\n{meaning}", lesson.id)
        }
        None => format!("{count:>4}  {title}\n"),
    }
}

type Warned<'a> = (&'a Entry, &'a Warning);

/// Who earned each kind of warning, the commonest first.
fn warnings<'a>(results: &Results<'a>) -> Vec<Vec<Warned<'a>>> {
    let of = |&entry: &&'a Entry| {
        entry
            .report()
            .into_iter()
            .flat_map(|report| report.all_warnings())
            .map(move |warning| (entry, warning))
    };
    let mut all: Vec<_> = results.entries.iter().flat_map(of).collect();
    all.sort_by_key(|(_, warning)| warning.id.as_str());
    all.dedup_by_key(|(entry, warning)| (&entry.name, warning.id));
    let mut kinds: Vec<_> = all.chunk_by(|a, b| a.1.id == b.1.id).map(<[_]>::to_vec).collect();
    kinds.sort_by_key(|warned| std::cmp::Reverse(warned.len()));
    kinds
}

/// The first solution's message, and the names of the others.
fn warning(warned: &[Warned], lang: Lang, width: usize) -> String {
    let [(first, Warning { id, message }), others @ ..] = warned else { return String::new() };
    let mut out = format!("{:>4}  {BOLD}{}{BOLD:#}\n", warned.len(), id.as_str());
    out += &layout::indented(
        "      ",
        &format!("{}: {}", first.name, escaped_text(message).get(lang)),
        width,
    );
    if !others.is_empty() {
        let names: Vec<_> = others.iter().map(|(entry, _)| &*entry.name).collect();
        out += &layout::indented(
            "      ",
            &format!("{} {}", lang.pick("Also in", "같은 경고:"), names.join(", ")),
            width,
        );
    }
    out
}

fn next(example: &Entry, has_report: bool, lang: Lang, width: usize) -> String {
    let (id, file) = (&example.problem.arguments, pasteable(&example.source));
    let mut hints = vec![
        [lang.pick("One in full:", "하나만 자세히:"), &format!("gridjudge check {id} {file}")]
            .map(String::from),
    ];
    if !has_report {
        hints.push(
            [
                lang.pick("All, with replays:", "전체 결과와 리플레이:"),
                lang.pick("add --report report.html", "--report report.html을 붙이세요"),
            ]
            .map(String::from),
        );
    }
    let beside = layout::table(hints.iter().cloned().map(Vec::from), "");
    if beside.lines().all(|line| line.width() <= width) {
        return format!("\n{beside}");
    }
    // A command is never broken, or it could not be pasted.
    hints.iter().fold("\n".into(), |out, [label, hint]| format!("{out}{label}\n  {hint}\n"))
}
