//! A puzzle, its shapes and its mistakes with their types erased: all that the rest of the program
//! sees of them. This is the only file that turns a [`Case`] back into its own type.

use std::collections::BTreeSet;
use std::fmt;
use std::marker::PhantomData;

use super::case::{AnyCase, Case};
use super::definition::{Progress, Story};
use super::dispute::Dispute;
use super::events;
use super::info::Info;
use super::mistake::{Fact, Slowdown};
use super::request::Request;
use super::shape::{Load, Shape};
use crate::base::{Answer, Lesson, Outcome, Rng, Text};
use crate::input::{Error, Parsed, Reader, read_cases};
use crate::scene::{Replay, Timeline};

/// Draws of a shape before it is taken to have only disputed cases at some size.
const DRAWS: usize = 50;

type Reading<T> = Result<Parsed<Vec<T>>, Error>;

/// Any built-in problem.
#[derive(Clone, Copy)]
pub struct AnyPuzzle {
    /// Names, limits and the statement.
    pub info: &'static Info,
    typed: &'static dyn Methods,
}

impl AnyPuzzle {
    /// Erases the types of `P`.
    pub const fn of<P: Story>() -> Self {
        Self { info: P::INFO, typed: &MethodsOf::<P>(PhantomData) }
    }

    /// The cases of an input file.
    pub fn read(&self, reader: &mut Reader<'_>) -> Reading<Case> {
        self.typed.read(reader)
    }

    /// The cases of a file that is in memory.
    pub fn parse(&self, mut file: &[u8]) -> Reading<Case> {
        self.read(&mut Reader::new(&mut file))
    }

    /// Reads an input file for its warnings and its breaches of the exam's limits alone.
    pub fn validate(&self, reader: &mut Reader<'_>) -> Reading<()> {
        self.typed.validate(reader)
    }

    /// The answers to an input file. Only one case is in memory at a time.
    pub fn solve(&self, reader: &mut Reader<'_>, progress: Progress<'_>) -> Reading<Answer> {
        self.typed.solve(reader, progress)
    }

    /// The cases of [`Info::example`].
    pub fn example(&self) -> Vec<Case> {
        self.parse(self.info.example.as_bytes()).expect("the example is legal").value
    }

    /// The input file that holds `cases`.
    pub fn input(&self, cases: &[Case]) -> String {
        self.info.site.input(cases)
    }

    /// The right output file for `cases`.
    pub fn expected(&self, cases: &[Case]) -> String {
        self.info.site.output(&self.answers(cases))
    }

    /// The answer, by the fast solver if there is one.
    pub fn answer(&self, case: &Case) -> Answer {
        self.typed.answer(case)
    }

    /// The answer to each of `cases`.
    pub fn answers(&self, cases: &[Case]) -> Vec<Answer> {
        cases.iter().map(|case| self.answer(case)).collect()
    }

    /// How `case` ends by the plain rules.
    pub fn play(&self, case: &Case) -> Outcome {
        self.typed.play(std::slice::from_ref(case), 0, None)
    }

    /// What happens in `case` that a solution could get wrong.
    pub fn facts(&self, case: &Case) -> Vec<Fact> {
        self.typed.facts(case)
    }

    /// The true state after each phase. A search has none, and nor has a game too long to hold.
    pub fn timeline(&self, case: &Case) -> Option<Timeline> {
        self.typed.timeline(case)
    }

    /// Legal cases that nobody may be judged on.
    pub fn disputes(&self) -> Vec<&'static dyn AnyDispute> {
        self.typed.disputes()
    }

    /// The first dispute that one of `cases` falls under.
    pub fn dispute_in(&self, cases: &[Case]) -> Option<&'static dyn AnyDispute> {
        self.disputes().into_iter().find(|dispute| cases.iter().any(|case| dispute.holds(case)))
    }

    /// Whether a solution may be judged on the file that holds `cases`.
    pub fn is_fair(&self, cases: &[Case]) -> bool {
        let is_within_limits = |file: String| {
            let parsed = self.validate(&mut Reader::new(&mut file.as_bytes()));
            parsed.is_ok_and(|parsed| parsed.is_within_exam_limits())
        };
        (1..=self.info.site.cases_per_file).contains(&cases.len())
            && self.dispute_in(cases).is_none()
            && is_within_limits(self.input(cases))
    }

    /// Kinds of input. The first is `gen`'s default.
    pub fn shapes(&self) -> Vec<&'static dyn AnyShape> {
        self.typed.shapes()
    }

    /// Misreadings that change the output.
    pub fn mistakes(&self) -> Vec<AnyMistake> {
        let erased = |(index, lesson)| AnyMistake { lesson, puzzle: *self, index };
        self.typed.lessons().into_iter().enumerate().map(erased).collect()
    }

    /// The ways of making the mistake `id`.
    pub fn variants(&self, id: &str) -> Vec<AnyMistake> {
        self.mistakes().into_iter().filter(|mistake| mistake.lesson.id == id).collect()
    }

    /// The ids of [`mistakes`](Self::mistakes), each once.
    pub fn mistake_ids(&self) -> BTreeSet<&'static str> {
        self.typed.lessons().iter().map(|lesson| lesson.id).collect()
    }

    /// Mistakes that change only the running time.
    pub fn slowdowns(&self) -> Vec<&'static dyn AnySlowdown> {
        self.typed.slowdowns()
    }

    /// The right play of `cases[index]`. [`AnyMistake::replay`] puts a wrong one beside it.
    pub fn replay(
        &self,
        cases: &[Case],
        index: usize,
        start: Option<&str>,
    ) -> Result<Replay, Text> {
        self.typed.replay(cases, index, start, None)
    }
}

