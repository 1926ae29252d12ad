//! Rust, one file and no crates.

use std::path::PathBuf;

use judge::{CancelToken, Result};
use sandbox::process::Invocation;
use sandbox::{confinement, system};

use super::build_dir::{Build, BuildDir, executable_name};
use super::c::with_warm_harness;
use super::definition::Language;
use super::places;
use super::toolchain::{Toolchain, ask, installed, version_in};
use crate::limits::Runtime;
use crate::source::{SourceCopy, Syntax};

pub const RUST: Language = Language {
    toolchain: &RUSTC,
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

const RUSTC: Toolchain = Toolchain {
    language: "Rust",
    tool: "rustc",
    install: ["sudo apt install rustc", "brew install rust", "winget install Rustlang.Rustup"],
    find: |dir| {
        let Some(rustc) = rustc(dir.token)? else { return Ok(None) };
        let said = ask(&rustc, &["--version"], dir.token)?.unwrap_or_default();
        Ok(Some((format!("rustc {}", version_in(&said)), rustc)))
    },
    doubler: r#"fn main() {
        let mut line = String::new();
        std::io::stdin().read_line(&mut line).unwrap();
        println!("{}", 2 * line.trim().parse::<i32>().unwrap());
    }"#,
};

/// The real compiler, behind rustup's launcher.
fn rustc(token: &CancelToken) -> Result<Option<PathBuf>> {
    let Some(launcher) = places::on_path(&["rustc"]).next() else { return Ok(None) };
    let answer = ask(&launcher, &["--print", "sysroot"], token)?.unwrap_or_default();
    let name = format!("rustc{}", std::env::consts::EXE_SUFFIX);
    Ok(answer.lines().next().map(|sysroot| [sysroot, "bin", &name].iter().collect()))
}

/// Builds `main.rs` into the executable.
fn command(rustc: &Invocation, dir: &BuildDir) -> Invocation {
    rustc
        .clone()
        .with(["main.rs", "--edition=2021", "-O", "-Awarnings", "-Cstrip=debuginfo"])
        .with(["-o", &executable_name()])
        .with(system::rust_stack_flags(dir.limits(Runtime::Native).stack, &rustc.program))
}

fn build(dir: &BuildDir, copy: &mut SourceCopy) -> Result<Build> {
    let rustc = installed(rustc(dir.token)?.ok_or_else(|| RUSTC.missing())?);
    let rustc = confinement::tried(rustc, dir.token, |rustc| {
        dir.try_out(&command(rustc, dir), "", ("main.rs", RUSTC.doubler))
    })?;
    dir.write("main.rs", copy.code())?;
    // This is the real compiler and no launcher, so its own size and time tell its version.
    Ok(match dir.compile_once(&command(&rustc, dir), "", copy.code())? {
        Ok(()) => {
            Build::Built(with_warm_harness(dir, dir.executable(&rustc, "rustc -O".into())).into())
        }
        Err(said) => Build::Rejected(said),
    })
}
