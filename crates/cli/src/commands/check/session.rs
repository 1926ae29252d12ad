//! One round of `check`: judge whoever has no verdict yet, print, and write the reports.

use std::collections::{HashMap, HashSet};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use judge::{Error, Report, Verdict, Warning};
use kit::{Text, text};
use render::report::{Entry, Obstacle, Results, Subject, json, table, terminal};
use render::safe;

use super::args::Job;
use super::bar::Bar;
use super::checkers::Checkers;
use super::inputs::Unjudged;
use super::report_file::ReportFile;
use super::roster::Roster;
use super::{inputs, pool};
use crate::console::{
    Severity, lang, prose_width, {self},
};
use crate::failure::{Failure, Status};

pub struct Session<'a> {
    job: &'a Job<'a>,
    report_files: &'a [ReportFile],
    checkers: Checkers,
    input_names: Vec<String>,
    judged: HashMap<Option<PathBuf>, Entry>,
    /// Those in a table whose sources are still to be searched.
    unsearched: HashSet<Option<PathBuf>>,
}

impl<'a> Session<'a> {
    pub fn open(
        job: &'a Job,
        roster: &Roster,
        report_files: &'a [ReportFile],
    ) -> Result<Self, Failure> {
        let mut checkers = Checkers::default();
        checkers.open(job, roster)?;
        let input_names = checkers.inputs.fair.iter().map(|given| given.name.clone()).collect();
        Ok(Self {
            job,
            report_files,
            checkers,
            input_names,
            judged: HashMap::new(),
            unsearched: HashSet::new(),
        })
    }

    /// Has the next round judge this file again, and any solution that is built with it.
    pub fn forget(&mut self, path: &Path, roster: &Roster) {
        self.judged.remove(&Some(path.into()));
        for solution in
            roster.solutions.iter().filter(|one| one.siblings.iter().any(|own| own == path))
        {
            self.judged.remove(&solution.path);
        }
    }

    /// `None` if the judge was interrupted. Reports are written only if everyone has a verdict by then.
    pub fn round(&mut self, roster: &Roster) -> Result<Option<Status>, Failure> {
        self.catch_up(roster)?;
        if !self.show_unjudged(roster)? {
            return Ok(None);
        }
        if let Some(first) = roster.solutions.first()
            && self.input_names.is_empty()
            && !self.job.args.input.is_empty()
        {
            return Err(inputs::none_left(
                self.checkers.subject(first.problem),
                &self.checkers.inputs.left_out,
            ));
        }
        let printed = self.judge_the_rest(roster);
        let Some(results) = self.results(roster) else { return printed.map(|()| None) };
        let printed = printed.and_then(|()| self.sum_up(roster, &results));
        let printed = printed.and_then(|()| self.search_sources(roster));
        let Some(results) = self.results(roster) else { return printed.map(|()| None) };

        // A closed pipe interrupts the judge too, and is no error.
        let was_interrupted = printed.is_ok() && crate::running::PROCESS.is_cancelled();
        let mut failures = obstacles(&results);
        failures.extend(self.report_files.iter().filter_map(|file| file.write(&results).err()));
        failures.extend(printed.err().filter(|failure| !matches!(failure, Failure::PipeClosed)));
        let Some(last) = failures.pop() else {
            return Ok((!was_interrupted).then(|| status(&results)));
        };
        for failure in failures {
            console::report_failure(&failure);
        }
        Err(last)
    }

    /// A file that has come or gone may bring another problem, or change what the paths say of members.
    fn catch_up(&mut self, roster: &Roster) -> Result<(), Failure> {
        for solution in &roster.solutions {
            self.judged
                .entry(solution.path.clone())
                .and_modify(|entry| entry.member.clone_from(&solution.member));
        }
        self.checkers.open(self.job, roster)
    }

    /// `None` until everyone has been judged.
    fn results<'b>(&'b self, roster: &'b Roster) -> Option<Results<'b>> {
        let entries = roster.solutions.iter().map(|solution| self.judged.get(&solution.path));
        Some(Results {
            entries: entries.collect::<Option<_>>()?,
            unsupported: &roster.unsupported,
            passed_over: roster.passed_over.sentences(),
            inputs: &self.input_names,
        })
    }

    /// Prints both outputs for the inputs outside the limits. False if the judge was interrupted.
    fn show_unjudged(&self, roster: &Roster) -> Result<bool, Failure> {
        let unjudged = &self.checkers.inputs.beyond_limits;
        let ([solution], [_, ..]) = (&roster.solutions[..], &unjudged[..]) else { return Ok(true) };
        let Ok(checker) = self.checkers.get(solution.problem) else { return Ok(true) };
        let texts: Vec<_> = unjudged.iter().map(|input| &*input.text).collect();
        let runs = match checker.run(
            solution.submission(self.job.args.cmd.as_deref()),
            &texts,
            &crate::running::round(),
        ) {
            Err(Error::Interrupted) => return Ok(false),
            // The judging reports it, if there is any to do.
            Err(_) if !self.input_names.is_empty() => return Ok(true),
            runs => runs?.0,
        };
        for (Unjudged { name, expected, .. }, showing) in unjudged.iter().zip(runs.iter().flatten())
        {
            let page = terminal::unjudged(name, expected, &showing.run, lang(), prose_width());
            if self.job.args.json {
                console::print_aside(&page);
            } else {
                console::print_styled(&page)?;
            }
        }
        Ok(true)
    }

