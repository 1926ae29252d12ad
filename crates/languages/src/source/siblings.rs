//! A solution in several files, as an IDE makes them.

use std::collections::HashSet;
use std::path::Path;

use super::copy::{Sibling, SourceCopy};
use super::file::read;
use crate::language::Language;

/// More files than this are a project, and not a solution with a few helpers.
const MOST_SIBLINGS: usize = 32;
/// Each solution in a folder looks through the others, so that must have an end.
const MOST_NEIGHBOURS: usize = 200;

impl Language {
    /// The files beside `path` that `copy` needs, and those that they need in turn.
    pub fn siblings(&self, path: &Path, copy: &SourceCopy) -> Vec<Sibling> {
        let mut neighbours = self.neighbours(path);
        let (mut open, mut found) = (vec![copy.clone()], Vec::<Sibling>::new());
        let mut declared: HashSet<_> = self.offered(copy).into_iter().collect();
        let keywords = self.offers.map_or(&[][..], |offers| offers.keywords);
        while let Some(user) = open.pop() {
            let used = names_used(user.masked(), keywords);
            let named = self.needed(&user).into_iter();
            let named = named.filter_map(|name| Some((read_beside(path, &name)?, name, true)));
            // Only a quick look, since most files in a study's folder have nothing to offer.
            let may_offer = |(code, _): &mut (String, String)| {
                names_declared(code, keywords)
                    .any(|name| used.contains(name) && !declared.contains(name))
            };
            let others: Vec<_> = neighbours.extract_if(.., may_offer).collect();
            let others = others.into_iter().map(|(code, name)| (code, name, false));
            for (code, name, is_named) in named.chain(others) {
                let own = self.adapted(&code, copy.site);
                let offered = self.offered(&own);
                // One that declares a name again is another person's solution.
                let fits = offered.iter().any(|name| used.contains(name.as_str()))
                    && offered.iter().all(|name| !declared.contains(name));
                let is_new = found.iter().all(|sibling| sibling.name != name);
                if (is_named || fits) && is_new && found.len() < MOST_SIBLINGS {
                    found.push(Sibling { name, code: own.code().into() });
                    declared.extend(offered);
                    open.push(own);
                }
            }
        }
        found.sort_by(|one, other| one.name.cmp(&other.name));
        found
    }

    /// The code and the name of each file beside `path` that could offer a name.
    fn neighbours(&self, path: &Path) -> Vec<(String, String)> {
        let folder = self.offers.and_then(|_| path.with_file_name(".").read_dir().ok());
        let files = folder.into_iter().flatten().flatten();
        let mut names: Vec<_> =
            files.filter_map(|file| file.file_name().into_string().ok()).collect();
        // A compiler would take the others for options.
        names.retain(|name| {
            !name.starts_with(['-', '@', '.'])
                && name.rsplit_once('.').is_some_and(|(_, end)| self.extensions.contains(&end))
        });
        names.sort();
        names.truncate(MOST_NEIGHBOURS);
        names.into_iter().filter_map(|name| Some((read_beside(path, &name)?, name))).collect()
    }
}

fn read_beside(path: &Path, name: &str) -> Option<String> {
    let file = path.with_file_name(name);
    // The solution's copy is called `main`. A link could bring any file into a report.
    let is_taken =
        file == path || file.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case("main"));
    let is_plain = file.symlink_metadata().is_ok_and(|file| file.is_file());
    (is_plain && !is_taken).then(|| read(&file).ok())?
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
        .filter(|word| !word.is_empty())
}

/// The names that `code` declares, at any depth.
fn names_declared<'a>(code: &'a str, keywords: &[&str]) -> impl Iterator<Item = &'a str> {
    let pairs = words(code).zip(words(code).skip(1));
    pairs.filter(|(before, _)| keywords.contains(before)).map(|(_, name)| name)
}

/// The words of `code`, but for the names that it declares.
fn names_used<'a>(code: &'a str, keywords: &[&str]) -> HashSet<&'a str> {
    &words(code).collect::<HashSet<_>>() - &names_declared(code, keywords).collect::<HashSet<_>>()
}
