//! `gridjudge check`.

mod args;
mod bar;
mod inputs;
mod pool;
mod report_file;
mod roster;
mod session;
mod watch;

pub use args::Args;
use gridjudge::internal::native;
pub use inputs::broken;
use report_file::ReportFile;
use roster::Roster;
use session::Session;
pub use session::warn;

use crate::console::{self, Severity};
use crate::failure::{Failure, Status};

/// What a shell reports for a program that Ctrl-C has ended.
pub const INTERRUPTED: i32 = 130;

pub fn run(args: &Args) -> Result<Status, Failure> {
    let roster = Roster::of(args);
    roster.vet(args)?;
    let read: Vec<_> = roster.files_read(args).collect();
    let report_files: Vec<_> =
        args.report.iter().map(|path| ReportFile::new(path, &read)).collect::<Result<_, _>>()?;
    let status = if args.watch {
        begin();
        watch::watch(args, roster, &report_files).map(|()| None)
    } else {
        // This may read standard input, which Ctrl-C must still be able to end.
        let mut session = Session::open(args, &roster, &report_files)?;
        begin();
        session.round(&roster)
    };
    Ok(status?.unwrap_or_else(|| std::process::exit(INTERRUPTED)))
}

/// Readies this process for running solutions.
pub fn begin() {
    // Without a handler Ctrl-C still ends the judge, but leaves its scratch folder behind.
    let _ = ctrlc::set_handler(native::interrupt);
    #[cfg(unix)]
    if let Ok(mut quits) = signal_hook::iterator::Signals::new([signal_hook::consts::SIGQUIT]) {
        std::thread::spawn(move || quits.forever().for_each(|_| native::interrupt()));
    }
    if let Some(gap) = native::missing_confinement() {
        console::tell(Severity::Note, gap);
    }
}
