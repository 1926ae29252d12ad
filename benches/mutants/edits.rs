//! The one-token changes that can be made to a source.

use std::ops::Range;

use regex_lite::Regex;

/// What each operator or word may become.
const SWAPS: &[(&str, &[&str])] = &[
    ("<", &["<=", ">"]),
    ("<=", &["<"]),
    (">", &[">=", "<"]),
    (">=", &[">"]),
    ("==", &["!=", ">=", "<="]),
    ("!=", &["=="]),
    ("+", &["-"]),
    ("-", &["+"]),
    ("*", &["+"]),
    ("%", &["+"]),
    ("+=", &["=", "-="]),
    ("-=", &["+="]),
    ("&&", &["||"]),
    ("||", &["&&"]),
    ("and", &["or"]),
    ("or", &["and"]),
    ("max", &["min"]),
    ("min", &["max"]),
    ("true", &["false"]),
    ("false", &["true"]),
    ("True", &["False"]),
    ("False", &["True"]),
    ("break", &["continue"]),
    ("continue", &["break"]),
];

/// Parts of names that people take for each other: `row` becomes `col`, and `next_row` `next_col`.
const TWINS: &[[&str; 2]] = &[
    ["row", "col"],
    ["Row", "Col"],
    ["ROW", "COL"],
    ["nr", "nc"],
    ["dr", "dc"],
    ["DR", "DC"],
    ["r", "c"],
    ["x", "y"],
    ["i", "j"],
    ["n", "m"],
    ["a", "b"],
];

pub struct Edit {
    pub span: Range<usize>,
    pub new: String,
}

impl Edit {
    pub fn applied(&self, code: &str) -> String {
        [&code[..self.span.start], &self.new, &code[self.span.end..]].concat()
    }

    /// From 1.
    pub fn line(&self, code: &str) -> usize {
        code[..self.span.start].matches('\n').count() + 1
    }

    pub fn describe(&self, code: &str) -> String {
        let line = self.line(code);
        let (old, new) = (&code[self.span.clone()], &self.new);
        let edited = self.applied(code);
        let text = edited.lines().nth(line - 1).unwrap_or_default().trim();
        format!("line {line}, `{old}` to `{new}`: {text}")
    }
}

/// Some of them do not compile, and some change nothing.
pub fn all(code: &str) -> Vec<Edit> {
    // The first alternatives are what is passed over: comments, directives, imports and strings.
    // In Python `//` divides.
    let comment = if code.contains(";\n") { "//.*|" } else { "" };
    let tokens = r#"#.*|^(?:import|from) .*|"[^"\n]*"|(\w+|->|<<|>>|\+\+|--|&&|\|\||[-+*%<>=!]=?)"#;
    let tokens = Regex::new(&format!("(?m){comment}{tokens}")).expect("the pattern is valid");
    let tokens: Vec<_> = tokens.captures_iter(code).filter_map(|found| found.get(1)).collect();
    let is_used = |name: &String| tokens.iter().any(|token| token.as_str() == name);
    let mut edits = Vec::new();
    for token in &tokens {
        let old = token.as_str();
        let swaps = SWAPS.iter().filter(|(from, _)| *from == old).flat_map(|(_, to)| *to);
        let mut news: Vec<String> = swaps.map(|&new| new.into()).collect();
        if let Ok(number) = old.parse::<u32>() {
            news.extend(
                [number.checked_sub(1), Some(number + 1)].iter().flatten().map(u32::to_string),
            );
        }
        news.extend(twins(old).filter(is_used));
        edits.extend(news.into_iter().map(|new| Edit { span: token.range(), new }));
    }
    edits
}

fn twins(name: &str) -> impl Iterator<Item = String> {
    let pairs = TWINS.iter().flat_map(|&[one, other]| [(one, other), (other, one)]);
    pairs
        .filter(move |(from, _)| name == *from || (from.len() > 2 && name.contains(from)))
        .map(move |(from, to)| name.replacen(from, to, 1))
}
