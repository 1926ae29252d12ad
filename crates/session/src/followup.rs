//! What a front end that stays open can ask about a solution that has been judged.

use std::path::Path;
use std::time::Duration;

use judge::{CancelToken, Input, Judge, Lockstep, Options, Report};
use kit::input::Diagnostic;
use kit::{Text, text};
use languages::{Revisable, Submission};
use render::report::Entry;
use render::statement::Description;

use crate::event::{Event, Listener};
use crate::failure::{Failure, without_panic};
use crate::fix::{Assistant, Fixer};
use crate::input_file::InputFile;
use crate::problem::{Choice, Objection, OpenProblem, Problems};
use crate::request::Request;
use crate::run::{RunOutcome, run};

pub struct Followup<'a> {
    request: &'a Request,
    problems: Problems,
    choice: Choice,
    path: &'a Path,
    cancel: &'a CancelToken,
    listener: Listener<'a>,
}

impl<'a> Followup<'a> {
    /// `entry` is what `request` came to.
    pub fn new(
        request: &'a Request,
        entry: &'a Entry,
        cancel: &'a CancelToken,
        listener: Listener<'a>,
    ) -> Result<Self, Failure> {
        let problems = Problems::new(&request.problems)?;
        let choice = problems
            .choice_of(&entry.problem)
            .ok_or_else(|| problems.unknown(&entry.problem.id))?;
        Ok(Self { request, problems, choice, path: Path::new(&entry.source), cancel, listener })
    }

    pub fn rules(&self) -> Result<Description, Failure> {
        self.problem()?.describe(&self.problems.subject(self.choice))
    }

    /// What a chat or the assistant is sent.
    pub fn message(&self, report: &Report) -> Result<Text, Failure> {
        let fixer = self.fixer()?;
        Ok(Text::each(|lang| fixer.message(report, lang)))
    }

    /// Adds to `report` what a chat's `reply` comes to.
    pub fn prove(&self, reply: &str, report: &mut Report) -> Result<(), Failure> {
        let fixer = self.fixer()?.proving(reply);
        Ok(fixer.prove_file(report, (&self.judge(None)?, self.cancel), &|it| self.progress(it))?)
    }

    /// Sends the message to `assistant`, and adds to `report` what its replies come to.
    pub fn consult(&self, assistant: &Assistant, report: &mut Report) -> Result<(), Failure> {
        let fixer = self.fixer()?.asking(assistant);
        Ok(fixer.consult(report, (&self.judge(None)?, self.cancel), &|it| self.progress(it))?)
    }

    /// Searches the source again, for as long as `budget`.
    pub fn search(&self, budget: Duration, report: &mut Report) -> Result<(), Failure> {
        let (judge, submission) = (self.judge(Some(budget))?, Submission::Source(self.path));
        report.findings.retain(|finding| !finding.is_located());
        report.no_edit = None;
        let observer = &|it| self.progress(it);
        Ok(without_panic(|| {
            languages::locate(&judge, submission, report, self.cancel, (observer, &|_| ()))
        })?)
    }

    /// Fails if `input` is none of this problem's. Otherwise it gives why nobody would be judged on it.
    pub fn vet(&self, input: &str) -> Result<Vec<Diagnostic>, Failure> {
        let input =
            self.problem()?.read_input(&mut InputFile::typed(input.into()), self.listener)?;
        let message = match input.objection {
            Some(Objection::Rejected(said)) => {
                text!(
                    "the problem's validator rejects it: {said}",
                    "validator가 거부한 입력입니다: {said}"
                )
            }
            Some(Objection::Disputed(when)) => {
                text!("nobody is judged when {when}", "{when}는 채점하지 않습니다"; when)
            }
            Some(Objection::OutsideLimits) | None => return Ok(input.breaches),
        };
        Ok(vec![Diagnostic { message, hint: None, place: None }])
    }

    /// An ordinary run.
    pub fn run(&self, input: &str) -> Result<RunOutcome, Failure> {
        let open = |_: &dyn OpenProblem| Ok(InputFile::typed(input.into()));
        Ok(run(self.problem()?, self.path, open, self.cancel, self.listener)?.0)
    }

    /// Gives `show` the run on each of `inputs` step by step, or why it cannot be followed. The
    /// first takes seconds, while the variables are matched with the true state.
    pub fn step_through(
        &self,
        report: &Report,
        mut inputs: impl Iterator<Item = String>,
        show: impl Fn(Result<Lockstep, Text>),
    ) -> Result<(), Failure> {
        let (problem, judge) = (self.problem()?, self.judge(None)?);
        let read = |text: String| {
            let read = problem.read_input(&mut InputFile::typed(text), &|_| ()).ok()?;
            let (cases, answers) = problem.answer(&read).ok()?;
            let input = Input::new(judge.problem(), cases, answers);
            // Past the limits, a few numbers can ask for more rounds than the memory holds.
            (!matches!(read.objection, Some(Objection::OutsideLimits)) || input.is_trivial())
                .then_some(input)
        };
        let done = without_panic(|| {
            languages::with_stepper(&judge, self.path, report, self.cancel, |stepper| {
                for input in inputs.by_ref().map(read) {
                    let outside = || {
                        text!(
                            "the input is outside the exam's limits",
                            "시험의 제한을 벗어난 입력입니다"
                        )
                    };
                    show(input.map(|input| stepper(&input)).transpose()?.ok_or_else(outside));
                }
                Ok(())
            })
        })?;
        if let Err(reason) = done {
            inputs.for_each(|_| show(Err(reason.clone())));
        }
        Ok(())
    }

    fn problem(&self) -> Result<Box<dyn OpenProblem>, Failure> {
        self.problems.open(self.choice, self.cancel)
    }

    fn judge(&self, budget: Option<Duration>) -> Result<Judge, Failure> {
        let usual = self.request.options();
        let options = Options { budget: budget.or(usual.budget), ..usual };
        Ok(Judge::new(self.problem()?.for_judge(false)?, options))
    }

    fn fixer(&self) -> Result<Fixer<'a>, Failure> {
        let source = Revisable::of(Submission::Source(self.path))?;
        Ok(Fixer::new(source, self.rules()?, self.problems.subject(self.choice), self.listener))
    }

    fn progress(&self, activity: judge::Activity) {
        (self.listener)(Event::Progress { name: "", activity, judged: 1, due: 1 });
    }
}
