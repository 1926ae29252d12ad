//! Faults that cost time and change no answer.

use std::time::Duration;

use gridjudge::internal::{AnyShape, AnySlowdown, Rng, Text, text};

use super::bench::{Bench, Patience};
use super::cores::{self, WANTED};
use super::error::Result;
use super::input::Input;
use super::process::Ending;
use super::report::{Cause, seconds};
use super::search::Search;
use super::trial::{Fault, Trial};

/// Times a slowdown's pair of inputs. Their ratio shows the mistake on any hardware, even where
/// the costly one stays inside the limit. Gives the last trial, and the mistake if it showed.
pub fn slowdown(
    bench: &Bench,
    slowdown: &dyn AnySlowdown,
    is_group: bool,
) -> Result<Option<(Trial, Option<Cause>)>> {
    let [Some(cheap), Some(costly)] =
        slowdown.pair(&mut Rng::new(4)).map(|case| Input::fair(bench.problem, vec![case]))
    else {
        return Ok(None);
    };
    // Company cannot triple a time, so a group is held up only for a run that is near the limit.
    let measure = |input| {
        if is_group {
            bench.measure(bench.attempt(input, Patience::Limit, WANTED)?)
        } else {
            bench.measure_alone(input)
        }
    };
    let cheap = measure(cheap)?;
    if cheap.fault.is_some() {
        return Ok(Some((cheap, None)));
    }
    let is_telling = |costly: &Trial| {
        let (cheap, costly) = (cheap.run.cost.cpu, costly.run.cost.cpu);
        costly >= 3 * cheap && costly >= cheap + Duration::from_millis(150)
    };
    let mut costly = measure(costly)?;
    // One hiccup of the machine must not put a name on anyone.
    if costly.fault.is_none() && is_telling(&costly) && costly.run.cost.cpu < Duration::from_secs(1)
    {
        costly = bench.measure_alone(costly.input)?;
    }
    let times = match costly.fault {
        None if is_telling(&costly) => Some([&cheap, &costly].map(time_of)),
        _ if costly.run.ending != Ending::OutOfTime => None,
        // The cap hides how much longer it would have taken.
        _ if costly.run.cost.cpu >= 2 * cheap.run.cost.cpu => Some([&cheap, &costly].map(time_of)),
        _ => across_the_limit(bench, &cheap, &costly)?,
    };
    let Some([short, long]) = times else { return Ok(Some((costly, None))) };
    let [with, without] = slowdown.contrast();
    let evidence = text!("It took {short} {with}, and {long} {without}.", "{with} {short}, {without} {long} 걸렸습니다."; short, long, with, without);
    let cause = Cause { lesson: slowdown.lesson().clone(), evidence, is_modelled: false };
    Ok(Some((costly, Some(cause))))
}

/// Other work may take up most of the limit, so that the mistake tips it over without doubling the
/// time. Both inputs are then timed again, and the gap must stand beyond a machine's swings.
fn across_the_limit(bench: &Bench, cheap: &Trial, costly: &Trial) -> Result<Option<[Text; 2]>> {
    let costly =
        bench.attempt(costly.input.clone(), Patience::Beyond(2 * cheap.run.cost.cpu), WANTED)?;
    let is_clear = |cheap: &Trial| {
        cheap.fault.is_none() && costly.run.cost.cpu >= cheap.run.cost.cpu.mul_f64(1.4)
    };
    let is_shown = costly.run.ending == Ending::OutOfTime
        && is_clear(cheap)
        && is_clear(&bench.measure_alone(cheap.input.clone())?);
    Ok(is_shown.then(|| [cheap, &costly].map(time_of)))
}

/// A run's CPU time in words. One that was out of time may have been stopped.
fn time_of(trial: &Trial) -> Text {
    let time = seconds(trial.run.cost.cpu);
    if trial.fault == Some(Fault::Time) {
        text!("at least {time}", "{time} 이상"; time)
    } else {
        time
    }
}

