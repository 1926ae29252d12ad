//! The plain rules as scenes: for each day the unions and then their new populations, and at last
//! why no border opens.

use kit::puzzle::Request;
use kit::scene::{Figure, Recorder, Replay, Stage, Stroke, Tile, Tone};
use kit::{Heading, Outcome, Spot, Text, counted, listed, text};

use super::case::Land;
use super::rules::{Union, is_open, total};

/// A caption works out the average of this many unions.
const MOST_SUMS: usize = 4;

pub(super) fn replay(land: &Land, request: &Request<'_, Land>) -> Result<Replay, Text> {
    let (side, (least, most)) = (land.people.rows(), land.opening.clone().into_inner());
    let line_name = text!("a link within a union", "연합");
    let stage = Stage { line_name, ..Stage::new(side, side, text!("day count", "날수")) };
    request.record(stage, |rules, recorder| {
        let zone = recorder.zone(Tone::Orange, '*', text!("in a union", "연합에 속한 나라"));
        recorder.paint_all(&land.people, tile);
        recorder.step(
            0,
            text!(
                "A border opens at a difference of {least} to {most}.",
                "인구 차이가 {least} 이상 {most} 이하이면 국경이 열립니다."
            ),
        );
        let (mut day, mut count, mut last) = (0, 0, land.clone());
        let answer = rules.play(land, &mut |before, unions, after| {
            day += 1;
            recorder.cover_only(zone, unions.concat());
            draw_borders(before, unions, recorder);
            let (number, named) = (unions.len(), counted(unions.len(), "union"));
            recorder.step(
                count as i64,
                text!(
                    "Day {day}: the open borders make {named}.",
                    "{day}일째: 국경이 열려 연합이 {number}개 생깁니다."
                ),
            );

            count += rules.counts_as(unions);
            unions.iter().flatten().for_each(|&at| recorder.paint(at, &tile(after.people[at])));
            let sums = sums(before, unions, after);
            recorder.step(
                count as i64,
                text!(
                    "Each union shares out its people, rounding down: {sums}.",
                    "연합마다 인구를 똑같이 나누고 나머지는 버립니다: {sums}."
                ),
            );
            last = after.clone();
        });
        let Some(answer) = answer else { return Outcome::Endless };
        recorder.cover_only(zone, []);
        let (is_open, days) = (
            last.people.spots().any(|at| at.neighbours().iter().any(|&to| is_open(&last, at, to))),
            counted(day, "day"),
        );
        let reason = if is_open {
            text!("No union is found.", "연합을 찾지 못합니다.")
        } else {
            text!(
                "No two neighbours differ by {least} to {most}, so no border opens.",
                "인구 차이가 {least} 이상 {most} 이하인 이웃이 없어 국경이 열리지 않습니다."
            )
        };
        let result = match day {
            0 => text!(
                "People never moved, so the count is 0.",
                "인구 이동이 한 번도 없었으므로 날수는 0입니다."
            ),
            _ if day == answer => {
                text!("People moved on {days}.", "인구 이동은 {day}일 동안 일어났습니다.")
            }
            _ => text!(
                "People moved on {days}, which the solution counts as {answer}.",
                "인구 이동은 {day}일 동안 일어났지만, 이 풀이가 센 값은 {answer}입니다."
            ),
        };
        recorder.step(answer as i64, reason.then(&result));
        Outcome::Answer(answer as i64)
    })
}

fn tile(people: u8) -> Tile {
    Tile::new(Figure::Blank, Tone::Grey, people, Text::default())
        .labelled(people)
        .called(Text::new("a population of {}", "인구가 {}인 나라"))
}

fn draw_borders(land: &Land, unions: &[Union], recorder: &mut Recorder<'_>) {
    for (index, union) in unions.iter().enumerate() {
        let borders = |&at: &Spot| [Heading::Right, Heading::Down].map(|way| (at, at.step(way)));
        for (at, to) in union.iter().flat_map(borders).filter(|&(at, to)| is_open(land, at, to)) {
            recorder.link(at, to, Tone::nth(index), Stroke::Dotted);
        }
    }
}

fn sums(before: &Land, unions: &[Union], after: &Land) -> String {
    let sum = |union: &Union| {
        format!("{} / {} = {}", total(before, union), union.len(), after.people[union[0]])
    };
    let more = (unions.len() > MOST_SUMS).then(|| "..".into());
    listed(unions.iter().take(MOST_SUMS).map(sum).chain(more), ", ")
}
