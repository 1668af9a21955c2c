// CodeMirror, with the lines that a report points at.

import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { HighlightStyle, bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { Annotation, Compartment, EditorState } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { tags } from "@lezer/highlight";

import type { Mark } from "../protocol.ts";
import { showTab } from "./chrome.ts";
import { difference } from "./difference.ts";
import { fill, lang } from "./dom.ts";
import { WORDS } from "./words.ts";

const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], color: "var(--accent)" },
  { tag: tags.string, color: "var(--good)" },
  { tag: tags.number, color: "var(--warn)" },
  { tag: tags.comment, color: "var(--soft)" },
]);
/** Code copied from a web page holds these, and Python refuses them. */
const INVISIBLE = /[\u00a0\u3000]/g;
/** Marks a change that the page made, and not the reader. */
const BY_PAGE = Annotation.define<true>();

export class Editor {
  private readonly view: EditorView;
  private readonly grammar = new Compartment();
  private readonly words = new Compartment();
  private readonly states = new WeakMap<object, EditorState>();
  private owner = {};
  private extension = "py";
  private marks: Mark[] = [];

  constructor(
    parent: HTMLElement,
    private readonly onEdit: (code: string) => void,
  ) {
    this.view = new EditorView({ parent, state: this.create("") });
    fill(parent, () => {
      this.view.dispatch({ effects: this.words.reconfigure(this.worded()) });
      this.mark(this.marks);
    });
  }

  get code(): string {
    return this.view.state.doc.toString();
  }

  private worded() {
    return [placeholder(WORDS.codeHint[lang]), EditorView.contentAttributes.of({ "aria-label": WORDS.editor[lang] })];
  }

  private create(doc: string): EditorState {
    const extensions = [
      lintGutter(),
      lineNumbers(),
      history(),
      indentOnInput(),
      indentUnit.of("    "),
      bracketMatching(),
      highlightSpecialChars({ addSpecialChars: INVISIBLE }),
      syntaxHighlighting(COLOURS),
      keymap.of([{ key: "Mod-Enter", run: () => true }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
      // The page opens a dropped file, in whatever encoding it is.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      EditorView.updateListener.of(({ docChanged, transactions }) => {
        if (docChanged) {
          this.marks = [];
          if (!transactions.some((transaction) => transaction.annotation(BY_PAGE))) {
            this.onEdit(this.code);
          }
        }
      }),
      this.grammar.of(pythonLanguage),
      this.words.of(this.worded()),
    ];
    return EditorState.create({ doc, extensions });
  }

  /** Undo goes back through the texts of this owner, and no other's. */
  show(owner: object, text: string): void {
    const { view } = this;
    if (owner !== this.owner) {
      this.states.set(this.owner, view.state);
      this.owner = owner;
      view.setState(this.states.get(owner) ?? this.create(text));
      view.dispatch({ effects: this.words.reconfigure(this.worded()) });
    }
    const shown = view.state.toText(text).toString();
    if (shown !== this.code) {
      view.dispatch({ changes: difference(this.code, shown), annotations: [BY_PAGE.of(true), isolateHistory.of("full")] });
      this.mark([]);
    }
  }

  async highlightAs(extension: string): Promise<void> {
    this.extension = extension;
    // Without a connection the code is only coloured less well.
    const loaded = extension === "py" ? null : await import("./braces.ts").catch(() => null);
    const wanted = loaded?.grammar ?? pythonLanguage;
    // Reconfiguring would break off a Hangul syllable that is being composed.
    if (this.extension === extension && this.grammar.get(this.view.state) !== wanted && !this.view.composing) {
      this.view.dispatch({ effects: this.grammar.reconfigure(wanted) });
    }
  }

  mark(marks: Mark[]): void {
    this.marks = marks;
    const diagnostics = marks.map(({ from, to, claim }) => ({ from, to, severity: "error" as const, message: claim[lang] }));
    this.view.dispatch(setDiagnostics(this.view.state, diagnostics));
    if (marks.length > 0) {
      this.scrollTo(marks[0].from);
    }
  }

  /** Scrolls the editor, and not the page. */
  private scrollTo(at: number): void {
    const { view } = this;
    const column = at - view.state.doc.lineAt(at).from;
    view.scrollDOM.scrollTop = view.lineBlockAt(at).top - view.scrollDOM.clientHeight / 2;
    view.scrollDOM.scrollLeft = column * view.defaultCharacterWidth - view.scrollDOM.clientWidth / 2;
  }

  /** Both count from 1. The code may have become shorter since. */
  goTo(number: number, column: number): void {
    const { view } = this;
    const line = view.state.doc.line(Math.max(1, Math.min(number, view.state.doc.lines)));
    const anchor = Math.min(line.from + Math.max(column - 1, 0), line.to);
    showTab("code");
    view.dom.scrollIntoView({ block: "center" });
    view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    view.focus();
  }

  focus(): void {
    this.view.focus();
  }
}
