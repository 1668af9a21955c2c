import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { PHONE, desk, drawn, fitsItsWindow, step, visit, write } from "./support.js";

const ISLAND = "4 5/1 2 0/1 1 1 1 1/1 0 0 0 1/1 0 1 1 1/1 1 1 1 1";
const MARKUP = "</script><img src=x onerror=alert(1)>";
const code = fs.readFileSync("tests/programs/explorer/right.py", "utf8").replace("(way + 3) % 4", "(way + 1) % 4");
fs.writeFileSync(path.join(desk, "my.py"), `${code}note = "${MARKUP}"\nimport sys\nprint(note, file=sys.stderr)\n`);

const line = (page) => page.getAttribute(".source [aria-current]", "data-line");
const variable = (page, name) => page.locator(`.variables dt:text-is("${name}") + dd`).allTextContents();

test("the source, the variables and both boards step together", async () => {
  const check = async (page) => {
    const start = await drawn(page);
    assert.deepEqual([await line(page), await variable(page, "n")], ["1", []]);
    await page.keyboard.press("ArrowRight");
    assert.deepEqual([await line(page), await variable(page, "n")], ["2", ["4"]]);
    assert.ok(await page.isHidden(".event.difference"));

    await page.keyboard.press("d");
    const parted = await step(page);
    assert.match(await page.innerText(".event.difference"), /should go west/);
    assert.deepEqual(await variable(page, "col"), ["3"]);
    const columns = await page.locator(".debugger .stage > g:nth-child(6) use").evaluateAll((uses) => uses.map((use) => use.x.baseVal.value / 40));
    assert.deepEqual(columns, [1, 3]);
    assert.ok(await fitsItsWindow(page));

    await page.keyboard.press("End");
    assert.ok((await variable(page, "note"))[0].includes("</script>"));
    assert.equal(await page.locator("img").count(), 0);
    await page.click("[data-action=difference]");
    assert.equal(await step(page), parted);
    await page.keyboard.press("Home");
    assert.deepEqual(await drawn(page), start);
  };
  const file = write(["trace", "explorer", "--input", ISLAND, "--program", "my.py", "-o"]);
  await visit(file, check);
  await visit(file, check, PHONE);
});

test("a report points at the line, and shows the fix and the debugger only after a click", () =>
  visit(write(["check", "explorer", "my.py", "--cases", "100", "--html"]), async (page) => {
    assert.match(await page.innerText(".pointers"), /my\.py:10/);
    assert.ok(await page.isHidden(".fix .added >> nth=0"));
    await page.click(".fix summary");
    assert.match(await page.innerText(".fix .added"), /way = /);
    assert.ok((await page.innerText("#p0f0")).includes(MARKUP));

    await page.click("#p0f0 .own-run summary");
    await page.keyboard.press("d");
    assert.ok(await page.isVisible("#p0f0 .debugger .event.difference"));
    await page.keyboard.press("Space");
    assert.ok(await page.isVisible("#p0f0 .debugger.playing"));
  }));
