// The piece or the cell that the reader has selected. It is the same one on both boards.

import { describeCell, describeExit, describePiece, isOnBoard } from "#words";

/** @import { Timeline } from "#timeline" */

export class Selected {
  /** @type {Map<Timeline, Exit | null>} */
  #exits = new Map();

  /**
   * @param {Timeline} timeline The play in which it was selected, which the view follows.
   * @param {Spot} spot Where it was selected.
   * @param {number | null} piece A piece's id, or `null` for the cell itself.
   */
  constructor(timeline, spot, piece = null) {
    this.timeline = timeline;
    this.spot = spot;
    this.piece = piece;
  }

  /**
   * What a click on a cell selects. Further clicks there go through its other pieces, and then select nothing.
   * @param {Selected | null} before
   * @param {Timeline} timeline
   * @param {Spot} spot
   * @param {number} share How much of the step's movement is done.
   */
  static next(before, timeline, spot, share) {
    const pieces = timeline.piecesAt(spot, share);
    if (pieces.length) {
      const piece = pieces.at(pieces.indexOf(before?.idIn(timeline) ?? -1) + 1);
      return piece === undefined ? null : new Selected(timeline, spot, piece);
    }
    const isSameCell = before?.piece === null && before.spot.every((place, axis) => place === spot[axis]);
    return isSameCell || !isOnBoard(timeline.replay, spot) ? null : new Selected(timeline, spot);
  }

  /**
   * The piece's id at a play's current step; `null` for a cell.
   * @param {Timeline} timeline
   */
  idIn(timeline) {
    return this.piece === null ? null : (timeline.lookOf(this.timeline.firstLooks[this.piece]) ?? this.piece);
  }

  /** Whether it is a piece, and in the game at the current step of the play that the view follows. */
  get isInGame() {
    const id = this.idIn(this.timeline);
    return id !== null && this.timeline.poses[id] !== 0;
  }

  /**
   * Where it is in a play, or else where it left the game.
   * @param {Timeline} timeline
   * @param {number} share
   * @returns {Spot | null}
   */
  spotIn(timeline, share) {
    const id = this.idIn(timeline);
    if (id === null) return this.spot;
    const pose = timeline.pose(id, share);
    return pose ? [pose.row, pose.col] : (this.#exitFrom(timeline)?.spot ?? null);
  }

  /**
   * The same, but nowhere after the step in which it left: the cell is another's by then.
   * @param {Timeline} timeline
   * @param {number} share
   */
  outlineIn(timeline, share) {
    return timeline.index > (this.#exitFrom(timeline)?.step ?? Infinity) ? null : this.spotIn(timeline, share);
  }

  /** @param {Timeline} timeline */
  describe(timeline) {
    const [id, exit] = [this.idIn(timeline), this.#exitFrom(timeline)];
    if (id === null) return describeCell(timeline, this.spot).join(" · ");
    return (exit ? describeExit(timeline, exit) : describePiece(timeline, id)).join(" · ");
  }

  /**
   * How it left a play, if it has by the current step.
   * @param {Timeline} timeline
   */
  #exitFrom(timeline) {
    if (this.piece === null) return null;
    if (!this.#exits.has(timeline)) this.#exits.set(timeline, timeline.exitOf(this.timeline.firstLooks[this.piece]));
    const exit = this.#exits.get(timeline);
    return exit && exit.step <= timeline.index ? exit : null;
  }
}
