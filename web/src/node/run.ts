// The state of one run inside QuickJS: its streams, its files and its event loop.

/** As in limits.rs. */
const MOST_OUTPUT = 8 << 20;
const MOST_STDERR = 4 << 20;

/** What is thrown to get out of a program that has ended. */
export const ENDED = Symbol("ended");

export type Callback = (...args: any[]) => unknown;

export class Run {
  stdout: string[] = [];
  stderr: string[] = [];
  private sizes = [0, 0, 0];
  /** What is left of standard input. */
  unread: string;
  hasRead = false;
  files = new Map<string, string>();
  status: number | undefined;
  /** The first thing of Node's that it asked for and did not find. */
  lacked: string | undefined;
  /** Time passes only when nothing else is left to do. */
  private now = 0;
  private tasks: { at: number; action: Callback }[] = [];

  constructor(
    readonly file: string,
    readonly input: string,
    readonly control: string,
    readonly flags: string,
  ) {
    this.unread = input;
  }

  get hasFlooded(): boolean {
    return this.sizes[1] > MOST_OUTPUT;
  }

  write(descriptor: number, text: string): void {
    if (this.status !== undefined || (descriptor === 2 && this.sizes[2] > MOST_STDERR)) {
      return;
    }
    (descriptor === 1 ? this.stdout : this.stderr).push(text);
    this.sizes[descriptor] += text.length;
    if (this.hasFlooded) {
      this.status = 1;
      throw ENDED;
    }
  }

  take(most = Infinity): string {
    const taken = this.unread.slice(0, most);
    this.unread = this.unread.slice(taken.length);
    this.hasRead = true;
    return taken;
  }

  later(action: Callback, delay = 0): object {
    const task = { at: this.now + delay, action };
    this.tasks.splice(this.tasks.findLastIndex(({ at }) => at <= task.at) + 1, 0, task);
    return task;
  }

  cancel(task: unknown): void {
    this.tasks = this.tasks.filter((other) => other !== task);
  }

  next(): Callback | undefined {
    const task = this.tasks.shift();
    this.now = task?.at ?? this.now;
    return task?.action;
  }
}

export const current = { run: new Run("", "", "", ""), fail: (_error: unknown) => {} };

/** Takes a result that nobody wants. If that is a promise, its rejection ends the run. */
export function watch(result: unknown): void {
  if (result instanceof Promise) {
    result.catch(current.fail);
  }
}

/** Notes each member that a program asks of a stand-in in vain, so that it is not blamed for that. */
export function partial<T extends object>(name: string, standIn: T): T {
  const isProbe = (key: string) => ["then", "toJSON", "isTTY", "default", "__esModule"].includes(key);
  const get = (_: object, key: string | symbol) => {
    if (typeof key === "string" && !(key in Object.prototype) && !isProbe(key)) {
      current.run.lacked ??= `${name}.${key}`;
    }
    return Reflect.get(Object.prototype, key);
  };
  let base: object = standIn;
  while (![Object.prototype, null].includes(Object.getPrototypeOf(base))) {
    base = Object.getPrototypeOf(base);
  }
  Object.setPrototypeOf(base, new Proxy({}, { get }));
  return standIn;
}
