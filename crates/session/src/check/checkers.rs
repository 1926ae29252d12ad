//! A checker for each problem that somebody has solved.

use std::collections::HashMap;

use judge::{CancelToken, Judge, Options};
use kit::text;
use render::report::{Obstacle, Subject};

use super::checker::Checker;
use super::inputs;
use super::inputs::Inputs;
use crate::event::Listener;
use crate::failure::Failure;
use crate::problem::Choice;
use crate::roster::{Job, Roster};

pub struct Checkers {
    opened: HashMap<Choice, (Subject, Result<Checker, Obstacle>)>,
    /// The user's own, which are for the only problem.
    pub inputs: Inputs,
    cancel: CancelToken,
}

impl Checkers {
    pub fn new(cancel: CancelToken) -> Self {
        Self { opened: HashMap::new(), inputs: Inputs::default(), cancel }
    }

    /// Opens those that `roster` needs and that are not open yet.
    pub fn open(&mut self, job: &Job, roster: &Roster, listener: Listener) -> Result<(), Failure> {
        for &choice in &roster.problems() {
            if self.opened.contains_key(&choice) {
                continue;
            }
            if !job.request.inputs.is_empty()
                && (roster.problems().len() > 1 || !self.opened.is_empty())
            {
                let message = text!(
                    "--input is for one problem, and these solutions are of several",
                    "--input은 문제 하나에만 쓸 수 있는데 여러 문제의 풀이가 있습니다"
                );
                return Err(Failure::new(message).hint(text!(
                    "name the problem before the sources",
                    "풀이 앞에 문제를 적으세요"
                )));
            }
            let checker = match self.checker(job, choice, roster.is_group(), listener) {
                // One broken folder must not cost the other problems their verdicts.
                Err(Failure::Told { diagnostic, .. }) if roster.problems().len() > 1 => {
                    Err(Obstacle {
                        message: diagnostic.message,
                        advice: diagnostic.hint.unwrap_or_default(),
                    })
                }
                checker => Ok(checker?),
            };
            self.opened.insert(choice, (job.problems.subject(choice), checker));
        }
        Ok(())
    }

    pub fn subject(&self, choice: Choice) -> &Subject {
        &self.opened[&choice].0
    }

    pub fn get(&self, choice: Choice) -> Result<&Checker, &Obstacle> {
        self.opened[&choice].1.as_ref()
    }

    fn checker(
        &mut self,
        job: &Job,
        choice: Choice,
        is_group: bool,
        listener: Listener,
    ) -> Result<Checker, Failure> {
        let (request, opened) = (job.request, job.problems.open(choice, &self.cancel)?);
        let (problem, inputs) = inputs::read(opened, &request.inputs, listener)?;
        let options = Options { given: inputs.fair.clone(), is_group, ..request.options() };
        self.inputs = inputs;
        Ok(Checker::new(Judge::new(problem, options), request.save_dir.clone()))
    }
}
