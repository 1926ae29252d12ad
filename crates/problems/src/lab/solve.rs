//! The board is at most 8 × 8, so a set of cells is one `u64` with a byte for each row, and a whole
//! wave of the spread is four shifts.
//!
//! ```text
//! next = (set | set << 1 | set >> 1 | set << 8 | set >> 8) & open
//! ```
//!
//! Every choice of walls is still tried, at most 37,820. But a spread is given up as soon as it has
//! taken as many cells as the best so far, which is mostly after a few waves.

use kit::Vectors;

use super::case::{EMPTY, NEW_WALLS, VIRUS};
use super::declared::Lab;

const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;
const LAST_COLUMN: u64 = FIRST_COLUMN << 7;

pub fn most_safe(lab: &Lab) -> usize {
    let bits = |kind: u8| -> Vec<u64> {
        let spots = lab.cells.find(|&cell| cell == kind);
        spots.iter().map(|at| 1 << (8 * at.row + at.col)).collect()
    };
    let sites = bits(EMPTY);
    let (empty, viruses): (u64, u64) = (sites.iter().sum(), bits(VIRUS).iter().sum());
    let mut fewest = (sites.len() - NEW_WALLS) as u32;
    Vectors::detect().run(
        #[inline(always)]
        || {
            for (index, first) in sites.iter().enumerate() {
                for (index, second) in sites.iter().enumerate().skip(index + 1) {
                    for third in &sites[index + 1..] {
                        fewest = infected(viruses, empty ^ first ^ second ^ third, fewest);
                    }
                }
            }
        },
    );
    sites.len() - NEW_WALLS - fewest as usize
}

/// How many of the `open` cells the viruses reach, or `most` if that is fewer.
#[inline(always)]
fn infected(viruses: u64, open: u64, most: u32) -> u32 {
    let mut reached = 0;
    loop {
        let set = reached | viruses;
        let sideways = (set & !LAST_COLUMN) << 1 | (set & !FIRST_COLUMN) >> 1;
        let next = (set | sideways | set << 8 | set >> 8) & open;
        if next == reached || next.count_ones() >= most {
            return next.count_ones().min(most);
        }
        reached = next;
    }
}
