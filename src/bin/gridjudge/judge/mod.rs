//! The judge: from a source file to a verdict, its smallest counterexample, and the cause.
//!
//! ```text
//! source, language   read, mend a copy, build it           -> Program
//! process, system    one confined, measured run            -> Run
//! bench, trial       a run on an input, under the limits   -> Trial
//! suite, search      inputs, until one really fails        -> Findings (shrink, timing)
//! given              or the user's own inputs instead
//! explain            probes and predictions                -> Cause (diagnose, lessons)
//! ```
//!
//! It knows no problem by name and prints nothing.

mod bench;
mod clues;
mod compare;
mod cores;
mod diagnose;
mod error;
mod explain;
mod given;
mod input;
mod language;
mod lessons;
mod limits;
mod process;
mod report;
mod saved;
mod search;
mod shrink;
mod source;
mod suite;
mod system;
mod timing;
mod trace;
mod trial;

#[cfg(test)]
mod tests;

pub use cores::{count as core_count, interrupt, is_interrupted, set_aside};
pub use error::Error;
pub use given::Given;
pub use input::Input;
pub use language::{is_source, source_endings};
pub use process::MB;
pub use report::{Cause, Counterexample, Report, Runs, Verdict, Warning, seconds};
pub use trace::Trace;

use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use gridjudge::internal::{AnyPuzzle, text};
use tempfile::TempDir;

use bench::{Bench, Confined, Runner};
use error::Result;
use explain::Sanitized;
use language::{Build, Language, Program, Workshop};
use limits::Limits;
use saved::Shelf;
use source::Draft;
use suite::Suite;
use system::Confinement;
use trial::Trial;

#[derive(Clone, Debug)]
pub struct Options {
    /// Slowness counts even on inputs harsher than the real judge's.
    pub strict: bool,
    /// Search for this long, instead of through the usual number of inputs.
    pub budget: Option<Duration>,
    pub time_factor: f64,
    /// Where counterexamples are saved, and looked for first.
    pub save_dir: PathBuf,
    /// The user's own inputs. If there are any, no other is judged on.
    pub given: Vec<Given>,
    /// Several solutions share the cores, and none may depend on what was found for another.
    pub is_group: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Solution<'a> {
    Source(&'a Path),
    Command { line: &'a str, source: Option<&'a Path> },
}

/// What the judge is doing, for a progress bar.
#[derive(Clone, Copy, Debug)]
pub enum Stage {
    Building,
    Searching { done: usize, of: usize },
    Timing,
    Shrinking { bytes: usize },
    Explaining,
}

pub type Progress<'a> = &'a (dyn Fn(Stage) + Sync);

/// Judges solutions of one problem. Several threads may use it at once: they share its inputs,
/// and take turns for the cores.
pub struct Judge {
    problem: AnyPuzzle,
    options: Options,
    suite: OnceLock<Suite>,
}

impl Judge {
    pub fn new(problem: AnyPuzzle, options: Options) -> Self {
        Self { problem, options, suite: OnceLock::new() }
    }

    pub fn check(&self, solution: Solution, progress: Progress) -> Result<Report> {
        progress(Stage::Building);
        let scratch = scratch_folder()?;
        let (mut report, source) = match solution {
            Solution::Source(path) => {
                (self.check_source(path, scratch.path(), progress)?, Some(path))
            }
            Solution::Command { line, source } => {
                if let Some(path) = source {
                    path.metadata().map_err(|cause| source::unreadable(path, &cause))?;
                }
                let program = language::command::program(line, source)?;
                let mut report =
                    self.check_program(&program, source, scratch.path(), &|| None, progress)?;
                report.source = source.map_or(line.into(), |path| path.display().to_string());
                (report, source)
            }
        };
        self.save(&mut report, source);
        Ok(report)
    }

