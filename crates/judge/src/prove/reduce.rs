//! Dropping changes for as long as what is left passes: delta debugging, with a proof at the end.

use std::collections::HashSet;
use std::sync::Mutex;
use std::time::Duration;

use kit::puzzle::shrink::without_runs;

use super::variants::Variants;
use super::{Proved, without};
use crate::interface::{Activity, NEVER, Result};
use crate::trial::{find_first, lock};
use crate::tuning::REDUCING_TIME;

pub struct Reducer<'a> {
    variants: &'a Variants<'a>,
    groups: Vec<Vec<usize>>,
    /// The choices of changes that are known to fail.
    failed: Mutex<HashSet<Vec<usize>>>,
    deadline: Duration,
    pub is_cut_short: bool,
}

impl<'a> Reducer<'a> {
    pub fn new(variants: &'a Variants<'a>) -> Self {
        let mut groups = variants.revision.groups();
        groups.sort_by_key(|group| std::cmp::Reverse(group.len()));
        let failed = Mutex::new(HashSet::from([Vec::new()]));
        let deadline = variants.host.now() + variants.time(REDUCING_TIME);
        Self { variants, groups, failed, deadline, is_cut_short: false }
    }

    /// Some of the `proved` changes that pass the whole search too, and of which none can be dropped.
    pub fn reduce(&mut self, proved: Proved) -> Result<Proved> {
        // Each has passed a screening, and has fewer changes than the one before.
        let mut steps = vec![proved.0.clone()];
        loop {
            self.descend(&mut steps)?;
            let Some(kept) = steps.pop().filter(|_| !steps.is_empty()) else { return Ok(proved) };
            (self.variants.observer)(Activity::Confirming);
            if let Ok(tally) = self.variants.judge(&kept)? {
                return Ok((kept, tally));
            }
            // The screening now has the input that it missed, and finds the step that went too far.
            lock(&self.failed).insert(kept);
            while let [_, .., last] = &steps[..]
                && (self.is_cut_short || !self.variants.screen(last, NEVER)?)
            {
                lock(&self.failed).extend(steps.pop());
            }
        }
    }

    /// Tries halves, quarters and so on first. Dropping one change can free another, so the groups
    /// and the single ones are tried again until none goes.
    fn descend(&mut self, steps: &mut Vec<Vec<usize>>) -> Result<()> {
        let start = steps[steps.len() - 1].clone();
        let runs = without_runs(start.clone()).map(|rest| without(&start, &rest));
        let mut sets: Vec<_> = runs.filter(|run| run.len() > 1).collect();
        loop {
            let count = steps.len();
            sets.extend(self.groups.iter().cloned());
            // The last first, since a use must go before its declaration.
            sets.extend(steps[count - 1].iter().rev().map(|&change| vec![change]));
            while let Some((position, rest)) = self.first_passing(&steps[steps.len() - 1], &sets)? {
                sets.drain(..=position);
                steps.push(rest);
            }
            sets.clear();
            if steps.len() == count {
                return Ok(());
            }
        }
    }

    /// The first of the `sets` without which `kept` passes a screening, and what is then left.
    fn first_passing(
        &mut self,
        kept: &[usize],
        sets: &[Vec<usize>],
    ) -> Result<Option<(usize, Vec<usize>)>> {
        let Variants { host, observer, .. } = self.variants;
        observer(Activity::Reducing { changes: kept.len() });
        let (mut tried, mut is_late) = (lock(&self.failed).clone(), false);
        let untried = sets.iter().map(|set| without(kept, set)).enumerate();
        let untried =
            untried.filter(|(_, rest)| rest.len() < kept.len() && tried.insert(rest.clone()));
        let timely = untried.take_while(|_| {
            is_late = host.now() >= self.deadline;
            !is_late
        });
        let found = find_first(*host, timely, |(position, rest), cancel| {
            match self.variants.screen(&rest, cancel) {
                Ok(false) => {
                    lock(&self.failed).insert(rest);
                    None
                }
                passed => Some(passed.map(|_| (position, rest))),
            }
        });
        self.is_cut_short |= is_late;
        found.map(|(_, found)| found).transpose()
    }
}
