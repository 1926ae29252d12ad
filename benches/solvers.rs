//! Parsing and solving, apart, for every shape of every problem.
//!
//! `cargo bench --bench solvers -- pinball/solve/snake` runs those whose names match.

use std::cell::LazyCell;
use std::time::Duration;

use criterion::{BenchmarkId, Criterion};
use kit::Rng;
use kit::input::Reader;
use kit::puzzle::{AnyPuzzle, Case};
use problems::catalogue;

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_secs(1))
        .configure_from_args();
    catalogue::ALL.iter().for_each(|problem| measure(&mut criterion, problem));
    criterion.final_summary();
}

fn measure(criterion: &mut Criterion, problem: &AnyPuzzle) {
    let info = problem.info;
    let exam = *info.exam_sizes.end();
    // The exam's largest file, then two single cases with ten times the cells from one to the next.
    let larger = [exam * 316 / 100, exam * 10].into_iter().filter(|size| info.sizes.contains(size));
    let files = [(exam, info.site.cases_per_file)].into_iter().chain(larger.map(|size| (size, 1)));

    let mut group = criterion.benchmark_group(info.id);
    for (size, count) in files {
        for shape in problem.shapes() {
            let input = LazyCell::new(|| {
                let mut rng = Rng::new(1);
                let cases: Vec<Case> = (0..count).map(|_| shape.build(&mut rng, size)).collect();
                let file = problem.input(&cases);
                let parsed = problem.parse(file.as_bytes()).expect("a shape is legal");
                assert!(parsed.value == cases, "the reader changed a case");
                (cases, file)
            });
            let id = |job| BenchmarkId::new(job, format!("{}/{count}x{size}", shape.name()));
            group.bench_function(id("parse"), |bencher| {
                let (_, file) = &*input;
                bencher.iter(|| problem.validate(&mut Reader::new(&mut file.as_bytes())));
            });
            group.bench_function(id("solve"), |bencher| {
                let (cases, _) = &*input;
                bencher.iter(|| problem.answers(cases));
            });
        }
    }
}
