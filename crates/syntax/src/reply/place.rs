//! Putting a part of a program where it belongs in the student's source.

use std::ops::Range;

use super::blocks::Block;
use super::runs;
use crate::lexicon::Lexicon;
use crate::revision::MOST_STATEMENTS;
use crate::revision::statements::{Statements, indentation};
use crate::revision::tokens::{likeness, tokens};

/// How like the lines that it replaces a snippet must be, where those were quoted before it.
const LEAST_QUOTED_LIKENESS: f32 = 0.3;
/// And how like a diff's old lines the source's must be.
const LEAST_DIFF_LIKENESS: f32 = 0.8;

/// The source, with the blocks so far put in.
pub struct Draft {
    lines: Vec<String>,
    lexicon: &'static Lexicon,
    /// The lines that the last block quoted, which the next one is likely to replace.
    quoted: Option<Range<usize>>,
    /// Which of its likely places a snippet gets, from 0.
    choice: usize,
    /// The line at which a snippet was put, with nothing but its likeness to go by.
    pub guessed: Option<usize>,
}

impl Draft {
    pub fn new(source: &str, choice: usize, lexicon: &'static Lexicon) -> Self {
        Self {
            lines: source.lines().map(Into::into).collect(),
            lexicon,
            quoted: None,
            choice,
            guessed: None,
        }
    }

    pub fn code(&self) -> String {
        self.lines.join("\n") + "\n"
    }

    /// Whether all of it has found a place.
    pub fn place(&mut self, Block { code, is_diff, near }: &Block) -> bool {
        let (quoted, lines) = (self.quoted.take(), code.lines().collect::<Vec<_>>());
        if self.lines.len().max(lines.len()) > MOST_STATEMENTS {
            return false;
        }
        if *is_diff {
            return self.apply_diff(&lines, *near);
        }
        let functions = functions(code, self.lexicon);
        let runs = self.likest(&lines, *near);
        let is_rewording = |quoted: &Range<usize>| {
            let old = self.lines[quoted.clone()].join("\n");
            likeness(&self.words(&old), &self.words(code)) >= LEAST_QUOTED_LIKENESS
        };
        let is_quote = |run: &Range<usize>| {
            Some(run) != quoted.as_ref()
                && self.words(&self.lines[run.clone()].join("\n")) == self.words(code)
        };
        match (quoted.clone().filter(is_rewording), runs.first().cloned()) {
            (Some(run), _) => self.replace(run, &lines, &lines),
            (_, Some(run)) if is_quote(&run) => self.quoted = Some(run),
            _ if !functions.is_empty() => return self.place_functions(&lines, &functions),
            (_, Some(best)) => {
                let run = runs.get(self.choice).cloned().unwrap_or(best);
                self.guessed.get_or_insert(run.start + 1);
                self.replace(run, &lines, &lines);
            }
            (_, None) => return self.words(code).is_empty(),
        }
        true
    }

    /// Each takes the place of its namesake. New ones, and new declarations, go before the first.
    fn place_functions(&mut self, lines: &[&str], new: &[(String, Range<usize>)]) -> bool {
        let mut rest: Vec<_> = lines.iter().copied().map(Some).collect();
        for (name, range) in new {
            let (own, function) = (functions(&self.code(), self.lexicon), &lines[range.clone()]);
            let namesakes = own.iter().filter(|(other, _)| other == name).map(|(_, run)| run);
            let words = function.join("\n");
            let score = |run: &Range<usize>| {
                likeness(&self.words(&self.lines[run.clone()].join("\n")), &self.words(&words))
            };
            match namesakes.max_by(|one, other| score(one).total_cmp(&score(other))) {
                Some(run) => self.replace(run.clone(), function, function),
                None if self.declare(function, new) => {}
                None => return false,
            }
            rest[range.clone()].fill(None);
        }
        rest.split(Option::is_none).all(|run| {
            // The class round them, and its imports, are the student's own.
            let is_new = |line: &&str| {
                !self.words(line).is_empty()
                    && self.lines.iter().all(|own| own.trim() != line.trim())
            };
            let run: Vec<_> = run.iter().flatten().copied().collect();
            let added: Vec<_> = run.iter().copied().filter(is_new).collect();
            match self.find(&run, None) {
                _ if added.is_empty() => true,
                Some(old) if added.len() < run.len() - 1 || run.len() == 1 => {
                    self.replace(old, &run, &run);
                    true
                }
                _ => self.declare(&added, new),
            }
        })
    }

