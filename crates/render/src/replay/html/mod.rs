//! Replays as a web page that needs no network.
//!
//! [`page`] is a whole page for one replay. To put players in a page of your own, write [`head`]
//! once inside `<head>` and a [`player`] for each replay anywhere in the body, both unescaped:
//!
//! ```text
//! <html lang="ko"><head>{{ head|safe }}</head><body>… {{ player|safe }} …</body></html>
//! ```
//!
//! A player unpacks its data only when it first comes into view, so it may stand in a closed
//! `<details>`. Keys go to the player last used or linked to, or else to one in view. Players follow
//! `<html lang>` and `<html data-theme>`, which the buttons of [`switches`] change; write your own
//! words with [`both`], and the styles show the right language.

mod data;
mod stream;

use std::collections::BTreeMap;
use std::fmt::Display;

use askama::Template;
use askama::filters::{Html, escape};
use kit::{Answer, Lang, Text, scene};
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

use super::titled::TitledReplay;
use super::words;

const STYLE: &str =
    concat!(include_str!("../../../web/src/page.css"), include_str!("../../../web/src/player.css"));

/// Each file's name, as the others import it, and its text.
macro_rules! modules {
    ($($name:literal)*) => {
        &[$((concat!("#", $name), include_str!(concat!("../../../web/src/", $name, ".js")))),*]
    };
}

const MODULES: &[(&str, &str)] = modules!(
    "board" "camera" "copy" "focus" "gestures" "keys" "page" "painter"
    "pixel-layer" "player" "selection" "settings" "timeline" "tip" "words"
);

#[derive(Template)]
#[template(path = "replay/page.html")]
struct Page<'a> {
    titled: &'a TitledReplay,
    lang: &'a str,
    title: String,
    player: String,
}

#[derive(Template)]
#[template(path = "replay/head.html")]
struct Head {
    /// The browser finds each module by it, in a `data:` URL.
    import_map: String,
}

#[derive(Template)]
#[template(path = "replay/switches.html")]
struct Switches;

#[derive(Template)]
#[template(path = "replay/player.html")]
struct Player<'a> {
    titled: &'a TitledReplay,
    step: usize,
    sides: Vec<Side<'a>>,
    /// The index of each legend entry's first few tiles, and its name.
    legend: Vec<(Vec<usize>, &'a Text)>,
    data: String,
}

impl Player<'_> {
    fn has_long_answer(&self) -> bool {
        self.sides.iter().any(|side| side.long_answer.is_some())
    }
}

/// What stands round one board.
struct Side<'a> {
    name: &'a Text,
    outcome_label: Text,
    outcome: Text,
    /// Shown under the controls, in place of `outcome` above the board.
    long_answer: Option<&'a Answer>,
}

/// A whole page that opens at `step`, or else where [`TitledReplay::opening_step`] says.
pub fn page(titled: &TitledReplay, step: Option<usize>, lang: Lang) -> String {
    let title = titled.full_title().get(lang).to_owned();
    Page { titled, lang: lang.pick("en", "ko"), title, player: player(titled, step) }.to_string()
}

/// The character set, viewport, content policy, styles and script that players need.
pub fn head() -> String {
    // What a URL or a script element would take for its own.
    const ESCAPED: &AsciiSet = &CONTROLS.add(b'%').add(b'#').add(b'<');
    let url = |code| format!("data:text/javascript,{}", utf8_percent_encode(code, ESCAPED));
    let imports: BTreeMap<_, _> = MODULES.iter().map(|&(name, code)| (name, url(code))).collect();
    Head { import_map: serde_json::json!({ "imports": imports }).to_string() }.to_string()
}

/// The buttons that change the page's language and theme.
pub fn switches() -> String {
    Switches.to_string()
}

/// One player, with its data.
pub fn player(titled: &TitledReplay, step: Option<usize>) -> String {
    let replay = &titled.replay;
    let sides = replay.plays().enumerate().map(|(side, play)| Side {
        name: match replay.wrong.as_ref().map(|wrong| &wrong.player) {
            Some(scene::Player::Variable(title)) if side == 1 => title,
            _ => &words::SIDES[side],
        },
        outcome_label: words::outcome_label(titled, side),
        outcome: words::outcome(&play.outcome),
        long_answer: words::long_answer(play),
    });
    let sides = sides.collect();
    let index = |tile| replay.assets.tiles.iter().position(|known| known == tile);
    let legend = words::legend(replay).into_iter().map(|tiles| {
        (
            tiles.iter().take(words::LEGEND_SAMPLES).filter_map(|tile| index(*tile)).collect(),
            &tiles[0].name,
        )
    });
    let step = step.unwrap_or(titled.opening_step());
    Player { titled, step, sides, legend: legend.collect(), data: data::json(replay) }.to_string()
}

/// Markup that shows `text`, escaped, in whichever language the page is in.
pub fn both(text: &Text) -> String {
    pair(text.get(Lang::English), text.get(Lang::Korean))
}

/// The same for words of our own, in which `backquotes` mark code.
pub fn prose(text: &Text) -> String {
    let [en, ko] = [Lang::English, Lang::Korean].map(|lang| {
        let parts = text.get(lang).split('`').enumerate().map(|(index, part)| {
            let Ok(part) = escape(part, Html);
            if index % 2 == 1 { format!("<code>{part}</code>") } else { part.to_string() }
        });
        parts.collect::<String>()
    });
    spans(en, ko)
}

fn spans(en: impl Display, ko: impl Display) -> String {
    format!(r#"<span lang="en">{en}</span><span lang="ko">{ko}</span>"#)
}

fn pair(en: &str, ko: &str) -> String {
    let [Ok(en), Ok(ko)] = [en, ko].map(|words| escape(words, Html));
    spans(en, ko)
}
