//! What happens in a pond that a solution could get wrong.

use std::collections::HashMap;

use kit::puzzle::Fact;
use kit::{Heading, Text};

use super::case::{COLS, Pond, ROWS, SIZE, SPEED};
use super::rules::{AsStated, Rules, Step, Water};

/// The facts noted so far, each once.
#[derive(Default)]
struct Facts(Vec<Fact>);

impl Facts {
    fn note(&mut self, holds: bool, en: &'static str, ko: &'static str) {
        let fact = Fact(Text::new(en, ko));
        if holds && !self.0.contains(&fact) {
            self.0.push(fact);
        }
    }
}

pub(super) fn of(pond: &Pond) -> Vec<Fact> {
    let mut facts = Facts::default();
    let (rows, cols) = (pond.rows(), pond.cols());
    facts.note(pond.sharks().len() == 0, "there is no shark", "상어가 한 마리도 없을 때");
    facts.note(rows != cols, "the pond is not square", "행 수와 열 수가 다를 때");
    facts.note(rows > cols, "there are more rows than columns", "행이 열보다 많을 때");
    facts.note(rows < cols, "there are more columns than rows", "열이 행보다 많을 때");
    facts.note(
        rows == *ROWS.exam_sizes().end(),
        "the pond has the most rows allowed",
        "행 수가 최대일 때",
    );
    facts.note(
        cols == *COLS.exam_sizes().end(),
        "the pond has the most columns allowed",
        "열 수가 최대일 때",
    );
    for shark in pond.sharks() {
        facts.note(
            shark.speed as usize == *SPEED.exam_sizes().end(),
            "a shark has the top speed",
            "최고 속력인 상어가 있을 때",
        );
        facts.note(
            shark.size as usize == *SIZE.exam_sizes().end(),
            "a shark has the largest size allowed",
            "최대 크기인 상어가 있을 때",
        );
    }

    let mut before = Water::new(pond);
    AsStated.fish(pond, &mut |step, water| {
        match step {
            Step::Catch => catching(&mut facts, &before, water),
            Step::Swim => swimming(&mut facts, &before, water),
            Step::Eat => {}
        }
        before = water.clone();
    });
    facts.0
}

fn catching(facts: &mut Facts, before: &Water, after: &Water) {
    let below: Vec<_> = before.sharks.iter().filter(|shark| shark.at.col == after.angler).collect();
    let Some(row) = below.iter().map(|shark| shark.at.row as usize).min() else { return };
    facts.note(true, "a shark is caught", "상어가 잡힐 때");
    facts.note(
        below.len() > 1,
        "several sharks are in the angler's column",
        "낚시왕이 선 열에 상어가 여러 마리 있을 때",
    );
    facts.note(
        row == after.rows - 1,
        "a shark is caught in the last row",
        "마지막 행의 상어가 잡힐 때",
    );
    facts.note(
        after.angler as usize == after.cols - 1,
        "a shark is caught in the last column",
        "마지막 열에서 상어가 잡힐 때",
    );
    facts.note(
        after.total > i16::MAX.into(),
        "the total is above 32,767",
        "잡은 상어 크기의 합이 32,767을 넘을 때",
    );
}

fn swimming(facts: &mut Facts, before: &Water, after: &Water) {
    let mut arrivals = HashMap::new();
    for (shark, moved) in before.sharks.iter().zip(&after.sharks) {
        let last = before.length(shark.heading) as i64 - 1;
        let (ahead, en, ko) = match shark.heading {
            Heading::Up => (
                shark.at.row.into(),
                "a shark turns round at the top",
                "상어가 위쪽 끝에서 방향을 바꿀 때",
            ),
            Heading::Down => (
                last - i64::from(shark.at.row),
                "a shark turns round at the bottom",
                "상어가 아래쪽 끝에서 방향을 바꿀 때",
            ),
            Heading::Left => (
                shark.at.col.into(),
                "a shark turns round at the left edge",
                "상어가 왼쪽 끝에서 방향을 바꿀 때",
            ),
            Heading::Right => (
                last - i64::from(shark.at.col),
                "a shark turns round at the right edge",
                "상어가 오른쪽 끝에서 방향을 바꿀 때",
            ),
        };
        let speed = i64::from(shark.speed);
        facts.note(speed > ahead, "a shark turns round", "상어가 방향을 바꿀 때");
        facts.note(speed > ahead, en, ko);
        facts.note(
            speed > ahead + last,
            "a shark turns round twice in one second",
            "상어가 1초에 두 번 이상 방향을 바꿀 때",
        );
        facts.note(speed == 0, "a shark has speed 0", "속력이 0인 상어가 있을 때");
        facts.note(
            speed > 0 && moved.at == shark.at,
            "a shark swims back to its own cell",
            "상어가 움직여서 제자리로 돌아올 때",
        );
        *arrivals.entry(moved.at).or_insert(0) += 1;
    }
    let most = arrivals.values().copied().max().unwrap_or(0);
    facts.note(most >= 2, "sharks meet", "상어끼리 한 칸에서 만날 때");
    facts.note(most >= 3, "three sharks meet", "상어 세 마리가 한 칸에서 만날 때");
    facts.note(
        arrivals.values().filter(|&&count| count > 1).count() > 1,
        "sharks meet in two cells at once",
        "같은 순간 두 칸 이상에서 상어가 만날 때",
    );
    let takes_over =
        before.sharks.iter().zip(&after.sharks).any(|(shark, moved)| {
            arrivals.get(&shark.at) > Some(&usize::from(moved.at == shark.at))
        });
    facts.note(
        takes_over,
        "a shark lands where another stood",
        "다른 상어가 있던 칸에 상어가 도착할 때",
    );
}
