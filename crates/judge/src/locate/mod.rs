//! From a counterexample into the solution's own source.
//!
//! ```text
//! context   the work that is left, and what every step needs
//! hot       where the time or the memory goes
//! heavy     a small input on which a slow solution does far too much
//! survey    small inputs, each with whether it passes and which lines it runs
//! coverage  how much each line has to do with failing
//! suspects  the likeliest lines, by all that is known of each
//! mirror    the first moment at which a variable leaves the true state
//! lockstep  a run step by step, beside the true state
//! edits     small edits with which every input passes, or some more do
//! causes    what all that adds to the modelled causes and the clue
//! ```

mod causes;
mod context;
mod coverage;
mod edits;
mod heavy;
mod hot;
mod lockstep;
mod mirror;
mod survey;
mod suspects;

use std::sync::{Arc, OnceLock};

pub use context::Context;
use kit::{Text, text};
pub use lockstep::{Stepper, with_stepper};
use mirror::Watcher;
use survey::{Sample, Survey};
use suspects::Evidence;

use super::explain::is_vague;
use super::interface::{BadValue, LookRole, Probed, Result, Source, Trace, Watch};
use super::report::{Finding, Guess, NoEdit, ProvedEdit, Report};
use super::trial::{Input, Verdict, map_all};
use super::tuning::{CRASH_ITEMS, LEAST_PROOF, MOST_CRASH_LOOKS};

const NOT_PROBED: Text = Text::new(
    "a copy of it that records its own steps could not be built",
    "실행 과정을 기록하도록 고친 사본을 빌드하지 못했습니다",
);

pub fn locate(
    context: &Context,
    source: &dyn Source,
    report: &mut Report,
    on_found: &dyn Fn(&Report),
) -> Result<()> {
    let Some(found) = &report.counterexample else { return Ok(()) };
    if matches!(report.verdict, Verdict::TimeLimit | Verdict::MemoryLimit) {
        let hot = hot::find(context, source, &found.input, report.verdict == Verdict::MemoryLimit)?;
        // Neither a clue from small inputs nor a guess at an endless loop fits one that is only slow.
        if hot.as_ref().is_some_and(|hot| !hot.is_hang) {
            report.findings.retain(|finding| match finding {
                Finding::Cause(cause) => !(cause.is_guess && is_vague(cause)),
                other => !matches!(other, Finding::Clue(_)),
            });
        }
        report.findings.extend(hot.map(Finding::HotLines));
        on_found(report);
    }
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
    if !found.is_quick {
        match quicken(context, source, &found.input, report.verdict)? {
            Ok(edit) => report.findings.extend([Finding::Edit(edit)]),
            Err(no_edit) => report.no_edit = Some(no_edit),
        }
        return Ok(());
    }
    let crash = found.trace.as_ref().and_then(|trace| trace.line);
    // A compiler uses one core, so the edits are listed meanwhile.
    let all_edits = OnceLock::new();
    let all_edits = || all_edits.get_or_init(|| source.edits());
    let mut builds = map_all(context.tester.host, &[true, false], |&is_own| {
        if is_own {
            return source.probed(crash, true);
        }
        all_edits();
        context.tester.problem.correct_solution()
    })?;
    let correct = builds.pop().flatten();
    let Some(mut probed) = builds.pop().flatten() else {
        return not_searched(report, NOT_PROBED);
    };
    // A true fix need not pass an illegal input.
    let known = found.legal_inputs();
    let mut survey = Survey::take(context, &*probed, known.clone(), report.verdict)?;
    // What suits brief runs may be another interpreter, under which the solution differs.
    if survey.is_none()
        && let Some(lasting) = source.probed(crash, false)?
    {
        (survey, probed) =
            (Survey::take(context, &*lasting, known.clone(), report.verdict)?, lasting);
    }
    let Some(survey) = survey else {
        if let Some(edit) = edits::by_ordinary_builds(context, source, &known[0])? {
            report.findings.extend([Finding::Edit(edit)]);
            return Ok(());
        }
        let reason = text!(
            "a copy of it that records its own steps does not show the failure, or takes too many steps to get there",
            "실행 과정을 기록하도록 고친 사본에서는 같은 실패가 나오지 않거나, 거기까지 가는 데 너무 오래 걸립니다"
        );
        return not_searched(report, reason);
    };
    report.findings.extend(coverage::suspect_lines(&survey).map(Finding::SuspectLines));
    // It is not the target where only the input that it was shrunk from is known to be legal.
    if let Some(shown) = survey.sample(context, &*probed, &found.input)?.filter(|it| !it.is_passed)
    {
        let watcher = Watcher::new(context, source, &*probed, correct, &survey)?;
        let games = watcher.games(&shown)?;
        let mirrors = watcher.mirrors(&games)?;
        let difference = watcher.first_difference(&mirrors, &games, &shown.input)?;
        report.findings.extend(difference.map(Box::new).map(Finding::FirstDifference));
        let value = bad_value(context, source, &*probed, &shown, found.trace.as_ref())?;
        report.findings.extend(value.map(Finding::BadValue));
        if context.options.with_lockstep {
            report.lockstep = Some(Arc::new(lockstep::of(&watcher, &mirrors, &shown)?));
        }
    }
    drop(probed);
    on_found(report);

    let findings = &mut report.findings;
    let exact_cause = findings.cause().filter(|cause| !cause.is_guess);
    let mut evidence = Evidence {
        coverage: coverage::suspicion(&survey, causes::shows(context, exact_cause)),
        crash,
        window: findings.first_difference().map(|difference| difference.lines.clone()),
        ..Evidence::default()
    };
    let outcome = edits::search(context, source, &survey, &evidence, all_edits())?;
    evidence.near_misses = outcome.near_misses;
    findings.retain(|finding| {
        if let Finding::FirstDifference(difference) = finding {
            difference.suspects =
                evidence.in_window().into_iter().map(|line| source.quote(line)).collect();
        }
        true
    });
    match outcome.edit {
        Ok(edit) => {
            findings.extend([Finding::Edit(edit)]);
            if let Some(cause) = findings.cause()
                && !causes::stands_beside_edit(context, cause, &survey)?
            {
                findings.retain(|finding| !matches!(finding, Finding::Cause(_)));
            }
        }
        Err(no_edit) => {
            report.no_edit = Some(no_edit);
            let partial =
                edits::best_partial(context, source, &survey, &found.input, outcome.chains)?;
            findings.extend(partial.map(Finding::PartialEdit));
            let guess = |line| Guess { quote: source.quote(line), grounds: evidence.grounds(line) };
            findings.extend(evidence.guess().map(guess).map(Finding::Guess));
            causes::complete(context, source, &survey, &evidence, findings)?;
        }
    }
    Ok(())
}

