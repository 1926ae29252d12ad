//! The plain rules as scenes: for each turn the choice, the shot and the repairs, and at last the
//! strongest turret.

use kit::puzzle::Request;
use kit::scene::{Figure, Recorder, Replay, Stage, Stroke, Tile, Tone};
use kit::{Outcome, Text, counted, text};

use super::case::Siege;
use super::rules::{Battle, Phase, Shot};

pub(super) fn replay(siege: &Siege, request: &Request<'_, Siege>) -> Result<Replay, Text> {
    let (rows, cols) = (siege.powers.rows(), siege.powers.cols());
    request.record(Stage::new(rows, cols, text!("highest power", "최고 공격력")), |rules, recorder| {
        let attacker = recorder.zone(Tone::Green, 'A', text!("the attacker", "공격자"));
        let target = recorder.zone(Tone::Red, 'T', text!("the target", "공격 대상"));
        let grazed = recorder.zone(Tone::Orange, '*', text!("hit for half", "피해를 절반 입는 칸"));
        show(&Battle::new(siege), text!("Opposite edges of the board touch.", "판의 양 끝은 서로 이어져 있습니다."), recorder);
        let end = rules.play(siege, &mut |battle, phase, shot| {
            recorder.cover_only(attacker, [shot.attacker]);
            recorder.cover_only(target, [shot.target]);
            recorder.cover_only(grazed, shot.grazed.iter().copied().filter(|_| phase != Phase::Aimed));
            let caption = match phase {
                Phase::Aimed => {
                    let (turn, bonus) = (battle.turn, rows + cols);
                    let (from, to) = (recorder.place(shot.attacker), recorder.place(shot.target));
                    text!("Turn {turn}: the weakest, at {from}, gains {bonus} and aims at the strongest, at {to}.", "{turn}번째 턴: 가장 약한 {from}의 포탑이 공격자가 되어 공격력이 {bonus}만큼 오르고, 가장 강한 {to}의 포탑을 노립니다."; from, to)
                }
                Phase::Fired => show_shot(shot, recorder),
                Phase::Repaired => text!("Each turret that had no part in it gains 1.", "공격과 무관했던 포탑의 공격력이 1씩 오릅니다."),
            };
            show(battle, caption, recorder);
        });

        [attacker, target, grazed].into_iter().for_each(|zone| recorder.cover_only(zone, []));
        let (turn, turns, highest) = (end.turn, counted(end.turn, "turn"), end.highest());
        end.powers.find(|&power| power > 0 && i64::from(power) == highest).into_iter().for_each(|at| recorder.mark(at, Tone::Yellow, ""));
        let why = match end.standing.len() {
            1 => text!("After {turns} only one turret stands.", "{turn}번째 턴 뒤에 포탑이 하나만 남았습니다."),
            _ => text!("Turn {turn} was the last.", "{turn}번째 턴이 마지막입니다."),
        };
        show(&end, why.then(&text!("The highest power is {highest}.", "가장 높은 공격력은 {highest}입니다.")), recorder);
        Outcome::Answer(highest)
    })
}

fn show(battle: &Battle, caption: Text, recorder: &mut Recorder<'_>) {
    recorder.paint_all(&battle.powers, |power| {
        Tile::numbered(Figure::Wash, Tone::Blue, power, Text::new("turret", "포탑"))
            .called(Text::new("a turret of power {}", "공격력 {}인 포탑"))
    });
    recorder.step(battle.highest(), caption);
}

fn show_shot(shot: &Shot, recorder: &mut Recorder<'_>) -> Text {
    let (power, count) = (shot.power, shot.grazed.len());
    let caption = if shot.is_laser {
        recorder.route(&[&[shot.attacker], &shot.grazed[..], &[shot.target]].concat(), Tone::Red);
        text!(
            "A laser takes {power} from the target.",
            "레이저로 공격해 대상이 피해를 {power}만큼 입습니다."
        )
    } else {
        recorder.link(shot.attacker, shot.target, Tone::Red, Stroke::Dotted);
        text!(
            "Rubble blocks every route, so a shell takes {power} from the target.",
            "레이저 경로가 없어 포탄을 던집니다. 대상이 피해를 {power}만큼 입습니다."
        )
    };
    let (half, others) = (power / 2, counted(count, "other turret"));
    let splash = text!(
        "It also hits {others}, for {half}.",
        "다른 포탑 {count}개도 피해를 {half}만큼 입습니다."
    );
    if count == 0 { caption } else { caption.then(&splash) }
}
