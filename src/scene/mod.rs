//! What a replay is made of. Problems describe scenes in these words; viewers draw them.
//!
//! | Word | What it is | For instance |
//! | --- | --- | --- |
//! | [`Tile`] | what a cell holds | a block, a pipe, a number, a dormant stem cell |
//! | [`Zone`] | a tinted set of cells; zones may overlap | a dosed row, a charger's range |
//! | [`Piece`] | something that moves and keeps its id | a ball, a shark, a walker |
//! | [`Line`] | a stroke between two cells | a path, a tour, who uses which charger |
//! | [`Mark`] | a ring round a cell, for one step | a hit, a catch, a repeated label |
//!
//! A problem's `replay.rs` hands [`Request::record`] a [`Stage`] and a closure that plays the case
//! into a [`Recorder`]. With a mistake the closure runs twice, and where the two plays part is
//! found here, for every problem alike.

mod look;
mod parting;
mod play;
mod recorder;
#[cfg(test)]
mod tests;

pub use look::{Figure, Line, Mark, Piece, Stroke, Tile, Tone, Zone};
pub use parting::Parting;
pub use play::{Change, Ground, Play, Pose, Scene, Step, Travel};
pub use recorder::{Cast, Recorder, ZoneId};

use crate::grid::Spot;
use crate::mistake::{Lesson, Mistake, Outcome};
use crate::problem::Puzzle;
use crate::text::{Text, text};

/// The most rows, and the most columns, that a replay shows.
pub const MAX_SIDE: usize = 400;
/// The most moves of pieces and changes of cells in one play.
pub const MAX_CHANGES: usize = 2_000_000;
/// The most steps in one play.
pub const MAX_STEPS: usize = 100_000;

/// What to show of a case.
pub struct Request<'a, P: Puzzle> {
    /// The cases before it in its file, for mistakes that carry something over.
    pub earlier: &'a [&'a P],
    /// The user's choice of where play begins, as typed.
    pub start: Option<&'a str>,
    /// A misreading to show beside the right play.
    pub mistake: Option<&'a Mistake<P>>,
}

impl<P: Puzzle> Request<'_, P> {
    /// Runs `play` with the stated rules and, if a mistake was asked for, again with those.
    pub fn record(
        &self,
        stage: Stage,
        mut play: impl FnMut(&P::Rules, &mut Recorder<'_>) -> Outcome,
    ) -> Result<Replay, Text> {
        if self.start.is_some() && !stage.takes_start {
            return Err(text!(
                "this problem has no start to choose; leave out --start",
                "이 문제에는 고를 수 있는 출발점이 없습니다. --start를 빼세요"
            ));
        }
        Replay::record(stage, self.mistake.map(|mistake| &mistake.lesson), |recorder| {
            let mistake = self.mistake.filter(|_| recorder.is_mistaken());
            play(mistake.map_or(P::RULES, |mistake| mistake.rules), recorder)
        })
    }
}

/// The board that a case is played on. Start from [`Stage::new`] and set what differs.
#[derive(Clone, Debug)]
pub struct Stage {
    /// The number of rows.
    pub rows: usize,
    /// The number of columns.
    pub cols: usize,
    /// The numbers that people give the top row and the left column.
    pub first: Spot,
    /// Whether a wall stands round the board. Pieces can be one cell outside it either way.
    pub walled: bool,
    /// The colour of an empty cell.
    pub floor: Option<Tone>,
    /// What the running figure is called, in a word or two.
    pub score_name: Text,
    /// A sentence on how to read the board, beyond the names of tiles and zones.
    pub key: Text,
    /// Whether the problem makes use of [`Request::start`].
    pub takes_start: bool,
}

impl Stage {
    /// A plain board whose rows and columns count from 1.
    pub fn new(rows: usize, cols: usize, score_name: Text) -> Self {
        let (first, key) = (Spot::at(1, 1), Text::default());
        Self { rows, cols, first, walled: false, floor: None, score_name, key, takes_start: false }
    }

    /// A cell as people name it: "row 2, column 3".
    pub fn place(&self, spot: Spot) -> Text {
        let row = i64::from(spot.row) + i64::from(self.first.row);
        let col = i64::from(spot.col) + i64::from(self.first.col);
        text!("row {row}, column {col}", "{row}행 {col}열")
    }

