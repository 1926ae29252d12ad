//! A turret is one number that sorts as the statement ranks turrets, and a set of cells is one `u128`.
//!
//! ```text
//! | power: 15 bits | 1023 - last shot: 10 | rank of the cell: 7 |       rubble is 0
//! ```
//!
//! So the weakest is the least of an array, the strongest is the greatest, and repairs are one sum over
//! it. The laser's search spreads from the target by four shifts a step. The route then takes, from the
//! attacker on, the first heading that leads one layer nearer.

use super::declared::Siege;

/// A row takes this many bits of a set, and entries of an array.
const WIDTH: usize = 10;
const CELLS: usize = 104;
const SHOT_SHIFT: u32 = 7;
const POWER_SHIFT: u32 = 17;
const RANK: u32 = (1 << SHOT_SHIFT) - 1;
const NEVER_SHOT: u32 = 1023;

type Cells = u128;

/// A board whose opposite edges touch.
struct Torus {
    rows: usize,
    cols: usize,
    first_col: Cells,
}

pub fn highest_power(siege: &Siege) -> u32 {
    let (rows, cols) = (siege.powers.rows(), siege.powers.cols());
    let torus = Torus { rows, cols, first_col: (0..rows).map(|row| 1 << (row * WIDTH)).sum() };
    let mut by_rank: Vec<_> = siege.powers.find(|&power| power > 0);
    by_rank.sort_unstable_by_key(|at| (-at.row - at.col, -at.col));
    let (mut turrets, mut standing, mut cells) = ([0_u32; CELLS], 0, Vec::new());
    for (&at, rank) in by_rank.iter().zip(0..) {
        let cell = at.row as usize * WIDTH + at.col as usize;
        turrets[cell] =
            u32::from(siege.powers[at]) << POWER_SHIFT | NEVER_SHOT << SHOT_SHIFT | rank;
        standing |= 1 << cell;
        cells.push(cell);
    }

    let mut grazed = Vec::new();
    for turn in 1..=siege.turns as u32 {
        let weakest = turrets.iter().fold(u32::MAX, |least, &one| least.min(one.wrapping_sub(1)));
        let (weakest, strongest) =
            (weakest + 1, turrets.iter().fold(0, |most, &one| one.max(most)));
        if weakest == strongest {
            break;
        }
        let [attacker, target] = [weakest, strongest].map(|turret| cells[(turret & RANK) as usize]);
        let power = (weakest >> POWER_SHIFT) + (rows + cols) as u32;
        torus.graze(standing, attacker, target, &mut grazed);

        // All are repaired at once, so those that are hit lose that point as well.
        turrets.iter_mut().for_each(|one| *one += u32::from(*one > 0) << POWER_SHIFT);
        turrets[attacker] =
            power << POWER_SHIFT | (NEVER_SHOT - turn) << SHOT_SHIFT | weakest & RANK;
        for (cell, loss) in grazed.iter().map(|&cell| (cell, power / 2)).chain([(target, power)]) {
            if turrets[cell] >> POWER_SHIFT > loss + 1 {
                turrets[cell] -= (loss + 1) << POWER_SHIFT;
            } else {
                (turrets[cell], standing) = (0, standing & !(1 << cell));
            }
        }
    }
    turrets.into_iter().fold(0, u32::max) >> POWER_SHIFT
}

impl Torus {
    /// The cells one step right, down, left and up of these. Some may lie below the board.
    fn steps(&self, cells: Cells) -> [Cells; 4] {
        let (across, down) = (self.cols - 1, (self.rows - 1) * WIDTH);
        let (first, last) = (cells & self.first_col, cells & self.first_col << across);
        [
            (cells ^ last) << 1 | last >> across,
            cells << WIDTH | cells >> down,
            (cells ^ first) >> 1 | first << across,
            cells >> WIDTH | (cells & ((1 << WIDTH) - 1)) << down,
        ]
    }

    /// Fills `grazed` with the turrets that lose half.
    fn graze(&self, standing: Cells, attacker: usize, target: usize, grazed: &mut Vec<usize>) {
        grazed.clear();
        let (mut layers, mut count) = ([0; CELLS], 0);
        let (mut layer, mut unseen): (Cells, _) = (1 << target, standing);
        while layer != 0 && layer & 1 << attacker == 0 {
            (layers[count], count, unseen) = (layer, count + 1, unseen & !layer);
            layer = self.steps(layer).into_iter().fold(0, |all, cells| all | cells) & unseen;
        }
        if layer != 0 {
            let mut at = 1 << attacker;
            for nearer in layers[1..count].iter().rev() {
                let steps = self.steps(at).into_iter();
                at = steps.rev().fold(0, |later, to| if to & nearer != 0 { to } else { later })
                    & nearer;
                grazed.push(at.trailing_zeros() as usize);
            }
            return;
        }
        let [right, _, left, _] = self.steps(1 << target);
        let [_, below, _, above] = self.steps(left | 1 << target | right);
        let mut around = (left | right | below | above) & standing & !(1 << attacker);
        while around != 0 {
            grazed.push(around.trailing_zeros() as usize);
            around &= around - 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use kit::Rng;
    use kit::puzzle::Declared;

    use super::super::declared::AsStated;
    use super::super::rules::Rules;
    use super::*;

    #[test]
    fn it_agrees_with_the_rules() {
        let mut rng = Rng::new(5);
        for (shape, size) in Siege::SHAPES.iter().cycle().zip((4..=10).cycle()).take(560) {
            let siege = (shape.build)(&mut rng, size);
            let highest = AsStated.play(&siege, &mut |_, _| ()).highest();
            assert_eq!(i64::from(highest_power(&siege)), highest, "{siege:?}");
        }
    }
}
