//! A problem's names, limits and wording.

use std::ops::RangeInclusive;

use super::layout::Layout;
use super::site::Site;
use crate::base::Text;

/// What there is to know about a problem without a case in hand.
#[derive(Debug)]
pub struct Info {
    /// The name on the command line and in JSON.
    pub id: &'static str,
    /// The problem's number, on a site that numbers them.
    pub number: Option<u32>,
    /// The year of the exam that it was set in and the half of that year, on a site that says so.
    pub sitting: Option<[u16; 2]>,
    /// The Korean title is the site's own.
    pub title: Text,
    /// Who judges it.
    pub site: &'static Site,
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
    /// Whether slowness on a harsh shape earns a warning. False where the usual solution is slow
    /// there too.
    pub warns_of_harsh_shapes: bool,
    /// A small input file of our own, within the exam's limits.
    pub example: &'static str,
    /// Where each part of a case stands in such a file.
    pub layout: Layout,
    /// The problem in our own words.
    pub statement: fn() -> Statement,
    /// A plain C++ solution, for judges that cannot run gridjudge.
    pub accepted_cpp: &'static str,
    /// A Python check of the exam's limits, for the same judges.
    pub validator_py: &'static str,
}

impl Info {
    /// Where the problem is from: "SWEA 5650".
    pub fn origin(&self) -> String {
        let site = self.site.name;
        self.number.map_or(site.into(), |number| format!("{site} {number}"))
    }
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
    /// How far past them `solve` goes, if it does.
    pub reach: Option<Text>,
    /// Why the example has its answer.
    pub explanation: Text,
}
