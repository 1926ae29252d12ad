//! One scene in a rectangle of the terminal.

use std::collections::HashMap;

use kit::scene::{Change, Figure, Line, Play, Replay, Scene, Stroke, Tone, Travel};
use kit::{Heading, Spot};
use ratatui_core::buffer::Buffer;
use ratatui_core::layout::Rect;
use ratatui_core::style::{Color, Style};
use render::replay::glyph;
use render::replay::glyph::Alphabet;
use render::replay::route::{along, route};
use unicode_width::UnicodeWidthStr;

/// The room for row numbers.
const GUTTER: i32 = 4;

/// The terminal's own colours, which its theme has made readable on its background.
pub fn style(tone: Tone) -> Style {
    Style::new().fg(match tone {
        Tone::Grey => Color::Reset,
        Tone::Blue => Color::Indexed(12),
        Tone::Orange => Color::Indexed(208),
        Tone::Green => Color::Indexed(2),
        Tone::Purple => Color::Indexed(135),
        Tone::Teal => Color::Indexed(6),
        Tone::Pink => Color::Indexed(205),
        Tone::Yellow => Color::Indexed(3),
        Tone::Red => Color::Indexed(1),
    })
}

/// How cells are laid out on characters.
#[derive(Clone, Copy)]
pub struct Viewport {
    pub extent: [Spot; 2],
    /// The lines and the characters from one cell to the next.
    pitch: Spot,
    /// The rows and columns that fit.
    pub window: Spot,
}

impl Viewport {
    /// Roomy where the whole board then fits `area`, and tight otherwise.
    pub fn new(
        replay: &Replay,
        extent: [Spot; 2],
        has_diagonals: bool,
        alphabet: Alphabet,
        area: Rect,
    ) -> Self {
        let assets = &replay.assets;
        let tiles = assets.tiles.iter().map(|tile| glyph::tile(tile, alphabet).width());
        let arrow = if has_diagonals && alphabet == Alphabet::Codes { 2 } else { 1 };
        let pieces =
            assets.pieces.iter().map(|piece| piece.label.len().max(1) + arrow + piece.note.len());
        let widest = tiles.chain(pieces).max().unwrap_or(1) as i32;
        let all =
            Spot { row: extent[1].row - extent[0].row + 1, col: extent[1].col - extent[0].col + 1 };
        let viewport = |row, col| {
            let rows = (i32::from(area.height) - 2 + row) / row;
            let cols = (i32::from(area.width) - GUTTER) / col;
            Self {
                extent,
                pitch: Spot { row, col },
                window: Spot { row: rows.clamp(1, all.row), col: cols.clamp(1, all.col) },
            }
        };
        let choices = [viewport(2, (widest + 2).max(5)), viewport(2, (widest + 1).max(4))];
        choices
            .into_iter()
            .find(|viewport| viewport.window == all)
            .unwrap_or(viewport(1, widest + 1))
    }

    /// The lines that the window takes, with the column numbers.
    pub fn height(&self) -> u16 {
        ((self.window.row - 1) * self.pitch.row + 2) as u16
    }

    /// The most that can be scrolled.
    pub fn max_scroll(&self) -> Spot {
        let [least, most] = self.extent;
        Spot {
            row: most.row - least.row + 1 - self.window.row,
            col: most.col - least.col + 1 - self.window.col,
        }
    }
}

pub struct Board<'a> {
    pub replay: &'a Replay,
    pub play: &'a Play,
    pub scene: &'a Scene,
    pub step: usize,
    /// How much of the step's movement is done.
    pub share: f32,
    /// A cell to point out.
    pub difference: Option<Spot>,
    pub alphabet: Alphabet,
    pub viewport: Viewport,
    /// The cell at the top left of the window.
    pub corner: Spot,
}

