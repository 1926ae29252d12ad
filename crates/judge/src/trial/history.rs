//! What a solution's earlier runs say about how it usually does.

use std::collections::{BTreeMap, HashMap};
use std::time::Duration;

use kit::{Text, text};

use super::input::Input;
use super::result::Trial;
use crate::interface::Cost;
use crate::tuning::{
    REMEMBERED_OUTPUT_BYTES, REMEMBERED_TRIALS, SIMILAR_FACTOR, TIERS, TINY_TOKENS, TOKEN_TIME,
};

/// The inputs of the search on which every answer was right.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub files: usize,
    pub cases: usize,
    /// The most that a fresh process took, leaving out harsh inputs.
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

/// An input of the search that was answered rightly.
#[derive(Clone, Copy)]
pub struct Pass {
    key: u64,
    cases: usize,
    /// `None` for a fresh process.
    harness: Option<usize>,
}

impl Pass {
    pub fn of(trial: &Trial) -> Option<Self> {
        let (key, cases) = (trial.input.key(), trial.input.cases.len());
        (!trial.failed()).then_some(Self {
            key,
            cases,
            harness: trial.is_warm.then_some(trial.harness),
        })
    }
}

#[derive(Default)]
pub(super) struct History {
    /// The trials on small files of one case.
    pub small: Vec<Trial>,
    /// How many suspected hangs have turned out to end.
    pub false_alarms: u32,
    /// How many of those were quick in a fresh process, having hung in a warm one.
    pub warm_false_alarms: u32,
    /// Whether one of them took far longer than other inputs do.
    pub has_slow_inputs: bool,
    /// How long its runs have stood in line, all told.
    pub queued: Duration,
    /// What its runs have taken apart from that.
    pub spent: Duration,
    /// The part of that on each tier of the list.
    pub spent_by_tier: [Duration; TIERS.len()],
    passes: HashMap<u64, Pass>,
    worst: Cost,
    /// For fresh and for warm runs that ended: the most that each count of tokens has cost.
    costs: [BTreeMap<usize, Cost>; 2],
    quickest: Option<Duration>,
}

impl History {
    /// `is_timed` says whether the run's cost can be trusted and reported.
    pub fn record(&mut self, trial: &Trial, is_timed: bool) {
        let (input, cost) = (&trial.input, trial.run.cost);
        self.queued += trial.run.queued;
        let spent = cost.cpu + trial.run.overhead + TOKEN_TIME * input.tokens as u32;
        self.spent += spent;
        if let Some(tier) = input.tier {
            self.spent_by_tier[tier] += spent;
        }
        if !trial.never_ended() {
            let known = self.costs[usize::from(trial.is_warm)].entry(input.tokens).or_default();
            *known = worse(*known, cost);
            self.quickest = Some(self.quickest.map_or(cost.cpu, |least| least.min(cost.cpu)));
        }
        let has_room = self.small.len() < REMEMBERED_TRIALS
            && trial.run.output.len() < REMEMBERED_OUTPUT_BYTES;
        if has_room && input.cases.len() == 1 && input.is_small() {
            self.small.push(trial.clone());
        }
        if is_timed && !trial.failed() && !input.is_harsh {
            self.worst = worse(self.worst, cost);
        }
    }

    pub fn count(&mut self, pass: Pass) {
        self.passes.insert(pass.key, pass);
    }

    pub fn has_passed(&self, input: &Input) -> bool {
        self.passes.contains_key(&input.key())
    }

    pub fn tally(&self) -> Tally {
        let cases = self.passes.values().map(|pass| pass.cases).sum();
        Tally { files: self.passes.len(), cases, worst: self.worst }
    }

    /// Those under the harnesses before this one.
    pub fn forget_warm_runs(&mut self, harness: usize) {
        self.small.retain(|trial| !trial.is_warm || trial.harness >= harness);
        self.passes.retain(|_, pass| pass.harness.is_none_or(|own| own >= harness));
    }

    /// The most that any input up to about this one's size has cost. All tiny ones are alike.
    pub fn worst_like(&self, input: &Input, is_warm: bool) -> Option<Cost> {
        let most = SIMILAR_FACTOR * input.tokens + TINY_TOKENS;
        self.costs[usize::from(is_warm)].range(..=most).map(|(_, &cost)| cost).reduce(worse)
    }

    pub fn quickest(&self) -> Option<Duration> {
        self.quickest
    }

    pub fn only_crashes(&self) -> bool {
        let mut finished = self.small.iter().filter(|trial| !trial.was_cut_short);
        self.passes.is_empty() && finished.all(Trial::crashed)
    }
}

fn worse(one: Cost, other: Cost) -> Cost {
    Cost {
        cpu: one.cpu.max(other.cpu),
        wall: one.wall.max(other.wall),
        memory: one.memory.max(other.memory),
    }
}
