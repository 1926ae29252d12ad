//! Everything that differs between Linux, macOS and Windows: starting a process tree under caps,
//! measuring it, confining it and ending it.
#![allow(unsafe_code)]

mod containment;
mod conventions;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(all(unix, not(target_os = "linux")))]
mod macos;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

pub use containment::{FileAccess, HardLimits, Usage};
pub use conventions::{
    PYTHONS, for_this_system, minimal_environment, real_path, rust_stack_flags, split_command,
    stack_flags,
};
pub use family::{ProcessTree, writable};
#[cfg(target_os = "linux")]
use linux as os;
#[cfg(all(unix, not(target_os = "linux")))]
use macos as os;
#[cfg(unix)]
use unix as family;
#[cfg(windows)]
use windows as family;

/// What this system cannot keep a solution from doing, to be said once.
pub fn missing_confinement() -> Option<crate::base::Text> {
    family::confinement().gap()
}
