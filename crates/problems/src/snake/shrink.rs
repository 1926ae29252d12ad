//! Simpler games. The turns are tied to the clock, so a cut of the board also takes seconds out.

use kit::Spot;
use kit::puzzle::shrink::{Cut, lower, square_cuts, without_runs};

use super::declared::{AsStated, Game, SIDE, Turn};
use super::rules::{Event, Rules, START};

pub fn simpler(game: &Game) -> impl Iterator<Item = Game> + '_ {
    let mut heads = Vec::new();
    AsStated.play(game, &mut |snake, event| {
        if let Event::Crawled { .. } = event {
            heads.push(snake.body[0]);
        }
    });
    let with_turns = |turns| Game { turns, ..game.clone() };
    let cuts = square_cuts(game.side, *SIDE.sizes().start());
    let smaller = cuts.filter_map(move |cut| without(game, &heads, &cut));
    let fewer_turns = without_runs(game.turns.clone()).map(with_turns);
    // Four turns the same way bring the snake round, and two opposite ones only set it aside.
    let shortcuts = [4, 2].into_iter().flat_map(move |count| {
        (0..game.turns.len().saturating_sub(count)).map(move |first| {
            let saved = game.turns[first + count].second - game.turns[first].second;
            with_turns(
                [&game.turns[..first], &earlier(&game.turns[first + count..], saved)].concat(),
            )
        })
    });
    let sooner = (0..game.turns.len()).flat_map(move |index| {
        let (before, after) = game.turns.split_at(index);
        let gap = after[0].second - before.last().map_or(0, |turn| turn.second);
        lower(gap, 1).map(move |less| with_turns([before, &earlier(after, gap - less)].concat()))
    });
    fewer_turns.chain(smaller).chain(shortcuts).chain(sooner)
}

fn earlier(turns: &[Turn], seconds: usize) -> Vec<Turn> {
    turns.iter().map(|&turn| Turn { second: turn.second - seconds, ..turn }).collect()
}

/// The game without the cells of `cut`, and without the seconds that the head spent in them.
fn without(game: &Game, heads: &[Spot], cut: &Cut) -> Option<Game> {
    cut.moved(START)?;
    let skipped =
        |turn: Turn| heads.iter().take(turn.second).filter(|&&at| cut.moved(at).is_none()).count();
    let turns: Vec<_> = game
        .turns
        .iter()
        .map(|&turn| Turn { second: turn.second - skipped(turn), ..turn })
        .collect();
    let apples = game.apples.iter().filter_map(|&at| cut.moved(at)).collect();
    Some(Game { side: game.side - cut.rows.len(), apples, turns })
}
