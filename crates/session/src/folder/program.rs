//! One of a problem's own programs. It is built when first needed, and confined as a solution is.

use std::path::{Path, PathBuf};
use std::time::Duration;

use judge::{CancelToken, Error, Lazy, Limits, Profile, Result, Run, symptom};
use kit::{Text, text};
use languages::{Executable, TaggedSource, read_trace};
use regex_lite::Regex;

use super::broken;
use super::files::{is_program, testlib};
use super::metadata::Metadata;

pub struct ProblemProgram {
    pub path: PathBuf,
    tag: Option<String>,
    built: Lazy<Executable>,
    token: CancelToken,
}

/// What one run is given.
#[derive(Clone, Copy, Default)]
pub struct Call<'a> {
    pub arguments: &'a [&'a str],
    pub input: &'a str,
    /// Each is put in its folder, under its name.
    pub files: &'a [(&'a str, &'a str)],
    /// Less time than the usual.
    pub time: Option<Duration>,
}

impl ProblemProgram {
    pub fn new(path: &Path, metadata: &Metadata, token: &CancelToken) -> Self {
        let tag = path.file_name().and_then(|name| metadata.tags.get(name.to_str()?)).cloned();
        Self { path: path.into(), tag, built: Lazy::default(), token: token.clone() }
    }

    pub fn run(&self, roomy: &Profile, call: Call) -> Result<Run> {
        let executable = self.build(roomy)?;
        let limits = executable.limits(roomy);
        let caps = Limits { time: call.time.unwrap_or(limits.time), ..limits }.caps();
        executable.run(call.arguments, call.input, call.files, caps, &self.token)
    }

    /// The error for a `run` that did not end well. `when` follows "failed".
    pub fn failure(&self, roomy: &Profile, run: &Run, when: &Text) -> Error {
        let name = self.path.display();
        let limits = match self.build(roomy) {
            Ok(executable) => executable.limits(roomy),
            Err(error) => return error,
        };
        let how = match read_trace(&run.errors) {
            Some(trace) => Text::each(|_| trace.headline.clone()),
            None => symptom(run, limits)
                .unwrap_or_default()
                .then(&Text::each(|_| first_line(&run.errors))),
        };
        let how = Text::each(|lang| how.get(lang).trim_end().into());
        broken(
            text!("{name} failed {when}: {how}", "{name} 실행에 실패했습니다({when}): {how}"; when, how),
        )
    }

    /// `roomy` has the limits that such programs get.
    pub fn build(&self, roomy: &Profile) -> Result<&Executable> {
        let name = self.path.display();
        self.built.get(|| match self.source(roomy)?.build(roomy, &self.token) {
            Ok(Ok(executable)) => Ok(executable),
            Ok(Err(said)) => {
                let error = said.lines().find(|line| line.to_lowercase().contains("error"));
                let said = first_line(error.unwrap_or(&said));
                Err(broken(text!(
                    "{name} does not compile: {said}",
                    "{name} 컴파일에 실패했습니다: {said}"
                )))
            }
            Err(Error::Failed { message, advice }) => {
                let message = text!(
                    "cannot build {name}: {message}",
                    "{name} 빌드에 실패했습니다: {message}";
                    message
                );
                Err(Error::new(message, advice))
            }
            Err(stop) => Err(stop),
        })
    }

    /// All the text that its build depends on.
    pub fn code(&self, roomy: &Profile) -> Result<String> {
        Ok(self.source(roomy)?.build_inputs())
    }

    fn source(&self, roomy: &Profile) -> Result<TaggedSource> {
        let (path, name) = (&self.path, self.path.display());
        let opens_files = is_program(path, "checker");
        let source = TaggedSource::read(path, self.tag.as_deref(), roomy.site, opens_files)?;
        let mut source = source.ok_or_else(|| {
            broken(text!(
                "{name} is in a language that gridjudge does not run",
                "gridjudge가 실행하지 못하는 언어입니다: {name}"
            ))
        })?;
        let includes_testlib = Regex::new(r#"#\s*include\s*["<]testlib\.h"#).expect("it is valid");
        if includes_testlib.is_match(source.code()) {
            source.add_file("testlib.h", testlib(path)?);
        }
        Ok(source)
    }
}

/// The start of what a program said, to quote in a sentence.
pub fn first_line(said: &str) -> String {
    const LONGEST: usize = 300;
    let line = said.trim().lines().next().unwrap_or_default();
    line[..line.floor_char_boundary(LONGEST)].trim().into()
}
