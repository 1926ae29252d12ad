// The keyboard, wherever the focus is.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { cellInView, cellsInView, press, selected, steps, visit, withoutMotion } from "./browser.js";
import { pond, write } from "./gridjudge.js";

const settings = (page) => page.$eval("select", ({ value }) => [value, document.documentElement.lang, document.documentElement.dataset.theme]);
const untilPast = (page, step) => page.waitForFunction((step) => document.querySelector("input").value > step, {}, step);

for (const [control, use] of Object.entries({
  "the language button": (page) => page.click("[data-switch=lang]"),
  "the theme button": (page) => page.click("[data-switch=theme]"),
  "a zoom button": (page) => page.click("[data-action=in]"),
  "the slider": (page) => page.click("input"),
  // The open list is a window of the browser's own, which a test cannot click.
  "the speed list": async (page) => (await page.focus("select"), page.select("select", "2")),
})) {
  test(`the keys work after a click on ${control}`, () =>
    visit(write("page.html", "fishing", "--example"), async (page) => {
      await use(page);
      const before = await settings(page);
      await press(page, "End", "Home", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft", "0");
      assert.deepEqual(await steps(page), [2]);
      await press(page, "Enter");
      assert.match(await selected(page), /^(row 2, column|2행) 3/);
      await press(page, " ");
      await untilPast(page, 2);
      assert.deepEqual(await settings(page), before);
    }));
}

test("a control that is reached with Tab keeps its own keys", () =>
  visit(write("page.html", "fishing", "--example"), async (page) => {
    await press(page, "Tab", " ", "Tab", "Enter", "ArrowRight");
    await page.focus("select");
    await press(page, "ArrowDown");
    assert.deepEqual([await steps(page), await settings(page)], [[1], ["2", "ko", "dark"]]);
  }));

test("keys read a cell, move the view, and select a shark", () =>
  visit(pond(41, "32 12 3 3 5"), async (page) => {
    await withoutMotion(page);
    await press(page, "+", "+", "+", "+", "+", "h");
    assert.equal(await selected(page), "row 21, column 21");
    assert.ok((await cellsInView(page)).every(({ says }) => !says.includes("shark")));
    await press(page, "Shift+J", "Shift+H", "j", "j", "k", "l");
    assert.equal(await selected(page), "row 32, column 12 · shark 1 → size 5, speed 3");
    await cellInView(page, /shark/);
    await press(page, "Enter", "ArrowRight", "ArrowRight");
    assert.equal(await selected(page), "shark 1 → size 5, speed 3 · row 32, column 15");
    await press(page, "Shift+J", "Shift+J");
    assert.equal(await selected(page), "row 41, column 15");
  }));

test("letter keys work while the keyboard types Korean", () =>
  visit(pond(5), async (page) => {
    await page.$eval("body", (body) => {
      for (const key of ["ㅣ", "Process"]) body.dispatchEvent(new KeyboardEvent("keydown", { key, code: "KeyL", bubbles: true }));
    });
    assert.match(await selected(page), /column 4$/);
  }));

test("of several players, each starts when it is seen, and keys go to the one used or scrolled to", () => {
  const path = write("page.html", "fishing", "--example");
  const twice = (player) => `${player}<details><summary>more</summary>${player}</details>`;
  writeFileSync(path, readFileSync(path, "utf8").replace(/<gridjudge-replay .*<\/gridjudge-replay>/s, twice));
  return visit(path, async (page) => {
    assert.equal(await page.$("details .started"), null);
    await press(page, "ArrowRight");
    assert.deepEqual(await steps(page), [1, 0]);
    await page.click("main > details > summary");
    await press(page, "ArrowRight", "ArrowRight");
    assert.deepEqual(await steps(page), [1, 2]);
    await page.evaluate(() => scrollTo(0, 0));
    await press(page, "ArrowLeft");
    assert.deepEqual(await steps(page), [0, 2]);
  }, { height: 480 });
});
