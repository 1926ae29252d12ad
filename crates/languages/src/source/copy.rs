//! The copy of a source that gets built. No edit moves a line, so a compiler's or a traceback's
//! line numbers are the user's own.

use std::ops::Range;

use judge::{Warning, WarningId};
use kit::puzzle::Site;
use kit::{Text, text};
use regex_lite::Regex;
use syntax::{Lexicon, mask};

/// Compiles one of our own patterns.
pub fn pattern(pattern: &str) -> Regex {
    Regex::new(pattern).expect("our patterns are valid")
}

/// Another file of a solution, adapted too.
#[derive(Clone)]
pub struct Sibling {
    pub name: String,
    pub code: String,
}

#[derive(Clone)]
pub struct SourceCopy {
    pub site: &'static Site,
    /// For a problem's own program: its language as testcase.ac names it, such as `cpp14`.
    pub tag: Option<&'static str>,
    pub siblings: Vec<Sibling>,
    pub warnings: Vec<Warning>,
    code: String,
    masked: String,
    lexicon: &'static Lexicon,
}

impl SourceCopy {
    pub fn new(code: &str, lexicon: &'static Lexicon, site: &'static Site) -> Self {
        let mut copy = Self {
            site,
            tag: None,
            siblings: Vec::new(),
            warnings: Vec::new(),
            code: code.into(),
            masked: mask(code, lexicon),
            lexicon,
        };
        // Code copied from a web page is indented with no-break spaces.
        if let Some(line) = copy.rewrite("([\u{a0}\u{3000}\u{200b}\u{feff}])", |space| {
            Some(if matches!(space, "\u{a0}" | "\u{3000}") { " " } else { "" }.into())
        }) {
            let message = text!(
                "line {line} has an invisible character from a web page, which the real judge may reject. Retype its spaces.",
                "{line}번째 줄에 웹 페이지에서 딸려 온 보이지 않는 문자가 있어 실제 채점기가 거부할 수 있습니다. 공백을 다시 입력하세요."
            );
            copy.warn(WarningId::InvisibleCharacter, message);
        }
        copy
    }

    pub fn code(&self) -> &str {
        &self.code
    }

    /// All the text that a build of it depends on.
    pub fn with_siblings(&self) -> String {
        let siblings =
            self.siblings.iter().map(|Sibling { name, code }| format!("\0{name}\0{code}"));
        [self.code.clone()].into_iter().chain(siblings).collect()
    }

    /// The line where the longest run of strings that hold only numbers begins, if they have as
    /// many as a small input.
    pub fn pasted_input(&self) -> Option<usize> {
        const LEAST_NUMBERS: usize = 5;
        let (number, other) = (pattern(r"\d+"), pattern(r#"[^\d\s"'`+,-]"#));
        let escape = pattern(r"\\[rnt\n]");
        let numbers = |strings: &Range<usize>| {
            let text = escape.replace_all(&self.code[strings.clone()], " ");
            if other.is_match(&text) { 0 } else { number.find_iter(&text).count() }
        };
        let runs = self.find(r#"((?:["'`]+[_\n]+["'`]+[\s+,]*)+)"#);
        let longest = runs.into_iter().rev().max_by_key(numbers)?;
        (numbers(&longest) >= LEAST_NUMBERS).then(|| self.line_at(longest.start))
    }

    /// The code without its comments and the inside of its strings.
    pub fn masked(&self) -> &str {
        &self.masked
    }

    /// Keeps the first warning of each kind.
    pub fn warn(&mut self, id: WarningId, message: Text) {
        if self.warnings.iter().all(|warning| warning.id != id) {
            self.warnings.push(Warning { id, message });
        }
    }

    /// The comments that stand before its first statement, among lines that start as `preamble` does.
    pub fn opening_comments(&self, preamble: &str) -> String {
        let is_preamble = pattern(&format!(r#"^\s*(?:{preamble}|["'_\s]*$)"#));
        let lines = self.code.lines().zip(self.masked.lines());
        let opening = lines.take_while(|(_, masked)| is_preamble.is_match(masked));
        let comments = opening.filter_map(|(line, masked)| {
            let start = line.bytes().zip(masked.bytes()).position(|(one, other)| one != other)?;
            line.get(start..)
        });
        comments.collect::<Vec<_>>().join("\n")
    }

    pub fn line_at(&self, offset: usize) -> usize {
        self.code[..offset].matches('\n').count() + 1
    }

    /// Where the first group of `regex` matches, outside comments and strings.
    pub fn find(&self, regex: &str) -> Vec<Range<usize>> {
        let regex = pattern(regex);
        regex.captures_iter(&self.masked).filter_map(|found| Some(found.get(1)?.range())).collect()
    }

    pub fn has(&self, regex: &str) -> bool {
        pattern(regex).is_match(&self.masked)
    }

    /// Applies edits that are in order, passing over any that lies inside the one before.
    pub fn edit(&mut self, edits: impl IntoIterator<Item = (Range<usize>, String)>) {
        let (mut edited, mut done) = (String::new(), 0);
        for (range, new) in edits {
            if range.start >= done {
                edited.push_str(&self.code[done..range.start]);
                edited.push_str(&new);
                edited.extend(self.code[range.clone()].matches('\n'));
                done = range.end;
            }
        }
        self.code = edited + &self.code[done..];
        self.masked = mask(&self.code, self.lexicon);
    }

    /// Replaces the first group of each match by what `change` makes of its text, and gives the
    /// first line that changed.
    pub fn rewrite(
        &mut self,
        regex: &str,
        change: impl Fn(&str) -> Option<String>,
    ) -> Option<usize> {
        let changed =
            |range: Range<usize>| change(&self.code[range.clone()]).map(|new| (range, new));
        let edits: Vec<_> = self.find(regex).into_iter().filter_map(changed).collect();
        let line = self.line_at(edits.first()?.0.start);
        self.edit(edits);
        Some(line)
    }

    pub fn replace(&mut self, regex: &str, new: &str) -> Option<usize> {
        self.rewrite(regex, |_| Some(new.into()))
    }
}
