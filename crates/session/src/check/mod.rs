//! Judging the solutions that a request names.

mod checker;
mod checkers;
mod inputs;
mod pool;
mod session;
mod watch;

pub use checker::Checker;
use judge::CancelToken;
use session::Session;
pub use watch::watch;

use crate::event::{Event, Listener};
use crate::failure::Failure;
use crate::request::Request;
use crate::roster::{Job, Roster, vet};

/// Judges each solution of `request`, and tells `listener` of it. What keeps one solution from
/// a verdict is an event; a failure is about the request as a whole.
pub fn check(request: &Request, cancel: &CancelToken, listener: Listener) -> Result<(), Failure> {
    let job = &Job::of(request)?;
    let roster = &Roster::of(job).recognised(job, cancel, listener)?;
    vet(roster, job)?;
    listener(Event::Round(&roster.round(job, 1)));
    Session::new(job, cancel, listener).round(roster, cancel)
}