impl Board<'_> {
    pub fn draw(&self, area: Rect, buffer: &mut Buffer) {
        let Viewport { pitch, window, .. } = self.viewport;
        let spare = (i32::from(area.width) - GUTTER - window.col * pitch.col).max(0) as u16 / 2;
        let area = Rect { x: area.x + spare, width: area.width - spare, ..area };
        let cells = Rect::new(
            area.x + GUTTER as u16,
            area.y + 1,
            (window.col * pitch.col) as u16,
            self.viewport.height() - 1,
        );
        self.numbers(&mut Painter { area, buffer });
        let painter = &mut Painter { area: cells.intersection(area), buffer };
        let step = &self.play.steps[self.step];
        self.cells(painter, true);
        self.lines(painter);
        self.cells(painter, false);
        self.pieces(painter);
        if self.share >= 1.0 {
            let marks = step.marks.iter().map(|mark| (mark.at, style(mark.tone), &*mark.label));
            for (at, style, label) in
                marks.chain(self.difference.map(|at| (at, style(Tone::Red), "")))
            {
                let (x, y) = self.centre(at);
                let left = x - pitch.col / 2;
                (left..left + pitch.col).for_each(|x| painter.restyle(x, y, style.reversed()));
                if pitch.row > 1 {
                    painter.write(x + 1, y - 1, label, style.bold());
                }
            }
            self.brackets(&mut Painter { area, buffer });
        }
    }

    /// Round the cell that differs. At the window's edge they stand outside it.
    fn brackets(&self, painter: &mut Painter<'_>) {
        let (Viewport { pitch, window, .. }, Some(at)) = (self.viewport, self.difference) else {
            return;
        };
        let (x, y) = self.centre(at);
        if (0..window.col * pitch.col).contains(&x) && y >= 0 {
            let left = GUTTER + x - pitch.col / 2;
            painter.write(left - 1, y + 1, "[", style(Tone::Red).bold());
            painter.write(left + pitch.col, y + 1, "]", style(Tone::Red).bold());
        }
    }

    /// Where a cell's centre is in the window.
    fn centre(&self, spot: Spot) -> (i32, i32) {
        let Spot { row, col } = self.replay.stage.in_sight(spot);
        self.between(row as f32, col as f32)
    }

    fn between(&self, row: f32, col: f32) -> (i32, i32) {
        let along = |place: f32, corner: i32, pitch: i32| {
            ((place - corner as f32) * pitch as f32).round() as i32
        };
        let pitch = self.viewport.pitch;
        (
            along(col, self.corner.col, pitch.col) + pitch.col / 2,
            along(row, self.corner.row, pitch.row),
        )
    }

    fn numbers(&self, painter: &mut Painter<'_>) {
        let (stage, Viewport { window, pitch, .. }) = (&self.replay.stage, self.viewport);
        let every = if (stage.cols as i32 + stage.first.col).to_string().len() < pitch.col as usize
        {
            1
        } else {
            5
        };
        for row in (self.corner.row..self.corner.row + window.row)
            .filter(|row| (0..stage.rows as i32).contains(row))
        {
            let (_, y) = self.centre(Spot { row, col: 0 });
            painter.write(0, y + 1, &format!("{:>3}", row + stage.first.row), Style::new().dim());
        }
        for col in (self.corner.col..self.corner.col + window.col)
            .filter(|col| (0..stage.cols as i32).contains(col))
        {
            let ((x, _), number) = (self.centre(Spot { row: 0, col }), col + stage.first.col);
            if number % every == 0 {
                painter.centred(GUTTER + x, 0, &number.to_string(), Style::new().dim());
            }
        }
    }

    /// Either the empty cells, which lines run over, or all the others.
    fn cells(&self, painter: &mut Painter<'_>, empty: bool) {
        let Replay { stage, assets, .. } = self.replay;
        for Spot { row, col } in
            Spot::all(self.viewport.window.row as usize, self.viewport.window.col as usize)
        {
            let at = Spot { row: row + self.corner.row, col: col + self.corner.col };
            let Some(state) = at.index(stage.rows, stage.cols).map(|index| self.scene.cells[index])
            else {
                continue;
            };
            let (tile, (x, y)) = (&assets.tiles[state.tile as usize], self.centre(at));
            let (glyph, is_blank) = (
                glyph::tile(tile, self.alphabet),
                tile.figure == Figure::Blank && tile.label.is_empty(),
            );
            if is_blank == empty {
                let look = if is_blank || tile.figure == Figure::Cross {
                    Style::new().dim()
                } else {
                    style(tile.tone)
                };
                painter.centred(
                    x,
                    y,
                    &glyph,
                    if matches!(tile.figure, Figure::Wash | Figure::Shade(_)) {
                        look.bold()
                    } else {
                        look
                    },
                );
            }
            let first = x + glyph.width() as i32 / 2 + 1;
            let room = (self.viewport.pitch.col as usize).saturating_sub(glyph.width());
            for (x, zone) in (first..).zip(state.zone_indices().take(room)).filter(|_| !empty) {
                painter.write(
                    x,
                    y,
                    &assets.zones[zone].sign.to_string(),
                    style(assets.zones[zone].tone).bold(),
                );
            }
        }
    }

    /// The wall, and every line that runs along a row, a column or a diagonal.
    fn lines(&self, painter: &mut Painter<'_>) {
        let (stage, step) = (&self.replay.stage, &self.play.steps[self.step]);
        let (below, beyond) = (stage.rows as i32, stage.cols as i32);
        let corners = [(-1, -1), (-1, beyond), (below, beyond), (below, -1), (-1, -1)]
            .map(|(row, col)| Spot { row, col });
        let wall = corners.windows(2).map(|ends| Line {
            from: ends[0],
            to: ends[1],
            tone: Tone::Grey,
            stroke: Stroke::Solid,
        });
        // What this step draws comes once the movement is done.
        let end = if self.share < 1.0 && self.step > 0 {
            self.play.steps[self.step - 1].lines.end
        } else {
            step.lines.end
        };
        let drawn = self.play.lines.get(step.lines.start..end).unwrap_or_default();
        let mut joints: HashMap<(i32, i32), [bool; 4]> = HashMap::new();
        let is_ascii = self.alphabet == Alphabet::Codes;
        for line in wall.filter(|_| stage.walled).chain(drawn.iter().chain(&step.links).copied()) {
            let (from, to) = (self.centre(line.from), self.centre(line.to));
            let [(x0, y0), (x1, y1)] = [from.min(to), from.max(to)];
            let cells = line.from.row.abs_diff(line.to.row) as i32;
            if x0 != x1
                && y0 != y1
                && line.stroke == Stroke::Solid
                && cells == line.from.col.abs_diff(line.to.col) as i32
            {
                let slant = [["╱", "╲"], ["/", "\\"]][usize::from(is_ascii)][usize::from(y1 > y0)];
                for half in (1..2 * cells).step_by(2) {
                    painter.write(
                        x0 + (x1 - x0) * half / (2 * cells),
                        y0 + (y1 - y0) * half / (2 * cells),
                        slant,
                        style(line.tone),
                    );
                }
            }
            if x0 != x1 && y0 != y1 {
                continue;
            }
            let (columns, rows) = (
                x0.max(0)..=x1.min(painter.area.width.into()),
                y0.max(0)..=y1.min(painter.area.height.into()),
            );
            for (x, y) in rows.flat_map(|y| columns.clone().map(move |x| (x, y))) {
                let open = joints.entry((x, y)).or_default();
                if line.stroke != Stroke::Dotted {
                    *open = [
                        open[0] || y > y0,
                        open[1] || y < y1,
                        open[2] || x > x0,
                        open[3] || x < x1,
                    ];
                }
                let glyph = match (line.stroke, is_ascii, *open) {
                    (Stroke::Dotted, false, _) => ["┊", "┈"][usize::from(y0 == y1)],
                    (Stroke::Dotted, true, _) => [":", "."][usize::from(y0 == y1)],
                    (_, false, open) => glyph::junction(open),
                    (_, true, [false, false, ..]) => "-",
                    (_, true, [.., false, false]) => "|",
                    _ => "+",
                };
                painter.write(x, y, glyph, style(line.tone));
            }
            let way = Heading::ALL.into_iter().find(|&way| line.from.step(way) == line.to);
            if let Some(way) = way.filter(|_| line.stroke == Stroke::Arrow) {
                let head = glyph::arrow(way.into(), self.alphabet);
                painter.write(x0.midpoint(x1), y0.midpoint(y1), head, style(line.tone));
            }
        }
    }

    fn pieces(&self, painter: &mut Painter<'_>) {
        let Replay { stage, assets, .. } = self.replay;
        let mut places: Vec<_> = self
            .scene
            .pieces
            .iter()
            .map(|pose| pose.map(|pose| (self.centre(pose.at), pose.direction)))
            .collect();
        for change in self.play.steps[self.step].changes.iter().filter(|_| self.share < 1.0) {
            let Change::Piece { id, before: Some(before), after, travel } = *change else {
                continue;
            };
            let after = after.filter(|_| travel != Travel::Jump).unwrap_or(before);
            let (row, col, direction) = along(&route(stage, before, after, travel), self.share);
            places[id as usize] = Some((self.between(row, col), direction));
        }
        let mut crowds: HashMap<(i32, i32), i32> = HashMap::new();
        for (piece, ((x, y), direction)) in
            assets.pieces.iter().zip(places).filter_map(|(piece, place)| Some((piece, place?)))
        {
            let count = *crowds.entry((x, y)).and_modify(|count| *count += 1).or_insert(1);
            let (glyph, look) =
                (glyph::piece(piece, direction, self.alphabet), style(piece.tone).bold());
            // A second piece stands on the spare line under the first; more than that are counted.
            if count == 1 || count == 2 && self.viewport.pitch.row > 1 && painter.holds(x, y + 1) {
                painter.centred(x, y + count - 1, &glyph, look);
            } else {
                let width = self.viewport.pitch.col as usize - 1;
                painter.centred(
                    x,
                    y,
                    &format!("{:^width$}", format!("*{count}")),
                    look.underlined(),
                );
            }
        }
    }
}

/// Writes within an area, and drops what falls outside it.
struct Painter<'a> {
    area: Rect,
    buffer: &'a mut Buffer,
}

impl Painter<'_> {
    fn holds(&self, x: i32, y: i32) -> bool {
        (0..self.area.width.into()).contains(&x) && (0..self.area.height.into()).contains(&y)
    }

    fn restyle(&mut self, x: i32, y: i32, style: Style) {
        if self.holds(x, y) {
            self.buffer[(self.area.x + x as u16, self.area.y + y as u16)]
                .set_style(style.not_dim());
        }
    }

    fn write(&mut self, x: i32, y: i32, glyphs: &str, style: Style) {
        for (x, letter) in (x..).zip(glyphs.chars()) {
            if self.holds(x, y) {
                let cell = &mut self.buffer[(self.area.x + x as u16, self.area.y + y as u16)];
                cell.reset();
                cell.set_char(letter).set_style(style);
            }
        }
    }

    fn centred(&mut self, x: i32, y: i32, glyphs: &str, style: Style) {
        self.write(x - (glyphs.width() as i32 - 1) / 2, y, glyphs, style);
    }
}
