//! Kotlin.

use std::path::{Path, PathBuf};

use judge::{Result, WarningId};
use kit::text;
use sandbox::Invocation;
use syntax::C_LIKE_BY_LINES;

use crate::build::{Build, BuildDir, Program, Toolchain, installed, places, version_in};
use crate::jvm::{self, BRIEF_JVM, Jdk, QUIET_JVM, UTF_8, alone_or_with_siblings};
use crate::language::{Language, Launchers};
use crate::messages::{Complaints, Messages};
use crate::source::SourceCopy;

pub static KOTLIN: Language = Language {
    toolchain: &KOTLINC,
    extensions: &["kt"],
    tags: &["kotlin"],
    runtime: &jvm::RUNTIME,
    launchers: Some(Launchers::Named { names: &["kotlin"], version_option: "-version" }),
    messages: &MESSAGES,
    lexicon: &C_LIKE_BY_LINES,
    keywords: "as break class const continue data do else false for fun if import in is lateinit \
        null object package private return this true val var when while",
    signature: r"\bfun\s+main\s*\(",
    is_guessed: true,
    preamble: r"(?:import|package)\b",
    needs: None,
    offers: Some(jvm::OFFERS),
    outside_files: None,
    adapt,
    build,
    sanitize: None,
    instrument: None,
};

static KOTLINC: Toolchain = Toolchain {
    language: "Kotlin",
    tool: "kotlinc",
    // IntelliJ brings a `kotlinc` along.
    install: [
        "sudo apt install kotlin",
        "brew install kotlin",
        "winget install JetBrains.IntelliJIDEA.Community",
    ],
    places: &[
        "%ProgramFiles%/JetBrains/*/plugins/Kotlin/kotlinc/bin/kotlinc.bat",
        "%LOCALAPPDATA%/Programs/*/plugins/Kotlin/kotlinc/bin/kotlinc.bat",
    ],
    find: |_| {
        let named = |path: PathBuf| (format!("kotlinc {}", version_in(&kotlin_build(&path))), path);
        Ok(kotlinc().map(named))
    },
    smoke_test: "fun main() { println(2 * readLine()!!.trim().toInt()) }",
};

static MESSAGES: Messages = Messages {
    place: r"\b[mM]ain\.kt:(\d+)",
    complaints: Complaints { normalize: None, about_source: None, about_machine: None },
    tracebacks: jvm::TRACEBACKS,
};

fn adapt(copy: &mut SourceCopy) {
    if let Some(line) = copy.replace(r"(?m)^[ \t]*(package\s.*)", "") {
        let message = text!(
            "line {line} names a package, so the real judge will not find main. Remove it before you submit.",
            "{line}번째 줄의 패키지 때문에 실제 채점기가 main을 찾지 못합니다. 제출 전에 지우세요."
        );
        copy.warn(WarningId::PackageLine, message);
    }
    copy.redirect(&jvm::FILE_CALLS, |_, _| true);
    // Debian and Ubuntu ship Kotlin 1.3, and nearly every solution since 1.6 reads with this.
    if copy.has(r"\breadln\s*\(") && !copy.has(r"\bfun\s+readln\b") {
        let end = copy.code().len();
        copy.edit([(end..end, "\nprivate fun readln(): String = readLine()!!\n".into())]);
    }
}

fn kotlinc() -> Option<PathBuf> {
    places::on_path(&["kotlinc"]).chain(places::at(KOTLINC.places)).next()
}

/// Asking kotlinc takes as long as compiling, but it keeps its version beside its `bin`.
fn kotlin_build(kotlinc: &Path) -> String {
    let build = sandbox::real_path(kotlinc).with_file_name("..").join("build.txt");
    std::fs::read_to_string(build).unwrap_or_default()
}

fn build(dir: &BuildDir, copy: &mut SourceCopy) -> Result<Build> {
    let mut kotlinc = installed(kotlinc().ok_or_else(|| KOTLINC.missing())?);
    let jdk = Jdk::find(dir.token)?;
    kotlinc.readable.push(jdk.home.clone());
    let kotlinc = kotlinc.setting("JAVA_HOME", &jdk.home).setting(
        "JAVA_OPTS",
        [&QUIET_JVM[..], &BRIEF_JVM, &UTF_8, &["-Xmx1g", "-Duser.home=."]].concat().join(" "),
    );
    let version = kotlin_build(&kotlinc.program) + &jdk.release;
    let on_main = |kotlinc: Invocation| kotlinc.with(["-nowarn", "-d", "solution.jar", "Main.kt"]);
    let kotlinc = sandbox::try_tool(kotlinc, dir.token, |kotlinc| {
        dir.try_out(&on_main(kotlinc.clone()), &version, ("Main.kt", KOTLINC.smoke_test))
    })?;
    let kotlinc = on_main(kotlinc.with(["-include-runtime"]));
    let compile = |copy: &mut SourceCopy| {
        dir.write_source("Main.kt", copy)?;
        let command = kotlinc.clone().with(copy.siblings.iter().map(|sibling| &sibling.name));
        dir.compile_once(&command, &version, &copy.with_siblings())
    };
    if let Err(said) = alone_or_with_siblings(copy, compile)? {
        return Ok(Build::Rejected(said));
    }
    let tool = format!("kotlinc, JDK {}", jdk.version);
    // If this fails, the judge only does without it.
    let tools = jvm::Tools::build(jdk, dir, dir.scratch()).ok().flatten();
    let warm =
        Vec::from_iter(tools.map(|it| it.harness("WarmHarness", dir, "solution.jar", "MainKt")));
    // The jar names its main class, which need not be the usual one.
    let fresh = jdk.java(dir).with(["-jar".into(), dir.path_from_run("solution.jar")]);
    Ok(Build::Built(Program { warm, ..Program::new(fresh, &jvm::RUNTIME, tool) }.into()))
}
