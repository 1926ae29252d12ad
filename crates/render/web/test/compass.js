// Pieces that move in all eight directions, which no built-in problem has.

import { readFileSync, writeFileSync } from "node:fs";
import { pond } from "./gridjudge.js";

/** A page of eight sharks, whose moves are replaced by those of the toy replay `compass` in Rust. */
export function compass() {
  const sharks = [1, 2, 3, 4, 5, 6, 7, 8].map((size) => `${Math.ceil(size / 4)} ${(size % 4) + 1} 1 1 ${size}`);
  const path = pond(5, ...sharks);
  const [before, data, after] = readFileSync(path, "utf8").split(/(?<=application\/json">)(.*)(?=<\/script>)/);
  const replay = JSON.parse(data);
  const step = [0, replay.plays[0].steps[0][1], 8, 0, 0, [], []];
  const changes = readFileSync(new URL("compass.txt", import.meta.url), "utf8").trim();
  replay.plays = [{ steps: [step, step], lines: [], changes }];
  replay.pieces = Array(8).fill(replay.pieces.find(([, , size]) => size === "8"));
  writeFileSync(path, before + JSON.stringify(replay) + after);
  return { path, replay };
}

/** Clockwise from up: each direction's number, and what a step adds to the row and the column. */
export const COMPASS = [[0, -1, 0], [6, -1, 1], [3, 0, 1], [5, 1, 1], [1, 1, 0], [7, 1, -1], [2, 0, -1], [4, -1, -1]];
