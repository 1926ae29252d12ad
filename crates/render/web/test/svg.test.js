// Replays as SVG.

import assert from "node:assert/strict";
import { test } from "node:test";
import { visit } from "./browser.js";
import { gridjudge, problems, save, write } from "./gridjudge.js";

const isWellFormed = (page) => page.evaluate(() => !document.querySelector("parsererror"));

for (const problem of problems()) {
  test(`${problem}: the SVG is well formed, and shows each caption in its turn`, async () => {
    const captions = [...gridjudge("replay", problem, "--example").matchAll(/^step .* \| (.*)$/gm)];
    await visit(write("picture.svg", problem, "--example"), async (page) => {
      assert.ok(await isWellFormed(page));
      const shown = await page.evaluate(async (count) => {
        const [svg, shown] = [document.documentElement, []];
        svg.pauseAnimations();
        for (let step = 0; step < count; step++) {
          svg.setCurrentTime(step + 0.8);
          await new Promise(requestAnimationFrame);
          const lines = [...svg.querySelectorAll("text.ink.middle")].filter((line) => getComputedStyle(line).visibility === "visible");
          shown.push(lines.map((line) => line.textContent).join(" "));
        }
        return shown;
      }, captions.length);
      const wordsOf = (caption) => caption.split(" ").sort();
      assert.deepEqual(shown.map(wordsOf), captions.map(([, caption]) => wordsOf(caption)));
    });
  });
}

test("a file's name may hold what XML forbids", () =>
  visit(write("picture.svg", "fishing", save("a\uffff\ufffe\x01\x1b]]>&", "2 2 0\n")), async (page) => {
    assert.ok(await isWellFormed(page));
    assert.match(await page.$eval("title", (title) => title.textContent), /· a\ufffd\ufffd.*\]\]>&$/);
  }));
