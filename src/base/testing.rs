//! What the unit tests share.

use proptest::test_runner::{Config, RngSeed};

use super::vectors::Vectors;

/// The portable path, and the best that this machine has.
pub(crate) const BOTH_PATHS: [fn() -> Vectors; 2] = [|| Vectors::PORTABLE, Vectors::detect];

/// The same `cases` on every run, and no file left behind by a failure.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(5650), failure_persistence: None, ..Config::default() }
}
