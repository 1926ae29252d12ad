//! The figures of an SVG, which stand in its `<defs>` and are drawn by reference.

use std::collections::HashMap;

use kit::scene::{Figure, Tone};

use super::text::escaped;
use crate::replay::drawing::{Outline, colour};

/// Each figure is defined once for each tone that it appears in.
#[derive(Default)]
pub struct Defs {
    ids: HashMap<(Figure, Tone, bool), usize>,
    pub markup: String,
}

impl Defs {
    pub fn figure(&mut self, figure: Figure, tone: Tone, has_direction: bool) -> String {
        if figure == Figure::Blank {
            return String::new();
        }
        let next = self.ids.len();
        let id = *self.ids.entry((figure, tone, has_direction)).or_insert(next);
        if id == next {
            self.markup += &format!("<g id=\"f{id}\">");
            for layer in
                Outline::of(figure).layers.iter().filter(|layer| has_direction || !layer.points)
            {
                let (name, path, opacity) =
                    (layer.colour.unwrap_or(colour(tone)), &layer.path, layer.opacity);
                let paint = match layer.pen {
                    0 => format!("class=\"{name}\""),
                    pen => format!("class=\"{name}-pen\" stroke-width=\"{pen}\""),
                };
                self.markup += &format!("<path d=\"{path}\" {paint} opacity=\"{opacity}\"/>");
            }
            self.markup += "</g>\n";
        }
        format!("<use href=\"#f{id}\"/>")
    }

    pub fn labelled(&mut self, figure: Figure, tone: Tone, label: &str) -> String {
        self.figure(figure, tone, false) + &label_on(figure, label)
    }
}

pub fn label_on(figure: Figure, label: &str) -> String {
    if label.is_empty() {
        return String::new();
    }
    let outline = Outline::of(figure);
    let (size, ink) = (outline.font_size(label), outline.ink);
    let y = f32::from(outline.drop) + size * 0.36;
    format!(
        "<text y=\"{y:.0}\" font-size=\"{size:.0}\" class=\"{ink} label\">{}</text>",
        escaped(label)
    )
}
