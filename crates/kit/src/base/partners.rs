//! Names that go in pairs, such as `headX` and `headY`.

/// Whether one name becomes the other when a word of one of `pairs` is put for its partner. Case
/// does not matter.
pub fn are_partners(one: &str, other: &str, pairs: &[[&str; 2]]) -> bool {
    let (one, other) = (one.to_lowercase(), other.to_lowercase());
    let turns_into = |from: &str, to: &str, [a, b]: [&str; 2]| {
        from.match_indices(a).any(|(at, _)| [&from[..at], b, &from[at + a.len()..]].concat() == to)
    };
    pairs.iter().any(|&pair| turns_into(&one, &other, pair) || turns_into(&other, &one, pair))
}
