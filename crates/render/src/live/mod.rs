//! The page of `gridjudge open`, and the markup that its server puts in the page's slots.

pub mod input;
pub mod picker;
pub mod solution;

use askama::Template;
use judge::Activity;
use kit::input::Diagnostic;
use kit::puzzle::AnyPuzzle;
use kit::{Lang, Text};

use crate::escape::escaped_text;
use crate::markup::{PageKind, both, head, prose, switches, words};
use crate::report::html::{Place, body, pane, result};
use crate::report::{Obstacle, Results, activity};
use crate::statement::{Body, Description};

#[derive(Template)]
#[template(path = "live/page.html")]
pub struct Page<'a> {
    pub lang: Lang,
    /// See [`PageKind::Live`].
    pub nonce: &'a str,
    pub problems: &'a [AnyPuzzle],
    /// The name and the extension of each.
    pub languages: Vec<[&'static str; 2]>,
    /// Its name, if there is one to ask.
    pub assistant: Option<String>,
    /// The most bytes that the server takes in one message.
    pub longest_message: usize,
}

impl Page<'_> {
    fn head(&self) -> String {
        head(PageKind::Live { nonce: self.nonce })
    }
}

#[derive(Template)]
#[template(path = "live/rules.html")]
struct Rules<'a> {
    rules: &'a Description,
    example: String,
}

pub fn rules(rules: &Description) -> String {
    let [input, output] = &rules.example;
    let example = pane::row([
        pane::Pane::input(Text::new("Example input", "예제 입력"), input),
        pane::Pane::output("expected", Text::new("Output", "출력"), output),
    ]);
    Rules { rules, example }.to_string()
}

/// A group's table.
pub fn group(results: &Results) -> String {
    body(results, Place::Live)
}

/// A line on what is going on, with a bar. `is_stale` dims what an earlier save has left.
pub fn busy(words: &Text, share: Option<[usize; 2]>, is_stale: bool) -> String {
    let share =
        share.map(|[done, of]| format!(r#" value="{done}" max="{of}""#)).unwrap_or_default();
    let (stale, words) = (if is_stale { " stale" } else { "" }, both(&escaped_text(words)));
    format!(
        r#"<p class="status busy{stale}"><progress aria-hidden="true"{share}></progress>{words}</p>"#
    )
}

pub fn doing(activity: Activity, is_stale: bool) -> String {
    busy(&activity::words(activity), activity::share(activity), is_stale)
}

pub fn idle(words: &Text) -> String {
    format!(r#"<p class="status">{}</p>"#, both(words))
}

/// Why something that the user has asked for cannot be done.
pub fn failure(Diagnostic { message, hint, .. }: &Diagnostic) -> String {
    let (message, advice) = (message.clone(), hint.clone().unwrap_or_default());
    result::obstacle(&Text::new("Problem", "안내"), &Obstacle { message, advice })
}

/// All that a problem can be searched by.
fn search_text(AnyPuzzle { info, .. }: &AnyPuzzle) -> String {
    let [en, ko] = [Lang::English, Lang::Korean].map(|lang| info.title.get(lang));
    let site = info.site.name;
    let alias = [("acmicpc.net", "boj 백준"), ("Codetree", "코드트리")]
        .into_iter()
        .find(|&(own, _)| own == site);
    format!("{} {en} {ko} {} {}", info.id, info.origin(), alias.map_or("", |(_, alias)| alias))
}
