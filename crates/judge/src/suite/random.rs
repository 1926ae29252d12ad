//! Cases drawn at random from all of a problem's generators.

use kit::Rng;
use kit::puzzle::{Case, LIMITS_SHAPE, Load};

use crate::interface::{Legality, Problem, Result, Stock};
use crate::trial::Input;
use crate::tuning::{
    FALLING_RUN, LEAST_LOW_STOCK, LOW_SIZES, MODEL_DRAWS, REDRAWS, SIMPLIFYING_CHOICES,
    SIMPLIFYING_STEPS, Seed, WIDE_SIZES,
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shapes {
    All,
    /// All but `limits`, whose extreme values make poor examples and are slow to shrink.
    Plain,
}

/// Files of up to `count` cases of the lowest sizes. There is an end to them, so a search for one
/// that does not exist ends too. It comes early if a generator fails, which the search reports.
pub fn low_files(
    problem: &dyn Problem,
    seed: Seed,
    count: usize,
) -> impl Iterator<Item = Vec<Case>> + Send {
    let profile = problem.profile();
    let (mut rng, count) = (seed.rng(), count.min(profile.site.cases_per_file));
    let (least, most) = profile.sizes.clone().into_inner();
    // A stock that cannot be made has ended the judging before this.
    let stock = problem.stock().ok().flatten().map(|stock| low_stock(problem, stock, &mut rng));
    let draws = if stock.is_some() { 0 } else { MODEL_DRAWS / count };
    (0..draws)
        .map_while(move |_| {
            let sizes = (0..count).map(|_| rng.within(least..=most.min(least + LOW_SIZES)));
            let sizes = sizes.collect();
            draw(problem, &mut rng, sizes, 1, Shapes::Plain, &mut |_| true).ok()
        })
        .filter(|cases| !cases.is_empty())
        .chain(stock.into_iter().flatten())
}

/// Such files of one case, each cut down by a few random steps. So little happens in one that it
/// seldom shows two faults at once. There are none where nothing says that the result is legal.
pub fn simplified_files(
    problem: &dyn Problem,
    seed: Seed,
) -> impl Iterator<Item = Vec<Case>> + Send {
    let (mut rng, can_vary) = (seed.rng(), problem.profile().legality != Legality::Unchecked);
    low_files(problem, seed, 1).take_while(move |_| can_vary).map(move |mut cases| {
        for _ in 0..rng.within(1..=SIMPLIFYING_STEPS) {
            let simpler = cases[0].shrink().take(rng.within(1..=SIMPLIFYING_CHOICES)).last();
            cases = simpler.map_or(cases, |case| vec![case]);
        }
        cases
    })
}

/// The small inputs of a stock, or its smallest few, in no order.
fn low_stock(problem: &dyn Problem, stock: &Stock, rng: &mut Rng) -> Vec<Vec<Case>> {
    let is_small = |case: &Case| matches!(Input::fair(problem, vec![case.clone()]), Ok(Some(input)) if input.is_small());
    let inputs = stock.inputs.iter().enumerate();
    let low = inputs.take_while(|(index, it)| *index < LEAST_LOW_STOCK || is_small(&it.case));
    let mut files: Vec<_> = low.map(|(_, stocked)| vec![stocked.case.clone()]).collect();
    rng.shuffle(&mut files);
    files
}

/// A new case of each of `sizes`, the shortest of `draws`, as far as one can be found.
pub(super) fn draw(
    problem: &dyn Problem,
    rng: &mut Rng,
    mut sizes: Vec<usize>,
    draws: usize,
    shapes: Shapes,
    is_new: &mut dyn FnMut(&Case) -> bool,
) -> Result<Vec<Case>> {
    let profile = problem.profile();
    let (least, most) = profile.sizes.clone().into_inner();
    sizes.chunks_mut(FALLING_RUN).for_each(|sizes| sizes.sort_unstable_by(|a, b| b.cmp(a)));
    let are_low = sizes.iter().all(|&size| size <= least + LOW_SIZES);
    let mut generators: Vec<_> = if are_low && most >= least + WIDE_SIZES {
        (0..profile.generators.len()).collect()
    } else {
        profile.generators_with(Load::Ordinary)
    };
    generators.retain(|&it| shapes == Shapes::All || profile.generators[it].name != LIMITS_SHAPE);
    let mut cases = Vec::new();
    for size in sizes {
        for _ in 0..REDRAWS {
            let draw = |_| problem.generate(rng.pick(&generators), size, rng).transpose();
            let mut drawn = (0..draws).filter_map(draw).collect::<Result<Vec<_>>>()?;
            drawn.sort_by_cached_key(Case::token_count);
            if let Some(case) = drawn.into_iter().find(&mut *is_new) {
                cases.push(case);
                break;
            }
        }
    }
    Ok(cases)
}
