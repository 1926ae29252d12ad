//! The results as one page that needs no network, grouped by mistake.

mod card;
mod difference;

use askama::Template;
use card::Card;
use kit::{Lang, Text, seconds, text};

use super::results::{Entry, Group, Results, Tone};
use super::week::Week;
use crate::replay::html::{both, head, prose, switches};

const STYLE: &str =
    concat!(include_str!("../../../web/src/report.css"), include_str!("../../../web/src/week.css"));

#[derive(Template)]
#[template(path = "report/page.html")]
struct Page<'a> {
    results: &'a Results<'a>,
    lang: &'a str,
    title: String,
    heading: Text,
    origin: &'a str,
    /// Set where there are several problems.
    week: Option<Week<'a>>,
    sections: Vec<Section<'a>>,
    is_single: bool,
}

struct Section<'a> {
    group: Group<'a>,
    cards: Vec<Card<'a>>,
}

pub fn page(results: &Results, lang: Lang) -> String {
    let sections = results.groups().into_iter().map(|group| Section {
        cards: group.entries.iter().map(|entry| Card::new(entry)).collect(),
        group,
    });
    let subject = match results.entries[..] {
        [entry] => entry.name.clone(),
        _ => results.headline().get(lang).into(),
    };
    let problem = results.problem();
    let heading = problem
        .map_or(Text::new("Study group results", "스터디 채점 결과"), |it| it.title.clone());
    let page = Page {
        results,
        lang: lang.pick("en", "ko"),
        title: format!("{} · {subject}", heading.get(lang)),
        heading,
        origin: problem.map_or("", |problem| &problem.origin),
        week: problem.is_none().then(|| Week::of(results)),
        sections: sections.collect(),
        is_single: problem.is_some() && results.entries.len() == 1,
    };
    page.to_string()
}

impl Page<'_> {
    /// What a link to a solution's card says. Names are no use here, since they may hold anything.
    fn anchor(&self, entry: &Entry) -> String {
        let place = self.results.entries.iter().position(|other| std::ptr::eq(*other, entry));
        format!("solution-{}", place.unwrap_or_default() + 1)
    }

    /// The most solutions that share a fault.
    fn largest_fault(&self) -> usize {
        let faults = self.sections.iter().filter(|section| section.group.is_fault());
        faults.map(|section| section.cards.len()).max().unwrap_or_default()
    }
}

/// The class that gives a verdict its colour and its sign.
fn tone(entry: &Entry) -> &'static str {
    match entry.tone() {
        Tone::Open => "unjudged",
        Tone::Accepted => "accepted",
        Tone::Rejected => "rejected",
    }
}

fn time(entry: &Entry) -> Text {
    entry.time().map(seconds).unwrap_or_default()
}

fn how_many(group: &Group) -> Text {
    match group.entries.len() {
        1 => text!("1 solution", "풀이 1개"),
        count => text!("{count} solutions", "풀이 {count}개"),
    }
}

/// Markup for fixed words.
fn words(en: &'static str, ko: &'static str) -> String {
    both(&Text::new(en, ko))
}
