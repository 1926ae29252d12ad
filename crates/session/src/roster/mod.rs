//! The solutions to judge: which problem each is for, and whose it is.

mod assign;
mod job;
mod passed_over;
mod recognised;
mod vet;
mod walk;

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use assign::Assigned;
pub use job::Job;
use judge::Warning;
use languages::Submission;
use passed_over::PassedOver;
use render::escaped_name;
use render::report::{Code, Obstacle, Unsupported};
pub use vet::vet;
use walk::Walk;
pub use walk::is_passed_over;

use crate::event::Round;
use crate::naming;
use crate::naming::Meaning;
use crate::problem::Choice;
use crate::request::Request;

/// What an IDE or a build tool leaves in a project's folder.
const PROJECT_MARKS: [&str; 7] =
    [".classpath", ".idea", ".project", ".venv", "build.gradle", "pom.xml", "src"];

#[derive(Clone, Default)]
pub struct Roster {
    pub solutions: Vec<Solution>,
    pub unsupported: Vec<Unsupported>,
    /// The whole solutions whose paths and comments name no problem. Those that have been recognised
    /// are among `solutions` too.
    unnamed: Vec<Unnamed>,
    pub passed_over: PassedOver,
    pub has_folder: bool,
    /// Set if only one file may be a solution, whatever became of it.
    pub lone_source: Option<PathBuf>,
    /// The files of the folder problems.
    pub problem_files: Vec<PathBuf>,
}

#[derive(Clone)]
struct Unnamed {
    path: PathBuf,
    siblings: Vec<PathBuf>,
}

#[derive(Clone)]
pub struct Solution {
    /// `None` for a command that names no source.
    pub path: Option<PathBuf>,
    /// See [`Entry::name`](render::report::Entry::name).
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
        let has_folder =
            !job.request.only_latest && job.sources.iter().any(|source| source.is_dir());
        let lone_source =
            files.first().filter(|_| files.len() == 1).map(|found| found.path.clone());
        let mut roster = Self { passed_over, has_folder, lone_source, ..Self::default() };
        if let (Some(line), Some(problem), []) =
            (&job.request.command, job.problem, &job.sources[..])
        {
            let (name, member, siblings) = (escaped_name(line), String::new(), Vec::new());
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
            Some(problem) => assign::for_named(&mut roster.passed_over, files, problem, job),
            None => assign::for_their_own(&mut roster, files, job),
        };
        let paths: Vec<_> = files.iter().map(|it| (it.found.inside(job), &it.meaning)).collect();
        let members = naming::members(&paths, &job.problems);
        for (Assigned { found, meaning, warning }, member) in files.into_iter().zip(members) {
            let (name, member) = (found.name(job), escaped_name(&member));
            match meaning {
                Meaning::Known(problem)
                    if job.problem.is_some()
                        || job.request.command.is_some()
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
                    source: found.path.display().to_string(),
                    name,
                    member,
                    problem: assign::subject(&meaning, job),
                }),
            }
        }
        let problems =
            roster.problems().into_iter().filter_map(|choice| job.problems.files(choice).ok()?);
        roster.problem_files = problems.flat_map(|files| files.paths).collect();
        roster
    }

    /// Each that has a solution, once.
    pub fn problems(&self) -> Vec<Choice> {
        let mut problems = Vec::new();
        for Solution { problem, .. } in &self.solutions {
            problems.extend(Some(*problem).filter(|problem| !problems.contains(problem)));
        }
        problems
    }

    pub fn round<'a>(&'a self, job: &'a Job, number: usize) -> Round<'a> {
        Round {
            number,
            sources: job.sources_for_people(),
            files_read: self.files_read(job).chain(job.sources.iter().map(AsRef::as_ref)).collect(),
            lone_source: self.lone_source.as_deref(),
            has_folder: self.has_folder,
            is_problem_implied: job.is_problem_implied(),
        }
    }

    pub fn is_group(&self) -> bool {
        self.has_folder || self.solutions.len() > 1
    }

    /// The solutions, their siblings, the problems' own files, the user's inputs and a proposed fix.
    pub fn files_read<'a>(&'a self, job: &'a Job) -> impl Iterator<Item = &'a Path> {
        let solutions = self.solutions.iter().filter_map(|solution| solution.path.as_deref());
        let siblings = self.solutions.iter().flat_map(|solution| &solution.siblings);
        let unnamed = self.unnamed.iter().flat_map(|it| it.siblings.iter().chain([&it.path]));
        solutions.chain(
            siblings
                .chain(unnamed)
                .chain(self.lone_source.iter().filter(|_| job.request.only_latest))
                .chain(&self.problem_files)
                .chain(&job.request.inputs)
                .chain(&job.request.fixed)
                .map(PathBuf::as_path),
        )
    }
}

/// Whether `folder` looks like a study group's, and not like one person's project.
pub fn is_group_folder(folder: &Path, request: &Request) -> bool {
    let request = Request { names: vec![folder.into()], only_latest: false, ..request.clone() };
    let Ok(job) = Job::of(&request) else { return false };
    let roster = Roster::of(&job);
    let members: HashSet<_> =
        roster.solutions.iter().map(|it| &it.member).filter(|it| !it.is_empty()).collect();
    let is_project = PROJECT_MARKS.iter().any(|mark| folder.join(mark).exists());
    members.len() > 1 || !is_project && roster.unnamed.len() > 1
}

/// `None` for a file that is not text.
pub fn read_code(path: &Path) -> Option<Code> {
    // Opening a pipe would wait for its writer.
    let text = path.is_file().then(|| languages::read_source(path).ok())??;
    let (lexicon, keywords) = languages::spelling(path, &text);
    Some(Code { text: text.into(), lexicon, keywords })
}
