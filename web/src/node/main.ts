// Runs inside QuickJS, and makes it enough like Node.js. ../engines/javascript.ts calls the exports.

import type { RunRecord } from "../protocol.ts";
import { format } from "./format.ts";
import { Process, install } from "./globals.ts";
import { require } from "./modules.ts";
import { type Callback, ENDED, Run, current, watch } from "./run.ts";

install();
let process: Process;
const KNOWN_GLOBALS = new Set(Object.keys(Object.assign(globalThis, { _gs_require: require, _gs_watch: watch })));

export function begin(file: string, input: string, control: string, flags: string): void {
  Object.keys(globalThis).forEach((name) => KNOWN_GLOBALS.has(name) || Reflect.deleteProperty(globalThis, name));
  current.run = new Run(file, input, control, flags);
  current.fail = fail;
  process = new Process();
  Object.assign(globalThis, { process });
}

/** Starts a CommonJS program. */
export function enter(main: Callback): void {
  const module = { exports: {} };
  const load = Object.assign((name: string) => require(name), { main: module });
  guard(() => main.call(module.exports, module.exports, load, module, current.run.file, "/program"));
}

/** Waits for an ES module. */
export { watch as follow };

export function moduleText(name: string): string {
  const standIn = require(name);
  const names = Object.keys(standIn).join();
  return `const all = _gs_require(${JSON.stringify(name)}); export default all; export const { ${names} } = all;`;
}

/** One turn of the event loop. False once nothing is left to do. */
export function turn(): boolean {
  const action = current.run.status === undefined ? current.run.next() : undefined;
  guard(action ?? (() => process.end()));
  return action !== undefined;
}

export function fail(error: any): void {
  const { run } = current;
  if (error !== ENDED && run.status === undefined) {
    guard(() => process.end(1));
    run.stderr.push(error instanceof Error ? `\n${error}\n${error.stack}` : `\n${format(error)}\n`);
  }
}

export function finish(): string {
  const { run } = current;
  const record: RunRecord = {
    end: run.hasFlooded ? "tooMuchOutput" : "exited",
    status: run.status,
    stdout: run.stdout.join(""),
    stderr: run.stderr.join(""),
    written: run.files.values().next().value,
    read: run.hasRead || run.flags.includes("r") ? undefined : 0,
    lacked: run.lacked,
  };
  return JSON.stringify(record);
}

function guard(action: () => unknown): void {
  try {
    watch(action());
  } catch (error) {
    fail(error);
  }
}
