//! One of a solution's 2-D arrays as a replay, with nothing to compare it to.

use judge::Lockstep;
use kit::scene::{Figure, Replay, Stage, Tile, Tone};
use kit::{Grid, Outcome, Spot, Text, text};

use super::boards::View;
use crate::escape::escaped;

/// With more, the rings round the cells that have changed say nothing.
const MOST_RINGED: usize = 12;

pub fn view(lockstep: &Lockstep, index: usize) -> Option<View> {
    let any = lockstep.steps.iter().find_map(|step| step.arrays.get(index)?.as_ref())?;
    let name = escaped(&lockstep.arrays[index]);
    let key = text!(
        "Rows and columns count from 0; of a large array, only the part in use is shown. An empty cell holds 0, an object shows its fields in order, and a ring marks a change.",
        "행과 열은 0부터 세고, 큰 배열은 쓰인 부분만 보여 줍니다. 빈칸은 0, 객체는 필드 값을 차례로 적은 것, 동그라미는 방금 바뀐 칸입니다."
    );
    let stage =
        Stage { first: Spot::at(0, 0), key, ..Stage::new(any.rows(), any.cols(), Text::default()) };
    let replay = Replay::record(stage, None, |recorder| {
        let mut before: Option<&Grid<String>> = None;
        for step in &lockstep.steps {
            let Some(now) = step.arrays.get(index).and_then(Option::as_deref) else {
                recorder.step(
                    0,
                    text!("{name} has not been seen yet.", "{name} 값은 아직 확인하지 못했습니다."),
                );
                continue;
            };
            recorder.paint_all(now, |cell| match &*cell {
                "" | "0" => Tile::default(),
                _ => Tile::new(Figure::Wash, Tone::Blue, &cell, Text::each(|_| name.clone()))
                    .labelled(&cell),
            });
            let changed: Vec<_> =
                now.spots().filter(|&at| before.is_some_and(|it| it[at] != now[at])).collect();
            changed
                .iter()
                .filter(|_| changed.len() <= MOST_RINGED)
                .for_each(|&at| recorder.mark(at, Tone::Orange, ""));
            recorder.step(0, step.when.clone());
            before = Some(now);
        }
        Outcome::prints(0_i64)
    });
    Some(View {
        title: text!("Your {name}, as it is", "내 {name} 배열 그대로"),
        replay: replay.ok()?,
        opening: lockstep
            .steps
            .iter()
            .position(|it| it.arrays.get(index).is_some_and(Option::is_some)),
    })
}
