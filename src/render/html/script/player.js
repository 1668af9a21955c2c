// One replay: its frame, and the controls that change it. player.rs writes the data.

import { Camera } from "./camera.js";
import { part } from "./dom.js";
import { Inspector } from "./inspector.js";
import { Stage } from "./stage.js";
import { LISTED, StepList } from "./steps.js";

/**
 * @typedef {object} Data
 * @property {string} prefix Starts the id of every symbol.
 * @property {number} cell
 * @property {number} piecesLayer
 * @property {number[][][]} stages
 * @property {import("./camera.js").Plan[]} cameras
 * @property {number} first The number of the first frame.
 * @property {string[][]} wordings
 * @property {number[][]} sentences
 * @property {number[][][]} captions For each board.
 * @property {Record<string, number[]>} jumps The frames that each action goes round.
 * @property {import("./inspector.js").Run | null} run
 */

/** No line may end inside "(2, 3)" or "row +1". */
const SPACE_IN_COORDINATES = /(?<=\(-?\d+,) | (?=[+-]\d)/g;
/** @type {Record<string, number>} */
const ZOOMS = { closer: 1.6, farther: 1 / 1.6, whole: 0 };
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Player {
  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    /** @type {Data} */
    const data = JSON.parse(part(root, "script", HTMLScriptElement).text);
    this.data = data;
    this.last = data.sentences.length - 1;
    this.frame = 0;
    this.timer = 0;
    this.slider = part(root, "input", HTMLInputElement);
    this.stages = [...root.querySelectorAll(".stage")].map((group, at) => new Stage(group, data.stages[at], data));
    this.cameras = [...root.querySelectorAll(".camera")].map((box, at) => new Camera(box, data.cameras[at]));
    const sentence = (/** @type {number} */ frame) => this.unpack(data.sentences[frame]);
    this.side = data.run
      ? new Inspector(root, data.run)
      : new StepList(part(root, ".steps", HTMLElement), this.last, data.jumps.next, sentence);

    // A long list costs as much as the board, so it waits until the slider is let go.
    this.slider.addEventListener("input", () => {
      this.setPlaying(false);
      this.show(this.slider.valueAsNumber, data.run !== null || this.last < LISTED);
    });
    this.slider.addEventListener("change", () => this.side.show(this.frame));
    root.addEventListener("click", (event) => {
      const button = event.target instanceof Element ? event.target.closest("button") : null;
      if (button?.dataset.frame) {
        this.seek(Number(button.dataset.frame));
      } else if (button?.dataset.action) {
        this.act(button.dataset.action);
      }
    });
    this.show(0);
  }

  /** @param {string} action */
  act(action) {
    if (action === "play") {
      this.setPlaying(!this.timer);
    } else if (action in ZOOMS) {
      this.cameras.forEach((camera) => camera.zoom(ZOOMS[action]));
    } else {
      /** @type {Record<string, number[] | undefined>} */
      const moves = { first: [0], back: [this.frame - 1], forward: [this.frame + 1], last: [this.last], ...this.data.jumps };
      const frames = moves[action] ?? [];
      this.seek(frames.find((frame) => frame > this.frame) ?? frames[0] ?? this.frame);
    }
  }

  /** @param {number} frame */
  seek(frame) {
    this.setPlaying(false);
    this.show(frame);
  }

  /** @param {boolean} isPlaying */
  setPlaying(isPlaying) {
    clearTimeout(this.timer);
    this.timer = 0;
    this.root.classList.toggle("playing", isPlaying);
    part(this.root, "[data-action=play]", HTMLButtonElement).ariaPressed = String(isPlaying);
    // A screen reader cannot keep up with playing.
    part(this.root, ".now", HTMLElement).ariaLive = isPlaying ? "off" : "polite";
    if (!isPlaying) {
      return;
    }
    if (this.frame === this.last) {
      this.show(0);
    }
    const speed = Number(part(this.root, "select", HTMLSelectElement).value);
    const stride = Math.ceil(speed / 25);
    const advance = () => {
      this.show(this.frame + stride);
      this.setPlaying(this.frame < this.last);
    };
    this.timer = window.setTimeout(advance, (1000 * stride) / speed);
  }

  /** @param {number} wanted */
  show(wanted, sideFollows = true) {
    const { root, data } = this;
    const frame = Math.max(0, Math.min(this.last, wanted));
    const mayGlide = Math.abs(frame - this.frame) === 1 && !reducedMotion.matches;
    this.frame = frame;
    this.stages.forEach((stage) => stage.show(frame, mayGlide));
    this.cameras.forEach((camera) => camera.show(frame));
    this.slider.valueAsNumber = frame;
    this.slider.ariaValueText = String(data.first + frame);
    part(root, "output", HTMLOutputElement).value = String(data.first + frame);
    part(root, ".now", HTMLElement).textContent = this.unpack(data.sentences[frame]);
    root.querySelectorAll(".status").forEach((caption, at) => (caption.textContent = this.unpack(data.captions[at][frame])));
    for (const event of root.querySelectorAll("[data-from]")) {
      event.toggleAttribute("hidden", frame < Number(event.getAttribute("data-from")));
    }
    if (sideFollows) {
      this.side.show(frame);
    }
  }

  /** @param {number[]} packed */
  unpack([wording, ...numbers]) {
    const sentence = this.data.wordings[wording].map((words, at) => words + (numbers[at] ?? "")).join("");
    return sentence.replace(SPACE_IN_COORDINATES, "\u00a0");
  }
}
