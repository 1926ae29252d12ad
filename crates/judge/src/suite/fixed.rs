//! The inputs that every solution of a problem meets: aimed ones, random ones and the largest.

use std::collections::HashSet;

use kit::puzzle::{Case, LIMITS_SHAPE, Load};

use super::list::List;
use super::witness::{Witness, witnesses};
use crate::interface::{Lazy, Problem, Result, Stock, StockInput};
use crate::shrink::piece_count;
use crate::trial::Input;
use crate::tuning::{LIMIT_CASES, Seed, TIERS, WITNESSES_PER_FILE};

/// It depends on the problem alone, so many solutions can share it.
pub struct Suite {
    pub witnesses: Vec<Witness>,
    /// The witnesses, smallest first, and the samples.
    pub aimed: Vec<Input>,
    pub list: List,
    /// See [`Stock::is_height_fixed`].
    pub is_height_fixed: bool,
    at_limits: Lazy<Vec<Input>>,
    large: Lazy<Vec<Input>>,
}

impl Suite {
    pub fn new(problem: &dyn Problem) -> Result<Self> {
        if let Some(stock) = problem.stock()? {
            return Self::of_stock(problem, stock);
        }
        let (witnesses, list) = (witnesses(problem), List::new(problem.profile()));
        let aimed = aimed(problem, &witnesses)?;
        Ok(Self {
            aimed,
            witnesses,
            list,
            is_height_fixed: true,
            at_limits: Lazy::default(),
            large: Lazy::default(),
        })
    }

    fn of_stock(problem: &dyn Problem, stock: &Stock) -> Result<Self> {
        let inputs = stocked(problem, stock, false)?;
        Ok(Self {
            witnesses: Vec::new(),
            aimed: inputs.first().cloned().into_iter().collect(),
            list: List::of(inputs),
            is_height_fixed: stock.is_height_fixed,
            at_limits: Lazy::default(),
            large: Lazy::default(),
        })
    }

    /// Light cases of the largest size whose answers depend on a limit. They go with the list's last
    /// tier, and are made when first asked for.
    pub fn at_limits(&self, problem: &dyn Problem) -> Result<&[Input]> {
        Ok(self.at_limits.get(|| at_limits(problem))?)
    }

    /// Each generator that is like the real judge's tests, at the limits. Most wrong solutions
    /// never get this far, so they are made when first asked for.
    pub fn large(&self, problem: &dyn Problem) -> Result<&[Input]> {
        Ok(self.large.get(|| large(problem))?)
    }
}

/// `count` cases from one generator, at the exam's largest size.
pub fn largest(problem: &dyn Problem, generator: usize, count: usize) -> Result<Option<Input>> {
    of_sizes(problem, generator, &vec![*problem.profile().sizes.end(); count])
}

fn of_sizes(problem: &dyn Problem, generator: usize, sizes: &[usize]) -> Result<Option<Input>> {
    Input::fair(problem, cases_of(problem, generator, sizes)?)
}

fn cases_of(problem: &dyn Problem, generator: usize, sizes: &[usize]) -> Result<Vec<Case>> {
    let mut rng = Seed::Largest.rng();
    sizes
        .iter()
        .filter_map(|&size| problem.generate(generator, size, &mut rng).transpose())
        .collect()
}

fn at_limits(problem: &dyn Problem) -> Result<Vec<Input>> {
    let (profile, tier) = (problem.profile(), TIERS.len() - 1);
    let generator = profile.generators.iter().position(|it| it.name == LIMITS_SHAPE);
    let Some(generator) = generator else { return Ok(Vec::new()) };
    let mut cases = cases_of(problem, generator, &[*profile.sizes.end(); LIMIT_CASES])?;
    let mut texts = HashSet::new();
    cases.retain(|case| texts.insert(case.text()));
    let files = cases.chunks(TIERS[tier].cases_per_file.min(profile.site.cases_per_file));
    Input::all_fair(problem, files.map(<[_]>::to_vec)).map(|it| Ok(it?.of_tier(tier))).collect()
}

fn aimed(problem: &dyn Problem, witnesses: &[Witness]) -> Result<Vec<Input>> {
    let profile = problem.profile();
    let room = profile.site.cases_per_file.min(WITNESSES_PER_FILE);
    let mut smallest_first: Vec<_> = witnesses.iter().map(|witness| &witness.cases).collect();
    smallest_first.sort_by_cached_key(|cases| piece_count(cases));
    let mut files: Vec<Vec<Case>> = Vec::new();
    for cases in smallest_first.into_iter().chain(&profile.samples) {
        match &mut files[..] {
            files if files.contains(cases) => {}
            // The first stands alone: a solution that fails on everything then has nothing to shrink.
            [_, .., last] if last.len() + cases.len() <= room => last.extend_from_slice(cases),
            _ => files.push(cases.clone()),
        }
    }
    Input::all_fair(problem, files).collect()
}

/// The timed inputs of `stock`, or the others. A small one that is timed is among both, since
/// it is best met early.
fn stocked(problem: &dyn Problem, stock: &Stock, are_timed: bool) -> Result<Vec<Input>> {
    let mut inputs = Vec::new();
    for &StockInput { ref case, is_timed, is_harsh } in &stock.inputs {
        if is_timed || !are_timed {
            let input = Input::fair(problem, vec![case.clone()])?;
            let input = input.filter(|input| is_timed == are_timed || input.is_small());
            inputs.extend(input.map(|input| if is_harsh { input.harsh() } else { input }));
        }
    }
    Ok(inputs)
}

fn large(problem: &dyn Problem) -> Result<Vec<Input>> {
    if let Some(stock) = problem.stock()? {
        return stocked(problem, stock, true);
    }
    let profile = problem.profile();
    let ((least, most), count) = (profile.sizes.clone().into_inner(), profile.site.cases_per_file);
    let falling = [most, least.max(most.saturating_sub(1)), least.midpoint(most), least];
    let sizes = &falling[..count.min(falling.len())];
    let mut files = Vec::new();
    for generator in profile.generators_with(Load::Ordinary) {
        files.extend(of_sizes(problem, generator, sizes)?);
    }
    if count > 1 && profile.generators[0].load == Load::Ordinary {
        files.extend(largest(problem, 0, count)?);
    }
    Ok(files)
}
