//! How long one run is given.

use std::time::Duration;

use super::history::History;
use super::input::Input;
use crate::interface::{Caps, Environment, Limits, StartUp};
use crate::tuning::{
    BRIEF_CPU_MARGIN, BRIEF_FACTOR, BRIEF_WALL_MARGIN, INSTANT_START, MOST_WARM_UPS, NEAR_LIMIT,
    QUICK_START, SLOW_START, TOKENS_PER_WARM_UP, WALL_FACTOR, WARM_UP_STARTS,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TimeBudget {
    /// A few times what inputs of that size have taken, so that a hang costs little.
    Brief,
    /// This much CPU time, but never more than the limit.
    UpTo(Duration),
    /// Until it is so near the limit that it would have to be measured again, alone.
    NearLimit,
    Limit,
    /// With nothing else running, and this much CPU time even if that is past the limit.
    Alone(Duration),
    /// This much CPU time. Only the answer matters, so passing the limit is no fault.
    Untimed(Duration),
}

impl TimeBudget {
    pub(super) fn caps(
        self,
        input: &Input,
        environment: &Environment,
        history: &History,
        is_warm: bool,
    ) -> Caps {
        let (limits, limit) = (environment.limits, environment.limits.time);
        let (cpu, wall) = match self {
            Self::Brief => brief(input, environment, history, is_warm),
            Self::UpTo(cpu) => (cpu.min(limit), limits.wall()),
            Self::NearLimit => (limit.mul_f64(NEAR_LIMIT), limits.wall()),
            Self::Limit => (limit, limits.wall()),
            Self::Alone(cpu) | Self::Untimed(cpu) => {
                (cpu, Limits { time: cpu.max(limit), ..limits }.wall())
            }
        };
        let is_alone = matches!(self, Self::Alone(_));
        Caps { cpu, wall, is_alone, ..limits.caps() }
    }
}

/// Enough CPU time to start, warm up and read an input.
pub fn start_up_allowance(environment: &Environment) -> Duration {
    WARM_UP_STARTS * start_up(environment) + BRIEF_FACTOR * BRIEF_CPU_MARGIN
}

fn start_up(environment: &Environment) -> Duration {
    match environment.start_up {
        StartUp::Instant => INSTANT_START,
        StartUp::Quick => QUICK_START,
        StartUp::Slow => SLOW_START,
    }
}

/// The CPU and wall caps of a brief run.
fn brief(
    input: &Input,
    environment: &Environment,
    history: &History,
    is_warm: bool,
) -> (Duration, Duration) {
    let (start_up, limit) = (start_up(environment), environment.limits.time);
    let (cpu, wall) = history
        .worst_like(input, is_warm)
        .map_or((start_up, Duration::ZERO), |cost| (cost.cpu, cost.wall));
    let warm_ups = (input.tokens as f64 / TOKENS_PER_WARM_UP).min(MOST_WARM_UPS);
    let cpu = BRIEF_FACTOR * cpu + (WARM_UP_STARTS * start_up).mul_f64(warm_ups) + BRIEF_CPU_MARGIN;
    let cpu = cpu.saturating_mul(BRIEF_FACTOR.saturating_pow(history.false_alarms)).min(limit);
    let wall = WALL_FACTOR * (cpu + wall) + BRIEF_WALL_MARGIN;
    (cpu, wall.min(environment.limits.wall()))
}
