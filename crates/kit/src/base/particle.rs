//! Korean particles, for nouns that are known only at run time.

use super::text::{Lang, Text};

impl Text {
    /// The noun with 이 or 가 after its Korean.
    #[doc(hidden)]
    pub fn as_subject(&self) -> Self {
        with_particle(self, '이', '가')
    }

    /// The noun with 을 or 를 after its Korean.
    pub(crate) fn as_object(&self) -> Self {
        with_particle(self, '을', '를')
    }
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
