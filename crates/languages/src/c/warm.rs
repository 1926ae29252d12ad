//! The warm harnesses of compiled programs: a library that is loaded before one on Linux, and on
//! Windows a program that loads one as a library.

use sandbox::Invocation;

use super::compiler::{Compiler, Mode};
use super::driver::C_DRIVER;
use crate::build::{BuildDir, SupportFile};
use crate::native;

const HARNESS: SupportFile = ("harness.c", include_str!("harness.c"));
const LIBRARY: &str = "harness.so";
const LOADER: SupportFile = ("loader.c", include_str!("loader.c"));
const LEAVE: SupportFile = ("gridjudge/leave.c", include_str!("leave.c"));

/// `executable` under the harness. `None` but on Linux, or if the harness does not build.
pub fn harnessed(dir: &BuildDir, executable: &Invocation) -> Option<Invocation> {
    if !cfg!(target_os = "linux") {
        return None;
    }
    let (own, (file, code)) = (dir.beside("warm"), HARNESS);
    let compiler = C_DRIVER.compiler(dir).ok()?.invocation.clone();
    own.write(file, code).ok()?;
    let command = compiler.with([file, "-shared", "-fPIC", "-o", LIBRARY]);
    own.compile_once(&command, "", code).ok()?.ok()?;
    // Otherwise every run would look up the library's functions again.
    let invocation = own.reader(executable.clone()).setting("LD_BIND_NOW", "1");
    Some(invocation.setting("LD_PRELOAD", own.path_from_run(LIBRARY)))
}

/// The harness for what `compiler` is to build in `dir` with [`AS_LIBRARY`]. `None` but with GCC
/// on Windows, or if the harness does not build.
pub fn loader(dir: &BuildDir, compiler: &Compiler) -> Option<Invocation> {
    if !cfg!(windows) || !compiler.is_gcc() {
        return None;
    }
    let (own, (file, code)) = (dir.beside("loader"), LOADER);
    own.write(file, code).and_then(|()| dir.write(LEAVE.0, LEAVE.1)).ok()?;
    let command = compiler.command(&own, [file], Mode::Optimised);
    own.compile_once(&command, &compiler.version, code).ok()?.ok()?;
    let loader = dir.reader(native::executable(&own, &compiler.invocation));
    Some(loader.with([dir.path_from_run(&native::executable_name())]))
}

/// What makes a build into something for the [`loader`].
pub const AS_LIBRARY: [&str; 3] = [LEAVE.0, "-shared", "-Wl,--wrap=exit"];
