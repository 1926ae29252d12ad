//! The results as one page that needs no network, grouped by mistake. The live page has the same views.

mod array;
mod boards;
pub(crate) mod listing;
pub(crate) mod pane;
pub(crate) mod result;
pub(crate) mod steps;

use askama::Template;
use kit::{Lang, Text, seconds, text};
use listing::Extent;

use super::results::{Entry, Group, NOT_SUPPORTED, Results, Tone};
use super::week::Week;
use crate::escape::escaped_text;
use crate::markup::{PageKind, both, head, prose, switches, words};

/// Where a view stands. What it says to do next depends on that.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    Saved,
    /// In the page of `gridjudge open`.
    Live,
}

#[derive(Template)]
#[template(path = "report/page.html")]
struct Page<'a> {
    lang: &'a str,
    title: String,
    heading: Text,
    origin: &'a str,
    body: String,
}

#[derive(Template)]
#[template(path = "report/body.html")]
struct Body<'a> {
    results: &'a Results<'a>,
    /// Set where there are several problems.
    week: Option<Week<'a>>,
    groups: Vec<Group<'a>>,
    is_single: bool,
    is_live: bool,
}

#[derive(Template)]
#[template(path = "report/card.html")]
struct Card {
    source: String,
    result: String,
    steps: String,
}

pub fn page(results: &Results, lang: Lang) -> String {
    let subject = match results.entries[..] {
        [entry] => entry.name.clone(),
        _ => results.headline().get(lang).into(),
    };
    let problem = results.problem();
    let heading = problem
        .map_or(Text::new("Study group results", "스터디 채점 결과"), |it| it.title.clone());
    let page = Page {
        lang: lang.pick("en", "ko"),
        title: format!("{} · {subject}", heading.get(lang)),
        heading,
        origin: problem.map_or("", |problem| &problem.origin),
        body: body(results, Place::Saved),
    };
    page.to_string()
}

/// The tables, and then each solution: as a card, or in the live page as a button that opens it.
pub(crate) fn body(results: &Results, place: Place) -> String {
    let (is_live, has_one_problem) = (place == Place::Live, results.problem().is_some());
    let body = Body {
        results,
        week: (!has_one_problem).then(|| Week::of(results)),
        groups: results.groups(),
        is_single: has_one_problem && results.entries.len() == 1 && !is_live,
        is_live,
    };
    body.to_string()
}

impl Body<'_> {
    /// The attributes of a link to a solution. Names are no use in an id, since they may hold anything.
    fn link(&self, entry: &Entry) -> String {
        let number = self.number(entry);
        let member =
            if self.is_live { format!(r#" data-member="{}""#, number - 1) } else { String::new() };
        format!(r##"href="#solution-{number}"{member}"##)
    }

    fn number(&self, entry: &Entry) -> usize {
        self.results
            .entries
            .iter()
            .position(|other| std::ptr::eq(*other, entry))
            .unwrap_or_default()
            + 1
    }

    /// The most solutions that share a mistake; 0 if none has a name, and a ranking would say nothing.
    fn commonest(&self) -> usize {
        let is_any_named = self.groups.iter().any(|group| group.lesson.is_some());
        let mistakes = self.groups.iter().filter(|group| is_any_named && group.is_mistake());
        mistakes.map(|group| group.entries.len()).max().unwrap_or_default()
    }
}

fn card(entry: &Entry) -> String {
    let (report, code) = (entry.report(), entry.code.as_ref());
    let card = Card {
        source: code.map(|code| listing::listing(code, report, Extent::Named)).unwrap_or_default(),
        result: result::result(entry, Place::Saved),
        steps: report
            .map(|it| steps::of_report(&entry.problem, it, Place::Saved))
            .unwrap_or_default(),
    };
    card.to_string()
}

/// The class that gives a verdict its colour and its sign.
fn tone(entry: &Entry) -> &'static str {
    match entry.tone() {
        Tone::Open => "unjudged",
        Tone::Accepted => "accepted",
        Tone::Rejected => "rejected",
    }
}

pub(crate) fn verdict(entry: &Entry) -> String {
    format!(r#"<span class="verdict {}">{}</span>"#, tone(entry), both(&entry.verdict_name()))
}

fn time(entry: &Entry) -> Text {
    entry.time().map(seconds).unwrap_or_default()
}

fn warnings(entry: &Entry) -> Vec<Text> {
    let warnings = entry.report().into_iter().flat_map(|report| &report.warnings);
    warnings.map(|warning| escaped_text(&super::findings::sentence(warning))).collect()
}

fn how_many(group: &Group) -> Text {
    match group.entries.len() {
        1 => text!("1 solution", "풀이 1개"),
        count => text!("{count} solutions", "풀이 {count}개"),
    }
}
