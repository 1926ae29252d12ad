//! The student's text with some changes made. All else stays as it was, to the last comment, and
//! what is new is indented as the student indents.

use std::ops::Range;

use super::Revision;
use super::statements::{Role, Statements};
use super::tokens::is_in_word;
use crate::lexicon::Layout;

const OLD: usize = 0;
const NEW: usize = 1;
const USUAL_STEP: &str = "    ";
/// What an indented block holds when nothing else is left in it.
const EMPTY_STATEMENT: &str = "pass";

/// A block whose head has been written, and whose end has not.
#[derive(Default)]
struct Block {
    /// The student's own head, unless that is new or has been indented anew.
    unmoved: Option<usize>,
    indentation: String,
    body: String,
    is_empty: bool,
}

struct Writer<'a> {
    revision: &'a Revision,
    changes: &'a [usize],
    out: String,
    blocks: Vec<Block>,
    /// One level of the student's indentation.
    step: &'a str,
    /// The next statement must begin a line: the one that did is deleted, or a comment ends this one.
    needs_break: bool,
}

pub fn write(revision: &Revision, changes: &[usize]) -> String {
    let old = &revision.sides[OLD];
    let heads = (0..old.all.len()).filter(|&index| old.all[index].role == Role::Head);
    let step = heads.filter_map(|head| step_of(old, head)).next().unwrap_or(USUAL_STEP);
    let (out, blocks) = (old.split_gap(0).0.into(), Vec::new());
    let mut writer = Writer { revision, changes, out, blocks, step, needs_break: false };
    for (index, (&pair, change)) in revision.pairs.iter().zip(&revision.changes).enumerate() {
        match (pair, change.is_some_and(|change| changes.contains(&change))) {
            ([Some(own), _], false) => {
                writer.keep(own, old.all[own].role, &writer.text(OLD, old.all[own].tokens.clone()))
            }
            ([Some(own), Some(new)], true) => {
                let text = writer.merged([own, new], revision.kept_ends(index));
                writer.keep(own, revision.sides[NEW].all[new].role, &text);
            }
            ([Some(own), None], true) => writer.delete(own),
            ([None, Some(new)], true) => {
                writer.insert(new, revision.pairs[index..].iter().find_map(|pair| pair[OLD]))
            }
            _ => {}
        }
    }
    let all = writer.out + old.split_gap(old.tokens.len()).1;
    all.strip_prefix('\n').unwrap_or(&all).into()
}

fn step_of(side: &Statements, head: usize) -> Option<&str> {
    side.body_indentation(head)?.strip_prefix(side.indentation(head)).filter(|it| !it.is_empty())
}

