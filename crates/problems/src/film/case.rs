//! The largest film.

use super::declared::{COLS, ROWS};

pub(super) const MOST_ROWS: usize = *ROWS.sizes().end();
pub(super) const MOST_COLS: usize = *COLS.sizes().end();
