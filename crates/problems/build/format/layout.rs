//! The format as a `Layout`, for the page's editor.

use super::Format;
use super::types::headings;
use crate::Code;
use crate::schema::{Field, Layout, Part};

impl Format<'_> {
    pub fn layout(&self) -> Code {
        if self.problem.input.is_empty() {
            return Ok("super::case::LAYOUT".into());
        }
        let part = |(_, part): (_, &Part)| {
            let words = words(part)?;
            Ok(match &part.layout {
                Layout::Line => format!("Part::Line(&[{words}]),"),
                Layout::List { count, one_line, .. } => format!(
                    "Part::List {{ count: {count:?}, is_one_line: {one_line}, words: &[{words}] }},"
                ),
                Layout::Grid { .. } => format!("Part::Grid({:?}, {words}),", self.sides(part)),
            })
        };
        let parts = self.parts().map(part).collect::<Code>()?;
        Ok(format!("Layout {{ board: {:?}, parts: &[{parts}] }}", self.problem.case.board))
    }
}

fn words(part: &Part) -> Code {
    let word = |(key, field): (&str, &Field)| {
        let number = |field: String| format!("Word::Number({key:?}, {field}),");
        Ok(match field {
            Field::Number(_) => number(key.to_uppercase()),
            Field::Index { name, .. } => {
                number(format!("Field::new({:?}, {:?}, 1..=i32::MAX as i64)", name.en, name.ko))
            }
            Field::Letter { name, letters } | Field::Flag { name, letters } => {
                number(format!("Field::letter({:?}, {:?}, {letters:?})", name.en, name.ko))
            }
            Field::Heading { name, first, order } => format!(
                "Word::Heading(Field::new({:?}, {:?}, {first}..={first} + 3), {}),",
                name.en,
                name.ko,
                headings(order)
            ),
            Field::Spot { first, thing, .. } => {
                let thing = thing.fixed("thing")?;
                format!("Word::Row({thing}, {first}), Word::Column({first}),")
            }
        })
    };
    part.named().map(word).collect()
}
