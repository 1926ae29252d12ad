//! Legal inputs that nobody is judged on.

use crate::base::Text;

/// A kind of case on which accepted solutions disagree.
pub struct Dispute<P> {
    /// What sets such a case apart, worded to follow "when", and in Korean ending in 때.
    pub when: Text,
    /// Whether a case is of this kind.
    pub holds: fn(&P) -> bool,
    /// A small input file of this kind, where the rules still give one answer. A solution that
    /// fails on it earns a warning.
    pub example: Option<&'static str>,
}
