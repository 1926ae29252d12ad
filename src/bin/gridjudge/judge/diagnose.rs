//! Naming one of the problem's modelled mistakes, on evidence.
//!
//! A mistake is a prediction. It is named only if it predicts the counterexample, then the very
//! same wrong outputs on fresh inputs, and no rival does. Inputs on which it predicts nothing
//! wrong are tried too: a solution that is wrong everywhere resembles many mistakes and has none.

use std::collections::HashSet;
use std::sync::Mutex;

use gridjudge::internal::{AnyMistake, Case, Outcome, text};

use super::bench::{Bench, Patience};
use super::compare::{Comparison, compare};
use super::cores::{self, Unwanted, WANTED, lock};
use super::error::Result;
use super::input::Input;
use super::limits::Runtime;
use super::report::Cause;
use super::shrink;
use super::suite::{Suite, pieces, tiny_files};
use super::trial::{Fault, Trial};

type Mistake = AnyMistake;

/// With fewer fresh inputs that show a mistake, or that do not, it is never named.
const LEAST: usize = 4;

/// What the fresh inputs are like.
#[derive(Clone, Copy, PartialEq)]
enum Fresh {
    /// As the shapes make them. Only an exact model of the solution survives these.
    Whole,
    /// Stripped to what the mistake needs. A solution that has the mistake in another form, or
    /// has another beside it, survives these as well. Each says less, so there are more of them.
    Stripped,
}

/// A mistake, and the fresh trials that bear it out.
struct Upheld {
    mistake: Mistake,
    trials: Vec<Trial>,
}

/// The mistake behind `failure`.
pub fn behind(bench: &Bench, failure: &Trial) -> Result<Option<Cause>> {
    if failure.input.text.len() > 2000 {
        return Ok(None);
    }
    let mut suspects = bench.problem.mistakes();
    suspects.retain(|&mistake| {
        mistake.shows_on(&failure.input.cases) && agrees(bench, mistake, failure)
    });
    if failure.ran_away() {
        suspects.retain(|&mistake| !is_undefined(bench, &mistake.predict(&failure.input.cases)));
    }
    for fresh in [Fresh::Whole, Fresh::Stripped] {
        let upheld = uphold(bench, &suspects, fresh, failure)?;
        if !upheld.is_empty() {
            let Some(best) = best_of(bench, upheld, fresh)? else { break };
            let is_beaten = is_beaten(bench, best.mistake, &suspects, fresh)?;
            return Ok((!is_beaten).then(|| cause(bench, &best, fresh)));
        }
    }
    Ok(None)
}

/// A known mistake in a solution whose first failure came from an unknown one, with a smallest
/// input that shows it. A fault with a name is the better one to mend first.
pub fn beside(bench: &Bench, suite: &Suite, failure: &Trial) -> Result<Option<(Trial, Cause)>> {
    if failure.ran_away() || !failure.input.is_small() {
        return Ok(None);
    }
    let mut inputs: Vec<Input> = suite
        .witnesses
        .iter()
        .filter_map(|(_, cases)| Input::fair(bench.problem, cases.clone()))
        .collect();
    inputs.sort_by(|a, b| a.text.cmp(&b.text));
    inputs.dedup_by(|a, b| a.text == b.text);
    let trials = cores::map(&inputs, |input| bench.recall(input.clone(), WANTED));
    let trials = trials.into_iter().collect::<Result<Vec<_>>>()?;
    let witnessed = |mistake: Mistake| {
        let (_, cases) = suite.witnesses.iter().find(|(other, _)| *other == mistake)?;
        let is_like = |trial: &Trial| trial.fault == failure.fault && agrees(bench, mistake, trial);
        trials.iter().find(|trial| trial.input.cases == *cases && is_like(trial))
    };
    let suspects: Vec<Mistake> = suite
        .witnesses
        .iter()
        .map(|&(mistake, _)| mistake)
        .filter(|&mistake| witnessed(mistake).is_some())
        .collect();
    // To resemble most mistakes is to have none of them.
    if 2 * suspects.len() > suite.witnesses.len() {
        return Ok(None);
    }
    let best =
        best_of(bench, uphold(bench, &suspects, Fresh::Stripped, failure)?, Fresh::Stripped)?;
    Ok(best.and_then(|best| {
        Some((witnessed(best.mistake)?.clone(), cause(bench, &best, Fresh::Stripped)))
    }))
}

