// The page of `gridjudge open` runs code, so it lets nobody else in and leaves nothing behind.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { symlinkSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { browser, text } from "./browser.js";
import { folder, save } from "./gridjudge.js";
import { fill, says, serve, settled, until } from "./server.js";

const MARKUP = "<img src=x onerror=alert(1)>";

/** How a new socket from `page` fares if it sends `message`. */
const fate = (page, address, message) =>
  page.evaluate((address, message) => new Promise((done) => {
    const socket = new WebSocket(`${address.replace("http", "ws")}socket`);
    let wasOpen = false;
    socket.onopen = () => ((wasOpen = true), socket.send(message), socket.send('{"command":"preview","problem":"snake"}'));
    socket.onmessage = ({ data }) => data.includes('"preview"') && (done("obeyed"), socket.close());
    socket.onclose = () => done(wasOpen ? "dropped" : "refused");
  }), address, message);

/** A solution that never ends, and whether it is running. */
function sleeper(name) {
  const title = `${name}-${process.pid}`;
  const isRunning = () => execFileSync("ps", ["-A", "-o", "args"], { encoding: "utf8" }).includes(title);
  return { isRunning, source: save(`${name}/17143.js`, `process.title = "${title}"; setTimeout(() => {}, 1e6)`) };
}

test("a name, a source, its output and a reply stay text", () => {
  const code = `require("fs").readFileSync(0); // </script>${MARKUP}\nconsole.log("</pre>${MARKUP}")\n`;
  return serve([save(`17143 ${MARKUP}.js`, code)], async (page) => {
    await settled(page);
    for (const part of [".headline .name", ".listing", ".actual pre", ".entries .file"]) {
      assert.ok((await page.$eval(part, (shown) => shown.textContent)).includes(MARKUP), part);
    }
    await page.click("#tab-chat");
    await fill(page, "[name=reply]", `${MARKUP}\n\`\`\`js\n${code.replace("</pre>", "<b>")}\`\`\``);
    await page.click(".reply .primary");
    await says(page, "[data-slot=rulings] .actual pre", /^<b><img/);
    assert.equal(await page.$("img"), null);
  });
});

test("markup that did get in could run no script and fetch nothing", () =>
  serve([], async (page, { noise }) => {
    const refused = await page.evaluate(() => new Promise((done) => {
      const directives = new Set();
      document.addEventListener("securitypolicyviolation", ({ effectiveDirective }) => directives.add(effectiveDirective).size === 3 && done([...directives].sort()));
      document.body.insertAdjacentHTML("beforeend", '<img src="x" onerror="window.ran = true">');
      document.body.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
    }));
    assert.deepEqual([refused, await page.evaluate(() => window.ran)], [["img-src", "script-src-attr", "script-src-elem"], undefined]);
    noise.length = 0;
  }));

test("another site is refused even with the secret", () =>
  serve([], async (page, { address }) => {
    const site = createServer((_, response) => response.setHeader("Content-Type", "text/html").end("<p>another site")).listen(0, "127.0.0.1");
    await once(site, "listening");
    const other = await browser.newPage();
    await other.goto(`http://127.0.0.1:${site.address().port}/`);
    const fates = [await fate(other, address, '{"command":"search"}'), await fate(page, address, '{"command":"search"}')];
    await other.close();
    site.close().closeAllConnections();
    assert.deepEqual(fates, ["refused", "obeyed"]);
  }));

test("a page can name no command, and send nothing past the limit", () =>
  serve([], async (page, { address, noise }) => {
    const long = JSON.stringify({ command: "vet", input: "1".repeat(300_000) });
    for (const message of ['{"command":"exec"}', '{"command":"ask","lang":"en","assistant":"true"}', "{", long]) {
      assert.equal(await fate(page, address, message), "dropped", message.slice(0, 60));
    }
    await fill(page, "[name=code]", "1".repeat(300_000));
    await page.click("[data-send=paste] .primary");
    await says(page, "#too-long", /The limit is 256 KB/);
    // Some browsers log a socket that is dropped.
    noise.length = 0;
  }));

test("only sources are listed and opened", () => {
  symlinkSync(join(folder, save("private/notes.txt", "my diary")), join(folder, "private/link.py"));
  return serve([], async (page) => {
    await says(page, ".entries", /^The folder above$/);
    for (const name of ["notes.txt", "link.py"]) {
      await fill(page, "[name=path]", join(folder, "private", name));
      await page.click(".address button");
      await says(page, "[data-slot=notice]", new RegExp(`${name} is not a source file`));
    }
    assert.ok(!(await text(page, "body")).includes("my diary"));
  }, { cwd: "private" });
});

test("a closed tab ends its check", () => {
  const { source, isRunning } = sleeper("closed");
  return serve([source, "--time-factor", "100"], async (page) => {
    await until(isRunning);
    await page.goto("about:blank");
    await until(() => !isRunning());
  });
});

test("a save cancels the check before", () => {
  const { source, isRunning } = sleeper("saved");
  return serve([source, "--time-factor", "100"], async (page) => {
    await until(isRunning);
    save(source, "console.log(-7)");
    await says(page, "#view-solution .headline", /Wrong answer/);
    assert.ok(!isRunning());
  });
});

test("Ctrl-C ends the solution that is running, and the page says that it has stopped", () => {
  const { source, isRunning } = sleeper("stopped");
  return serve([source, "--time-factor", "100"], async (page, { stop, noise }) => {
    await until(isRunning);
    await stop();
    assert.ok(!isRunning());
    await says(page, "#stopped", /gridjudge has stopped/);
    noise.length = 0;
  });
});
