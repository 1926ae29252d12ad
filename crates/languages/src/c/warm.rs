//! The warm harness of any compiled program, which is a library in C that is loaded before it.

use sandbox::Invocation;

use super::driver::C_DRIVER;
use crate::build::{BuildDir, SupportFile};

const HARNESS: SupportFile = ("harness.c", include_str!("harness.c"));
const LIBRARY: &str = "harness.so";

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
