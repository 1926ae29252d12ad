//! A problem with its types erased: all that the commands, the judge and the viewers see.

use std::collections::BTreeSet;
use std::fmt::{self, Write};
use std::io::Read;

use crate::case::Case;
use crate::input::{Error, ErrorKind, Parsed, Reader, read_cases};
use crate::mistake::{AnyMistake, AnySlowdown};
use crate::problem::{Info, Progress, Puzzle};
use crate::problems::PROBLEMS;
use crate::scene::{Replay, Request};
use crate::shape::AnyShape;
use crate::text::{Lang, Text, text};

type Reading<T> = Result<Parsed<Vec<T>>, Error>;
type Replayer = fn(&[Case], usize, Option<&str>) -> Result<Replay, Text>;

/// Any problem.
#[derive(Clone, Copy)]
pub struct Problem {
    /// Names, limits and the statement.
    pub info: &'static Info,
    read: fn(&mut Reader<'_>) -> Reading<Case>,
    validate: fn(&mut Reader<'_>) -> Reading<()>,
    solve: fn(&mut Reader<'_>, Progress<'_>) -> Reading<i64>,
    shapes: fn() -> Vec<&'static dyn AnyShape>,
    mistakes: fn() -> Vec<&'static dyn AnyMistake>,
    slowdowns: fn() -> Vec<&'static dyn AnySlowdown>,
    replay: Replayer,
}

impl Problem {
    /// The registered problems.
    pub const ALL: &[Self] = PROBLEMS;

    /// Erases the types of `P`.
    pub const fn of<P: Puzzle>() -> Self {
        Self {
            info: P::INFO,
            read: |reader| read_cases::<P, _>(reader, Case::new),
            validate: |reader| read_cases::<P, _>(reader, drop),
            solve: |reader, progress| read_cases(reader, |case: P| case.solve(progress)),
            shapes: || P::SHAPES.iter().map(|shape| shape as _).collect(),
            mistakes: || P::MISTAKES.iter().map(|mistake| mistake as _).collect(),
            slowdowns: || P::SLOWDOWNS.iter().map(|slowdown| slowdown as _).collect(),
            replay: |cases, index, start| {
                let cases = Case::all_typed::<P>(cases);
                cases[index].replay(&Request { earlier: &cases[..index], start, mistake: None })
            },
        }
    }

    /// The registered problem with this id, number or title. Case and spaces do not matter.
    pub fn find(name: &str) -> Option<Self> {
        let letters = |name: &str| name.split_whitespace().collect::<String>().to_lowercase();
        let by_id = PROBLEMS.iter().find(|problem| problem.info.id == name);
        by_id.copied().or_else(|| {
            let name = letters(name);
            let is_called = |problem: &Self| problem.names().iter().any(|own| letters(own) == name);
            PROBLEMS.iter().copied().find(is_called)
        })
    }

    /// Everything that [`find`](Self::find) knows it by.
    pub fn names(&self) -> [String; 4] {
        let Info { id, number, title, .. } = self.info;
        [id, &*number.to_string(), title.get(Lang::English), title.get(Lang::Korean)]
            .map(Into::into)
    }

    /// The cases of an input file.
    pub fn read(&self, mut input: impl Read) -> Reading<Case> {
        self.reading(&mut input, self.read)
    }

    /// Reads an input file for its warnings and its breaches of the exam's limits alone.
    pub fn validate(&self, mut input: impl Read) -> Reading<()> {
        self.reading(&mut input, self.validate)
    }

    /// The answers to an input file. Only one case is in memory at a time.
    pub fn solve(&self, mut input: impl Read, progress: Progress<'_>) -> Reading<i64> {
        self.reading(&mut input, |reader| (self.solve)(reader, progress))
    }

    /// The cases of [`Info::example`].
    pub fn example(&self) -> Vec<Case> {
        self.read(self.info.example.as_bytes()).expect("the example is legal").value
    }

    /// The input file that holds `cases`.
    pub fn input(&self, cases: &[Case]) -> String {
        let mut file = self.input_header(cases.len());
        cases.iter().for_each(|case| case.write(&mut file));
        file
    }

    /// What stands before the cases in a file of `count`.
    pub fn input_header(&self, count: usize) -> String {
        if self.info.site.numbers_cases() { format!("{count}\n") } else { String::new() }
    }

    /// The output file that holds `answers`.
    pub fn output(&self, answers: impl IntoIterator<Item = i64>) -> String {
        let mut file = String::new();
        for (number, answer) in (1_usize..).zip(answers) {
            // Writing to a string cannot fail.
            let _ = if self.info.site.numbers_cases() {
                writeln!(file, "#{number} {answer}")
            } else {
                writeln!(file, "{answer}")
            };
        }
        file
    }

    /// The right output file for `cases`.
    pub fn expected(&self, cases: &[Case]) -> String {
        self.output(cases.iter().map(Case::answer))
    }

    /// Whether a solution may be judged on the file that holds `cases`.
    pub fn is_fair(&self, cases: &[Case]) -> bool {
        let within_limits = |file: Parsed<_>| file.breaches().is_empty();
        (1..=self.info.site.exam_cases()).contains(&cases.len())
            && !cases.iter().any(Case::is_disputed)
            && self.validate(self.input(cases).as_bytes()).is_ok_and(within_limits)
    }

    /// See [`Puzzle::SHAPES`].
    pub fn shapes(&self) -> Vec<&'static dyn AnyShape> {
        (self.shapes)()
    }

    /// See [`Puzzle::MISTAKES`].
    pub fn mistakes(&self) -> Vec<&'static dyn AnyMistake> {
        (self.mistakes)()
    }

