//! From a source file or a command to a solution that the judge can run.

use std::path::Path;
use std::sync::OnceLock;
use std::thread;

use judge::{CancelToken, Judge, Rebuilder, Report, Result, Solution, Warning, WarningId};
use kit::text;
use sandbox::{Scratch, WarmPool, core_count};

use crate::build::{Build, BuildDir, Program, WarmCompiler};
use crate::language::Language;
use crate::messages::{Reader, restore_path};
use crate::runner::ProcessRunner;
use crate::source::SourceCopy;
use crate::variants::{NoSource, Sanitized, Variants};
use crate::{command, source};

/// The warnings that state a site's rules, and so are no facts where the site is unknown.
const ABOUT_THE_SITE: [WarningId; 4] = [
    WarningId::ClassName,
    WarningId::LanguageVersion,
    WarningId::PackageLine,
    WarningId::SeveralFiles,
];

/// A solution as the user names it.
#[derive(Clone, Copy, Debug)]
pub enum Submission<'a> {
    Source(&'a Path),
    Command { line: &'a str, source: Option<&'a Path> },
}

/// What was made of a solution, or the report of its compile error.
pub type Built<T> = std::result::Result<T, Box<Report>>;

/// What a solution is built for.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// A failure will be explained, so the sanitized build may be needed.
    Judging,
    Running,
    /// The same for part of a fix, which must not come to need a lenient build.
    RunningStrictly,
}

/// What a source was built from, and into.
pub struct BuildArtifacts<'a> {
    pub language: &'static Language,
    pub copy: &'a SourceCopy,
    pub program: &'a Program,
    /// The folder above the build's.
    pub scratch: &'a Path,
}

impl<'a> Submission<'a> {
    pub fn source(self) -> Option<&'a Path> {
        match self {
            Self::Source(path) => Some(path),
            Self::Command { source, .. } => source,
        }
    }

    /// The file as the user named it, or the command if there is no file.
    pub fn name(self) -> String {
        match self {
            Self::Command { line, source: None } => line.into(),
            Self::Source(path) | Self::Command { source: Some(path), .. } => {
                path.display().to_string()
            }
        }
    }

    /// What it has `said`, with the user's file named in place of the copy that was built.
    pub fn restore_path(self, said: &str) -> String {
        match self {
            Self::Source(path) => restore_path(said, path),
            Self::Command { .. } => said.into(),
        }
    }

    /// Fails if its file is not there, or is no source.
    pub fn vet(self) -> Result<()> {
        match self {
            Self::Source(path) => source::read(path).map(drop),
            Self::Command { source: Some(path), .. } => {
                path.metadata().map(drop).map_err(|cause| source::unreadable(path, &cause))
            }
            Self::Command { .. } => Ok(()),
        }
    }

    /// Builds it for `judge`, and hands it to `work`. The warnings are about its source.
    pub fn build<T>(
        self,
        judge: &Judge,
        purpose: Purpose,
        token: &CancelToken,
        work: impl FnOnce(Solution) -> Result<T>,
    ) -> Result<(Built<T>, Vec<Warning>)> {
        let (line, source) = match self {
            Self::Source(path) => {
                return build_code(
                    path,
                    &source::read(path)?,
                    judge,
                    purpose,
                    None,
                    token,
                    |solution, _| work(solution),
                );
            }
            Self::Command { line, source } => (line, source),
        };
        let scratch = Scratch::new()?;
        self.vet()?;
        let program = command::program(line, source, token)?;
        let runner = ProcessRunner::new(&program, scratch.path(), token);
        Ok((Ok(hand_over(&program, runner, &NoSource, judge, work)?), Vec::new()))
    }
}

