//! What the unit tests share.

use kit::Vectors;
use proptest::test_runner::{Config, RngSeed};

/// The portable path, and the best that this machine has.
pub const BOTH_PATHS: [fn() -> Vectors; 2] = [|| Vectors::PORTABLE, Vectors::detect];

/// The same `cases` on every run, and no file left behind by a failure.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(5650), failure_persistence: None, ..Config::default() }
}
