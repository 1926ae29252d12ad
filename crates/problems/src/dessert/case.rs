//! What the numbers of a town mean.

use super::declared::KIND;

pub(super) const KINDS: usize = *KIND.sizes().end();
