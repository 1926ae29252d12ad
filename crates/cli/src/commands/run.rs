//! `gridjudge run`.

use std::ffi::OsString;
use std::path::PathBuf;

use judge::{BuiltIn, Comparison, Judge, Options, Problem};
use languages::Submission;
use render::report::terminal;
use session::Checker;

use super::check::warn;
use super::solve::solved;
use crate::console::{
    lang, prose_width, tr, {self},
};
use crate::failure::{Failure, Status};
use crate::input_file::InputArgs;
use crate::known::{Opened, ProblemArgs, Problems};
use crate::problem_name::MoreWords;
use crate::{problem_name, running, usage};

#[derive(clap::Args)]
#[command(
    about = tr(
        "Run a solution on one input, and show all that it prints beside the right answer",
        "풀이를 입력 하나로 실행해서 출력 전체를 정답과 함께 보여 줌",
    ),
    after_help = usage::examples(&["run fishing my.py input.txt", "run pinball Solution.java --example"]),
)]
pub struct Args {
    #[arg(value_parser = problem_name::AnyWord, hide_possible_values = true, help = problem_name::help())]
    problem: Option<OsString>,
    #[arg(help = tr("The solution", "풀이 파일"))]
    source: Option<OsString>,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    more: MoreWords,
    #[command(flatten)]
    problems: ProblemArgs,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let (problems, example) = (Problems::new(&args.problems)?, args.input.example);
    let declared = [args.problem.as_deref(), args.source.as_deref(), args.input.word()];
    let mut words = args.more.after(&declared);
    let choice = problems.take_required(&mut words, 2 - usize::from(example))?;
    let mut paths = words.into_iter().map(PathBuf::from);
    let source = paths.next().ok_or_else(|| usage::missing("<SOURCE>"))?;
    let (submission, input) =
        (Submission::Source(&source), InputArgs { file: paths.next(), example });
    // Before the user has typed a whole input.
    submission.vet()?;
    let (cases, answers, problem): (_, _, Box<dyn Problem>) = match problems.open(choice)? {
        Opened::BuiltIn(puzzle) => {
            let cases = input.open(puzzle)?.cases(puzzle)?.value;
            (cases.clone(), puzzle.answers(&cases), Box::new(BuiltIn::new(puzzle)))
        }
        Opened::Folder(problem) => {
            let (case, answer) = solved(&problem, &input)?;
            (vec![case], vec![answer], problem)
        }
    };
    let (site, name) = (problem.profile().site, submission.name());
    let checker = Checker::new(Judge::new(problem, Options::default()), PathBuf::new());
    running::begin();
    let (built, warnings) =
        checker.run(submission, &[&site.input(&cases)], &crate::running::round())?;
    warn(&name, &warnings);
    let (page, is_right) = match built {
        Ok(showings) => {
            let showing = &showings[0];
            let comparison = checker.problem().compare(&cases, &answers, &showing.run.output)?;
            // This fails for an output that may be right, where nothing can tell.
            if let Some(black_box) = checker.problem().black_box()
                && showing.run.succeeded()
                && comparison != Comparison::Right
            {
                black_box.remark(&cases[0], &answers[0], &showing.run.output)?;
            }
            let is_right = showing.run.succeeded() && comparison == Comparison::Right;
            (
                terminal::shown_run(
                    &name,
                    &site.output(&answers),
                    showing,
                    is_right,
                    lang(),
                    prose_width(),
                ),
                is_right,
            )
        }
        Err(mut report) => {
            report.source = name;
            (terminal::complaint(&report, lang(), prose_width()), false)
        }
    };
    match console::print_styled(&page) {
        Ok(()) | Err(Failure::PipeClosed) => {
            Ok(if is_right { Status::Done } else { Status::Rejected })
        }
        Err(failure) => Err(failure),
    }
}
