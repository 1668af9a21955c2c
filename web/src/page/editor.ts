// CodeMirror, with the lines that a report points at.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { HighlightStyle, bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { Compartment, EditorState } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { tags } from "@lezer/highlight";

import type { Mark } from "../protocol.ts";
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

export class Editor {
  private readonly view: EditorView;
  private readonly grammar = new Compartment();
  private readonly words = new Compartment();
  private marks: Mark[] = [];

  constructor(
    parent: HTMLElement,
    private readonly onChange: (code: string) => void,
  ) {
    this.view = new EditorView({ parent });
    this.load("");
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

  /** Another text, which Undo cannot leave. */
  load(doc: string): void {
    this.marks = [];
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
      EditorView.updateListener.of(({ docChanged }) => {
        if (docChanged) {
          this.marks = [];
          this.onChange(this.code);
        }
      }),
      this.grammar.of(pythonLanguage),
      this.words.of(this.worded()),
    ];
    this.view.setState(EditorState.create({ doc, extensions }));
  }

  /** An edit of the whole text, which Undo takes back. */
  replace(insert: string): void {
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert } });
  }

  highlightAs(extension: string): void {
    const wanted = extension === "py" ? pythonLanguage : javascriptLanguage;
    // Reconfiguring would break off a Hangul syllable that is being composed.
    if (this.grammar.get(this.view.state) !== wanted && !this.view.composing) {
      this.view.dispatch({ effects: this.grammar.reconfigure(wanted) });
    }
  }

  mark(marks: Mark[]): void {
    this.marks = marks;
    const diagnostics = marks.map(({ from, to, claim }) => ({ from, to, severity: "error" as const, message: claim[lang] }));
    this.view.dispatch(setDiagnostics(this.view.state, diagnostics));
    const [first] = marks;
    if (first) {
      const { scrollDOM } = this.view;
      scrollDOM.scrollTop = this.view.lineBlockAt(first.from).top - scrollDOM.clientHeight / 2;
    }
  }

  focus(): void {
    this.view.focus();
  }
}
