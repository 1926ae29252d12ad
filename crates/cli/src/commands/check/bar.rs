//! The judge's progress, on standard error if that is a terminal.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use judge::Activity;
use render::report::activity;

use crate::console::{say, tr};

pub struct Bar(ProgressBar);

impl Bar {
    pub fn new() -> Self {
        let style = ProgressStyle::with_template("{spinner} {bar:24} {wide_msg}")
            .expect("the template is well formed");
        let bar = ProgressBar::new(1).with_style(style).with_finish(ProgressFinish::AndClear);
        if !bar.is_hidden() {
            bar.enable_steady_tick(Duration::from_millis(100));
        }
        Self(bar)
    }

    /// For several solutions: one that is being judged, and how many have their verdict.
    pub fn show_one_of_many(&self, name: &str, done: usize, of: usize) {
        self.count(done, of);
        self.0.set_message(format!("{done}/{of}  {name}"));
    }

    fn count(&self, done: usize, of: usize) {
        self.0.set_length(of as u64);
        self.0.set_position(done as u64);
    }

    /// Hides the bar while `print` runs.
    pub fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        self.0.suspend(print)
    }

    pub fn show(&self, activity: Activity) {
        activity::share(activity).inspect(|&[done, of]| self.count(done, of));
        let is_optional = matches!(activity, Activity::Locating { .. });
        let remark =
            if is_optional { tr(" (--quick skips this)", "(--quick이면 생략)") } else { "" };
        self.0.set_message(say(&activity::words(activity)) + remark);
    }
}

impl Drop for Bar {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}
