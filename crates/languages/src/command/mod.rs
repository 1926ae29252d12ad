//! Any other language: the user says how to run it.

mod words;

use std::path::{Path, PathBuf};

use judge::{CancelToken, Error, Result, StartUp};
use kit::text;
use words::words;

use crate::build::{Interpreter, Program, installation, installed, tried_with};
use crate::language::{Language, Launchers};
use crate::registry::LANGUAGES;
use crate::runtime::{Runtime, Stack};

/// For a language that we do not know.
static UNKNOWN: Runtime = Runtime {
    allowance: None,
    stack: Stack::Interpreter,
    process_stack: Some,
    overhead: 0,
    start_up: StartUp::Quick,
    is_unchecked: false,
    slow_tool: None,
    abort_code: None,
};

/// Those of other languages that answer to `--version`, and so can be tried out with no solution.
const OTHER_LAUNCHERS: [&str; 7] = ["bun", "dart", "deno", "dotnet", "php", "ruby", "swift"];

/// The program that `command` starts. `{}` in it stands for `source`, which is otherwise added at
/// the end unless the command already names it.
///
/// It runs in a scratch folder like any solution, so each word that names a file or folder is
/// made absolute, and becomes readable.
pub fn program(command: &str, source: Option<&Path>, token: &CancelToken) -> Result<Program> {
    let mut words = words(command, source)?.into_iter();
    let name = words.next().unwrap_or_default();
    let launcher = which::which(&name).map_err(|_| {
        let name = name.display();
        Error::new(
            text!(
                "--cmd names `{name}`, which is not a program on the PATH or an executable file",
                "--cmd의 명령이 PATH에 없고 실행 파일도 아닙니다: `{name}`"
            ),
            text!(
                "install it or give its path, as in ./{name}",
                "설치하거나 ./{name}처럼 경로를 적어 주세요"
            ),
        )
    })?;
    let launcher = std::path::absolute(&launcher).unwrap_or(launcher);
    let stem = launcher.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();

    let is_on_path = Path::new(&name).components().count() == 1;
    sandbox::try_system(token)?;

    let (mut invocation, runtime, question) = match identified(&stem, &launcher, token)? {
        Some(Interpreter { invocation, runtime, .. }) => (invocation, runtime, None),
        None => {
            let (language, question) = named(&stem).unzip();
            let language = language.flatten().or_else(|| Language::of(source?));
            // A program of the user's own may stand among their documents, which it has no need of.
            let mut invocation = installed(launcher.clone());
            if !is_on_path && !launcher.parent().is_some_and(|folder| folder.ends_with("bin")) {
                invocation.readable.clear();
            }
            invocation.readable.push(launcher);
            // Any other program may be the solution itself, or run it whatever it is asked.
            let question = question.filter(|_| is_on_path);
            (invocation, language.map_or(&UNKNOWN, |language| language.runtime), question)
        }
    };
    invocation.is_launcher = true;

    // A script may start any tool on the path.
    let path = std::env::var_os("PATH").unwrap_or_default();
    let tools = std::env::split_paths(&path).filter(|folder| folder.is_absolute());
    invocation.readable.extend(tools.flat_map(|folder| installation(&folder)));
    if let Some(question) = question {
        invocation = tried_with(invocation, &[question], token)?;
    }
    for word in words {
        let file = std::path::absolute(&word).ok().filter(|file| file.exists());
        invocation.readable.extend(file.clone());
        invocation.arguments.push(file.map_or(word, PathBuf::into_os_string));
    }
    let tool = command.into();
    Ok(Program::new(invocation, runtime, tool))
}

/// What `launcher` says that it is, if one of our languages asks a program of its name.
fn identified(stem: &str, launcher: &Path, token: &CancelToken) -> Result<Option<Interpreter>> {
    for language in LANGUAGES {
        if let Some(Launchers::Asked { prefixes, identify }) = language.launchers
            && prefixes.iter().any(|prefix| stem.starts_with(prefix))
        {
            return identify(launcher, token);
        }
    }
    Ok(None)
}

/// For a launcher that is known by name: its language, if that is ours, and the option that has it
/// say its version.
fn named(stem: &str) -> Option<(Option<&'static Language>, &'static str)> {
    let own = LANGUAGES.iter().find_map(|&language| match language.launchers? {
        Launchers::Named { names, version_option } => {
            names.contains(&stem).then_some((Some(language), version_option))
        }
        Launchers::Asked { .. } => None,
    });
    own.or(OTHER_LAUNCHERS.contains(&stem).then_some((None, "--version")))
}
