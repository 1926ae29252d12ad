//! Sessions in one process, as a front end that stays open has them.
//!
//! This is a program of its own because a session adopts the processes that are left to it.

#[path = "command/harness/tools.rs"]
mod tools;

use std::path::Path;
use std::sync::{Mutex, mpsc};
use std::{fs, thread};

use judge::{Activity, Finding, Report};
use kit::Lang;
use render::report::{Subject, terminal};
use session::{CancelToken, Event, Failure, Locating, Request};
use tools::{PYTHON, lacks};

const WRONG: &str = include_str!("../examples/wrong.py");

/// Saves the `sources` in `folder`, and asks for them to be judged as fishing.
fn request(folder: &Path, sources: &[(&str, &str)], locating: Locating) -> Request {
    let paths = sources.iter().map(|(name, code)| {
        fs::write(folder.join(name), code).unwrap();
        folder.join(name).into_os_string()
    });
    Request {
        // So much time that load on the machine decides nothing.
        budget: Some(std::time::Duration::from_secs(900)),
        time_factor: 100.0,
        locating,
        ..Request::new(["fishing".into()].into_iter().chain(paths).collect(), folder.join("saved"))
    }
}

/// The events that are about a solution, in words, and the last report.
fn events(request: &Request, cancel: &CancelToken) -> (Vec<String>, Option<(Subject, Report)>) {
    let (told, last) = (Mutex::new(Vec::new()), Mutex::new(None));
    let listener = |event: Event| {
        told.lock().unwrap().push(match event {
            Event::Verdict { report, .. } => report.verdict.id().to_owned(),
            Event::Error { .. } => "error".into(),
            Event::Finding { finding, .. } => finding.kind().into(),
            Event::Finished { entry, report } => {
                *last.lock().unwrap() = Some((entry.problem.clone(), report.clone()));
                "finished".into()
            }
            Event::Results(results) => format!("{} results", results.entries.len()),
            _ => return,
        });
    };
    session::check(request, cancel, &listener).unwrap();
    (told.into_inner().unwrap(), last.into_inner().unwrap())
}

#[test]
fn each_solution_gets_its_verdict_and_then_its_findings_or_else_its_error() {
    if lacks(PYTHON) {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let request = request(folder.path(), &[("a.py", "\0"), ("b.py", WRONG)], Locating::AtOnce);
    let (told, last) = events(&request, &CancelToken::new());
    assert_eq!(told[..4], ["error", "wrong_answer", "cause", "edit"]);
    assert_eq!(told[told.len() - 2..], ["finished", "2 results"]);

    let (problem, mut report) = last.unwrap();
    let kinds: Vec<_> = report.findings.iter().map(Finding::kind).collect();
    assert_eq!(kinds[..3], ["edit", "cause", "first_difference"]);
    assert_eq!(report.findings.leading().len(), 2);

    // With nothing stronger to show, the two boards are drawn.
    report.findings.retain(|it| it.kind() == "first_difference");
    let page = terminal::findings(&problem, &report, true, Lang::English, 80);
    assert!(page.contains("Differs") && page.contains("by the rules"), "{page}");
}

#[test]
fn one_of_two_sessions_is_cancelled_alone() {
    if lacks(PYTHON) {
        return;
    }
    let (folder, [doomed, kept]) =
        (tempfile::tempdir().unwrap(), [(); 2].map(|()| CancelToken::new()));
    let endless =
        request(folder.path(), &[("a.py", "input()\nwhile True: pass\n")], Locating::Never);
    let wrong = request(folder.path(), &[("b.py", WRONG)], Locating::Never);
    let (started, has_started) = mpsc::channel();
    thread::scope(|scope| {
        let first = scope.spawn(|| {
            session::check(&endless, &doomed, &|event| match event {
                Event::Progress { activity: Activity::Preparing, .. } => started.send(()).unwrap(),
                Event::Verdict { .. } | Event::Results(_) => panic!("it was not cancelled"),
                _ => {}
            })
        });
        has_started.recv().unwrap();
        let verdict = Mutex::new(None);
        let listener = |event: Event| match event {
            Event::Progress { .. } => doomed.cancel(),
            Event::Verdict { report, .. } => *verdict.lock().unwrap() = Some(report.verdict.id()),
            _ => {}
        };
        session::check(&wrong, &kept, &listener).unwrap();
        assert_eq!(*verdict.lock().unwrap(), Some("wrong_answer"));
        assert!(matches!(first.join().unwrap(), Err(Failure::Interrupted)));
    });
    // Nothing of the cancelling is left for a later session.
    assert_eq!(events(&wrong, &CancelToken::new()).0[0], "wrong_answer");
}
