//! Going through the list of random inputs, in the time that it is given.

use std::iter::once_with;
use std::time::Duration;

use kit::text;

use super::settle::Start;
use super::state::Search;
use crate::interface::Result;
use crate::report::Doubt;
use crate::trial::{Input, Trial, lock};
use crate::tuning::{
    BRISK_LIST_TIME, EARLY_SHARE, LEAST_FIXED_INPUTS, LIST_OVERTIME, LIST_TIME, TIERS,
};

/// Whether the user's own budget has time left.
type HasBudget<'a> = &'a (dyn Fn() -> bool + Sync);

/// Tries `first`, the aimed inputs, and the list up to `end`, until that has taken more than a
/// solution of ordinary speed needs.
pub fn briskly(search: &Search, first: &[Input], end: usize) -> Result<Option<Trial>> {
    in_time(search, first, || files(search, 0..end).take_while(|_| is_brisk(search)), |_| Ok(None))
}

pub fn is_brisk(search: &Search) -> bool {
    search.tester.spent_by_tier().iter().sum::<Duration>() < search.scaled(BRISK_LIST_TIME)
}

/// The same to the list's end, as far as each tier's time goes; the cases at the limits, and then the files that were passed over.
pub fn whole(search: &Search, first: &[Input], has_budget: HasBudget) -> Result<Option<Trial>> {
    let end = search.options.lists * search.suite.list.len();
    // Most wrong solutions fail before these are made.
    let at_limits = || match search.suite.at_limits(search.tester.problem) {
        Ok(inputs) => inputs.iter().cloned().map(Ok).collect(),
        Err(error) => vec![Err(error)],
    };
    let all = || files(search, 0..end).chain(once_with(at_limits).flatten());
    in_time(search, first, all, |late| catch_up(search, late, has_budget))
}

/// The files of a tier that has used up its time are handed to `then`.
fn in_time<Files: Iterator<Item = Result<Input>> + Send>(
    search: &Search,
    first: &[Input],
    files: impl Fn() -> Files,
    then: impl Fn(Vec<Input>) -> Result<Option<Trial>>,
) -> Result<Option<Trial>> {
    let tester = search.tester;
    let is_late =
        |tier: usize| tester.spent_by_tier()[tier] >= time(search) * TIERS[tier].time_percent / 100;
    loop {
        let (harness, mut late) = (tester.harness(), Vec::new());
        let aimed = first.iter().chain(&search.suite.aimed).cloned().map(Ok);
        let timely = aimed.chain(files()).filter_map(|input| match input {
            Ok(input) if tester.has_passed(&input) => None,
            Ok(input) if input.tier.is_some_and(is_late) => {
                late.push(input);
                None
            }
            input => Some(input),
        });
        let failure = match search.first_failure(timely, Start::Warm)? {
            None => then(late)?,
            failure => failure,
        };
        // If a harness was given up on the way, the inputs that only it passed are open again.
        if failure.is_some() || tester.harness() == harness {
            return Ok(failure);
        }
    }
}

/// Tries `late` files in the time that other tiers have left. The smallest get overtime, as many of
/// them as a verdict still needs.
fn catch_up(search: &Search, late: Vec<Input>, has_budget: HasBudget) -> Result<Option<Trial>> {
    let tester = search.tester;
    let mut missing = needed(search).saturating_sub(tester.tally().cases);
    let tried = late.into_iter().filter(|input| {
        let factor = if input.tier == Some(0) && missing > 0 { LIST_OVERTIME } else { 1 };
        let spent: Duration = tester.spent_by_tier().iter().sum();
        let is_tried = spent < factor * time(search) || has_budget();
        if is_tried {
            missing = missing.saturating_sub(input.cases.len());
        }
        lock(&search.outcome).is_cut_short |= !is_tried;
        is_tried
    });
    search.first_failure(tried.map(Ok), Start::Warm)
}

pub fn files(
    search: &Search,
    indices: impl Iterator<Item = usize> + Send,
) -> impl Iterator<Item = Result<Input>> + Send {
    indices.filter_map(|index| search.suite.list.file(search.tester.problem, index).transpose())
}

fn time(search: &Search) -> Duration {
    search.scaled(LIST_TIME) * search.options.lists as u32
}

fn needed(search: &Search) -> usize {
    (search.suite.list.case_count() / EARLY_SHARE).max(1)
}

/// Leaves the verdict open if too few cases have passed.
pub fn require_enough(search: &Search) {
    let (passed, needed) = (search.tester.tally().cases, needed(search));
    if passed >= needed {
        let mut outcome = lock(&search.outcome);
        outcome.undecided = outcome.undecided.take().or_else(|| lack_of_inputs(search));
        return;
    }
    let reason = text!(
        "It runs so slowly that it got through only {passed} of the {needed} cases that a verdict needs.",
        "실행이 너무 느려서, 판정에 필요한 케이스 {needed}개 중 {passed}개만 끝냈습니다."
    );
    let mut outcome = lock(&search.outcome);
    let advice = if outcome.is_cut_short {
        // Twice what the cases would take on one core, at the pace so far.
        let seconds = (2 * search.tester.spent() * needed as u32 / passed.max(1) as u32).as_secs();
        text!(
            "Look for work that it does even on a small input, or check again with --budget {seconds}.",
            "작은 입력에서도 오래 걸리는 계산을 찾아 줄이거나, --budget {seconds} 옵션을 붙여 다시 채점하세요."
        )
    } else {
        text!(
            "If this machine is slow, check again with --time-factor 3.",
            "컴퓨터가 느린 것이라면 --time-factor 3을 붙여 다시 채점하세요."
        )
    };
    outcome.undecided.get_or_insert(Doubt { reason, advice });
}

/// A generator's few inputs may be all that are possible, and so is the empty one of a problem
/// that has no input.
fn lack_of_inputs(search: &Search) -> Option<Doubt> {
    let (profile, tally) = (search.tester.problem.profile(), search.tester.tally());
    let has_no_input = search.suite.aimed.iter().any(|input| input.text.trim().is_empty());
    if !profile.generators.is_empty() || has_no_input || tally.cases >= LEAST_FIXED_INPUTS {
        return None;
    }
    let passed = tally.passed();
    let reason = text!(
        "The problem has no generator, and {passed} cannot show that a solution is right.",
        "이 문제에는 입력 생성기가 없고, {passed}만으로는 맞는 풀이인지 알 수 없습니다."; passed
    );
    let advice = text!(
        "Add a generator to the problem's folder, or fixed inputs until it has {LEAST_FIXED_INPUTS}.",
        "문제 폴더에 입력 생성기를 넣거나, 입력 파일을 {LEAST_FIXED_INPUTS}개 이상으로 늘리세요."
    );
    Some(Doubt { reason, advice })
}
