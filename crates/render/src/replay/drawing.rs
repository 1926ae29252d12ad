//! Colours and outlines, stated once for the page's canvas and for SVG.
//!
//! A cell is 100 units wide with its centre at 0. What turns is drawn facing right.

use kit::Heading;
use kit::scene::{Figure, Tone};
use serde::Serialize;

/// The background, light and dark.
pub const PAPER: [&str; 2] = ["#ffffff", "#171b24"];

/// Each colour's name, and its value on a light and on a dark background. The first are the tones,
/// in the order of [`Tone::ALL`].
pub const PALETTE: [(&str, [&str; 2]); 15] = [
    ("grey", ["#56627a", "#94a0b8"]),
    ("blue", ["#1f6fd0", "#6cb0ff"]),
    ("orange", ["#d9600a", "#ffa04d"]),
    ("green", ["#1a8548", "#56d08a"]),
    ("purple", ["#7a4fd6", "#b69bff"]),
    ("teal", ["#08838f", "#45ccd6"]),
    ("pink", ["#c73a88", "#ff8cc6"]),
    ("yellow", ["#997200", "#e6c34a"]),
    ("red", ["#d12f3a", "#ff7b7f"]),
    ("paper", PAPER),
    ("ink", ["#1c2230", "#e8ebf2"]),
    ("muted", ["#667085", "#98a2b6"]),
    ("rule", ["#dfe3ea", "#2d3443"]),
    ("wall", ["#aab3c3", "#4a5468"]),
    ("pit", ["#12151c", "#000000"]),
];

/// The head of an arrow that points right, on the border of two cells.
pub const ARROW: &str = "M13 0L-9-15V15Z";

/// A tone's name in the [`PALETTE`].
pub fn colour(tone: Tone) -> &'static str {
    PALETTE[tone as usize].0
}

/// One coat of paint.
#[derive(Serialize)]
pub struct Layer {
    /// In SVG's path syntax.
    pub path: String,
    /// A name in the [`PALETTE`]; `None` for the tone of whatever is drawn.
    pub colour: Option<&'static str>,
    pub opacity: f32,
    /// The width of the pen, or 0 to fill.
    pub pen: u8,
    /// Whether it is left out when there is no direction.
    pub points: bool,
}

/// How a [`Figure`] is drawn.
#[derive(Serialize)]
pub struct Outline {
    pub layers: Vec<Layer>,
    /// Whether it is rotated to its direction.
    pub turns: bool,
    /// The colour of a label on it.
    pub ink: &'static str,
    /// A label's centre lies this far below the cell's.
    pub drop: i8,
    /// The width that a label may take.
    pub room: u8,
}

