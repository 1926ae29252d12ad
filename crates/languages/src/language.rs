//! What there is to know about a programming language. Nothing here has a default, so a language
//! that leaves something out does not compile.

use std::path::Path;

use judge::{CancelToken, Prices, Result};
use kit::puzzle::Site;
use syntax::{Grammar, Lexicon};

use crate::build::{Build, BuildDir, Interpreter, Program, ProgramOrLines, Toolchain};
use crate::messages::Messages;
use crate::runtime::Runtime;
use crate::source::SourceCopy;

pub struct Language {
    pub toolchain: &'static Toolchain,
    /// The usual one comes first.
    pub extensions: &'static [&'static str],
    /// testcase.ac's names for it. A problem's program that states none has the first.
    pub tags: &'static [&'static str],
    /// What usually runs it; a build says what really does.
    pub runtime: &'static Runtime,
    /// Its programs that `--cmd` may name.
    pub launchers: Option<Launchers>,
    pub messages: &'static Messages,
    pub lexicon: &'static Lexicon,
    /// The words that are coloured in a listing, with spaces between.
    pub keywords: &'static str,
    /// A pattern that a whole solution in it matches, outside its comments and strings, and a
    /// helper file does not.
    pub signature: &'static str,
    /// Whether a file with no extension is taken to be in it on the strength of that.
    pub is_guessed: bool,
    /// A pattern for the start of a line that may stand above a source's opening comments.
    pub preamble: &'static str,
    /// The files beside it that a source may need, by name.
    pub needs: Option<Names>,
    /// Where no import says which file has a name.
    pub offers: Option<Offers>,
    /// A pattern for code that has the compiler read a file which the cache knows nothing of.
    pub outside_files: Option<&'static str>,
    /// Replaces what only works on its author's machine, and warns of what the real judge rejects.
    pub adapt: fn(&mut SourceCopy),
    pub build: fn(&BuildDir, &mut SourceCopy) -> Result<Build>,
    /// A second build that reports undefined behaviour, where the language has any.
    pub sanitize: Option<Sanitize>,
    /// How it is edited and probed, if it can be.
    pub instrument: Option<Instrument>,
}

type Names = fn(&SourceCopy) -> Vec<String>;
type Sanitize = fn(&BuildDir, &SourceCopy) -> Result<Option<Program>>;

#[derive(Clone, Copy)]
pub enum Launchers {
    /// They are known by name, and say their version when given this option.
    Named { names: &'static [&'static str], version_option: &'static str },
    /// One whose name starts so is asked what it is.
    Asked {
        prefixes: &'static [&'static str],
        identify: fn(&Path, &CancelToken) -> Result<Option<Interpreter>>,
    },
}

#[derive(Clone, Copy)]
pub struct Offers {
    /// Those that a source offers to the files beside it.
    pub names: Names,
    /// The words that stand before a name where it is declared.
    pub keywords: &'static [&'static str],
    /// How the names of the classes that judges run begin. Such a class is nobody's helper.
    pub entry_points: &'static [&'static str],
}

#[derive(Clone, Copy)]
pub struct Instrument {
    pub grammar: &'static Grammar,
    /// It favours a quick build over a quick run.
    pub build: fn(&InstrumentedBuild) -> Result<ProgramOrLines>,
    pub prices: Prices,
}

pub struct InstrumentedBuild<'a> {
    pub dir: &'a BuildDir<'a>,
    pub code: &'a str,
    /// What the code stands in for, and what was built from that.
    pub copy: &'a SourceCopy,
    pub usual: &'a Program,
    pub usage: Usage,
}

/// What an instrumented build is for.
#[derive(Clone, Copy, PartialEq)]
pub enum Usage {
    /// Runs that are too short for a JIT compiler to pay.
    BriefRuns,
    LongRuns,
    /// It calls the meter in place of the probe, and should spend its time as the usual build does.
    Metering,
}

impl Language {
    pub fn adapted(&self, code: &str, site: &'static Site) -> SourceCopy {
        let mut copy = SourceCopy::new(code, self.lexicon, site);
        (self.adapt)(&mut copy);
        copy
    }

    pub fn needed(&self, copy: &SourceCopy) -> Vec<String> {
        self.needs.map(|needs| needs(copy)).unwrap_or_default()
    }

    pub fn offered(&self, copy: &SourceCopy) -> Vec<String> {
        self.offers.map(|offers| (offers.names)(copy)).unwrap_or_default()
    }
}
