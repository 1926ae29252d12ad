//! The inputs that a solution is tried on. All come from the problem's shapes and mistakes, and
//! from fixed seeds.

use gridjudge::internal::{AnyMistake, AnyPuzzle, AnyShape, Case, Load, Rng};

use super::input::Input;
use super::shrink;

/// How far above the exam's smallest size a tiny case, and a middling one, may be.
const TINY: usize = 4;
const MIDDLING: usize = 20;

/// The fixed part of the search. It depends on the problem alone, so many solutions can share it.
pub struct Suite {
    pub problem: AnyPuzzle,
    /// For each modelled mistake, a smallest file that shows it.
    pub witnesses: Vec<(AnyMistake, Vec<Case>)>,
    /// The example, and the witnesses.
    pub aimed: Vec<Input>,
    /// Each shape that is like the real judge's tests, at the limits.
    pub large: Vec<Input>,
}

impl Suite {
    pub fn new(problem: AnyPuzzle) -> Self {
        let witnesses: Vec<_> = problem
            .mistakes()
            .into_iter()
            .filter_map(|mistake| Some((mistake, witness(problem, mistake)?)))
            .collect();
        Self { problem, aimed: aimed(problem, &witnesses), witnesses, large: large(problem) }
    }

    /// Random inputs without end: mostly tiny ones, where rare coincidences are common.
    pub fn random(&self) -> impl Iterator<Item = Input> + Send + use<> {
        let (problem, mut rng) = (self.problem, Rng::new(1));
        (1_usize..).filter_map(move |number| {
            let most = problem.info.site.cases_per_file;
            let (count, reach) = match number {
                _ if number % 100 == 0 => (most.min(3), usize::MAX),
                _ if number % 4 == 0 => (most.min(10), MIDDLING),
                _ => (most, TINY),
            };
            Input::fair(problem, draw(problem, &mut rng, count, reach))
        })
    }

    pub fn harsh_shapes(&self) -> Vec<&'static dyn AnyShape> {
        self.problem.shapes().into_iter().filter(|shape| shape.load() == Load::Harsh).collect()
    }

    /// `count` cases of `shape` at the exam's largest size.
    pub fn largest(&self, shape: &dyn AnyShape, count: usize) -> Option<Input> {
        of_sizes(self.problem, shape, &vec![*self.problem.info.exam_sizes.end(); count])
    }
}

fn of_sizes(problem: AnyPuzzle, shape: &dyn AnyShape, sizes: &[usize]) -> Option<Input> {
    let mut rng = Rng::new(2);
    let cases = sizes.iter().map(|&size| shape.build(&mut rng, size));
    Input::fair(problem, cases.filter(|case| !problem.is_disputed(case)).collect())
}

/// `count` cases at most `reach` above the smallest size. Larger ones come first, which is when
/// something left over from an earlier case shows.
fn draw(problem: AnyPuzzle, rng: &mut Rng, count: usize, reach: usize) -> Vec<Case> {
    let (least, most) = (*problem.info.exam_sizes.start(), *problem.info.exam_sizes.end());
    let mut sizes: Vec<_> =
        (0..count).map(|_| rng.within(least..=most.min(least.saturating_add(reach)))).collect();
    sizes.chunks_mut(5).for_each(|sizes| sizes.sort_unstable_by(|a, b| b.cmp(a)));
    // Where sizes span little, as in an exponential search, even a tiny case can be harsh.
    let is_gentle = reach <= TINY && most >= least + 5 * TINY;
    let mut shapes = problem.shapes();
    shapes.retain(|shape| is_gentle || shape.load() == Load::Ordinary);
    let cases = sizes.into_iter().map(|size| rng.pick(&shapes).build(rng, size));
    cases.filter(|case| !problem.is_disputed(case)).collect()
}

/// Tiny files of up to `count` cases. There is an end to them, so a search for one that does not
/// exist ends too.
pub fn tiny_files(
    problem: AnyPuzzle,
    seed: u64,
    count: usize,
) -> impl Iterator<Item = Vec<Case>> + Send {
    let (mut rng, count) = (Rng::new(seed), count.min(problem.info.site.cases_per_file));
    (0..12_000 / count)
        .map(move |_| draw(problem, &mut rng, count, TINY))
        .filter(|cases| !cases.is_empty())
}

fn witness(problem: AnyPuzzle, mistake: AnyMistake) -> Option<Vec<Case>> {
    let is_witness = |cases: &[Case]| mistake.shows_on(cases) && problem.is_fair(cases);
    let found = tiny_files(problem, 3, 3).filter(|cases| is_witness(cases)).take(2);
    found
        .map(|cases| shrink::by_thought(cases, |_, cases| is_witness(cases)))
        .min_by_key(|cases| pieces(cases))
}

/// How many numbers other than 0 a file holds: the pieces on a board, or the lines of a list.
pub fn pieces(cases: &[Case]) -> usize {
    cases.iter().flat_map(shrink::numbers).filter(|number| number != "0").count()
}

fn aimed(problem: AnyPuzzle, witnesses: &[(AnyMistake, Vec<Case>)]) -> Vec<Input> {
    let mut smallest_first: Vec<_> = witnesses.iter().map(|(_, cases)| cases.clone()).collect();
    smallest_first.sort_by_cached_key(|cases| pieces(cases));
    let mut files: Vec<Vec<Case>> = Vec::new();
    for cases in smallest_first.into_iter().chain([problem.example()]) {
        // The first stands alone: a solution that fails on everything then has nothing to shrink.
        let (is_known, is_past_first) = (files.contains(&cases), files.len() > 1);
        match files.last_mut() {
            _ if is_known => {}
            // Starting a process costs more than all of these cases do.
            Some(file)
                if is_past_first
                    && file.len() + cases.len() <= problem.info.site.cases_per_file / 6 =>
            {
                file.extend(cases)
            }
            _ => files.push(cases),
        }
    }
    files.into_iter().filter_map(|cases| Input::fair(problem, cases)).collect()
}

fn large(problem: AnyPuzzle) -> Vec<Input> {
    let (least, most) = (*problem.info.exam_sizes.start(), *problem.info.exam_sizes.end());
    let count = problem.info.site.cases_per_file;
    let shapes = problem.shapes();
    let ordinary = shapes.iter().filter(|shape| shape.load() == Load::Ordinary);
    let shrinking = [most, least.max(most - 1), least.midpoint(most), least];
    let mut files: Vec<_> = ordinary
        .filter_map(|&shape| of_sizes(problem, shape, &shrinking[..count.min(4)]))
        .collect();
    if count > 1 && shapes[0].load() == Load::Ordinary {
        files.extend(of_sizes(problem, shapes[0], &vec![most; count]));
    }
    files
}
