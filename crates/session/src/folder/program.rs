//! One of a problem's own programs. It is built when first needed, and confined as a solution is.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use judge::{CancelToken, Error, Lazy, Limits, Profile, Result, Run, symptom};
use kit::{Text, text};
use languages::language::{Build, BuildDir, Language, Program, naming};
use languages::limits::Runtime;
use languages::runner::ProcessRunner;
use languages::source::{Sibling, SourceCopy, pattern};
use languages::{source, trace};
use sandbox::scratch::Scratch;
use sandbox::{process, scratch};

use super::broken;
use super::files::{is_program, testlib};
use super::metadata::Metadata;

/// The format's language tags that we run, each with an extension. The first for an extension is
/// its default.
const TAGS: [(&str, &str); 12] = [
    ("cpp23", "cpp"),
    ("cpp20", "cpp"),
    ("cpp17", "cpp"),
    ("cpp14", "cpp"),
    ("c11", "c"),
    ("c99", "c"),
    ("python3", "py"),
    ("pypy3", "py"),
    ("java", "java"),
    ("nodejs", "js"),
    ("kotlin", "kt"),
    ("rust2021", "rs"),
];

pub struct ProblemProgram {
    pub path: PathBuf,
    tag: Option<String>,
    built: Lazy<(Program, Scratch)>,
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

    /// `roomy` has the limits that such programs get.
    pub fn build(&self, roomy: &Profile) -> Result<Runtime> {
        Ok(self.built(roomy)?.0.runtime)
    }

    pub fn run(&self, roomy: &Profile, call: Call) -> Result<Run> {
        let (program, scratch) = self.built(roomy)?;
        let folder = Scratch::inside(scratch.path())?;
        for (name, text) in call.files {
            fs::write(folder.path().join(name), text)
                .map_err(|cause| scratch::error(folder.path(), &cause))?;
        }
        let invocation = &program.invocation.clone().with(call.arguments);
        let runner = ProcessRunner {
            invocation,
            runtime: program.runtime,
            scratch: scratch.path(),
            code: "",
            token: &self.token,
        };
        let limits = program.runtime.limits(roomy);
        let caps = Limits { time: call.time.unwrap_or(limits.time), ..limits }.caps();
        process::run(invocation, folder.path(), call.input, runner.quota(caps), &self.token)
    }

    /// The error for a `run` that did not end well. `when` follows "failed".
    pub fn failure(&self, roomy: &Profile, run: &Run, when: &Text) -> Error {
        let name = self.path.display();
        let limits = self.build(roomy).unwrap_or(Runtime::Unknown).limits(roomy);
        let how = match trace::read(&run.errors) {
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

    fn built(&self, roomy: &Profile) -> Result<&(Program, Scratch)> {
        self.built.get(|| {
            let (scratch, (language, mut copy)) = (Scratch::new()?, self.copy(roomy)?);
            let dir = BuildDir::new(scratch.path().join("build"), roomy, &self.token);
            match (language.build)(&dir, &mut copy) {
                Ok(Build::Built(program)) => Ok((*program, scratch)),
                Ok(Build::Rejected(said)) => {
                    let error = said.lines().find(|line| line.to_lowercase().contains("error"));
                    let (name, said) = (self.path.display(), naming(&first_line(error.unwrap_or(&said)), &self.path));
                    Err(broken(text!("{name} does not compile: {said}", "{name} 컴파일에 실패했습니다: {said}")))
                }
                Err(Error::Failed { message, advice }) => {
                    let name = self.path.display();
                    let message = text!("cannot build {name}: {message}", "{name} 빌드에 실패했습니다: {message}"; message);
                    Err(Error::new(message, advice))
                }
                Err(stop) => Err(stop),
            }
        })
    }

    /// All the text that its build depends on.
    pub fn code(&self, roomy: &Profile) -> Result<String> {
        let (_, copy) = self.copy(roomy)?;
        Ok(format!("{:?}{}", copy.tag, copy.with_siblings()))
    }

    fn copy(&self, roomy: &Profile) -> Result<(&'static Language, SourceCopy)> {
        let (path, name) = (&self.path, self.path.display());
        let of_tag = |&(tag, ending): &(&'static str, &str)| {
            Some((tag, Language::of(&path.with_extension(ending))?))
        };
        let is_own = |(tag, language): &(&str, &Language)| match &self.tag {
            Some(own) => own == tag,
            None => Language::of(path).is_some_and(|own| own.extensions == language.extensions),
        };
        let (tag, language) = TAGS.iter().filter_map(of_tag).find(is_own).ok_or_else(|| {
            broken(text!(
                "{name} is in a language that gridjudge does not run",
                "gridjudge가 실행하지 못하는 언어입니다: {name}"
            ))
        })?;
        let code = source::read(path)?;
        // A checker opens the files that it is given, and mending would point those elsewhere.
        let mut copy = match is_program(path, "checker") {
            true => SourceCopy::new(&code, language.syntax, roomy.site),
            false => language.mended(&code, roomy.site),
        };
        copy.tag = Some(tag);
        copy.siblings = language.siblings(path, &copy);
        if pattern(r#"#\s*include\s*["<]testlib\.h"#).is_match(&code) {
            copy.siblings.retain(|sibling| sibling.name != "testlib.h");
            copy.siblings.push(Sibling { name: "testlib.h".into(), code: testlib(path)? });
        }
        Ok((language, copy))
    }
}

/// The start of what a program said, to quote in a sentence.
pub fn first_line(said: &str) -> String {
    const LONGEST: usize = 300;
    let line = said.trim().lines().next().unwrap_or_default();
    line[..line.floor_char_boundary(LONGEST)].trim().into()
}
