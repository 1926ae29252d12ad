//! Everything that differs between Linux, macOS and Windows: starting a process tree under caps,
//! measuring it, confining it and ending it.
#![allow(unsafe_code)]

#[cfg(target_os = "linux")]
mod linux;
#[cfg(all(unix, not(target_os = "linux")))]
mod macos;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(target_os = "linux")]
use linux as flavour;
#[cfg(all(unix, not(target_os = "linux")))]
use macos as flavour;
#[cfg(unix)]
use unix as native;
#[cfg(windows)]
use windows as native;

pub use native::{Tree, confinement};

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// What the system itself enforces on a process tree.
pub struct Fence<'a> {
    /// A backstop, for when the judge is not there to end the tree.
    pub cpu: Duration,
    /// A backstop as well: the judge ends the tree as soon as it sees it pass its memory limit.
    #[cfg_attr(unix, expect(dead_code, reason = "runtimes reserve far more than they use"))]
    pub memory: u64,
    #[cfg_attr(windows, expect(dead_code, reason = "a job object has no such limit"))]
    pub file_size: u64,
    #[cfg_attr(windows, expect(dead_code, reason = "the linker sets it"))]
    pub stack: Option<u64>,
    /// The only files the tree may touch, or `None` for the user's own tools.
    #[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only Landlock confines"))]
    pub reach: Option<Reach<'a>>,
}

/// What a confined tree may touch besides the system's own programs and libraries.
#[derive(Clone, Copy)]
#[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only Landlock confines"))]
pub struct Reach<'a> {
    pub read: &'a [PathBuf],
    pub write: &'a Path,
}

/// How much of its reach this system can hold a tree to.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only Landlock confines"))]
pub enum Confinement {
    FilesAndNetwork,
    Files,
    Absent,
}

/// What a tree has used so far.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    pub cpu: Duration,
    /// Peak resident bytes; 0 when the run was too brief to measure.
    pub memory: u64,
    pub processes: usize,
    /// Whether one of them is known to be running or in line for a core.
    pub is_runnable: bool,
}

/// How a process ended by itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Exit {
    Code(i32),
    Crash(Crash),
}

/// A fatal signal, or on Windows an unhandled exception.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Crash {
    BadAccess,
    Arithmetic,
    Abort,
    IllegalInstruction,
    StackOverflow,
    FileTooLarge,
    Other(i32),
}

/// Commands that may start Python 3, best first. The Windows launcher comes before `python`,
/// which is often only a stub that opens the Store.
pub const PYTHONS: &[&[&str]] = if cfg!(windows) {
    &[&["pypy3"], &["pypy"], &["py", "-3"], &["python"], &["python3"]]
} else {
    &[&["pypy3"], &["python3"], &["python"]]
};

/// Flags that give a program built by GCC or Clang this much stack. Unix sets it at each run.
pub fn stack_flags(bytes: u64) -> Vec<String> {
    if cfg!(windows) {
        // Static, because MinGW's DLLs are seldom on the path.
        vec![format!("-Wl,--stack,{bytes}"), "-static".into()]
    } else {
        Vec::new()
    }
}

/// The same for rustc, whose linker depends on the toolchain it was installed as.
pub fn rust_stack_flags(bytes: u64, sysroot: &Path) -> Vec<String> {
    match (cfg!(windows), sysroot.to_string_lossy().contains("windows-gnu")) {
        (false, _) => Vec::new(),
        (true, true) => vec![format!("-Clink-arg=-Wl,--stack,{bytes}")],
        (true, false) => vec![format!("-Clink-arg=/STACK:{bytes}")],
    }
}

/// Picks the advice for this system.
pub fn for_this_system<T>(linux: T, macos: T, windows: T) -> T {
    match std::env::consts::OS {
        "windows" => windows,
        "macos" => macos,
        _ => linux,
    }
}

/// The few variables without which compilers and runtimes do not work; home and the temporary
/// folder both point at `folder`.
pub fn minimal_environment(folder: &Path) -> Vec<(OsString, OsString)> {
    let inherited: &[&str] = for_this_system(
        &["PATH"],
        &["PATH", "SDKROOT", "DEVELOPER_DIR"],
        // rustc finds Microsoft's linker through the last four.
        &[
            "PATH",
            "PATHEXT",
            "SystemRoot",
            "SystemDrive",
            "ComSpec",
            "ProgramData",
            "ProgramFiles",
            "ProgramFiles(x86)",
            "LIB",
        ],
    );
    let mut variables: Vec<(OsString, OsString)> =
        inherited.iter().filter_map(|name| Some((name.into(), std::env::var_os(name)?))).collect();
    for name in ["HOME", "USERPROFILE", "TMPDIR"] {
        variables.push((name.into(), folder.into()));
    }
    // MinGW cannot open a temporary file under a Hangul user name, but a relative path has none.
    for name in ["TMP", "TEMP"] {
        variables.push((name.into(), ".".into()));
    }
    let locale = for_this_system("C.UTF-8", "en_US.UTF-8", "C.UTF-8");
    variables.push(("LC_ALL".into(), locale.into()));
    variables
}

/// The file behind any symbolic links. Windows paths stay as they are, since many tools reject
/// the `\\?\` form that resolving them gives.
pub fn real_path(path: &Path) -> PathBuf {
    let resolved = if cfg!(windows) { std::path::absolute(path) } else { path.canonicalize() };
    resolved.unwrap_or_else(|_| path.to_owned())
}

/// Splits a command into words as this system's shell would, or `None` if a quote is left open.
pub fn split_command(command: &str) -> Option<Vec<String>> {
    if cfg!(windows) {
        // There a backslash separates folders and escapes nothing.
        shlex::split(&command.replace('\\', r"\\"))
    } else {
        shlex::split(command)
    }
}
