//! A progress bar that appears only on a terminal, and only once the work has taken a while.

use std::io::IsTerminal;
use std::sync::mpsc;
use std::sync::mpsc::RecvTimeoutError;
use std::time::Duration;
use std::{io, thread};

use indicatif::{ProgressBar, ProgressStyle};
use session::SolveProgress;

use crate::console::tr;

/// Work that ends sooner than this shows no bar, which would only flicker.
const SHOW_AFTER: Duration = Duration::from_millis(400);
const TICK: Duration = Duration::from_millis(100);

/// Runs `work` with a bar, or with none where standard error is not a terminal.
pub fn with_delayed_bar<T>(is_wanted: bool, work: impl FnOnce(&DelayedBar) -> T) -> T {
    if !is_wanted || !io::stderr().is_terminal() {
        return work(&DelayedBar(None));
    }
    let style = ProgressStyle::with_template("{spinner} {msg} {wide_bar} {percent:>3}% {elapsed}");
    let bar = ProgressBar::hidden().with_style(style.expect("the template is well formed"));
    bar.set_message(tr("reading", "읽는 중"));
    bar.set_length(1);
    let (working, done) = mpsc::channel::<()>();
    thread::scope(|scope| {
        // A thread of its own keeps the bar alive through a long step that reports nothing.
        let shown = &bar;
        scope.spawn(move || {
            if done.recv_timeout(SHOW_AFTER) == Err(RecvTimeoutError::Timeout) {
                shown.set_draw_target(indicatif::ProgressDrawTarget::stderr());
                while done.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                    shown.tick();
                }
                shown.finish_and_clear();
            }
        });
        let _until_done = working;
        work(&DelayedBar(Some(&bar)))
    })
}

pub struct DelayedBar<'a>(Option<&'a ProgressBar>);

impl SolveProgress for DelayedBar<'_> {
    fn read(&self, bytes: u64, of: u64) {
        self.show(|| tr("reading", "읽는 중"), bytes, of);
    }

    fn solved(&self, steps: usize, of: usize) {
        self.show(|| tr("solving", "푸는 중"), steps as u64, of as u64);
    }
}

impl DelayedBar<'_> {
    /// Hides the bar while `print` runs.
    pub fn aside(&self, print: impl FnOnce()) {
        match self.0 {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }

    fn show(&self, label: fn() -> &'static str, done: u64, total: u64) {
        if let Some(bar) = self.0 {
            bar.set_message(label());
            bar.update(|state| {
                state.set_len(total);
                state.set_pos(done);
            });
        }
    }
}
