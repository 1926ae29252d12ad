//! Replays as a web page that needs no network.
//!
//! [`page`] is a whole page for one replay, and a [`player`] can stand anywhere in a report. It
//! unpacks its data only when it first comes into view, so it may stand in a closed `<details>`.

mod data;
mod stream;

use askama::Template;
use kit::{Answer, Lang, Text, scene};

use super::titled::TitledReplay;
use super::words;
use crate::markup::{PageKind, both, head, prose, switches, words};

#[derive(Template)]
#[template(path = "replay/page.html")]
struct Page<'a> {
    titled: &'a TitledReplay,
    lang: &'a str,
    title: String,
    player: String,
}

#[derive(Template)]
#[template(path = "replay/player.html")]
struct Player<'a> {
    titled: &'a TitledReplay,
    step: usize,
    sides: Vec<Side<'a>>,
    /// The index of each legend entry's samples, whether they have their labels, and its name.
    legend: Vec<(Vec<usize>, bool, &'a Text)>,
    data: String,
}

impl Player<'_> {
    /// What a solution was seen to hold has neither a score nor an answer.
    fn has_score(&self) -> bool {
        self.titled.replay.stage.score_name != Text::default()
    }

    fn has_long_answer(&self) -> bool {
        self.sides.iter().any(|side| side.long_answer.is_some())
    }
}

/// What stands round one board.
struct Side<'a> {
    name: &'a Text,
    outcome_label: Text,
    outcome: Text,
    /// Shown under the controls, in place of `outcome` above the board.
    long_answer: Option<&'a Answer>,
}

/// A whole page that opens at `step`, or else where [`TitledReplay::opening_step`] says.
pub fn page(titled: &TitledReplay, step: Option<usize>, lang: Lang) -> String {
    let title = titled.full_title().get(lang).to_owned();
    Page { titled, lang: lang.pick("en", "ko"), title, player: player(titled, step) }.to_string()
}

/// One player, with its data.
pub fn player(titled: &TitledReplay, step: Option<usize>) -> String {
    let replay = &titled.replay;
    let sides = replay.plays().enumerate().map(|(side, play)| Side {
        name: match replay.wrong.as_ref().map(|wrong| &wrong.player) {
            Some(scene::Player::Solution(titles)) => &titles[side],
            _ => &words::SIDES[side],
        },
        outcome_label: words::outcome_label(titled, side),
        outcome: words::outcome(&play.outcome),
        long_answer: words::long_answer(play),
    });
    let sides = sides.collect();
    let index = |tile| replay.assets.tiles.iter().position(|known| known == tile);
    let legend = words::legend(replay).into_iter().map(|tiles| {
        let (samples, has_labels) = words::samples(&tiles);
        (samples.into_iter().filter_map(index).collect(), has_labels, &tiles[0].name)
    });
    let step = step.unwrap_or(titled.opening_step());
    Player { titled, step, sides, legend: legend.collect(), data: data::json(replay) }.to_string()
}
