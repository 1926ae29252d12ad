//! The case's type, those of its records, and a constant for each number.

use super::Format;
use crate::Code;
use crate::schema::{Field, Layout, Part};

impl Format<'_> {
    pub fn constants(&self) -> Code {
        let mut code = String::new();
        for (key, number) in self.numbers() {
            number.name.fixed(key)?;
            let ([least, most], [exam_least, exam_most]) =
                (number.range, number.exam.unwrap_or(number.range));
            let (name, en, ko) = (key.to_uppercase(), &number.name.en, &number.name.ko);
            code += &format!(
                "pub const {name}: Field =
                    Field::new({en:?}, {ko:?}, {least}..={most}).exam({exam_least}..={exam_most});\n"
            );
        }
        Ok(code)
    }

    pub(super) fn types(&self) -> String {
        let mut code = String::new();
        for (_, part) in self.parts() {
            if let Layout::List { record: Some(record), .. } = &part.layout {
                let fields = part.named().map(|(name, field)| (name, field.type_name().into()));
                code += &structure(record, "Copy, ", fields);
            }
        }
        let case = &self.problem.case;
        code.extend(case.doc.iter().map(|doc| format!("#[doc = {doc:?}]\n")));
        code + &structure(&case.type_name, "", self.members().into_iter())
    }

    /// The fields of the case, with their types.
    pub(super) fn members(&self) -> Vec<(&str, String)> {
        let kept = self.kept().map(|(name, field)| (name, field.type_name().to_owned()));
        let parts = self.parts().filter_map(|(name, part)| match &part.layout {
            Layout::Line => None,
            Layout::List { record, .. } => {
                let item = record.as_deref().unwrap_or(part.fields[0].type_name());
                Some((name, format!("Vec<{item}>")))
            }
            Layout::Grid { .. } => Some((name, format!("Grid<{}>", part.cell_type()))),
        });
        let derived = self.problem.case.derived.iter().map(|(name, of)| (&**name, of.clone()));
        let marker = self.marker().map(|marker| match marker.cells {
            1 => (&*marker.name, "Spot".into()),
            cells => (&*marker.name, format!("[Spot; {cells}]")),
        });
        kept.chain(parts).chain(marker).chain(derived).collect()
    }
}

fn structure<'a>(
    name: &str,
    copy: &str,
    fields: impl Iterator<Item = (&'a str, String)>,
) -> String {
    let fields: String = fields.map(|(name, of)| format!("pub(super) {name}: {of}, ")).collect();
    format!("#[derive(Clone, {copy}Debug, PartialEq, Eq)]\npub struct {name} {{ {fields} }}\n")
}

impl Field {
    pub(super) fn type_name(&self) -> &str {
        match self {
            Self::Number(number) => number.type_name.as_deref().unwrap_or("usize"),
            Self::Index { .. } => "usize",
            Self::Spot { .. } => "Spot",
            Self::Heading { .. } => "Heading",
            Self::Letter { .. } => "char",
            Self::Flag { .. } => "bool",
        }
    }
}

impl Part {
    pub(super) fn cell_type(&self) -> &str {
        self.numbers()
            .find_map(|(_, number)| number.type_name.as_deref())
            .or(self.letters().map(|_| "char"))
            .unwrap_or("u8")
    }
}

/// An array of the headings with these names.
pub(super) fn headings(order: &[String; 4]) -> String {
    format!("[Heading::{}]", order.join(", Heading::"))
}
