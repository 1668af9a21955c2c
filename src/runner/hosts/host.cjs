// Runs main.cjs on input after input, each in a new context. worker.rs has the protocol.
"use strict";

const { Console } = require("node:console");
const { EventEmitter } = require("node:events");
const fs = require("node:fs");
const path = require("node:path");
const { Readable, Writable } = require("node:stream");
const vm = require("node:vm");
const { noteRead } = require("./preload.cjs");

const PROGRAM = path.join(__dirname, "main.cjs");
/** What `process.exit` throws to get out of the program. */
const EXITED = Symbol("exited");

/** One run's stand-ins for the process and its streams. */
class Run {
  /** @param {Buffer} input */
  constructor(input) {
    this.input = input;
    this.output = "";
    this.trace = "";
    /** @type {number | undefined} */
    this.status = undefined;
    /** @type {Readable | undefined} */
    this.stdin = undefined;
    const stdout = new Writable({ decodeStrings: false });
    stdout.write = (/** @type {unknown} */ text) => {
      this.output += this.status === undefined ? String(text) : "";
      return true;
    };
    const stderr = new Writable({ write: (_text, _encoding, done) => done() });
    const { argv, env, platform, version, versions, cwd, hrtime, memoryUsage, nextTick } = process;
    this.process = Object.assign(new EventEmitter(), {
      ...{ argv: argv.slice(), env: { ...env }, platform, version, versions, cwd, hrtime, memoryUsage, nextTick },
      stdout,
      stderr,
      exitCode: /** @type {number | undefined} */ (undefined),
      exit: (/** @type {number | undefined} */ status) => {
        this.end(status);
        throw EXITED;
      },
    });
    Object.defineProperty(this.process, "stdin", { get: () => this.openStdin() });
    this.console = new Console({ stdout, stderr, ignoreErrors: false, colorMode: false });
  }

  openStdin() {
    this.stdin ??= Object.assign(Readable.from([this.input], { objectMode: false }), { fd: 0 });
    return this.stdin;
  }

  /** @param {string} name */
  require(name) {
    const bare = name.replace(/^node:/, "");
    if (bare === "process") {
      return this.process;
    }
    if (bare !== "fs") {
      return require(name);
    }
    const readFileSync = (/** @type {unknown} */ file, /** @type {any} */ options) => {
      noteRead(file);
      const encoding = typeof options === "string" ? options : options?.encoding;
      return encoding ? this.input.toString(encoding) : Buffer.from(this.input);
    };
    return Object.create(fs, { readFileSync: { value: readFileSync } });
  }

  /** @param {vm.Script} script */
  async start(script) {
    const { process, console } = this;
    const context = vm.createContext({ process, console, Buffer, performance, structuredClone, queueMicrotask });
    vm.runInContext("globalThis.global = globalThis", context);
    const module = { exports: {} };
    const load = Object.assign(this.require.bind(this), { main: module });
    this.guard(() => script.runInContext(context)(module.exports, load, module, PROGRAM, __dirname));
    // No timer can be pending, so a few turns of the event loop see every event through.
    for (let turn = 0; turn < (this.stdin ? 4 : 1); turn++) {
      await new Promise(setImmediate);
    }
    this.guard(() => this.end(undefined));
  }

  /** @param {() => void} action */
  guard(action) {
    try {
      action();
    } catch (error) {
      this.fail(error);
    }
  }

  /** @param {any} error */
  fail(error) {
    if (error !== EXITED && this.status === undefined) {
      this.trace = String(error?.stack ?? error);
      this.status = 1;
    }
  }

  /** @param {number | undefined} status */
  end(status) {
    const listeners = this.process.listeners("exit");
    this.process.removeAllListeners("exit");
    listeners.forEach((listener) => listener(status ?? 0));
    this.status ??= status ?? this.process.exitCode ?? 0;
  }
}

/**
 * @param {number} status
 * @param {string} output
 * @param {string} trace
 */
function send(status, output, trace) {
  const answer = Buffer.from(`${status} ${Buffer.byteLength(output)} ${Buffer.byteLength(trace)}\n${output}${trace}`);
  for (let sent = 0; sent < answer.length; ) {
    sent += fs.writeSync(1, answer, sent);
  }
}

async function serve() {
  const source = fs.readFileSync(PROGRAM, "utf8").replace(/^#!/, "//");
  const wrapped = `(function (exports, require, module, __filename, __dirname) {${source}\n})`;
  const script = new vm.Script(wrapped, { filename: "main.cjs" });
  let run = new Run(Buffer.alloc(0));
  process.on("uncaughtException", (error) => run.fail(error));
  process.on("unhandledRejection", (error) => run.fail(error));
  send(0, "", "");
  while (fs.readSync(0, Buffer.alloc(1)) > 0) {
    const batch = fs.readFileSync("batch");
    for (let at = 0; at < batch.length; ) {
      const start = batch.indexOf("\n", at) + 1;
      at = start + Number(batch.toString("ascii", at, start));
      run = new Run(batch.subarray(start, at));
      await run.start(script);
      send(run.status ?? 1, run.output, run.trace);
    }
  }
}

serve();
