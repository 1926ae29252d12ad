//! Smaller legal walks: fewer seconds, fewer chargers, more standing still, smaller numbers.

use kit::puzzle::shrink::{lower, spans, without_runs};

use super::case::{Charger, Walk, first_stray};
use super::declared::{POWER, RANGE, SECONDS};

pub(super) fn simpler(walk: &Walk) -> impl Iterator<Item = Walk> + '_ {
    let seconds = walk.seconds();
    let shorter = spans(seconds, *SECONDS.exam_sizes().start()).map(|cut| {
        walk.codes.each_ref().map(|codes| [&codes[..cut.start], &codes[cut.end..]].concat())
    });
    let stiller = (0..2).flat_map(move |walker| {
        stiller(&walk.codes[walker]).map(move |own| {
            let mut codes = walk.codes.clone();
            codes[walker] = own;
            codes
        })
    });
    let with_codes = |codes: [Vec<i8>; 2]| {
        let stays_on_map = (0..2).all(|walker| first_stray(walker, &codes[walker]).is_none());
        stays_on_map.then(|| Walk { codes, chargers: walk.chargers.clone() })
    };
    let with_chargers = |chargers| Walk { codes: walk.codes.clone(), chargers };
    let fewer = without_runs(walk.chargers.clone()).filter(|chargers| !chargers.is_empty());
    (fewer.map(with_chargers))
        .chain(shorter.chain(stiller).filter_map(with_codes))
        .chain(weaker(&walk.chargers).map(with_chargers))
}

/// The route with fewer steps, or with its waiting put off to the end.
fn stiller(codes: &[i8]) -> impl Iterator<Item = Vec<i8>> {
    let steps: Vec<i8> = codes.iter().copied().filter(|&code| code != 0).collect();
    // Up and down are 1 and 3, right and left 2 and 4. Without one of each, the route ends as before.
    let detours = (0..steps.len()).filter_map(|out| {
        let back = (out..steps.len()).find(|&back| steps[back].abs_diff(steps[out]) == 2)?;
        Some([&steps[..out], &steps[out + 1..back], &steps[back + 1..]].concat())
    });
    let direct: Vec<_> = detours.collect();
    let routes = [Vec::new(), steps.clone()].into_iter().chain(without_runs(steps)).chain(direct);
    let padded = routes.map(|mut route| {
        route.resize(codes.len(), 0);
        route
    });
    padded.filter(move |route| route != codes)
}

/// The powers as 10, 20, 30 and so on in the same order; then each charger with less range.
fn weaker(chargers: &[Charger]) -> impl Iterator<Item = Vec<Charger>> {
    let mut powers: Vec<_> = chargers.iter().map(|charger| charger.power).collect();
    powers.sort_unstable();
    powers.dedup();
    let least = *POWER.exam_sizes().start() as u32;
    let round = |power| (least * powers.partition_point(|&other| other <= power) as u32).min(power);
    let rounded: Vec<_> = chargers
        .iter()
        .map(|&charger| Charger { power: round(charger.power), ..charger })
        .collect();
    let narrower = chargers.iter().enumerate().flat_map(move |(index, charger)| {
        lower(charger.range, *RANGE.exam_sizes().start()).map(move |range| {
            let mut chargers = chargers.to_vec();
            chargers[index].range = range;
            chargers
        })
    });
    (rounded != chargers).then_some(rounded).into_iter().chain(narrower)
}