    fn check_source(&self, path: &Path, scratch: &Path, progress: Progress) -> Result<Report> {
        let code = source::read(path)?;
        let language = Language::of(path).ok_or_else(|| Language::unknown(path))?;
        let mut draft = Draft::new(&code, language.syntax, self.problem.info.site);
        if code.trim().is_empty() {
            let message = text!(
                "the file is empty. Has it been saved?",
                "파일이 비어 있습니다. 저장했는지 확인하세요."
            );
            draft.warn("empty_source", message);
        }
        (language.mend)(&mut draft);

        let is_over = AtomicBool::new(false);
        let unwanted = || is_over.load(Ordering::Relaxed);
        let workshop = |name| Workshop {
            folder: scratch.join(name),
            info: self.problem.info,
            unwanted: &unwanted,
            on_miss: &|| (),
        };
        let (mended, second_build) = (draft.clone(), OnceLock::new());
        // Without it there is less to say about a crash, but the verdict stands.
        let sanitized = || {
            second_build.get_or_init(|| {
                language.sanitize.and_then(|build| build(&workshop("sanitized"), &mended).ok()?)
            })
        };
        let runner = || {
            sanitized().as_ref().map(|program| {
                Box::new(Confined { invocation: &program.invocation, scratch }) as Box<dyn Runner>
            })
        };

        let mut report = thread::scope(|scope| {
            scope.spawn(|| self.suite());
            // A compiler uses one core, so the second build is all but free if it starts now.
            let on_miss = || {
                if cores::count() > 1 && !self.options.is_group {
                    scope.spawn(sanitized);
                }
            };
            let first = Workshop { on_miss: &on_miss, ..workshop("build") };
            let report = (language.build)(&first, &mut draft).and_then(|build| match build {
                Build::Built(program) => {
                    self.check_program(&program, Some(path), scratch, &runner, progress)
                }
                Build::Rejected(said) => Ok(Report::of_compile_error(&said, path)),
            });
            is_over.store(true, Ordering::Relaxed);
            report
        })?;

        report.source = path.display().to_string();
        report.warnings.splice(0..0, draft.warnings);
        if let Some(trace) = report.counterexample.as_mut().and_then(|found| found.trace.as_mut()) {
            trace.code = trace
                .line
                .and_then(|line| Some(code.lines().nth(line.checked_sub(1)?)?.trim().into()));
        }
        Ok(report)
    }

    fn check_program(
        &self,
        program: &Program,
        source: Option<&Path>,
        scratch: &Path,
        sanitized: Sanitized,
        progress: Progress,
    ) -> Result<Report> {
        let runner = Confined { invocation: &program.invocation, scratch };
        let limits = Limits::new(self.problem.info, program.runtime, self.options.time_factor);
        let bench = Bench::new(self.problem, &runner, program.runtime, limits);
        let mut report = self.examine(&bench, Some(&self.shelf(source)), sanitized, progress)?;
        report.runs = Some(Runs { tool: program.tool.clone(), limits, tally: bench.tally() });
        Ok(report)
    }

    /// All of the judging that needs no compiler and, without a shelf, no file.
    fn examine(
        &self,
        bench: &Bench,
        shelf: Option<&Shelf>,
        sanitized: Sanitized,
        progress: Progress,
    ) -> Result<Report> {
        let saved = shelf.filter(|_| self.options.given.is_empty());
        let first = saved.map(|shelf| shelf.inputs(!self.options.is_group)).unwrap_or_default();
        let findings = search::search(bench, self.suite(), &self.options, first, progress)?;
        let mut report = Report {
            cause: findings.slowdown,
            warnings: findings.warnings,
            ..Report::of(Verdict::Accepted)
        };
        report.warnings.extend(findings.others.iter().filter_map(|(name, trial)| {
            given::fails_too(shelf?, name, trial, &self.problem.expected(&trial.input.cases))
        }));
        if let Some(failure) = &findings.failure
            && let Some(flaw) = findings.flawed.iter().chain([failure]).find_map(Trial::flaw)
        {
            report.warn_of(lessons::of_flaw(flaw, self.problem.info.site));
        }
        let Some((failure, verdict)) = findings.failure.or(findings.flawed).and_then(|trial| {
            let verdict = trial.fault.as_ref()?.verdict();
            Some((trial, verdict))
        }) else {
            report.warnings.extend(near_limit(bench));
            return Ok(report);
        };

        progress(Stage::Explaining);
        let mut known = report.cause.take();
        // A slowdown explains no wrong answer, but is still worth knowing of.
        if let Some(cause) =
            known.take_if(|_| verdict != Verdict::TimeLimit || failure.input.is_small())
        {
            report.warn_of(cause.lesson);
        }
        let (counterexample, cause) =
            explain::explain(bench, self.suite(), sanitized, failure, findings.origin, known)?;
        if cause.is_none() && verdict == Verdict::RuntimeError && bench.only_crashes() {
            report.warnings.push(always_crashes(self.problem));
        }
        Ok(Report { verdict, counterexample: Some(counterexample), cause, ..report })
    }

