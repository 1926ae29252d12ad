//! Directions on a board whose first row is at the top.

use super::text::Text;

/// One of the four directions on a board whose first row is at the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Heading {
    /// Towards the first row.
    Up,
    /// Towards the last row.
    Down,
    /// Towards the first column.
    Left,
    /// Towards the last column.
    Right,
}

impl Heading {
    /// Every heading.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    #[doc(hidden)]
    pub const CLOCKWISE: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The opposite heading.
    #[must_use]
    pub const fn reversed(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    #[doc(hidden)]
    pub const fn turned_right(self) -> Self {
        match self {
            Self::Up => Self::Right,
            Self::Right => Self::Down,
            Self::Down => Self::Left,
            Self::Left => Self::Up,
        }
    }

    #[doc(hidden)]
    pub const fn turned_left(self) -> Self {
        self.turned_right().reversed()
    }

    /// Its number from 1, where a problem lists the headings in this `order`.
    pub fn number_in(self, order: [Self; 4]) -> i64 {
        1 + order.iter().take_while(|&&other| other != self).count() as i64
    }

    #[doc(hidden)]
    pub const fn is_vertical(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }

    #[doc(hidden)]
    pub const fn name(self) -> Text {
        Direction::of(self).name()
    }
}

/// A [`Heading`] or a diagonal. `Heading` is public and exhaustive, so it cannot gain the diagonals.
///
/// The first four have their `Heading`'s number, and a direction's opposite differs from it only
/// in the lowest bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
    UpLeft,
    DownRight,
    UpRight,
    DownLeft,
}

impl Direction {
    /// Every direction, clockwise from up.
    #[doc(hidden)]
    pub const CLOCKWISE: [Self; 8] = [
        Self::Up,
        Self::UpRight,
        Self::Right,
        Self::DownRight,
        Self::Down,
        Self::DownLeft,
        Self::Left,
        Self::UpLeft,
    ];

    const fn of(heading: Heading) -> Self {
        match heading {
            Heading::Up => Self::Up,
            Heading::Down => Self::Down,
            Heading::Left => Self::Left,
            Heading::Right => Self::Right,
        }
    }

    /// What one step adds to the row and to the column.
    #[inline]
    pub const fn offset(self) -> (i32, i32) {
        match self {
            Self::Up => (-1, 0),
            Self::Down => (1, 0),
            Self::Left => (0, -1),
            Self::Right => (0, 1),
            Self::UpLeft => (-1, -1),
            Self::DownRight => (1, 1),
            Self::UpRight => (-1, 1),
            Self::DownLeft => (1, -1),
        }
    }

    /// The opposite direction.
    #[must_use]
    pub const fn reversed(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
            Self::UpLeft => Self::DownRight,
            Self::DownRight => Self::UpLeft,
            Self::UpRight => Self::DownLeft,
            Self::DownLeft => Self::UpRight,
        }
    }

    /// What people call it.
    pub const fn name(self) -> Text {
        match self {
            Self::Up => Text::new("up", "위쪽"),
            Self::Down => Text::new("down", "아래쪽"),
            Self::Left => Text::new("left", "왼쪽"),
            Self::Right => Text::new("right", "오른쪽"),
            Self::UpLeft => Text::new("up and left", "왼쪽 위"),
            Self::DownRight => Text::new("down and right", "오른쪽 아래"),
            Self::UpRight => Text::new("up and right", "오른쪽 위"),
            Self::DownLeft => Text::new("down and left", "왼쪽 아래"),
        }
    }

    /// As an adverb, which differs from the [`name`](Self::name) in Korean.
    pub const fn adverb(self) -> Text {
        match self {
            Self::Up => Text::new("up", "위로"),
            Self::Down => Text::new("down", "아래로"),
            Self::Left => Text::new("left", "왼쪽으로"),
            Self::Right => Text::new("right", "오른쪽으로"),
            Self::UpLeft => Text::new("up and left", "왼쪽 위로"),
            Self::DownRight => Text::new("down and right", "오른쪽 아래로"),
            Self::UpRight => Text::new("up and right", "오른쪽 위로"),
            Self::DownLeft => Text::new("down and left", "왼쪽 아래로"),
        }
    }
}

impl From<Heading> for Direction {
    #[inline]
    fn from(heading: Heading) -> Self {
        Self::of(heading)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_eight_directions_go_round_the_neighbours_of_a_cell() {
        let offsets = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];
        assert_eq!(Direction::CLOCKWISE.map(Direction::offset), offsets);
        for (turn, way) in Direction::CLOCKWISE.into_iter().enumerate() {
            assert_eq!(way.reversed(), Direction::CLOCKWISE[(turn + 4) % 8]);
            assert_eq!(way.reversed() as u8, way as u8 ^ 1);
        }
        assert_eq!(Heading::ALL.map(|heading| Direction::from(heading) as u8), [0, 1, 2, 3]);
    }
}
