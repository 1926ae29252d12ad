//! What one part of a path, or a source's opening comments, say about its problem.

use std::ops::Range;

use gridjudge::Lang;
use gridjudge::internal::{Info, catalogue};

use super::numbers::{self, Number};
use super::sites::{self, ACMICPC};
use super::words::{Kind, Word, compact, normal, span_of, words};
use crate::problems::{Choice, Problems};

/// In a comment, a site's name speaks for the numbers this few words after it: `acmicpc.net/problem/1000`.
const SITE_REACH: usize = 4;
/// An id is a plain English word, so it counts only in a comment of this few words.
const BRIEF_COMMENT: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub enum Finding {
    Known(Choice),
    Other(Other),
    /// It could be any of these, or something else.
    Unclear(Vec<Choice>),
}

/// A problem that gridjudge does not have. It has a number or a title.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Other {
    pub site: Option<&'static str>,
    pub number: Option<u32>,
    pub title: Option<String>,
}

/// What a finding rests on, the weakest first.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Evidence {
    /// A title and a digit. `연구소2` is another problem, and `낚시왕2` another attempt.
    Sequel,
    /// A number alone that no built-in problem has. It may be a student's.
    AnyNumber,
    /// An id among other words.
    Word,
    /// An id alone.
    Id,
    /// A built-in problem's number alone.
    Number,
    /// A title, or a number with its site.
    Full,
}

#[derive(Clone, Debug)]
pub struct Mention {
    pub finding: Finding,
    pub evidence: Evidence,
    /// Its number ends in 00, as that of a folder for a range of problems does.
    pub is_round: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    /// A folder, this many steps above the file, or the file's own name for 0.
    Path(usize),
    Comments,
}

pub struct Part<'a> {
    text: &'a str,
    words: Vec<Word>,
    place: Place,
    /// The site that it names itself.
    own_site: Option<&'static str>,
    /// That, or the one that the rest of the path names.
    site: Option<&'static str>,
    problems: &'a Problems<'a>,
}

impl<'a> Part<'a> {
    pub fn new(
        text: &'a str,
        place: Place,
        site: Option<&'static str>,
        problems: &'a Problems,
    ) -> Self {
        let words = words(text);
        let own_site = sites::only_one_in(&words);
        Self { text, words, place, own_site, site: own_site.or(site), problems }
    }

    pub fn mention(&self) -> Option<Mention> {
        let (titled, sequels) = self.titled();
        let (mut known, mut unknown) = (titled.clone(), Vec::new());
        let mut evidence = if titled.is_empty() && self.own_site.is_none() {
            Evidence::AnyNumber
        } else {
            Evidence::Full
        };
        for number in self.numbers() {
            match self.numbered(number, &[&titled[..], &sequels].concat()) {
                // `17141_연구소2` and `10875_뱀` are not the problems that they are named after.
                Some(listed @ Choice::Listed(_)) if self.has_title_of(listed) => {
                    (known, evidence) = (vec![listed], Evidence::Full)
                }
                Some(choice) => known.push(choice),
                None => unknown.push(number.value),
            }
        }
        known.dedup();
        let is_built_in = |choice: &Choice| matches!(choice, Choice::BuiltIn(_));
        // Beside a built-in problem's number, another is most likely a student's.
        let has_own_number = known.iter().any(|&it| is_built_in(&it) && self.has_number_of(it));
        if has_own_number {
            known.retain(is_built_in);
            known.dedup();
            unknown.clear();
            if evidence == Evidence::AnyNumber {
                evidence = if self.site.is_some() { Evidence::Full } else { Evidence::Number };
            }
        }
        let other = |number| {
            let title = self.numbered_title(number);
            let evidence = if title.is_some() { Evidence::Full } else { evidence };
            (Finding::Other(Other { site: self.site, number: Some(number), title }), evidence)
        };
        let (finding, evidence) = match (&known[..], &unknown[..]) {
            (&[choice], []) => (Finding::Known(choice), evidence),
            ([], &[number]) => other(number),
            ([_], &[number]) if self.site.is_some() => other(number),
            ([], []) => return self.by_name(sequels),
            ([], _) => (Finding::Unclear(known), evidence),
            _ => (Finding::Unclear(known), Evidence::Full),
        };
        Some(Mention {
            finding,
            evidence,
            is_round: self.numbers().iter().all(|it| it.value % 100 == 0),
        })
    }

