//! The plain rules as scenes: the best wiring, a wire at a time, and then why each core without a
//! wire has none.

use kit::puzzle::Request;
use kit::scene::{Figure, Recorder, Replay, Stage, Tile, Tone};
use kit::{Heading, Outcome, Spot, Text, counted, text};

use super::case::Chip;
use super::rules::{Rules, Wire, bare, length};

pub(super) fn replay(chip: &Chip, request: &Request<'_, Chip>) -> Result<Replay, Text> {
    let side = chip.cells.rows();
    request.record(Stage::new(side, side, text!("wire length", "전선 길이")), |rules, recorder| {
        let (inner, best) = (chip.inner_cores(), rules.best(chip));
        recorder.paint_all(&chip.cells, |_| Tile::zero());
        chip.cores().into_iter().for_each(|at| recorder.paint(at, &core(at.is_on_rim(side))));
        let (count, cores) = (inner.len(), counted(inner.len(), "core"));
        if count == 0 {
            recorder.step(0, text!("No core is off the rim, so no wire is needed and the answer is 0.", "안쪽에 코어가 없어 전선이 필요 없으므로 답은 0입니다."));
            return Outcome::Answer(0);
        }
        recorder.step(0, text!("A core on the rim has power already. That leaves {cores} to wire.", "가장자리의 코어는 이미 전원이 연결돼 있습니다. 전선이 필요한 코어는 {count}개입니다."));

        for (index, &wire) in best.wires.iter().enumerate() {
            draw(wire, recorder);
            let (place, way, long) = (recorder.place(wire.core), wire.heading.name(), wire.length);
            let caption = text!("The core at {place} gets a wire of length {long}, going {way}.", "{place}의 코어에서 {way}으로 길이 {long}인 전선을 놓습니다."; place, way);
            recorder.step(length(&best.wires[..=index]) as i64, caption);
        }
        let total = length(&best.wires);
        for &at in inner.iter().filter(|&&at| best.wires.iter().all(|wire| wire.core != at)) {
            recorder.mark(at, Tone::Red, 'x');
            recorder.step(total as i64, why_unwired(chip, rules, at, recorder));
        }

        recorder.step(total as i64, why(chip, rules, &best.wires, recorder.is_mistaken()));
        Outcome::Answer(total as i64)
    })
}

fn why(chip: &Chip, rules: &dyn Rules, wires: &[Wire], is_mistaken: bool) -> Text {
    let (total, wired, count) = (length(wires), wires.len(), chip.inner_cores().len());
    if wired == 0 {
        return text!(
            "No wire is laid, so the length is 0.",
            "놓은 전선이 없으므로 길이는 0입니다."
        );
    }
    // What a mistaken search settles on need be neither the most nor the shortest.
    if is_mistaken {
        return text!(
            "The solution settles on wiring {wired} of {count}, with a length of {total} in all.",
            "이 풀이는 코어 {count}개 중 {wired}개를 연결하는 방법을 고르고, 길이의 합은 {total}입니다."
        );
    }
    let most = if wired == count {
        text!("Every core has power.", "모든 코어에 전원이 연결됐습니다.")
    } else {
        text!(
            "At most {wired} of the {count} can be wired.",
            "코어 {count}개 중 최대 {wired}개를 연결할 수 있습니다."
        )
    };
    let shortest = |wire: &Wire| ways(chip, rules, wire.core).iter().map(|way| way.length).min();
    let alone: usize = wires.iter().filter_map(shortest).sum();
    most.then(&if alone >= total {
        text!("Each wire takes its core's shortest free way, {total} in all.", "코어마다 가장 짧은 방향으로 전선을 놓았고, 길이의 합은 {total}입니다.")
    } else {
        text!(
            "Their shortest ways add up to {alone}, but cross. Without a crossing the least is {total}.",
            "저마다 가장 짧은 방향으로 놓으면 합이 {alone}이지만 전선이 겹칩니다. 겹치지 않는 최소 길이는 {total}입니다."
        )
    })
}

fn core(has_power: bool) -> Tile {
    if has_power {
        Tile::new(Figure::Disc, Tone::Green, 'P', text!("core with power", "전원이 연결된 코어"))
            .called(Text::new("a core with power", "전원이 연결된 코어"))
    } else {
        Tile::new(Figure::Ring, Tone::Orange, 1, text!("core without power", "연결되지 않은 코어"))
            .called(Text::new("a core without power", "연결되지 않은 코어"))
    }
}

fn draw(wire: Wire, recorder: &mut Recorder<'_>) {
    let is_vertical = wire.heading.is_vertical();
    let figure = Figure::Pipe(Heading::ALL.map(|side| side.is_vertical() == is_vertical));
    let (code, noun) = if is_vertical {
        ('|', text!("a vertical wire", "세로 전선"))
    } else {
        ('-', text!("a horizontal wire", "가로 전선"))
    };
    let tile = Tile::new(figure, Tone::Blue, code, text!("wire", "전선")).called(noun);
    wire.cells().for_each(|at| recorder.paint(at, &tile));
    recorder.paint(wire.core, &core(true));
}

/// The wires that a core could have if no other had one.
fn ways(chip: &Chip, rules: &dyn Rules, core: Spot) -> Vec<Wire> {
    rules.ways(&bare(chip), core).into_iter().flatten().collect()
}

fn why_unwired(chip: &Chip, rules: &dyn Rules, core: Spot, recorder: &Recorder<'_>) -> Text {
    let place = recorder.place(core);
    if ways(chip, rules, core).is_empty() {
        text!("Other cores block all four ways out of {place}.", "{place}의 코어는 네 방향이 모두 다른 코어에 막혀 있습니다."; place)
    } else if recorder.is_mistaken() {
        text!("The core at {place} is left out.", "{place}의 코어는 연결하지 않습니다."; place)
    } else {
        text!(
            "The core at {place} is left out. A wire for it would cut off another core, and save no length.",
            "{place}의 코어는 연결하지 않습니다. 연결하면 다른 코어가 끊기고, 길이도 줄지 않습니다."; place
        )
    }
}
