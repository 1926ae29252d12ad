//! The inputs of a problem that cannot make one of a given size, and so makes many at once.

use kit::puzzle::Case;

/// The shortest first.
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
