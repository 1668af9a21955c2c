// The grammar that colours the languages with braces. It is large, so it loads when one is typed.

export { javascriptLanguage as grammar } from "@codemirror/lang-javascript";
