// Changing the input in the page of `gridjudge open`.

import assert from "node:assert/strict";
import { test } from "node:test";
import { press, text } from "./browser.js";
import { gridjudge, problems, save } from "./gridjudge.js";
import { WRONG, fill, says, serve, settled, until } from "./server.js";

const input = (page) => page.$eval("[name=input]", (area) => area.value);

test("an input is changed by text and by clicks, its errors are shown in place, and both sides run it", () =>
  serve([save("17143.py", WRONG)], async (page) => {
    await settled(page);
    await page.click("#tab-input");
    await fill(page, "[name=input]", "2 3 1\n1 3 1 9 5\n");
    await says(page, "[data-slot=remarks] mark", /^9$/);
    await page.click("[data-at]");
    await press(page, "4");
    await says(page, "[data-slot=remarks]", /^$/);

    await page.click("[data-cell='0,0,0']");
    await page.click(".cell-form p:last-child button");
    assert.equal(await input(page), "2 3 2\n1 3 1 4 5\n1 1 0 1 1\n");
    await page.focus("[data-cell='0,0,2']");
    await press(page, "ArrowLeft");
    await page.click(".cell-form p:last-child button");
    await fill(page, ".cell-form input", "0");
    assert.equal(await input(page), "2 3 3\n1 3 1 4 5\n1 1 0 1 1\n1 2 0 1 2\n");

    // The first is caught, and of the two that then meet the larger should be.
    await page.click(".editor .primary");
    await says(page, "[data-slot=outputs] .expected pre", /^6$/);
    assert.equal(await text(page, "[data-slot=outputs] .actual pre"), "3");
    await page.click("[data-slot=outputs] [data-tab=steps]");
    await says(page, ".stepper .difference", /Second 1, after the sharks move: .* 2 at row 1, column 2, where the rules give 5/);
  }));

test("the editor reads every problem's inputs, and writes them back as they were", () =>
  serve([save("any.js", "console.log(-7)")], async (page) => {
    await says(page, "#panel-result", /Which problem/);
    for (const problem of problems()) {
      await page.click("#view-solution [data-pick]");
      await page.$eval(`[value=${problem}]`, (choice) => (choice.click(), choice.form.requestSubmit(choice.form.querySelector(".primary"))));
      const offered = () => page.$eval("[data-slot=inputs]", (slot) => JSON.parse(slot.textContent || "{}"));
      await until(async () => (await offered()).problem === problem);
      const { layout, example } = await offered();
      const inputs = [example, gridjudge("gen", problem)];
      const written = await page.evaluate(async (layout, inputs) => {
        const { Sheet } = await import("#layout");
        return inputs.map((input) => new Sheet(layout, input)).map((sheet) => sheet.isWhole && sheet.text());
      }, layout, inputs);
      assert.deepEqual(written, inputs, problem);
    }
  }));
