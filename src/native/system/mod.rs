//! Everything that differs between Linux, macOS and Windows: starting a process tree under caps,
//! measuring it, confining it and ending it.
#![allow(unsafe_code)]

mod containment;
mod conventions;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(all(unix, not(target_os = "linux")))]
mod macos;
mod stack;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

pub use containment::{FileAccess, Guarantee, HardLimits, Usage};
pub use conventions::{
    TEMPORARY_VARIABLE, for_this_system, minimal_environment, real_path, rust_stack_flags,
    split_command, temporary_folder,
};
pub use family::{ProcessTree, has_own_console, short_path, writable};
#[cfg(target_os = "linux")]
use linux as os;
#[cfg(all(unix, not(target_os = "linux")))]
use macos as os;
pub use stack::{command, copy_with_stack};
#[cfg(unix)]
use unix as family;
#[cfg(windows)]
use windows as family;

/// What this system cannot keep a solution from doing, to be said once.
pub fn missing_confinement() -> Option<crate::base::Text> {
    family::confinement().gap()
}

/// Each thing that containment may promise, and whether it holds here.
pub fn guarantees() -> Vec<Guarantee> {
    family::confinement().guarantees()
}
