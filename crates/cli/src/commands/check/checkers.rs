//! A checker for each problem that somebody has solved.

use std::collections::HashMap;
use std::time::Duration;

use judge::{BuiltIn, Judge, Options, Problem};
use kit::text;
use render::legible;
use render::report::{Obstacle, Subject};
use session::Checker;

use super::args::Job;
use super::inputs::{
    Inputs, {self},
};
use super::roster::Roster;
use crate::failure::Failure;
use crate::known::{Choice, Opened};

#[derive(Default)]
pub struct Checkers {
    opened: HashMap<Choice, (Subject, Result<Checker, Obstacle>)>,
    /// The user's own, which are for the only problem.
    pub inputs: Inputs,
}

impl Checkers {
    /// Opens those that `roster` needs and that are not open yet.
    pub fn open(&mut self, job: &Job, roster: &Roster) -> Result<(), Failure> {
        for &choice in &roster.problems() {
            if self.opened.contains_key(&choice) {
                continue;
            }
            if !job.args.input.is_empty()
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
            let checker = match self.checker(job, choice, roster.is_group()) {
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

    fn checker(&mut self, job: &Job, choice: Choice, is_group: bool) -> Result<Checker, Failure> {
        let args = job.args;
        let (inputs, problem): (_, Box<dyn Problem>) = match job.problems.open(choice)? {
            Opened::BuiltIn(puzzle) => {
                let problem = BuiltIn::new(puzzle);
                (inputs::read(puzzle, &problem, &args.input)?, Box::new(problem))
            }
            Opened::Folder(problem) if args.input.is_empty() && !problem.files().has_inputs() => {
                let name = legible(&problem.files().name);
                return Err(Failure::new(text!(
                    "the problem {name} has no generator and no test, so there is nothing to judge on",
                    "{name} 문제에는 입력 생성기도 테스트도 없어 채점할 입력이 없습니다"
                ))
                .hint(text!("add a generator, or give inputs of your own with --input", "입력 생성기를 추가하거나 --input으로 입력을 주세요")));
            }
            Opened::Folder(problem) => (inputs::read_texts(&problem, &args.input)?, problem),
        };
        let options = Options {
            strict: args.strict,
            budget: args.budget.map(Duration::from_secs_f64),
            lists: 1,
            time_factor: args.time_factor,
            given: inputs.fair.clone(),
            is_group,
        };
        self.inputs = inputs;
        Ok(Checker::new(Judge::new(problem, options), args.save_dir.clone()))
    }
}
