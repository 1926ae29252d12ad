//! Two ideas: walls are small enough to compare, and most orders of shots lead to the same wall.
//!
//! A column is one `u64`, four bits to a brick, from the floor up. A set of its bricks is the lowest
//! bit of each four, so a blast takes a whole stretch of a column with one mask.
//!
//! ```text
//! column    0 0 1 3 1 2       the 3 reaches two bricks each way
//! broken    0 0 1 1 1 1
//! ```
//!
//! The search goes shot by shot, and keeps each wall once. Shots that do not disturb each other give
//! the same wall in either order, which turns the 1,728 walls before the last shot into some hundreds.
//! The last shot needs only a count, and no fall.

use kit::Vectors;

use super::case::MOST_COLS;
use super::declared::Wall;

type Columns = [u64; MOST_COLS];

const LOWEST_BITS: u64 = 0x1111_1111_1111_1111;

pub fn fewest_left(wall: &Wall) -> u32 {
    let mut columns: Columns = [0; MOST_COLS];
    for (at, brick) in wall.bricks.entries() {
        columns[at.col as usize] = columns[at.col as usize] << 4 | u64::from(brick);
    }
    Vectors::detect().run(
        #[inline(always)]
        || search(columns, wall.shots),
    )
}

#[inline(always)]
fn search(start: Columns, shots: usize) -> u32 {
    let (mut walls, mut fewest) = (vec![start], u32::MAX);
    for shot in 1..=shots {
        let mut next = Vec::new();
        for columns in &walls {
            let large =
                columns.map(|column| (column >> 1 | column >> 2 | column >> 3) & LOWEST_BITS);
            let filled: Columns =
                std::array::from_fn(|col| large[col] | columns[col] & LOWEST_BITS);
            let total = count(&filled);
            fewest = fewest.min(total);
            for col in (0..MOST_COLS).filter(|&col| columns[col] != 0) {
                let top = 1 << filled[col].ilog2();
                // Most shots break a 1, and then nothing goes off or falls.
                if large[col] & top == 0 {
                    fewest = fewest.min(total - 1);
                    if shot < shots {
                        let mut lower = *columns;
                        lower[col] ^= top;
                        next.push(lower);
                    }
                    continue;
                }
                let standing = blast(columns, filled, &large, col);
                fewest = fewest.min(count(&standing));
                if fewest == 0 {
                    return 0;
                }
                if shot < shots {
                    next.push(std::array::from_fn(|col| {
                        fallen(columns[col], filled[col] ^ standing[col])
                    }));
                }
            }
        }
        next.sort_unstable();
        next.dedup();
        walls = next;
    }
    fewest
}

#[inline(always)]
fn count(sets: &Columns) -> u32 {
    sets.iter().map(|set| set.count_ones()).sum()
}

/// Those of `standing` that a shot at `col` leaves. The `large` bricks are those above 1.
#[inline(always)]
fn blast(columns: &Columns, mut standing: Columns, large: &Columns, col: usize) -> Columns {
    let top = 1 << standing[col].ilog2();
    standing[col] ^= top;
    // The large bricks that are broken and have yet to go off, and the columns that have any.
    let mut lit: Columns = [0; MOST_COLS];
    lit[col] = top & large[col];
    let mut lit_cols = u32::from(lit[col] != 0) << col;
    while lit_cols != 0 {
        let col = lit_cols.trailing_zeros() as usize;
        let height = lit[col].trailing_zeros();
        let (brick, reach) = (1 << height, (columns[col] >> height & 0xf) as u32 - 1);
        let stretch = u64::MAX << height.saturating_sub(4 * reach)
            & u64::MAX >> 63_u32.saturating_sub(height + 4 * reach);
        lit[col] = lit[col] ^ brick | standing[col] & stretch & large[col];
        standing[col] &= !stretch;
        lit_cols ^= u32::from(lit[col] == 0) << col;
        for other in col.saturating_sub(reach as usize)..MOST_COLS.min(col + reach as usize + 1) {
            lit[other] |= standing[other] & brick & large[other];
            standing[other] &= !brick;
            lit_cols |= u32::from(lit[other] != 0) << other;
        }
    }
    standing
}

/// Takes the `broken` bricks out of a column, from the top down.
#[inline(always)]
fn fallen(mut column: u64, mut broken: u64) -> u64 {
    while broken != 0 {
        let below = (1 << broken.ilog2()) - 1;
        column = column & below | column >> 4 & !below;
        broken &= below;
    }
    column
}
