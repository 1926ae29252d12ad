// Chromium or Firefox, whichever is at $TEST_BROWSER, and ways to read a page in it.

import assert from "node:assert/strict";
import { basename } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";

const executablePath = process.env.TEST_BROWSER;
export const isFirefox = basename(executablePath).includes("firefox");
// Chromium's sandbox refuses to start as root, which is how containers run it.
const args = !isFirefox && process.getuid?.() === 0 ? ["--no-sandbox"] : [];
export const browser = await puppeteer.launch({ browser: isFirefox ? "firefox" : "chrome", executablePath, args });
after(() => browser.close());

export const PHONE = { width: 390, height: 700, hasTouch: true };

// A new tab for each test would take longer than most of the tests.
const page = await browser.newPage();
const [visited, noise] = [[], []];
page.on("console", (message) => noise.push(message.text()));
page.on("pageerror", (error) => noise.push(error.message));
page.on("request", (request) => {
  // Firefox also reports what it reads from the page itself, such as the icon.
  if (!["data:", "blob:", "about:", ...visited].some((own) => request.url().startsWith(own))) noise.push(request.url());
});

/** Runs `use` on a file or an address, and fails if the page logs anything or asks for anything else. */
export async function visit(path, use, viewport = {}) {
  // A new address, or the browser would keep the last visit's scrolling and form values.
  const url = URL.canParse(path) ? path : `${pathToFileURL(path).href}?${visited.length}`;
  visited.push(url);
  noise.length = 0;
  await page.setViewport({ width: 1000, height: 800, ...viewport });
  await page.goto(url);
  await page.evaluate(async () => {
    // A player that never starts has thrown, and the test's end says what.
    const isWaiting = () => document.querySelector("main > gridjudge-replay:not(.started)");
    for (let frame = 0; frame < 100 && isWaiting(); frame++) await new Promise(requestAnimationFrame);
  });
  await use(page, noise);
  assert.deepEqual(noise, []);
}

// These use `evaluate`, which is one message to the browser where `$eval` is several.
export const drawn = (page) => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
export const text = (page, selector) => page.evaluate((selector) => document.querySelector(selector).innerText, selector);
export const picture = async (page) => (await drawn(page), page.evaluate(() => document.querySelector("figure canvas").toDataURL()));
export const steps = (page) => page.evaluate(() => [...document.querySelectorAll(".count output")].map((count) => Number(count.textContent)));
export const overflow = (page) => page.evaluate(() => Math.max(0, document.documentElement.scrollWidth - document.documentElement.clientWidth));
export const selected = async (page) => (await drawn(page), text(page, ".selected"));

export const scrub = (page, step) =>
  page.evaluate((value) => Object.assign(document.querySelector("input"), { value }).dispatchEvent(new Event("input")), step);

/** At this speed a step is drawn at its end at once. */
export const withoutMotion = (page) => page.select("select", "64");

/** Presses keys in turn, with Shift for those like `Shift+L`. */
export async function press(page, ...keys) {
  for (const key of keys) {
    const shifted = key.match(/^Shift\+(.+)/)?.[1];
    if (shifted) await page.keyboard.down("Shift");
    await page.keyboard.press(shifted ?? key);
    if (shifted) await page.keyboard.up("Shift");
  }
}

/** What pointing at each cell in view tells, and where in the window its middle is. Cells must be 30 px or more. */
export async function cellsInView(page) {
  await drawn(page);
  return page.$eval("figure canvas", (canvas) => {
    const [box, tip, cells] = [canvas.getBoundingClientRect(), document.querySelector(".tip"), new Map()];
    for (let y = box.top + 2; y < box.bottom; y += 28) {
      for (let x = box.left + 2; x < box.right; x += 28) {
        canvas.dispatchEvent(new PointerEvent("pointermove", { clientX: x, clientY: y, pointerType: "mouse" }));
        if (!tip.hidden) cells.set(tip.textContent, [...(cells.get(tip.textContent) ?? []), [x, y]]);
      }
    }
    canvas.dispatchEvent(new PointerEvent("pointerleave", { pointerType: "mouse" }));
    const mean = (points, axis) => Math.round(points.reduce((sum, point) => sum + point[axis], 0) / points.length);
    return [...cells].map(([says, points]) => ({ says, x: mean(points, 0), y: mean(points, 1) }));
  });
}

/** The first cell in view whose details match. */
export async function cellInView(page, pattern) {
  const cell = (await cellsInView(page)).find(({ says }) => pattern.test(says));
  assert.ok(cell, `no cell in view matches ${pattern}`);
  return cell;
}

export async function clickCell(page, pattern) {
  const { x, y } = await cellInView(page, pattern);
  await page.mouse.click(x, y);
}