/// An edit for a solution that fails only on a large input.
fn quicken(
    context: &Context,
    source: &dyn Source,
    slow: &Input,
    verdict: Verdict,
) -> Result<std::result::Result<ProvedEdit, NoEdit>> {
    if verdict != Verdict::RuntimeError
        && let Some(probed) = source.probed(None, true)?
        && let Some(heavy) = heavy::small_input(context, &*probed, slow)?
        && let Some(mut survey) = Survey::take(context, &*probed, vec![heavy], verdict)?
    {
        drop(probed);
        survey.stands_for = Some(slow.clone());
        let coverage = coverage::suspicion(&survey, |_| true);
        let evidence = Evidence { coverage, ..Evidence::default() };
        return Ok(edits::search(context, source, &survey, &evidence, &source.edits())?.edit);
    }
    Ok(Err(NoEdit::NotSearched(text!(
        "it fails only on a large input, which is too slow to run thousands of times",
        "큰 입력에서만 실패하는데, 그런 입력은 수천 번 실행해 보기에 너무 느립니다"
    ))))
}

fn bad_value(
    context: &Context,
    source: &dyn Source,
    probed: &dyn Probed,
    target: &Sample,
    crash: Option<&Trace>,
) -> Result<Option<BadValue>> {
    let mut roles = probed.looks().iter().map(|look| look.role);
    let look = roles.position(|role| role == LookRole::BeforeCrash);
    let look = look.filter(|look| target.looks.get(look).is_some_and(|&it| it <= MOST_CRASH_LOOKS));
    let (Some(crash), Some(look)) = (crash, look) else { return Ok(None) };
    let watch = Watch {
        steps: target.steps + 1,
        looks: vec![look],
        length: CRASH_ITEMS,
        width: CRASH_ITEMS,
        with_prints: false,
    };
    let recording = probed.record(&target.input.text, &watch, context.caps(watch.steps))?;
    Ok(recording.steps.and_then(|_| source.bad_value(crash, &recording, CRASH_ITEMS)))
}
