//! Telling code from comments and strings, so that a pattern matches only what really runs.

/// How a language writes comments, strings and statements.
pub struct Lexicon {
    pub line_comment: Option<&'static str>,
    /// What opens and closes one.
    pub block_comment: Option<[&'static str; 2]>,
    /// Each comes before any that it starts with.
    pub quotes: &'static [&'static str],
    /// `'` holds one character, and not a string.
    pub has_characters: bool,
    pub layout: Layout,
}

/// What ends a statement, and what makes a block.
#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    /// A semicolon, and braces.
    Semicolons,
    /// A line break too, and braces.
    Lines,
    /// A line break, and indentation after a colon.
    Indented,
}

/// For the languages that have taken theirs from C.
pub static C_LIKE: Lexicon = Lexicon {
    line_comment: Some("//"),
    block_comment: Some(["/*", "*/"]),
    quotes: &["\"\"\"", "\"", "'"],
    has_characters: true,
    layout: Layout::Semicolons,
};

/// For those that write comments and strings as C does, and need no semicolon.
pub static C_LIKE_BY_LINES: Lexicon = Lexicon { layout: Layout::Lines, ..C_LIKE };

/// For those that have taken theirs from Python.
pub static PYTHON_LIKE: Lexicon = Lexicon {
    line_comment: Some("#"),
    block_comment: None,
    quotes: &["\"\"\"", "'''", "\"", "'"],
    has_characters: false,
    layout: Layout::Indented,
};

/// For a language that we do not know.
pub static PLAIN: Lexicon = Lexicon {
    line_comment: None,
    block_comment: None,
    quotes: &["\""],
    has_characters: false,
    layout: Layout::Lines,
};

/// `code` with comments blanked and the inside of strings replaced by `_`. Every byte keeps its
/// offset, and every line break its place.
pub fn mask(code: &str, lexicon: &Lexicon) -> String {
    let mut masked = String::with_capacity(code.len());
    let mut rest = code;
    while let Some(next) = rest.chars().next() {
        let fill = |masked: &mut String, part: &str, filler| {
            masked.extend(part.bytes().map(|byte| if byte == b'\n' { '\n' } else { filler }));
        };
        let length = if let Some(length) = comment(rest, lexicon) {
            fill(&mut masked, &rest[..length], ' ');
            length
        } else if let Some((quote, inside)) = string(rest, lexicon) {
            masked.push_str(quote);
            fill(&mut masked, &rest[quote.len()..][..inside], '_');
            masked.push_str(quote);
            inside + 2 * quote.len()
        } else {
            masked.push(next);
            next.len_utf8()
        };
        rest = &rest[length..];
    }
    masked
}

/// The length of the comment that `code` starts with.
pub(crate) fn comment(code: &str, lexicon: &Lexicon) -> Option<usize> {
    if lexicon.line_comment.is_some_and(|start| code.starts_with(start)) {
        return Some(code.find('\n').unwrap_or(code.len()));
    }
    let [open, close] = lexicon.block_comment?;
    let inside = code.strip_prefix(open)?;
    Some(inside.find(close).map_or(code.len(), |end| open.len() + end + close.len()))
}

/// The quote and the inner length of the string that `code` starts with.
pub(crate) fn string(code: &str, lexicon: &Lexicon) -> Option<(&'static str, usize)> {
    let quote = *lexicon.quotes.iter().find(|quote| code.starts_with(**quote))?;
    let inside = &code[quote.len()..];
    let mut letters = inside.char_indices();
    loop {
        let (offset, letter) = letters.next()?;
        if inside[offset..].starts_with(quote) {
            return Some((quote, offset));
        }
        // Such a quote opened no string: it is a lifetime, a digit separator or part of a regex.
        let is_too_long =
            lexicon.has_characters && quote == "'" && offset > 0 && !inside.starts_with('\\');
        if is_too_long || (letter == '\n' && matches!(quote, "'" | "\"")) {
            return None;
        }
        if letter == '\\' {
            letters.next();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_strings_are_hidden_and_offsets_kept() {
        assert_eq!(
            mask("a(\"//\\\"\", '\"'); // 한\nb /* c\n*/ d", &C_LIKE),
            "a(\"____\", '_');       \nb     \n   d"
        );
        assert_eq!(
            mask("x = 7 // 2 # open('a')\n'''\nopen'''", &PYTHON_LIKE),
            "x = 7 // 2            \n'''\n____'''"
        );
    }

    #[test]
    fn a_lone_quote_hides_nothing() {
        for code in ["fn f<'a>(x: &'a str) {}", "int n = 1'000'000;", "\"never closed\nf()"] {
            assert_eq!(mask(code, &C_LIKE), code);
        }
    }
}
