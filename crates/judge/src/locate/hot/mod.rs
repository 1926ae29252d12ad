//! Where the time or the memory goes in a run that has too little of it.
//!
//! ```text
//! readings  what the readings of one metered run come to
//! scale     how far over the limit it is, and how its work grows
//! words     all that, in sentences
//! ```

mod readings;
mod scale;
mod words;

use readings::{Readings, Repeat};

use super::context::Context;
use crate::interface::{Caps, Expense, Result, Source, Stream};
use crate::report::HotLines;
use crate::trial::{Input, map_all};
use crate::tuning::{
    EXPENSE_SHARE, HOT_LINES, HOT_SHARE, METERED_HANG_TIME, METERED_TIME, WALL_FACTOR,
};

/// `None` if the metered build does not show the trouble.
pub fn find(
    context: &Context,
    source: &dyn Source,
    input: &Input,
    is_memory: bool,
) -> Result<Option<HotLines>> {
    let Some(metered) = source.metered()? else { return Ok(None) };
    let tester = context.tester;
    let time = if input.is_trivial() && !is_memory { METERED_HANG_TIME } else { METERED_TIME };
    let cpu = time + tester.start_up_allowance();
    let caps = Caps { cpu, wall: cpu, discarded: Some(Stream::Output), ..tester.limits.caps() };
    let (run, all) = metered.run(&input.text, caps)?;
    // One that ends far within the limit is not the same program, as undefined behaviour can cause.
    if !is_memory && run.succeeded() && WALL_FACTOR * run.cost.wall < tester.limits.time {
        return Ok(None);
    }
    let readings = Readings { places: metered.places(), all: &all };
    let shares = if is_memory { readings.memory_shares() } else { readings.time_shares() };
    let mut lines = readings.by_line(&shares);
    let Some(&(hottest, share)) = lines.first() else { return Ok(None) };
    let is_costly = |it: &Expense| share >= EXPENSE_SHARE && (*it == Expense::Adding) == is_memory;
    let expense = readings.expenses(hottest).find(is_costly);
    let repeat = readings.unending_loop().filter(|_| !run.succeeded());
    let repeat = repeat.or_else(|| readings.recursion(&shares).filter(|_| expense.is_none()));

    let lead = repeat.as_ref().map_or(hottest, Repeat::line);
    let place = lines.iter().position(|it| it.0 == lead);
    let first = place.map_or((lead, 0.0), |place| lines.remove(place));
    let others = lines.into_iter().filter(|it| it.1 >= HOT_SHARE);
    let (quotes, percents): (Vec<_>, Vec<_>) = ([first].into_iter().chain(others).take(HOT_LINES))
        .map(|(line, share)| (source.quote(line), (100.0 * share).round() as u8))
        .unzip();

    let is_hang = matches!(repeat, Some(Repeat::Loop { .. }));
    let may_end = !is_hang && !input.is_trivial();
    let scale = map_all(tester.host, &[true, false], |&is_excess| match is_excess {
        _ if !may_end || expense == Some(Expense::Sleeping) => Ok(None),
        true => scale::excess(tester, input, is_memory),
        false => scale::growth(tester, &*metered, input, hottest),
    })?;
    let seen = match &repeat {
        Some(repeat) => words::of_repeat(repeat, &quotes[0]),
        None => words::of_share(&quotes[0], percents[0], is_memory),
    };
    let message = scale.into_iter().fold(seen, |message, more| message.then_any(more));
    let advice = words::advice(repeat.as_ref(), expense);
    Ok(Some(HotLines { is_memory, is_hang, message, quotes, percents, advice }))
}
