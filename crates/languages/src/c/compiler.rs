//! The user's compiler of C or C++: finding one that works, and its words for what a build needs.

use std::path::{Path, PathBuf};

use judge::{CancelToken, Error, Result};
use sandbox::Invocation;

use super::MINGWS;
use crate::build::{BuildDir, ask, installed, path_with, places, version_in};
use crate::native::{self, executable_name};

/// Standards of C++, newest first. Every compiler that is still about takes the last.
const STANDARDS: [&str; 4] = ["gnu++2b", "gnu++2a", "gnu++17", "gnu++14"];
/// The first GCC that has all of C++17.
const FULL_GCC: u32 = 7;
/// The first GCC that makes errors of what the judges' compilers of C only warn about.
const STRICT_GCC: u32 = 14;
/// Clang does so too. It only warns of a name here that it does not know.
const CLANG_LENIENCY: [&str; 7] = [
    "-Wno-error=implicit-function-declaration",
    "-Wno-error=implicit-int",
    "-Wno-error=incompatible-pointer-types",
    "-Wno-error=incompatible-function-pointer-types",
    "-Wno-error=int-conversion",
    "-Wno-error=return-type",
    "-Wno-error=return-mismatch",
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Family {
    /// With its major version.
    Gcc(u32),
    Clang,
    /// Clang with Microsoft's linker and libraries.
    ClangForMsvc,
    /// Visual Studio's `cl`.
    Msvc,
}

/// What a build is for.
#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Optimised,
    /// testlib.h is thousands of lines that a validator or a generator hardly uses. Leaving those out
    /// halves the wait for the compiler.
    Testlib,
    Sanitized,
    Instrumented,
    Metered,
    /// Optimised, for the warm harness on Windows.
    Library,
}

#[derive(Clone)]
pub struct Compiler {
    pub invocation: Invocation,
    /// Where it is, as people know the place.
    pub path: PathBuf,
    /// "g++".
    pub name: String,
    /// All that it says of its version.
    pub version: String,
    family: Family,
    is_cpp: bool,
}

impl Compiler {
    /// The first of `names` on the `PATH`. Windows and macOS may have several, and some of them
    /// broken. There it is the first that builds `trial`, a file's name and its code.
    pub fn find(names: &[&str], dir: &BuildDir, trial: (&str, &str)) -> Result<Option<Self>> {
        let is_cpp = trial.0.ends_with(".cpp");
        let beside = places::at(MINGWS).map(|bin| bin.join(format!("{}.exe", names[0])));
        let like_gcc = places::on_path(names).chain(beside.filter(|program| program.is_file()));
        let candidates = like_gcc.map(|program| Self::like_gcc(program, is_cpp, dir.token));
        let visual_studio = std::iter::once_with(|| Self::of_visual_studio(is_cpp)).flatten();
        let mut first_fault = None;
        for compiler in candidates.chain(visual_studio.map(Ok)) {
            match compiler?.tried_out(dir, trial) {
                Ok(compiler) => return Ok(Some(compiler)),
                Err(fault @ Error::Failed { .. }) => first_fault = first_fault.or(Some(fault)),
                Err(stop) => return Err(stop),
            }
        }
        first_fault.map_or(Ok(None), Err)
    }

    fn like_gcc(path: PathBuf, is_cpp: bool, token: &CancelToken) -> Result<Self> {
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into();
        let program = in_short_folder(&path);
        let version = ask(&program, &["--version"], token)?.unwrap_or_default();
        // ccache may stand in for the compiler, and its cache is out of reach.
        let invocation = installed(program.clone())
            .setting("CCACHE_DISABLE", "1")
            .setting("PATH", path_with(&program));
        Ok(Self { invocation, path, name, family: family(&version), version, is_cpp })
    }

    fn of_visual_studio(is_cpp: bool) -> Option<Self> {
        let tool = find_msvc_tools::find_tool(std::env::consts::ARCH, "cl.exe")?;
        let mut invocation = installed(tool.path().into()).setting("VSLANG", "1033");
        invocation.variables.extend(tool.env().into_iter().cloned());
        // Its folder is named for its version.
        let version = tool.path().to_string_lossy().into();
        Some(Self {
            invocation,
            path: tool.path().into(),
            name: "cl".into(),
            version,
            family: Family::Msvc,
            is_cpp,
        })
    }

