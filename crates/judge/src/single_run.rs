//! One run that is shown whole, and earns no verdict.

use kit::Text;

use super::explain::symptom;
use super::interface::{Caps, NEVER, Result, Run, Solution, Trace};

pub struct SingleRun {
    /// What built or ran it: "PyPy 3.9".
    pub tool: String,
    pub run: Run,
    /// How it ended, unless it simply ended.
    pub symptom: Option<Text>,
    pub trace: Option<Trace>,
}

impl SingleRun {
    pub fn of(Solution { runner, environment, .. }: Solution, input: &str) -> Result<Self> {
        let run =
            runner.run(input, Caps { keeps_errors: true, ..environment.limits.caps() }, NEVER)?;
        let trace = runner.trace(&run).filter(|_| !run.succeeded());
        let symptom = symptom::of_run(&run, environment.limits);
        Ok(Self { tool: environment.tool.clone(), run, symptom, trace })
    }
}
