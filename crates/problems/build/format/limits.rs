//! The exam's limits, as the statement gives them.

use super::Format;
use crate::schema::{Condition, Number};

impl Format<'_> {
    /// "3 ≤ N, M ≤ 8, 1 ≤ K ≤ N", for the numbers that have a symbol.
    pub fn ranges(&self) -> String {
        let symbol_of = |name: &Option<String>| {
            let (_, number) = self.numbers().find(|(own, _)| Some(*own) == name.as_deref())?;
            number.symbol.clone()
        };
        let ends = |number: &Number| {
            let [least, most] = number.exam.unwrap_or(number.range).map(|end| end.to_string());
            [least, symbol_of(&number.at_most).unwrap_or(most)]
        };
        let stated: Vec<_> = (self.numbers())
            .filter_map(|(name, number)| Some((name, number.symbol.as_deref()?, ends(number))))
            .collect();
        let part = |name| self.parts().position(|(_, part)| part.fields.contains_key(name));
        let is_alike =
            |one: &(_, _, _), other: &(_, _, _)| one.2 == other.2 && part(one.0) == part(other.0);
        let ranges = stated.chunk_by(is_alike).map(|alike| {
            let (_, first, [least, most]) = &alike[0];
            let others = alike.array_windows().map(|[(before, ..), (name, symbol, _)]| {
                format!("{} {symbol}", if self.is_ordered([before, name]) { " ≤" } else { "," })
            });
            format!("{least} ≤ {first}{} ≤ {most}", others.collect::<String>())
        });
        ranges.collect::<Vec<_>>().join(", ")
    }

    fn is_ordered(&self, pair: [&str; 2]) -> bool {
        let mut promises = self.parts().flat_map(|(_, part)| &part.promises);
        promises.any(|promise| matches!(&promise.that, Condition::Ordered(own) if *own == pair))
    }

    /// The placeholders for the ends of each number's ranges, with their values.
    pub fn bounds(&self) -> Vec<(String, String)> {
        let bounds = self.numbers().flat_map(|(name, number)| {
            let ends = [number.exam.unwrap_or(number.range), number.range].into_iter().flatten();
            (["least", "most", "solve_least", "solve_most"].into_iter().zip(ends))
                .map(move |(end, value)| (format!("{name}.{end}"), format!("{value}_i64")))
        });
        bounds.collect()
    }
}
