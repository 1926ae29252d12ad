//! How each system names its tools, its variables and its paths.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// The variable that moves the temporary folder. Windows reads it before `TEMP`.
pub const TEMPORARY_VARIABLE: &str = if cfg!(windows) { "TMP" } else { "TMPDIR" };

/// The folder for scratch folders. Many compilers on Windows cannot work under a path that is not
/// ASCII, such as the temporary folder of a user with a Hangul name. Any user may write in
/// `ProgramData`.
pub fn temporary_folder() -> PathBuf {
    let usual = real_path(&std::env::temp_dir());
    let is_unfit = cfg!(windows) && !usual.as_os_str().is_ascii();
    let shared = std::env::var_os("ProgramData").filter(|folder| is_unfit && folder.is_ascii());
    shared.map_or(usual, PathBuf::from)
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
        // Compilers find Microsoft's linker, headers and libraries through the last five.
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
            "INCLUDE",
        ],
    );
    let mut variables: Vec<(OsString, OsString)> =
        inherited.iter().filter_map(|name| Some((name.into(), std::env::var_os(name)?))).collect();
    for name in ["HOME", "USERPROFILE", "TMPDIR", "TMP", "TEMP"] {
        variables.push((name.into(), folder.into()));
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
