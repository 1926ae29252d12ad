//! From a source file or a command to its report: build it, have it judged, and save what it fails on.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use super::cores::{Machine, core_count};
use super::language::{self, Build, BuildDir, Language, as_the_users};
use super::runner::ProcessRunner;
use super::saved::SavedInputs;
use super::source::{self, SourceCopy};
use super::variants::{NoSource, Variants};
use super::{scratch, trace};
use crate::base::text;
use crate::judge::{
    Activity, Judge, Observer, OtherFailure, Rebuilder, Report, Result, Solution, Warning,
};

/// A solution as the user names it.
#[derive(Clone, Copy, Debug)]
pub enum Submission<'a> {
    Source(&'a Path),
    Command { line: &'a str, source: Option<&'a Path> },
}

/// Checks solutions of one problem. Several threads may use it at once, and take turns for the cores.
pub struct Checker {
    judge: Judge,
    /// Where counterexamples are saved, and looked for first.
    save_dir: PathBuf,
}

impl Checker {
    pub fn new(judge: Judge, save_dir: PathBuf) -> Self {
        Self { judge, save_dir }
    }

    pub fn check(&self, submission: Submission, observer: Observer) -> Result<Report> {
        observer(Activity::Building);
        let scratch = scratch::folder()?;
        let (mut report, name) = match submission {
            Submission::Source(path) => {
                (self.check_source(path, scratch.path(), observer)?, path.display().to_string())
            }
            Submission::Command { line, source } => {
                if let Some(path) = source {
                    path.metadata().map_err(|cause| source::unreadable(path, &cause))?;
                }
                let program = language::command::program(line, source)?;
                let runner = ProcessRunner { program: &program, scratch: scratch.path(), code: "" };
                let name = source.map_or(line.into(), |path| path.display().to_string());
                (self.check_program(runner, &NoSource, source, observer)?, name)
            }
        };
        report.source = name;
        Ok(report)
    }

    fn check_source(&self, path: &Path, scratch: &Path, observer: Observer) -> Result<Report> {
        let (code, problem) = (&source::read(path)?, self.judge.problem().profile());
        let language = Language::of(path).ok_or_else(|| Language::unknown(path))?;
        let mut copy = SourceCopy::new(code, language.syntax, problem.site);
        if code.trim().is_empty() {
            let message = text!(
                "the file is empty. Has it been saved?",
                "파일이 비어 있습니다. 저장했는지 확인하세요."
            );
            copy.warn("empty_source", message);
        }
        (language.mend)(&mut copy);

        let is_over = AtomicBool::new(false);
        let cancel = || is_over.load(Ordering::Relaxed);
        let dir = |name| BuildDir {
            folder: scratch.join(name),
            problem,
            cancel: &cancel,
            on_miss: &|| (),
        };
        let variants = Variants {
            language,
            copy: copy.clone(),
            code,
            scratch,
            dir: dir("sanitized"),
            sanitized: OnceLock::new(),
        };

        let mut report = thread::scope(|scope| {
            scope.spawn(|| self.judge.prepare());
            // A compiler uses one core, so the second build is all but free if it starts now.
            let on_miss = || {
                if core_count() > 1 && !self.judge.options().is_group {
                    scope.spawn(|| variants.sanitized());
                }
            };
            let first = BuildDir { on_miss: &on_miss, ..dir("build") };
            let report = (language.build)(&first, &mut copy).and_then(|build| match build {
                Build::Built(program) => {
                    let runner = ProcessRunner { program: &program, scratch, code };
                    self.check_program(runner, &variants, Some(path), observer)
                }
                Build::Rejected(said) => Ok(Report::of_compile_error(
                    as_the_users(&said, path),
                    trace::line_of_complaint(&said),
                )),
            });
            is_over.store(true, Ordering::Relaxed);
            report
        })?;
        report.warnings.splice(0..0, copy.warnings);
        Ok(report)
    }

    fn check_program(
        &self,
        runner: ProcessRunner,
        rebuilder: &dyn Rebuilder,
        source: Option<&Path>,
        observer: Observer,
    ) -> Result<Report> {
        let (problem, options, program) =
            (self.judge.problem(), self.judge.options(), runner.program);
        let environment =
            program.runtime.environment(&program.tool, problem.profile(), options.time_factor);
        let solution = Solution { runner: &runner, rebuilder, environment: &environment };
        let saved = SavedInputs::new(&self.save_dir, problem, source);
        let first =
            if options.given.is_empty() { saved.inputs(!options.is_group)? } else { Vec::new() };
        let mut report = self.judge.check(solution, first, &Machine::new(), observer)?;
        self.save(&mut report, &saved);
        Ok(report)
    }

    fn save(&self, report: &mut Report, saved: &SavedInputs) {
        report.warnings.extend(report.other_failures.iter().map(|other| fails_too(other, saved)));
        let Some(found) = &mut report.counterexample else { return };
        match saved.save(&found.input) {
            Ok(path) => found.saved = Some(path),
            Err(cause) => {
                let folder = self.save_dir.display();
                let message = text!(
                    "the counterexample could not be saved in {folder}: {cause}. Name another folder with --save-dir.",
                    "반례를 저장하지 못했습니다({folder}: {cause}). --save-dir로 다른 폴더를 지정하세요."
                );
                report.warnings.push(Warning { id: "not_saved", message });
            }
        }
    }
}

/// A report has one counterexample, so a later failure is saved and pointed to.
fn fails_too(
    OtherFailure { origin: name, verdict, input }: &OtherFailure,
    saved: &SavedInputs,
) -> Warning {
    let verdict = verdict.name();
    let saved = saved.save(input).ok().map(|path| {
        let path = path.display();
        text!(" Its shrunk copy is {path}.", " 줄인 입력: {path}")
    });
    let saved = saved.unwrap_or_default();
    let message = text!(
        "{name} fails too ({verdict}).{saved}",
        "{name}에서도 실패합니다({verdict}).{saved}"; verdict, saved
    );
    Warning { id: "input_fails_too", message }
}
