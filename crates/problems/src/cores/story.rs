//! The best wiring, a wire at a time, and then why each core without a wire has none.

use kit::puzzle::{Happening, Story};
use kit::scene::{Figure, Recorder, Stage, Tile, Tone};
use kit::{Heading, Text};

use super::declared::{Chip, say};
use super::rules::{Event, Rules, Wire, length};

impl Story for Chip {
    fn stage(&self) -> Stage {
        Stage::new(self.cells.rows(), self.cells.cols(), say::score())
    }

    fn draw(&self, happening: Happening<Self>, recorder: &mut Recorder) {
        let (Happening { event, now: wires, rules, .. }, inner) = (happening, self.inner_cores());
        if let Event::Started = event {
            recorder.paint_all(&self.cells, |_| Tile::zero());
            self.cores().into_iter().for_each(|at| recorder.paint(at, &core(!inner.contains(&at))));
            let caption =
                if inner.is_empty() { say::no_inner_core() } else { say::start(inner.len()) };
            return recorder.step(0, caption);
        }
        for (index, &wire) in wires.iter().enumerate() {
            draw_wire(wire, recorder);
            let caption = say::wired(recorder.place(wire.core), wire.length, wire.heading.name());
            recorder.step(length(&wires[..=index]) as i64, caption);
        }
        let total = length(wires) as i64;
        for &at in inner.iter().filter(|&&at| wires.iter().all(|wire| wire.core != at)) {
            recorder.mark(at, Tone::Red, 'x');
            let caption = match rules.shortest_alone(self, at) {
                None => say::shut_in(recorder.place(at)),
                Some(_) if recorder.is_mistaken() => say::left_out(recorder.place(at)),
                Some(_) => say::better_left_out(recorder.place(at)),
            };
            recorder.step(total, caption);
        }
        if !inner.is_empty() {
            recorder.step(total, why(self, rules, wires, recorder.is_mistaken()));
        }
    }
}

fn why(chip: &Chip, rules: &dyn Rules, wires: &[Wire], is_mistaken: bool) -> Text {
    let (total, wired, count) = (length(wires), wires.len(), chip.inner_cores().len());
    if wired == 0 {
        return say::no_wire();
    }
    // What a mistaken search settles on need be neither the most nor the shortest.
    if is_mistaken {
        return say::settles(wired, count, total);
    }
    let most = if wired == count { say::all_wired() } else { say::most_wired(wired, count) };
    let alone: usize = wires.iter().filter_map(|wire| rules.shortest_alone(chip, wire.core)).sum();
    most.then(&if alone >= total { say::all_shortest(total) } else { say::crossing(alone, total) })
}

fn core(has_power: bool) -> Tile {
    if has_power {
        Tile::new(Figure::Disc, Tone::Green, 'P', say::powered()).called(say::a_powered_core())
    } else {
        Tile::new(Figure::Ring, Tone::Orange, 1, say::unpowered()).called(say::a_dead_core())
    }
}

fn draw_wire(wire: Wire, recorder: &mut Recorder) {
    let is_vertical = wire.heading.is_vertical();
    let figure = Figure::Pipe(Heading::ALL.map(|side| side.is_vertical() == is_vertical));
    let (code, noun) = if is_vertical { ('|', say::vertical()) } else { ('-', say::horizontal()) };
    let tile = Tile::new(figure, Tone::Blue, code, say::wire()).called(noun);
    wire.cells().for_each(|at| recorder.paint(at, &tile));
    recorder.paint(wire.core, &core(true));
}
