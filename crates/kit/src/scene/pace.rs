//! Which rounds of a long game a replay shows.

/// About a megabyte of a page.
const MOST_CHANGES: usize = 150_000;

/// Shows every round of a game where they fit. Otherwise it shows the first ones, then some at even
/// gaps, and the last.
#[derive(Clone, Copy, Debug)]
pub struct Pace {
    rounds: usize,
    first: usize,
    gap: usize,
}

impl Pace {
    /// For a game that always fits.
    pub const EVERY_ROUND: Self = Self { rounds: usize::MAX, first: usize::MAX, gap: 1 };

    /// For `rounds` rounds, each of which changes up to `changes` cells and pieces.
    pub fn new(rounds: usize, changes: usize) -> Self {
        let room = (MOST_CHANGES / changes.max(1)).max(2);
        let first = if rounds <= room { rounds } else { room / 2 };
        Self { rounds, first, gap: (rounds - first).div_ceil(room / 2).max(1) }
    }

    /// Whether this round, counted from 1, is shown.
    pub fn shows(&self, round: usize) -> bool {
        round <= self.first || (self.rounds - round).is_multiple_of(self.gap)
    }

    /// Whether the round before this one was left out.
    pub fn skips_to(&self, round: usize) -> bool {
        self.shows(round) && !self.shows(round - 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_game_is_shown_whole_and_a_long_one_from_its_start_and_to_its_end() {
        assert!((1..=1000).all(|round| Pace::new(1000, 100).shows(round)));
        let pace = Pace::new(1000, 5000);
        let shown: Vec<_> = (1..=1000).filter(|&round| pace.shows(round)).collect();
        assert_eq!((shown.len(), &shown[13..17], shown[29]), (30, &[14, 15, 76, 142][..], 1000));
        assert!(pace.skips_to(76) && !pace.skips_to(15) && !pace.skips_to(1));
    }
}
