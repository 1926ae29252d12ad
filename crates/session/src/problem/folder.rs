//! A folder problem, as the commands use it.

use judge::Problem;
use kit::puzzle::{Case, Site};
use kit::{Answer, Text, text};
use render::report::Subject;
use render::statement::{Body, Description, limit};
use render::{escaped, escaped_name};

use super::{Objection, OpenProblem, SolveProgress, UserInput, Wanted};
use crate::event::{Event, Listener};
use crate::failure::Failure;
use crate::folder::{FolderProblem, Validity};
use crate::input_file::InputFile;

impl OpenProblem for FolderProblem {
    fn site(&self) -> &'static Site {
        self.profile().site
    }

    fn describe(&self, subject: &Subject) -> Result<Description, Failure> {
        let (files, profile) = (self.files(), self.profile());
        let (input, output) = match files.example() {
            Some(test) => (test.read()?, test.read_answer()?.unwrap_or_default()),
            None => Default::default(),
        };
        let mut limits = vec![limit(profile.time, profile.megabytes, profile.site)];
        if !files.states_limits() {
            limits.push(text!(
                "a limit that the problem does not state is a default",
                "문제에 적혀 있지 않은 제한에는 기본값을 적용합니다"
            ));
        }
        let shapes = profile.generators.iter().map(|it| (it.name.clone(), it.about.clone()));
        Ok(Description {
            heading: subject.label(),
            link: files.link().into(),
            sections: vec![
                (
                    Text::new("Statement", "문제 설명"),
                    Body::File(files.description()?.unwrap_or_default()),
                ),
                (Text::new("Limits", "제한"), Body::List(limits)),
            ],
            example: [input, output],
            reach: None,
            explanation: None,
            shapes: shapes.collect(),
        })
    }

    fn example_input(&self) -> Result<String, Failure> {
        self.files().example().map(|test| test.read()).transpose()?.ok_or_else(|| {
            let hint = text!(
                "name an input file, or make one with `gen`",
                "입력 파일을 적거나 `gen`으로 만드세요"
            );
            Failure::new(text!("this problem has no sample", "이 문제에는 예제가 없습니다"))
                .hint(hint)
        })
    }

    /// Its generators are its shapes.
    fn generate(
        &self,
        wanted: &Wanted,
        listener: Listener,
        write: &mut dyn FnMut(&str) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let (id, generators) = (escaped(&self.profile().id), &self.profile().generators);
        if generators.is_empty() {
            return Err(Failure::new(text!(
                "`{id}` has no generator",
                "`{id}` 문제에는 입력 생성기가 없습니다"
            )));
        }
        if wanted.size.is_some() || wanted.cases > 1 {
            let message = text!(
                "the generators of `{id}` take only a seed",
                "`{id}` 문제의 입력 생성기는 시드만 받습니다"
            );
            return Err(Failure::new(message)
                .hint(text!("leave out --size and --cases", "--size와 --cases를 빼세요")));
        }
        let names: Vec<_> = generators.iter().map(|it| &*it.name).collect();
        let generator = wanted.shape_among(&id, &names)?;
        listener(Event::Running);
        let too_large =
            || Failure::new(text!("that input is larger than 16 MB", "입력이 16 MB를 넘습니다"));
        write(&self.generated(generator, wanted.seed)?.ok_or_else(too_large)?)
    }

    fn read_input(&self, file: &mut InputFile, listener: Listener) -> Result<UserInput, Failure> {
        let bytes = file.whole()?;
        listener(Event::Running);
        let (text, validity) = self.vet(&bytes)?;
        let objection = if let Validity::Illegal(said) = validity {
            Some(Objection::Rejected(said))
        } else {
            None
        };
        Ok(UserInput {
            name: file.name.clone(),
            text,
            objection,
            breaches: Vec::new(),
            cases: Vec::new(),
        })
    }

    fn answer(&self, input: &UserInput) -> Result<(Vec<Case>, Vec<Answer>), Failure> {
        let (case, answer) = self.solve(&input.text)?;
        Ok((vec![case], vec![answer]))
    }

    fn solve_file(
        &self,
        file: &mut InputFile,
        listener: Listener,
        _: &dyn SolveProgress,
    ) -> Result<String, Failure> {
        let input = self.read_input(file, listener)?;
        input.warn_if_rejected(listener);
        Ok(format!("{}\n", self.solve(&input.text)?.1))
    }

    fn validate_file(
        &self,
        open: &dyn Fn() -> Result<InputFile, Failure>,
        listener: Listener,
    ) -> Result<(bool, Text), Failure> {
        if !self.files().has_validator() {
            return Err(Failure::new(text!(
                "this problem has no validator",
                "이 문제에는 validator가 없습니다"
            ))
            .hint(text!(
                "it would be a `validator.cpp` in the problem's folder",
                "문제 폴더에 `validator.cpp`가 있어야 합니다"
            )));
        }
        let mut file = open()?;
        let name = escaped(&file.name);
        Ok(match self.read_input(&mut file, listener)?.objection {
            Some(Objection::Rejected(said)) => {
                let said = escaped(&said);
                (
                    false,
                    text!(
                        "{name}: the validator rejects it: {said}",
                        "{name}: validator가 거부한 입력입니다: {said}"
                    ),
                )
            }
            _ => (
                true,
                text!("{name}: the validator accepts it", "{name}: validator를 통과한 입력입니다"),
            ),
        })
    }

    fn for_judge(self: Box<Self>, has_inputs: bool) -> Result<Box<dyn Problem>, Failure> {
        if has_inputs || self.files().has_inputs() {
            return Ok(self);
        }
        let name = escaped_name(&self.files().name);
        let message = text!(
            "the problem {name} has no generator and no test, so there is nothing to judge on",
            "입력 생성기도 테스트도 없어 채점할 입력이 없습니다: {name}"
        );
        Err(Failure::new(message).hint(text!(
            "add a generator, or give inputs of your own with --input",
            "입력 생성기를 추가하거나 --input으로 입력을 주세요"
        )))
    }
}
