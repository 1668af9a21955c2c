// Asks the judge that no program has run beside. Only its HTML is ever put into the page.

import type { Answer, Both, Journal, Requests, ToDesk } from "../protocol.ts";
import { download } from "./downloads.ts";

/** The judge's own reason for having no answer. */
export class Refusal extends Error {
  constructor(readonly why: Both) {
    super(why.en);
  }
}

let desk: Worker | undefined;

export async function openDesk(): Promise<Worker> {
  const files = await download(["judge.wasm"]);
  if (!desk) {
    const worker = new Worker(ASSETS["desk.js"].url, { type: "module" });
    worker.postMessage({ judge: files["judge.wasm"] } satisfies ToDesk);
    worker.addEventListener("error", () => {
      worker.terminate();
      desk = undefined;
    });
    desk = worker;
  }
  return desk;
}

export async function ask<Name extends keyof Requests>(name: Name, given: Requests[Name][0], journal: Journal = []): Promise<Requests[Name][1]> {
  const worker = await openDesk();
  const { port1, port2 } = new MessageChannel();
  const settled = new AbortController();
  const answer = await new Promise<Answer<Requests[Name][1]>>((resolve, reject) => {
    port1.onmessage = ({ data }) => resolve(JSON.parse(data));
    worker.addEventListener("error", ({ message }) => reject(new Error(message)), { signal: settled.signal });
    worker.postMessage({ request: JSON.stringify({ ask: name, ...given }), journal } satisfies ToDesk, [port2]);
  }).finally(() => settled.abort());
  if ("refused" in answer) {
    throw new Refusal(answer.refused);
  }
  return answer.ok;
}
