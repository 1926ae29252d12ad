//! All that comes from a declared input format.
//!
//! ```text
//! check      that the names in it refer to something
//! types      the case, its records, and a `Field` for each number
//! read       `Format::read`, with the promises
//! write      `Format::write`
//! shrink     the usual moves
//! layout     where each part stands, for an editor
//! limits     the ranges in the statement
//! validator  the same checks in Python, for exported packages
//! ```

mod check;
mod layout;
mod limits;
mod read;
mod shrink;
mod types;
mod validator;
mod write;

use crate::Code;
use crate::schema::{Field, Layout, Marker, Number, Part, Problem};

/// The `input` of a problem, whose names have been checked.
pub struct Format<'a> {
    problem: &'a Problem,
}

impl<'a> Format<'a> {
    pub fn new(problem: &'a Problem) -> Result<Self, String> {
        let format = Self { problem };
        format.check()?;
        Ok(format)
    }

    /// The types, and the case's `impl Format`.
    pub fn items(&self) -> Code {
        let (types, read, write) = (self.types(), self.read()?, self.write());
        let case = &self.problem.case.type_name;
        Ok(format!(
            "use kit::{{Grid, Heading, Spot}};
            {types}
            impl Format for {case} {{
                fn read(reader: &mut Reader<'_>) -> Result<Self, Error> {{ {read} }}
                fn write(&self, out: &mut String) {{ {write} }}
            }}"
        ))
    }

    fn parts(&self) -> impl Iterator<Item = (&'a str, &'a Part)> + use<'a> {
        self.problem.input.iter().map(|(name, part)| (&**name, part))
    }

    fn numbers(&self) -> impl Iterator<Item = (&'a str, &'a Number)> + use<'a> {
        let apart = self.problem.numbers.iter().map(|(name, number)| (&**name, number));
        self.parts().flat_map(|(_, part)| part.numbers()).chain(apart)
    }

    fn grid(&self) -> Option<&'a str> {
        let is_grid = |part: &Part| matches!(part.layout, Layout::Grid { side: None, .. });
        self.parts().find(|(_, part)| is_grid(part)).map(|(name, _)| name)
    }

    fn marker(&self) -> Option<&'a Marker> {
        self.parts().find_map(|(_, part)| part.marker.as_ref())
    }

    /// The numbers that give the rows and the columns.
    fn board(&self) -> [&'a str; 2] {
        let board = self.problem.case.board.as_ref().expect("a grid or a spot has a board");
        board.each_ref().map(|name| &**name)
    }

    /// The same for one grid.
    fn sides(&self, part: &'a Part) -> [&'a str; 2] {
        match &part.layout {
            Layout::Grid { side: Some(side), .. } => [side, side],
            _ => self.board(),
        }
    }

    fn is_side(&self, name: &str) -> bool {
        self.problem.case.board.iter().flatten().any(|side| side == name)
    }

    /// How to get a number that the case does not keep, since a list or the grid has it.
    fn implied(&self, number: &str) -> Option<String> {
        self.parts().find_map(|(name, part)| match &part.layout {
            Layout::List { count, .. } if count == number => Some(format!("self.{name}.len()")),
            Layout::Grid { .. } => {
                let axis = self.sides(part).iter().position(|&side| side == number)?;
                Some(format!("self.{name}.{}()", ["rows", "cols"][axis]))
            }
            _ => None,
        })
    }

    /// The fields of lines that the case keeps.
    fn kept(&self) -> impl Iterator<Item = (&'a str, &'a Field)> {
        let lines = self.parts().filter(|(_, part)| matches!(part.layout, Layout::Line));
        lines.flat_map(|(_, part)| part.named()).filter(|(name, _)| self.implied(name).is_none())
    }
}

/// Whether a size is written out, instead of naming a number of the input.
fn is_fixed(size: &str) -> bool {
    size.parse::<usize>().is_ok()
}

impl Part {
    /// The letters of a grid that has no numbers.
    fn letters(&self) -> Option<&str> {
        match &self.fields[0] {
            Field::Letter { letters, .. } => Some(letters),
            _ => None,
        }
    }

    fn named(&self) -> impl Iterator<Item = (&str, &Field)> {
        self.fields.iter().map(|(name, field)| (&**name, field))
    }

    fn numbers(&self) -> impl Iterator<Item = (&str, &Number)> {
        self.named().filter_map(|(name, field)| match field {
            Field::Number(number) => Some((name, number)),
            _ => None,
        })
    }

    /// How many words of a line stand before a field. With no such field, all of them.
    fn column(&self, name: &str) -> usize {
        let before = self.named().take_while(|&(other, _)| other != name);
        before.map(|(_, field)| if matches!(field, Field::Spot { .. }) { 2 } else { 1 }).sum()
    }

    /// A field of the list's entry `item`.
    fn access(&self, item: &str, field: &str) -> String {
        match self.layout {
            Layout::List { record: Some(_), .. } => format!("{item}.{field}"),
            _ => format!("(*{item})"),
        }
    }

    /// Whether a bound on `number` stands in the same line, so that it is checked afterwards.
    fn bounds_itself(&self, number: &Number) -> bool {
        number.at_most.iter().any(|name| self.fields.contains_key(name))
    }
}

impl Marker {
    /// An array of its spots in a case.
    fn spots(&self) -> String {
        if self.cells == 1 {
            format!("[self.{}]", self.name)
        } else {
            format!("self.{}", self.name)
        }
    }
}
