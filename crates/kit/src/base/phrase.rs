//! What can fill a placeholder of a problem's texts.

use super::text::{Lang, Text};

/// A value as it stands in a sentence.
pub trait Phrase {
    /// Its words in `lang`.
    fn words(&self, lang: Lang) -> String;
}

impl Phrase for Text {
    fn words(&self, lang: Lang) -> String {
        self.get(lang).into()
    }
}

impl<T: Phrase + ?Sized> Phrase for &T {
    fn words(&self, lang: Lang) -> String {
        T::words(self, lang)
    }
}

macro_rules! same_in_every_language {
    ($($of:ty),*) => {$(
        impl Phrase for $of {
            fn words(&self, _: Lang) -> String {
                self.to_string()
            }
        }
    )*};
}

same_in_every_language!(u8, u16, u32, u64, usize, i8, i16, i32, i64, char, str, String);
