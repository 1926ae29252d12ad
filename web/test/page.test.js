// The pages and pictures that $GRIDJUDGE writes, opened in the browser at $CHROMIUM.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { Timeline } from "../src/timeline.js";

const folder = mkdtempSync(join(tmpdir(), "gridjudge-web-"));
// Chromium's sandbox refuses to start as root, which is how containers run it.
const args = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
const browser = await puppeteer.launch({ executablePath: process.env.CHROMIUM, args });
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

const gridjudge = (...words) =>
  execFileSync(process.env.GRIDJUDGE, [...words, "--lang", "en"], { cwd: folder, encoding: "utf8", stdio: "pipe" });

function generate(name, ...words) {
  writeFileSync(join(folder, name), gridjudge("gen", ...words));
  return name;
}

function write(name, ...words) {
  gridjudge("replay", ...words, "-o", name);
  return join(folder, name);
}

/** Runs `use` on a file, and fails if the page logs anything or asks for anything else. */
async function visit(path, use, width = 1000) {
  const [page, url, noise] = [await browser.newPage(), pathToFileURL(path).href, []];
  page.on("console", (message) => noise.push(message.text()));
  page.on("pageerror", (error) => noise.push(error.message));
  page.on("request", (request) => request.url() === url || noise.push(request.url()));
  await page.setViewport({ width, height: 800 });
  await page.goto(url);
  if (path.endsWith(".html")) await page.waitForSelector(".started");
  await use(page);
  await page.close();
  assert.deepEqual(noise, []);
}

const drawn = (page) => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
const text = (page, selector) => page.$eval(selector, (element) => element.innerText);
const picture = async (page) => (await drawn(page), page.$eval("figure canvas", (canvas) => canvas.toDataURL()));
const scrub = (page, step) =>
  page.$eval("input", (input, value) => Object.assign(input, { value }).dispatchEvent(new Event("input")), step);

for (const [problem] of gridjudge("list").trim().split("\n").map((line) => line.split(" "))) {
  test(`${problem}: stepping and scrubbing show what the text frames say`, async () => {
    const printed = gridjudge("replay", problem, "--example");
    const answer = printed.split("\nanswer:").pop().trim();
    const frames = [...printed.matchAll(/^step \d+ \| .* (-?\d+) \| (.*)$/gm)];
    await visit(write("page.html", problem, "--example"), async (page) => {
      const opening = await picture(page);
      for (const [step, [, score, caption]] of frames.entries()) {
        const shown = await Promise.all([".count output", ".score output", "figcaption"].map((part) => text(page, part)));
        assert.deepEqual(shown, [`${step}`, score, caption]);
        await page.keyboard.press("ArrowRight");
      }
      await page.keyboard.press("End");
      assert.equal(await text(page, ".result b, .answer pre"), answer);
      if (/^-?\d+$/.test(answer)) assert.equal(await text(page, ".score output"), answer);
      assert.notEqual(await picture(page), opening);
      await scrub(page, 0);
      assert.equal(await picture(page), opening);
    });
  });

  test(`${problem}: the SVG is well formed, and shows each caption in its turn`, async () => {
    const captions = [...gridjudge("replay", problem, "--example").matchAll(/^step .* \| (.*)$/gm)];
    await visit(write("picture.svg", problem, "--example"), async (page) => {
      assert.equal(await page.$("parsererror"), null);
      for (const [step, [, caption]] of captions.entries()) {
        await page.$eval("svg", (svg, time) => (svg.pauseAnimations(), svg.setCurrentTime(time)), step + 0.8);
        await drawn(page);
        const lines = await page.$$eval("text.ink.middle", (all) =>
          all.filter((line) => getComputedStyle(line).visibility === "visible").map((line) => line.textContent),
        );
        assert.deepEqual(lines.join(" ").split(" ").sort(), caption.split(" ").sort());
      }
    });
  });
}

