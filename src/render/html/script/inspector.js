// The learner's source and variables at each stop of their run.

import { part, reveal } from "./dom.js";

/**
 * @typedef {object} Run
 * @property {number[]} lines The row of the source that each stop is at.
 * @property {[string, [number, string | null][]][]} variables Each name, with the stops at which its value changes.
 */

export class Inspector {
  /**
   * @param {Element} root
   * @param {Run} run
   */
  constructor(root, run) {
    this.run = run;
    this.source = part(root, ".source", HTMLElement);
    this.variables = part(root, ".variables", HTMLElement);
  }

  /** @param {number} stop */
  show(stop) {
    const { source, run } = this;
    source.querySelector("[aria-current]")?.removeAttribute("aria-current");
    source.querySelector(".ran")?.classList.remove("ran");
    source.children[run.lines[stop - 1]]?.classList.add("ran");
    const line = source.children[run.lines[stop]];
    line.ariaCurrent = "step";
    reveal(source, line);

    const rows = run.variables.flatMap(([name, changes]) => {
      const [since, value] = changes.filter(([from]) => from <= stop).at(-1) ?? [0, null];
      if (value === null) {
        return [];
      }
      const [row, term, detail] = ["div", "dt", "dd"].map((tag) => document.createElement(tag));
      [term.textContent, detail.textContent] = [name, value];
      row.classList.toggle("changed", since === stop);
      row.append(term, detail);
      return [row];
    });
    this.variables.replaceChildren(...rows);
    reveal(this.variables, this.variables.querySelector(".changed") ?? this.variables);
  }
}