    /// For a part with neither a number nor a built-in problem's title.
    fn by_name(&self, sequels: Vec<Choice>) -> Option<Mention> {
        let mention = |finding, evidence| Some(Mention { finding, evidence, is_round: false });
        let ids = self.ids();
        match (self.listed(), &ids[..]) {
            (Some(listed), []) => mention(Finding::Known(listed), Evidence::Id),
            (None, []) if sequels.is_empty() => None,
            (None, []) => mention(Finding::Unclear(sequels), Evidence::Sequel),
            (_, &[(id, true)]) => mention(Finding::Known(id), Evidence::Id),
            (Some(listed), _) => mention(Finding::Known(listed), Evidence::Id),
            (None, &[(id, _)]) => mention(Finding::Known(id), Evidence::Word),
            (None, _) => {
                mention(Finding::Unclear(ids.iter().map(|&(id, _)| id).collect()), Evidence::Word)
            }
        }
    }

    fn numbers(&self) -> Vec<Number> {
        let is_foreign = self.site.is_some_and(|site| !sites::is_ours(site));
        let has_title = self
            .words
            .iter()
            .any(|word| word.kind == Kind::Hangul && word.text.chars().count() > 1);
        let number = |index: usize| {
            let number = numbers::at(&self.words, index, is_foreign)?;
            let is_built_in = catalogue::ALL.iter().any(|it| it.info.number == Some(number.value));
            let counts = match self.place {
                Place::Comments => {
                    is_built_in
                        || sites::only_one_in(&self.words[index.saturating_sub(SITE_REACH)..index])
                            .is_some()
                }
                _ if !number.may_be_date => true,
                // `BOJ_1012` and `백준/1012. 유기농 배추` are problems, `BOJ/1012/` and `0805_BOJ_뱀` are not.
                Place::Path(steps) => {
                    sites::only_one_in(&self.words[..index]).is_some()
                        || (self.site.is_some()
                            && (steps == 0 || has_title)
                            && self.titled().0.is_empty()
                            && self
                                .words
                                .iter()
                                .filter(|it| it.kind == Kind::Digits && it.text.len() > 3)
                                .count()
                                == 1)
                        || self
                            .numbered(number, &[])
                            .is_some_and(|choice| self.has_title_of(choice))
                }
            };
            counts.then_some(number)
        };
        let mut numbers: Vec<_> = (0..self.words.len()).filter_map(number).collect();
        numbers.dedup_by_key(|number| number.value);
        numbers
    }

    /// A built-in problem wins. Its own title beside it outweighs the name of a folder further up.
    fn numbered(&self, Number { value, .. }: Number, titled: &[Choice]) -> Option<Choice> {
        let built_in = built_ins().find(|&(choice, info)| {
            let site = if titled.contains(&choice) { self.own_site } else { self.site };
            info.number == Some(value) && site.is_none_or(|site| site == info.site.name)
        });
        built_in.map(|(choice, _)| choice).or_else(|| {
            let is_listed = |listed: &gridjudge::internal::native::Listed| match listed.number {
                Some(number) => number == value && self.site.is_none_or(|site| site == ACMICPC),
                None => listed.name == value.to_string() && self.site != Some(ACMICPC),
            };
            self.problems.library().iter().position(is_listed).map(Choice::Listed)
        })
    }

    fn has_number_of(&self, choice: Choice) -> bool {
        let own = built_ins().find(|&(own, _)| own == choice).and_then(|(_, info)| info.number);
        self.numbers().iter().any(|number| Some(number.value) == own)
    }

    fn has_title_of(&self, choice: Choice) -> bool {
        let Choice::Listed(index) = choice else { return false };
        self.problems.library()[index]
            .title()
            .is_some_and(|title| span_of(&self.words, &compact(title)).is_some())
    }

