//! C and C++, including what only Visual Studio accepts.

use super::build_dir::{Build, BuildDir, Program, executable_name};
use super::definition::Language;
use super::toolchain::{ask, installed, missing, on_path};
use crate::base::text;
use crate::judge::Result;
use crate::native::limits::Runtime;
use crate::native::process::Invocation;
use crate::native::source::{SourceCopy, Syntax, pattern};
use crate::native::system;
use crate::puzzle::Site;

pub const C: Language = Language {
    extensions: &["c"],
    runtime: Runtime::Native,
    syntax: Syntax::Braces,
    mend,
    build: |dir, copy| build(&C_DIALECT, dir, copy),
    sanitize: Some(|dir, copy| sanitize(&C_DIALECT, dir, copy)),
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
    standards: fn(&Site) -> Vec<&'static str>,
}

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
    standards: |site| {
        let others = ["gnu++2a", "gnu++14"].into_iter().filter(|&other| other != site.cpp_standard);
        [site.cpp_standard].into_iter().chain(others).collect()
    },
};

fn mend(copy: &mut SourceCopy) {
    drop_visual_studio(copy);
    copy.drop_console_commands();
    let opens =
        r#"\b(freopen|fopen)\s*\(|\b(freopen|fopen)_s\s*\([^,]*,|\b[io]?fstream\s+\w+\s*\("#;
    copy.redirect(opens, is_compiled_by_judge);
    if copy.has(r"\bifstream\b") && !copy.has(r"\bofstream\b") {
        copy.redirect(r"\.open\s*\(", is_compiled_by_judge);
    }
    copy.replace(r"\b(freopen_s\s*\([^,]*,)", "!freopen(");
    copy.rewrite(r"\b(fopen_s\s*\(\s*&\s*\w+\s*,[^()]*\))", |call| {
        let (file, rest) = call.split_once('&')?.1.split_once(',')?;
        Some(format!("!({file} = fopen({})", rest.replace('\n', " ")))
    });
}

