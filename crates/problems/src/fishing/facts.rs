//! What happens in a pond that a solution could get wrong.

use std::collections::HashMap;

use kit::Heading;
use kit::puzzle::Happening;

use super::case::Pond;
use super::declared::{COLS, Facts, ROWS, SIZE, SPEED};
use super::rules::{Event, Step, Water};

pub(super) fn note(Happening { event, before, now, .. }: Happening<Pond>, facts: &mut Facts) {
    match event {
        Event::Started => starting(facts, now),
        Event::Took(Step::Catch) => catching(facts, before, now),
        Event::Took(Step::Swim) => swimming(facts, before, now),
        Event::Took(Step::Eat) | Event::Ended => {}
    }
}

fn starting(facts: &mut Facts, &Water { rows, cols, ref sharks, .. }: &Water) {
    facts.no_shark = sharks.is_empty();
    (facts.oblong, facts.tall, facts.wide) = (rows != cols, rows > cols, rows < cols);
    facts.most_rows = rows == *ROWS.exam_sizes().end();
    facts.most_cols = cols == *COLS.exam_sizes().end();
    facts.top_speed = sharks.iter().any(|shark| shark.speed as usize == *SPEED.exam_sizes().end());
    facts.largest_size = sharks.iter().any(|shark| shark.size as usize == *SIZE.exam_sizes().end());
}

fn catching(facts: &mut Facts, before: &Water, after: &Water) {
    let below: Vec<_> = before.sharks.iter().filter(|shark| shark.at.col == after.angler).collect();
    let Some(row) = below.iter().map(|shark| shark.at.row as usize).min() else { return };
    facts.catch = true;
    facts.crowded_column |= below.len() > 1;
    facts.catch_in_last_row |= row == after.rows - 1;
    facts.catch_in_last_col |= after.angler as usize == after.cols - 1;
    facts.large_total |= after.total > i16::MAX.into();
}

fn swimming(facts: &mut Facts, before: &Water, after: &Water) {
    let mut arrivals = HashMap::new();
    for (shark, moved) in before.sharks.iter().zip(&after.sharks) {
        let last = before.length(shark.heading) as i64 - 1;
        let (ahead, turns_there) = match shark.heading {
            Heading::Up => (shark.at.row.into(), &mut facts.turn_at_top),
            Heading::Down => (last - i64::from(shark.at.row), &mut facts.turn_at_bottom),
            Heading::Left => (shark.at.col.into(), &mut facts.turn_at_left),
            Heading::Right => (last - i64::from(shark.at.col), &mut facts.turn_at_right),
        };
        let speed = i64::from(shark.speed);
        *turns_there |= speed > ahead;
        facts.turn |= speed > ahead;
        facts.two_turns |= speed > ahead + last;
        facts.still_shark |= speed == 0;
        facts.round_trip |= speed > 0 && moved.at == shark.at;
        *arrivals.entry(moved.at).or_insert(0) += 1;
    }
    let most = arrivals.values().copied().max().unwrap_or(0);
    facts.meeting |= most >= 2;
    facts.meeting_of_three |= most >= 3;
    facts.two_meetings |= arrivals.values().filter(|&&count| count > 1).count() > 1;
    facts.takeover |=
        before.sharks.iter().zip(&after.sharks).any(|(shark, moved)| {
            arrivals.get(&shark.at) > Some(&usize::from(moved.at == shark.at))
        });
}