test("the packed moves put every shark where the text frames do", () => {
  const input = generate("pond", "fishing", "--shape", "calm", "--size", "60");
  const page = readFileSync(write("page.html", "fishing", input), "utf8");
  const replay = JSON.parse(page.match(/application\/json">(.*)<\/script>/)[1]);
  const timeline = new Timeline(replay, replay.plays[0]);
  for (const step of [180, 3, 91, 0]) {
    timeline.seek(step);
    const grid = Array.from({ length: replay.rows }, () => Array(replay.cols).fill("."));
    timeline.pieces(1).forEach((pose, id) => {
      const [, , size, , , speed] = replay.pieces[id];
      if (pose && size) grid[pose.row][pose.col] = size + "^v<>"[pose.direction] + speed;
    });
    const lines = gridjudge("replay", "fishing", input, "--step", `${step}`).split("\n").slice(-3 - replay.rows, -3);
    assert.deepEqual(grid, lines.map((line) => line.trim().split(/ +/)));
  }
});

/** A page of eight sharks, whose moves are replaced by those of the toy replay `compass` in Rust. */
function compass() {
  const sharks = [1, 2, 3, 4, 5, 6, 7, 8].map((size) => `${Math.ceil(size / 4)} ${(size % 4) + 1} 1 1 ${size}\n`);
  writeFileSync(join(folder, "compass"), `5 5 8\n${sharks.join("")}`);
  const path = write("compass.html", "fishing", "compass");
  const [before, data, after] = readFileSync(path, "utf8").split(/(?<=application\/json">)(.*)(?=<\/script>)/);
  const replay = JSON.parse(data);
  const step = [0, replay.plays[0].steps[0][1], 8, 0, 0, [], []];
  const changes = readFileSync(new URL("compass.txt", import.meta.url), "utf8").trim();
  replay.plays = [{ steps: [step, step], lines: [], changes }];
  replay.pieces = Array(8).fill(replay.pieces.find(([, , size]) => size === "8"));
  writeFileSync(path, before + JSON.stringify(replay) + after);
  return { path, replay };
}

/** Clockwise from up: each direction's number, and what a step adds to the row and the column. */
const COMPASS = [[0, -1, 0], [6, -1, 1], [3, 0, 1], [5, 1, 1], [1, 1, 0], [7, 1, -1], [2, 0, -1], [4, -1, -1]];

test("pieces move in eight directions", () => {
  const { replay } = compass();
  const timeline = new Timeline(replay, replay.plays[0]);
  for (const [step, share, distance] of [[1, 1, 2], [0, 1, 1], [1, 0.5, 1.5]]) {
    timeline.seek(step);
    const poses = COMPASS.map(([direction, down, right]) => ({ row: 2 + down * distance, col: 2 + right * distance, direction }));
    assert.deepEqual(timeline.pieces(share), poses);
  }
});

test("a fish's nose points in its direction", () => {
  const { path, replay } = compass();
  const script = `window.noseOf = (piece, direction) => {
    const sprite = new Painter(${JSON.stringify(replay)}, false).sprite(piece, 100, direction);
    const pixels = contextOf(sprite).getImageData(0, 0, 100, 100).data;
    const opacity = (down, right) => pixels[4 * (100 * Math.floor(50 + down) + Math.floor(50 + right)) + 3];
    // At this distance from the centre there is only the nose: the tail is forked.
    return ${JSON.stringify(COMPASS)}.filter(([, down, right]) => {
      const reach = 47 / Math.hypot(down, right);
      return opacity(down * reach, right * reach) === 255;
    }).map(([direction]) => direction);
  };`;
  writeFileSync(path, readFileSync(path, "utf8").replace("</script>", () => `${script}</script>`));
  return visit(path, async (page) => {
    for (const [direction] of COMPASS) {
      assert.deepEqual(await page.evaluate((...all) => window.noseOf(...all), replay.pieces[0], direction), [direction]);
    }
  });
});

test("it plays to the end and stops, and zooms in and out", () =>
  visit(write("page.html", "fishing", "--example"), async (page) => {
    await page.select("select", "16");
    await page.click("[data-action=play]");
    await page.waitForFunction(() => document.querySelector("input").value === document.querySelector("input").max);
    await page.keyboard.press("Home");
    const whole = await picture(page);
    await page.keyboard.press("+");
    assert.notEqual(await picture(page), whole);
    await page.keyboard.press("0");
    assert.equal(await picture(page), whole);
  }));

test("pointing at a shark gives its details, in either language and theme", async () => {
  writeFileSync(join(folder, "<img src=x>"), "3 3 1\n2 2 5 1 42\n");
  await visit(write("page.html", "fishing", "<img src=x>"), async (page) => {
    assert.equal(await text(page, "h1 small"), "<img src=x>");
    const { x, y, width, height } = await (await page.$("figure canvas")).boundingBox();
    const point = () => page.mouse.move(x + width / 2 + 55, y + height * 0.63);
    await point();
    assert.equal(await text(page, ".tip"), "row 2, column 2\nshark 1 ↑ size 42, speed 5");
    await page.click("[data-switch=lang]");
    await point();
    assert.equal(await text(page, ".tip"), "2행 2열\n1번 상어 ↑ 크기 42, 속력 5");
    assert.match(await text(page, "figcaption"), /^상어 1마리/);
    const before = await picture(page);
    await page.click("[data-switch=theme]");
    assert.notEqual(await picture(page), before);
  });
});

test("a mistake opens at the first difference, and fits a phone", () =>
  visit(write("page.html", "fishing", "--example", "--mistake", "shark_wraps_round"), async (page) => {
    const [, step] = (await text(page, ".difference")).match(/at step (\d+)/);
    assert.equal(await text(page, ".count output"), step);
    const boards = await page.$$eval("figure canvas", (all) => all.map((canvas) => canvas.toDataURL()));
    assert.equal(new Set(boards).size, 2);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  }, 340));

test("of several players in a page, each starts when it is seen and takes its own keys", async () => {
  const path = write("page.html", "pinball", "--example");
  const twice = (player) => `${player}<details><summary>more</summary>${player}</details>`;
  writeFileSync(path, readFileSync(path, "utf8").replace(/<gridjudge-replay .*<\/gridjudge-replay>/s, twice));
  await visit(path, async (page) => {
    assert.equal(await page.$("details .started"), null);
    await page.click("summary");
    await (await page.$("details gridjudge-replay")).focus();
    await page.waitForSelector("details .started");
    await page.keyboard.press("ArrowRight");
    assert.deepEqual(await page.$$eval(".count output", (all) => all.map((count) => count.textContent)), ["0", "1"]);
  });
});

test("the largest pond and the longest track can be scrubbed", async (context) => {
  for (const [problem, shape] of [["fishing", "calm"], ["pinball", "snake"], ["pinball", "staircase"]]) {
    const input = generate("large", problem, "--shape", shape, "--size", "100");
    await visit(write("page.html", problem, input), async (page) => {
      const times = await page.$eval("input", async (input) => {
        const times = [];
        for (let jump = 1; jump <= 21; jump++) {
          const start = performance.now();
          input.value = Math.round((input.max * (jump === 21 ? 21 : (jump * 8) % 21)) / 21);
          input.dispatchEvent(new Event("input"));
          await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
          times.push(performance.now() - start);
        }
        return times.sort((one, other) => one - other);
      });
      context.diagnostic(`${shape}: ${times[10].toFixed(0)} ms from a jump to its frame (median)`);
      assert.equal(await text(page, ".score output"), gridjudge("solve", problem, input).trim().split(" ").pop());
    });
  }
});

test("a group's report leads from a row to its replay, keeps output as text, and fits a phone", async () => {
  mkdirSync(join(folder, "study"));
  for (const name of ["kim", "<img src=x>"]) {
    writeFileSync(join(folder, "study", `${name}.js`), `require("fs").readFileSync(0); console.log("<b>${name}")`);
  }
  assert.throws(() => gridjudge("check", "fishing", "study", "--report", "report.html"), { status: 1 });
  await visit(join(folder, "report.html"), async (page) => {
    assert.equal(await text(page, "td"), "<img src=x>.js");
    assert.equal(await text(page, ".actual pre"), "<b><img src=x>");
    assert.equal(await page.$("#solution-2 .started"), null);
    await page.click("[href='#solution-2']");
    await page.waitForSelector("#solution-2 .started");
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  }, 340);
});

test("a report shows the edit, and replays the first difference beside the true state", async () => {
  const right = readFileSync(new URL("../../benches/solutions/fishing/solution.cpp", import.meta.url), "utf8");
  writeFileSync(join(folder, "mine.cpp"), right.replace("> moved[nr][nc].size", "> moved[r][nc].size"));
  assert.throws(() => gridjudge("check", "fishing", "mine.cpp", "--budget", "600", "--report", "edit.html"), { status: 1 });
  await visit(join(folder, "edit.html"), async (page) => {
    assert.match(await text(page, ".patch pre"), /^\+.*> moved\[nr\]\[nc\]/m);
    assert.match(await text(page, "dl"), /Second 1, after the sharks move: your pond has \d+ at row/);
    const titles = await page.$eval(".started", (player) => player.innerText);
    assert.match(titles, /your pond/);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  }, 390);
});
