//! The problems that a typed name fits: as an id, a number or a title, or else as a part of a title.

use kit::Lang;
use problems::catalogue;

use super::part::built_ins;
use super::words::{Kind, compact, normal, span_of, words};
use crate::problem::{Choice, Problems};

/// An English word of fewer letters names nothing.
const LEAST_LETTERS: usize = 3;

impl Problems {
    /// Those that have the name, number or title `typed`. A library's titles take a moment to read,
    /// which a file's name should not cost, so they count only `with_titles`.
    pub(super) fn named(&self, typed: &str, with_titles: bool) -> Vec<Choice> {
        let typed = &normal(typed);
        if let Some(own) = &self.own {
            let number = own.number.map(|number| number.to_string()).unwrap_or_default();
            let is_typed = |name: &&str| !name.is_empty() && compact(name) == compact(typed);
            if [&own.name, own.title(), &number].iter().any(is_typed) {
                return vec![Choice::Own];
            }
        }
        let mut found = self.by_typed_number(typed);
        if found.is_empty() {
            let id = catalogue::find(typed).map(|puzzle| puzzle.info.id);
            let built_in = built_ins().find(|(_, info)| Some(info.id) == id).map(|(it, _)| it);
            let listed = || self.library().iter().position(|it| normal(&it.name) == *typed);
            found.extend(built_in.or_else(|| listed().map(Choice::Listed)));
        }
        if found.is_empty() && with_titles {
            found = self.titled(typed);
            // `핀볼` is a title on acmicpc.net, and what people call SWEA's `핀볼 게임`.
            if !found.is_empty() {
                let built_in = built_ins().map(|(choice, _)| choice);
                found.splice(0..0, built_in.filter(|&choice| self.has_in_title(choice, typed)));
            }
        }
        self.distinct(found)
    }

    /// The problems of the library that have this title.
    pub(super) fn titled(&self, title: &str) -> Vec<Choice> {
        let title = compact(title);
        let has_title = |&choice: &Choice| {
            !title.is_empty()
                && self.title(choice, Lang::Korean).is_some_and(|it| compact(it) == title)
        };
        (0..self.library().len()).map(Choice::Listed).filter(has_title).collect()
    }

    /// Those with a title that `typed` is a part of.
    pub(super) fn partly_titled(&self, typed: &str) -> Vec<Choice> {
        let fits = |&choice: &Choice| self.has_in_title(choice, typed);
        let listed = (0..self.library().len()).map(Choice::Listed);
        let all = built_ins().map(|(choice, _)| choice).chain(listed).chain([Choice::Own]);
        let found = self.distinct(all.filter(fits).collect());
        if found.contains(&Choice::Own) { vec![Choice::Own] } else { found }
    }

    fn has_in_title(&self, choice: Choice, typed: &str) -> bool {
        let titles = [Lang::Korean, Lang::English].map(|lang| self.title(choice, lang));
        titles.into_iter().flatten().any(|title| is_part_of(typed, title))
    }

    /// Each problem once. A built-in one stands for its folder, unless the options name that.
    fn distinct(&self, choices: Vec<Choice>) -> Vec<Choice> {
        let mut kept = Vec::new();
        for choice in choices {
            let choice = if self.are_same(choice, Choice::Own) { Choice::Own } else { choice };
            if !kept.iter().any(|&earlier| self.are_same(earlier, choice)) {
                kept.push(choice);
            }
        }
        kept
    }
}

/// Korean joins nouns and particles, so any run of syllables will do. An English word must be whole.
pub fn is_part_of(typed: &str, title: &str) -> bool {
    let (typed, joined) = (words(typed), compact(title));
    let says_enough = typed.iter().any(|word| match word.kind {
        Kind::Hangul => true,
        Kind::Latin => word.text.len() >= LEAST_LETTERS,
        Kind::Digits => false,
    });
    says_enough
        && typed.iter().all(|word| {
            joined.contains(&word.text)
                && (word.kind == Kind::Hangul || span_of(&words(title), &word.text).is_some())
        })
}
