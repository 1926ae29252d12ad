//! From a proposed fix to the fewest of its changes with which a solution passes.
//!
//! The whole proposal gets the usual search first. Dropping changes then takes many builds, so each
//! of those gets only a short screening. What is left gets the usual search again, and so does what
//! is left without each of its changes: no claim rests on a screening.

mod reduce;
mod variants;

use reduce::Reducer;
pub use variants::Variants;

use super::interface::{Activity, Result};
use super::report::{Author, NeededChange, ProvedEdit, Reduction, Report, Ruling};
use super::trial::{Tally, map_all};
use super::tuning::{LEAST_EDITED_LIKENESS, LEAST_REVISED_LIKENESS};

/// `failed` is the report of the solution as it is.
pub fn prove(
    variants: &Variants,
    failed: &Report,
    author: Author,
) -> Result<std::result::Result<ProvedEdit, Ruling>> {
    let revision = variants.revision;
    let all = Vec::from_iter(0..revision.count());
    (variants.observer)(Activity::Proving);
    let mut proved = match variants.judge(&all)? {
        Ok(tally) => (all.clone(), tally),
        Err(report) => {
            return Ok(Err(Ruling::Refuted {
                patch: revision.patch(&all).into(),
                report,
                guessed: None,
            }));
        }
    };
    if revision.likeness(&all) < LEAST_REVISED_LIKENESS {
        return Ok(Err(Ruling::DifferentProgram));
    }
    let mut reducer = Reducer::new(variants);
    let changes = loop {
        proved = reducer.reduce(proved)?;
        if revision.likeness(&proved.0) < LEAST_EDITED_LIKENESS {
            return Ok(Err(Ruling::DifferentProgram));
        }
        match each_needed(variants, &proved.0, failed)? {
            Ok(changes) => break changes,
            Err(fewer) => proved = fewer,
        }
    };
    let (kept, tally) = proved;
    let reduction = Reduction {
        author,
        lines: changes.iter().map(|change| change.patch.line).collect(),
        changes,
        has_dropped: kept.len() < all.len(),
        is_cut_short: reducer.is_cut_short,
        may_single_out: variants.fails_only_where_shown(failed)?,
        explanation: None,
    };
    Ok(Ok(ProvedEdit { patch: revision.patch(&kept), tally, reduction: Some(reduction) }))
}

/// Changes that have passed the whole search.
type Proved = (Vec<usize>, Tally);

/// What goes wrong without each place of `kept`; or fewer changes, if nothing does without one.
fn each_needed(
    variants: &Variants,
    kept: &[usize],
    failed: &Report,
) -> Result<std::result::Result<Vec<NeededChange>, Proved>> {
    (variants.observer)(Activity::Explaining);
    let needed = map_all(variants.host, &variants.revision.places(kept), |place| {
        let (rest, patch) = (without(kept, place), variants.revision.patch(place));
        if rest.is_empty() {
            let mut without = Report { proposals: Vec::new(), ..failed.clone() };
            without.findings.retain(|finding| !finding.is_located());
            return Ok(Ok(NeededChange { patch, without }));
        }
        Ok(match variants.judge(&rest)? {
            Ok(tally) => Err((rest, tally)),
            Err(without) => Ok(NeededChange { patch, without: *without }),
        })
    })?;
    Ok(needed.into_iter().collect())
}

fn without(changes: &[usize], dropped: &[usize]) -> Vec<usize> {
    changes.iter().copied().filter(|change| !dropped.contains(change)).collect()
}
