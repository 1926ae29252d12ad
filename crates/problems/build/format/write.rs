//! The body of `Format::write`.

use super::Format;
use super::types::headings;
use crate::schema::{Field, Layout, Part};

const END: &str = "out.push('\\n');\n";

impl Format<'_> {
    pub(super) fn write(&self) -> String {
        let own = |field: &str| self.implied(field).unwrap_or_else(|| format!("self.{field}"));
        let written = |(name, part): (&str, &Part)| match part.layout {
            Layout::Line => line(part, own) + END,
            Layout::List { one_line: true, .. } => {
                let words = line(part, |field| part.access("item", field));
                format!(
                    "for (index, item) in self.{name}.iter().enumerate() {{
                        if index > 0 {{ out.push(' '); }} {words}
                    }} {END}"
                )
            }
            Layout::Grid { .. } if part.letters().is_some() => format!(
                "for row in 0..self.{name}.rows() {{ out.extend(self.{name}.row(row)); {END} }}"
            ),
            Layout::List { .. } => {
                let line = line(part, |field| part.access("item", field));
                format!("for item in &self.{name} {{ {line} {END} }}\n")
            }
            Layout::Grid { .. } => match &part.marker {
                None => format!("write_grid(out, &self.{name});\n"),
                Some(marker) => {
                    let (spots, value) = (marker.spots(), marker.value);
                    format!("write_grid(out, &self.{name}.map(i32::from).with({spots}, {value}));")
                }
            },
        };
        self.parts().map(written).collect()
    }
}

fn line(part: &Part, value_of: impl Fn(&str) -> String) -> String {
    let number = |value: String| format!("write_number(out, {value});");
    let words = part.named().map(|(name, field)| {
        let value = value_of(name);
        match field {
            Field::Number(_) => number(format!("{value} as i64")),
            Field::Index { .. } => number(format!("{value} as i64 + 1")),
            Field::Spot { first, .. } => ["row", "col"]
                .map(|axis| number(format!("{value}.{axis} as i64 + {first}")))
                .join(" out.push(' '); "),
            Field::Heading { first, order, .. } => number(format!(
                "{}.iter().take_while(|&&other| other != {value}).count() as i64 + {first}",
                headings(order)
            )),
            Field::Flag { letters, .. } => {
                format!("out.push(b{letters:?}[usize::from({value})] as char);")
            }
            Field::Letter { .. } => format!("out.push({value});"),
        }
    });
    words.collect::<Vec<_>>().join(" out.push(' '); ")
}