fn drop_visual_studio(copy: &mut SourceCopy) {
    let headers = pattern(r#"(?i)[<"](stdafx|pch|conio|windows|tchar)\.h[>"]"#);
    let guarded =
        copy.has(r"\b(_MSC_VER|_WIN32|WIN32)\b") || copy.has(r"#\s*define\s+(scanf_s|__int64)\b");
    if guarded {
        return;
    }
    let lines = [
        copy.rewrite(r"(#[ \t]*include.*)", |line| headers.is_match(line).then(String::new)),
        copy.rewrite(r"\b((?:[fs]?scanf|f?printf)_s)\b", |name| Some(name.replace("_s", ""))),
        copy.replace(r"\b(__int64)\b", "long long"),
        copy.replace(r"(?m)^\s*(_?getch\s*\(\s*\))\s*;", ""),
        mend_void_main(copy),
    ];
    if let Some(line) = lines.into_iter().flatten().min() {
        let message = text!(
            "line {line} has something that only Visual Studio accepts (scanf_s, void main, stdafx.h and the like). It was replaced here; the real judge will not compile it.",
            "{line}번째 줄에 Visual Studio에서만 되는 코드가 있습니다(scanf_s, void main, stdafx.h 등). 여기서는 바꿔서 실행했지만 실제 채점기에서는 컴파일 에러가 납니다."
        );
        copy.warn("visual_studio_only", message);
    }
}

fn mend_void_main(copy: &mut SourceCopy) -> Option<usize> {
    let line = copy.replace(r"\b(void\s+main\s*\([^)]*\))", "void void_main()")?;
    let end = copy.code().len();
    copy.edit([(end..end, "\nint main() { void_main(); return 0; }\n".into())]);
    Some(line)
}

/// Whether no `#if` around `offset` hides it from the real judge. A macro that the source does not
/// define is taken to be the author's own switch.
fn is_compiled_by_judge(copy: &SourceCopy, offset: usize) -> bool {
    let mut open: Vec<bool> = Vec::new();
    for found in
        pattern(r"(?m)^[ \t]*#[ \t]*(if\w*|else|endif)(.*)").captures_iter(&copy.masked()[..offset])
    {
        let (directive, condition) = (&found[1], &found[2]);
        if directive == "endif" {
            open.pop();
        } else if directive == "else" {
            if let Some(holds) = open.pop() {
                open.push(!holds);
            }
        } else {
            let words = condition.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
            let name =
                words.into_iter().find(|word| !matches!(*word, "" | "defined")).unwrap_or("0");
            let is_set = name == "1"
                || copy.site.c_macros.contains(&name)
                || copy.has(&format!(r"#\s*define\s+{name}\b"));
            open.push(is_set != (directive == "ifndef" || condition.contains('!')));
        }
    }
    open.iter().all(|&holds| holds)
}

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

/// Builds with `flags` under the first standard that takes the source, and gives that standard.
fn compile(
    dialect: &Dialect,
    dir: &BuildDir,
    copy: &SourceCopy,
    flags: &[&str],
) -> Result<(Build, &'static str)> {
    let compiler = compiler(dialect)?;
    let version = ask(&compiler.program, &["--version"])?.unwrap_or_default();
    dir.write(dialect.file, copy.code())?;
    let standards = (dialect.standards)(copy.site);
    let mut complaint = None;
    for standard in &standards {
        let command = compiler
            .clone()
            .with([
                dialect.file,
                "-o",
                &executable_name(),
                &format!("-std={standard}"),
                "-pipe",
                "-lm",
            ])
            .with(dialect.flags)
            .with(flags)
            .with(copy.site.c_macros.iter().map(|name| format!("-D{name}")))
            .with(system::stack_flags(dir.limits(Runtime::Native).stack));
        match dir.compile_once(&command, &version, copy.code())? {
            Ok(()) => {
                let name = compiler.program.file_stem().unwrap_or_default().to_string_lossy();
                let tool = format!("{name} -std={standard} -O2");
                return Ok((Build::Built(dir.executable(&compiler, tool)), standard));
            }
            // No other standard will mend a missing `main`, or a source that exhausts the compiler.
            Err(said) if !said.contains("error:") || said.contains("ld returned") => {
                return Ok((Build::Rejected(said), standard));
            }
            Err(said) => complaint = complaint.or(Some(from_first_error(&said))),
        }
    }
    Ok((Build::Rejected(complaint.unwrap_or_default()), standards[0]))
}

/// Warnings may fill a screen before the first error. They cannot be switched off, because that
/// would also let through some code that the judges reject.
fn from_first_error(said: &str) -> String {
    let is_warning = |line: &&str| !line.contains("error:");
    let has_warnings = said.lines().take_while(is_warning).any(|line| line.contains("warning:"));
    said.lines().skip_while(|line| has_warnings && is_warning(line)).collect::<Vec<_>>().join("\n")
}

fn build(dialect: &Dialect, dir: &BuildDir, copy: &mut SourceCopy) -> Result<Build> {
    let (build, standard) = compile(dialect, dir, copy, &["-O2"])?;
    let (site, usual) = (copy.site.name, (dialect.standards)(copy.site)[0]);
    if standard != usual && matches!(build, Build::Built(_)) {
        let message = text!(
            "it compiles as {standard} but not as {usual}, which {site} uses. Compile it with -std={usual} to see what to change.",
            "{standard}에서는 컴파일되지만 {site}의 표준인 {usual}에서는 안 됩니다. -std={usual} 옵션으로 컴파일해서 고칠 곳을 확인하세요."
        );
        copy.warn("language_version", message);
    }
    let no_main = pattern(r#"undefined reference to .w?(?:main|WinMain)\b|"_main", referenced"#);
    if matches!(&build, Build::Rejected(said) if no_main.is_match(said)) {
        let message = text!(
            "the program has no `main`. Check that it is not renamed, commented out or inside `#if 0`.",
            "`main` 함수가 없습니다. 이름을 바꿨거나 주석 또는 `#if 0` 안에 있지 않은지 확인하세요."
        );
        copy.warn("no_main", message);
    }
    Ok(build)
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
    let (Build::Built(mut program), _) = compile(dialect, dir, copy, &flags)? else {
        return Ok(None);
    };
    program.invocation = program
        .invocation
        .setting("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:handle_sigill=1:color=never")
        .setting("UBSAN_OPTIONS", "print_stacktrace=1:color=never");
    Ok(Some(program))
}
