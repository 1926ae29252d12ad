//! The solutions to judge: which problem each is for, and whose it is.

use std::path::{Path, PathBuf};

use gridjudge::internal::judge::Warning;
use gridjudge::internal::native::{self, Submission};
use gridjudge::internal::render::report::{Obstacle, Subject, Unsupported};
use gridjudge::internal::render::{legible, pasteable};
use gridjudge::internal::{Site, Text, text};

use super::args::Job;
use super::passed_over::PassedOver;
use super::walk::{Found, Walk};
use crate::failure::Failure;
use crate::naming::{self, Finding, Naming, Other, compact};
use crate::problem_name::OTHER_PROBLEMS;
use crate::problems::Choice;

/// How many folders above what was typed may name the problem, for those who work inside its folder.
const FOLDERS_ABOVE: usize = 2;

#[derive(Default)]
pub struct Roster {
    pub solutions: Vec<Solution>,
    pub unsupported: Vec<Unsupported>,
    pub passed_over: PassedOver,
    pub has_folder: bool,
    /// The files of the folder problems.
    pub problem_files: Vec<PathBuf>,
    /// What the first file that is unclear could be a solution of.
    guesses: Vec<Choice>,
}

pub struct Solution {
    /// `None` for a command that names no source.
    pub path: Option<PathBuf>,
    /// See [`Entry::name`](gridjudge::internal::render::report::Entry::name).
    pub name: String,
    pub member: String,
    pub problem: Choice,
    /// Set for a folder that cannot be read, since it may hide solutions.
    pub obstacle: Option<Obstacle>,
    /// The files beside it that it may be built with.
    pub siblings: Vec<PathBuf>,
    /// Set for a file that was named along with a problem that it does not seem to be for.
    pub warning: Option<Warning>,
}

impl Solution {
    pub fn submission<'a>(&'a self, command: Option<&'a str>) -> Submission<'a> {
        match (command, self.path.as_deref()) {
            (None, Some(path)) => Submission::Source(path),
            (line, source) => Submission::Command { line: line.unwrap_or_default(), source },
        }
    }
}

impl Roster {
    pub fn of(job: &Job) -> Self {
        let Walk { files, passed_over } = Walk::of(job);
        let has_folder = job.sources.iter().any(|source| source.is_dir());
        let mut roster = Self { passed_over, has_folder, ..Self::default() };
        if let (Some(line), Some(problem), []) = (&job.args.cmd, job.problem, &job.sources[..]) {
            let (name, member, siblings) = (legible(line), String::new(), Vec::new());
            roster.solutions.push(Solution {
                path: None,
                name,
                member,
                problem,
                obstacle: None,
                siblings,
                warning: None,
            });
        }
        let files = match job.problem {
            Some(problem) => roster.for_named(files, problem, job),
            None => roster.for_their_own(files, job),
        };
        let paths: Vec<_> =
            files.iter().map(|(found, finding, _)| (inside(found, job), finding)).collect();
        let members = naming::members(&paths, &job.problems);
        for ((found, finding, warning), member) in files.into_iter().zip(members) {
            let (name, member) = (name(&found, job), legible(&member));
            match finding {
                Finding::Known(problem)
                    if job.problem.is_some()
                        || job.args.cmd.is_some()
                        || !found.is_in_other_language() =>
                {
                    let siblings =
                        found.outline.map(|outline| outline.siblings).unwrap_or_default();
                    let (path, obstacle) = (Some(found.path), found.obstacle);
                    roster.solutions.push(Solution {
                        path,
                        name,
                        member,
                        problem,
                        obstacle,
                        siblings,
                        warning,
                    });
                }
                _ => roster.unsupported.push(Unsupported {
                    name,
                    member,
                    problem: subject(&finding, job),
                }),
            }
        }
        let problems =
            roster.problems().into_iter().filter_map(|choice| job.problems.files(choice).ok()?);
        roster.problem_files = problems.flat_map(|files| files.paths).collect();
        roster
    }

