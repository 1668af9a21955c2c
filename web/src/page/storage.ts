// What the browser keeps: a draft for each problem, and the reader's settings. docs/site.md has the
// format, which every later release must go on reading.

export interface Draft {
  code: string;
  input: string;
  /** An extension, if the language was chosen and not recognised. */
  language: string;
}

export const BLANK: Draft = { code: "", input: "", language: "" };

type Setting = "lang" | "theme" | "problem";

const draftKey = (problem: string) => `gridstep/draft/1/${problem}`;

function read(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** False if storage is full or forbidden. */
function write(key: string, value: string): boolean {
  try {
    localStorage.setItem(key, value);
    return true;
  } catch {
    return false;
  }
}

/** Drafts that could not be stored last at least as long as the page. */
const unsaved = new Map<string, Draft>();

export function loadDraft(problem: string): Draft {
  const stored = read(draftKey(problem)) ?? "{}";
  try {
    return unsaved.get(problem) ?? { ...BLANK, ...JSON.parse(stored) };
  } catch {
    return { ...BLANK, code: stored };
  }
}

export function saveDraft(problem: string, changes: Partial<Draft>): boolean {
  const draft = { ...loadDraft(problem), ...changes };
  const isSaved = write(draftKey(problem), JSON.stringify(draft));
  unsaved.delete(problem);
  if (!isSaved) {
    unsaved.set(problem, draft);
  }
  return isSaved;
}

/** Without this, typing in one tab would undo what was typed in another. */
export function onDraftChangedElsewhere(problem: () => string, listener: () => void): void {
  addEventListener("storage", ({ key }) => key === draftKey(problem()) && listener());
}

export const loadSetting = (name: Setting): string | null => read(`gridstep/${name}`);
export const saveSetting = (name: Setting, value: string): boolean => write(`gridstep/${name}`, value);
