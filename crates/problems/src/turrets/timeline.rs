//! The true state, for finding where a solution first leaves it.

use kit::scene::{Layer, Round, Timeline};
use kit::{Spot, text};

use super::case::Siege;
use super::rules::{AsStated, Battle, Phase, Rules};

pub(super) fn timeline(siege: &Siege) -> Timeline {
    let layers = |battle: &Battle, [attacker, target]: [Spot; 2]| {
        vec![
            Layer::place(text!("the attacker", "공격자"), attacker),
            Layer::place(text!("the target", "공격 대상"), target),
            Layer::board(text!("the powers", "공격력"), &battle.powers, []),
        ]
    };
    let start = layers(&Battle::new(siege), [Spot { row: -1, col: -1 }; 2]);
    let mut timeline =
        Timeline::new([siege.powers.rows(), siege.powers.cols()], Round::Turn, start);
    AsStated.play(siege, &mut |battle, phase, shot| {
        let phase = match phase {
            Phase::Aimed => text!("once attacker and target are chosen", "공격자와 대상을 고른 뒤"),
            Phase::Fired => text!("after the attack", "공격한 뒤"),
            Phase::Repaired => text!("after the repairs", "정비한 뒤"),
        };
        timeline.note(phase, layers(battle, [shot.attacker, shot.target]));
    });
    timeline
}