    /// The built-in problems whose titles it has: as they are, and with a digit after them.
    fn titled(&self) -> (Vec<Choice>, Vec<Choice>) {
        let (mut whole, mut sequels) = (Vec::new(), Vec::new());
        for (choice, info) in built_ins().filter(|(_, info)| self.allows(info)) {
            let key = info.link.rsplit_once("contestProbId=").map(|(_, key)| key);
            let spans = titles(info).filter_map(|title| span_of(&self.words, &title));
            match { spans }.find(|span| self.stands_apart(span)) {
                Some(span) if self.is_numbered(&span) => sequels.push(choice),
                None if key.is_none_or(|key| !self.text.contains(key)) => {}
                _ => whole.push(choice),
            }
        }
        (whole, sequels)
    }

    /// The built-in problems whose ids it has, and whether it is nothing else.
    fn ids(&self) -> Vec<(Choice, bool)> {
        let is_near = match self.place {
            Place::Path(steps) => steps <= 2,
            Place::Comments => self.words.len() <= BRIEF_COMMENT,
        };
        let found = built_ins().filter(|(_, info)| is_near && self.allows(info)).filter_map(
            |(choice, info)| {
                let names = [info.id, info.title.get(Lang::English)];
                let span = names.iter().find_map(|name| span_of(&self.words, &compact(name)))?;
                // `lab3` is a course's third exercise.
                (!self.is_numbered(&span) || info.id != "lab")
                    .then_some((choice, span.len() == self.words.len()))
            },
        );
        found.collect()
    }

    /// The library's problem whose name or title is all of it. Thousands of titles include common words.
    fn listed(&self) -> Option<Choice> {
        let (Place::Path(steps), library) = (self.place, self.problems.library()) else {
            return None;
        };
        let name = compact(self.text);
        let by_name = library.iter().position(|it| {
            it.number.is_none() && compact(&it.name) == name && name.parse::<u32>().is_err()
        });
        let is_korean = self.words.iter().any(|word| word.kind == Kind::Hangul);
        by_name.map(Choice::Listed).or_else(|| {
            (steps <= 1 && is_korean && self.site.is_none_or(|site| site == ACMICPC))
                .then(|| self.problems.titled(self.text))?
        })
    }

    /// People keep problems of several sites in a folder that is named after one of them.
    fn allows(&self, info: &Info) -> bool {
        self.own_site.is_none_or(|site| site == info.site.name)
            && self.site.is_none_or(sites::is_ours)
    }

    /// A title of one syllable is also a word of longer ones: `뱀 게임`.
    fn stands_apart(&self, span: &Range<usize>) -> bool {
        let joins = |index: usize, gap: usize| {
            self.words.get(index).is_some_and(|word| {
                word.kind == Kind::Hangul
                    && self.words[gap].gap == " "
                    && sites::only_one_in(&self.words[index..=index]).is_none()
            })
        };
        self.words[span.start].text.chars().count() > 1
            || span.len() > 1
            || !(joins(span.end, span.end)
                || span.start.checked_sub(1).is_some_and(|before| joins(before, span.start)))
    }

    fn is_numbered(&self, span: &Range<usize>) -> bool {
        self.words.get(span.end).is_some_and(|next| {
            next.kind == Kind::Digits
                && next.text.len() <= 2
                && matches!(&*next.gap, "" | " " | "_")
        })
    }

    /// BaekjoonHub names a folder `14501. 퇴사`.
    fn numbered_title(&self, number: u32) -> Option<String> {
        let text = normal(self.text);
        let title = text.strip_prefix(&format!("{number}. "))?;
        Some(title.rsplit_once("] ").map_or(title, |(_, title)| title).trim().into())
    }
}

pub fn built_ins() -> impl Iterator<Item = (Choice, &'static Info)> {
    catalogue::ALL.iter().enumerate().map(|(index, puzzle)| (Choice::BuiltIn(index), puzzle.info))
}

/// Its Korean title, and the English ones of several words: ours, and that in Codetree's link. All are compact.
pub fn titles(info: &Info) -> impl Iterator<Item = String> {
    let in_link = info.link.strip_suffix("/description").and_then(|link| link.rsplit('/').next());
    let english = [info.title.get(Lang::English)]
        .into_iter()
        .chain(in_link)
        .filter(|title| title.contains([' ', '-']));
    [info.title.get(Lang::Korean)].into_iter().chain(english).map(compact)
}
