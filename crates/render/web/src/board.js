// One play's scene on its canvas, layer by layer.

import { TINY, contextOf } from "#painter";
import { PixelLayer } from "#pixel-layer";
import { ARROWS, NO_DIRECTION } from "#timeline";

/** @import { Painter } from "#painter" */
/** @import { Camera } from "#camera" */
/** @import { Timeline } from "#timeline" */

const [DOTTED, ARROW] = [1, 2];

export class Board {
  /** Those of the tiles in view. They are written last, so that no ring hides one. @type {[string, ...Point][]} */
  #notes = [];

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Timeline} timeline
   * @param {Camera} camera
   * @param {Painter} painter
   */
  constructor(canvas, timeline, camera, painter) {
    this.canvas = canvas;
    this.context = contextOf(canvas);
    this.timeline = timeline;
    this.replay = timeline.replay;
    this.camera = camera;
    this.painter = painter;
    this.pixelLayer = new PixelLayer();
  }

  /**
   * @param {number} share How much of the step's movement is done.
   * @param {Spot | null} difference A cell to frame.
   * @param {Spot | null} selected Where the selected piece or cell is.
   */
  draw(share, difference, selected) {
    const { context, camera, timeline } = this;
    const [, , , firstLine, lineEnd, links, marks] = timeline.step;
    if (this.canvas.width !== camera.width || this.canvas.height !== camera.height) {
      Object.assign(this.canvas, { width: camera.width, height: camera.height });
    }
    context.clearRect(0, 0, camera.width, camera.height);
    context.lineCap = context.lineJoin = "round";
    this.#floor();
    this.replay.zones.forEach((_, zone) => this.#zone(zone));
    const drawnBefore = Math.max(firstLine, timeline.play.steps[timeline.index - 1]?.[4] ?? lineEnd);
    const [old, fresh] = [timeline.play.lines.slice(firstLine, drawnBefore), timeline.play.lines.slice(drawnBefore, lineEnd)];
    // Under the tiles, so that a path ends at a block's face and crosses out no label.
    this.#lines(old, 1, 0.6);
    const isArrow = (/** @type {Line} */ line) => line[3] === ARROW && camera.size >= TINY;
    const strokes = [...fresh, ...links.filter((link) => !isArrow(link))];
    this.#lines(strokes, share, 1);
    this.#tiles(old.length + strokes.length > 0);
    this.#arrows(links.filter(isArrow));
    this.#pieces(share);
    if (selected) this.#selection(selected);
    if (share >= 1) {
      this.#marks(marks);
      if (difference) this.#frame(difference);
    }
    for (const note of this.#notes.splice(0)) this.painter.note(context, ...note, camera.size);
    this.#numbers();
  }

  #floor() {
    const { context, painter } = this;
    const [{ left, top, size, visible }, { rows, cols, floor, walled }] = [this.camera, this.replay];
    const [width, height, hair] = [cols * size, rows * size, Math.max(1, Math.floor(devicePixelRatio))];
    const rim = walled ? Math.max(size * 0.24, 2 * hair) : hair;
    context.fillStyle = painter.colour("wall");
    context.beginPath();
    context.roundRect(left - rim, top - rim, width + 2 * rim, height + 2 * rim, rim);
    context.fill();
    context.clearRect(left, top, width, height);
    if (floor) {
      context.fillStyle = `${painter.colour(floor)}14`;
      context.fillRect(left, top, width, height);
    }
    if (size < 8 * hair) return;
    context.fillStyle = painter.colour("rule");
    for (let row = visible.rows[0] + 1; row < visible.rows[1]; row++) context.fillRect(left, top + row * size, width, hair);
    for (let col = visible.cols[0] + 1; col < visible.cols[1]; col++) context.fillRect(left + col * size, top, hair, height);
  }

  /** @param {number} zone */
  #zone(zone) {
    const [{ left, top, size, visible }, { rows, cols }] = [this.camera, this.replay];
    const holds = (/** @type {number} */ row, /** @type {number} */ col) =>
      row >= 0 && row < rows && col >= 0 && col < cols && (this.timeline.zones[row * cols + col] >> zone) & 1;
    // Each zone's outline runs at its own depth, so that a shared border shows them all.
    const [area, edge, inset] = [new Path2D(), new Path2D(), size * (0.03 + 0.045 * (zone % 3))];
    for (let row = visible.rows[0]; row < visible.rows[1]; row++) {
      for (let col = visible.cols[0]; col < visible.cols[1]; col++) {
        if (!holds(row, col)) continue;
        const [x, y] = [left + col * size, top + row * size];
        area.rect(x, y, size, size);
        const [up, down, back, on] = [holds(row - 1, col), holds(row + 1, col), holds(row, col - 1), holds(row, col + 1)];
        const [x0, x1] = [x + (back ? 0 : inset), x + size - (on ? 0 : inset)];
        const [y0, y1] = [y + (up ? 0 : inset), y + size - (down ? 0 : inset)];
        const sides = [[up, x0, y0, x1, y0], [down, x0, y1, x1, y1], [back, x0, y0, x0, y1], [on, x1, y0, x1, y1]];
        for (const [isInner, ...ends] of sides) {
          if (isInner) continue;
          edge.moveTo(Number(ends[0]), Number(ends[1]));
          edge.lineTo(Number(ends[2]), Number(ends[3]));
        }
      }
    }
    this.painter.zone(this.context, zone, area, edge, size);
  }

  /** @param {boolean} hasLines Whether a line may run behind a label. */
  #tiles(hasLines) {
    const { context, camera, painter, replay } = this;
    const [{ rows, cols }, size, cells] = [camera.visible, Math.ceil(camera.size), this.timeline.tiles];
    if (replay.tiles.length === 1) return;
    const bitmaps = size < TINY ? replay.tiles.map((tile) => painter.bitmap(tile, size, NO_DIRECTION)) : null;
    if (bitmaps) this.pixelLayer.clear(camera.width, camera.height);
    for (let row = rows[0]; row < rows[1]; row++) {
      for (let col = cols[0]; col < cols[1]; col++) {
        const tile = cells[row * replay.cols + col];
        if (!tile) continue;
        const [x, y, look] = [camera.x(col), camera.y(row), replay.tiles[tile]];
        if (bitmaps) this.pixelLayer.blit(bitmaps[tile], size, x, y);
        else painter.figure(context, look, x, y, size, NO_DIRECTION, hasLines);
        if (look[4]) this.#notes.push([look[4], x, y]);
      }
    }
    if (bitmaps) this.pixelLayer.drawOn(context);
  }

  /**
   * @param {Line[]} lines
   * @param {number} share
   * @param {number} opacity
   */
  #lines(lines, share, opacity) {
    const { context, camera } = this;
    const isThin = camera.size < 12 * devicePixelRatio;
    context.save();
    lines.forEach(([from, to, colour, stroke], index) => {
      const [x, y, dotted] = [camera.x(from[1]), camera.y(from[0]), stroke === DOTTED];
      if (index === 0 || lines[index - 1][2] !== colour || lines[index - 1][3] !== stroke) context.beginPath();
      context.moveTo(x, y);
      context.lineTo(camera.x(from[1] + (to[1] - from[1]) * share), camera.y(from[0] + (to[0] - from[0]) * share));
      if (lines[index + 1]?.[2] === colour && lines[index + 1][3] === stroke) return;
      // Hairlines are drawn many times faster, and a long path has tens of thousands of them.
      context.lineWidth = isThin ? 1 : camera.size * (dotted ? 0.045 : 0.07);
      context.lineCap = isThin && !dotted ? "butt" : "round";
      context.globalAlpha = isThin ? 1 : opacity;
      context.strokeStyle = this.painter.colour(colour);
      context.setLineDash(dotted ? [0.01, Math.max(4, context.lineWidth * 2.4)] : []);
      context.stroke();
    });
    context.restore();
  }

  /** @param {Line[]} arrows */
  #arrows(arrows) {
    const [{ context, camera }, head] = [this, new Path2D(this.replay.arrow)];
    for (const [from, to, colour] of arrows) {
      context.setTransform(camera.size / 100, 0, 0, camera.size / 100, camera.x((from[1] + to[1]) / 2), camera.y((from[0] + to[0]) / 2));
      context.rotate(Math.atan2(to[0] - from[0], to[1] - from[1]));
      context.fillStyle = this.painter.colour(colour);
      context.fill(head);
    }
    context.resetTransform();
  }

  /** @param {number} share */
  #pieces(share) {
    const { context, camera, painter } = this;
    const poses = this.timeline.pieces(share);
    const keyOf = (/** @type {Pose} */ { row, col }) => row * 1024 + col;
    /** @type {Map<number, {count: number, placed: number}>} */
    const crowds = new Map();
    for (const pose of share < 1 || camera.size < TINY ? [] : poses) {
      if (pose) crowds.set(keyOf(pose), { count: (crowds.get(keyOf(pose))?.count ?? 0) + 1, placed: 0 });
    }
    // A lone piece stays easy to find on a board of tiny cells.
    const cell = poses.length <= 2 ? Math.max(camera.size, 20 * devicePixelRatio) : camera.size;
    if (cell < TINY) this.pixelLayer.clear(camera.width, camera.height);
    poses.forEach((pose, id) => {
      if (!pose) return;
      let [x, y, room] = [camera.x(pose.col), camera.y(pose.row), cell];
      if (x < -cell || y < -cell || x > camera.width + cell || y > camera.height + cell) return;
      const [piece, crowd] = [this.replay.pieces[id], crowds.get(keyOf(pose))];
      if (crowd && crowd.count > 1) {
        const angle = 2 * Math.PI * (crowd.placed++ / crowd.count + 0.625);
        [x, y, room] = [x + Math.cos(angle) * cell * 0.27, y + Math.sin(angle) * cell * 0.27, cell * 0.66];
      }
      const size = Math.max(2, Math.round((room * piece[6]) / 100));
      if (cell < TINY) this.pixelLayer.blit(painter.bitmap(piece, size, pose.direction), size, x, y);
      else painter.figure(context, piece, x, y, size, pose.direction);
      if (piece[5] && room === cell) painter.note(context, ARROWS[pose.direction] + piece[5], x, y, cell);
    });
    if (cell < TINY) this.pixelLayer.drawOn(context);
  }

  /** @param {Mark[]} marks */
  #marks(marks) {
    const { context, camera, painter } = this;
    for (const mark of marks) {
      const [x, y] = [camera.x(mark[0][1]), camera.y(mark[0][0])];
      painter.ring(context, mark, x, y, camera.size);
      // A tag is moved to fit the canvas, so that of a cell out of view would land on another cell.
      if (camera.shows(x, y)) painter.tag(context, mark, x, y, camera.size, camera.gutter);
    }
  }

  /** @param {Spot} spot */
  #selection([row, col]) {
    const { context, camera, painter } = this;
    const side = Math.max(camera.size, 14 * devicePixelRatio);
    context.beginPath();
    context.roundRect(camera.x(col) - side / 2, camera.y(row) - side / 2, side, side, side * 0.16);
    // The halo sets it apart in a full pond.
    for (const [colour, width] of Object.entries({ paper: 6, ink: 2.5 })) {
      context.strokeStyle = painter.colour(colour);
      context.lineWidth = width * devicePixelRatio;
      context.stroke();
    }
  }

  /**
   * Round the first difference. It is in ink, since any tone may be the board's own.
   * @param {Spot} spot
   */
  #frame(spot) {
    const { context, camera, painter } = this;
    const [x, y, side] = [camera.x(spot[1]), camera.y(spot[0]), Math.max(camera.size * 1.08, 16 * devicePixelRatio)];
    const pen = Math.max(2 * devicePixelRatio, side * 0.055);
    context.save();
    context.beginPath();
    context.roundRect(x - side / 2, y - side / 2, side, side, side * 0.12);
    Object.assign(context, { strokeStyle: painter.colour("paper"), lineWidth: pen * 2.2 }).stroke();
    context.setLineDash([side * 0.13, side * 0.12]);
    Object.assign(context, { strokeStyle: painter.colour("ink"), lineWidth: pen }).stroke();
    context.restore();
    if (camera.shows(x, y)) painter.tag(context, [spot, "ink", "≠"], x, y, camera.size, camera.gutter);
  }

  /** Row and column numbers, which stay in view when the board is dragged. */
  #numbers() {
    const { context, camera, painter, replay } = this;
    const { gutter, size, visible } = camera;
    context.clearRect(0, 0, camera.width, gutter);
    context.clearRect(0, 0, gutter, camera.height);
    const every = [1, 2, 5, 10, 20, 50].find((count) => count * size >= (count > 5 ? 34 : 20) * devicePixelRatio) ?? 100;
    const font = 11 * devicePixelRatio;
    const x = Math.max(gutter, camera.left + (replay.walled ? camera.least[1] : -0.1) * size - 2) - 2;
    const y = Math.max(gutter, camera.top + camera.least[0] * size) - font * 0.7;
    for (let row = visible.rows[0]; row < visible.rows[1]; row++) {
      const number = row + replay.first[0];
      if (number % every === 0 && camera.y(row) > gutter) painter.write(context, `${number}`, x, camera.y(row), font, "muted", "right");
    }
    for (let col = visible.cols[0]; col < visible.cols[1]; col++) {
      const number = col + replay.first[1];
      if (number % every !== 0 || !camera.shows(camera.x(col), gutter)) continue;
      painter.write(context, `${number}`, Math.min(camera.x(col), camera.width - font), y, font, "muted");
    }
  }
}
