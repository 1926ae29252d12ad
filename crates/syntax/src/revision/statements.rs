//! A source as a flat list of statements, in which the head of a block and its end are two of them.
//! That needs no grammar, so it works in any language, with macros, and on code that does not compile.

use std::ops::Range;

use super::tokens::{Token, is_name, tokens};
use crate::lexicon::{Layout, Lexicon};

/// What a brace follows if it begins a value, such as an array's, and not a block.
const BEFORE_VALUES: &[&str] = &["=", "]", ",", "(", "return"];
/// What the head of a block begins with if it is no function's.
const KEYWORDS: &[&str] = &[
    "if", "elif", "else", "for", "while", "switch", "match", "when", "try", "catch", "except",
    "with", "class", "case",
];
const TAB_WIDTH: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Role {
    Simple,
    /// With its brace or its colon.
    Head,
    /// It has no tokens where blocks are indented.
    End,
}

pub struct Statement {
    pub role: Role,
    pub tokens: Range<usize>,
    /// The end of a head, and the head of an end.
    pub partner: Option<usize>,
    /// The head of the block that it stands in.
    pub parent: Option<usize>,
}

pub struct Statements {
    /// It begins with a line break, so that one stands before each line.
    pub code: String,
    pub lexicon: &'static Lexicon,
    pub tokens: Vec<Token>,
    pub all: Vec<Statement>,
}

impl Statements {
    pub fn of(code: &str, lexicon: &'static Lexicon) -> Self {
        let code = format!("\n{code}");
        let mut split = Self { tokens: tokens(&code, lexicon), code, lexicon, all: Vec::new() };
        let (mut heads, mut brackets, mut outer) = (Vec::new(), 0_usize, Vec::new());
        let is_indented = lexicon.layout == Layout::Indented;
        for index in 0..split.tokens.len() {
            let (start, sign) = (split.next_start(), split.sign(index));
            let is_last = index + 1 == split.tokens.len();
            let ends_line = is_last || split.gap(index + 1).contains('\n');
            let opens_value =
                || index > 0 && BEFORE_VALUES.contains(&split.sign(index - 1)) || is_indented;
            let has_one_line = lexicon.layout != Layout::Semicolons || split.sign(start) == "#";
            let mut role = None;
            match sign {
                "{" if !opens_value() && (brackets == 0 || ends_line) => {
                    outer.push(std::mem::take(&mut brackets));
                    role = Some(Role::Head);
                }
                "}" if brackets == 0 && !outer.is_empty() => {
                    brackets = outer.pop().unwrap_or_default();
                    split.push(Role::Simple, index, &mut heads);
                    split.push(Role::End, index + 1, &mut heads);
                    continue;
                }
                "(" | "[" | "{" => brackets += 1,
                ")" | "]" | "}" => brackets = brackets.saturating_sub(1),
                ";" if brackets == 0 && !is_indented => role = Some(Role::Simple),
                _ => {}
            }
            if is_last || ends_line && brackets == 0 && has_one_line && sign != "\\" {
                // What is indented makes a block even if its colon is missing.
                let [own, next] = [start, index + 1].map(|it| width(split.indentation_at(it)));
                let is_head = is_indented && (sign == ":" || next > own);
                role = role.or(Some(if is_head { Role::Head } else { Role::Simple }));
            }
            let Some(role) = role else { continue };
            split.push(role, index + 1, &mut heads);
            let next = (!is_last).then(|| width(split.indentation_at(index + 1)));
            let is_over = |split: &Self, head| next <= Some(width(split.indentation(head)));
            while is_indented && heads.last().is_some_and(|&head| is_over(&split, head)) {
                split.push(Role::End, index + 1, &mut heads);
            }
        }
        split
    }

    fn next_start(&self) -> usize {
        self.all.last().map_or(0, |last| last.tokens.end)
    }

