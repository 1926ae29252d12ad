//! A source file, and what others propose for it, as the judge's [`Revision`].

use std::fs;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use judge::{
    Author, CancelToken, Error, Finding, Judge, Observer, Patch, Report, Result, Revision, Ruling,
    Solution, Verdict, Warning, WarningId,
};
use kit::puzzle::Site;
use kit::{Text, text};
use sandbox::{Machine, Scratch};
use syntax::{Lexicon, MOST_STATEMENTS, PLAIN, Readings, Reply};

use crate::language::Language;
use crate::source;
use crate::source::SourceCopy;
use crate::submission::{Purpose, Submission, build_code};

/// A solution whose source another version can be compared with. It is read once.
pub struct Revisable<'a> {
    path: &'a Path,
    /// What runs it, if gridjudge does not build it.
    command: Option<&'a str>,
    language: Option<&'static Language>,
    bytes: Vec<u8>,
    /// The file's text with its own line breaks, and with `\n`.
    saved: String,
    code: String,
}

struct Revised<'a> {
    source: &'a Revisable<'a>,
    revision: &'a syntax::Revision,
    judge: &'a Judge,
    token: &'a CancelToken,
    /// Whether the source or the whole proposal builds only with leniency, as a part then may.
    needs_leniency: AtomicBool,
}

/// The warnings of a build that the real judge's command was not enough for.
fn is_lenient(warnings: &[Warning]) -> bool {
    use WarningId::{LanguageVersion, NestedTooDeep, VisualStudioOnly};
    warnings.iter().any(|it| matches!(it.id, LanguageVersion | NestedTooDeep | VisualStudioOnly))
}

impl<'a> Revisable<'a> {
    pub fn of(submission: Submission<'a>) -> Result<Self> {
        let (path, command) = match submission {
            Submission::Source(path) => (path, None),
            Submission::Command { line, source: Some(path) } if line.contains("{}") => {
                (path, Some(line))
            }
            Submission::Command { .. } => {
                return Err(Error::new(
                    text!(
                        "this --cmd cannot run a changed copy of the source",
                        "이 --cmd로는 소스를 고친 사본을 실행할 수 없습니다"
                    ),
                    text!(
                        "name the source, and put {{}} for it in the command, as in my.rb --cmd \"ruby {{}}\"",
                        "my.rb --cmd \"ruby {{}}\"처럼 소스 파일을 적고 명령에는 {{}}를 쓰세요"
                    ),
                ));
            }
        };
        let bytes = source::read_bytes(path)?;
        let saved = sandbox::decode(&bytes);
        let code = source::normalized(&saved);
        Ok(Self { path, command, language: Language::of_source(path, &code), bytes, saved, code })
    }

    /// Whether the name of a proposed `file` allows that it is in the source's language.
    pub fn may_be_revised_by(&self, file: &Path) -> bool {
        let both = self.language.zip(Language::of(file));
        both.is_none_or(|(own, other)| own.signature == other.signature)
    }

    /// The extension by which Markdown knows its language.
    pub fn extension(&self) -> String {
        let own = || self.path.extension().unwrap_or_default().to_string_lossy().into();
        self.language.map_or_else(own, |language| language.extensions[0].into())
    }

    /// Its text, without paths and without these `names` of the user.
    pub fn anonymous(&self, names: &[String]) -> String {
        let stem = self.path.file_stem().unwrap_or_default().to_string_lossy();
        // Java names the class for the file, and study groups name the file for its author.
        let is_class = self.code.contains(&format!("class {stem}"))
            && (stem.contains('_') || !stem.is_ascii());
        let code = if is_class { self.code.replace(&*stem, "Main") } else { self.code.clone() };
        source::anonymous(&code, self.lexicon(), names)
    }

