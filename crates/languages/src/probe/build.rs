//! Building one source again and again, with switches or probes added.

use std::collections::HashSet;
use std::path::Path;

use judge::{CancelToken, Caps, Metered, NEVER, Probed, Profile, Result, Run, Switched};
use sandbox::{Scratch, WarmPool};
use syntax::{Instrumented, Macros, Meters, Probes, Switches, Tree, Unparsed};

use super::SLOTS;
use super::meter::MeteredProgram;
use super::program::{ProbedProgram, SwitchedProgram};
use crate::build::{BuildDir, Program, WarmCompiler};
use crate::language::{Instrument, InstrumentedBuild, Usage};
use crate::runner::ProcessRunner;
use crate::submission::BuildArtifacts;

/// A compiler may report errors of types first, and those of flow only once there are none.
const MOST_COMPILATIONS: usize = 4;

pub struct Builder<'a> {
    pub built: BuildArtifacts<'a>,
    pub macros: Macros,
    pub token: &'a CancelToken,
    pub instrument: Instrument,
    pub compiler: WarmCompiler,
    problem: &'a Profile,
}

impl<'a> Builder<'a> {
    pub fn new(
        instrument: Instrument,
        built: BuildArtifacts<'a>,
        problem: &'a Profile,
        token: &'a CancelToken,
    ) -> Self {
        let macros = Macros::of(built.copy.code(), instrument.grammar, built.language.lexicon);
        let compiler = WarmCompiler::new(built.scratch);
        Self { built, macros, token, instrument, compiler, problem }
    }

    pub fn parse(&self) -> std::result::Result<Tree, Unparsed> {
        Tree::parse(self.macros.written_out(), self.instrument.grammar)
    }

    pub fn switched(
        &self,
        is_brief: bool,
        install: impl Fn(&HashSet<usize>) -> (Switches, Instrumented),
    ) -> Result<Option<Box<dyn Switched + 'a>>> {
        let built = self.build(usage(is_brief), install)?;
        Ok(built.map(|(switches, built)| Box::new(SwitchedProgram { switches, built }) as _))
    }

    /// See [`judge::Source::probed`].
    pub fn probed(
        &self,
        tree: &Tree,
        crash: Option<usize>,
        is_brief: bool,
    ) -> Result<Option<Box<dyn Probed + 'a>>> {
        let built =
            self.build(usage(is_brief), |left_out| Probes::install(tree, crash, left_out))?;
        let built = built.filter(|(it, _)| it.statements.len().max(it.looks.len()) <= SLOTS);
        Ok(built.map(|(probes, built)| Box::new(ProbedProgram { probes, built }) as _))
    }

    pub fn metered(&self, tree: &Tree) -> Result<Option<Box<dyn Metered + 'a>>> {
        let built = self.build(Usage::Metering, |left_out| Meters::install(tree, left_out))?;
        Ok(built.map(|(meters, built)| Box::new(MeteredProgram { meters, built }) as _))
    }

    /// Builds what `install` makes, leaving out the pieces that the compiler complains of.
    fn build<T>(
        &self,
        usage: Usage,
        install: impl Fn(&HashSet<usize>) -> (T, Instrumented),
    ) -> Result<Option<(T, Built<'a>)>> {
        let BuildArtifacts { language, copy, program: usual, scratch } = self.built;
        let (folder, mut left_out) = (Scratch::inside(scratch)?, HashSet::new());
        let dir = BuildDir::new(folder.path().into(), language, self.problem, self.token);
        let dir = &BuildDir { compiler: Some(&self.compiler), ..dir };
        for _ in 0..MOST_COMPILATIONS {
            let (installed, instrumented) = install(&left_out);
            let build = InstrumentedBuild { dir, code: &instrumented.code, copy, usual, usage };
            let lines = match (self.instrument.build)(&build)? {
                Ok(program) => {
                    let (token, pool) = (self.token, WarmPool::new(WarmPool::usual_size()));
                    return Ok(Some((
                        installed,
                        Built { program, scratch, token, pool, _folder: folder },
                    )));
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

fn usage(is_brief: bool) -> Usage {
    if is_brief { Usage::BriefRuns } else { Usage::LongRuns }
}

/// The fields are dropped in this order, so the processes end before their files are removed.
pub struct Built<'a> {
    pub program: Program,
    pub scratch: &'a Path,
    pub token: &'a CancelToken,
    pool: WarmPool,
    _folder: Scratch,
}

impl Built<'_> {
    /// A run, warm if it can be, with this first line in the exchange file. Gives all of that file too.
    pub fn exchange(&self, input: &str, setting: &str, caps: Caps) -> Result<(Run, String)> {
        let fresh = ProcessRunner::new(&self.program, self.scratch, self.token);
        let given = (input, Some(setting));
        match self.program.warm.first() {
            Some(invocation) => {
                ProcessRunner { invocation, ..fresh }.exchange_warm(&self.pool, given, caps, NEVER)
            }
            None => fresh.exchange(given, caps, NEVER),
        }
    }
}
