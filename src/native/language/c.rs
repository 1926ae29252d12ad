//! Building C and C++.

use super::build_dir::{Build, BuildDir, Program, executable_name};
use super::c_source::{implied_headers, mend, needs};
use super::definition::{Instrument, Language, ProgramOrLines};
use super::toolchain::{ask, installed, missing, on_path};
use crate::base::text;
use crate::judge::{Result, Warning};
use crate::native::limits::Runtime;
use crate::native::process::Invocation;
use crate::native::source::{SourceCopy, Syntax, pattern};
use crate::native::{probe, system, warm};
use crate::syntax;

pub const C: Language = Language {
    extensions: &["c"],
    runtime: Runtime::Native,
    syntax: Syntax::Braces,
    signature: r"(?s)#\s*include.*\bmain\s*\(",
    needs,
    offers: None,
    mend,
    build: |dir, copy| build(&C_DIALECT, dir, copy),
    sanitize: Some(|dir, copy| sanitize(&C_DIALECT, dir, copy)),
    instrument: Some(Instrument { dialect: syntax::Dialect::C, build: build_instrumented }),
};

pub const CPP: Language = Language {
    extensions: &["cpp", "cc", "cxx", "c++"],
    build: |dir, copy| build(&CPP_DIALECT, dir, copy),
    sanitize: Some(|dir, copy| sanitize(&CPP_DIALECT, dir, copy)),
    ..C
};

struct Dialect {
    name: &'static str,
    file: &'static str,
    compilers: &'static [&'static str],
    flags: &'static [&'static str],
    /// The real judge's standard, then others that the author's own compiler may default to.
    standards: fn(&SourceCopy) -> Vec<&'static str>,
    /// Its name for a header of C++, if it has that one.
    header: fn(&str) -> Option<String>,
}

/// C++23, for which C++20 stands in with a compiler older than GCC 11.
const NEWEST: &str = "gnu++2b";

const C_DIALECT: Dialect = Dialect {
    name: "C",
    file: "main.c",
    compilers: &["gcc", "clang", "cc"],
    // GCC 14 made errors of what the judges' compilers only warn about.
    flags: &[
        "-Wno-error=implicit-function-declaration",
        "-Wno-error=implicit-int",
        "-Wno-error=incompatible-pointer-types",
    ],
    standards: |_| vec!["gnu11"],
    header: |name| Some(format!("{}.h", name.strip_prefix('c')?)),
};

const CPP_DIALECT: Dialect = Dialect {
    name: "C++",
    file: "main.cpp",
    // Homebrew's GCC comes first: on macOS `g++` is Clang, which has no <bits/stdc++.h>.
    compilers: if cfg!(target_os = "macos") {
        &["g++-16", "g++-15", "g++-14", "g++-13", "g++"]
    } else {
        &["g++", "clang++", "c++"]
    },
    flags: &[],
    standards: |copy| {
        let own = match copy.tag {
            Some("cpp14") => "gnu++14",
            Some("cpp17") => "gnu++17",
            Some("cpp20") => "gnu++2a",
            Some(_) => NEWEST,
            None => copy.site.cpp_standard,
        };
        let others = [NEWEST, "gnu++14"].into_iter().filter(|&other| other != own);
        [own].into_iter().chain(others).collect()
    },
    header: |name| Some(name.into()),
};

fn compiler(dialect: &Dialect) -> Result<Invocation> {
    let install = [
        "sudo apt install g++",
        "xcode-select --install",
        "winget install BrechtSanders.WinLibs.POSIX.UCRT",
    ];
    let program = on_path(dialect.compilers).ok_or_else(|| {
        missing(dialect.name, if dialect.name == "C" { "gcc" } else { "g++" }, install)
    })?;
    // ccache may stand in for the compiler, and its cache is out of reach.
    Ok(installed(program).setting("CCACHE_DISABLE", "1"))
}

/// What every build of `copy` has in common.
fn command(
    compiler: &Invocation,
    dialect: &Dialect,
    dir: &BuildDir,
    copy: &SourceCopy,
) -> Invocation {
    let siblings = copy.siblings.iter().map(|sibling| &sibling.name);
    compiler
        .clone()
        .with([dialect.file])
        .with(siblings.filter(|name| name.ends_with(".c") || name.ends_with(".cpp")))
        .with(["-o", &executable_name(), "-pipe"])
        // A problem's own programs may write `<testlib.h>`.
        .with(copy.tag.map(|_| "-I."))
        .with(copy.site.defines.iter().map(|name| format!("-D{name}")))
        .with(system::stack_flags(dir.limits(Runtime::Native).stack))
}

