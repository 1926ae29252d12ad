//! What the numbers of a dish mean.

use super::declared::VITALITY;

pub(super) const MOST_VITALITY: usize = *VITALITY.sizes().end();
