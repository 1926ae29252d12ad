//! The inputs that every solution of a problem meets: aimed ones, random ones and the largest.

use super::list::List;
use super::witness::{Witness, witnesses};
use crate::judge::interface::{Lazy, Problem, Result, Stock, Stocked};
use crate::judge::shrink::piece_count;
use crate::judge::trial::Input;
use crate::judge::tuning::{Seed, WITNESSES_PER_FILE};
use crate::puzzle::{Case, Load};

/// It depends on the problem alone, so many solutions can share it.
pub struct Suite {
    pub witnesses: Vec<Witness>,
    /// The witnesses, smallest first, and the samples.
    pub aimed: Vec<Input>,
    pub list: List,
    /// See [`Stock::is_height_fixed`].
    pub is_height_fixed: bool,
    large: Lazy<Vec<Input>>,
}

impl Suite {
    pub fn new(problem: &dyn Problem) -> Result<Self> {
        if let Some(black_box) = problem.black_box() {
            return Self::of_stock(problem, black_box.stock()?);
        }
        let (witnesses, list) = (witnesses(problem), List::new(problem.profile()));
        let aimed = aimed(problem, &witnesses)?;
        Ok(Self { aimed, witnesses, list, is_height_fixed: true, large: Lazy::default() })
    }

    fn of_stock(problem: &dyn Problem, stock: &Stock) -> Result<Self> {
        let inputs = stocked(problem, stock, false)?;
        Ok(Self {
            witnesses: Vec::new(),
            aimed: inputs.first().cloned().into_iter().collect(),
            list: List::of(inputs),
            is_height_fixed: stock.is_height_fixed,
            large: Lazy::default(),
        })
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
    let mut rng = Seed::Largest.rng();
    let case = |&size| problem.generate(generator, size, &mut rng).transpose();
    Input::fair(problem, sizes.iter().filter_map(case).collect::<Result<_>>()?)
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
    for &Stocked { ref case, is_timed, is_harsh } in &stock.inputs {
        if is_timed || !are_timed {
            let input = Input::fair(problem, vec![case.clone()])?;
            let input = input.filter(|input| is_timed == are_timed || input.is_small());
            inputs.extend(input.map(|input| if is_harsh { input.harsh() } else { input }));
        }
    }
    Ok(inputs)
}

fn large(problem: &dyn Problem) -> Result<Vec<Input>> {
    if let Some(black_box) = problem.black_box() {
        return stocked(problem, black_box.stock()?, true);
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
