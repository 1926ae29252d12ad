// Reading a cell and following a piece, with the mouse.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cellInView, cellsInView, clickCell, picture, press, scrub, selected, text, visit, withoutMotion } from "./browser.js";
import { pond, save, write } from "./gridjudge.js";

const CLOSEST = Array(7).fill("+");

async function drag(page, x, y, right) {
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + right, y, { steps: 3 });
  await page.mouse.up();
}

test("pointing at a shark gives its details, in either language and theme", () =>
  visit(write("page.html", "fishing", save("<img src=x>", "3 3 1\n2 2 5 1 42\n")), async (page) => {
    assert.equal(await text(page, "h1 small"), "<img src=x>");
    const { x, y } = await cellInView(page, /shark/);
    await page.mouse.move(x, y);
    assert.equal(await text(page, ".tip"), "row 2, column 2\nshark 1 ↑ size 42, speed 5");
    await page.click("[data-switch=lang]");
    await page.mouse.move(x, y);
    assert.equal(await text(page, ".tip"), "2행 2열\n1번 상어 ↑ 크기 42, 속력 5");
    assert.match(await text(page, "figcaption"), /^상어 1마리/);
    const before = await picture(page);
    await page.click("[data-switch=theme]");
    assert.notEqual(await picture(page), before);
  }));

test("in a full pond the view and the details stay with the shark that was clicked", () => {
  // Only the largest swims.
  const sharks = Array.from({ length: 10000 }, (_, cell) => {
    const [row, col, size] = [Math.floor(cell / 100) + 1, (cell % 100) + 1, ((cell + 5050) % 10000) + 1];
    return `${row} ${col} ${size === 10000 ? 37 : 0} 3 ${size}`;
  });
  return visit(pond(100, ...sharks), async (page) => {
    await withoutMotion(page);
    await press(page, ...CLOSEST);
    await clickCell(page, /size 10000/);
    for (const [keys, heading, col] of [[["ArrowRight", "ArrowRight"], "→", 87], [["Shift+ArrowRight"], "←", 2], [["Home"], "→", 50]]) {
      await press(page, ...keys);
      assert.equal(await selected(page), `shark 4950 ${heading} size 10000, speed 37 · row 50, column ${col}`);
      await cellInView(page, /size 10000/);
    }
  }, { width: 600, height: 600 });
});

test("a selected shark is in view in every frame of its swim", () =>
  visit(pond(60, "30 30 50 3 777"), async (page) => {
    await press(page, ...CLOSEST);
    await clickCell(page, /shark/);
    await page.$eval("figure canvas", (canvas) => {
      const context = canvas.getContext("2d");
      window.sightings = [];
      // A frame starts with the board's rim, which is the only thing filled here.
      context.fill = () => window.sightings.push(false);
      context.fillText = (words, x) => words === "777" && window.sightings.splice(-1, 1, x > 0 && x < canvas.width);
    });
    await page.select("select", "4");
    await press(page, " ");
    await page.waitForFunction(() => document.querySelector("input").value >= 6);
    assert.deepEqual(await page.evaluate(() => [...new Set(window.sightings)]), [true]);
  }));

test("clicks go through the sharks of a cell; one that is eaten is said to be gone, and is found again", () =>
  visit(pond(4, "2 2 1 3 5", "2 4 1 4 9"), async (page) => {
    await withoutMotion(page);
    await scrub(page, 2);
    const [small, large] = ["shark 1 → size 5, speed 1", "shark 2 ← size 9, speed 1"];
    for (const expected of [`${small} · row 2, column 3`, `${large} · row 2, column 3`, "", `${small} · row 2, column 3`]) {
      await clickCell(page, /shark/);
      assert.equal(await selected(page), expected);
    }
    await press(page, "ArrowRight");
    assert.equal(await selected(page), "shark 1 · eaten at step 3 · row 2, column 3");
    await press(page, "Home");
    assert.equal(await selected(page), `${small} · row 2, column 2`);
    const ringed = await picture(page);
    await press(page, "Escape");
    assert.equal(await selected(page), "");
    assert.notEqual(await picture(page), ringed);
  }));

test("after a jump past a shark's end, the view is where it ended, and then lets go", () =>
  visit(pond(60, "30 30 20 3 5", "30 50 0 1 9"), async (page) => {
    await press(page, ...CLOSEST);
    await clickCell(page, /size 5/);
    await press(page, "Shift+ArrowRight");
    const { x, y } = await cellInView(page, /^row 30, column 50\n/);
    await drag(page, x, y, -400);
    const view = await cellsInView(page);
    await press(page, "ArrowLeft");
    assert.deepEqual(await cellsInView(page), view);
  }));

test("a piece stays selected when its look changes", () =>
  visit(write("page.html", "shark", save("sea", "3\n9 1 1\n0 0 0\n0 0 2\n")), async (page) => {
    await clickCell(page, /shark of size 2/);
    await press(page, "End");
    assert.match(await selected(page), /^the shark of size 3 /);
  }));

test("each board of a mistake says where the selected shark is", () =>
  visit(write("page.html", "fishing", save("edge", "3 3 1\n2 3 1 3 5\n"), "--mistake", "shark_wraps_round"), async (page) => {
    await clickCell(page, /shark/);
    assert.match(await selected(page), /row 2, column 2$/);
    assert.match(await text(page, "figure + figure .selected"), /row 2, column 1$/);
  }));

test("a drag moves the view and selects nothing, and zooming goes to the selection", () =>
  visit(pond(40, "20 20 0 1 5"), async (page) => {
    await press(page, ...CLOSEST);
    const { x, y } = await cellInView(page, /shark/);
    await drag(page, x, y, 288);
    assert.equal(await selected(page), "");
    assert.ok((await cellInView(page, /shark/)).x > x + 250);

    const [corner] = await cellsInView(page);
    await page.mouse.click(corner.x, corner.y);
    assert.equal(await selected(page), corner.says);
    await press(page, "0", ...CLOSEST);
    await cellInView(page, new RegExp(`^${corner.says}$`));
  }));