    fn push(&mut self, role: Role, end: usize, heads: &mut Vec<usize>) {
        let (index, tokens) = (self.all.len(), self.next_start()..end);
        if tokens.is_empty() && role == Role::Simple {
            return;
        }
        let partner = heads.pop_if(|_| role == Role::End);
        self.all.push(Statement { role, tokens, partner, parent: heads.last().copied() });
        heads.extend((role == Role::Head).then_some(index));
        if let Some(head) = partner {
            self.all[head].partner = Some(index);
        }
    }

    pub fn text(&self, token: usize) -> &str {
        &self.code[self.tokens[token].range.clone()]
    }

    /// Empty for part of a string.
    pub fn sign(&self, token: usize) -> &str {
        if self.tokens[token].is_quoted { "" } else { self.text(token) }
    }

    pub fn texts(&self, statement: usize) -> Vec<&str> {
        self.all[statement].tokens.clone().map(|token| self.text(token)).collect()
    }

    /// The space and the comments before a token, or after the last.
    pub fn gap(&self, token: usize) -> &str {
        let start = token.checked_sub(1).map_or(0, |before| self.tokens[before].range.end);
        &self.code[start..self.tokens.get(token).map_or(self.code.len(), |it| it.range.start)]
    }

    /// The same, as what belongs to the line of the token before, and the rest.
    pub fn split_gap(&self, token: usize) -> (&str, &str) {
        let gap = self.gap(token);
        let end = gap.find('\n').or((token == self.tokens.len()).then_some(gap.len())).unwrap_or(0);
        let goes_on = |[open, close]: [&str; 2]| gap[..end].rfind(open) > gap[..end].rfind(close);
        gap.split_at(if self.lexicon.block_comment.is_some_and(goes_on) { 0 } else { end })
    }

    pub fn begins_line(&self, statement: usize) -> bool {
        self.gap(self.all[statement].tokens.start).contains('\n')
    }

    /// From 1.
    pub fn line(&self, token: usize) -> usize {
        self.code[..self.tokens[token].range.start].matches('\n').count()
    }

    /// That of the line in which a statement begins.
    pub fn indentation(&self, statement: usize) -> &str {
        self.indentation_at(self.all[statement].tokens.start)
    }

    fn indentation_at(&self, token: usize) -> &str {
        let Some(token) = self.tokens.get(token) else { return "" };
        indentation(self.code[..token.range.start].rsplit('\n').next().unwrap_or_default())
    }

    /// That of the statements in a block, unless none of them begins a line.
    pub fn body_indentation(&self, head: usize) -> Option<&str> {
        let has_body = self.all.get(head + 1).is_some_and(|first| first.role != Role::End);
        (has_body && self.begins_line(head + 1)).then(|| self.indentation(head + 1))
    }

    /// The statements of a block, from its head to its end. A simple one is its own.
    pub fn block(&self, head: usize) -> Range<usize> {
        match self.all[head] {
            Statement { role: Role::Head, partner, .. } => {
                head..partner.map_or(self.all.len(), |end| end + 1)
            }
            _ => head..head + 1,
        }
    }

    /// Those that are in no other: the token of each one's name, and its statements.
    pub fn functions(&self) -> Vec<(usize, Range<usize>)> {
        let mut functions: Vec<(usize, Range<usize>)> = Vec::new();
        for (index, Statement { role, tokens, .. }) in self.all.iter().enumerate() {
            let is_inside = functions.last().is_some_and(|(_, last)| last.contains(&index));
            if *role != Role::Head || is_inside || KEYWORDS.contains(&self.text(tokens.start)) {
                continue;
            }
            let name = tokens.clone().take_while(|&token| self.sign(token) != "(").last();
            let name = name.filter(|&name| name + 1 < tokens.end && is_name(self.sign(name)));
            functions.extend(name.map(|name| (name, self.block(index))));
        }
        functions
    }
}

pub fn indentation(line: &str) -> &str {
    &line[..line.len() - line.trim_start().len()]
}

fn width(indentation: &str) -> usize {
    indentation.chars().map(|space| if space == '\t' { TAB_WIDTH } else { 1 }).sum()
}
