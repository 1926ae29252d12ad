//! The problem that a file solves: by its path, nearest the file first, and then by its comments.

use std::path::{Component, Path};

use super::mention::{Evidence, Finding, Mention, Other, Part, Place, built_ins, titles};
use super::numbers::is_full_date;
use super::sites::{self, CODETREE};
use super::words::{Kind, compact, normal, words};
use crate::problems::Problems;

#[derive(Clone, Debug, PartialEq)]
pub struct Naming {
    pub finding: Finding,
    /// It outweighs the user's own word for the folder that the file is in.
    pub is_clear: bool,
}

/// `opening` is the comments at the top of the file at `path`. `None` if nothing names a problem.
pub fn name(path: &Path, opening: &str, problems: &Problems) -> Option<Naming> {
    let parts = parts(path);
    let sites: Vec<_> = parts.iter().map(|part| sites::only_one_in(&words(part))).collect();
    // The nearest site above a part, or else one below it: `1953/BOJ_kim.py`.
    let site = |steps: usize| {
        sites[steps..].iter().chain(sites[..steps].iter().rev()).find_map(|site| *site)
    };
    if let Some(finding) = in_codetree_layout(&parts, site(0)) {
        return Some(Naming { finding, is_clear: true });
    }
    let comments = Part::new(opening, Place::Comments, site(0), problems);
    let in_comments = sites::only_one_in(&words(opening));
    // BaekjoonHub's file repeats its folder's title, and only the number tells namesakes apart.
    let repeats_title = matches!(&parts[..], [file, folder, ..] if folder.contains(". ") && folder.starts_with(char::is_numeric) && folder.ends_with(file));
    let in_path = parts.iter().enumerate().skip(repeats_title.into()).map(|(steps, part)| {
        // `1953.py` that says `# BOJ 1953` is not SWEA's.
        Part::new(part, Place::Path(steps), site(steps).or(in_comments), problems)
    });
    let mut best: Option<Mention> = None;
    for mention in in_path.chain([comments]).filter_map(|part| part.mention()) {
        let decided = best.insert(match best.clone() {
            Some(nearer) => weigh(nearer, mention),
            None => mention,
        });
        if decided.evidence >= Evidence::Word {
            break;
        }
    }
    best.map(|Mention { finding, evidence, .. }| {
        let is_clear = match &finding {
            Finding::Known(_) => evidence >= Evidence::Id,
            Finding::Other(other) => other.site.is_some() || other.title.is_some(),
            Finding::Unclear(_) => false,
        };
        Naming { finding, is_clear }
    })
}

/// Decides between a weak mention that is `nearer` the file, and one that is `further` from it.
fn weigh(nearer: Mention, further: Mention) -> Mention {
    let known = match further.finding {
        Finding::Known(choice) => vec![choice],
        _ => Vec::new(),
    };
    match (nearer.evidence, &nearer.finding, further.evidence) {
        (Evidence::Sequel, Finding::Unclear(firsts), _)
            if known.iter().any(|it| firsts.contains(it)) =>
        {
            further
        }
        (Evidence::Sequel, _, Evidence::AnyNumber) => further,
        (Evidence::Sequel, _, Evidence::Full) if known.is_empty() => further,
        // `낚시왕/30412.py` is a student's number.
        (Evidence::AnyNumber, _, Evidence::Full) => further,
        // Either of `2105/14501.py` may be the problem, but `14000/14501.py` is only sorted away.
        (Evidence::AnyNumber, _, Evidence::Number | Evidence::AnyNumber)
            if !further.is_round && further.finding != nearer.finding =>
        {
            Mention { finding: Finding::Unclear(known), ..further }
        }
        _ => nearer,
    }
}

/// The file's name without its extension, and then each folder's, upwards.
pub fn parts(path: &Path) -> Vec<String> {
    let has_ending = path.extension().is_some_and(|ending| {
        ending.to_string_lossy().starts_with(|first: char| first.is_ascii_alphabetic())
    });
    let path = if has_ending { path.with_extension("") } else { path.into() };
    let names = path.components().rev().filter_map(|part| match part {
        Component::Normal(name) => Some(normal(&name.to_string_lossy())),
        _ => None,
    });
    names.filter(|name| !name.starts_with('.')).collect()
}

/// Codetree numbers nothing, and saves `241012/루돌프의 반란/rudolph-rebellion.py`.
pub fn in_codetree_layout(parts: &[String], site: Option<&str>) -> Option<Finding> {
    let [file, title, above, ..] = parts else { return None };
    let is_slug = file.contains('-')
        && file.chars().all(|letter| matches!(letter, 'a'..='z' | '0'..='9' | '-'))
        && !file.contains("--")
        && words(file).iter().all(|word| word.kind == Kind::Latin || word.text.len() < 4);
    let is_dated =
        matches!(&words(above)[..], [date] if date.text.len() == 6 && is_full_date(date));
    let is_korean = words(title).iter().any(|word| word.kind == Kind::Hangul);
    if !is_slug
        || !is_korean
        || !(is_dated || site == Some(CODETREE))
        || site.is_some_and(|site| site != CODETREE)
    {
        return None;
    }
    let names = [compact(title), compact(file)];
    let known = built_ins().find(|(_, info)| titles(info).any(|own| names.contains(&own)));
    Some(match known {
        Some((choice, _)) => Finding::Known(choice),
        None => {
            Finding::Other(Other { site: Some(CODETREE), number: None, title: Some(title.clone()) })
        }
    })
}
