//! What the player is showing, and what keys and time do to that.

use std::ops::ControlFlow;
use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use kit::scene::Scene;
use kit::{Spot, Text};
use render::replay::glyph::Alphabet;
use render::replay::{TitledReplay, glyph};

const SPEEDS: [f32; 7] = [0.5, 1.0, 2.0, 4.0, 16.0, 64.0, 256.0];
const STEP_SECONDS: f32 = 0.9;
/// The part of a step in which things move.
const MOVING: f32 = 0.6;
/// Any faster, a step lasts only a frame or two, so pieces jump to where they end.
const MAX_ANIMATED_SPEED: f32 = 4.0;
/// The rows or columns that one key scrolls.
const SCROLL: i32 = 3;

/// The cases that a player can change between.
pub struct Cases<'a> {
    /// The one on show.
    pub index: usize,
    pub count: usize,
    /// The replay of a case, or why there is none.
    pub load: &'a dyn Fn(usize) -> Result<TitledReplay, Text>,
}

/// A case that is ready to be drawn.
pub struct Loaded {
    pub titled: TitledReplay,
    pub scenes: Vec<Scene>,
    pub extent: [Spot; 2],
    pub has_diagonals: bool,
}

impl Loaded {
    fn new(titled: TitledReplay) -> Self {
        let replay = &titled.replay;
        let scenes = replay.plays().map(|_| Scene::new(&replay.stage, &replay.assets)).collect();
        Self {
            extent: glyph::extent(replay),
            has_diagonals: glyph::has_diagonals(replay),
            scenes,
            titled,
        }
    }
}

pub struct Player<'a> {
    pub cases: Cases<'a>,
    /// The case on show, or why it cannot be shown.
    pub loaded: Result<Loaded, Text>,
    pub step: usize,
    pub is_playing: bool,
    pub alphabet: Alphabet,
    pub shows_help: bool,
    /// The digits typed so far of a step to jump to.
    pub typed: Option<usize>,
    /// The rows and columns scrolled off the top left.
    pub scroll: Spot,
    /// Whether the next frame scrolls to where the action is.
    pub follows: bool,
    /// How much of the step's time has passed.
    time: f32,
    speed: usize,
}

impl<'a> Player<'a> {
    pub fn new(titled: TitledReplay, step: Option<usize>, cases: Cases<'a>) -> Self {
        Self {
            cases,
            step: step.unwrap_or(titled.opening_step()),
            loaded: Ok(Loaded::new(titled)),
            is_playing: false,
            alphabet: Alphabet::Shapes,
            shows_help: false,
            typed: None,
            scroll: Spot::at(0, 0),
            follows: true,
            time: 1.0,
            speed: 1,
        }
    }

    pub fn speed(&self) -> f32 {
        SPEEDS[self.speed]
    }

    /// How much of the step's movement is done.
    pub fn share(&self) -> f32 {
        if self.speed() > MAX_ANIMATED_SPEED { 1.0 } else { (self.time / MOVING).min(1.0) }
    }

    /// Whether the picture changes with no key pressed.
    pub fn is_busy(&self) -> bool {
        self.is_playing || self.time < MOVING
    }

    pub fn advance(&mut self, elapsed: Duration) {
        let time = self.time + elapsed.as_secs_f32() * self.speed() / STEP_SECONDS;
        self.time = time.min(1.0);
        if self.is_playing && time >= 1.0 {
            let step = self.step + time as usize;
            self.go(step);
            if self.step == step {
                (self.is_playing, self.time) = (true, time.fract());
            }
        }
    }

