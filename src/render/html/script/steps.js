// The list of a replay's steps.

import { part, reveal } from "./dom.js";

/** The list holds this many steps around the current one, however long the run is. */
export const LISTED = 120;

export class StepList {
  /**
   * @param {HTMLElement} list
   * @param {number} last The last frame.
   * @param {number[]} refused The frames that have a refused move.
   * @param {(frame: number) => string} sentence
   */
  constructor(list, last, refused, sentence) {
    this.list = list;
    this.last = last;
    this.refused = new Set(refused);
    this.sentence = sentence;
    this.listed = { first: 0, end: 0 };
    list.addEventListener("scroll", () => this.extend());
  }

  /**
   * @param {number} first
   * @param {number} end
   */
  rows(first, end) {
    return Array.from({ length: end - first }, (_, at) => {
      const [row, button, sign, words] = ["li", "button", "i", "span"].map((tag) => document.createElement(tag));
      button.dataset.frame = String(first + at);
      button.dataset.step = String(Number(this.list.dataset.first) + first + at);
      button.tabIndex = -1;
      sign.textContent = this.refused.has(first + at) ? "×" : "";
      words.textContent = this.sentence(first + at);
      button.append(sign, words);
      row.append(button);
      return row;
    });
  }

  /** @param {number} frame */
  show(frame) {
    const { list } = this;
    if (frame < this.listed.first || frame >= this.listed.end) {
      const first = Math.max(0, frame - LISTED / 2);
      this.listed = { first, end: Math.min(this.last + 1, first + LISTED) };
      list.replaceChildren(...this.rows(first, this.listed.end));
    }
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const row = part(list.children[frame - this.listed.first], "button", HTMLButtonElement);
    row.ariaCurrent = "step";
    reveal(list, row);
  }

  /** Adds steps at whichever end of the list the reader has scrolled to. */
  extend() {
    const { list, listed } = this;
    if (list.scrollTop + 2 * list.clientHeight > list.scrollHeight && listed.end <= this.last) {
      const end = Math.min(this.last + 1, listed.end + LISTED);
      list.append(...this.rows(listed.end, end));
      listed.end = end;
    } else if (list.scrollTop < list.clientHeight && listed.first > 0) {
      const [first, fromBottom] = [Math.max(0, listed.first - LISTED), list.scrollHeight - list.scrollTop];
      list.prepend(...this.rows(first, listed.first));
      listed.first = first;
      list.scrollTop = list.scrollHeight - fromBottom;
    }
  }
}
