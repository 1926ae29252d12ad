//! The problems that have one number. Each site counts from 1, so SWEA's 1949 is not acmicpc.net's.

use std::path::Path;

use kit::Lang;
use problems::catalogue;

use super::part::built_ins;
use super::sites;
use super::sites::ACMICPC;
use super::words::{compact, words};
use crate::problem::{Choice, Problems};

impl Problems {
    /// The different problems that have `number`, on `site` if that is known. Built-in ones come
    /// first, and stand for their own folders.
    pub fn numbered(&self, number: u32, site: Option<&str>) -> Vec<Choice> {
        let listed = (0..self.library().len()).map(Choice::Listed);
        let all = built_ins().map(|(choice, _)| choice).chain(listed).chain([Choice::Own]);
        let mut found = Vec::new();
        for choice in all.filter(|&choice| self.number(choice) == Some(number)) {
            if !found.iter().any(|&earlier| self.is_copy(choice, earlier)) {
                found.push(choice);
            }
        }
        let Some(site) = site else { return found };
        // A folder that names no site may be any site's but that of acmicpc.net, which has a link.
        let is_known = site == ACMICPC || found.iter().any(|&it| self.site(it) == Some(site));
        found.retain(|&choice| self.site(choice) == Some(site).filter(|_| is_known));
        found
    }

    /// The problems that `typed` gives the number of: `1949`, or with a site, as in `boj:1949`.
    pub(super) fn by_typed_number(&self, typed: &str) -> Vec<Choice> {
        let typed = typed.strip_suffix('번').unwrap_or(typed);
        let before = typed.trim_end_matches(|letter: char| letter.is_ascii_digit());
        let Ok(number) = typed[before.len()..].parse() else { return Vec::new() };
        let words = words(before);
        match sites::all_in(&words).find(|(_, span)| span.len() == words.len()) {
            Some((site, _)) => self.numbered(number, Some(site)),
            None if before.is_empty() => self.numbered(number, None),
            None => {
                let Some(shelf) = before.strip_suffix(':').map(compact) else { return Vec::new() };
                let mut found = self.numbered(number, None);
                found.retain(|&choice| compact(&self.shelf(choice)) == shelf);
                found
            }
        }
    }

    /// What to type for `choice`, if its number alone would be another problem's too.
    pub fn name_with_site(&self, choice: Choice) -> Option<String> {
        let number = self.number(choice).filter(|&it| self.numbered(it, None).len() > 1)?;
        if let Choice::Listed(index) = choice
            && self.library()[index].name.contains('/')
        {
            return Some(self.library()[index].name.clone());
        }
        let site = self.site(choice).map(|site| sites::short_name(site).into());
        Some(format!("{}:{number}", site.unwrap_or_else(|| self.shelf(choice))))
    }

    pub fn number(&self, choice: Choice) -> Option<u32> {
        match choice {
            Choice::BuiltIn(index) => catalogue::ALL[index].info.number,
            Choice::Listed(index) => {
                let listed = &self.library()[index];
                listed.number.or_else(|| listed.folder.file_name()?.to_str()?.parse().ok())
            }
            Choice::Own => self.own.as_ref()?.number,
        }
    }

    /// A folder's is that of its link, or else of the folder that it is in.
    pub fn site(&self, choice: Choice) -> Option<&'static str> {
        match choice {
            Choice::BuiltIn(index) => Some(catalogue::ALL[index].info.site.name),
            _ if self.number_on_acmicpc(choice).is_some() => Some(ACMICPC),
            Choice::Listed(index) => [self.library()[index].link(), self.shelf(choice)]
                .iter()
                .find_map(|name| sites::only_one_in(&words(name))),
            Choice::Own => None,
        }
    }

    /// The name of the folder above a listed problem's.
    fn shelf(&self, choice: Choice) -> String {
        let Choice::Listed(index) = choice else { return String::new() };
        let above = self.library()[index].folder.parent().and_then(|it| it.canonicalize().ok());
        above.as_deref().and_then(Path::file_name).unwrap_or_default().to_string_lossy().into()
    }

    /// Whether `choice` is the `earlier` problem of its number over again.
    fn is_copy(&self, choice: Choice, earlier: Choice) -> bool {
        let title = |choice| self.title(choice, Lang::Korean).map(compact);
        match self.site(choice) {
            Some(site) => self.site(earlier) == Some(site),
            None => matches!(earlier, Choice::BuiltIn(_)) && title(choice) == title(earlier),
        }
    }
}
