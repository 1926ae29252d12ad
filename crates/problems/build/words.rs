//! Words with placeholders, as expressions of type `Text`.
//!
//! `{count}` is a value, and `{count:step}` is "1 step" or "3 steps". `{}` stays as it is, for
//! `Tile::called`.

use std::collections::BTreeSet;

use crate::Code;
use crate::schema::Words;

/// A placeholder's name, and the expression that gives its value.
pub type Value<'a> = (&'a str, &'a str);

impl Words {
    /// A constant expression. `key` is what an error calls the words.
    pub fn fixed(&self, key: &str) -> Code {
        self.filled(key, &[])
    }

    /// An expression that may use any of `values`.
    pub fn filled(&self, key: &str, values: &[Value<'_>]) -> Code {
        if !self.takes.is_empty() {
            return Err(format!("`{key}`: only an entry of `texts` has `takes`"));
        }
        Ok(self.expression(key, values)?.0)
    }

    /// A function whose arguments are the placeholders.
    pub fn function(&self, name: &str) -> Code {
        let key = format!("texts.{name}");
        let values: Vec<_> = self.takes.iter().map(|name| (&**name, &**name)).collect();
        let (body, used) = self.expression(&key, &values)?;
        if let Some(idle) = self.takes.iter().find(|name| !used.contains(*name)) {
            return Err(format!("`{key}` takes `{idle}`, but has no such placeholder"));
        }
        let arguments: String =
            self.takes.iter().map(|name| format!("{name}: impl kit::Phrase, ")).collect();
        let qualifier = if self.takes.is_empty() { "const " } else { "" };
        Ok(format!("pub {qualifier}fn {name}({arguments}) -> Text {{ {body} }}\n"))
    }

    fn expression(
        &self,
        key: &str,
        values: &[Value<'_>],
    ) -> Result<(String, BTreeSet<String>), String> {
        let parse = |words, lang, suffix| {
            formatted(words, lang, values).map_err(|error| format!("`{key}.{suffix}` {error}"))
        };
        let (en, in_en) = parse(&self.en, "English", "en")?;
        let (ko, in_ko) = parse(&self.ko, "Korean", "ko")?;
        if let Some(name) = in_en.symmetric_difference(&in_ko).next() {
            return Err(format!("`{key}` has `{{{name}}}` in only one language"));
        }
        if in_en.is_empty() {
            return Ok((format!("Text::new({:?}, {:?})", self.en, self.ko), in_en));
        }
        Ok((format!("Text::owned({en}, {ko})"), in_en))
    }
}

/// A call of `format!`, and the placeholders that it uses.
fn formatted(
    words: &str,
    lang: &str,
    values: &[Value<'_>],
) -> Result<(String, BTreeSet<String>), String> {
    if words.trim().is_empty() {
        return Err("is empty".into());
    }
    let (mut template, mut arguments, mut used) = (String::new(), String::new(), BTreeSet::new());
    let mut rest = words;
    while let Some((before, after)) = rest.split_once('{') {
        let (inside, after) = after.split_once('}').ok_or("has a `{` that is not closed")?;
        template += &before.replace('}', "}}");
        rest = after;
        if inside.is_empty() {
            template += "{{}}";
            continue;
        }
        let (name, noun) = inside.split_once(':').unwrap_or((inside, ""));
        let (_, value) = (values.iter().find(|(known, _)| *known == name))
            .ok_or_else(|| format!("has the unknown placeholder `{{{name}}}`"))?;
        let value = format!("kit::Phrase::words(&{value}, kit::Lang::{lang})");
        template += "{}";
        arguments += &match noun {
            "" => format!(", {value}"),
            _ => format!(", kit::counted({value}, {noun:?})"),
        };
        used.insert(name.to_owned());
    }
    template += &rest.replace('}', "}}");
    Ok((format!("format!({template:?}{arguments})"), used))
}
