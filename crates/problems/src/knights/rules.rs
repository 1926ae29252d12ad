//! The statement, step by step: an order moves a whole group of knights or none, and traps hurt
//! those who were pushed.

use kit::{Grid, Heading};

use super::case::{Duel, Knight, Order, TRAP};

/// What has just happened under an order. A group begins with the knight who was ordered.
#[derive(Clone, Copy, Debug)]
pub enum Event<'a> {
    Ignored,
    /// A wall stops this one of the group.
    Blocked {
        group: &'a [usize],
        stopped: usize,
    },
    Moved {
        group: &'a [usize],
    },
    /// These knights have each lost this much, which is more than 0.
    Hurt {
        losses: &'a [(usize, usize)],
    },
}

pub type Watch<'a> = &'a mut dyn FnMut(&[Knight], Event<'_>);

/// The rules with no step replaced.
pub struct AsStated;

impl Rules for AsStated {}

pub trait Rules: Sync {
    /// The knights at the end.
    fn play(&self, duel: &Duel, watch: Watch<'_>) -> Vec<Knight> {
        let mut knights = duel.knights.clone();
        duel.orders
            .iter()
            .for_each(|&order| self.carry_out(&duel.board, &mut knights, order, watch));
        knights
    }

    fn carry_out(&self, board: &Grid<u8>, knights: &mut [Knight], order: Order, watch: Watch<'_>) {
        if !self.obeys(knights[order.knight]) {
            return watch(knights, Event::Ignored);
        }
        let group = &self.group(knights, order)[..];
        if let Some(&stopped) =
            group.iter().find(|&&one| !shifted(knights[one], order.heading).fits(board))
        {
            return watch(knights, Event::Blocked { group, stopped });
        }
        self.movers(group)
            .iter()
            .for_each(|&one| knights[one] = shifted(knights[one], order.heading));
        watch(knights, Event::Moved { group });

        // Traps spare the one who was ordered.
        let traps =
            |&one: &usize| (one, knights[one].cells().filter(|&at| board[at] == TRAP).count());
        let losses: Vec<_> = group[1..].iter().map(traps).filter(|&(_, traps)| traps > 0).collect();
        if !losses.is_empty() {
            losses.iter().for_each(|&(one, traps)| {
                knights[one].health = knights[one].health.saturating_sub(traps)
            });
            watch(knights, Event::Hurt { losses: &losses });
        }
    }

    fn obeys(&self, knight: Knight) -> bool {
        knight.health > 0
    }

    /// The ordered knight, those whom he would overlap, those whom they would, and so on.
    fn group(&self, knights: &[Knight], order: Order) -> Vec<usize> {
        let (mut group, mut done) = (vec![order.knight], 0);
        while let Some(&pusher) = group.get(done) {
            let pusher = shifted(knights[pusher], order.heading);
            for (other, &knight) in knights.iter().enumerate() {
                if self.is_on_board(knight) && pusher.overlaps(knight) && !group.contains(&other) {
                    group.push(other);
                }
            }
            done += 1;
        }
        group
    }

    fn is_on_board(&self, knight: Knight) -> bool {
        knight.health > 0
    }

    fn movers<'a>(&self, group: &'a [usize]) -> &'a [usize] {
        group
    }
}

/// What each knight who is still alive has lost. The answer is their sum.
pub fn losses(duel: &Duel, knights: &[Knight]) -> Vec<usize> {
    let alive = duel.knights.iter().zip(knights).filter(|(_, now)| now.health > 0);
    alive.map(|(before, now)| before.health - now.health).collect()
}

pub fn shifted(knight: Knight, heading: Heading) -> Knight {
    Knight { at: knight.at.step(heading), ..knight }
}
