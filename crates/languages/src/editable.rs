//! A source file as the judge's [`Source`]: something that can be edited and probed.

use std::path::Path;
use std::sync::OnceLock;

use judge::{
    BadValue, CancelToken, Edit, Judge, Metered, NoEdit, Observer, Patch, Prices, Probed, Quote,
    Recording, Report, Result, Solution, Source, Stepper, Switched, Trace,
};
use kit::{Text, text};
use sandbox::Machine;
use syntax::{Grammar, Switches, Tree, Unparsed};

use crate::language::Language;
use crate::probe::{Builder, SLOTS};
use crate::registry::NOT_EDITABLE;
use crate::source;
use crate::submission::{Purpose, Submission, build_code};

/// What an edit's rarity gains if it changes what a macro stands for. Its author meant an argument.
const LOST_MACRO: f32 = 3.0;

/// `Err` says why a file cannot be edited or probed. It is worded to follow "because".
type Done = std::result::Result<(), Text>;

/// What stays the same through every edit.
#[derive(Clone, Copy)]
struct Original<'a> {
    judge: &'a Judge,
    path: &'a Path,
    bytes: &'a [u8],
    /// The file's text, with its own line breaks.
    saved: &'a str,
    builder: &'a Builder<'a>,
}

struct Editable<'a> {
    original: Original<'a>,
    /// The copy, with its macros written out and the edits so far.
    tree: Tree,
    /// What the last of them was made to, and its index there.
    last: Option<(&'a Self, usize)>,
    edits: OnceLock<Vec<syntax::Edit>>,
}

/// Searches the source of `submission` for what is behind the counterexample of `report`, and adds
/// what it finds, or why it could not look.
pub fn locate(
    judge: &Judge,
    submission: Submission,
    report: &mut Report,
    token: &CancelToken,
    listeners: (Observer, &dyn Fn(&Report)),
) -> Result<()> {
    if !report.can_be_located() {
        return Ok(());
    }
    let searched = match submission {
        Submission::Source(path) => with_source(judge, path, token, |solution, source| {
            judge.locate(solution, source, report, &Machine::new(), listeners).map(Ok)
        })?,
        Submission::Command { .. } => {
            Err(text!("it is run with --cmd", "--cmd로 실행하는 풀이입니다"))
        }
    };
    if let Err(reason) = searched {
        report.no_edit = Some(NoEdit::NotSearched(reason));
    }
    Ok(())
}

/// [`Judge::with_stepper`] for the file at `path`.
pub fn with_stepper(
    judge: &Judge,
    path: &Path,
    report: &Report,
    token: &CancelToken,
    work: impl FnOnce(Stepper) -> Result<()>,
) -> Result<Done> {
    with_source(judge, path, token, |solution, source| {
        judge.with_stepper(solution, source, report, &Machine::new(), work)
    })
}

fn with_source(
    judge: &Judge,
    path: &Path,
    token: &CancelToken,
    work: impl FnOnce(Solution, &dyn Source) -> Result<Done>,
) -> Result<Done> {
    let bytes = &source::read_bytes(path)?;
    let saved = &sandbox::decode(bytes);
    let code = source::normalized(saved);
    let Some(instrument) = Language::of_source(path, &code).and_then(|it| it.instrument) else {
        return Ok(Err(NOT_EDITABLE));
    };
    let (built, _) =
        build_code(path, &code, judge, Purpose::Running, None, token, |solution, built| {
            let builder = &Builder::new(instrument, built, judge.problem().profile(), token);
            let tree = match builder.parse() {
                Ok(tree) => tree,
                Err(unparsed) => return Ok(Err(why(unparsed, instrument.grammar))),
            };
            let original = Original { judge, path, bytes, saved, builder };
            let source = Editable { original, tree, last: None, edits: OnceLock::new() };
            work(solution, &source)
        })?;
    Ok(built.unwrap_or_else(|_| Err(text!("it does not compile", "컴파일되지 않습니다"))))
}

fn why(unparsed: Unparsed, grammar: &Grammar) -> Text {
    match unparsed {
        Unparsed::TooLong => text!(
            "it is too long: the search takes sources of up to about a thousand lines",
            "소스가 너무 깁니다(천 줄 정도까지만 살펴봅니다)"
        ),
        Unparsed::TooDeep(line) => text!(
            "the code at line {line} is nested too deeply",
            "{line}번째 줄의 코드가 너무 깊이 중첩돼 있습니다"
        ),
        Unparsed::NotUnderstood(line) if grammar.rules.has_macros => text!(
            "gridjudge cannot read the code near line {line}. If a macro stands there, write it out",
            "{line}번째 줄 근처의 코드를 해석하지 못했습니다. 그곳에 매크로가 있다면 풀어 써 보세요"
        ),
        Unparsed::NotUnderstood(line) => text!(
            "gridjudge cannot read the code near line {line}",
            "{line}번째 줄 근처의 코드를 해석하지 못했습니다"
        ),
    }
}

