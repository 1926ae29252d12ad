//! The files that the command line names, with those under its folders.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use kit::text;
use languages::Outline;
use render::escaped_name;
use render::report::Obstacle;
use walkdir::{DirEntry, WalkDir};

use super::Job;
use super::passed_over::{PassedOver, ending};

/// Source files that an IDE adds to a project.
const BOILERPLATE: [&str; 5] =
    ["__init__.py", "module-info.java", "package-info.java", "pch.cpp", "stdafx.cpp"];
/// Folders that tools fill with code that nobody wrote: by name, and by a file inside.
const TOOL_FOLDERS: [&str; 4] = ["__MACOSX", "__pycache__", "CMakeFiles", "node_modules"];
const TOOL_MARKS: [&str; 2] = ["CACHEDIR.TAG", "pyvenv.cfg"];

/// The extensions of languages that the judges take, and gridjudge does not run.
const OTHER_LANGUAGES: [&str; 10] =
    ["cs", "d", "dart", "go", "hs", "php", "rb", "scala", "swift", "ts"];

#[derive(Default)]
pub struct Walk {
    pub files: Vec<Found>,
    pub passed_over: PassedOver,
}

pub struct Found {
    pub path: PathBuf,
    /// The folder that it was found in; `None` for a file that was named itself.
    pub folder: Option<PathBuf>,
    /// Set for a folder that cannot be read, since it may hide solutions.
    pub obstacle: Option<Obstacle>,
    pub outline: Option<Outline>,
}

impl Found {
    /// Its path inside the folder, if only one was named.
    pub fn inside(&self, job: &Job) -> &Path {
        let folder = self.folder.as_ref().filter(|_| job.sources.len() == 1);
        let inside = folder.and_then(|folder| self.path.strip_prefix(folder).ok());
        inside.filter(|inside| *inside != Path::new("")).unwrap_or(&self.path)
    }

    pub fn name(&self, job: &Job) -> String {
        escaped_name(&self.inside(job).display().to_string())
    }

    pub fn is_in_other_language(&self) -> bool {
        OTHER_LANGUAGES.contains(&&*ending(&self.path))
    }

    fn is_part(&self) -> bool {
        self.outline.as_ref().is_some_and(|outline| !outline.is_whole)
    }
}

impl Walk {
    pub fn of(job: &Job) -> Self {
        let mut walk = Self::default();
        for source in &job.sources {
            if source.is_dir() {
                walk.enter(source, job);
            } else if is_beside_the_point(source, job) {
                walk.passed_over.add_other(source);
            } else {
                walk.add(source, None, None);
            }
        }
        let mut seen = HashSet::new();
        walk.files.retain(|found| seen.insert(found.path.clone()));
        if job.request.command.is_none() {
            walk.drop_parts(job.is_list());
        }
        if job.request.only_latest {
            let rank = |found: &Found| {
                let saved = found.path.metadata().and_then(|about| about.modified()).ok();
                (found.outline.as_ref().map(|outline| outline.is_whole), saved)
            };
            walk.files = Vec::from_iter(walk.files.into_iter().max_by_key(rank));
        }
        walk
    }

    /// A file that another solution is built with is no solution itself, nor is a class left over.
    fn drop_parts(&mut self, is_listed: bool) {
        let wholes =
            self.files.iter().filter_map(|found| found.outline.as_ref().filter(|it| it.is_whole));
        let needed: HashSet<_> = wholes.flat_map(|outline| outline.siblings.clone()).collect();
        self.files.retain(|found| {
            let is_needed = found.is_part() && needed.contains(&found.path);
            let is_helper = found.outline.as_ref().is_some_and(|outline| outline.is_helper_class);
            let is_left_over =
                found.is_part() && !is_needed && is_helper && (found.folder.is_some() || is_listed);
            if is_left_over {
                self.passed_over.add_other(&found.path);
            }
            !is_needed && !is_left_over
        });
    }

    fn add(&mut self, path: &Path, folder: Option<&Path>, obstacle: Option<Obstacle>) {
        let (outline, folder) = (Outline::of(path), folder.map(Into::into));
        self.files.push(Found { path: path.into(), folder, obstacle, outline });
    }

