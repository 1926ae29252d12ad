//! From a counterexample into the solution's own source.
//!
//! ```text
//! context   the time that is left, and what every step needs
//! survey    small inputs, each with whether it passes and which lines it runs
//! coverage  how much each line has to do with failing
//! mirror    the first moment at which a variable leaves the true state
//! edits     a small edit, or two, with which every input passes
//! ```

mod context;
mod coverage;
mod edits;
mod mirror;
mod survey;

pub use context::Context;
use kit::{Text, text};
use survey::Survey;

use super::explain::Models;
use super::interface::{NEVER, Result, Source};
use super::report::{Cause, Finding, NoEdit, Report};
use super::trial::map_all;
use super::tuning::LEAST_PROOF;

pub fn locate(context: &Context, source: &dyn Source, report: &mut Report) -> Result<()> {
    let Some(found) = &report.counterexample else { return Ok(()) };
    let not_searched = |report: &mut Report, reason: Text| {
        report.no_edit = Some(NoEdit::NotSearched(reason));
        Ok(())
    };
    let cases = context.suite.list.case_count();
    if cases < LEAST_PROOF {
        let reason = text!(
            "an edit could pass by chance: testing one takes {LEAST_PROOF} small inputs, and this problem has fewer",
            "수정안을 검증하려면 작은 입력이 {LEAST_PROOF}개 이상 필요한데 이 문제에는 그보다 적어서, 우연히 통과하는 수정을 가려낼 수 없습니다"
        );
        return not_searched(report, reason);
    }
    let Some(probed) = source.probed()? else {
        let reason = text!(
            "a copy of it that records its own steps could not be built",
            "실행 과정을 기록하도록 고친 사본을 빌드하지 못했습니다"
        );
        return not_searched(report, reason);
    };
    // A true fix need not pass an illegal input.
    let legal = found.unshrunk.as_ref().unwrap_or(&found.input);
    let known: Vec<_> = [legal].into_iter().chain(&found.others).cloned().collect();
    let Some(survey) = Survey::take(context, &*probed, known, report.verdict)? else {
        let reason = text!(
            "a copy of it that records its own steps does not show the failure, or takes too many steps to get there",
            "실행 과정을 기록하도록 고친 사본에서는 같은 실패가 나오지 않거나, 거기까지 가는 데 너무 오래 걸립니다"
        );
        return not_searched(report, reason);
    };
    let findings = &mut report.findings;
    findings.extend(coverage::suspect_lines(&survey).map(Finding::SuspectLines));
    if survey.target().input.text == found.input.text {
        let difference = mirror::first_difference(context, source, &*probed, &survey)?;
        findings.extend(difference.map(Finding::FirstDifference));
    }
    drop(probed);

    let crash = found.trace.as_ref().and_then(|trace| trace.line);
    let window = findings.first_difference().map(|difference| &difference.lines[..]);
    match edits::search(context, source, &survey, edits::Hints { crash, window })? {
        Ok(edit) => findings.extend([Finding::Edit(edit)]),
        Err(no_edit) => report.no_edit = Some(no_edit),
    }
    if findings.edit().is_some()
        && let Some(cause) = findings.cause()
        && !stands_beside_edit(context, cause, &survey)?
    {
        findings.retain(|finding| !matches!(finding, Finding::Cause(_)));
    }
    Ok(())
}

/// An edit has been proved, and a modelled cause has not. So that is kept only if it is no guess, and
/// predicts what the solution does on every input of the survey too.
fn stands_beside_edit(context: &Context, cause: &Cause, survey: &Survey) -> Result<bool> {
    let tester = context.tester;
    let Some(models) = Models::of(tester).filter(|_| cause.is_modelled) else { return Ok(true) };
    if cause.is_guess {
        return Ok(false);
    }
    // Each hang would be a wait.
    let ended: Vec<_> =
        survey.samples.iter().filter(|it| it.has_ended && it.input.is_small()).collect();
    let trials = map_all(tester.host, &ended, |sample| tester.recall(sample.input.clone(), NEVER))?;
    let predicts_all =
        |mistake| trials.iter().all(|trial| trial.was_cut_short || models.agrees(mistake, trial));
    Ok(models.puzzle.variants(cause.lesson.id).into_iter().any(predicts_all))
}
