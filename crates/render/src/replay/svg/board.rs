//! One play in an SVG: its score, its board and its captions. On the board a cell is 100 units.

use std::collections::HashMap;
use std::f32::consts::TAU;

use kit::scene::{
    Change, Line, Mark, Piece, Play, Pose, Replay, Scene, Step, Stroke, Tone, Travel,
};
use kit::{Direction, Heading, Lang, Spot, text};

use super::animation::{Animation, Items, Phase};
use super::defs::{Defs, label_on};
use super::text::{COLUMN_WIDTH, LINE_HEIGHT, escaped, text_lines};
use crate::layout;
use crate::replay::drawing::{ARROW, Outline, colour};
use crate::replay::glyph::Alphabet;
use crate::replay::route::{Waypoint, route};
use crate::replay::{glyph, words};

/// In pixels: the room for row and column numbers, and for the line above them.
const GUTTER: f32 = 20.0;
const SCORE_LINE: f32 = 26.0;

/// In pixels: the longer side of a lone board, and of each of two.
const LONE_SIDE: f32 = 560.0;
const PAIRED_SIDE: f32 = 400.0;
/// In pixels to a unit: the smallest and largest cells, and the smallest that get grid lines.
const MIN_SCALE: f32 = 0.03;
const MAX_SCALE: f32 = 0.58;
const MIN_GRID_SCALE: f32 = 0.08;

// The layers, from the bottom.
const ZONES: u8 = 0;
const TIES: u8 = 1;
const PATHS: u8 = 2;
const TILES: u8 = 3;
const PIECES: u8 = 4;
const MARKS: u8 = 5;

pub struct Board<'a> {
    replay: &'a Replay,
    play: &'a Play,
    side: usize,
    lang: Lang,
    /// The top left corner of all that is drawn, and its width and height, in units.
    corner: [f32; 2],
    size: [f32; 2],
    /// Pixels to a unit.
    scale: f32,
}

impl<'a> Board<'a> {
    pub fn new(replay: &'a Replay, play: &'a Play, side: usize, lang: Lang) -> Self {
        let [least, most] = glyph::extent(replay);
        let reach = if replay.stage.walled { 10.0 } else { 56.0 };
        let corner = [least.col, least.row].map(|edge| edge as f32 * 100.0 - reach);
        let size = [most.col - least.col, most.row - least.row]
            .map(|span| span as f32 * 100.0 + 2.0 * reach);
        let side_pixels = if replay.wrong.is_some() { PAIRED_SIDE } else { LONE_SIDE };
        let scale = (side_pixels / size[0].max(size[1])).clamp(MIN_SCALE, MAX_SCALE);
        Self { replay, play, side, lang, corner, size, scale }
    }

    pub fn width(&self) -> f32 {
        GUTTER + self.size[0] * self.scale
    }

    /// The markup for a column of this width, and its height.
    pub fn draw(&self, column: f32, animation: &Animation, defs: &mut Defs) -> (String, f32) {
        let (scale, mut scene) = (self.scale, Scene::new(&self.replay.stage, &self.replay.assets));
        let lang = self.lang;
        let x = (column - self.width()) / 2.0 + GUTTER * 0.75 - self.corner[0] * scale;
        let y = SCORE_LINE + GUTTER - self.corner[1] * scale;
        let action = animation.markup(|phase| self.items(&mut scene, phase, animation, defs));
        let (below, mut caption_lines) = (SCORE_LINE + GUTTER + self.size[1] * scale + 6.0, 1);
        let words = animation.markup(|Phase { step: number, .. }| {
            let step = &self.play.steps[number.min(self.play.last_step())];
            let lines = layout::wrap(step.caption.get(lang), (column / COLUMN_WIDTH) as usize);
            caption_lines = lines.len().max(caption_lines);
            let (name, score, last) = (self.replay.stage.score_name.get(lang), step.score, self.replay.last_step());
            let count = text!("step {number} of {last}", "{number} / {last}단계");
            let score_line = format!(
                r#"<text x="{column}" y="15" class="muted small end">{}  ·  {} <tspan class="ink strong" font-size="18">{score}</tspan></text>"#,
                count.get(lang),
                escaped(name),
            );
            vec![(0, score_line), (0, text_lines(&lines, column / 2.0, below, "ink middle"))]
        });
        let title = self.replay.wrong.as_ref().map_or(String::new(), |_| {
            let (sign, class) = [("✓", "green strong"), ("✗", "red strong")][self.side];
            text_lines(&[format!("{sign} {}", words::SIDES[self.side].get(lang))], 0.0, 0.0, class)
        });
        let markup = format!(
            "{title}{words}<g transform=\"translate({x:.1} {y:.1}) scale({scale})\">\n{}{action}</g>\n",
            self.floor()
        );
        (markup, below + LINE_HEIGHT * caption_lines as f32 + 10.0)
    }

