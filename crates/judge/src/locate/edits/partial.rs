//! Edits that mend only some of the failing inputs, and the test that one passes before it is shown.

use std::collections::HashSet;

use super::screen::Score;
use crate::interface::{Edit, NEVER, Result, Source};
use crate::locate::context::Context;
use crate::locate::survey::Survey;
use crate::report::PartialEdit;
use crate::suite::low_files;
use crate::trial::{Input, Tester, TimeBudget, find_first, map_all};
use crate::tuning::{
    ADDED_PROMISE, BATCH, CHECKED_PARTIALS, LEAST_EVIDENCE, PARTIAL_INPUTS, PARTIAL_TIME,
    RARITY_COST, SHOWN_PROMISE, Seed,
};

/// Edits in a row. Each is an index into the edits of the source that has those before it made.
#[derive(Clone)]
pub struct Chain {
    pub edits: Vec<usize>,
    /// How likely it is to be a step towards the fix, and no coincidence.
    pub promise: f32,
    /// It breaks an input, or mends none, so it is not shown.
    pub is_hidden: bool,
    pub mends_target: bool,
    /// Inputs that still fail, the cheapest first.
    pub failing: Vec<Input>,
}

impl Chain {
    pub fn of((index, edit): (usize, &Edit), score: Score, failing: Vec<Input>) -> Self {
        let promise = score.share() - RARITY_COST * edit.rarity;
        Self {
            edits: vec![index],
            promise,
            is_hidden: score.broken > 0,
            mends_target: score.mends_target,
            failing,
        }
    }

    /// `None` if `next` adds too little.
    pub fn followed_by(&self, next: Self) -> Option<Self> {
        (next.promise > ADDED_PROMISE).then(|| Self {
            edits: [&self.edits[..], &next.edits].concat(),
            promise: self.promise + next.promise - ADDED_PROMISE,
            ..next
        })
    }

    /// Those that leave the same inputs failing do the same thing.
    pub fn is_like(&self, other: &Self) -> bool {
        self.failing.iter().map(Input::key).eq(other.failing.iter().map(Input::key))
    }
}

/// The most promising of `chains` that, in an ordinary build, breaks no input that passed.
pub fn best_partial(
    context: &Context,
    source: &dyn Source,
    survey: &Survey,
    counterexample: &Input,
    mut chains: Vec<Chain>,
) -> Result<Option<PartialEdit>> {
    chains.retain(|chain| chain.promise > SHOWN_PROMISE && !chain.is_hidden);
    chains.sort_by(|one, other| other.promise.total_cmp(&one.promise));
    chains.dedup_by(|one, other| one.is_like(other));
    chains.truncate(CHECKED_PARTIALS);
    if chains.is_empty() {
        return Ok(None);
    }
    let [passing, failing] = sorted_inputs(context, survey, counterexample, &chains)?;
    for chain in chains {
        let mut found = None;
        with_edits(source, &chain.edits, &mut |edited| {
            edited.build_as_usual(&mut |solution| {
                let tester = &Tester::new(context.tester.problem, solution, context.tester.host);
                let passes = |input: &Input| passes(tester, survey, input);
                let broken = find_first(tester.host, passing.iter(), |it, _| {
                    Some(passes(it)).filter(|it| !matches!(it, Ok(true)))
                });
                if let Some((_, result)) = broken {
                    return result.map(drop);
                }
                let mended =
                    map_all(tester.host, &failing, passes)?.into_iter().filter(|&it| it).count();
                let mends_counterexample = passes(counterexample)?;
                let is_enough = mended >= if mends_counterexample { 1 } else { LEAST_EVIDENCE };
                let (patch, failing, passing) = (edited.patch(), failing.len(), passing.len());
                found = is_enough.then_some(PartialEdit {
                    patch,
                    mends_counterexample,
                    mended,
                    failing,
                    passing,
                });
                Ok(())
            })
        })?;
        if found.is_some() {
            return Ok(found);
        }
    }
    Ok(None)
}

fn with_edits(
    source: &dyn Source,
    edits: &[usize],
    work: &mut dyn FnMut(&dyn Source) -> Result<()>,
) -> Result<()> {
    let [first, rest @ ..] = edits else { return work(source) };
    source.edited(*first).map_or(Ok(()), |edited| with_edits(&*edited, rest, work))
}

/// The inputs that the solution passes as it is, and the others: all that are known, then fresh ones.
fn sorted_inputs(
    context: &Context,
    survey: &Survey,
    counterexample: &Input,
    chains: &[Chain],
) -> Result<[Vec<Input>; 2]> {
    let Context { tester, suite, options, .. } = *context;
    let known = options.given.iter().map(|given| &given.input).chain(&suite.aimed);
    let known = known.chain(chains.iter().filter_map(|chain| chain.failing.first()));
    let known: Vec<_> = known
        .chain(survey.samples.iter().filter(|it| it.has_ended).map(|it| &it.input))
        .cloned()
        .collect();
    let (mut size, mut keys) = (known.len(), HashSet::from([counterexample.key()]));
    let fresh = Input::all_fair(tester.problem, low_files(tester.problem, Seed::Partial, 1));
    let mut inputs = known.into_iter().map(Ok).chain(fresh.take(PARTIAL_INPUTS));
    let (deadline, mut sorted) = (tester.spent() + PARTIAL_TIME, [Vec::new(), Vec::new()]);
    while tester.spent() < deadline {
        let mut batch = inputs.by_ref().take(size).collect::<Result<Vec<_>>>()?;
        if batch.is_empty() {
            break;
        }
        batch.retain(|input| keys.insert(input.key()));
        let results = map_all(tester.host, &batch, |input| passes(tester, survey, input))?;
        for (input, is_passed) in batch.into_iter().zip(results) {
            sorted[usize::from(!is_passed)].push(input);
        }
        size = 2 * BATCH;
    }
    Ok(sorted)
}

fn passes(tester: &Tester, survey: &Survey, input: &Input) -> Result<bool> {
    let mut trial = tester.screen(input.clone(), TimeBudget::Brief, NEVER)?;
    if trial.was_cut_short && !survey.may_hang {
        trial = tester.screen(trial.input, TimeBudget::UpTo(tester.start_up_allowance()), NEVER)?;
    }
    Ok(if survey.minds_flaws { trial.fault.is_none() } else { !trial.failed() })
}
