//! The body of `Format::read`: the calls of `Reader` that one would write by hand. Each field and
//! each part becomes a variable of its name.

use super::Format;
use super::types::headings;
use crate::Code;
use crate::schema::{Check, Condition, Field, Layout, Marker, Number, Part, Promise, Words};
use crate::words::Value;

/// From this many lines on, reading ahead is worth its setting up.
const LONG_LIST: i64 = 200;

impl Format<'_> {
    pub(super) fn read(&self) -> Code {
        let case = &self.problem.case;
        let mut promises = self.parts().flat_map(|(_, part)| &part.promises);
        let mut saves_header = case.check.is_some()
            || self.marker().is_some()
            || promises.any(|promise| matches!(promise.that, Condition::Count { .. }));
        // The words that stand before a record on its line.
        let mut code = String::from("let skipped = 0;\n");
        for (name, part) in self.parts() {
            let reading = match &part.layout {
                Layout::Line => self.read_line(name, part),
                Layout::List { count, record, one_line } => {
                    self.read_list(name, part, count, record.as_deref(), *one_line)
                }
                Layout::Grid { .. } => self.read_grid(name, part),
            };
            code += &reading.map_err(|error| format!("`input.{name}`: {error}"))?;
            if std::mem::take(&mut saves_header) {
                code += "let header = reader.save_place(0);\n";
            }
        }
        code.extend(case.derived.keys().map(|name| format!("let {name} = Default::default();\n")));
        let members: String = self.members().iter().map(|(name, _)| format!("{name}, ")).collect();
        code += &format!("let mut case = Self {{ {members} }};\n");
        if let Some(check) = &case.check {
            code += &format!("super::case::{check}(&mut case, reader, &header)?;\n");
        }
        Ok(code + "Ok(case)")
    }

    fn read_line(&self, name: &str, part: &Part) -> Code {
        let what = match &part.name {
            Some(words) => words.fixed("name")?,
            None => {
                let symbols: Vec<_> =
                    part.numbers().filter_map(|(_, number)| number.symbol.as_deref()).collect();
                if symbols.len() != part.fields.len() {
                    return Err("it needs a `name`, or a `symbol` for each field".into());
                }
                format!("Reader::line_name({:?})", symbols.join(" "))
            }
        };
        let (columns, taking) = (self.columns(part)?, self.take_numbers(name, part)?);
        Ok(format!("let numbers = reader.line(&[{columns}], || {what})?;\n{taking}"))
    }

    fn read_list(
        &self,
        name: &str,
        part: &Part,
        count: &str,
        record: Option<&str>,
        one_line: bool,
    ) -> Code {
        let what = part.name.as_ref().ok_or("`name` is missing")?;
        let what = what.filled("name", &[("number", "line"), ("count", count)])?;
        let mut code =
            format!("let mut {name} = Vec::with_capacity(usize::min({count}, 1 << 12));\n");
        for promise in &part.promises {
            if let Condition::Distinct(field) = &promise.that
                && let Field::Spot { .. } = part.fields[field]
            {
                let [rows, cols] = self.board();
                code +=
                    &format!("let mut {field}_is_taken = Grid::filled({rows}, {cols}, false);\n");
            }
        }
        let fields = part.named().map(|(name, _)| name).collect::<Vec<_>>().join(", ");
        let item = record.map_or(fields.clone(), |it| format!("{it} {{ {fields} }}"));
        let check = (part.check.as_ref())
            .map(|check| call(check, &format!("&{name}, item")))
            .map(|call| format!("{call}.map_err(|error| reader.reject(skipped, error))?;"));
        let (taking, check) = (self.take_numbers(name, part)?, check.unwrap_or_default());
        let take = format!("{taking} let item = {item}; {check} {name}.push(item);");
        let columns = self.columns(part)?;
        let is_long =
            self.numbers().any(|(it, number)| it == count && number.range[1] >= LONG_LIST);
        code += &format!("let (fields, what) = ([{columns}], |line: usize| {what});\n");
        code += &if one_line {
            format!(
                "let records = reader.records({count}, &fields, || what(1))?;
                for (index, numbers) in records.into_iter().enumerate() {{
                    let skipped = index * fields.len(); {take}
                }}\n"
            )
        } else if is_long {
            format!("reader.lines({count}, &fields, what, |reader, numbers| {{ {take} Ok(()) }})?;")
        } else {
            format!(
                "for line in 1..={count} {{
                    let numbers = reader.line(&fields, || what(line))?; {take}
                }}\n"
            )
        };
        Ok(code)
    }

    fn read_grid(&self, name: &str, part: &Part) -> Code {
        if let Some(letters) = part.letters() {
            let ([rows, cols], field) = (self.sides(part), self.columns(part)?);
            return Ok(format!(
                "let {name} = reader.letter_grid({rows}, {cols}, &{field})?
                    .map(|index| b{letters:?}[usize::from(index)] as char);\n"
            ));
        }
        let (mut each_cell, mut afterwards) = (String::new(), String::new());
        for promise in &part.promises {
            match promise.that {
                Condition::Unique(value) => {
                    let error = error(promise, "Inconsistent", &[])?;
                    each_cell += &format!(
                        "if cell == {value} && earlier.contains(&cell) {{ return Err({error}); }}\n"
                    );
                }
                Condition::Never([least, most]) => {
                    let error = error(promise, "OutOfRange", &[("value", "cell")])?;
                    each_cell += &format!(
                        "if ({least}..={most}).contains(&cell) {{ return Err({error}); }}\n"
                    );
                }
                Condition::Count { values: [low, high], least, most } => {
                    let most = most.map_or("usize::MAX".into(), |most| most.to_string());
                    let broken = broken(promise, "header", &[("count", "count")])?;
                    afterwards += &format!(
                        "{{
                            let count = {name}.count(|cell| ({low}..={high}).contains(cell));
                            if !({least}..={most}).contains(&count) {{ {broken} }}
                        }}\n"
                    );
                }
                _ => unreachable!("no other promise fits a grid"),
            }
        }
        each_cell.extend(part.check.iter().map(|check| call(check, "earlier, at, cell") + "?;"));
        let ([rows, cols], mut cell) = (self.sides(part), part.cell_type());
        if let Some(marker) = &part.marker {
            afterwards += &take_marker(name, cell, marker)?;
            each_cell += &format!("if cell == {} {{ marked.push(at); }}\n", marker.value);
            // The marker need not fit the type of the other cells.
            cell = "i32";
        }
        let arguments = format!("{rows}, {cols}, &{}", self.columns(part)?);
        let reading = match &*each_cell {
            "" => format!("grid::<{cell}>({arguments})"),
            _ => format!(
                "checked_grid::<{cell}>({arguments} |earlier, at, &cell| {{ {each_cell} Ok(()) }})"
            ),
        };
        Ok(format!(
            "let mut marked = Vec::<Spot>::new(); let {name} = reader.{reading}?;\n{afterwards}"
        ))
    }

    /// A `Field` and a comma for each word of a line.
    fn columns(&self, part: &Part) -> Code {
        let new = |key, name: &Words, rest: String| {
            name.fixed(key).map(|_| format!("({:?}, {:?}, {rest}), ", name.en, name.ko))
        };
        let ranged = |key, name: &Words, range| Ok(format!("Field::new{}", new(key, name, range)?));
        let column = |(key, field): (_, &Field)| -> Code {
            match field {
                Field::Number(number) if part.bounds_itself(number) => {
                    Ok(str::to_uppercase(key) + ", ")
                }
                Field::Number(number) => Ok(bounded(key, number) + ", "),
                Field::Index { name, count } => ranged(key, name, format!("1..={count} as i64")),
                Field::Heading { name, first, .. } => {
                    ranged(key, name, format!("{first}..={}", first + 3))
                }
                Field::Letter { name, letters } | Field::Flag { name, letters } => {
                    Ok(format!("Field::letter{}", new(key, name, format!("{letters:?}"))?))
                }
                Field::Spot { first, margin, names, .. } => {
                    let words = |(en, ko): (&str, &str)| Words {
                        en: en.into(),
                        ko: ko.into(),
                        takes: Vec::new(),
                    };
                    let plain = [("the row", "행"), ("the column", "열")].map(words);
                    let (least, shift) = (first + margin, first - 1 - margin);
                    (names.as_ref().unwrap_or(&plain).iter().zip(self.board()))
                        .map(|(name, side)| {
                            ranged(key, name, format!("{least}..={side} as i64 + {shift}"))
                        })
                        .collect()
                }
            }
        };
        part.named().map(column).collect()
    }

    /// Makes variables of the `numbers` of a line, and checks its promises.
    fn take_numbers(&self, list: &str, part: &Part) -> Code {
        let mut code = String::new();
        for (name, field) in part.named() {
            let column = part.column(name);
            let number = format!("numbers[{column}]");
            let value = match field {
                Field::Number(_) => format!("{number} as {}", field.type_name()),
                Field::Index { .. } => format!("{number} as usize - 1"),
                Field::Spot { first, .. } => format!(
                    "Spot {{ row: {number} as i32 - {first}, col: numbers[{}] as i32 - {first} }}",
                    column + 1
                ),
                Field::Heading { first, order, .. } => {
                    format!("{}[{number} as usize - {first}]", headings(order))
                }
                Field::Flag { .. } => format!("{number} == 1"),
                Field::Letter { letters, .. } => {
                    format!("b{letters:?}[{number} as usize] as char")
                }
            };
            code += &format!("let {name} = {value};\n");
            if let Field::Number(own) = field
                && part.bounds_itself(own)
            {
                let field = bounded(name, own);
                code += &format!(
                    "{field}.check({number}).map_err(|error| reader.reject(skipped + {column}, error))?;\n"
                );
            }
        }
        for promise in &part.promises {
            code += &self.keep_promise(list, part, promise)?;
        }
        Ok(code)
    }

    fn keep_promise(&self, list: &str, part: &Part, promise: &Promise) -> Code {
        let item = |field| {
            format!(
                "{list}.iter().map(|item: &{}| {})",
                item_type(part),
                part.access("item", field)
            )
        };
        let (field, is_broken) = match &promise.that {
            Condition::Distinct(field) => match part.fields[field] {
                Field::Spot { .. } => {
                    (field, format!("std::mem::replace(&mut {field}_is_taken[{field}], true)"))
                }
                _ => (field, format!("{}.any(|other| other == {field})", item(field))),
            },
            Condition::Increasing(field) => (
                field,
                format!("let Some(before) = {}.next_back() && before >= {field}", item(field)),
            ),
            Condition::Ordered([lower, upper]) => (lower, format!("{lower} > {upper}")),
            Condition::On { spot, values: [least, most] } => {
                let grid = self.grid().expect("the promise has been checked");
                (spot, format!("!({least}..={most}).contains(&{grid}[{spot}])"))
            }
            Condition::Apart { spot, from } if self.is_list(from) => {
                (spot, format!("{from}.contains(&{spot})"))
            }
            Condition::Apart { spot, from } => (spot, format!("{spot} == {from}")),
            Condition::OffOrigin(spot) => (spot, format!("{spot} == Spot::at(0, 0)")),
            _ => unreachable!("no other promise fits a line"),
        };
        let column = part.column(field);
        let number = format!("numbers[{column}]");
        let values = match &promise.that {
            Condition::Increasing(_) => vec![("before", "before")],
            Condition::Ordered(both) => both.iter().map(|name| (&**name, &**name)).collect(),
            _ => vec![("value", &*number)],
        };
        let broken = broken(promise, &format!("reader.save_place(skipped + {column})"), &values)?;
        Ok(format!("if {is_broken} {{ {broken} }}\n"))
    }

    pub(super) fn is_list(&self, name: &str) -> bool {
        self.problem.input.get(name).is_some_and(|part| matches!(part.layout, Layout::List { .. }))
    }
}

