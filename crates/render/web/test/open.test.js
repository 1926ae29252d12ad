// What a student and a group's leader do in the page of `gridjudge open`.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PHONE, drawn, overflow, press, steps, text } from "./browser.js";
import { folder, save } from "./gridjudge.js";
import { RIGHT, WRONG, fill, paste, pick, says, serve, settled, until } from "./server.js";

const fenced = (code) => `Try this:\n\`\`\`python\n${code}\`\`\`\n`;

test("a plain main.py is chosen, recognised, stepped through, and accepted once its fix is saved", () => {
  const source = save("project/src/main.py", WRONG);
  return serve([], async (page) => {
    await says(page, ".entries .folder", /src/);
    await page.focus(".entries .folder");
    await press(page, "Enter");
    await says(page, ".entries .file", /main\.py/);
    await press(page, "Tab", "Enter");
    await says(page, ".title:has(.headline)", /Wrong answer[^]*Fishing king/);
    await settled(page);
    assert.deepEqual([await text(page, ".listing .removed mark"), await text(page, ".listing .keyword")], [">", "from"]);
    assert.match(await text(page, ".listing .added mark"), /^<=?$/);

    await page.click(".finding [data-tab=steps]");
    await says(page, ".stepper .difference", /First difference, at step \d+\. Second \d, after the sharks move/);
    await says(page, ".stepper figure:last-child figcaption", /^Differs: /);
    const lit = await page.$$eval(".ran", (lines) => lines.map((line) => line.textContent).join("\n"));
    assert.ok(lit.includes("[2] > size") && !lit.includes("count = map"), lit);
    const [first] = await steps(page);
    await press(page, "ArrowLeft");
    assert.equal((await steps(page))[0], first - 1);
    await says(page, ".stepper figure:last-child figcaption", /^Agrees: /);
    await press(page, "d");
    await until(async () => /left: \d/.test(await text(page, ".prints pre")) || (await press(page, "ArrowRight")));

    assert.equal(readFileSync(join(folder, source), "utf8"), WRONG);
    assert.deepEqual(readdirSync(join(folder, "project"), { recursive: true }), ["src", "src/main.py"]);
    save(source, "def broken(:\n" + WRONG);
    await says(page, ".listing .note", /Compile error/);
    await says(page, ".no-content", /See Result/);
    save(source, RIGHT);
    await says(page, ".title:has(.headline)", /Accepted[^]*Fishing king/);
    assert.equal(await page.$(".listing .note"), null);
  }, { cwd: "project" });
});

test("pasted code that fits no problem gets one from the list, and its own array can be watched", () =>
  serve([], async (page) => {
    await paste(page, "import sys\nsys.stdin.read()\ngrid = [[0] * 3 for _ in range(3)]\nfor turn in range(3):\n    grid[turn][turn] = 70 + turn\nprint(-5)\n");
    await says(page, "#panel-result", /Which problem does it solve/);
    await pick(page, "낚시 왕");
    await says(page, ".title:has(.headline)", /Wrong answer[^]*Fishing king/);
    await page.click("#tab-rules");
    await says(page, "#panel-rules", /the angler takes the shark/);
    await page.click("#tab-steps");
    await says(page, ".stepper header", /Your grid, as it is/);
    await page.focus(".stepper gridjudge-replay");
    await press(page, "End", "h");
    await says(page, ".stepper .selected", /row 1, column 1 · grid 71/);
  }));

test("a chat's reply is refuted or proved, and the assistant is asked with a button", () => {
  const assistant = save("assistant.js", `require("fs").readFileSync(0); console.log(${JSON.stringify(fenced(RIGHT))})`);
  return serve([save("17143.py", WRONG), "--assistant", `node ${assistant}`], async (page) => {
    await settled(page);
    await page.click("#tab-chat");
    const message = await page.$eval("#panel-chat [lang=en] [data-copy]", (button) => JSON.parse(button.dataset.copy));
    assert.ok(message.includes("the angler takes the shark") && message.includes("[2] > size"));
    for (const [reply, ruling] of [[WRONG.replace("[2] > size", "[2] == size"), /not right: Wrong answer/], [RIGHT, /passes all \d+ inputs/]]) {
      await fill(page, "[name=reply]", fenced(reply));
      await page.click(".reply .primary");
      await says(page, "[data-slot=rulings]", ruling);
    }
    save("17143.py", `${WRONG}\n`);
    await says(page, "[data-slot=rulings]", /^$/);
    await settled(page);
    await page.click("[data-send=ask]");
    await says(page, "[data-slot=rulings] .added", /\[2\] < size/);
  });
});

test("a missing compiler gets the doctor's advice", () =>
  serve([save("alone/Main.java", "public class Main { public static void main(String[] words) {} }")], async (page) => {
    await says(page, "#panel-result", /JDK/);
    assert.equal(await page.$("[data-send=ask]"), null);
  }, { env: { PATH: folder, JAVA_HOME: undefined } }));

test("a group's folder gives the week's table, and a cell leads to its solution and back", () => {
  save("week/kim/17143.py", RIGHT.replace("print(solve())", "print(solve() + 1)"));
  save("week/lee/3190.js", `require("fs").readFileSync(0); console.log(-7)`);
  return serve(["week"], async (page) => {
    await says(page, ".week", /kim[^]*Wrong answer[^]*lee[^]*not submitted/);
    await page.evaluate(() => {
      URL.createObjectURL = (blob) => ((window.blob = blob), "blob:");
      HTMLAnchorElement.prototype.click = function () { window.saved = this.download; };
    });
    await page.click("[data-format=csv]");
    await until(async () => (await page.evaluate(() => window.saved)) === "week.csv");
    assert.match(await page.evaluate(() => window.blob.text()), /^"kim\/17143.py","wrong_answer"/m);
    await page.click(".week a");
    await says(page, ".title:has(.headline)", /Wrong answer[^]*17143\.py/);
    await page.click("[data-view=group]");
    await says(page, ".week", /kim/);
  });
});

test("every tab fits a phone in both languages, and a reload keeps the language and the solution", () =>
  serve([save("phone/17143.py", WRONG)], async (page) => {
    await settled(page);
    for (const lang of ["ko", "en", "ko"]) {
      await page.click("[data-switch=lang]");
      for (const part of ["#tab-result", "#tab-steps", "#tab-input", "#tab-chat", "#tab-rules", "[data-view=start]", "[data-view=solution]"]) {
        await page.click(part);
        await drawn(page);
        assert.equal(await overflow(page), 0, `${part} in ${lang}`);
      }
    }
    await page.reload();
    await says(page, "#view-solution .headline", /틀렸습니다|오답/);
  }, { viewport: PHONE }));

test("a line to add stands where it is to be typed", () => {
  const lines = RIGHT.replace("                break\n", "\n").split("\n");
  return serve([save("added/17143.py", lines.join("\n"))], async (page) => {
    await settled(page);
    const [above, added] = await page.$eval(".listing .note.edit", (note) => [Number(note.previousElementSibling.dataset.line), note.querySelector(".added code").textContent]);
    const typed = lines.toSpliced(above, 0, added).join("").replaceAll(" ", "");
    assert.equal(typed, RIGHT.replaceAll(/\s/g, ""));
  });
});
