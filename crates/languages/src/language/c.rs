//! Building C and C++.

use std::sync::LazyLock;

use judge::{Error, Lazy, Result, Warning};
use kit::text;
use sandbox::process::Invocation;
use syntax;

use super::build_dir::{Build, BuildDir, Program};
use super::c_compiler::{Compiler, Mode};
use super::c_library::missing_library;
use super::c_source::{implied_headers, mend, needs};
use super::definition::{Instrument, Language, ProgramOrLines};
use super::toolchain::{Tool, Toolchain};
use crate::limits::Runtime;
use crate::source::{SourceCopy, Syntax, pattern};
use crate::{probe, warm};

pub const C: Language = Language {
    toolchain: &C_TOOLCHAIN,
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
    toolchain: &CPP_TOOLCHAIN,
    extensions: &["cpp", "cc", "cxx", "c++"],
    build: |dir, copy| build(&CPP_DIALECT, dir, copy),
    sanitize: Some(|dir, copy| sanitize(&CPP_DIALECT, dir, copy)),
    ..C
};

const C_TOOLCHAIN: Toolchain = Toolchain {
    language: "C",
    tool: "gcc",
    // Code::Blocks goes into Program Files. Other MinGWs go under the user's name, and fail there.
    install: [
        "sudo apt install g++",
        "xcode-select --install",
        "winget install CodeBlocks.CodeBlocks.MinGW",
    ],
    find: |dir| described(&C_DIALECT, dir),
    doubler: r#"#include <stdio.h>
int main() { int n; scanf("%d", &n); printf("%d", 2 * n); return 0; }"#,
};

const CPP_TOOLCHAIN: Toolchain = Toolchain {
    language: "C++",
    tool: "g++",
    find: |dir| described(&CPP_DIALECT, dir),
    doubler: "#include <iostream>\nint main() { int n; std::cin >> n; std::cout << 2 * n; }",
    ..C_TOOLCHAIN
};

/// The folder of the headers that a compiler may lack, and one that is in it.
const OWN_HEADERS: &str = "gridjudge";
const ALL_HEADERS: warm::Source = ("gridjudge/bits/stdc++.h", include_str!("all_headers.hpp"));
const GCC_FUNCTIONS: warm::Source = ("gridjudge/gcc.hpp", include_str!("gcc_functions.hpp"));

struct Dialect {
    toolchain: fn() -> &'static Toolchain,
    file: &'static str,
    compilers: &'static [&'static str],
    found: LazyLock<Lazy<Option<Compiler>>>,
    /// Clang's name, for its sanitizers.
    clang: &'static str,
    /// The real judge's standard, then others that the author's own compiler may default to.
    standards: fn(&SourceCopy) -> Vec<&'static str>,
    /// Its name for a header of C++, if it has that one.
    header: fn(&str) -> Option<String>,
}

/// C++23.
const NEWEST: &str = "gnu++2b";

static C_DIALECT: Dialect = Dialect {
    toolchain: || &C_TOOLCHAIN,
    file: "main.c",
    compilers: &["gcc", "clang", "cc"],
    found: LazyLock::new(Lazy::default),
    clang: "clang",
    standards: |_| vec!["gnu11"],
    header: |name| Some(format!("{}.h", name.strip_prefix('c')?)),
};

