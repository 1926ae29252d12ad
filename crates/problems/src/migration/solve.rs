//! A border that was shut yesterday is still shut, unless a country beside it has changed. So only
//! yesterday's unions can start one of today's.
//!
//! ```text
//! 0 0 0 1 1 1     A long run is a front that creeps along, a few cells a day. Looking only
//!     ^ ^         there makes the cost the sum of the unions' sizes, not days × N².
//! ```

use super::declared::Land;

/// Round the board. It is too far from any population for a border to open.
const OUTSIDE: u8 = u8::MAX;

pub fn days(land: &Land) -> usize {
    let (side, width) = (land.people.rows(), land.people.rows() + 1);
    let mut people = vec![OUTSIDE; (side + 2) * width];
    let mut starts = Vec::new();
    for (at, population) in land.people.entries() {
        let cell = (at.row as usize + 1) * width + at.col as usize;
        people[cell] = population;
        starts.push(cell);
    }
    let (least, span) = (land.least, land.most - land.least);
    // A union is shared out at once. Its cells are taken by then, so nothing reads them again today.
    let (mut taken_on, mut moved) = (vec![0; people.len()], Vec::new());
    let mut day = 0;
    while !starts.is_empty() {
        day += 1;
        for &start in &starts {
            if taken_on[start] == day {
                continue;
            }
            taken_on[start] = day;
            let (first, mut total) = (moved.len(), 0);
            let mut next = first;
            moved.push(start);
            while let Some(&cell) = moved.get(next) {
                total += usize::from(people[cell]);
                for to in [cell - width, cell - 1, cell + 1, cell + width] {
                    let is_open = people[cell].abs_diff(people[to]).wrapping_sub(least) <= span;
                    if is_open && taken_on[to] != day {
                        taken_on[to] = day;
                        moved.push(to);
                    }
                }
                next += 1;
            }
            match next - first {
                1 => moved.truncate(first),
                size => moved[first..].iter().for_each(|&cell| people[cell] = (total / size) as u8),
            }
        }
        std::mem::swap(&mut starts, &mut moved);
        moved.clear();
    }
    day - 1
}
