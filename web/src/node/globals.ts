// Stand-ins for the globals of Node's that solutions use.

import { deep } from "./deep.ts";
import { format } from "./format.ts";
import { type Callback, ENDED, current, partial } from "./run.ts";
import { Buffer, EventEmitter, Readable, Writable } from "./streams.ts";

/** Node has these, and a program that fails for want of one is not at fault. */
const LACKED = ["TextDecoder", "TextEncoder", "URL", "Intl", "crypto", "fetch", "WebAssembly", "AbortController", "EventTarget"];

export class Process extends EventEmitter {
  platform = "linux";
  argv = ["node", current.run.file];
  env = { ONLINE_JUDGE: "true", GRIDSTEP_CONTROL: current.run.control };
  exitCode: number | undefined = undefined;
  stdin = new Readable(() => current.run.take());
  stdout = new Writable(1, (text) => current.run.write(1, text));
  stderr = new Writable(2, (text) => current.run.write(2, text));

  cwd = () => "/";
  nextTick = (action: Callback, ...args: unknown[]) => queueMicrotask(() => action(...args));
  hrtime = Object.assign(() => [Math.floor(Date.now() / 1e3), (Date.now() % 1e3) * 1e6], { bigint: () => BigInt(Date.now()) * 1_000_000n });

  exit = (status?: number): never => {
    this.end(status);
    throw ENDED;
  };

  end(status?: number): void {
    const listeners = this.listeners("exit");
    this.removeAllListeners("exit");
    listeners.forEach((listener) => listener(status ?? 0));
    current.run.status ??= Number(status ?? this.exitCode) || 0;
  }
}

const printer =
  (descriptor: number) =>
  (...values: unknown[]) =>
    current.run.write(descriptor, `${format(...values)}\n`);

function structuredClone(value: any, copies = new Map<unknown, unknown>()): unknown {
  if (typeof value !== "object" || value === null || copies.has(value)) {
    return copies.get(value) ?? value;
  }
  const clone = (inner: unknown): any => structuredClone(inner, copies);
  if (value instanceof Map || value instanceof Set || ArrayBuffer.isView(value)) {
    return new (value.constructor as any)(Array.from(value as Iterable<unknown>, clone));
  }
  const copy: any = Array.isArray(value) ? [] : {};
  copies.set(value, copy);
  Object.keys(value).forEach((key) => (copy[key] = clone(value[key])));
  return copy;
}

const setTimeout = (action: Callback, delay = 0, ...args: unknown[]) => current.run.later(() => action(...args), Math.max(delay, 1));
const clearTimeout = (task: unknown) => current.run.cancel(task);

export function install(): void {
  const [log, error] = [printer(1), printer(2)];
  const assert = (isTrue: unknown, ...values: unknown[]) => isTrue || error("Assertion failed", ...values);
  Object.assign(globalThis, deep, {
    global: globalThis,
    Buffer,
    console: partial("console", { log, info: log, debug: log, table: log, dir: log, error, warn: error, assert }),
    structuredClone: (value: unknown) => structuredClone(value),
    setTimeout,
    clearTimeout,
    setImmediate: (action: Callback, ...args: unknown[]) => current.run.later(() => action(...args)),
  });
  for (const name of [...LACKED, "setInterval"]) {
    const get = () => void (current.run.lacked ??= name);
    const set = (value: unknown) => Object.defineProperty(globalThis, name, { value, writable: true });
    Object.defineProperty(globalThis, name, { get, set, configurable: true });
  }
}