    /// Breaks when the user leaves.
    pub fn press(&mut self, KeyEvent { code, modifiers, .. }: KeyEvent) -> ControlFlow<()> {
        use KeyCode::{
            Backspace, Char, Down, End, Enter, Esc, Home, Left, PageDown, PageUp, Right, Up,
        };
        let (typed, showed_help) = (self.typed.take(), std::mem::take(&mut self.shows_help));
        let is_shifted = modifiers.contains(KeyModifiers::SHIFT);
        match latin(code) {
            Char('c' | 'd') if modifiers.contains(KeyModifiers::CONTROL) => {
                return ControlFlow::Break(());
            }
            Esc | Char('?' | 'q') if showed_help => {}
            Esc if typed.is_some() => {}
            Esc | Char('q') => return ControlFlow::Break(()),
            Char(digit @ '0'..='9') => {
                self.typed =
                    Some((typed.unwrap_or(0) * 10 + (digit as usize - '0' as usize)).min(999_999));
            }
            Backspace => self.typed = typed.map(|step| step / 10).filter(|&step| step > 0),
            Enter => self.go(typed.unwrap_or(self.step)),
            Char(' ') if self.is_playing => self.is_playing = false,
            Char(' ') => {
                if self.step == self.last_step() {
                    self.go(0);
                }
                self.is_playing = true;
            }
            Left if is_shifted => self.pan(0, -SCROLL),
            Right if is_shifted => self.pan(0, SCROLL),
            Left => self.go(self.step.saturating_sub(1)),
            Right => {
                let has_next = self.step < self.last_step();
                self.go(self.step + 1);
                self.time = if has_next { 0.0 } else { 1.0 };
            }
            PageUp => self.go(self.step.saturating_sub(10)),
            PageDown => self.go(self.step + 10),
            Home | Char('g') => self.go(0),
            End | Char('G') => self.go(usize::MAX),
            Char('d') => {
                let parting =
                    self.loaded.as_ref().ok().and_then(|loaded| loaded.titled.replay.parting());
                self.go(parting.map_or(self.step, |parting| parting.step));
            }
            Char('+' | '=' | ']') => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Char('-' | '[') => self.speed = self.speed.saturating_sub(1),
            Char('n') if self.cases.index + 1 < self.cases.count => self.open(self.cases.index + 1),
            Char('p') if self.cases.index > 0 => self.open(self.cases.index - 1),
            Up | Char('k') => self.pan(-SCROLL, 0),
            Down | Char('j') => self.pan(SCROLL, 0),
            Char('h') => self.pan(0, -SCROLL),
            Char('l') => self.pan(0, SCROLL),
            Char('a') if self.alphabet == Alphabet::Shapes => self.alphabet = Alphabet::Codes,
            Char('a') => self.alphabet = Alphabet::Shapes,
            Char('?') => self.shows_help = true,
            _ => {}
        }
        ControlFlow::Continue(())
    }

    fn last_step(&self) -> usize {
        self.loaded.as_ref().map_or(0, |loaded| loaded.titled.replay.last_step())
    }

    fn go(&mut self, step: usize) {
        (self.step, self.time) = (step.min(self.last_step()), 1.0);
        (self.is_playing, self.follows) = (false, true);
    }

    /// The screen keeps the result on the board, since it knows how much fits.
    fn pan(&mut self, down: i32, right: i32) {
        self.scroll = Spot { row: self.scroll.row + down, col: self.scroll.col + right };
        self.follows = false;
    }

    fn open(&mut self, index: usize) {
        self.cases.index = index;
        self.loaded = (self.cases.load)(index).map(Loaded::new);
        self.scroll = Spot::at(0, 0);
        self.go(self.loaded.as_ref().map_or(0, |loaded| loaded.titled.opening_step()));
    }
}

/// The letter on the same key, for a keyboard left in Hangul mode.
fn latin(code: KeyCode) -> KeyCode {
    let mut keys = "ㅂㅇㅜㅔㅎㅗㅓㅏㅣㅁ".chars().zip("qdnpghjkla".chars());
    keys.find(|&(jamo, _)| code == KeyCode::Char(jamo))
        .map_or(code, |(_, letter)| KeyCode::Char(letter))
}
