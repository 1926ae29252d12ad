//! Loading YAML within bounds. The loader copies each alias out and recurses into each level, so a
//! few hundred bytes could otherwise use up the memory or the stack.

use std::collections::HashMap;
use std::path::Path;

use judge::Result;
use kit::text;
use yaml_rust2::parser::{Event, Parser};
use yaml_rust2::{ScanError, Yaml, YamlLoader};

use super::size::LARGEST_NOTE;
use super::{broken, size};

/// The format's own fields go two levels deep.
const DEEPEST: usize = 16;

/// What a value comes to once its aliases are written out.
#[derive(Clone, Copy, Default)]
struct Extent {
    bytes: u64,
    depth: usize,
}

/// The first document of the file, if it has one.
pub fn load(path: &Path) -> Result<Option<Yaml>> {
    let (name, text) = (path.display(), size::read(path, LARGEST_NOTE)?);
    let not_yaml = |cause: ScanError| {
        broken(text!("{name} is not YAML: {cause}", "YAML 형식이 아닙니다({name}): {cause}"))
    };
    let Extent { bytes, depth } = extent(&text).map_err(not_yaml)?;
    if depth > DEEPEST {
        return Err(broken(text!(
            "{name} is nested more than {DEEPEST} levels deep",
            "중첩이 {DEEPEST}단계를 넘어 읽지 않습니다: {name}"
        )));
    }
    if bytes > LARGEST_NOTE {
        let most = LARGEST_NOTE / 1024;
        return Err(broken(text!(
            "{name} comes to more than {most} KB with its aliases (`*name`) written out",
            "별칭(`*이름`)을 풀어 쓰면 {most} KB를 넘어 읽지 않습니다: {name}"
        )));
    }
    Ok(YamlLoader::load_from_str(&text).map_err(not_yaml)?.into_iter().next())
}

/// It stops at the first limit that is passed.
fn extent(text: &str) -> std::result::Result<Extent, ScanError> {
    let (mut parser, mut whole) = (Parser::new_from_str(text), Extent::default());
    // The lists and maps that have not ended yet, each with its anchor.
    let mut open = Vec::<(usize, Extent)>::new();
    let mut anchored = HashMap::new();
    while whole.bytes <= LARGEST_NOTE && whole.depth <= DEEPEST {
        let (anchor, value, new_bytes) = match parser.next_token()?.0 {
            Event::StreamEnd => break,
            Event::SequenceStart(anchor, _) | Event::MappingStart(anchor, _) => {
                open.push((anchor, Extent { bytes: 1, depth: 1 }));
                whole = Extent { bytes: whole.bytes + 1, depth: whole.depth.max(open.len()) };
                continue;
            }
            Event::SequenceEnd | Event::MappingEnd => {
                let (anchor, value) = open.pop().unwrap_or_default();
                (anchor, value, 0)
            }
            Event::Scalar(word, _, anchor, _) => {
                let bytes = word.len().max(1) as u64;
                (anchor, Extent { bytes, depth: 0 }, bytes)
            }
            Event::Alias(anchor) => {
                let value: Extent = anchored.get(&anchor).copied().unwrap_or_default();
                (0, value, value.bytes)
            }
            _ => continue,
        };
        anchored.insert(anchor, value);
        whole.bytes += new_bytes;
        whole.depth = whole.depth.max(open.len() + value.depth);
        if let Some((_, parent)) = open.last_mut() {
            parent.bytes += value.bytes;
            parent.depth = parent.depth.max(value.depth + 1);
        }
    }
    Ok(whole)
}
