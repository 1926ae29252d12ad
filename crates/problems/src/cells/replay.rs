//! The plain rules as scenes: a step for each hour.

use kit::puzzle::Request;
use kit::scene::{Figure, Recorder, Replay, Stage, Tile, Tone};
use kit::{Outcome, Spot, Text, counted, text};

use super::case::Dish;
use super::rules::{AsStated, Cell, Rules, State};

/// More rings than this on contested squares would hide the cells.
const MOST_MARKS: usize = 12;

pub(super) fn replay(dish: &Dish, request: &Request<'_, Dish>) -> Result<Replay, Text> {
    Stage::new(dish.window.rows(), dish.window.cols(), Text::default()).admit(0)?;
    let right = AsStated.history(dish, request.earlier);
    let wrong = request
        .mistake
        .map_or_else(Vec::new, |mistake| mistake.rules.history(dish, request.earlier));

    // The stage is the window and all that grows out of it, in either play.
    let (mut first, mut last) =
        (Spot::at(0, 0), Spot::at(dish.window.rows() - 1, dish.window.cols() - 1));
    for Cell { at, .. } in right.iter().chain(&wrong) {
        first = Spot { row: first.row.min(at.row), col: first.col.min(at.col) };
        last = Spot { row: last.row.max(at.row), col: last.col.max(at.col) };
    }
    let on_stage = |at: Spot| Spot { row: at.row - first.row, col: at.col - first.col };
    let size = on_stage(last);
    let stage = Stage {
        first: Spot { row: first.row + 1, col: first.col + 1 },
        key: text!(
            "A cell's number is its vitality. The input's window starts at row 1, column 1.",
            "세포에 적힌 수는 생명력입니다. 입력으로 주어진 영역은 1행 1열에서 시작합니다."
        ),
        ..Stage::new(size.row as usize + 1, size.col as usize + 1, text!("cell count", "세포 수"))
    };
    request.record(stage, |rules, recorder| {
        let history = if recorder.is_mistaken() { &wrong } else { &right };
        let mut cells: Vec<_> =
            history.iter().map(|&cell| Cell { at: on_stage(cell.at), ..cell }).collect();
        cells.sort_by_key(|cell| cell.born);
        show_hours(dish, rules, &cells, recorder);
        let count = rules.count(dish, history);
        recorder.conclude(count, why(count, rules));
        Outcome::Answer(count)
    })
}

/// `unborn` is in order of birth.
fn show_hours(dish: &Dish, rules: &dyn Rules, mut unborn: &[Cell], recorder: &mut Recorder<'_>) {
    let mut living: Vec<(Cell, Option<State>)> = Vec::new();
    let mut dead = 0;
    for hour in 0..=rules.last_hour(dish) {
        let newborn;
        (newborn, unborn) = unborn.split_at(unborn.partition_point(|cell| cell.born == hour));
        living.extend(newborn.iter().map(|&cell| (cell, None)));
        for (cell, shown) in &mut living {
            let state = rules.state(cell, hour);
            if shown.replace(state) != Some(state) {
                recorder.paint(cell.at, &tile(cell.vitality, state));
            }
        }
        let (born, died) = (
            newborn.len(),
            living.extract_if(.., |(_, shown)| *shown == Some(State::Dead)).count(),
        );
        dead += died;
        let active = living.iter().filter(|(_, shown)| *shown == Some(State::Active)).count();
        let dormant = living.len() - active;
        let mut caption = match hour {
            0 => text!(
                "Hour 0: the cells of the input are dormant.",
                "0시간째: 입력으로 주어진 세포는 모두 비활성 상태입니다."
            ),
            _ => tell_changes(hour, born, died).then(&tell_living(dormant, active)),
        };
        let contested: Vec<_> = newborn.iter().filter(|cell| cell.was_contested).collect();
        if (1..=MOST_MARKS).contains(&contested.len()) {
            contested.iter().for_each(|cell| recorder.mark(cell.at, Tone::Red, ""));
            let (place, vitality) = (recorder.place(contested[0].at), contested[0].vitality);
            caption = text!(
                "{caption} Rivals claim {place}, and vitality {vitality} takes it.",
                "{caption} 번식이 겹친 {place}은 생명력 {vitality}인 세포가 차지합니다.";
                caption, place
            );
        }
        let count = living.len() + if rules.is_counted(State::Dead) { dead } else { 0 };
        recorder.step(count as i64, caption);
    }
}

fn tell_changes(hour: usize, born: usize, died: usize) -> Text {
    let (new, old) = (counted(born, "cell"), counted(died, "cell"));
    let what = match (born, died) {
        (0, 0) => text!("no cell is born or dies.", "새로 생기거나 죽은 세포가 없습니다."),
        (_, 0) => text!("{new} born.", "세포 {born}개가 새로 생겼습니다."),
        (0, _) => text!("{old} died.", "세포 {died}개가 죽었습니다."),
        _ => text!(
            "{new} born, and {died} died.",
            "세포 {born}개가 새로 생기고 {died}개가 죽었습니다."
        ),
    };
    text!("Hour {hour}: {what}", "{hour}시간째: {what}"; what)
}

fn tell_living(dormant: usize, active: usize) -> Text {
    match (dormant, active) {
        (0, 0) => text!("None is alive.", "살아 있는 세포는 없습니다."),
        (_, 0) => text!("Now {dormant} dormant.", "지금은 비활성 세포만 {dormant}개입니다."),
        (0, _) => text!("Now {active} active.", "지금은 활성 세포만 {active}개입니다."),
        _ => text!(
            "Now {dormant} dormant and {active} active.",
            "지금은 비활성 {dormant}개, 활성 {active}개입니다."
        ),
    }
}

fn why(count: i64, rules: &dyn Rules) -> Text {
    if count == 0 {
        text!("So the output is 0.", "따라서 출력은 0입니다.")
    } else if rules.is_counted(State::Dead) {
        text!(
            "The time is up. With the dead ones the count is {count}.",
            "배양이 끝났고, 죽은 세포까지 세면 모두 {count}개입니다."
        )
    } else {
        text!(
            "The time is up, and the count of living cells is {count}.",
            "배양이 끝났고, 살아 있는 세포는 모두 {count}개입니다."
        )
    }
}

fn tile(vitality: usize, state: State) -> Tile {
    match state {
        State::Dormant => {
            Tile::new(Figure::Ring, Tone::Blue, vitality, Text::new("dormant", "비활성"))
                .labelled(vitality)
                .called(Text::new("a dormant cell of vitality {}", "생명력 {}인 비활성 세포"))
        }
        State::Active => Tile::new(
            Figure::Disc,
            Tone::Orange,
            format!("{vitality}!"),
            Text::new("active", "활성"),
        )
        .labelled(vitality)
        .called(Text::new("an active cell of vitality {}", "생명력 {}인 활성 세포")),
        State::Dead => Tile::new(Figure::Wash, Tone::Grey, 'x', Text::new("dead", "죽은 세포"))
            .called(Text::new("a dead cell", "죽은 세포")),
    }
}
