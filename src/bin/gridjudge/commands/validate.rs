//! `gridjudge validate`.

use gridjudge::internal::render::harmless;
use gridjudge::internal::{catalogue, text};

use crate::console::{self, Severity, say, tr};
use crate::failure::{Failure, Status};
use crate::input_file::InputArgs;
use crate::usage;

#[derive(clap::Args)]
#[command(
    about = tr("Check that an input is within the exam's limits", "입력이 시험의 제한을 지키는지 확인"),
    after_help = usage::examples(&["validate fishing counterexample.txt"]),
)]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,
}

pub fn run(Args { input }: &Args) -> Result<Status, Failure> {
    let mut file = input.open()?;
    let parsed = file.read(|bytes| {
        let mut parsed = catalogue::read_with_hint(bytes, |reader| input.problem.validate(reader))?;
        // What is both odd and outside the limits is told once, as the latter.
        let breaches = parsed.breaches().to_vec();
        parsed.warnings.retain(|warning| {
            breaches.iter().all(|breach| breach.place != warning.diagnostic().place)
        });
        Ok(parsed)
    })?;
    for breach in parsed.breaches() {
        console::report(Severity::Error, breach, Some(&file.name));
    }
    let name = harmless(&file.name);
    let (status, verdict) = if parsed.is_within_exam_limits() {
        (
            Status::Done,
            text!("{name}: within the exam's limits", "{name}: 시험의 제한을 지키는 입력입니다"),
        )
    } else {
        let verdict = text!(
            "{name}: outside the exam's limits; `solve` still takes it",
            "{name}: 시험의 제한을 벗어난 입력입니다. `solve`로는 풀 수 있습니다"
        );
        (Status::Rejected, verdict)
    };
    match console::print(&(say(&verdict) + "\n")) {
        Ok(()) | Err(Failure::PipeClosed) => Ok(status),
        Err(failure) => Err(failure),
    }
}