    /// Those of `files` that are not clearly for another problem. One that was named itself is
    /// judged all the same, with a warning.
    fn for_named(
        &mut self,
        files: Vec<Found>,
        problem: Choice,
        job: &Job,
    ) -> Vec<(Found, Finding, Option<Warning>)> {
        let number = job.problems.number_on_acmicpc(problem);
        // Nothing is known of what a course's own problem may be called.
        let can_tell = problem != Choice::Own || number.is_some();
        let is_named = |finding: &Finding| match finding {
            &Finding::Known(choice) => job.problems.are_same(choice, problem),
            Finding::Other(other) => {
                other.number.is_some()
                    && other.number == number
                    && other.site.is_none_or(|site| site == Site::ACMICPC.name)
            }
            Finding::Unclear(_) => false,
        };
        // What was typed outweighs the name of the folder that was typed.
        let namings = files.iter().map(|found| {
            let inside =
                found.folder.as_ref().and_then(|folder| found.path.strip_prefix(folder).ok());
            naming::name(inside.unwrap_or(&found.path), "", &job.problems).filter(|_| can_tell)
        });
        let namings: Vec<_> = namings.collect();
        // Where files are named after their problems, any number is a problem's and not a student's.
        let are_named = namings.iter().flatten().any(|naming| is_named(&naming.finding));
        let mut kept = Vec::new();
        for (found, naming) in files.into_iter().zip(namings) {
            let other = naming.filter(|Naming { finding, is_clear }| {
                !is_named(finding)
                    && !matches!(finding, Finding::Unclear(_))
                    && (*is_clear || (are_named && found.folder.is_some()))
            });
            if other.is_some() && found.folder.is_some() {
                self.passed_over.of_other_problems.push(name(&found, job));
            } else {
                let warning = other.map(|other| {
                    names_another(&subject(&other.finding, job), &job.problems.subject(problem))
                });
                kept.push((found, Finding::Known(problem), warning));
            }
        }
        kept
    }

    /// Those of `files` that name their problem.
    fn for_their_own(
        &mut self,
        files: Vec<Found>,
        job: &Job,
    ) -> Vec<(Found, Finding, Option<Warning>)> {
        let finding = |found: &Found| {
            let opening = found.outline.as_ref().map_or("", |outline| &outline.opening);
            Some(naming::name(&with_folders_above(&found.path), opening, &job.problems)?.finding)
        };
        let findings: Vec<_> = files.iter().map(finding).collect();
        let others: Vec<_> = findings
            .iter()
            .flatten()
            .filter_map(
                |it| if let Finding::Other(other) = it { Some(other.clone()) } else { None },
            )
            .collect();
        let mut kept = Vec::new();
        for (found, finding) in files.into_iter().zip(findings) {
            match finding.or_else(|| by_title(&found.path, &others)) {
                Some(Finding::Other(other)) => {
                    kept.push((found, Finding::Other(fullest(other, &others)), None))
                }
                Some(known @ Finding::Known(_)) => kept.push((found, known, None)),
                _ if found.is_in_other_language() && found.folder.is_some() => {
                    self.passed_over.add_other(&found.path)
                }
                unclear => {
                    if let (Some(Finding::Unclear(guesses)), []) =
                        (unclear, &self.passed_over.unclear[..])
                    {
                        self.guesses = guesses;
                    }
                    self.passed_over.unclear.push(name(&found, job));
                }
            }
        }
        kept
    }

    /// Each that has a solution, once.
    pub fn problems(&self) -> Vec<Choice> {
        let mut problems = Vec::new();
        for Solution { problem, .. } in &self.solutions {
            problems.extend(Some(*problem).filter(|problem| !problems.contains(problem)));
        }
        problems
    }

    pub fn is_group(&self) -> bool {
        self.has_folder || self.solutions.len() > 1
    }

    /// Fails if there is nothing to judge, or no telling what.
    pub fn vet(&self, job: &Job) -> Result<(), Failure> {
        if self.has_folder && job.args.cmd.is_some() {
            return Err(Failure::new(text!(
                "--cmd cannot tell which files of a folder it is for",
                "폴더 안의 어느 파일을 --cmd로 실행할지 알 수 없습니다"
            ))
            .hint(text!(
                "name the files, or leave out --cmd",
                "파일을 직접 적거나 --cmd를 빼세요"
            )));
        }
        if job.problem.is_none() {
            let missing = job.sources.iter().find(|source| !source.exists());
            missing.map(|source| Submission::Source(source).vet()).transpose()?;
        }
        // A list of changed files may well hold nothing to judge, and its report says so.
        match (&self.solutions[..], &self.unsupported[..], &self.passed_over.unclear[..]) {
            ([_, ..], ..) => Ok(()),
            ([], [only], _) if !self.has_folder && !job.is_list() => Err(not_supported(only)),
            ([], [_, ..], _) => Ok(()),
            ([], [], [first, ..]) => Err(self.unclear(first, job)),
            ([], [], []) if !self.has_folder && job.problem.is_none() => Ok(()),
            ([], [], []) => Err(self.nothing_there(job)),
        }
    }

    fn unclear(&self, name: &str, job: &Job) -> Failure {
        let guesses: Vec<_> =
            self.guesses.iter().map(|&guess| job.problems.subject(guess)).collect();
        let mut message = text!(
            "cannot tell which problem {name} solves",
            "어느 문제의 풀이인지 알 수 없습니다: {name}"
        );
        if !guesses.is_empty() {
            let labels = Text::each(|lang| {
                guesses
                    .iter()
                    .map(|it| it.label().get(lang).to_owned())
                    .collect::<Vec<_>>()
                    .join(", ")
            });
            message = text!("{message}. It could be {labels}, or another", "{message}. 후보: {labels}"; message, labels);
        }
        let sources: Vec<_> = job.sources.iter().take(1).map(pasteable).collect();
        let sources = sources.concat();
        Failure::new(message).hint(text!(
            "name the problem first, as in `gridjudge check PROBLEM {sources}`, or put its number in the file's name. `gridjudge list` shows the problems",
            "`gridjudge check 문제 {sources}`처럼 문제를 먼저 적거나, 파일 이름에 문제 번호를 넣으세요. 문제 목록은 `gridjudge list`에 나옵니다"
        ))
    }

