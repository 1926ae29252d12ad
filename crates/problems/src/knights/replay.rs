//! The plain rules as scenes: for each order the move and then the damage, and at last the sum.

use kit::puzzle::Request;
use kit::scene::{Figure, Recorder, Replay, Stage, Tile, Tone};
use kit::{Outcome, Text, listed, text};

use super::case::{Duel, Knight, Order, TRAP, WALL};
use super::rules::{Event, losses, shifted};

pub(super) fn replay(duel: &Duel, request: &Request<'_, Duel>) -> Result<Replay, Text> {
    let stage = Stage::new(
        duel.board.rows(),
        duel.board.cols(),
        text!("damage to the living", "생존 기사의 피해"),
    );
    request.record(stage, |rules, recorder| {
        let show = |knights: &[Knight], caption, recorder: &mut Recorder<'_>| {
            let mut tiles = duel.board.map(|cell| match cell {
                WALL => Tile::new(Figure::Block, Tone::Grey, '#', text!("wall", "벽"))
                    .called(Text::new("a wall", "벽")),
                _ => Tile::default(),
            });
            for (index, knight) in
                knights.iter().enumerate().filter(|&(_, &knight)| rules.is_on_board(knight))
            {
                let tile = Tile::numbered(
                    Figure::Disc,
                    Tone::nth(index),
                    index as i64 + 1,
                    text!("knight", "기사"),
                )
                .called(Text::new("knight {}", "{}번 기사"));
                knight.cells().for_each(|at| tiles[at] = tile.clone());
            }
            recorder.paint_all(&tiles, |tile| tile);
            recorder.step(losses(duel, knights).iter().sum::<usize>() as i64, caption);
        };
        let zone = recorder.zone(Tone::Red, '*', text!("a trap", "함정"));
        recorder.cover(zone, duel.board.find(|&cell| cell == TRAP));
        let health = listed(duel.knights.iter().map(|knight| knight.health), ", ");
        show(
            &duel.knights,
            text!(
                "The knights' health, by number: {health}.",
                "기사의 체력은 번호순으로 {health}입니다."
            ),
            recorder,
        );

        let mut count = 0;
        let end = rules.play(duel, &mut |knights, event| {
            count += usize::from(!matches!(event, Event::Hurt { .. }));
            let order = duel.orders[count - 1];
            if let Event::Blocked { stopped, .. } = event {
                let cells = shifted(knights[stopped], order.heading).cells();
                cells
                    .filter(|&at| duel.board.at(at).is_none_or(|cell| cell == WALL))
                    .for_each(|at| recorder.mark(at, Tone::Red, 'x'));
            }
            show(knights, tell(knights, count, order, event), recorder);
        });

        let lost = losses(duel, &end);
        let total: usize = lost.iter().sum();
        let living =
            (1..).zip(&end).filter(|(_, knight)| knight.health > 0).map(|(number, _)| number);
        let each = living.zip(&lost).filter(|&(_, &lost)| lost > 0).map(|(number, lost)| {
            text!("knight {number} has lost {lost}", "{number}번 기사: {lost}")
        });
        let each: Vec<_> = each.collect();
        let terms = Text::each(|lang| listed(each.iter().map(|one| one.get(lang)), ", "));
        let caption = match total {
            0 => text!(
                "No knight who is still alive has lost health, so the total is 0.",
                "살아남은 기사 중 피해를 입은 기사가 없으므로 합은 0입니다."
            ),
            _ => text!(
                "Of those who are still alive, {terms}. That is {total} in all.",
                "살아남은 기사가 입은 피해({terms})를 모두 더하면 {total}입니다."; terms
            ),
        };
        let dead =
            text!("What the dead lost does not count.", "사라진 기사가 입은 피해는 세지 않습니다.");
        show(&end, if lost.len() < end.len() { caption.then(&dead) } else { caption }, recorder);
        Outcome::Answer(total as i64)
    })
}

fn tell(knights: &[Knight], count: usize, order: Order, event: Event<'_>) -> Text {
    let (number, way) = (order.knight + 1, order.heading.name());
    let given = text!("Order {count}: knight {number}, {way}.", "{count}번째 명령: {number}번 기사, {way}."; way);
    match event {
        Event::Ignored => given.then(&text!(
            "He is dead, so nothing happens.",
            "이미 사라진 기사라 명령을 무시합니다."
        )),
        Event::Blocked { stopped, .. } => {
            let stopped = stopped + 1;
            given.then(&text!(
                "A wall stops knight {stopped}, so nobody moves.",
                "{stopped}번 기사가 벽에 막혀 아무도 움직이지 않습니다."
            ))
        }
        Event::Moved { group: [_] } => {
            given.then(&text!("He moves, and pushes nobody.", "아무도 밀지 않고 움직입니다."))
        }
        Event::Moved { group } => {
            let pushed = listed(group[1..].iter().map(|knight| knight + 1), ", ");
            given.then(&text!(
                "He moves, and pushes {pushed}.",
                "{pushed}번 기사를 밀며 움직입니다."
            ))
        }
        Event::Hurt { losses } => {
            let sentence =
                |&(knight, loss): &(usize, usize)| match (knight + 1, knights[knight].health) {
                    (number, 0) => text!(
                        "Traps take {loss} from knight {number}, who dies.",
                        "{number}번 기사가 함정에서 피해를 {loss}만큼 입고 사라집니다."
                    ),
                    (number, left) => text!(
                        "Traps take {loss} from knight {number}, which leaves {left}.",
                        "{number}번 기사가 함정에서 피해를 {loss}만큼 입습니다(남은 체력 {left})."
                    ),
                };
            losses.iter().map(sentence).reduce(|all, next| all.then(&next)).unwrap_or_default()
        }
    }
}
