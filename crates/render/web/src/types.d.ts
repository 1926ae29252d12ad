// What `src/replay/html/data.rs` writes into the page.

/** The index of a pattern in `phrases`, then the numbers to fill in, with commas between. */
type Phrase = string;
/** A name in `palette`. */
type Colour = string;
/** From 0 at the top left. Rows and columns are fractions while a piece is on its way. */
type Spot = [row: number, col: number];
/** On a canvas, in the device's pixels. */
type Point = [x: number, y: number];
/** The stroke is 0 for solid, 1 for dotted and 2 for an arrow. */
type Line = [from: Spot, to: Spot, colour: Colour, stroke: number];
type Mark = [at: Spot, colour: Colour, label: string];
type Look = [outline: number, colour: Colour, label: string, name: Phrase];
type Tile = [...look: Look, note: string];
type Piece = [...look: Look, about: Phrase, note: string, scale: number];
type Step = [
  score: number,
  caption: Phrase,
  changeCount: number,
  firstLine: number,
  lineEnd: number,
  links: Line[],
  marks: Mark[],
  fate: Phrase | "",
];

interface Outline {
  layers: { path: string; colour: Colour | null; opacity: number; pen: number; points: boolean }[];
  turns: boolean;
  ink: Colour;
  drop: number;
  room: number;
}

interface Play {
  steps: Step[];
  lines: Line[];
  changes: string;
}

interface Replay {
  rows: number;
  cols: number;
  first: Spot;
  extent: [Spot, Spot];
  walled: boolean;
  floor: Colour | null;
  palette: Record<Colour, [light: string, dark: string]>;
  outlines: Outline[];
  arrow: string;
  tiles: Tile[];
  pieces: Piece[];
  zones: [colour: Colour, name: Phrase][];
  plays: Play[];
  phrases: [en: string, ko: string][];
  parting: { step: number; spots: (Spot | null)[] } | null;
}

/**
 * Where a piece is. Directions are 0 to 3 for up, down, left and right; 4 to 7 for up-left,
 * down-right, up-right and down-left; and 8 for none. Opposites differ in the lowest bit.
 */
interface Pose {
  row: number;
  col: number;
  direction: number;
}

/** When and where a piece leaves the game, and its id then. */
interface Exit {
  step: number;
  spot: Spot;
  id: number;
}

// What `src/report/html/steps.rs` writes beside the players of a solution's own run.

type Figure = [text: string, isWrong: boolean];

interface RunStep {
  lines: number[];
  prints: string;
  figures: [truth: Figure[], own: Figure[] | null][];
}

// What `src/live/input.rs` gives the editor. `kit::puzzle::Layout` describes the layout.

interface Word {
  name: [en: string, ko: string];
  key?: string;
  range?: [least: number, most: number];
  choices?: [value: string, label: string][];
  /** 0 for a row and 1 for a column, which count from `first`. */
  axis?: number;
  first?: number;
}

/** A list has a count, and a grid has sides. */
interface Part {
  words: Word[];
  count?: string;
  isOneLine?: boolean;
  sides?: string[];
}

interface Layout {
  countsCases: boolean;
  board: string[] | null;
  parts: Part[];
}

interface Inputs {
  problem: string;
  layout: Layout | null;
  example: string;
  failing: string | null;
}

/** Something on the board: where its row and its column are written, and the cell that they name. */
interface Thing {
  part: number;
  record: number;
  places: number[];
  at: number[];
  name: [en: string, ko: string];
}

/** What `crates/server/src/protocol.rs` sends. It has one of these keys. */
interface Update {
  fill?: Record<string, string>;
  show?: string;
  download?: { name: string; text: string };
}
