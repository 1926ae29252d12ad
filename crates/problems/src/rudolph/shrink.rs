//! Simpler games in which the Santas that are left get new numbers.

use kit::puzzle::shrink::{lower, square_cuts, without_runs};

use super::declared::{AsStated, Entry, Game, SIDE};
use super::rules::Rules;

/// A later start, fewer Santas, a smaller board, and the Santas in order.
pub fn simpler(game: &Game) -> impl Iterator<Item = Game> + '_ {
    let later = lower(game.turns, 1).map(|turns| {
        let opening = Game { turns: game.turns - turns, ..game.clone() };
        let then = AsStated.play(&opening, &mut |_, _| ());
        let in_play = game.santas.iter().filter(|entry| !then.santas[entry.santa].is_out);
        let moved = in_play.map(|&entry| Entry { at: then.santas[entry.santa].at, ..entry });
        Game { turns, rudolph: then.rudolph, santas: moved.collect(), ..*game }
    });
    let fewer = without_runs(game.santas.clone()).map(|santas| Game { santas, ..*game });
    let smaller = square_cuts(game.side, *SIDE.sizes().start()).filter_map(|cut| {
        let (side, rudolph) = (game.side - cut.rows.len(), cut.moved(game.rudolph)?);
        let moved = |&entry: &Entry| Some(Entry { at: cut.moved(entry.at)?, ..entry });
        let santas = game.santas.iter().filter_map(moved).collect();
        let (charge, bounce) = (game.charge.min(side), game.bounce.min(side));
        Some(Game { side, charge, bounce, rudolph, santas, ..*game })
    });
    let mut in_order = game.clone();
    in_order.santas.sort_by_key(|entry| entry.santa);
    later.chain(fewer).chain(smaller).map(renumbered).chain([in_order])
}

/// Closes the gaps in the numbers, and keeps their order.
fn renumbered(game: Game) -> Game {
    let rank = |santa| game.santas.iter().filter(|other| other.santa < santa).count();
    let santas = game.santas.iter().map(|&entry| Entry { santa: rank(entry.santa), ..entry });
    Game { santas: santas.collect(), ..game }
}