static CPP_DIALECT: Dialect = Dialect {
    toolchain: || &CPP_TOOLCHAIN,
    file: "main.cpp",
    // Homebrew's GCC comes first: on macOS `g++` is Clang, and the judges have GCC.
    compilers: if cfg!(target_os = "macos") {
        &["g++-16", "g++-15", "g++-14", "g++-13", "g++"]
    } else {
        &["g++", "clang++", "c++"]
    },
    found: LazyLock::new(Lazy::default),
    clang: "clang++",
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

impl Dialect {
    fn trial(&self) -> (&str, &str) {
        (self.file, (self.toolchain)().doubler)
    }

    fn find(&self, dir: &BuildDir) -> Result<Option<&Compiler>> {
        Ok(self.found.get(|| Compiler::find(self.compilers, dir, self.trial()))?.as_ref())
    }

    fn compiler(&self, dir: &BuildDir) -> Result<&Compiler> {
        self.find(dir)?.ok_or_else(|| (self.toolchain)().missing())
    }
}

fn described(dialect: &Dialect, dir: &BuildDir) -> Result<Option<Tool>> {
    Ok(dialect.find(dir)?.map(|found| (found.description(), found.path.clone())))
}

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
    dialect: &Dialect,
    compiler: &Compiler,
    dir: &BuildDir,
    copy: &SourceCopy,
    mode: Mode,
) -> Result<std::result::Result<(Program, Leniency), String>> {
    dir.write_source(dialect.file, copy)?;
    let command = command(compiler, &[dialect.file], mode, dir, copy)?;
    let options = |standard, headers: &[String]| -> Vec<_> {
        let headers = headers.iter().flat_map(|header| compiler.including(header));
        [compiler.standard(standard)].into_iter().chain(headers).collect()
    };
    let attempt = |options: Vec<String>| {
        dir.compile_once(&command.clone().with(options), &compiler.version, &copy.with_siblings())
    };

    let (mut complaint, mut headers, mut tried) = (None, Vec::new(), Vec::new());
    for wanted in (dialect.standards)(copy) {
        let (standard, is_judges) = (compiler.nearest(wanted, dir.token)?, tried.is_empty());
        if tried.contains(&standard) {
            continue;
        }
        tried.push(standard);
        let mut compiled = attempt(options(standard, &headers))?;
        if let (true, Err(said)) = (is_judges, &compiled) {
            headers = implied_headers(said).into_iter().filter_map(dialect.header).collect();
        }
        if is_judges && !headers.is_empty() {
            compiled = attempt(options(standard, &headers))?;
        }
        match compiled {
            Ok(()) => {
                let mut options = options(standard, &headers);
                let tool = format!("{} {} -O2", compiler.name, options[0]);
                options.drain(..usize::from(!standard.contains("++")));
                let program = Program { options, ..dir.executable(&compiler.invocation, tool) };
                let standard = (!is_judges).then_some(standard);
                return Ok(Ok((program, Leniency { standard, headers })));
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
    let no_main = pattern(
        r#"undefined reference to .w?(?:main|WinMain)\b|"_main", referenced|LNK1561|LNK2019.*\b_?main\b.*invoke_main"#,
    );
    let is_testlib =
        matches!(&copy.siblings[..], [only] if only.name == "testlib.h") && copy.tag.is_some();
    let mode = if is_testlib { Mode::Testlib } else { Mode::Optimised };
    let compiler = dialect.compiler(dir)?;
    let (program, Leniency { standard, headers }) = match compile(
        dialect, compiler, dir, copy, mode,
    )? {
        Ok(built) => built,
        Err(said) => {
            if no_main.is_match(&said) {
                let message = text!(
                    "the program has no `main`. Check that it is not renamed, commented out or inside `#if 0`.",
                    "`main` 함수가 없습니다. 이름을 바꿨거나 주석 또는 `#if 0` 안에 있지 않은지 확인하세요."
                );
                copy.warn("no_main", message);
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
                    "missing_module",
                    text!("{lack}: {advice}.", "{lack}. {advice}."; lack, advice).then(&site),
                );
            } else {
                warn_of_compiler(compiler, &said, copy);
            }
            return Ok(Build::Rejected(said));
        }
    };
    let (site, usual) = (copy.site.name, (dialect.standards)(copy)[0]);
    if let Some(standard) = standard {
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
        copy.warn("compiler_differs", message);
    }
}

/// Any compiled `program` can run warm on Linux. If the harness does not build, it does without.
pub fn with_warm_harness(dir: &BuildDir, program: Program) -> Program {
    const LIBRARY: &str = "harness.so";
    let (file, code) = warm::NATIVE;
    let own = dir.beside("warm");
    let build = || {
        let compiler = C_DIALECT
            .compiler(dir)
            .ok()?
            .invocation
            .clone()
            .with([file, "-shared", "-fPIC", "-o", LIBRARY]);
        own.write(file, code).ok()?;
        own.compile_once(&compiler, "", code).ok()?.ok()?;
        // Otherwise every run would look up the library's functions again.
        let invocation = own.reader(program.invocation.clone()).setting("LD_BIND_NOW", "1");
        Some(invocation.setting("LD_PRELOAD", own.path_from_run(LIBRARY)))
    };
    Program { warm: cfg!(target_os = "linux").then(build).flatten(), ..program }
}

/// `None` where the sanitizers are not installed. MinGW has none, and Microsoft's needs a DLL.
fn sanitize(dialect: &Dialect, dir: &BuildDir, copy: &SourceCopy) -> Result<Option<Program>> {
    if cfg!(windows) {
        return Ok(None);
    }
    let build = |compiler: &Compiler| match compile(dialect, compiler, dir, copy, Mode::Sanitized) {
        Err(Error::Failed { .. }) => Ok(None),
        built => built.map(|built| Some(built.ok()?.0)),
    };
    let usual = dialect.compiler(dir)?;
    let mut built = build(usual)?;
    // Homebrew's GCC has none on Apple silicon.
    if built.is_none() && usual.is_gcc() {
        let clang = Compiler::find(&[dialect.clang], dir, dialect.trial())?;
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
fn build_instrumented(
    dir: &BuildDir,
    copy: &SourceCopy,
    usual: &Program,
    code: &str,
) -> Result<ProgramOrLines> {
    let compiler = match CPP_DIALECT.compiler(dir) {
        Err(Error::Failed { .. }) => return Ok(Err(Vec::new())),
        compiler => compiler?,
    };
    dir.write_instrumented(copy, &[(CPP_DIALECT.file, code), probe::C_HEADER, probe::C])?;
    let command =
        command(compiler, &[CPP_DIALECT.file, probe::C.0], Mode::Instrumented, dir, copy)?
            .with(compiler.including(probe::C_HEADER.0))
            // For C, which has no standard of C++ among its options.
            .with(["-I.".into(), compiler.standard("gnu++14")])
            .with(&usual.options);
    let place =
        r"(?m)^main\.cpp:(\d+):(?:\d+:)? +(?:error|required from here|note: in expansion of macro)";
    let built = || with_warm_harness(dir, dir.executable(&compiler.invocation, String::new()));
    Ok(dir.compile_for_lines(&command, place)?.map(|()| built()))
}