    /// Inserts `lines` before the first function that is among the `new` ones, or else before any.
    fn declare(&mut self, lines: &[&str], new: &[(String, Range<usize>)]) -> bool {
        let own = functions(&self.code(), self.lexicon);
        let is_new = |(name, _): &&(String, _)| new.iter().any(|(other, _)| other == name);
        let first = own.iter().find(is_new).or(own.first()).map(|(_, run)| run.start);
        first.inspect(|&start| self.replace(start..start, lines, lines)).is_some()
    }

    /// Hunks are found by their text, since models miscount lines.
    fn apply_diff(&mut self, lines: &[&str], mut near: Option<usize>) -> bool {
        let is_heading = |line: &str| {
            ["--- ", "+++ ", "diff ", "index ", "\\"].iter().any(|start| line.starts_with(start))
        };
        let (mut is_placed, length) = (true, self.lines.len());
        for hunk in lines.chunk_by(|_, next| !next.starts_with("@@")) {
            let header = hunk[0].strip_prefix("@@");
            let start =
                header.and_then(|it| it.split([' ', '-', ',']).find_map(|n| n.parse().ok()));
            let start = start.map(|start: usize| (start + self.lines.len()).saturating_sub(length));
            near = start.or(near);
            let body = hunk.iter().skip(usize::from(header.is_some())).filter(|it| !is_heading(it));
            let [old, new] = ['+', '-'].map(|other| {
                let own = body.clone().filter(|line| !line.starts_with(other));
                own.map(|line| line.strip_prefix([' ', '+', '-']).unwrap_or(line))
                    .collect::<Vec<_>>()
            });
            match (self.find(&old, near), start) {
                _ if old == new => {}
                (Some(run), _) => self.replace(run, &new, &old),
                (None, Some(after)) if old.is_empty() && after <= self.lines.len() => {
                    self.lines.splice(after..after, new.into_iter().map(Into::into));
                }
                _ => is_placed = false,
            }
        }
        is_placed
    }

    fn likest(&self, lines: &[&str], near: Option<usize>) -> Vec<Range<usize>> {
        runs::likest(&self.code(), &lines.join("\n"), near, self.lexicon)
    }

    /// The run that `lines` stand for, if they leave little doubt.
    fn find(&self, lines: &[&str], near: Option<usize>) -> Option<Range<usize>> {
        self.likest(lines, near).into_iter().find(|run| {
            let [old, new] = [self.lines[run.clone()].join("\n"), lines.join("\n")];
            likeness(&self.words(&old), &self.words(&new)) >= LEAST_DIFF_LIKENESS
        })
    }

    /// Puts `new` in place of a `run`, which begins as the lines `old` do but for their indentation.
    fn replace(&mut self, run: Range<usize>, new: &[&str], old: &[&str]) {
        let first = old.iter().find(|line| !self.words(line).is_empty());
        let (from, to) = (indentation(first.unwrap_or(&"")), indentation(&self.lines[run.start]));
        let shifted = |line: &&str| match line.strip_prefix(from) {
            Some(rest) => format!("{to}{rest}"),
            None => {
                let less = from.len() - indentation(line).len().min(from.len());
                format!("{}{}", to.get(less..).unwrap_or_default(), line.trim_start())
            }
        };
        let new: Vec<_> = new.iter().map(shifted).collect();
        self.lines.splice(run, new);
    }

    fn words<'a>(&self, code: &'a str) -> Vec<&'a str> {
        tokens(code, self.lexicon).into_iter().map(|token| &code[token.range]).collect()
    }
}

/// The name and the lines, from 0, of each function that has a body and an end.
fn functions(code: &str, lexicon: &'static Lexicon) -> Vec<(String, Range<usize>)> {
    let split = Statements::of(code, lexicon);
    let lines = |(name, statements): (usize, Range<usize>)| {
        let (head, end) = (&split.all[statements.start], &split.all[statements.end - 1]);
        let lines = split.line(head.tokens.start) - 1..split.line(end.tokens.end - 1);
        (head.partner.is_some() && statements.len() > 2).then(|| (split.text(name).into(), lines))
    };
    split.functions().into_iter().filter_map(lines).collect()
}