    /// Judges what `reply` proposes, and adds to `report` the edit that is proved, if one is.
    pub fn prove(
        &self,
        reply: &str,
        author: Author,
        report: &mut Report,
        (judge, token): (&Judge, &CancelToken),
        observer: Observer,
    ) -> Result<Ruling> {
        let reply = Reply::read(&source::normalized(reply), self.lexicon());
        let readings = reply.readings(&self.code, |code| self.is_program(code));
        let mut refuted = Vec::new();
        for revision in &readings.revisions {
            let needs_leniency = is_lenient(&report.warnings).into();
            let revised = Revised { source: self, revision, judge, token, needs_leniency };
            match judge.prove(&revised, author, report, &Machine::new(), observer)? {
                Ok(mut edit) => {
                    let words = Some(reply.prose.trim()).filter(|words| !words.is_empty());
                    if let (Some(reduction), Author::Assistant(_)) = (&mut edit.reduction, author) {
                        reduction.explanation = words.map(Into::into);
                    }
                    report.findings.extend([Finding::Edit(edit)]);
                    report.no_edit = None;
                    return Ok(Ruling::Proved);
                }
                Err(ruling @ Ruling::Refuted { .. }) => refuted.push(ruling),
                Err(ruling) => return Ok(ruling),
            }
        }
        let is_rejected = |ruling: &Ruling| matches!(ruling, Ruling::Refuted { report, .. } if report.verdict == Verdict::CompileError);
        // A reading that does not compile is less likely to be what was meant.
        refuted.sort_by_key(|ruling| is_rejected(ruling) && readings.guessed.is_none());
        // That a part of it fails, or a guess does not compile, says nothing of the fix.
        let is_fair = |first: &Ruling| {
            !readings.is_incomplete && (readings.guessed.is_none() || !is_rejected(first))
        };
        Ok(match refuted.into_iter().next().filter(is_fair) {
            Some(Ruling::Refuted { patch, report, .. }) => {
                Ruling::Refuted { patch, report, guessed: readings.guessed }
            }
            _ => Ruling::NotJudged(why_not(&readings)),
        })
    }

    fn lexicon(&self) -> &'static Lexicon {
        self.language.map_or(&PLAIN, |language| language.lexicon)
    }

    /// A source that is itself unlike a solution gives no way to tell.
    fn is_program(&self, code: &str) -> bool {
        self.language.is_none_or(|language| {
            let is_one = |code| {
                SourceCopy::new(code, language.lexicon, &Site::PLAIN).has(language.signature)
            };
            is_one(code) || !is_one(&self.code)
        })
    }
}

fn why_not(readings: &Readings) -> Text {
    match readings {
        Readings { is_too_long: true, .. } => text!(
            "it or the source has more than {MOST_STATEMENTS} statements",
            "수정안이나 소스의 문장이 {MOST_STATEMENTS}개를 넘습니다"
        ),
        Readings { has_code: false, .. } => {
            text!("no code was found in it", "그 안에서 코드를 찾지 못했습니다")
        }
        Readings { is_incomplete: true, .. } | Readings { guessed: Some(_), .. } => text!(
            "it is not clear where in the source its code belongs. Whole functions, or the whole program, would do",
            "그 코드가 소스의 어디에 들어가는지 알 수 없습니다. 함수 전체나 프로그램 전체가 필요합니다"
        ),
        _ => text!(
            "it changes nothing but comments and spacing",
            "주석과 공백 말고는 바뀐 것이 없습니다"
        ),
    }
}

impl Revision for Revised<'_> {
    fn count(&self) -> usize {
        self.revision.count()
    }

    fn groups(&self) -> Vec<Vec<usize>> {
        self.revision.groups()
    }

    fn places(&self, changes: &[usize]) -> Vec<Vec<usize>> {
        self.revision.places(changes)
    }

    fn likeness(&self, changes: &[usize]) -> f32 {
        self.revision.likeness(changes)
    }

    fn patch(&self, changes: &[usize]) -> Patch {
        let Revisable { bytes, saved, code, .. } = self.source;
        let edited = syntax::carried_over(saved, code, &self.revision.with(changes));
        let line = changes.iter().map(|&change| self.revision.line(change)).min();
        syntax::patch(bytes, saved, &edited, line.unwrap_or(1))
    }

    fn build(
        &self,
        changes: &[usize],
        work: &mut dyn FnMut(Solution) -> Result<()>,
    ) -> Result<Option<String>> {
        let (judge, token, path) = (self.judge, self.token, self.source.path);
        let code = self.revision.with(changes);
        let is_strict =
            changes.len() < self.count() && !self.needs_leniency.load(Ordering::Relaxed);
        let purpose = if is_strict { Purpose::RunningStrictly } else { Purpose::Running };
        let (built, warnings) = match self.source.command {
            None => build_code(path, &code, judge, purpose, None, token, |it, _| work(it))?,
            Some(line) => {
                let folder = Scratch::new()?;
                let copy = folder.path().join(path.file_name().unwrap_or_default());
                fs::write(&copy, code).map_err(|it| sandbox::scratch_error(folder.path(), &it))?;
                let submission = Submission::Command { line, source: Some(&copy) };
                submission.build(judge, purpose, token, work)?
            }
        };
        self.needs_leniency.fetch_or(is_lenient(&warnings), Ordering::Relaxed);
        // Its line numbers are not those of the user's file.
        let (own, copy) =
            (path.display().to_string(), format!("changed-copy.{}", self.source.extension()));
        Ok(built.err().map(|rejected| rejected.complaint.unwrap_or_default().replace(&own, &copy)))
    }
}
