//! The judge's progress, on standard error if that is a terminal.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use judge::Activity;
use kit::text;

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
        self.0.set_message(match activity {
            Activity::Building => tr("building", "빌드하는 중").into(),
            Activity::Preparing => {
                tr("making the problem's inputs", "문제의 입력을 만드는 중").into()
            }
            Activity::Searching { done, of } => {
                self.count(done, of);
                tr("looking for a counterexample", "반례를 찾는 중").into()
            }
            Activity::Timing => tr("measuring time", "시간을 재는 중").into(),
            Activity::Shrinking { bytes } => {
                say(&text!("shrinking the input: {bytes} bytes", "입력을 줄이는 중: {bytes}바이트"))
            }
            Activity::Explaining => tr("looking for the cause", "원인을 찾는 중").into(),
            Activity::Locating { done, of } => {
                self.count(done, of);
                tr(
                    "searching the source (--quick skips this)",
                    "코드에서 고칠 곳을 찾는 중(--quick이면 생략)",
                )
                .into()
            }
            Activity::Asking => {
                tr("waiting for the assistant", "어시스턴트의 답을 기다리는 중").into()
            }
            Activity::Proving => tr("judging the proposed fix", "받은 수정을 채점하는 중").into(),
            Activity::Reducing { changes } => say(&text!(
                "dropping changes that are not needed: {changes} left",
                "필요 없는 수정을 빼는 중: {changes}개 남음"
            )),
            Activity::Confirming => tr("judging an edited copy", "고친 코드를 채점하는 중").into(),
        });
    }
}

impl Drop for Bar {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}
