//! The list of random inputs that every solution of a problem meets.
//!
//! It opens with the lowest sizes, where a failure is quickest to shrink. From there on the tiers
//! are mixed evenly, so that any long start of it has all of them:
//!
//! ```text
//! 0 0 0 0 0 0 | 0 1 0 0 2 0 1 0 3 0 0 1 0 2 0 0 1 ...
//! ```

use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::sync::Mutex;

use kit::Rng;
use kit::puzzle::Case;

use super::random::{Shapes, draw};
use crate::interface::{Problem, Profile, Result};
use crate::trial::{Input, lock};
use crate::tuning::{EARLY_SHARE, Seed, TIERS};

/// Each file is made when it is first needed, since most wrong solutions fail within a few.
pub struct List {
    /// For each file: its tier, and the sizes of its cases.
    sizes: Vec<(usize, Vec<usize>)>,
    made: Mutex<Made>,
}

#[derive(Default)]
struct Made {
    files: Vec<Result<Option<Input>>>,
    /// The text of their cases, so that none comes twice.
    cases: HashSet<String>,
}

impl List {
    pub fn new(profile: &Profile) -> Self {
        let mut rng = Seed::Random.rng();
        let tiers = TIERS.iter().zip(ranges(profile)).map(|(tier, range)| {
            let per_file = tier.cases_per_file.min(profile.site.cases_per_file);
            in_laps(range, tier.cases, &mut rng).chunks(per_file).map(<[_]>::to_vec).collect()
        });
        Self { sizes: mixed(tiers.collect()), made: Mutex::default() }
    }

    /// A list of `inputs`, which come shortest first, for a problem that knows no sizes. Each tier
    /// is an equal part of them.
    pub fn of(inputs: Vec<Input>) -> Self {
        let (mut rng, count) = (Seed::Random.rng(), inputs.len());
        let mut tiers = vec![Vec::new(); TIERS.len()];
        for (index, input) in inputs.into_iter().enumerate() {
            tiers[index * TIERS.len() / count].push(Some(input));
        }
        // The very shortest keep their place at the start.
        let early = count / EARLY_SHARE;
        rng.shuffle(&mut tiers[0][early..]);
        tiers[1..].iter_mut().for_each(|tier| rng.shuffle(tier));
        // More can be generated past the end, and that needs a size to ask for.
        tiers[0].extend((count == 0).then_some(None));
        let (sizes, files) = mixed(tiers)
            .into_iter()
            .map(|(tier, input)| ((tier, vec![0]), Ok(input.map(|input| input.of_tier(tier)))))
            .unzip();
        Self { sizes, made: Mutex::new(Made { files, ..Made::default() }) }
    }

    /// In files.
    pub fn len(&self) -> usize {
        self.sizes.len()
    }

    pub fn case_count(&self) -> usize {
        self.sizes.iter().map(|(_, sizes)| sizes.len()).sum()
    }

    /// The file with this index, or `None` if nobody may be judged on it. Past the end the list
    /// starts again, with other cases of the same sizes.
    pub fn file(&self, problem: &dyn Problem, index: usize) -> Result<Option<Input>> {
        if index >= self.len() {
            return self.make(problem, index, &mut |_| true);
        }
        let Made { files, cases } = &mut *lock(&self.made);
        while files.len() <= index {
            files.push(self.make(problem, files.len(), &mut |case| cases.insert(case.text())));
        }
        files[index].clone()
    }

    fn make(
        &self,
        problem: &dyn Problem,
        index: usize,
        is_new: &mut dyn FnMut(&Case) -> bool,
    ) -> Result<Option<Input>> {
        let mut rng = Rng::new(Seed::Random.rng().bits() ^ Rng::new(index as u64).bits());
        let (tier, sizes) = self.sizes[index % self.len()].clone();
        let cases = draw(problem, &mut rng, sizes, TIERS[tier].draws, Shapes::All, is_new)?;
        Ok(Input::fair(problem, cases)?.map(|input| input.of_tier(tier)))
    }
}

/// `count` sizes from `range`. None comes again before every other has come, and the largest is first.
fn in_laps(range: RangeInclusive<usize>, count: usize, rng: &mut Rng) -> Vec<usize> {
    let (top, span) = (*range.end(), range.count());
    let steps = span.min(count);
    let mut sizes: Vec<_> = (0..count).map(|index| top - index % steps * span / steps).collect();
    let (first, rest) = sizes.split_at_mut(steps);
    rng.shuffle(&mut first[1..]);
    rest.chunks_mut(steps).for_each(|lap| rng.shuffle(lap));
    sizes
}

/// The files of all `tiers` in the list's order, each with its tier.
fn mixed<T>(tiers: Vec<Vec<T>>) -> Vec<(usize, T)> {
    let early = tiers.iter().map(Vec::len).sum::<usize>() / EARLY_SHARE;
    let mut placed = Vec::new();
    for (tier, files) in tiers.into_iter().enumerate() {
        let (lead, count) = (if tier == 0 { early as f64 } else { 0.0 }, files.len() as f64);
        // From 0 to 1 within each tier, and below 0 for the start of the list.
        let place = |index: usize| (index as f64 - lead) / (count - lead);
        placed
            .extend(files.into_iter().enumerate().map(|(index, file)| (place(index), tier, file)));
    }
    placed.sort_by(|one, other| one.0.total_cmp(&other.0));
    placed.into_iter().map(|(_, tier, file)| (tier, file)).collect()
}

/// The sizes of each tier.
fn ranges(profile: &Profile) -> impl Iterator<Item = RangeInclusive<usize>> {
    let (least, most) = profile.sizes.clone().into_inner();
    let mut next = least;
    TIERS.iter().map(move |tier| {
        let top = least + tier.reach.min((most - least) * tier.percent / 100);
        std::mem::replace(&mut next, top + 1).min(top)..=top
    })
}
