//! Building one source again and again, with switches or probes added.

use std::collections::HashSet;
use std::path::Path;

use judge::{CancelToken, NEVER, Probed, Profile, Result, Switched};
use sandbox::{Scratch, WarmPool};
use syntax::{Instrumented, Macros, Probes, Switches, Tree, Unparsed};

use super::SLOTS;
use super::program::{ProbedProgram, Start, SwitchedProgram};
use crate::build::{BuildDir, Program};
use crate::language::{Instrument, InstrumentedBuild};
use crate::runner::ProcessRunner;
use crate::submission::BuildArtifacts;

/// A compiler may report errors of types first, and those of flow only once there are none.
const MOST_COMPILATIONS: usize = 4;
/// Each warm compiler pays for its own warm-up.
const MOST_COMPILERS: usize = 2;

pub struct Builder<'a> {
    pub built: BuildArtifacts<'a>,
    pub macros: Macros,
    pub token: &'a CancelToken,
    instrument: Instrument,
    problem: &'a Profile,
    compilers: WarmPool,
}

impl<'a> Builder<'a> {
    pub fn new(
        instrument: Instrument,
        built: BuildArtifacts<'a>,
        problem: &'a Profile,
        token: &'a CancelToken,
    ) -> Self {
        let macros = Macros::of(built.copy.code(), instrument.grammar, built.language.lexicon);
        let compilers = WarmPool::new(WarmPool::usual_size().min(MOST_COMPILERS));
        Self { built, macros, token, instrument, problem, compilers }
    }

    pub fn parse(&self) -> std::result::Result<Tree, Unparsed> {
        Tree::parse(self.macros.written_out(), self.instrument.grammar)
    }

    pub fn switched(
        &self,
        is_brief: bool,
        install: impl Fn(&HashSet<usize>) -> (Switches, Instrumented),
    ) -> Result<Option<Box<dyn Switched + 'a>>> {
        let built = self.build(is_brief, install)?;
        Ok(built.map(|(switches, start)| Box::new(SwitchedProgram { switches, start }) as _))
    }

    /// See [`judge::Source::probed`].
    pub fn probed(
        &self,
        tree: &Tree,
        crash: Option<usize>,
        is_brief: bool,
    ) -> Result<Option<Box<dyn Probed + 'a>>> {
        let built = self.build(is_brief, |left_out| Probes::install(tree, crash, left_out))?;
        let built = built.filter(|(it, _)| it.statements.len().max(it.looks.len()) <= SLOTS);
        Ok(built.map(|(probes, start)| Box::new(ProbedProgram { probes, start }) as _))
    }

    /// Builds what `install` makes, leaving out the pieces that the compiler complains of.
    fn build<T>(
        &self,
        is_brief: bool,
        install: impl Fn(&HashSet<usize>) -> (T, Instrumented),
    ) -> Result<Option<(T, Start<'a>)>> {
        let BuildArtifacts { language, copy, program: usual, scratch } = self.built;
        let (folder, mut left_out) = (Scratch::inside(scratch)?, HashSet::new());
        let dir = &BuildDir::new(folder.path().into(), language, self.problem, self.token);
        for _ in 0..MOST_COMPILATIONS {
            let (installed, instrumented) = install(&left_out);
            let (code, compilers) = (&*instrumented.code, &self.compilers);
            let build = InstrumentedBuild { dir, code, copy, usual, is_brief, compilers };
            let lines = match (self.instrument.build)(&build)? {
                Ok(program) => {
                    return Ok(Some((installed, starter(program, folder, scratch, self.token))));
                }
                Err(lines) => lines,
            };
            let known = left_out.len();
            left_out.extend(lines.into_iter().flat_map(|line| instrumented.pieces_at(line)));
            if left_out.len() == known {
                break;
            }
        }
        Ok(None)
    }
}

/// Runs `program` warm where it can. `folder` holds its files.
fn starter<'a>(
    program: Program,
    folder: Scratch,
    scratch: &'a Path,
    token: &'a CancelToken,
) -> Start<'a> {
    // The processes end before the folder is removed.
    let kept = (WarmPool::new(WarmPool::usual_size()), folder);
    Box::new(move |input, setting, caps| {
        let (pool, _) = &kept;
        let (fresh, given) = (ProcessRunner::new(&program, scratch, token), (input, Some(setting)));
        match &program.warm {
            Some(invocation) => {
                ProcessRunner { invocation, ..fresh }.exchange_warm(pool, given, caps, NEVER)
            }
            None => fresh.exchange(given, caps, NEVER),
        }
    })
}
