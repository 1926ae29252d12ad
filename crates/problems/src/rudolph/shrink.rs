//! Simpler games: fewer turns, a later start, fewer Santas, a smaller board, shorter throws.

use kit::Spot;
use kit::puzzle::shrink::{lower, square_cuts, without_runs};

use super::case::{Game, SIDE};
use super::rules::{AsStated, Rules};

pub fn simpler(game: &Game) -> impl Iterator<Item = Game> + '_ {
    let sooner = lower(game.turns, 1).map(|turns| Game { turns, ..game.clone() });
    let later = lower(game.turns, 1).map(|turns| {
        let then =
            AsStated.play(&Game { turns: game.turns - turns, ..game.clone() }, &mut |_, _| ());
        let in_play = game.santas.iter().filter(|&&(santa, _)| !then.santas[santa].is_out);
        let santas =
            renumbered(in_play.map(|&(santa, _)| (santa, then.santas[santa].at)).collect());
        Game { turns, rudolph: then.rudolph, santas, ..*game }
    });
    let fewer = without_runs(game.santas.clone())
        .map(|santas| Game { santas: renumbered(santas), ..*game });
    let smaller = square_cuts(game.side, *SIDE.sizes().start()).filter_map(|cut| {
        let side = game.side - cut.rows.len();
        let kept = game.santas.iter().filter_map(|&(santa, at)| Some((santa, cut.moved(at)?)));
        let (charge, bounce) = (game.charge.min(side), game.bounce.min(side));
        Some(Game {
            side,
            charge,
            bounce,
            rudolph: cut.moved(game.rudolph)?,
            santas: renumbered(kept.collect()),
            ..*game
        })
    });
    let weaker = lower(game.charge, 1).map(|charge| Game { charge, ..game.clone() });
    let weaker = weaker.chain(lower(game.bounce, 1).map(|bounce| Game { bounce, ..game.clone() }));
    let mut in_order = game.clone();
    in_order.santas.sort_unstable();
    let all = sooner.chain(later).chain(fewer).chain(smaller).chain(weaker).chain([in_order]);
    all.filter(move |simpler| !simpler.santas.is_empty() && simpler != game)
}

/// Closes the gaps in the numbers, and keeps their order.
fn renumbered(santas: Vec<(usize, Spot)>) -> Vec<(usize, Spot)> {
    let rank = |santa: usize| santas.iter().filter(|&&(other, _)| other < santa).count();
    santas.iter().map(|&(santa, at)| (rank(santa), at)).collect()
}
