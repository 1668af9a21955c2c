// Connects the page's controls, and opens what the address names.

import demo from "../../../examples/attempt.py";
import { part } from "../../../src/render/html/script/dom.js";
import { openDesk } from "../judging/desk.ts";
import { Bench } from "./bench.ts";
import { showTab, startChrome } from "./chrome.ts";
import { byId, onClick } from "./dom.ts";
import { type Link, fromFragment } from "./links.ts";
import { stop, tell } from "./status.ts";
import { loadSetting, onDraftChangedElsewhere } from "./storage.ts";
import { WORDS } from "./words.ts";
import { Work } from "./work.ts";

const named = (name: string | null) =>
  PROBLEMS.find((problem) => problem.name === name) ?? PROBLEMS.find(({ otherNames }) => otherNames.includes(name ?? ""));

startChrome((problem) => bench.take(new Work(problem)));
const bench = new Bench();

/** It only shows what the link holds. */
function open(link: Link | undefined): void {
  const problem = link && named(link.problem);
  bench.take(problem ? new Work(problem, link) : new Work(named(loadSetting("problem")) ?? PROBLEMS[0]));
  showTab(link?.input !== undefined && link.code === undefined ? "input" : "code");
  if (link && !problem) {
    tell(WORDS.unknownProblem);
  }
}

function openAddress(): Promise<void> {
  return fromFragment(location.hash).then(open, () => {
    open(undefined);
    tell(WORDS.badLink);
  });
}

onClick("demo", () => {
  open({ problem: "king", code: demo });
  byId("status-line").scrollIntoView({ block: "nearest" });
  return bench.check();
});
onClick("check", () => bench.check());
onClick("stop", stop);
onClick("replay", () => bench.replay());
onClick("example", () => bench.put("input", bench.work.problem.example, WORDS.exampleIsIn));
onClick("share-code", () => bench.share("code"));
onClick("share-input", () => bench.share("input"));
onClick("back", () => bench.take(new Work(bench.work.problem)));
onClick("keep", () => {
  byId("unsaved").hidden = bench.work.keep();
  bench.take(new Work(bench.work.problem));
});

for (const [panel, action] of [["code-panel", () => bench.check()], ["input-panel", () => bench.replay()]] as const) {
  byId(panel).addEventListener("keydown", (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && action());
}

const picker = part(document, "#file", HTMLInputElement);
onClick("open", () => picker.click());
picker.addEventListener("change", async () => {
  await (picker.files?.[0] && bench.open(picker.files[0]));
  picker.value = "";
});
addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (file) {
    event.preventDefault();
    void bench.open(file);
  }
});

onDraftChangedElsewhere(() => bench.work.problem.name, () => bench.refresh());
addEventListener("hashchange", openAddress);
await openAddress();
document.body.hidden = false;
// If this fails, the first request tries again and says why.
openDesk().catch(() => {});
