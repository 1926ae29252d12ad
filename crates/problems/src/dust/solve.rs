//! The spread as sums over whole arrays, which the compiler turns into vector code.
//!
//! ```text
//! share = dust / 5
//! dust  = (dust + the four neighbours' shares - share × outlets) & floor
//! ```
//!
//! `outlets` counts a cell's open sides. `floor` is all ones in the room, and 0 in the purifier and in
//! the margin, so no cell needs a test. Sixteen cells fit a vector, since an amount stays below 1,005:
//! a cell keeps at most 4 more than five shares, and every share is at most 200.

use kit::Vectors;

use super::declared::Room;

pub fn dust_left(room: &Room, vectors: Vectors) -> i64 {
    let (rows, cols) = (room.dust.rows(), room.dust.cols());
    let width = cols + 1;
    // A whole number of vectors leaves the loops no remainder to work through cell by cell.
    let span = (rows * width).next_multiple_of(64);
    let cell = |row: usize, col: usize| (row + 1) * width + col;
    let [mut dust, mut shares, mut floor] = [0; 3].map(|_| vec![0_u16; span + 2 * width]);
    for row in 0..rows {
        dust[cell(row, 0)..][..cols].copy_from_slice(room.dust.row(row));
        floor[cell(row, 0)..][..cols].fill(u16::MAX);
    }
    let [upper, lower] = room.purifier.map(|at| at.row as usize);
    (floor[cell(upper, 0)], floor[cell(lower, 0)]) = (0, 0);
    let open_sides = |at: usize| [at - width, at - 1, at + 1, at + width].map(|to| floor[to] & 1);
    let outlets: Vec<u16> =
        (width..width + span).map(|at| open_sides(at).iter().sum::<u16>()).collect();

    vectors.run(
        #[inline(always)]
        || {
            for _ in 0..room.seconds {
                spread(
                    &mut dust[width..][..span],
                    &mut shares,
                    &outlets,
                    &floor[width..][..span],
                    width,
                );
                // Each side is moved before the one that fills it.
                let (last_row, last_col) = (rows - 1, cols - 1);
                (1..upper).rev().for_each(|row| dust[cell(row, 0)] = dust[cell(row - 1, 0)]);
                (lower + 1..last_row).for_each(|row| dust[cell(row, 0)] = dust[cell(row + 1, 0)]);
                for row in [0, last_row] {
                    dust.copy_within(cell(row, 1)..cell(row, cols), cell(row, 0));
                }
                (0..upper)
                    .for_each(|row| dust[cell(row, last_col)] = dust[cell(row + 1, last_col)]);
                (lower + 1..rows)
                    .rev()
                    .for_each(|row| dust[cell(row, last_col)] = dust[cell(row - 1, last_col)]);
                for row in [upper, lower] {
                    dust.copy_within(cell(row, 0)..cell(row, last_col), cell(row, 1));
                }
            }
        },
    );
    dust.iter().map(|&amount| i64::from(amount)).sum()
}

/// `shares` has a margin of `width` at either end, and the others have none.
#[inline(always)]
fn spread(dust: &mut [u16], shares: &mut [u16], outlets: &[u16], floor: &[u16], width: usize) {
    let span = dust.len();
    shares[width..].iter_mut().zip(&*dust).for_each(|(share, amount)| *share = amount / 5);
    let from = |start: usize| &shares[start..][..span];
    let (above, left, own, right, below) =
        (from(0), from(width - 1), from(width), from(width + 1), from(2 * width));
    let (outlets, floor) = (&outlets[..span], &floor[..span]);
    for at in 0..span {
        let gained = above[at] + left[at] + right[at] + below[at];
        dust[at] = (dust[at] - own[at] * outlets[at] + gained) & floor[at];
    }
}

#[cfg(test)]
mod tests {
    use kit::Rng;
    use kit::puzzle::Declared;

    use super::super::declared::AsStated;
    use super::super::rules::{Rules, total};
    use super::*;
    use crate::testing::BOTH_PATHS;

    #[test]
    fn both_paths_agree_with_the_rules() {
        for (shape, size) in Room::SHAPES.iter().flat_map(|shape| [(shape, 6), (shape, 17)]) {
            let room = (shape.build)(&mut Rng::new(3), size);
            let left = total(&AsStated.play(&room, &mut |_, _| ()));
            assert_eq!(BOTH_PATHS.map(|path| dust_left(&room, path())), [left; 2]);
        }
    }
}