    fn suite(&self) -> &Suite {
        self.suite.get_or_init(|| Suite::new(self.problem))
    }

    fn shelf(&self, source: Option<&Path>) -> Shelf<'_> {
        Shelf::new(&self.options.save_dir, self.problem, source)
    }

    fn save(&self, report: &mut Report, source: Option<&Path>) {
        let Some(found) = &mut report.counterexample else { return };
        match self.shelf(source).save(&found.input.text, &found.expected) {
            Ok(path) => found.saved = Some(path),
            Err(cause) => {
                let folder = self.options.save_dir.display();
                let message = text!(
                    "the counterexample could not be saved in {folder}: {cause}. Name another folder with --save-dir.",
                    "반례를 저장하지 못했습니다({folder}: {cause}). --save-dir로 다른 폴더를 지정하세요."
                );
                report.warnings.push(Warning { id: "not_saved", message });
            }
        }
    }
}

fn always_crashes(problem: AnyPuzzle) -> Warning {
    let (id, title) = (problem.info.id, &problem.info.title);
    let message = text!(
        "it crashed on every input tried. Check that it is a solution of {title}, and reads the format in `gridjudge show {id}`.",
        "시도한 모든 입력에서 런타임 에러가 났습니다. {title} 문제의 풀이가 맞는지, `gridjudge show {id}`의 입력 형식대로 읽는지 확인하세요."; title
    );
    Warning { id: "always_crashes", message }
}

fn near_limit(bench: &Bench) -> Option<Warning> {
    let worst = bench.tally().worst.cpu;
    let (time, limit) = (seconds(worst), seconds(bench.limits.time));
    let message = text!(
        "its slowest run took {time} of the {limit} allowed, so a slower judge may fail it. Look for work to save.",
        "가장 느린 실행이 제한 {limit} 중 {time}를 썼습니다. 채점 서버가 더 느리면 시간 초과가 날 수 있으니 줄일 계산이 있는지 보세요."; time, limit
    );
    bench.is_near_limit(worst).then_some(Warning { id: "near_time_limit", message })
}

/// What this system cannot keep a solution from doing, to be said once.
pub fn missing_confinement() -> Option<gridjudge::internal::Text> {
    match system::confinement() {
        Confinement::FilesAndNetwork => None,
        Confinement::Files => Some(text!(
            "this kernel's Landlock cannot keep a solution off the network; check only code that you trust",
            "이 커널의 Landlock은 풀이의 네트워크 접속을 막지 못합니다. 믿을 수 있는 코드만 채점하세요"
        )),
        Confinement::Absent => Some(text!(
            "without Linux's Landlock, a solution can reach your files and the network; check only code that you trust",
            "Linux의 Landlock이 없어 풀이가 내 파일과 네트워크에 접근할 수 있습니다. 믿을 수 있는 코드만 채점하세요"
        )),
    }
}

/// A private folder that is removed when dropped.
fn scratch_folder() -> Result<TempDir> {
    let parent = system::real_path(&std::env::temp_dir());
    tempfile::Builder::new()
        .prefix("gridjudge-")
        .tempdir_in(&parent)
        .map_err(|cause| Error::scratch(&parent, &cause))
}
