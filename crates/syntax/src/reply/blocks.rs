//! Telling a reply's code from its prose.

use crate::lexicon::{Lexicon, mask};
use crate::revision::statements::indentation;

/// The labels of blocks that hold an input, an output or a command.
const NOT_CODE: &[&str] = &["text", "txt", "plaintext", "input", "output", "bash", "sh", "console"];
/// What a chat's page has above a block, and is copied along with it.
const CAPTIONS: &[&str] = &[
    "python",
    "java",
    "cpp",
    "c++",
    "c",
    "kotlin",
    "rust",
    "javascript",
    "diff",
    "copy",
    "copy code",
    "복사",
    "코드 복사",
];

pub struct Block {
    pub code: String,
    pub is_diff: bool,
    /// The line of the source that the prose before it has last spoken of.
    pub near: Option<usize>,
}

/// The blocks and the prose of Markdown. `None` if it has no fence.
pub fn fenced(text: &str) -> Option<(Vec<Block>, String)> {
    let (mut blocks, mut prose, mut lines) = (None::<Vec<_>>, String::new(), text.lines());
    while let Some(line) = lines.next() {
        let start = line.trim_start();
        let label = start.trim_start_matches(['`', '~']);
        let fence = &start[..start.len() - label.len()];
        if fence.len() < 3 || label.contains('`') {
            prose += &format!("{line}\n");
            continue;
        }
        let inside = lines.by_ref().take_while(|inner| !inner.trim_start().starts_with(fence));
        let code: Vec<_> =
            inside.map(|it| it.strip_prefix(indentation(line)).unwrap_or(it)).collect();
        let block = Block::new(&code, &prose).filter(|_| !NOT_CODE.contains(&label.trim()));
        blocks.get_or_insert_default().extend(block);
    }
    Some((blocks?, prose))
}

/// The same for text that was copied from a page, or is all code.
pub fn unfenced(text: &str, lexicon: &Lexicon) -> (Vec<Block>, String) {
    let masked = mask(text, lexicon);
    let lines: Vec<_> = text.lines().zip(masked.lines().map(is_prose)).collect();
    let (mut blocks, mut prose) = (Vec::new(), String::new());
    for run in lines.chunk_by(|one, other| one.1 == other.1) {
        let own: Vec<_> = run.iter().map(|&(line, _)| line).collect();
        let has_code = own.iter().any(|line| line.contains(['=', '(', ';', '{']));
        match Block::new(&own, &prose).filter(|_| !run[0].1 && has_code) {
            Some(block) => blocks.push(block),
            None => prose += &(own.join("\n") + "\n"),
        }
    }
    (blocks, prose)
}

/// The statements that stand in backquotes inside sentences.
pub fn inline(text: &str) -> Vec<Block> {
    let spans = text.split('`').skip(1).step_by(2).filter(|span| span.contains([' ', ';', '=']));
    spans.filter_map(|span| Block::new(&[span], text)).collect()
}

/// A sentence begins at the margin with a capital or with Hangul, and no operator follows that word.
fn is_prose(line: &str) -> bool {
    let is_marker = |letter: char| letter.is_ascii_digit() || "*•.) ".contains(letter);
    let mut words = line.trim_start_matches(is_marker).split(' ');
    let (first, second) = (words.next().unwrap_or_default(), words.next().unwrap_or("a"));
    let is_sentence = first.starts_with(|it: char| it.is_uppercase() || !it.is_ascii())
        && !first.contains(['=', '(', '[', '<'])
        && (second.starts_with(|it: char| it.is_alphanumeric() || it == '`')
            || first.ends_with('.'))
        && !line.trim_end().ends_with([';', '{', '}', ',', ')'])
        && !(first.ends_with(',') && line.contains('=') && !line.contains('`'));
    indentation(line).is_empty()
        && (is_sentence || CAPTIONS.contains(&&*line.trim().to_lowercase()))
}

impl Block {
    /// `None` if it has no word, as an input has none.
    fn new(lines: &[&str], prose: &str) -> Option<Self> {
        // The message numbers the student's lines, and a model may copy that.
        let unnumbered = |line: &&str| {
            let (number, rest) = line.split_once('|')?;
            number.trim().parse::<usize>().ok()?;
            Some(rest.strip_prefix(' ').unwrap_or(rest).to_owned())
        };
        let written = lines.iter().filter(|line| !line.trim().is_empty());
        let is_numbered = 2 * lines.iter().filter_map(unnumbered).count() > written.count();
        let line = |line| unnumbered(line).filter(|_| is_numbered).unwrap_or((*line).into()) + "\n";
        let code = lines.iter().map(line).collect::<String>().replace('\u{a0}', " ");
        let is_change = |line: &str| {
            line.starts_with(['+', '-']) && !line.starts_with("++") && !line.starts_with("--")
        };
        let is_in_diff = |line: &str| line.is_empty() || line.starts_with([' ', '\t', '+', '-']);
        let is_diff = code.lines().any(|line| line.starts_with("@@"))
            || code.lines().any(is_change) && code.lines().all(is_in_diff);
        let first = lines.first().and_then(|line| line.split_once('|')?.0.trim().parse().ok());
        let near = first.filter(|_| is_numbered).or_else(|| last_line_named(prose));
        code.contains(char::is_alphabetic).then_some(Self { code, is_diff, near })
    }
}

fn last_line_named(prose: &str) -> Option<usize> {
    let words: Vec<_> = prose.split_whitespace().map(str::to_lowercase).collect();
    (0..words.len()).rev().find_map(|index| {
        let word = words[index].trim_start_matches(['*', '(']);
        let unit = word.trim_start_matches(|letter: char| letter.is_ascii_digit());
        let is_line = words[..index].last().is_some_and(|before| before.contains("line"))
            || unit.starts_with(['번', '행', '줄']);
        word[..word.len() - unit.len()].parse().ok().filter(|_| is_line)
    })
}
