// What `src/render/replay/html/data.rs` writes into the page.

/** The index of a pattern in `phrases`, then the numbers to fill in, with commas between. */
type Phrase = string;
/** A name in `palette`. */
type Colour = string;
/** From 0 at the top left. Rows and columns are fractions while a piece is on its way. */
type Spot = [row: number, col: number];
/** On a canvas, in the device's pixels. */
type Point = [x: number, y: number];
type Line = [from: Spot, to: Spot, colour: Colour, dotted: number];
type Mark = [at: Spot, colour: Colour, label: string];
type Look = [outline: number, colour: Colour, label: string, name: Phrase];
type Piece = [...look: Look, about: Phrase, note: string, scale: number];
type Step = [
  score: number,
  caption: Phrase,
  changeCount: number,
  firstLine: number,
  lineEnd: number,
  links: Line[],
  marks: Mark[],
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
  tiles: Look[];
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
