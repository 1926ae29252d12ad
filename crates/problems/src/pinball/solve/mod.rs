//! Pinball in O(N²).
//!
//! Motion is reversible: send the ball back, and it retraces its path. So the board falls into
//! *tracks*, which bend at slopes, and either close into a loop or stop at both ends, at a flat
//! side or a black hole. A game never leaves the track that it starts on.
//!
//! ```text
//!   ■ S · · ◥ ·      From S the ball passes 2 slopes, meets the wall, and passes
//!   · · · · · ·      them again: 5 points. With k slopes no game beats 2k + 1.
//!   · · · · ◣ · |
//! ```
//!
//! Only long tracks can hold the best game, and they are rare. [`sieve`] finds them 64 cells at a
//! time, by peeling a slope off both ends of every track at once. We look at what survives most
//! peeling first, and stop when the tracks that are left are too short to matter.
//!
//! The bound is not always reached: a track may have no empty cell near its end, and a game ends
//! early where the track crosses its start. [`track`] works out the exact best of one track.
//!
//! The sieve is a fixed number of passes over the board, and each track is walked a fixed number
//! of times. A cell lies on at most two tracks, so the whole is linear in the cells.

mod bits;
mod game;
mod sieve;
#[cfg(test)]
mod tests;
mod track;
mod walk;

use bits::Bits;
pub use game::Game;
use kit::puzzle::Progress;
use kit::{Heading, Spot, Vectors};
use sieve::Sieve;
use track::Tracks;
use walk::{Ball, Table};

use super::case::{Board, Cell};

/// Rounds of peeling. On a random board each leaves about a sixth of the slopes.
const PEELINGS: usize = 3;
/// A board with at most one empty cell in this many is nearly solid.
const SOLID: usize = 256;

pub(super) fn best_game(board: &Board, vectors: Vectors, progress: Progress<'_>) -> Option<Game> {
    let any = empty_starts(board).next()?;
    let (sieve, slopes) = Sieve::new(board, vectors);
    // Any game scores at least 0, so this one stands until another scores more.
    let mut tracks = Tracks::new(Table::new(board, &sieve.pieces), any.scoring(0));
    // The sieve takes a wormhole for the end of a track, so these few are looked at regardless.
    board.twins().for_each(|twins| tracks.look_from_wormholes(twins));
    if empty_cells(board).nth(board.codes().len() / SOLID).is_none() {
        // Hardly any track has a start on it, so their lengths tell nothing.
        let ahead = empty_starts(board).map(|ball| ball.stepped().at);
        let slopes = ahead.filter(|&spot| matches!(board.at(spot), Some(Cell::Triangle(_))));
        slopes.for_each(|slope| tracks.look_from_slope(slope));
    } else {
        look_longest_first(&mut tracks, &sieve, slopes, board.side(), vectors, progress);
    }
    Some(if tracks.best.score > 0 { tracks.best } else { single_hit(board).unwrap_or(tracks.best) })
}

fn look_longest_first(
    tracks: &mut Tracks,
    sieve: &Sieve,
    slopes: Bits,
    side: usize,
    vectors: Vectors,
    progress: Progress<'_>,
) {
    let mut cores = Vec::with_capacity(PEELINGS + 1);
    cores.push(slopes);
    for depth in 0..PEELINGS {
        cores.push(vectors.run(
            #[inline(always)]
            || sieve.peeled(&cores[depth]),
        ));
    }
    for (depth, core) in cores.iter().enumerate().rev() {
        for (count, slope) in core.spots().enumerate() {
            if count % 4096 == 0 {
                progress((PEELINGS - depth) * side + slope.row as usize, cores.len() * side);
            }
            tracks.look_from_slope(slope);
        }
        // A track with nothing left after `depth` peelings has at most 2·depth slopes.
        let most_slopes = 2 * depth as u64;
        if tracks.best.score > 2 * most_slopes {
            return;
        }
    }
}

/// Their indices.
fn empty_cells(board: &Board) -> impl Iterator<Item = usize> {
    (0..)
        .zip(board.codes())
        .filter(|&(_, &code)| code == Cell::Empty.code())
        .map(|(index, _)| index)
}

fn empty_starts(board: &Board) -> impl Iterator<Item = Ball> {
    let spots =
        empty_cells(board).map(|index| Spot::at(index / board.side(), index % board.side()));
    spots.flat_map(|at| Heading::ALL.map(|heading| Ball { at, heading }))
}

/// Where no ball can reach a slope, all that is left is to start next to a flat side and face it.
fn single_hit(board: &Board) -> Option<Game> {
    let faces_block = |ball: &Ball| {
        matches!(
            board.at(ball.at.step(ball.heading)),
            None | Some(Cell::Square | Cell::Triangle(_))
        )
    };
    empty_starts(board).find(faces_block).map(|ball| ball.scoring(1))
}
