//! The plain rules as scenes: for each number of doses that is too few, the try that comes
//! closest; then the doses that pass.

use kit::Spot;
use kit::puzzle::{Happening, Story};
use kit::scene::{Figure, Recorder, Stage, Tile, Tone};

use super::declared::{Film, say};
use super::rules::{Attempt, Event, MOST_TRIES, Rules};

impl Story for Film {
    fn stage(&self) -> Stage {
        let stage = Stage::new(self.bits.rows(), self.bits.cols(), say::score());
        Stage { key: say::key(self.run), ..stage }
    }

    fn draw(&self, Happening { event, now, rules, .. }: Happening<Self>, recorder: &mut Recorder) {
        if let Event::Cured = event {
            return show_cure(self, rules, now, recorder);
        }
        let caption = match &*draw(self, rules, now, recorder) {
            "" => say::passes_untouched(),
            failing => say::fails_untouched(failing),
        };
        recorder.step(0, caption);
    }
}

fn show_cure(film: &Film, rules: &dyn Rules, cure: &Attempt, recorder: &mut Recorder) {
    for doses in rules.dose_counts(film).into_iter().filter(|doses| (1..cure.doses).contains(doses))
    {
        let Some((attempt, tries)) = closest(film, rules, doses) else { continue };
        let failing = draw(film, rules, &attempt, recorder);
        let caption = say::too_few_doses(tries, doses, failing);
        recorder.step(doses as i64, caption);
    }
    if !cure.dosed_rows.is_empty() {
        draw(film, rules, cure, recorder);
        let (doses, rows) = (cure.doses, numbered(cure.dosed_rows.iter().copied()));
        let caption = say::cured(doses, rows);
        recorder.step(cure.doses as i64, caption);
    }
    let doses = cure.doses;
    let why = match doses {
        0 => say::no_dose_needed(),
        _ if cure.dosed_rows.is_empty() => say::no_cure_found(doses),
        _ if recorder.is_mistaken() => say::no_fewer_found(),
        _ => say::fewest(),
    };
    recorder.conclude(doses as i64, why);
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
    let dosed = recorder.zone(Tone::Purple, '*', say::dosed_row());
    let good = recorder.zone(Tone::Green, '+', say::in_run());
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
        0 => {
            Tile::new(Figure::Ring, Tone::Blue, 0, say::type_a()).labelled(0).called(say::a_zero())
        }
        1 => {
            Tile::new(Figure::Disc, Tone::Orange, 1, say::type_b()).labelled(1).called(say::a_one())
        }
        _ => {
            Tile::new(Figure::Cross, Tone::Red, '?', say::garbage()).called(say::a_garbage_value())
        }
    }
}

/// Rows or columns as people count them.
fn numbered(lines: impl Iterator<Item = usize>) -> String {
    lines.map(|line| (line + 1).to_string()).collect::<Vec<_>>().join(", ")
}
