//! Files drawn at random from all of a problem's generators.

use crate::base::Rng;
use crate::judge::interface::{Problem, Result};
use crate::judge::trial::Input;
use crate::judge::tuning::{
    ANY_SIZE_FILE_CASES, ANY_SIZE_FILE_EVERY, FALLING_RUN, LOW_SIZES, MIDDLE_FILE_CASES,
    MIDDLE_FILE_EVERY, MIDDLE_SIZES, MODEL_DRAWS, Seed,
};
use crate::puzzle::{Case, Load};

/// Random inputs without end, mostly of the lowest sizes. `None` stands for a draw that was not
/// fair, so that a caller can count its way past a problem that yields nothing else.
pub fn random_inputs(problem: &dyn Problem) -> impl Iterator<Item = Result<Option<Input>>> + Send {
    let (most, mut rng) = (problem.profile().site.cases_per_file, Seed::Random.rng());
    (1_usize..).map(move |number| {
        let (count, spread) = match number {
            _ if number % ANY_SIZE_FILE_EVERY == 0 => (most.min(ANY_SIZE_FILE_CASES), usize::MAX),
            _ if number % MIDDLE_FILE_EVERY == 0 => (most.min(MIDDLE_FILE_CASES), MIDDLE_SIZES),
            _ => (most, LOW_SIZES),
        };
        Input::fair(problem, draw(problem, &mut rng, count, spread)?)
    })
}

/// Files of up to `count` cases of the lowest sizes. There is an end to them, so a search for one
/// that does not exist ends too. It comes early if a generator fails, which the search reports.
pub fn low_files(
    problem: &dyn Problem,
    seed: Seed,
    count: usize,
) -> impl Iterator<Item = Vec<Case>> + Send {
    let (mut rng, count) = (seed.rng(), count.min(problem.profile().site.cases_per_file));
    (0..MODEL_DRAWS / count)
        .map_while(move |_| draw(problem, &mut rng, count, LOW_SIZES).ok())
        .filter(|cases| !cases.is_empty())
}

/// Up to `count` cases, at most `spread` above the smallest size.
fn draw(problem: &dyn Problem, rng: &mut Rng, count: usize, spread: usize) -> Result<Vec<Case>> {
    let profile = problem.profile();
    let (least, most) = profile.sizes.clone().into_inner();
    let mut sizes: Vec<_> =
        (0..count).map(|_| rng.within(least..=most.min(least.saturating_add(spread)))).collect();
    sizes.chunks_mut(FALLING_RUN).for_each(|sizes| sizes.sort_unstable_by(|a, b| b.cmp(a)));
    // Where sizes span little, as in an exponential search, even the lowest can be harsh.
    let generators = if spread <= LOW_SIZES && most >= least + MIDDLE_SIZES {
        (0..profile.generators.len()).collect()
    } else {
        profile.generators_with(Load::Ordinary)
    };
    let case = |size| problem.generate(rng.pick(&generators), size, rng).transpose();
    sizes.into_iter().filter_map(case).collect()
}
