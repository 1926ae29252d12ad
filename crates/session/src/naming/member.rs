//! Whose a file is: what is left of its path without the problem, the site, dates and the like.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use super::common::is_common;
use super::mention::Meaning;
use super::numbers::is_full_date;
use super::part::{built_ins, titles};
use super::problem::{in_codetree_layout, parts};
use super::sites;
use super::words::{Kind, compact, span_of, words};
use crate::problem::{Choice, Problems};

/// The member of each file, or nothing. A file is its path inside the group's folder, and its problem.
pub fn members(files: &[(&Path, &Meaning)], problems: &Problems) -> Vec<String> {
    let mut names: Vec<_> =
        files.iter().map(|(path, meaning)| candidates(path, meaning, problems)).collect();
    // Beside an unknown problem's number, words are its title unless they are somebody's name elsewhere.
    let sure: HashSet<_> =
        names.iter().flatten().filter(|it| it.is_sure).map(|it| it.name.clone()).collect();
    names.iter_mut().for_each(|own| own.retain(|it| sure.contains(&it.name)));
    // `이영희 PQ` is a second attempt of 이영희's.
    for Candidate { name, .. } in names.iter_mut().flatten() {
        if let Some(known) = name.split(' ').find(|&word| sure.contains(word)) {
            *name = known.into();
        }
    }
    // A folder that holds everything is the group's own.
    while let Some(shared) = names.first().and_then(|first| first.first()).map(|it| it.name.clone())
        && names.iter().all(|own| own.len() > 1 && own[0].name == shared)
    {
        names.iter_mut().for_each(|own| drop(own.remove(0)));
    }
    // A member turns up with more problems than a topic does.
    let mut solved: HashMap<&str, Vec<&Meaning>> = HashMap::new();
    for (own, &(_, meaning)) in names.iter().zip(files) {
        for Candidate { name, .. } in own {
            let meanings = solved.entry(name).or_default();
            meanings.extend(Some(meaning).filter(|meaning| !meanings.contains(meaning)));
        }
    }
    let best = |own: &Vec<Candidate>| {
        own.iter().rev().max_by_key(|it| solved[&*it.name].len()).map(|it| it.name.clone())
    };
    names.iter().map(|own| best(own).unwrap_or_default()).collect()
}

struct Candidate {
    name: String,
    is_sure: bool,
}

/// The outermost first.
fn candidates(path: &Path, meaning: &Meaning, problems: &Problems) -> Vec<Candidate> {
    let parts = parts(path);
    let skipped = if in_codetree_layout(&parts, None).is_some() { 2 } else { 0 };
    let (names, is_titled) = names_of(meaning, problems);
    let mut candidates = Vec::new();
    for part in parts.iter().skip(skipped).rev() {
        let words = words(part);
        let spans: Vec<_> = names.iter().filter_map(|name| span_of(&words, name)).collect();
        let has_problem = !spans.is_empty();
        let spans: Vec<_> =
            spans.into_iter().chain(sites::all_in(&words).map(|(_, span)| span)).collect();
        let is_taken = |index: usize| {
            spans.iter().any(|span| span.contains(&index))
                || is_common(&words, index)
                || (has_problem && words[index].text.len() == 1)
        };
        let (mut left, mut last) = (Vec::<String>::new(), None);
        for (index, word) in words.iter().enumerate() {
            let is_joined = word.gap.is_empty()
                && last == index.checked_sub(1)
                && !spans.iter().any(|span| span.contains(&index));
            match (left.last_mut(), word.kind) {
                // `kim2` is not `kim1`.
                (Some(name), Kind::Digits) if is_joined && word.text.len() <= 2 => {
                    *name += &word.written
                }
                _ if is_taken(index) => continue,
                // A student's number is a name.
                (_, Kind::Digits) if word.text.len() <= 4 || is_full_date(word) => continue,
                _ => left.push(word.written.clone()),
            }
            last = Some(index);
        }
        let is_whole = (0..words.len()).all(|index| {
            !is_taken(index) && (words[index].kind != Kind::Digits || words[index].gap.is_empty())
        });
        let name = if is_whole { part.clone() } else { left.join(" ") };
        if has_problem && !is_titled {
            candidates.extend(left.into_iter().map(|name| Candidate { name, is_sure: false }));
        } else if !left.is_empty() {
            candidates.push(Candidate { name, is_sure: true });
        }
    }
    candidates
}

/// All that a path may call the problem, compact, and whether its title is among that.
fn names_of(meaning: &Meaning, problems: &Problems) -> (Vec<String>, bool) {
    let (number, mut names) = match meaning {
        &Meaning::Known(choice @ Choice::BuiltIn(_)) => {
            let info = built_ins().find(|&(own, _)| own == choice).map(|(_, info)| info);
            let names = info.into_iter().flat_map(|info| titles(info).chain([info.id.into()]));
            (info.and_then(|info| info.number), names.collect())
        }
        &Meaning::Known(choice) => {
            let subject = problems.subject(choice);
            let names = [&subject.id, subject.title.get(kit::Lang::Korean)].map(compact);
            (problems.number_on_acmicpc(choice), names.into())
        }
        Meaning::Other(other) => {
            (other.number, other.title.iter().map(|title| compact(title)).collect())
        }
        Meaning::Shared(_) | Meaning::Unclear(_) => (None, Vec::new()),
    };
    let is_titled = !names.is_empty();
    names
        .extend(number.into_iter().flat_map(|number| [number.to_string(), format!("{number:05}")]));
    (names, is_titled)
}
