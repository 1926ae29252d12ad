//! What the user asks about a solution that has its verdict. Each runs on a thread of its own.

use std::cell::RefCell;
use std::sync::{Mutex, mpsc};
use std::thread::Scope;
use std::time::Duration;

use judge::{Finding, Report, lock};
use kit::text;
use render::live;
use render::live::{input, solution as view};
use render::report::{Entry, longer_budget};
use session::{Assistant, Event, Failure, Followup, RunOutcome, Severity};

use crate::protocol::{Outbox, Slot};
use crate::solution::{LONGEST_INPUT, Round, Solution};

/// What a piece of work is given.
struct Work<'a> {
    followup: Followup<'a>,
    entry: &'a Entry,
    round: &'a Mutex<Round>,
    outbox: &'a Outbox,
    /// The warnings that the session has given meanwhile, as markup.
    warnings: &'a Mutex<String>,
}

/// Starts `work`, in place of the last of its `kind`. Its progress and its failure go to `slot`.
fn start<'scope>(
    solution: &Solution,
    scope: &'scope Scope<'scope, '_>,
    (kind, slot): (fn(&mut Round) -> &mut Option<Outbox>, Slot),
    work: impl FnOnce(Work) -> Result<(), Failure> + Send + 'scope,
) {
    let (request, round) = (solution.request.clone(), solution.round.clone());
    let mut now = lock(&solution.round);
    let (Some(entry), Some(outbox)) = (now.entry.clone(), now.outbox.clone()) else {
        let failure = Failure::new(text!("it has no verdict yet", "아직 채점 결과가 없습니다"));
        return solution.outbox.fail(
            slot,
            &failure.hint(text!("try again when it has one", "결과가 나온 뒤에 다시 해 보세요")),
        );
    };
    let outbox = outbox.replace(kind(&mut now));
    scope.spawn(move || {
        let (warnings, last) = (Mutex::new(String::new()), Mutex::new(String::new()));
        let listener = |event: Event| match event {
            Event::Progress { activity, .. } => {
                let status = live::busy(&render::report::activity::words(activity), None, false);
                if std::mem::replace(&mut *lock(&last), status.clone()) != status {
                    outbox.fill([(slot, status)]);
                }
            }
            Event::Notice { severity: Severity::Warning, diagnostic, .. } => {
                *lock(&warnings) += &input::remark(diagnostic, false)
            }
            _ => {}
        };
        let done =
            Followup::new(&request, &entry, &outbox.cancel, &listener).and_then(|followup| {
                work(Work {
                    followup,
                    entry: &entry,
                    round: &round,
                    outbox: &outbox,
                    warnings: &warnings,
                })
            });
        done.unwrap_or_else(|failure| outbox.fail(slot, &failure));
    });
}

pub fn vet<'scope>(solution: &Solution, scope: &'scope Scope<'scope, '_>, text: String) {
    start(solution, scope, (|round| &mut round.vetting, Slot::Remarks), move |work| {
        work.vet(&text);
        Ok(())
    });
}

pub fn run<'scope>(solution: &Solution, scope: &'scope Scope<'scope, '_>, text: String) {
    let (stepping, request) = (text.clone(), solution.request.clone());
    start(solution, scope, (|round| &mut round.running, Slot::Outputs), move |work| {
        let Work { followup, entry, round, outbox, .. } = &work;
        if !work.vet(&text) {
            outbox.fill([(Slot::Outputs, String::new())]);
            return Ok(());
        }
        outbox.fill([(Slot::Outputs, live::busy(&text!("running", "실행하는 중"), None, false))]);
        let outputs = match followup.run(&text)? {
            RunOutcome::Ran { run, expected, is_right } => {
                input::outputs(&run, &expected, is_right)
            }
            RunOutcome::CompileError(report) => {
                outbox.fill([(
                    Slot::Outputs,
                    input::complaint(&report.complaint.unwrap_or_default()),
                )]);
                return Ok(());
            }
        };
        outbox.fill([(Slot::Outputs, outputs), (Slot::Steps, view::recording())]);
        let mut now = lock(round);
        outbox.cancel.check()?;
        let (sender, inputs) = mpsc::channel();
        let is_followed = now.inputs.is_some();
        let _ = now.inputs.get_or_insert(sender).send(stepping);
        // This thread then follows every input until the next save, and so outlasts its own run.
        let (Some(outbox), Some(report), false) = (now.outbox.clone(), entry.report(), is_followed)
        else {
            return Ok(());
        };
        drop(now);
        let last = RefCell::new(String::new());
        let latest = inputs
            .iter()
            .map(|first| inputs.try_iter().last().unwrap_or(first))
            .inspect(|text| drop(last.replace(text.clone())));
        let show = |lockstep| {
            outbox.fill([(Slot::Steps, view::steps_on(&entry.problem, &last.borrow(), &lockstep))])
        };
        if let Err(failure) = Followup::new(&request, entry, &outbox.cancel, &|_| ())
            .and_then(|it| it.step_through(report, latest, show))
        {
            outbox.fail(Slot::Steps, &failure);
            lock(round).inputs.take_if(|_| !outbox.cancel.is_cancelled());
        }
        Ok(())
    });
}

