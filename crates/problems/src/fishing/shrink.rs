//! Smaller legal ponds: fewer sharks, less water, smaller numbers.

use kit::puzzle::shrink::without_runs;

use super::case::{Pond, Shark};
use super::declared::ROWS;

pub(super) fn simpler(pond: &Pond) -> impl Iterator<Item = Pond> + '_ {
    let sharks: Vec<Shark> = pond.sharks().collect();
    let fewer = without_runs(sharks.clone());
    let reduced =
        pond.sharks().map(|shark| Shark { speed: reduced_speed(pond, shark), ..shark }).collect();
    let all_plainer = [reduced, ranked(&sharks)];
    let one_plainer = (0..sharks.len()).flat_map(move |index| {
        let sharks = sharks.clone();
        plainer(pond, sharks[index])
            .map(move |shark| [&sharks[..index], &[shark], &sharks[index + 1..]].concat())
    });
    // A change that puts two sharks in one cell is no pond, and drops out.
    let restocked = |sharks: Vec<Shark>| Pond::new(pond.rows(), pond.cols(), sharks).ok();
    let candidates = fewer
        .chain(all_plainer)
        .filter_map(restocked)
        .chain(smaller(pond))
        .chain(one_plainer.filter_map(restocked));
    candidates.filter(move |candidate| candidate != pond)
}

fn reduced_speed(pond: &Pond, shark: Shark) -> u32 {
    let length = if shark.heading.is_vertical() { pond.rows() } else { pond.cols() };
    shark.speed.checked_rem(2 * (length as u32 - 1)).unwrap_or(0)
}

/// Sizes 1, 2, 3 and so on, in the same order.
fn ranked(sharks: &[Shark]) -> Vec<Shark> {
    let mut sizes: Vec<u32> = sharks.iter().map(|shark| shark.size).collect();
    sizes.sort_unstable();
    let rank = |size| sizes.partition_point(|&other| other < size) as u32 + 1;
    sharks.iter().map(|&shark| Shark { size: rank(shark.size), ..shark }).collect()
}

/// Slower, or nearer the first row or column.
fn plainer(pond: &Pond, shark: Shark) -> impl Iterator<Item = Shark> + use<> {
    let mut speeds = vec![
        0,
        1,
        reduced_speed(pond, shark),
        shark.speed / 2,
        shark.speed - shark.speed / 8,
        shark.speed.saturating_sub(1),
    ];
    speeds.retain(|&speed| speed < shark.speed);
    speeds.sort_unstable();
    speeds.dedup();
    let slower = speeds.into_iter().map(move |speed| Shark { speed, ..shark });
    slower.chain([Shark { row: shark.row / 2, ..shark }, Shark { col: shark.col / 2, ..shark }])
}

/// Fewer rows or columns, taken from the far end or the near one. Sharks that stood there move in.
fn smaller(pond: &Pond) -> impl Iterator<Item = Pond> + '_ {
    let cuts = |length: usize| {
        let spare = length.saturating_sub(*ROWS.exam_sizes().start());
        std::iter::successors(Some(spare), |&cut| Some(cut / 2)).take_while(|&cut| cut > 0)
    };
    let cuts = cuts(pond.rows()).map(|cut| (cut, 0)).chain(cuts(pond.cols()).map(|cut| (0, cut)));
    cuts.flat_map(move |(fewer_rows, fewer_cols)| {
        let (rows, cols) = (pond.rows() - fewer_rows, pond.cols() - fewer_cols);
        let far = move |shark: Shark| Shark {
            row: shark.row.min(rows - 1),
            col: shark.col.min(cols - 1),
            ..shark
        };
        let near = move |shark: Shark| Shark {
            row: shark.row.saturating_sub(fewer_rows),
            col: shark.col.saturating_sub(fewer_cols),
            ..shark
        };
        [
            Pond::new(rows, cols, pond.sharks().map(far)),
            Pond::new(rows, cols, pond.sharks().map(near)),
        ]
        .into_iter()
        .flatten()
    })
}
