//! One form for all the ways in which a name may be spelt.

use unicode_normalization::UnicodeNormalization;

/// macOS stores Hangul as separate letters, and BaekjoonHub writes odd spaces and full-width signs.
pub fn normal(name: &str) -> String {
    name.nfkc().collect()
}

/// `name` without what does not tell one title from another.
pub fn compact(name: &str) -> String {
    normal(name)
        .chars()
        .filter(|letter| letter.is_alphanumeric())
        .flat_map(char::to_lowercase)
        .collect()
}
