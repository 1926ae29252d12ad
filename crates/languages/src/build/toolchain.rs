//! Asking the user's compilers about themselves. Those under the home folder usually stand behind
//! a shim (pyenv, rustup, asdf) that needs the user's environment, so each is asked once where it
//! really lives.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use judge::{CancelToken, Error, Result};
use kit::text;
use sandbox::{Invocation, Quota, Scratch};

use super::dir::{BuildDir, broken_tool};
use crate::source::pattern;

/// A tool that has not said its version by then is waiting for something, such as a key.
const ANSWER_TIME: Duration = Duration::from_secs(20);

/// A tool's name with its version, and where it is.
pub type Tool = (String, PathBuf);

/// What a language needs installed.
pub struct Toolchain {
    pub language: &'static str,
    /// What is named when it is missing.
    pub tool: &'static str,
    /// The command that installs it on Linux, macOS and Windows.
    pub install: [&'static str; 3],
    /// Where IDEs and installers leave it without adding to the `PATH`. See [`places`](super::places).
    pub places: &'static [&'static str],
    pub find: fn(&BuildDir) -> Result<Option<Tool>>,
    /// A program that reads a number and prints twice that.
    pub smoke_test: &'static str,
}

impl Toolchain {
    pub fn install_command(&self) -> &'static str {
        let [linux, macos, windows] = self.install;
        sandbox::for_this_system(linux, macos, windows)
    }

    pub fn missing(&self) -> Error {
        let (language, tool, install) = (self.language, self.tool, self.install_command());
        Error::new(
            text!(
                "{language} needs {tool}, which was not found or does not work",
                "{language} 풀이를 채점하는 데 필요한 도구({tool})를 찾지 못했거나, 도구가 동작하지 않습니다"
            ),
            text!(
                "install it with `{install}`, then open a new terminal. `gridjudge doctor` shows what is found",
                "`{install}` 명령으로 설치한 뒤 터미널을 새로 여세요. 찾은 도구는 `gridjudge doctor`로 볼 수 있습니다"
            ),
        )
    }
}

/// What `program` prints when asked about itself, or `None` if it does not work.
pub fn ask(program: &Path, arguments: &[&str], token: &CancelToken) -> Result<Option<String>> {
    answer(&question(program, arguments), token)
}

/// `program`, to be run in the user's own environment.
pub fn question(program: &Path, arguments: &[&str]) -> Invocation {
    Invocation { program: program.into(), trusted: true, ..Invocation::default() }
        .with(arguments)
        .setting("PATH", path_with(program))
}

/// See [`ask`].
pub fn answer(question: &Invocation, token: &CancelToken) -> Result<Option<String>> {
    let folder = Scratch::new()?;
    let quota = Quota { wall: ANSWER_TIME, ..Quota::TOOL };
    match sandbox::run(question, folder.path(), "", quota, token) {
        Ok(run) => Ok(run.succeeded().then(|| run.output + &run.errors)),
        Err(Error::Failed { .. }) => Ok(None),
        Err(stopped) => Err(stopped),
    }
}

/// `tool`, confined unless that keeps it from answering `question`.
pub fn tried_with(tool: Invocation, question: &[&str], token: &CancelToken) -> Result<Invocation> {
    sandbox::try_tool(tool, token, |tool| {
        let (folder, quota) = (Scratch::new()?, Quota { wall: ANSWER_TIME, ..Quota::TOOL });
        let run = sandbox::run(&tool.clone().with(question), folder.path(), "", quota, token)?;
        if run.succeeded() { Ok(()) } else { Err(broken_tool(&tool.program, &run.errors)) }
    })
}

/// The `PATH`, with the folder of `program` first on Windows. GCC's own helpers find their DLLs
/// there, and another MinGW's would not do.
pub fn path_with(program: &Path) -> OsString {
    let usual = std::env::var_os("PATH").unwrap_or_default();
    let own = program.parent().filter(|_| cfg!(windows)).map(PathBuf::from);
    std::env::join_paths(own.into_iter().chain(std::env::split_paths(&usual))).unwrap_or(usual)
}

/// The first thing in `said` that looks like 12.2.0.
pub fn version_in(said: &str) -> &str {
    pattern(r"\b\d+\.\d+\.\d+").find(said).map_or("", |version| version.as_str())
}

/// `program`, allowed to read the installation it belongs to.
pub fn installed(program: PathBuf) -> Invocation {
    let readable = [program.clone(), sandbox::real_path(&program)]
        .iter()
        .filter_map(|path| path.parent())
        .flat_map(installation)
        .collect();
    Invocation { program, readable, ..Invocation::default() }
}

/// The folders that the programs in `folder` need: all of the prefix above a `bin`, unless that is
/// a place where people also keep their own files.
pub fn installation(folder: &Path) -> Vec<PathBuf> {
    let is_personal = |path: &Path| {
        let own = [
            dirs::home_dir(),
            dirs::data_dir(),
            std::env::current_dir().ok(),
            Some(std::env::temp_dir()),
        ];
        own.iter().flatten().any(|own| own.starts_with(path))
    };
    let is_bin = folder.file_name().is_some_and(|name| name == "bin" || name == "shims");
    match folder.parent().filter(|_| is_bin) {
        Some(prefix) if is_personal(prefix) => {
            ["bin", "lib", "lib64", "libexec", "include"].map(|part| prefix.join(part)).into()
        }
        Some(prefix) => vec![prefix.into()],
        None if is_personal(folder) => Vec::new(),
        None => vec![folder.into()],
    }
}
