//! The statement as one page with both languages, for DOMjudge.

use askama::filters::{Html, escape};
use kit::puzzle::AnyPuzzle;
use kit::{Lang, Text, text};

use super::sections::{Body, Section, marked_up, sections};

const STYLE: &str = "body { max-width: 46em; margin: 2em auto; padding: 0 1em; \
    font-family: sans-serif; line-height: 1.6; word-break: keep-all }
article + article { margin-top: 3em; border-top: 1px solid #999 }
pre { padding: 0.5em 1em; border: 1px solid #999; line-height: 1.3; overflow-x: auto }";

pub fn html(problem: AnyPuzzle) -> String {
    let [korean, english] =
        [Lang::Korean, Lang::English].map(|lang| escaped(problem.info.title.get(lang)));
    format!(
        "<!DOCTYPE html>\n<html lang=\"ko\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{korean} ({english})</title>\n<style>\n{STYLE}\n</style>\n</head>\n<body>\n\
         <nav><a href=\"#ko\">한국어</a> · <a href=\"#en\" lang=\"en\">English</a></nav>\n\
         {}{}</body>\n</html>\n",
        article(problem, Lang::Korean, "ko"),
        article(problem, Lang::English, "en"),
    )
}

fn article(problem: AnyPuzzle, lang: Lang, code: &str) -> String {
    let element = |tag: &str, words: &Text| format!("<{tag}>{}</{tag}>\n", prose(words.get(lang)));
    let file = |heading: Text, contents: &str| {
        format!("{}<pre>{}</pre>\n", element("h3", &heading), escaped(contents))
    };
    let mut page = format!("<article id=\"{code}\" lang=\"{code}\">\n");
    page += &element("h1", &problem.info.title);
    for Section { heading, body } in sections(problem.info) {
        page += &element("h2", &heading);
        page += &match body {
            Body::Paragraph(words) => element("p", &words),
            Body::List(items) => {
                let items: String = items.iter().map(|item| element("li", item)).collect();
                format!("<ul>\n{items}</ul>\n")
            }
            Body::Sample => {
                let cases = problem.example();
                file(text!("Input", "입력"), &problem.input(&cases))
                    + &file(text!("Output", "출력"), &problem.expected(&cases))
            }
        };
    }
    page + "</article>\n"
}

fn prose(words: &str) -> String {
    marked_up(words, escaped, ["<code>", "</code>"])
}

fn escaped(words: &str) -> String {
    let Ok(escaped) = escape(words, Html);
    escaped.to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_stay_words() {
        assert_eq!(prose("a < b & `<i>`"), "a &#60; b &#38; <code>&#60;i&#62;</code>");
    }
}
