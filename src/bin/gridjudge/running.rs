//! Readying this process for running other people's programs.

use std::sync::Once;

use gridjudge::internal::native;

use crate::console::{self, Severity};

/// From now on Ctrl-C ends those programs, and leaves it to us to end.
pub fn begin() {
    static BEGUN: Once = Once::new();
    BEGUN.call_once(|| {
        // Without a handler Ctrl-C still ends the judge, but leaves its scratch folder behind.
        let _ = ctrlc::set_handler(native::interrupt);
        #[cfg(unix)]
        if let Ok(mut quits) = signal_hook::iterator::Signals::new([signal_hook::consts::SIGQUIT]) {
            std::thread::spawn(move || quits.forever().for_each(|_| native::interrupt()));
        }
        if let Some(gap) = native::missing_confinement() {
            console::tell(Severity::Note, gap);
        }
    });
}
