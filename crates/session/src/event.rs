//! What a front end is told while its request is being met.

use std::path::Path;

use judge::{Activity, Finding, Proposal, Report, Run};
use kit::Text;
use kit::input::Diagnostic;
use render::report::{Entry, Obstacle, Results, Subject};

use crate::failure::Failure;

/// [`Event::Progress`] comes from any thread. The others come from the caller's.
pub enum Event<'a> {
    /// About the request or one of its inputs, which is then named.
    Notice {
        severity: Severity,
        diagnostic: &'a Diagnostic,
        file: Option<&'a str>,
    },
    /// A round of judging begins. There is only one, unless the files are watched.
    Round(&'a Round<'a>),
    /// Programs are about to be run, so the process must no longer simply be killed.
    Running,
    /// Both outputs for an input that is outside the exam's limits.
    Unjudged {
        name: &'a str,
        expected: &'a str,
        run: &'a Run,
    },
    /// `judged` counts those that have a verdict among those that are `due` for one.
    Progress {
        name: &'a str,
        activity: Activity,
        judged: usize,
        due: usize,
    },
    /// Solutions get their verdicts, or their errors, in the order of their paths.
    Verdict {
        entry: &'a Entry,
        report: &'a Report,
    },
    Error {
        entry: &'a Entry,
        obstacle: &'a Obstacle,
    },
    /// Every solution has one or the other.
    AllJudged(&'a Results<'a>),
    /// Most come with the verdict, and the rest after the search of the source.
    Finding {
        entry: &'a Entry,
        finding: &'a Finding,
    },
    /// The last verdict's report as it stands, while the search of its source goes on.
    Searching(&'a Report),
    /// The lone source names no problem, and answers none. `obstacle` kept it from being tried.
    Unrecognised {
        obstacle: Option<&'a Obstacle>,
    },
    /// A proposed fix has been judged. If it is proved, its edit follows as a finding.
    Proposal {
        problem: &'a Subject,
        proposal: &'a Proposal,
    },
    /// The message for a chat that the request has asked for. It comes after `Finished`.
    Prompt(&'a str),
    /// Nothing more will be found for this solution. Its report has the findings in rank.
    Finished {
        entry: &'a Entry,
        report: &'a Report,
    },
    /// The round's last event, unless it was cancelled before everyone was judged.
    Results(&'a Results<'a>),
    /// While files are watched: the round is over, perhaps with a failure that a save may mend.
    Waiting {
        round: &'a Round<'a>,
        failure: Option<&'a Failure>,
    },
}

pub type Listener<'a> = &'a (dyn Fn(Event) + Sync);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Severity {
    Error,
    Warning,
    Note,
}

pub struct Round<'a> {
    /// From 1.
    pub number: usize,
    /// The files and folders of solutions that the request names, for people.
    pub sources: String,
    /// Every file that the judging reads. Nothing may be written over one.
    pub files_read: Vec<&'a Path>,
    /// Set if there is only one, whether or not its problem is known.
    pub lone_source: Option<&'a Path>,
    pub has_folder: bool,
    /// Whether the request leaves room for doubt about the problem, so that it should be said.
    pub is_problem_implied: bool,
}

/// For a message that has no place in an input.
pub fn tell(listener: Listener, severity: Severity, message: Text) {
    let diagnostic = &Diagnostic { message, hint: None, place: None };
    listener(Event::Notice { severity, diagnostic, file: None });
}
