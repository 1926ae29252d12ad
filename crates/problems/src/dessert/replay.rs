//! The plain rules as scenes: the best tour, cafe by cafe; then, for each longer size, the tour
//! that gets furthest before a kind repeats.

use std::collections::BTreeMap;

use kit::puzzle::Request;
use kit::scene::{Figure, Recorder, Replay, Stage, Stroke, Tile, Tone};
use kit::{Outcome, Spot, Text, text};

use super::case::Town;
use super::rules::{AsStated, Finding, Rules, first_repeat, outline};

const TOUR: Tone = Tone::Green;

/// The tours of one size.
#[derive(Default)]
struct Size {
    tours: usize,
    has_valid_tour: bool,
    /// The one whose first repeat comes latest, with that repeat.
    closest: (Vec<Spot>, [usize; 2]),
}

pub(super) fn replay(town: &Town, request: &Request<'_, Town>) -> Result<Replay, Text> {
    let side = town.kinds.rows();
    let key = text!("Each number is a kind of dessert.", "각 칸의 수는 디저트의 종류입니다.");
    let stage = Stage { key, ..Stage::new(side, side, text!("dessert count", "디저트 수")) };
    // About as many as there are tours to walk.
    stage.admit(side.pow(4) / 12)?;
    let sizes = survey(town);
    request.record(stage, |rules, recorder| {
        for (at, kind) in town.kinds.entries() {
            recorder.paint(
                at,
                &Tile::new(Figure::Blank, Tone::Grey, kind, Text::default())
                    .labelled(kind)
                    .called(Text::new("kind {}", "{}번 디저트")),
            );
        }
        recorder.step(
            0,
            text!(
                "A tour goes round a tilted rectangle, and eats no kind twice.",
                "같은 종류를 두 번 먹지 않고, 기울어진 직사각형을 따라 한 바퀴 돕니다."
            ),
        );
        let Finding { outcome, tour } = rules.best(town, request.earlier);
        let zone = recorder.zone(TOUR, '*', text!("on the tour", "투어에 포함된 칸"));
        for (place, &cafe) in tour.iter().enumerate() {
            recorder.cover(zone, [cafe]);
            let caption = visit(town, &tour[..=place], recorder);
            recorder.step(rules.score(town, &tour[..=place]), caption);
        }
        let Outcome::Answer(answer) = outcome else { return outcome };
        let score = if tour.is_empty() { 0 } else { rules.score(town, &tour) };
        let cafes = tour.len();
        if let [first, .., last] = tour[..] {
            recorder.line(last, first, TOUR, Stroke::Solid);
            recorder.step(
                score,
                text!(
                    "Back at the start, after {cafes} cafes.",
                    "카페 {cafes}곳을 들르고 출발점으로 돌아왔습니다."
                ),
            );
        }
        for (_, size) in sizes.range(cafes + 1..).filter(|(_, size)| !size.has_valid_tour) {
            recorder.wipe();
            let caption = spoilt(town, size, recorder);
            recorder.step(score, caption);
        }
        recorder.wipe();
        legs(&tour).for_each(|(from, to)| recorder.line(from, to, TOUR, Stroke::Solid));
        let caption = match cafes {
            // A mistake may print 1 for no tour, but nothing larger.
            _ if answer > score.max(1) => text!(
                "The output is {answer}, which comes from no tour of this town.",
                "출력은 {answer}인데, 이 케이스의 투어에서 나온 값이 아닙니다."
            ),
            0 => text!(
                "No tour is found, so the output is {answer}.",
                "찾은 투어가 없으므로 출력은 {answer}입니다."
            ),
            _ => text!(
                "No better tour is found, so the output is {answer}.",
                "더 나은 투어를 찾지 못했으므로 출력은 {answer}입니다."
            ),
        };
        recorder.step(answer, caption);
        outcome
    })
}

/// Every tour, by its number of cafes.
fn survey(town: &Town) -> BTreeMap<usize, Size> {
    let mut sizes = BTreeMap::<_, Size>::new();
    for top in town.kinds.spots() {
        for (right, left) in AsStated.sides(town, top) {
            let cafes = outline(top, right, left);
            let size = sizes.entry(cafes.len()).or_default();
            size.tours += 1;
            match first_repeat(town, &cafes) {
                None => size.has_valid_tour = true,
                Some(repeat) if repeat[1] > size.closest.1[1] => size.closest = (cafes, repeat),
                Some(_) => {}
            }
        }
    }
    sizes
}

/// Draws the step into the last of `cafes`.
fn visit(town: &Town, cafes: &[Spot], recorder: &mut Recorder<'_>) -> Text {
    let (&cafe, before) = cafes.split_last().expect("a visit has a cafe");
    let (place, kind) = (recorder.place(cafe), town.kinds[cafe]);
    let Some(&from) = before.last() else {
        recorder.mark(cafe, TOUR, "");
        return text!("Start at {place}, with kind {kind}.", "{place}에서 {kind}번 디저트를 먹고 출발합니다."; place);
    };
    recorder.line(from, cafe, TOUR, Stroke::Solid);
    match before.iter().find(|&&other| town.kinds[other] == kind) {
        Some(&twin) => {
            [twin, cafe].into_iter().for_each(|at| recorder.mark(at, Tone::Red, ""));
            text!("At {place}, kind {kind} is eaten again.", "{place}에서 {kind}번 디저트를 또 먹습니다."; place)
        }
        None => {
            recorder.mark(cafe, TOUR, "");
            text!("At {place}, kind {kind} is new.", "{place}에서 아직 안 먹은 {kind}번 디저트를 먹습니다."; place)
        }
    }
}

/// Each step round a tour, the one back to its start included.
fn legs(cafes: &[Spot]) -> impl Iterator<Item = (Spot, Spot)> {
    cafes.iter().copied().zip(cafes.iter().copied().cycle().skip(1))
}

/// Draws the closest tour of a size that has no valid one.
fn spoilt(town: &Town, size: &Size, recorder: &mut Recorder<'_>) -> Text {
    let Size { tours, closest: (cafes, repeat), .. } = size;
    legs(cafes).for_each(|(from, to)| recorder.link(from, to, Tone::Red, Stroke::Dotted));
    let twins = repeat.map(|place| cafes[place]);
    twins.into_iter().for_each(|at| recorder.mark(at, Tone::Red, ""));
    let [top, first, second] = [cafes[0], twins[0], twins[1]].map(|at| recorder.place(at));
    let (count, kind) = (cafes.len(), town.kinds[twins[0]]);
    text!(
        "Every tour of {count} cafes has a repeat ({tours} tried). This one from {top} has kind {kind} at {first} and at {second}.",
        "카페 {count}곳을 도는 투어({tours}가지)는 모두 디저트가 겹칩니다. {top}에서 출발하는 이 투어는 {first}과 {second}에서 {kind}번 디저트를 두 번 먹게 됩니다.";
        top, first, second
    )
}