    /// Fails if it is tried and cannot build a program that is known to be right.
    fn tried_out(self, dir: &BuildDir, trial: (&str, &str)) -> Result<Self> {
        let invocation = sandbox::require_tool(self.invocation.clone(), dir.token, |tool| {
            let compiler = Self { invocation: tool.clone(), ..self.clone() };
            dir.try_out(&compiler.command(dir, [trial.0], Mode::Optimised), &self.version, trial)
        })?;
        Ok(Self { invocation, ..self })
    }

    /// "g++ 12.2.0".
    pub fn description(&self) -> String {
        let number = if self.family == Family::Msvc {
            version_in(&self.version)
        } else {
            number(&self.version)
        };
        format!("{} {number}", self.name).trim_end().into()
    }

    /// Whether it is known to reject much that the judges' GCC takes.
    pub fn is_unlike_judges(&self) -> bool {
        matches!(self.family, Family::Msvc | Family::Gcc(1..FULL_GCC))
    }

    pub fn is_gcc(&self) -> bool {
        matches!(self.family, Family::Gcc(_))
    }

    pub fn may_lack_gccs_library(&self) -> bool {
        self.is_cpp && !self.is_gcc()
    }

    /// `wanted`, or else the newest standard before it that this compiler takes.
    pub fn nearest(&self, wanted: &'static str, token: &CancelToken) -> Result<&'static str> {
        let mut others =
            STANDARDS.into_iter().skip_while(|&standard| standard != wanted).peekable();
        while let Some(standard) = others.next() {
            let question = [&format!("-std={standard}"), "-fsyntax-only", "-x", "c++", "-"];
            // Microsoft's only warns of a standard that it lacks.
            let is_sure = others.peek().is_none() || self.family == Family::Msvc;
            if is_sure || ask(&self.invocation.program, &question, token)?.is_some() {
                return Ok(standard);
            }
        }
        Ok(wanted)
    }

    /// Builds `files` into the executable. Options may follow; `-D` and `-I` suit every compiler.
    pub fn command(
        &self,
        dir: &BuildDir,
        files: impl IntoIterator<Item = impl AsRef<str>>,
        mode: Mode,
    ) -> Invocation {
        let files = files.into_iter().map(|file| file.as_ref().to_owned());
        let stack = cfg!(windows).then(|| dir.limits(&native::RUNTIME).stack);
        self.invocation.clone().with(files).with(self.linking(stack)).with(self.flags(mode))
    }

    /// `stack` is set on Windows alone.
    fn linking(&self, stack: Option<u64>) -> Vec<String> {
        let output = executable_name();
        let words = match (self.family, stack) {
            (Family::Msvc, _) => format!("/Fe{output} /F{}", stack.unwrap_or_default()),
            (Family::ClangForMsvc, Some(bytes)) => format!("-o {output} -Xlinker /STACK:{bytes}"),
            // Static, because MinGW's DLLs are seldom on the path.
            (_, Some(bytes)) => format!("-o {output} -pipe -lm -static -Wl,--stack,{bytes}"),
            (_, None) => format!("-o {output} -pipe -lm"),
        };
        words.split(' ').map(Into::into).collect()
    }

    fn flags(&self, mode: Mode) -> Vec<&'static str> {
        let own: &[_] = match (self.family, self.is_cpp) {
            // As GCC does, it then takes `and` and `or`, and a literal for a `char *`.
            (Family::Msvc, _) => {
                &["/nologo", "/utf-8", "/EHsc", "/permissive-", "/Zc:strictStrings-"]
            }
            (Family::Gcc(STRICT_GCC..), false) => &["-fpermissive"],
            (Family::Clang | Family::ClangForMsvc, false) => &CLANG_LENIENCY,
            _ => &[],
        };
        let for_mode: &[_] = match (self.family, mode) {
            (Family::Msvc, Mode::Instrumented) => &["/w", "/bigobj"],
            (Family::Msvc, _) | (_, Mode::Optimised | Mode::Library) => &["-O2"],
            (_, Mode::Testlib) => &["-O1", "-fwhole-program"],
            (_, Mode::Instrumented) => &["-w", "-fpermissive", "-Wno-narrowing"],
            (_, Mode::Metered) => &["-O2", "-w", "-fpermissive", "-Wno-narrowing"],
            (_, Mode::Sanitized) => &[
                "-g1",
                "-fsanitize=address,undefined",
                "-fno-sanitize-recover=all",
                "-D_GLIBCXX_ASSERTIONS",
                "-D_GLIBCXX_SANITIZE_VECTOR",
                // Under `vm.mmap_rnd_bits=32` a program that may be loaded anywhere sometimes lands
                // in an older sanitizer's heap, which then loops for ever.
                #[cfg(target_os = "linux")]
                "-no-pie",
            ],
        };
        // It is unsigned on Linux for ARM, and signed on the judges. Microsoft's always is.
        let signed = (self.family != Family::Msvc).then_some("-fsigned-char");
        [own, for_mode, signed.as_slice()].concat()
    }

