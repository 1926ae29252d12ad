//! Which solutions the command line names, with those under its folders.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use gridjudge::internal::native::{self, Outline, Submission};
use gridjudge::internal::render::report::Obstacle;
use gridjudge::internal::render::{clipped, legible};
use gridjudge::internal::{Text, text};
use walkdir::{DirEntry, WalkDir};

use super::args::Args;
use crate::failure::Failure;

/// Source files that an IDE adds to a project.
const BOILERPLATE: [&str; 5] =
    ["__init__.py", "module-info.java", "package-info.java", "pch.cpp", "stdafx.cpp"];
/// Folders that tools fill with code that nobody wrote: by name, and by a file inside.
const TOOL_FOLDERS: [&str; 4] = ["__MACOSX", "__pycache__", "CMakeFiles", "node_modules"];
const TOOL_MARKS: [&str; 2] = ["CACHEDIR.TAG", "pyvenv.cfg"];

#[derive(Default)]
pub struct Roster {
    pub members: Vec<Member>,
    pub has_folder: bool,
    /// How many files that are not solutions have each extension.
    others: BTreeMap<String, usize>,
    /// How many folders were not entered.
    closed: usize,
}

#[derive(Default)]
pub struct Member {
    /// `None` for a command that names no source.
    pub path: Option<PathBuf>,
    /// See [`Entry::name`](gridjudge::internal::render::report::Entry::name).
    pub name: String,
    /// Set for a folder that cannot be read, since it may hide solutions.
    pub obstacle: Option<Obstacle>,
    /// The files beside it that it may be built with.
    pub siblings: Vec<PathBuf>,
    /// It could not be run by itself.
    is_part: bool,
    /// It was found in a folder, and is a class such as `Point`.
    is_helper_class: bool,
}

impl Member {
    pub fn submission<'a>(&'a self, command: Option<&'a str>) -> Submission<'a> {
        match (command, self.path.as_deref()) {
            (None, Some(path)) => Submission::Source(path),
            (line, source) => Submission::Command { line: line.unwrap_or_default(), source },
        }
    }
}

impl Roster {
    pub fn of(args: &Args) -> Self {
        let mut roster = Self::default();
        if let (Some(line), []) = (&args.cmd, &args.sources[..]) {
            roster.members.push(Member { name: legible(line), ..Member::default() });
        }
        for source in &args.sources {
            if source.is_dir() {
                roster.has_folder = true;
                roster.walk(source, args);
            } else {
                roster.add(source, Path::new(""), None).is_helper_class = false;
            }
        }
        let mut seen = HashSet::new();
        roster.members.retain(|member| seen.insert(member.path.clone()));
        if args.cmd.is_none() {
            roster.drop_parts();
        }
        roster
    }

    /// A file that another solution is built with is no solution itself, nor is a class left over.
    fn drop_parts(&mut self) {
        let wholes = self.members.iter().filter(|member| !member.is_part);
        let needed: HashSet<_> = wholes.flat_map(|member| member.siblings.clone()).collect();
        self.members.retain(|member| {
            let Some(path) = member.path.as_ref().filter(|_| member.is_part) else { return true };
            if member.is_helper_class && !needed.contains(path) {
                *self.others.entry(ending(path)).or_default() += 1;
            }
            !member.is_helper_class && !needed.contains(path)
        });
    }

    /// Fails if there is nothing to judge, or no telling what.
    pub fn vet(&self, args: &Args) -> Result<(), Failure> {
        if self.has_folder && args.cmd.is_some() {
            return Err(Failure::new(text!(
                "--cmd cannot tell which files of a folder it is for",
                "폴더 안의 어느 파일을 --cmd로 실행할지 알 수 없습니다"
            ))
            .hint(text!(
                "name the files, or leave out --cmd",
                "파일을 직접 적거나 --cmd를 빼세요"
            )));
        }
        if !self.members.is_empty() {
            return Ok(());
        }
        let (folders, endings) = (args.sources_for_people(), native::source_endings());
        let rest = self.passed_over().unwrap_or_default();
        let message = text!(
            "there is no solution under {folders}. {rest}",
            "폴더에 풀이가 없습니다: {folders}. {rest}"; rest
        );
        Err(Failure::new(Text::each(|lang| message.get(lang).trim_end().into())).hint(text!(
            "check the path; a solution's name ends in one of {endings}",
            "경로를 확인하세요. 풀이로 보는 확장자는 {endings}입니다"
        )))
    }

    /// The solutions, their siblings and the user's inputs.
    pub fn files_read<'a>(&'a self, args: &'a Args) -> impl Iterator<Item = &'a Path> {
        let solutions = self.members.iter().filter_map(|member| member.path.as_deref());
        let siblings = self.members.iter().flat_map(|member| &member.siblings);
        solutions.chain(siblings.chain(&args.input).map(PathBuf::as_path))
    }

