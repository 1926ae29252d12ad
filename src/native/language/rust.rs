//! Rust, one file and no crates.

use std::path::PathBuf;

use super::build_dir::{Build, BuildDir, executable_name};
use super::c::with_warm_harness;
use super::definition::Language;
use super::toolchain::{ask, installed, missing, on_path};
use crate::judge::Result;
use crate::native::limits::Runtime;
use crate::native::source::{SourceCopy, Syntax};
use crate::native::system;

pub const RUST: Language = Language {
    extensions: &["rs"],
    runtime: Runtime::Native,
    syntax: Syntax::Braces,
    signature: r"\bfn\s+main\s*\(",
    needs: |_| Vec::new(),
    offers: None,
    mend: |copy| copy.redirect(r"\b(File::open|File::create|fs::read_to_string)\s*\(", |_, _| true),
    build,
    sanitize: None,
    instrument: None,
};

fn build(dir: &BuildDir, copy: &mut SourceCopy) -> Result<Build> {
    let missing = || missing("Rust", "rustc", ["https://rustup.rs"; 3]);
    let answer = ask(&on_path(&["rustc"]).ok_or_else(missing)?, &["--print", "sysroot"])?;
    let sysroot = PathBuf::from(
        answer.as_deref().and_then(|answer| answer.lines().next()).ok_or_else(missing)?,
    );
    let rustc =
        installed(sysroot.join("bin").join(format!("rustc{}", std::env::consts::EXE_SUFFIX)));
    dir.write("main.rs", copy.code())?;
    let command = rustc
        .clone()
        .with([
            "main.rs",
            "--edition=2021",
            "-O",
            "-Awarnings",
            "-Cstrip=debuginfo",
            "-o",
            &executable_name(),
        ])
        .with(system::rust_stack_flags(dir.limits(Runtime::Native).stack, &sysroot));
    // This is the real compiler and no launcher, so its own size and time tell its version.
    Ok(match dir.compile_once(&command, "", copy.code())? {
        Ok(()) => {
            Build::Built(with_warm_harness(dir, dir.executable(&rustc, "rustc -O".into())).into())
        }
        Err(said) => Build::Rejected(said),
    })
}
