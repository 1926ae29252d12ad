//! The exact best game on one track.
//!
//! Going one way along a track, the first empty cell has the most slopes ahead of it, so its game
//! is the best unless it ends early:
//!
//! ```text
//!   · ◤ ◥ ·      Heading right from S, the ball hits ◢, ◥ and ◤. The track goes on
//!   ■ S ◢ ·      down to the wall, but it crosses S on the way, and the game ends
//!   · · · ·      there with 3 points instead of 7.
//! ```
//!
//! So we play that one game. Only if it is cut short do we survey every start on the track.

use kit::{Heading, Spot};

use super::bits::Bits;
use super::game::Game;
use super::walk::{Ball, Stop, Table};

/// What a game that runs its full length ends with.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Finish {
    /// Bounces back over all its slopes.
    Flat,
    BlackHole,
    /// Comes round to its start.
    Lap,
}

/// One end of a track. A loop is cut open wherever it was found.
#[derive(Clone, Copy)]
struct End {
    /// Leaving this end for the other.
    ball: Ball,
    finish: Finish,
}

impl End {
    /// The score of a full-length game that has `slopes` between its start and this end.
    fn score(self, slopes: u32) -> u64 {
        if self.finish == Finish::Flat { 2 * u64::from(slopes) + 1 } else { slopes.into() }
    }
}

/// The tracks looked at so far, and their best game.
pub(super) struct Tracks<'a> {
    pub(super) best: Game,
    table: Table<'a>,
    seen_slopes: Bits,
    /// Each way out of a wormhole that lies on a track already seen.
    seen_exits: Vec<Ball>,
    /// For each cell, the `clock` when a survey last passed it. Most boards never need it.
    passed: Vec<u32>,
    /// Ticks at each slope and each survey, so `passed` is never cleared. It stays below 8N² < 2³².
    clock: u32,
}

impl<'a> Tracks<'a> {
    pub(super) fn new(table: Table<'a>, best: Game) -> Self {
        let seen_slopes = Bits::new(table.board.side());
        Self { best, table, seen_slopes, seen_exits: Vec::new(), passed: Vec::new(), clock: 0 }
    }

    #[inline]
    pub(super) fn look_from_slope(&mut self, slope: Spot) {
        if self.seen_slopes.insert(slope) {
            self.look(self.table.exits(slope), 1);
        }
    }

    pub(super) fn look_from_wormholes(&mut self, [one, other]: [Spot; 2]) {
        for heading in Heading::ALL {
            let exit = Ball { at: one, heading };
            if !self.seen_exits.contains(&exit) {
                self.look([exit, Ball { at: other, heading: heading.reversed() }], 0);
            }
        }
    }

    /// Looks at the track through a piece that has these two `exits` and counts as `own` slopes.
    fn look(&mut self, [forwards, backwards]: [Ball; 2], own: u32) {
        let (ahead, slopes) = self.follow(forwards);
        if ahead.finish == Finish::Lap {
            // Either way round, the games have the same scores.
            return self.play_towards(End { ball: backwards, ..ahead }, forwards, slopes);
        }
        let (behind, more) = self.follow(backwards);
        self.play_towards(ahead, behind.ball, slopes + own + more);
        self.play_towards(behind, ahead.ball, slopes + own + more);
    }

    /// The end that `from` leads to, and the slopes on the way, which are now seen.
    fn follow(&mut self, from: Ball) -> (End, u32) {
        let (mut ball, mut slopes) = (from, 0);
        loop {
            let leg = self.table.roll(&mut ball);
            match leg.stop {
                Stop::Slope => {
                    self.seen_slopes.insert(leg.to);
                    slopes += 1;
                }
                Stop::Wormhole => {
                    self.seen_exits.extend([ball, Ball { at: leg.to, ..ball.reversed() }])
                }
                Stop::Flat => return (End { ball, finish: Finish::Flat }, slopes),
                Stop::BlackHole => return (End { ball, finish: Finish::BlackHole }, slopes),
            }
            if ball == from {
                return (End { ball, finish: Finish::Lap }, slopes);
            }
        }
    }

    /// Finds the best game that heads for `end`, on a track of `slopes` that begins at `from`.
    #[inline]
    fn play_towards(&mut self, end: End, from: Ball, slopes: u32) {
        if end.score(slopes) <= self.best.score {
            return;
        }
        let Some((start, skipped)) = self.first_start(from) else { return };
        let at_most = end.score(if end.finish == Finish::Lap { slopes } else { slopes - skipped });
        if at_most > self.best.score {
            self.offer(start, self.play(start, end));
        }
        if at_most > self.best.score {
            self.survey(end);
        }
    }

    /// The first empty cell after `from`, and the slopes before it.
    fn first_start(&self, from: Ball) -> Option<(Ball, u32)> {
        let (mut ball, mut slopes) = (from, 0);
        loop {
            let leg = self.table.roll(&mut ball);
            if let Some(start) = leg.starts().next() {
                return Some((start, slopes));
            }
            if matches!(leg.stop, Stop::Flat | Stop::BlackHole) || ball == from {
                return None;
            }
            slopes += u32::from(leg.stop == Stop::Slope);
        }
    }

    /// The score from `start`. The way back from a flat end meets nothing that the way out did not.
    fn play(&self, start: Ball, end: End) -> u64 {
        let (mut ball, mut slopes) = (start, 0);
        loop {
            let leg = self.table.roll(&mut ball);
            match leg.stop {
                _ if leg.crosses(start.at) => return u64::from(slopes),
                Stop::Flat | Stop::BlackHole => return end.score(slopes),
                Stop::Slope => slopes += 1,
                Stop::Wormhole => {}
            }
        }
    }

    /// Scores every game that heads for `end`, by walking away from it. The game from a cell runs
    /// back the way we came: as far as the last time we passed that cell, or else to the end.
    #[cold]
    fn survey(&mut self, end: End) {
        let side = self.table.board.side();
        if self.passed.is_empty() {
            self.passed = vec![0; side * side];
        }
        self.clock += 1;
        let (began, mut ball) = (self.clock, end.ball);
        // On a loop, only the second lap has a whole lap behind it.
        let mut laps = 0;
        while laps < 2 {
            let leg = self.table.roll(&mut ball);
            for start in leg.starts() {
                let cell = start.at.row as usize * side + start.at.col as usize;
                let passed = std::mem::replace(&mut self.passed[cell], self.clock);
                if passed >= began {
                    self.offer(start.reversed(), (self.clock - passed).into());
                } else if end.finish != Finish::Lap {
                    self.offer(start.reversed(), end.score(self.clock - began));
                }
            }
            match leg.stop {
                Stop::Flat | Stop::BlackHole => return,
                Stop::Slope => self.clock += 1,
                Stop::Wormhole => {}
            }
            laps += u32::from(ball == end.ball);
        }
    }

    #[inline]
    fn offer(&mut self, start: Ball, score: u64) {
        if score > self.best.score {
            self.best = start.scoring(score);
        }
    }
}