impl fmt::Debug for AnyPuzzle {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.info.id)
    }
}

/// A [`Mistake`](super::Mistake) of any puzzle.
#[derive(Clone, Copy, Debug)]
pub struct AnyMistake {
    /// What people are told.
    pub lesson: &'static Lesson,
    puzzle: AnyPuzzle,
    /// Its place in `Puzzle::MISTAKES`.
    index: usize,
}

impl AnyMistake {
    /// How a solution with this mistake does on `cases[index]`, having been through those before.
    pub fn play(&self, cases: &[Case], index: usize) -> Outcome {
        self.puzzle.typed.play(cases, index, Some(self.index))
    }

    /// What it does on a whole file: its outcomes, up to the first that ends the run.
    pub fn predict(&self, cases: &[Case]) -> Vec<Outcome> {
        let mut outcomes: Vec<Outcome> = Vec::new();
        while outcomes.len() < cases.len() && outcomes.last().is_none_or(|it| it.answer().is_some())
        {
            outcomes.push(self.play(cases, outcomes.len()));
        }
        outcomes
    }

    /// Whether it fails `cases[index]`.
    pub fn fails(&self, cases: &[Case], index: usize) -> bool {
        self.play(cases, index) != Outcome::Answer(self.puzzle.answer(&cases[index]))
    }

    /// Whether it fails any case of the file.
    pub fn shows_on(&self, cases: &[Case]) -> bool {
        (0..cases.len()).any(|index| self.fails(cases, index))
    }

    /// Right and mistaken play of `cases[index]`, side by side.
    pub fn replay(
        &self,
        cases: &[Case],
        index: usize,
        start: Option<&str>,
    ) -> Result<Replay, Text> {
        self.puzzle.typed.replay(cases, index, start, Some(self.index))
    }
}

impl PartialEq for AnyMistake {
    fn eq(&self, other: &Self) -> bool {
        (self.puzzle.info.id, self.index) == (other.puzzle.info.id, other.index)
    }
}

/// A [`Shape`] of any puzzle.
pub trait AnyShape: Sync {
    /// See [`Shape::name`].
    fn name(&self) -> &'static str;
    /// See [`Shape::about`].
    fn about(&self) -> &Text;
    /// See [`Shape::load`].
    fn load(&self) -> Load;
    /// A case that is not disputed, unless many draws give none. See [`Shape::build`].
    fn build(&self, rng: &mut Rng, size: usize) -> Case;
}

impl<P: Story> AnyShape for Shape<P> {
    fn name(&self) -> &'static str {
        self.name
    }

    fn about(&self) -> &Text {
        &self.about
    }

    fn load(&self) -> Load {
        self.load
    }

    fn build(&self, rng: &mut Rng, size: usize) -> Case {
        let mut draw = || (self.build)(rng, size);
        let is_fair = |case: &P| !P::DISPUTES.iter().any(|dispute| (dispute.holds)(case));
        let fair = (1..DRAWS).map(|_| draw()).find(is_fair);
        erase(fair.unwrap_or_else(draw))
    }
}

/// A [`Dispute`] of any puzzle.
pub trait AnyDispute: Sync {
    /// See [`Dispute::when`].
    fn when(&self) -> &Text;
    /// See [`Dispute::holds`].
    fn holds(&self, case: &Case) -> bool;
    /// See [`Dispute::example`].
    fn example(&self) -> Option<&'static str>;
}

impl<P: Story> AnyDispute for Dispute<P> {
    fn when(&self) -> &Text {
        &self.when
    }

    fn holds(&self, case: &Case) -> bool {
        (self.holds)(typed(case))
    }

    fn example(&self) -> Option<&'static str> {
        self.example
    }
}

/// A [`Slowdown`] of any puzzle.
pub trait AnySlowdown: Sync {
    /// See [`Slowdown::lesson`].
    fn lesson(&self) -> &Lesson;
    /// See [`Slowdown::pair`].
    fn pair(&self, rng: &mut Rng) -> [Case; 2];
    /// See [`Slowdown::contrast`].
    fn contrast(&self) -> &[Text; 2];
}

