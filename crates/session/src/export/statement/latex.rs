//! The statement for problemtools, which makes a PDF of it with LuaLaTeX and a page with plasTeX.

use kit::puzzle::Info;
use kit::{Lang, Text};

use super::sections::{Body, Section, marked_up, sections};

/// The class's own font has no Hangul. Of those listed, the first that is installed is used.
const HANGUL_FONTS: [&str; 5] =
    ["NanumGothic", "Noto Sans CJK KR", "Apple SD Gothic Neo", "Malgun Gothic", "UnBatang"];

pub fn latex(info: &Info, lang: Lang) -> String {
    let prose = |words: &Text| prose(words.get(lang));
    let mut page = if lang == Lang::Korean { korean_settings() } else { String::new() };
    page += &format!("\\problemname{{{}}}\n", prose(&info.title));
    for Section { heading, body } in sections(info) {
        let body = match body {
            Body::Paragraph(words) => prose(&words),
            Body::List(items) => {
                // The braces keep an opening `[` from being read as the item's label.
                let items = items.iter().map(|item| format!("  \\item{{}} {}\n", prose(item)));
                format!("\\begin{{itemize}}\n{}\\end{{itemize}}", items.collect::<String>())
            }
            // The format keeps it out of the statement; the tools add it at the end.
            Body::Sample => continue,
        };
        page += &format!("\n\\section*{{{}}}\n{body}\n", prose(&heading));
    }
    page
}

/// The font and the sample's headings, for the PDF alone.
fn korean_settings() -> String {
    let font = HANGUL_FONTS.iter().rev().fold(String::new(), |otherwise, font| {
        let set = ["main", "sans", "mono"].map(|family| format!("\\set{family}font{{{font}}}"));
        format!("\\IfFontExistsTF{{{font}}}{{{}}}{{%\n{otherwise}}}", set.concat())
    });
    let headings = r"\gdef\sampleinputname{예제 입력}\gdef\sampleoutputname{예제 출력}";
    format!("\\ifplastex\\else\n{font}\\normalfont\n{headings}\n\\fi\n")
}

fn prose(words: &str) -> String {
    // Bold too, since in Korean the typewriter font is the text's own.
    marked_up(words, escaped, ["\\texttt{\\textbf{", "}}"])
}

fn escaped(words: &str) -> String {
    let mut latex = String::new();
    for letter in words.chars() {
        match letter {
            '#' | '$' | '%' | '&' | '_' | '{' | '}' => latex.extend(['\\', letter]),
            '\\' => latex += "\\textbackslash{}",
            '^' => latex += "\\textasciicircum{}",
            // Two hyphens would be joined into a dash.
            '-' if latex.ends_with('-') => latex += "{}-",
            _ => match drawing(letter) {
                Some(drawing) => latex += &drawing,
                None => latex.push(letter),
            },
        }
    }
    latex
}

/// A symbol that a font may lack. LuaLaTeX would leave it out, and still succeed.
fn drawing(symbol: char) -> Option<String> {
    let math = |formula: &str| format!("${formula}$");
    // In PDF's own operators, on a square of 7 points. A page needs only the symbol itself.
    let path = |operators: &str| {
        let path = format!("\\makebox[7pt][l]{{\\pdfextension literal{{q {operators} Q}}}}");
        format!("\\ifplastex{{}}{symbol}\\else{path}\\fi{{}}")
    };
    Some(match symbol {
        '~' => math("\\sim"),
        '≤' => math("\\le"),
        '≥' => math("\\ge"),
        '≠' => math("\\ne"),
        '×' => math("\\times"),
        '−' => math("-"),
        '■' => math("\\blacksquare"),
        '◣' => path("0 0 m 7 0 l 0 7 l f"),
        '◤' => path("0 0 m 0 7 l 7 7 l f"),
        '◥' => path("0 7 m 7 7 l 7 0 l f"),
        '◢' => path("0 0 m 7 0 l 7 7 l f"),
        '┼' => path("0 3.5 m 7 3.5 l 3.5 0 m 3.5 7 l S"),
        '│' => path("3.5 0 m 3.5 7 l S"),
        '─' => path("0 3.5 m 7 3.5 l S"),
        '└' => path("3.5 7 m 3.5 3.5 l 7 3.5 l S"),
        '┌' => path("3.5 0 m 3.5 3.5 l 7 3.5 l S"),
        '┐' => path("3.5 0 m 3.5 3.5 l 0 3.5 l S"),
        '┘' => path("3.5 7 m 3.5 3.5 l 0 3.5 l S"),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_in_the_words_is_a_command() {
        assert_eq!(
            prose(r"`#t a_b` 5% & $1 {x} \y 2^3 --z"),
            r"\texttt{\textbf{\#t a\_b}} 5\% \& \$1 \{x\} \textbackslash{}y 2\textasciicircum{}3 -{}-z"
        );
    }

    #[test]
    fn a_range_keeps_its_tilde() {
        assert_eq!(prose("6~10은 N ≤ 5"), r"6$\sim$10은 N $\le$ 5");
    }
}
