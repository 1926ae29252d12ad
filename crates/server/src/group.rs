//! A group's folder, as a table that follows its files.

use std::path::PathBuf;
use std::sync::Mutex;

use judge::lock;
use kit::{Lang, Text, text};
use render::report::{Entry, Results, Unsupported, csv, html};
use render::{escaped_path, live};
use session::{Event, Request};

use crate::protocol::{Format, Outbox, Slot, Update};

pub struct Group {
    pub folder: PathBuf,
    request: Request,
    pub outbox: Outbox,
    /// What the table shows.
    table: Mutex<Table>,
}

#[derive(Default)]
struct Table {
    entries: Vec<Entry>,
    unsupported: Vec<Unsupported>,
    passed_over: Vec<Text>,
}

impl Group {
    pub fn new(folder: PathBuf, request: Request, outbox: Outbox) -> Self {
        Self { folder, request, outbox, table: Mutex::default() }
    }

    /// Until it is cancelled, or there turns out to be nothing to judge.
    pub fn watch(&self) {
        let (outbox, name, last) = (&self.outbox, escaped_path(&self.folder), Mutex::new(None));
        let busy = |words: Text, share| {
            outbox.fill([(Slot::GroupStatus, live::busy(&words, share, false))])
        };
        outbox.fill([(Slot::Group, String::new())]);
        busy(text!("reading {name}", "폴더를 읽는 중: {name}"), None);
        let ended = session::watch(&self.request, &outbox.cancel, &|event| match event {
            Event::Progress { judged, due, .. }
                if lock(&last).replace([judged, due]) != Some([judged, due]) =>
            {
                busy(
                    text!(
                        "judging: {judged} of {due} done",
                        "채점하는 중: {due}개 중 {judged}개 끝남"
                    ),
                    Some([judged, due]),
                );
            }
            Event::AllJudged(results) => {
                let (unsupported, passed_over) =
                    (results.unsupported.into(), results.passed_over.clone());
                let entries = results.entries.iter().map(|&entry| entry.clone()).collect();
                *lock(&self.table) = Table { entries, unsupported, passed_over };
                outbox.fill([(Slot::Group, live::group(results))]);
            }
            Event::Waiting { failure, .. } => {
                *lock(&last) = None;
                failure.inspect(|failure| outbox.fail(Slot::Group, failure));
                let words = text!("Watching {name}", "바뀌면 다시 채점합니다: {name}");
                outbox.fill([(Slot::GroupStatus, live::idle(&words))]);
            }
            _ => {}
        });
        if let Err(failure) = ended {
            outbox.fill([(Slot::GroupStatus, String::new())]);
            outbox.fail(Slot::Group, &failure);
        }
    }

    pub fn entry(&self, index: usize) -> Option<Entry> {
        lock(&self.table).entries.get(index).cloned()
    }

    pub fn save(&self, format: Format, lang: Lang) {
        let Table { entries, unsupported, passed_over } = &mut *lock(&self.table);
        // Those files go when the program ends.
        let reports = entries.iter_mut().filter_map(|entry| entry.outcome.as_mut().ok());
        reports
            .filter_map(|report| report.counterexample.as_mut())
            .for_each(|found| found.saved = None);
        let results = Results {
            entries: entries.iter().collect(),
            unsupported,
            passed_over: passed_over.clone(),
            inputs: Vec::new(),
        };
        let (ending, text) = match format {
            Format::Html => ("html", html::page(&results, lang)),
            Format::Csv => ("csv", csv::sheet(&results, lang)),
        };
        // It is passed round, and where the leader keeps the folder is nobody's business.
        let text = text.replace(&escaped_path(&self.folder.join("")), "");
        let stem = self.folder.file_name().unwrap_or("group".as_ref()).to_string_lossy();
        self.outbox.send(&Update::Download { name: format!("{stem}.{ending}"), text });
    }
}
