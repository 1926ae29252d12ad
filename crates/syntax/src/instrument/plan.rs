//! What is to be added to a source, and where. Places are ids of nodes.

use std::collections::HashMap;

use crate::edit::Side;

#[derive(Default)]
pub struct Plan {
    /// What may stand in place of a statement or an expression.
    pub replaced: HashMap<usize, Site>,
    /// What may stand beside a statement.
    pub inserted: HashMap<(usize, Side), Site>,
    /// The number by which a statement says that it runs.
    pub hits: HashMap<usize, usize>,
    /// The same for the body of a loop or a function, which then counts no step.
    pub hits_inside: HashMap<usize, usize>,
    /// Those before a statement, those after one, and those at the start of a loop's body.
    pub looks_before: HashMap<usize, Look>,
    pub looks_after: HashMap<usize, Vec<Look>>,
    pub looks_inside: HashMap<usize, Look>,
    /// Code that goes before a function, with its piece.
    pub helpers: HashMap<usize, Vec<(usize, String)>>,
    /// Whether the runtime has a record to finish when the program ends.
    pub is_recorded: bool,
}

/// A place where edits differ from the source.
pub struct Site {
    /// The runtime is told which sites the chosen edit has.
    pub number: usize,
    /// Each edit's number and its code here, by rising number.
    pub choices: Vec<(usize, String)>,
}

/// A place where the variables can be recorded.
#[derive(Clone)]
pub struct Look {
    pub number: usize,
    /// Empty where the runtime is to find them all by itself.
    pub variables: Vec<String>,
}