    fn nothing_there(&self, job: &Job) -> Failure {
        let (folders, endings) = (job.sources_for_people(), native::source_endings());
        let message =
            text!("there is no solution under {folders}.", "폴더에 풀이가 없습니다: {folders}.");
        let message =
            self.passed_over.sentences().iter().fold(message, |message, more| message.then(more));
        Failure::new(message).hint(text!(
            "check the path; a solution's name ends in one of {endings}",
            "경로를 확인하세요. 풀이로 보는 확장자는 {endings}입니다"
        ))
    }

    /// The solutions, their siblings, the problems' own files and the user's inputs.
    pub fn files_read<'a>(&'a self, job: &'a Job) -> impl Iterator<Item = &'a Path> {
        let solutions = self.solutions.iter().filter_map(|solution| solution.path.as_deref());
        let siblings = self.solutions.iter().flat_map(|solution| &solution.siblings);
        solutions
            .chain(siblings.chain(&self.problem_files).chain(&job.args.input).map(PathBuf::as_path))
    }
}

/// Its path inside the folder, if only one was named.
fn inside<'a>(found: &'a Found, job: &Job) -> &'a Path {
    let folder = found.folder.as_ref().filter(|_| job.sources.len() == 1);
    let inside = folder.and_then(|folder| found.path.strip_prefix(folder).ok());
    inside.filter(|inside| *inside != Path::new("")).unwrap_or(&found.path)
}

fn name(found: &Found, job: &Job) -> String {
    legible(&inside(found, job).display().to_string())
}

fn with_folders_above(path: &Path) -> PathBuf {
    let folder = path.with_file_name(".").canonicalize().unwrap_or_default();
    let real = folder.join(path.file_name().unwrap_or_default());
    let above = real.ancestors().nth(path.components().count() + FOLDERS_ABOVE);
    above.and_then(|above| real.strip_prefix(above).ok()).unwrap_or(&real).into()
}

/// `퇴사.py` is for the problem that somebody else has saved as `14501. 퇴사`.
fn by_title(path: &Path, others: &[Other]) -> Option<Finding> {
    let names = [path.file_stem(), path.parent().and_then(Path::file_name)];
    let names: Vec<_> =
        names.iter().flatten().map(|name| compact(&name.to_string_lossy())).collect();
    others
        .iter()
        .find(|other| other.title.as_ref().is_some_and(|title| names.contains(&compact(title))))
        .cloned()
        .map(Finding::Other)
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

fn subject(finding: &Finding, job: &Job) -> Subject {
    match finding {
        &Finding::Known(choice) => job.problems.subject(choice),
        Finding::Other(Other { site, number, title }) => {
            let (number, title) = (
                number.map(|number| number.to_string()),
                legible(title.as_deref().unwrap_or_default()),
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
        Finding::Unclear(_) => Subject::default(),
    }
}

fn names_another(other: &Subject, named: &Subject) -> Warning {
    let (other, named) = (other.label(), named.label());
    let message = text!(
        "its path names {other}, but it was judged as {named}. Leave out the problem to go by the path.",
        "경로에는 {other} 문제라고 되어 있지만 {named} 문제로 채점했습니다. 경로대로 채점하려면 문제 이름을 빼세요."; other, named
    );
    Warning { id: "names_another_problem", message }
}

fn not_supported(Unsupported { name, problem, .. }: &Unsupported) -> Failure {
    let label = problem.label();
    if problem.arguments.is_empty() {
        let message = text!(
            "{name} seems to be for {label}, which is not supported",
            "지원하지 않는 문제({label})의 풀이로 보입니다: {name}"; label
        );
        let hint = text!(
            "if it is for a built-in problem, name that first; `gridjudge list` shows them.",
            "내장 문제의 풀이라면 파일 앞에 문제를 적으세요. 목록은 `gridjudge list`에 나옵니다."
        );
        return Failure::new(message).hint(hint.then(&OTHER_PROBLEMS));
    }
    Failure::new(text!(
        "the language of {name} is not supported",
        "지원하지 않는 언어입니다: {name}"
    ))
    .hint(text!(
        "say how to run it, as in --cmd \"ruby {{}}\"",
        "--cmd \"ruby {{}}\"처럼 실행 방법을 알려 주세요"
    ))
}