/// Takes the marker out of `grid`, whose cells then become of the type `cell`.
fn take_marker(grid: &str, cell: &str, marker: &Marker) -> Code {
    let Marker { name, value, cells, .. } = marker;
    let (message, hint) =
        (marker.message.fixed("marker.message")?, marker.hint.fixed("marker.hint")?);
    let pattern = if *cells == 1 { format!("[{name}]") } else { name.clone() };
    Ok(format!(
        "let Ok({pattern}) = <[Spot; {cells}]>::try_from(marked) else {{
            return Err(reader.reject_at(&header, Error::inconsistent({message}, {hint})));
        }};
        let {grid} = {grid}.map(|cell| if cell == {value} {{ 0 }} else {{ cell as {cell} }});"
    ))
}

fn item_type(part: &Part) -> &str {
    match &part.layout {
        Layout::List { record: Some(record), .. } => record,
        _ => part.fields[0].type_name(),
    }
}

/// The number's `Field`, narrowed by the earlier number that caps it.
fn bounded(name: &str, number: &Number) -> String {
    let mut field = name.to_uppercase();
    field.extend(number.at_most.iter().map(|most| format!(".up_to({most} as i64)")));
    field
}

fn call(Check { function, with }: &Check, arguments: &str) -> String {
    let with: String = with.iter().map(|name| format!(", &{name}")).collect();
    format!("super::case::{function}({arguments}{with})")
}

/// What to do about a promise that is broken at `place`.
fn broken(promise: &Promise, place: &str, values: &[Value<'_>]) -> Code {
    Ok(if promise.exam_only {
        let message = promise.message.filled("promises.message", values)?;
        format!("reader.breach_at(&{place}, {message});")
    } else {
        let error = error(promise, "Inconsistent", values)?;
        format!("return Err(reader.reject_at(&{place}, {error}));")
    })
}

fn error(promise: &Promise, kind: &str, values: &[Value<'_>]) -> Code {
    if promise.exam_only {
        return Err("a promise about each cell cannot be `exam_only`".into());
    }
    let message = promise.message.filled("promises.message", values)?;
    let mut code = format!("Error::new(ErrorKind::{kind}, {message})");
    if let Some(hint) = &promise.hint {
        code += &format!(".with_hint({})", hint.filled("promises.hint", values)?);
    }
    Ok(code)
}
