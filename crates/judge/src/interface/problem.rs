//! What the judge needs of a problem. A generator and a correct solution are enough to give it.

use std::ops::RangeInclusive;
use std::time::Duration;

use kit::puzzle::{AnyPuzzle, Case, Load, Site};
use kit::{Answer, Rng, Text};

use super::black_box::BlackBox;
use super::compare::{Comparison, compare};
use super::error::Result;

/// Inputs, their right answers, and a comparison. Simpler inputs come from [`Case::shrink`].
///
/// An `Err` means that the problem itself is broken, and ends the judging without a verdict.
pub trait Problem: Send + Sync {
    fn profile(&self) -> &Profile;

    /// A case from the generator with this index, or `None` if nobody may be judged on what came out.
    fn generate(&self, generator: usize, size: usize, rng: &mut Rng) -> Result<Option<Case>>;

    /// The cases of an input file, or `None` if it is not one.
    fn read(&self, file: &[u8]) -> Option<Vec<Case>>;

    /// The right answer to each case, or `None` if nobody may be judged on this file.
    fn answers(&self, cases: &[Case]) -> Result<Option<Vec<Answer>>>;

    /// How a solution's `output` stands to the right `answers`. A problem where several answers are
    /// right overrides this.
    fn compare(&self, _cases: &[Case], answers: &[Answer], output: &str) -> Result<Comparison> {
        Ok(compare(self.profile().site, answers, output))
    }

    /// The rules behind it, whose mistakes, slowdowns and facts can name a cause.
    fn puzzle(&self) -> Option<AnyPuzzle> {
        None
    }

    /// The programs behind it, if it is no more than those.
    fn black_box(&self) -> Option<&dyn BlackBox> {
        None
    }
}

/// What is known of a problem without running anything.
#[derive(Debug)]
pub struct Profile {
    /// Its name on the command line, and in the names of saved counterexamples.
    pub id: String,
    pub title: Text,
    pub site: &'static Site,
    /// The limits for C and C++. The site derives the other languages' from them.
    pub time: Duration,
    pub megabytes: u32,
    /// The sizes that a generator may be asked for.
    pub sizes: RangeInclusive<usize>,
    /// At least one must be [`Load::Ordinary`], unless the problem is a [`BlackBox`].
    pub generators: Vec<Generator>,
    /// Input files that are tried before any generated one.
    pub samples: Vec<Vec<Case>>,
    /// The tokens in the smallest legal case. "Small" and "tiny" are measured from there.
    pub least_tokens: usize,
}

/// A source of one kind of case.
#[derive(Debug)]
pub struct Generator {
    pub name: String,
    /// What its cases look like, in a line.
    pub about: Text,
    pub load: Load,
}

impl Profile {
    /// The indices of the generators with this load.
    pub fn generators_with(&self, load: Load) -> Vec<usize> {
        (0..self.generators.len()).filter(|&index| self.generators[index].load == load).collect()
    }
}
