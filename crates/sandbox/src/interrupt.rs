//! Ending the judging from outside. A signal is for the whole process, so these flags are too.

use std::sync::atomic::{AtomicBool, Ordering};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);
static OUTDATED: AtomicBool = AtomicBool::new(false);

/// Ends every run, now and from now on. The judge then unwinds, which removes its scratch folders.
pub fn interrupt() {
    INTERRUPTED.store(true, Ordering::Relaxed);
}

pub fn is_interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

/// Says whether the sources being judged have been saved anew. While they have, every build and
/// every run of a solution ends as if interrupted.
pub fn set_outdated(is_outdated: bool) {
    OUTDATED.store(is_outdated, Ordering::Relaxed);
}

pub fn is_outdated() -> bool {
    OUTDATED.load(Ordering::Relaxed)
}