/// Whether `trial` went as it would for a solution with `mistake`.
fn agrees(bench: &Bench, mistake: Mistake, trial: &Trial) -> bool {
    let outcomes = mistake.predict(&trial.input.cases);
    let answer = |outcome: &Outcome| {
        if let Outcome::Answer(answer) = outcome { Some(answer.clone()) } else { None }
    };
    match outcomes.iter().map(answer).collect::<Option<Vec<_>>>() {
        Some(answers) => {
            let comparison = compare(bench.problem.info.site, &answers, &trial.run.output);
            trial.run.succeeded() && !matches!(comparison, Comparison::Wrong { .. })
        }
        None if outcomes.ends_with(&[Outcome::Endless]) => trial.never_ended(),
        None => matches!(trial.fault, Some(Fault::Crash(_))) || is_undefined(bench, &outcomes),
    }
}

/// Past the end of an array C and C++ may do anything, which is evidence of nothing.
fn is_undefined(bench: &Bench, outcomes: &[Outcome]) -> bool {
    bench.runtime == Runtime::Native && outcomes.ends_with(&[Outcome::Crash])
}

fn uphold(
    bench: &Bench,
    suspects: &[Mistake],
    fresh: Fresh,
    failure: &Trial,
) -> Result<Vec<Upheld>> {
    let mut upheld: Vec<Upheld> = Vec::new();
    for &mistake in suspects {
        // An exact model has to fit every run so far, and asking those again costs nothing.
        let is_refuted = || {
            let earlier = bench.small_trials();
            let mut trials = earlier.iter().chain(upheld.iter().flat_map(|other| &other.trials));
            trials.any(|trial| !trial.was_cut_short && !agrees(bench, mistake, trial))
        };
        let is_named = upheld.iter().any(|other| other.mistake.lesson.id == mistake.lesson.id);
        if !is_named && (fresh == Fresh::Stripped || !is_refuted()) {
            upheld.extend(
                test(bench, mistake, fresh, failure)?.map(|trials| Upheld { mistake, trials }),
            );
        }
    }
    Ok(upheld)
}

/// Fresh files on which `suspect` goes wrong.
fn telling(bench: &Bench, suspect: Mistake, fresh: Fresh, failure: &Trial) -> Vec<Vec<Case>> {
    let is_telling = |cases: &[Case]| {
        suspect.shows_on(cases)
            && !is_undefined(bench, &suspect.predict(cases))
            && bench.problem.is_fair(cases)
    };
    // A hang or a crash hides the rest of its file, and a hang takes long.
    let is_lone =
        failure.input.cases.len() == 1 && (fresh == Fresh::Stripped || !failure.run.succeeded());
    let found =
        tiny_files(bench.problem, 5, if is_lone { 1 } else { 4 }).filter(|cases| is_telling(cases));
    let wanted = match fresh {
        _ if failure.ran_away() => 6,
        Fresh::Whole => 8,
        Fresh::Stripped => 12,
    };
    if fresh == Fresh::Whole {
        return found.take(wanted).collect();
    }
    let strip = |cases| {
        shrink::by_thought(cases, |now, next| pieces(next) < pieces(now) && is_telling(next))
    };
    let mut seen = HashSet::new();
    let mut files: Vec<_> = found
        .take(2 * wanted)
        .map(strip)
        .filter(|cases| seen.insert(bench.problem.input(cases)))
        .collect();
    files.sort_by_cached_key(|cases| pieces(cases));
    files.truncate(wanted);
    files
}