    /// The wall, the grid and the numbers.
    fn floor(&self) -> String {
        let stage = &self.replay.stage;
        let (width, height, pixel) = (stage.cols * 100, stage.rows * 100, 1.0 / self.scale);
        let rim = if stage.walled { 48.0 } else { 2.0 * pixel };
        let area = format!(r#"x="-50" y="-50" width="{width}" height="{height}""#);
        let mut markup = format!(
            "<rect {area} class=\"wall-pen\" stroke-width=\"{rim:.1}\"/><rect {area} class=\"paper\"/>\n"
        );
        markup.extend(
            stage
                .floor
                .map(|tone| format!("<rect {area} class=\"{}\" opacity=\".08\"/>\n", colour(tone))),
        );
        if self.scale >= MIN_GRID_SCALE {
            let across = (1..stage.rows).map(|row| format!("M-50 {}h{width}", row * 100 - 50));
            let grid: String = across
                .chain((1..stage.cols).map(|col| format!("M{}-50v{height}", col * 100 - 50)))
                .collect();
            markup +=
                &format!("<path d=\"{grid}\" class=\"rule-pen\" stroke-width=\"{pixel:.1}\"/>\n");
        }
        let every = [1, 2, 5, 10, 20]
            .into_iter()
            .find(|&count| count as f32 * self.scale >= 0.2)
            .unwrap_or(50);
        let numbered = |count: usize, first: i32| {
            (0..count as i32)
                .map(move |at| (at * 100, at + first))
                .filter(move |(_, number)| number % every == 0)
        };
        let left = if stage.walled { self.corner[0] } else { -56.0 } - 4.0 * pixel;
        markup += &format!("<g class=\"muted\" font-size=\"{:.0}\">", 11.0 * pixel);
        for (y, number) in numbered(stage.rows, stage.first.row) {
            markup += &format!(
                r#"<text x="{left:.0}" y="{:.0}" class="end">{number}</text>"#,
                y as f32 + 4.0 * pixel
            );
        }
        for (x, number) in numbered(stage.cols, stage.first.col) {
            markup += &format!(
                r#"<text x="{x}" y="{:.0}" class="middle">{number}</text>"#,
                self.corner[1] - 4.0 * pixel
            );
        }
        markup + "</g>\n"
    }

    fn items(
        &self,
        scene: &mut Scene,
        phase: Phase,
        animation: &Animation,
        defs: &mut Defs,
    ) -> Items {
        let Replay { stage, assets, .. } = self.replay;
        let step = scene.seek(self.play, phase.step);
        let moving = (phase.is_moving && phase.step <= self.play.last_step())
            .then_some((animation, phase.step));
        let mut items: Items = (0..assets.zones.len())
            .filter_map(|zone| Some((ZONES, self.zone(scene, zone)?)))
            .collect();
        for (at, state) in Spot::all(stage.rows, stage.cols).zip(&scene.cells) {
            let tile = &assets.tiles[state.tile as usize];
            let markup =
                defs.labelled(tile.figure, tile.tone, &tile.label) + &corner_note("", &tile.note);
            if !markup.is_empty() {
                items.push((
                    TILES,
                    format!("<g transform=\"translate({})\">{markup}</g>", self.point(at)),
                ));
            }
        }
        let drawn_before =
            moving.map_or(step.lines.end, |_| self.play.steps[phase.step - 1].lines.end);
        for index in step.lines.clone() {
            items
                .push(self.line(&self.play.lines[index], moving.filter(|_| index >= drawn_before)));
        }
        items.extend(step.links.iter().map(|link| self.line(link, moving)));
        items.extend(
            self.pieces(scene, step, moving, defs).into_iter().map(|markup| (PIECES, markup)),
        );
        if moving.is_none() {
            items.extend(step.marks.iter().map(|mark| (MARKS, self.mark(mark))));
            let parting = self.replay.parting().filter(|parting| parting.step == phase.step);
            let spot = parting.and_then(|parting| parting.spots[self.side]);
            items.extend(spot.map(|at| (MARKS, self.frame(at))));
        }
        items
    }

    fn zone(&self, scene: &Scene, zone: usize) -> Option<String> {
        let (rows, cols) = (self.replay.stage.rows, self.replay.stage.cols);
        let holds = |at: Spot| {
            at.index(rows, cols).is_some_and(|index| scene.cells[index].zones >> zone & 1 == 1)
        };
        let (mut area, mut edge) = (String::new(), String::new());
        for at in Spot::all(rows, cols).filter(|&at| holds(at)) {
            let (x, y) = (at.col * 100, at.row * 100);
            area += &format!("M{} {}h100v100h-100z", x - 50, y - 50);
            // Each zone's outline runs at its own depth, so that a shared border shows them all.
            let [up, down, left, right] = Heading::ALL
                .map(|way| if holds(at.step(way)) { 50 } else { 47 - 4 * (zone as i32 % 3) });
            let (x0, x1, y0, y1) = (x - left, x + right, y - up, y + down);
            let sides = [
                (up, [x0, y0, x1, y0]),
                (down, [x0, y1, x1, y1]),
                (left, [x0, y0, x0, y1]),
                (right, [x1, y0, x1, y1]),
            ];
            edge.extend(
                sides
                    .iter()
                    .filter(|side| side.0 < 50)
                    .map(|(_, [a, b, c, d])| format!("M{a} {b}L{c} {d}")),
            );
        }
        (!area.is_empty())
            .then(|| zone_markup(zone, self.replay.assets.zones[zone].tone, &area, &edge))
    }

    fn line(&self, line: &Line, moving: Option<(&Animation, usize)>) -> (u8, String) {
        let (from, to) = (self.point(line.from), self.point(line.to));
        let growth = moving.map_or(String::new(), |(animation, step)| {
            let ends = [(0.0, format!("M{from}L{from}")), (1.0, format!("M{from}L{to}"))];
            animation.motion(step, r#"animate attributeName="d""#, &ends)
        });
        let (layer, style) = match line.stroke {
            Stroke::Arrow => return (PIECES, self.arrow(line)),
            Stroke::Solid => (PATHS, r#"stroke-width="7" opacity=".6""#),
            Stroke::Dotted => (TIES, r#"stroke-width="5" stroke-dasharray=".1 11" opacity=".8""#),
        };
        (
            layer,
            format!(
                r#"<path d="M{from}L{to}" class="{}-pen" {style}>{growth}</path>"#,
                colour(line.tone)
            ),
        )
    }

    fn arrow(&self, &Line { from, to, tone, .. }: &Line) -> String {
        let degrees = f64::from(to.row - from.row).atan2((to.col - from.col).into()).to_degrees();
        format!(
            r#"<path d="{ARROW}" class="{}" transform="translate({}) rotate({degrees:.0}) translate(50)"/>"#,
            colour(tone),
            self.point(from)
        )
    }

    fn pieces(
        &self,
        scene: &Scene,
        step: &Step,
        moving: Option<(&Animation, usize)>,
        defs: &mut Defs,
    ) -> Vec<String> {
        let Replay { stage, assets, .. } = self.replay;
        let (mut poses, mut markup) = (scene.pieces.clone(), Vec::new());
        for change in step.changes.iter().filter(|_| moving.is_some()) {
            let Change::Piece { id, before: Some(before), after, travel } = *change else {
                continue;
            };
            poses[id as usize] = Some(before);
            if let (Some(after), Some((animation, number)), false) =
                (after, moving, travel == Travel::Jump)
            {
                poses[id as usize] = None;
                let turns = route(stage, before, after, travel);
                markup.push(self.moving_piece(
                    &assets.pieces[id as usize],
                    &turns,
                    animation,
                    number,
                    defs,
                ));
            }
        }
        let mut crowds: HashMap<Spot, (u16, u16)> = HashMap::new();
        poses.iter().flatten().for_each(|pose| crowds.entry(pose.at).or_default().0 += 1);
        for (piece, pose) in
            assets.pieces.iter().zip(poses).filter_map(|(piece, pose)| Some((piece, pose?)))
        {
            let (count, placed) = crowds.entry(pose.at).or_default();
            let (sin, cos) = (TAU * (f32::from(*placed) / f32::from(*count) + 0.625)).sin_cos();
            *placed += 1;
            let body = body(piece, pose, "", defs);
            let (offset, note) = match count {
                1 => (String::new(), note(piece, pose.direction)),
                _ => (
                    format!(" translate({:.0} {:.0}) scale(.66)", cos * 27.0, sin * 27.0),
                    String::new(),
                ),
            };
            markup.push(format!(
                "<g transform=\"translate({}){offset}\">{body}{note}</g>",
                self.point(pose.at)
            ));
        }
        markup
    }

    fn moving_piece(
        &self,
        piece: &Piece,
        turns: &[Waypoint],
        animation: &Animation,
        step: usize,
        defs: &mut Defs,
    ) -> String {
        let along = |value: &dyn Fn(Pose) -> String| {
            turns.iter().map(|turn| (turn.share, value(turn.pose))).collect::<Vec<_>>()
        };
        let transform = r#"animateTransform attributeName="transform""#;
        let way = animation.motion(
            step,
            &format!(r#"{transform} type="translate""#),
            &along(&|pose| self.point(pose.at)),
        );
        let spin = format!(r#"{transform} type="rotate" calcMode="discrete""#);
        let turning = match turns.len() {
            ..=2 => String::new(),
            _ => animation.motion(step, &spin, &along(&|pose| angle(piece, pose).to_string())),
        };
        format!("<g>{way}{}{}</g>", body(piece, turns[0].pose, &turning, defs), note(piece, None))
    }

    /// Round the first difference. It is in ink, since any tone may be the board's own.
    fn frame(&self, at: Spot) -> String {
        let square = r#"rect x="-54" y="-54" width="108" height="108" rx="13""#;
        format!(
            r#"<g transform="translate({})"><{square} class="paper-pen" stroke-width="13"/><{square} class="ink-pen" stroke-width="6" stroke-dasharray="14 13"/>{}</g>"#,
            self.point(at),
            tag("ink", "≠")
        )
    }

    fn mark(&self, Mark { at, tone, label }: &Mark) -> String {
        let tone = colour(*tone);
        let tag = tag(tone, label);
        format!(
            r#"<g transform="translate({})"><circle r="47" class="{tone}-pen" stroke-width="4.5"/>{tag}</g>"#,
            self.point(*at)
        )
    }

    /// A cell's centre. A wall is thinner than a cell, and what is in it is drawn on it.
    fn point(&self, spot: Spot) -> String {
        let stage = &self.replay.stage;
        let reach = if stage.walled { 62 } else { 100 };
        let along = |place: i32, count: usize| {
            place.saturating_mul(100).clamp(-reach, count as i32 * 100 - 100 + reach)
        };
        format!("{} {}", along(spot.col, stage.cols), along(spot.row, stage.rows))
    }
}

pub fn zone_markup(index: usize, tone: Tone, area: &str, edge: &str) -> String {
    let (tone, dashes) = (colour(tone), ["none", "12 8", "4 6", "20 8 4 8"][index % 4]);
    format!(
        r#"<path d="{area}" class="{tone}" opacity=".17"/><path d="{edge}" class="{tone}-pen" stroke-width="4" stroke-linecap="butt" stroke-dasharray="{dashes}"/>"#
    )
}

fn body(piece: &Piece, pose: Pose, turning: &str, defs: &mut Defs) -> String {
    let figure = defs.figure(piece.figure, piece.tone, pose.direction.is_some());
    let (scale, angle, label) =
        (f32::from(piece.scale) / 100.0, angle(piece, pose), label_on(piece.figure, &piece.label));
    format!(
        r#"<g transform="scale({scale})"><g transform="rotate({angle})">{turning}{figure}</g>{label}</g>"#
    )
}

/// In degrees, clockwise from facing right.
fn angle(piece: &Piece, pose: Pose) -> i32 {
    let direction = pose.direction.filter(|_| Outline::of(piece.figure).turns);
    match direction {
        None | Some(Direction::Right) => 0,
        Some(Direction::DownRight) => 45,
        Some(Direction::Down) => 90,
        Some(Direction::DownLeft) => 135,
        Some(Direction::Left) => 180,
        Some(Direction::UpLeft) => -135,
        Some(Direction::Up) => -90,
        Some(Direction::UpRight) => -45,
    }
}

fn tag(colour: &str, label: &str) -> String {
    if label.is_empty() {
        return String::new();
    }
    let width = 20 + 16 * label.chars().count() as i32;
    format!(
        r#"<rect x="{}" y="-58" width="{width}" height="36" rx="18" class="{colour}"/><text x="36" y="-31" font-size="25" class="paper label">{}</text>"#,
        36 - width / 2,
        escaped(label)
    )
}

fn note(piece: &Piece, direction: Option<Direction>) -> String {
    corner_note(direction.map_or("", |way| glyph::arrow(way, Alphabet::Shapes)), &piece.note)
}

fn corner_note(arrow: &str, note: &str) -> String {
    if note.is_empty() {
        return String::new();
    }
    format!(
        r#"<text x="48" y="46" font-size="20" class="ink end halo">{arrow}{}</text>"#,
        escaped(note)
    )
}
