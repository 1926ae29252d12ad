//! Two warm runners as one: an interpreter while runs are brief, and then one with a JIT compiler.

use std::sync::Mutex;
use std::time::Duration;

use judge::{Cancel, Caps, Ending, Result, Run, Runner, Trace, lock};

/// A run is brief up to this time, and this much more for each byte of its input.
const BRIEF: Duration = Duration::from_millis(3);
const BYTE_TIME: Duration = Duration::from_micros(4);
/// What runs may take beyond that, all told: about what a JIT compiler's warm-up costs.
const WARM_UP: Duration = Duration::from_secs(1);
/// One that takes longer than this is made again.
const LONGEST: Duration = Duration::from_millis(200);

pub struct BriefFirst<R> {
    brief: R,
    lasting: R,
    excess: Mutex<Duration>,
}

impl<R> BriefFirst<R> {
    pub fn new(brief: R, lasting: R) -> Self {
        Self { brief, lasting, excess: Mutex::default() }
    }
}

impl<R: Runner> Runner for BriefFirst<R> {
    fn run(&self, input: &str, caps: Caps, cancel: Cancel) -> Result<Run> {
        if *lock(&self.excess) < WARM_UP {
            let run = self.brief.run(input, Caps { cpu: caps.cpu.min(LONGEST), ..caps }, cancel)?;
            let is_stopped = run.ending == Ending::OutOfTime;
            if is_stopped && caps.cpu > LONGEST {
                *lock(&self.excess) = WARM_UP;
            } else {
                // A hang is no quicker under a JIT compiler.
                let excess = run.cost.cpu.saturating_sub(BRIEF + BYTE_TIME * input.len() as u32);
                *lock(&self.excess) += if is_stopped { Duration::ZERO } else { excess };
                return Ok(run);
            }
        }
        self.lasting.run(input, caps, cancel)
    }

    fn trace(&self, run: &Run) -> Option<Trace> {
        self.lasting.trace(run)
    }
}

#[cfg(test)]
mod tests {
    use judge::{Cost, Exit, Limits, NEVER};

    use super::*;

    /// It prints its name, after as many milliseconds as the input says.
    struct Named(&'static str);

    impl Runner for Named {
        fn run(&self, input: &str, caps: Caps, _: Cancel) -> Result<Run> {
            let cpu = Duration::from_millis(input.parse().unwrap());
            Ok(Run {
                ending: if cpu > caps.cpu {
                    Ending::OutOfTime
                } else {
                    Ending::Exited(Exit::Code(0))
                },
                cost: Cost { cpu, ..Cost::default() },
                queued: Duration::ZERO,
                overhead: Duration::ZERO,
                may_have_read: true,
                output: self.0.into(),
                errors: String::new(),
            })
        }

        fn trace(&self, _: &Run) -> Option<Trace> {
            None
        }
    }

    fn used_for(inputs: &[&str]) -> String {
        let both = BriefFirst::new(Named("b"), Named("l"));
        let caps = Limits { time: Duration::from_secs(2), memory: 0, stack: 0 }.caps();
        inputs.iter().map(|input| both.run(input, caps, NEVER).unwrap().output).collect()
    }

    #[test]
    fn the_second_takes_over_for_good_after_one_long_run_or_many_longish_ones() {
        assert_eq!(used_for(&["2"; 900]), "b".repeat(900));
        assert_eq!(used_for(&["2", "500", "2"]), "bll");
        assert_eq!(used_for(&["190"; 8]), "bbbbbbll");
    }
}
