//! For each turn the choice, the shot and the repairs, and at last the strongest turret.

use kit::Text;
use kit::puzzle::{Happening, Story};
use kit::scene::{Layer, Recorder, Round, Stage, Stroke, Tile, Tone};

use super::declared::{Siege, say};
use super::rules::{Battle, Event, Shot};

impl Story for Siege {
    const ROUND: Option<Round> = Some(Round::Turn);

    fn stage(&self) -> Stage {
        Stage::new(self.powers.rows(), self.powers.cols(), say::score())
    }

    fn draw(&self, Happening { event, now, .. }: Happening<Self>, recorder: &mut Recorder) {
        let (shot, highest) = (&now.shot, now.highest());
        let has_landed = matches!(event, Event::Fired | Event::Repaired);
        let is_aimed = has_landed || matches!(event, Event::Aimed(_));
        let attacker = recorder.zone(Tone::Green, 'A', say::attacker());
        let target = recorder.zone(Tone::Red, 'T', say::target());
        let grazed = recorder.zone(Tone::Orange, '*', say::grazed());
        recorder.cover_only(attacker, is_aimed.then_some(shot.attacker));
        recorder.cover_only(target, is_aimed.then_some(shot.target));
        recorder.cover_only(grazed, shot.grazed.iter().copied().filter(|_| has_landed));
        let caption = match event {
            Event::Started => say::start(),
            Event::Aimed(_) => {
                let (from, to) = (recorder.place(shot.attacker), recorder.place(shot.target));
                say::aim(now.turn, from, now.bonus(), to)
            }
            Event::Fired => show_shot(shot, recorder),
            Event::Repaired => say::repairs(),
            Event::Ended => {
                for at in now.powers.find(|&power| power > 0 && i64::from(power) == highest) {
                    recorder.mark(at, Tone::Yellow, "");
                }
                let why = match now.standing.len() {
                    1 => say::one_left(now.turn),
                    _ => say::time_is_up(now.turn),
                };
                why.then(&say::highest(highest))
            }
        };
        let most = self.powers.cells().iter().max().map_or(0, |&most| most.into());
        recorder.paint_all(&now.powers, |power| {
            Tile::shaded(Tone::Grey, power, most, say::turret()).called(say::a_turret())
        });
        recorder.step(highest, caption);
    }

    fn reason(event: Event) -> Option<Text> {
        let Event::Aimed([attacker, target]) = event else { return None };
        let attacker = attacker.text().map(say::why_attacker);
        let target = target.text().map(say::why_target);
        attacker.into_iter().chain(target).reduce(|one, other| one.then(&other))
    }

    fn phase(event: Event) -> Option<Text> {
        match event {
            Event::Aimed(_) => Some(say::after_choice()),
            Event::Fired => Some(say::after_attack()),
            Event::Repaired => Some(say::after_repairs()),
            Event::Started | Event::Ended => None,
        }
    }

    fn layers(&self, battle: &Battle) -> Vec<Layer> {
        vec![
            Layer::place(say::attacker(), battle.shot.attacker),
            Layer::place(say::target(), battle.shot.target),
            Layer::board(say::powers(), &battle.powers, []),
            Layer::board(
                say::last_shots(),
                &battle.last_shots.map(|turn| turn as i64),
                battle.powers.find(|&power| power <= 0),
            ),
        ]
    }
}

fn show_shot(shot: &Shot, recorder: &mut Recorder) -> Text {
    let caption = if shot.is_laser {
        recorder.route(&shot.route(), Tone::Red);
        say::laser(shot.power)
    } else {
        recorder.link(shot.attacker, shot.target, Tone::Red, Stroke::Dotted);
        say::shell(shot.power)
    };
    let count = shot.grazed.len();
    caption.then_any((count > 0).then(|| say::splash(count, shot.power / 2)))
}
