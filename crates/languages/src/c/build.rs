//! Building C and C++.

use std::thread;

use judge::{Error, Result, Warning, WarningId};
use kit::text;
use sandbox::Invocation;

use super::adapt::implied_headers;
use super::compiler::{Compiler, Mode};
use super::driver::{CPP_DRIVER, Driver};
use super::library::missing_library;
use super::{C_TOOLCHAIN, warm};
use crate::build::{Build, BuildDir, Program, ProgramOrLines, SupportFile};
use crate::language::{InstrumentedBuild, Usage};
use crate::native;
use crate::source::{SourceCopy, pattern};

/// The folder of the headers that a compiler may lack, and one that is in it.
const OWN_HEADERS: &str = "gridjudge";
const ALL_HEADERS: SupportFile = ("gridjudge/bits/stdc++.h", include_str!("all_headers.hpp"));
const GCC_FUNCTIONS: SupportFile = ("gridjudge/gcc.hpp", include_str!("gcc_functions.hpp"));
/// The runtimes of instrumented code: a header, and what is behind it.
const PROBE: [SupportFile; 2] = [
    ("gridjudge/probe.hpp", include_str!("probe.hpp")),
    ("gridjudge/probe.cpp", include_str!("probe.cpp")),
];
const METER: [SupportFile; 2] = [
    ("gridjudge/meter.hpp", include_str!("meter.hpp")),
    ("gridjudge/meter.cpp", include_str!("meter.cpp")),
];

/// What every build of `copy` has in common. It is in the first of `files`.
fn command(
    compiler: &Compiler,
    files: &[&str],
    mode: Mode,
    dir: &BuildDir,
    copy: &SourceCopy,
) -> Result<Invocation> {
    let siblings = copy.siblings.iter().map(|sibling| &*sibling.name);
    let sources = siblings.filter(|name| name.ends_with(".c") || name.ends_with(".cpp"));
    let mut command = compiler
        .command(dir, files.iter().copied().chain(sources), mode)
        // A problem's own programs may write `<testlib.h>`.
        .with(copy.tag.map(|_| "-I."))
        // Without it, testlib on Windows takes only CRLF for the end of a line.
        .with(copy.siblings.iter().any(|one| one.name == "testlib.h").then_some("-DFOR_LINUX"))
        .with(copy.site.defines.iter().map(|name| format!("-D{name}")));
    if mode == Mode::Library {
        command = command.with(warm::AS_LIBRARY);
    }
    let code = copy.with_siblings();
    if code.contains("stdc++.h") {
        dir.write(ALL_HEADERS.0, ALL_HEADERS.1)?;
        command = command.with(compiler.falling_back_on(OWN_HEADERS));
    }
    if compiler.may_lack_gccs_library() && pattern(r"\b__(?:gcd|lg)\b").is_match(&code) {
        dir.write(GCC_FUNCTIONS.0, GCC_FUNCTIONS.1)?;
        command = command.with(compiler.including(GCC_FUNCTIONS.0));
    }
    // Homebrew puts Boost where Apple's compiler does not look.
    if cfg!(target_os = "macos") && code.contains("boost/") {
        command = command.with(compiler.falling_back_on("/opt/homebrew/include"));
    }
    Ok(command)
}

/// What it took to build a source, beyond the real judge's own command.
struct Leniency {
    standard: Option<&'static str>,
    headers: Vec<String>,
}

/// Builds under the first standard that takes the source.
fn compile(
    driver: &Driver,
    compiler: &Compiler,
    dir: &BuildDir,
    copy: &SourceCopy,
    mode: Mode,
) -> Result<std::result::Result<(Program, Leniency), String>> {
    dir.write_source(driver.file, copy)?;
    let command = command(compiler, &[driver.file], mode, dir, copy)?;
    let options = |standard, headers: &[String]| -> Vec<_> {
        let headers = headers.iter().flat_map(|header| compiler.including(header));
        [compiler.standard(standard)].into_iter().chain(headers).collect()
    };
    let attempt = |options: Vec<String>| {
        dir.compile_once(&command.clone().with(options), &compiler.version, &copy.with_siblings())
    };

    let (mut complaint, mut headers, mut tried) = (None, Vec::new(), Vec::new());
    for wanted in (driver.standards)(copy) {
        let (standard, is_judges) = (compiler.nearest(wanted, dir.token)?, tried.is_empty());
        if tried.contains(&standard) {
            continue;
        }
        tried.push(standard);
        let mut compiled = attempt(options(standard, &headers))?;
        if let (false, Err(said)) = (dir.is_lenient, &compiled) {
            return Ok(Err(from_first_error(said)));
        }
        if let (true, Err(said)) = (is_judges, &compiled) {
            headers = implied_headers(said).into_iter().filter_map(driver.header).collect();
        }
        if is_judges && !headers.is_empty() {
            compiled = attempt(options(standard, &headers))?;
        }
        match compiled {
            Ok(()) => {
                let mut options = options(standard, &headers);
                let tool = format!("{} {} -O2", compiler.name, options[0]);
                options.drain(..usize::from(!standard.contains("++")));
                let program = program(dir, compiler, tool, options);
                let standard = (!is_judges).then_some(standard);
                return Ok(Ok((program, Leniency { standard, headers })));
            }
            // No other standard will help a missing `main`, or a source that exhausts the compiler.
            Err(said) if !said.contains("error:") || said.contains("ld returned") => {
                return Ok(Err(said));
            }
            Err(said) => complaint = complaint.or(Some(from_first_error(&said))),
        }
    }
    Ok(Err(complaint.unwrap_or_default()))
}

