//! For each second the steps, the square and its turn, and at last the sum of the steps.

use kit::puzzle::{Happening, Story};
use kit::scene::{Figure, Layer, Piece, Recorder, Round, Stage, Tile, Tone};
use kit::{Text, listed};

use super::declared::{Maze, say};
use super::rules::{Event, Game};

impl Story for Maze {
    const ROUND: Option<Round> = Some(Round::Second);

    fn stage(&self) -> Stage {
        let side = self.walls.rows();
        Stage { key: say::key(), ..Stage::new(side, side, say::score()) }
    }

    fn draw(&self, Happening { event, before, now, .. }: Happening<Self>, recorder: &mut Recorder) {
        let zone = recorder.zone(Tone::Blue, '*', say::in_square());
        recorder.cover_only(zone, []);
        let exit = recorder.place(now.exit);
        let caption = match event {
            Event::Started => say::start(exit),
            Event::Stepped => {
                recorder.tell_fate(say::escaped());
                tell_steps(before, now)
            }
            Event::Turned(square, _) => {
                recorder.cover(zone, square.cells());
                show(before, say::square(square.side, recorder.place(square.top_left)), recorder);
                say::turn()
            }
            Event::Ended => tell_end(now, exit),
        };
        show(now, caption, recorder);
    }

    fn reason(event: Event) -> Option<Text> {
        if let Event::Turned(_, reason) = event { reason.text() } else { None }
    }

    fn phase(event: Event) -> Option<Text> {
        match event {
            Event::Stepped => Some(say::after_steps()),
            Event::Turned(..) => Some(say::after_turn()),
            Event::Started | Event::Ended => None,
        }
    }

    fn layers(&self, game: &Game) -> Vec<Layer> {
        let mut counts = game.walls.map(|_| 0);
        game.inside().for_each(|at| counts[at] += 1);
        vec![
            Layer::places(say::runner_places(), say::runner(), game.runners.iter().copied()),
            Layer::cells(say::runner_cells(), game.inside()),
            Layer::flags(
                say::runners_out(),
                say::runner(),
                game.runners.iter().map(Option::is_none),
            ),
            Layer::place(say::exit(), game.exit),
            // Many solutions keep the runners and the exit on the same board.
            Layer::board(say::walls(), &game.walls, game.inside().chain([game.exit])),
            Layer::board::<i64>(say::runner_counts(), &counts, [game.exit]),
            Layer::number(say::steps_so_far(), game.total_steps()),
        ]
    }
}

/// A bare number would be a wall's in plain text.
fn label(runner: usize) -> String {
    format!("r{}", runner + 1)
}

fn show(game: &Game, caption: Text, recorder: &mut Recorder) {
    recorder.paint_all(&game.walls, |strength| {
        Tile::numbered(Figure::Block, Tone::Grey, strength, say::wall()).called(say::a_wall())
    });
    recorder.put(0, Piece::new(Figure::Ring, Tone::Green, say::exit()).labelled('E'), game.exit);
    for (runner, &at) in game.runners.iter().enumerate() {
        let look = Piece::new(Figure::Disc, Tone::Orange, say::named_runner(runner + 1));
        match at {
            Some(at) => recorder.put(runner + 1, look.labelled(label(runner)), at),
            None => recorder.take(runner + 1),
        }
    }
    recorder.step(game.total_steps() as i64, caption);
}

fn tell_steps(before: &Game, now: &Game) -> Text {
    let those = |test: &dyn Fn(usize) -> bool| {
        let inside = (0..now.runners.len()).filter(|&runner| before.runners[runner].is_some());
        let labels = listed(inside.filter(|&runner| test(runner)).map(label), ", ");
        (!labels.is_empty()).then_some(labels)
    };
    let waiting = those(&|runner| now.runners[runner] == before.runners[runner]);
    let gone = those(&|runner| now.runners[runner].is_none());
    let caption = match now.total_steps() - before.total_steps() {
        0 => say::nobody_moves(now.second),
        moved => say::steps(now.second, moved),
    };
    caption.then_any(waiting.map(say::stopped)).then_any(gone.map(say::out))
}

fn tell_end(game: &Game, exit: Text) -> Text {
    let why = match game.inside().count() {
        0 => say::all_out(game.second),
        _ => say::time_is_up(game.second),
    };
    let movers = game.steps.iter().enumerate().filter(|&(_, &count)| count > 0);
    let each = listed(movers.map(|(runner, count)| format!("{}: {count}", label(runner))), ", ");
    why.then(&match game.total_steps() {
        0 => say::no_steps(exit),
        total => say::total(total, each, exit),
    })
}
