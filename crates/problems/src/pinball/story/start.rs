//! Which game to show: the one asked for, a best one, or the one behind a wrong answer.

use std::collections::HashMap;

use kit::puzzle::Request;
use kit::scene::Stage;
use kit::{Heading, Lang, Outcome, Spot, Text};

use super::super::case::{Board, Cell};
use super::super::declared::{AsStated, say};
use super::super::rules::{Ball, Rules};

/// The most cells that all games together may roll over in the search for a mistake's start.
const MAX_SEARCH: usize = 200_000_000;

/// The start of each play; `None` where there is none to try.
pub(super) struct Choice {
    pub right: Option<Ball>,
    pub mistaken: Option<Ball>,
    /// What the mistaken solution gives for the board, unless only one game was asked for.
    pub printed: Option<Outcome<i64>>,
    /// Why the answers differ, where it is not something that happens in the game.
    pub why: Option<Text>,
}

impl Choice {
    fn both(start: Option<Ball>, printed: Option<Outcome<i64>>) -> Self {
        Self { right: start, mistaken: start, printed, why: None }
    }
}

/// By the rules, the game from `best` scores the `answer`.
pub(super) fn choose(
    board: &Board,
    request: &Request<'_, Board>,
    stage: &Stage,
    best: Option<Ball>,
    answer: i64,
) -> Result<Choice, Text> {
    if let Some(typed) = request.start {
        return Ok(Choice::both(Some(parse(typed, board, stage)?), None));
    }
    let Some(mistake) = request.mistake else { return Ok(Choice::both(best, None)) };
    let games = every_game(board, request.earlier, mistake.rules)?;
    let printed = mistake.rules.best_score(board, request.earlier);
    let mut behind = games.iter().filter(|(_, outcome)| *outcome == printed).map(|game| game.0);
    let behind_printed = behind.clone().find(|&start| Some(start) == best).or(behind.next());
    let right_score = |start| AsStated.game(board, &[], start, &mut |_, _| ());
    let (Outcome::Answer(score), Some(best)) = (printed, best) else {
        return Ok(Choice::both(behind_printed.or(best), Some(printed)));
    };
    if score > answer {
        // Too high an answer is some game scored too high, or else comes from no game at all.
        let why = behind_printed.is_none().then(|| say::score_from_no_game(score));
        return Ok(Choice { why, ..Choice::both(behind_printed.or(Some(best)), Some(printed)) });
    }
    // Too low an answer is a best game that is scored too low, or never played.
    let tried: HashMap<Ball, Outcome<i64>> = games.iter().copied().collect();
    let is_spoilt =
        |start: &Ball| tried.get(start).is_some_and(|own| *own != Outcome::Answer(answer));
    if score == answer || is_spoilt(&best) {
        return Ok(Choice::both(Some(best), Some(printed)));
    }
    let (place, way) = (stage.place(best.at), best.heading.name());
    let mut why = say::game_not_counted(place, way);
    if behind_printed.is_some_and(|start| right_score(start) == printed) {
        why = say::best_counted(why, score);
    }
    Ok(Choice {
        right: Some(best),
        mistaken: behind_printed,
        printed: Some(printed),
        why: Some(why),
    })
}

/// Each start that `rules` try, up to the first whose game gives no score.
fn every_game(
    board: &Board,
    earlier: &[&Board],
    rules: &dyn Rules,
) -> Result<Vec<(Ball, Outcome<i64>)>, Text> {
    let (mut games, mut rolled) = (Vec::new(), 0);
    for start in rules.starts(board) {
        let outcome = rules.game(board, earlier, start, &mut |_, _| rolled += 1);
        games.push((start, outcome));
        if !matches!(outcome, Outcome::Answer(_)) {
            break;
        }
        if rolled > MAX_SEARCH {
            return Err(say::too_long_to_search(MAX_SEARCH));
        }
    }
    Ok(games)
}

/// `ROW,COL,HEADING`, counted from 1 as the board's edges are numbered.
fn parse(typed: &str, board: &Board, stage: &Stage) -> Result<Ball, Text> {
    let malformed = || say::malformed_start();
    // PowerShell passes an unquoted 2,3,up with spaces for the commas.
    let parts: Vec<_> = typed.split([',', ' ']).filter(|part| !part.is_empty()).collect();
    let [row, col, way] = parts[..] else { return Err(malformed()) };
    let way = way.to_lowercase();
    let heading = Heading::ALL.into_iter().find(|heading| {
        let name = heading.name();
        let (en, ko) = (name.get(Lang::English), name.get(Lang::Korean));
        [&en[..1], en, ko, ko.trim_end_matches('쪽')].contains(&&*way)
    });
    let (Ok(row), Ok(col), Some(heading)) = (row.parse::<i32>(), col.parse::<i32>(), heading)
    else {
        return Err(malformed());
    };
    let (at, side) =
        (Spot { row: row.saturating_sub(1), col: col.saturating_sub(1) }, board.side());
    let place = stage.place(at);
    match board.at(at).map(Cell::code) {
        Some(0) => Ok(Ball { at, heading }),
        Some(code) => Err(say::start_not_empty(place, code)),
        None => Err(say::start_off_board(place, side)),
    }
}
