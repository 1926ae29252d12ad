//! Smaller legal maps: fewer rows and columns, fewer hours, fewer pipes, a manhole further on.

use super::case::{ROWS, Tunnels};
use super::rules::{AsStated, Rules, Visit};
use crate::puzzle::shrink::lower;

pub(super) fn simpler(tunnels: &Tunnels) -> impl Iterator<Item = Tunnels> + '_ {
    let &Tunnels { ref pipes, manhole, hours } = tunnels;
    let least = *ROWS.exam_sizes().start();
    let smaller = pipes.cuts(least, least).filter_map(move |cut| {
        Some(Tunnels { manhole: cut.moved(manhole)?, pipes: pipes.without(&cut), hours })
    });
    let sooner = lower(hours, 1).map(|hours| Tunnels { hours, ..tunnels.clone() });
    // A fault far down a tunnel needs less of the tunnel once the manhole has moved towards it.
    let steps =
        AsStated.onward(tunnels, Visit::first(tunnels)).into_iter().filter(move |_| hours > 1);
    let nearer =
        steps.map(move |step| Tunnels { manhole: step.at, hours: hours - 1, pipes: pipes.clone() });
    let barer = pipes.blanked(0).filter_map(move |mut barer| {
        barer.set(manhole, pipes.at(manhole)?);
        (barer != *pipes).then_some(Tunnels { pipes: barer, manhole, hours })
    });
    smaller.chain(sooner).chain(barer).chain(nearer)
}
