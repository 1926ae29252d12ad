//! From the text of `--cmd` to a program and its arguments.

use std::ffi::OsString;
use std::path::Path;

use judge::{Error, Result};
use kit::text;

pub fn words(command: &str, source: Option<&Path>) -> Result<Vec<OsString>> {
    let advice = text!(
        "give a program and its arguments, as in --cmd \"ruby {{}}\"; for a pipeline use --cmd \"sh -c '...'\"",
        "--cmd \"ruby {{}}\"처럼 프로그램과 인자를 적어 주세요. 파이프 등이 필요하면 --cmd \"sh -c '...'\"를 쓰세요"
    );
    let is_operator = |word: &String| matches!(word.as_str(), "|" | "&&" | "||" | ";" | "<" | ">");
    let Some(words) = sandbox::split_command(command)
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
    let source = sandbox::real_path(source);
    let mut words: Vec<OsString> = words
        .into_iter()
        .map(|word| if word == "{}" { source.clone().into() } else { word.into() })
        .collect();
    if words.iter().all(|word| sandbox::real_path(word.as_ref()) != source) {
        words.push(source.into());
    }
    Ok(words)
}
