//! A built-in problem, as the commands use it.

use std::io;
use std::io::Read;

use judge::{BuiltIn, Problem};
use kit::input::Reader;
use kit::puzzle::{AnyPuzzle, Case, Site};
use kit::{Answer, Rng, Text, text};
use problems::catalogue;
use render::escaped;
use render::report::Subject;
use render::statement::Description;

use super::{Objection, OpenProblem, SolveProgress, UserInput, Wanted};
use crate::event::{Listener, Severity, tell};
use crate::failure::Failure;
use crate::input_file::InputFile;

impl OpenProblem for AnyPuzzle {
    fn site(&self) -> &'static Site {
        self.info.site
    }

    fn describe(&self, _: &Subject) -> Result<Description, Failure> {
        Ok(Description::of(*self))
    }

    fn example_input(&self) -> Result<String, Failure> {
        Ok(self.info.example.into())
    }

    fn generate(
        &self,
        wanted: &Wanted,
        listener: Listener,
        write: &mut dyn FnMut(&str) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let (id, shapes) = (self.info.id, self.shapes());
        let names: Vec<_> = shapes.iter().map(|shape| shape.name()).collect();
        let shape = shapes[wanted.shape_among(id, &names)?];
        let size = size(*self, wanted.size)?;
        if wanted.cases > 1 && !self.info.site.numbers_cases() {
            let message = text!(
                "a file for `{id}` holds one case",
                "`{id}` 문제는 한 파일에 케이스가 하나뿐입니다"
            );
            return Err(Failure::new(message).hint(text!(
                "leave out --cases, and make more files with --seed",
                "--cases를 빼고, --seed를 바꿔 가며 파일을 여러 개 만드세요"
            )));
        }
        note_if_past_the_exam(*self, size, listener);
        let mut rng = Rng::new(wanted.seed);
        let mut file = self.info.site.input_header(wanted.cases);
        for _ in 0..wanted.cases {
            shape.build(&mut rng, size).write(&mut file);
            write(&file)?;
            file.clear();
        }
        Ok(())
    }

    fn read_input(&self, file: &mut InputFile, listener: Listener) -> Result<UserInput, Failure> {
        let parsed = file.cases(*self, listener)?;
        let mut breaches = parsed.breaches().to_vec();
        breaches.retain(|breach| {
            parsed.warnings.iter().all(|it| it.diagnostic().place != breach.place)
        });
        // A solution gets the file with its case count, and without what follows the last case.
        let (cases, name) = (parsed.value, file.name.clone());
        let text = self.input(&cases);
        let rewritten = self.validate(&mut Reader::new(&mut text.as_bytes()));
        let objection = match rewritten.is_ok_and(|it| it.is_within_exam_limits()) {
            true => {
                self.dispute_in(&cases).map(|dispute| Objection::Disputed(dispute.when().clone()))
            }
            false => Some(Objection::OutsideLimits),
        };
        Ok(UserInput { name, text, objection, breaches, cases })
    }

    fn answer(&self, input: &UserInput) -> Result<(Vec<Case>, Vec<Answer>), Failure> {
        Ok((input.cases.clone(), self.answers(&input.cases)))
    }

    /// Each case is solved as it is read, so a file may be larger than memory.
    fn solve_file(
        &self,
        file: &mut InputFile,
        listener: Listener,
        progress: &dyn SolveProgress,
    ) -> Result<String, Failure> {
        let length = file.length;
        let answers = file.read(listener, |bytes| {
            catalogue::read_with_hint(Counted { progress, bytes, done: 0, length }, |reader| {
                self.solve(reader, &mut |done, total| progress.solved(done, total))
            })
        })?;
        Ok(self.info.site.output(&answers.value))
    }

    fn validate_file(
        &self,
        open: &dyn Fn() -> Result<InputFile, Failure>,
        listener: Listener,
    ) -> Result<(bool, Text), Failure> {
        let mut file = open()?;
        let parsed = file.read(listener, |bytes| {
            let mut parsed = catalogue::read_with_hint(bytes, |reader| self.validate(reader))?;
            // What is both odd and outside the limits is told once, as the latter.
            let breaches = parsed.breaches().to_vec();
            parsed.warnings.retain(|warning| {
                breaches.iter().all(|breach| breach.place != warning.diagnostic().place)
            });
            Ok(parsed)
        })?;
        for breach in parsed.breaches() {
            file.tell(listener, Severity::Error, breach);
        }
        let name = escaped(&file.name);
        Ok(if parsed.is_within_exam_limits() {
            (
                true,
                text!(
                    "{name}: within the exam's limits",
                    "{name}: 시험의 제한을 지키는 입력입니다"
                ),
            )
        } else {
            let verdict = text!(
                "{name}: outside the exam's limits; `solve` still takes it",
                "{name}: 시험의 제한을 벗어난 입력입니다. `solve`로는 풀 수 있습니다"
            );
            (false, verdict)
        })
    }

    fn for_judge(self: Box<Self>, _: bool) -> Result<Box<dyn Problem>, Failure> {
        Ok(Box::new(BuiltIn::new(*self)))
    }
}

/// A solution that fails on such an input may well be right.
fn note_if_past_the_exam(AnyPuzzle { info, .. }: AnyPuzzle, size: usize, listener: Listener) {
    let (least, most) = (info.exam_sizes.start(), info.exam_sizes.end());
    if !info.exam_sizes.contains(&size) {
        let message = text!(
            "the exam's sizes are {least} to {most}, so a right solution need not handle this input",
            "시험에 나오는 크기는 {least} 이상 {most} 이하라서, 맞는 풀이도 이 입력은 처리하지 못할 수 있습니다"
        );
        tell(listener, Severity::Note, message);
    }
}

fn size(AnyPuzzle { info, .. }: AnyPuzzle, size: Option<usize>) -> Result<usize, Failure> {
    let (exam_least, exam_most) = (*info.exam_sizes.start(), *info.exam_sizes.end());
    let size = size.unwrap_or(10.clamp(exam_least, exam_most));
    if info.sizes.contains(&size) {
        return Ok(size);
    }
    let (id, least, most) = (info.id, info.sizes.start(), info.sizes.end());
    let message = text!(
        "--size for `{id}` must be from {least} to {most}, but is {size}",
        "`{id}` 문제의 --size는 {least} 이상 {most} 이하여야 하는데 {size}입니다"
    );
    Err(Failure::new(message).hint(text!(
        "the exam's sizes are {exam_least} to {exam_most}",
        "시험에 나오는 크기는 {exam_least} 이상 {exam_most} 이하입니다"
    )))
}

struct Counted<'a> {
    progress: &'a dyn SolveProgress,
    bytes: &'a mut dyn Read,
    done: u64,
    length: Option<u64>,
}

impl Read for Counted<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.bytes.read(buffer)?;
        self.done += count as u64;
        self.length.inspect(|&length| self.progress.read(self.done, length));
        Ok(count)
    }
}
