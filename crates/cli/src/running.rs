//! Readying this process for running other people's programs.

use std::sync::{LazyLock, Once};

use session::{CancelToken, Severity};

use crate::console;

/// What Ctrl-C cancels. A signal is for the whole process, so this is too.
pub fn token() -> &'static CancelToken {
    static TOKEN: LazyLock<CancelToken> = LazyLock::new(CancelToken::new);
    &TOKEN
}

/// Catches interrupts, and says once what a solution cannot be kept from.
pub fn begin() {
    static BEGUN: Once = Once::new();
    BEGUN.call_once(|| {
        catch_interrupts();
        sandbox::tell_gaps(token(), |gap| console::tell(Severity::Note, gap));
    });
}

/// From now on Ctrl-C ends those programs, and leaves it to us to end.
pub fn catch_interrupts() {
    static CAUGHT: Once = Once::new();
    CAUGHT.call_once(|| on_interrupt(|| token().cancel()));
}

/// If this fails, Ctrl-C still ends the judge, but leaves its scratch folder behind.
pub fn on_interrupt(act: fn()) {
    #[cfg(windows)]
    let _ = ctrlc::set_handler(act);
    #[cfg(unix)]
    {
        use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
        if let Ok(mut signals) =
            signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])
        {
            std::thread::spawn(move || signals.forever().for_each(|_| act()));
        }
    }
}