/// A harsh shape, and a trial on one largest case of it.
type Harsh = (&'static dyn AnyShape, Trial);

/// A moment on each harsh shape. A stack overflows at once, and finding that out early saves
/// waiting for a recursive solution to get through the large inputs.
pub fn glimpse_harsh(search: &Search) -> Result<Vec<Harsh>> {
    let moment = Patience::Until(4 * search.bench.runtime.start_up() + Duration::from_millis(60));
    let trials = cores::map(&search.suite.harsh_shapes(), |&shape| {
        let input = search.suite.largest(shape, 1)?.harsh();
        Some(search.bench.attempt(input, moment, WANTED).map(|trial| (shape, trial)))
    });
    trials.into_iter().flatten().collect()
}

/// The first failure with a fault that `counts`, shrunk.
pub fn first_fault(
    search: &Search,
    trials: &[Harsh],
    counts: impl Fn(&Fault) -> bool,
) -> Result<Option<Trial>> {
    let faulty = trials.iter().find(|(_, trial)| trial.fault.as_ref().is_some_and(&counts));
    faulty.map_or(Ok(None), |(_, trial)| search.settle(trial.clone()))
}

/// Tries the shapes that are harsher than the real judge's tests. A wrong answer or a crash
/// counts as anywhere else; slowness earns a warning, unless the judging is strict.
pub fn harsh(search: &Search, glimpses: Vec<Harsh>) -> Result<Option<Trial>> {
    let (bench, suite) = (search.bench, search.suite);
    let (shapes, count, limit) =
        (suite.harsh_shapes(), suite.problem.info.site.cases_per_file, bench.limits.time);
    if search.options.strict {
        let files = [1, count]
            .into_iter()
            .take(count)
            .flat_map(|count| shapes.iter().map(move |&shape| (shape, count)));
        return search.through(files.filter_map(|(shape, count)| suite.largest(shape, count)));
    }
    if search.knows_slowdown() {
        return Ok(None);
    }

    // One case of dozens that takes this long has earned its warning.
    let enough = (limit / 4).min(Duration::from_secs_f64(1.25 * search.options.time_factor));
    let patience = if count > 1 { Patience::Until(enough) } else { Patience::Limit };
    let trials = cores::map(&glimpses, |(shape, glimpse)| {
        let trial = if glimpse.was_cut_short {
            bench.attempt(glimpse.input.clone(), patience, WANTED)?
        } else {
            glimpse.clone()
        };
        search.step();
        Ok((*shape, trial))
    });
    let trials = trials.into_iter().collect::<Result<Vec<_>>>()?;
    if let Some(failure) = first_fault(search, &trials, |fault| *fault != Fault::Time)? {
        return Ok(Some(failure));
    }
    if let Some((shape, slowest)) = trials.into_iter().max_by_key(|(_, trial)| trial.run.cost.cpu) {
        warn_if_slow(search, shape, slowest)?;
    }
    Ok(None)
}

/// Warns if a whole file of `shape` would pass the limit, without waiting for one to do so.
fn warn_if_slow(search: &Search, shape: &dyn AnyShape, one: Trial) -> Result<()> {
    let (bench, count) = (search.bench, search.suite.problem.info.site.cases_per_file);
    let (limit, first) = (bench.limits.time, one.run.cost.cpu);
    let (mut sample, mut whole) = (one, first * count as u32);
    // One quick case is mostly start-up, so see what more of them add.
    let more = (limit.div_duration_f64(first) / 5.0).min(count as f64) as usize;
    if whole > limit
        && more > 1
        && sample.fault.is_none()
        && let Some(input) = search.suite.largest(shape, more)
    {
        sample = bench.attempt(input.harsh(), Patience::Limit, WANTED)?;
        whole = first
            + sample.run.cost.cpu.saturating_sub(first) * (count - 1) as u32 / (more - 1) as u32;
    }
    if whole <= limit {
        return Ok(());
    }

    let (name, about, cases) = (shape.name(), shape.about(), sample.input.cases.len());
    let (time, limit) = (time_of(&sample), seconds(limit));
    let whole = format!("{:.1}", whole.as_secs_f64());
    let measured = if cases == count {
        text!("it took {time}", "{time} 걸렸습니다"; time)
    } else if sample.fault.is_some() {
        text!(
            "{cases} of a file's {count} cases took {time}, so all would take at least {whole} s",
            "케이스 {count}개 중 {cases}개에 {time} 걸렸으니 전부는 {whole}초 이상입니다"; time
        )
    } else {
        text!(
            "{cases} of a file's {count} cases took {time}, so all would take about {whole} s",
            "케이스 {count}개 중 {cases}개에 {time} 걸렸으니 전부는 약 {whole}초입니다"; time
        )
    };
    search.warn("slow_on_harsh_input", text!(
        "slow on the shape `{name}` ({about}): {measured}, and the limit is {limit}. The real judge's tests are milder, so this counts only under --strict.",
        "`{name}` 입력({about})에서 느립니다. {measured}(제한 {limit}). 실제 채점 데이터보다 가혹한 입력이라 --strict일 때만 판정에 넣습니다."; about, measured, limit
    ));
    Ok(())
}
