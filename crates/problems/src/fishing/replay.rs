//! The plain rules as scenes: three steps to a second.

use std::collections::BTreeMap;

use kit::puzzle::Request;
use kit::scene::{Figure, Piece, Recorder, Replay, Stage, Stroke, Tone, Travel, summed};
use kit::{Heading, Outcome, Spot, Text, text};

use super::case::Pond;
use super::rules::{Step, Swimmer, Water};

pub(super) fn replay(pond: &Pond, request: &Request<'_, Pond>) -> Result<Replay, Text> {
    let stage = Stage {
        floor: Some(Tone::Blue),
        line_name: text!("a fishing line", "낚싯줄"),
        key: text!(
            "Each shark shows its size, heading and speed. The angler walks along the top.",
            "상어마다 크기, 방향, 속력을 표시합니다. 낚시왕은 맨 위에서 오른쪽으로 걷습니다."
        ),
        ..Stage::new(pond.rows(), pond.cols(), text!("total", "합계"))
    };
    stage.admit(pond.sharks().len() * pond.cols())?;
    let mut replay = request.record(stage, |rules, recorder| {
        let mut onlooker = Onlooker::new(&Water::new(pond), recorder);
        let outcome = rules.fish(pond, &mut |step, water| onlooker.see(step, water, recorder));
        if let Outcome::Answer(answer) = outcome {
            recorder.conclude(answer, why(&onlooker.catches));
        }
        outcome
    })?;
    // The first steps are then of different kinds, and comparing their boards would mislead.
    if request.mistake.is_some_and(|mistake| mistake.rules.order()[0] == Step::Swim) {
        replay.explain_parting(text!(
            "By the rules the angler catches first; with the mistake the sharks move first.",
            "규칙대로면 낚시부터 해야 하는데, 실수하면 상어가 먼저 움직입니다."
        ));
    }
    Ok(replay)
}

fn why(catches: &[i64]) -> Text {
    let sum = summed(catches);
    match catches {
        [] => text!(
            "The angler ends with no shark, so the total is 0.",
            "끝까지 한 마리도 잡지 못했으므로 합계는 0입니다."
        ),
        _ => text!(
            "The angler is done, and the sizes caught add up to {sum}.",
            "낚시가 끝났습니다. 잡은 상어의 크기를 모두 더하면 {sum}입니다."
        ),
    }
}

/// Tells what a step did by comparing the pond with how it was, whatever the rules were.
struct Onlooker {
    /// By id; `None` once caught or eaten. The angler's id follows the last shark's.
    sharks: Vec<Option<Swimmer>>,
    /// What each second with a catch has added to the total.
    catches: Vec<i64>,
}

impl Onlooker {
    fn new(water: &Water, recorder: &mut Recorder<'_>) -> Self {
        let largest = water.sharks.iter().map(|shark| shark.size).max().unwrap_or(1);
        for shark in &water.sharks {
            recorder.enter(shark.id, piece(shark, largest), (shark.at, shark.heading));
        }
        let (count, name) = (water.sharks.len(), text!("the angler", "낚시왕"));
        recorder.enter(count, Piece::new(Figure::Person, Tone::Orange, name), bank(-1));
        let sharks = counted(count);
        let pond = match count {
            0 => text!("The pond holds no shark.", "상어가 한 마리도 없습니다."),
            _ => text!("The pond holds {sharks}.", "{sharks}가 있습니다."; sharks),
        };
        let angler =
            text!("The angler waits left of column 1.", "낚시왕은 1열 왼쪽에서 기다립니다.");
        recorder.step(0, pond.then(&angler));
        Self { sharks: water.sharks.iter().copied().map(Some).collect(), catches: Vec::new() }
    }

    fn see(&mut self, step: Step, water: &Water, recorder: &mut Recorder<'_>) {
        let mut now = vec![None; self.sharks.len()];
        water.sharks.iter().for_each(|shark| now[shark.id] = Some(*shark));
        let (mut gone, mut bounced) = (Vec::new(), 0);
        for (id, pair) in self.sharks.iter().zip(&now).enumerate() {
            match pair {
                (Some(before), Some(after)) if step == Step::Swim => {
                    let travel = travel(water, before, after);
                    // A bounce in the wrong place is not drawn, but the heading gives it away.
                    bounced +=
                        usize::from(travel != Travel::Straight || before.heading != after.heading);
                    recorder.travel(id, (after.at, after.heading), travel);
                }
                (_, Some(after)) => {
                    recorder.travel(id, (after.at, after.heading), Travel::Straight)
                }
                (Some(before), None) => {
                    recorder.remove(id);
                    gone.push(*before);
                }
                (None, None) => {}
            }
        }
        recorder.travel(now.len(), bank(water.angler), Travel::Straight);
        let gain = water.total - self.catches.iter().sum::<i64>();
        self.catches.extend((gain != 0).then_some(gain));
        let what = match step {
            Step::Catch => catch(water, gain, &gone, recorder),
            Step::Swim => swim(water.sharks.len(), bounced, gone.len()),
            Step::Eat => eat(water, &gone, recorder),
        };
        let second = water.angler + 1;
        recorder.step(water.total, text!("Second {second}, {what}", "{second}초, {what}"; what));
        self.sharks = now;
    }
}

