//! The last test of an edit: an ordinary build, and the whole usual search.

use crate::interface::{Activity, Result, Source};
use crate::locate::context::Context;
use crate::report::ProvedEdit;
use crate::search::{Options, search};
use crate::trial::{Input, Tester};

pub enum Proof {
    Passes(Box<ProvedEdit>),
    /// `is_misprinted` says that only the look of the output is wrong.
    Fails {
        input: Input,
        is_misprinted: bool,
    },
    /// Its answers are right as far as it gets.
    TooSlow,
    NotBuilt,
}

/// The `target` and the user's own inputs are tried first.
pub fn confirm(
    context: &Context,
    source: &dyn Source,
    edit: usize,
    target: &Input,
) -> Result<Proof> {
    let Context { tester, suite, options, observer, .. } = *context;
    let mut proof = Proof::NotBuilt;
    let Some(edited) = source.edited(edit) else { return Ok(proof) };
    let given = options.given.iter().map(|given| &given.input);
    let first: Vec<_> = given.chain([target]).cloned().collect();
    let options = Options { budget: None, given: Vec::new(), ..options.clone() };
    observer(Activity::Confirming);
    context.charge(2 * context.prices.build);
    edited.build_as_usual(&mut |solution| {
        let tester = Tester::new(tester.problem, solution, tester.host);
        let outcome = search(&tester, suite, &options, first.clone(), &|_| ())?;
        proof = match outcome.failure.or(outcome.flawed) {
            Some(trial) if trial.never_ended() && !trial.input.is_small() => Proof::TooSlow,
            Some(trial) => Proof::Fails { is_misprinted: !trial.failed(), input: trial.input },
            None if outcome.is_cut_short || outcome.undecided.is_some() => Proof::TooSlow,
            None => Proof::Passes(Box::new(ProvedEdit {
                patch: edited.patch(),
                tally: tester.tally(),
                reduction: None,
            })),
        };
        Ok(())
    })?;
    Ok(proof)
}

/// For a write past the end of an array that does no harm in a copy, where the arrays lie otherwise.
/// Only the edits that need a build of their own are tried, such as a larger array.
pub fn by_ordinary_builds(
    context: &Context,
    source: &dyn Source,
    target: &Input,
) -> Result<Option<ProvedEdit>> {
    let own = source.edits().into_iter().enumerate().filter(|(_, edit)| edit.needs_own_build);
    for (edit, _) in own.take_while(|_| context.work() < context.time) {
        if let Proof::Passes(proved) = confirm(context, source, edit, target)? {
            return Ok(Some(*proved));
        }
    }
    Ok(None)
}
