//! Simpler inputs, with no knowledge of their format.
//!
//! Nearly every format announces how much follows, so dropping a line alone makes an input illegal.
//! The counts are guessed from the input itself:
//!
//! ```text
//! 3 4        3 announces the rows of the block below, and 4 its columns
//! 0 1 0 0
//! 1 1 0 2    a cut takes rows or columns, and lowers that count with them
//! 0 0 0 5
//! ```
//!
//! With a validator every guess is offered, since it weeds out the wrong ones. Without one, only the
//! one that most of the problem's inputs bear out is, and each number stays in the range that they show.

mod axis;
mod cases;
mod counts;
mod cuts;
mod format;
mod habits;
mod lowering;
mod ranges;
mod readings;
mod table;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use format::Format;
use table::Table;

/// Writes one simpler input, when that is wanted.
pub type Rewrite = Box<dyn FnOnce() -> String + Send>;

/// Each is shorter than `input`, or has a lower number or letter. The largest cuts come first.
pub fn simpler(
    input: &str,
    format: &Format,
    is_validated: bool,
) -> impl Iterator<Item = Rewrite> + use<> {
    let table = Arc::new(Table::parse(input));
    let counts = format.counts(&table, is_validated);
    let leeway = format.leeway(&table, &counts);
    let lowered = lowering::all(&table, &counts, &leeway, is_validated);
    let unannounced = cuts::unannounced(&table, &counts, is_validated);
    let announced = cuts::announced(&table, counts, &leeway, is_validated);
    announced.chain(lowered).chain(unannounced)
}
