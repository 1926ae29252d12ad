//! A source file as the judge's [`Source`]: something that can be edited and probed.

use std::collections::HashSet;
use std::path::Path;
use std::sync::OnceLock;

use judge::{
    CancelToken, Edit, Judge, NEVER, NoEdit, Observer, Patch, Probed, Report, Result, Solution,
    Source, Switched,
};
use kit::{Text, text};
use sandbox::{Machine, Scratch, WarmPool};
use syntax::{Grammar, Instrumented, Probes, Switches, Tree, Unparsed};

use crate::build::{BuildDir, Program};
use crate::language::{Instrument, Language};
use crate::probe::{ProbedProgram, SLOTS, Start, SwitchedProgram};
use crate::registry::NOT_EDITABLE;
use crate::runner::ProcessRunner;
use crate::source;
use crate::submission::{BuildArtifacts, Purpose, Submission, build_code};

/// A compiler may report errors of types first, and those of flow only once there are none.
const MOST_COMPILATIONS: usize = 4;

/// What stays the same through every edit.
#[derive(Clone, Copy)]
struct Original<'a> {
    judge: &'a Judge,
    token: &'a CancelToken,
    path: &'a Path,
    bytes: &'a [u8],
    /// The file's text, with its own line breaks.
    saved: &'a str,
    built: &'a BuildArtifacts<'a>,
}

struct Editable<'a> {
    original: Original<'a>,
    instrument: Instrument,
    /// The copy, with the edits so far.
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
    observer: Observer,
) -> Result<()> {
    if !report.can_be_located() {
        return Ok(());
    }
    let reason = match (report.bars_search(), submission) {
        (None, Submission::Source(path)) => search(judge, path, report, token, observer)?,
        (None, Submission::Command { .. }) => {
            Some(text!("it is run with --cmd", "--cmd로 실행하는 풀이입니다"))
        }
        (reason, _) => reason,
    };
    if let Some(reason) = reason {
        report.no_edit = Some(NoEdit::NotSearched(reason));
    }
    Ok(())
}

/// Gives the reason if the file cannot be edited.
fn search(
    judge: &Judge,
    path: &Path,
    report: &mut Report,
    token: &CancelToken,
    observer: Observer,
) -> Result<Option<Text>> {
    let bytes = &source::read_bytes(path)?;
    let saved = &sandbox::decode(bytes);
    let code = source::normalized(saved);
    let Some(instrument) = Language::of_source(path, &code).and_then(|it| it.instrument) else {
        return Ok(Some(NOT_EDITABLE));
    };
    let (built, _) = build_code(path, &code, judge, Purpose::Running, token, |solution, built| {
        let tree = match Tree::parse(built.copy.code().into(), instrument.grammar) {
            Ok(tree) => tree,
            Err(unparsed) => return Ok(Some(why(unparsed, instrument.grammar))),
        };
        let original = Original { judge, token, path, bytes, saved, built: &built };
        let source = Editable { original, instrument, tree, last: None, edits: OnceLock::new() };
        judge.locate(solution, &source, report, &Machine::new(), observer).map(|()| None)
    })?;
    Ok(built.ok().flatten())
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
            "gridjudge cannot read the code near line {line}. If a macro such as `FOR(i, a, b)` stands there, write it out",
            "{line}번째 줄 근처의 코드를 해석하지 못했습니다. 그곳에 `FOR(i, a, b)` 같은 매크로가 있다면 풀어 써 보세요"
        ),
        Unparsed::NotUnderstood(line) => text!(
            "gridjudge cannot read the code near line {line}",
            "{line}번째 줄 근처의 코드를 해석하지 못했습니다"
        ),
    }
}