impl Editable<'_> {
    fn all_edits(&self) -> &[syntax::Edit] {
        self.edits.get_or_init(|| match self.last {
            Some((before, edit)) => {
                syntax::second_edits(&before.tree, &before.all_edits()[edit], &self.tree)
            }
            None => syntax::edits(&self.tree),
        })
    }

    fn with_edit(&self, edit: usize) -> Option<Editable<'_>> {
        let tree =
            Tree::parse(self.all_edits()[edit].applied(&self.tree), self.tree.grammar).ok()?;
        Some(Editable { tree, last: Some((self, edit)), edits: OnceLock::new(), ..*self })
    }

    /// The line of the first edit so far.
    fn line(&self) -> Option<usize> {
        let (before, edit) = self.last?;
        before.line().or(Some(before.all_edits()[edit].line(&before.tree)))
    }

    /// The user's file with the edits so far.
    fn edited_file(&self) -> String {
        let Original { saved, builder, .. } = self.original;
        let edited = builder.macros.restored(&self.tree.code);
        syntax::carried_over(saved, builder.built.copy.code(), &edited)
    }
}

impl Source for Editable<'_> {
    fn edits(&self) -> Vec<Edit> {
        let (all, macros) = (self.all_edits(), &self.original.builder.macros);
        let mut described = syntax::described(&self.tree, all);
        for (edit, own) in described.iter_mut().zip(all) {
            if macros.is_lost(edit.line, || own.applied(&self.tree)) {
                edit.rarity += LOST_MACRO;
            }
        }
        described
    }

    fn prices(&self) -> Prices {
        self.original.builder.instrument.prices
    }

    fn batch(&self, edits: &[usize]) -> Vec<usize> {
        let all = self.all_edits();
        match edits {
            [first, ..] if all[*first].needs_own_build => vec![*first],
            _ => {
                // An edit has few sites, and there must be a slot for each.
                let shared = edits
                    .iter()
                    .copied()
                    .filter(|&edit| !all[edit].needs_own_build)
                    .take(SLOTS / 2);
                Switches::fitting(&self.tree, shared.map(|edit| (edit, &all[edit])))
            }
        }
    }

    fn switched(&self, batch: &[usize], is_brief: bool) -> Result<Option<Box<dyn Switched + '_>>> {
        let (all, builder) = (self.all_edits(), self.original.builder);
        match *batch {
            [edit] if all[edit].needs_own_build => match self.with_edit(edit) {
                Some(edited) => {
                    builder.switched(is_brief, |_| Switches::of_one(&edited.tree, edit))
                }
                None => Ok(None),
            },
            _ => builder.switched(is_brief, |left_out| {
                let kept = batch.iter().filter(|edit| !left_out.contains(edit));
                let kept: Vec<_> = kept.map(|&edit| (edit, &all[edit])).collect();
                Switches::install(&self.tree, &kept)
            }),
        }
    }

    fn probed(&self, crash: Option<usize>, is_brief: bool) -> Result<Option<Box<dyn Probed + '_>>> {
        self.original.builder.probed(&self.tree, crash, is_brief)
    }

    fn metered(&self) -> Result<Option<Box<dyn Metered + '_>>> {
        self.original.builder.metered(&self.tree)
    }

    fn edited(&self, edit: usize) -> Option<Box<dyn Source + '_>> {
        Some(Box::new(self.with_edit(edit)?))
    }

    fn build_as_usual(&self, work: &mut dyn FnMut(Solution) -> Result<()>) -> Result<()> {
        let Original { judge, path, builder: Builder { token, compiler, .. }, .. } = self.original;
        let file = self.edited_file();
        // A line of our copy that names one of our own files is no advice for the user.
        if file.matches("gridjudge.").count() > self.original.saved.matches("gridjudge.").count() {
            return Ok(());
        }
        let code = source::normalized(&file);
        build_code(path, &code, judge, Purpose::Running, Some(compiler), token, |solution, _| {
            work(solution)
        })
        .map(drop)
    }

    fn patch(&self) -> Patch {
        let Original { bytes, saved, .. } = self.original;
        syntax::patch(bytes, saved, &self.edited_file(), self.line().unwrap_or(1))
    }

    fn quote(&self, line: usize) -> Quote {
        let saved = source::normalized(self.original.saved);
        let code = saved.lines().nth(line.wrapping_sub(1)).unwrap_or_default().trim().into();
        Quote { line, code, function: self.tree.function_at(line).map(Into::into) }
    }

    fn bad_value(&self, crash: &Trace, recording: &Recording, longest: usize) -> Option<BadValue> {
        syntax::bad_value(&self.tree, crash, recording, longest)
    }
}
