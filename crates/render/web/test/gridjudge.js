// The binary at $GRIDJUDGE, run in a folder of its own.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

export const folder = mkdtempSync(join(tmpdir(), "gridjudge-web-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

export const gridjudge = (...words) =>
  execFileSync(process.env.GRIDJUDGE, [...words, "--lang", "en"], { cwd: folder, encoding: "utf8", stdio: "pipe" });

export const problems = () => gridjudge("list").trim().split("\n").map((line) => line.split(" ")[0]);

export const reference = (path) => readFileSync(new URL(`../../../../benches/solutions/${path}`, import.meta.url), "utf8");

export function save(name, contents) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), contents);
  return name;
}

export const generate = (name, ...words) => save(name, gridjudge("gen", ...words));

/** Writes a replay, and returns its path. */
export function write(name, ...words) {
  gridjudge("replay", ...words, "-o", name);
  return join(folder, name);
}

/** Writes the report of a check that finds a fault, and returns its path. */
export function report(name, ...words) {
  assert.throws(() => gridjudge("check", ...words, "--report", name), { status: 1 });
  return join(folder, name);
}

/** The page of a square pond. Each shark is `row col speed direction size`. */
export const pond = (side, ...sharks) =>
  write("pond.html", "fishing", save("pond", `${side} ${side} ${sharks.length}\n${sharks.join("\n")}\n`));

/** The report on a folder of wrong solutions to `fishing`, each of which prints its name. */
export function study(...names) {
  for (const name of names) save(`study/${name}.js`, `require("fs").readFileSync(0); console.log("<b>${name}")`);
  return report("study.html", "fishing", "study", "--quick");
}
