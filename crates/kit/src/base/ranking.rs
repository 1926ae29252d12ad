//! Choosing by ranked keys, and saying which key decided.

use super::text::{Lang, Text, text};

/// One key of a [`Ranking`].
#[derive(Debug)]
pub struct Criterion {
    /// What is compared, worded to follow "tied on": "power".
    pub name: Text,
    /// Who is chosen, as a noun: "the larger column".
    pub winner: Text,
}

/// The keys of a choice, each breaking the ties of those before it.
#[derive(Clone, Copy, Debug)]
pub struct Ranking<const N: usize>(pub &'static [Criterion; N]);

/// Why a choice fell as it did. It costs nothing until it is put into words. The default is a
/// choice that needs no reason, or one that a mistake made in its own way.
#[derive(Clone, Copy, Debug, Default)]
pub struct Reason {
    /// The keys on which the runner-up was level, and last the one on which it lost.
    compared: &'static [Criterion],
}

impl<const N: usize> Ranking<N> {
    /// The first candidate with the least `keys`. Negate a key of which more is better.
    #[inline]
    pub fn best<T: Copy>(
        self,
        candidates: impl IntoIterator<Item = T>,
        keys: impl Fn(T) -> [i32; N],
    ) -> Option<(T, Reason)> {
        let mut candidates = candidates.into_iter();
        let mut best = candidates.next()?;
        let (mut least, mut ties) = (keys(best), 0);
        for candidate in candidates {
            let own = keys(candidate);
            let mut level = 0;
            while level < N && own[level] == least[level] {
                level += 1;
            }
            if level < N && own[level] < least[level] {
                (best, least, ties) = (candidate, own, level);
            } else if level > ties {
                ties = level;
            }
        }
        Some((best, Reason { compared: self.0.get(..=ties).unwrap_or_default() }))
    }
}

impl Reason {
    /// Whether the first key left the choice open.
    pub fn is_tie(self) -> bool {
        self.compared.len() > 1
    }

    /// "Tied on power and on row + column; the larger column wins." Nothing if there was no tie.
    pub fn text(self) -> Option<Text> {
        let (Criterion { winner, .. }, tied) = self.compared.split_last()?;
        let (last, others) = tied.split_last()?;
        let keys = Text::each(|lang| {
            let others: Vec<_> = others.iter().map(|key| key.name.get(lang)).collect();
            match (lang, last.name.get(lang)) {
                (_, last) if others.is_empty() => last.into(),
                (Lang::English, last) => format!("{} and on {last}", others.join(", on ")),
                (Lang::Korean, last) => format!("{}, {last}", others.join(", ")),
            }
        });
        let (keys, winner) = (keys.as_subject(), winner.as_object());
        Some(text!(
            "Tied on {keys}; {winner} wins.",
            "{keys} 같아서 {winner} 고릅니다.";
            keys, winner
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const fn key(name: [&'static str; 2], winner: [&'static str; 2]) -> Criterion {
        Criterion { name: Text::new(name[0], name[1]), winner: Text::new(winner[0], winner[1]) }
    }

    const WEAKEST: Ranking<3> = Ranking(&[
        key(["power", "공격력"], ["the weaker", "약한 쪽"]),
        key(["row", "행"], ["the upper", "위쪽"]),
        key(["column", "열"], ["the left one", "왼쪽"]),
    ]);

    fn choice(candidates: &[[i32; 3]]) -> ([i32; 3], Option<Text>) {
        let (best, reason) = WEAKEST.best(candidates.iter().copied(), |keys| keys).unwrap();
        (best, reason.text())
    }

    #[test]
    fn the_reason_names_the_keys_that_the_runner_up_shared_in_any_order() {
        let mut candidates = [[1, 2, 3], [1, 2, 4], [1, 3, 0], [2, 2, 3]];
        let reason = Text::new(
            "Tied on power and on row; the left one wins.",
            "공격력, 행이 같아서 왼쪽을 고릅니다.",
        );
        for _ in 0..candidates.len() {
            candidates.rotate_left(1);
            assert_eq!(choice(&candidates), ([1, 2, 3], Some(reason.clone())));
        }
    }

    #[test]
    fn a_tie_among_losers_is_no_reason() {
        assert_eq!(choice(&[[5, 1, 1], [5, 1, 2], [4, 1, 1]]), ([4, 1, 1], None));
        assert_eq!(choice(&[[5, 1, 1]]), ([5, 1, 1], None));
    }
}
