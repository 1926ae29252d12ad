//! Rust, one file and no crates.

use std::path::{Path, PathBuf};

use judge::{CancelToken, Result};
use sandbox::Invocation;
use syntax::C_LIKE_BY_LINES;

use crate::build::{Build, BuildDir, Program, Toolchain, ask, installed, places, version_in};
use crate::c;
use crate::language::Language;
use crate::messages::{Complaints, Headline, Messages, Tracebacks};
use crate::native::{self, LINKER_ON_MACHINE, LINKER_ON_SOURCE, executable_name};
use crate::source::{FileCalls, SourceCopy};

pub static RUST: Language = Language {
    toolchain: &RUSTC,
    extensions: &["rs"],
    tags: &["rust2021"],
    runtime: &native::RUNTIME,
    launchers: None,
    messages: &MESSAGES,
    lexicon: &C_LIKE_BY_LINES,
    keywords: "as break const continue else enum false fn for if impl in let loop match mut pub \
        return self static struct true use while",
    signature: r"\bfn\s+main\s*\(",
    is_guessed: true,
    preamble: r"#|use\b",
    needs: None,
    offers: None,
    outside_files: Some(r"\binclude(_str|_bytes)?!|#\[path\b"),
    adapt: |copy| copy.redirect(&FILE_CALLS, |_, _| true),
    build,
    sanitize: None,
    instrument: None,
};

static MESSAGES: Messages = Messages {
    place: r"\b[mM]ain\.rs:(\d+)",
    complaints: Complaints {
        normalize: None,
        about_source: Some(LINKER_ON_SOURCE),
        about_machine: Some(LINKER_ON_MACHINE),
    },
    tracebacks: Tracebacks {
        headlines: &[
            Headline::Words(r"thread .* (has overflowed its stack)"),
            Headline::Words(r"panicked at .*\n(.*)"),
            Headline::Words(r"(?m)^(memory allocation of \d+ bytes failed)"),
        ],
        last_resort: None,
        innermost_last: None,
        own_call: None,
        stack_overflow: &["overflowed its stack"],
        out_of_memory: &["memory allocation of", "out of memory"],
        endless_loop: None,
        missing_module: None,
    },
};

const FILE_CALLS: FileCalls = FileCalls {
    opens: r"\b(File::open|File::create|fs::read_to_string)\s*\(",
    writing: &["::create"],
    standard_stream: None,
};

static RUSTC: Toolchain = Toolchain {
    language: "Rust",
    tool: "rustc",
    install: ["sudo apt install rustc", "brew install rust", "winget install Rustlang.Rustup"],
    places: &[],
    find: |dir| {
        let Some(rustc) = rustc(dir.token)? else { return Ok(None) };
        let said = ask(&rustc, &["--version"], dir.token)?.unwrap_or_default();
        Ok(Some((format!("rustc {}", version_in(&said)), rustc)))
    },
    smoke_test: r#"fn main() {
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

/// Flags that give a program this much stack on Windows, where rustc's linker depends on the
/// toolchain that it was installed as. Unix sets the stack at each run.
fn stack_flags(bytes: u64, rustc: &Path) -> Vec<String> {
    match (cfg!(windows), rustc.to_string_lossy().contains("windows-gnu")) {
        (false, _) => Vec::new(),
        (true, true) => vec![format!("-Clink-arg=-Wl,--stack,{bytes}")],
        (true, false) => vec![format!("-Clink-arg=/STACK:{bytes}")],
    }
}

/// Builds `main.rs` into the executable.
fn command(rustc: &Invocation, dir: &BuildDir) -> Invocation {
    rustc
        .clone()
        .with(["main.rs", "--edition=2021", "-O", "-Awarnings", "-Cstrip=debuginfo"])
        .with(["-o", &executable_name()])
        .with(stack_flags(dir.limits(&native::RUNTIME).stack, &rustc.program))
}

fn build(dir: &BuildDir, copy: &mut SourceCopy) -> Result<Build> {
    let rustc = installed(rustc(dir.token)?.ok_or_else(|| RUSTC.missing())?);
    let rustc = sandbox::try_tool(rustc, dir.token, |rustc| {
        dir.try_out(&command(rustc, dir), "", ("main.rs", RUSTC.smoke_test))
    })?;
    dir.write("main.rs", copy.code())?;
    // This is the real compiler and no launcher, so its own size and time tell its version.
    Ok(match dir.compile_once(&command(&rustc, dir), "", copy.code())? {
        Ok(()) => {
            let invocation = native::executable(dir, &rustc);
            Build::Built(Box::new(Program {
                warm: Vec::from_iter(c::harnessed(dir, &invocation)),
                ..Program::new(invocation, &native::RUNTIME, "rustc -O".into())
            }))
        }
        Err(said) => Build::Rejected(said),
    })
}
