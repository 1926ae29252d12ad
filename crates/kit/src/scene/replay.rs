//! A case played out by the rules, and perhaps by a mistake as well.

use super::look::Assets;
use super::parting;
use super::parting::Parting;
use super::play::Play;
use super::recorder::Recorder;
use super::stage::{Stage, too_long};
use crate::base::{Lesson, Outcome, Text};

/// A case played out, as plain data for a viewer.
#[derive(Debug)]
pub struct Replay {
    /// The board.
    pub stage: Stage,
    /// Everything that appears in either play.
    pub assets: Assets,
    /// The play by the stated rules.
    pub right: Play,
    /// The play with a mistake, if one was asked for.
    pub wrong: Option<Wrong>,
}

/// A mistaken play.
#[derive(Debug)]
pub struct Wrong {
    /// Whose it is.
    pub player: Player,
    /// What it does.
    pub play: Play,
    /// Where it leaves the right play; `None` if on this case it never does.
    pub parting: Option<Parting>,
}

/// What stands beside the right play.
#[derive(Debug)]
pub enum Player {
    /// The rules with this mistake.
    Mistake(Lesson),
    /// What a solution was seen to hold. There is a title for each of the two plays.
    Solution([Text; 2]),
}

impl Replay {
    /// Runs `play` once, and once more if there is a `lesson`. Problems use `Request::record`.
    pub fn record(
        stage: Stage,
        lesson: Option<&Lesson>,
        play: impl FnMut(&mut Recorder<'_>) -> Outcome,
    ) -> Result<Self, Text> {
        Self::of(stage, lesson.cloned().map(Player::Mistake), play)
    }

    /// The same for a solution's own run, of which the caller knows where it parts, if it does.
    pub fn observed(
        stage: Stage,
        titles: [Text; 2],
        parting: Option<Parting>,
        play: impl FnMut(&mut Recorder<'_>) -> Outcome,
    ) -> Result<Self, Text> {
        let mut replay = Self::of(stage, Some(Player::Solution(titles)), play)?;
        if let Some(wrong) = &mut replay.wrong {
            wrong.parting = parting;
        }
        Ok(replay)
    }

    fn of(
        stage: Stage,
        player: Option<Player>,
        mut play: impl FnMut(&mut Recorder<'_>) -> Outcome,
    ) -> Result<Self, Text> {
        stage.admit(0)?;
        let mut assets = Assets::new();
        let mut take = |is_mistaken| {
            let mut recorder = Recorder::new(&stage, &mut assets, is_mistaken);
            let outcome = play(&mut recorder);
            recorder.finish(outcome).ok_or_else(too_long)
        };
        let right = take(false)?;
        let mistaken = player.as_ref().map(|_| take(true)).transpose()?;
        let wrong = player.zip(mistaken).map(|(player, play)| {
            let parting = parting::find(&stage, &assets, [&right, &play]);
            Wrong { player, play, parting }
        });
        Ok(Self { stage, assets, right, wrong })
    }

    /// The right play, then the mistaken one if there is one.
    pub fn plays(&self) -> impl Iterator<Item = &Play> + Clone {
        [&self.right].into_iter().chain(self.wrong.as_ref().map(|wrong| &wrong.play))
    }

    /// The number of the last step of the longer play. Step 0 is the opening scene.
    pub fn last_step(&self) -> usize {
        self.plays().map(Play::last_step).max().unwrap_or(0)
    }

    /// The mistake that is shown, if one is.
    pub fn lesson(&self) -> Option<&Lesson> {
        match &self.wrong.as_ref()?.player {
            Player::Mistake(lesson) => Some(lesson),
            Player::Solution(_) => None,
        }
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