    /// Prints each result as it comes, unless a table will. The error is the printing's.
    fn judge_the_rest(&mut self, roster: &Roster) -> Result<(), Failure> {
        let Self { job, report_files, checkers, judged, unsearched, .. } = self;
        let args = job.args;
        let due: Vec<_> = roster
            .solutions
            .iter()
            .filter(|solution| !judged.contains_key(&solution.path))
            .collect();
        let (mut printed, mut lead) = (Ok(()), "");
        pool::judge_all(checkers, &due, args.cmd.as_deref(), |solution, mut entry, bar| {
            if let Ok(report) = &mut entry.outcome {
                report
                    .warnings
                    .extend(checkers.inputs.left_out.iter().chain(&solution.warning).cloned());
                let problem = &entry.problem;
                let locate = |report: &mut Report| {
                    if !args.quick {
                        pool::locate(checkers, solution, args.cmd.as_deref(), report, bar);
                    }
                };
                if printed.is_ok() && args.json {
                    locate(report);
                    printed =
                        bar.aside(|| console::print(&json::line(&problem.id, report, lang())));
                } else if printed.is_ok() && !roster.has_folder {
                    printed = bar
                        .aside(|| {
                            print_verdict(job, problem, report, std::mem::replace(&mut lead, "\n"))
                        })
                        .and_then(|()| {
                            locate(report);
                            let page = terminal::findings(
                                problem,
                                report,
                                args.cmd.is_none(),
                                lang(),
                                prose_width(),
                            );
                            bar.aside(|| console::print_styled(&page))
                        });
                } else if !args.quick && report.can_be_located() {
                    unsearched.insert(solution.path.clone());
                }
            }
            judged.insert(solution.path.clone(), entry);
            if printed.is_err() && report_files.is_empty() {
                // Nobody is left to read the rest.
                crate::running::PROCESS.cancel();
                return ControlFlow::Break(());
            }
            ControlFlow::Continue(())
        });
        printed
    }

    /// After a folder's table, which must not wait for it.
    fn search_sources(&mut self, roster: &Roster) -> Result<(), Failure> {
        if !roster.has_folder || self.job.args.json {
            return Ok(());
        }
        for solution in &roster.solutions {
            let Some(Entry { outcome: Ok(report), .. }) = self.judged.get_mut(&solution.path)
            else {
                continue;
            };
            if self.unsearched.contains(&solution.path) {
                pool::locate(
                    &self.checkers,
                    solution,
                    self.job.args.cmd.as_deref(),
                    report,
                    &Bar::new(),
                );
                if crate::running::round().is_cancelled() {
                    break;
                }
                self.unsearched.remove(&solution.path);
            }
            console::print_styled(&terminal::brief_findings(
                &solution.name,
                &report.pointers,
                lang(),
                prose_width(),
            ))?;
        }
        Ok(())
    }

    fn sum_up(&self, roster: &Roster, results: &Results) -> Result<(), Failure> {
        if roster.has_folder && !self.job.args.json {
            if let Some(problem) = results.problem().filter(|_| self.job.is_problem_implied()) {
                console::tell(Severity::Note, taken_for(problem));
            }
            return console::print_styled(&table::summary(
                results,
                !self.report_files.is_empty(),
                lang(),
                prose_width(),
            ));
        }
        let has_pass = results.entries.iter().any(|entry| entry.is_accepted());
        let unsupported = results.unsupported.iter().map(|it| {
            let (name, label) = (&it.name, it.problem.label());
            text!("{name} is not supported: {label}", "지원하지 않는 풀이입니다: {name}, {label}"; label)
        });
        for note in unsupported
            .chain(results.passed_over.clone())
            .chain(results.scope().filter(|_| has_pass))
        {
            console::tell(Severity::Note, note);
        }
        Ok(())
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

fn print_verdict(job: &Job, problem: &Subject, report: &Report, lead: &str) -> Result<(), Failure> {
    console::print(lead)?;
    if job.is_problem_implied() {
        console::tell(Severity::Note, taken_for(problem));
    }
    warn(&report.source, &report.warnings);
    console::print_styled(&terminal::verdict(problem, report, lang(), prose_width()))
}

/// For a problem that the user has not named.
fn taken_for(problem: &Subject) -> Text {
    let label = problem.label();
    text!("judged as {label}", "{label} 문제로 채점했습니다"; label)
}

pub fn warn(source: &str, warnings: &[Warning]) {
    for Warning { message, .. } in warnings {
        let warning = text!("{source}: {message}", "{source}: {message}"; message);
        console::tell(Severity::Warning, safe(&warning));
    }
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
        Failure::new(safe(if is_clear { message } else { &named })).hint(safe(advice))
    };
    kinds.into_iter().map(failure).collect()
}
