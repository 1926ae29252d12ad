//! Sums, as a caption gives them.

use crate::base::listed;

/// More terms than this would not fit a caption.
const MOST_TERMS: usize = 12;

/// "4 + 7 + 3 = 14", or the total alone where there is nothing to add or too much.
pub fn summed(terms: &[i64]) -> String {
    let total: i64 = terms.iter().sum();
    match terms.len() {
        2..=MOST_TERMS => format!("{} = {total}", listed(terms, " + ")),
        _ => total.to_string(),
    }
}
