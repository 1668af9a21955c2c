// Drives the pages that gridstep writes in headless Chromium. Run `cargo build` first.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

const GRIDSTEP = path.resolve("target/debug/gridstep");
const PROBLEMS = fs.readdirSync("tests/programs");
const ATTEMPT = path.resolve("examples/attempt.py");
const desk = fs.mkdtempSync(path.join(os.tmpdir(), "gridstep-pages-"));
let browser;

before(async () => {
  const onPath = process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, "chromium"));
  browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath.find(fs.existsSync),
    args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
  });
});

after(async () => {
  await browser?.close();
  fs.rmSync(desk, { recursive: true });
});

/** Runs a command whose last argument is still to come: the page to write. */
function write(command, input = "") {
  const file = path.join(fs.mkdtempSync(path.join(desk, "page-")), "page.html");
  const ran = spawnSync(GRIDSTEP, ["--lang=en", ...command, file], { cwd: desk, input, encoding: "utf8" });
  assert.ok(ran.status === 0 || ran.status === 1, ran.error ?? ran.stderr);
  return file;
}

/** Every visit also checks that the page asks for nothing else, and reports no error. */
async function visit(file, use, options = {}) {
  const context = await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"], ...options });
  const page = await context.newPage();
  const [url, troubles] = [pathToFileURL(file).href, []];
  page.on("console", (message) => troubles.push(message.text()));
  page.on("pageerror", (error) => troubles.push(error.message));
  page.on("dialog", (dialog) => troubles.push(dialog.message()) && dialog.dismiss());
  page.on("request", (request) => request.url() === url || troubles.push(request.url()));
  await page.goto(url);
  await use(page);
  await context.close();
  assert.deepEqual(troubles, []);
}

const example = (problem, ...flags) => write(["trace", problem, "--example", ...flags, "-o"]);
const step = async (page) => Number(await page.locator("output").first().textContent());
const drawn = (page) => page.locator(".stage use").evaluateAll((uses) => uses.map((use) => use.outerHTML).sort());
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
const fitsItsWindow = (page) => page.evaluate(() => document.documentElement.scrollWidth <= innerWidth);

test("buttons, keys, the slider and the list all step", () =>
  visit(example("king"), async (page) => {
    const start = await drawn(page);
    const moves = [
      [() => page.click("[data-action=forward]"), 1, /pushes the stone to A8/],
      [() => page.keyboard.press("n"), 2, /stone at A8 would leave/],
      [() => page.click("[data-action=refused]"), 4, /king at A7 would leave/],
      [() => page.keyboard.press("ArrowLeft"), 3, /walks to A7/],
      [() => page.keyboard.press("End"), 5, /walks to B6/],
      [() => page.keyboard.press("ArrowRight"), 5, /walks to B6/],
      [() => page.locator("input[type=range]").fill("1"), 1, /pushes/],
      [() => page.click(".steps [data-step='3']"), 3, /walks to A7/],
    ];
    for (const [act, number, sentence] of moves) {
      await act();
      assert.equal(await step(page), number);
      assert.match(await page.textContent(".now"), sentence);
      assert.equal(await page.getAttribute("[aria-current]", "data-step"), String(number));
      assert.notDeepEqual(await drawn(page), start);
    }
    await page.keyboard.press("Home");
    assert.deepEqual(await drawn(page), start);
  }));

test("playing runs to the end and stops", () =>
  visit(example("king"), async (page) => {
    await page.selectOption("select", "20");
    await page.click("[data-action=play]");
    await page.waitForFunction(() => document.querySelector("output").value === "5" && !document.querySelector(".playing"));
    assert.equal(await page.getAttribute("[data-action=play]", "aria-pressed"), "false");
  }));

test("a piece glides only where motion is welcome", async () => {
  const glides = (page) =>
    page.evaluate(() => {
      document.querySelector("[data-action=forward]").click();
      return document.getAnimations().length > 0;
    });
  const file = example("traveler");
  await visit(file, async (page) => assert.equal(await glides(page), true), { reducedMotion: "no-preference" });
  await visit(file, async (page) => assert.equal(await glides(page), false), { reducedMotion: "reduce" });
});

