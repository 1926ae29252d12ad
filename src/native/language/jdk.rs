//! The user's JDK, which builds Java and runs it and Kotlin.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use super::build_dir::{BuildDir, Program};
use super::toolchain::{ask, missing, on_path};
use crate::base::MB;
use crate::judge::Result;
use crate::native::limits::Runtime;
use crate::native::process::Invocation;
use crate::native::source::pattern;
use crate::native::system;

/// Without these a JVM writes to /tmp, and starts a collector thread for every core.
pub const QUIET_JVM: [&str; 3] = ["-XX:-UsePerfData", "-XX:+UseSerialGC", "-Djava.io.tmpdir=."];
/// A compiler, or a class that is loaded for one run, ends before the optimising JIT pays off. What
/// they load is the JDK's own or was made by it, and need not be verified.
pub const BRIEF_JVM: [&str; 5] = [
    "-XX:TieredStopAtLevel=1",
    "-XX:+IgnoreUnrecognizedVMOptions",
    "-XX:-PrintWarnings",
    "-XX:+UnlockDiagnosticVMOptions",
    "-XX:-BytecodeVerificationRemote",
];
/// Each run's garbage then takes the place of the last one's, and not pages that are new.
const SMALL_NURSERY: [&str; 2] = ["-Xms64m", "-Xmn16m"];

pub struct Jdk {
    pub home: PathBuf,
    pub version: u32,
    /// Its `release` file, which names the exact build.
    pub release: String,
}

impl Jdk {
    pub fn find() -> Result<&'static Jdk> {
        static FOUND: OnceLock<Result<Jdk>> = OnceLock::new();
        FOUND.get_or_init(Self::search).as_ref().map_err(Clone::clone)
    }

    fn search() -> Result<Jdk> {
        if let Some(javac) = on_path(&["javac"]) {
            if let Some(jdk) = system::real_path(&javac).ancestors().nth(2).and_then(Self::at) {
                return Ok(jdk);
            }
            // A shim, or the launcher that macOS and Oracle's installer put on the path.
            let settings =
                ask(&javac, &["-J-XshowSettings:properties", "-version"])?.unwrap_or_default();
            let home = settings.lines().find_map(|line| line.trim().strip_prefix("java.home = "));
            if let Some(jdk) =
                home.and_then(|home| Path::new(home).ancestors().take(2).find_map(Self::at))
            {
                return Ok(jdk);
            }
        }
        let install = [
            "sudo apt install default-jdk",
            "brew install --cask temurin",
            "winget install EclipseAdoptium.Temurin.17.JDK",
        ];
        let named = std::env::var_os("JAVA_HOME").and_then(|home| Self::at(home.as_ref()));
        named.ok_or_else(|| missing("Java", "JDK(javac)", install))
    }

    fn at(home: &Path) -> Option<Jdk> {
        let has = |path: &str| home.join(path).exists();
        if !has(&format!("bin/javac{}", std::env::consts::EXE_SUFFIX))
            || !(has("lib/modules") || has("lib/tools.jar"))
        {
            return None;
        }
        // Only Java 8 may lack the file, and it calls itself 1.8.
        let release = std::fs::read_to_string(home.join("release")).unwrap_or_default();
        let version = pattern(r#"JAVA_VERSION="(\d+)"#)
            .captures(&release)
            .and_then(|found| found[1].parse().ok());
        Some(Jdk { home: home.into(), version: version.unwrap_or(8).max(8), release })
    }

    fn tool(&self, name: &str) -> Invocation {
        let program = self.home.join("bin").join(format!("{name}{}", std::env::consts::EXE_SUFFIX));
        Invocation { program, readable: vec![self.home.clone()], ..Invocation::default() }
    }

    /// The compiler, still without its sources.
    pub fn javac(&self) -> Invocation {
        self.tool("javac")
            .with(QUIET_JVM.iter().chain(&BRIEF_JVM).map(|flag| format!("-J{flag}")))
            // Inline concatenation spares every run the 30 ms that the modern kind takes to link.
            .with(["-encoding", "UTF-8", "-nowarn", "-proc:none", "-XDstringConcat=inline"])
            .with(["-d", "."])
    }

    pub fn java(&self, dir: &BuildDir) -> Invocation {
        let limits = dir.limits(Runtime::Jvm);
        dir.reader(self.tool("java"))
            .with(QUIET_JVM)
            .with([format!("-Xmx{}m", limits.memory / MB), format!("-Xss{}m", limits.stack / MB)])
            .with(["-Dfile.encoding=UTF-8", "-XX:-OmitStackTraceInFastThrow"])
            .with(dir.problem.site.defines.iter().map(|name| format!("-D{name}=1")))
    }

    /// The program whose `main` is in `class`, among the classes at `built` in `dir`. The warm
    /// harness has been compiled there too.
    pub fn program(&self, dir: &BuildDir, built: &str, class: &str, tool: String) -> Program {
        let (java, solution) = (self.java(dir), [dir.path_from_run(built), class.into()]);
        let warm = java
            .clone()
            .with(BRIEF_JVM)
            .with(SMALL_NURSERY)
            .with(["-cp"])
            .with([dir.path_from_run("."), "gridjudge.WarmHarness".into()])
            .with(solution.clone());
        let fresh = java.with(["-cp"]).with(solution);
        Program { warm: Some(warm), ..Program::new(fresh, Runtime::Jvm, tool) }
    }
}
