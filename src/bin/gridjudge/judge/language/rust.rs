//! Rust, one file and no crates.

use std::path::PathBuf;

use super::toolchain::{ask, installed, missing, on_path};
use super::workshop::executable_name;
use super::{Build, Language, Workshop};
use crate::judge::error::Result;
use crate::judge::limits::Runtime;
use crate::judge::source::{Draft, Syntax};
use crate::judge::system;

pub const RUST: Language = Language {
    extensions: &["rs"],
    runtime: Runtime::Native,
    syntax: Syntax::Braces,
    mend: |draft| {
        draft.redirect(r"\b(File::open|File::create|fs::read_to_string)\s*\(", |_, _| true)
    },
    build,
    sanitize: None,
};

fn build(workshop: &Workshop, draft: &mut Draft) -> Result<Build> {
    let missing = || missing("Rust", "rustc", ["https://rustup.rs"; 3]);
    let answer = ask(&on_path(&["rustc"]).ok_or_else(missing)?, &["--print", "sysroot"])?;
    let sysroot = PathBuf::from(
        answer.as_deref().and_then(|answer| answer.lines().next()).ok_or_else(missing)?,
    );
    let rustc =
        installed(sysroot.join("bin").join(format!("rustc{}", std::env::consts::EXE_SUFFIX)));
    workshop.write("main.rs", draft.code())?;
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
        .with(system::rust_stack_flags(workshop.limits(Runtime::Native).stack, &sysroot));
    // This is the real compiler and no launcher, so its own size and time tell its version.
    Ok(match workshop.compile_once(&command, "", draft.code())? {
        Ok(()) => Build::Built(workshop.executable(&rustc, "rustc -O".into())),
        Err(said) => Build::Rejected(said),
    })
}
