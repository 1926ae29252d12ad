//! The one trait that a problem implements, and the facts that describe it.

use std::fmt::Debug;
use std::ops::RangeInclusive;

use crate::input::{Error, Reader};
use crate::mistake::{Fact, Mistake, Outcome, Slowdown};
use crate::scene::{Replay, Request};
use crate::shape::Shape;
use crate::text::Text;

/// Told how many steps of how many a long solve has done.
pub type Progress<'a> = &'a mut dyn FnMut(usize, usize);

/// A problem, implemented by the type of its cases. A value of the type is a legal case.
pub trait Puzzle: Clone + Debug + PartialEq + Send + Sync + 'static {
    /// The statement's steps, as a `dyn` trait: a mistake replaces one of them.
    type Rules: ?Sized + Sync + 'static;

    /// Names, limits and the statement.
    const INFO: &'static Info;
    /// The steps as the statement has them.
    const RULES: &'static Self::Rules;
    /// Kinds of input. The first is `gen`'s default.
    const SHAPES: &'static [Shape<Self>];
    /// Misreadings that change the output.
    const MISTAKES: &'static [Mistake<Self>];
    /// Mistakes that change only the running time.
    const SLOWDOWNS: &'static [Slowdown<Self>] = &[];

    /// Reads one case, and tells `reader` of anything outside the exam's limits.
    fn read(reader: &mut Reader<'_>) -> Result<Self, Error>;

    /// Appends the case in the judge's format.
    fn write(&self, out: &mut String);

    /// The answer, by the fast solver.
    fn solve(&self, progress: Progress<'_>) -> i64;

    /// What a program that follows `rules` gives, having met the `earlier` cases of its file.
    fn play(&self, rules: &Self::Rules, earlier: &[&Self]) -> Outcome;

    /// The case played by the plain rules, as scenes; or why it cannot be shown.
    fn replay(&self, request: &Request<'_, Self>) -> Result<Replay, Text>;

    /// Strictly simpler cases, boldest first. The judge drops those outside the exam's limits.
    fn shrink(&self) -> impl Iterator<Item = Self> + '_;

    /// What happens in this case that a solution could get wrong.
    fn facts(&self) -> Vec<Fact>;

    /// Whether accepted solutions disagree on this case, so that nobody may be judged on it.
    fn is_disputed(&self) -> bool {
        false
    }
}

/// What there is to know about a problem without a case in hand.
#[derive(Debug)]
pub struct Info {
    /// The name on the command line and in JSON.
    pub id: &'static str,
    /// The problem's number on its site.
    pub number: u32,
    /// The Korean title is the site's own.
    pub title: Text,
    /// Who judges it.
    pub site: Site,
    /// The original statement.
    pub link: &'static str,
    /// The time limit for C and C++, for a whole input file.
    pub seconds: u32,
    /// The memory limit for C and C++.
    pub megabytes: u32,
    /// False where the time and memory limits are our best guess.
    pub limits_confirmed: bool,
    /// The sizes, as a shape takes them, that the exam allows.
    pub exam_sizes: RangeInclusive<usize>,
    /// The sizes that `solve` takes.
    pub sizes: RangeInclusive<usize>,
    /// A small input file of our own, within the exam's limits.
    pub example: &'static str,
    /// The problem in our own words.
    pub statement: fn() -> Statement,
    /// A plain C++ solution, for judges that cannot run gridjudge.
    pub accepted_cpp: &'static str,
    /// A Python check of the exam's limits, for the same judges.
    pub validator_py: &'static str,
}

/// A problem in our own words.
#[derive(Debug)]
pub struct Statement {
    /// One rule an entry.
    pub rules: Vec<Text>,
    /// The input format.
    pub input: Text,
    /// The output format.
    pub output: Text,
    /// The exam's limits on the input, one an entry.
    pub limits: Vec<Text>,
    /// How far past them `solve` goes.
    pub reach: Text,
    /// Why the example has its answer.
    pub explanation: Text,
}

/// An online judge. It decides how cases are framed, and what each language is allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Site {
    /// SW Expert Academy: a case count, then the cases; `#t answer` for each.
    Swea,
    /// acmicpc.net: one case to a file, and a bare answer.
    Acmicpc,
}

impl Site {
    /// The name that stands before a problem's number.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Swea => "SWEA",
            Self::Acmicpc => "acmicpc.net",
        }
    }

    /// The most cases in one of the exam's files.
    pub const fn exam_cases(self) -> usize {
        match self {
            Self::Swea => 50,
            Self::Acmicpc => 1,
        }
    }

    /// Whether a file starts with a case count and answers carry their case's number.
    pub const fn numbers_cases(self) -> bool {
        self.exam_cases() > 1
    }
}
