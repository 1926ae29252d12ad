//! Writing a play down. Say how things are; only what changes is kept.

use std::collections::HashMap;

use super::look::{Assets, Line, Mark, Piece, Stroke, Tile, Tone, Zone};
use super::play::{CellState, Change, Play, Pose, Step, Travel};
use super::stage::{MAX_CHANGES, MAX_STEPS, Stage};
use crate::base::{Grid, Outcome, Spot, Text, listed, text};

/// A zone that a [`Recorder`] knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ZoneId(u32);

/// Takes down one play: describe a scene, end it with [`step`](Self::step), and go on.
///
/// Saying again what is already so costs no space, and cells off the board are ignored.
#[derive(Debug)]
pub struct Recorder<'a> {
    stage: &'a Stage,
    assets: &'a mut Assets,
    is_mistaken: bool,
    cells: Vec<CellState>,
    poses: Vec<Option<Pose>>,
    /// The id that each piece with a key has now.
    ids: HashMap<usize, usize>,
    lines: Vec<Line>,
    steps: Vec<Step>,
    next: Step,
    /// Follows the next caption.
    reason: Option<Text>,
    change_count: usize,
    step_count: usize,
}

impl<'a> Recorder<'a> {
    pub(super) fn new(stage: &'a Stage, assets: &'a mut Assets, is_mistaken: bool) -> Self {
        Self {
            stage,
            assets,
            is_mistaken,
            cells: vec![CellState::default(); stage.rows * stage.cols],
            poses: Vec::new(),
            ids: HashMap::new(),
            lines: Vec::new(),
            steps: Vec::new(),
            next: Step::default(),
            reason: None,
            change_count: 0,
            step_count: 0,
        }
    }

    /// Whether this is the play with the mistake.
    pub fn is_mistaken(&self) -> bool {
        self.is_mistaken
    }

    /// See [`Stage::place`].
    pub fn place(&self, spot: Spot) -> Text {
        self.stage.place(spot)
    }

    /// Several cells, as a list in a sentence.
    pub fn places(&self, spots: &[Spot]) -> Text {
        let places: Vec<_> = spots.iter().map(|&at| self.place(at)).collect();
        Text::each(|lang| listed(places.iter().map(|place| place.get(lang)), lang.pick("; ", ", ")))
    }

    /// The board that is drawn on.
    pub fn stage(&self) -> &Stage {
        self.stage
    }

    pub(crate) fn give_reason(&mut self, reason: Option<Text>) {
        self.reason = reason;
    }

    /// Ends a step. The first is the opening scene. Where the answer is one number, it is the last
    /// one's score.
    pub fn step(&mut self, score: i64, caption: Text) {
        let caption = caption.then_any(self.reason.take());
        let lines = self.next.lines.start..self.lines.len();
        let next = Step { lines: lines.clone(), ..Step::default() };
        let step = Step { caption, score, lines, ..std::mem::replace(&mut self.next, next) };
        self.change_count += step.changes.len();
        self.step_count += 1;
        if !self.is_full() {
            self.steps.push(step);
        }
    }

    /// Says `why` the answer is what it is: after the last caption, or in a step of its own if the
    /// last score is another.
    pub fn conclude(&mut self, answer: i64, why: Text) {
        match self.steps.last_mut().filter(|last| last.score == answer) {
            Some(last) => last.caption = last.caption.then(&why),
            None => self.step(answer, why),
        }
    }

    /// Puts `tile` in a cell.
    pub fn paint(&mut self, at: Spot, tile: &Tile) {
        let tile = self.assets.index_of(tile);
        self.alter(at, |state| CellState { tile, ..state });
    }

    /// Puts the tile for each cell of `board` in its place.
    pub fn paint_all<T: Clone>(&mut self, board: &Grid<T>, tile: impl Fn(T) -> Tile) {
        board.entries().for_each(|(at, cell)| self.paint(at, &tile(cell)));
    }

    /// Introduces a zone, with no cells yet. See [`Zone`] for the arguments.
    ///
    /// # Panics
    /// On a replay's 33rd distinct zone.
    pub fn zone(&mut self, tone: Tone, sign: char, name: Text) -> ZoneId {
        let (zone, zones) = (Zone { tone, sign, name }, &mut self.assets.zones);
        let index = zones.iter().position(|known| *known == zone).unwrap_or_else(|| {
            zones.push(zone);
            zones.len() - 1
        });
        ZoneId(1_u32.checked_shl(index as u32).expect("a replay has at most 32 zones"))
    }

    /// Adds cells to a zone.
    pub fn cover(&mut self, ZoneId(bit): ZoneId, spots: impl IntoIterator<Item = Spot>) {
        for at in spots {
            self.alter(at, |state| CellState { zones: state.zones | bit, ..state });
        }
    }

    /// Takes cells out of a zone.
    pub fn uncover(&mut self, ZoneId(bit): ZoneId, spots: impl IntoIterator<Item = Spot>) {
        for at in spots {
            self.alter(at, |state| CellState { zones: state.zones & !bit, ..state });
        }
    }

