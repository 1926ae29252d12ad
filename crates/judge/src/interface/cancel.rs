//! Ending one request from outside, while others go on.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::error::{Error, Result};

/// Once it is cancelled, every build and run that was given it, or a clone of it, ends with
/// [`Error::Interrupted`]. That cannot be undone.
#[derive(Clone, Debug, Default)]
pub struct CancelToken(Arc<State>);

#[derive(Debug, Default)]
struct State {
    is_cancelled: AtomicBool,
    parent: Option<CancelToken>,
}

impl CancelToken {
    pub fn new() -> Self {
        Self::default()
    }

    /// A token that is cancelled with this one, or alone.
    pub fn child(&self) -> Self {
        Self(Arc::new(State { is_cancelled: AtomicBool::new(false), parent: Some(self.clone()) }))
    }

    pub fn cancel(&self) {
        self.0.is_cancelled.store(true, Ordering::Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.is_cancelled.load(Ordering::Relaxed)
            || self.0.parent.as_ref().is_some_and(Self::is_cancelled)
    }

    /// Fails with [`Error::Interrupted`] once it is cancelled.
    pub fn check(&self) -> Result<()> {
        if self.is_cancelled() { Err(Error::Interrupted) } else { Ok(()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cancelling_reaches_clones_and_descendants_only() {
        let parent = CancelToken::new();
        let (first, second) = (parent.child(), parent.child());
        let all = [&parent, &first.clone(), &second, &second.child()];
        first.cancel();
        assert_eq!(all.map(CancelToken::is_cancelled), [false, true, false, false]);
        parent.cancel();
        assert_eq!(all.map(CancelToken::is_cancelled), [true; 4]);
    }
}