test("every problem says what its trace says, in both languages, on a dark phone", async () => {
  for (const [problem, lang] of PROBLEMS.flatMap((problem) => [[problem, "en"], [problem, "ko"]])) {
    const trace = fs.readFileSync(example(problem, "--lang", lang, "--format", "jsonl"), "utf8");
    const sentences = trace.trim().split("\n").slice(0, -1).map((line) => JSON.parse(line).text);
    const check = async (page) => {
      assert.equal(await page.getAttribute("html", "lang"), lang);
      const listed = await page.locator(".steps span").allTextContents();
      assert.deepEqual(listed.map((sentence) => sentence.replaceAll("\u00a0", " ")), sentences);
      await page.keyboard.press("End");
      assert.equal(await step(page), sentences.length - 1);
      assert.ok(await fitsItsWindow(page), problem);
    };
    await visit(example(problem, "--lang", lang), check, { viewport: { width: 360, height: 740 }, colorScheme: "dark" });
  }
});

test("the longest walk on an open 50 x 50 map is a small page, whose list stays short", async () => {
  const isSea = (at) => at === 0 || at === 49;
  const line = (_, row) => Array.from({ length: 50 }, (_, col) => Number(isSea(row) || isSea(col))).join(" ");
  const file = write(["trace", "explorer", "-o"], `50 50\n2 31 0\n${Array.from({ length: 50 }, line).join("\n")}\n`);
  assert.ok(fs.statSync(file).size < 2e6);
  await visit(file, async (page) => {
    for (const wanted of [4977, 10, 2500]) {
      await page.locator("input[type=range]").fill(String(wanted));
      assert.equal(await page.getAttribute("[aria-current]", "data-step"), String(wanted));
      assert.ok((await page.locator(".steps li").count()) < 500);
    }
  });
});

test("a report copies each input, replays it, and maps every edge but the corners", () =>
  visit(write(["check", "king", ATTEMPT, "--html"]), async (page) => {
    for (const [fault, input] of [["#p0f0", "F7 F8 1\nT\n"], ["#p0f1", "A7 A1 1\nB\n"]]) {
      await page.click(`${fault} .copy`);
      await page.waitForSelector(`${fault} .copy:text-is("Copied")`);
      assert.equal(await clipboard(page), input);
    }
    const marks = await page.locator("#p0f0 .map .board > use").evaluateAll((uses) => uses.map((use) => use.href.baseVal));
    const counts = [...new Set(marks)].map((mark) => marks.filter((other) => other === mark).length);
    assert.deepEqual(counts.sort((a, b) => a - b), [4, 24]);
    await page.click("#p0f1 summary");
    await page.keyboard.press("ArrowRight");
    assert.deepEqual(await page.locator("output").allTextContents(), ["0", "1"]);
  }));

test("a folder's table leads to each program, and names and output stay text", async () => {
  const markup = "</script></pre><img src=x onerror=alert(1)><b id=bold>&amp;";
  const name = "<img src=x onerror=alert(1)>&\"'.py";
  fs.mkdirSync(path.join(desk, "week"));
  fs.writeFileSync(path.join(desk, "week", name), `input()\nprint(${JSON.stringify(markup)})\n`);
  fs.writeFileSync(path.join(desk, "week", "crash.py"), `input()\nraise ValueError(${JSON.stringify(markup)})\n`);
  fs.copyFileSync("tests/programs/knight/right.py", path.join(desk, "week", "right.py"));
  const check = async (page) => {
    assert.equal(await page.locator("img, #bold").count(), 0);
    assert.deepEqual(await page.locator(".programs .badge").allTextContents(), ["WA", "RTE", "AC"]);
    assert.equal(await page.locator(".programs th").first().textContent(), `week/${name}`);
    await page.locator(".programs td a").first().click();
    assert.ok((await page.textContent(":target")).includes(markup));
    assert.ok((await page.textContent("#p1")).includes(markup));
    assert.ok(await fitsItsWindow(page));
  };
  await visit(write(["check", "knight", "week", "--html"]), check, { viewport: { width: 360, height: 740 } });
});
