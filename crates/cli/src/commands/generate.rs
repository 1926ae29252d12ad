//! `gridjudge gen`.

use std::ffi::OsString;

use judge::Problem;
use kit::puzzle::AnyPuzzle;
use kit::{Rng, text};
use render::harmless;
use session::FolderProblem;

use crate::console::{
    Severity, tr, {self},
};
use crate::failure::{Failure, Status};
use crate::known::{Opened, ProblemArgs, Problems};
use crate::problem_name::MoreWords;
use crate::usage::{
    Advice, {self},
};
use crate::{problem_name, running};

#[derive(clap::Args)]
#[command(
    about = tr("Make an input; the same seed gives the same bytes", "입력 만들기. 시드가 같으면 결과도 같음"),
    after_help = usage::examples(&[
        "gen pinball --size 5 --seed 7",
        "gen pinball --shape snake --size 100 --cases 50",
        "gen fishing --shape calm --size 100",
    ]),
)]
pub struct Args {
    #[arg(value_parser = problem_name::AnyWord, hide_possible_values = true, help = problem_name::help())]
    problem: Option<OsString>,
    #[command(flatten)]
    more: MoreWords,
    #[arg(long, value_name = "NAME", help = tr(
        "The kind of input; `show` lists them, the default first",
        "입력의 종류. 목록은 `show`에 있고 첫 번째가 기본값",
    ))]
    shape: Option<String>,
    #[arg(long, value_name = "N", value_parser = whole_number, help = tr(
        "The size, mostly a board's side; by default 10, or the nearest that the exam allows",
        "입력의 크기(대개 격자의 한 변). 생략하면 10(시험의 제한을 벗어나면 가장 가까운 값)",
    ))]
    size: Option<usize>,
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = usage::number_in(0..=u64::MAX), help = tr(
        "Chooses among the inputs of that kind and size",
        "난수 시드",
    ))]
    seed: u64,
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = usage::number_in(1..=1_000_000_usize), help = tr(
        "The number of cases, where a file holds several",
        "테스트 케이스 수(한 파일에 여러 케이스를 담는 문제만)",
    ))]
    cases: usize,
    #[command(flatten)]
    problems: ProblemArgs,
}

/// The range depends on the problem, so [`size`] checks it.
fn whole_number(typed: &str) -> Result<usize, Advice> {
    typed
        .parse()
        .map_err(|_| Advice(text!("give a whole number, such as 10", "10처럼 자연수를 적으세요")))
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let problems = Problems::new(&args.problems)?;
    let mut words = args.more.after(&[args.problem.as_deref()]);
    match problems.open(problems.take_required(&mut words, 0)?)? {
        Opened::BuiltIn(puzzle) => by_shape(puzzle, args),
        Opened::Folder(problem) => by_generator(&problem, args),
    }?;
    Ok(Status::Done)
}

/// A folder problem's generators are its shapes.
fn by_generator(problem: &FolderProblem, args: &Args) -> Result<(), Failure> {
    let (id, generators) = (harmless(&problem.profile().id), &problem.profile().generators);
    if generators.is_empty() {
        return Err(Failure::new(text!(
            "`{id}` has no generator",
            "`{id}` 문제에는 입력 생성기가 없습니다"
        )));
    }
    if args.size.is_some() || args.cases > 1 {
        let message = text!(
            "the generators of `{id}` take only a seed",
            "`{id}` 문제의 입력 생성기는 시드만 받습니다"
        );
        return Err(Failure::new(message)
            .hint(text!("leave out --size and --cases", "--size와 --cases를 빼세요")));
    }
    let generator = shape(&id, generators.iter().map(|it| &*it.name).collect(), args)?;
    running::begin();
    let too_large =
        || Failure::new(text!("that input is larger than 16 MB", "입력이 16 MB를 넘습니다"));
    console::print(&problem.generated(generator, args.seed)?.ok_or_else(too_large)?)
}

fn by_shape(puzzle: AnyPuzzle, args: &Args) -> Result<(), Failure> {
    let (id, shapes) = (puzzle.info.id, puzzle.shapes());
    let shape = shapes[shape(id, shapes.iter().map(|shape| shape.name()).collect(), args)?];
    let size = size(puzzle, args.size)?;
    if args.cases > 1 && !puzzle.info.site.numbers_cases() {
        let message = text!(
            "a file for `{id}` holds one case",
            "`{id}` 문제는 한 파일에 케이스가 하나뿐입니다"
        );
        return Err(Failure::new(message).hint(text!(
            "leave out --cases, and make more files with --seed",
            "--cases를 빼고, --seed를 바꿔 가며 파일을 여러 개 만드세요"
        )));
    }
    note_if_past_the_exam(puzzle, size);
    let mut rng = Rng::new(args.seed);
    let mut file = puzzle.info.site.input_header(args.cases);
    for _ in 0..args.cases {
        shape.build(&mut rng, size).write(&mut file);
        console::print(&file)?;
        file.clear();
    }
    Ok(())
}

/// A solution that fails on such an input may well be right.
fn note_if_past_the_exam(AnyPuzzle { info, .. }: AnyPuzzle, size: usize) {
    let (least, most) = (info.exam_sizes.start(), info.exam_sizes.end());
    if !info.exam_sizes.contains(&size) {
        let message = text!(
            "the exam's sizes are {least} to {most}, so a right solution need not handle this input",
            "시험에 나오는 크기는 {least} 이상 {most} 이하라서, 맞는 풀이도 이 입력은 처리하지 못할 수 있습니다"
        );
        console::tell(Severity::Note, message);
    }
}

/// The index among `names` of the shape that is asked for.
fn shape(id: &str, names: Vec<&str>, args: &Args) -> Result<usize, Failure> {
    let Some(name) = &args.shape else { return Ok(0) };
    names.iter().position(|own| own == name).ok_or_else(|| {
        let name = harmless(name);
        Failure::new(text!(
            "`{id}` has no shape `{name}`",
            "`{id}` 문제에 없는 입력 종류입니다: `{name}`"
        ))
        .hint(usage::choices(&name, &names))
    })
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
