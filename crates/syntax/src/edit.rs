//! An edit as plain data, and the source with it made as a person would type it.

use std::collections::HashMap;
use std::ops::Range;

use super::tree::{Node, Tree};
use crate::grammar::{Blocks, Grammar};

/// The commonest slips, such as `<` for `<=`, are what was meant even if a test then always holds.
const MEANT_RARITY: f32 = 1.0;

#[derive(Clone, Debug)]
pub struct Edit {
    pub(super) changes: Vec<Change>,
    /// How seldom it is the fix: about 1 for the commonest slips, and 1 more each time that halves.
    pub rarity: f32,
    /// It changes what a name or a size means everywhere, so it cannot be put behind a switch.
    pub needs_own_build: bool,
    /// The statement or the test that it does away with, if that is all that it does.
    pub(super) removed: Option<usize>,
}

/// Each names a node by its id.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) enum Change {
    Replace(usize, String),
    /// Of a statement.
    Delete(usize),
    /// Statements, with no indentation of their own, beside a statement.
    Insert(usize, Side, String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) enum Side {
    Before,
    After,
}

impl Change {
    pub fn replace(node: Node, text: impl ToString) -> Self {
        Self::Replace(node.id, text.to_string())
    }

    pub fn node<'a>(&self, tree: &'a Tree) -> Node<'a> {
        let (Self::Replace(id, _) | Self::Delete(id) | Self::Insert(id, ..)) = self;
        tree.node(*id)
    }

    /// The same as changes to the text.
    fn splices(&self, tree: &Tree) -> Vec<(Range<usize>, String)> {
        let node = self.node(tree);
        match self {
            Self::Replace(_, text) => vec![(node.range(), text.clone())],
            Self::Delete(_) => vec![deletion(node)],
            Self::Insert(_, side, code) => insertion(node, *side, code),
        }
    }
}

impl Edit {
    /// The whole source with it made.
    pub fn applied(&self, tree: &Tree) -> String {
        spliced(tree, 0..tree.code.len(), &self.changes)
    }

    /// The line that it is said to be at: that of its first change.
    pub fn line(&self, tree: &Tree) -> usize {
        match &self.changes[0] {
            change @ Change::Insert(_, Side::After, _) => change.node(tree).last_line(),
            change => change.node(tree).line(),
        }
    }

    /// The old text and the new, if it puts one thing for another or adds one.
    pub(super) fn substitution<'a>(&'a self, tree: &'a Tree) -> Option<(&'a str, &'a str)> {
        match &self.changes[0] {
            Change::Replace(id, new) => Some((tree.node(*id).text(), new)),
            Change::Insert(_, _, code) => Some(("", code)),
            Change::Delete(_) => None,
        }
    }

    /// The first lines of the statements that it changes. It makes no difference to a run that
    /// reaches none of them. Empty if it may make one to any run.
    fn reach(&self, tree: &Tree) -> Vec<usize> {
        let line = |change: &Change| Some(change.node(tree).statement()?.line());
        let lines: Option<_> = self.changes.iter().map(line).collect();
        lines.filter(|_| !self.needs_own_build).unwrap_or_default()
    }
}

/// `edits` as the judge sees them.
pub fn described(tree: &Tree, edits: &[Edit]) -> Vec<judge::Edit> {
    let mut by_node: HashMap<usize, Vec<usize>> = HashMap::new();
    for (index, edit) in edits.iter().enumerate() {
        edit.removed.into_iter().for_each(|id| by_node.entry(id).or_default().push(index));
    }
    let describe = |edit: &Edit| {
        let replaces_in = |outer: &Node| {
            let is_inside =
                |it: &Change| matches!(it, Change::Replace(..)) && outer.contains(it.node(tree));
            edit.removed.is_none()
                && edit.rarity > MEANT_RARITY
                && edit.changes.iter().all(is_inside)
        };
        let around = edit.changes[0].node(tree).ancestors().filter(replaces_in);
        let removals = around.filter_map(|node| by_node.get(&node.id)).flatten().copied();
        judge::Edit {
            rarity: edit.rarity,
            line: edit.line(tree),
            reach: edit.reach(tree),
            needs_own_build: edit.needs_own_build,
            removals: removals.collect(),
        }
    };
    edits.iter().map(describe).collect()
}

