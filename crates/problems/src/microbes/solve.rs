//! An hour costs one step for each living colony, and nothing for the board.
//!
//! A colony is a cell's index and what a move adds to it. Each cell has a stamp: the hour in which a
//! colony last entered it, and which one that was.
//!
//! ```text
//! stamp < this hour    free: the usual case, one comparison and one store
//! stamp = this hour    a meeting
//! stamp = RIM          above every hour, so the rim needs no test of its own
//! ```
//!
//! The same run checks the promise that equal colonies never meet.

use kit::{Direction, Spot};

use super::declared::Colony;

/// The low bits of a stamp, which hold the colony's index.
const INDEX_BITS: u32 = 10;
const RIM: u32 = u32::MAX;

/// Two colonies of one size in one cell.
#[derive(Clone, Copy, Debug)]
pub struct Tie {
    pub hour: usize,
    pub at: Spot,
    pub size: u32,
}

#[derive(Clone, Copy)]
struct Mover {
    cell: u16,
    step: i16,
    size: u32,
}

pub fn microbes_left(side: usize, hours: usize, colonies: &[Colony]) -> Result<usize, Tie> {
    let mut stamps = vec![RIM; side * side];
    (1..side - 1).for_each(|row| stamps[row * side + 1..][..side - 2].fill(0));
    let movers = colonies.iter().map(|colony| {
        let (down, across) = Direction::from(colony.heading).offset();
        let cell = (colony.at.row * side as i32 + colony.at.col) as u16;
        Mover { cell, step: (down * side as i32 + across) as i16, size: colony.size as u32 }
    });
    let mut movers: Vec<_> = movers.collect();
    // The sizes that have arrived at this hour's meetings, each with its cell.
    let mut arrivals: Vec<(u16, u32)> = Vec::new();
    for hour in 1..=hours {
        let (now, mut index) = ((hour as u32) << INDEX_BITS, 0);
        arrivals.clear();
        while let Some(mover) = movers.get_mut(index) {
            mover.cell = mover.cell.wrapping_add_signed(mover.step);
            let stamp = &mut stamps[usize::from(mover.cell)];
            if *stamp < now {
                *stamp = now | index as u32;
                index += 1;
            } else if *stamp == RIM && mover.size > 1 {
                (mover.size, mover.step) = (mover.size / 2, -mover.step);
                index += 1;
            } else {
                // Its place goes to one that has not moved yet, so no stamp of this hour goes stale.
                let mover = movers.swap_remove(index);
                if *stamp != RIM
                    && !merge(&mut movers[(*stamp - now) as usize], mover, &mut arrivals)
                {
                    let cell = usize::from(mover.cell);
                    return Err(Tie {
                        hour,
                        at: Spot::at(cell / side, cell % side),
                        size: mover.size,
                    });
                }
            }
        }
    }
    Ok(movers.iter().map(|mover| mover.size as usize).sum())
}

/// False if one that was there before the `guest` came with the same size.
fn merge(host: &mut Mover, guest: Mover, arrivals: &mut Vec<(u16, u32)>) -> bool {
    if arrivals.iter().all(|&(cell, _)| cell != host.cell) {
        arrivals.push((host.cell, host.size));
    }
    if arrivals.iter().all(|&(cell, size)| cell != host.cell || size < guest.size) {
        host.step = guest.step;
    }
    host.size += guest.size;
    let is_new = !arrivals.contains(&(guest.cell, guest.size));
    arrivals.push((guest.cell, guest.size));
    is_new
}
