//! The modelled mistakes of a solution that has several faults.
//!
//! No single model then predicts all that it does. But on the smallest inputs that show a mistake
//! the other faults mostly do no harm, so there it prints just what the model does.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::diagnose::{Confirmed, cause, fails_where_it_would};
use super::fresh_inputs::{Form, controls, exposing};
use super::models::Models;
use crate::interface::{NEVER, Result};
use crate::report::Cause;
use crate::suite::{Suite, Witness};
use crate::trial::{Input, Trial, map_all};
use crate::tuning::{AGREEING_PERCENT, LEAST_EVIDENCE, MOST_OTHER_CAUSES};

/// Those besides the one with the `known` id. Each is a guess.
pub fn other_causes(models: &Models, suite: &Suite, known: Option<&str>) -> Result<Vec<Cause>> {
    let mut confirmed = Vec::new();
    for witness in &suite.witnesses {
        confirmed.extend(confirm(models, witness)?);
    }
    confirmed.sort_by_key(|it| (Some(it.mistake.lesson.id) != known, Reverse(it.counts())));
    // Of two that predict the same, the one with more evidence is named.
    let (mut named, mut ids) = (Vec::<Confirmed>::new(), HashSet::new());
    for one in confirmed {
        let showing = || one.trials.iter().filter(|it| one.mistake.shows_on(&it.input.cases));
        let is_explained_by = |other: &Confirmed| {
            2 * showing().filter(|trial| models.agrees(other.mistake, trial)).count()
                >= showing().count()
        };
        if !named.iter().any(is_explained_by) && ids.insert(one.mistake.lesson.id) {
            named.push(one);
        }
    }
    named.retain(|it| Some(it.mistake.lesson.id) != known);
    Ok(named.iter().take(MOST_OTHER_CAUSES).map(|it| cause(models, it, Form::Shrunk)).collect())
}

fn confirm(
    models: &Models,
    &Witness { mistake, ref cases }: &Witness,
) -> Result<Option<Confirmed>> {
    let tester = models.tester;
    let agreeing = |files: Vec<_>| -> Result<Vec<Trial>> {
        let inputs = Input::all_fair(tester.problem, files).collect::<Result<Vec<_>>>()?;
        let mut trials =
            map_all(tester.host, &inputs, |input| tester.recall(input.clone(), NEVER))?;
        trials.retain(|trial| models.agrees(mistake, trial));
        Ok(trials)
    };
    // Any crash or hang agrees with a model that crashes or hangs.
    let Some(first) = agreeing(vec![cases.clone()])?.pop().filter(|it| !it.ran_away()) else {
        return Ok(None);
    };
    let exposing = exposing(models, mistake, Form::Shrunk, &first);
    let controls = controls(models, mistake, Form::Shrunk, &exposing);
    let mut trials = Vec::new();
    for (files, percent) in [exposing, controls].into_iter().zip(AGREEING_PERCENT) {
        let least = (files.len() * percent).div_ceil(100).max(LEAST_EVIDENCE);
        let own = agreeing(files)?;
        if own.len() < least {
            return Ok(None);
        }
        trials.extend(own);
    }
    Ok(fails_where_it_would(models, mistake)?.then_some(Confirmed { mistake, trials }))
}
