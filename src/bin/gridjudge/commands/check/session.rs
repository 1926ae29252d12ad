//! One round of `check`: judge whoever has no verdict yet, print, and write the reports.

use std::collections::{HashMap, HashSet};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::Duration;

use gridjudge::internal::judge::{BuiltIn, Error, Judge, Options, Report, Warning};
use gridjudge::internal::native::{self, Checker};
use gridjudge::internal::render::report::{Entry, Obstacle, Results, json, table, terminal};
use gridjudge::internal::render::safe;
use gridjudge::internal::text;

use super::args::Args;
use super::bar::Bar;
use super::inputs::Unjudged;
use super::report_file::ReportFile;
use super::roster::Roster;
use super::{inputs, pool};
use crate::console::{self, Severity, lang, prose_width};
use crate::failure::{Failure, Status};

pub struct Session<'a> {
    args: &'a Args,
    report_files: &'a [ReportFile],
    checker: Checker,
    input_names: Vec<String>,
    /// About the inputs, so every solution gets them.
    warnings: Vec<Warning>,
    unjudged: Vec<Unjudged>,
    judged: HashMap<Option<PathBuf>, Entry>,
    /// Those in a table whose sources are still to be searched.
    unsearched: HashSet<Option<PathBuf>>,
}

impl<'a> Session<'a> {
    pub fn open(
        args: &'a Args,
        roster: &Roster,
        report_files: &'a [ReportFile],
    ) -> Result<Self, Failure> {
        let problem = BuiltIn::new(args.problem);
        let inputs = inputs::read(args.problem, &problem, &args.input)?;
        let input_names = inputs.fair.iter().map(|given| given.name.clone()).collect();
        let options = Options {
            strict: args.strict,
            budget: args.budget.map(Duration::from_secs_f64),
            lists: 1,
            time_factor: args.time_factor,
            given: inputs.fair,
            is_group: roster.has_folder || roster.members.len() > 1,
        };
        Ok(Self {
            args,
            report_files,
            checker: Checker::new(Judge::new(Box::new(problem), options), args.save_dir.clone()),
            input_names,
            warnings: inputs.left_out,
            unjudged: inputs.beyond_limits,
            judged: HashMap::new(),
            unsearched: HashSet::new(),
        })
    }

    /// Has the next round judge this file again, and any solution that is built with it.
    pub fn forget(&mut self, path: &Path, roster: &Roster) {
        self.judged.remove(&Some(path.into()));
        for member in roster.members.iter().filter(|one| one.siblings.iter().any(|own| own == path))
        {
            self.judged.remove(&member.path);
        }
    }

    /// `None` if the judge was interrupted. Reports are written only if everyone has a verdict by then.
    pub fn round(&mut self, roster: &Roster) -> Result<Option<Status>, Failure> {
        if !self.show_unjudged(roster)? {
            return Ok(None);
        }
        if self.input_names.is_empty() && !self.args.input.is_empty() {
            return Err(inputs::none_left(self.args.problem, &self.warnings));
        }
        let printed = self.judge_the_rest(roster);
        let Some(results) = self.results(roster) else { return printed.map(|()| None) };
        let printed = printed.and_then(|()| self.sum_up(roster, &results));
        let printed = printed.and_then(|()| self.search_sources(roster));
        let Some(results) = self.results(roster) else { return printed.map(|()| None) };

        // A closed pipe interrupts the judge too, and is no error.
        let was_interrupted = printed.is_ok() && native::is_interrupted();
        let mut failures = obstacles(&results);
        failures.extend(self.report_files.iter().filter_map(|file| file.write(&results).err()));
        failures.extend(printed.err().filter(|failure| !matches!(failure, Failure::PipeClosed)));
        let Some(last) = failures.pop() else {
            let is_clean = results.entries.iter().all(|entry| entry.is_accepted());
            return Ok((!was_interrupted).then_some(if is_clean {
                Status::Done
            } else {
                Status::Rejected
            }));
        };
        for failure in failures {
            console::report_failure(&failure);
        }
        Err(last)
    }

