//! Macros that stand for the head of a loop or an `if`, such as `FOR(i, a, b)`. No parser reads
//! them, so they are written out, each on its own line, and put back afterwards.

use crate::carry::carried_over;
use crate::grammar::Grammar;
use crate::lexicon::{Lexicon, mask};

const HEADS: [&str; 3] = ["for", "while", "if"];
/// One macro may be defined by another, or by itself.
const MOST_PER_LINE: usize = 16;

pub struct Macros {
    code: String,
    lexicon: &'static Lexicon,
    definitions: Vec<Definition>,
}

struct Definition {
    name: String,
    parameters: Vec<String>,
    body: String,
}

fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// The words of `text`, each with its offset.
fn words(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let pieces = text.split_inclusive(|letter| !is_in_word(letter));
    let placed =
        pieces.scan(0, |end, piece| Some((std::mem::replace(end, *end + piece.len()), piece)));
    placed.map(|(at, piece)| (at, piece.trim_end_matches(|letter| !is_in_word(letter))))
}

impl Definition {
    fn on(line: &str) -> Option<Self> {
        let rest = line.trim().strip_prefix('#')?.trim_start().strip_prefix("define")?.trim_start();
        let (name, rest) = rest.split_once('(').filter(|(name, _)| name.chars().all(is_in_word))?;
        let (parameters, body) = rest.split_once(')').filter(|_| !rest.contains(['#', '\\']))?;
        let parameters = parameters.split(',').map(|it| it.trim().into()).collect();
        Some(Self { name: name.into(), parameters, body: body.trim().into() })
    }

    /// What stands for a use whose arguments begin `text`, and the length of those.
    fn applied(&self, text: &str, masked: &str) -> Option<(String, usize)> {
        let (mut depth, mut start, mut arguments) = (0, 0, Vec::new());
        for (at, letter) in masked.char_indices().skip_while(|it| it.1 == ' ') {
            match (letter, depth) {
                ('(', 0) => (depth, start) = (1, at + 1),
                (_, 0) => return None,
                (',' | ')', 1) => {
                    arguments.push(text[std::mem::replace(&mut start, at + 1)..at].trim())
                }
                ('(', _) => depth += 1,
                (')', _) => depth -= 1,
                _ => {}
            }
            if letter == ')' && start == at + 1 {
                return (arguments.len() == self.parameters.len())
                    .then(|| (self.with(&arguments), start));
            }
        }
        None
    }

    fn with(&self, arguments: &[&str]) -> String {
        let mut body = self.body.clone();
        for (at, word) in words(&self.body).collect::<Vec<_>>().into_iter().rev() {
            if let Some(index) = self.parameters.iter().position(|it| it == word && !it.is_empty())
            {
                body.replace_range(at..at + word.len(), arguments[index]);
            }
        }
        body
    }
}

impl Macros {
    pub fn of(code: &str, grammar: &Grammar, lexicon: &'static Lexicon) -> Self {
        let mut definitions: Vec<Definition> = Vec::new();
        let masked = if grammar.rules.has_macros { mask(code, lexicon) } else { String::new() };
        for new in masked.lines().filter(|it| !it.contains(['"', '\''])).filter_map(Definition::on)
        {
            let is_head =
                |word| HEADS.contains(&word) || definitions.iter().any(|it| it.name == word);
            if words(&new.body).next().is_some_and(|(_, first)| is_head(first)) {
                definitions.push(new);
            }
        }
        Self { code: code.into(), lexicon, definitions }
    }

    /// The source, with every line where it was.
    pub fn written_out(&self) -> String {
        self.code.split_inclusive('\n').map(|line| self.line_written_out(line)).collect()
    }

    /// `edited` was made from [`written_out`](Self::written_out). A macro stays written out where it
    /// cannot say what has been changed.
    pub fn restored(&self, edited: &str) -> String {
        if self.definitions.is_empty() {
            return edited.into();
        }
        let folded = carried_over(&self.code, &self.written_out(), edited);
        let lines = folded.split_inclusive('\n').zip(edited.split_inclusive('\n'));
        lines
            .map(|(own, meant)| if self.line_written_out(own) == meant { own } else { meant })
            .collect()
    }

    /// Whether an edit at this `line` would leave a macro written out. `edited` gives the source with it.
    pub fn is_lost(&self, line: usize, edited: impl FnOnce() -> String) -> bool {
        let is_use = |line: &&str| self.line_written_out(line) != *line;
        let count = |code: &str| code.lines().filter(is_use).count();
        !self.definitions.is_empty()
            && self.code.lines().nth(line - 1).as_ref().is_some_and(is_use)
            && count(&self.restored(&edited())) < count(&self.code)
    }

    fn line_written_out(&self, line: &str) -> String {
        let mut line = line.to_owned();
        let is_plain = self.definitions.is_empty() || line.trim_start().starts_with('#');
        for _ in 0..if is_plain { 0 } else { MOST_PER_LINE } {
            let masked = mask(&line, self.lexicon);
            let found = words(&masked).find_map(|(start, word)| {
                let (own, end) =
                    (self.definitions.iter().find(|it| it.name == word)?, start + word.len());
                let (body, length) = own.applied(&line[end..], &masked[end..])?;
                Some((start..end + length, body))
            });
            let Some((range, body)) = found else { break };
            line.replace_range(range, &body);
        }
        line
    }
}
