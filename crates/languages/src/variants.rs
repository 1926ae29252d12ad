//! The judge's rebuilders: other builds of the same source.

use std::sync::OnceLock;

use judge::{Rebuilder, Runner, Variant};
use sandbox::WarmPool;

use crate::brief_first::BriefFirst;
use crate::build::{BuildDir, Program};
use crate::runner::{ProcessRunner, WarmRunner};
use crate::source::SourceCopy;

/// It is built once, when it is first asked for.
pub struct Sanitized<'a> {
    pub copy: SourceCopy,
    pub dir: BuildDir<'a>,
    pub program: OnceLock<Option<Program>>,
}

impl Sanitized<'_> {
    /// Without it there is less to say about a crash, but the verdict stands.
    pub fn program(&self) -> Option<&Program> {
        self.program
            .get_or_init(|| self.dir.language.sanitize?(&self.dir, &self.copy).ok()?)
            .as_ref()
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
        let warm = |number: usize| {
            let harness = runner(self.program.warm.get(number)?);
            Some(WarmRunner { harness, pool: WarmPool::new(self.warm_processes) })
        };
        Some(match variant {
            Variant::Sanitized => Box::new(runner(&self.sanitized.program()?.invocation)),
            Variant::LoopChecked => Box::new(runner(self.program.loop_checked.as_ref()?)),
            Variant::Warm(0) if self.program.starts_briefly => {
                Box::new(BriefFirst::new(warm(0)?, warm(1)?))
            }
            Variant::Warm(number) => Box::new(warm(number)?),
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
