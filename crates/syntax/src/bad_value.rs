//! The variable that a line crashed on, and where its value came from.

use judge::{BadValue, Recording, Snapshot, Trace, Value};

use crate::scope::Scopes;
use crate::tree::{Node, Tree};

/// `recording` has the variables each time that the line of the `crash` was about to run, and of
/// each list at most `longest` items.
pub fn bad_value(
    tree: &Tree,
    crash: &Trace,
    recording: &Recording,
    longest: usize,
) -> Option<BadValue> {
    let (scopes, line) = (Scopes::of(tree), crash.line?);
    let mentions: Vec<_> = tree.root().plain_names().filter(|it| it.line() == line).collect();
    // A program goes on after what only a sanitizer sees.
    let count = if crash.is_from_sanitizer { usize::MAX } else { 1 };
    let mut moments = recording.snapshots.iter().rev().take(count);
    let (mention, value, before) = moments.find_map(|before| {
        mentions.iter().find_map(|&it| Some((it, misused(it, crash, before, longest)?, before)))
    })?;

    let variable = scopes.meaning(mention)?;
    let mut writes: Vec<_> = variable.writes().collect();
    let is_passed_in = variable.declared.ancestors().any(|it| it.role() == "parameters");
    if is_passed_in || writes.iter().any(|it| it.line() == line) {
        return None;
    }
    let has_run = |it: &Node| recording.lines.contains(&it.line()) || it.statement().is_none();
    writes.retain(has_run);
    if writes.iter().any(|it| before.lines.contains(&it.line())) {
        writes.retain(|it| before.lines.contains(&it.line()));
    }
    let gives_it = |write: &Node| {
        let assigned =
            write.parent().and_then(Node::assignment).filter(|it| it[1].is_token(&["="]));
        let first = variable.value.filter(|_| *write == variable.declared);
        assigned.map(|[.., own]| own).or(first).is_some_and(|own| own.text() == value)
    };
    if writes.len() > 1 {
        writes.retain(gives_it);
    }
    let [origin] = writes[..] else { return None };
    Some(BadValue { variable: mention.text().into(), value, line, origin: origin.line() })
}

/// The value of `mention`, if that is an index outside its array, or a null whose part is asked for.
fn misused(mention: Node, crash: &Trace, before: &Snapshot, longest: usize) -> Option<String> {
    let is_named = |word: &str| crash.headline.to_lowercase().contains(&word.to_lowercase());
    match *value_of(mention, before)? {
        Value::Number(number) => {
            let mut around = mention.ancestors().skip(1).take(2).filter_map(Node::subscript);
            let [array, _] = around.find(|&[_, index]| index == mention)?;
            let is_past_end = matches!(value_of(array, before), Some(Value::List(items))
                if items.len() < longest && number >= items.len() as i64);
            (is_named(&format!("index {number} ")) || is_past_end && is_named("index"))
                .then(|| number.to_string())
        }
        Value::Other => {
            let word = mention.grammar().spelling.null?.word;
            let is_opened = mention.role() == "object" || mention.with_indices() != mention;
            (is_opened && is_named(word)).then(|| word.into())
        }
        _ => None,
    }
}

fn value_of<'a>(node: Node, snapshot: &'a Snapshot) -> Option<&'a Value> {
    let Some([array, index]) = node.subscript() else {
        return snapshot.values.get(node.text()).map(|value| &**value);
    };
    match (value_of(array, snapshot)?, value_of(index, snapshot)?) {
        (Value::List(items), &Value::Number(index)) => items.get(usize::try_from(index).ok()?),
        _ => None,
    }
}
