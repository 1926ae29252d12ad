//! What a front end asks to have judged.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use judge::Options;
use kit::Lang;

use crate::fix::Assistant;
use crate::problem::ProblemPaths;

#[derive(Clone, Debug)]
pub struct Request {
    /// Solutions and folders of them, and anywhere among those a problem's name. Without one, each
    /// file's path or opening comments must name its own.
    pub names: Vec<OsString>,
    pub problems: ProblemPaths,
    /// Sources, each with the name of the problem that the user has picked for it.
    pub picked: Vec<(PathBuf, String)>,
    /// Of all that is named, only the solution that was saved last is judged, as in an IDE's project.
    /// Having none, or none whose problem is known, then does not end a watch.
    pub only_latest: bool,
    /// Runs each solution, whose path stands in place of `{}`.
    pub command: Option<String>,
    /// If there are any, no other is judged on. `-` is standard input.
    pub inputs: Vec<PathBuf>,
    /// Where counterexamples are saved, and looked for first.
    pub save_dir: PathBuf,
    /// This and the next three are as in [`Options`].
    pub strict: bool,
    pub budget: Option<Duration>,
    pub time_factor: f64,
    pub with_lockstep: bool,
    pub locating: Locating,
    /// A file with a proposed fix; `-` is standard input. This and the next two need a lone source.
    pub fixed: Option<PathBuf>,
    /// The language of a message for a chat, if one is wanted.
    pub prompt: Option<Lang>,
    /// It is sent the source, unless that passes or an edit has been found.
    pub assistant: Option<Assistant>,
    /// What the front end will write. They are no part of a folder, and are wanted even if the files,
    /// such as those of a commit, hold nothing to judge.
    pub reports: Vec<PathBuf>,
}

impl Request {
    /// A search for counterexamples to the solutions that `names` has, with nothing else asked for.
    pub fn new(names: Vec<OsString>, save_dir: PathBuf) -> Self {
        Self {
            names,
            problems: ProblemPaths::default(),
            picked: Vec::new(),
            only_latest: false,
            command: None,
            inputs: Vec::new(),
            save_dir,
            strict: false,
            budget: None,
            time_factor: 1.0,
            with_lockstep: false,
            locating: Locating::Never,
            fixed: None,
            prompt: None,
            assistant: None,
            reports: Vec::new(),
        }
    }

    /// For one solution, and none of the user's own inputs.
    pub(crate) fn options(&self) -> Options {
        let Self { strict, budget, time_factor, with_lockstep, .. } = *self;
        Options { strict, budget, time_factor, with_lockstep, ..Options::default() }
    }
}

/// When a wrong solution's source is searched.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Locating {
    Never,
    /// Before the next solution's verdict is told.
    AtOnce,
    /// The same, but a folder's verdicts are all told first, since its table must not wait.
    AfterFolder,
}