    fn add(&mut self, path: &Path, shared: &Path, obstacle: Option<Obstacle>) -> &mut Member {
        let inside = path.strip_prefix(shared).ok().filter(|inside| *inside != Path::new(""));
        let name = legible(&inside.unwrap_or(path).display().to_string());
        let outline = Outline::of(path);
        let is_part = outline.as_ref().is_some_and(|outline| !outline.is_whole);
        let is_helper_class = outline.as_ref().is_some_and(|outline| outline.is_helper_class);
        let siblings = outline.map(|outline| outline.siblings).unwrap_or_default();
        let path = Some(path.into());
        self.members.push_mut(Member { path, name, obstacle, siblings, is_part, is_helper_class })
    }

    fn walk(&mut self, folder: &Path, args: &Args) {
        let shared = if args.sources.len() == 1 { folder } else { Path::new("") };
        let mut entries = WalkDir::new(folder).sort_by_file_name().into_iter();
        while let Some(entry) = entries.next() {
            let entry = match entry {
                Ok(entry) => entry,
                Err(error) => {
                    self.add(error.path().unwrap_or(folder), shared, Some(unreadable(&error)));
                    continue;
                }
            };
            let path = entry.path();
            if entry.depth() == 0 {
                continue;
            } else if entry.file_type().is_dir() {
                if is_hidden(&entry) || is_a_tools(&entry) {
                    entries.skip_current_dir();
                    self.closed += 1;
                }
            } else if path.is_dir() {
                // A link, which could lead round in a circle or to the whole disk.
                self.closed += 1;
            } else if is_solution(&entry) {
                self.add(path, shared, None);
            } else if !is_ours(path, args) {
                *self.others.entry(ending(path)).or_default() += 1;
            }
        }
    }

    /// A sentence on what was not judged. The extensions show up a language that is not supported.
    pub fn passed_over(&self) -> Option<Text> {
        const MOST_ENDINGS: usize = 8;
        let named = self.others.keys().filter(|ending| !ending.is_empty());
        let mut endings: Vec<_> =
            named.map(|ending| format!(".{}", legible(&clipped(ending, 10)))).collect();
        if endings.len() > MOST_ENDINGS {
            endings.splice(MOST_ENDINGS.., ["...".into()]);
        }
        let kinds =
            if endings.is_empty() { String::new() } else { format!(" ({})", endings.join(" ")) };
        let plural = |count| if count == 1 { "" } else { "s" };
        let (count, closed) = (self.others.values().sum::<usize>(), self.closed);
        let files = Text::owned(
            format!("{count} other file{}{kinds}", plural(count)),
            format!("풀이가 아닌 파일 {count}개{}", kinds.trim_start()),
        );
        let folders = Text::owned(
            format!("{closed} hidden, generated or linked folder{}", plural(closed)),
            format!("숨김·자동 생성·링크 폴더 {closed}개"),
        );
        let what = match (count, closed) {
            (0, 0) => return None,
            (_, 0) => files,
            (0, _) => folders,
            _ => text!("{files} and {folders}", "{files}, {folders}"; files, folders),
        };
        Some(text!("Passed over {what}.", "건너뜀: {what}"; what))
    }
}

fn ending(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn is_hidden(entry: &DirEntry) -> bool {
    entry.file_name().as_encoded_bytes().starts_with(b".")
}

fn is_a_tools(folder: &DirEntry) -> bool {
    TOOL_FOLDERS.iter().any(|name| folder.file_name() == *name)
        || TOOL_MARKS.iter().any(|mark| folder.path().join(mark).is_file())
}

fn is_solution(entry: &DirEntry) -> bool {
    let path = entry.path();
    // A compiler quotes what it cannot read, so a link must not bring just any file into a report.
    let leads_to_source = || path.canonicalize().is_ok_and(|real| native::is_source(&real));
    // With no extension, its text must show what it is. A README may quote a solution.
    let reads_as_source = || {
        entry.file_type().is_file()
            && !entry.file_name().eq_ignore_ascii_case("README")
            && Outline::of(path).is_some()
    };
    !is_hidden(entry)
        && (native::is_source(path) || reads_as_source())
        && BOILERPLATE.iter().all(|name| entry.file_name() != *name)
        && (entry.file_type().is_file() || (path.is_file() && leads_to_source()))
}

/// Whether this command writes it. Counting those would make a second run differ from the first.
fn is_ours(path: &Path, args: &Args) -> bool {
    let is_same = |one: &Path, other: &Path| {
        one.canonicalize().is_ok_and(|one| other.canonicalize().is_ok_and(|other| one == other))
    };
    let is_test = path.extension().is_some_and(|ending| ending == "in" || ending == "out");
    (is_test && path.parent().is_some_and(|folder| is_same(folder, &args.save_dir)))
        || args.report.iter().any(|own| own.file_name() == path.file_name() && is_same(own, path))
}

fn unreadable(error: &walkdir::Error) -> Obstacle {
    let cause = error.io_error().map(ToString::to_string).unwrap_or_default();
    Obstacle {
        message: text!("cannot read the folder: {cause}", "폴더를 읽을 수 없습니다: {cause}"),
        advice: text!("check its permissions", "폴더의 권한을 확인하세요"),
    }
}
