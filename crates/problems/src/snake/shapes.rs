//! Games of named shapes. The size is the side.

use kit::{Rng, Spot};

use super::declared::{APPLE_COUNT, Game, SECOND, TURN_COUNT, Turn};
use super::rules::{START, Snake};

pub fn wandering(rng: &mut Rng, side: usize) -> Game {
    let (turns, apples) = (rng.mostly_low(1..=(6 * side).min(MOST_TURNS)), rng.within(0..=50));
    steered(rng, side, Steering { turns, turning: (150 / side).max(5), apples, bites: 0 })
}

pub fn coiled(rng: &mut Rng, side: usize) -> Game {
    let turns = rng.within(4..=(4 * side).min(MOST_TURNS));
    steered(rng, side, Steering { turns, turning: 60, apples: 65, bites: 30 })
}

pub fn laps(rng: &mut Rng, side: usize) -> Game {
    let turns = rng.pick(&[side, 4 * side, 10 * side]).min(MOST_TURNS);
    steered(rng, side, Steering { turns, turning: 0, apples: 30, bites: 0 })
}

pub fn random(rng: &mut Rng, side: usize) -> Game {
    let count = rng.mostly_low(APPLE_COUNT.sizes());
    let apples = rng.spots(side, side).into_iter().filter(|&at| at != START).take(count).collect();
    let (mut second, longest) = (0, rng.pick(&[side.min(90), 90]));
    let turns = (0..rng.mostly_low(1..=side)).map(|_| {
        second += rng.within(1..=longest);
        Turn { second, is_right: rng.percent(60) }
    });
    Game { side, apples, turns: turns.collect() }
}

const MOST_TURNS: usize = *TURN_COUNT.sizes().end();

struct Steering {
    /// After this many the snake goes straight on.
    turns: usize,
    /// The chances, in percent, of a needless turn, of an apple in a new cell, and of a turn into
    /// the body where there is one to make.
    turning: usize,
    apples: usize,
    bites: usize,
}

/// Plays the game while making it up.
fn steered(rng: &mut Rng, side: usize, steering: Steering) -> Game {
    let mut game = Game { side, apples: Vec::new(), turns: Vec::new() };
    let mut snake = Snake::new(&game);
    let mut is_visited = snake.is_body.clone();
    while snake.is_body.at(snake.ahead()) == Some(false) {
        snake.second += 1;
        let is_new = !std::mem::replace(&mut is_visited[snake.ahead()], true);
        let has_apple = is_new
            && game.apples.len() < *APPLE_COUNT.sizes().end()
            && rng.percent(steering.apples);
        game.apples.extend(has_apple.then(|| snake.ahead()));
        snake.crawl(has_apple);
        if game.turns.len() < steering.turns
            && let Some(turn) = choose_turn(rng, &snake, &steering)
        {
            snake.turn(turn);
            game.turns.push(turn);
        }
    }
    if game.turns.is_empty() || game.turns.len() < MOST_TURNS && rng.percent(20) {
        let second = (snake.second + rng.mostly_low(1..=9000)).min(*SECOND.sizes().end());
        game.turns.push(Turn { second, is_right: rng.percent(50) });
    }
    rng.shuffle(&mut game.apples);
    game
}

fn choose_turn(rng: &mut Rng, snake: &Snake, steering: &Steering) -> Option<Turn> {
    let mut sides = [(true, snake.heading.turned_right()), (false, snake.heading.turned_left())];
    rng.shuffle(&mut sides);
    let towards = |test: &dyn Fn(Spot) -> bool| {
        let side = sides.iter().find(|&&(_, heading)| test(snake.body[0].step(heading)));
        side.map(|&(is_right, _)| Turn { second: snake.second, is_right })
    };
    let is_free = |at: Spot| snake.is_body.at(at) == Some(false);
    let bite =
        towards(&|at| at == snake.tail()).or(towards(&|at| snake.is_body.at(at) == Some(true)));
    let wants_to_turn = !is_free(snake.ahead()) || rng.percent(steering.turning);
    bite.filter(|_| rng.percent(steering.bites)).or(towards(&is_free).filter(|_| wants_to_turn))
}

/// The length shows in the answer only if the last loop is as long as the snake, or just longer.
pub fn limits(rng: &mut Rng, side: usize) -> Game {
    let (mut apples, inner): (Vec<_>, Vec<_>) = rng
        .spots(side, side)
        .into_iter()
        .filter(|&at| at != START)
        .partition(|at| at.is_on_rim(side));
    apples.sort_by_key(|at| !at.is_corner(side));
    apples.truncate(side - rng.below(2));
    let length = apples.len() + 1;
    apples.extend(inner.into_iter().take(side - apples.len()));
    rng.shuffle(&mut apples);

    let most = side.max(9);
    let walls = rng.pick(&[7, most - 5, most - 5, most]) + rng.below(4);
    let mut legs = vec![(side - 1, true); walls];
    if side > 4 && rng.percent(40) {
        // A hook at the start sends it round the other way.
        legs.fill((side - 1, false));
        legs.splice(..4, [(1, true), (1, true), (1, false), (side - 2, false)]);
    }
    let half_loop = (length / 2 + usize::from(rng.percent(20))).max(2);
    let (across, (_, is_right)) = (rng.within(1..=half_loop - 1), legs[legs.len() - 1]);
    legs.extend([(across, is_right), (half_loop - across, is_right)]);
    let mut second = 0;
    let turns = legs.into_iter().map(|(length, is_right)| {
        second += length;
        Turn { second, is_right }
    });
    let latest = Turn { second: SECOND.sizes().end() - 1, is_right };
    Game { side, apples, turns: turns.chain([latest]).take(most).collect() }
}