/// What `compiler` has left in `dir`, still without its harness.
fn program(dir: &BuildDir, compiler: &Compiler, tool: String, options: Vec<String>) -> Program {
    let invocation = native::executable(dir, &compiler.invocation);
    Program { options, ..Program::new(invocation, &native::RUNTIME, tool) }
}

fn with_warm_harness(dir: &BuildDir, program: Program, loader: Option<Invocation>) -> Program {
    let warm = loader.or_else(|| warm::harnessed(dir, &program.invocation));
    Program { warm: Vec::from_iter(warm), ..program }
}

/// Warnings may fill a screen before the first error. They cannot be switched off, because that
/// would also let through some code that the judges reject.
fn from_first_error(said: &str) -> String {
    let is_warning = |line: &&str| !line.contains("error:");
    let has_warnings = said.lines().take_while(is_warning).any(|line| line.contains("warning:"));
    said.lines().skip_while(|line| has_warnings && is_warning(line)).collect::<Vec<_>>().join("\n")
}

pub fn build(driver: &Driver, dir: &BuildDir, copy: &mut SourceCopy) -> Result<Build> {
    let no_main = pattern(
        r#"undefined reference to .w?(?:main|WinMain)\b|"_main", referenced|LNK1561|LNK2019.*\b_?main\b.*invoke_main"#,
    );
    let is_testlib =
        matches!(&copy.siblings[..], [only] if only.name == "testlib.h") && copy.tag.is_some();
    let mode = if is_testlib { Mode::Testlib } else { Mode::Optimised };
    let compiler = driver.compiler(dir)?;
    let (compiled, loaded) = thread::scope(|scope| {
        let loaded = scope.spawn(|| as_library(driver, compiler, dir, copy));
        (compile(driver, compiler, dir, copy, mode), loaded.join().ok().flatten())
    });
    let (program, Leniency { standard, headers }) = match compiled? {
        Ok(built) => built,
        Err(said) => {
            if no_main.is_match(&said) {
                let message = text!(
                    "the program has no `main`. Check that it is not renamed, commented out or inside `#if 0`.",
                    "`main` 함수가 없습니다. 이름을 바꿨거나 주석 또는 `#if 0` 안에 있지 않은지 확인하세요."
                );
                copy.warn(WarningId::NoMain, message);
            } else if let Some((lack, advice)) =
                missing_library(&said, C_TOOLCHAIN.install_command())
            {
                // A problem's own program is known to be right, so the fault is this machine's.
                if copy.tag.is_some() {
                    return Err(Error::new(lack, advice));
                }
                let site = text!(
                    "The real judge may not have it either.",
                    "실제 채점기에도 없을 수 있습니다."
                );
                copy.warn(
                    WarningId::MissingModule,
                    text!("{lack}: {advice}.", "{lack}. {advice}."; lack, advice).then(&site),
                );
            } else {
                warn_of_compiler(compiler, &said, copy);
            }
            return Ok(Build::Rejected(said));
        }
    };
    let (site, usual) = (copy.site.name, (driver.standards)(copy)[0]);
    if let Some(standard) = standard {
        let message = text!(
            "it compiles as {standard} but not as {usual}, which {site} uses. Compile it with -std={usual} to see what to change.",
            "{standard}에서는 컴파일되지만 {site}의 표준인 {usual}에서는 안 됩니다. -std={usual} 옵션으로 컴파일해서 고칠 곳을 확인하세요."
        );
        copy.warn(WarningId::LanguageVersion, message);
    }
    if !headers.is_empty() {
        let lines: Vec<_> = headers.iter().map(|header| format!("`#include <{header}>`")).collect();
        let lines = lines.join(", ");
        let message = text!(
            "it lacks {lines}, which Visual Studio brings in unasked. That was added here; the real judge may not compile it without.",
            "{lines} 줄이 빠져 있습니다. Visual Studio에서는 없어도 되는 줄입니다. 여기서는 넣어서 빌드했지만 실제 채점기에서는 컴파일 에러가 날 수 있습니다."
        );
        // There may be one already about other things that only Visual Studio accepts.
        copy.warnings.push(Warning { id: WarningId::VisualStudioOnly, message });
    }
    Ok(Build::Built(with_warm_harness(dir, program, loaded).into()))
}

