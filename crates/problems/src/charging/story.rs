//! The plain rules as scenes: a step for each moment, with a line from each walker to its charger.

use kit::puzzle::{Happening, Request, Story};
use kit::scene::{
    Figure, Layer, Piece, Recorder, Replay, Round, Stage, Stroke, Tile, Tone, Travel, summed,
};
use kit::{Spot, Text};

use super::case::{SIDE, STARTS, WALKERS, Walk};
use super::declared::say;
use super::rules::{Charge, Event, Moment, Rules, Tally};

/// One for each charger's range, in plain text.
const SIGNS: [char; 8] = ['*', '+', '~', '^', '%', '&', '=', '"'];

impl Story for Walk {
    const ROUND: Option<Round> = Some(Round::Second);

    fn stage(&self) -> Stage {
        let stage = Stage::new(SIDE, SIDE, say::score());
        Stage { key: say::key(), line_name: say::link(), ..stage }
    }

    fn replay(&self, request: &Request<Self>) -> Result<Replay, Text> {
        if self.chargers.len() > SIGNS.len() {
            return Err(say::too_many_chargers(SIGNS.len(), self.chargers.len()));
        }
        request.draw_events(self, self.stage())
    }

    fn draw(&self, Happening { event, now, rules, .. }: Happening<Self>, recorder: &mut Recorder) {
        if let Event::Ended = event {
            return recorder.conclude(now.total, why(&now.moments, recorder.is_mistaken()));
        }
        if now.second == 0 {
            lay_out(self, rules, recorder);
        }
        let moment = &now.moments[now.second];
        for (walker, &at) in moment.spots.iter().enumerate() {
            recorder.travel(walker, at, Travel::Straight);
        }
        let Some(charge) = moment.charge else { return };
        for (walker, &at) in moment.spots.iter().enumerate() {
            let Some(index) = charge.choice[walker] else { continue };
            recorder.link(at, rules.place(&self.chargers[index]), Tone::nth(index), Stroke::Solid);
            recorder.mark(at, Tone::nth(index), format!("+{}", charge.amounts[walker]));
        }
        recorder.step(now.total, say::second(now.second, describe(self, moment, charge)));
    }

    fn phase(event: Event) -> Option<Text> {
        matches!(event, Event::Second).then(Text::default)
    }

    fn layers(&self, tally: &Tally) -> Vec<Layer> {
        let [a, b] = tally.moments[tally.second].spots;
        vec![
            Layer::place(say::walker_a(), a),
            Layer::place(say::walker_b(), b),
            Layer::number(say::total_so_far(), tally.total),
        ]
    }
}

fn why(moments: &[Moment], is_mistaken: bool) -> Text {
    let gains = moments.iter().filter_map(|moment| Some(moment.charge?.sum()));
    let gains: Vec<_> = gains.filter(|&gain| gain > 0).collect();
    let sum = summed(&gains);
    if gains.is_empty() {
        say::no_charge()
    } else if is_mistaken {
        say::total(sum)
    } else {
        say::best_total(sum)
    }
}

fn lay_out(walk: &Walk, rules: &dyn Rules, recorder: &mut Recorder<'_>) {
    for (index, charger) in walk.chargers.iter().enumerate() {
        let (number, power, tone) = (index + 1, charger.power, Tone::nth(index));
        let name = say::in_range(number, power);
        let zone = recorder.zone(tone, SIGNS[index], name);
        recorder.cover(zone, Spot::all(SIDE, SIDE).filter(|&spot| rules.covers(charger, spot)));
        let tile = Tile::new(Figure::Block, tone, number, say::charger())
            .labelled(number)
            .called(say::numbered_charger());
        recorder.paint(rules.place(charger), &tile);
    }
    for (walker, (name, start)) in WALKERS.into_iter().zip(STARTS).enumerate() {
        let piece = Piece::new(Figure::Person, Tone::Grey, say::walker(name));
        recorder.enter(walker, piece.labelled(name), start);
    }
}

fn describe(walk: &Walk, moment: &Moment, charge: Charge) -> Text {
    let power = |index: usize| walk.chargers[index].power;
    let [a, b] = [0, 1].map(|walker| {
        let (name, amount, options) =
            (WALKERS[walker], charge.amounts[walker], &moment.options[walker]);
        let Some(index) = charge.choice[walker].filter(|_| amount > 0) else {
            return match options.is_empty() {
                true => say::out_of_range(name),
                false => say::gets_nothing(name),
            };
        };
        let (number, other) = (index + 1, WALKERS[1 - walker]);
        match charge.choice[1 - walker]
            .filter(|theirs| options.contains(theirs) && power(*theirs) > power(index))
        {
            Some(theirs) => {
                let theirs = theirs + 1;
                say::gives_way(name, theirs, other, amount, number)
            }
            None => say::charges(name, amount, number),
        }
    });
    match charge.choice {
        _ if moment.options.iter().all(Vec::is_empty) => say::both_out_of_range(),
        [Some(index), Some(same)] if index == same && charge.sum() > 0 => {
            let (number, sum) = (index + 1, charge.sum());
            say::sharing(number, sum)
        }
        _ => a.then(&b),
    }
}
