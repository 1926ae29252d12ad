//! A problem's own programs. Each has a *tag*: its language as testcase.ac names it.

use std::fs;
use std::path::{Path, PathBuf};

use judge::{CancelToken, Caps, Limits, Probed, Profile, Result, Run};
use kit::puzzle::Site;
use sandbox::Scratch;

use crate::build::{Build, BuildDir, Program};
use crate::language::Language;
use crate::messages::restore_path;
use crate::probe::Builder;
use crate::registry::LANGUAGES;
use crate::runner::ProcessRunner;
use crate::source::{self, Sibling, SourceCopy};
use crate::submission::BuildArtifacts;

pub struct TaggedSource {
    path: PathBuf,
    language: &'static Language,
    copy: SourceCopy,
}

impl TaggedSource {
    /// `None` if it is in none of our languages. Without a `tag`, its extension decides. It is
    /// adapted as a solution is, unless it `opens_files` that it will really be given.
    pub fn read(
        path: &Path,
        tag: Option<&str>,
        site: &'static Site,
        opens_files: bool,
    ) -> Result<Option<Self>> {
        let Some((language, tag)) = tagged(path, tag) else { return Ok(None) };
        let code = source::read(path)?;
        let mut copy = match opens_files {
            true => SourceCopy::new(&code, language.lexicon, site),
            false => language.adapted(&code, site),
        };
        copy.tag = Some(tag);
        copy.siblings = language.siblings(path, &copy);
        Ok(Some(Self { path: path.into(), language, copy }))
    }

    pub fn code(&self) -> &str {
        self.copy.code()
    }

    /// Has it built beside this file, in place of any other of that name.
    pub fn add_file(&mut self, name: &str, code: String) {
        self.copy.siblings.retain(|sibling| sibling.name != name);
        self.copy.siblings.push(Sibling { name: name.into(), code });
    }

    /// All the text that its build depends on.
    pub fn build_inputs(&self) -> String {
        format!("{:?}{}", self.copy.tag, self.copy.with_siblings())
    }

    /// `Err` inside is what the compiler said.
    pub fn build(
        mut self,
        problem: &Profile,
        token: &CancelToken,
    ) -> Result<std::result::Result<Executable, String>> {
        let scratch = Scratch::new()?;
        let dir = BuildDir::new(scratch.path().join("build"), self.language, problem, token);
        Ok(match (self.language.build)(&dir, &mut self.copy)? {
            Build::Built(program) => Ok(Executable { program: *program, source: self, scratch }),
            Build::Rejected(said) => Err(restore_path(&said, &self.path)),
        })
    }
}

fn tagged(path: &Path, tag: Option<&str>) -> Option<(&'static Language, &'static str)> {
    let Some(tag) = tag else {
        let language = Language::of(path)?;
        return Some((language, language.tags.first()?));
    };
    LANGUAGES
        .iter()
        .find_map(|&language| Some((language, *language.tags.iter().find(|&&own| own == tag)?)))
}

/// A [`TaggedSource`] that is built. It is confined as a solution is.
pub struct Executable {
    program: Program,
    source: TaggedSource,
    scratch: Scratch,
}

impl Executable {
    pub fn limits(&self, problem: &Profile) -> Limits {
        self.program.runtime.limits(problem)
    }

    /// A build that records its variables, if its language has one.
    pub fn probed<'a>(
        &'a self,
        problem: &'a Profile,
        token: &'a CancelToken,
    ) -> Result<Option<Box<dyn Probed + 'a>>> {
        let Self { program, source: TaggedSource { language, copy, .. }, scratch } = self;
        let Some(instrument) = language.instrument else { return Ok(None) };
        let built = BuildArtifacts { language, copy, program, scratch: scratch.path() };
        let builder = Builder::new(instrument, built, problem, token);
        builder.parse().map_or(Ok(None), |tree| builder.probed(&tree, None, false))
    }

    /// Each of `files` is put in the run's folder, under its name.
    pub fn run(
        &self,
        arguments: &[&str],
        input: &str,
        files: &[(&str, &str)],
        caps: Caps,
        token: &CancelToken,
    ) -> Result<Run> {
        let folder = Scratch::inside(self.scratch.path())?;
        for (name, text) in files {
            fs::write(folder.path().join(name), text)
                .map_err(|cause| sandbox::scratch_error(folder.path(), &cause))?;
        }
        let quota = ProcessRunner::new(&self.program, self.scratch.path(), token).quota(caps);
        let invocation = self.program.invocation.clone().with(arguments);
        sandbox::run(&invocation, folder.path(), input, quota, token)
    }
}
