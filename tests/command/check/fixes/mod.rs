//! Fixes that others propose: `--fixed`, `--prompt` and `--assistant`.

#[cfg(unix)]
mod assistant;
mod fixed;
mod prompt;

use super::programs::FISHING_PYTHON;
use crate::harness::{Checked, Desk, PYTHON, lacks, slip};

const WRONG: &str = include_str!("../../../../examples/wrong.py");

fn right() -> String {
    slip(WRONG, "shark = (size, speed, heading)", "shark = (size, speed, facing)")
}

/// It has [`WRONG`] as `my.py`.
fn desk() -> Option<Desk> {
    (!lacks(PYTHON)).then(|| Desk::with(&[("my.py", WRONG), ("other.py", FISHING_PYTHON)]))
}

impl Checked {
    fn outcomes(&self) -> Vec<&str> {
        let proposals = self.0["proposals"].as_array().unwrap();
        proposals.iter().map(|proposal| proposal["outcome"].as_str().unwrap()).collect()
    }
}
