// Carries requests and answers between gridstep and run.cjs. worker.rs has the protocol.
"use strict";

const fs = require("fs");
const path = require("path");
const { Program, Run } = require("./run.cjs");

/** @type {InstanceType<typeof Program> | undefined} */
let program;
/** @type {InstanceType<typeof Run> | undefined} */
let run;

/**
 * @param {number} status
 * @param {string} stdout
 * @param {string} stderr
 */
function send(status, stdout, stderr) {
  const header = `${status} ${Buffer.byteLength(stdout)} ${Buffer.byteLength(stderr)} -1\n`;
  const answer = Buffer.from(header + stdout + stderr);
  for (let sent = 0; sent < answer.length; ) {
    sent += fs.writeSync(1, answer, sent);
  }
}

/** The fields of the next request. gridstep writes each at once, and then waits for its answers. */
function nextRequest() {
  const line = Buffer.alloc(4096);
  const length = fs.readSync(0, line, 0, line.length, null);
  return length > 0 ? line.toString("utf8", 0, length - 1).split("\t") : undefined;
}

/** @param {string} file */
function compiled(file) {
  program = program && program.file === file ? program : new Program(file);
  return program;
}

/** @param {string} file */
function checkSyntax(file) {
  try {
    compiled(file);
    send(0, "", "");
  } catch (error) {
    send(1, "", String(/** @type {Error} */ (error).stack));
  }
}

/**
 * @param {string} file
 * @param {string} flags
 */
async function runBatch(file, flags) {
  const batch = fs.readFileSync(String(process.env.GRIDSTEP_BATCH));
  for (let at = 0; at < batch.length; ) {
    const start = batch.indexOf("\n", at) + 1;
    const [inputLength, controlLength] = batch.toString("ascii", at, start).split(" ").map(Number);
    const middle = start + inputLength;
    at = middle + controlLength;
    run = new Run(compiled(file), batch.subarray(start, middle), batch.toString("utf8", middle, at), flags);
    await run.start();
    send(run.status === undefined ? 1 : run.status, run.stdout, run.stderr);
  }
}

async function serve() {
  process.on("uncaughtException", (error) => run && run.fail(error));
  process.on("unhandledRejection", (error) => run && run.fail(error));
  send(0, "", "");
  for (let request = nextRequest(); request; request = nextRequest()) {
    const [verb, folder, entry, flags] = request;
    const file = path.resolve(folder, entry);
    await (verb === "load" ? checkSyntax(file) : runBatch(file, flags));
  }
}

serve().catch(() => process.exit(1));
