// Stand-ins for Node's events, buffers, streams and readline.

import { type Callback, current, partial, watch } from "./run.ts";

export class EventEmitter {
  // prelude.js knows a library's object by this name.
  private _events = new Map<string, Callback[]>();

  listeners(event: string): Callback[] {
    return this._events.get(event) ?? [];
  }

  on(event: string, listener: Callback): this {
    this._events.set(event, [...this.listeners(event), listener]);
    return this;
  }

  off(event: string, listener: Callback): this {
    this._events.set(event, this.listeners(event).filter((other) => other !== listener));
    return this;
  }

  once(event: string, listener: Callback): this {
    const first = (...args: unknown[]) => this.off(event, first) && listener.apply(this, args);
    return this.on(event, first);
  }

  addListener = this.on;
  removeListener = this.off;

  removeAllListeners(event: string): this {
    this._events.delete(event);
    return this;
  }

  emit(event: string, ...args: unknown[]): void {
    this.listeners(event).forEach((listener) => watch(listener.apply(this, args)));
  }
}
partial("stream", EventEmitter.prototype);

/** Every input is ASCII, so a byte is a character. */
export class Buffer extends Uint8Array {
  static override from(data: any): Buffer {
    return new Buffer(typeof data === "string" ? Array.from(data, (letter) => letter.charCodeAt(0)) : data);
  }

  static alloc = (size: number) => new Buffer(size);
  static allocUnsafe = Buffer.alloc;
  static concat = (parts: Buffer[]) => Buffer.from(parts.join(""));
  static isBuffer = (value: unknown) => value instanceof Buffer;

  override toString(_encoding?: string, start = 0, end = this.length): string {
    let text = "";
    for (let at = start; at < end; at += 4096) {
      text += String.fromCharCode(...this.subarray(at, Math.min(at + 4096, end)));
    }
    return text;
  }
}

export class Readable extends EventEmitter {
  fd = 0;
  private isText = false;
  private isFlowing = false;

  constructor(readonly take: () => string) {
    super();
  }

  setEncoding(): this {
    this.isText = true;
    return this;
  }

  read(): string | Buffer | null {
    const text = this.take();
    return text === "" ? null : this.isText ? text : Buffer.from(text);
  }

  override on(event: string, listener: Callback): this {
    super.on(event, listener);
    return event === "data" || event === "readable" ? this.resume() : this;
  }

  resume(): this {
    if (!this.isFlowing) {
      this.isFlowing = true;
      current.run.later(() => {
        this.emit("readable");
        const chunk = this.read();
        if (chunk !== null) {
          this.emit("data", chunk);
        }
        current.run.later(() => ["end", "close"].forEach((event) => this.emit(event)));
      });
    }
    return this;
  }

  pause = () => this;
  destroy = () => this;

  async *[Symbol.asyncIterator]() {
    yield* [this.read()].filter(Boolean);
  }
}

export class Writable extends EventEmitter {
  constructor(
    readonly fd: number,
    private readonly keep: (text: string) => void,
  ) {
    super();
  }

  write(chunk: unknown, ...rest: unknown[]): boolean {
    if (typeof chunk !== "string" && !(chunk instanceof Uint8Array)) {
      throw new TypeError('The "chunk" argument must be of type string or an instance of Buffer');
    }
    this.keep(typeof chunk === "string" ? chunk : Buffer.from(chunk).toString());
    rest.forEach((done) => typeof done === "function" && current.run.later(() => done()));
    return true;
  }

  end(chunk = ""): void {
    this.write(chunk);
  }
}

/** As in Node, all the lines of a chunk are emitted at once, even after `close`. */
export class Interface extends EventEmitter {
  private asker: Callback | undefined;
  private isClosed = false;

  constructor(
    input: Readable,
    private readonly output?: Writable,
  ) {
    super();
    input.on("data", (chunk) => {
      for (const line of String(chunk).replace(/\r?\n$/, "").split(/\r?\n/)) {
        const { asker = (line: string) => this.emit("line", line) } = this;
        this.asker = undefined;
        watch(asker(line));
      }
    });
    input.on("end", () => this.close());
  }

  question(prompt: string, asker: Callback): unknown {
    this.output?.write(prompt);
    this.asker = asker;
    return undefined;
  }

  close(): void {
    if (!this.isClosed) {
      this.isClosed = true;
      this.emit("close");
    }
  }

  pause = () => this;
  resume = () => this;

  [Symbol.asyncIterator]() {
    const lines: string[] = [];
    let [at, wake] = [0, () => {}];
    this.on("line", (line) => lines.push(line) && wake());
    this.on("close", () => wake());
    const next = async () => {
      if (at === lines.length && !this.isClosed) {
        await new Promise<void>((resolve) => (wake = resolve));
      }
      return { done: at === lines.length, value: at < lines.length ? lines[at++] : undefined };
    };
    const iterator = { next, [Symbol.asyncIterator]: () => iterator };
    return iterator;
  }
}

export class PromisingInterface extends Interface {
  override question(prompt: string): Promise<string> {
    return new Promise((resolve) => super.question(prompt, resolve));
  }
}