/// A second build, under the [`warm::loader`]. A problem's own programs never run warm.
fn as_library(
    driver: &Driver,
    compiler: &Compiler,
    dir: &BuildDir,
    copy: &SourceCopy,
) -> Option<Invocation> {
    let own = dir.beside("library");
    let loader = copy.tag.is_none().then(|| warm::loader(&own, compiler))??;
    compile(driver, compiler, &own, copy, Mode::Library).ok()?.ok().map(|_| loader)
}

fn warn_of_compiler(compiler: &Compiler, said: &str, copy: &mut SourceCopy) {
    // One complaint, of a missing semicolon, is no reason to install anything.
    let is_slip = said.matches("error:").count() == 1
        && pattern(r"error: (?:expected (?:.,. or )?.;. |C214[36]: .*';')").is_match(said);
    if compiler.is_unlike_judges() && !is_slip {
        let (name, install) = (compiler.description(), C_TOOLCHAIN.install_command());
        let message = text!(
            "{name} rejects some code that the judges' newer GCC takes, so the error may not be yours. To be sure, install one: {install}",
            "이 컴파일러({name})는 실제 채점기의 GCC에서는 되는 코드를 거부하기도 해서, 내 코드의 잘못이 아닐 수 있습니다. 확인하려면 새 GCC를 설치하세요: {install}"
        );
        copy.warn(WarningId::CompilerDiffers, message);
    }
}

/// `None` where the sanitizers are not installed. MinGW has none, and Microsoft's needs a DLL.
pub fn sanitize(driver: &Driver, dir: &BuildDir, copy: &SourceCopy) -> Result<Option<Program>> {
    if cfg!(windows) {
        return Ok(None);
    }
    let build = |compiler: &Compiler| match compile(driver, compiler, dir, copy, Mode::Sanitized) {
        Err(Error::Failed { .. }) => Ok(None),
        built => built.map(|built| Some(built.ok()?.0)),
    };
    let usual = driver.compiler(dir)?;
    let mut built = build(usual)?;
    // Homebrew's GCC has none on Apple silicon.
    if built.is_none() && usual.is_gcc() {
        let clang = Compiler::find(&[driver.clang], dir, driver.trial())?;
        built = clang.as_ref().map_or(Ok(None), build)?;
    }
    let Some(mut program) = built else { return Ok(None) };
    program.invocation = program
        .invocation
        .setting("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:handle_sigill=1:color=never")
        .setting("UBSAN_OPTIONS", "print_stacktrace=1:color=never");
    Ok(Some(program))
}

/// C is built as C++ too, in which a global's first value need not be a constant.
pub fn build_instrumented(
    &InstrumentedBuild { dir, code, copy, usual, usage, .. }: &InstrumentedBuild,
) -> Result<ProgramOrLines> {
    let compiler = match CPP_DRIVER.compiler(dir) {
        Err(Error::Failed { .. }) => return Ok(Err(Vec::new())),
        compiler => compiler?,
    };
    let ([header, runtime], mode) =
        if usage == Usage::Metering { (METER, Mode::Metered) } else { (PROBE, Mode::Instrumented) };
    dir.write_instrumented(copy, &[(CPP_DRIVER.file, code), header, runtime])?;
    let loader = (mode != Mode::Metered).then(|| warm::loader(dir, compiler)).flatten();
    let command = command(compiler, &[CPP_DRIVER.file, runtime.0], mode, dir, copy)?
        .with(compiler.including(header.0))
        // For C, which has no standard of C++ among its options.
        .with(["-I.".into(), compiler.standard("gnu++14")])
        .with(loader.iter().flat_map(|_| warm::AS_LIBRARY))
        .with(&usual.options);
    let place =
        r"(?m)^main\.cpp:(\d+):(?:\d+:)? +(?:error|required from here|note: in expansion of macro)";
    let built =
        || with_warm_harness(dir, program(dir, compiler, String::new(), Vec::new()), loader);
    Ok(dir.compile_for_lines(&command, place)?.map(|()| built()))
}
