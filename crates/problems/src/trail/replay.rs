//! The plain rules as scenes: the longest trail cell by cell, why it ends there, and how the other
//! trails compare.

use kit::puzzle::Request;
use kit::scene::{Figure, Recorder, Replay, Stage, Stroke, Tile, Tone};
use kit::{Outcome, Text, counted, listed, text};

use super::case::Mountain;
use super::rules::Step;

pub(super) fn replay(mountain: &Mountain, request: &Request<'_, Mountain>) -> Result<Replay, Text> {
    let (side, depth, peaks) = (mountain.heights.rows(), mountain.depth, mountain.peaks());
    request.record(Stage::new(side, side, text!("length", "길이")), |rules, recorder| {
        for (at, height) in mountain.heights.entries() {
            recorder.paint(
                at,
                &Tile::numbered(Figure::Blank, Tone::Grey, height, Text::default())
                    .called(Text::new("ground of height {}", "높이 {}인 땅")),
            );
        }
        let zone = recorder.zone(Tone::Purple, '^', text!("a peak", "봉우리"));
        recorder.cover(zone, peaks.iter().copied());
        recorder.step(
            0,
            text!(
                "A trail starts on a peak. One cell may be cut by up to {depth}.",
                "등산로는 봉우리에서 시작합니다. 한 칸을 최대 {depth}만큼 깎을 수 있습니다."
            ),
        );

        let trail = rules.longest(mountain);
        (1..=trail.len()).for_each(|length| show_step(mountain, &trail[..length], recorder));
        let length_from = |peak, may_cut| rules.longest_from(mountain, peak, may_cut).len();
        let uncut = peaks.iter().map(|&peak| length_from(peak, false)).max().unwrap_or(0);
        let (length, cells) = (trail.len(), counted(trail.len(), "cell"));
        // A mistaken search may stop where the trail could go on.
        let end = if recorder.is_mistaken() {
            text!(
                "The solution finds no longer trail than this one of {cells}.",
                "이 풀이가 찾은 가장 긴 등산로는 길이가 {length}입니다."
            )
        } else {
            text!(
                "It can go no further, and with {cells} it is the longest.",
                "더 내려갈 곳이 없습니다. 길이가 {length}인 이 등산로가 가장 깁니다."
            )
        };
        let mut caption = end.then(&text!(
            "With no cut the longest has {uncut}.",
            "깎지 않으면 최대 길이는 {uncut}입니다."
        ));
        if peaks.len() > 1 {
            peaks
                .iter()
                .for_each(|&peak| recorder.mark(peak, Tone::Purple, length_from(peak, true)));
            let lengths = listed(peaks.iter().map(|&peak| length_from(peak, true)), ", ");
            caption = caption.then(&text!(
                "The longest from each peak, row by row: {lengths}.",
                "봉우리별 최대 길이는 위에서부터 {lengths}입니다."
            ));
        }
        recorder.step(length as i64, caption);
        Outcome::Answer(length as i64)
    })
}

/// Shows the last step of `trail`.
fn show_step(mountain: &Mountain, trail: &[Step], recorder: &mut Recorder<'_>) {
    let Step { at, height, is_cut } = trail[trail.len() - 1];
    let (place, before) = (recorder.place(at), mountain.heights[at]);
    let zone = recorder.zone(Tone::Green, '*', text!("on the trail", "등산로가 지나는 칸"));
    recorder.cover(zone, [at]);
    if let [.., previous, _] = trail {
        recorder.line(previous.at, at, Tone::Green, Stroke::Solid);
    }
    let caption = if trail.len() == 1 {
        text!("The longest trail starts at {place}, at height {height}.", "가장 긴 등산로는 높이가 {height}인 {place}에서 시작합니다."; place)
    } else if is_cut {
        recorder.paint(
            at,
            &Tile::new(Figure::Wash, Tone::Orange, height, text!("cut", "깎은 칸"))
                .labelled(height)
                .called(Text::new("ground cut to height {}", "높이를 {}까지 깎은 땅")),
        );
        recorder.mark(at, Tone::Orange, before);
        text!("It cuts {place} from {before} to {height}, and steps there.", "{place}을 깎아({before} → {height}) 그 칸으로 내려갑니다."; place)
    } else {
        text!("It steps down to {place}, at height {height}.", "높이가 {height}인 {place}로 내려갑니다."; place)
    };
    recorder.step(trail.len() as i64, caption);
}
