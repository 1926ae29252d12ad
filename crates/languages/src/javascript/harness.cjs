// Runs a solution many times in one Node.js process. The protocol is in sandbox/src/warm.
"use strict";

const { Console } = require("console");
const fs = require("fs");
const { createRequire, syncBuiltinESMExports } = require("module");
const { dirname, resolve } = require("path");
const { Readable, Writable } = require("stream");
const { pathToFileURL } = require("url");
const { inspect } = require("util");
const { compileFunction } = require("vm");

/** How long timers and reads get to end after `process.exit`. */
const EXIT_MILLISECONDS = 50;
/** Thrown by `process.exit`, to unwind the stack. */
const EXIT = Symbol("exit");

// The solution's path takes the place of this file's, as if Node.js had been started with it.
const path = resolve(process.argv.pop() ?? "");
process.argv[1] = path;
const { openSync, closeSync, readFileSync, readSync, writeSync } = fs;
const exitProcess = process.exit.bind(process);
const globals = new Set(Reflect.ownKeys(globalThis));
const files = [-1, openSync("gridjudge.out", "a"), openSync("gridjudge.err", "a")];

let runs = 0;
let hasExited = false;
/** @type {NodeJS.Timeout | undefined} */
let lastWait;

/** Points the functions of `fs` at the run's files, since the standard streams are the judge's. */
function redirectFiles() {
  /** @type {Record<string, string>} */
  const paths = { "/dev/stdin": "gridjudge.in", "/dev/stdout": "gridjudge.out" };
  const functions = /** @type {Record<string, Function>} */ (/** @type {unknown} */ (fs));
  for (const name of ["open", "read", "readFile", "write", "writeFile", "appendFile", "fstat"]) {
    for (const form of [name, `${name}Sync`]) {
      const real = functions[form];
      functions[form] = (/** @type {any} */ file, /** @type {unknown[]} */ ...rest) =>
        real((typeof file === "number" ? files[file] : paths[file]) ?? file, ...rest);
    }
  }
  syncBuiltinESMExports();
}

/** @param {number} fd */
function outputStream(fd) {
  const stream = new Writable({
    write(chunk, _, done) {
      if (!hasExited) writeSync(files[fd], chunk);
      done();
    },
  });
  return Object.assign(stream, { fd });
}

function inputStream() {
  const stream = new Readable({
    read() {
      // As from a file, the data comes on a later turn of the event loop.
      setImmediate(() => {
        this.push(readFileSync("gridjudge.in"));
        this.push(null);
      });
    },
  });
  return Object.assign(stream, { fd: 0 });
}

/** @param {number | string | null | undefined} code */
function end(code) {
  if (hasExited) return;
  const status = Number(code ?? process.exitCode ?? 0);
  process.exitCode = status;
  const listeners = process.listeners("exit");
  process.removeAllListeners("exit");
  for (const listener of listeners) listener(status);
  hasExited = true;
  process.stdin.destroy();
  lastWait = setTimeout(exitProcess, EXIT_MILLISECONDS).unref();
}

/** @param {unknown} error */
function fail(error) {
  if (error === EXIT || hasExited) return;
  writeSync(files[2], `${inspect(error)}\n`);
  end(1);
}

function run() {
  hasExited = false;
  process.exitCode = undefined;
  files[0] = openSync("gridjudge.in", "r");
  const streams = { stdin: inputStream(), stdout: outputStream(1), stderr: outputStream(2) };
  for (const [name, value] of Object.entries(streams)) {
    Object.defineProperty(process, name, { value, configurable: true });
  }
  globalThis.console = new Console(streams.stdout, streams.stderr);
  if (path.endsWith(".mjs")) {
    // A module is evaluated once for each URL.
    import(`${pathToFileURL(path)}?${runs}`).catch(fail);
    return;
  }
  const module = { exports: {} };
  const scope = {
    module,
    exports: module.exports,
    require: Object.assign(createRequire(path), { main: module }),
    __filename: path,
    __dirname: dirname(path),
  };
  const body = compileFunction(readFileSync(path, "utf8"), Object.keys(scope), { filename: path });
  body.apply(module.exports, Object.values(scope));
}

/** Called whenever the event loop is empty, which is when the solution's own process would end. */
function serve() {
  if (runs++ > 0) {
    end(undefined);
    clearTimeout(lastWait);
    closeSync(files[0]);
    for (const name of Reflect.ownKeys(globalThis)) {
      if (!globals.has(name)) Reflect.deleteProperty(globalThis, name);
    }
  }
  writeSync(1, `gridjudge ${process.exitCode ?? 0}\n`);
  if (readSync(0, Buffer.alloc(1)) > 0) setImmediate(run);
}

redirectFiles();
process.exit = (code) => {
  end(code);
  throw EXIT;
};
process.on("uncaughtException", fail);
process.on("beforeExit", serve);
