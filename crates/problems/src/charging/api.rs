//! The library's typed interface to this problem.

use std::io::Read;

use kit::input::{Error, Field, Parsed};
use kit::{Heading, puzzle};

use super::case::{Charger, SIDE, Walk, code, first_stray, leaves_map};
use super::declared::{CHARGERS, POWER, RANGE, SECONDS};
use super::solve::total_charge;

const ROW: Field = Field::new("a charger's row", "충전기의 행", 0..=SIDE as i64 - 1);
const COL: Field = Field::new("a charger's column", "충전기의 열", 0..=SIDE as i64 - 1);

/// Reads the walks of a file in the judge's format.
///
/// # Errors
/// If the input cannot be read or is not a list of legal walks.
pub fn parse(input: impl Read) -> Result<Parsed<Vec<Walk>>, Error> {
    puzzle::parse(input)
}

/// The total charge of both walkers, in constant time for each second.
pub fn solve(walk: &Walk) -> u64 {
    total_charge(walk)
}

impl Walk {
    /// A walk in which each item of `moves` is one second: the move of walker A, who starts at the
    /// top left, and that of walker B, who starts at the bottom right. `None` stays.
    ///
    /// # Errors
    /// If there are not 1 to 100,000 seconds, a move leaves the map, there are more than 100
    /// chargers, or one has a number outside its range.
    pub fn new(
        moves: impl IntoIterator<Item = [Option<Heading>; 2]>,
        chargers: impl IntoIterator<Item = Charger>,
    ) -> Result<Self, Error> {
        let moves: Vec<_> = moves.into_iter().take(SECONDS.sizes().end() + 1).collect();
        SECONDS.check(moves.len())?;
        let codes =
            [0, 1].map(|walker| moves.iter().map(|both| code(both[walker])).collect::<Vec<_>>());
        for (walker, codes) in codes.iter().enumerate() {
            first_stray(walker, codes).map_or(Ok(()), |index| Err(leaves_map(walker, index)))?;
        }
        let chargers: Vec<_> = chargers.into_iter().take(CHARGERS.sizes().end() + 1).collect();
        CHARGERS.check(chargers.len())?;
        for charger in &chargers {
            ROW.check(charger.row)?;
            COL.check(charger.col)?;
            RANGE.check(charger.range)?;
            POWER.check(charger.power)?;
        }
        Ok(Self { codes, chargers })
    }

    /// For each second, the moves of A and of B.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = [Option<Heading>; 2]> + Clone {
        (0..self.seconds()).map(|second| self.moves_in(second))
    }

    /// The chargers, in the order given.
    pub fn chargers(&self) -> &[Charger] {
        &self.chargers
    }
}

#[cfg(test)]
mod tests {
    use kit::input::ErrorKind;

    use super::*;

    #[test]
    fn x_is_the_column() {
        let walks = parse("1\n1 1\n2\n0\n3 1 1 10\n".as_bytes()).unwrap().value;
        assert_eq!(walks[0].chargers(), [Charger { row: 0, col: 2, range: 1, power: 10 }]);
        assert_eq!(total_charge(&walks[0]), 10);
    }

    #[test]
    fn a_move_off_the_map_is_refused_where_it_stands() {
        let error = parse("1\n2 1\n0 0\n0 2\n1 1 1 10\n".as_bytes()).unwrap_err();
        assert_eq!(error.to_string(), "4:3: move 2 takes walker B off the map");
        assert_eq!(
            Walk::new([[Some(Heading::Up), None]], []).unwrap_err().kind(),
            ErrorKind::Inconsistent
        );
    }

    #[test]
    fn odd_powers_and_shared_squares_are_outside_the_exam() {
        let stays = "0 ".repeat(20);
        let file =
            parse(format!("1\n20 2\n{stays}\n{stays}\n1 1 1 11\n1 1 1 10\n").as_bytes()).unwrap();
        assert_eq!(file.breaches().len(), 2);
    }
}