    /// The option for a standard that is named as GCC names it.
    pub fn standard(&self, standard: &str) -> String {
        match (self.family, standard) {
            (Family::Msvc, "gnu++2b") => "/std:c++latest".into(),
            (Family::Msvc, "gnu++2a") => "/std:c++20".into(),
            (Family::Msvc, _) => standard.replace("gnu", "/std:c"),
            _ => format!("-std={standard}"),
        }
    }

    /// The option that includes `header` before the source.
    pub fn including(&self, header: &str) -> [String; 2] {
        [if self.family == Family::Msvc { "/FI" } else { "-include" }.into(), header.into()]
    }

    /// The option that looks in `folder` for headers that the compiler lacks.
    pub fn falling_back_on(&self, folder: &str) -> [String; 2] {
        [if self.family == Family::Msvc { "/I" } else { "-idirafter" }.into(), folder.into()]
    }
}

/// The compiler's own name stays, since it tells by that which language it is for.
fn in_short_folder(program: &Path) -> PathBuf {
    let folder = sandbox::short_path(program.parent().unwrap_or(program));
    folder.join(program.file_name().unwrap_or_default())
}

/// GCC's first line may have its packager's version in brackets before its own.
fn number(version: &str) -> &str {
    let line = version.lines().next().unwrap_or_default();
    version_in(if line.contains("clang") {
        line
    } else {
        line.split_once(") ").map_or(line, |(_, own)| own)
    })
}

fn family(version: &str) -> Family {
    if version.contains("windows-msvc") {
        Family::ClangForMsvc
    } else if version.contains("clang") {
        Family::Clang
    } else {
        Family::Gcc(
            number(version).split('.').next().and_then(|major| major.parse().ok()).unwrap_or(0),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of_c(version: &str) -> Compiler {
        let (invocation, name) = (Invocation::default(), "cc".into());
        Compiler {
            invocation,
            path: PathBuf::new(),
            name,
            family: family(version),
            version: version.into(),
            is_cpp: false,
        }
    }

    #[test]
    fn a_compiler_is_known_by_what_it_says() {
        for (version, expected, description) in [
            ("gcc (Debian 12.2.0-14+deb12u1) 12.2.0\nCopyright", Family::Gcc(12), "cc 12.2.0"),
            ("gcc.exe (MinGW.org GCC-6.3.0-1) 6.3.0", Family::Gcc(6), "cc 6.3.0"),
            (
                "gcc (crosstool-NG 1.26.0) 14.2.1 20240801 (Red Hat 14.2.1-1)",
                Family::Gcc(14),
                "cc 14.2.1",
            ),
            ("Apple clang version 15.0.0 (clang-1500.3.9.4)", Family::Clang, "cc 15.0.0"),
            (
                "clang version 18.1.8\nTarget: x86_64-pc-windows-msvc",
                Family::ClangForMsvc,
                "cc 18.1.8",
            ),
            ("", Family::Gcc(0), "cc"),
        ] {
            assert_eq!((family(version), &*of_c(version).description()), (expected, description));
        }
    }

    #[test]
    fn only_a_compiler_that_needs_it_is_told_to_be_lenient_with_c() {
        assert_eq!(of_c("gcc (x) 4.9.2").flags(Mode::Optimised), ["-O2", "-fsigned-char"]);
        assert_eq!(of_c("gcc (x) 14.1.0").flags(Mode::Optimised)[0], "-fpermissive");
    }

    #[test]
    fn clang_for_msvc_gets_nothing_that_is_for_gnus_linker() {
        let flags = of_c("clang version 18.1.8 x86_64-pc-windows-msvc").linking(Some(1024));
        assert_eq!(flags[2..], ["-Xlinker", "/STACK:1024"]);
    }
}
