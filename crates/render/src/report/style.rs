//! The colours of reports in a terminal.

use anstyle::{AnsiColor, Style};

use super::results::Tone;

pub const BOLD: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();

pub fn colour(tone: Tone) -> Style {
    let colour = match tone {
        Tone::Accepted => AnsiColor::Green,
        Tone::Rejected => AnsiColor::Red,
        Tone::Open => AnsiColor::Yellow,
    };
    Style::new().fg_color(Some(colour.into()))
}
