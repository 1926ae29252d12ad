// Which part of the board is in view. Both boards of a player share one camera.

/** In CSS pixels: the room for row and column numbers, and the largest cell worth drawing. */
const [GUTTER, LARGEST_CELL] = [24, 96];
/** How far outside the board a wall's centre line runs, in cells from the last cell's centre. */
const WALL_REACH = 0.62;
/** The share of the view, at each edge, that a followed piece stays out of. */
const FOLLOW_MARGIN = 0.25;

const clamp = (/** @type {number} */ value, /** @type {number} */ least, /** @type {number} */ most) =>
  Math.max(least, Math.min(value, most));

export class Camera {
  /** 1 shows the whole board. */
  zoom = 1;
  /** The canvas, a cell, and the place of the top left cell's corner, in the device's pixels. */
  width = 0;
  height = 0;
  size = 1;
  left = 0;
  top = 0;
  gutter = 0;
  #wholeSize = 1;

  /** @param {Replay} replay */
  constructor(replay) {
    this.replay = replay;
    const [least, most] = replay.extent;
    /** The edges of all that is drawn, in cells from the top left cell's corner. */
    const margin = 0.08 + Math.max(replay.rows, replay.cols) / 100;
    this.least = least.map((edge) => edge - 0.08);
    this.most = most.map((edge) => edge + 1 + margin);
    if (replay.walled) {
      this.least = [-0.65, -0.65];
      this.most = [replay.rows + 0.55 + margin, replay.cols + 0.55 + margin];
    }
    this.centre = this.least.map((edge, axis) => (edge + this.most[axis]) / 2);
  }

  /**
   * Takes a canvas of this width and at most this height, in CSS pixels.
   * @param {number} width
   * @param {number} tallest
   */
  frame(width, tallest) {
    const [down, across] = this.most.map((edge, axis) => edge - this.least[axis]);
    const gutter = width < 400 ? GUTTER * 0.75 : GUTTER;
    const cell = Math.min((width - gutter) / across, (tallest - gutter) / down, LARGEST_CELL);
    this.gutter = Math.round(gutter * devicePixelRatio);
    this.width = Math.round(width * devicePixelRatio);
    this.height = Math.round(Math.max(cell * down + gutter, 120) * devicePixelRatio);
    this.#wholeSize = Math.max(cell * devicePixelRatio, 0.1);
    this.#settle();
  }

  /**
   * Zooms, keeping the board still under a point of the canvas.
   * @param {number} factor
   */
  magnify(factor, x = (this.width + this.gutter) / 2, y = (this.height + this.gutter) / 2) {
    const [row, col] = [(y - this.top) / this.size, (x - this.left) / this.size];
    const closest = Math.max(2, (LARGEST_CELL * devicePixelRatio) / this.#wholeSize);
    this.zoom = clamp(this.zoom * factor, 1, closest);
    this.#settle();
    this.drag(x - this.left - col * this.size, y - this.top - row * this.size);
  }

  /**
   * @param {number} right
   * @param {number} down
   */
  drag(right, down) {
    this.centre = [this.centre[0] - down / this.size, this.centre[1] - right / this.size];
    this.#settle();
  }

  /**
   * Brings a cell to the middle, unless it is well in view.
   * @param {Spot} spot
   */
  reveal([row, col]) {
    const [x, y, margin] = [this.x(col), this.y(row), this.size];
    const isInView = x > this.gutter + margin && x < this.width - margin && y > this.gutter + margin && y < this.height - margin;
    if (!isInView) this.centre = [row + 0.5, col + 0.5];
    this.#settle();
  }

  /**
   * Moves no further than it must to keep a place away from the edges, so a moving piece is followed smoothly.
   * @param {Spot} spot
   */
  follow(spot) {
    this.centre = [this.height, this.width].map((length, axis) => {
      const reach = ((length - this.gutter) / this.size) * (0.5 - FOLLOW_MARGIN);
      return clamp(this.centre[axis], spot[axis] + 0.5 - reach, spot[axis] + 0.5 + reach);
    });
    this.#settle();
  }

  /**
   * Whether a point is on the canvas and not under the row and column numbers.
   * @param {number} x
   * @param {number} y
   */
  shows(x, y) {
    return x >= this.gutter && x <= this.width && y >= this.gutter && y <= this.height;
  }

  /**
   * The cell at a point, which may be off the board.
   * @param {number} x
   * @param {number} y
   * @returns {Spot | null}
   */
  spotAt(x, y) {
    return this.shows(x, y) ? [Math.floor((y - this.top) / this.size), Math.floor((x - this.left) / this.size)] : null;
  }

  /**
   * The board's cell that is nearest to a place.
   * @param {number[]} place
   * @returns {Spot}
   */
  nearestCell([row, col]) {
    return [clamp(Math.floor(row), 0, this.replay.rows - 1), clamp(Math.floor(col), 0, this.replay.cols - 1)];
  }

  /** The centre of a column. */
  x(/** @type {number} */ col) {
    return this.left + (this.#pulledIn(col, this.replay.cols) + 0.5) * this.size;
  }

  /** The centre of a row. */
  y(/** @type {number} */ row) {
    return this.top + (this.#pulledIn(row, this.replay.rows) + 0.5) * this.size;
  }

  /** The rows and columns of the board that are in view, each from the first to past the last. */
  get visible() {
    const span = (/** @type {number} */ origin, /** @type {number} */ length, /** @type {number} */ count) =>
      [Math.floor(-origin / this.size), Math.ceil((length - origin) / this.size)].map((edge) => clamp(edge, 0, count));
    return { rows: span(this.top, this.height, this.replay.rows), cols: span(this.left, this.width, this.replay.cols) };
  }

  /**
   * A wall is thinner than a cell, and what is in it is drawn on it.
   * @param {number} place
   * @param {number} count
   */
  #pulledIn(place, count) {
    return this.replay.walled ? clamp(place, -WALL_REACH, count - 1 + WALL_REACH) : place;
  }

  #settle() {
    const exact = this.#wholeSize * this.zoom;
    // Whole pixels keep the grid sharp, but would shrink a board of tiny cells too much.
    this.size = exact >= 8 ? Math.floor(exact) : exact;
    [this.top, this.left] = [this.height, this.width].map((length, axis) => {
      const [least, most, half] = [this.least[axis], this.most[axis], (length - this.gutter) / 2 / this.size];
      this.centre[axis] = most - least <= 2 * half ? (least + most) / 2 : clamp(this.centre[axis], least + half, most - half);
      return Math.round((length + this.gutter) / 2 - this.centre[axis] * this.size);
    });
  }
}