/// What it took to build a source, beyond the real judge's own command.
struct Leniency {
    standard: &'static str,
    headers: Vec<String>,
}

/// Builds with `flags` under the first standard that takes the source.
fn compile(
    dialect: &Dialect,
    dir: &BuildDir,
    copy: &SourceCopy,
    flags: &[&str],
) -> Result<std::result::Result<(Program, Leniency), String>> {
    let compiler = compiler(dialect)?;
    let version = ask(&compiler.program, &["--version"])?.unwrap_or_default();
    dir.write_source(dialect.file, copy)?;
    let command =
        command(&compiler, dialect, dir, copy).with(["-lm"]).with(dialect.flags).with(flags);
    let attempt = |Leniency { standard, headers }: &Leniency| {
        let command = command
            .clone()
            .with([format!("-std={standard}")])
            .with(headers.iter().flat_map(|header| ["-include", header]));
        dir.compile_once(&command, &version, &copy.with_siblings())
    };

    let (mut complaint, mut headers) = (None, Vec::new());
    for (index, standard) in (dialect.standards)(copy).into_iter().enumerate() {
        let probe = ["-std=gnu++2b", "-fsyntax-only", "-x", "c++", "-"];
        let is_unknown = standard == NEWEST && ask(&compiler.program, &probe)?.is_none();
        let standard = if is_unknown { "gnu++2a" } else { standard };
        let mut compiled = attempt(&Leniency { standard, headers: headers.clone() })?;
        if let (0, Err(said)) = (index, &compiled) {
            headers = implied_headers(said).into_iter().filter_map(dialect.header).collect();
        }
        let leniency = Leniency { standard, headers: headers.clone() };
        if index == 0 && !headers.is_empty() {
            compiled = attempt(&leniency)?;
        }
        match compiled {
            Ok(()) => {
                let name = compiler.program.file_stem().unwrap_or_default().to_string_lossy();
                let tool = format!("{name} -std={standard} -O2");
                let mut program = dir.executable(&compiler, tool);
                program.options.extend(standard.contains("++").then(|| format!("-std={standard}")));
                program
                    .options
                    .extend(headers.iter().flat_map(|header| ["-include".into(), header.clone()]));
                return Ok(Ok((program, leniency)));
            }
            // No other standard will mend a missing `main`, or a source that exhausts the compiler.
            Err(said) if !said.contains("error:") || said.contains("ld returned") => {
                return Ok(Err(said));
            }
            Err(said) => complaint = complaint.or(Some(from_first_error(&said))),
        }
    }
    Ok(Err(complaint.unwrap_or_default()))
}

/// Warnings may fill a screen before the first error. They cannot be switched off, because that
/// would also let through some code that the judges reject.
fn from_first_error(said: &str) -> String {
    let is_warning = |line: &&str| !line.contains("error:");
    let has_warnings = said.lines().take_while(is_warning).any(|line| line.contains("warning:"));
    said.lines().skip_while(|line| has_warnings && is_warning(line)).collect::<Vec<_>>().join("\n")
}

