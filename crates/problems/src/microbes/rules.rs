//! The statement, step by step: each hour all colonies move, those on the rim are halved, and those
//! that meet merge.

use kit::puzzle::Watch;

use super::declared::{Colony, Quarantine};

/// A colony, with its place in the input. One that merges takes the number of the first.
pub type Numbered = (usize, Colony);

#[derive(Clone, Copy)]
pub enum Event {
    Started,
    Moved {
        hour: usize,
    },
    /// Halved on the rim, and merged.
    Settled {
        hour: usize,
    },
    Ended,
}

pub trait Rules: Sync {
    /// The colonies at the end.
    fn play(&self, case: &Quarantine, watch: Watch<Vec<Numbered>, Event>) -> Vec<Numbered> {
        let mut colonies: Vec<_> = case.colonies.iter().copied().enumerate().collect();
        watch(&colonies, Event::Started);
        for hour in 1..=case.hours {
            self.advance(&mut colonies);
            watch(&colonies, Event::Moved { hour });
            for (_, colony) in
                colonies.iter_mut().filter(|(_, colony)| colony.at.is_on_rim(case.side))
            {
                colony.size = self.halved(colony.size);
                colony.heading = colony.heading.reversed();
            }
            colonies.retain(|(_, colony)| colony.size > 0);
            colonies = meetings(&colonies).iter().map(|meeting| self.merged(meeting)).collect();
            colonies.sort_by_key(|&(number, _)| number);
            watch(&colonies, Event::Settled { hour });
        }
        watch(&colonies, Event::Ended);
        colonies
    }

    /// All move at once.
    fn advance(&self, colonies: &mut Vec<Numbered>) {
        colonies.iter_mut().for_each(|(_, colony)| colony.at = colony.at.step(colony.heading));
    }

    fn halved(&self, size: usize) -> usize {
        size / 2
    }

    fn merged(&self, meeting: &[Numbered]) -> Numbered {
        let colonies: Vec<_> = meeting.iter().map(|&(_, colony)| colony).collect();
        (meeting[0].0, Colony { size: total(meeting), ..self.leader(colonies) })
    }

    /// The one whose heading they take: the largest, by the sizes that they arrived with.
    fn leader(&self, colonies: Vec<Colony>) -> Colony {
        colonies.into_iter().max_by_key(|colony| colony.size).expect("a meeting is not empty")
    }
}

/// The colonies of each cell that has any, in their order.
pub fn meetings(colonies: &[Numbered]) -> Vec<Vec<Numbered>> {
    let mut by_cell = colonies.to_vec();
    by_cell.sort_by_key(|(_, colony)| colony.at);
    by_cell.chunk_by(|(_, one), (_, other)| one.at == other.at).map(<[_]>::to_vec).collect()
}

pub fn total(colonies: &[Numbered]) -> usize {
    colonies.iter().map(|(_, colony)| colony.size).sum()
}