    /// The nearest cell that is on the board or next to it, which is where a stray piece is drawn.
    pub fn in_sight(&self, Spot { row, col }: Spot) -> Spot {
        Spot { row: row.clamp(-1, self.rows as i32), col: col.clamp(-1, self.cols as i32) }
    }

    /// Refuses a board that is too large to show, or a play that can make too many `changes`.
    /// Recording checks this too; call it first where the rules alone would take long.
    pub fn admit(&self, changes: usize) -> Result<(), Text> {
        let Self { rows, cols, .. } = *self;
        if rows.max(cols) > MAX_SIDE {
            return Err(text!(
                "a replay shows at most {MAX_SIDE} × {MAX_SIDE} cells, and this case has {rows} × {cols}; replay a smaller case, or get the answer from `solve`",
                "리플레이는 {MAX_SIDE} × {MAX_SIDE}칸까지 보여 주는데 이 케이스는 {rows} × {cols}칸입니다. 더 작은 케이스를 쓰거나 `solve`로 답만 구하세요"
            ));
        }
        if changes > MAX_CHANGES { Err(too_long()) } else { Ok(()) }
    }
}

fn too_long() -> Text {
    text!(
        "a replay holds at most {MAX_STEPS} steps and {MAX_CHANGES} moves, and this case can take more; replay a smaller case, or get the answer from `solve`",
        "리플레이는 {MAX_STEPS}단계, 이동 {MAX_CHANGES}번까지 담는데 이 케이스는 그보다 길 수 있습니다. 더 작은 케이스를 쓰거나 `solve`로 답만 구하세요"
    )
}

/// A case played out, as plain data for a viewer.
#[derive(Debug)]
pub struct Replay {
    /// The board.
    pub stage: Stage,
    /// Everything that appears in either play.
    pub cast: Cast,
    /// The play by the stated rules.
    pub right: Play,
    /// The play with a mistake, if one was asked for.
    pub wrong: Option<Wrong>,
}

/// A mistaken play.
#[derive(Debug)]
pub struct Wrong {
    /// The mistake.
    pub lesson: Lesson,
    /// What it does.
    pub play: Play,
    /// Where it leaves the right play; `None` if on this case it never does.
    pub parting: Option<Parting>,
}

impl Replay {
    /// Runs `play` once, and once more if there is a `lesson`. Problems use [`Request::record`].
    pub fn record(
        stage: Stage,
        lesson: Option<&Lesson>,
        mut play: impl FnMut(&mut Recorder<'_>) -> Outcome,
    ) -> Result<Self, Text> {
        stage.admit(0)?;
        let mut cast = Cast::new();
        let mut take = |is_mistaken| {
            let mut recorder = Recorder::new(&stage, &mut cast, is_mistaken);
            let outcome = play(&mut recorder);
            recorder.finish(outcome).ok_or_else(too_long)
        };
        let right = take(false)?;
        let mistaken = lesson.map(|_| take(true)).transpose()?;
        let mut replay = Self { stage, cast, right, wrong: None };
        if let Some((lesson, play)) = lesson.cloned().zip(mistaken) {
            let parting = parting::find(&replay, &play);
            replay.wrong = Some(Wrong { lesson, play, parting });
        }
        Ok(replay)
    }

    /// The right play, then the mistaken one if there is one.
    pub fn plays(&self) -> impl Iterator<Item = &Play> + Clone {
        [&self.right].into_iter().chain(self.wrong.as_ref().map(|wrong| &wrong.play))
    }

    /// The number of the last step of the longer play. Step 0 is the opening scene.
    pub fn last_step(&self) -> usize {
        self.plays().map(Play::last_step).max().unwrap_or(0)
    }

    /// Where the mistaken play leaves the right one.
    pub fn parting(&self) -> Option<&Parting> {
        self.wrong.as_ref()?.parting.as_ref()
    }

    /// Replaces the sentence on what differs, where the problem knows a better one.
    pub fn explain_parting(&mut self, sentence: Text) {
        if let Some(Wrong { parting: Some(parting), .. }) = &mut self.wrong {
            parting.sentence = sentence;
        }
    }
}