impl<P: Story> AnySlowdown for Slowdown<P> {
    fn lesson(&self) -> &Lesson {
        &self.lesson
    }

    fn pair(&self, rng: &mut Rng) -> [Case; 2] {
        (self.pair)(rng).map(erase)
    }

    fn contrast(&self) -> &[Text; 2] {
        &self.contrast
    }
}

/// A puzzle's case as a [`Case`] holds it.
#[derive(Debug)]
struct Typed<P>(P);

impl<P: Story> AnyCase for Typed<P> {
    fn write(&self, out: &mut String) {
        self.0.write(out);
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Case> + '_> {
        let case = &self.0;
        let all =
            case.with_lower_numbers().chain(case.own_shrinks()).chain(case.with_simpler_parts());
        Box::new(all.filter(move |other| other != case).filter_map(P::if_legal).map(erase))
    }
}

fn erase(case: impl Story) -> Case {
    Case::new(Typed(case))
}

fn typed<P: Story>(case: &Case) -> &P {
    &case.downcast::<Typed<P>>().0
}

/// The object-safe face of a problem. A `mistake` is an index into `Puzzle::MISTAKES`.
trait Methods: Sync {
    fn read(&self, reader: &mut Reader<'_>) -> Reading<Case>;
    fn validate(&self, reader: &mut Reader<'_>) -> Reading<()>;
    fn solve(&self, reader: &mut Reader<'_>, progress: Progress<'_>) -> Reading<Answer>;
    fn answer(&self, case: &Case) -> Answer;
    fn play(&self, cases: &[Case], index: usize, mistake: Option<usize>) -> Outcome;
    fn facts(&self, case: &Case) -> Vec<Fact>;
    fn timeline(&self, case: &Case) -> Option<Timeline>;
    fn disputes(&self) -> Vec<&'static dyn AnyDispute>;
    fn shapes(&self) -> Vec<&'static dyn AnyShape>;
    fn lessons(&self) -> Vec<&'static Lesson>;
    fn slowdowns(&self) -> Vec<&'static dyn AnySlowdown>;
    fn replay(
        &self,
        cases: &[Case],
        index: usize,
        start: Option<&str>,
        mistake: Option<usize>,
    ) -> Result<Replay, Text>;
}

struct MethodsOf<P>(PhantomData<P>);

impl<P: Story> Methods for MethodsOf<P> {
    fn read(&self, reader: &mut Reader<'_>) -> Reading<Case> {
        read_cases::<P, _>(reader, P::INFO.site.cases_per_file, erase)
    }

    fn validate(&self, reader: &mut Reader<'_>) -> Reading<()> {
        read_cases::<P, _>(reader, P::INFO.site.cases_per_file, drop)
    }

    fn solve(&self, reader: &mut Reader<'_>, progress: Progress<'_>) -> Reading<Answer> {
        read_cases(reader, P::INFO.site.cases_per_file, |case: P| events::answer(&case, progress))
    }

    fn answer(&self, case: &Case) -> Answer {
        events::answer(typed::<P>(case), &mut |_, _| ())
    }

    fn play(&self, cases: &[Case], index: usize, mistake: Option<usize>) -> Outcome {
        let earlier: Vec<&P> = cases[..index].iter().map(typed).collect();
        let rules = mistake.map_or(P::RULES, |mistake| P::MISTAKES[mistake].rules);
        typed::<P>(&cases[index]).run(rules, &earlier, &mut |_, _| ())
    }

    fn facts(&self, case: &Case) -> Vec<Fact> {
        typed::<P>(case).facts().into()
    }

    fn timeline(&self, case: &Case) -> Option<Timeline> {
        events::timeline(typed::<P>(case))
    }

    fn disputes(&self) -> Vec<&'static dyn AnyDispute> {
        P::DISPUTES.iter().map(|dispute| dispute as _).collect()
    }

    fn shapes(&self) -> Vec<&'static dyn AnyShape> {
        P::SHAPES.iter().map(|shape| shape as _).collect()
    }

    fn lessons(&self) -> Vec<&'static Lesson> {
        P::MISTAKES.iter().map(|mistake| &mistake.lesson).collect()
    }

    fn slowdowns(&self) -> Vec<&'static dyn AnySlowdown> {
        P::SLOWDOWNS.iter().map(|slowdown| slowdown as _).collect()
    }

    fn replay(
        &self,
        cases: &[Case],
        index: usize,
        start: Option<&str>,
        mistake: Option<usize>,
    ) -> Result<Replay, Text> {
        let earlier: Vec<&P> = cases[..index].iter().map(typed).collect();
        let mistake = mistake.map(|mistake| &P::MISTAKES[mistake]);
        typed::<P>(&cases[index]).replay(&Request { earlier: &earlier, start, mistake })
    }
}
