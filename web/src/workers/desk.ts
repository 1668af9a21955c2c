// The worker that the page trusts. No program ever runs in it: a report is made from a journal.

import { answer, initSync } from "#judge";
import type { Order, ToDesk } from "../protocol.ts";
import { Replay } from "./journal.ts";

addEventListener("message", ({ data, ports }: MessageEvent<ToDesk>) => {
  if ("judge" in data) {
    initSync({ module: data.judge });
    return;
  }
  const replay = new Replay(data.journal);
  const carryOut = (text: string) => {
    const order: Order = JSON.parse(text);
    return order.order === "run" ? replay.records(order) : "[]";
  };
  ports[0].postMessage(answer(data.request, { carryOut }));
});