/// Builds `code`, which stands for the file at `path`.
pub fn build_code<T>(
    path: &Path,
    code: &str,
    judge: &Judge,
    purpose: Purpose,
    compiler: Option<&WarmCompiler>,
    token: &CancelToken,
    work: impl FnOnce(Solution, BuildArtifacts) -> Result<T>,
) -> Result<(Built<T>, Vec<Warning>)> {
    let (folder, problem) = (Scratch::new()?, judge.problem().profile());
    let scratch = folder.path();
    let language = Language::of_source(path, code).ok_or_else(|| Language::unknown(path))?;
    let mut copy = language.adapted(code, problem.site);
    if code.trim().is_empty() {
        let message = text!(
            "the file is empty. Has it been saved?",
            "파일이 비어 있습니다. 저장했는지 확인하세요."
        );
        copy.warn(WarningId::EmptySource, message);
    }
    copy.siblings = language.siblings(path, &copy);

    let is_group = judge.options().is_group;
    // The sanitized build may still be going when the verdict is in, and is then ended alone.
    let spare = token.child();
    let dir = BuildDir::new(scratch.join("sanitized"), language, problem, &spare);
    let sanitized = Sanitized { copy: copy.clone(), dir, program: OnceLock::new() };

    let built = thread::scope(|scope| {
        if purpose == Purpose::Judging {
            scope.spawn(|| judge.prepare());
        }
        // A compiler uses one core, so the second build is all but free if it starts now.
        let on_miss = || {
            if purpose == Purpose::Judging && core_count() > 1 && !is_group {
                scope.spawn(|| sanitized.program());
            }
        };
        let first = BuildDir {
            on_miss: &on_miss,
            compiler,
            is_lenient: purpose != Purpose::RunningStrictly,
            ..BuildDir::new(scratch.join("build"), language, problem, token)
        };
        let built = (language.build)(&first, &mut copy).and_then(|build| match build {
            Build::Built(program) => {
                let runner = ProcessRunner {
                    source: Some((language, code)),
                    ..ProcessRunner::new(&program, scratch, token)
                };
                // In a group the other solutions fill the cores.
                let is_sharing = is_group && purpose == Purpose::Judging;
                let warm_processes = if is_sharing { 1 } else { WarmPool::usual_size() };
                let variants =
                    Variants { program: &program, runner, sanitized: &sanitized, warm_processes };
                let artifacts =
                    BuildArtifacts { language, copy: &copy, program: &program, scratch };
                hand_over(&program, runner, &variants, judge, |solution| work(solution, artifacts))
                    .map(Ok)
            }
            Build::Rejected(said) => {
                let line = Reader::of(Some(language)).line_of_complaint(&said);
                Ok(Err(Box::new(Report::of_compile_error(
                    restore_path(&said, path).trim_end().into(),
                    line,
                ))))
            }
        });
        spare.cancel();
        built
    })?;
    warn_of_siblings(&mut copy);
    if problem.site.name.is_empty() {
        copy.warnings.retain(|warning| !ABOUT_THE_SITE.contains(&warning.id));
    }
    Ok((built, copy.warnings))
}

fn hand_over<T>(
    program: &Program,
    runner: ProcessRunner,
    rebuilder: &dyn Rebuilder,
    judge: &Judge,
    work: impl FnOnce(Solution) -> Result<T>,
) -> Result<T> {
    let (problem, time_factor) = (judge.problem().profile(), judge.options().time_factor);
    let environment = program.runtime.environment(&program.tool, problem, time_factor);
    work(Solution { runner: &runner, rebuilder, environment: &environment })
}

fn warn_of_siblings(copy: &mut SourceCopy) {
    if copy.siblings.is_empty() {
        return;
    }
    let names: Vec<_> = copy.siblings.iter().map(|sibling| &*sibling.name).collect();
    let (names, site) = (names.join(", "), copy.site.name);
    let message = text!(
        "it was built with {names} from the same folder, but {site} takes one file. Move that code into this file before you submit.",
        "같은 폴더의 파일({names})과 함께 빌드했지만 {site}에는 파일 하나만 낼 수 있습니다. 제출 전에 그 코드를 이 파일로 옮기세요."
    );
    copy.warn(WarningId::SeveralFiles, message);
}
