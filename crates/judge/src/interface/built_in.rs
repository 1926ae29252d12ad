//! A built-in puzzle as a [`Problem`].

use std::time::Duration;

use kit::puzzle::{AnyPuzzle, AnyShape, Case};
use kit::{Answer, Rng};

use super::error::Result;
use super::problem::{Generator, Legality, Problem, Profile};

pub struct BuiltIn {
    puzzle: AnyPuzzle,
    shapes: Vec<&'static dyn AnyShape>,
    profile: Profile,
}

impl BuiltIn {
    pub fn new(puzzle: AnyPuzzle) -> Self {
        let (info, shapes, example) = (puzzle.info, puzzle.shapes(), puzzle.example());
        let generator = |shape: &&dyn AnyShape| Generator {
            name: shape.name().into(),
            about: shape.about().clone(),
            load: shape.load(),
        };
        let profile = Profile {
            id: info.id.into(),
            title: info.title.clone(),
            site: info.site,
            time: Duration::from_secs(info.seconds.into()),
            megabytes: info.megabytes,
            sizes: info.exam_sizes.clone(),
            generators: shapes.iter().map(generator).collect(),
            least_tokens: smallest(puzzle, example[0].clone()).token_count(),
            legality: Legality::Certain,
            is_short_input_light: true,
            samples: vec![example],
        };
        Self { puzzle, shapes, profile }
    }
}

/// What `case` shrinks to when it only has to stay within the exam's limits.
fn smallest(puzzle: AnyPuzzle, mut case: Case) -> Case {
    loop {
        let simpler = case.shrink().find(|simpler| puzzle.is_fair(std::slice::from_ref(simpler)));
        match simpler {
            Some(simpler) => case = simpler,
            None => return case,
        }
    }
}

impl Problem for BuiltIn {
    fn profile(&self) -> &Profile {
        &self.profile
    }

    fn generate(&self, generator: usize, size: usize, rng: &mut Rng) -> Result<Option<Case>> {
        let case = self.shapes[generator].build(rng, size);
        Ok(Some(case).filter(|case| self.puzzle.dispute_in(std::slice::from_ref(case)).is_none()))
    }

    fn read(&self, file: &[u8]) -> Option<Vec<Case>> {
        Some(self.puzzle.parse(file).ok()?.value)
    }

    fn answers(&self, cases: &[Case]) -> Result<Option<Vec<Answer>>> {
        Ok(self.puzzle.is_fair(cases).then(|| self.puzzle.answers(cases)))
    }

    fn puzzle(&self) -> Option<AnyPuzzle> {
        Some(self.puzzle)
    }
}
