//! Choosing the tests. The choice depends on the problem alone, so every export is the same.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use judge::{BuiltIn, Witness, witnesses};
use kit::Rng;
use kit::puzzle::{AnyPuzzle, AnyShape, Case, Load};

/// Small tests made at random, beside those aimed at a mistake.
const RANDOM_SMALL_TESTS: usize = 10;
/// The cases in a small or medium test, where a file holds several.
const FEW_CASES: usize = 5;
/// How far above the exam's least size a small case may be.
const SMALL_SPREAD: usize = 3;
/// Draws before a shape is taken to have nothing fair, or nothing new, at some size.
const DRAWS: usize = 20;

/// In the order that they are run, so that the first failure is the easiest to read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Sample,
    Small,
    Medium,
    Large,
}

/// An input file and its answer.
pub struct Test {
    pub kind: Kind,
    /// Unique, and sorts in running order. It gives away nothing about the test.
    pub name: String,
    /// What it is for, in the ids that `gen` and `check` use.
    pub purpose: String,
    pub input: String,
    pub output: String,
}

/// The sample, and the tests up to the kind `largest`.
pub fn tests(problem: AnyPuzzle, largest: Kind) -> Vec<Test> {
    let mut selection = Selection {
        problem,
        shapes: problem.shapes(),
        rng: Rng::new(problem.info.number.unwrap_or(0).into()),
        inputs: HashSet::new(),
        tests: Vec::new(),
    };
    selection.add(Kind::Sample, "example".into(), &problem.example());
    let steps = [Selection::add_small, Selection::add_medium, Selection::add_large];
    steps.iter().take(largest as usize).for_each(|add| add(&mut selection));
    selection.tests
}

struct Selection {
    problem: AnyPuzzle,
    shapes: Vec<&'static dyn AnyShape>,
    rng: Rng,
    inputs: HashSet<String>,
    tests: Vec<Test>,
}

impl Selection {
    fn add_small(&mut self) {
        let mut aimed: Vec<(&str, Vec<Case>)> = Vec::new();
        for Witness { mistake, cases } in witnesses(&BuiltIn::new(self.problem)) {
            if !aimed.iter().any(|(_, earlier)| mistake.shows_on(earlier)) {
                aimed.push((mistake.lesson.id, cases));
            }
        }
        aimed.sort_by_cached_key(|(_, cases)| self.problem.input(cases).len());
        for (id, cases) in aimed {
            self.add(Kind::Small, format!("mistake: {id}"), &cases);
        }

        // A shrunk test catches its mistake and little else; these catch what nobody modelled.
        let (shapes, sizes, count) = (self.shapes.clone(), self.small_sizes(), self.few_cases());
        for _ in 0..RANDOM_SMALL_TESTS {
            self.add_drawn(Kind::Small, &shapes, &sizes, count);
        }
    }

    fn add_medium(&mut self) {
        let (third, most) = (self.third_size(), *self.problem.info.exam_sizes.end());
        for shape in self.shapes.clone() {
            match shape.load() {
                Load::Ordinary => {
                    self.add_drawn(Kind::Medium, &[shape], &(third..=most), self.few_cases());
                }
                Load::Harsh => self.add_drawn(Kind::Medium, &[shape], &(third..=third), 1),
            }
        }
    }

    fn add_large(&mut self) {
        let info = self.problem.info;
        let (most, count) = (*info.exam_sizes.end(), info.site.cases_per_file);
        for shape in self.shapes.clone() {
            if shape.load() == Load::Ordinary {
                self.add_drawn(Kind::Large, &[shape], &(most..=most), count);
            }
        }
        for slowdown in self.problem.slowdowns() {
            let [_, costly] = slowdown.pair(&mut self.rng);
            self.add(Kind::Large, format!("mistake: {}", slowdown.lesson().id), &[costly]);
        }
    }

    /// Adds a random file that is not in the selection yet.
    fn add_drawn(
        &mut self,
        kind: Kind,
        shapes: &[&dyn AnyShape],
        sizes: &RangeInclusive<usize>,
        count: usize,
    ) {
        let names: Vec<_> = shapes.iter().map(|shape| shape.name()).collect();
        let purpose = format!("shape: {}", names.join(", "));
        for _ in 0..DRAWS {
            let cases = self.draw(shapes, sizes, count);
            if cases.is_some_and(|cases| self.add(kind, purpose.clone(), &cases)) {
                return;
            }
        }
    }

    /// `count` fair cases, each of one of `shapes` and one of `sizes`.
    fn draw(
        &mut self,
        shapes: &[&dyn AnyShape],
        sizes: &RangeInclusive<usize>,
        count: usize,
    ) -> Option<Vec<Case>> {
        let Self { problem, rng, .. } = self;
        let mut any_case = || {
            let (shape, size) = (rng.pick(shapes), rng.within(sizes.clone()));
            Some(shape.build(rng, size)).filter(|case| problem.is_fair(std::slice::from_ref(case)))
        };
        (0..count).map(|_| (0..DRAWS).find_map(|_| any_case())).collect()
    }

    /// Whether the file was fair and new, and so became a test.
    fn add(&mut self, kind: Kind, purpose: String, cases: &[Case]) -> bool {
        let input = self.problem.input(cases);
        let is_added = self.problem.is_fair(cases) && self.inputs.insert(input.clone());
        if is_added {
            let number = self.tests.iter().filter(|test| test.kind == kind).count() + 1;
            let name = match kind {
                Kind::Sample => "0-sample".into(),
                Kind::Small => format!("1-small-{number:02}"),
                Kind::Medium => format!("2-medium-{number:02}"),
                Kind::Large => format!("3-large-{number:02}"),
            };
            self.tests.push(Test {
                kind,
                name,
                purpose,
                input,
                output: self.problem.expected(cases),
            });
        }
        is_added
    }

    fn small_sizes(&self) -> RangeInclusive<usize> {
        let (least, most) = self.problem.info.exam_sizes.clone().into_inner();
        least..=most.min(least + SMALL_SPREAD)
    }

    /// Work grows at least with the square of the size, so this is mild whatever the shape.
    fn third_size(&self) -> usize {
        let sizes = &self.problem.info.exam_sizes;
        (sizes.end() / 3).max(*sizes.start())
    }

    fn few_cases(&self) -> usize {
        FEW_CASES.min(self.problem.info.site.cases_per_file)
    }
}
