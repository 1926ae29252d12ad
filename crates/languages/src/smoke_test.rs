//! Whether each language's tools are there, and really build and run a tiny program.

use std::path::PathBuf;
use std::time::Duration;

use judge::{CancelToken, Error, Limits, NEVER, Profile, Result, Runner, symptom};
use kit::puzzle::Site;
use kit::{Text, text};
use sandbox::Scratch;

use crate::build::{Build, BuildDir, Caching};
use crate::language::Language;
use crate::registry::LANGUAGES;
use crate::runner::ProcessRunner;

/// A first start can be slow, as when a virus scanner reads the program.
const RUN_TIME: Duration = Duration::from_secs(10);

pub struct SmokeTest {
    pub language: &'static str,
    /// The tool's name with its version, and where it is.
    pub found: Option<(String, PathBuf)>,
    pub health: Health,
}

pub enum Health {
    Works,
    /// With the command that installs it.
    Missing(&'static str),
    /// What went wrong, and perhaps what to do.
    Broken(Text, Option<Text>),
}

/// A test for each language, made when it is asked for.
pub fn smoke_tests(token: &CancelToken) -> impl Iterator<Item = Result<SmokeTest>> {
    LANGUAGES.iter().map(|language| smoke_test(language, token))
}

/// A problem of which only the limits matter.
pub fn profile() -> Profile {
    Profile {
        id: String::new(),
        title: Text::default(),
        site: &Site::SWEA,
        time: RUN_TIME,
        megabytes: 256,
        sizes: 0..=0,
        generators: Vec::new(),
        samples: Vec::new(),
        least_tokens: 0,
        legality: judge::Legality::Certain,
        is_short_input_light: true,
    }
}

fn smoke_test(language: &'static Language, token: &CancelToken) -> Result<SmokeTest> {
    let (scratch, problem) = (Scratch::new()?, profile());
    let dir = BuildDir {
        caching: Caching::Off,
        ..BuildDir::new(scratch.path().join("build"), language, &problem, token)
    };
    let (toolchain, mut found) = (language.toolchain, None);
    let health = (toolchain.find)(&dir).and_then(|tool| {
        found = tool;
        match found {
            Some(_) => build_and_run(language, &dir, &scratch),
            None => Ok(Health::Missing(toolchain.install_command())),
        }
    });
    let health = match health {
        Err(Error::Failed { message, advice }) => Health::Broken(message, Some(advice)),
        other => other?,
    };
    Ok(SmokeTest { language: toolchain.language, found, health })
}

fn build_and_run(language: &Language, dir: &BuildDir, scratch: &Scratch) -> Result<Health> {
    let broken = |what: Text, said: &str| {
        let line = said.lines().find(|line| !line.trim().is_empty()).unwrap_or_default();
        Ok(Health::Broken(what.then(&Text::each(|_| line.into())), None))
    };
    let mut copy = language.adapted(language.toolchain.smoke_test, dir.problem.site);
    let program = match (language.build)(dir, &mut copy)? {
        Build::Built(program) => program,
        Build::Rejected(said) => {
            let what =
                text!("A tiny program does not compile.", "작은 프로그램이 컴파일되지 않습니다.");
            return broken(what, &said);
        }
    };
    let runner = ProcessRunner::new(&program, scratch.path(), dir.token);
    let limits = Limits { time: RUN_TIME, ..dir.limits(program.runtime) };
    let run = runner.run("21\n", limits.caps(), NEVER)?;
    match symptom(&run, limits) {
        None if run.output.trim() == "42" => Ok(Health::Works),
        None => broken(
            text!("A tiny program prints a wrong answer:", "작은 프로그램의 출력이 틀립니다:"),
            &run.output,
        ),
        Some(how) => {
            let what = text!("A tiny program does not run.", "작은 프로그램이 실행되지 않습니다.");
            broken(what.then(&how), &(run.errors + &run.output))
        }
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_cancelled_search_for_a_tool_is_not_remembered() {
        let cancelled = CancelToken::new();
        cancelled.cancel();
        assert!(matches!(smoke_test(&crate::c::C, &cancelled), Err(Error::Interrupted)));
        let later = smoke_test(&crate::c::C, &CancelToken::new()).unwrap();
        assert!(matches!(later.health, Health::Works));
    }
}
