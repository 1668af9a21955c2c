import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";

import { PROBLEMS, traced, visit, write } from "./support.js";

/** The pairs of labels that cover each other, and the labels that leave the figure. */
const collisions = (page) =>
  page.evaluate(() => {
    // A glyph fills only the middle of its line's height.
    const inked = ({ x, y, width, height }) => new DOMRect(x, y + 0.2 * height, width, 0.6 * height);
    const labels = [...document.querySelectorAll("text:not(defs text)")].map((text) => [text.textContent, inked(text.getBoundingClientRect())]);
    const whole = document.documentElement.getBoundingClientRect();
    const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const pairs = labels.flatMap(([words, box], at) =>
      labels.slice(0, at).flatMap(([other, otherBox]) => (overlap(box, otherBox) ? [`${other} / ${words}`] : [])),
    );
    return [...pairs, ...labels.filter(([, box]) => box.right > whole.right || box.bottom > whole.bottom).map(([words]) => words)];
  });

/** Follows each board's arrows as a reader would: at a fork, by the lowest number not yet used. */
const followed = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll(".route")].flatMap((route) => {
      const point = (text) => text.split(" ").map((length) => length / 40);
      const arrows = route.getAttribute("d").slice(1).split("M").map((arrow) => arrow.split("L").map(point)).reverse();
      const left = arrows.map(([from, to]) => ({
        middle: [0, 1].map((axis) => (from[axis] + to[axis]) / 2),
        from: from.map((at) => Math.round(at) + 0).join(),
        to: to.map((at) => Math.round(at) + 0).join(),
        step: Infinity,
      }));
      for (const label of route.parentNode.querySelectorAll(".step.accent")) {
        const [x, y] = [label.getAttribute("x") / 40, (label.getAttribute("y") - 3.4) / 40];
        const distance = ({ middle }) => Math.hypot(middle[0] - x, middle[1] - y);
        left.toSorted((a, b) => distance(a) - distance(b))[0].step = Number(label.textContent);
      }
      const cells = [];
      for (let exits = left; exits.length > 0; exits = left.filter(({ from }) => from === cells.at(-1))) {
        const arrow = exits.toSorted((a, b) => a.step - b.step)[0];
        left.splice(left.indexOf(arrow), 1);
        cells.push(arrow.to);
      }
      return cells;
    }),
  );

test("the order of a long walk can be followed from the figure alone", async () => {
  for (const [input, field, first] of [["explorer_open", "position", 0], ["snake_long", "head", 1]]) {
    const steps = fs.readFileSync(traced(input, "run.jsonl"), "utf8").trim().split("\n").map((line) => JSON.parse(line));
    const cells = steps.flatMap(({ changed }) => (changed?.[field] ? [changed[field].map((at) => at - first).reverse().join()] : []));
    assert.ok(cells.length > 50);
    await visit(traced(input, "run.svg"), async (page) => assert.deepEqual(await followed(page), cells));
  }
});

test("no label covers another, or leaves its figure", async () => {
  const examples = PROBLEMS.flatMap((problem) =>
    ["en", "ko"].map((lang) => write(["trace", problem, "--example", "--lang", lang, "-o"], "", "run.svg")),
  );
  const inputs = ["explorer_open", "snake_long", "snake_wide", "robots_wide", "turtle_uneven", "stacks"];
  for (const file of [...examples, ...inputs.map((input) => traced(input, "run.svg"))]) {
    await visit(file, async (page) => assert.deepEqual(await collisions(page), [], await page.locator("title").textContent()));
  }
});

test("a figure shows eaten apples, and every case of the turtle", async () => {
  const words = (page) => page.locator("svg").first().textContent();
  await visit(traced("snake_long", "run.svg"), async (page) => assert.match(await words(page), /apple, now gone/));
  await visit(traced("turtle_uneven", "run.svg"), async (page) => assert.match(await words(page), /case: 1, area: 300.*case: 2, area: 1/s));
});