impl Writer<'_> {
    /// The revision's comments are left out.
    fn gap(&self, side: usize, token: usize) -> &str {
        let gap = self.revision.sides[side].gap(token);
        match gap.rfind('\n') {
            _ if side == OLD || gap.trim().is_empty() => gap,
            Some(start) if gap[start..].trim().is_empty() => &gap[start..],
            _ => " ",
        }
    }

    fn text(&self, side: usize, tokens: Range<usize>) -> String {
        let (own, mut text) = (&self.revision.sides[side], String::new());
        for token in tokens.clone() {
            text += if token > tokens.start { self.gap(side, token) } else { "" };
            text += own.tokens[token].rename.map_or(own.text(token), |rename| {
                &self.revision.renames[rename][usize::from(self.changes.contains(&rename))]
            });
        }
        text
    }

    /// The student's statement, with only the part between its kept ends taken from the new one.
    fn merged(&self, pair: [usize; 2], [start, end]: [usize; 2]) -> String {
        let [old, new] = [OLD, NEW].map(|side| &self.revision.sides[side].all[pair[side]].tokens);
        let [gone, come] = [old, new].map(|all| all.start + start..all.end - end);
        let mut text = self.text(OLD, old.start..gone.start);
        let parts = [
            (self.text(NEW, come.clone()), [gone.start, come.start]),
            (self.text(OLD, gone.end..old.end), [gone.end, come.end]),
        ];
        for (part, [own, other]) in parts.iter().filter(|(part, _)| !part.is_empty()) {
            let is_word_for_word = gone.len() == come.len();
            let would_join = text.ends_with(is_in_word) == part.starts_with(is_in_word);
            text += match self.gap(OLD, *own) {
                _ if text.is_empty() => "",
                gap if is_word_for_word && !(would_join && gap.is_empty()) => gap,
                _ => self.gap(NEW, *other),
            };
            text += part;
        }
        text
    }

    fn keep(&mut self, index: usize, role: Role, text: &str) {
        let old = &self.revision.sides[OLD];
        let (tokens, own) = (&old.all[index].tokens, old.indentation(index));
        let indentation = self.enter(OLD, index, role);
        if tokens.is_empty() {
            return;
        }
        let lead = old.split_gap(tokens.start).1;
        match lead.rsplit_once('\n') {
            Some((above, line)) => {
                self.out += &format!("{above}\n{indentation}{}", line.trim_start())
            }
            None if self.needs_break => {
                self.out += &format!("\n{indentation}{}", lead.trim_start())
            }
            None => self.out += lead,
        }
        let comment = old.split_gap(tokens.end).0;
        self.out += &(shifted(text, own, &indentation) + comment);
        self.needs_break = !comment.trim().is_empty();
    }

    /// The comments above it stay.
    fn delete(&mut self, index: usize) {
        let old = &self.revision.sides[OLD];
        let tokens = &old.all[index].tokens;
        let lead = if tokens.is_empty() { "" } else { old.split_gap(tokens.start).1 };
        if let Some((above, line)) = lead.rsplit_once('\n') {
            self.out += if line.trim().is_empty() { above } else { lead };
            self.needs_break = true;
        }
    }

    /// `next` is the student's statement that it comes before.
    fn insert(&mut self, index: usize, next: Option<usize>) {
        let [old, new] = &self.revision.sides;
        let (tokens, own) = (new.all[index].tokens.clone(), new.indentation(index));
        let indentation = self.enter(NEW, index, new.all[index].role);
        if tokens.is_empty() {
            return;
        }
        let is_inline = !new.begins_line(index) || next.is_some_and(|it| !old.begins_line(it));
        if is_inline && !self.needs_break {
            self.out.push(' ');
        } else {
            self.out += &format!("\n{indentation}");
        }
        self.out += &shifted(&self.text(NEW, tokens), own, &indentation);
        self.needs_break = false;
    }

    /// Opens or closes a block if the statement does, and gives the indentation that it gets.
    fn enter(&mut self, side: usize, index: usize, role: Role) -> String {
        let source = &self.revision.sides[side];
        let (statement, own) = (&source.all[index], source.indentation(index));
        if role == Role::End {
            let block = self.blocks.pop().unwrap_or_default();
            if block.is_empty && source.lexicon.layout == Layout::Indented {
                self.out += &format!("\n{}{EMPTY_STATEMENT}", block.body);
            }
            let stays = side == OLD && block.unmoved == statement.partner;
            return if stays { own.into() } else { block.indentation };
        }
        let block = self.blocks.last_mut();
        let is_at_home = match &block {
            Some(block) => block.unmoved.is_some() && block.unmoved == statement.parent,
            None => statement.parent.is_none(),
        };
        let base = statement.parent.map_or(Some(""), |head| source.body_indentation(head));
        // Where we may not know the blocks, a new statement's own indentation says where it stands.
        let base = base.filter(|_| side == OLD || source.lexicon.layout == Layout::Lines);
        let deeper = base.and_then(|base| own.strip_prefix(base)).unwrap_or_default();
        let body = block.map_or("", |block| {
            block.is_empty = false;
            &block.body
        });
        let indentation =
            if side == OLD && is_at_home { own.into() } else { format!("{body}{deeper}") };
        if role == Role::Head {
            let is_own = side == OLD && statement.role == Role::Head;
            let step = is_own.then(|| step_of(source, index)).flatten().unwrap_or(self.step);
            self.blocks.push(Block {
                unmoved: (is_own && indentation == own).then_some(index),
                body: format!("{indentation}{step}"),
                indentation: indentation.clone(),
                is_empty: true,
            });
        }
        indentation
    }
}

/// A statement of several lines, at another indentation.
fn shifted(text: &str, from: &str, to: &str) -> String {
    text.replace(&format!("\n{from}"), &format!("\n{to}"))
}
