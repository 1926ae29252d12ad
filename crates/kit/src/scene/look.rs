//! How things look. Each has a shape or a label as well as a colour, so no meaning rests on colour.

use std::collections::HashMap;

use crate::base::{Heading, Spot, Text};

/// A colour. Viewers pick the shade that suits their background.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "colours")]
pub enum Tone {
    #[default]
    Grey,
    Blue,
    Orange,
    Green,
    Purple,
    Teal,
    Pink,
    Yellow,
    Red,
}

impl Tone {
    /// Every tone, in the order of declaration.
    pub const ALL: [Self; 9] = {
        use Tone::{Blue, Green, Grey, Orange, Pink, Purple, Red, Teal, Yellow};
        [Grey, Blue, Orange, Green, Purple, Teal, Pink, Yellow, Red]
    };

    /// The tone for one of several things of a kind. Eight in a row all differ.
    pub const fn nth(index: usize) -> Self {
        Self::ALL[1 + index % (Self::ALL.len() - 1)]
    }
}

/// A shape that fits a cell. Any of them serves for a tile or for a piece.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Figure {
    /// Nothing but the label.
    #[default]
    Blank,
    /// The whole cell, lightly tinted.
    Wash,
    /// The whole cell, tinted by how much it holds: from 1 to [`Figure::DEEPEST_SHADE`].
    Shade(u8),
    /// One cell of a thing that covers several, joined to the rest on each open side, in the order
    /// of [`Heading::ALL`].
    Slab([bool; 4]),
    /// A solid square.
    Block,
    /// The half of the cell that touches these two sides, one of them the top or the bottom.
    Triangle(Heading, Heading),
    /// A solid circle.
    Disc,
    /// A hollow circle.
    Ring,
    /// A dark pit.
    Hole,
    /// A small cross.
    Cross,
    /// A pipe from the centre to each open side, in the order of [`Heading::ALL`].
    Pipe([bool; 4]),
    /// A small ball, with a pointer if it has a direction.
    Ball,
    /// A fish that faces its direction.
    Fish,
    /// A head and shoulders.
    Person,
    /// An animal's head from above, which faces its direction.
    Head,
}

impl Figure {
    /// The shade of a cell that holds the most.
    pub const DEEPEST_SHADE: u8 = 6;
}

/// What a cell holds. The default is an empty cell.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tile {
    /// Its shape.
    pub figure: Figure,
    /// Its colour.
    pub tone: Tone,
    /// Written on it in pictures: up to four letters or digits.
    pub label: String,
    /// Written small in its corner, in pictures.
    pub note: String,
    /// Stands for it in plain text, in ASCII. Use the input's own number where there is one.
    pub code: String,
    /// What kind of thing it is. The legend has an entry for each name that is not empty.
    pub name: Text,
    /// What a sentence says that its cell holds, with `{}` for the label: "a wall of strength {}".
    pub noun: Text,
}

impl Tile {
    /// A tile with no label, which sentences call by its `name`.
    pub fn new(figure: Figure, tone: Tone, code: impl ToString, name: Text) -> Self {
        Self {
            figure,
            tone,
            label: String::new(),
            note: String::new(),
            code: code.to_string(),
            noun: Text::default(),
            name,
        }
    }

    /// An empty cell that plain text shows as 0.
    pub fn zero() -> Self {
        Self::new(Figure::Blank, Tone::Grey, 0, Text::default())
    }

    /// A tile with the input's `number` on it, or an empty cell for 0.
    pub fn numbered(figure: Figure, tone: Tone, number: impl Into<i64>, name: Text) -> Self {
        match number.into() {
            0 => Self::zero(),
            number => Self::new(figure, tone, number, name).labelled(number),
        }
    }

    /// A [`numbered`](Self::numbered) tile that is darker the nearer `amount` is to `most`.
    pub fn shaded(tone: Tone, amount: impl Into<i64>, most: i64, name: Text) -> Self {
        let (amount, deepest) = (amount.into(), f64::from(Figure::DEEPEST_SHADE));
        // The root keeps small amounts apart once a heap has spread.
        let shade = (amount as f64 / most.max(1) as f64).sqrt() * deepest;
        Self::numbered(Figure::Shade(shade.ceil().clamp(1.0, deepest) as u8), tone, amount, name)
    }

