//! Another round of judging at each save.
//!
//! It looks at the files by name a few times a second. That sees a save however it was made: in
//! place, by renaming a new file over the old, or on a shared or WSL drive that sends no events.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use judge::CancelToken;
use kit::text;
use render::escaped_name;

use super::session::Session;
use crate::event::{Event, Listener};
use crate::failure::Failure;
use crate::request::Request;
use crate::roster::{Job, Roster};
use crate::{roster, usage};

/// The time between looks. A save is over when two in a row agree.
const PAUSE: Duration = Duration::from_millis(50);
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

/// [`check`](super::check), and again at each save. It goes on until it is cancelled.
pub fn watch(request: &Request, cancel: &CancelToken, listener: Listener) -> Result<(), Failure> {
    let job = &Job::of(request)?;
    let mut roster = Roster::of(job);
    if !request.only_latest {
        roster = roster.recognised(job, cancel, listener)?;
        roster::vet(&roster, job)?;
    }
    let mut seen = Snapshot::at(job, &roster);
    vet(job, &seen)?;
    let mut session = Session::new(job, cancel, listener);
    for number in 1.. {
        let outdated = cancel.child();
        let change = thread::scope(|scope| {
            let watcher = scope.spawn(|| {
                let change = next_change(job, &seen, cancel);
                outdated.cancel();
                change
            });
            let round = &roster.round(job, number);
            listener(Event::Round(round));
            let judged = roster.clone().recognised(job, &outdated, listener).and_then(|roster| {
                if let ([], Some(path)) = (&roster.solutions[..], &roster.lone_source) {
                    listener(Event::Unrecognised {
                        obstacle: job.recognised.obstacle(path).as_ref(),
                    });
                }
                roster::vet(&roster, job)?;
                session.round(&roster, &outdated)
            });
            match judged {
                Err(Failure::Interrupted) => {}
                outcome => listener(Event::Waiting { round, failure: outcome.as_ref().err() }),
            }
            watcher.join().ok().flatten()
        });
        let Some((new_roster, now)) = change else { break };
        let paths = now.0.keys().chain(seen.0.keys());
        for path in paths.filter(|&path| now.0.get(path) != seen.0.get(path)) {
            let is_of_problem =
                [&roster, &new_roster].iter().any(|it| it.problem_files.contains(path));
            if is_of_problem || request.inputs.iter().chain(&request.fixed).any(|own| own == path) {
                session = Session::new(job, cancel, listener);
            } else {
                session.forget(path, &new_roster);
            }
        }
        (roster, seen) = (new_roster, now);
    }
    Err(Failure::Interrupted)
}

fn vet(job: &Job, snapshot: &Snapshot) -> Result<(), Failure> {
    if job.sources.is_empty() {
        return Err(usage::missing("<SOURCE>..."));
    }
    if job.request.inputs.iter().chain(&job.request.fixed).any(|path| path == "-") {
        let message =
            text!("standard input cannot be watched", "표준 입력은 변경을 감지할 수 없습니다");
        let hint = text!("save the input as a file", "입력을 파일로 저장해서 주세요");
        return Err(Failure::new(message).hint(hint));
    }
    let Some(path) = snapshot.missing() else { return Ok(()) };
    let name = escaped_name(&path.display().to_string());
    Err(Failure::new(text!("there is no {name} to watch", "변경을 감지할 파일이 없습니다: {name}"))
        .hint(text!(
            "check the path, or save the file first",
            "경로를 확인하거나 파일을 먼저 저장하세요"
        )))
}

/// Waits until the files differ from `seen` and have come to rest. `None` once it is cancelled.
fn next_change(job: &Job, seen: &Snapshot, cancel: &CancelToken) -> Option<(Roster, Snapshot)> {
    let (mut last, mut since) = (seen.clone(), Instant::now());
    let (mut roster, mut next_walk) = (Roster::of(job), since);
    // However large the folder, looking takes little from the runs that are being timed.
    let rest_after = |started: Instant| (20 * started.elapsed()).clamp(PAUSE, ABSENCE);
    while !cancel.is_cancelled() {
        let started = Instant::now();
        let mut now = Snapshot::at(job, &roster);
        let rest = rest_after(started);
        // A save of a known file need not wait for the next walk through a large project.
        if now != last || started >= next_walk {
            roster = Roster::of(job);
            now = Snapshot::at(job, &roster);
            next_walk = started + rest_after(started);
        }
        if now != last {
            (last, since) = (now, started);
        } else if now != *seen && (now.missing().is_none() || since.elapsed() > ABSENCE) {
            return Some((roster, now));
        }
        thread::sleep(rest);
    }
    None
}
