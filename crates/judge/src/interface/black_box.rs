//! A problem that is only programs: nothing is known of its rules, or even of its format.

use std::time::Duration;

use kit::puzzle::Case;
use kit::{Answer, Text};

use super::error::Result;

/// What the judge asks of such a [`Problem`](super::Problem), whose files hold one case each.
pub trait BlackBox: Sync {
    /// It cannot make an input of a given size, so it makes many at once. That may take seconds.
    fn stock(&self) -> Result<&Stock>;

    /// Whether it can tell that a changed input is still legal.
    fn has_validator(&self) -> bool;

    /// The case that `case` was shrunk from, if it was.
    fn unshrunk(&self, case: &Case) -> Option<Case>;

    /// The path of the fixed test or single generator that `case` is from, or was shrunk from.
    fn test_name(&self, case: &Case) -> Option<String>;

    /// The CPU time that it took to check and answer `case`.
    fn effort(&self, case: &Case) -> Duration;

    /// What is wrong with `output`, where a look at both outputs would not show it. It fails
    /// where `output` may be right after all, so ask it before calling any output wrong.
    fn remark(&self, case: &Case, answer: &Answer, output: &str) -> Result<Option<Text>>;
}

/// All the inputs of a [`BlackBox`], the shortest first.
#[derive(Debug, Default)]
pub struct Stock {
    pub inputs: Vec<StockInput>,
    /// Whether all their answers have as many lines. If not, lines to spare are no sign of debug output.
    pub is_height_fixed: bool,
}

#[derive(Debug)]
pub struct StockInput {
    pub case: Case,
    /// It is among the heaviest, which decide about time and memory.
    pub is_timed: bool,
    /// Even the correct solution is near the limit on it, on this machine.
    pub is_harsh: bool,
}
