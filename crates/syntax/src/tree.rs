//! A parsed source. tree-sitter's tree is copied, so that threads can share it and a node's parent
//! is found at once.

use std::iter::successors;
use std::ops::{Range, RangeInclusive};

use tree_sitter::Parser;

use crate::grammar::{Blocks, Grammar, Variables};
use crate::kind::Kind;

/// A solution of 300 lines has a quarter of this. With more, listing its edits would take all of the
/// search's time.
const MOST_NODES: usize = 20_000;
/// What walks the tree is recursive.
const MOST_DEPTH: usize = 200;
/// A statement of up to this many lines that the parser misreads is kept as a leaf, and left alone.
const MISREAD_LINES: usize = 2;

/// Why a source has no [`Tree`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unparsed {
    TooLong,
    /// Each has the line where that was first seen.
    TooDeep(usize),
    NotUnderstood(usize),
}

pub struct Tree {
    pub code: String,
    pub grammar: &'static Grammar,
    /// Each node comes before its children. Comments are left out.
    entries: Vec<Entry>,
}

struct Entry {
    name: String,
    field: Option<String>,
    is_named: bool,
    range: Range<usize>,
    lines: RangeInclusive<usize>,
    parent: Option<usize>,
    /// The index after its last descendant.
    end: usize,
}

impl Tree {
    pub fn parse(code: String, grammar: &'static Grammar) -> Result<Self, Unparsed> {
        let mut parser = Parser::new();
        parser.set_language(&(grammar.parser)()).expect("the grammars suit this tree-sitter");
        let parsed = parser.parse(&code, None).expect("it has a grammar, and no time limit");
        let root = parsed.root_node();
        if root.descendant_count() > MOST_NODES {
            return Err(Unparsed::TooLong);
        }
        let mut tree = Self { code, grammar, entries: Vec::new() };
        tree.copy(&mut parsed.walk(), None, 0)?;
        // A token that is missing may be one that the tree does not show.
        if grammar.misreads_in.is_none() && root.has_error() {
            return Err(not_understood(root));
        }
        Ok(tree)
    }

    fn copy(
        &mut self,
        cursor: &mut tree_sitter::TreeCursor,
        parent: Option<usize>,
        depth: usize,
    ) -> Result<(), Unparsed> {
        let (node, id) = (cursor.node(), self.entries.len());
        let is_misread = node.has_error()
            && parent.is_some_and(|parent| {
                Some(&*self.entries[parent].name) == self.grammar.misreads_in
            })
            && node.end_position().row - node.start_position().row < MISREAD_LINES
            && self.code[node.byte_range()].ends_with(';');
        if depth > MOST_DEPTH {
            return Err(Unparsed::TooDeep(node.start_position().row + 1));
        }
        if !is_misread && (node.is_error() || node.is_missing()) {
            return Err(not_understood(node));
        }
        self.entries.push(Entry {
            name: if is_misread { "misread" } else { node.kind() }.into(),
            field: cursor.field_name().map(Into::into),
            is_named: node.is_named(),
            range: node.byte_range(),
            lines: node.start_position().row + 1..=node.end_position().row + 1,
            parent,
            end: id + 1,
        });
        if is_misread || !cursor.goto_first_child() {
            return Ok(());
        }
        loop {
            if !cursor.node().is_extra() || cursor.node().is_error() {
                self.copy(cursor, Some(id), depth + 1)?;
            }
            if !cursor.goto_next_sibling() {
                break;
            }
        }
        cursor.goto_parent();
        let last = &self.entries[self.entries.len() - 1];
        let (end, last_byte, last_line) = (self.entries.len(), last.range.end, *last.lines.end());
        let entry = &mut self.entries[id];
        entry.end = end;
        // An indented block takes in the comments that follow it.
        if self.grammar.rules.blocks == Blocks::Indented {
            (entry.range.end, entry.lines) = (last_byte, *entry.lines.start()..=last_line);
        }
        Ok(())
    }

    pub(super) fn root(&self) -> Node<'_> {
        self.node(0)
    }

    pub(super) fn node(&self, id: usize) -> Node<'_> {
        Node { tree: self, id }
    }

    /// Every node, in the order of the source.
    pub(super) fn nodes(&self) -> impl Iterator<Item = Node<'_>> + Clone {
        self.root().descendants()
    }
}

