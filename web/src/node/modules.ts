// Stand-ins for the modules of Node's that solutions use.

import { format, inspect } from "./format.ts";
import { type Callback, current, partial } from "./run.ts";
import { Buffer, EventEmitter, Interface, PromisingInterface, Readable, Writable } from "./streams.ts";

type Path = string | number;
const STREAMS: Record<Path, number> = { 0: 0, 1: 1, 2: 2, "/dev/stdin": 0, "/dev/fd/0": 0, "/dev/stdout": 1, "/dev/stderr": 2 };

function readText(path: Path): string {
  const { run } = current;
  if (STREAMS[path] === 0) {
    // Standard input is a file, which each opening by name reads from its start.
    const rest = run.take();
    return path === 0 ? rest : run.input;
  }
  const text = run.files.get(String(path)) ?? (run.flags.includes("r") ? run.input : undefined);
  if (text === undefined) {
    throw Object.assign(new Error(`ENOENT: no such file or directory, open '${path}'`), { code: "ENOENT" });
  }
  return text;
}

function readFileSync(path: Path, options?: string | { encoding?: string }): string | Buffer {
  const text = readText(path);
  return (typeof options === "string" ? options : options?.encoding) ? text : Buffer.from(text);
}

function appendFileSync(path: Path, data: unknown): number {
  const { run } = current;
  const text = String(data);
  if (STREAMS[path]) {
    run.write(STREAMS[path], text);
  } else {
    run.files.set(String(path), (run.files.get(String(path)) ?? "") + text);
  }
  return text.length;
}

function writeFileSync(path: Path, data: unknown): void {
  current.run.files.delete(String(path));
  appendFileSync(path, data);
}

const fs = {
  readFileSync,
  writeFileSync,
  appendFileSync,
  writeSync: appendFileSync,
  existsSync: (path: Path) => path in STREAMS || current.run.files.has(String(path)),
  readFile(path: Path, ...rest: any[]) {
    const done = rest.pop();
    current.run.later(() => done(null, readFileSync(path, rest[0])));
  },
  readSync(_descriptor: number, buffer: Uint8Array, offset = 0, length = buffer.length - offset) {
    const bytes = Buffer.from(current.run.take(length));
    buffer.set(bytes, offset);
    return bytes.length;
  },
  createReadStream(path: Path, options?: { fd?: number }) {
    const left = [readText(options?.fd ?? path)];
    const stream = new Readable(() => left.pop() ?? "");
    return options ? stream.setEncoding() : stream;
  },
  createWriteStream: (path: Path) => new Writable(STREAMS[path] ?? 3, (text) => appendFileSync(path, text)),
  promises: partial("fs.promises", { readFile: async (path: Path, options?: string) => readFileSync(path, options) }),
};

const readline = (Kind: typeof Interface) => ({
  createInterface: (given: Readable | { input: Readable; output?: Writable }, output?: Writable) =>
    given instanceof Readable ? new Kind(given, output) : new Kind(given.input, given.output),
});

function assert(isTrue: unknown, message = "The expression evaluated to a falsy value"): void {
  if (!isTrue) {
    throw Object.assign(new Error(message), { name: "AssertionError" });
  }
}

const join = (...parts: string[]) => parts.join("/");

const PLAIN: Record<string, object> = {
  fs,
  readline: readline(Interface),
  "readline/promises": readline(PromisingInterface),
  path: { join, resolve: join, sep: "/" },
  os: { EOL: "\n", platform: () => "linux" },
  util: { format, inspect: (value: unknown) => inspect(value) },
  perf_hooks: { performance: globalThis.performance },
};
Object.entries(PLAIN).forEach(([name, standIn]) => partial(name, standIn));

const MODULES: Record<string, object> = {
  ...PLAIN,
  "fs/promises": fs.promises,
  assert: Object.assign(assert, {
    ok: assert,
    equal: (one: unknown, other: unknown) => assert(one == other),
    strictEqual: (one: unknown, other: unknown) => assert(Object.is(one, other)),
  }),
  events: Object.assign(EventEmitter, {
    EventEmitter,
    once: (emitter: EventEmitter, event: string) => new Promise((resolve) => emitter.once(event, ((...args) => resolve(args)) as Callback)),
  }),
};

export function require(name: string): object {
  const bare = name.replace(/^node:/, "");
  const found = MODULES[bare] ?? (["process", "console"].includes(bare) ? Reflect.get(globalThis, bare) : undefined);
  if (!found) {
    current.run.lacked ??= name;
    throw new Error(`Cannot find module '${name}'`);
  }
  return found;
}