fn build(dialect: &Dialect, dir: &BuildDir, copy: &mut SourceCopy) -> Result<Build> {
    let no_main = pattern(r#"undefined reference to .w?(?:main|WinMain)\b|"_main", referenced"#);
    // testlib.h is thousands of lines that a validator or a generator hardly uses. Leaving those out
    // halves the wait for the compiler.
    let is_testlib =
        matches!(&copy.siblings[..], [only] if only.name == "testlib.h") && copy.tag.is_some();
    let flags: &[_] = if is_testlib { &["-O1", "-fwhole-program"] } else { &["-O2"] };
    let (program, Leniency { standard, headers }) = match compile(dialect, dir, copy, flags)? {
        Ok(built) => built,
        Err(said) => {
            if no_main.is_match(&said) {
                let message = text!(
                    "the program has no `main`. Check that it is not renamed, commented out or inside `#if 0`.",
                    "`main` 함수가 없습니다. 이름을 바꿨거나 주석 또는 `#if 0` 안에 있지 않은지 확인하세요."
                );
                copy.warn("no_main", message);
            }
            return Ok(Build::Rejected(said));
        }
    };
    let (site, usual) = (copy.site.name, (dialect.standards)(copy)[0]);
    if standard != usual {
        let message = text!(
            "it compiles as {standard} but not as {usual}, which {site} uses. Compile it with -std={usual} to see what to change.",
            "{standard}에서는 컴파일되지만 {site}의 표준인 {usual}에서는 안 됩니다. -std={usual} 옵션으로 컴파일해서 고칠 곳을 확인하세요."
        );
        copy.warn("language_version", message);
    }
    if !headers.is_empty() {
        let lines: Vec<_> = headers.iter().map(|header| format!("`#include <{header}>`")).collect();
        let lines = lines.join(", ");
        let message = text!(
            "it lacks {lines}, which Visual Studio brings in unasked. That was added here; the real judge may not compile it without.",
            "{lines} 줄이 빠져 있습니다. Visual Studio에서는 없어도 되는 줄입니다. 여기서는 넣어서 빌드했지만 실제 채점기에서는 컴파일 에러가 날 수 있습니다."
        );
        // There may be one already about other things that only Visual Studio accepts.
        copy.warnings.push(Warning { id: "visual_studio_only", message });
    }
    Ok(Build::Built(with_warm_harness(dir, program).into()))
}

/// Any compiled `program` can run warm on Linux. If the harness does not build, it does without.
pub fn with_warm_harness(dir: &BuildDir, program: Program) -> Program {
    const LIBRARY: &str = "harness.so";
    let (file, code) = warm::NATIVE;
    let own = BuildDir { folder: dir.folder.with_extension("warm"), on_miss: &|| (), ..*dir };
    let build = || {
        let compiler = compiler(&C_DIALECT).ok()?.with([file, "-shared", "-fPIC", "-o", LIBRARY]);
        own.write(file, code).ok()?;
        own.compile_once(&compiler, "", code).ok()?.ok()?;
        // Otherwise every run would look up the library's functions again.
        let invocation = own.reader(program.invocation.clone()).setting("LD_BIND_NOW", "1");
        Some(invocation.setting("LD_PRELOAD", own.path_from_run(LIBRARY)))
    };
    Program { warm: cfg!(target_os = "linux").then(build).flatten(), ..program }
}

/// `None` where the sanitizers are not installed, as with MinGW.
fn sanitize(dialect: &Dialect, dir: &BuildDir, copy: &SourceCopy) -> Result<Option<Program>> {
    let flags = [
        "-g1",
        "-fsanitize=address,undefined",
        "-fno-sanitize-recover=all",
        "-D_GLIBCXX_ASSERTIONS",
        "-D_GLIBCXX_SANITIZE_VECTOR",
    ];
    let Ok((mut program, _)) = compile(dialect, dir, copy, &flags)? else {
        return Ok(None);
    };
    program.invocation = program
        .invocation
        .setting("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:handle_sigill=1:color=never")
        .setting("UBSAN_OPTIONS", "print_stacktrace=1:color=never");
    Ok(Some(program))
}

/// C is built as C++ too, in which a global's first value need not be a constant.
fn build_instrumented(
    dir: &BuildDir,
    copy: &SourceCopy,
    usual: &Program,
    code: &str,
) -> Result<ProgramOrLines> {
    let Ok(compiler) = compiler(&CPP_DIALECT) else { return Ok(Err(Vec::new())) };
    dir.write_instrumented(copy, &[(CPP_DIALECT.file, code), probe::C_HEADER, probe::C])?;
    let command = command(&compiler, &CPP_DIALECT, dir, copy)
        .with([probe::C.0, "-include", probe::C_HEADER.0])
        .with(["-w", "-fpermissive", "-Wno-narrowing"])
        .with(&usual.options);
    let place =
        r"(?m)^main\.cpp:(\d+):\d+: +(?:error|required from here|note: in expansion of macro)";
    let built = || with_warm_harness(dir, dir.executable(&compiler, String::new()));
    Ok(dir.compile_for_lines(&command, place)?.map(|()| built()))
}
