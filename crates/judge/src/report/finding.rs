//! All that is known of why a solution fails, as one ranked list.

use std::ops::Deref;

use super::cause::{Cause, Clue, Misbehaviour};
use super::located::{Difference, Guess, HotLines, PartialEdit, ProvedEdit, SuspectLines};
use crate::interface::{BadValue, Quote, Trace};

#[derive(Clone, Debug)]
pub enum Finding {
    Edit(ProvedEdit),
    PartialEdit(PartialEdit),
    /// What the runtime or the sanitizers said on the counterexample.
    Crash(Trace),
    BadValue(BadValue),
    Cause(Cause),
    Misbehaviour(Misbehaviour),
    /// One that other inputs show, in a solution with several faults.
    OtherCause(Cause),
    HotLines(HotLines),
    Guess(Guess),
    FirstDifference(Box<Difference>),
    SuspectLines(SuspectLines),
    Clue(Clue),
}

impl Finding {
    /// The strongest has the least. A proof comes before what was seen, and that before a hint.
    fn rank(&self) -> u8 {
        match self {
            Self::Edit(_) | Self::PartialEdit(_) => 0,
            Self::Crash(_) | Self::BadValue(_) => 1,
            Self::Cause(_) | Self::Misbehaviour(_) | Self::OtherCause(_) | Self::HotLines(_) => 2,
            Self::FirstDifference(_) => 3,
            Self::Guess(_) => 4,
            Self::SuspectLines(_) => 5,
            Self::Clue(_) => 6,
        }
    }

    /// It appears in JSON and never changes.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Edit(_) => "edit",
            Self::PartialEdit(_) => "partial_edit",
            Self::Crash(_) | Self::BadValue(_) => "crash",
            Self::Cause(_) | Self::Misbehaviour(_) | Self::OtherCause(_) => "cause",
            Self::HotLines(_) => "hot_lines",
            Self::FirstDifference(_) => "first_difference",
            Self::Guess(_) | Self::SuspectLines(_) => "suspect_lines",
            Self::Clue(_) => "clue",
        }
    }

    /// The lines of the source that it names, the likeliest first.
    pub fn lines(&self) -> Vec<usize> {
        match self {
            Self::Edit(ProvedEdit { reduction: Some(reduction), .. }) => reduction.lines.clone(),
            Self::Edit(ProvedEdit { patch, .. }) | Self::PartialEdit(PartialEdit { patch, .. }) => {
                patch.places.clone()
            }
            Self::Crash(Trace { line, .. })
            | Self::Cause(Cause { line: line @ Some(_), .. })
            | Self::Misbehaviour(Misbehaviour { line, .. }) => Vec::from_iter(*line),
            Self::BadValue(value) => vec![value.origin],
            Self::SuspectLines(suspects) => suspects.lines.clone(),
            _ => self.suspects().iter().map(|quote| quote.line).collect(),
        }
    }

    /// The lines that it quotes. Only hot lines are more than a guess.
    pub fn suspects(&self) -> &[Quote] {
        match self {
            Self::Cause(cause) | Self::OtherCause(cause) => cause.suspect.as_slice(),
            Self::FirstDifference(difference) => &difference.suspects,
            Self::HotLines(hot) => &hot.quotes,
            Self::Guess(guess) => std::slice::from_ref(&guess.quote),
            _ => &[],
        }
    }

    /// Whether it says only where or when to look, and not what is wrong.
    fn is_hint(&self) -> bool {
        matches!(
            self,
            Self::FirstDifference(_) | Self::Guess(_) | Self::SuspectLines(_) | Self::Clue(_)
        )
    }

    /// Whether it takes a search of the source, and so comes after the verdict.
    pub fn is_located(&self) -> bool {
        !matches!(self, Self::Crash(_) | Self::Cause(_) | Self::Misbehaviour(_) | Self::Clue(_))
    }
}

/// The strongest first.
#[derive(Clone, Debug, Default)]
pub struct Findings(Vec<Finding>);

impl Findings {
    /// Those to show where room is short. An edit makes guesses and hints needless. Without one
    /// there is the clue, and the strongest other hint unless an edit mends the counterexample.
    pub fn leading(&self) -> Vec<&Finding> {
        let is_whole = self.edit().is_some();
        let is_mended = is_whole || self.partial_edit().is_some_and(|it| it.mends_counterexample);
        let hint = self.iter().position(Finding::is_hint).filter(|_| !is_mended);
        let is_shown = |&(place, finding): &(usize, &Finding)| match finding {
            Finding::Cause(Cause { is_guess: true, .. })
            | Finding::Clue(_)
            | Finding::HotLines(_) => !is_whole,
            Finding::BadValue(_) => !is_mended,
            _ => !finding.is_hint() || hint == Some(place),
        };
        self.iter().enumerate().filter(is_shown).map(|(_, finding)| finding).collect()
    }

    pub fn partial_edit(&self) -> Option<&PartialEdit> {
        self.iter().find_map(|it| if let Finding::PartialEdit(it) = it { Some(it) } else { None })
    }

    pub fn edit(&self) -> Option<&ProvedEdit> {
        self.iter().find_map(|it| if let Finding::Edit(edit) = it { Some(edit) } else { None })
    }

    pub fn cause(&self) -> Option<&Cause> {
        self.iter().find_map(|it| if let Finding::Cause(cause) = it { Some(cause) } else { None })
    }

    pub fn misbehaviour(&self) -> Option<&Misbehaviour> {
        self.iter().find_map(|it| if let Finding::Misbehaviour(it) = it { Some(it) } else { None })
    }

    pub fn first_difference(&self) -> Option<&Difference> {
        self.iter()
            .find_map(|it| if let Finding::FirstDifference(it) = it { Some(&**it) } else { None })
    }

    pub fn suspect_lines(&self) -> Option<&SuspectLines> {
        self.iter().find_map(|it| if let Finding::SuspectLines(it) = it { Some(it) } else { None })
    }

    pub fn clue(&self) -> Option<&Clue> {
        self.iter().find_map(|it| if let Finding::Clue(clue) = it { Some(clue) } else { None })
    }

    pub fn retain(&mut self, is_kept: impl FnMut(&mut Finding) -> bool) {
        self.0.retain_mut(is_kept);
    }
}

impl Extend<Finding> for Findings {
    fn extend<I: IntoIterator<Item = Finding>>(&mut self, findings: I) {
        self.0.extend(findings);
        self.0.sort_by_key(Finding::rank);
    }
}

impl Deref for Findings {
    type Target = [Finding];

    fn deref(&self) -> &[Finding] {
        &self.0
    }
}