    fn enter(&mut self, folder: &Path, job: &Job) {
        let mut entries = WalkDir::new(folder).sort_by_file_name().into_iter();
        while let Some(entry) = entries.next() {
            let entry = match entry {
                Ok(entry) => entry,
                Err(error) => {
                    self.add(
                        error.path().unwrap_or(folder),
                        Some(folder),
                        Some(unreadable(&error)),
                    );
                    continue;
                }
            };
            let path = entry.path();
            if entry.depth() == 0 {
                continue;
            } else if entry.file_type().is_dir() {
                let holds_problems =
                    job.problems.folder.as_ref().is_some_and(|it| is_same(it, path));
                if is_passed_over(&entry) || holds_problems {
                    entries.skip_current_dir();
                    self.passed_over.closed += 1;
                }
            } else if path.is_dir() {
                // A link, which could lead round in a circle or to the whole disk.
                self.passed_over.closed += 1;
            } else if is_solution(&entry, job) && !is_the_problems(path, job) {
                self.add(path, Some(folder), None);
            } else if !is_ours(path, job) {
                self.passed_over.add_other(path);
            }
        }
    }
}

/// Whether a file that was named is no solution, as some in a list of changed files are not.
fn is_beside_the_point(path: &Path, job: &Job) -> bool {
    let is_readme = path.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case("README"));
    let may_be_code = languages::is_source(path)
        || OTHER_LANGUAGES.contains(&&*ending(path))
        || Outline::of(path).is_some();
    let is_listed = job.is_list() || (job.problem.is_none() && is_readme);
    job.request.command.is_none() && is_listed && path.is_file() && (is_readme || !may_be_code)
}

/// Whether it is a folder that is not looked into: a hidden one, or a tool's.
pub fn is_passed_over(entry: &DirEntry) -> bool {
    entry.file_type().is_dir() && (is_hidden(entry) || is_a_tools(entry))
}

fn is_hidden(entry: &DirEntry) -> bool {
    entry.file_name().as_encoded_bytes().starts_with(b".")
}

fn is_a_tools(folder: &DirEntry) -> bool {
    TOOL_FOLDERS.iter().any(|name| folder.file_name() == *name)
        || TOOL_MARKS.iter().any(|mark| folder.path().join(mark).is_file())
}

fn is_solution(entry: &DirEntry, job: &Job) -> bool {
    let path = entry.path();
    // A compiler quotes what it cannot read, so a link must not bring just any file into a report.
    let leads_to_source = || path.canonicalize().is_ok_and(|real| languages::is_source(&real));
    // With no extension, its text must show what it is. A README may quote a solution.
    let reads_as_source = || {
        entry.file_type().is_file()
            && !entry.file_name().eq_ignore_ascii_case("README")
            && Outline::of(path).is_some()
    };
    // In a week's table, such a file must not look like one that was never handed in.
    let is_unsupported = job.problem.is_none() && OTHER_LANGUAGES.contains(&&*ending(path));
    !is_hidden(entry)
        && (languages::is_source(path) || is_unsupported || reads_as_source())
        && BOILERPLATE.iter().all(|name| entry.file_name() != *name)
        && (entry.file_type().is_file() || (path.is_file() && leads_to_source()))
}

fn is_same(one: &Path, other: &Path) -> bool {
    one.canonicalize().is_ok_and(|one| other.canonicalize().is_ok_and(|other| one == other))
}

fn is_among(path: &Path, others: &[PathBuf]) -> bool {
    others.iter().any(|other| other.file_name() == path.file_name() && is_same(other, path))
}

/// A generator may lie among the solutions.
fn is_the_problems(path: &Path, job: &Job) -> bool {
    job.problems.own.as_ref().is_some_and(|own| is_among(path, &own.paths))
}

/// Whether this command writes it. Counting those would make a second run differ from the first.
fn is_ours(path: &Path, Job { request, .. }: &Job) -> bool {
    let is_test = path.extension().is_some_and(|ending| ending == "in" || ending == "out");
    (is_test && path.parent().is_some_and(|folder| is_same(folder, &request.save_dir)))
        || is_among(path, &request.reports)
}

fn unreadable(error: &walkdir::Error) -> Obstacle {
    let cause = error.io_error().map(ToString::to_string).unwrap_or_default();
    Obstacle {
        message: text!("cannot read the folder: {cause}", "폴더를 읽을 수 없습니다: {cause}"),
        advice: text!("check its permissions", "폴더의 권한을 확인하세요"),
    }
}
