// The page of `gridjudge open` in a browser, side by side with `check --quick`.
//
//   node bench.js GRIDJUDGE CHROMIUM save PROBLEM SOURCE...
//   node bench.js GRIDJUDGE CHROMIUM step PROBLEM SOURCE INPUT

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, copyFileSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { extname, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import puppeteer from "puppeteer-core";

const SAVES = 5;
const [program, executablePath, job, problem, ...files] = process.argv.slice(2);
const browser = await puppeteer.launch({ executablePath, args: process.getuid?.() === 0 ? ["--no-sandbox"] : [] });
const page = await browser.newPage();
page.setDefaultTimeout(120_000);
await page.setViewport({ width: 1400, height: 900 });

const settled = () => page.waitForSelector("#view-solution .status:not(.busy)");
const median = (/** @type {number[]} */ values) => values.toSorted((one, other) => one - other)[values.length >> 1];

/**
 * Runs `use` while a copy of `source` is open in the page.
 * @param {string} source
 * @param {(copy: string, folder: string) => Promise<void>} use
 */
async function withOpen(source, use) {
  const folder = mkdtempSync(join(tmpdir(), "gridjudge-bench-"));
  const copy = join(folder, problem + extname(source));
  copyFileSync(source, copy);
  const server = spawn(resolve(program), ["open", copy, "--no-browser"], { stdio: ["ignore", "pipe", "ignore"] });
  const [address] = await once(createInterface(server.stdout), "line");
  await page.goto(address);
  await settled();
  await use(copy, folder);
  server.kill("SIGINT");
  await once(server, "exit");
  rmSync(folder, { recursive: true });
}

/** A new comment, so that no build is in the cache. */
const change = (/** @type {string} */ path) => appendFileSync(path, `\n${path.endsWith(".py") ? "#" : "//"} ${Math.random()}\n`);

/** The milliseconds from a save until the page has its verdict. */
async function timeSave(/** @type {string} */ path) {
  const watch = await page.evaluateHandle(() => ({
    shown: new Promise((done) => {
      const status = /** @type {Element} */ (document.querySelector("[data-slot=status]"));
      let wasStale = false;
      new MutationObserver(() => (status.querySelector(".stale") ? (wasStale = true) : wasStale && done(Date.now()))).observe(status, { childList: true });
    }),
  }));
  const start = Date.now();
  change(path);
  return Number(await watch.evaluate(({ shown }) => shown)) - start;
}

/** Both sides have the last counterexample to try first. */
async function timeSaves(/** @type {string} */ source) {
  await withOpen(source, async (copy, folder) => {
    const twin = join(folder, `twin${extname(source)}`);
    copyFileSync(source, twin);
    const timeCheck = () => {
      change(twin);
      const start = Date.now();
      spawnSync(resolve(program), ["check", problem, twin, "--quick"], { cwd: folder });
      return Date.now() - start;
    };
    timeCheck();
    /** @type {number[][]} */
    const rounds = [];
    while (rounds.length < SAVES) {
      // The second save comes while the source is being searched.
      rounds.push([timeCheck(), await timeSave(copy), await timeSave(copy)]);
      await settled();
    }
    const [check, idle, busy] = [0, 1, 2].map((column) => median(rounds.map((round) => round[column])));
    console.log(`${source}: check --quick ${check} ms; a save ${idle} ms (${(idle / check).toFixed(2)}); a save during the search ${busy} ms (${(busy / check).toFixed(2)})`);
  });
}

/**
 * @param {string} source
 * @param {string} input
 */
async function timeSteps(source, input) {
  await withOpen(source, async () => {
    await page.click("#tab-input");
    await page.$eval("textarea[name=input]", (area, value) => void (area.value = value), readFileSync(input, "utf8"));
    const start = Date.now();
    await page.click(".editor .primary");
    await (await page.waitForSelector("[data-slot=outputs] [data-tab=steps]"))?.click();
    await page.waitForSelector(".stepper .started");
    const wait = Date.now() - start;
    const frames = await page.evaluate(async () => {
      const range = /** @type {HTMLInputElement} */ (document.querySelector(".stepper input"));
      const times = [];
      for (let step = 0, last = await new Promise(requestAnimationFrame); step <= Number(range.max); step++) {
        Object.assign(range, { value: step }).dispatchEvent(new Event("input"));
        const now = await new Promise(requestAnimationFrame);
        times.push(now - last);
        last = now;
      }
      return times;
    });
    const view = await page.$eval(".stepper header", (header) => (header.querySelector("option, p") ?? header).textContent);
    console.log(`${source}: ${view}; ${frames.length} steps after ${wait} ms; a step takes ${median(frames).toFixed(1)} ms, and at most ${Math.max(...frames).toFixed(1)}`);
  });
}

if (job === "step") await timeSteps(files[0], files[1]);
else for (const source of files) await timeSaves(source);
await browser.close();
