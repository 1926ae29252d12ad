//! An input file that a solution is judged on.

use gridjudge::internal::{AnyPuzzle, Case};

#[derive(Clone, Debug)]
pub struct Input {
    pub cases: Vec<Case>,
    pub text: String,
    pub answers: Vec<gridjudge::internal::Answer>,
    /// Harder on a slow solution than the real judge's tests are.
    pub is_harsh: bool,
}

impl Input {
    /// The one way to make an input, so nobody is judged on one outside the exam's limits.
    pub fn fair(problem: AnyPuzzle, cases: Vec<Case>) -> Option<Self> {
        problem.is_fair(&cases).then(|| Self {
            text: problem.input(&cases),
            answers: problem.answers(&cases),
            cases,
            is_harsh: false,
        })
    }

    pub fn harsh(self) -> Self {
        Self { is_harsh: true, ..self }
    }

    /// Whether its cases are, on average, small enough to follow by hand.
    pub fn is_small(&self) -> bool {
        self.text.len() <= 400 * self.cases.len()
    }

    /// Whether all of it is so small that no program which ends could need long, or much stack.
    pub fn is_tiny(&self) -> bool {
        self.text.len() <= 250
    }
}
