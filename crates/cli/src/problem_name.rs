//! The `PROBLEM` argument: an id, a number or a title.

use std::ffi::{OsStr, OsString};

use clap::builder::{PossibleValue, TypedValueParser};
use problems::catalogue;

use crate::console::tr;

/// The argument's help line.
pub fn help() -> &'static str {
    tr(
        "A problem's id, number or title, as `gridjudge list` shows them, or a part of its title",
        "문제의 이름, 번호, 제목 또는 제목의 일부. `gridjudge list`에 나옵니다",
    )
}

/// The arguments beyond those that a command declares, since the shell splits a title into words.
#[derive(clap::Args, Default)]
pub struct MoreWords {
    #[arg(hide = true)]
    more: Vec<OsString>,
}

impl MoreWords {
    /// All of a command's words. Which of them name the problem is found out later.
    pub fn after(&self, declared: &[Option<&OsStr>]) -> Vec<OsString> {
        declared.iter().flatten().map(Into::into).chain(self.more.iter().cloned()).collect()
    }
}

/// Takes any word, which may even be another argument, and offers the ids to shell completion.
#[derive(Clone)]
pub struct AnyWord;

impl TypedValueParser for AnyWord {
    type Value = OsString;

    fn parse_ref(
        &self,
        _: &clap::Command,
        _: Option<&clap::Arg>,
        typed: &OsStr,
    ) -> Result<OsString, clap::Error> {
        Ok(typed.into())
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(catalogue::ALL.iter().map(|problem| PossibleValue::new(problem.info.id))))
    }
}
