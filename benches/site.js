// The two-fault king on the warm site, beside the command. benches/run.py builds both first.

import { spawnSync } from "node:child_process";
import { once } from "node:events";

import { chromium } from "playwright-core";

import { site } from "../web/serve.js";

const ROUNDS = 5;
const ATTEMPT = "examples/attempt.py";

/** @param {() => unknown} work */
async function millis(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

const median = (/** @type {number[]} */ times) => times.sort((a, b) => a - b)[times.length >> 1];

const server = site().listen(0, "127.0.0.1");
await once(server, "listening");
const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
const page = await browser.newPage({ locale: "en-US" });
page.setDefaultTimeout(120_000);
await page.goto(`http://127.0.0.1:${port}/#problem=king`);
await page.waitForSelector("#problem");
await page.setInputFiles("#file", ATTEMPT);
await page.waitForSelector(".cm-line:nth-child(5)");

async function onSite() {
  await page.click("#check");
  await page.waitForSelector("#result[aria-busy=false] #shown h2:has-text('2 separate faults')");
}

function native() {
  if (spawnSync("target/release/gridstep", ["check", "king", ATTEMPT]).status !== 1) {
    throw new Error("the command found no fault");
  }
}

const cold = await millis(onSite);
/** @type {number[][]} */
const rounds = [];
for (let round = 0; round < ROUNDS; round++) {
  rounds.push([await millis(native), await millis(onSite)]);
}
const [command, warm] = [0, 1].map((at) => median(rounds.map((round) => round[at])));
const times = [command, cold, warm].map((time) => `${time.toFixed(0)} ms`);
console.log("\n| The command | The site, first | The site, warm | Ratio |\n| --- | --- | --- | --- |");
console.log(`| ${times.join(" | ")} | ${(warm / command).toFixed(1)}× |`);
await browser.close();
server.close();
