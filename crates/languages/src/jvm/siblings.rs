//! A solution in several files, which need no import to use each other.

use judge::Result;

use crate::build::Compiled;
use crate::language::Offers;
use crate::source::{SourceCopy, pattern};

pub const OFFERS: Offers = Offers {
    names: top_level_names,
    keywords: &["class", "interface", "enum", "record", "object", "fun"],
    entry_points: &["Main", "Solution"],
};

/// The classes, and Kotlin's functions, that it declares outside any braces.
fn top_level_names(copy: &SourceCopy) -> Vec<String> {
    let tokens = pattern(
        r"(?:^|[^.:\w{}])(?:class|interface|enum(?:\s+class)?|record|object|fun)\s+(\w+)|[{}]",
    );
    let (mut depth, mut names) = (0, Vec::new());
    for token in tokens.captures_iter(copy.masked()) {
        match token.get(1).map(|name| name.as_str()) {
            None => depth += if &token[0] == "{" { 1 } else { -1 },
            Some(name) if depth == 0 && name != "main" => names.push(name.into()),
            Some(_) => {}
        }
    }
    names
}

/// Alone first, as on the judge: someone's `Queue.java` beside it may be no part of it.
pub fn alone_or_with_siblings(
    copy: &mut SourceCopy,
    compile: impl Fn(&mut SourceCopy) -> Result<Compiled>,
) -> Result<Compiled> {
    let siblings = std::mem::take(&mut copy.siblings);
    let alone = compile(copy)?;
    if alone.is_ok() || siblings.is_empty() {
        return Ok(alone);
    }
    copy.siblings = siblings;
    compile(copy)
}
