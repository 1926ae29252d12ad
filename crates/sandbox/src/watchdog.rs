//! Holding a running process tree to its quota.

use std::time::{Duration, Instant};

use judge::{Ending, PROCESS_LIMIT, Stream};
use kit::MB;

use crate::cores::Sharing;
use crate::run_files::RunFiles;
use crate::system::{ProcessTree, Usage};

/// How often a run is measured: one tick of the system's CPU clock.
const SAMPLE: Duration = Duration::from_millis(10);
/// Long enough that even a starved process gets a tick of CPU in it.
const WINDOW: Duration = Duration::from_millis(100);
/// A process that computes for less than this in a window, and wants no core, is asleep.
const AWAKE: Duration = Duration::from_millis(2);
/// However busy the machine, a run ends at this multiple of its wall quota.
const STARVED_FACTOR: u32 = 8;
/// Most runs last a millisecond or two, so the pause between looks starts this short, and grows as
/// this part of the time gone by.
const SHORTEST_PAUSE: Duration = Duration::from_micros(200);
const PAUSE_SHARE: u32 = 8;

/// What one run may use. See [`judge::Caps`](judge::Caps) for the times.
#[derive(Clone, Copy, Debug)]
pub struct Quota {
    pub cpu: Duration,
    pub wall: Duration,
    pub memory: u64,
    /// `None` leaves the stack as the system has it.
    pub stack: Option<u64>,
    pub file_size: u64,
    pub sharing: Sharing,
    pub discarded: Option<Stream>,
    pub keeps_errors: bool,
}

impl Quota {
    /// For compilers: roomy enough for any honest source.
    pub const TOOL: Self = Self {
        cpu: Duration::from_secs(120),
        wall: Duration::from_secs(150),
        memory: 2048 * MB,
        stack: None,
        file_size: 512 * MB,
        sharing: Sharing::Compiler,
        discarded: None,
        keeps_errors: false,
    };
}

/// Watches one run.
pub struct Watchdog {
    quota: Quota,
    started: Instant,
    /// The CPU time that the tree had used before this run.
    used_before: Duration,
    next_sample: Duration,
    /// When the current window began, and the CPU time by then.
    window: (Duration, Duration),
    asleep: Duration,
}

impl Watchdog {
    pub fn start(quota: Quota, used_before: Duration) -> Self {
        Self {
            quota,
            started: Instant::now(),
            used_before,
            next_sample: SAMPLE / 2,
            window: (Duration::ZERO, Duration::ZERO),
            asleep: Duration::ZERO,
        }
    }

    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    pub fn asleep(&self) -> Duration {
        self.asleep
    }

    /// How long to wait before the next [`look`](Self::look).
    pub fn pause(&self) -> Duration {
        (self.elapsed() / PAUSE_SHARE).clamp(SHORTEST_PAUSE, SAMPLE / 2)
    }

    /// The cap that the tree has passed, if it is time to measure it and it has.
    pub fn look(&mut self, tree: &mut ProcessTree, files: &RunFiles) -> Option<Ending> {
        let now = self.elapsed();
        if now < self.next_sample {
            return None;
        }
        self.next_sample = now + SAMPLE;
        let usage = tree.usage();
        let (cpu, (window_start, window_cpu)) = (self.cpu(usage), self.window);
        if now >= window_start + WINDOW {
            if cpu - window_cpu < AWAKE && !usage.is_runnable {
                self.asleep += now - window_start;
            }
            self.window = (now, cpu);
        }
        let wall = self.quota.wall;
        let has_waited = cpu + self.asleep >= wall || now >= wall * STARVED_FACTOR;
        self.overrun(usage, files).or(has_waited.then_some(Ending::Waited))
    }

    /// This run's share of the tree's CPU time.
    pub fn cpu(&self, usage: Usage) -> Duration {
        usage.cpu.saturating_sub(self.used_before)
    }

    pub fn overrun(&self, usage: Usage, files: &RunFiles) -> Option<Ending> {
        if usage.processes > PROCESS_LIMIT {
            Some(Ending::TooManyProcesses)
        } else if let Some(stream) = files.flooded() {
            Some(Ending::TooMuchOutput(stream))
        } else if usage.memory > self.quota.memory {
            Some(Ending::OutOfMemory)
        } else {
            (self.cpu(usage) > self.quota.cpu).then_some(Ending::OutOfTime)
        }
    }
}
