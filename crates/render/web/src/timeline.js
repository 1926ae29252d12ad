// One play, unpacked so that any step is a few milliseconds away.

export const NO_DIRECTION = 8;
/** By direction. */
export const ARROWS = ["↑", "↓", "←", "→", "↖", "↘", "↗", "↙", ""];
const [LEFT, FIRST_DIAGONAL] = [2, 4];
const JUMP = 3;
const [CELL, SKIP, REMOVE, PUT, SLIDE] = [0, 1, 2, 3, 4];

/** A packed pose holds the direction in its lowest bits, then the column, then the row. */
const [COL_SHIFT, ROW_SHIFT] = [4, 15];
const DIRECTION_MASK = (1 << COL_SHIFT) - 1;

/** A pose as one number that is never 0, which means that the piece is not there. */
const packPose = (/** @type {number} */ row, /** @type {number} */ col, /** @type {number} */ direction) =>
  ((row + 2) << ROW_SHIFT) | ((col + 2) << COL_SHIFT) | direction;

/** @returns {Pose} */
const unpackPose = (/** @type {number} */ pose) => ({
  row: (pose >> ROW_SHIFT) - 2,
  col: ((pose % (1 << ROW_SHIFT)) >> COL_SHIFT) - 2,
  direction: pose & DIRECTION_MASK,
});

/**
 * Reads the numbers of `src/render/replay/html/stream.rs` one by one.
 * @param {string} stream
 */
function numbersOf(stream) {
  let at = 0;
  return () => {
    for (let number = 0, weight = 1; ; weight *= 45) {
      const code = stream.charCodeAt(at++);
      const digit = code - 35 - Number(code > 60) - Number(code > 92);
      if (!(digit >= 45)) return number + digit * weight;
      number += (digit - 45) * weight;
    }
  };
}

const unzigzag = (/** @type {number} */ number) => (number % 2 ? -(number + 1) / 2 : number / 2);

/**
 * The whole scene is one array: each cell's tile, each cell's zones, each piece's pose. A change
 * is the XOR of a slot's old and new value, so the same operation plays it and takes it back.
 */
export class Timeline {
  /**
   * @param {Replay} replay
   * @param {Play} play
   */
  constructor(replay, play) {
    this.replay = replay;
    this.play = play;
    const area = replay.rows * replay.cols;
    this.state = new Int32Array(2 * area + replay.pieces.length);
    this.tiles = this.state.subarray(0, area);
    this.zones = this.state.subarray(area, 2 * area);
    this.poses = this.state.subarray(2 * area);
    // A change takes at least one character, and a cell's, which has two slots, at least four.
    this.slots = new Int32Array(play.changes.length);
    this.flips = new Int32Array(play.changes.length);
    this.travels = new Uint8Array(play.changes.length);
    /** Step `i` makes the changes from `ends[i]` to `ends[i + 1]`. */
    this.ends = new Int32Array(play.steps.length + 1);
    /** A piece whose look changes gets another id. By id, the one that it began with. */
    this.firstLooks = Int32Array.from(replay.pieces.keys());
    this.index = play.steps.length - 1;
    this.#unpack(area);
  }

