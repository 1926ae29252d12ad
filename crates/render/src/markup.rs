//! What every page has: words in both languages, the switches, and the styles and script.
//!
//! A page holds both languages, and its styles show the one that `<html lang>` names.

use std::collections::BTreeMap;
use std::fmt::Display;

use askama::Template;
use askama::filters::{Html, escape};
use kit::{Lang, Text};
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

/// Each file's name, as the others import it, and its text.
macro_rules! modules {
    ($($name:literal)*) => {
        &[$((concat!("#", $name), include_str!(concat!("../web/src/", $name, ".js")))),*]
    };
}

macro_rules! styles {
    ($($name:literal)*) => {
        concat!($(include_str!(concat!("../web/src/", $name, ".css"))),*)
    };
}

const MODULES: &[(&str, &str)] = modules!(
    "board" "camera" "copy" "dom" "focus" "gestures" "keys" "listing" "page" "painter"
    "pixel-layer" "player" "selection" "settings" "stepper" "timeline" "tip" "words"
);
const LIVE_MODULES: &[(&str, &str)] = modules!("editor" "layout" "live" "problems" "socket" "tabs");
const STYLES: [&str; 3] = [
    styles!("page" "player"),
    styles!("report" "week" "card" "listing" "stepper"),
    styles!("live" "picker" "problems" "editor"),
];

/// Each kind has all that the one before has.
#[derive(Clone, Copy)]
pub enum PageKind<'a> {
    Replay,
    Report,
    /// Its server sends the content policy, under which only what has this nonce is used.
    Live {
        nonce: &'a str,
    },
}

#[derive(Template)]
#[template(path = "head.html")]
struct Head<'a> {
    nonce: Option<&'a str>,
    style: String,
    /// The browser finds each module by it, in a `data:` URL.
    import_map: String,
    entry: &'static str,
}

#[derive(Template)]
#[template(path = "switches.html")]
struct Switches;

/// The character set, viewport, content policy, styles and script.
pub fn head(kind: PageKind) -> String {
    // What a URL or a script element would take for its own.
    const ESCAPED: &AsciiSet = &CONTROLS.add(b'%').add(b'#').add(b'<');
    let (styles, more, nonce, entry) = match kind {
        PageKind::Replay => (&STYLES[..1], &[][..], None, "#page"),
        PageKind::Report => (&STYLES[..2], &[][..], None, "#page"),
        PageKind::Live { nonce } => (&STYLES[..], LIVE_MODULES, Some(nonce), "#live"),
    };
    let url = |code| format!("data:text/javascript,{}", utf8_percent_encode(code, ESCAPED));
    let imports: BTreeMap<_, _> =
        MODULES.iter().chain(more).map(|&(name, code)| (name, url(code))).collect();
    let import_map = serde_json::json!({ "imports": imports }).to_string();
    Head { nonce, style: styles.concat(), import_map, entry }.to_string()
}

/// The buttons that change the page's language and theme.
pub fn switches() -> String {
    Switches.to_string()
}

/// Markup that shows `text` as it is.
pub fn plain(text: &str) -> String {
    let Ok(text) = escape(text, Html);
    text.to_string()
}

/// Markup that shows `text` in whichever language the page is in.
pub fn both(text: &Text) -> String {
    words(text.get(Lang::English), text.get(Lang::Korean))
}

pub fn words(en: &str, ko: &str) -> String {
    spans(plain(en), plain(ko))
}

/// The same for words of our own, in which `backquotes` mark code.
pub fn prose(text: &Text) -> String {
    let [en, ko] = [Lang::English, Lang::Korean].map(|lang| {
        let parts = text.get(lang).split('`').map(plain).enumerate();
        parts
            .map(|(index, part)| if index % 2 == 1 { format!("<code>{part}</code>") } else { part })
            .collect::<String>()
    });
    spans(en, ko)
}

fn spans(en: impl Display, ko: impl Display) -> String {
    format!(r#"<span lang="en">{en}</span><span lang="ko">{ko}</span>"#)
}

/// Safe inside a `<script>` element.
pub fn script_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("every key is a string").replace('<', "\\u003c")
}
