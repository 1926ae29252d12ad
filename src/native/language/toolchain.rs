//! Finding the user's compilers. Those under the home folder usually stand behind a shim (pyenv,
//! rustup, asdf) that needs the user's environment, so each is asked once where it really lives.

use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::base::text;
use crate::judge::{Error, NEVER, Result};
use crate::native::process::{self, Invocation};
use crate::native::scratch::Scratch;
use crate::native::system;
use crate::native::watchdog::Quota;

/// A tool that has not said its version by then is waiting for something, such as a key.
const ANSWER_TIME: Duration = Duration::from_secs(20);

/// The first of `names` that is on the path.
pub fn on_path(names: &[&str]) -> Option<PathBuf> {
    names.iter().find_map(|name| which::which_global(name).ok())
}

/// What `program` prints when asked about itself, or `None` if it does not work.
pub fn ask(program: &Path, arguments: &[&str]) -> Result<Option<String>> {
    let folder = Scratch::new()?;
    let question = Invocation { program: program.into(), trusted: true, ..Invocation::default() }
        .with(arguments);
    let quota = Quota { wall: ANSWER_TIME, ..Quota::TOOL };
    match process::run(&question, folder.path(), "", quota, NEVER) {
        Ok(run) => Ok(run.succeeded().then(|| run.output + &run.errors)),
        Err(Error::Failed { .. }) => Ok(None),
        Err(stopped) => Err(stopped),
    }
}

/// `program`, allowed to read the installation it belongs to.
pub fn installed(program: PathBuf) -> Invocation {
    let readable = [program.clone(), system::real_path(&program)]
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

/// The error for a tool that is not installed, with the command for Linux, macOS and Windows.
pub fn missing(language: &str, tools: &str, [linux, macos, windows]: [&str; 3]) -> Error {
    let install = system::for_this_system(linux, macos, windows);
    Error::new(
        text!(
            "{language} needs {tools}, which is not on the PATH or does not work",
            "{language} 풀이를 채점하는 데 필요한 도구({tools})가 PATH에 없거나 동작하지 않습니다"
        ),
        text!(
            "install it, then open a new terminal: {install}",
            "설치한 뒤 터미널을 새로 여세요: {install}"
        ),
    )
}
