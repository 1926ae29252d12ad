//! Taking the terminal over, drawing on it, and giving it back.
//!
//! The `ratatui` crate would do this, but its macros add seconds to a first build.

use std::io;
use std::io::Write;

use crossterm::style::{Attribute, Print, SetAttribute, SetForegroundColor};
use crossterm::terminal::{Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, queue, style, terminal};
use ratatui_core::buffer::{Buffer, Cell};
use ratatui_core::layout::Rect;
use ratatui_core::style::{Color, Modifier};

const ATTRIBUTES: [(Modifier, Attribute); 4] = [
    (Modifier::BOLD, Attribute::Bold),
    (Modifier::DIM, Attribute::Dim),
    (Modifier::UNDERLINED, Attribute::Underlined),
    (Modifier::REVERSED, Attribute::Reverse),
];

pub struct Terminal {
    shown: Buffer,
}

impl Terminal {
    pub fn take_over() -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, cursor::Hide)?;
        Ok(Self { shown: Buffer::default() })
    }

    /// Shows what `paint` puts on an empty screen. Only the cells that change are sent.
    pub fn draw(&mut self, paint: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        let (columns, rows) = terminal::size()?;
        let (mut next, mut out) =
            (Buffer::empty(Rect::new(0, 0, columns, rows)), io::stdout().lock());
        paint(&mut next);
        if next.area != self.shown.area {
            queue!(out, Clear(ClearType::All))?;
            self.shown = Buffer::empty(next.area);
        }
        let mut look = None;
        for (x, y, cell) in self.shown.diff(&next) {
            if look.replace((cell.fg, cell.modifier)) != look {
                set_look(&mut out, cell)?;
            }
            queue!(out, cursor::MoveTo(x, y), Print(cell.symbol()))?;
        }
        self.shown = next;
        execute!(out, SetAttribute(Attribute::Reset))
    }
}

pub fn restore() {
    // Nothing more can be done for a terminal that is gone.
    let _ = terminal::disable_raw_mode();
    let _ = execute!(io::stdout(), LeaveAlternateScreen, cursor::Show);
}

fn set_look(out: &mut impl Write, cell: &Cell) -> io::Result<()> {
    queue!(out, SetAttribute(Attribute::Reset))?;
    // Under NO_COLOR this is a reset too, so it goes before the attributes.
    if let Color::Indexed(index) = cell.fg {
        queue!(out, SetForegroundColor(style::Color::AnsiValue(index)))?;
    }
    let mut attributes = ATTRIBUTES.into_iter().filter(|(own, _)| cell.modifier.contains(*own));
    attributes.try_for_each(|(_, attribute)| queue!(out, SetAttribute(attribute)))
}
