//! The events of `check`, as text and reports.

use std::io;
use std::io::IsTerminal;

use judge::{Report, Verdict};
use kit::{Text, text};
use render::escaped_text;
use render::report::{Entry, Obstacle, Results, Subject, json, table, terminal};
use session::{CancelToken, Event, Failure, Round, Severity};

use super::args::Args;
use super::bar::Bar;
use super::prompt_file;
use super::report_file::ReportFile;
use crate::console;
use crate::console::{lang, prose_width};
use crate::status::Status;

const CLEAR_SCREEN: &str = "\x1b[2J\x1b[H\n";

pub struct Printer<'a> {
    args: &'a Args,
    cancel: &'a CancelToken,
    report_files: Vec<ReportFile>,
    bar: Option<Bar>,
    is_table: bool,
    is_problem_implied: bool,
    has_verdict: bool,
    /// Why nothing more is printed in this round.
    stopped: Option<Failure>,
    /// What the round came to.
    outcome: Option<Result<Status, Failure>>,
}

impl<'a> Printer<'a> {
    pub fn new(args: &'a Args, cancel: &'a CancelToken) -> Self {
        Self {
            args,
            cancel,
            report_files: Vec::new(),
            bar: None,
            is_table: false,
            is_problem_implied: false,
            has_verdict: false,
            stopped: None,
            outcome: None,
        }
    }

    pub fn take(&mut self, event: Event) {
        match event {
            Event::Progress { name, activity, judged, due } => {
                let bar = self.bar.get_or_insert_with(Bar::new);
                if due == 1 { bar.show(activity) } else { bar.show_one_of_many(name, judged, due) }
            }
            Event::Round(round) => self.begin(round),
            Event::Results(results) => self.end(results),
            Event::Waiting { round, failure } => self.wait(round, failure),
            Event::Notice { .. } | Event::Running => match &self.bar {
                Some(bar) => bar.aside(|| console::listen(event)),
                None => console::listen(event),
            },
            _ if self.stopped.is_some() => {}
            _ => {
                let printed = match &self.bar {
                    Some(bar) => bar.aside(|| self.print(&event)),
                    None => self.print(&event),
                };
                self.has_verdict |= matches!(event, Event::Verdict { .. });
                self.stop_if_failed(printed);
            }
        }
    }

    /// How the command ends, given how the session did.
    pub fn conclude(self, ended: Result<(), Failure>) -> Result<Status, Failure> {
        match (ended, self.stopped, self.outcome) {
            (Ok(()), _, Some(outcome)) | (_, Some(Failure::PipeClosed), Some(outcome)) => outcome,
            (_, _, Some(Err(failure))) | (_, Some(failure), _) | (Err(failure), ..) => Err(failure),
            (Ok(()), None, None) => Err(Failure::Interrupted),
        }
    }

    fn begin(&mut self, round: &Round) {
        (self.is_table, self.is_problem_implied) =
            (round.has_folder && !self.args.json, round.is_problem_implied);
        (self.bar, self.has_verdict, self.stopped, self.outcome) = (None, false, None, None);
        let begun = match round.number {
            1 => {
                let files =
                    self.args.report.iter().map(|it| ReportFile::new(it, &round.files_read));
                let files =
                    prompt_file::vet(self.args, &round.files_read).and_then(|()| files.collect());
                files.map(|files| self.report_files = files)
            }
            _ if self.args.json => Ok(()),
            _ => {
                console::print_styled(if io::stdout().is_terminal() { CLEAR_SCREEN } else { "\n" })
            }
        };
        self.stop_if_failed(begun);
    }

    fn stop_if_failed(&mut self, printed: Result<(), Failure>) {
        self.stopped = printed.err();
        if self.stopped.is_some() && self.report_files.is_empty() {
            // Nobody is left to read the rest.
            self.cancel.cancel();
        }
    }

    fn print(&self, event: &Event) -> Result<(), Failure> {
        let (is_json, lang, width) = (self.args.json, lang(), prose_width());
        match *event {
            Event::Unjudged { name, expected, run } => {
                self.show(&terminal::unjudged(name, expected, run, lang, width))
            }
            Event::Proposal { problem, proposal } if !is_json => {
                self.show(&terminal::proposal(problem, proposal, lang, width))
            }
            Event::Prompt(message) => prompt_file::write(self.args, message),
            Event::Verdict { entry, report } if !is_json && !self.is_table => {
                self.verdict(entry, report)
            }
            Event::AllJudged(results) => self.sum_up(results),
            Event::Finished { entry, report } if is_json => {
                console::print(&json::line(&entry.problem.id, report, lang))
            }
            Event::Finished { entry, report } => self.show(&match self.is_table {
                true => terminal::brief_findings(&entry.name, report, lang, width),
                false => {
                    terminal::findings(&entry.problem, report, self.args.cmd.is_none(), lang, width)
                }
            }),
            // Findings are printed together, in rank, and errors together at the end.
            _ => Ok(()),
        }
    }

