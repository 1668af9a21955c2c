// Starts each replay of a page, and gives it the keyboard.

import { part, reveal } from "./dom.js";
import { Player } from "./player.js";

/** @type {Record<string, string>} By physical key, so that a Korean layout works too. */
const KEYS = {
  ArrowLeft: "back",
  ArrowRight: "forward",
  Home: "first",
  End: "last",
  Space: "play",
  KeyN: "next",
  KeyD: "difference",
  Equal: "closer",
  Minus: "farther",
  Digit0: "whole",
};

const players = [...document.querySelectorAll(".replay")].flatMap((root) =>
  root instanceof HTMLElement ? [new Player(root)] : [],
);

/**
 * The replay that holds the focus, or else the first that can be seen.
 * @param {KeyboardEvent} event
 */
function playerFor(event) {
  const target = event.target instanceof Element ? event.target : document.body;
  // Space plays wherever the focus is, unless there is a closed fold to open.
  const isTaken = target.matches(event.code === "Space" ? "details:not([open]) > summary" : "select, pre");
  if (!KEYS[event.code] || isTaken || event.ctrlKey || event.metaKey || event.altKey) {
    return undefined;
  }
  const open = players.filter(({ root }) => !root.closest("details:not([open])"));
  const isSeen = (/** @type {Player} */ { root }) => {
    const { top, bottom } = root.getBoundingClientRect();
    return bottom > 0 && top < innerHeight;
  };
  return open.find(({ root }) => (root.closest("details") ?? root).contains(target)) ?? open.find(isSeen);
}

document.addEventListener("keydown", (event) => {
  const player = playerFor(event);
  if (player) {
    event.preventDefault();
    player.act(KEYS[event.code]);
  }
});

// Firefox presses a focused button when Space comes up.
document.addEventListener("keyup", (event) => playerFor(event) && event.preventDefault());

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

for (const button of document.querySelectorAll(".copy")) {
  button.addEventListener("click", () => button instanceof HTMLElement && copy(button));
}

for (const difference of document.querySelectorAll(".listing mark")) {
  reveal(difference.closest("pre") ?? difference, difference);
}
