use gridjudge_problems::catalogue;
use kit::puzzle::{AnyPuzzle, AnyShape};
use kit::{Outcome, Rng};

fn every_shape() -> impl Iterator<Item = (&'static AnyPuzzle, &'static dyn AnyShape)> {
    catalogue::ALL
        .iter()
        .flat_map(|problem| problem.shapes().into_iter().map(move |shape| (problem, shape)))
}

#[test]
fn a_shape_is_within_the_limits_at_every_size_of_the_exam() {
    for (problem, shape) in every_shape() {
        for size in problem.info.exam_sizes.clone() {
            let cases = [shape.build(&mut Rng::new(size as u64), size)];
            let parsed = problem.parse(problem.input(&cases).as_bytes()).unwrap();
            assert_eq!(parsed.breaches(), [], "{problem:?} {} {size}", shape.name());
            assert_eq!(parsed.value, cases, "{problem:?} {} {size}", shape.name());
        }
    }
}

#[test]
fn a_shape_builds_below_and_above_the_exam() {
    for (problem, shape) in every_shape() {
        let (sizes, exam) = (&problem.info.sizes, &problem.info.exam_sizes);
        for size in (*sizes.start()..*exam.start()).chain([*sizes.end().min(&(2 * exam.end() + 1))])
        {
            for seed in 0..if size < *exam.start() { 20 } else { 1 } {
                let cases = [shape.build(&mut Rng::new(seed), size)];
                assert_eq!(problem.parse(problem.input(&cases).as_bytes()).unwrap().value, cases);
            }
        }
    }
}

#[test]
fn the_fast_solver_agrees_with_the_rules_on_every_shape() {
    for (problem, shape) in every_shape() {
        let mut rng = Rng::new(7);
        for size in problem.info.sizes.clone().take(10).flat_map(|size| [size; 3]) {
            let case = shape.build(&mut rng, size);
            assert_eq!(
                Outcome::Answer(problem.answer(&case)),
                problem.play(&case),
                "{}",
                problem.input(&[case])
            );
        }
    }
}
