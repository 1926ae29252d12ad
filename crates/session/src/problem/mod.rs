//! Choosing a problem, and what every command asks of it, whether it is built in or a folder.

mod built_in;
mod choice;
mod folder;

pub use choice::{Choice, PROBLEMS_VARIABLE, ProblemPaths, Problems};
use judge::Problem;
use kit::puzzle::{Case, Site};
use kit::{Answer, Text, text};
use render::escaped;
use render::report::Subject;
use render::statement::Description;

use crate::event::{Listener, Severity, tell};
use crate::failure::Failure;
use crate::input_file::InputFile;
use crate::usage;

/// Is told how much of a long input has been read or solved.
pub trait SolveProgress {
    fn read(&self, bytes: u64, of: u64);
    fn solved(&self, steps: usize, of: usize);
}

pub trait OpenProblem {
    fn site(&self) -> &'static Site;

    /// Nothing is built or run for it.
    fn describe(&self, subject: &Subject) -> Result<Description, Failure>;

    fn example_input(&self) -> Result<String, Failure>;

    /// Hands `write` an input file, piece by piece.
    fn generate(
        &self,
        wanted: &Wanted,
        listener: Listener,
        write: &mut dyn FnMut(&str) -> Result<(), Failure>,
    ) -> Result<(), Failure>;

    /// Reads `file`, and tells of anything odd in it.
    fn read_input(&self, file: &mut InputFile, listener: Listener) -> Result<UserInput, Failure>;

    /// The cases of `input` with their answers, whether or not anyone may be judged on it.
    fn answer(&self, input: &UserInput) -> Result<(Vec<Case>, Vec<Answer>), Failure>;

    /// The right output for `file`.
    fn solve_file(
        &self,
        file: &mut InputFile,
        listener: Listener,
        progress: &dyn SolveProgress,
    ) -> Result<String, Failure>;

    /// Whether the file is within the limits, and that in words. It is opened only if there is a way to tell.
    fn validate_file(
        &self,
        open: &dyn Fn() -> Result<InputFile, Failure>,
        listener: Listener,
    ) -> Result<(bool, Text), Failure>;

    /// `has_inputs` says whether the user has given any. Fails if there is nothing to judge on.
    fn for_judge(self: Box<Self>, has_inputs: bool) -> Result<Box<dyn Problem>, Failure>;
}

/// What [`OpenProblem::generate`] is asked for. What is `None` has a default.
pub struct Wanted<'a> {
    pub shape: Option<&'a str>,
    pub size: Option<usize>,
    pub seed: u64,
    pub cases: usize,
}

impl Wanted<'_> {
    /// The index of its shape among the `names` of those of the problem `id`.
    fn shape_among(&self, id: &str, names: &[&str]) -> Result<usize, Failure> {
        let Some(name) = self.shape else { return Ok(0) };
        names.iter().position(|&own| own == name).ok_or_else(|| {
            let name = escaped(name);
            Failure::new(text!(
                "`{id}` has no shape `{name}`",
                "`{id}` 문제에 없는 입력 종류입니다: `{name}`"
            ))
            .hint(usage::choices(&name, names))
        })
    }
}

/// One of the user's own inputs.
pub struct UserInput {
    /// As the user gave it.
    pub name: String,
    /// As the judge would write it, and so as a solution gets it.
    pub text: String,
    pub objection: Option<Objection>,
    /// Where it is outside the exam's limits, unless a warning has said so.
    pub(crate) breaches: Vec<kit::input::Diagnostic>,
    /// Empty where a case is only text.
    cases: Vec<Case>,
}

/// Why nobody may be judged on an input.
pub enum Objection {
    OutsideLimits,
    /// What a folder problem's validator said.
    Rejected(String),
    /// What sets it apart, worded to follow "when".
    Disputed(Text),
}

impl UserInput {
    /// People debug on illegal inputs, so where there is no verdict those only earn a warning.
    pub(crate) fn warn_if_rejected(&self, listener: Listener) {
        let Some(Objection::Rejected(said)) = &self.objection else { return };
        let (name, said) = (escaped(&self.name), escaped(said));
        let message = text!(
            "{name}: the problem's validator rejects it, so the answer may mean nothing: {said}",
            "{name}: validator가 거부한 입력이라 답이 의미 없을 수 있습니다: {said}"
        );
        tell(listener, Severity::Warning, message);
    }
}
