// The unpacking of a play, which needs no browser.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Timeline } from "../src/timeline.js";
import { COMPASS, compass } from "./compass.js";
import { generate, gridjudge, write } from "./gridjudge.js";

const dataOf = (path) => JSON.parse(readFileSync(path, "utf8").match(/application\/json">(.*)<\/script>/)[1]);

test("the packed moves put every shark where the text frames do", () => {
  const input = generate("pond", "fishing", "--shape", "calm", "--size", "60");
  const replay = dataOf(write("page.html", "fishing", input));
  const timeline = new Timeline(replay, replay.plays[0]);
  for (const step of [180, 3, 91, 0]) {
    timeline.seek(step);
    const grid = Array.from({ length: replay.rows }, () => Array(replay.cols).fill("."));
    timeline.pieces(1).forEach((pose, id) => {
      const [, , size, , , speed] = replay.pieces[id];
      if (pose && size) grid[pose.row][pose.col] = size + "^v<>"[pose.direction] + speed;
    });
    const lines = gridjudge("replay", "fishing", input, "--step", `${step}`).split("\n").slice(-3 - replay.rows, -3);
    assert.deepEqual(grid, lines.map((line) => line.trim().split(/ +/)));
  }
});

test("pieces move in eight directions", () => {
  const { replay } = compass();
  const timeline = new Timeline(replay, replay.plays[0]);
  for (const [step, share, distance] of [[1, 1, 2], [0, 1, 1], [1, 0.5, 1.5]]) {
    timeline.seek(step);
    const poses = COMPASS.map(([direction, down, right]) => ({ row: 2 + down * distance, col: 2 + right * distance, direction }));
    assert.deepEqual(timeline.pieces(share), poses);
  }
});

test("each look of a piece leads back to the piece that had it", () => {
  // Each of these has a number in its name that it keeps: "colony 3 of size 70", "the stunned Santa 3".
  for (const problem of ["microbes", "rudolph"]) {
    let laterLooks = 0;
    for (let seed = 1; seed <= 10; seed++) {
      const replay = dataOf(write("page.html", problem, generate("input", problem, "--seed", `${seed}`)));
      const numberOf = (id) => replay.pieces[id][3].split(",")[1];
      const timeline = new Timeline(replay, replay.plays[0]);
      timeline.seek(0);
      timeline.firstLooks.forEach((first, id) => {
        assert.ok(timeline.pose(first, 1));
        assert.equal(numberOf(first), numberOf(id));
        laterLooks += Number(first !== id);
      });
    }
    assert.ok(laterLooks > 0, problem);
  }
});
