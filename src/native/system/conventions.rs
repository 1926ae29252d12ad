//! How each system names its tools, its variables and its paths.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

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
