//! The user's JDK, which builds Java and runs it and Kotlin.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use judge::{CancelToken, Lazy, Result};
use kit::MB;
use sandbox::Invocation;

use super::{RUNTIME, Tools};
use crate::build::{BuildDir, Program, Toolchain, ask, places, tried_with};
use crate::source::pattern;

pub static JDK: Toolchain = Toolchain {
    language: "Java",
    tool: "JDK(javac)",
    install: [
        "sudo apt install default-jdk",
        "brew install --cask temurin",
        "winget install EclipseAdoptium.Temurin.17.JDK",
    ],
    places: HOMES,
    find: |dir| {
        Ok(Jdk::installed(dir.token)?.map(|jdk| (format!("JDK {}", jdk.version), jdk.home.clone())))
    },
    smoke_test: "class Main { public static void main(String[] a) { \
        System.out.println(2 * new java.util.Scanner(System.in).nextInt()); } }",
};

/// Eclipse calls its own a JRE, but it has a compiler.
const HOMES: &[&str] = &[
    "~/.jdks/*",
    "~/.p2/pool/plugins/org.eclipse.justj.*/jre",
    "~/eclipse/plugins/org.eclipse.justj.*/jre",
    "~/*/eclipse*/plugins/org.eclipse.justj.*/jre",
    "~/Downloads/eclipse*/eclipse/plugins/org.eclipse.justj.*/jre",
    "~/.sdkman/candidates/java/*",
    "%ProgramFiles%/Java/*",
    "%ProgramFiles%/Eclipse Adoptium/*",
    "%ProgramFiles%/Microsoft/jdk*",
    "%ProgramFiles%/Zulu/*",
    "%ProgramFiles%/Amazon Corretto/*",
    "%ProgramFiles%/BellSoft/*",
    "%ProgramFiles%/JetBrains/*/jbr",
    "%ProgramFiles(x86)%/Java/*",
    "%LOCALAPPDATA%/Programs/Eclipse Adoptium/*",
    "%LOCALAPPDATA%/Programs/*/jbr",
    "%SystemDrive%/eclipse/plugins/org.eclipse.justj.*/jre",
    #[cfg(target_os = "macos")]
    "~/Library/Java/JavaVirtualMachines/*/Contents/Home",
    #[cfg(target_os = "macos")]
    "/Applications/Eclipse.app/Contents/Eclipse/plugins/org.eclipse.justj.*/jre",
];

/// The standard streams follow the first up to Java 17, the next two in 18, and the last two since.
pub const UTF_8: [&str; 5] = [
    "-Dfile.encoding=UTF-8",
    "-Dsun.stdout.encoding=UTF-8",
    "-Dsun.stderr.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
];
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
/// Inline concatenation spares every run the 30 ms that the modern kind takes to link.
pub const JAVAC_OPTIONS: [&str; 3] = ["-nowarn", "-proc:none", "-XDstringConcat=inline"];

pub struct Jdk {
    pub home: PathBuf,
    pub version: u32,
    /// Its `release` file, which names the exact build.
    pub release: String,
    /// See [`Invocation::is_exempt`].
    is_exempt: bool,
}

impl Jdk {
    pub fn find(token: &CancelToken) -> Result<&'static Jdk> {
        Self::installed(token)?.ok_or_else(|| JDK.missing())
    }

    fn installed(token: &CancelToken) -> Result<Option<&'static Jdk>> {
        static FOUND: LazyLock<Lazy<Option<Jdk>>> = LazyLock::new(Lazy::default);
        Ok(FOUND.get(|| Self::search(token)?.map(|jdk| jdk.tried(token)).transpose())?.as_ref())
    }

    /// Its compiler runs on the same JVM, so one trial does for both.
    fn tried(self, token: &CancelToken) -> Result<Jdk> {
        let java = tried_with(self.tool("java"), &[&QUIET_JVM[..], &["-version"]].concat(), token)?;
        Ok(Jdk { is_exempt: java.is_exempt, ..self })
    }

    /// That on the `PATH`, or in `JAVA_HOME`, or else the newest that an IDE or an installer has left.
    fn search(token: &CancelToken) -> Result<Option<Jdk>> {
        for javac in places::on_path(&["javac"]) {
            if let Some(jdk) = Self::behind(&javac, token)? {
                return Ok(Some(jdk));
            }
        }
        let named = std::env::var_os("JAVA_HOME").and_then(|home| Self::at(home.as_ref()));
        let others = places::at(HOMES).filter_map(|home| Self::at(&home));
        Ok(named.or_else(|| others.min_by_key(|jdk| Reverse(jdk.version))))
    }

    fn behind(javac: &Path, token: &CancelToken) -> Result<Option<Jdk>> {
        if let Some(jdk) = sandbox::real_path(javac).ancestors().nth(2).and_then(Self::at) {
            return Ok(Some(jdk));
        }
        // A shim, or the launcher that macOS and Oracle's installer put on the path.
        let question = ["-J-XshowSettings:properties", "-version"];
        let settings = ask(javac, &question, token)?.unwrap_or_default();
        let home = settings.lines().find_map(|line| line.trim().strip_prefix("java.home = "));
        Ok(home.and_then(|home| Path::new(home).ancestors().take(2).find_map(Self::at)))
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
        Some(Jdk {
            home: home.into(),
            version: version.unwrap_or(8).max(8),
            release,
            is_exempt: false,
        })
    }

    /// Whether it can compile as that older Java, which a runtime that an IDE bundles may not.
    pub fn can_target(&self, release: u32) -> bool {
        self.version > release && self.home.join("lib/ct.sym").exists()
    }

    pub fn tool(&self, name: &str) -> Invocation {
        let program = sandbox::short_path(&self.home)
            .join("bin")
            .join(format!("{name}{}", std::env::consts::EXE_SUFFIX));
        let (readable, is_exempt) = (vec![self.home.clone()], self.is_exempt);
        Invocation { program, readable, is_exempt, ..Invocation::default() }
    }

    /// The compiler, still without its sources.
    pub fn javac(&self) -> Invocation {
        self.tool("javac")
            .with(
                [&QUIET_JVM[..], &BRIEF_JVM, &UTF_8]
                    .concat()
                    .iter()
                    .map(|flag| format!("-J{flag}")),
            )
            .with(["-J-Duser.language=en"])
            .with(JAVAC_OPTIONS)
            .with(["-encoding", "UTF-8", "-d", "."])
    }

    pub fn java(&self, dir: &BuildDir) -> Invocation {
        let limits = dir.limits(&RUNTIME);
        dir.reader(self.tool("java"))
            .with(QUIET_JVM)
            .with([format!("-Xmx{}m", limits.memory / MB), format!("-Xss{}m", limits.stack / MB)])
            .with(UTF_8)
            .with(["-XX:-OmitStackTraceInFastThrow"])
            .with(dir.problem.site.defines.iter().map(|name| format!("-D{name}=1")))
    }

    /// The program whose `main` is in `class`, among the classes in `dir`. Its first harness keeps
    /// them loaded, and its second loads them for each run.
    pub fn program(&self, dir: &BuildDir, class: &str, tools: Option<Tools>) -> Program {
        let under = |tools: Tools| {
            ["ResettingHarness", "WarmHarness"].map(|it| tools.harness(it, dir, ".", class))
        };
        let fresh = self.java(dir).with(["-cp".into(), dir.path_from_run("."), class.into()]);
        Program {
            warm: tools.into_iter().flat_map(under).collect(),
            ..Program::new(fresh, &RUNTIME, format!("JDK {}", self.version))
        }
    }
}
