//! What there is to know about a programming language.

use judge::Result;
use kit::puzzle::Site;
use syntax::Dialect;

use super::build_dir::{Build, BuildDir, Program};
use super::toolchain::Toolchain;
use crate::limits::Runtime;
use crate::source::{SourceCopy, Syntax};

pub struct Language {
    pub toolchain: &'static Toolchain,
    pub extensions: &'static [&'static str],
    /// What usually runs it; a build says what really does.
    pub runtime: Runtime,
    pub syntax: Syntax,
    /// A pattern that a whole solution in it matches, outside its comments and strings, and a
    /// helper file does not.
    pub signature: &'static str,
    /// The files beside it that a source may need, by name.
    pub needs: fn(&SourceCopy) -> Vec<String>,
    /// The names that a source offers to the files beside it, where no import says which has them.
    pub offers: Option<fn(&SourceCopy) -> Vec<String>>,
    /// Mends what only works on its author's machine, and warns of what the real judge rejects.
    pub mend: fn(&mut SourceCopy),
    pub build: fn(&BuildDir, &mut SourceCopy) -> Result<Build>,
    /// A second build that reports undefined behaviour, where the language has any.
    pub sanitize: Option<Sanitize>,
    /// How it is edited and probed, if it can be.
    pub instrument: Option<Instrument>,
}

#[derive(Clone, Copy)]
pub struct Instrument {
    pub dialect: Dialect,
    /// Builds instrumented code in place of a copy, from which the program was built. It favours a
    /// quick build over a quick run.
    pub build: fn(&BuildDir, &SourceCopy, &Program, &str) -> Result<ProgramOrLines>,
}

/// `Err` has the lines at which the compiler found errors.
pub type ProgramOrLines = std::result::Result<Program, Vec<usize>>;

impl Language {
    pub fn mended(&self, code: &str, site: &'static Site) -> SourceCopy {
        let mut copy = SourceCopy::new(code, self.syntax, site);
        (self.mend)(&mut copy);
        copy
    }
}

type Sanitize = fn(&BuildDir, &SourceCopy) -> Result<Option<Program>>;
