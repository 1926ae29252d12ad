//! Text for people. A [`Text`] holds both languages, so a missing translation does not compile.

use std::borrow::Cow;
use std::fmt::Display;

/// A language that messages are written in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Lang {
    /// English.
    #[default]
    English,
    /// Korean.
    Korean,
}

impl Lang {
    /// Whichever of two fixed strings is in this language.
    #[doc(hidden)]
    pub const fn pick(self, en: &'static str, ko: &'static str) -> &'static str {
        match self {
            Self::English => en,
            Self::Korean => ko,
        }
    }
}

/// The same words in every language.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Text {
    en: Cow<'static, str>,
    ko: Cow<'static, str>,
}

impl Text {
    /// Fixed words, for constants. [`text!`] fills in values.
    pub const fn new(en: &'static str, ko: &'static str) -> Self {
        Self { en: Cow::Borrowed(en), ko: Cow::Borrowed(ko) }
    }

    /// Words put together at run time.
    pub fn owned(en: String, ko: String) -> Self {
        Self { en: en.into(), ko: ko.into() }
    }

    /// Words made by the same recipe in each language.
    pub fn each(words: impl Fn(Lang) -> String) -> Self {
        Self::owned(words(Lang::English), words(Lang::Korean))
    }

    /// This, and then `next` as another sentence.
    #[must_use]
    pub fn then(&self, next: &Self) -> Self {
        Self::each(|lang| format!("{} {}", self.get(lang), next.get(lang)))
    }

    /// This, and then `next` if there is one.
    #[must_use]
    pub fn then_any(self, next: Option<Self>) -> Self {
        next.map(|next| self.then(&next)).unwrap_or(self)
    }

    /// The words in `lang`.
    pub fn get(&self, lang: Lang) -> &str {
        match lang {
            Lang::English => &self.en,
            Lang::Korean => &self.ko,
        }
    }
}

/// "1 cell" or "3 cells", for an English noun whose plural adds an s.
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// `items` with `between` between them.
pub fn listed(items: impl IntoIterator<Item: Display>, between: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(between)
}

/// Formats a [`Text`] from variables in scope. Those that are themselves texts follow a semicolon:
/// `text!("{what} has {count} numbers", "{what}: 수가 {count}개"; what)`.
#[doc(hidden)]
#[macro_export]
macro_rules! __text {
    ($en:literal, $ko:literal $(; $($part:ident),+)? $(,)?) => {
        $crate::Text::owned(
            {
                $($(let $part = $part.get($crate::Lang::English);)+)?
                ::std::fmt::format(format_args!($en))
            },
            {
                $($(let $part = $part.get($crate::Lang::Korean);)+)?
                ::std::fmt::format(format_args!($ko))
            },
        )
    };
}
pub use __text as text;
