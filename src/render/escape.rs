//! Text from outside, made safe to print.

use std::path::Path;

/// Someone else's text on one line, with nothing left that a terminal would act on.
pub fn harmless(text: &str) -> String {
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
pub fn shown(path: &Path) -> String {
    harmless(&path.display().to_string())
}