/// The innermost first error in `node`. An outer one may span the whole file.
fn not_understood(node: tree_sitter::Node) -> Unparsed {
    let inner = successors(Some(node), |it| it.children(&mut it.walk()).find(|it| it.has_error()));
    Unparsed::NotUnderstood(inner.last().unwrap_or(node).start_position().row + 1)
}

#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub tree: &'a Tree,
    pub id: usize,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl<'a> Node<'a> {
    fn entry(self) -> &'a Entry {
        &self.tree.entries[self.id]
    }

    pub fn grammar(self) -> &'static Grammar {
        self.tree.grammar
    }

    pub fn is_indented(self) -> bool {
        self.grammar().rules.blocks == Blocks::Indented
    }

    /// Whether its language declares variables, with their types.
    pub fn is_typed(self) -> bool {
        self.grammar().rules.variables == Variables::Declared
    }

    /// The parser's name for it; for a keyword or an operator, its text.
    pub fn name(self) -> &'a str {
        &self.entry().name
    }

    pub fn is(self, kinds: &[Kind]) -> bool {
        let (names, name) = (self.grammar().names, self.name());
        kinds.iter().any(|&kind| names(kind).contains(&name))
    }

    /// Whether it is one of these keywords or signs.
    pub fn is_token(self, tokens: &[&str]) -> bool {
        tokens.contains(&self.name())
    }

    pub fn is_named(self) -> bool {
        self.entry().is_named
    }

    /// What its parent calls it; empty if nothing.
    pub fn role(self) -> &'a str {
        self.entry().field.as_deref().unwrap_or_default()
    }

    pub fn range(self) -> Range<usize> {
        self.entry().range.clone()
    }

    pub fn text(self) -> &'a str {
        &self.tree.code[self.range()]
    }

    /// Its first line, from 1.
    pub fn line(self) -> usize {
        *self.entry().lines.start()
    }

    pub fn last_line(self) -> usize {
        *self.entry().lines.end()
    }

    pub fn parent(self) -> Option<Self> {
        Some(self.tree.node(self.entry().parent?))
    }

    pub fn parent_is(self, kinds: &[Kind]) -> bool {
        self.parent().is_some_and(|parent| parent.is(kinds))
    }

    /// Itself first, and the root last.
    pub fn ancestors(self) -> impl Iterator<Item = Self> + Clone {
        successors(Some(self), |node| node.parent())
    }

    /// Itself first.
    pub fn descendants(self) -> impl Iterator<Item = Self> + Clone {
        (self.id..self.entry().end).map(move |id| self.tree.node(id))
    }

    pub fn contains(self, other: Self) -> bool {
        (self.id..self.entry().end).contains(&other.id)
    }

    pub fn children(self) -> impl Iterator<Item = Self> + Clone {
        let child = move |id: usize| (id < self.entry().end).then(|| self.tree.node(id));
        successors(child(self.id + 1), move |last| child(last.entry().end))
    }

    /// The children that are not keywords or punctuation.
    pub fn parts(self) -> impl Iterator<Item = Self> + Clone {
        self.children().filter(|child| child.is_named())
    }

    pub fn field(self, role: &str) -> Option<Self> {
        self.children().find(|child| child.role() == role)
    }

    /// The spaces that its first line begins with.
    pub fn indentation(self) -> &'a str {
        let line = &self.tree.code[self.line_start()..];
        &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
    }

    pub fn line_start(self) -> usize {
        self.tree.code[..self.range().start].rfind('\n').map_or(0, |end| end + 1)
    }

    /// Where its last line ends, before the line break.
    pub fn line_end(self) -> usize {
        let (code, end) = (&self.tree.code, self.range().end);
        code[end..].find('\n').map_or(code.len(), |more| end + more)
    }

    pub fn begins_line(self) -> bool {
        self.line_start() + self.indentation().len() == self.range().start
    }

    /// Whether at most a comment follows it on its last line.
    pub fn ends_line(self) -> bool {
        let rest = self.tree.code[self.range().end..self.line_end()].trim_start();
        rest.is_empty() || rest.starts_with(self.grammar().spelling.line_comment)
    }
}
