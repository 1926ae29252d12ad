//! A source that is checked at each save: the session's events, as the page's slots.

use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use judge::{Activity, Report, lock};
use kit::text;
use render::live;
use render::live::solution as view;
use render::report::Entry;
use session::{Event, Failure, Followup, Request};

use crate::protocol::{Outbox, Slot};

/// The least time between two notes of progress.
const PROGRESS_PAUSE: Duration = Duration::from_millis(100);

pub struct Solution {
    /// The source, or its project's folder.
    pub chosen: PathBuf,
    pub request: Arc<Request>,
    pub outbox: Outbox,
    pub round: Arc<Mutex<Round>>,
}

/// What belongs to one save, and goes with the next.
#[derive(Default)]
pub struct Round {
    pub outbox: Option<Outbox>,
    source: Option<PathBuf>,
    pub entry: Option<Entry>,
    /// The same with what chats have proposed. It has no edit of our own, which would end the asking.
    pub discussed: Option<Report>,
    /// Takes the user's inputs to the thread that steps through them, once there is one.
    pub inputs: Option<Sender<String>>,
    /// A new request of each kind cancels the one before.
    pub vetting: Option<Outbox>,
    pub running: Option<Outbox>,
    pub proving: Option<Outbox>,
    pub searching: Option<Outbox>,
    is_unrecognised: bool,
    last_progress: Option<Instant>,
}

impl Solution {
    pub fn new(chosen: PathBuf, request: Request, outbox: Outbox) -> Self {
        Self { chosen, request: request.into(), outbox, round: Arc::default() }
    }

    pub fn source(&self) -> Option<PathBuf> {
        lock(&self.round).source.clone()
    }

    /// Until it is cancelled.
    pub fn watch(&self) {
        let ended = session::watch(&self.request, &self.outbox.cancel, &|event| self.take(event));
        // That ends the thread that waits for inputs.
        *lock(&self.round) = Round::default();
        if let Err(failure) = ended {
            self.clear(&self.chosen);
            self.outbox.fail(Slot::Result, &failure);
        }
    }

    fn take(&self, event: Event) {
        let (round, outbox) = (&mut *lock(&self.round), &self.outbox);
        match event {
            Event::Round(new) => self.begin(round, new.lone_source, new.number),
            Event::Progress { activity, .. }
                if round.last_progress.is_none_or(|it| it.elapsed() > PROGRESS_PAUSE) =>
            {
                round.last_progress = Some(Instant::now());
                outbox.fill([(Slot::Status, live::doing(activity, round.entry.is_none()))]);
            }
            Event::Unrecognised { obstacle } => {
                round.is_unrecognised = true;
                self.clear_verdict(round);
                outbox.fill([(Slot::Result, view::unrecognised(obstacle))]);
            }
            Event::Verdict { entry, .. } | Event::Error { entry, .. } => {
                self.show_verdict(round.entry.insert(entry.clone()))
            }
            Event::Searching(report) => round.show(outbox, report, true),
            Event::Finished { entry, report } => {
                round.entry = Some(entry.clone());
                round.show(outbox, report, false);
                show_message(&self.request, entry, outbox);
            }
            Event::Waiting { failure, .. } => self.wait(round, failure),
            _ => {}
        }
    }

    fn begin(&self, round: &mut Round, source: Option<&Path>, number: usize) {
        if number == 1 || round.source.as_deref() != source {
            self.clear(source.unwrap_or(&self.chosen));
        }
        self.outbox.replace(&mut round.outbox);
        *round = Round {
            outbox: round.outbox.take(),
            source: source.map(Into::into),
            ..Round::default()
        };
        let code = source.and_then(session::read_code);
        self.outbox.fill([
            (Slot::Status, live::doing(Activity::Building, true)),
            (Slot::Source, view::source(code.as_ref(), None)),
            (Slot::Outputs, String::new()),
            (Slot::Rulings, String::new()),
        ]);
    }

    fn clear(&self, path: &Path) {
        let slots = [
            Slot::Status,
            Slot::Result,
            Slot::Steps,
            Slot::Inputs,
            Slot::Remarks,
            Slot::Message,
            Slot::Rules,
        ];
        self.outbox.fill(
            slots
                .map(|slot| (slot, String::new()))
                .into_iter()
                .chain([(Slot::Title, view::title(path, None))]),
        );
    }

    fn clear_verdict(&self, round: &Round) {
        self.clear(round.source.as_deref().unwrap_or(&self.chosen));
    }

    fn show_verdict(&self, entry: &Entry) {
        let status =
            live::busy(&text!("searching the source", "코드에서 고칠 곳을 찾는 중"), None, false);
        self.outbox.fill([
            (Slot::Title, view::title(Path::new(&entry.source), Some(entry))),
            (Slot::Status, status),
            (Slot::Result, view::result(entry)),
            (Slot::Source, view::source(entry.code.as_ref(), entry.report())),
        ]);
        // These take a moment more, and are in tabs that are seldom in view.
        let rules = Followup::new(&self.request, entry, &self.outbox.cancel, &|_| ())
            .and_then(|it| it.rules())
            .ok();
        let failing = entry
            .counterexample()
            .map(|found| &*found.input.text)
            .filter(|it| it.len() <= LONGEST_INPUT);
        self.outbox.fill([
            (Slot::Steps, view::steps(entry, true)),
            (Slot::Rules, rules.as_ref().map(live::rules).unwrap_or_default()),
            (
                Slot::Inputs,
                live::input::choices(
                    &entry.problem,
                    rules.as_ref().map_or("", |it| &it.example[0]),
                    failing,
                ),
            ),
        ]);
        show_message(&self.request, entry, &self.outbox);
    }

    fn wait(&self, round: &Round, failure: Option<&Failure>) {
        if let Some(failure) = failure.filter(|_| !round.is_unrecognised) {
            self.clear_verdict(round);
            self.outbox.fail(Slot::Result, failure);
        }
        let is_pasted =
            self.request.save_dir.parent().is_some_and(|scratch| self.chosen.starts_with(scratch));
        let words = match is_pasted {
            true => {
                text!(
                    "To check a change, paste your code again under Open.",
                    "고친 코드는 위의 '열기'에서 다시 붙여 넣으세요."
                )
            }
            false => text!(
                "Save in your editor, and it is checked again.",
                "편집기에서 저장하면 다시 채점합니다."
            ),
        };
        self.outbox.fill([(Slot::Status, live::idle(&words))]);
    }
}

/// In bytes. Nobody debugs on a larger input, and its answer could take minutes to work out.
pub const LONGEST_INPUT: usize = 64 * 1024;

impl Round {
    /// `report` as the entry's own from now on. The steps of the user's own input stay.
    pub fn show(&mut self, outbox: &Outbox, report: &Report, is_searching: bool) {
        let Some(entry) = &mut self.entry else { return };
        entry.outcome = Ok(report.clone());
        let steps = self.inputs.is_none().then(|| (Slot::Steps, view::steps(entry, is_searching)));
        let shown = [
            (Slot::Result, view::result(entry)),
            (Slot::Source, view::source(entry.code.as_ref(), Some(report))),
        ];
        outbox.fill(shown.into_iter().chain(steps));
    }
}

fn show_message(request: &Request, entry: &Entry, outbox: &Outbox) {
    let report = entry.report().filter(|_| !entry.is_accepted());
    let message = report.and_then(|it| {
        Followup::new(request, entry, &outbox.cancel, &|_| ()).ok()?.message(it).ok()
    });
    outbox.fill([(Slot::Message, view::message(message.as_ref()))]);
}
