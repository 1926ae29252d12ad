//! An input file that a solution is judged on.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use kit::Answer;
use kit::puzzle::Case;

use crate::interface::{Problem, Result};
use crate::tuning::{MODELLED_TOKENS, MODEST_DIGITS, SMALL_TOKENS, TINY_TOKENS, TOKEN_BYTES};

#[derive(Clone, Debug)]
pub struct Input {
    pub cases: Vec<Case>,
    pub text: String,
    pub answers: Vec<Answer>,
    /// Made to be as hard on a slow solution as the limits allow.
    pub is_harsh: bool,
    /// The tier of the list that it is from, and to which its runs are charged.
    pub(crate) tier: Option<usize>,
    pub(super) tokens: usize,
    /// The tokens in the problem's smallest case.
    least_tokens: usize,
}

impl Input {
    /// The one way to make an input for a verdict, so nobody is judged outside the exam's limits.
    pub fn fair(problem: &dyn Problem, cases: Vec<Case>) -> Result<Option<Self>> {
        if cases.is_empty() {
            return Ok(None);
        }
        Ok(problem.answers(&cases)?.map(|answers| Self::new(problem, cases, answers)))
    }

    /// An input that may earn a warning, but never a verdict.
    pub(crate) fn disputed(problem: &dyn Problem, file: &str) -> Option<Self> {
        let cases = problem.read(file.as_bytes())?;
        let answers = problem.puzzle()?.answers(&cases);
        Some(Self::new(problem, cases, answers))
    }

    /// An input that a solution is only run on, and which so need not be fair.
    pub fn new(problem: &dyn Problem, cases: Vec<Case>, answers: Vec<Answer>) -> Self {
        let (profile, is_harsh) = (problem.profile(), false);
        let text = profile.site.input(&cases);
        let least_tokens = profile.least_tokens;
        let tokens = text.split_ascii_whitespace().count().max(text.len() / TOKEN_BYTES);
        Self { cases, text, answers, is_harsh, tier: None, tokens, least_tokens }
    }

    /// The fair ones among `files`.
    pub fn all_fair(
        problem: &dyn Problem,
        files: impl IntoIterator<Item = Vec<Case>>,
    ) -> impl Iterator<Item = Result<Self>> {
        files.into_iter().filter_map(move |cases| Self::fair(problem, cases).transpose())
    }

    #[must_use]
    pub fn harsh(self) -> Self {
        Self { is_harsh: true, ..self }
    }

    #[must_use]
    pub(crate) fn of_tier(self, tier: usize) -> Self {
        Self { tier: Some(tier), ..self }
    }

    /// Stands for its text in a set.
    pub fn key(&self) -> u64 {
        BuildHasherDefault::<DefaultHasher>::default().hash_one(&self.text)
    }

    /// Whether its cases are, on average, small enough to follow by hand.
    pub fn is_small(&self) -> bool {
        self.tokens <= (self.least_tokens + SMALL_TOKENS) * self.cases.len()
    }

    /// Whether all of it is about a 10 × 10 board or less.
    pub fn is_tiny(&self) -> bool {
        self.tokens <= self.least_tokens + TINY_TOKENS
    }

    /// Whether no program that ends could need long, or much stack: it is tiny, and no number in
    /// it asks for hundreds of rounds.
    pub fn is_trivial(&self) -> bool {
        let is_modest = |token: &str| {
            token.trim_start_matches('0').len() <= MODEST_DIGITS || token.parse::<f64>().is_err()
        };
        self.is_tiny() && self.text.split_whitespace().all(is_modest)
    }

    /// Whether every model of a mistake can play it without a wait.
    pub fn suits_models(&self) -> bool {
        self.tokens <= self.least_tokens + MODELLED_TOKENS
    }
}
