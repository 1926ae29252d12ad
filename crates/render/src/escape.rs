//! Text from outside, made safe to print.

use std::path::Path;

use kit::Text;
use unicode_normalization::UnicodeNormalization;

/// Someone else's text on one line, with nothing left that a terminal would act on.
pub fn escaped(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for letter in text.chars() {
        let reorders = matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if letter.is_control() || reorders {
            shown.extend(letter.escape_default());
        } else {
            shown.push(letter);
        }
    }
    shown
}

/// A path for a message.
pub fn escaped_path(path: &Path) -> String {
    escaped(&path.display().to_string())
}

/// A file's name for people. macOS stores Hangul as separate letters, which others show that way.
pub fn escaped_name(name: &str) -> String {
    escaped(&name.nfc().collect::<String>())
}

/// `text`, which may quote a user, with nothing left that a terminal would act on.
pub fn escaped_text(text: &Text) -> Text {
    Text::each(|lang| escaped(text.get(lang)))
}

/// Someone else's words, which are the same in every language.
pub fn untranslated(words: &str) -> Text {
    Text::each(|_| escaped(words))
}

/// At most `most` letters of `line`.
pub fn clipped(line: &str, most: usize) -> String {
    match line.char_indices().nth(most) {
        Some((end, _)) => format!("{}...", &line[..end]),
        None => line.to_owned(),
    }
}
