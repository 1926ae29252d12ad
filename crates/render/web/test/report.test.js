// The page that `check --report` writes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, drawn, overflow, press, steps, text, visit } from "./browser.js";
import { reference, report, save, study } from "./gridjudge.js";

const group = study("<img src=x>", "kim", "lee");

test("a group's report leads from a row to its replay, keeps output as text, and fits a phone", () =>
  visit(group, async (page) => {
    assert.equal(await text(page, "td"), "<img src=x>.js");
    assert.equal(await text(page, ".actual pre"), "<b><img src=x>");
    assert.equal(await page.$("#solution-2 .started"), null);
    await page.click("[href='#solution-2']");
    await page.waitForSelector("#solution-2 .started");
    assert.equal(await overflow(page), 0);
  }, { ...PHONE, width: 340 }));

test("after a click on a member's link, name or Copy button, the keys go to that member's replay", () =>
  visit(group, async (page) => {
    await page.click("[href='#solution-2']");
    await press(page, "ArrowRight");
    assert.deepEqual(await steps(page), [0, 1, 0]);
    await page.click("#solution-3 summary");
    await press(page, "ArrowRight");
    assert.deepEqual(await steps(page), [0, 1, 1]);
    await page.click("#solution-1 [data-copy]");
    await press(page, "ArrowRight", "ArrowRight");
    assert.deepEqual((await steps(page)).slice(0, 2), [2, 1]);
  }));

test("Home scrolls a report until a player is in use, and the language outlasts a reload", () =>
  visit(group, async (page) => {
    await page.click("[data-switch=lang]");
    await page.$eval("#solution-1 canvas", (canvas) => canvas.scrollIntoView());
    await page.waitForSelector("#solution-1 .started");
    await press(page, "Home");
    await page.waitForFunction(() => scrollY === 0);
    await page.click("#solution-1 figure canvas");
    await press(page, "End");
    assert.ok((await steps(page))[0] > 0);
    await page.reload();
    assert.equal(await page.evaluate(() => document.documentElement.lang), "ko");
  }));

test("a report shows the edit, and replays the first difference beside the true state", () => {
  const right = reference("fishing/solution.cpp");
  save("mine.cpp", right.replace("> moved[nr][nc].size", "> moved[r][nc].size"));
  return visit(report("edit.html", "fishing", "mine.cpp", "--budget", "600"), async (page) => {
    assert.deepEqual([await text(page, ".removed mark"), await text(page, ".added mark")], ["r", "nr"]);
    assert.match(await text(page, ".listing .named"), /> moved\[r\]\[nc\]/);
    assert.match(await text(page, ".listing .gap"), /lines left out: \d+/);
    assert.match(await text(page, ".stepper .difference"), /Second 1, after the sharks move: your pond has \d+ at row/);
    assert.match(await text(page, ".game summary"), /The game by the rules/);
    assert.equal(await overflow(page), 0);
  }, PHONE);
});

test("printing draws the players that were never in view, in the light theme", () =>
  visit(group, async (page) => {
    const boards = () => page.$$eval("figure canvas", (all) => all.map((canvas) => canvas.toDataURL()));
    await page.$$eval("details", (all) => all.forEach((details) => (details.open = true)));
    await page.$eval("#solution-1 canvas", (canvas) => canvas.scrollIntoView());
    await page.waitForSelector("#solution-1 .started");
    const [light] = await boards();
    await page.click("[data-switch=theme]");
    await drawn(page);
    const [dark] = await boards();
    assert.equal(await page.$("#solution-3 .started"), null);
    await page.evaluate(() => addEventListener("beforeprint", () => {
      window.printed = [...document.querySelectorAll("figure canvas")].map((canvas) => canvas.toDataURL());
    }));
    await page.pdf();
    assert.ok((await page.evaluate(() => window.printed)).every((board) => board === light));
    assert.ok(dark !== light && (await boards())[0] === dark);
  }));

test("a week's table leads from a cell to its solution, and is whole on a phone", () => {
  const names = ["<b>kim/17143.js", "<b>kim/BOJ_1000.js", "lee/3190.js", "lee/BOJ_1001.js", "lee/BOJ_1002.js"];
  for (const name of names) save(`week/${name}`, `require("fs").readFileSync(0); console.log(-7)`);
  return visit(report("week.html", "week", "--quick"), async (page) => {
    assert.equal(await text(page, ".week tbody th"), "<b>kim");
    assert.equal(await overflow(page), 0);
    assert.ok(await page.$eval(".week", (table) => table.scrollWidth <= table.clientWidth));
    await page.click(".week tbody tr + tr a");
    await page.waitForSelector("#solution-2 .started");
  }, PHONE);
});