    /// `None` until everyone has been judged.
    fn results(&self, roster: &Roster) -> Option<Results<'_>> {
        let entries = roster.members.iter().map(|member| self.judged.get(&member.path));
        Some(Results {
            problem: self.args.problem,
            entries: entries.collect::<Option<_>>()?,
            passed_over: roster.passed_over(),
            inputs: &self.input_names,
        })
    }

    /// Prints both outputs for the inputs outside the limits. False if the judge was interrupted.
    fn show_unjudged(&self, roster: &Roster) -> Result<bool, Failure> {
        let ([member], [_, ..]) = (&roster.members[..], &self.unjudged[..]) else {
            return Ok(true);
        };
        let texts: Vec<_> = self.unjudged.iter().map(|input| &*input.text).collect();
        let runs = match self.checker.run(member.submission(self.args.cmd.as_deref()), &texts) {
            Err(Error::Interrupted) => return Ok(false),
            // The judging reports it, if there is any to do.
            Err(_) if !self.input_names.is_empty() => return Ok(true),
            runs => runs.map_err(inputs::broken)?.0,
        };
        for (Unjudged { name, expected, .. }, showing) in
            self.unjudged.iter().zip(runs.iter().flatten())
        {
            let page = terminal::unjudged(name, expected, &showing.run, lang(), prose_width());
            if self.args.json {
                console::print_aside(&page);
            } else {
                console::print_styled(&page)?;
            }
        }
        Ok(true)
    }

    /// Prints each result as it comes, unless a table will. The error is the printing's.
    fn judge_the_rest(&mut self, roster: &Roster) -> Result<(), Failure> {
        let Self { args, report_files, checker, warnings, judged, unsearched, .. } = self;
        let due: Vec<_> =
            roster.members.iter().filter(|member| !judged.contains_key(&member.path)).collect();
        let (mut printed, mut lead) = (Ok(()), "");
        pool::judge_all(checker, &due, args.cmd.as_deref(), |member, mut entry, bar| {
            if let Ok(report) = &mut entry.outcome {
                report.warnings.extend(warnings.iter().cloned());
                let locate = |report: &mut Report| {
                    if !args.quick {
                        pool::locate(checker, member, args.cmd.as_deref(), report, bar);
                    }
                };
                if printed.is_ok() && args.json {
                    locate(report);
                    printed = bar.aside(|| {
                        console::print(&json::line(args.problem.info.id, report, lang()))
                    });
                } else if printed.is_ok() && !roster.has_folder {
                    printed = bar
                        .aside(|| print_verdict(args, report, std::mem::replace(&mut lead, "\n")))
                        .and_then(|()| {
                            locate(report);
                            let page = terminal::findings(
                                args.problem,
                                report,
                                args.cmd.is_none(),
                                lang(),
                                prose_width(),
                            );
                            bar.aside(|| console::print_styled(&page))
                        });
                } else if !args.quick && report.can_be_located() {
                    unsearched.insert(member.path.clone());
                }
            }
            judged.insert(member.path.clone(), entry);
            if printed.is_err() && report_files.is_empty() {
                // Nobody is left to read the rest.
                native::interrupt();
                return ControlFlow::Break(());
            }
            ControlFlow::Continue(())
        });
        printed
    }

    /// After a folder's table, which must not wait for it.
    fn search_sources(&mut self, roster: &Roster) -> Result<(), Failure> {
        if !roster.has_folder || self.args.json {
            return Ok(());
        }
        for member in &roster.members {
            let Some(Entry { outcome: Ok(report), .. }) = self.judged.get_mut(&member.path) else {
                continue;
            };
            if self.unsearched.contains(&member.path) {
                pool::locate(&self.checker, member, self.args.cmd.as_deref(), report, &Bar::new());
                if native::is_interrupted() || native::is_outdated() {
                    break;
                }
                self.unsearched.remove(&member.path);
            }
            console::print_styled(&terminal::brief_findings(
                &member.name,
                &report.pointers,
                lang(),
                prose_width(),
            ))?;
        }
        Ok(())
    }

    fn sum_up(&self, roster: &Roster, results: &Results) -> Result<(), Failure> {
        if roster.has_folder && !self.args.json {
            return console::print_styled(&table::summary(
                results,
                !self.report_files.is_empty(),
                lang(),
                prose_width(),
            ));
        }
        let has_pass = results.entries.iter().any(|entry| entry.is_accepted());
        for note in results.passed_over.iter().cloned().chain(results.scope().filter(|_| has_pass))
        {
            console::tell(Severity::Note, note);
        }
        Ok(())
    }
}

fn print_verdict(args: &Args, report: &Report, lead: &str) -> Result<(), Failure> {
    console::print(lead)?;
    warn(&report.source, &report.warnings);
    console::print_styled(&terminal::verdict(args.problem, report, lang(), prose_width()))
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
