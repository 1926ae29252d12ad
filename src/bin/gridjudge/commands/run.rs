//! `gridjudge run`.

use std::path::{Path, PathBuf};

use gridjudge::internal::AnyPuzzle;
use gridjudge::internal::judge::{BuiltIn, Comparison, Error, Judge, Options, compare};
use gridjudge::internal::native::{Checker, Submission};
use gridjudge::internal::render::report::terminal;

use super::check::{INTERRUPTED, begin, broken, warn};
use crate::console::{self, lang, prose_width, tr};
use crate::failure::{Failure, Status};
use crate::input_file::InputFile;
use crate::{problem_name, usage};

#[derive(clap::Args)]
#[command(
    about = tr(
        "Run a solution on one input, and show all that it prints beside the right answer",
        "풀이를 입력 하나로 실행해서 출력 전체를 정답과 함께 보여 줌",
    ),
    after_help = usage::examples(&["run fishing my.py input.txt", "run pinball Solution.java --example"]),
)]
pub struct Args {
    #[arg(value_parser = problem_name::Parser, hide_possible_values = true, help = problem_name::help())]
    problem: AnyPuzzle,
    #[arg(help = tr("The solution", "풀이 파일"))]
    source: PathBuf,
    #[arg(help = tr("The input; standard input if it is left out or is -", "입력 파일. 생략하거나 -를 주면 표준 입력"))]
    file: Option<PathBuf>,
    #[arg(long, conflicts_with = "file", help = tr("Use the example that `show` prints", "`show`에 나오는 예제를 입력으로 사용"))]
    example: bool,
}

pub fn run(&Args { problem, ref source, ref file, example }: &Args) -> Result<Status, Failure> {
    let submission = Submission::Source(source);
    // Before the user has typed a whole input.
    submission.vet().map_err(broken)?;
    let cases = match example {
        true => problem.example(),
        false => InputFile::open(file.as_deref().unwrap_or(Path::new("-")))?.cases(problem)?.value,
    };
    let (answers, name) = (problem.answers(&cases), submission.name());
    let checker = Checker::new(
        Judge::new(Box::new(BuiltIn::new(problem)), Options::default()),
        PathBuf::new(),
    );
    begin();
    let (built, warnings) = match checker.run(submission, &[&problem.input(&cases)]) {
        Err(Error::Interrupted) => std::process::exit(INTERRUPTED),
        result => result.map_err(broken)?,
    };
    warn(&name, &warnings);
    let (page, is_right) = match built {
        Ok(showings) => {
            let (showing, site) = (&showings[0], problem.info.site);
            let comparison = compare(site, &answers, &showing.run.output);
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
