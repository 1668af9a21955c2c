// Shows and hides what gridstep drew. timeline.rs describes the data.

/**
 * @typedef {object} Data
 * @property {string} prefix Starts the id of every symbol.
 * @property {number} cell
 * @property {number} piecesLayer
 * @property {number[][][]} stages
 * @property {number} firstStep
 * @property {string[][]} wordings
 * @property {number[][]} steps
 * @property {number[][]} captions
 * @property {number[]} refused
 *
 * @typedef {object} Sprite
 * @property {Element} layer
 * @property {boolean} glides
 * @property {string} symbol
 * @property {number} x
 * @property {number} y
 * @property {number} from
 * @property {number} until
 * @property {SVGElement} [element] Present while it is showing.
 */

const SVG = "http://www.w3.org/2000/svg";
/** The list holds this many steps around the current one, however long the run is. */
const LISTED = 120;
/** No line may end inside "(2, 3)" or "row +1". */
const SPACE_IN_COORDINATES = /(?<=\(-?\d+,) | (?=[+-]\d)/g;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @template {Element} T
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
function part(parent, selector, type) {
  const found = parent.querySelector(selector);
  if (!(found instanceof type)) {
    throw new Error(`missing ${selector}`);
  }
  return found;
}

/**
 * @param {Element} root
 * @param {Data} data
 */
function unpackSprites(root, data) {
  /** @type {Sprite[]} */
  const sprites = [];
  root.querySelectorAll(".stage").forEach((stage, index) => {
    data.stages[index].forEach((numbers, level) => {
      const layer = stage.appendChild(document.createElementNS(SVG, "g"));
      for (let at = 0, from = 0; at < numbers.length; at += 5) {
        const [symbol, row, col, delay, life] = numbers.slice(at, at + 5);
        from += delay;
        const place = { x: col * data.cell, y: row * data.cell, glides: level === data.piecesLayer };
        sprites.push({ layer, symbol: `#${data.prefix}${symbol}`, ...place, from, until: life ? from + life : Infinity });
      }
    });
  });
  return sprites;
}

class Replay {
  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    /** @type {Data} */
    this.data = JSON.parse(part(root, "script", HTMLScriptElement).text);
    this.sprites = unpackSprites(root, this.data);
    this.refused = new Set(this.data.refused);
    this.slider = part(root, "input", HTMLInputElement);
    this.speed = part(root, "select", HTMLSelectElement);
    this.list = part(root, ".steps", HTMLOListElement);
    this.last = this.data.steps.length - 1;
    this.frame = 0;
    this.listed = { first: 0, end: 0 };
    this.timer = 0;

    // A long list costs as much as the board, so it waits until the slider is let go.
    this.slider.addEventListener("input", () => {
      this.setPlaying(false);
      this.show(this.slider.valueAsNumber, this.last < LISTED);
    });
    this.slider.addEventListener("change", () => this.markInList());
    this.list.addEventListener("scroll", () => this.extendList());
    root.addEventListener("click", (event) => {
      const button = event.target instanceof Element ? event.target.closest("button") : null;
      if (button?.dataset.step) {
        this.seek(Number(button.dataset.step) - this.data.firstStep);
      } else if (button?.dataset.action) {
        this.act(button.dataset.action);
      }
    });
    part(root, "[data-action=refused]", HTMLButtonElement).disabled = this.refused.size === 0;
    this.show(0);
  }

  /** @param {string} action */
  act(action) {
    if (action === "play") {
      this.setPlaying(!this.timer);
      return;
    }
    const { refused } = this.data;
    const nextRefused = refused.find((frame) => frame > this.frame) ?? refused[0] ?? this.frame;
    /** @type {Record<string, number>} */
    const targets = { first: 0, back: this.frame - 1, forward: this.frame + 1, last: this.last, refused: nextRefused };
    this.seek(targets[action]);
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
    const speed = Number(this.speed.value);
    const stride = Math.ceil(speed / 25);
    const advance = () => {
      this.show(this.frame + stride);
      this.setPlaying(this.frame < this.last);
    };
    this.timer = window.setTimeout(advance, (1000 * stride) / speed);
  }

  /** @param {number} wanted */
  show(wanted, listFollows = true) {
    const frame = Math.max(0, Math.min(this.last, wanted));
    this.drawSprites(frame, Math.abs(frame - this.frame) === 1 && !reducedMotion.matches);
    this.frame = frame;
    this.slider.valueAsNumber = frame;
    this.slider.ariaValueText = String(this.data.firstStep + frame);
    part(this.root, "output", HTMLOutputElement).value = String(this.data.firstStep + frame);
    part(this.root, ".now", HTMLElement).textContent = this.sentence(this.data.steps[frame]);
    part(this.root, ".caption", HTMLElement).textContent = this.sentence(this.data.captions[frame]);
    if (listFollows) {
      this.markInList();
    }
  }

  /**
   * @param {number} frame
   * @param {boolean} mayGlide
   */
  drawSprites(frame, mayGlide) {
    /** @type {Sprite[]} */
    const left = [];
    /** @type {Sprite[]} */
    const arrived = [];
    for (const sprite of this.sprites) {
      const isShowing = sprite.from <= frame && frame < sprite.until;
      if (isShowing && !sprite.element) {
        sprite.element = sprite.layer.appendChild(document.createElementNS(SVG, "use"));
        sprite.element.setAttribute("href", sprite.symbol);
        sprite.element.setAttribute("x", String(sprite.x));
        sprite.element.setAttribute("y", String(sprite.y));
        arrived.push(sprite);
      } else if (!isShowing && sprite.element) {
        sprite.element.remove();
        sprite.element = undefined;
        left.push(sprite);
      }
    }
    const [from, to] = [left, arrived].map((sprites) => sprites.filter((sprite) => sprite.glides));
    if (mayGlide && from.length === 1 && to.length === 1) {
      const transform = [`translate(${from[0].x - to[0].x}px, ${from[0].y - to[0].y}px)`, "none"];
      to[0].element?.animate({ transform }, { duration: 120, easing: "ease-out" });
    }
  }

  /** @param {number[]} packed */
  sentence([wording, ...numbers]) {
    const sentence = this.data.wordings[wording].map((words, at) => words + (numbers[at] ?? "")).join("");
    return sentence.replace(SPACE_IN_COORDINATES, "\u00a0");
  }

  /**
   * @param {number} first
   * @param {number} end
   */
  rows(first, end) {
    return this.data.steps.slice(first, end).map((packed, at) => {
      const [row, button, sign, words] = ["li", "button", "i", "span"].map((tag) => document.createElement(tag));
      button.dataset.step = String(this.data.firstStep + first + at);
      button.tabIndex = -1;
      sign.textContent = this.refused.has(first + at) ? "×" : "";
      words.textContent = this.sentence(packed);
      button.append(sign, words);
      row.append(button);
      return row;
    });
  }

  markInList() {
    const { list, frame } = this;
    if (frame < this.listed.first || frame >= this.listed.end) {
      const first = Math.max(0, frame - LISTED / 2);
      this.listed = { first, end: Math.min(this.last + 1, first + LISTED) };
      list.replaceChildren(...this.rows(first, this.listed.end));
    }
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const row = part(list.children[frame - this.listed.first], "button", HTMLButtonElement);
    row.ariaCurrent = "step";
    if (row.offsetTop < list.scrollTop || row.offsetTop + row.offsetHeight > list.scrollTop + list.clientHeight) {
      list.scrollTop = row.offsetTop - list.clientHeight / 2;
    }
  }

  /** Adds steps at whichever end of the list the reader has scrolled to. */
  extendList() {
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

/** @param {HTMLElement} button */
async function copy(button) {
  const text = part(button.closest(".listing") ?? document, "pre", HTMLPreElement);
  try {
    await navigator.clipboard.writeText(text.textContent ?? "");
  } catch {
    // Where the clipboard is refused, the selection at least leaves only Ctrl-C to press.
    getSelection()?.selectAllChildren(text);
    if (!document.execCommand("copy")) {
      return;
    }
  }
  button.dataset.label ??= button.textContent ?? "";
  button.textContent = button.dataset.done ?? "";
  setTimeout(() => (button.textContent = button.dataset.label ?? ""), 1500);
}

/** @type {Record<string, string>} By physical key, so that a Korean layout works too. */
const KEYS = { ArrowLeft: "back", ArrowRight: "forward", Home: "first", End: "last", Space: "play", KeyN: "refused" };

const replays = [...document.querySelectorAll(".replay")].flatMap((root) =>
  root instanceof HTMLElement ? [new Replay(root)] : [],
);

document.addEventListener("keydown", (event) => {
  const target = event.target instanceof Element ? event.target : document.body;
  // A replay inside a report has the keys only while the focus is in its fold.
  const replay = replays.find(({ root }) => {
    const fold = root.closest("details");
    return fold ? fold.open && fold.contains(target) : true;
  });
  const isTaken = target.matches("select, pre") || (event.code === "Space" && target.matches("[data-action], .copy, summary"));
  if (replay && KEYS[event.code] && !isTaken && !event.ctrlKey && !event.metaKey && !event.altKey) {
    event.preventDefault();
    replay.act(KEYS[event.code]);
  }
});

for (const button of document.querySelectorAll(".copy")) {
  button.addEventListener("click", () => button instanceof HTMLElement && copy(button));
}
