//! What somebody has sent as a fix: a program, some functions, a few lines or a diff, perhaps with
//! prose round it. Reading it takes guesses, and whatever is guessed is then judged.

mod blocks;
mod place;
mod runs;
#[cfg(test)]
mod tests;

use blocks::Block;
use place::Draft;

use crate::lexicon::Lexicon;
use crate::revision::Revision;
use crate::revision::tokens::tokens;

/// In percent of the student's tokens. Code that is shorter is first taken for a part of the program,
/// and code that is longer is taken for nothing but a whole one.
const LEAST_WHOLE: usize = 60;
const MOST_PART: usize = 95;
/// The places that are tried for a snippet which does not say where it belongs.
const GUESSES: usize = 4;

pub struct Reply {
    /// All that is not code.
    pub prose: String,
    blocks: Vec<Block>,
    /// The whole text, unless it marks its code with fences.
    unfenced: Option<String>,
    lexicon: &'static Lexicon,
}

/// What a reply may mean.
#[derive(Default)]
pub struct Readings {
    /// The likeliest first. Each changes something.
    pub revisions: Vec<Revision>,
    /// The line at which the first has a snippet that may belong elsewhere.
    pub guessed: Option<usize>,
    pub has_code: bool,
    /// Some code has no clear place in the source, and the first revision lacks it.
    pub is_incomplete: bool,
    pub is_too_long: bool,
}

impl Reply {
    /// `text` ends its lines with `\n`.
    pub fn read(text: &str, lexicon: &'static Lexicon) -> Self {
        // Reasoning models think aloud first, with drafts that they then give up.
        let text = text.rsplit("</think>").next().unwrap_or(text);
        let fenced = blocks::fenced(text);
        let unfenced = fenced.is_none().then(|| text.into());
        let (mut blocks, prose) = fenced.unwrap_or_else(|| blocks::unfenced(text, lexicon));
        if blocks.is_empty() {
            blocks = blocks::inline(&prose);
        }
        Self { prose, blocks, unfenced, lexicon }
    }

    /// `is_program` says whether code could be a whole solution in the source's language.
    pub fn readings(&self, source: &str, is_program: impl Fn(&str) -> bool) -> Readings {
        let size = |code: &str| tokens(code, self.lexicon).len();
        let share = |code: &str| 100 * size(code) / size(source).max(1);
        let is_whole = |block: &&Block| !block.is_diff && is_program(&block.code);
        let is_long = |block: &&Block| share(&block.code) >= LEAST_WHOLE;
        let mut wholes = self.blocks.iter().rev().filter(is_whole);
        let whole = wholes.clone().find(is_long).or_else(|| wholes.next());
        let whole = whole.map(|block| &*block.code);

        // Beside a whole program, snippets only explain it. But that may be a long `main` alone.
        let parts = self.blocks.iter().filter(|block| match whole {
            Some(whole) if share(whole) >= LEAST_WHOLE => {
                is_long(block) && share(&block.code) <= MOST_PART
            }
            _ => true,
        });
        let draft = |choice| {
            let (mut draft, mut is_placed) = (Draft::new(source, choice, self.lexicon), true);
            parts.clone().for_each(|block| is_placed &= draft.place(block));
            (draft.code(), is_placed, draft.guessed)
        };
        let (placed, is_placed, guessed) = draft(0);
        let others: Vec<_> = (1..GUESSES).filter(|_| guessed.is_some()).map(draft).collect();

        let is_whole_first = whole.is_some_and(|whole| share(whole) >= LEAST_WHOLE || !is_placed);
        let mut codes: Vec<_> = whole.into_iter().collect();
        codes.insert(if is_whole_first { codes.len() } else { 0 }, &placed);
        codes.extend(others.iter().map(|(code, ..)| &**code));
        // What was taken for prose may have been code.
        codes.extend(
            self.unfenced
                .as_deref()
                .filter(|text| is_program(text) && !self.blocks.iter().any(|block| block.is_diff)),
        );
        let mut readings = Readings {
            guessed: guessed.filter(|_| !is_whole_first),
            has_code: !self.blocks.is_empty(),
            is_incomplete: !is_placed && !is_whole_first,
            ..Readings::default()
        };
        let mut seen = Vec::new();
        // A comment with dots need not mean that code is left out, least of all in a whole program.
        let both = |code| [share(code) <= MOST_PART, share(code) > MOST_PART].map(|it| (code, it));
        for (code, elides) in codes.into_iter().flat_map(both) {
            let Some(revision) = Revision::new(source, code, self.lexicon, elides) else {
                return Readings { is_too_long: true, ..readings };
            };
            let whole = revision.with(&Vec::from_iter(0..revision.count()));
            if revision.count() > 0 && !seen.contains(&whole) {
                seen.push(whole);
                readings.revisions.push(revision);
            }
        }
        readings
    }
}
