//! The plain rules as scenes: a step for each moment, with a line from each walker to its charger.

use kit::puzzle::Request;
use kit::scene::{Figure, Piece, Recorder, Replay, Stage, Stroke, Tile, Tone, Travel, summed};
use kit::{Outcome, Spot, Text, text};

use super::case::{SIDE, STARTS, WALKERS, Walk};
use super::rules::{Charge, Moment, Rules, total};

/// One for each charger's range, in plain text.
const SIGNS: [char; 8] = ['*', '+', '~', '^', '%', '&', '=', '"'];

pub(super) fn replay(walk: &Walk, request: &Request<'_, Walk>) -> Result<Replay, Text> {
    let (most, count) = (SIGNS.len(), walk.chargers.len());
    if count > most {
        return Err(text!(
            "a replay shows at most {most} chargers, and this case has {count}; replay a smaller case, or get the answer from `solve`",
            "리플레이는 충전기를 {most}개까지 보여 주는데 이 케이스는 {count}개입니다. 더 작은 케이스를 쓰거나 `solve`로 답만 구하세요"
        ));
    }
    let key = text!("The input's X is the column, and Y the row.", "입력의 X가 열, Y가 행입니다.");
    let line_name = text!("a link to a charger", "충전 연결");
    request.record(
        Stage { key, line_name, ..Stage::new(SIDE, SIDE, text!("total", "합계")) },
        |rules, recorder| {
            lay_out(walk, rules, recorder);
            let (moments, mut sum) = (rules.moments(walk), 0);
            for (second, moment) in moments.iter().enumerate() {
                for (walker, &at) in moment.spots.iter().enumerate() {
                    recorder.travel(walker, at, Travel::Straight);
                }
                let Some(charge) = moment.charge else { break };
                for (walker, &at) in moment.spots.iter().enumerate() {
                    if let Some(index) = charge.choice[walker] {
                        recorder.link(
                            at,
                            rules.place(&walk.chargers[index]),
                            Tone::nth(index),
                            Stroke::Solid,
                        );
                        recorder.mark(at, Tone::nth(index), format!("+{}", charge.amounts[walker]));
                    }
                }
                sum += charge.sum();
                let what = describe(walk, moment, charge);
                recorder.step(sum, text!("Second {second}: {what}", "{second}초: {what}"; what));
            }
            let outcome = total(&moments);
            if let Outcome::Answer(answer) = outcome {
                recorder.conclude(answer, why(&moments, recorder.is_mistaken()));
            }
            outcome
        },
    )
}

fn why(moments: &[Moment], is_mistaken: bool) -> Text {
    let gains = moments.iter().filter_map(|moment| Some(moment.charge?.sum()));
    let gains: Vec<_> = gains.filter(|&gain| gain > 0).collect();
    let sum = summed(&gains);
    if gains.is_empty() {
        text!(
            "Nobody has charged at any second, so the total is 0.",
            "끝까지 한 번도 충전하지 못했으므로 합계는 0입니다."
        )
    } else if is_mistaken {
        text!(
            "The charges of all seconds add up to {sum}.",
            "매초의 충전량을 모두 더하면 {sum}입니다."
        )
    } else {
        text!(
            "Each second's charge is the most that it can be, and they add up to {sum}.",
            "매초 합이 가장 크도록 고른 충전량을 모두 더하면 {sum}입니다."
        )
    }
}

fn lay_out(walk: &Walk, rules: &dyn Rules, recorder: &mut Recorder<'_>) {
    for (index, charger) in walk.chargers.iter().enumerate() {
        let (number, power, tone) = (index + 1, charger.power, Tone::nth(index));
        let name = text!(
            "in range of charger {number} (power {power})",
            "{number}번 충전기(성능 {power})의 범위"
        );
        let zone = recorder.zone(tone, SIGNS[index], name);
        recorder.cover(zone, Spot::all(SIDE, SIDE).filter(|&spot| rules.covers(charger, spot)));
        let tile = Tile::new(Figure::Block, tone, number, text!("charger", "충전기"))
            .labelled(number)
            .called(Text::new("charger {}", "{}번 충전기"));
        recorder.paint(rules.place(charger), &tile);
    }
    for (walker, (name, start)) in WALKERS.into_iter().zip(STARTS).enumerate() {
        let piece = Piece::new(Figure::Person, Tone::Grey, text!("walker {name}", "사용자 {name}"));
        recorder.enter(walker, piece.labelled(name), start);
    }
}

fn describe(walk: &Walk, moment: &Moment, charge: Charge) -> Text {
    let power = |index: usize| walk.chargers[index].power;
    let [a, b] = [0, 1].map(|walker| {
        let (name, amount, options) = (WALKERS[walker], charge.amounts[walker], &moment.options[walker]);
        let Some(index) = charge.choice[walker].filter(|_| amount > 0) else {
            return match options.is_empty() {
                true => text!("{name} is out of range.", "{name}는 범위 밖입니다."),
                false => text!("{name} gets nothing.", "{name}는 충전하지 않습니다."),
            };
        };
        let (number, other) = (index + 1, WALKERS[1 - walker]);
        match charge.choice[1 - walker].filter(|theirs| options.contains(theirs) && power(*theirs) > power(index)) {
            Some(theirs) => {
                let theirs = theirs + 1;
                text!(
                    "{name} leaves charger {theirs} to {other}, and gets {amount} from charger {number}.",
                    "{name}는 {theirs}번 충전기를 {other}에게 양보하고 {number}번에서 {amount}만큼 충전합니다."
                )
            }
            None => text!("{name} gets {amount} from charger {number}.", "{name}는 {number}번 충전기에서 {amount}만큼 충전합니다."),
        }
    });
    match charge.choice {
        _ if moment.options.iter().all(Vec::is_empty) => {
            text!("A and B are both out of range.", "A와 B 모두 범위 밖입니다.")
        }
        [Some(index), Some(same)] if index == same && charge.sum() > 0 => {
            let (number, sum) = (index + 1, charge.sum());
            text!(
                "A and B both use charger {number}, and get {sum} together.",
                "A와 B가 {number}번 충전기를 함께 씁니다. 충전량은 합쳐서 {sum}입니다."
            )
        }
        _ => text!("{a} {b}", "{a} {b}"; a, b),
    }
}
