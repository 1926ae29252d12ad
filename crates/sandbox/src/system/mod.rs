//! Everything that differs between Linux, macOS and Windows: starting a process tree under caps,
//! measuring it, confining it and ending it.
#![allow(unsafe_code)]

mod containment;
mod conventions;
#[cfg(windows)]
mod integrity;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(all(unix, not(target_os = "linux")))]
mod macos;
mod protection;
mod sandbox_exec;
mod stack;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::path::Path;
use std::process::Command;

pub use containment::{FileAccess, HardLimits, Usage};
pub use conventions::{
    TEMPORARY_VARIABLE, for_this_system, minimal_environment, real_path, split_command,
    temporary_folder,
};
pub use family::{ProcessTree, has_own_console, protection, set_open, short_path, writable};
#[cfg(target_os = "linux")]
use linux as os;
#[cfg(all(unix, not(target_os = "linux")))]
use macos as os;
pub use protection::{Guarantee, Protection};
pub use stack::copy_with_stack;
#[cfg(unix)]
use unix as family;
#[cfg(windows)]
use windows as family;

/// The command for `program`. macOS confines it to `files` here, and the others as it is spawned.
pub fn command(program: &Path, stack: Option<u64>, files: Option<FileAccess>) -> Command {
    let Some(files) = files.filter(|_| cfg!(target_os = "macos")) else {
        return stack::command(program, stack);
    };
    let mut command = stack::command(sandbox_exec::PROGRAM.as_ref(), stack);
    command.args(sandbox_exec::arguments(program, files));
    command
}
