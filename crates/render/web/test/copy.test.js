// The button that copies a counterexample's input.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { press, text, visit } from "./browser.js";
import { generate, reference, report, save } from "./gridjudge.js";

// Right until there are 410 sharks, so that no counterexample is shorter than the page shows.
const right = reference("fishing/solution.cpp");
save("mine.cpp", right.replace(/>> sharks;/, "$& if (sharks >= 410) return 0;"));
const path = report("long.html", "fishing", "mine.cpp", "--quick", "--input", generate("full", "fishing", "--shape", "full", "--size", "21"));

/** The input as `check` saved it. */
const saved = async (page) => readFileSync(join(dirname(path), await text(page, ".finding:last-of-type p:last-child code")), "utf8");

async function clickCopy(page) {
  await page.click("[data-copy]");
  await page.waitForSelector("[data-copy]:not([data-state=ready])");
}

async function pasted(page) {
  await page.evaluate(() => document.body.appendChild(document.createElement("textarea")).focus());
  await page.keyboard.down("Control");
  await press(page, "v");
  await page.keyboard.up("Control");
  return page.$eval("textarea", (area) => area.value);
}

for (const [where, prepare] of Object.entries({
  "from a file": () => {},
  "where there is no clipboard API": () => delete Navigator.prototype.clipboard,
})) {
  test(`Copy gives the whole of a long input, ${where}`, () =>
    visit(path, async (page) => {
      // An earlier test has copied the same input.
      await page.evaluate(() => navigator.clipboard.writeText("stale"));
      await page.evaluate(prepare);
      assert.equal((await text(page, ".input pre")).split("\n").length, 400);
      await clickCopy(page);
      assert.equal(await pasted(page), await saved(page));
    }));
}

test("where copying is refused, the whole input is shown and selected", () =>
  visit(path, async (page) => {
    await page.evaluate(() => {
      navigator.clipboard.writeText = () => Promise.reject(new Error("refused"));
      document.execCommand = () => false;
    });
    await clickCopy(page);
    assert.equal(await text(page, "[data-copy]"), "Selected: copy it yourself");
    assert.equal(await page.evaluate(() => `${getSelection()}`.trimEnd()), (await saved(page)).trimEnd());
  }));
