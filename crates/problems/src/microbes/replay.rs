//! The plain rules as scenes: for each hour the move and what comes of it, and at last the sum.

use kit::puzzle::Request;
use kit::scene::{Figure, Pace, Piece, Recorder, Replay, Stage, Tile, Tone, summed};
use kit::{Outcome, Spot, Text, counted, listed, text};

use super::case::{Colony, Quarantine};
use super::rules::{Numbered, Phase, meetings, total};

/// A caption tells of this many colonies one by one.
const MOST_TOLD: usize = 3;

pub(super) fn replay(case: &Quarantine, request: &Request<'_, Quarantine>) -> Result<Replay, Text> {
    let side = case.side;
    let key = text!(
        "A colony shows its size and heading. Rows and columns count from 0.",
        "군집에는 크기와 방향을 표시합니다. 행과 열은 0부터 셉니다."
    );
    let stage = Stage {
        first: Spot::at(0, 0),
        key,
        ..Stage::new(side, side, text!("microbe count", "미생물 수"))
    };
    let pace = Pace::new(case.hours, case.colonies.len());
    request.record(stage, |rules, recorder| {
        let poison = Tile::new(Figure::Wash, Tone::Red, '#', text!("poison", "약품"))
            .called(Text::new("poison", "약품"));
        Spot::all(side, side)
            .filter(|at| at.is_on_rim(side))
            .for_each(|at| recorder.paint(at, &poison));
        let mut moved: Vec<_> = case.colonies.iter().copied().enumerate().collect();
        let count = moved.len();
        show(
            count,
            &moved,
            text!(
                "The colonies start. The rim is poisoned.",
                "군집의 처음 위치입니다. 가장자리에는 약품이 칠해져 있습니다."
            ),
            recorder,
        );
        let end = rules.play(case, &mut |hour, phase, colonies| match phase {
            _ if !pace.shows(hour) => {}
            Phase::Moved => {
                moved = colonies.to_vec();
                let caption = if pace.skips_to(hour) {
                    text!(
                        "Some hours later, hour {hour}: every colony moves one cell.",
                        "몇 시간을 건너뛰어 {hour}시간째: 모든 군집이 한 칸씩 움직입니다."
                    )
                } else {
                    text!(
                        "Hour {hour}: every colony moves one cell.",
                        "{hour}시간째: 모든 군집이 한 칸씩 움직입니다."
                    )
                };
                // Once all are dead, nothing more happens.
                if !moved.is_empty() {
                    show(count, colonies, caption, recorder);
                }
            }
            Phase::Settled if moved == colonies => {}
            Phase::Settled => {
                let caption = tell_changes(side, &moved, colonies, recorder);
                show(count, colonies, caption, recorder);
            }
        });

        let (hours, time, left) = (case.hours, counted(case.hours, "hour"), total(&end));
        let sum = summed(&Vec::from_iter(end.iter().map(|(_, colony)| colony.size as i64)));
        let caption = match left {
            0 => text!(
                "After {time} no colony is left, so the total is 0.",
                "{hours}시간 뒤에는 남은 군집이 없으므로 합은 0입니다."
            ),
            _ => text!(
                "After {time} the sizes of the colonies that are left add up to {sum}.",
                "{hours}시간 뒤 남은 군집의 크기를 모두 더하면 {sum}입니다."
            ),
        };
        show(count, &end, caption, recorder);
        Outcome::Answer(left as i64)
    })
}

/// Of the `count` that there were at first, `colonies` are left.
fn show(count: usize, colonies: &[Numbered], caption: Text, recorder: &mut Recorder<'_>) {
    let mut left = colonies.iter().peekable();
    for key in 0..count {
        let Some(&(_, Colony { at, size, heading })) = left.next_if(|&&(number, _)| number == key)
        else {
            recorder.take(key);
            continue;
        };
        let number = key + 1;
        let name = text!("colony {number} of size {size}", "크기 {size}인 {number}번 군집");
        recorder.put(
            key,
            Piece::new(Figure::Ball, Tone::nth(key), name).labelled(size),
            (at, heading),
        );
    }
    recorder.step(total(colonies) as i64, caption);
}

fn tell_changes(
    side: usize,
    before: &[Numbered],
    after: &[Numbered],
    recorder: &mut Recorder<'_>,
) -> Text {
    let mut changes = meetings(before);
    changes.retain(|meeting| meeting.len() > 1 || meeting[0].1.at.is_on_rim(side));
    changes.iter().for_each(|meeting| recorder.mark(meeting[0].1.at, Tone::Yellow, ""));
    let sentence = |meeting: &Vec<Numbered>| {
        let (at, sizes) =
            (meeting[0].1.at, listed(meeting.iter().map(|(_, colony)| colony.size), " + "));
        let place = recorder.place(at);
        match after.iter().find(|(_, colony)| colony.at == at) {
            None => {
                text!("At {place} the poison wipes out a colony.", "{place}: 약품에 닿아 군집이 사라집니다."; place)
            }
            Some(&(_, Colony { size, .. })) if meeting.len() == 1 => {
                text!("At {place} the poison halves {sizes} to {size}, and it turns round.", "{place}: 약품에 닿아 절반({sizes} → {size})이 되고 방향이 반대로 바뀝니다."; place)
            }
            Some(&(_, Colony { size, heading, .. })) => {
                let way = heading.name();
                text!("At {place} colonies merge, {sizes} = {size}, and head {way}.", "{place}: 군집이 합쳐져({sizes} = {size}) {way}을 향합니다."; place, way)
            }
        }
    };
    let more = changes.len().saturating_sub(MOST_TOLD);
    let rest = (more > 0).then(|| {
        text!("Other cells with such changes: {more}.", "이런 칸이 {more}곳 더 있습니다.")
    });
    let sentences = changes.iter().take(MOST_TOLD).map(sentence).chain(rest);
    sentences.reduce(|all, next| all.then(&next)).unwrap_or_default()
}