/// The text in `range`, with `changes` made. They lie inside it.
pub(super) fn spliced<'a>(
    tree: &Tree,
    range: Range<usize>,
    changes: impl IntoIterator<Item = &'a Change>,
) -> String {
    let mut splices: Vec<_> = changes.into_iter().flat_map(|change| change.splices(tree)).collect();
    splices.sort_by_key(|(range, _)| (range.start, range.end));
    let (mut text, mut done) = (String::new(), range.start);
    for (replaced, new) in splices {
        text += &tree.code[done..replaced.start.max(done)];
        text += &new;
        done = done.max(replaced.end);
    }
    text + &tree.code[done..range.end.max(done)]
}

/// `text`, which stands in place of `statement`, without the indentation that it has there.
pub(super) fn unindented(statement: Node, text: &str) -> String {
    text.replace(&format!("\n{}", statement.indentation()), "\n")
}

/// Whether `code` can be typed beside `anchor`. After `if x: y`, only simple statements can.
pub(super) fn has_room(anchor: Node, code: &str) -> bool {
    let is_simple = !["if ", "for ", "while "].iter().any(|word| code.starts_with(word));
    !anchor.is_indented() || has_own_lines(anchor) || is_simple && !code.contains('\n')
}

fn has_own_lines(statement: Node) -> bool {
    statement.begins_line() && statement.ends_line()
}

fn deletion(statement: Node) -> (Range<usize>, String) {
    let (code, Range { start, end }) = (&statement.tree.code, statement.range());
    let Grammar { rules, spelling, .. } = statement.grammar();
    let stand_in = match rules.blocks {
        Blocks::Indented => Some(spelling.empty_statement),
        Blocks::Braced => statement.is_body().then_some("{}"),
    };
    if let Some(stand_in) = stand_in.filter(|_| statement.siblings().len() == 1) {
        return (start..end, stand_in.into());
    }
    if has_own_lines(statement) {
        // The line break before it goes, since the one after it may be where something is inserted.
        let (start, end) = (statement.line_start(), statement.line_end());
        let range = if start > 0 { start - 1..end } else { 0..(end + 1).min(code.len()) };
        return (range, String::new());
    }
    let between = |letter| matches!(letter, ' ' | '\t') || Some(letter) == spelling.separator;
    let range = if statement.ends_line() {
        code[..start].trim_end_matches(between).len()..end
    } else {
        start..code.len() - code[end..].trim_start_matches(between).len()
    };
    (range, String::new())
}

fn insertion(anchor: Node, side: Side, code: &str) -> Vec<(Range<usize>, String)> {
    let at = |offset: usize, text: String| (offset..offset, text);
    let (Range { start, end }, line_break) =
        (anchor.range(), format!("\n{}", anchor.indentation()));
    let code = code.replace('\n', &line_break);
    let gap = String::from_iter(anchor.grammar().spelling.separator) + " ";
    match side {
        Side::Before if anchor.is_body() => {
            vec![at(start, format!("{{ {code} ")), at(end, " }".into())]
        }
        Side::After if anchor.is_body() => {
            vec![at(start, "{ ".into()), at(end, format!(" {code} }}"))]
        }
        Side::Before if has_own_lines(anchor) => vec![at(start, code + &line_break)],
        Side::After if has_own_lines(anchor) => vec![at(anchor.line_end(), line_break + &code)],
        Side::Before => vec![at(start, code + &gap)],
        Side::After => vec![at(end, gap + &code)],
    }
}
