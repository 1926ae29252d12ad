//! The statement, step by step: each second the head moves, the tail follows, and the snake may turn.

use std::collections::VecDeque;

use kit::puzzle::Watch;
use kit::{Grid, Heading, Spot};

use super::declared::{Game, Turn};

pub const START: Spot = Spot::at(0, 0);

/// The state of the game.
#[derive(Clone, Debug)]
pub struct Snake {
    /// From the head to the tail.
    pub body: VecDeque<Spot>,
    pub heading: Heading,
    pub is_body: Grid<bool>,
    pub is_apple: Grid<bool>,
    pub second: usize,
}

impl Snake {
    pub fn new(game: &Game) -> Self {
        let empty = Grid::filled(game.side, game.side, false);
        let (is_body, is_apple) =
            (empty.with([START], true), empty.with(game.apples.clone(), true));
        Self { body: [START].into(), heading: Heading::Right, is_body, is_apple, second: 0 }
    }

    /// The cell in front of the head. At the end of a game, that is what it ran into.
    pub fn ahead(&self) -> Spot {
        self.body[0].step(self.heading)
    }

    pub fn tail(&self) -> Spot {
        self.body[self.body.len() - 1]
    }

    /// Moves the head on, and the tail too unless it `grows`.
    pub fn crawl(&mut self, grows: bool) {
        let head = self.ahead();
        if !grows && let Some(tail) = self.body.pop_back() {
            self.is_body[tail] = false;
        }
        self.body.push_front(head);
        self.is_body[head] = true;
    }

    pub fn turn(&mut self, turn: Turn) {
        self.heading =
            if turn.is_right { self.heading.turned_right() } else { self.heading.turned_left() };
    }
}

#[derive(Clone, Copy)]
pub enum Event {
    Started,
    /// A second that the snake survives.
    Crawled {
        has_eaten: bool,
        turn: Option<Turn>,
    },
    Crashed,
}

pub trait Rules: Sync {
    /// The snake in the second in which it crashes.
    fn play(&self, game: &Game, watch: Watch<Snake, Event>) -> Snake {
        let (mut snake, mut turns) = (Snake::new(game), game.turns.iter().copied().peekable());
        watch(&snake, Event::Started);
        if let Some(turn) = turns.next_if(|&turn| self.time_of(turn) == 0) {
            snake.turn(turn);
        }
        loop {
            snake.second += 1;
            let ahead = snake.ahead();
            if !snake.is_body.contains(ahead) || self.hits_itself(game, &snake) {
                watch(&snake, Event::Crashed);
                return snake;
            }
            let has_eaten = self.eat(&mut snake.is_apple[ahead]);
            snake.crawl(has_eaten);
            let turn = turns.next_if(|&turn| self.time_of(turn) == snake.second);
            turn.into_iter().for_each(|turn| snake.turn(turn));
            watch(&snake, Event::Crawled { has_eaten, turn });
        }
    }

    /// The head moves first, so the tail is still in its cell.
    fn hits_itself(&self, _game: &Game, snake: &Snake) -> bool {
        snake.is_body[snake.ahead()]
    }

    /// Takes the apple from a cell, and says whether there was one.
    fn eat(&self, is_apple: &mut bool) -> bool {
        std::mem::take(is_apple)
    }

    /// The second at whose end a turn is made.
    fn time_of(&self, turn: Turn) -> usize {
        turn.second
    }
}
