//! Which game to show: the one asked for, a best one, or the one behind a wrong answer.

use std::collections::HashMap;

use kit::puzzle::Request;
use kit::scene::Stage;
use kit::{Heading, Lang, Outcome, Spot, Text, text};

use super::super::case::{Board, Cell};
use super::super::rules::{AsStated, Ball, Rules};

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
        let why = behind_printed.is_none().then(|| text!(
            "No game on this board scores {score}, even with the mistake, so that figure comes from elsewhere.",
            "실수한 풀이로도 이 보드에서 {score}점이 나오는 게임은 없습니다. 다른 데서 온 값입니다."
        ));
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
    let mut why = text!(
        "With the mistake the game from {place}, heading {way}, is never counted.",
        "실수한 풀이는 {place}에서 {way}으로 출발하는 게임을 빠뜨립니다.";
        place, way
    );
    if behind_printed.is_some_and(|start| right_score(start) == printed) {
        why = text!(
            "{why} The best that it does count scores {score}.",
            "{why} 시도한 게임 중 최고 점수는 {score}점입니다.";
            why
        );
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
            return Err(text!(
                "this board's games are too long to try them all with a mistake (over {MAX_SEARCH} moves); choose one with --start",
                "이 보드는 게임이 너무 길어서(이동 {MAX_SEARCH}번 초과) 실수한 풀이로 모두 해 볼 수 없습니다. --start로 하나를 고르세요"
            ));
        }
    }
    Ok(games)
}

/// `ROW,COL,HEADING`, counted from 1 as the board's edges are numbered.
fn parse(typed: &str, board: &Board, stage: &Stage) -> Result<Ball, Text> {
    let malformed = || {
        text!(
            "--start takes ROW,COL,HEADING, where the heading is up, down, left or right; write it like 2,3,up",
            "--start는 행,열,방향 꼴이고 방향은 up, down, left, right(위, 아래, 왼쪽, 오른쪽) 중 하나입니다. 2,3,up처럼 쓰세요"
        )
    };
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
        Some(code) => Err(text!(
            "a game starts on an empty cell, and {place} holds {code}; choose a cell that holds 0",
            "게임은 빈칸에서 시작하는데 {place}의 값은 {code}입니다. 값이 0인 칸을 고르세요";
            place
        )),
        None => Err(text!(
            "{place} is off the board; choose a row and a column from 1 to {side}",
            "{place}은 보드 밖입니다. 행과 열을 1 이상 {side} 이하로 고르세요";
            place
        )),
    }
}
