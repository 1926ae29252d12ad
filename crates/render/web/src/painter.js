// Tiles, pieces, zones and labels on a canvas. All lengths are in the device's pixels.

import { NO_DIRECTION } from "#timeline";

/** Cells of fewer pixels than this have no room for a label, and come in their thousands. */
export const TINY = 15;
/** By direction, clockwise from facing right. */
const ANGLES = [-90, 90, 180, 0, -135, 45, -45, 135, 0].map((degrees) => (degrees / 180) * Math.PI);
/** Zones that overlap are told apart by their outlines as well as by colour. */
const DASHES = [[], [3, 2], [1, 1.5], [5, 2, 1, 2]];
/** Smaller letters than this, in CSS pixels, are only noise. */
const SMALLEST_FONT = 6.5;

/** @param {HTMLCanvasElement} canvas */
export function contextOf(canvas) {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("this browser has no canvas");
  return context;
}

export class Painter {
  /** @type {Map<string, HTMLCanvasElement>} */
  #sprites = new Map();
  /** @type {WeakMap<HTMLCanvasElement, Uint32Array>} */
  #bitmaps = new WeakMap();

  /**
   * @param {Replay} replay
   * @param {boolean} isDark
   */
  constructor(replay, isDark) {
    this.replay = replay;
    this.isDark = isDark;
  }

  /** @param {Colour} name */
  colour(name) {
    return this.replay.palette[name][Number(this.isDark)];
  }

