//! The list of random inputs that every solution of a problem meets, from small to large.

use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::sync::Mutex;

use super::random::draw;
use crate::base::Rng;
use crate::judge::interface::{Problem, Profile, Result};
use crate::judge::trial::{Input, lock};
use crate::judge::tuning::{Seed, TIERS, Tier};
use crate::puzzle::Case;

/// Each file is made when it is first needed, since most wrong solutions fail within a few.
pub struct List {
    /// For each file: its tier, and the sizes of its cases.
    sizes: Vec<(&'static Tier, Vec<usize>)>,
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
        let (mut rng, mut sizes) = (Seed::Random.rng(), Vec::new());
        for (tier, range) in TIERS.iter().zip(ranges(profile)) {
            // Evenly spaced from the top, so that the largest size is always there.
            let (top, count) = (*range.end(), range.count());
            let mut all: Vec<_> =
                (0..tier.cases).map(|index| top - index * count / tier.cases).collect();
            rng.shuffle(&mut all);
            let per_file = tier.cases_per_file.min(profile.site.cases_per_file);
            sizes.extend(all.chunks(per_file).map(|sizes| (tier, sizes.to_vec())));
        }
        Self { sizes, made: Mutex::default() }
    }

    /// A list that starts with `inputs`, for a problem that knows no sizes.
    pub fn of(inputs: Vec<Input>) -> Self {
        let sizes = vec![(&TIERS[0], vec![0]); inputs.len().max(1)];
        let mut files: Vec<_> = inputs.into_iter().map(|input| Ok(Some(input))).collect();
        files.resize(sizes.len(), Ok(None));
        Self { sizes, made: Mutex::new(Made { files, ..Made::default() }) }
    }

    pub fn len(&self) -> usize {
        self.sizes.len()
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
        let (tier, sizes) = &self.sizes[index % self.len()];
        Input::fair(problem, draw(problem, &mut rng, sizes.clone(), tier.draws, is_new)?)
    }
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
