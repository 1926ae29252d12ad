//! Which problem each file is judged on.

use std::path::{Component, Path, PathBuf};

use judge::{Warning, WarningId};
use kit::puzzle::Site;
use kit::{Text, text};
use render::escaped_name;
use render::report::Subject;

use super::passed_over::PassedOver;
use super::walk::Found;
use super::{Job, Roster, Unnamed};
use crate::naming;
use crate::naming::spelling::compact;
use crate::naming::{Meaning, Naming, Other};
use crate::problem::Choice;

/// How many folders above what was typed may name the problem, for those who work inside its folder.
const FOLDERS_ABOVE: usize = 2;

pub struct Assigned {
    pub found: Found,
    /// Never unclear or shared.
    pub meaning: Meaning,
    pub warning: Option<Warning>,
}

/// Those of `files` that are not clearly for another problem. One that was named itself is
/// judged all the same, with a warning.
pub fn for_named(
    passed_over: &mut PassedOver,
    files: Vec<Found>,
    problem: Choice,
    job: &Job,
) -> Vec<Assigned> {
    let number = job.problems.number_on_acmicpc(problem);
    // Nothing is known of what a course's own problem may be called.
    let can_tell = problem != Choice::Own || number.is_some();
    let is_named = |meaning: &Meaning| match meaning {
        &Meaning::Known(choice) => job.problems.are_same(choice, problem),
        Meaning::Other(other) => {
            other.number.is_some()
                && other.number == number
                && other.site.is_none_or(|site| site == Site::ACMICPC.name)
        }
        Meaning::Shared(choices) => choices.iter().any(|&it| job.problems.are_same(it, problem)),
        Meaning::Unclear(_) => false,
    };
    // What was typed outweighs the name of the folder that was typed.
    let namings = files.iter().map(|found| {
        let inside = found.folder.as_ref().and_then(|folder| found.path.strip_prefix(folder).ok());
        naming::name(inside.unwrap_or(&found.path), Path::new(""), "", &job.problems)
            .filter(|_| can_tell)
    });
    let namings: Vec<_> = namings.collect();
    // Where files are named after their problems, any number is a problem's and not a student's.
    let are_named = namings.iter().flatten().any(|naming| is_named(&naming.meaning));
    let mut kept = Vec::new();
    for (found, naming) in files.into_iter().zip(namings) {
        let other = naming.filter(|Naming { meaning, is_clear }| {
            !is_named(meaning)
                && !matches!(meaning, Meaning::Unclear(_))
                && (*is_clear || (are_named && found.folder.is_some()))
        });
        if other.is_some() && found.folder.is_some() {
            passed_over.of_other_problems.push(found.name(job));
        } else {
            let warning = other.map(|other| {
                names_another(&subject(&other.meaning, job), &job.problems.subject(problem))
            });
            kept.push(Assigned { found, meaning: Meaning::Known(problem), warning });
        }
    }
    kept
}

/// Those of `files` that name their problem, or have been recognised.
pub fn for_their_own(roster: &mut Roster, files: Vec<Found>, job: &Job) -> Vec<Assigned> {
    let Roster { passed_over, unnamed, .. } = roster;
    let meaning = |found: &Found| {
        let opening = found.outline.as_ref().map_or("", |outline| &outline.opening);
        let (path, above) = with_folders_above(&found.path);
        Some(naming::name(&path, &above, opening, &job.problems)?.meaning)
    };
    let meanings: Vec<_> = files.iter().map(meaning).collect();
    let others: Vec<_> = meanings
        .iter()
        .flatten()
        .filter_map(|it| if let Meaning::Other(other) = it { Some(other.clone()) } else { None })
        .collect();
    let mut kept = Vec::new();
    for (found, meaning) in files.into_iter().zip(meanings) {
        let meaning = meaning.or_else(|| by_title(&found.path, &others));
        // A project's whole path may have any number in it, as in a user's name.
        let is_unnamed = matches!(meaning, None | Some(Meaning::Unclear(_)))
            || job.request.only_latest
                && matches!(meaning, Some(Meaning::Other(_) | Meaning::Shared(_)));
        if is_unnamed
            && job.request.command.is_none()
            && let Some(outline) = found.outline.as_ref().filter(|outline| outline.is_whole)
        {
            unnamed.push(Unnamed { path: found.path.clone(), siblings: outline.siblings.clone() });
        }
        match job.recognised.problem(&found.path).map(Meaning::Known).or(meaning) {
            Some(Meaning::Other(other)) => kept.push(Assigned {
                found,
                meaning: Meaning::Other(fullest(other, &others)),
                warning: None,
            }),
            Some(meaning @ Meaning::Known(_)) => {
                kept.push(Assigned { found, meaning, warning: None })
            }
            _ if found.is_in_other_language() && found.folder.is_some() => {
                passed_over.add_other(&found.path)
            }
            Some(Meaning::Shared(choices)) => passed_over.shared.push((found.name(job), choices)),
            unclear => {
                if let (Some(Meaning::Unclear(guesses)), []) = (unclear, &passed_over.unclear[..]) {
                    passed_over.guesses = guesses;
                }
                passed_over.unclear.push(found.name(job));
            }
        }
    }
    kept
}

