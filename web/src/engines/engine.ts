// What the interpreters share: each is WebAssembly, so its whole state is one memory.

import type { End, Job, RunRecord } from "../protocol.ts";

export interface Engine {
  run(job: Job, input: string, control: string): RunRecord;
  /** Makes it as it was before any run. */
  reset(): void;
  /** It was stopped halfway through its own code, and cannot be reset. */
  isSpent: boolean;
}

/** Holds an interpreter's memory to a limit, and can put it back as it is now. */
export class Heap {
  private readonly clean: Uint8Array;
  private limit = Infinity;
  /** Who last refused to let it grow. */
  refusal: Extract<End, "outOfMemory" | "deviceFull"> | undefined;

  constructor(private readonly memory: WebAssembly.Memory) {
    this.clean = new Uint8Array(memory.buffer).slice();
    const grow = memory.grow.bind(memory);
    memory.grow = (pages: number) => {
      this.refusal = "outOfMemory";
      if (memory.buffer.byteLength + pages * 65536 > this.limit) {
        throw new RangeError("over the limit");
      }
      this.refusal = "deviceFull";
      const before = grow(pages);
      this.refusal = undefined;
      return before;
    };
  }

  allow(bytes: number): void {
    this.limit = this.clean.length + bytes;
    this.refusal = undefined;
  }

  restore(): void {
    new Uint8Array(this.memory.buffer).set(this.clean);
  }
}

/** A longer gap between two looks at the clock is a page that was put to sleep. */
const LONGEST_GAP = 500;

/** The time that a run has left. Its interpreter asks very often. */
export class Timer {
  private left = Infinity;
  private last = 0;

  set(millis: number): void {
    this.left = millis;
    this.last = performance.now();
  }

  isUp(): boolean {
    const now = performance.now();
    this.left -= Math.min(now - this.last, LONGEST_GAP);
    this.last = now;
    return this.left < 0;
  }
}

/** What it means when an error comes out of the interpreter itself. */
export function death(error: unknown): End {
  // Firefox throws an InternalError.
  return error instanceof Error && /call stack|too much recursion/.test(error.message) ? "stackFull" : "died";
}
