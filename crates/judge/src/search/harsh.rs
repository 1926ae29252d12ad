//! Inputs that are legal, but made to be as hard on a slow solution as the limits allow.
//!
//! A wrong answer or a crash counts there as anywhere else. Slowness earns only a warning, unless the
//! judging is strict. They are not in the tally, since whether a run gets through one in its share
//! of the time depends on the machine.

use kit::puzzle::Load;
use kit::{seconds, text};

use super::settle::Start;
use super::state::Search;
use crate::interface::{Generator, NEVER, Result, Warning, WarningId};
use crate::suite::largest;
use crate::trial::{Fault, TimeBudget, Trial, lock, map_all};
use crate::tuning::{HARSH_CASE_TIME, HARSH_SAMPLE_SHARE, HARSH_SHARE};

/// A trial on one largest case from a harsh generator.
pub struct Probe {
    generator: usize,
    trial: Trial,
}

/// Runs each harsh input briefly, to catch stack overflows early. That saves waiting for a recursive
/// solution to get through the large inputs.
pub fn probe(search: &Search) -> Result<Vec<Probe>> {
    let tester = search.tester;
    let generators = tester.problem.profile().generators_with(Load::Harsh);
    // Where a file is one case, most solutions get through it in this share, and need not run twice.
    let may_be_final =
        !tester.problem.profile().site.numbers_cases() && lock(&search.outcome).slowdown.is_none();
    let share = tester.limits.time / HARSH_SHARE;
    let budget = TimeBudget::UpTo(if may_be_final { share } else { tester.start_up_allowance() });
    let probes = map_all(tester.host, &generators, |&generator| {
        let Some(input) = largest(tester.problem, generator, 1)? else { return Ok(None) };
        Ok(Some(Probe { generator, trial: tester.attempt(input.harsh(), budget, NEVER)? }))
    })?;
    Ok(probes.into_iter().flatten().collect())
}

/// The first failure with a fault that `counts`, shrunk.
pub fn settle_first(
    search: &Search,
    probes: &[Probe],
    counts: impl Fn(&Fault) -> bool,
) -> Result<Option<Trial>> {
    let faulty = probes.iter().find(|probe| probe.trial.fault.as_ref().is_some_and(&counts));
    faulty.map_or(Ok(None), |probe| search.settle(probe.trial.clone()))
}

/// Gives more time to the `probes` that were cut short, and warns of the slowest.
pub fn run(search: &Search, probes: &[Probe]) -> Result<Option<Trial>> {
    if search.options.strict {
        return run_strictly(search);
    }
    // The slowdown says all that the warning would.
    if lock(&search.outcome).slowdown.is_some() {
        return Ok(None);
    }
    let tester = search.tester;
    let budget = if tester.problem.profile().site.numbers_cases() {
        TimeBudget::UpTo((tester.limits.time / HARSH_SHARE).min(search.scaled(HARSH_CASE_TIME)))
    } else {
        TimeBudget::Limit
    };
    let probes = map_all(tester.host, probes, |&Probe { generator, ref trial }| {
        let trial = if trial.was_cut_short {
            tester.attempt(trial.input.clone(), budget, NEVER)?
        } else {
            trial.clone()
        };
        search.count_input();
        Ok(Probe { generator, trial })
    })?;
    if let Some(failure) = settle_first(search, &probes, |fault| *fault != Fault::Time)? {
        return Ok(Some(failure));
    }
    let warns = tester.problem.puzzle().is_some_and(|puzzle| puzzle.info.warns_of_harsh_shapes);
    let slowest = probes.into_iter().max_by_key(|probe| probe.trial.run.cost.cpu);
    if let Some(slowest) = slowest.filter(|_| warns) {
        warn_if_slow(search, slowest)?;
    }
    Ok(None)
}

/// One case from each harsh generator, and then a full file from each, like any other inputs.
fn run_strictly(search: &Search) -> Result<Option<Trial>> {
    let (problem, profile) = (search.tester.problem, search.tester.problem.profile());
    let generators = profile.generators_with(Load::Harsh);
    let mut counts = vec![1, profile.site.cases_per_file];
    counts.dedup();
    let files = counts.into_iter().flat_map(|count| {
        generators
            .iter()
            .filter_map(move |&generator| largest(problem, generator, count).transpose())
    });
    search.first_failure(files, Start::Fresh)
}

/// Warns if a whole file of such cases would pass the limit, without waiting for one to do so.
fn warn_if_slow(search: &Search, Probe { generator, trial }: Probe) -> Result<()> {
    let (tester, profile) = (search.tester, search.tester.problem.profile());
    let (count, limit, first) =
        (profile.site.cases_per_file, tester.limits.time, trial.run.cost.cpu);
    let (mut sample, mut whole) = (trial, first * count as u32);
    // One quick case is mostly start-up, so see what more of them add.
    let more = (limit.div_duration_f64(first) / HARSH_SAMPLE_SHARE).min(count as f64) as usize;
    if whole > limit
        && more > 1
        && sample.fault.is_none()
        && let Some(input) = largest(tester.problem, generator, more)?
    {
        sample = tester.attempt(input.harsh(), TimeBudget::Limit, NEVER)?;
        whole = first
            + sample.run.cost.cpu.saturating_sub(first) * (count - 1) as u32 / (more - 1) as u32;
    }
    if whole <= limit {
        return Ok(());
    }

    let Generator { name, about, .. } = &profile.generators[generator];
    let cases = sample.input.cases.len();
    let (time, limit) = (sample.time_taken(), seconds(limit));
    let whole = format!("{:.1}", whole.as_secs_f64());
    let measured = if cases == count {
        text!("it took {time}", "{time} 걸렸습니다"; time)
    } else if sample.fault.is_some() {
        text!(
            "{cases} of a file's {count} cases took {time}, so all would take at least {whole} s",
            "케이스 {count}개 중 {cases}개에 {time} 걸렸으니 전체로는 {whole}초 이상입니다"; time
        )
    } else {
        text!(
            "{cases} of a file's {count} cases took {time}, so all would take about {whole} s",
            "케이스 {count}개 중 {cases}개에 {time} 걸렸으니 전체로는 약 {whole}초입니다"; time
        )
    };
    let message = text!(
        "slow on the shape `{name}` ({about}): {measured}, and the limit is {limit}. The input is legal, but we do not know whether the real judge has one like it, so it counts only under --strict.",
        "`{name}` 입력({about})에서 느립니다. {measured}(제한 {limit}). 조건에 맞는 입력이지만 실제 채점 데이터에 이런 입력이 있는지는 알 수 없어서, --strict일 때만 판정에 넣습니다."; about, measured, limit
    );
    search.warn(Warning { id: WarningId::SlowOnHarshInput, message });
    Ok(())
}
