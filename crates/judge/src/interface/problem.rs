//! What the judge needs of a problem. A generator and a correct solution are enough to give it.

use std::ops::RangeInclusive;
use std::time::Duration;

use kit::puzzle::{AnyPuzzle, Case, Load, Site};
use kit::{Answer, Rng, Text};

use super::compare::{Comparison, compare};
use super::error::Result;
use super::source::Probed;
use super::stock::Stock;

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

    /// For one without rules: its correct solution, built so that it records its variables.
    fn correct_solution(&self) -> Result<Option<Box<dyn Probed + '_>>> {
        Ok(None)
    }

    /// What is wrong with `output`, where a look at both outputs would not show it. It fails
    /// where `output` may be right after all, so ask it before calling any output wrong.
    fn remark(&self, _cases: &[Case], _answers: &[Answer], _output: &str) -> Result<Option<Text>> {
        Ok(None)
    }

    /// All its inputs, if it cannot make one of a given size. That may take seconds.
    fn stock(&self) -> Result<Option<&Stock>> {
        Ok(None)
    }

    /// The same problem with a small part of its stock, if all of that would be a wait.
    fn preview(&self) -> Result<Option<Box<dyn Problem>>> {
        Ok(None)
    }

    /// Where `case` comes from, and what it cost.
    fn provenance(&self, _case: &Case) -> Provenance {
        Provenance::default()
    }
}

/// What a problem that runs programs of its own knows of a case.
#[derive(Default)]
pub struct Provenance {
    /// The path of the fixed test or single generator that it is from, or was shrunk from.
    pub test: Option<String>,
    /// The case that it was shrunk from, if it was.
    pub unshrunk: Option<Case>,
    /// The CPU time that it took to check and answer.
    pub effort: Duration,
}

/// How well a problem can tell that an input, such as a shrunk one, is legal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Legality {
    Certain,
    /// A validator may miss one of the problem's promises, and a right solution may rely on it.
    Validated,
    Unchecked,
}

/// What is known of a problem without running anything.
#[derive(Clone, Debug)]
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
    /// At least one must be [`Load::Ordinary`], unless the problem has a [`Stock`].
    pub generators: Vec<Generator>,
    /// Input files that are tried before any generated one.
    pub samples: Vec<Vec<Case>>,
    /// The tokens in the smallest legal case. "Small" and "tiny" are measured from there.
    pub least_tokens: usize,
    pub legality: Legality,
    /// Whether a short input is little work. In an unknown format, one number may ask for hours.
    pub is_short_input_light: bool,
}

/// A source of one kind of case.
#[derive(Clone, Debug)]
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
