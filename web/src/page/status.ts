// The line under the editor: what is going on, and how to stop it.

import type { Progress } from "../judging/check.ts";
import type { Both, Language } from "../protocol.ts";
import { byId, say } from "./dom.ts";
import { WORDS, downloading, locating, running, starting } from "./words.ts";

let task: AbortController | undefined;

/** With an `undo`, a button offers it. */
export function tell(words?: Both, undo?: () => void): void {
  say(byId("status"), words);
  const button = byId("undo");
  button.hidden = !undo;
  button.onclick = () => {
    undo?.();
    tell();
  };
}

export function tellProgress({ stage, share, runs = 0 }: Progress, { title }: Language): void {
  tell({ downloading: downloading(title), starting: starting(title), running: running(runs), locating: locating(runs) }[stage]);
  const bar = byId("progress");
  if (share === undefined) {
    bar.removeAttribute("value");
  } else {
    bar.setAttribute("value", String(share));
  }
}

function setBusy(isBusy: boolean): void {
  const [check, stop] = [byId("check"), byId("stop")];
  const [coming, going] = isBusy ? [stop, check] : [check, stop];
  const hadFocus = document.activeElement === going;
  [coming.hidden, going.hidden] = [false, true];
  if (hadFocus) {
    coming.focus({ preventScroll: true });
  }
  byId("progress").hidden = !isBusy;
  byId("progress").removeAttribute("value");
  // A screen reader cannot keep up with a counter.
  byId("status").ariaLive = isBusy ? "off" : "polite";
  byId("result").ariaBusy = String(isBusy);
}

export function stop(): void {
  if (task) {
    task.abort();
    task = undefined;
    setBusy(false);
    tell(WORDS.stopped);
  }
}

/** Does one thing at a time. It gives what is to be shown, unless it has been stopped by then. */
export async function busyWith(action: (signal: AbortSignal) => Promise<() => void>, fail: (error: unknown) => void): Promise<void> {
  stop();
  const { signal } = (task = new AbortController());
  setBusy(true);
  tell(WORDS.working);
  const show = await action(signal).catch((error) => () => fail(error));
  if (!signal.aborted) {
    task = undefined;
    setBusy(false);
    tell();
    show();
  }
}