    /// The same with `label` written on it.
    #[must_use]
    pub fn labelled(self, label: impl ToString) -> Self {
        Self { label: label.to_string(), ..self }
    }

    /// The same with this [`noun`](Self::noun). An empty cell stays as it is.
    #[must_use]
    pub fn called(self, noun: Text) -> Self {
        if self.is_empty() { self } else { Self { noun, ..self } }
    }

    /// Whether nothing is drawn for it.
    pub fn is_empty(&self) -> bool {
        self.figure == Figure::Blank && self.label.is_empty()
    }
}

/// A set of cells, tinted and outlined under the tiles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Zone {
    /// Its colour.
    pub tone: Tone,
    /// Follows the code of each of its cells in plain text.
    pub sign: char,
    /// What the legend calls it. It completes "the cell is": "on the tour", and in Korean a noun.
    pub name: Text,
}

/// Something that moves. It looks the same all its life; see `Recorder::put` for one that does not.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Piece {
    /// Its shape.
    pub figure: Figure,
    /// Its colour.
    pub tone: Tone,
    /// Its size, as a percentage of a cell.
    pub scale: u8,
    /// Written on it.
    pub label: String,
    /// Written small beside it.
    pub note: String,
    /// What sentences call it: "shark 3".
    pub name: Text,
    /// Details, shown on hover.
    pub about: Text,
}

impl Piece {
    /// A piece of full size with nothing written on it.
    pub fn new(figure: Figure, tone: Tone, name: Text) -> Self {
        Self { figure, tone, scale: 100, name, ..Self::default() }
    }

    /// The same with `label` written on it.
    #[must_use]
    pub fn labelled(self, label: impl ToString) -> Self {
        Self { label: label.to_string(), ..self }
    }
}

/// How a [`Line`] is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stroke {
    /// For a way that something took.
    Solid,
    /// For a tie between two cells.
    Dotted,
    /// For a step to the next cell. It stands on their border, clear of their labels.
    Arrow,
}

/// A straight line between the centres of two cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Line {
    /// Where it starts.
    pub from: Spot,
    /// Where it ends.
    pub to: Spot,
    /// Its colour.
    pub tone: Tone,
    /// Its pattern.
    pub stroke: Stroke,
}

/// A ring that draws the eye to a cell for one step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mark {
    /// The cell.
    pub at: Spot,
    /// Its colour.
    pub tone: Tone,
    /// A few characters on a tag beside the ring, or none.
    pub label: String,
}

/// Everything that appears in a replay. Both plays share it, so equal indices mean equal things.
#[derive(Debug)]
pub struct Assets {
    /// The first is the empty cell.
    pub tiles: Vec<Tile>,
    /// At most 32.
    pub zones: Vec<Zone>,
    /// By id.
    pub pieces: Vec<Piece>,
    tile_indices: HashMap<Tile, u32>,
    /// The id of each look that a piece with a key has had.
    look_ids: HashMap<(usize, Piece), usize>,
}

impl Assets {
    pub(super) fn new() -> Self {
        let (tiles, tile_indices) = (vec![Tile::default()], HashMap::from([(Tile::default(), 0)]));
        Self {
            tiles,
            zones: Vec::new(),
            pieces: Vec::new(),
            tile_indices,
            look_ids: HashMap::new(),
        }
    }

    /// The id of the piece with `key` while it has this `look`.
    pub(super) fn id_of(&mut self, key: usize, look: Piece) -> usize {
        *self.look_ids.entry((key, look)).or_insert_with_key(|(_, look)| {
            self.pieces.push(look.clone());
            self.pieces.len() - 1
        })
    }

    /// For each id, who that piece is: its key if it has one, which all its looks share.
    pub(super) fn identities(&self) -> Vec<usize> {
        let mut identities = Vec::from_iter(0..self.pieces.len());
        self.look_ids.iter().for_each(|(&(key, _), &id)| identities[id] = key);
        identities
    }

    /// Where `tile` stands in [`tiles`](Self::tiles), which it joins if it is new.
    pub(super) fn index_of(&mut self, tile: &Tile) -> u32 {
        self.tile_indices.get(tile).copied().unwrap_or_else(|| {
            self.tile_indices.insert(tile.clone(), self.tiles.len() as u32);
            self.tiles.push(tile.clone());
            self.tiles.len() as u32 - 1
        })
    }
}
