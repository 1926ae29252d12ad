// A narrow screen, and fingers.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, cellInView, cellsInView, drawn, overflow, press, selected, visit } from "./browser.js";
import { gridjudge, pond, problems, write } from "./gridjudge.js";

/** The ids that the refusal of an unknown mistake lists. */
function mistakesOf(problem) {
  let refusal = "";
  assert.throws(() => gridjudge("replay", problem, "--example", "--mistake", "?"), ({ stderr }) => Boolean((refusal = stderr)));
  return refusal.includes("no mistake is modelled") ? [] : refusal.match(/the choices are (.+)/)[1].split(", ");
}

for (const problem of problems()) {
  test(`${problem}: a mistake's page fits a phone in both languages`, () => {
    const [longest] = mistakesOf(problem).sort((one, other) => other.length - one.length);
    return visit(write("page.html", problem, "--example", ...(longest ? ["--mistake", longest] : [])), async (page) => {
      await press(page, "End", "h");
      for (const lang of ["en", "ko"]) {
        await drawn(page);
        assert.equal(await overflow(page), 0, lang);
        await page.evaluate(() => document.querySelector("[data-switch=lang]").click());
      }
    }, { ...PHONE, width: 340 });
  });
}

/** Puts two fingers on the board, one above the other, and moves them from one gap to another. */
async function pinch(page, { x, y }, from, to) {
  const fingers = [await page.touchscreen.touchStart(x, y - from / 2), await page.touchscreen.touchStart(x, y + from / 2)];
  for (const share of [0.25, 0.5, 0.75, 1]) {
    const gap = from + (to - from) * share;
    await fingers[0].move(x, y - gap / 2);
    await fingers[1].move(x, y + gap / 2);
  }
  for (const finger of fingers) await finger.end();
}

test("a pinch zooms the board about the fingers, and not the page", () =>
  visit(pond(8, "4 3 0 1 5"), async (page) => {
    const [whole, shark] = [await cellsInView(page), await cellInView(page, /shark/)];
    await pinch(page, shark, 60, 150);
    const after = await cellInView(page, /shark/);
    assert.ok((await cellsInView(page)).length < whole.length / 2);
    assert.ok(Math.hypot(after.x - shark.x, after.y - shark.y) < 50);
    assert.deepEqual([await selected(page), await page.evaluate(() => visualViewport.scale)], ["", 1]);
    await pinch(page, shark, 200, 40);
    assert.deepEqual(await cellsInView(page), whole);
  }, PHONE));

test("both boards stand above the controls, whose buttons suit a finger", () =>
  visit(write("pair.html", "fishing", "--example", "--mistake", "whole_column_caught"), async (page) => {
    await page.$eval(".boards", (boards) => boards.scrollIntoView());
    await drawn(page);
    const boxes = (selector) => page.$$eval(selector, (all) => all.map((part) => part.getBoundingClientRect().toJSON()));
    const [boards, [controls], buttons] = [await boxes("figure canvas"), await boxes(".controls"), await boxes(".controls button")];
    assert.deepEqual(boards.map(({ top, bottom }) => top >= 0 && bottom <= controls.top), [true, true]);
    assert.ok(controls.bottom <= PHONE.height && buttons.every(({ width, height }) => width >= 40 && height >= 44));
    await page.click("[data-action=in]");
    await drawn(page);
    assert.match(await page.$eval(".zoomed canvas", (canvas) => getComputedStyle(canvas).touchAction), /pan-y/);
  }, PHONE));

test("the details of a tapped cell scroll with the board", () =>
  visit(pond(4, "2 2 0 1 5"), async (page) => {
    const { x, y } = await cellInView(page, /shark/);
    await page.touchscreen.tap(x, y);
    await drawn(page);
    const distances = () => page.$$eval(".tip, .selected", (all) => {
      const board = document.querySelector("figure canvas").getBoundingClientRect();
      return all.filter((part) => part.checkVisibility() && /shark 1/.test(part.textContent)).map((part) => Math.round(part.getBoundingClientRect().top - board.top));
    });
    const before = await distances();
    assert.equal(before.length, 1);
    assert.equal(await page.evaluate(() => (scrollTo(0, 60), Math.round(scrollY))), 60);
    assert.deepEqual(await distances(), before);
  }, { ...PHONE, height: 420 }));
