//! What is said of an argument that is missing, not expected, or not among the choices.

use std::ffi::OsStr;

use kit::{Text, text};
use render::escaped;

use crate::failure::Failure;

pub const SEE_HELP: Text = Text::new(
    "add --help to see the usage and examples",
    "--help를 붙이면 사용법과 예를 볼 수 있습니다",
);

pub fn missing(arg: &str) -> Failure {
    Failure::new(is_missing(arg)).hint(SEE_HELP)
}

pub fn unexpected(arg: &OsStr) -> Failure {
    Failure::new(is_unexpected(&escaped(&arg.to_string_lossy()))).hint(SEE_HELP)
}

pub fn is_missing(arg: &str) -> Text {
    text!("{arg} is missing", "빠진 인자가 있습니다: {arg}")
}

pub fn is_unexpected(arg: &str) -> Text {
    text!("`{arg}` is not expected here", "여기에 쓸 수 없는 인자입니다: `{arg}`")
}

/// The one of `names` that `typed` is most likely a slip for.
fn nearest<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = typed.to_lowercase();
    let scored =
        names.into_iter().map(|name| (strsim::jaro_winkler(&typed, &name.to_lowercase()), name));
    scored
        .filter(|(score, _)| *score > 0.75)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, name)| name)
}

/// The hint after a name that is not among `names`.
pub fn choices(typed: &str, names: &[&str]) -> Text {
    let all = names.join(", ");
    match nearest(typed, names.iter().copied()) {
        Some(name) => text!(
            "did you mean `{name}`? The choices are {all}",
            "혹시 `{name}`인가요? 고를 수 있는 값: {all}"
        ),
        None => text!("the choices are {all}", "고를 수 있는 값: {all}"),
    }
}
