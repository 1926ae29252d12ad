//! Another version of a solution as the judge sees it: changes, any of which can be made.

use super::error::Result;
use super::solution::Solution;
use super::source::Patch;

/// A change is named by its index. Each method takes those that are to be made.
pub trait Revision: Sync {
    fn count(&self) -> usize;

    /// Sets of changes that are likely to stand or fall together.
    fn groups(&self) -> Vec<Vec<usize>>;

    /// `changes` as a person would count them, in the order of their lines.
    fn places(&self, changes: &[usize]) -> Vec<Vec<usize>>;

    /// How much the user's source has in common with the changed one: from 0 to 1.
    fn likeness(&self, changes: &[usize]) -> f32;

    fn patch(&self, changes: &[usize]) -> Patch;

    /// Builds the changed source as any solution is built, and hands it to `work`; or gives the
    /// compiler's complaint.
    fn build(
        &self,
        changes: &[usize],
        work: &mut dyn FnMut(Solution) -> Result<()>,
    ) -> Result<Option<String>>;
}
