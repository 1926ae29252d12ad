//! Code that does nothing, such as `n += 0` or a test that is made twice. No edit leaves any: the
//! deletion that it stands for is an edit too.

use crate::edit::{Change, spliced};
use crate::tree::{Node, Tree};

pub fn is_left(tree: &Tree, changes: &[Change]) -> bool {
    let text = |node: Node| {
        let inside = changes.iter().filter(|it| node.contains(it.node(tree)));
        spliced(tree, node.range(), inside).split_whitespace().collect::<String>()
    };
    let is_idle = |node: Node| {
        if let Some([left, sign, right]) = node.binary().or(node.assignment()) {
            let [left, sign, right] = [left, sign, right].map(text);
            return match sign.trim_end_matches('=') {
                "+" => right == "0" || left == "0",
                "-" => right == "0" || left == right,
                "*" => [left, right].iter().any(|it| it == "0" || it == "1"),
                "/" | "//" | "%" => right == "0" || right == "1" || left == right,
                _ => left == right,
            };
        }
        let is_choice = |name: Node| matches!(name.text(), "min" | "max");
        node.call().is_some_and(
            |(name, all)| matches!(all[..], [a, b] if is_choice(name) && text(a) == text(b)),
        )
    };
    let is_doubled = |test: Node| {
        let whole = test.ancestors().skip(1).take_while(|it| it.connective().is_some()).last();
        let others = whole.map(Node::tests).unwrap_or_default();
        others.contains(&test)
            && others.iter().any(|&other| other != test && text(other) == text(test))
    };
    let replaced =
        changes.iter().filter(|it| matches!(it, Change::Replace(..))).map(|it| it.node(tree));
    replaced.filter(|node| !node.is_statement()).any(|node| {
        let mut around = node.ancestors().skip(1).take_while(|it| !it.is_statement());
        around.any(|outer| is_idle(outer) || is_doubled(outer))
    })
}
