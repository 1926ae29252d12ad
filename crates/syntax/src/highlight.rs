//! A source as tokens, for colouring it and for saying which of them an edit changes.

use crate::lexicon::{Lexicon, comment, string};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Class {
    Plain,
    Keyword,
    Function,
    Number,
    String,
    Comment,
}

const OPERATORS: &str = "<>=!&|+-";

/// Together they are all of `code`. `keywords` has spaces between its words.
pub fn tokens<'a>(code: &'a str, lexicon: &Lexicon, keywords: &str) -> Vec<(Class, &'a str)> {
    let is_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let (mut tokens, mut rest) = (Vec::new(), code);
    while let Some(first) = rest.chars().next() {
        let run = |test: &dyn Fn(char) -> bool| rest.find(|it| !test(it)).unwrap_or(rest.len());
        let (class, length) = if let Some(length) = comment(rest, lexicon) {
            (Class::Comment, length)
        } else if let Some((quote, inside)) = string(rest, lexicon) {
            (Class::String, inside + 2 * quote.len())
        } else if is_word(first) {
            let (word, after) = rest.split_at(run(&is_word));
            let class = match first {
                '0'..='9' => Class::Number,
                _ if keywords.split(' ').any(|it| it == word) => Class::Keyword,
                _ if after.starts_with('(') => Class::Function,
                _ => Class::Plain,
            };
            (class, word.len())
        } else if OPERATORS.contains(first) {
            (Class::Plain, run(&|it| OPERATORS.contains(it)))
        } else {
            (Class::Plain, first.len_utf8())
        };
        tokens.push((class, &rest[..length]));
        rest = &rest[length..];
    }
    tokens
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::PYTHON_LIKE;

    #[test]
    fn every_letter_is_in_one_token_of_its_class() {
        let code = "if f(x1)<=2: s = 'if' # 칸";
        let all = tokens(code, &PYTHON_LIKE, "for if");
        assert_eq!(all.iter().map(|&(_, text)| text).collect::<String>(), code);
        let coloured: Vec<_> =
            all.iter().filter(|(class, _)| *class != Class::Plain).copied().collect();
        use Class::{Comment, Function, Keyword, Number, Plain};
        assert_eq!(
            coloured,
            [
                (Keyword, "if"),
                (Function, "f"),
                (Number, "2"),
                (Class::String, "'if'"),
                (Comment, "# 칸")
            ]
        );
        assert!(all.contains(&(Plain, "<=")) && all.contains(&(Plain, "x1")));
    }
}
