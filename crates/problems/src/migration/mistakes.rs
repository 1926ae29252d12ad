//! Known mistakes: each is the rules with a step misread.

use kit::Heading::{Down, Left, Right, Up};
use kit::puzzle::Mistake;
use kit::{Grid, Heading, Spot};

use super::declared::{AsStated, Land, lessons};
use super::rules::{Rules, Union, is_open};

pub(super) const MISTAKES: &[Mistake<dyn Rules>] = &[
    lessons::COUNTRY_COUNTED_TWICE.made_by(&MarkedWhenTaken),
    lessons::MARKED_ACROSS_SHUT_BORDER.made_by(&MarkedUnopened([Up, Down, Left, Right])),
    lessons::MARKED_ACROSS_SHUT_BORDER.made_by(&MarkedUnopened([Right, Left, Down, Up])),
    lessons::UNIONS_AVERAGED_TOGETHER.made_by(&Regrouped(|unions| vec![unions.concat()])),
    lessons::ONE_UNION_A_DAY.made_by(&Regrouped(|unions| unions[..1].to_vec())),
    lessons::UNIONS_COUNTED.made_by(&UnionsCounted),
];

/// The copies multiply from layer to layer. With this many a solution has run out of time.
const MOST_COPIES: usize = 200_000;

struct MarkedWhenTaken;

impl Rules for MarkedWhenTaken {
    fn gather(&self, land: &Land, start: Spot, is_taken: &mut Grid<bool>) -> Option<Union> {
        let (mut union, mut done) = (vec![start], 0);
        while let Some(&at) = union.get(done) {
            is_taken[at] = true;
            union.extend(
                at.neighbours().into_iter().filter(|&to| is_open(land, at, to) && !is_taken[to]),
            );
            done += 1;
            if done > MOST_COPIES {
                return None;
            }
        }
        Some(union)
    }
}

/// Holds the order in which the search looks round a country.
struct MarkedUnopened([Heading; 4]);

impl Rules for MarkedUnopened {
    fn gather(&self, land: &Land, start: Spot, is_taken: &mut Grid<bool>) -> Option<Union> {
        is_taken[start] = true;
        let (mut union, mut done) = (vec![start], 0);
        while let Some(&at) = union.get(done) {
            for to in self.0.map(|heading| at.step(heading)) {
                if is_taken.at(to) == Some(false) {
                    is_taken[to] = true;
                    union.extend(is_open(land, at, to).then_some(to));
                }
            }
            done += 1;
        }
        Some(union)
    }
}

/// Turns a day's unions, of which there is at least one, into those that the solution moves.
struct Regrouped(fn(Vec<Union>) -> Vec<Union>);

impl Rules for Regrouped {
    fn unions(&self, land: &Land) -> Option<Vec<Union>> {
        AsStated.unions(land).map(|unions| if unions.is_empty() { unions } else { self.0(unions) })
    }
}

struct UnionsCounted;

impl Rules for UnionsCounted {
    fn counts_as(&self, unions: &[Union]) -> usize {
        unions.len()
    }
}
