//! The plain rules as scenes: a step for each hour.

use kit::puzzle::{Happening, Request, Story};
use kit::scene::{Figure, Layer, Recorder, Replay, Round, Stage, Tile, Tone};
use kit::{Direction, Spot, Text};

use super::declared::{AsStated, Dish, say};
use super::rules::{Cell, Culture, Event, Rules, State};

/// More rings than this on contested squares would hide the cells.
const MOST_MARKS: usize = 12;

impl Story for Dish {
    const ROUND: Option<Round> = Some(Round::Hour);

    /// Has room for any growth, which is one square in two hours at most.
    fn stage(&self) -> Stage {
        let margin = (self.hours / 2) as i32;
        self.stage_between(
            Spot { row: -margin, col: -margin },
            self.last_square().steps(Direction::DownRight, self.hours / 2),
        )
    }

    fn origin(&self) -> Spot {
        Spot::at(self.hours / 2, self.hours / 2)
    }

    /// The stage is only the window and all that grows out of it, in either play.
    fn replay(&self, request: &Request<Self>) -> Result<Replay, Text> {
        let (mut first, mut last) = (Spot::at(0, 0), self.last_square());
        self.stage_between(first, last).admit(0)?;
        let plays = [&AsStated as &dyn Rules]
            .into_iter()
            .chain(request.mistake.map(|mistake| mistake.rules));
        for Cell { at, .. } in plays.flat_map(|rules| rules.history(self, request.earlier)) {
            first = Spot { row: first.row.min(at.row), col: first.col.min(at.col) };
            last = Spot { row: last.row.max(at.row), col: last.col.max(at.col) };
        }
        request.draw_events(self, self.stage_between(first, last))
    }

    fn draw(&self, Happening { event, now, rules, .. }: Happening<Self>, recorder: &mut Recorder) {
        match event {
            Event::Hour => show_hour(now, rules, recorder),
            Event::Counted(count) => recorder.conclude(count, why(count, rules)),
        }
    }

    fn phase(event: Event) -> Option<Text> {
        matches!(event, Event::Hour).then(Text::default)
    }

    fn layers(&self, culture: &Culture) -> Vec<Layer> {
        let on_stage = |cell: &Cell| cell.at.steps(Direction::DownRight, self.hours / 2);
        let born = culture.born().iter();
        let living = born.clone().filter(|cell| AsStated.state(cell, culture.hour) != State::Dead);
        vec![
            Layer::cells(say::taken_squares(), born.map(on_stage)),
            Layer::cells(say::living_cells(), living.clone().map(on_stage)),
            Layer::number(say::living_count(), living.count()),
        ]
    }
}

impl Dish {
    fn last_square(&self) -> Spot {
        Spot::at(self.window.rows() - 1, self.window.cols() - 1)
    }

    /// The corners are counted from the window's first square.
    fn stage_between(&self, first: Spot, last: Spot) -> Stage {
        let [rows, cols] = [last.row - first.row, last.col - first.col].map(|gap| gap as usize + 1);
        let stage = Stage::new(rows, cols, say::score());
        Stage { first: first.step(Direction::DownRight), key: say::key(), ..stage }
    }
}

fn show_hour(culture: &Culture, rules: &dyn Rules, recorder: &mut Recorder) {
    let (hour, first) = (culture.hour, recorder.stage().first);
    let on_stage = |at: Spot| Spot { row: at.row + 1 - first.row, col: at.col + 1 - first.col };
    let [mut dormant, mut active, mut dead, mut born, mut died] = [0; 5];
    let mut contested: Vec<&Cell> = Vec::new();
    for cell in culture.born() {
        let (state, is_new) = (rules.state(cell, hour), cell.born == hour);
        if is_new || rules.state(cell, hour - 1) != state {
            recorder.paint(on_stage(cell.at), &tile(cell.vitality, state));
            born += usize::from(is_new);
            died += usize::from(state == State::Dead);
            contested.extend((is_new && cell.was_contested).then_some(cell));
        }
        match state {
            State::Dormant => dormant += 1,
            State::Active => active += 1,
            State::Dead => dead += 1,
        }
    }
    let mut caption = match hour {
        0 => say::start(),
        _ => tell_changes(hour, born, died).then(&tell_living(dormant, active)),
    };
    if (1..=MOST_MARKS).contains(&contested.len()) {
        contested.iter().for_each(|cell| recorder.mark(on_stage(cell.at), Tone::Red, ""));
        let place = recorder.place(on_stage(contested[0].at));
        caption = say::contest(caption, place, contested[0].vitality);
    }
    let counted_dead = if rules.is_counted(State::Dead) { dead } else { 0 };
    recorder.step((dormant + active + counted_dead) as i64, caption);
}

fn tell_changes(hour: usize, born: usize, died: usize) -> Text {
    let what = match (born, died) {
        (0, 0) => say::no_change(),
        (_, 0) => say::some_born(born),
        (0, _) => say::some_died(died),
        _ => say::born_and_died(born, died),
    };
    say::hour(hour, what)
}

fn tell_living(dormant: usize, active: usize) -> Text {
    match (dormant, active) {
        (0, 0) => say::none_is_alive(),
        (_, 0) => say::now_dormant(dormant),
        (0, _) => say::now_active(active),
        _ => say::now_both(dormant, active),
    }
}

fn why(count: i64, rules: &dyn Rules) -> Text {
    if count == 0 {
        say::none_counted()
    } else if rules.is_counted(State::Dead) {
        say::total_with_dead(count)
    } else {
        say::total(count)
    }
}

fn tile(vitality: usize, state: State) -> Tile {
    match state {
        State::Dormant => Tile::new(Figure::Ring, Tone::Blue, vitality, say::dormant())
            .labelled(vitality)
            .called(say::a_dormant_cell()),
        State::Active => {
            Tile::new(Figure::Disc, Tone::Orange, format!("{vitality}!"), say::active())
                .labelled(vitality)
                .called(say::an_active_cell())
        }
        State::Dead => {
            Tile::new(Figure::Wash, Tone::Grey, 'x', say::dead()).called(say::a_dead_cell())
        }
    }
}
