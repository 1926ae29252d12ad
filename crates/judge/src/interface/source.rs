//! A solution's source as the judge sees it: something that can be edited, and watched as it runs.
//!
//! Edited and watched runs are bounded in *steps*, the rounds of loops and the calls of functions.
//! That ends an endless loop far sooner than a clock could, and at the same point on any machine.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use super::error::Result;
use super::run::{Caps, Run};
use super::solution::Solution;

/// An edit is named by its index in [`edits`](Self::edits). A build that fails gives `None`.
pub trait Source: Sync {
    fn edits(&self) -> Vec<Edit>;

    /// Those of `edits` that can share a build with the first.
    fn batch(&self, edits: &[usize]) -> Vec<usize>;

    fn switched(&self, batch: &[usize]) -> Result<Option<Box<dyn Switched + '_>>>;

    fn probed(&self) -> Result<Option<Box<dyn Probed + '_>>>;

    /// The source with this edit made as well.
    fn edited(&self, edit: usize) -> Option<Box<dyn Source + '_>>;

    /// Builds the user's file, with the edits so far, as any solution is built. `work` is not
    /// called if that does not compile.
    fn build_as_usual(&self, work: &mut dyn FnMut(Solution) -> Result<()>) -> Result<()>;

    /// The edits so far.
    fn patch(&self) -> Patch;

    fn function_at(&self, line: usize) -> Option<String>;
}

#[derive(Clone, Debug)]
pub struct Edit {
    /// How seldom it is the fix: about 1 for the commonest slips, and 1 more each time that halves.
    pub rarity: f32,
    /// It makes no difference to a run that reaches none of these lines. Empty if it may to any.
    pub reach: Vec<usize>,
}

#[derive(Clone, Debug)]
pub struct Patch {
    /// The line of the user's file that it is said to be at.
    pub line: usize,
    /// A unified diff, without the two lines that name the file.
    pub hunks: String,
    /// The same as `patch` needs it for the file's own bytes, if any text in UTF-8 can be that.
    pub exact_hunks: Option<String>,
    /// The same again, with no more lines round it than are needed to see where it is.
    pub lines: Vec<PatchLine>,
}

#[derive(Clone, Debug)]
pub struct PatchLine {
    /// In the user's file; `None` for a new line.
    pub number: Option<usize>,
    /// `-`, `+` or a space.
    pub sign: char,
    pub text: String,
}

/// A build with many edits, of which each run makes one or none.
pub trait Switched: Sync + Send {
    /// `None` for an edit that turned out not to compile.
    fn run(
        &self,
        edit: Option<usize>,
        input: &str,
        steps: u32,
        caps: Caps,
    ) -> Result<Option<Attempt>>;
}

pub struct Attempt {
    pub run: Run,
    pub is_out_of_steps: bool,
}

/// A build that says which lines run. It has *looks*: places at which it can record its variables.
pub trait Probed: Sync {
    fn record(&self, input: &str, watch: &Watch, caps: Caps) -> Result<Recording>;

    /// The lines of which it can tell whether they run.
    fn lines(&self) -> BTreeSet<usize>;
}

#[derive(Default)]
pub struct Watch {
    pub steps: u32,
    /// Those that are to record.
    pub looks: Vec<usize>,
    /// How many items are recorded of a list, and of a list inside another.
    pub length: usize,
    pub width: usize,
}

pub struct Recording {
    pub run: Run,
    /// `None` if it was ended before it could say. The rest may then be incomplete.
    pub steps: Option<u32>,
    pub lines: BTreeSet<usize>,
    /// How often each look was reached.
    pub looks: HashMap<usize, usize>,
    pub snapshots: Vec<Snapshot>,
}

pub struct Snapshot {
    pub look: usize,
    /// Those that have run since the snapshot before.
    pub lines: Vec<usize>,
    /// By the source's own names.
    pub values: HashMap<String, Arc<Value>>,
}

#[derive(Debug, PartialEq)]
pub enum Value {
    /// A truth value or a letter too.
    Number(i64),
    /// An array or a collection; or an object's fields, in their order.
    List(Vec<Value>),
    Map(Vec<(Value, Value)>),
    Other,
}