    /// The ways of making the mistake `id`.
    pub fn variants(&self, id: &str) -> Vec<&'static dyn AnyMistake> {
        self.mistakes().into_iter().filter(|mistake| mistake.lesson().id == id).collect()
    }

    /// The ids of [`mistakes`](Self::mistakes), each once.
    pub fn mistake_ids(&self) -> BTreeSet<&'static str> {
        self.mistakes().iter().map(|mistake| mistake.lesson().id).collect()
    }

    /// See [`Puzzle::SLOWDOWNS`].
    pub fn slowdowns(&self) -> Vec<&'static dyn AnySlowdown> {
        (self.slowdowns)()
    }

    /// The right play of `cases[index]`. [`AnyMistake::replay`] puts a wrong one beside it.
    pub fn replay(
        &self,
        cases: &[Case],
        index: usize,
        start: Option<&str>,
    ) -> Result<Replay, Text> {
        (self.replay)(cases, index, start)
    }

    /// Runs `read`, and on an error says so if the file is another problem's.
    fn reading<T>(
        &self,
        input: &mut dyn Read,
        read: impl FnOnce(&mut Reader<'_>) -> Reading<T>,
    ) -> Reading<T> {
        let mut reader = Reader::new(input);
        read(&mut reader).map_err(|error| {
            let others = PROBLEMS.iter().filter(|other| other.info.id != self.info.id);
            let mut owners = others.filter(|other| other.could_own(&reader));
            match owners.next().map(|owner| owner.info.id) {
                Some(id) => error.with_hint(text!(
                    "this looks like input for `{id}`; name that problem instead",
                    "`{id}` 문제의 입력으로 보입니다. 문제 이름을 바꿔 보세요"
                )),
                None => error,
            }
        })
    }

    /// Whether as much of the file as `reader` has seen is input for this problem.
    fn could_own(&self, reader: &Reader<'_>) -> bool {
        reader.head().is_some_and(|(mut head, is_whole)| {
            match (self.validate)(&mut Reader::new(&mut head)) {
                Ok(_) => true,
                Err(error) => !is_whole && error.kind() == ErrorKind::EndsEarly,
            }
        })
    }
}

impl fmt::Debug for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.info.id)
    }
}
