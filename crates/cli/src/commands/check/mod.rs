//! `gridjudge check`.

mod args;
mod assign;
mod bar;
mod checkers;
mod inputs;
mod passed_over;
mod pool;
mod report_file;
mod roster;
mod session;
mod vet;
mod walk;
mod watch;

pub use args::Args;
use args::Job;
use passed_over::PassedOver;
use report_file::ReportFile;
use roster::Roster;
use session::Session;
pub use session::warn;

use crate::failure::{Failure, Status};
use crate::running;

pub fn run(args: &Args) -> Result<Status, Failure> {
    let job = &Job::of(args)?;
    let roster = Roster::of(job);
    vet::vet(&roster, job)?;
    let read: Vec<_> =
        roster.files_read(job).chain(job.sources.iter().map(AsRef::as_ref)).collect();
    let report_files: Vec<_> =
        args.report.iter().map(|path| ReportFile::new(path, &read)).collect::<Result<_, _>>()?;
    let status = if args.watch {
        running::begin();
        watch::watch(job, roster, &report_files).map(|()| None)
    } else {
        // This may read standard input, which Ctrl-C must still be able to end.
        let mut session = Session::open(job, &roster, &report_files)?;
        running::begin();
        session.round(&roster)
    };
    status?.ok_or(Failure::Interrupted)
}

/// Whether there is nothing to judge only because no source says which problem it solves.
pub fn lacks_problem(args: &Args) -> bool {
    Job::of(args).is_ok_and(|job| {
        let roster = Roster::of(&job);
        let PassedOver { unclear, shared, .. } = &roster.passed_over;
        roster.solutions.is_empty() && !(unclear.is_empty() && shared.is_empty())
    })
}