/// As much of the real path as was typed, which has no `..` in it, and the folders above that.
fn with_folders_above(path: &Path) -> (PathBuf, PathBuf) {
    let folder = path.with_file_name(".").canonicalize().unwrap_or_default();
    let real = folder.join(path.file_name().unwrap_or_default());
    let typed =
        path.components().rev().take_while(|part| matches!(part, Component::Normal(_))).count();
    let parts: Vec<_> = real.components().collect();
    let (above, own) = parts.split_at(parts.len().saturating_sub(typed));
    (own.iter().collect(), above[above.len().saturating_sub(FOLDERS_ABOVE)..].iter().collect())
}

/// `퇴사.py` is for the problem that somebody else has saved as `14501. 퇴사`.
fn by_title(path: &Path, others: &[Other]) -> Option<Meaning> {
    let names = [path.file_stem(), path.parent().and_then(Path::file_name)];
    let names: Vec<_> =
        names.iter().flatten().map(|name| compact(&name.to_string_lossy())).collect();
    others
        .iter()
        .find(|other| other.title.as_ref().is_some_and(|title| names.contains(&compact(title))))
        .cloned()
        .map(Meaning::Other)
}

/// `other` with what the `others` add to it, so that `14501.py` and `BOJ_14501.java` share a column.
fn fullest(other: Other, others: &[Other]) -> Other {
    let alike = || others.iter().filter(|it| it.number.is_some() && it.number == other.number);
    let mut sites = alike().filter_map(|it| it.site);
    let site = other.site.or(sites.next().filter(|first| sites.all(|site| site == *first)));
    let title = alike()
        .filter(|it| it.site.is_none_or(|own| Some(own) == site))
        .find_map(|it| it.title.clone());
    Other { site, title: title.or(other.title), ..other }
}

pub fn subject(meaning: &Meaning, job: &Job) -> Subject {
    match meaning {
        &Meaning::Known(choice) => job.problems.subject(choice),
        Meaning::Other(Other { site, number, title }) => {
            let (number, title) = (
                number.map(|number| number.to_string()),
                escaped_name(title.as_deref().unwrap_or_default()),
            );
            let origin = site
                .map(String::from)
                .into_iter()
                .chain(number.clone())
                .collect::<Vec<_>>()
                .join(" ");
            Subject {
                id: number.unwrap_or(title.clone()),
                title: Text::each(|_| title.clone()),
                origin,
                ..Subject::default()
            }
        }
        Meaning::Shared(choices) => {
            let number = choices.first().and_then(|&choice| job.problems.number(choice));
            subject(&Meaning::Other(Other { number, ..Other::default() }), job)
        }
        Meaning::Unclear(_) => Subject::default(),
    }
}

fn names_another(other: &Subject, named: &Subject) -> Warning {
    let (other, named) = (other.label(), named.label());
    let message = text!(
        "its path names {other}, but it was judged as {named}. Leave out the problem to go by the path.",
        "경로에는 {other} 문제라고 되어 있지만 {named} 문제로 채점했습니다. 경로대로 채점하려면 문제 이름을 빼세요."; other, named
    );
    Warning { id: WarningId::NamesAnotherProblem, message }
}
