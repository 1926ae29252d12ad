//! `check --watch`: another round at each save.
//!
//! It looks at the files by name a few times a second. That sees a save however it was made: in
//! place, by renaming a new file over the old, or on a shared or WSL drive that sends no events.

use std::collections::BTreeMap;
use std::io::{
    IsTerminal, {self},
};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use kit::text;
use render::legible;

use super::args::Job;
use super::report_file::ReportFile;
use super::roster::Roster;
use super::session::Session;
use crate::console::{
    Severity, {self},
};
use crate::failure::Failure;

/// The time between looks. A save is over when two in a row agree.
const PAUSE: Duration = Duration::from_millis(80);
/// How long a file may be gone before it counts as deleted, and not as being replaced.
const ABSENCE: Duration = Duration::from_secs(2);

/// The length and time of each solution and input; `None` for one that is not there.
#[derive(Clone, PartialEq)]
struct Snapshot(BTreeMap<PathBuf, Option<(u64, Option<SystemTime>)>>);

impl Snapshot {
    fn at(job: &Job, roster: &Roster) -> Self {
        let stamp =
            |path: &Path| path.metadata().ok().map(|file| (file.len(), file.modified().ok()));
        Self(roster.files_read(job).map(|path| (path.into(), stamp(path))).collect())
    }

    fn missing(&self) -> Option<&PathBuf> {
        self.0.iter().find(|(_, stamp)| stamp.is_none()).map(|(path, _)| path)
    }
}

/// Goes on until the judge is interrupted.
pub fn watch(job: &Job, mut roster: Roster, report_files: &[ReportFile]) -> Result<(), Failure> {
    let mut seen = Snapshot::at(job, &roster);
    vet(job, &seen)?;
    let mut session = None;
    for round in 1.. {
        let change = thread::scope(|scope| {
            let watcher = scope.spawn(|| {
                let change = next_change(job, &seen);
                // Whatever is still being judged is out of date.
                crate::running::round().cancel();
                change
            });
            let outcome = run_round(job, &roster, report_files, &mut session, round);
            if outcome.is_err() {
                crate::running::PROCESS.cancel();
            }
            outcome.map(|()| watcher.join().ok().flatten())
        });
        crate::running::next_round();
        let Some((new_roster, now)) = change? else { break };
        for path in
            now.0.keys().chain(seen.0.keys()).filter(|&path| now.0.get(path) != seen.0.get(path))
        {
            if job.args.input.contains(path)
                || [&roster, &new_roster].iter().any(|it| it.problem_files.contains(path))
            {
                session = None;
            } else if let Some(session) = &mut session {
                session.forget(path, &new_roster);
            }
        }
        (roster, seen) = (new_roster, now);
    }
    Ok(())
}

fn vet(job: &Job, snapshot: &Snapshot) -> Result<(), Failure> {
    if job.args.input.iter().any(|path| path == "-") {
        let message =
            text!("standard input cannot be watched", "표준 입력은 변경을 감지할 수 없습니다");
        let hint = text!("save the input as a file", "입력을 파일로 저장해서 주세요");
        return Err(Failure::new(message).hint(hint));
    }
    let Some(path) = snapshot.missing() else { return Ok(()) };
    let name = legible(&path.display().to_string());
    Err(Failure::new(text!("there is no {name} to watch", "변경을 감지할 파일이 없습니다: {name}"))
        .hint(text!(
            "check the path, or save the file first",
            "경로를 확인하거나 파일을 먼저 저장하세요"
        )))
}

/// One round. A failure is told and waited out, since the next save may mend it.
fn run_round<'a>(
    job: &'a Job,
    roster: &Roster,
    report_files: &'a [ReportFile],
    session: &mut Option<Session<'a>>,
    round: usize,
) -> Result<(), Failure> {
    if round > 1 && !job.args.json {
        const CLEAR_SCREEN: &str = "\x1b[2J\x1b[H\n";
        console::print_styled(if io::stdout().is_terminal() { CLEAR_SCREEN } else { "\n" })?;
    }
    let outcome = super::vet::vet(roster, job).and_then(|()| match session {
        Some(session) => session.round(roster),
        None => session.insert(Session::open(job, roster, report_files)?).round(roster),
    });
    match outcome {
        Ok(None) | Err(Failure::Interrupted) => return Ok(()),
        Ok(Some(_)) => {}
        Err(Failure::PipeClosed) => return Err(Failure::PipeClosed),
        Err(failure) => drop(console::report_failure(&failure)),
    }
    let names = job.sources_for_people();
    console::tell(
        Severity::Note,
        text!(
            "round {round} is done. Watching {names}: save to judge again, Ctrl-C to stop",
            "{round}차 채점 끝. {names} 저장을 기다립니다(끝내려면 Ctrl-C)"
        ),
    );
    Ok(())
}

/// Waits until the files differ from `seen` and have come to rest. `None` after an interrupt.
fn next_change(job: &Job, seen: &Snapshot) -> Option<(Roster, Snapshot)> {
    let (mut last, mut since) = (seen.clone(), Instant::now());
    while !crate::running::PROCESS.is_cancelled() {
        let started = Instant::now();
        let roster = Roster::of(job);
        let now = Snapshot::at(job, &roster);
        if now != last {
            (last, since) = (now, started);
        } else if now != *seen && (now.missing().is_none() || since.elapsed() > ABSENCE) {
            return Some((roster, now));
        }
        // However large the folder, looking takes little from the runs that are being timed.
        thread::sleep((20 * started.elapsed()).clamp(PAUSE, ABSENCE));
    }
    None
}