    /// Prints what is for people: on standard error, if standard output has another use.
    fn show(&self, page: &str) -> Result<(), Failure> {
        if !self.args.json && !self.args.prints_prompt() {
            return console::print_styled(page);
        }
        console::print_aside(page);
        Ok(())
    }

    fn verdict(&self, Entry { problem, .. }: &Entry, report: &Report) -> Result<(), Failure> {
        console::print(if self.has_verdict { "\n" } else { "" })?;
        if self.is_problem_implied {
            console::tell(Severity::Note, taken_for(problem));
        }
        console::warn(&report.source, &report.warnings);
        self.show(&terminal::verdict(problem, report, lang(), prose_width()))
    }

    fn sum_up(&self, results: &Results) -> Result<(), Failure> {
        if self.is_table {
            if let Some(problem) = results.problem().filter(|_| self.is_problem_implied) {
                console::tell(Severity::Note, taken_for(problem));
            }
            let has_report = !self.report_files.is_empty();
            return console::print_styled(&table::summary(
                results,
                has_report,
                lang(),
                prose_width(),
            ));
        }
        let has_pass = results.entries.iter().any(|entry| entry.is_accepted());
        let unsupported = results.unsupported.iter().map(|it| {
            let (name, label) = (&it.name, it.problem.label());
            text!("{name} is not supported: {label}", "지원하지 않는 풀이입니다: {name}, {label}"; label)
        });
        let notes = unsupported.chain(results.passed_over.clone());
        for note in notes.chain(results.scope().filter(|_| has_pass)) {
            console::tell(Severity::Note, note);
        }
        Ok(())
    }

    /// Writes the reports, and tells of every failure but the last, which is the round's outcome.
    fn end(&mut self, results: &Results) {
        self.bar = None;
        let mut failures = obstacles(results);
        failures.extend(self.report_files.iter().filter_map(|file| file.write(results).err()));
        failures.extend(self.stopped.take_if(|failure| !matches!(failure, Failure::PipeClosed)));
        self.outcome = Some(failures.pop().map_or(Ok(status(results)), Err));
        for failure in &failures {
            console::report_failure(failure);
        }
    }

    /// A failure is told and waited out, since the next save may mend it.
    fn wait(&mut self, Round { number, sources, .. }: &Round, failure: Option<&Failure>) {
        self.bar = None;
        let own = self.outcome.take().and_then(Result::err);
        failure.or(own.as_ref()).map(console::report_failure);
        let note = text!(
            "round {number} is done. Watching {sources}: save to judge again, Ctrl-C to stop",
            "{number}차 채점 끝. {sources} 저장을 기다립니다(끝내려면 Ctrl-C)"
        );
        console::tell(Severity::Note, note);
    }
}

fn status(results: &Results) -> Status {
    if results.entries.iter().any(|entry| entry.verdict() == Some(Verdict::Undecided)) {
        Status::Undecided
    } else if results.entries.iter().all(|entry| entry.is_accepted()) {
        Status::Done
    } else {
        Status::Rejected
    }
}

/// For a problem that the user has not named.
fn taken_for(problem: &Subject) -> Text {
    let label = problem.label();
    text!("judged as {label}", "{label} 문제로 채점했습니다"; label)
}

/// Each thing that kept solutions from being judged, once, with their names.
fn obstacles(results: &Results) -> Vec<Failure> {
    let mut kinds: Vec<(&Obstacle, Vec<&str>)> = Vec::new();
    for entry in &results.entries {
        let Err(obstacle) = &entry.outcome else { continue };
        match kinds.iter_mut().find(|(known, _)| *known == obstacle) {
            Some((_, sources)) => sources.push(&entry.source),
            None => kinds.push((obstacle, vec![&entry.source])),
        }
    }
    let failure = |(Obstacle { message, advice }, sources): (&Obstacle, Vec<&str>)| {
        let sources = sources.join(", ");
        let is_clear = results.entries.len() == 1 || console::say(message).contains(&sources);
        let named = text!("{sources}: {message}", "{sources}: {message}"; message);
        Failure::new(escaped_text(if is_clear { message } else { &named }))
            .hint(escaped_text(advice))
    };
    kinds.into_iter().map(failure).collect()
}
