// The part of the page that shows a report, a replay, or why there is neither.

import { enliven } from "../../../src/render/html/script/enliven.js";
import { TooMuchOutput } from "../judging/check.ts";
import { Refusal, ask } from "../judging/desk.ts";
import { DownloadError } from "../judging/downloads.ts";
import type { Both, Report, Submission } from "../protocol.ts";
import { byId, fill, lang, say } from "./dom.ts";
import { save, toPng } from "./saving.ts";
import { WORDS } from "./words.ts";

const PARTS = ["stale", "slower", "trouble", "install", "shown", "save-json", "save-svg", "save-png"];

/** Shows these parts alone. Without any, it hides the whole. */
function reveal(parts: string[], html?: Both, takesFocus = true): void {
  const [result, shown] = [byId("result"), byId("shown")];
  result.hidden = parts.length === 0;
  PARTS.forEach((id) => (byId(id).hidden = !parts.includes(id)));
  fill(shown, () => {
    shown.innerHTML = html?.[lang] ?? "";
    enliven(shown);
  });
  if (!result.hidden && takesFocus) {
    result.focus({ preventScroll: true });
    result.scrollIntoView({ block: "start" });
  }
}

export const clear = (): void => reveal([]);

export function showReport(report: Report, { problem }: Submission, isStale: boolean): void {
  const isSlow = JSON.parse(report.json.en).findings.some(({ verdict }: { verdict: string }) => verdict === "TLE");
  // Someone who has gone on typing keeps their place.
  reveal(["shown", "save-json", ...(isSlow ? ["slower"] : []), ...(isStale ? ["stale"] : [])], report.html, !isStale);
  byId("save-json").onclick = () => save(`${problem}.json`, new Blob([report.json[lang]], { type: "application/json" }));
}

export function markStale(): void {
  byId("stale").hidden = byId("save-json").hidden;
}

export function showReplay({ html, isDrawn }: { html: Both; isDrawn: boolean }, request: { problem: string; input: string }): void {
  reveal(["shown", ...(isDrawn ? ["save-svg", "save-png"] : [])], html);
  const saver = (extension: string, convert: (svg: Blob) => Blob | Promise<Blob>) => async () => {
    try {
      const svg = new Blob([(await ask("figure", request))[lang]], { type: "image/svg+xml" });
      save(`${request.problem}.${extension}`, await convert(svg));
    } catch (error) {
      say(byId("trouble"), describe(error));
      byId("trouble").hidden = false;
    }
  };
  byId("save-svg").onclick = saver("svg", (svg) => svg);
  byId("save-png").onclick = saver("png", toPng);
}

/** With a submission, it adds how the installed command would judge that. */
export function showTrouble(error: unknown, submission?: Submission): void {
  say(byId("trouble"), describe(error));
  byId("command").textContent = submission ? `gridstep check ${submission.problem} ${submission.file}` : "";
  reveal(["trouble", ...(submission && !(error instanceof DownloadError) ? ["install"] : [])]);
}

export function describe(error: unknown): Both {
  if (error instanceof Refusal) {
    return error.why;
  } else if (error instanceof DownloadError) {
    return WORDS.offline;
  } else if (error instanceof TooMuchOutput) {
    return WORDS.tooMuchOutput;
  }
  return { en: `${WORDS.broken.en} (${error})`, ko: `${WORDS.broken.ko} (${error})` };
}
