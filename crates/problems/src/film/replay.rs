//! The plain rules as scenes: for each number of doses that is too few, the try that comes
//! closest; then the doses that pass.

use kit::puzzle::Request;
use kit::scene::{Figure, Recorder, Replay, Stage, Tile, Tone};
use kit::{Outcome, Spot, Text, text};

use super::case::Film;
use super::rules::{Attempt, MOST_TRIES, Rules};

pub(super) fn replay(film: &Film, request: &Request<'_, Film>) -> Result<Replay, Text> {
    let run = film.run;
    let key = text!(
        "Each column needs {run} equal bits in a row.",
        "열마다 같은 값이 {run}개 이어져야 합니다."
    );
    let stage = Stage {
        key,
        ..Stage::new(film.bits.rows(), film.bits.cols(), text!("dose count", "투입 횟수"))
    };
    request.record(stage, |rules, recorder| {
        let cure = rules.cure(film);
        let failing = draw(film, rules, &Attempt::untouched(film), recorder);
        let caption = match &*failing {
            "" => text!("With no dose, every column has its run.", "약품 없이도 모든 열이 합격입니다."),
            _ => text!("With no dose, these columns have no run: {failing}.", "약품을 넣지 않으면 {failing}열이 불합격입니다."),
        };
        recorder.step(0, caption);
        let Some(cure) = cure else { return Outcome::Endless };
        for doses in rules.dose_counts(film).into_iter().filter(|doses| (1..cure.doses).contains(doses)) {
            let Some((attempt, tries)) = closest(film, rules, doses) else { continue };
            let failing = draw(film, rules, &attempt, recorder);
            let count = counted(doses);
            let caption = text!(
                "None of the {tries} ways to give {count} passes. This one comes closest, and these columns still fail: {failing}.",
                "{count} 넣는 방법 {tries}가지는 모두 검사를 통과하지 못합니다. 그나마 나은 이 방법도 {failing}열이 불합격입니다.";
                count
            );
            recorder.step(doses as i64, caption);
        }
        if !cure.dosed_rows.is_empty() {
            draw(film, rules, &cure, recorder);
            let (count, rows) = (counted(cure.doses), numbered(cure.dosed_rows.iter().copied()));
            let caption = text!("With {count} every column has its run. Dosed rows: {rows}.", "{count} 넣으면 모든 열이 합격입니다. 넣은 곳은 {rows}행입니다."; count);
            recorder.step(cure.doses as i64, caption);
        }
        let doses = cure.doses;
        let why = match doses {
            0 => text!("So the output is 0.", "따라서 출력은 0입니다."),
            _ if cure.dosed_rows.is_empty() => text!(
                "The solution finds no way that passes, and prints the K that it began with, {doses}.",
                "이 풀이는 통과하는 방법을 찾지 못해 초깃값 K({doses})를 그대로 출력합니다."
            ),
            _ if recorder.is_mistaken() => text!("The solution finds no way with fewer.", "이 풀이는 더 적게 넣는 방법을 찾지 못합니다."),
            _ => text!("No way with fewer passes.", "이보다 적게 넣어서는 통과할 수 없습니다."),
        };
        recorder.conclude(doses as i64, why);
        Outcome::Answer(doses as i64)
    })
}

/// The try with `doses` doses that leaves the fewest columns failing, and how many tries there are.
fn closest(film: &Film, rules: &dyn Rules, doses: usize) -> Option<(Attempt, usize)> {
    let (mut best, mut fewest, mut tries) = (None, usize::MAX, 0);
    rules.try_doses(film, doses, &mut |attempt| {
        let fails = |&col: &usize| rules.run_in_column(&attempt.bits, col, film.run).is_none();
        let failing = (0..film.bits.cols()).filter(fails).take(fewest).count();
        if failing < fewest {
            (best, fewest) = (Some(attempt.clone()), failing);
        }
        tries += 1;
        tries > MOST_TRIES
    });
    best.filter(|_| fewest > 0).map(|best| (best, tries))
}

/// Shows `attempt`, and lists the columns that fail in it.
fn draw(film: &Film, rules: &dyn Rules, attempt: &Attempt, recorder: &mut Recorder<'_>) -> String {
    let dosed = recorder.zone(Tone::Purple, '*', text!("in a dosed row", "약품을 넣은 칸"));
    let good = recorder.zone(Tone::Green, '+', text!("in its column's run", "합격 구간"));
    let runs: Vec<_> = (0..film.bits.cols())
        .map(|col| rules.run_in_column(&attempt.bits, col, film.run))
        .collect();
    for (at, bit) in attempt.bits.entries() {
        recorder.paint(at, &tile(bit));
        let (row, run) = (at.row as usize, &runs[at.col as usize]);
        let is_in_run = run.as_ref().is_some_and(|run| run.contains(&row));
        for (zone, is_in) in [(dosed, attempt.dosed_rows.contains(&row)), (good, is_in_run)] {
            if is_in { recorder.cover(zone, [at]) } else { recorder.uncover(zone, [at]) }
        }
    }
    let failing = (0..film.bits.cols()).filter(|&col| runs[col].is_none());
    failing.clone().for_each(|col| recorder.mark(Spot::at(0, col), Tone::Red, 'x'));
    numbered(failing)
}

fn tile(bit: u8) -> Tile {
    match bit {
        0 => Tile::new(Figure::Ring, Tone::Blue, 0, text!("type A", "특성 A"))
            .labelled(0)
            .called(Text::new("a 0", "0")),
        1 => Tile::new(Figure::Disc, Tone::Orange, 1, text!("type B", "특성 B"))
            .labelled(1)
            .called(Text::new("a 1", "1")),
        _ => Tile::new(Figure::Cross, Tone::Red, '?', text!("neither 0 nor 1", "0도 1도 아닌 값"))
            .called(Text::new("a value that is neither 0 nor 1", "0도 1도 아닌 값")),
    }
}

fn counted(doses: usize) -> Text {
    if doses == 1 {
        text!("1 dose", "약품을 1번")
    } else {
        text!("{doses} doses", "약품을 {doses}번")
    }
}

/// Rows or columns as people count them.
fn numbered(lines: impl Iterator<Item = usize>) -> String {
    lines.map(|line| (line + 1).to_string()).collect::<Vec<_>>().join(", ")
}