/// Fresh files on which `suspect` is right. The best are near misses, one step from a telling file.
fn controls(
    bench: &Bench,
    suspect: Mistake,
    fresh: Fresh,
    telling: &[Vec<Case>],
) -> Vec<Vec<Case>> {
    let is_control = |cases: &Vec<Case>| !suspect.shows_on(cases) && bench.problem.is_fair(cases);
    // A program that nearly always prints the same must not pass on controls with that answer.
    let wrong: Vec<_> = telling.iter().filter_map(|cases| suspect.predict(cases).pop()).collect();
    let usual = wrong.iter().max_by_key(|&one| wrong.iter().filter(|&other| one == other).count());
    let is_lively = |cases: &[Case]| {
        let answer = bench.problem.answer(&cases[0]);
        answer.number() != Some(0) && usual != Some(&Outcome::Answer(answer))
    };
    let near_miss = |cases: &Vec<Case>| {
        let near = cases.last()?.shrink().take(60).map(|case| vec![case]).filter(is_control);
        near.max_by_key(|cases| (is_lively(cases), pieces(cases)))
    };
    let mut seen = HashSet::new();
    let near = telling.iter().filter_map(near_miss).take(if fresh == Fresh::Whole {
        LEAST
    } else {
        2 * LEAST
    });
    let mut files: Vec<_> = near.filter(|cases| seen.insert(bench.problem.input(cases))).collect();
    let any = || tiny_files(bench.problem, 6, 1).filter(is_control);
    let lacking = LEAST.saturating_sub(files.iter().filter(|cases| is_lively(cases)).count());
    let lively = any().filter(|cases| is_lively(cases)).take(lacking);
    files.splice(
        0..0,
        lively.filter(|cases| seen.insert(bench.problem.input(cases))).collect::<Vec<_>>(),
    );
    files
        .into_iter()
        .chain(any().filter(|cases| seen.insert(bench.problem.input(cases))))
        .take(2 * LEAST)
        .collect()
}

/// The fresh trials that bear `suspect` out, or `None` as soon as one does not.
fn test(
    bench: &Bench,
    suspect: Mistake,
    fresh: Fresh,
    failure: &Trial,
) -> Result<Option<Vec<Trial>>> {
    let telling = telling(bench, suspect, fresh, failure);
    let controls = controls(bench, suspect, fresh, &telling);
    if telling.len().min(controls.len()) < LEAST {
        return Ok(None);
    }
    // Where the mistake is a hang, what matters is whether the run ends. A wrong answer or a
    // crash is then another fault, which says nothing of this one.
    let is_about_ending = fresh == Fresh::Stripped && failure.ran_away();
    let is_spared = |trial: &Trial| {
        is_about_ending && trial.run.succeeded() && !suspect.shows_on(&trial.input.cases)
    };
    let is_beside_the_point =
        |trial: &Trial| is_about_ending && matches!(trial.fault, Some(Fault::Crash(_)));

    // By turns, since either kind may be the one that objects.
    let mut files: Vec<_> =
        telling.into_iter().enumerate().chain(controls.into_iter().enumerate()).collect();
    files.sort_by_key(|&(turn, _)| turn);
    let inputs = files.into_iter().filter_map(|(_, cases)| Input::fair(bench.problem, cases));
    let trials = Mutex::new(Vec::new());
    let objection =
        cores::first(inputs, |input, unwanted| match attempt(bench, input, suspect, unwanted) {
            Ok(trial) if agrees(bench, suspect, &trial) || is_spared(&trial) => {
                lock(&trials).push(trial);
                None
            }
            Ok(trial) if is_beside_the_point(&trial) => None,
            other => Some(other),
        });
    if let Some((_, trial)) = objection {
        return trial.map(|_| None);
    }
    let trials = std::mem::take(&mut *lock(&trials));
    let shown = trials.iter().filter(|trial| suspect.shows_on(&trial.input.cases)).count();
    Ok((shown.min(trials.len() - shown) >= LEAST).then_some(trials))
}

