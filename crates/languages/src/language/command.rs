//! Any other language: the user says how to run it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use judge::{CancelToken, Error, Result};
use kit::text;
use sandbox::{confinement, system};

use super::build_dir::Program;
use super::definition::Language;
use super::interpreter;
use super::toolchain::{installation, installed, tried_with};
use crate::limits::Runtime;

/// Programs that say their version when asked, and so can be tried out with no solution.
const RUNTIMES: [&str; 11] =
    ["bun", "dart", "deno", "dotnet", "java", "kotlin", "node", "nodejs", "php", "ruby", "swift"];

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
    confinement::try_system(token)?;

    let python = if stem.starts_with("python") || stem.starts_with("pypy") {
        interpreter::behind(&launcher, token)?
    } else {
        None
    };
    // Any other program may be the solution itself, or run it whatever it is asked.
    let is_runtime = python.is_none() && is_on_path && RUNTIMES.contains(&&*stem);
    let mut program = python.unwrap_or_else(|| {
        let runtime = match stem.as_str() {
            "java" | "kotlin" => Runtime::Jvm,
            "node" | "nodejs" => Runtime::Node,
            _ => {
                source.and_then(Language::of).map_or(Runtime::Unknown, |language| language.runtime)
            }
        };
        // A program of the user's own may stand among their documents, which it has no need of.
        let mut invocation = installed(launcher.clone());
        if !is_on_path && !launcher.parent().is_some_and(|folder| folder.ends_with("bin")) {
            invocation.readable.clear();
        }
        invocation.readable.push(launcher);
        Program::new(invocation, runtime, String::new())
    });
    program.tool = command.into();
    program.invocation.is_launcher = true;

    // A script may start any tool on the path.
    let path = std::env::var_os("PATH").unwrap_or_default();
    let tools = std::env::split_paths(&path).filter(|folder| folder.is_absolute());
    program.invocation.readable.extend(tools.flat_map(|folder| installation(&folder)));
    if is_runtime {
        let question = if matches!(&*stem, "java" | "kotlin") { "-version" } else { "--version" };
        program.invocation = tried_with(program.invocation, &[question], token)?;
    }
    for word in words {
        let file = std::path::absolute(&word).ok().filter(|file| file.exists());
        program.invocation.readable.extend(file.clone());
        program.invocation.arguments.push(file.map_or(word, PathBuf::into_os_string));
    }
    Ok(program)
}

fn words(command: &str, source: Option<&Path>) -> Result<Vec<OsString>> {
    let advice = text!(
        "give a program and its arguments, as in --cmd \"ruby {{}}\"; for a pipeline use --cmd \"sh -c '...'\"",
        "--cmd \"ruby {{}}\"처럼 프로그램과 인자를 적어 주세요. 파이프 등이 필요하면 --cmd \"sh -c '...'\"를 쓰세요"
    );
    let is_operator = |word: &String| matches!(word.as_str(), "|" | "&&" | "||" | ";" | "<" | ">");
    let Some(words) = system::split_command(command)
        .filter(|words| !words.is_empty() && !words.iter().any(is_operator))
    else {
        return Err(Error::new(
            text!(
                "--cmd is not one complete command: `{command}`",
                "--cmd가 완전한 명령 하나가 아닙니다: `{command}`"
            ),
            advice,
        ));
    };
    let Some(source) = source else {
        if words.iter().any(|word| word == "{}") {
            return Err(Error::new(
                text!(
                    "--cmd has {{}}, but no source file is named",
                    "--cmd에 {{}}가 있는데 소스 파일이 없습니다"
                ),
                text!("name the file after the problem", "문제 이름 뒤에 파일을 적어 주세요"),
            ));
        }
        return Ok(words.into_iter().map(OsString::from).collect());
    };
    let source = system::real_path(source);
    let mut words: Vec<OsString> = words
        .into_iter()
        .map(|word| if word == "{}" { source.clone().into() } else { word.into() })
        .collect();
    if words.iter().all(|word| system::real_path(word.as_ref()) != source) {
        words.push(source.into());
    }
    Ok(words)
}