fn piece(&Swimmer { id, heading, speed, size, .. }: &Swimmer, largest: u32) -> Piece {
    let (number, tone) = (id + 1, if heading.is_vertical() { Tone::Purple } else { Tone::Blue });
    Piece {
        scale: 78 + (22 * u64::from(size) / u64::from(largest)) as u8,
        note: speed.to_string(),
        about: text!("size {size}, speed {speed}", "크기 {size}, 속력 {speed}"),
        ..Piece::new(Figure::Fish, tone, text!("shark {number}", "{number}번 상어")).labelled(size)
    }
}

fn bank(col: i32) -> Spot {
    Spot { row: -1, col }
}

fn counted(count: usize) -> Text {
    let ending = if count == 1 { "" } else { "s" };
    text!("{count} shark{ending}", "상어 {count}마리")
}

/// The bounces of the last lap of a swim. A shark that lands where no bouncing would take it, as
/// under a mistake, is drawn going straight there.
fn travel(water: &Water, before: &Swimmer, after: &Swimmer) -> Travel {
    let last = water.length(before.heading) as i64 - 1;
    let along = |Spot { row, col }| match before.heading {
        Heading::Up => last - i64::from(row),
        Heading::Down => i64::from(row),
        Heading::Left => last - i64::from(col),
        Heading::Right => i64::from(col),
    };
    if last == 0 || before.speed == 0 || !water.holds(before.at) {
        return Travel::Straight;
    }
    let reach = along(before.at) + (i64::from(before.speed) - 1) % (2 * last) + 1;
    match along(after.at) {
        end if reach > 2 * last && end == reach - 2 * last => Travel::BouncingTwice,
        end if reach > last && end == 2 * last - reach => Travel::BouncingOnce,
        _ => Travel::Straight,
    }
}

fn catch(water: &Water, gain: i64, caught: &[Swimmer], recorder: &mut Recorder<'_>) -> Text {
    let deepest = caught.iter().map(|shark| shark.at.row).max().unwrap_or(water.rows as i32 - 1);
    let hook = Spot { row: deepest, col: water.angler };
    recorder.link(bank(water.angler), hook, Tone::Orange, Stroke::Dotted);
    for shark in caught {
        recorder.mark(shark.at, Tone::Orange, format!("+{}", shark.size));
    }
    let col = water.angler + 1;
    match caught {
        [] => text!("catch: nothing in column {col}.", "낚시: {col}열에서는 잡은 상어가 없습니다."),
        [Swimmer { id, at, size, .. }] => {
            let (number, place) = (id + 1, recorder.place(*at));
            text!(
                "catch: shark {number}, of size {size}, at {place}.",
                "낚시: {place}에서 크기가 {size}인 {number}번 상어를 잡습니다.";
                place
            )
        }
        _ => {
            let sharks = counted(caught.len());
            text!("catch: {sharks}, for {gain} in all.", "낚시: {sharks}를 잡습니다. 크기의 합은 {gain}입니다."; sharks)
        }
    }
}

fn swim(living: usize, bounced: usize, lost: usize) -> Text {
    let (sharks, lost_sharks) = (counted(living), counted(lost));
    let moved = match (living, bounced) {
        (0, _) => text!("swim: no shark is left.", "이동: 남은 상어가 없습니다."),
        (_, 0) => {
            text!("swim: {sharks}, none bouncing.", "이동: {sharks}가 방향을 바꾸지 않고 움직입니다."; sharks)
        }
        _ => text!(
            "swim: {sharks}, {bounced} bouncing off an edge.",
            "이동: {sharks} 중 {bounced}마리가 끝에 닿아 방향을 바꿉니다.";
            sharks
        ),
    };
    if lost == 0 {
        return moved;
    }
    text!("{moved} Lost on the way: {lost_sharks}.", "{moved} 도중에 {lost_sharks}가 사라집니다."; moved, lost_sharks)
}

fn eat(water: &Water, eaten: &[Swimmer], recorder: &mut Recorder<'_>) -> Text {
    let mut meals = BTreeMap::new();
    eaten.iter().for_each(|shark| *meals.entry(shark.at).or_insert(0) += 1);
    for (&at, count) in &meals {
        recorder.mark(at, Tone::Red, format!("×{count}"));
    }
    let Some(prey) = eaten.first() else {
        return text!("eat: no shark is eaten.", "포식: 잡아먹힌 상어가 없습니다.");
    };
    match water.sharks.iter().find(|shark| shark.at == prey.at) {
        Some(winner) if eaten.len() == 1 => {
            let (place, big, small) = (recorder.place(prey.at), winner.size, prey.size);
            text!(
                "eat: at {place}, size {big} eats size {small}.",
                "포식: {place}에서 크기 {big}인 상어가 크기 {small}인 상어를 잡아먹습니다.";
                place
            )
        }
        _ => {
            let (sharks, left) = (counted(eaten.len()), water.sharks.len());
            match left {
                0 => {
                    text!("eat: {sharks} eaten, none left.", "포식: {sharks}가 잡아먹혀 한 마리도 남지 않습니다."; sharks)
                }
                _ => {
                    text!("eat: {sharks} eaten, {left} left.", "포식: {sharks}가 잡아먹히고 {left}마리가 남습니다."; sharks)
                }
            }
        }
    }
}
