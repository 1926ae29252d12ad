//! Links the release binary statically on Linux, where that works.
//!
//! On an exam-sized input, loading the C library and relocating the binary take longer than
//! solving. `-C target-feature=+crt-static` would avoid both, but Cargo also hands it to
//! procedural macros, which it breaks. So the linker is given stand-ins for the shared libraries,
//! which lead to the static ones. If a trial program does not link and run that way, as on a
//! system without `libc.a`, the binary is linked as usual.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let var = |name| env::var(name).unwrap_or_default();
    // Whoever chooses flags, a linker or another target has their own idea of how to link.
    let is_wanted = var("PROFILE") == "release"
        && env::var_os("CARGO_FEATURE_CLI").is_some()
        && var("TARGET").ends_with("-linux-gnu")
        && var("TARGET") == var("HOST")
        && var("CARGO_ENCODED_RUSTFLAGS").is_empty()
        && var("RUSTC_LINKER").is_empty();
    if is_wanted && let Some(args) = static_link_args(&PathBuf::from(var("OUT_DIR")), &var("RUSTC"))
    {
        args.iter().for_each(|arg| println!("cargo::rustc-link-arg-bins={arg}"));
    }
}

fn static_link_args(folder: &Path, rustc: &str) -> Option<[String; 3]> {
    for (library, archives) in
        [("c", "libc.a libgcc.a libgcc_eh.a"), ("m", "libm.a"), ("gcc_s", "libgcc_eh.a")]
    {
        fs::write(folder.join(format!("lib{library}.so")), format!("GROUP({archives})\n")).ok()?;
    }
    let args = [format!("-L{}", folder.to_str()?), "-no-pie".into(), "-static".into()];

    let (source, trial) = (folder.join("trial.rs"), folder.join("trial"));
    let unwinds = "fn main() { std::thread::spawn(|| panic!()).join().unwrap_err(); }";
    fs::write(&source, unwinds).ok()?;
    let succeeds = |command: &mut Command| command.output().is_ok_and(|done| done.status.success());
    let flags = args.iter().map(|arg| format!("-Clink-arg={arg}"));
    let links = succeeds(Command::new(rustc).arg(source).arg("-o").arg(&trial).args(flags));
    (links && succeeds(&mut Command::new(trial))).then_some(args)
}
