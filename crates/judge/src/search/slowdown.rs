//! Modelled mistakes that cost time and change no answer.
//!
//! Each has a pair of inputs that are the same work, except to a solution with the mistake. The
//! ratio of their times shows it on any hardware, even where the costly one stays inside the limit.

use kit::puzzle::AnySlowdown;
use kit::{Text, text};

use super::state::Search;
use crate::interface::{Activity, Ending, NEVER, Result};
use crate::report::Cause;
use crate::trial::{Fault, Input, Tester, TimeBudget, Trial, lock};
use crate::tuning::{HICCUP, SLOWDOWN_GAP, SLOWDOWN_RATIO, STOPPED_RATIO, Seed, TIPPING_RATIO};

/// Times each of the problem's slowdowns. One that shows goes to the outcome, failure or not.
pub fn run(search: &Search) -> Result<Option<Trial>> {
    (search.observer)(Activity::Timing);
    for slowdown in search.tester.problem.puzzle().iter().flat_map(|puzzle| puzzle.slowdowns()) {
        let Some((trial, times)) = time_pair(search, slowdown)? else { continue };
        let is_explained = times.is_some() && trial.fault == Some(Fault::Time);
        if let Some(times) = times {
            lock(&search.outcome).slowdown = Some(cause(slowdown, times));
        }
        let failure = if is_explained { Some(trial) } else { search.settle(trial)? };
        if failure.is_some() {
            return Ok(failure);
        }
    }
    Ok(None)
}

/// The cheap input's time and the costly one's, in words.
type Times = [Text; 2];

/// The last trial, and the two times if they show the mistake.
fn time_pair(
    search: &Search,
    slowdown: &dyn AnySlowdown,
) -> Result<Option<(Trial, Option<Times>)>> {
    let tester = search.tester;
    let [cheap, costly] = slowdown
        .pair(&mut Seed::Slowdown.rng())
        .map(|case| Input::fair(tester.problem, vec![case]));
    let (Some(cheap), Some(costly)) = (cheap?, costly?) else { return Ok(None) };
    // Other runs cannot cause such a ratio, so a group is held up only for a run near the limit.
    let measure = |input| {
        if search.options.is_group { tester.measure(input) } else { tester.measure_alone(input) }
    };
    let cheap = measure(cheap)?;
    if cheap.fault.is_some() {
        return Ok(Some((cheap, None)));
    }
    let base = cheap.run.cost.cpu;
    let is_far_slower =
        |costly: &Trial| costly.run.cost.cpu >= (SLOWDOWN_RATIO * base).max(base + SLOWDOWN_GAP);
    let mut costly = measure(costly)?;
    if costly.fault.is_none() && is_far_slower(&costly) && costly.run.cost.cpu < HICCUP {
        costly = tester.measure_alone(costly.input)?;
    }
    let both = || Some([&cheap, &costly].map(Trial::time_taken));
    let times = match costly.fault {
        None if is_far_slower(&costly) => both(),
        _ if costly.run.ending != Ending::OutOfTime => None,
        _ if costly.run.cost.cpu >= STOPPED_RATIO * base => both(),
        _ => time_across_the_limit(tester, &cheap, &costly)?,
    };
    Ok(Some((costly, times)))
}

/// Other work may take up most of the limit, so that the mistake tips it over without doubling the
/// time. Both inputs are then timed again, and the gap must be wider than a machine's noise.
fn time_across_the_limit(tester: &Tester, cheap: &Trial, costly: &Trial) -> Result<Option<Times>> {
    let budget = TimeBudget::Alone(STOPPED_RATIO * cheap.run.cost.cpu);
    let costly = tester.attempt(costly.input.clone(), budget, NEVER)?;
    let is_clear = |cheap: &Trial| {
        cheap.fault.is_none() && costly.run.cost.cpu >= cheap.run.cost.cpu.mul_f64(TIPPING_RATIO)
    };
    let is_shown = costly.run.ending == Ending::OutOfTime
        && is_clear(cheap)
        && is_clear(&tester.measure_alone(cheap.input.clone())?);
    Ok(is_shown.then(|| [cheap, &costly].map(Trial::time_taken)))
}

fn cause(slowdown: &dyn AnySlowdown, [short, long]: Times) -> Cause {
    let [with, without] = slowdown.contrast();
    let evidence = text!(
        "It took {short} {with}, and {long} {without}.",
        "{with} {short}, {without} {long} 걸렸습니다.";
        short, long, with, without
    );
    Cause::probed(slowdown.lesson().clone(), evidence)
}