pub fn prove<'scope>(solution: &Solution, scope: &'scope Scope<'scope, '_>, reply: String) {
    start(solution, scope, (|round| &mut round.proving, Slot::Rulings), move |work| {
        work.discuss(|report| work.followup.prove(&reply, report))
    });
}

pub fn ask<'scope>(solution: &Solution, scope: &'scope Scope<'scope, '_>, assistant: Assistant) {
    start(solution, scope, (|round| &mut round.proving, Slot::Rulings), move |work| {
        work.discuss(|report| work.followup.consult(&assistant, report))
    });
}

pub fn search<'scope>(solution: &Solution, scope: &'scope Scope<'scope, '_>) {
    start(
        solution,
        scope,
        (|round| &mut round.searching, Slot::Status),
        |Work { followup, entry, round, outbox, .. }| {
            let Some(mut report) = entry.report().cloned() else { return Ok(()) };
            let Some(seconds) = report.no_edit.as_ref().and_then(longer_budget) else {
                return Ok(());
            };
            followup.search(Duration::from_secs(seconds), &mut report)?;
            let mut now = lock(round);
            outbox.cancel.check()?;
            now.show(outbox, &report, false);
            outbox.fill([(
                Slot::Status,
                live::idle(&text!("The longer search is over.", "더 찾아보기를 끝냈습니다.")),
            )]);
            Ok(())
        },
    );
}

impl Work<'_> {
    /// Shows what is wrong with the input `text`, and says whether it can be run all the same.
    fn vet(&self, text: &str) -> bool {
        let most = LONGEST_INPUT / 1024;
        let vetted = match text.len() {
            ..=LONGEST_INPUT => self.followup.vet(text),
            _ => Err(Failure::new(text!(
                "the input is larger than {most} KB",
                "입력이 {most} KB를 넘습니다"
            ))
            .hint(text!(
                "`gridjudge run` takes larger ones",
                "더 큰 입력은 `gridjudge run`으로 실행하세요"
            ))),
        };
        let remarks = match &vetted {
            Ok(breaches) => breaches.iter().map(|breach| input::remark(breach, false)).collect(),
            Err(Failure::Told { diagnostic, .. }) => input::remark(diagnostic, true),
            Err(_) => String::new(),
        };
        self.outbox.fill([(Slot::Remarks, remarks + &lock(self.warnings))]);
        vetted.is_ok()
    }

    /// Has `propose` add to what chats have proposed, and shows what that comes to.
    fn discuss(
        &self,
        propose: impl FnOnce(&mut Report) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let Self { followup, entry, round, outbox, warnings } = self;
        let earlier = lock(round).discussed.clone();
        let Some(mut report) = earlier.or(entry.report().filter(|_| !entry.is_accepted()).cloned())
        else {
            return Ok(());
        };
        outbox.fill([(Slot::Rulings, live::busy(&text!("starting", "시작하는 중"), None, false))]);
        report.findings.retain(|finding| !matches!(finding, Finding::Edit(_)));
        let first = report.proposals.len();
        propose(&mut report)?;
        let rulings = view::rulings(entry, &report, first) + &lock(warnings);
        let source = report
            .findings
            .edit()
            .map(|_| (Slot::Source, view::source(entry.code.as_ref(), Some(&report))));
        let message = view::message(Some(&followup.message(&report)?));
        let mut now = lock(round);
        outbox.cancel.check()?;
        outbox.fill([(Slot::Rulings, rulings), (Slot::Message, message)].into_iter().chain(source));
        now.discussed = Some(report);
        Ok(())
    }
}
