//! Instrumented builds as the judge's [`Switched`] and [`Probed`].

use std::collections::BTreeSet;

use judge::{Attempt, Caps, Look, Probed, Recording, Result, Switched, Watch};
use kit::listed;
use syntax::{Probes, Switches};

use super::build::Built;
use super::record;

fn setting(numbers: [usize; 4], slots: &[usize]) -> String {
    listed(numbers.iter().chain(slots), " ") + "\n"
}

pub struct SwitchedProgram<'a> {
    pub switches: Switches,
    pub built: Built<'a>,
}

impl Switched for SwitchedProgram<'_> {
    fn run(
        &self,
        edit: Option<usize>,
        input: &str,
        steps: u32,
        caps: Caps,
    ) -> Result<Option<Attempt>> {
        let Some(sites) = edit.map_or(Some(&[][..]), |edit| self.switches.sites(edit)) else {
            return Ok(None);
        };
        let setting = setting([steps as usize, edit.unwrap_or(0), 0, 0], sites);
        let (run, record) = self.built.exchange(input, &setting, caps)?;
        Ok(Some(Attempt { run, steps: record::steps(&record) }))
    }
}

pub struct ProbedProgram<'a> {
    pub probes: Probes,
    pub built: Built<'a>,
}

impl Probed for ProbedProgram<'_> {
    fn record(&self, input: &str, watch: &Watch, caps: Caps) -> Result<Recording> {
        let setting = setting(
            [watch.steps as usize, watch.with_prints.into(), watch.length, watch.width],
            &watch.looks,
        );
        let (run, record) = self.built.exchange(input, &setting, caps)?;
        let mut recording = record::read(run, &record, &self.probes.statements);
        if watch.with_prints {
            record::share_out_prints(&mut recording);
        }
        Ok(recording)
    }

    fn lines(&self) -> BTreeSet<usize> {
        self.probes.statements.iter().cloned().flatten().collect()
    }

    fn looks(&self) -> &[Look] {
        &self.probes.looks
    }
}
