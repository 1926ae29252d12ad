//! From a submission to its report: build it, have it judged, and save what it fails on.

use std::path::PathBuf;

use judge::{
    Activity, CancelToken, Finding, Input, Judge, Misbehaviour, Observer, OtherFailure, Report,
    Result, Warning, WarningId,
};
use kit::text;
use languages::{Purpose, Submission};
use sandbox::Machine;

use crate::saved::SavedInputs;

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

    pub fn check(
        &self,
        submission: Submission,
        token: &CancelToken,
        observer: Observer,
    ) -> Result<Report> {
        observer(Activity::Building);
        let (problem, options) = (self.judge.problem(), self.judge.options());
        let (built, mut warnings) =
            submission.build(&self.judge, Purpose::Judging, token, |solution| {
                let saved = SavedInputs::new(&self.save_dir, problem, submission.source());
                let first = if options.given.is_empty() {
                    saved.inputs(!options.is_group)?
                } else {
                    Vec::new()
                };
                let mut report = self.judge.check(solution, first, &Machine::new(), observer)?;
                self.save(&mut report, &saved);
                Ok(report)
            })?;
        let mut report = built.unwrap_or_else(|rejected| *rejected);
        // An empty file reads no input, but that is not what is wrong with it.
        if report.findings.misbehaviour().is_some()
            && let Some(empty) = warnings.iter().find(|own| own.id == WarningId::EmptySource)
        {
            let empty = Misbehaviour { warning: empty.clone(), line: None };
            report.findings.retain(|finding| !matches!(finding, Finding::Misbehaviour(_)));
            report.findings.extend([Finding::Misbehaviour(empty)]);
        }
        // What a run has shown says more than what the source suggests.
        warnings
            .retain(|own| report.findings.misbehaviour().is_none_or(|it| it.warning.id != own.id));
        report.warnings.splice(0..0, warnings);
        report.source = submission.name();
        if let Some(found) = &mut report.counterexample {
            found.errors = submission.restore_path(&found.errors);
        }
        Ok(report)
    }

    /// Searches the source for what is behind the counterexample of `report`, and adds what it finds.
    pub fn locate(
        &self,
        submission: Submission,
        report: &mut Report,
        token: &CancelToken,
        listeners: (Observer, &dyn Fn(&Report)),
    ) -> Result<()> {
        languages::locate(&self.judge, submission, report, token, listeners)
    }

    pub(super) fn judge(&self) -> &Judge {
        &self.judge
    }

    fn save(&self, report: &mut Report, saved: &SavedInputs) {
        report.warnings.extend(report.other_failures.iter().map(|other| fails_too(other, saved)));
        let Some(found) = &mut report.counterexample else { return };
        report.warnings.extend(found.unshrunk.as_ref().map(|input| unchecked(input, saved)));
        match saved.save(&found.input) {
            Ok(path) => found.saved = Some(path),
            Err(cause) => {
                let folder = self.save_dir.display();
                let message = text!(
                    "the counterexample could not be saved in {folder}: {cause}. Name another folder with --save-dir.",
                    "반례를 저장하지 못했습니다({folder}: {cause}). --save-dir로 다른 폴더를 지정하세요."
                );
                report.warnings.push(Warning { id: WarningId::NotSaved, message });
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
    Warning { id: WarningId::InputFailsToo, message }
}

fn unchecked(unshrunk: &Input, saved: &SavedInputs) -> Warning {
    let mut message = text!(
        "the problem has no validator, so the shrunk input may break its rules.",
        "이 문제에는 validator가 없어서, 줄인 입력이 문제의 조건에 어긋날 수 있습니다."
    );
    if let Ok(path) = saved.save(unshrunk) {
        let path = path.display();
        message = message.then(&text!(
            "It fails on the input before shrinking too, which is {path}.",
            "줄이기 전의 입력에서도 틀립니다: {path}"
        ));
    }
    Warning { id: WarningId::ShrunkInputUnchecked, message }
}