  /** @param {number} area */
  #unpack(area) {
    const next = numbersOf(this.play.changes);
    let [count, cell, piece] = [0, 0, 2 * area];
    const set = (/** @type {number} */ slot, /** @type {number} */ value, travel = JUMP) => {
      this.slots[count] = slot;
      this.flips[count] = this.state[slot] ^ value;
      this.travels[count++] = travel;
      this.state[slot] = value;
    };
    this.play.steps.forEach(([, , changeCount], index) => {
      let justRemoved = -1;
      for (let left = changeCount; left > 0; left--) {
        let kind = next();
        if (kind === SKIP) [piece, kind] = [piece + unzigzag(next()), next()];
        const id = piece - 2 * area;
        // `Recorder::put` writes a new look as a removal and, straight after it, an arrival.
        if (kind === PUT && justRemoved >= 0 && !this.state[piece]) this.firstLooks[id] = this.firstLooks[justRemoved];
        justRemoved = kind === REMOVE ? id : -1;
        if (kind === CELL) {
          cell += unzigzag(next());
          set(cell, next());
          set(area + cell, next());
        } else if (kind === REMOVE) {
          set(piece++, 0);
        } else if (kind === PUT) {
          set(piece++, packPose(next() - 1, next() - 1, next()), next());
        } else {
          const [pose, slide] = [this.state[piece], kind - SLIDE];
          const distance = unzigzag(Math.floor(slide / 6)) << ((pose & DIRECTION_MASK) < LEFT ? ROW_SHIFT : COL_SHIFT);
          set(piece++, (pose + distance) ^ (Math.floor(slide / 3) % 2), slide % 3);
        }
      }
      this.ends[index + 1] = count;
    });
  }

  get step() {
    return this.play.steps[this.index];
  }

  /**
   * Goes to a step, or to the last if the play has no such step.
   * @param {number} index
   */
  seek(index) {
    const from = this.ends[this.index + 1];
    this.index = Math.min(index, this.play.steps.length - 1);
    const to = this.ends[this.index + 1];
    for (let change = Math.min(from, to), end = Math.max(from, to); change < end; change++) {
      this.state[this.slots[change]] ^= this.flips[change];
    }
  }

  /**
   * Every piece's pose by id, with `share` of the current step done.
   * @param {number} share
   * @returns {(Pose | null)[]}
   */
  pieces(share) {
    const poses = Array.from(this.poses, (pose) => (pose ? unpackPose(pose) : null));
    if (share >= 1) return poses;
    for (let change = this.ends[this.index]; change < this.ends[this.index + 1]; change++) {
      const id = this.slots[change] - 2 * this.tiles.length;
      if (id >= 0) poses[id] = this.#during(change, poses[id], share);
    }
    return poses;
  }

  /**
   * The same for one piece.
   * @param {number} id
   * @param {number} share
   */
  pose(id, share) {
    const pose = this.poses[id] ? unpackPose(this.poses[id]) : null;
    if (share >= 1) return pose;
    const start = this.ends[this.index];
    const change = this.slots.subarray(start, this.ends[this.index + 1]).indexOf(2 * this.tiles.length + id);
    return change < 0 ? pose : this.#during(start + change, pose, share);
  }

  /**
   * The ids of the pieces that are nearer to this cell than to any other.
   * @param {Spot} spot
   * @param {number} share
   */
  piecesAt([row, col], share) {
    return this.pieces(share).flatMap((pose, id) => (pose && Math.round(pose.row) === row && Math.round(pose.col) === col ? [id] : []));
  }

  /**
   * The id that a piece has now, if it is in the game.
   * @param {number} firstLook
   */
  lookOf(firstLook) {
    const id = this.poses.findIndex((pose, id) => pose !== 0 && this.firstLooks[id] === firstLook);
    return id < 0 ? null : id;
  }

  /**
   * How a piece leaves the game, unless it stays to the end.
   * @param {number} firstLook
   * @returns {Exit | null}
   */
  exitOf(firstLook) {
    const first = 2 * this.tiles.length;
    let [pose, last] = [0, -1];
    for (let change = 0; change < this.ends[this.ends.length - 1]; change++) {
      if (this.slots[change] < first || this.firstLooks[this.slots[change] - first] !== firstLook) continue;
      pose ^= this.flips[change];
      last = change;
    }
    if (pose || last < 0) return null;
    const { row, col } = unpackPose(this.flips[last]);
    return { step: this.ends.findIndex((end) => end > last) - 1, spot: [row, col], id: this.slots[last] - first };
  }

  /**
   * A piece's pose part of the way through a change that ends at `to`.
   * @param {number} change
   * @param {Pose | null} to
   * @param {number} share
   */
  #during(change, to, share) {
    const [before, travel] = [this.state[this.slots[change]] ^ this.flips[change], this.travels[change]];
    if (!before) return to;
    return to && travel !== JUMP ? this.#between(unpackPose(before), to, travel, share) : unpackPose(before);
  }

  /**
   * @param {Pose} from
   * @param {Pose} to
   * @param {number} bounces
   * @param {number} share
   * @returns {Pose}
   */
  #between(from, to, bounces, share) {
    const corners = [from];
    for (let { row, col, direction } = from; direction < FIRST_DIAGONAL && corners.length <= bounces; direction ^= 1) {
      if (direction < LEFT) row = direction * (this.replay.rows - 1);
      else col = (direction - LEFT) * (this.replay.cols - 1);
      corners.push({ row, col, direction: direction ^ 1 });
    }
    corners.push(to);
    const legs = corners.slice(1).map(({ row, col }, leg) => Math.hypot(row - corners[leg].row, col - corners[leg].col));
    let left = share * legs.reduce((sum, leg) => sum + leg);
    for (const [leg, length] of legs.entries()) {
      if (left < length) {
        const [{ row, col, direction }, end, part] = [corners[leg], corners[leg + 1], left / length];
        return { row: row + (end.row - row) * part, col: col + (end.col - col) * part, direction };
      }
      left -= length;
    }
    return to;
  }
}