  /**
   * A figure drawn once, since a board may hold ten thousand of it.
   * @param {Look | Tile | Piece} look
   * @param {number} size
   * @param {number} direction
   */
  sprite([outline, tone], size, direction) {
    const key = `${outline} ${tone} ${size} ${direction}`;
    const known = this.#sprites.get(key);
    if (known) return known;
    if (this.#sprites.size > 2000) this.#sprites.clear();
    const sprite = Object.assign(document.createElement("canvas"), { width: size, height: size });
    const [context, { layers, turns }] = [contextOf(sprite), this.replay.outlines[outline]];
    context.setTransform(size / 100, 0, 0, size / 100, size / 2, size / 2);
    context.rotate(turns ? ANGLES[direction] : 0);
    context.lineCap = context.lineJoin = "round";
    // In a speck only the colour can be seen, so it fills the cell.
    const strongest = Math.max(0, ...layers.map((layer) => layer.opacity));
    const speck = { path: "M-50-50H50V50H-50Z", colour: null, opacity: strongest, pen: 0, points: false };
    for (const { path, colour, opacity, pen, points } of size < 4 ? [speck] : layers) {
      // A halo would be most of a tiny figure.
      if ((points && direction === NO_DIRECTION) || (colour === "paper" && pen && size < TINY)) continue;
      context.fillStyle = context.strokeStyle = this.colour(colour ?? tone);
      context.globalAlpha = opacity;
      context.lineWidth = pen;
      if (pen) context.stroke(new Path2D(path));
      else context.fill(new Path2D(path));
    }
    this.#sprites.set(key, sprite);
    return sprite;
  }

  /**
   * A sprite's pixels, for a pixel layer.
   * @param {Look | Tile | Piece} look
   * @param {number} size
   * @param {number} direction
   */
  bitmap(look, size, direction) {
    const sprite = this.sprite(look, size, direction);
    const pixels = this.#bitmaps.get(sprite) ?? new Uint32Array(contextOf(sprite).getImageData(0, 0, size, size).data.buffer);
    this.#bitmaps.set(sprite, pixels);
    return pixels;
  }

  /**
   * A tile or a piece with its label, centred on `x` and `y`.
   * @param {CanvasRenderingContext2D} context
   * @param {Look | Tile | Piece} look
   * @param {number} x
   * @param {number} y
   * @param {number} size
   */
  figure(context, look, x, y, size, direction = NO_DIRECTION, isCrossed = false) {
    const [{ layers, ink, drop, room }, label] = [this.replay.outlines[look[0]], look[2]];
    if (layers.length) {
      context.drawImage(this.sprite(look, size, direction), Math.round(x - size / 2), Math.round(y - size / 2));
    }
    if (!label) return;
    const font = (Math.min(room / (0.64 * label.length), room * 0.7, 44) * size) / 100;
    this.write(context, label, x, y + (drop * size) / 100, font, ink, "center", isCrossed && ink === "ink");
  }

  /**
   * A few small characters in a cell's corner.
   * @param {CanvasRenderingContext2D} context
   * @param {string} note
   * @param {number} x
   * @param {number} y
   * @param {number} size
   */
  note(context, note, x, y, size) {
    this.write(context, note, x + size * 0.48, y + size * 0.37, size * 0.23, "ink", "right", true);
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {string} words
   * @param {number} x
   * @param {number} y
   * @param {number} font
   * @param {Colour} colour
   * @param {CanvasTextAlign} align
   */
  write(context, words, x, y, font, colour, align = "center", hasHalo = false) {
    if (font < SMALLEST_FONT * Math.max(1, devicePixelRatio * 0.75)) return;
    context.font = `600 ${Math.round(font)}px system-ui, sans-serif`;
    context.textAlign = align;
    context.fillStyle = this.colour(colour);
    if (hasHalo) {
      context.strokeStyle = this.colour("paper");
      context.lineWidth = font * 0.25;
      context.strokeText(words, x, y + font * 0.36);
    }
    context.fillText(words, x, y + font * 0.36);
  }

  /**
   * Tints `area` and draws `edge` in the manner of a zone.
   * @param {CanvasRenderingContext2D} context
   * @param {number} zone
   * @param {Path2D} area
   * @param {Path2D} edge
   * @param {number} size
   */
  zone(context, zone, area, edge, size) {
    context.save();
    context.fillStyle = context.strokeStyle = this.colour(this.replay.zones[zone][0]);
    context.lineWidth = Math.max(1, size * 0.04);
    context.lineCap = "butt";
    context.setLineDash(DASHES[zone % DASHES.length].map((dash) => dash * context.lineWidth));
    context.stroke(edge);
    context.globalAlpha = 0.17;
    context.fill(area);
    context.restore();
  }

  /**
   * A mark's ring round its cell.
   * @param {CanvasRenderingContext2D} context
   * @param {Mark} mark
   * @param {number} x
   * @param {number} y
   * @param {number} size
   */
  ring(context, [, colour], x, y, size) {
    context.strokeStyle = this.colour(colour);
    context.lineWidth = Math.max(1, size * 0.045);
    context.beginPath();
    context.arc(x, y, size * 0.47, 0, 2 * Math.PI);
    context.stroke();
  }

  /**
   * A mark's label at its cell's corner, moved if need be to stay on the canvas and under the gutter.
   * @param {CanvasRenderingContext2D} context
   * @param {Mark} mark
   * @param {number} x
   * @param {number} y
   * @param {number} size
   * @param {number} gutter
   */
  tag(context, [, colour, label], x, y, size, gutter) {
    if (!label || size < 20 * devicePixelRatio) return;
    context.fillStyle = this.colour(colour);
    const font = Math.max(10 * devicePixelRatio, size * 0.22);
    const [width, height] = [font * (0.8 + 0.62 * label.length), font * 1.4];
    const centre = Math.min(x + size * 0.36, context.canvas.width - width / 2);
    const middle = Math.max(y - size * 0.4, gutter + height / 2);
    context.beginPath();
    context.roundRect(centre - width / 2, middle - height / 2, width, height, height / 2);
    context.fill();
    this.write(context, label, centre, middle, font, "paper");
  }

  /**
   * Fills in a legend's sample.
   * @param {HTMLCanvasElement} canvas
   */
  swatch(canvas) {
    const size = (canvas.width = canvas.height = Math.round(24 * devicePixelRatio));
    const [context, { tile, zone, labelled }] = [contextOf(canvas), canvas.dataset];
    if (tile) {
      const [outline, colour, label, name] = this.replay.tiles[Number(tile)];
      this.figure(context, [outline, colour, labelled === undefined ? "" : label, name], size / 2, size / 2, size);
    }
    const square = new Path2D();
    square.rect(size * 0.1, size * 0.1, size * 0.8, size * 0.8);
    if (zone) this.zone(context, Number(zone), square, square, size * 1.5);
  }
}
