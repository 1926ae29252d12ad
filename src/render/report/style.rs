//! The colours of reports in a terminal.

use anstyle::{AnsiColor, Style};

use super::results::Entry;

pub const BOLD: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();

pub fn colour(entry: &Entry) -> Style {
    let colour = match entry.verdict() {
        None => AnsiColor::Yellow,
        Some(_) if entry.is_accepted() => AnsiColor::Green,
        Some(_) => AnsiColor::Red,
    };
    Style::new().fg_color(Some(colour.into()))
}
