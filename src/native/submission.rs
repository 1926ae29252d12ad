//! From a source file or a command to a solution that the judge can run.

use std::path::Path;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use super::cores::core_count;
use super::language::{self, Build, BuildDir, Language, Program, as_the_users};
use super::runner::ProcessRunner;
use super::scratch::Scratch;
use super::source::{self, SourceCopy};
use super::trace;
use super::variants::{NoSource, Sanitized, Variants};
use crate::base::text;
use crate::judge::{Judge, Rebuilder, Report, Result, Solution, Warning};

/// Each warm process pays for its own warm-up, so more than a few gain little on small inputs. In a
/// group the other solutions fill the cores.
const MOST_WARM_PROCESSES: usize = 4;

/// A solution as the user names it.
#[derive(Clone, Copy, Debug)]
pub enum Submission<'a> {
    Source(&'a Path),
    Command { line: &'a str, source: Option<&'a Path> },
}

/// What was made of a solution, or the report of its compile error.
pub type Built<T> = std::result::Result<T, Box<Report>>;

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

    /// Builds it for `judge`, and hands it to `work`. The warnings are about its source.
    pub(super) fn build<T>(
        self,
        judge: &Judge,
        work: impl FnOnce(Solution) -> Result<T>,
    ) -> Result<(Built<T>, Vec<Warning>)> {
        let scratch = Scratch::new()?;
        let (line, source) = match self {
            Self::Source(path) => return build_source(path, judge, scratch.path(), work),
            Self::Command { line, source } => (line, source),
        };
        if let Some(path) = source {
            path.metadata().map_err(|cause| source::unreadable(path, &cause))?;
        }
        let program = language::command::program(line, source)?;
        let runner = runner(&program, scratch.path(), "");
        Ok((Ok(hand_over(&program, runner, &NoSource, judge, work)?), Vec::new()))
    }
}

fn build_source<T>(
    path: &Path,
    judge: &Judge,
    scratch: &Path,
    work: impl FnOnce(Solution) -> Result<T>,
) -> Result<(Built<T>, Vec<Warning>)> {
    let (code, problem) = (&source::read(path)?, judge.problem().profile());
    let language = Language::of_source(path, code).ok_or_else(|| Language::unknown(path))?;
    let mut copy = language.mended(code, problem.site);
    if code.trim().is_empty() {
        let message = text!(
            "the file is empty. Has it been saved?",
            "파일이 비어 있습니다. 저장했는지 확인하세요."
        );
        copy.warn("empty_source", message);
    }
    copy.siblings = language.siblings(path, &copy);

    let (is_over, is_group) = (AtomicBool::new(false), judge.options().is_group);
    let cancel = || is_over.load(Ordering::Relaxed);
    let dir =
        |name| BuildDir { folder: scratch.join(name), problem, cancel: &cancel, on_miss: &|| () };
    let sanitized =
        Sanitized { language, copy: copy.clone(), dir: dir("sanitized"), program: OnceLock::new() };

    let built = thread::scope(|scope| {
        scope.spawn(|| judge.prepare());
        // A compiler uses one core, so the second build is all but free if it starts now.
        let on_miss = || {
            if core_count() > 1 && !is_group {
                scope.spawn(|| sanitized.program());
            }
        };
        let first = BuildDir { on_miss: &on_miss, ..dir("build") };
        let built = (language.build)(&first, &mut copy).and_then(|build| match build {
            Build::Built(program) => {
                let runner = runner(&program, scratch, code);
                let warm_processes =
                    if is_group { 1 } else { core_count().min(MOST_WARM_PROCESSES) };
                let variants =
                    Variants { program: &program, runner, sanitized: &sanitized, warm_processes };
                hand_over(&program, runner, &variants, judge, work).map(Ok)
            }
            Build::Rejected(said) => {
                let line = trace::line_of_complaint(&said);
                Ok(Err(Box::new(Report::of_compile_error(as_the_users(&said, path), line))))
            }
        });
        is_over.store(true, Ordering::Relaxed);
        built
    })?;
    warn_of_siblings(&mut copy);
    Ok((built, copy.warnings))
}

fn runner<'a>(program: &'a Program, scratch: &'a Path, code: &'a str) -> ProcessRunner<'a> {
    ProcessRunner { invocation: &program.invocation, runtime: program.runtime, scratch, code }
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
    copy.warn("several_files", message);
}
