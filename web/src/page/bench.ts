// The editor and the input box, and what can be done with them.

import { part } from "../../../src/render/html/script/dom.js";
import { check } from "../judging/check.ts";
import { ask } from "../judging/desk.ts";
import type { Language, Submission } from "../protocol.ts";
import { showProblem, showTab } from "./chrome.ts";
import { byId, lang } from "./dom.ts";
import { Editor } from "./editor.ts";
import { toFragment } from "./links.ts";
import * as results from "./results.ts";
import { busyWith, stop, tell, tellProgress } from "./status.ts";
import { type Draft, saveSetting } from "./storage.ts";
import { WORDS } from "./words.ts";
import { Work } from "./work.ts";

const LARGEST_FILE = 16e6;
const INPUT_FILE = /\.(txt|in)$|^[^.]*$/i;
/** How long typing must pause before the language is looked at again. */
const RECOGNISE_MILLIS = 300;

export class Bench {
  work = new Work(PROBLEMS[0]);
  readonly input = part(document, "#input", HTMLTextAreaElement);
  private readonly language = part(document, "#language", HTMLSelectElement);
  private readonly editor = new Editor(byId("editor"), (code) => {
    this.change("code", code);
    results.markStale();
  });
  private timer = 0;

  constructor() {
    this.input.addEventListener("input", () => this.change("input", this.input.value));
    this.language.addEventListener("change", () => this.change("language", this.language.value));
  }

  /** Puts other work on the page. */
  take(work: Work): void {
    this.work.close();
    this.work = work;
    stop();
    tell();
    results.clear();
    showProblem(work.problem);
    byId("borrowed").hidden = !work.isBorrowed;
    saveSetting("problem", work.problem.name);
    this.editor.load(work.text.code);
    this.refresh();
    void work.writeAddress();
  }

  /** Shows the text as it is stored now. */
  refresh(): void {
    const { code, input, language } = this.work.text;
    if (code !== this.editor.code) {
      this.editor.load(code);
      results.markStale();
    }
    [this.input.value, this.language.value] = [input, language];
    this.language.selectedIndex = Math.max(this.language.selectedIndex, 0);
    this.highlightSoon();
  }

  private change(field: keyof Draft, value: string): void {
    byId("unsaved").hidden = this.work.change(field, value);
    this.highlightSoon();
  }

  private highlightSoon(): void {
    clearTimeout(this.timer);
    const highlight = ({ extension }: Language) => this.editor.highlightAs(extension);
    // If the judge cannot be reached, the next check says so.
    this.timer = window.setTimeout(() => this.languageOf(this.editor.code.toWellFormed()).then(highlight, () => {}), RECOGNISE_MILLIS);
  }

  private async languageOf(code: string): Promise<Language> {
    const { value, text } = this.language.selectedOptions[0];
    return value ? { extension: value, title: text } : ask("recognise", { code });
  }

  async check(): Promise<void> {
    const typed = this.editor.code;
    if (typed.trim() === "") {
      tell(WORDS.noCode);
      return this.editor.focus();
    }
    let submission: Submission | undefined;
    this.editor.mark([]);
    const judge = async (signal: AbortSignal) => {
      const code = typed.toWellFormed();
      const language = await this.languageOf(code);
      const sent = (submission = { problem: this.work.problem.name, file: `my.${language.extension}`, code });
      const report = await check(sent, language, signal, (progress) => tellProgress(progress, language));
      return () => {
        const isStale = this.editor.code !== typed;
        this.editor.mark(isStale ? [] : report.marks);
        tell(report.headline);
        results.showReport(report, sent, isStale);
      };
    };
    return busyWith(judge, (error) => results.showTrouble(error, submission));
  }

  replay(): Promise<void> {
    const request = { problem: this.work.problem.name, input: this.input.value.toWellFormed() };
    const replay = async () => {
      const answer = await ask("replay", request);
      return () => results.showReplay(answer, request);
    };
    return busyWith(replay, results.showTrouble);
  }

  /** Replaces the code or the input, and offers to take that back. */
  put(field: "code" | "input", text: string, words = WORDS.opened): void {
    const before = this.work.text[field];
    const set = (value: string) => (field === "code" ? this.editor.replace(value) : this.change(field, (this.input.value = value)));
    showTab(field);
    set(text);
    tell(words, before.trim() && before !== text ? () => set(before) : undefined);
  }

  async open(file: File): Promise<void> {
    if (file.size > LARGEST_FILE) {
      return tell(WORDS.notText);
    }
    const open = async () => {
      const { text, language } = await ask("open", { name: file.name, bytes: [...new Uint8Array(await file.arrayBuffer())] });
      return () => {
        if (language) {
          this.change("language", (this.language.value = ""));
          this.put("code", text);
        } else if (INPUT_FILE.test(file.name)) {
          this.put(byId("code-panel").hidden || file.name.endsWith(".in") ? "input" : "code", text);
        } else {
          tell(WORDS.notText);
        }
      };
    };
    return busyWith(open, (error) => tell(results.describe(error)));
  }

  async share(field: "code" | "input"): Promise<void> {
    const { text, problem } = this.work;
    const fragment = await toFragment({ problem: problem.name, [field]: text[field] || undefined, language: field === "code" ? text.language : "" });
    const { href } = new URL(fragment, location.href);
    try {
      await navigator.clipboard.writeText(href);
      tell(WORDS.copied);
    } catch {
      prompt(WORDS.copyByHand[lang], href);
    }
  }
}
