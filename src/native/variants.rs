//! The judge's rebuilders: other builds of the same source.

use std::path::Path;
use std::sync::OnceLock;

use super::language::{BuildDir, Language, Program};
use super::runner::ProcessRunner;
use super::source::SourceCopy;
use crate::judge::{Rebuilder, Runner, Variant};

/// Each build is made once, when it is first asked for.
pub struct Variants<'a> {
    pub language: &'static Language,
    pub copy: SourceCopy,
    pub code: &'a str,
    pub scratch: &'a Path,
    pub dir: BuildDir<'a>,
    pub sanitized: OnceLock<Option<Program>>,
}

impl Variants<'_> {
    /// Without it there is less to say about a crash, but the verdict stands.
    pub fn sanitized(&self) -> Option<&Program> {
        self.sanitized.get_or_init(|| self.language.sanitize?(&self.dir, &self.copy).ok()?).as_ref()
    }
}

impl Rebuilder for Variants<'_> {
    fn rebuild(&self, variant: Variant) -> Option<Box<dyn Runner + '_>> {
        let program = match variant {
            Variant::Sanitized => self.sanitized()?,
        };
        Some(Box::new(ProcessRunner { program, scratch: self.scratch, code: self.code }))
    }
}

/// A command is all there is of its solution.
pub struct NoSource;

impl Rebuilder for NoSource {
    fn rebuild(&self, _: Variant) -> Option<Box<dyn Runner + '_>> {
        None
    }
}
