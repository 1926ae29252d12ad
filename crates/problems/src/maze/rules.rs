//! The statement, step by step: each second the runners step towards the exit, and then a square
//! of the maze turns.

use kit::puzzle::Watch;
use kit::{Answer, Grid, Heading, Reason, Spot};

use super::declared::{Maze, rankings};

/// The state of the game.
#[derive(Clone, Debug)]
pub struct Game {
    pub walls: Grid<u8>,
    /// By number; `None` for one who has left.
    pub runners: Vec<Option<Spot>>,
    pub exit: Spot,
    /// By runner.
    pub steps: Vec<usize>,
    pub second: usize,
}

impl Game {
    pub fn new(maze: &Maze) -> Self {
        let runners = maze.runners.iter().copied().map(Some).collect();
        let steps = vec![0; maze.runners.len()];
        Self { walls: maze.walls.clone(), runners, exit: maze.exit, steps, second: 0 }
    }

    pub fn inside(&self) -> impl Iterator<Item = Spot> + Clone {
        self.runners.iter().flatten().copied()
    }

    pub fn total_steps(&self) -> usize {
        self.steps.iter().sum()
    }

    pub fn answer(&self) -> Answer {
        Answer::of_lines([vec![self.total_steps() as i64], self.exit.numbers().to_vec()])
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Square {
    pub top_left: Spot,
    pub side: usize,
}

impl Square {
    pub fn cells(self) -> impl Iterator<Item = Spot> {
        let Spot { row, col } = self.top_left;
        Spot::all(self.side, self.side).map(move |by| Spot { row: row + by.row, col: col + by.col })
    }

    pub fn contains(self, at: Spot) -> bool {
        let by = Spot { row: at.row - self.top_left.row, col: at.col - self.top_left.col };
        by.index(self.side, self.side).is_some()
    }

    /// Where a quarter turn clockwise takes a cell.
    pub fn turned(self, at: Spot) -> Spot {
        let Spot { row: top, col: left } = self.top_left;
        let (down, across) = (at.row - top, at.col - left);
        if self.contains(at) {
            Spot { row: top + across, col: left + self.side as i32 - 1 - down }
        } else {
            at
        }
    }
}

/// What has just happened.
#[derive(Clone, Copy, Debug)]
pub enum Event {
    Started,
    Stepped,
    Turned(Square, Reason),
    Ended,
}

pub trait Rules: Sync {
    fn play(&self, maze: &Maze, watch: Watch<Game, Event>) -> Game {
        let mut game = Game::new(maze);
        watch(&game, Event::Started);
        while game.second < maze.seconds && game.inside().next().is_some() {
            game.second += 1;
            self.run(&mut game);
            watch(&game, Event::Stepped);
            // There is none once the last runner has left.
            if let Some((square, reason)) = self.square(&game) {
                self.turn(&mut game, square);
                watch(&game, Event::Turned(square, reason));
            }
        }
        watch(&game, Event::Ended);
        game
    }

    fn run(&self, game: &mut Game) {
        for number in 0..game.runners.len() {
            if let Some(to) = game.runners[number].and_then(|at| self.step(game, at)) {
                game.runners[number] = (to != game.exit).then_some(to);
                game.steps[number] += 1;
            }
        }
    }

    /// To an open cell that is nearer the exit, up or down rather than sideways.
    fn step(&self, game: &Game, at: Spot) -> Option<Spot> {
        nearer(game, at).find(|&to| game.walls[to] == 0)
    }

    /// The smallest that holds the exit and a runner.
    fn square(&self, game: &Game) -> Option<(Square, Reason)> {
        (2..=game.walls.rows()).find_map(|side| {
            let count = self.corner_count(game.walls.rows(), side);
            let squares = Spot::all(count, count).map(|top_left| Square { top_left, side });
            self.choose(&mut squares.filter(|square| {
                square.contains(game.exit) && game.inside().any(|at| square.contains(at))
            }))
        })
    }

    /// How many rows, and columns, can be a square's first.
    fn corner_count(&self, board_side: usize, side: usize) -> usize {
        board_side - side + 1
    }

    fn choose(&self, squares: &mut dyn Iterator<Item = Square>) -> Option<(Square, Reason)> {
        rankings::SQUARE.best(squares, |it| [it.side as i32, it.top_left.row, it.top_left.col])
    }

    /// The square carries its walls, its runners and the exit, and its walls weaken.
    fn turn(&self, game: &mut Game, square: Square) {
        let before = game.walls.clone();
        square.cells().for_each(|at| game.walls[square.turned(at)] = before[at].saturating_sub(1));
        game.exit = square.turned(game.exit);
        self.carry(&mut game.runners, square);
    }

    fn carry(&self, runners: &mut [Option<Spot>], square: Square) {
        runners.iter_mut().flatten().for_each(|at| *at = square.turned(*at));
    }
}

/// The cells beside `at` that are nearer the exit, the one above or below first.
pub fn nearer(game: &Game, at: Spot) -> impl Iterator<Item = Spot> {
    let beside =
        [Heading::Up, Heading::Down, Heading::Left, Heading::Right].map(|heading| at.step(heading));
    beside.into_iter().filter(move |to| to.distance(game.exit) < at.distance(game.exit))
}
