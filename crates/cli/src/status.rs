//! How a command ends.

/// The result of a command that did its work. The value is the exit code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Done, valid, or every solution accepted.
    Done = 0,
    /// A solution is not accepted, or an input is outside the exam's limits.
    Rejected = 1,
    /// Too little was seen of a solution to accept it.
    Undecided = 2,
}
