//! For a solution that is only slow: a small input on which it does far too much. The search for
//! edits can then treat that as a hang.

use super::context::Context;
use crate::interface::{Probed, Result, Watch};
use crate::shrink::simpler;
use crate::trial::{Input, find_first};
use crate::tuning::{BATCH, HEAVY_STEPS, HEAVY_TRIES};

/// `None` if shrinking ends at a large input, on which so many steps may well be needed.
pub fn small_input(context: &Context, probed: &dyn Probed, slow: &Input) -> Result<Option<Input>> {
    let heavy = |cases| {
        let Some(input) = context.tester.fair(cases)? else { return Ok(None) };
        let watch = Watch { steps: HEAVY_STEPS, ..Watch::default() };
        let recording = probed.record(&input.text, &watch, context.caps(HEAVY_STEPS))?;
        Ok(recording.steps.is_none_or(|steps| steps >= HEAVY_STEPS).then_some(input))
    };
    let (mut best, mut tried) = (slow.clone(), 0);
    while tried < HEAVY_TRIES && !best.is_tiny() {
        let candidates: Vec<_> = simpler(&best.cases, 0).take(2 * BATCH).collect();
        let found: Option<(_, Result<_>)> =
            find_first(context.tester.host, candidates.into_iter(), |cases, _| {
                heavy(cases).transpose()
            });
        let Some((position, smaller)) = found else { break };
        (best, tried) = (smaller?, tried + position + 1);
    }
    Ok((best.cases.len() == 1 && best.is_small()).then_some(best))
}
