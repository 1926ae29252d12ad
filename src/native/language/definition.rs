//! What there is to know about a programming language.

use super::build_dir::{Build, BuildDir, Program};
use crate::judge::Result;
use crate::native::limits::Runtime;
use crate::native::source::{SourceCopy, Syntax};

pub struct Language {
    pub extensions: &'static [&'static str],
    /// What usually runs it; a build says what really does.
    pub runtime: Runtime,
    pub syntax: Syntax,
    /// Mends what only works on its author's machine, and warns of what the real judge rejects.
    pub mend: fn(&mut SourceCopy),
    pub build: fn(&BuildDir, &mut SourceCopy) -> Result<Build>,
    /// A second build that reports undefined behaviour, where the language has any.
    pub sanitize: Option<Sanitize>,
}

type Sanitize = fn(&BuildDir, &SourceCopy) -> Result<Option<Program>>;
