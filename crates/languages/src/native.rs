//! What the languages that compile to an executable have in common.

use judge::StartUp;
use sandbox::Invocation;

use crate::build::BuildDir;
use crate::runtime::{Runtime, Stack};

pub static RUNTIME: Runtime = Runtime {
    allowance: None,
    stack: Stack::Native,
    process_stack: Some,
    overhead: 0,
    start_up: StartUp::Instant,
    is_unchecked: true,
    slow_tool: None,
    // So `abort` ends under MinGW. So does `return 3`.
    abort_code: if cfg!(windows) { Some(3) } else { None },
};

/// What linkers say when the source is to blame, and when the machine is.
pub const LINKER_ON_SOURCE: &str =
    r"undefined (reference|symbol)|Undefined symbols|relocation|LNK(?:1561|2005|2019|1248)|`main`";
pub const LINKER_ON_MACHINE: &str = "LNK1104|linking with";

pub fn executable_name() -> String {
    format!("solution{}", std::env::consts::EXE_SUFFIX)
}

/// The executable that `compiler` has left in `dir`.
pub fn executable(dir: &BuildDir, compiler: &Invocation) -> Invocation {
    let program = dir.folder.join(executable_name());
    let fixed_stack = cfg!(windows).then(|| dir.limits(&RUNTIME).stack);
    let readable = compiler.readable.clone();
    dir.reader(Invocation { program, readable, fixed_stack, ..Invocation::default() })
}