impl<'a> Editable<'a> {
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
        syntax::carried_over(self.original.saved, self.original.built.copy.code(), &self.tree.code)
    }

    /// Builds what `install` makes, leaving out the pieces that the compiler complains of.
    fn build<T>(
        &self,
        install: impl Fn(&HashSet<usize>) -> (T, Instrumented),
    ) -> Result<Option<(T, Start<'a>)>> {
        let Original {
            judge,
            token,
            built: &BuildArtifacts { language, copy, program, scratch },
            ..
        } = self.original;
        let (folder, mut left_out) = (Scratch::inside(scratch)?, HashSet::new());
        let problem = judge.problem().profile();
        let dir = BuildDir::new(folder.path().into(), language, problem, token);
        for _ in 0..MOST_COMPILATIONS {
            let (installed, instrumented) = install(&left_out);
            let lines = match (self.instrument.build)(&dir, copy, program, &instrumented.code)? {
                Ok(program) => {
                    return Ok(Some((installed, starter(program, folder, scratch, token))));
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

/// Runs `program` warm where it can. `folder` holds its files.
fn starter<'a>(
    program: Program,
    folder: Scratch,
    scratch: &'a Path,
    token: &'a CancelToken,
) -> Start<'a> {
    // The processes end before the folder is removed.
    let kept = (WarmPool::new(WarmPool::usual_size()), folder);
    Box::new(move |input, setting, caps| {
        let (pool, _) = &kept;
        let (fresh, given) = (ProcessRunner::new(&program, scratch, token), (input, Some(setting)));
        match &program.warm {
            Some(invocation) => {
                ProcessRunner { invocation, ..fresh }.exchange_warm(pool, given, caps, NEVER)
            }
            None => fresh.exchange(given, caps, NEVER),
        }
    })
}

impl Source for Editable<'_> {
    fn edits(&self) -> Vec<Edit> {
        let describe =
            |edit: &syntax::Edit| Edit { rarity: edit.rarity, reach: edit.reach(&self.tree) };
        self.all_edits().iter().map(describe).collect()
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
                let room = Switches::room(&self.tree, shared.clone().map(|edit| &all[edit]));
                shared.take(room.max(1)).collect()
            }
        }
    }

    fn switched(&self, batch: &[usize]) -> Result<Option<Box<dyn Switched + '_>>> {
        let all = self.all_edits();
        let built = match *batch {
            [edit] if all[edit].needs_own_build => match self.with_edit(edit) {
                Some(edited) => self.build(|_| Switches::of_one(&edited.tree, edit))?,
                None => None,
            },
            _ => self.build(|left_out| {
                let kept = batch.iter().filter(|edit| !left_out.contains(edit));
                Switches::install(
                    &self.tree,
                    &kept.map(|&edit| (edit, &all[edit])).collect::<Vec<_>>(),
                )
            })?,
        };
        Ok(built.map(|(switches, start)| Box::new(SwitchedProgram { switches, start }) as _))
    }

    fn probed(&self) -> Result<Option<Box<dyn Probed + '_>>> {
        let built = self.build(|left_out| Probes::install(&self.tree, left_out))?;
        let built = built.filter(|(probes, _)| probes.statements.len().max(probes.looks) <= SLOTS);
        Ok(built.map(|(probes, start)| Box::new(ProbedProgram { probes, start }) as _))
    }

    fn edited(&self, edit: usize) -> Option<Box<dyn Source + '_>> {
        Some(Box::new(self.with_edit(edit)?))
    }

    fn build_as_usual(&self, work: &mut dyn FnMut(Solution) -> Result<()>) -> Result<()> {
        let Original { judge, token, path, .. } = self.original;
        let file = self.edited_file();
        // A line of our copy that names one of our own files is no advice for the user.
        if file.matches("gridjudge.").count() > self.original.saved.matches("gridjudge.").count() {
            return Ok(());
        }
        let code = source::normalized(&file);
        build_code(path, &code, judge, Purpose::Running, token, |solution, _| work(solution))
            .map(drop)
    }

    fn patch(&self) -> Patch {
        let Original { bytes, saved, .. } = self.original;
        syntax::patch(bytes, saved, &self.edited_file(), self.line().unwrap_or(1))
    }

    fn function_at(&self, line: usize) -> Option<String> {
        self.tree.function_at(line).map(Into::into)
    }
}
