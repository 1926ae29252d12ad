//! Grammar for sentences whose words are known only at run time.

use crate::base::{Lang, Text, listed};

/// More terms than this would not fit a caption.
const MOST_TERMS: usize = 12;

/// "4 + 7 + 3 = 14", or the total alone where there is nothing to add or too much.
pub fn summed(terms: &[i64]) -> String {
    let total: i64 = terms.iter().sum();
    match terms.len() {
        2..=MOST_TERMS => format!("{} = {total}", listed(terms, " + ")),
        _ => total.to_string(),
    }
}

/// The noun with 이 or 가 after its Korean.
pub(super) fn subject(noun: &Text) -> Text {
    with_particle(noun, '이', '가')
}

/// The noun with 을 or 를 after its Korean.
pub(super) fn object(noun: &Text) -> Text {
    with_particle(noun, '을', '를')
}

fn with_particle(noun: &Text, after_consonant: char, after_vowel: char) -> Text {
    let korean = noun.get(Lang::Korean);
    let ends_in_consonant = match korean.chars().rfind(|letter| letter.is_alphanumeric()) {
        // Each syllable comes with 28 endings, of which the first is none.
        Some(syllable @ '가'..='힣') => !(syllable as u32 - '가' as u32).is_multiple_of(28),
        // Digits and Latin letters go by how they are read aloud.
        Some(other) => "013678lmnr".contains(other.to_ascii_lowercase()),
        None => false,
    };
    let particle = if ends_in_consonant { after_consonant } else { after_vowel };
    Text::owned(noun.get(Lang::English).into(), format!("{korean}{particle}"))
}
