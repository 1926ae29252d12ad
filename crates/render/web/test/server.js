// A running `gridjudge open`, and ways to use its page.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { visit } from "./browser.js";
import { folder, reference } from "./gridjudge.js";

/** A check takes a few seconds, and many more where other tests run beside it. */
const PATIENCE_MS = 180_000;

/** Without the comment that names its problem. */
export const RIGHT = reference("fishing/solution.py").replace(/^#.*\n/, "");
/** The smaller shark survives, and there is a debug print. */
export const WRONG = RIGHT.replace("[2] < size", "[2] > size").replace("        pond = moved\n", '$&        print("left:", len(pond), file=__import__("sys").stderr)\n');

/** Runs `use` on the page, then presses Ctrl-C, and fails if anything is left in the temporary folder. */
export async function serve(words, use, { viewport = { width: 1300, height: 800 }, env = {}, cwd = "" } = {}) {
  const scratch = mkdtempSync(join(folder, ".scratch-"));
  const settings = { cwd: join(folder, cwd), env: { ...process.env, GRIDJUDGE_ASSISTANT: undefined, TMPDIR: scratch, ...env }, stdio: ["ignore", "pipe", "ignore"] };
  const server = spawn(process.env.GRIDJUDGE, ["open", "--no-browser", "--lang", "en", ...words], settings);
  const ended = once(server, "exit");
  const stop = () => (server.killed || server.kill("SIGINT"), ended);
  try {
    const [address] = await Promise.race([once(createInterface(server.stdout), "line"), ended]);
    await visit(address, async (page, noise) => {
      await use(page, { address, stop, noise });
      // The next test's viewport may reload the page, whose server is gone by then.
      await page.goto("about:blank");
    }, viewport);
  } finally {
    await stop();
  }
  assert.deepEqual(readdirSync(scratch), []);
}

export async function until(holds, describe = () => `${holds}`) {
  for (const deadline = Date.now() + PATIENCE_MS; !(await holds()); await sleep(40)) {
    if (Date.now() > deadline) assert.fail(await describe());
  }
}

/** Waits until the first `selector` is in view and says what matches `pattern`. */
export function says(page, selector, pattern) {
  const words = () => page.evaluate((selector) => {
    const part = document.querySelector(selector);
    return part?.checkVisibility() ? part.innerText : null;
  }, selector);
  return until(async () => pattern.test((await words()) ?? ""), async () => `${selector} says ${await words()}, and not ${pattern}`);
}

export const settled = (page) => says(page, "[data-slot=status]", /checked again|code again/);

/** As if it were pasted there. */
export const fill = (page, selector, value) =>
  page.$eval(selector, (field, value) => Object.assign(field, { value }).dispatchEvent(new Event("input", { bubbles: true })), value);

export async function paste(page, code) {
  await says(page, ".lead", /smallest input/);
  await fill(page, "[name=code]", code);
  await page.click("[data-send=paste] .primary");
}

export async function pick(page, search) {
  await page.click("#view-solution [data-pick]");
  await page.keyboard.type(search);
  await says(page, "[data-slot=preview]", /Rules/);
  await page.keyboard.press("Enter");
}
