// What surrounds the work: the language, the theme, the tabs and the list of problems.

import { part } from "../../../src/render/html/script/dom.js";
import { enliven } from "../../../src/render/html/script/enliven.js";
import type { Problem } from "../protocol.ts";
import { byId, fill, lang, onClick, switchLang, wordThePage } from "./dom.ts";
import { loadSetting, saveSetting } from "./storage.ts";

const TABS = ["code", "input"] as const;
export type Tab = (typeof TABS)[number];

const chooser = part(document, "#problem", HTMLSelectElement);

export function showTab(shown: Tab): void {
  for (const name of TABS) {
    const tab = byId(`${name}-tab`);
    tab.setAttribute("aria-selected", String(name === shown));
    tab.tabIndex = name === shown ? 0 : -1;
    byId(`${name}-panel`).hidden = name !== shown;
  }
}

export function showProblem(problem: Problem): void {
  chooser.value = problem.name;
  const statement = byId("statement");
  fill(statement, () => {
    statement.innerHTML = problem.statement[lang];
    enliven(statement);
  });
}

function setTheme(theme: string | null): void {
  if (theme) {
    document.documentElement.dataset.theme = theme;
  }
}

function label({ name, otherNames, summary }: Problem): string {
  const number = otherNames.find((other) => /^\d+$/.test(other) && other !== name);
  const title = lang === "ko" ? [otherNames[0], name] : [name, otherNames[0]];
  return `${title[0]} (${number ?? title[1]}): ${summary[lang]}`;
}

export function startChrome(choose: (problem: Problem) => void): void {
  wordThePage();
  onClick("lang", switchLang);

  setTheme(loadSetting("theme"));
  onClick("theme", () => {
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    const theme = (document.documentElement.dataset.theme ?? system) === "dark" ? "light" : "dark";
    setTheme(theme);
    saveSetting("theme", theme);
  });

  for (const problem of PROBLEMS) {
    const option = chooser.appendChild(new Option("", problem.name));
    fill(option, () => (option.text = label(problem)));
  }
  chooser.addEventListener("change", () => choose(PROBLEMS[chooser.selectedIndex]));
  // On a phone the statement would push the editor off the screen.
  byId("about").toggleAttribute("open", matchMedia("(min-width: 901px)").matches);

  TABS.forEach((name, at) => {
    onClick(`${name}-tab`, () => showTab(name));
    byId(`${name}-tab`).addEventListener("keydown", ({ key }) => {
      if (key === "ArrowLeft" || key === "ArrowRight") {
        showTab(TABS[1 - at]);
        byId(`${TABS[1 - at]}-tab`).focus();
      }
    });
  });

  byId("from-source").hidden = RELEASES !== null;
  byId("from-release").hidden = RELEASES === null;
  part(document, "#from-release a", HTMLAnchorElement).href = RELEASES ?? "";
}
