//! The statement, step by step: an order moves a whole group of knights or none, and traps hurt
//! those who were pushed.

use kit::Grid;
use kit::puzzle::Watch;

use super::declared::{Duel, Knight, Order};

/// The state of the game.
#[derive(Clone)]
pub struct Melee {
    pub knights: Vec<Knight>,
    pub orders_given: usize,
    /// The knight who obeyed last, and then those whom he would push.
    pub group: Vec<usize>,
}

impl Melee {
    pub fn new(knights: Vec<Knight>) -> Self {
        Self { knights, orders_given: 0, group: Vec::new() }
    }

    /// Each knight who is still alive, with what he has lost.
    pub fn losses(&self, duel: &Duel) -> impl Iterator<Item = (usize, usize)> {
        let alive = self.knights.iter().enumerate().filter(|(_, knight)| knight.health > 0);
        alive.map(|(one, knight)| (one, duel.knights[one].health - knight.health))
    }

    pub fn damage(&self, duel: &Duel) -> usize {
        self.losses(duel).map(|(_, lost)| lost).sum()
    }
}

#[derive(Clone, Copy)]
pub enum Event {
    Started,
    Ignored,
    /// A wall stops this one of the group.
    Blocked {
        stopped: usize,
    },
    Moved,
    TrapsSprung,
    Ended,
}

pub trait Rules: Sync {
    fn play(&self, duel: &Duel, watch: Watch<Melee, Event>) -> Melee {
        let mut melee = Melee::new(duel.knights.clone());
        watch(&melee, Event::Started);
        duel.orders.iter().for_each(|&order| self.carry_out(&duel.board, &mut melee, order, watch));
        watch(&melee, Event::Ended);
        melee
    }

    fn carry_out(
        &self,
        board: &Grid<u8>,
        melee: &mut Melee,
        order: Order,
        watch: Watch<Melee, Event>,
    ) {
        melee.orders_given += 1;
        if !self.obeys(melee.knights[order.knight]) {
            return watch(melee, Event::Ignored);
        }
        melee.group = self.group(&melee.knights, order);
        let is_stopped = |&&one: &&usize| !melee.knights[one].shifted(order.heading).fits(board);
        if let Some(&stopped) = melee.group.iter().find(is_stopped) {
            return watch(melee, Event::Blocked { stopped });
        }
        for &one in self.movers(&melee.group) {
            melee.knights[one] = melee.knights[one].shifted(order.heading);
        }
        watch(melee, Event::Moved);

        // Traps spare the one who was ordered.
        for &one in &melee.group[1..] {
            let knight = &mut melee.knights[one];
            knight.health = knight.health.saturating_sub(knight.traps(board));
        }
        watch(melee, Event::TrapsSprung);
    }

    fn obeys(&self, knight: Knight) -> bool {
        knight.health > 0
    }

    /// The ordered knight, those whom he would overlap, those whom they would, and so on.
    fn group(&self, knights: &[Knight], order: Order) -> Vec<usize> {
        let (mut group, mut done) = (vec![order.knight], 0);
        while let Some(&pusher) = group.get(done) {
            let pusher = knights[pusher].shifted(order.heading);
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