    /// Makes `spots` the only cells of a zone.
    pub fn cover_only(&mut self, zone: ZoneId, spots: impl IntoIterator<Item = Spot>) {
        let (rows, cols) = (self.stage.rows, self.stage.cols);
        let mut is_in = Grid::filled(rows, cols, false);
        spots.into_iter().for_each(|at| is_in.set(at, true));
        self.cover(zone, is_in.find(|&is_in| is_in));
        self.uncover(zone, is_in.find(|&is_in| !is_in));
    }

    /// Says where the piece with `key` is and how it looks, at most once in a step. With another
    /// look it becomes another piece, so a replay that calls this cannot choose ids with `enter`.
    pub fn put(&mut self, key: usize, look: Piece, pose: impl Into<Pose>) {
        let id = self.assets.id_of(key, look);
        let before = self.ids.insert(key, id);
        if let Some(before) = before.filter(|&before| before != id) {
            self.remove(before);
        }
        self.travel(id, pose, if before == Some(id) { Travel::Straight } else { Travel::Jump });
    }

    /// Takes away the piece that was [`put`](Self::put) with `key`, if it is there.
    pub fn take(&mut self, key: usize) {
        if let Some(id) = self.ids.remove(&key) {
            self.remove(id);
        }
    }

    /// Brings a piece on. Ids count from 0 and mean the same piece in both plays.
    pub fn enter(&mut self, id: usize, piece: Piece, pose: impl Into<Pose>) {
        self.make_room(id);
        self.assets.pieces[id] = piece;
        self.pose(id, Some(pose.into()), Travel::Jump);
    }

    /// Moves a piece, at most once in a step.
    pub fn travel(&mut self, id: usize, to: impl Into<Pose>, travel: Travel) {
        self.pose(id, Some(to.into()), travel);
    }

    /// Takes a piece away.
    pub fn remove(&mut self, id: usize) {
        self.pose(id, None, Travel::Jump);
    }

    /// Says what becomes of the pieces that leave in this step.
    pub fn tell_fate(&mut self, fate: Text) {
        self.next.fate = Some(fate);
    }

    /// Draws a line that stays until [`wipe`](Self::wipe).
    pub fn line(&mut self, from: Spot, to: Spot, tone: Tone, stroke: Stroke) {
        if !self.is_full() {
            self.lines.push(Line { from, to, tone, stroke });
        }
    }

    /// Rubs out every line drawn so far.
    pub fn wipe(&mut self) {
        self.next.lines.start = self.lines.len();
    }

    /// Draws a line in this step alone.
    pub fn link(&mut self, from: Spot, to: Spot, tone: Tone, stroke: Stroke) {
        self.next.links.push(Line { from, to, tone, stroke });
    }

    /// Draws a way through neighbouring cells in this step alone.
    pub fn route(&mut self, route: &[Spot], tone: Tone) {
        // A step over the edge of a board that wraps round would be drawn right across it.
        for pair in route.windows(2).filter(|pair| pair[0].distance(pair[1]) == 1) {
            self.link(pair[0], pair[1], tone, Stroke::Arrow);
        }
    }

    /// Rings a cell in this step alone. The label may be empty.
    pub fn mark(&mut self, at: Spot, tone: Tone, label: impl ToString) {
        self.next.marks.push(Mark { at, tone, label: label.to_string() });
    }

    fn alter(&mut self, at: Spot, change: impl FnOnce(CellState) -> CellState) {
        let Some(index) = at.index(self.stage.rows, self.stage.cols) else { return };
        let (before, after) = (self.cells[index], change(self.cells[index]));
        if before != after {
            self.cells[index] = after;
            self.next.changes.push(Change::Cell { index: index as u32, before, after });
        }
    }

    fn pose(&mut self, id: usize, after: Option<Pose>, travel: Travel) {
        self.make_room(id);
        let before = std::mem::replace(&mut self.poses[id], after);
        // A piece can bounce all the way back to where it was.
        if before != after || matches!(travel, Travel::BouncingOnce | Travel::BouncingTwice) {
            self.next.changes.push(Change::Piece { id: id as u32, before, after, travel });
        }
    }

    fn make_room(&mut self, id: usize) {
        if id >= self.poses.len() {
            self.poses.resize(id + 1, None);
            self.assets.pieces.resize_with(self.assets.pieces.len().max(id + 1), Piece::default);
        }
    }

    fn is_full(&self) -> bool {
        self.change_count > MAX_CHANGES || self.step_count > MAX_STEPS
    }

    /// The play, unless it is too long. A mistaken one gains a step if its steps do not tell its end.
    pub(super) fn finish(mut self, outcome: Outcome) -> Option<Play> {
        let last_score = self.steps.last().map(|step| step.score);
        match &outcome {
            Outcome::Answer(answer) => {
                let score = answer.number().or(last_score).unwrap_or(0);
                if last_score.is_none() || self.is_mistaken && last_score != Some(score) {
                    let answer = answer.inline();
                    self.step(
                        score,
                        text!("The solution prints {answer}.", "이 풀이의 출력은 {answer}입니다."),
                    );
                }
            }
            failure => {
                let caption = if *failure == Outcome::Endless {
                    text!("It goes on like this for ever.", "이대로 무한히 반복됩니다.")
                } else {
                    text!("Here the solution crashes.", "여기서 런타임 에러가 납니다.")
                };
                self.step(last_score.unwrap_or(0), caption);
            }
        }
        (!self.is_full()).then_some(Play { steps: self.steps, lines: self.lines, outcome })
    }
}