impl Outline {
    pub fn of(figure: Figure) -> Self {
        let fill = |path: &str| Layer {
            path: path.into(),
            colour: None,
            opacity: 1.0,
            pen: 0,
            points: false,
        };
        let pen = |path: &str, pen| Layer { pen, ..fill(path) };
        let tint = |path: &str, opacity| Layer { opacity, ..fill(path) };
        let with = |colour, layer| Layer { colour: Some(colour), ..layer };
        let halo = |path: &str| with("paper", pen(path, 7));
        let light = |layers, room| Self { layers, turns: false, ink: "ink", drop: 0, room };
        let solid = |layers, room| Self { ink: "paper", ..light(layers, room) };
        match figure {
            Figure::Blank => light(vec![], 74),
            Figure::Wash => light(vec![tint("M-50-50H50V50H-50Z", 0.26)], 74),
            Figure::Shade(shade) => {
                let opacity = 0.6 * f32::from(shade) / f32::from(Figure::DEEPEST_SHADE);
                light(vec![tint("M-47-47H47V47H-47Z", opacity)], 70)
            }
            Figure::Slab(open) => {
                let [up, down, left, right] = open.map(|is_open| if is_open { 50 } else { 38 });
                let sides = [
                    format!("M-{left}-{up}H{right}"),
                    format!("M-{left} {down}H{right}"),
                    format!("M-{left}-{up}V{down}"),
                    format!("M{right}-{up}V{down}"),
                ];
                let rim: String =
                    sides.into_iter().zip(open).filter(|side| !side.1).map(|side| side.0).collect();
                let area = format!("M-{left}-{up}H{right}V{down}H-{left}Z");
                light(vec![tint(&area, 0.3), pen(&rim, 8)], 50)
            }
            Figure::Block => {
                solid(vec![fill("M-42-42H42V42H-42Z"), pen("M-42-42H42V42H-42Z", 8)], 76)
            }
            Figure::Triangle(one, other) => {
                let side = |heading| if one == heading || other == heading { -42 } else { 42 };
                let (x, y) = (side(Heading::Left), side(Heading::Up));
                let path = format!("M{x} {y}H{}L{x} {}Z", -x, -y);
                light(vec![fill(&path), pen(&path, 8)], 60)
            }
            Figure::Disc => solid(vec![fill(&circle(38))], 60),
            Figure::Ring => {
                let ring = circle(34);
                light(vec![with("paper", fill(&ring)), tint(&ring, 0.16), pen(&ring, 9)], 46)
            }
            Figure::Hole => {
                let rim = Layer { opacity: 0.7, ..pen(&circle(28), 3) };
                light(
                    vec![
                        tint(&circle(44), 0.14),
                        tint(&circle(36), 0.25),
                        with("pit", fill(&circle(28))),
                        rim,
                    ],
                    44,
                )
            }
            Figure::Cross => {
                light(vec![Layer { opacity: 0.55, ..pen("M-16-16L16 16M-16 16L16-16", 8) }], 80)
            }
            Figure::Pipe(open) => {
                let arms =
                    ["M-14 0V-50H14V0Z", "M14 0V50H-14V0Z", "M0 14H-50V-14H0Z", "M0-14H50V14H0Z"];
                let path: String =
                    arms.iter().zip(open).filter(|arm| arm.1).map(|arm| *arm.0).collect();
                solid(vec![fill(&path), fill(&circle(14))], 26)
            }
            Figure::Ball => {
                let pointer = |layer| Layer { points: true, ..layer };
                let (tip, ball) = ("M44 0L28-11V11Z", circle(21));
                let layers = vec![pointer(halo(tip)), halo(&ball), pointer(fill(tip)), fill(&ball)];
                Self { turns: true, ..solid(layers, 32) }
            }
            Figure::Fish => {
                let body = "M49 0C41-16 24-26 4-26C-11-26-22-16-29-6L-47-21C-42-8-42 8-47 21L-29 6C-22 16-11 26 4 26C24 26 41 16 49 0Z";
                let fins = "M16-24C10-33 0-39-10-41L-7-22ZM16 24C10 33 0 39-10 41L-7 22Z";
                let eyes = with("paper", pen("M35-6h.1M35 6h.1", 5));
                Self { turns: true, ..solid(vec![halo(body), fill(fins), fill(body), eyes], 46) }
            }
            Figure::Head => {
                let head =
                    "M-30 0C-30-24-14-30 4-28C24-26 38-14 38 0C38 14 24 26 4 28C-14 30-30 24-30 0Z";
                let eyes = with("paper", pen("M17-12h.1M17 12h.1", 10));
                Self { turns: true, ..solid(vec![fill(head), eyes], 32) }
            }
            Figure::Person => {
                let body =
                    "M-30 42V26Q-30 0 0 0Q30 0 30 26V42ZM-17-23a17 17 0 1 0 34 0a17 17 0 1 0-34 0";
                Self { drop: 22, ..solid(vec![halo(body), fill(body)], 44) }
            }
        }
    }

    /// The font size at which `label` fits.
    pub fn font_size(&self, label: &str) -> f32 {
        (f32::from(self.room) / (0.64 * label.chars().count() as f32))
            .min(f32::from(self.room) * 0.7)
            .min(44.0)
    }
}

fn circle(radius: i32) -> String {
    let across = 2 * radius;
    format!("M-{radius} 0a{radius} {radius} 0 1 0 {across} 0a{radius} {radius} 0 1 0-{across} 0")
}