/// A brief run. One cut short against the prediction may only have been unlucky, and gets another.
fn attempt(bench: &Bench, input: Input, suspect: Mistake, unwanted: Unwanted) -> Result<Trial> {
    let trial = bench.recall(input, unwanted)?;
    if trial.was_cut_short && !agrees(bench, suspect, &trial) {
        return bench.attempt(
            trial.input,
            Patience::Until(2 * trial.run.cost.cpu.max(4 * bench.runtime.start_up())),
            unwanted,
        );
    }
    Ok(trial)
}

/// Fresh inputs on which two mistakes predict runs that can be told apart.
fn decisive(bench: &Bench, pair: [Mistake; 2], fresh: Fresh) -> impl Iterator<Item = Input> {
    let is_decisive = move |cases: &[Case]| {
        let [one, other] = pair.map(|mistake| mistake.predict(cases));
        let end_alike =
            one.last() == other.last() && !matches!(one.last(), Some(Outcome::Answer(_)));
        one != other
            && !end_alike
            && !is_undefined(bench, &one)
            && !is_undefined(bench, &other)
            && bench.problem.is_fair(cases)
    };
    let found = tiny_files(bench.problem, 7, 2).take(2000).filter(move |cases| is_decisive(cases));
    found.filter_map(move |mut cases| {
        if fresh == Fresh::Stripped {
            cases = shrink::by_thought(cases, |now, next| {
                pieces(next) < pieces(now) && is_decisive(next)
            });
        }
        Input::fair(bench.problem, cases)
    })
}

/// Sets the upheld mistakes against each other until one is left, or none.
fn best_of(bench: &Bench, mut upheld: Vec<Upheld>, fresh: Fresh) -> Result<Option<Upheld>> {
    while let [first, second, ..] = &upheld[..] {
        let (pair, count) = ([first.mistake, second.mistake], upheld.len());
        let Some(input) = decisive(bench, pair, fresh).next() else { return Ok(None) };
        let trial = attempt(bench, input, pair[0], WANTED)?;
        upheld.retain(|upheld| agrees(bench, upheld.mistake, &trial));
        if upheld.len() == count {
            return Ok(None);
        }
    }
    Ok(upheld.pop())
}

/// Whether a rival that fits the counterexample also fits where `best` does not. It may have
/// failed its own test on a detail, and still show that `best` is too narrow.
fn is_beaten(bench: &Bench, best: Mistake, suspects: &[Mistake], fresh: Fresh) -> Result<bool> {
    let mut ids = HashSet::from([best.lesson.id]);
    for &rival in suspects.iter().filter(|rival| ids.insert(rival.lesson.id)) {
        let Some(input) = decisive(bench, [best, rival], fresh).next() else { continue };
        let trial = attempt(bench, input, best, WANTED)?;
        if !agrees(bench, best, &trial) && (fresh == Fresh::Whole || agrees(bench, rival, &trial)) {
            return Ok(true);
        }
    }
    Ok(false)
}

fn cause(bench: &Bench, Upheld { mistake, trials }: &Upheld, fresh: Fresh) -> Cause {
    let wrong = trials.iter().filter(|trial| mistake.shows_on(&trial.input.cases)).count();
    let ids: HashSet<_> =
        bench.problem.mistakes().iter().map(|mistake| mistake.lesson.id).collect();
    let (spared, rivals) = (trials.len() - wrong, ids.len() - 1);
    let mut evidence = text!(
        "It failed just as this mistake predicts on {wrong} fresh inputs, and not on {spared} where the mistake does no harm. None of the {rivals} other known mistakes fits.",
        "새 입력 {wrong}개에서 이 실수를 했을 때와 똑같이 실패했고, 이 실수와 무관한 입력 {spared}개에서는 그런 일이 없었습니다. 알려진 다른 실수 {rivals}가지와는 맞지 않습니다."
    );
    if fresh == Fresh::Stripped {
        evidence = text!(
            "{evidence} On some other inputs it differs, so the details vary or there is a second fault.",
            "{evidence} 다만 예측과 결과가 다른 입력도 있어서, 세부가 다르거나 실수가 하나 더 있을 수 있습니다."; evidence
        );
    }
    Cause { lesson: mistake.lesson.clone(), evidence, is_modelled: true }
}
