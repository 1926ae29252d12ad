//! For each order the move and then the damage, and at last the sum.

use kit::puzzle::{Happening, Story};
use kit::scene::{Figure, Layer, Recorder, Round, Stage, Tile, Tone};
use kit::{Text, listed};

use super::case::{TRAP, WALL};
use super::declared::{Duel, say};
use super::rules::{Event, Melee};

impl Story for Duel {
    const ROUND: Option<Round> = Some(Round::Order);

    fn stage(&self) -> Stage {
        Stage::new(self.board.rows(), self.board.cols(), say::score())
    }

    fn draw(&self, Happening { event, now, rules, .. }: Happening<Self>, recorder: &mut Recorder) {
        let order = self.orders[now.orders_given.saturating_sub(1)];
        let given = say::order(now.orders_given, order.knight + 1, order.heading.name());
        let caption = match event {
            Event::Started => {
                let zone = recorder.zone(Tone::Red, '*', say::trap());
                recorder.cover(zone, self.board.find(|&cell| cell == TRAP));
                say::start(listed(self.knights.iter().map(|knight| knight.health), ", "))
            }
            Event::Ignored => given.then(&say::ignored()),
            Event::Blocked { stopped } => {
                let cells = now.knights[stopped].shifted(order.heading).cells();
                for at in cells.filter(|&at| self.board.at(at).is_none_or(|cell| cell == WALL)) {
                    recorder.mark(at, Tone::Red, 'x');
                }
                given.then(&say::blocked(stopped + 1))
            }
            Event::Moved if now.group.len() == 1 => given.then(&say::moves()),
            Event::Moved => {
                given.then(&say::pushes(listed(now.group[1..].iter().map(|one| one + 1), ", ")))
            }
            Event::TrapsSprung => {
                let Some(caption) = tell_traps(self, now) else { return };
                caption
            }
            Event::Ended => tell_end(self, now),
        };
        let mut tiles = self.board.map(|cell| match cell {
            WALL => Tile::new(Figure::Block, Tone::Grey, '#', say::wall()).called(say::a_wall()),
            _ => Tile::default(),
        });
        for (index, knight) in now.knights.iter().enumerate().filter(|it| rules.is_on_board(*it.1))
        {
            let cells = Vec::from_iter(knight.cells());
            for &at in &cells {
                let figure = Figure::Slab(at.neighbours().map(|next| cells.contains(&next)));
                let tile =
                    Tile::numbered(figure, Tone::nth(index), index as i64 + 1, say::knight());
                tiles[at] = tile.called(say::a_knight());
            }
            if let Some(&corner) = cells.last() {
                tiles[corner].note = format!("♥{}", knight.health);
            }
        }
        recorder.paint_all(&tiles, |tile| tile);
        recorder.step(now.damage(self) as i64, caption);
    }

    fn phase(event: Event) -> Option<Text> {
        let is_last = matches!(event, Event::Ignored | Event::Blocked { .. } | Event::TrapsSprung);
        is_last.then(Text::default)
    }

    fn layers(&self, Melee { knights, .. }: &Melee) -> Vec<Layer> {
        let living = || knights.iter().map(|knight| Some(knight).filter(|it| it.health > 0));
        let mut numbers = self.board.map(|_| 0);
        for (number, knight) in (1..).zip(living()) {
            knight.iter().flat_map(|knight| knight.cells()).for_each(|at| numbers[at] = number);
        }
        vec![
            Layer::places(say::corners(), say::knight(), living().map(|it| Some(it?.at))),
            Layer::numbers(say::health(), say::knight(), knights.iter().map(|it| Some(it.health))),
            Layer::flags(say::gone(), say::knight(), living().map(|it| it.is_none())),
            Layer::board::<i64>(say::occupants(), &numbers, []),
        ]
    }
}

fn tell_traps(duel: &Duel, Melee { knights, group, .. }: &Melee) -> Option<Text> {
    let sentence = |&one: &usize| match (knights[one].traps(&duel.board), knights[one].health) {
        (0, _) => None,
        (loss, 0) => Some(say::dies(loss, one + 1)),
        (loss, left) => Some(say::hurt(loss, one + 1, left)),
    };
    group[1..].iter().filter_map(sentence).reduce(|all, next| all.then(&next))
}

fn tell_end(duel: &Duel, melee: &Melee) -> Text {
    let hurt = melee.losses(duel).filter(|&(_, lost)| lost > 0);
    let each: Vec<_> = hurt.map(|(one, lost)| say::has_lost(one + 1, lost)).collect();
    let terms = Text::each(|lang| listed(each.iter().map(|one| one.get(lang)), ", "));
    let caption = match melee.damage(duel) {
        0 => say::no_damage(),
        total => say::total(terms, total),
    };
    caption.then_any(melee.knights.iter().any(|it| it.health == 0).then(say::dead_not_counted))
}
