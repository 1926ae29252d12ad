//! The plain rules as scenes: a step for each hour.

use super::case::Dish;
use super::rules::{AsStated, Cell, Rules, State};
use crate::base::{Outcome, Spot, Text, text};
use crate::puzzle::Request;
use crate::scene::{Figure, Recorder, Replay, Stage, Tile, Tone};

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
        Outcome::Answer(rules.count(dish, history))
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
            _ => text!(
                "Hour {hour}: {born} born, {died} died. Now {dormant} dormant and {active} active.",
                "{hour}시간: {born}개가 태어나고 {died}개가 죽었습니다. 비활성 {dormant}개, 활성 {active}개입니다."
            ),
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
        let counted = living.len() + if rules.is_counted(State::Dead) { dead } else { 0 };
        recorder.step(counted as i64, caption);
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
