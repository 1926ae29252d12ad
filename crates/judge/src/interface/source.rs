//! A solution's source as the judge sees it: something that can be edited, and watched as it runs.
//!
//! Edited and watched runs are bounded in *steps*, the rounds of loops and the calls of functions.
//! That ends an endless loop far sooner than a clock could, and at the same point on any machine.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;
use std::time::Duration;

use kit::{Text, text};

use super::error::Result;
use super::meter::Metered;
use super::run::{Caps, Run, Trace};
use super::solution::Solution;

/// An edit is named by its index in [`edits`](Self::edits). A build that fails gives `None`.
pub trait Source: Sync {
    fn edits(&self) -> Vec<Edit>;

    fn prices(&self) -> Prices;

    /// Those of `edits` that can share a build with the first.
    fn batch(&self, edits: &[usize]) -> Vec<usize>;

    /// `is_brief` says that its runs will be too short for a JIT compiler to pay.
    fn switched(&self, batch: &[usize], is_brief: bool) -> Result<Option<Box<dyn Switched + '_>>>;

    /// It gets a look just before the line of a `crash` too.
    fn probed(&self, crash: Option<usize>, is_brief: bool) -> Result<Option<Box<dyn Probed + '_>>>;

    fn metered(&self) -> Result<Option<Box<dyn Metered + '_>>>;

    /// The source with this edit made as well.
    fn edited(&self, edit: usize) -> Option<Box<dyn Source + '_>>;

    /// Builds the user's file, with the edits so far, as any solution is built. `work` is not
    /// called if that does not compile.
    fn build_as_usual(&self, work: &mut dyn FnMut(Solution) -> Result<()>) -> Result<()>;

    /// The edits so far.
    fn patch(&self) -> Patch;

    fn quote(&self, line: usize) -> Quote;

    /// `recording` is of the look before the `crash`, with at most `longest` items of each list.
    fn bad_value(&self, crash: &Trace, recording: &Recording, longest: usize) -> Option<BadValue>;
}

/// What each piece of work counts for: about the wait that it adds on a machine with two cores.
/// They are fixed, so that a search gets as far on any machine, however busy.
#[derive(Clone, Copy, Debug)]
pub struct Prices {
    pub build: Duration,
    /// For each edit in a build.
    pub edit: Duration,
    pub run: Duration,
    pub step: Duration,
    /// The builds among which a round's edits are shared out. More than one pays only where
    /// compiling takes far longer than warming up.
    pub builds: usize,
}

/// A line of the user's file.
#[derive(Clone, Debug)]
pub struct Quote {
    pub line: usize,
    pub code: String,
    pub function: Option<String>,
}

impl Quote {
    pub fn place(&self) -> Text {
        let line = self.line;
        match &self.function {
            Some(name) => text!("line {line}, in `{name}`", "`{name}` 안의 {line}번째 줄"),
            None => text!("line {line}", "{line}번째 줄"),
        }
    }
}

/// An index outside its array, or a null, at the line of a crash.
#[derive(Clone, Debug)]
pub struct BadValue {
    pub variable: String,
    pub value: String,
    pub line: usize,
    /// The line that gives the variable that value.
    pub origin: usize,
}

#[derive(Clone, Debug)]
pub struct Edit {
    /// How seldom it is the fix: about 1 for the commonest slips, and 1 more each time that halves.
    pub rarity: f32,
    /// It makes no difference to a run that reaches none of these lines. Empty if it may to any.
    pub reach: Vec<usize>,
    /// The line that it is said to be at.
    pub line: usize,
    pub needs_own_build: bool,
    /// The edits that do away with the test or the statement that it changes.
    pub removals: Vec<usize>,
}

#[derive(Clone, Debug)]
pub struct Patch {
    /// The line of the user's file that it is said to be at.
    pub line: usize,
    /// That line, and then one for each other place that it changes.
    pub places: Vec<usize>,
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
    /// `None` if it was ended before it could say.
    pub steps: Option<u32>,
}

/// A build that says which lines run. It has *looks*: places at which it can record its variables.
pub trait Probed: Sync + Send {
    fn record(&self, input: &str, watch: &Watch, caps: Caps) -> Result<Recording>;

    /// The lines of which it can tell whether they run.
    fn lines(&self) -> BTreeSet<usize>;

    /// By their numbers.
    fn looks(&self) -> &[Look];
}

/// A place at which the variables can be recorded. It belongs to a statement.
#[derive(Clone, Copy, Debug)]
pub struct Look {
    pub line: usize,
    /// The lines of the statement, and of the functions that it may lead to.
    pub size: usize,
    pub role: LookRole,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LookRole {
    /// Before each round of a loop, and after its last.
    Rounds,
    /// If the statement stands directly in such a loop, this has that loop's look.
    After {
        rounds_of: Option<usize>,
    },
    BeforeCrash,
    /// No phase ends here. It only tells which step a print belongs to.
    AfterPrint,
}

#[derive(Default)]
pub struct Watch {
    pub steps: u32,
    /// Those that are to record.
    pub looks: Vec<usize>,
    /// How many items are recorded of a list, and of a list inside another.
    pub length: usize,
    pub width: usize,
    /// Whether each snapshot is to have its [`prints`](Snapshot::prints).
    pub with_prints: bool,
}

pub struct Recording {
    pub run: Run,
    /// `None` if it was ended before it could say. The rest may then be incomplete.
    pub steps: Option<u32>,
    pub lines: BTreeSet<usize>,
    /// How often each look was reached.
    pub looks: HashMap<usize, usize>,
    pub snapshots: Vec<Snapshot>,
    /// What has come after the last snapshot. It has no values.
    pub rest: Snapshot,
}

#[derive(Default)]
pub struct Snapshot {
    pub look: usize,
    /// Those that have run since the snapshot before.
    pub lines: Vec<usize>,
    /// What it has written since then, to standard error and then to standard output.
    pub prints: String,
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
