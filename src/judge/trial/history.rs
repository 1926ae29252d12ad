//! What a solution's earlier runs say about how it usually does.

use std::time::Duration;

use super::fault::Fault;
use super::input::Input;
use super::result::Trial;
use crate::base::{Text, text};
use crate::judge::interface::Cost;
use crate::judge::tuning::{
    ALWAYS_CRASHES, REMEMBERED_OUTPUT_BYTES, REMEMBERED_TRIALS, SIMILAR_FACTOR, TINY_TOKENS,
};

/// The inputs on which every answer was right.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub files: usize,
    pub cases: usize,
    /// The most that any of them cost, leaving out those harsher than the real judge's.
    pub worst: Cost,
}

impl Tally {
    pub fn passed(&self) -> Text {
        match (self.files, self.cases) {
            (1, 1) => text!("1 input", "입력 1개"),
            (files, cases) if files == cases => text!("{files} inputs", "입력 {files}개"),
            (1, cases) => text!("{cases} cases in 1 file", "파일 1개, 케이스 {cases}개"),
            (files, cases) => {
                text!("{cases} cases in {files} files", "파일 {files}개, 케이스 {cases}개")
            }
        }
    }
}

#[derive(Default)]
pub(super) struct History {
    pub tally: Tally,
    /// The trials on small files of one case.
    pub small: Vec<Trial>,
    /// How many suspected hangs have turned out to end.
    pub false_alarms: u32,
    /// How long its runs have stood in line, all told.
    pub queued: Duration,
    /// The tokens and cost of each input on which the solution ended.
    costs: Vec<(usize, Cost)>,
}

impl History {
    /// `is_timed` says whether the run's cost can be trusted and reported.
    pub fn record(&mut self, trial: &Trial, is_timed: bool) {
        let (input, cost) = (&trial.input, trial.run.cost);
        self.queued += trial.run.queued;
        if !trial.never_ended() {
            self.costs.push((input.tokens, cost));
        }
        let has_room = self.small.len() < REMEMBERED_TRIALS
            && trial.run.output.len() < REMEMBERED_OUTPUT_BYTES;
        if has_room && input.cases.len() == 1 && input.is_small() {
            self.small.push(trial.clone());
        }
        if !trial.failed() {
            self.tally.files += 1;
            self.tally.cases += input.cases.len();
            if is_timed && !input.is_harsh {
                self.tally.worst = worse(self.tally.worst, cost);
            }
        }
    }

    /// The most that any input up to about this one's size has cost. All tiny ones are alike.
    pub fn worst_like(&self, input: &Input) -> Option<Cost> {
        let most = SIMILAR_FACTOR * input.tokens + TINY_TOKENS;
        let similar = self.costs.iter().filter(|&&(tokens, _)| tokens <= most);
        similar.map(|&(_, cost)| cost).reduce(worse)
    }

    pub fn quickest(&self) -> Option<Duration> {
        self.costs.iter().map(|(_, cost)| cost.cpu).min()
    }

    pub fn only_crashes(&self) -> bool {
        let mut finished = self.small.iter().filter(|trial| !trial.was_cut_short);
        self.tally.files == 0
            && finished.clone().count() >= ALWAYS_CRASHES
            && finished.all(|trial| matches!(trial.fault, Some(Fault::Crash(_))))
    }
}

fn worse(one: Cost, other: Cost) -> Cost {
    Cost {
        cpu: one.cpu.max(other.cpu),
        wall: one.wall.max(other.wall),
        memory: one.memory.max(other.memory),
    }
}
