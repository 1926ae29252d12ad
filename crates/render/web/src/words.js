// What a player says about a step, a cell or a piece, in the page's language.

import { isKorean } from "#settings";
import { ARROWS } from "#timeline";

/** @import { Timeline } from "#timeline" */

/**
 * @param {Replay} replay
 * @param {Phrase} phrase
 */
export function say(replay, phrase) {
  const numbers = phrase.split(",");
  return replay.phrases[Number(numbers[0])][Number(isKorean())].replace(/\d+/g, (index) => numbers[Number(index)]);
}

/**
 * A line each for the cell's place, its tile, its zones and its pieces.
 * @param {Timeline} timeline
 * @param {Spot} spot
 */
export function describeCell(timeline, spot) {
  const { replay } = timeline;
  const pieces = timeline.piecesAt(spot, 1).map((id) => pieceName(timeline, id));
  if (!isOnBoard(replay, spot)) return pieces;
  const cell = spot[0] * replay.cols + spot[1];
  const [, , label, name, note] = replay.tiles[timeline.tiles[cell]];
  const zones = replay.zones.filter((_, zone) => (timeline.zones[cell] >> zone) & 1).map((zone) => say(replay, zone[1]));
  return [placeName(replay, spot), `${say(replay, name)} ${label} ${note}`.trim(), ...zones, ...pieces].filter(Boolean);
}

/**
 * A line for the piece, and one for its place.
 * @param {Timeline} timeline
 * @param {number} id
 */
export function describePiece(timeline, id) {
  const [{ replay }, pose] = [timeline, timeline.pose(id, 1)];
  if (!pose) return [say(replay, replay.pieces[id][3]), isKorean() ? "이 단계에는 없음" : "not in the game at this step"];
  return [pieceName(timeline, id), placeName(replay, [pose.row, pose.col])];
}

/**
 * The same for a piece that has left the game.
 * @param {Timeline} timeline
 * @param {Exit} exit
 */
export function describeExit({ replay, play }, { step, spot, id }) {
  const fate = play.steps[step][7] && say(replay, play.steps[step][7]);
  const when = isKorean() ? `${step}단계에서 ${fate || "사라짐"}` : `${fate || "left the game"} at step ${step}`;
  return [say(replay, replay.pieces[id][3]), when, placeName(replay, spot)];
}

/**
 * @param {Replay} replay
 * @param {Spot} spot
 */
export function isOnBoard({ rows, cols }, [row, col]) {
  return row >= 0 && row < rows && col >= 0 && col < cols;
}

/**
 * @param {Replay} replay
 * @param {Spot} spot
 */
function placeName(replay, spot) {
  if (!isOnBoard(replay, spot)) return isKorean() ? "보드 밖" : "off the board";
  const [down, across] = spot.map((place, axis) => place + replay.first[axis]);
  return isKorean() ? `${down}행 ${across}열` : `row ${down}, column ${across}`;
}

/**
 * @param {Timeline} timeline
 * @param {number} id
 */
function pieceName(timeline, id) {
  const [{ replay }, pose] = [timeline, timeline.pose(id, 1)];
  const [, , , name, about] = replay.pieces[id];
  return [say(replay, name), pose && ARROWS[pose.direction], say(replay, about)].filter(Boolean).join(" ");
}
