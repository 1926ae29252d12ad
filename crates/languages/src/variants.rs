//! The judge's rebuilders: other builds of the same source.

use std::sync::OnceLock;

use judge::{Rebuilder, Runner, Variant};

use crate::language::{BuildDir, Language, Program};
use crate::runner::ProcessRunner;
use crate::source::SourceCopy;
use crate::warm::{WarmPool, WarmRunner};

/// It is built once, when it is first asked for.
pub struct Sanitized<'a> {
    pub language: &'static Language,
    pub copy: SourceCopy,
    pub dir: BuildDir<'a>,
    pub program: OnceLock<Option<Program>>,
}

impl Sanitized<'_> {
    /// Without it there is less to say about a crash, but the verdict stands.
    pub fn program(&self) -> Option<&Program> {
        self.program.get_or_init(|| self.language.sanitize?(&self.dir, &self.copy).ok()?).as_ref()
    }
}

pub struct Variants<'a> {
    pub program: &'a Program,
    /// That of `program`.
    pub runner: ProcessRunner<'a>,
    pub sanitized: &'a Sanitized<'a>,
    pub warm_processes: usize,
}

impl Rebuilder for Variants<'_> {
    fn rebuild(&self, variant: Variant) -> Option<Box<dyn Runner + '_>> {
        let runner = |invocation| ProcessRunner { invocation, ..self.runner };
        Some(match variant {
            Variant::Sanitized => Box::new(runner(&self.sanitized.program()?.invocation)),
            Variant::LoopChecked => Box::new(runner(self.program.loop_checked.as_ref()?)),
            Variant::Warm => {
                let program = runner(self.program.warm.as_ref()?);
                Box::new(WarmRunner { program, pool: WarmPool::new(self.warm_processes) })
            }
        })
    }

    fn pasted_input(&self) -> Option<usize> {
        self.sanitized.copy.pasted_input()
    }
}

/// A command is all there is of its solution.
pub struct NoSource;

impl Rebuilder for NoSource {
    fn rebuild(&self, _: Variant) -> Option<Box<dyn Runner + '_>> {
        None
    }
}
